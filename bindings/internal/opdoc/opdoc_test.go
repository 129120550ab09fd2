package opdoc

import (
	"slices"
	"testing"

	"github.com/mlirkit/mlirkit/core/release"
)

func TestCommonOperationsAreDescribed(t *testing.T) {
	used := map[string]bool{}
	for _, name := range []string{"arith", "func", "gpu", "linalg", "memref", "scf", "tensor"} {
		d := release.Default.Dialect(name)
		for _, name := range d.OpNames() {
			op := d.Op(name)
			if used[entryOf(op).pattern] = true; Sentence(op) == "" || Syntax(op) == nil {
				t.Errorf("%s has the sentence %q and the syntax %q", name, Sentence(op), Syntax(op))
			}
		}
	}
	for _, e := range entries() {
		if !used[e.pattern] {
			t.Errorf("%s describes no operation", e.pattern)
		}
	}
}

func TestDimensions(t *testing.T) {
	for name, want := range map[string][]string{
		"linalg.conv_1d_ncw_fcw": {
			"input: [N, C, W]", "filter: [F, C, KW]", "output: [N, F, OW]", "W >= (OW - 1) * strides[0] + (KW - 1) * dilations[0] + 1",
		},
		"linalg.conv_1d":   {"input: [W]", "filter: [KW]", "output: [OW]", "W >= OW + KW - 1"},
		"linalg.mmt4d":     {"lhs: [M, K, M0, K0]", "rhs: [N, K, N0, K0]", "output: [M, N, M0, N0]"},
		"linalg.dot":       {"lhs: [K]", "rhs: [K]", "output: []"},
		"linalg.fill":      {"value: a scalar", "output: any shape"},
		"linalg.exp":       {"input: the output's shape", "output: any shape"},
		"linalg.transpose": nil,
	} {
		if got := Dimensions(release.Default.Dialect("linalg").Op(name)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
