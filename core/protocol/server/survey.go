package server

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// nestedShare is how many nested operations and blocks a survey may describe for
// each operation that was asked for.
const nestedShare = 8

// A survey is the scratch space in which the reply to [protocol.CmdSurvey] is gathered.
type survey struct {
	ops     []ir.Operation
	values  []ir.Value      // the results of ops, and then their other operands
	number  ir.Side[uint32] // of a value in values, from 1
	nested  []uint32        // block, first row, end row
	regions protocol.Writer
}

func (s *Server) surveyBlock() {
	op := s.resume(s.block(), s.in.Word(), s.in.Word())
	most := s.in.Int()
	ops := s.survey.ops[:0]
	for ; len(ops) < most && !op.IsNil(); op = op.Next() {
		ops = append(ops, op)
	}
	s.writeSurvey(ops, op, nestedShare*min(most, 1<<20))
}

func (s *Server) surveyOne() {
	var op ir.Operation
	if s.peek() != ir.EntityValue {
		op = s.op()
	} else if op = s.value().Op(); op.IsNil() {
		panic(protocol.Malformed("the value is no result"))
	}
	s.writeSurvey(append(s.survey.ops[:0], op), ir.Operation{}, 0)
}

// writeSurvey describes ops, which have one root, and as much of what they hold as room allows.
func (s *Server) writeSurvey(ops []ir.Operation, following ir.Operation, room int) {
	v := &s.survey
	v.ops, v.nested, v.regions.Bytes = ops, v.nested[:0], v.regions.Bytes[:0]
	v.forgetValues()

	header := len(s.out.Bytes)
	s.out.Word(make([]uint32, protocol.SurveyHeader)...)
	var def *ir.OpDef
	var name uint32
	results, operands := 0, 0
	for row := 0; row < len(v.ops); row++ {
		op, regionsAt := v.ops[row], 0
		regions := op.NumRegions()
		if regions > 0 {
			regionsAt, room = s.surveyRegions(op, room)
		}
		for i := range op.NumResults() {
			v.add(op.Result(i))
		}
		results, operands = len(v.values), operands+op.NumOperands()
		if op.Def() != def {
			def, name = op.Def(), s.nameNumber(op.Def())
		}
		s.out.Word(s.opHandle(op), name, uint32(regions), op.Attrs().ID(), uint32(regionsAt), uint32(results), uint32(operands))
	}
	for _, result := range v.values {
		s.out.Word(s.valueHandle(result), result.Type().ID())
	}
	for _, op := range v.ops {
		for i := range op.NumOperands() {
			operand := op.Operand(i)
			if v.number.Get(operand.ID()) == 0 {
				v.add(operand)
			}
			s.out.Word(v.number.Get(operand.ID()) - 1)
		}
	}
	for _, outsider := range v.values[results:] {
		s.writeOperand(ops[0], outsider)
	}
	s.out.Word(v.nested...)
	s.out.Bytes = append(s.out.Bytes, v.regions.Bytes...)

	counts := [protocol.SurveyHeader]int{
		int(s.opHandle(following)), len(s.names), len(ops), len(v.ops), results, operands, len(v.values) - results, len(v.nested) / 3,
	}
	for i, n := range counts {
		s.out.Patch(header+4*i, uint32(n))
	}
}

func (v *survey) add(value ir.Value) {
	v.values = append(v.values, value)
	*v.number.At(value.ID()) = uint32(len(v.values))
}

func (v *survey) forgetValues() {
	for _, value := range v.values {
		*v.number.At(value.ID()) = 0
	}
	v.values = v.values[:0]
}

// surveyRegions describes op's blocks if they fit in room, and adds the rows of those
// whose operations fit too. It returns where the description starts, from 1 or else 0,
// and the room that is left.
//
// What is isolated from above, such as a function, is often passed over, so its
// operations wait until they are asked for.
func (s *Server) surveyRegions(op ir.Operation, room int) (at, left int) {
	v, left := &s.survey, room-op.NumRegions()
	if left < 0 {
		return 0, room
	}
	for b := range op.Blocks() {
		if left -= 1 + b.NumArgs()/8; left < 0 {
			return 0, 0
		}
	}
	at = 1 + len(v.regions.Bytes)/4
	s.writeRegions(&v.regions, op)
	if op.Is(ir.IsolatedFromAbove) {
		return at, left
	}
	for b := range op.Blocks() {
		first := len(v.ops)
		for inner := b.First(); !inner.IsNil(); inner = inner.Next() {
			if left--; left < 0 {
				v.ops = v.ops[:first]
				return at, 0
			}
			v.ops = append(v.ops, inner)
		}
		v.nested = append(v.nested, s.blockHandle(b), uint32(first), uint32(len(v.ops)))
	}
	return at, left
}
