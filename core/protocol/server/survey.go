package server

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// A survey is the scratch space in which the reply to [protocol.CmdSurvey] is gathered.
type survey struct {
	rows      []surveyRow
	outsiders int32    // how many there are
	results   int32    // likewise
	operands  []uint32 // of all rows; first IDs, then numbers as in a sighting

	serial  uint64
	seen    ir.Side[sighting] // by the ID of a value
	outline ir.Outline
}

// A sighting is what the survey with a serial number knows of a value.
type sighting struct {
	serial uint64
	number int32 // its position among the outsiders, or the complement of that among the results
	row    int32 // of a result
}

type surveyRow struct{ op, name, regions, attrs, result, typ, user, operands uint32 }

func (s *Server) surveyBlock() {
	b, next, last, most, step := s.block(), s.in.Word(), s.in.Word(), s.in.Int(), ir.Operation.Next
	if backwards := s.in.Word() != 0; backwards {
		if step = ir.Operation.Prev; next == 0 {
			next = s.opHandle(b.Last())
		}
	}
	op := s.resume(b, next, last, step)
	header := s.startSurvey()
	for ; most > 0 && !op.IsNil(); most-- {
		s.gather(op)
		op = step(op)
	}
	s.endSurvey(header, op)
}

func (s *Server) surveyOne(op ir.Operation) {
	header := s.startSurvey()
	s.gather(op)
	s.endSurvey(header, ir.Operation{})
}

// startSurvey leaves room for the header, and returns where that is.
func (s *Server) startSurvey() int {
	v := &s.survey
	v.rows, v.operands, v.outsiders, v.results = v.rows[:0], v.operands[:0], 0, 0
	v.serial++
	s.out.Word(0, 0, 0, 0)
	return len(s.out.Bytes) - 4*protocol.SurveyHeader
}

// gather adds a row for op, and writes those of its operands that are new to the survey.
func (s *Server) gather(op ir.Operation) {
	v, o := &s.survey, &s.survey.outline
	start, handle := len(v.operands), s.opHandle(op)
	v.operands = op.AppendOperandIDs(v.operands)
	operands := v.operands[start:]
	for i, id := range operands {
		seen := v.seen.Get(id)
		if seen.serial != v.serial {
			seen = sighting{serial: v.serial, number: v.outsiders}
			*v.seen.At(id) = seen
			v.outsiders++
			s.writeOutsider(op, s.ctx.ValueAt(id))
		} else if seen.number < 0 {
			if user := &v.rows[seen.row].user; *user == 0 {
				*user = handle
			} else if *user != handle {
				*user = protocol.NoLimit
			}
		}
		operands[i] = uint32(seen.number)
	}
	op.Outline(o)
	row := surveyRow{
		op: handle, name: s.nameNumber(o.Def), regions: uint32(o.Regions), attrs: op.Attrs().ID(),
		typ: uint32(o.Results), operands: uint32(len(operands)),
	}
	if id := o.FirstResult; o.Results == 1 {
		row.result, row.typ = s.handleOf(ir.EntityValue, id), s.ctx.TypeAt(id).ID()
		*v.seen.At(id) = sighting{v.serial, ^v.results, int32(len(v.rows))}
		v.results++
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

// endSurvey writes the last two tables, and fills in the header.
func (s *Server) endSurvey(header int, following ir.Operation) {
	v := &s.survey
	for i, number := range v.operands {
		if int32(number) < 0 {
			v.operands[i] = uint32(v.outsiders) + ^number
		}
	}
	s.out.Patch(header, s.opHandle(following)) // only now, so that new handles rise in the order of a loop
	s.out.Patch(header+4, uint32(len(s.names)))
	s.out.Patch(header+8, uint32(len(s.out.Bytes)-header)/4)
	rest, long := v.operands, v.operands[:0]
	for i := range v.rows {
		row := &v.rows[i]
		var a, b uint32
		switch row.operands {
		case 0:
		case 1:
			a = rest[0]
		case 2:
			a, b = rest[0], rest[1]
		default:
			a, b = uint32(len(long)), uint32(len(long))+row.operands
			long = append(long, rest[:row.operands]...)
		}
		rest = rest[row.operands:]
		s.out.Word(row.op, row.name, row.regions, row.attrs, row.result, row.typ, row.user, row.operands, a, b)
	}
	s.out.Patch(header+12, uint32(len(s.out.Bytes)-header)/4)
	s.out.Word(long...)
}
