package server

import (
	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/driver"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/text"
)

// source reads a text. Diagnostics and the parser's caches may point into it,
// so it is copied unless the request is ours to keep.
func (s *Server) source() string {
	if s.lent {
		return s.in.Borrow()
	}
	return s.in.String()
}

func (s *Server) parse(command protocol.Command) error {
	parse := bytecode.Parse
	if command == protocol.CmdParseOperation {
		parse = bytecode.ParseOperation
	}
	options := text.ParseOptions{NoteOperation: true}
	options.File, options.Warn = s.in.String(), s.ctx.Warn
	var externals text.Externals
	externals.Collect(s.ctx, &options)
	op, err := parse(s.ctx, s.source(), options)
	if err != nil {
		return err
	}
	s.verified = op
	s.out.Word(s.opHandle(op))
	if entries := externals.Entries(); len(entries) > 0 {
		s.externals[s.opHandle(op)] = entries
	}
	return nil
}

func (s *Server) drive(command protocol.Command) error {
	options, err := driver.ParseFlags(list(s, s.in.String))
	if err != nil {
		return protocol.Malformed(err.Error())
	}
	if command == protocol.CmdReadFlags {
		s.out.String(options.Input)
		s.out.String(options.Output)
		s.out.String(options.Reply)
		writeList(s, options.Schemas, func(file driver.SchemaFile) { s.out.String(file.Path) })
		return nil
	}
	if s.in.Int() != len(options.Schemas) {
		return protocol.Malformed("expected a text for each --load-schema")
	}
	for i := range options.Schemas {
		options.Schemas[i].Text = s.in.String()
	}
	result := driver.Run(options, s.source(), s.newContext)
	s.out.Int(result.ExitCode)
	s.out.Data(result.Output)
	s.out.Data(result.Diagnostics)
	return nil
}
