package server

import (
	"github.com/mlirkit/mlirkit/core/ir"
)

// A survey is the scratch space in which the reply to [protocol.CmdSurvey] is gathered.
type survey struct {
	ops      []ir.Operation
	values   []uint32        // IDs of the results of ops, and then of their other operands
	number   ir.Side[uint32] // of a value in values, from 1
	operands []uint32
	rows     []uint32
	outline  ir.Outline
}

const surveyRow = 5

func (s *Server) surveyBlock() {
	b, next, last, most, step := s.block(), s.in.Word(), s.in.Word(), s.in.Int(), ir.Operation.Next
	if backwards := s.in.Word() != 0; backwards {
		if step = ir.Operation.Prev; next == 0 {
			next = s.opHandle(b.Last())
		}
	}
	ops, op := s.survey.ops[:0], s.resume(b, next, last, step)
	for ; len(ops) < most && !op.IsNil(); op = step(op) {
		ops = append(ops, op)
	}
	s.writeSurvey(ops, op)
}

// writeSurvey describes ops, which have one root.
func (s *Server) writeSurvey(ops []ir.Operation, following ir.Operation) {
	v, o := &s.survey, &s.survey.outline
	for _, id := range v.values {
		*v.number.At(id) = 0
	}
	v.ops, v.values, v.operands, v.rows = ops, v.values[:0], v.operands[:0], v.rows[:0]
	header := len(s.out.Bytes)
	s.out.Word(s.opHandle(following), 0, 0, 0)
	startTable := func(i int) { s.out.Patch(header+4*i, uint32(len(s.out.Bytes)-header)/4) }

	for _, op := range ops {
		op.Outline(o)
		h := s.opHandle(op)
		for id := o.FirstResult; id < o.FirstResult+uint32(o.Results); id++ {
			v.add(id)
			s.out.Word(s.handleOf(ir.EntityValue, id), s.ctx.TypeAt(id).ID(), h)
		}
		v.rows = append(v.rows, h, s.nameNumber(o.Def), uint32(o.Regions), uint32(len(v.values)), 0)
	}
	startTable(1)
	for row, op := range ops {
		start := len(v.operands)
		v.operands = op.AppendOperandIDs(v.operands)
		for i := start; i < len(v.operands); i++ {
			id := v.operands[i]
			if v.number.Get(id) == 0 {
				v.add(id)
				s.writeOutsider(op, s.ctx.ValueAt(id))
			}
			v.operands[i] = v.number.Get(id) - 1
		}
		v.rows[surveyRow*(row+1)-1] = uint32(len(v.operands))
	}
	startTable(2)
	s.out.Word(v.operands...)
	startTable(3)
	s.out.Word(v.rows...)
}

func (s *Server) writeOutsider(user ir.Operation, v ir.Value) {
	if s.writeOperand(user, v); v.IsArgument() {
		s.out.Word(s.blockHandle(v.Block()))
	} else {
		s.out.Word(s.opHandle(v.Op()))
	}
}

func (v *survey) add(value uint32) {
	v.values = append(v.values, value)
	*v.number.At(value) = uint32(len(v.values))
}
