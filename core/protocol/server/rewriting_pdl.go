package server

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/rewrite/pdl"
)

// advance drives on until one of the host's patterns is due, or a function that a PDL pattern calls.
func (d *hostDriver) advance(applied bool, results []pdl.Entity) (op ir.Operation, pattern int) {
	if d.call != nil {
		d.call = nil
		d.attempt.Answer(applied, results)
	}
	for {
		if d.attempt != nil {
			if d.call = d.attempt.Run(); d.call != nil {
				return d.root, 0
			}
			applied, d.attempt = d.attempt.Applied, nil
		}
		if op, pattern = d.Next(applied); op.IsNil() || len(d.pdl) == 0 {
			return op, pattern
		}
		d.attempt = d.pdl[pattern].Try(&d.Rewriter, op)
	}
}

func (s *Server) writeCall(d *hostDriver) {
	before, block := d.Place()
	s.writeOpStub(before)
	s.writeBlockStub(block)
	call := d.call
	s.out.String(call.Name)
	s.out.Bool(call.IsRewrite)
	writeList(s, call.Arguments, s.writeEntity)
}

func (s *Server) writeEntity(e pdl.Entity) {
	switch e.Kind {
	case pdl.Attribute:
		s.out.Word(protocol.PatternAttribute, 1, e.Attr.ID())
	case pdl.Operation:
		s.out.Word(protocol.PatternOperation, 1)
		s.writeOpStub(e.Op)
	case pdl.Type, pdl.Types:
		s.out.Word(protocol.PatternType | protocol.PatternRange*flag(e.Kind == pdl.Types))
		writeList(s, e.Types, func(t ir.Type) { s.out.Word(t.ID()) })
	default:
		s.out.Word(protocol.PatternValue | protocol.PatternRange*flag(e.Kind == pdl.Values))
		writeList(s, e.Values, func(v ir.Value) {
			if v.IsArgument() {
				s.writeBlockStub(v.Block())
			} else {
				s.writeOpStub(v.Op())
			}
			s.out.Word(flag(v.IsArgument()), uint32(v.Index()))
		})
	}
}

func (s *Server) entity() pdl.Entity {
	switch s.in.Word() {
	case protocol.PatternAttribute:
		return pdl.Entity{Kind: pdl.Attribute, Attr: s.attr()}
	case protocol.PatternOperation:
		return pdl.Entity{Kind: pdl.Operation, Op: s.op()}
	case protocol.PatternType:
		return pdl.Entity{Kind: pdl.Type, Types: []ir.Type{s.typ()}}
	case protocol.PatternValue:
		return pdl.Entity{Kind: pdl.Value, Values: []ir.Value{s.value()}}
	case protocol.PatternType | protocol.PatternRange:
		return pdl.Entity{Kind: pdl.Types, Types: list(s, s.typ)}
	case protocol.PatternValue | protocol.PatternRange:
		return pdl.Entity{Kind: pdl.Values, Values: list(s, s.value)}
	}
	panic(protocol.Malformed("there is no such kind of result"))
}
