package server

import (
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/query"
)

func (s *Server) query(command protocol.Command) error {
	if command != protocol.CmdQuery {
		return s.apply(command)
	}
	name, args := s.in.Borrow(), query.Args{Context: s.ctx}
	if !s.skipZero() {
		args.Op = s.op()
	}
	args.Nodes, args.Ints, args.Text = list(s, s.node), list(s, s.in.Long), s.in.Borrow()
	answer, err := query.Run(name, &args)
	s.out.Int(len(answer.Nodes))
	for _, n := range answer.Nodes {
		s.out.Word(n.ID())
	}
	s.out.Int(len(answer.Ints))
	for _, x := range answer.Ints {
		s.out.Long(x)
	}
	return err
}
