package server

import (
	"github.com/mlirkit/mlirkit/bindings/wire"
	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/driver"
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

func (s *Server) parse(command wire.Command) error {
	parse := bytecode.Parse
	if command == wire.CmdParseOperation {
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

func (s *Server) drive(command wire.Command) error {
	options, err := driver.ParseFlags(list(s, s.in.String))
	if err != nil {
		return wire.Malformed(err.Error())
	}
	if command == wire.CmdReadFlags {
		s.out.String(options.Input)
		s.out.String(options.Output)
		s.out.String(options.Reply)
		writeList(s, options.Schemas, func(file driver.SchemaFile) { s.out.String(file.Path) })
		return nil
	}
	if s.in.Int() != len(options.Schemas) {
		return wire.Malformed("expected a text for each --load-schema")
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
