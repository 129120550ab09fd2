package server

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

func (s *Server) listBuilders() {
	prefix := s.in.Borrow()
	at, count := s.out.Reserve(), 0
	for _, d := range s.ctx.Dialects() {
		for _, name := range d.OpNames() {
			if !strings.HasPrefix(name, prefix) {
				continue
			}
			count++
			params := build.Params(d.Op(name))
			s.out.String(name)
			s.out.Int(len(params))
			for _, p := range params {
				var flags uint32
				if p.List {
					flags |= protocol.ParamList
				}
				if p.Omit {
					flags |= protocol.ParamOptional
				}
				s.out.String(p.Name)
				s.out.Word(uint32(p.Role), flags)
			}
		}
	}
	s.out.Patch(at, uint32(count))
}

func (s *Server) buildByName() error {
	name := s.in.Borrow()
	block, before := s.anchor()
	loc := s.loc()
	args := list(s, func() build.Arg { return build.Arg{Name: s.in.Borrow(), Value: s.argument(false)} })
	if !block.IsNil() && before.IsNil() && !block.Terminator().IsNil() {
		return ir.Refusal("cannot insert '" + name + "' at the end of a block that already has a terminator")
	}
	op, err := build.ByName(s.ctx, name, args, loc)
	if err != nil {
		return err
	}
	if !block.IsNil() && op.NumRegions() > 0 {
		levels := levelsAround(block) + levelsIn(op, 0)
		if levels > ir.MaxNesting {
			s.ctx.Discard(ir.Scrap{Ops: []ir.Operation{op}})
		}
		s.nest(levels)
	}
	s.outdate()
	if !block.IsNil() {
		block.Insert(op, before)
	}
	s.out.Word(s.opHandle(op), uint32(op.NumResults()))
	for _, v := range op.Results() {
		s.out.Word(s.valueHandle(v), v.Type().ID())
	}
	return nil
}

func (s *Server) addBlock() {
	region, types := s.region(), list(s, s.typ)
	s.outdate()
	b := s.ctx.NewBlock()
	region.Append(b)
	s.out.Word(s.blockHandle(b), uint32(len(types)))
	for _, t := range types {
		s.out.Word(s.valueHandle(b.AddArg(t, region.Parent().Loc())))
	}
}

func (s *Server) appendBlock() {
	region, handle := s.region(), s.in.Word()
	b := s.ctx.NewBlock()
	region.Append(b)
	s.adopt(handle, ir.EntityBlock, b.ID())
	for range s.in.Count() {
		s.addArgument(b)
	}
}

func (s *Server) addArgument(b ir.Block) {
	t, loc, handle := s.typ(), s.loc(), s.in.Word()
	s.adopt(handle, ir.EntityValue, b.AddArg(t, loc).ID())
}

func (s *Server) prepare() error {
	def, flags, loc := s.ctx.OpDef(s.in.Borrow()), s.in.Word(), s.loc()
	length := func() int64 { return int64(int32(s.in.Word())) }
	t, err := build.Prepare(build.Shape{
		Def:           def,
		Regions:       s.in.Int(),
		Successors:    s.in.Int(),
		Operands:      list(s, s.typ),
		Results:       list(s, s.typ),
		OperandGroups: list(s, length),
		ResultGroups:  list(s, length),
		Attrs:         list(s, func() ir.NamedAttr { return s.ctx.Named(s.in.Borrow(), s.attr()) }),
		Infer:         flags&protocol.PrepareInfer != 0,
		Fill:          flags&protocol.PrepareFill != 0,
	}, loc)
	if err != nil {
		return err
	}
	s.out.Int(len(s.templates))
	s.templates = append(s.templates, t)
	s.out.Bool(def.Is(ir.Terminator))
	s.out.Int(len(t.Results))
	for _, result := range t.Results {
		s.out.Word(result.ID())
	}
	return nil
}
