package mlir

import (
	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// LoadSchema adds the dialect that a schema describes, in the format of
// docs/schema.md, and returns its name. [Builder.Build] then builds its operations.
// A schema that is refused gives an [*Error]. Each thing that it leaves to Go code,
// and that is therefore not done, is a warning; see [WithWarnings].
func (c *Context) LoadSchema(text string) (dialect string, err error) {
	r, err := c.host().Try(protocol.CmdLoadSchema, func(w *protocol.Writer) { w.String(text) })
	if err != nil {
		return "", err
	}
	dialect = r.String()
	c.host().ForgetDefinitions()

	var warnings protocol.Writer
	gaps := r.Count()
	warnings.Int(gaps)
	for range gaps {
		host.WriteDiagnostic(&warnings, uint32(SeverityWarning), r.String())
	}
	c.host().Warnings(&protocol.Reader{Bytes: warnings.Bytes})
	return dialect, nil
}
