package driver

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/loader"
	"github.com/mlirkit/mlirkit/core/release"
)

// A SchemaFile is a file that describes a user's dialect.
type SchemaFile struct{ Path, Text string }

// loadSchemas checks each schema once for all parts of the input, and reports whether all are sound.
func (r *run) loadSchemas() bool {
	if len(r.Schemas) == 0 {
		return true
	}
	c := r.newContext(r.inputRelease())
	for _, file := range r.Schemas {
		d, gaps, err := loader.Load(c, file.Text)
		if err != nil {
			r.Diagnostics, r.ExitCode = append(r.Diagnostics, file.Path+": error: "+err.Error()+"\n"...), 1
			return false
		}
		for _, gap := range gaps {
			r.Diagnostics = append(r.Diagnostics, file.Path+": warning: "+gap+"\n"...)
		}
		r.loaded = append(r.loaded, d)
	}
	return true
}

// contextOf returns a new context that is set up as the flags say.
func (r *run) contextOf(of release.Release) *ir.Context {
	c := r.newContext(of)
	c.AllowUnregistered = r.allowUnregistered
	for _, d := range r.loaded {
		if err := c.AddDialect(d); err != nil {
			panic(ir.Refusal(err.Error()))
		}
	}
	return c
}
