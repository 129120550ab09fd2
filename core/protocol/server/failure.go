package server

import (
	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/text"
)

// ErrPartMissing is what ends a request that has a [Server.MissingPart].
const ErrPartMissing ir.Refusal = "a part of the module is missing"

// A staleHandle is a handle that names nothing, or something of another kind.
type staleHandle uint32

func (h staleHandle) Error() string {
	return ir.Sprintf("handle %d names nothing of the expected kind: it may have been erased", uint32(h))
}

// A fault is a panic that nothing meant to raise.
type fault struct{ cause any }

func (f fault) Error() string { return ir.Sprintf("internal error in mlirkit: %v", f.cause) }

// A deferredFailure is the error of a command for which the host has not waited.
type deferredFailure struct{ error }

// guard runs f, and turns whatever goes wrong in it into a status and an error.
func (s *Server) guard(f func() error) (status protocol.Status, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case ir.Refusal, protocol.Malformed, staleHandle:
			err = r.(error)
		default:
			err = fault{r}
		}
		status = statusOf(err)
	}()
	return protocol.StatusOK, f()
}

func statusOf(err error) protocol.Status {
	switch err.(type) {
	case nil:
		return protocol.StatusOK
	case protocol.Malformed, build.ArgumentError:
		return protocol.StatusArgument
	case staleHandle:
		return protocol.StatusStale
	case ir.Refusal:
		return protocol.StatusRefused
	case deferredFailure:
		return protocol.StatusDeferred
	case fault:
		return protocol.StatusInternal
	}
	return protocol.StatusInvalid
}

// writeFailure writes err as a list of diagnostics. The memory limit is
// lifted meanwhile, as reaching it may be what there is to report.
func (s *Server) writeFailure(err error) {
	s.ctx.SetMemoryLimit(0)
	defer s.ctx.SetMemoryLimit(s.limit)
	at, count := s.out.Reserve(), uint32(0)
	for d := ir.AsDiagnostic(err, ir.Location{}); d != nil; d = d.Next {
		text.NoteOperation(d)
		s.writeDiagnostic(d)
		count++
	}
	s.out.Patch(at, count)
}

// warning runs a command, and ends its reply with the warnings that it gave.
func (s *Server) warning(command func() error) error {
	var warnings []*ir.Diagnostic
	s.ctx.Warn = func(d *ir.Diagnostic) { warnings = append(warnings, d) }
	defer func() { s.ctx.Warn = nil }()
	if err := command(); err != nil {
		return err
	}
	s.out.Int(len(warnings))
	for _, d := range warnings {
		s.writeDiagnostic(d)
	}
	return nil
}

func (s *Server) writeDiagnostic(d *ir.Diagnostic) {
	file, line, col, _ := d.Loc.Position()
	s.out.Word(uint32(d.Severity), s.locID(d.Loc))
	s.out.String(file)
	s.out.Word(uint32(line), uint32(col))
	s.out.String(d.Message)
	s.out.Int(len(d.Notes))
	for _, note := range d.Notes {
		s.writeDiagnostic(note)
	}
}
