package server

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// objects answers the commands from [protocol.FirstObjectCommand] on.
func (s *Server) objects(command protocol.Command) error {
	switch command {
	case protocol.CmdDefiner:
		v := s.value()
		if v.IsArgument() {
			s.writeBlockStub(v.Block())
		} else {
			s.writeOpStub(v.Op())
		}
		s.out.Int(v.Index())
	case protocol.CmdOperationAround:
		s.operationAround()
	case protocol.CmdBlockAround:
		s.writeBlockStub(s.op().Block())
	case protocol.CmdNext:
		if s.peek() == ir.EntityBlock {
			s.writeBlockStub(s.block().Next())
		} else {
			s.writeOpStub(s.op().Next())
		}
	case protocol.CmdBlockAt:
		r := s.region()
		s.writeBlockStub(r.Block(s.index(r.NumBlocks())))
		s.out.Int(r.NumBlocks())
	case protocol.CmdSuccessorAt:
		s.successorAt(s.op())
	case protocol.CmdOnlyUse:
		s.onlyUse()
	case protocol.CmdAttribute:
		s.out.Word(s.op().Attr(s.attr().Text()).ID())
	case protocol.CmdStep:
		s.step(ir.Operation.Next)
	case protocol.CmdStepBack:
		s.step(ir.Operation.Prev)
	case protocol.CmdSurvey:
		s.surveyBlock()
	case protocol.CmdSurveyOne:
		s.writeSurvey(append(s.survey.ops[:0], s.op()), ir.Operation{})
	default:
		return s.apply(command)
	}
	return nil
}

func (s *Server) writeOpStub(op ir.Operation) {
	if op.IsNil() {
		s.out.Word(0, 0, 0)
	} else {
		s.out.Word(s.opHandle(op), s.nameNumber(op.Def()), uint32(op.NumRegions()))
	}
}

func (s *Server) writeBlockStub(b ir.Block) {
	s.out.Word(s.blockHandle(b), flag(!b.IsNil() && !b.Terminator().IsNil()), 0)
}

func (s *Server) step(onward func(ir.Operation) ir.Operation) {
	if op := s.resume(s.block(), s.in.Word(), s.in.Word(), onward); op.IsNil() {
		s.out.Word(0, 0)
	} else {
		s.out.Word(s.opHandle(op), s.opHandle(onward(op)))
	}
}

func (s *Server) operationAround() {
	var b ir.Block
	if s.peek() == ir.EntityBlock {
		b = s.block()
	} else if b = s.op().Block(); b.IsNil() {
		s.out.Word(0, 0, 0, 0)
		return
	}
	s.writeOpStub(b.Parent())
	s.out.Int(b.Region().Index())
}

func (s *Server) onlyUse() {
	v := s.value()
	use, more := v.NewestUse()
	if more || !use.Owner.IsNil() && s.placeFrom(definer(v), use.Owner) != 0 {
		s.out.Word(0, 0, 0, protocol.NoLimit)
		return
	}
	s.writeOpStub(use.Owner)
	s.out.Int(use.Index)
}

func (s *Server) successorAt(op ir.Operation) {
	count := op.NumSuccessors()
	if i := s.index(count); 0 <= i && i < count {
		b := op.Successor(i)
		s.out.Word(s.blockHandle(b), flag(!b.Terminator().IsNil()), s.placeFrom(op, b.Parent()))
	} else {
		s.out.Word(0, 0, 0)
	}
	s.out.Int(count)
}

func flag(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}
