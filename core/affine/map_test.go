package affine

import (
	"fmt"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
)

func TestMapAlgebra(t *testing.T) {
	c := ir.NewContext(nil, nil)
	m := mapOf(c, 3, 2, "d2 + s1", "d0 * 2", "7")
	var none ir.AffineMap
	for i, test := range []struct {
		got  ir.AffineMap
		want string
	}{
		{Compose(mapOf(c, 2, 1, "d0 + s0", "d1 floordiv 2"), mapOf(c, 1, 1, "d0 + s0", "d0 * 4")), "1,2 -> d0 + s1 + s0, d0 * 2"},
		{Compose(m, mapOf(c, 1, 0, "d0")), "nil"},
		{Compose(none, none), "nil"},
		{InsertDims(m, 2, 1), "5,2 -> d4 + s1, d0 * 2, 7"},
		{InsertSymbols(m, 1, 0), "3,3 -> d2 + s2, d0 * 2, 7"},
		{ReplaceInMap(m, []ir.AffineExpr{c.Constant(3), {}}, []ir.AffineExpr{{}, c.Dim(2)}, 3, 0), "3,0 -> d2 * 2, 6, 7"},
		{Concat(c, []ir.AffineMap{mapOf(c, 1, 1, "s0"), m}), "3,3 -> s0, d2 + s2, d0 * 2, 7"},
		{Concat(c, nil), "0,0 -> "},
		{SubMap(m, []int64{2, 0}), "3,2 -> 7, d2 + s1"},
		{SubMap(m, []int64{3}), "nil"},
		{DropResults(m, 2, 0), "3,2 -> d0 * 2"},
		{DropResults(m, -1), "nil"},
		{CompressUnusedDims(m), "2,2 -> d1 + s1, d0 * 2, 7"},
		{CompressUnusedSymbols(m), "3,1 -> d2 + s0, d0 * 2, 7"},
		{CompressUnusedDims(none), "nil"},
		{CompressDims(m, []bool{true}), "2,2 -> d1 + s1, 0, 7"},
		{SimplifyMap(mapOf(c, 2, 0, "d0 + d1 - d0")), "2,0 -> d1"},
		{Permutation(c, []int64{1, 2, 0}), "3,0 -> d1, d2, d0"},
		{Permutation(c, []int64{1, 1}), "nil"},
		{Projection(c, 3, []int64{2, 0}), "3,0 -> d2, d0"},
		{MinorIdentity(c, 3, 2), "3,0 -> d1, d2"},
		{MinorIdentity(c, 1, 2), "nil"},
		{InversePermutation(mapOf(c, 2, 0, "d1", "d0 + 1", "d0", "d1")), "4,0 -> d2, d0"},
		{InversePermutation(mapOf(c, 2, 0, "d1", "d0 + 1")), "nil"},
		{InversePermutation(mapOf(c, 0, 0)), "0,0 -> "},
		{InversePermutation(none), "nil"},
		{InverseWithBroadcasts(mapOf(c, 3, 0, "d2", "0", "d0")), "3,0 -> d2, 0, d0"},
		{StridedMap(c, []int64{ir.Dynamic, 1}, ir.Dynamic), "2,2 -> d0 * s1 + s0 + d1"},
	} {
		if got := spellMap(test.got); got != test.want {
			t.Errorf("case %d: got %q, want %q", i, got, test.want)
		}
	}
}

func TestMapQueries(t *testing.T) {
	c := ir.NewContext(nil, nil)
	m := mapOf(c, 3, 2, "d2 mod s1", "d0 ceildiv 2", "0")
	var walked []string
	for e := range Walk(parse(c, "d0 * 2 + d1 mod s0")) {
		walked = append(walked, spell(e))
	}
	for i, test := range [][2]string{
		{fmt.Sprintf("%q", walked), `["d0" "2" "d0 * 2" "d1" "s0" "d1 mod s0" "d0 * 2 + d1 mod s0"]`},
		{fmt.Sprint(EvalMap(m, []int64{-3, 0, -7, 0, 5})), "[3 -1 0] true"},
		{fmt.Sprint(EvalMap(m, []int64{-3, 0, -7, 0, 0})), "[] false"},
		{fmt.Sprint(EvalMap(m, []int64{1})), "[] false"},
		{fmt.Sprint(UnusedDims(m), UnusedSymbols(m), UnusedDims(m, mapOf(c, 3, 0, "d1"))), "[false true false] [true false] [false false false]"},
		{fmt.Sprint(UsesDim(2, m.Results()...), UsesDim(1, m.Results()...), UsesSymbol(1, m.Results()...)), "true false true"},
		{fmt.Sprint(CountInputs(m.Results()[:2]...)), "3 2"},
		{fmt.Sprint(m.Results()[0].IsPureAffine(), m.Results()[1].IsPureAffine()), "false true"},
		{fmt.Sprint(BroadcastResults(m)), "[2]"},
		{fmt.Sprint(SingleConstant(mapOf(c, 1, 0, "5"))), "5 true"},
		{fmt.Sprint(SingleConstant(m)), "0 false"},
		{fmt.Sprint(Permute(mapOf(c, 3, 0, "d2", "0", "d0"), []int{4, 5, 6})), "[6 0 4] true"},
		{fmt.Sprint(Permute(m, []int{4, 5, 6})), "[] false"},
	} {
		if test[0] != test[1] {
			t.Errorf("case %d: got %s, want %s", i, test[0], test[1])
		}
	}
}

func TestPermutationClasses(t *testing.T) {
	c := ir.NewContext(nil, nil)
	// Permutation, projected, projected with zeros, minor identity, the same with broadcasts.
	for m, want := range map[ir.AffineMap][5]bool{
		{}:                            {},
		mapOf(c, 0, 0):                {true, true, true, true, true},
		mapOf(c, 2, 0, "d1", "d0"):    {true, true, true, false, false},
		mapOf(c, 3, 0, "d1", "d2"):    {false, true, true, true, true},
		mapOf(c, 3, 0, "0", "d2"):     {false, false, true, false, true},
		mapOf(c, 2, 0, "d0", "d0"):    {},
		mapOf(c, 1, 0, "0", "d0"):     {},
		mapOf(c, 1, 1, "d0"):          {false, false, false, false, true},
		mapOf(c, 2, 0, "d0", "d1 +1"): {},
	} {
		got := [5]bool{
			IsPermutation(m), IsProjectedPermutation(m, false), IsProjectedPermutation(m, true),
			IsMinorIdentity(m), IsMinorIdentityWithBroadcasts(m),
		}
		if got != want {
			t.Errorf("%s: got %v, want %v", spellMap(m), got, want)
		}
	}
}
