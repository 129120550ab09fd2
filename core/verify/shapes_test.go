package verify_test

import (
	"slices"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

const dyn = ir.Dynamic

func TestBroadcastShapes(t *testing.T) {
	for _, test := range []struct{ a, b, want []int64 }{
		{[]int64{3, 1}, []int64{2, 1, 4}, []int64{2, 3, 4}},
		{[]int64{dyn, dyn, dyn, dyn}, []int64{1, 5, dyn, 0}, []int64{dyn, 5, dyn, dyn}},
		{[]int64{1}, []int64{0}, []int64{0}},
		{[]int64{2}, []int64{3}, nil},
	} {
		for _, pair := range [][2][]int64{{test.a, test.b}, {test.b, test.a}} {
			if got, ok := verify.BroadcastShapes(pair[0], pair[1]); !slices.Equal(got, test.want) || ok != (test.want != nil) {
				t.Errorf("BroadcastShapes(%v, %v) = %v, %v", pair[0], pair[1], got, ok)
			}
		}
	}
}

func TestAllCompatiblyShaped(t *testing.T) {
	c := toyContext(t)
	for types, want := range map[string]bool{
		"i1, f32":        true,
		"i1, tensor<i1>": false,
		"tensor<*xi1>, tensor<?x2xi1>, memref<3x?xf32>": true,
		"tensor<?xi1>, tensor<2xi1>, tensor<3xi1>":      false,
		"tensor<2xi1>, tensor<2x1xi1>":                  false,
		"vector<2xi1>, vector<[2]xi1>":                  false,
	} {
		if got := verify.AllCompatiblyShaped(c.TypeLiteral("tuple<" + types + ">").Members()); got != want {
			t.Errorf("AllCompatiblyShaped(%s) = %v", types, got)
		}
	}
}

func TestIndexLists(t *testing.T) {
	c := toyContext(t)
	op := create(c, "x.op")
	expect(t, verify.MixedList(op, "size", 2, []int64{dyn, 1}, 1), "")
	expect(t, verify.MixedList(op, "size", 2, []int64{dyn, 1}, 0), "expected 1 dynamic size values")
	expect(t, verify.DynamicSizeCount(op, c.TypeLiteral("tensor<?xi1>"), 2), "'x.op' op incorrect number of dynamic sizes, has 2, expected 1")

	slice := func(offset, size, stride int64) error {
		return verify.SliceInBounds(op, []int64{8}, []int64{offset}, []int64{size}, []int64{stride})
	}
	expect(t, slice(1, 4, 2), "")
	expect(t, slice(1, dyn, 2), "")
	expect(t, slice(8, dyn, 1), "offset 0 is out-of-bounds: 8 >= 8")
	expect(t, slice(2, 4, 2), "slice along dimension 0 runs out-of-bounds: 8 >= 8")

	if !verify.IsPermutation([]int64{2, 0, 1}) || verify.IsPermutation([]int64{0, 0}) || verify.IsPermutation([]int64{1}) {
		t.Error("IsPermutation is wrong")
	}
}
