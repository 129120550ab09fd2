package server

import (
	"math"
	"slices"
	"unsafe"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

const mostKeptParts = 1024

// scratch returns empty parts whose lists have room.
func (s *Server) scratch() *build.Parts {
	p := &s.parts
	if cap(p.Ints)+cap(p.Refs) > mostKeptParts {
		p.Ints, p.Refs = nil, nil
	}
	p.Ints, p.Refs = p.Ints[:0], p.Refs[:0]
	return p
}

func (s *Server) appendLongs(longs []int64) []int64 {
	n := s.in.Count()
	longs = slices.Grow(longs, n)
	for range n {
		longs = append(longs, s.in.Long())
	}
	return longs
}

func (s *Server) makeNode() error {
	kind, parts := s.in.Word(), s.scratch()
	if kind > math.MaxUint8 {
		return protocol.Malformed("there is no such kind of type or attribute")
	}
	parts.Kind, parts.Def, parts.Ints = ir.Kind(kind), s.in.Borrow(), s.appendLongs(parts.Ints)
	count := s.in.Count()
	parts.Refs = slices.Grow(parts.Refs, count)
	for range count {
		var ref ir.Node
		if !s.skipZero() {
			ref = s.node()
		}
		parts.Refs = append(parts.Refs, ref)
	}
	parts.Data = s.in.Data()
	// A large blob stays where the host wrote it.
	if !s.lent || len(parts.Data) <= protocol.FixedArea {
		parts.Data = slices.Clone(parts.Data)
	}
	n, err := build.Node(s.ctx, parts)
	if err == nil {
		isAsGiven := n.Kind() == parts.Kind && n.Kind() != ir.FloatAttr && len(parts.Data) == 0 && n.Text() == "" &&
			slices.Equal(n.Ints(), parts.Ints) && slices.Equal(n.Refs(), parts.Refs)
		// Half of the limit is left for what other deferred commands make.
		s.out.Word(n.ID(), flag(isAsGiven), uint32(max(ir.MaxNesting/2-s.ctx.DeepestNode(), 0)))
	}
	parts.Def, parts.Data = "", nil // which would keep a large request alive
	return err
}

// makeAliased makes a node that the host has numbered in advance.
func (s *Server) makeAliased(command protocol.Command) (err error) {
	alias := s.in.Word()
	if alias < protocol.FirstAlias {
		return protocol.Malformed(ir.Sprintf("%d is not an alias", alias))
	}
	var n ir.Node
	switch command {
	case protocol.CmdNumber:
		n = s.number(s.typ(), s.in.Long()).Node
	case protocol.CmdString:
		n = s.ctx.Str(s.in.Borrow()).Node
	case protocol.CmdPosition:
		n = ir.FilePosition(s.ctx.Str(s.str()), s.in.Word(), s.in.Word()).Attr(s.ctx).Node
	case protocol.CmdTypeAttr:
		n = s.ctx.TypeAttr(s.typ()).Node
	case protocol.CmdArray:
		s.values = s.values[:0]
		for range s.in.Count() {
			s.values = append(s.values, s.attr())
		}
		n = s.ctx.Array(s.values).Node
	case protocol.CmdShaped:
		n = s.shaped().Node
		err = ir.CheckBuiltin(n)
	}
	if n.Depth() > ir.MaxNesting {
		return ir.ErrNesting
	}
	if err == nil {
		*s.aliases.At(alias - protocol.FirstAlias) = n.ID()
	}
	return err
}

func (s *Server) number(t ir.Type, bits int64) ir.Attribute {
	if t.IsFloat() {
		return s.ctx.FloatValue(t, math.Float64frombits(uint64(bits)))
	}
	if !t.IsScalar() {
		panic(protocol.Malformed(ir.Sprintf("a number cannot be of type %v", t)))
	}
	return s.ctx.Integer(t, bits)
}

func (s *Server) shaped() ir.Type {
	kind, element, parts := s.in.Word(), s.typ(), s.scratch()
	switch parts.Ints = s.appendLongs(parts.Ints); kind {
	case uint32(ir.RankedTensorType):
		return s.ctx.Tensor(parts.Ints, element, ir.Attribute{})
	case uint32(ir.MemRefType):
		return s.ctx.MemRef(parts.Ints, element, ir.Attribute{}, ir.Attribute{})
	}
	panic(protocol.Malformed("only a ranked tensor or memref type can be deferred"))
}

func (s *Server) describe(n ir.Node) {
	s.out.Word(n.ID(), uint32(n.Kind()))
	name, ints, text := "", n.Ints(), n.Text()
	switch n.Kind() {
	case ir.DialectType, ir.DialectAttr:
		name = n.Def().Name
	case ir.FloatAttr:
		ints = []int64{ints[0], ints[1], int64(math.Float64bits(n.AsAttr().Float()))}
	case ir.DenseElementsAttr:
		text = ""
	}
	s.out.String(name)
	s.out.Int(len(ints))
	for _, x := range ints {
		s.out.Long(x)
	}
	s.out.Int(len(n.Refs()))
	for _, ref := range n.Refs() {
		s.out.Word(ref.ID())
	}
	s.out.String(text)
}

func (s *Server) printNode() {
	n, at := s.node(), s.out.Reserve()
	s.out.Bytes = s.ctx.Text().AppendNode(s.out.Bytes, n, 0)
	s.out.EndString(at)
}

// dataOf returns the text of a node, or the data of its resource.
func dataOf(n ir.Node) (data string, alignment uint32) {
	if r := n.AsAttr().Resource(); r != nil {
		return unsafe.String(unsafe.SliceData(r.Data), len(r.Data)), r.Alignment
	}
	return n.Text(), 0
}

func (s *Server) nodeData() {
	data, _ := dataOf(s.node())
	s.out.String(data)
}

func (s *Server) nodePlace() {
	data, alignment := dataOf(s.node())
	s.out.Long(int64(len(data)))
	s.out.Word(alignment)
	s.out.Long(int64(uintptr(unsafe.Pointer(unsafe.StringData(data)))))
}

func (s *Server) element() {
	a, i := s.attr(), s.in.Long()
	if !a.IsDense() || i < 0 || i >= a.Type().NumElements() {
		panic(protocol.Malformed("there is no such element"))
	}
	s.out.Word(a.ElementAt(i).ID())
}
