package server

import (
	"math"
	"slices"
	"unsafe"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

func (s *Server) makeNode() error {
	kind := s.in.Word()
	if kind > math.MaxUint8 {
		return protocol.Malformed("there is no such kind of type or attribute")
	}
	parts := build.Parts{
		Kind: ir.Kind(kind),
		Def:  s.in.Borrow(),
		Ints: list(s, s.in.Long),
		Refs: list(s, func() ir.Node {
			if s.skipZero() {
				return ir.Node{}
			}
			return s.node()
		}),
		Data: s.in.Data(),
	}
	// A large blob stays where the host wrote it.
	if !s.lent || len(parts.Data) <= protocol.FixedArea {
		parts.Data = slices.Clone(parts.Data)
	}
	n, err := build.Node(s.ctx, &parts)
	if err == nil {
		isAsGiven := n.Kind() == parts.Kind && n.Kind() != ir.FloatAttr && len(parts.Data) == 0 && n.Text() == "" &&
			slices.Equal(n.Ints(), parts.Ints) && slices.Equal(n.Refs(), parts.Refs)
		s.out.Word(n.ID(), flag(isAsGiven))
	}
	return err
}

func (s *Server) makeAliased(command protocol.Command) error {
	alias := s.in.Word()
	if alias < protocol.FirstAlias {
		return protocol.Malformed(ir.Sprintf("%d is not an alias", alias))
	}
	var a ir.Attribute
	if command == protocol.CmdString {
		a = s.ctx.Str(s.in.Borrow())
	} else if command == protocol.CmdPosition {
		file := s.nodeOf(func(k ir.Kind) bool { return k == ir.StringAttr }, "a string")
		a = ir.FilePosition(s.ctx.Str(file.Text()), s.in.Word(), s.in.Word()).Attr(s.ctx)
	} else if t, bits := s.typ(), s.in.Long(); t.IsFloat() {
		a = s.ctx.FloatValue(t, math.Float64frombits(uint64(bits)))
	} else if t.IsScalar() {
		a = s.ctx.Integer(t, bits)
	} else {
		return protocol.Malformed(ir.Sprintf("a number cannot be of type %v", t))
	}
	*s.aliases.At(alias - protocol.FirstAlias) = a.ID()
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
