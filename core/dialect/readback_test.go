package dialect_test

import (
	"strings"
	"testing"
)

// TestReadBack shows that valid IR which a custom form cannot express still prints
// as text that reads back and prints the same. It takes the flags of TestMutants.
func TestReadBack(t *testing.T) {
	valid := 0
	for _, m := range makeMutants(t) {
		module, err := parse(newContext(), m.text)
		if err != nil {
			continue
		}
		valid++
		first, err := show(module, false)
		if err != nil {
			t.Fatal(err)
		}
		second, err := reprint(first)
		if err == nil && second != first && isNormalized(m.op) {
			first = second
			second, err = reprint(first)
		}
		if err != nil {
			t.Errorf("UNREADABLE %s, %s: %v\n%s\nprints as\n%s", m.op, m.change, err, m.text, first)
		} else if second != first {
			t.Errorf("UNSTABLE %s, %s:\n%s\nprints as\n%s\nand then as\n%s", m.op, m.change, m.text, first, second)
		}
	}
	if t.Logf("%d mutants are valid", valid); valid == 0 {
		t.Fail()
	}
}

// isNormalized reports whether reading op may change it, as it does in MLIR: subscripts
// merge the inputs that are one value, and nvvm.mma infers its element types.
func isNormalized(op string) bool {
	return strings.HasPrefix(op, "affine.") || strings.HasPrefix(op, "nvvm.mma.")
}

func reprint(source string) (string, error) {
	module, err := parse(newContext(), source)
	if err != nil {
		return "", err
	}
	return show(module, false)
}
