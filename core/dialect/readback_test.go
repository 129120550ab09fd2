package dialect_test

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/release"
)

// TestReadBack shows that valid IR which a custom form cannot express still prints
// as text that reads back whole. It takes the flags of TestMutants.
func TestReadBack(t *testing.T) {
	valid := 0
	for _, m := range makeMutants(t) {
		module, err := parse(newContext(), m.text)
		if err != nil {
			continue
		}
		valid++
		if isNormalized(m.op) {
			custom, _ := show(module, false)
			if module, err = parse(newContext(), custom); err != nil {
				t.Fatalf("UNREADABLE %s, %s: %v\n%s", m.op, m.change, err, custom)
			}
		}
		checkWhole(t, release.Release(*chosenRelease), m.op+", "+m.change, module)
	}
	if t.Logf("%d mutants are valid", valid); valid == 0 {
		t.Fail()
	}
}

// isNormalized reports whether reading op may change it to one that means the same, as it
// does in MLIR: subscripts merge the inputs that are one value, and scf.forall leaves out
// lower bounds and steps that are the constants 0 and 1.
func isNormalized(op string) bool {
	return strings.HasPrefix(op, "affine.") || op == "scf.forall"
}
