package server

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// objects answers the commands from [protocol.FirstObjectCommand] on.
func (s *Server) objects(command protocol.Command) error {
	switch command {
	case protocol.CmdDefiner:
		s.writeDefiner(s.value())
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
		s.onlyUse(s.value())
	case protocol.CmdAttribute:
		attrs := s.op().Attrs()
		s.out.Word(attrs.Get(s.str()).ID(), attrs.ID())
	case protocol.CmdStep:
		s.step(ir.Operation.Next)
	case protocol.CmdStepBack:
		s.step(ir.Operation.Prev)
	case protocol.CmdIsEnded:
		s.out.Bool(!s.block().Terminator().IsNil())
	case protocol.CmdReadAhead:
		s.readAhead(protocol.Command(s.in.Word()), s.in.Word(), s.in.Word())
	case protocol.CmdSurvey:
		s.surveyBlock()
	case protocol.CmdSurveyOne:
		s.surveyOne(s.op())
	default:
		return s.apply(command)
	}
	return nil
}

const longestReadAhead = 1024

func (s *Server) readAhead(command protocol.Command, first, count uint32) {
	for i := range min(count, longestReadAhead) {
		switch e := s.lookup(first + i); {
		case command == protocol.CmdLocation && e.kind == ir.EntityOperation:
			s.out.Word(s.locID(s.ctx.OperationAt(e.id).Loc()), 0, 0, 0, 0)
		case command == protocol.CmdDefiner && e.kind == ir.EntityValue:
			s.writeDefiner(s.ctx.ValueAt(e.id))
		case command == protocol.CmdOnlyUse && e.kind == ir.EntityValue:
			s.onlyUse(s.ctx.ValueAt(e.id))
			s.out.Word(0)
		default:
			s.out.Word(protocol.NoLimit, 0, 0, 0, 0)
		}
	}
}

func (s *Server) writeDefiner(v ir.Value) {
	if v.IsArgument() {
		s.writeBlockStub(v.Block())
		s.out.Word(uint32(v.Index()), 0)
	} else {
		s.writeOpStub(v.Op())
		s.out.Word(uint32(v.Index()), v.Op().Attrs().ID())
	}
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

func (s *Server) onlyUse(v ir.Value) {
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
