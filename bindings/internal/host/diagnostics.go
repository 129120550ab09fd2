package host

import "github.com/mlirkit/mlirkit/bindings/wire"

// Explain returns the error for the list of diagnostics that a reply goes on with.
func (c *Context) Explain(reply *wire.Reader) error { return c.settings.Explain(reply) }
