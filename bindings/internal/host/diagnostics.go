package host

import "github.com/mlirkit/mlirkit/core/protocol"

// Explain returns the error for the list of diagnostics that a reply goes on with.
func (c *Context) Explain(reply *protocol.Reader) error { return c.settings.Explain(reply) }

// WriteDiagnostic writes a diagnostic that has no place and no notes.
func WriteDiagnostic(w *protocol.Writer, severity uint32, message string) {
	w.Word(severity, 0)
	w.String("")
	w.Word(0, 0)
	w.String(message)
	w.Word(0)
}
