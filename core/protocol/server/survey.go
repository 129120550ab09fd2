package server

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// A survey is the scratch space in which the reply to [protocol.CmdSurvey] is gathered.
type survey struct {
	ops []ir.Operation

	// These are IDs of values. number gives the position of each in its list, from 1,
	// and is negative for a result.
	outsiders, results []uint32
	number             ir.Side[int32]

	users    []uint32 // for each of results, the handle of the row that uses it
	operands []uint32 // of all rows, as their entries in number
	rows     []surveyRow
	outline  ir.Outline
}

type surveyRow struct{ op, name, regions, attrs, result, typ, operands uint32 }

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
	v := &s.survey
	v.clear()
	header := len(s.out.Bytes)
	s.out.Word(0, 0, 0, 0)
	startTable := func(i int) { s.out.Patch(header+4*i, uint32(len(s.out.Bytes)-header)/4) }
	for v.ops = ops; len(ops) > 0; ops = ops[1:] {
		s.gather(ops[0])
	}
	s.out.Patch(header, s.opHandle(following)) // only now, so that new handles rise in the order of a loop
	s.out.Patch(header+4, uint32(len(s.names)))
	for i, number := range v.operands {
		if n := int32(number); n < 0 {
			number = uint32(len(v.outsiders) - int(n))
		}
		v.operands[i] = number - 1
	}

	startTable(2)
	rest, long, users := v.operands, v.operands[:0], v.users
	for _, row := range v.rows {
		var user uint32
		if row.result != 0 {
			user, users = users[0], users[1:]
		}
		var pair [2]uint32
		if row.operands > 2 {
			pair = [2]uint32{uint32(len(long)), uint32(len(long)) + row.operands}
			long = append(long, rest[:row.operands]...)
		} else {
			for i := range row.operands {
				pair[i] = rest[i]
			}
		}
		rest = rest[row.operands:]
		s.out.Word(row.op, row.name, row.regions, row.attrs, row.result, row.typ, user, row.operands, pair[0], pair[1])
	}
	startTable(3)
	s.out.Word(long...)
}

// gather adds a row for op, and writes those of its operands that are new to the survey.
func (s *Server) gather(op ir.Operation) {
	v, o := &s.survey, &s.survey.outline
	start := len(v.operands)
	v.operands = op.AppendOperandIDs(v.operands)
	for i := start; i < len(v.operands); i++ {
		id := v.operands[i]
		number := v.number.At(id)
		if *number == 0 {
			v.outsiders = append(v.outsiders, id)
			*number = int32(len(v.outsiders))
			s.writeOutsider(op, s.ctx.ValueAt(id))
		}
		v.operands[i] = uint32(*number)
	}
	op.Outline(o)
	row := surveyRow{
		op: s.opHandle(op), name: s.nameNumber(o.Def), regions: uint32(o.Regions), attrs: op.Attrs().ID(),
		typ: uint32(o.Results), operands: uint32(len(v.operands) - start),
	}
	for _, number := range v.operands[start:] {
		if n := int32(number); n < 0 && v.users[-n-1] == 0 {
			v.users[-n-1] = row.op
		} else if n < 0 && v.users[-n-1] != row.op {
			v.users[-n-1] = protocol.NoLimit
		}
	}
	if id := o.FirstResult; o.Results == 1 {
		row.result, row.typ = s.handleOf(ir.EntityValue, id), s.ctx.TypeAt(id).ID()
		v.results, v.users = append(v.results, id), append(v.users, 0)
		*v.number.At(id) = -int32(len(v.results))
	}
	v.rows = append(v.rows, row)
}

func (s *Server) writeOutsider(user ir.Operation, v ir.Value) {
	if s.writeOperand(user, v); v.IsArgument() {
		s.out.Word(s.blockHandle(v.Block()))
	} else {
		s.out.Word(s.opHandle(v.Op()))
	}
}

func (v *survey) clear() {
	for _, ids := range [...][]uint32{v.outsiders, v.results} {
		for _, id := range ids {
			*v.number.At(id) = 0
		}
	}
	v.outsiders, v.results, v.users = v.outsiders[:0], v.results[:0], v.users[:0]
	v.operands, v.rows = v.operands[:0], v.rows[:0]
}
