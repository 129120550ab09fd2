package server

import (
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/compile"
	"github.com/mlirkit/mlirkit/core/exec/native"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

func (s *Server) exec(command protocol.Command) error {
	if command == protocol.CmdCompile {
		return s.compile()
	} else if command != protocol.CmdPrepareRun {
		return s.apply(command)
	}
	op, step := s.op(), s.in.Borrow()
	if err := s.verify(op.Root()); err != nil {
		return err
	}
	s.measured = ir.Side[uint32]{} // a step may nest deeper
	return s.recordChanges(anywhere, func() (err error) {
		s.rewriting(op.Root(), func() { err = runStep(step, op) })
		return err
	})
}

func (s *Server) compile() error {
	function, flags := s.op(), s.in.Word()
	if err := s.verify(function.Root()); err != nil {
		return err
	}
	program, err := compile.Function(function, compile.Options{
		Unchecked: flags&protocol.CompileUnchecked != 0, Fuses: flags&protocol.CompileFused != 0,
		SubgroupSize: int(flags >> protocol.CompileSubgroupShift)})
	if err != nil {
		return err
	}
	s.out.Data(program.Wasm)
	s.out.Int(len(program.Locations))
	for _, loc := range program.Locations {
		s.out.Word(s.locID(loc))
	}
	return nil
}

func runStep(name string, op ir.Operation) error {
	switch name {
	case "check":
		return check.Insert(op)
	case "unchecked":
		return check.InsertGuards(op)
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
