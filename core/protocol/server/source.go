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
	s.noteParsed(op)
	s.out.Word(s.opHandle(op))
	if entries := externals.Entries(); len(entries) > 0 {
		s.externals[s.opHandle(op)] = entries
	}
	return nil
}

// expand answers with the response files that the host has yet to send, and if there are
// none, with the arguments that they all expand to.
func (s *Server) expand(args []string) (expanded []string, complete bool, err error) {
	contents, known := map[string]string{}, map[string]bool{}
	for _, path := range list(s, s.in.String) {
		if known[path] = true; s.in.Word() != 0 {
			contents[path] = s.in.String()
		}
	}
	var wanted []string
	expanded, err = driver.Expand(args, func(path string) (string, bool, error) {
		if !known[path] {
			wanted = append(wanted, path)
		}
		content, exists := contents[path]
		return content, exists, nil
	})
	if err != nil {
		return nil, false, protocol.Malformed(err.Error())
	}
	if writeList(s, wanted, s.out.String); len(wanted) == 0 {
		writeList(s, expanded, s.out.String)
	}
	return expanded, len(wanted) == 0, nil
}

func (s *Server) drive(command protocol.Command) error {
	args := list(s, s.in.String)
	if command == protocol.CmdReadFlags {
		var complete bool
		var err error
		if args, complete, err = s.expand(args); !complete {
			return err
		}
	}
	options, err := driver.ParseFlags(args)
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
