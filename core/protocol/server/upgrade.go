package server

import (
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/upgrade"
)

func (s *Server) upgrade(command protocol.Command) error {
	if command != protocol.CmdUpgrade {
		return s.apply(command)
	}
	return s.warning(func() error {
		var options text.ParseOptions
		options.File = s.in.String()
		var externals text.Externals
		externals.Collect(s.ctx, &options)
		op, err := upgrade.Text(s.source(), s.ctx, options, s.limit)
		if err != nil {
			return err
		}
		s.out.Word(s.opHandle(op))
		if entries := externals.Entries(); len(entries) > 0 {
			s.externals[s.opHandle(op)] = entries
		}
		return nil
	})
}
