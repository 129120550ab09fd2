package server

import (
	"math"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// These methods each read one part of the current command. They panic if it is
// missing or names nothing.

func (s *Server) op() ir.Operation {
	return s.ctx.OperationAt(s.idOf(s.in.Word(), ir.EntityOperation))
}

func (s *Server) block() ir.Block { return s.ctx.BlockAt(s.idOf(s.in.Word(), ir.EntityBlock)) }
func (s *Server) value() ir.Value { return s.ctx.ValueAt(s.idOf(s.in.Word(), ir.EntityValue)) }

// region reads an operation and the index of one of its regions.
func (s *Server) region() ir.Region {
	op, i := s.op(), s.in.Int()
	if i >= op.NumRegions() {
		panic(protocol.Malformed(ir.Sprintf("'%s' has no region %d", op.Name(), i)))
	}
	return op.Region(i)
}

// index reads a position among count items, which counts from the end if it is negative.
func (s *Server) index(count int) int {
	i := int(int32(s.in.Word()))
	if i < 0 {
		return i + count
	}
	return i
}

// nextWord returns the word that comes next, or 0, and leaves it to be read.
func (s *Server) nextWord() uint32 {
	if len(s.in.Bytes) < 4 {
		return 0
	}
	return wordAt(s.in.Bytes, 0)
}

// peek returns the kind of the handle that comes next, or 0.
func (s *Server) peek() ir.Entity { return s.lookup(s.nextWord()).kind }

// skipZero reads the next word if it is 0, which stands for something absent.
func (s *Server) skipZero() bool {
	ahead := s.in
	if ahead.Word() != 0 {
		return false
	}
	s.in = ahead
	return true
}

// anchor reads where an operation is to go: to the end of a block, before an
// operation, or nowhere.
func (s *Server) anchor() (b ir.Block, before ir.Operation) {
	h := s.in.Word()
	switch e := s.lookup(h); {
	case e.kind == ir.EntityBlock:
		return s.ctx.BlockAt(e.id), before
	case h == 0:
		return b, before
	}
	before = s.ctx.OperationAt(s.idOf(h, ir.EntityOperation))
	if b = before.Block(); b.IsNil() {
		panic(ir.Refusal("cannot insert next to an operation that is in no block"))
	}
	return b, before
}

func (s *Server) nodeOf(is func(ir.Kind) bool, what string) ir.Node {
	id := s.in.Word()
	if id >= protocol.FirstAlias {
		id = s.aliases.Get(id - protocol.FirstAlias)
	}
	n := s.ctx.NodeAt(id)
	if !is(n.Kind()) {
		panic(protocol.Malformed(ir.Sprintf("%d is not the number of %s", id, what)))
	}
	return n
}

func (s *Server) node() ir.Node {
	return s.nodeOf(func(k ir.Kind) bool { return k != ir.Nil }, "a type or an attribute")
}

func (s *Server) typ() ir.Type { return ir.Type{Node: s.nodeOf(ir.Kind.IsType, "a type")} }

func (s *Server) attr() ir.Attribute {
	return ir.Attribute{Node: s.nodeOf(ir.Kind.IsAttribute, "an attribute")}
}

// str reads a string attribute, and returns its text.
func (s *Server) str() string {
	return s.nodeOf(func(k ir.Kind) bool { return k == ir.StringAttr }, "a string").Text()
}

func (s *Server) loc() ir.Location {
	if s.skipZero() {
		return ir.Location{}
	}
	return s.nodeOf(ir.Kind.IsLocation, "a location").AsAttr().Location()
}

// locID returns the number that [Server.loc] reads as l.
func (s *Server) locID(l ir.Location) uint32 {
	if l == (ir.Location{}) {
		return 0
	}
	return l.Attr(s.ctx).ID()
}

// list reads a count and so many items.
func list[T any](s *Server, read func() T) []T {
	items := make([]T, s.in.Count())
	for i := range items {
		items[i] = read()
	}
	return items
}

// argument reads a tagged value in the form that build.Arg holds.
func (s *Server) argument(inList bool) any {
	switch tag := protocol.Tag(s.in.Word()); tag {
	case protocol.TagNone:
		return nil
	case protocol.TagValue:
		return s.value()
	case protocol.TagBlock:
		return s.block()
	case protocol.TagNode:
		n := s.node()
		if n.Kind().IsType() {
			return n.AsType()
		}
		return n.AsAttr()
	case protocol.TagInt:
		return s.in.Long()
	case protocol.TagFloat:
		return math.Float64frombits(uint64(s.in.Long()))
	case protocol.TagBool:
		return s.in.Word() != 0
	case protocol.TagString:
		return s.in.String()
	case protocol.TagList:
		if inList {
			panic(protocol.Malformed("a list cannot hold a list"))
		}
		return list(s, func() any { return s.argument(true) })
	default:
		panic(protocol.Malformed(ir.Sprintf("%d is not the tag of an argument", uint32(tag))))
	}
}
