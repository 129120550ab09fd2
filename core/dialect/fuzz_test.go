package dialect_test

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/text/printer"
)

// FuzzDialects shows that no text is a panic or an internal error, and that what
// is printed, in either form, reads back and prints the same.
func FuzzDialects(f *testing.F) {
	for _, source := range casesOfRelease(f, "*.mlir") {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		module, err := parse(newContext(), source)
		if err != nil {
			if strings.Contains(err.Error(), "internal error") {
				t.Fatal(err)
			}
			return
		}
		// text.Print would hide a faulty custom form behind the generic one.
		syntax := module.Context().Text().(printer.Syntax)
		if _, err := printer.AppendOp(nil, module, syntax, printer.Options{}); err != nil && strings.Contains(err.Error(), "internal error") {
			t.Fatal(err)
		}
		for _, generic := range []bool{false, true} {
			first, err := show(module, generic)
			if err != nil {
				return // too large
			}
			again, err := parse(newContext(), first)
			if err != nil {
				t.Fatalf("printed\n%s\nwhich gives %v", first, err)
			}
			// As in MLIR, a decimal literal has no more precision than an f64.
			rounds := strings.Contains(first, "f80") || strings.Contains(first, "f128")
			if second, _ := show(again, generic); second != first && !rounds {
				t.Fatalf("printed\n%s\nand then\n%s", first, second)
			}
		}
	})
}
