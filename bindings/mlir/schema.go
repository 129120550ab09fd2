package mlir

import (
	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/wire"
)

// LoadSchema adds the dialect that a schema describes, in the format of
// docs/schema.md, and returns its name. [Builder.Build] then builds its operations.
// A schema that is refused gives an [*Error]. Each thing that it leaves to Go code,
// and that is therefore not done, is a warning; see [WithWarnings].
func (c *Context) LoadSchema(text string) (dialect string, err error) {
	r, err := c.host().Try(wire.CmdLoadSchema, func(w *wire.Writer) { w.String(text) })
	if err != nil {
		return "", err
	}
	dialect = r.String()
	c.host().ForgetDefinitions()

	var warnings wire.Writer
	gaps := r.Count()
	warnings.Int(gaps)
	for range gaps {
		host.WriteDiagnostic(&warnings, uint32(SeverityWarning), r.String())
	}
	c.host().Warnings(&wire.Reader{Bytes: warnings.Bytes})
	return dialect, nil
}
