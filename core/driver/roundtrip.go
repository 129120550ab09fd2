package driver

import (
	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// checkRoundTrip reports an error unless both the generic form of op, with its
// locations, and its bytecode read back as the same IR.
func (r *run) checkRoundTrip(op ir.Operation) error {
	complete := text.PrintOptions{Options: printer.Options{Generic: true, DebugInfo: true}}
	want, err := text.Print(op, complete)
	if err != nil {
		return err
	}
	readBack := func(format, source string) error {
		c := r.contextOf(release.Release(op.Context().Release))
		again, err := bytecode.ParseOperation(c, source, text.ParseOptions{SkipVerify: r.skipVerify})
		if err != nil {
			return op.Errorf("failed to parse %s content back, cannot verify round-trip: %v", format, err)
		}
		if got, _ := text.Print(again, complete); got != want {
			return op.Errorf("%s roundTrip testing roundtripped module differs from reference", format)
		}
		return nil
	}
	if err := readBack("textual", want); err != nil {
		return err
	}
	encoded, err := bytecode.Append(nil, op, bytecode.Options{Version: bytecode.Version})
	if err != nil {
		return op.Errorf("failed to write bytecode, cannot verify round-trip: %v", err)
	}
	return readBack("bytecode", string(encoded))
}
