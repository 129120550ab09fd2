package driver

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// checkRoundTrip reports an error unless the generic form of op, with its
// locations, reads back as the same IR.
func (r *run) checkRoundTrip(op ir.Operation) error {
	complete := text.PrintOptions{Options: printer.Options{Generic: true, DebugInfo: true}}
	want, err := text.Print(op, complete)
	if err != nil {
		return err
	}
	c := r.newContext(release.Release(op.Context().Release))
	c.AllowUnregistered = r.allowUnregistered
	again, err := text.ParseOperation(c, want, text.ParseOptions{SkipVerify: r.skipVerify})
	if err != nil {
		return op.Errorf("failed to parse textual content back, cannot verify round-trip: %v", err)
	}
	if got, _ := text.Print(again, complete); got != want {
		return op.Errorf("textual roundTrip testing roundtripped module differs from reference")
	}
	return nil
}
