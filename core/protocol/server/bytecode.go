package server

import (
	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

func (s *Server) bytecode(command protocol.Command) (err error) {
	if command != protocol.CmdWriteBytecode {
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
