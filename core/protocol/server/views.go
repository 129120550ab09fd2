package server

import (
	"bytes"

	"github.com/mlirkit/mlirkit/core/graph"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// Above these sizes, an excerpt does not wait for the whole text.
const (
	manyOperations = 20_000
	manyElements   = 1 << 14
	longResource   = 1 << 17
)

func (s *Server) view(command protocol.Command) (err error) {
	switch command {
	case protocol.CmdExcerpt:
		return s.excerpt()
	case protocol.CmdGraph:
		op, flow := s.op(), graph.Data
		if s.in.Word() != 0 {
			flow = graph.Control
		}
		at := s.out.Reserve()
		s.out.Bytes, err = graph.Append(s.out.Bytes, op, flow)
		s.out.EndString(at)
		return err
	}
	return s.apply(command)
}

func (s *Server) excerpt() (err error) {
	op, most, count := s.op(), s.in.Int(), 0
	for range op.PreOrder() {
		count++
	}
	options := s.knowing(op, text.PrintOptions{})
	s.out.Int(count)
	s.out.Bool(options.AssumeVerified)

	at := s.out.Reserve()
	if op != op.Root() {
		if s.out.Bytes, err = text.AppendValueNames(s.out.Bytes, op.Root(), graph.OutsideValues(op), options); err != nil {
			return err
		}
	}
	s.out.EndString(at)

	options.ElideElements, options.ElideResources = printer.Above(manyElements), printer.Above(longResource)
	options.External = s.externals[s.opHandle(op)]
	if count > manyOperations {
		// Aliases are known only when all is printed, so this does without them.
		options.CutAfter, options.Scope = most, op.Root()
	}
	at = s.out.Reserve()
	start := len(s.out.Bytes)
	s.out.Bytes, err = text.Append(s.out.Bytes, op, options)
	size := len(s.out.Bytes) - start
	more := size > most || options.CutAfter > 0 && bytes.HasSuffix(s.out.Bytes, []byte("..."))
	s.out.Bytes = s.out.Bytes[:start+min(size, most)]
	s.out.EndString(at)
	s.out.Bool(more)
	return err
}
