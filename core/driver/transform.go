package driver

import (
	"errors"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/pass"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/upgrade"
	"github.com/mlirkit/mlirkit/core/verify"
)

func needsTool() string {
	return "needs mlir-opt: only these are built in: " + strings.Join(pass.BuiltIn(), ", ")
}

// passes is what the command line says about passes.
type passes struct {
	single  []string // those that have a flag of their own
	text    string
	hasText bool

	anchor   string
	pipeline pass.Pipeline
}

// settle reads the pipeline, once all flags are known.
func (p *passes) settle() (err error) {
	switch {
	case !p.hasText:
		p.anchor = pass.Any
		p.pipeline, err = pass.Parse(strings.Join(p.single, ","))
	case len(p.single) > 0:
		return errors.New("'-pass-pipeline' option can't be used with individual pass options")
	default:
		p.anchor, p.pipeline, err = pass.ParseAnchored(p.text)
	}
	if err == nil {
		err = p.pipeline.CheckSpelling()
	}
	if err != nil {
		return errors.New(strings.TrimSuffix(err.Error(), "\n"))
	}
	if name := p.pipeline.Foreign(); name != "" {
		return errors.New("the pass '" + name + "' " + needsTool())
	}
	return nil
}

func (o *Options) inputRelease() release.Release {
	if o.upgrade {
		return release.LLVM12
	}
	return o.release
}

// transform upgrades op if that was asked for, and runs the passes.
func (r *run) transform(op ir.Operation) (_ ir.Operation, err error) {
	if r.upgrade {
		into := r.contextOf(max(r.release, release.Default))
		into.Warn = r.report
		if op, err = upgrade.Module(op, into); err != nil {
			return op, err
		}
	}
	if err = pass.CheckAnchor(op, r.passes.anchor); err == nil && len(r.passes.pipeline) > 0 {
		isValid := !r.skipVerify || verify.Operation(op) == nil
		var done pass.Statistics
		if done, err = r.passes.pipeline.Run(op, isValid); err == nil && isValid && done.Rewrote {
			err = verify.Operation(op)
		}
	}
	return op, err
}

// withOperation adds the note that shows the operation at fault, if that is wanted.
func (r *run) withOperation(err error) error {
	d := ir.AsDiagnostic(err, ir.Location{})
	if r.noteOperation && !r.verifyDiagnostics {
		text.NoteOperation(d)
	}
	return d
}
