package driver

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/loader"
	"github.com/mlirkit/mlirkit/core/query"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text"
)

// A SchemaFile is a file that describes a user's dialect.
type SchemaFile struct {
	Path, Text string
	IsIRDL     bool // it is MLIR text, and may define several
}

// loadSchemas checks each schema once for all parts of the input, and reports whether all are sound.
func (r *run) loadSchemas() bool {
	if len(r.Schemas) == 0 {
		return true
	}
	c := r.newContext(r.inputRelease())
	for _, file := range r.Schemas {
		if file.IsIRDL {
			if err := loadIRDL(c, file); err != nil {
				source := text.Source{Name: file.Path, Text: file.Text}
				r.Diagnostics, r.ExitCode = source.AppendDiagnostic(r.Diagnostics, ir.AsDiagnostic(err, ir.Location{})), 1
				return false
			}
			r.loaded = append(r.loaded, nil)
			continue
		}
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

// loadIRDL is done for each context, since constraints hold its types and attributes.
func loadIRDL(c *ir.Context, file SchemaFile) error {
	return ir.Catch(func() error {
		var options text.ParseOptions
		options.File = file.Path
		module, err := text.Parse(c, file.Text, options)
		if err == nil {
			defer c.Discard(ir.Scrap{Ops: []ir.Operation{module}})
			_, err = query.Run("irdl.load_dialects", &query.Args{Context: c, Op: module})
		}
		return err
	})
}

// contextOf returns a new context that is set up as the flags say.
func (r *run) contextOf(of release.Release) *ir.Context {
	c := r.newContext(of)
	c.AllowUnregistered = r.allowUnregistered
	for i, d := range r.loaded {
		var err error
		if d != nil {
			err = c.AddDialect(d)
		} else {
			err = loadIRDL(c, r.Schemas[i])
		}
		if err != nil {
			panic(ir.Refusal(err.Error()))
		}
	}
	return c
}
