package server

import (
	"math"
	"slices"
	"unsafe"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// kind reads the kind of a node that is to be made, and returns scratch space for its parts.
func (s *Server) kind() *build.Parts {
	kind, p := s.in.Word(), &s.parts
	if kind > math.MaxUint8 {
		panic(protocol.Malformed("there is no such kind of type or attribute"))
	}
	if cap(p.Ints)+cap(p.Refs) > mostKeptParts {
		p.Ints, p.Refs = nil, nil
	}
	*p = build.Parts{Kind: ir.Kind(kind), Ints: p.Ints[:0], Refs: p.Refs[:0]}
	return p
}

const mostKeptParts = 1024

// readLists reads the integers and the references of a node.
func (s *Server) readLists(parts *build.Parts) {
	n := s.in.Count()
	parts.Ints = slices.Grow(parts.Ints, n)
	for range n {
		parts.Ints = append(parts.Ints, s.in.Long())
	}
	n = s.in.Count()
	parts.Refs = slices.Grow(parts.Refs, n)
	for range n {
		var ref ir.Node
		if !s.skipZero() {
			ref = s.node()
		}
		parts.Refs = append(parts.Refs, ref)
	}
}

func (s *Server) makeNode() error {
	parts := s.kind()
	parts.Def = s.in.Borrow()
	s.readLists(parts)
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

// alias reads an alias, and returns the place for its node's number.
func (s *Server) alias() *uint32 {
	alias := s.in.Word()
	if alias < protocol.FirstAlias {
		panic(protocol.Malformed(ir.Sprintf("%d is not an alias", alias)))
	}
	return s.aliases.At(alias - protocol.FirstAlias)
}

func (s *Server) makeAliased() error {
	alias, parts := s.alias(), s.kind()
	s.readLists(parts)
	n, err := build.Node(s.ctx, parts)
	*alias = n.ID()
	return err
}

func (s *Server) makeLeaf(command protocol.Command) error {
	alias := s.alias()
	var a ir.Attribute
	if command == protocol.CmdString {
		a = s.ctx.Str(s.in.Borrow())
	} else if command == protocol.CmdPosition {
		a = ir.FilePosition(s.ctx.Str(s.str()), s.in.Word(), s.in.Word()).Attr(s.ctx)
	} else if t, bits := s.typ(), s.in.Long(); t.IsFloat() {
		a = s.ctx.FloatValue(t, math.Float64frombits(uint64(bits)))
	} else if t.IsScalar() {
		a = s.ctx.Integer(t, bits)
	} else {
		return protocol.Malformed(ir.Sprintf("a number cannot be of type %v", t))
	}
	*alias = a.ID()
	return nil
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
