package server

import (
	"github.com/mlirkit/mlirkit/bindings/wire"
	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/ir"
)

func (s *Server) bytecode(command wire.Command) (err error) {
	if command != wire.CmdWriteBytecode {
		return s.apply(command)
	}
	h := s.in.Word()
	op := s.ctx.OperationAt(s.idOf(h, ir.EntityOperation))
	options := bytecode.Options{Version: s.in.Long(), External: s.externals[h]}
	at := s.out.Reserve()
	s.out.Bytes, err = bytecode.Append(s.out.Bytes, op, options)
	s.out.EndString(at)
	return err
}
