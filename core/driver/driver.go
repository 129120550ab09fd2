// Package driver does what mlir-opt does: it reads, verifies, runs the built-in
// passes and prints. It turns bytes into bytes and leaves files to its caller.
package driver

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/graph"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text"
)

// A Result is what a run produced. Output holds the parts of the input that
// succeeded, even if others failed.
type Result struct {
	Output      []byte
	Diagnostics []byte
	ExitCode    int
}

type run struct {
	*Options
	Result
	newContext func(release.Release) *ir.Context
	loaded     []*ir.Dialect // for each of Options.Schemas; nil for IRDL
	source     text.Source
	own        *ir.Context // holds the locations of the driver's own diagnostics

	expected   []*expectation
	expectedAt map[int][]*expectation
}

// Run processes input, the content of options.Input. Each of its parts gets a
// context from newContext.
func Run(options *Options, input string, newContext func(release.Release) *ir.Context) Result {
	input = strings.TrimPrefix(input, "\uFEFF")
	r := &run{Options: options, newContext: newContext, source: text.Source{Name: options.Input, Text: input}}
	if options.Input == StandardStream {
		r.source.Name = "<stdin>"
	}
	if bytecode.Is(input) {
		r.source.Text = "" // its locations are in other files, even under the same name
	}
	if !r.loadSchemas() {
		return r.Result
	}
	if r.verifyDiagnostics {
		r.readExpectations()
	}
	chunks := split(input, r.inputMarker, func(line, col int) {
		r.show(r.diagnosticAt(ir.SeverityWarning, line, col, "near miss with file split marker"))
	})
	for i, chunk := range chunks {
		if i > 0 {
			r.Result.Output = append(r.Result.Output, r.outputMarker+"\n"...)
		}
		if err := ir.Catch(func() error { return r.process(chunk) }); err != nil {
			r.report(ir.AsDiagnostic(err, ir.Location{}))
		}
	}
	r.reportUnmet()
	return r.Result
}

func (r *run) process(chunk chunk) error {
	c := r.contextOf(r.inputRelease())
	printing := text.PrintOptions{Options: r.print, AssumeVerified: !r.skipVerify}
	parsing := text.ParseOptions{SkipVerify: r.skipVerify, NoteOperation: r.noteOperation && !r.verifyDiagnostics, NoteStyle: r.print}
	parsing.File, parsing.Line, parsing.Warn = r.source.Name, chunk.line, r.report
	var externals text.Externals
	externals.Collect(c, &parsing)
	if chunk.col > 1 && chunk.text[0] != '\n' && !bytecode.Is(chunk.text) {
		chunk.text = strings.Repeat(" ", chunk.col-1) + chunk.text
	}

	parse := bytecode.Parse
	if r.noImplicitModule {
		parse = bytecode.ParseOperation
	}
	op, err := parse(c, chunk.text, parsing)
	if err != nil {
		return err
	}
	if file := c.Str(r.source.Name); op.Loc() == ir.FilePosition(file, 0, 0) && chunk.col > 1 && !bytecode.Is(chunk.text) {
		// The implicit module of a later part is located where the part starts.
		op.SetLoc(ir.FilePosition(file, uint32(chunk.line), uint32(chunk.col)))
	}
	if op, err = r.transform(op); err != nil {
		return r.withOperation(err)
	}
	if r.verifyRoundTrip {
		if err := r.checkRoundTrip(op); err != nil {
			return ir.AsDiagnostic(err, op.Loc())
		}
	}
	if r.emitBytecode {
		r.writing.External = externals.Entries()
		r.Result.Output, err = bytecode.Append(r.Result.Output, op, r.writing)
		return err
	}
	if r.versionGiven {
		return ir.Errorf(ir.Location{}, "bytecode version while not emitting bytecode")
	}
	if r.emitDOT {
		r.Result.Output, err = graph.Append(r.Result.Output, op, r.flow)
		return err
	}
	printing.External = externals.Entries()
	output, err := text.Append(r.Result.Output, op, printing)
	if err != nil {
		return ir.AsDiagnostic(err, op.Loc())
	}
	r.Result.Output = append(output, '\n')
	return nil
}

// report handles a diagnostic about the IR.
func (r *run) report(d *ir.Diagnostic) {
	switch {
	case r.verifyDiagnostics:
		for ; d != nil; d = d.Next {
			r.check(d)
			for _, note := range d.Notes {
				r.check(note)
			}
		}
	case d.Severity == ir.SeverityError:
		r.fail(d)
	default:
		r.show(d)
	}
}

func (r *run) show(d *ir.Diagnostic) { r.Diagnostics = r.source.AppendDiagnostic(r.Diagnostics, d) }

func (r *run) fail(d *ir.Diagnostic) {
	r.show(d)
	r.ExitCode = 1
}
