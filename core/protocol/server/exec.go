package server

import (
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/native"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

func (s *Server) exec(command protocol.Command) error {
	if command != protocol.CmdPrepareRun {
		return s.apply(command)
	}
	op, step := s.op(), s.in.Borrow()
	if err := s.verify(op.Root()); err != nil {
		return err
	}
	s.measured = ir.Side[uint32]{} // a step may nest deeper
	return s.recordChanges(func() (err error) {
		s.rewriting(op.Root(), func() { err = runStep(step, op) })
		return err
	})
}

func runStep(name string, op ir.Operation) error {
	switch name {
	case "check":
		return check.Insert(op)
	case "guard":
		return native.Guard(op)
	case "prepare":
		native.Prepare(op)
	case "copies":
		native.AddCopies(op)
	case "host":
		return native.LowerForHost(op)
	case "device":
		return native.LowerForDevice(op)
	default:
		return protocol.Malformed("there is no such step")
	}
	return nil
}
