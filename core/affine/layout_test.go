package affine

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
)

func TestLayouts(t *testing.T) {
	const dynamic = ir.Dynamic
	c := ir.NewContext(nil, nil)
	strided := func(offset int64, strides ...int64) ir.Attribute { return c.StridedLayout(offset, strides) }
	for _, test := range []struct {
		shape      []int64
		layout     ir.Attribute
		strides    string
		contiguous int
		canonical  string
	}{
		{nil, ir.Attribute{}, "[] 0 true", 0, "nil"},
		{[]int64{2, 3, dynamic, 5}, ir.Attribute{}, "[? ? 5 1] 0 true", 4, "nil"},
		{[]int64{2, 0, 3}, ir.Attribute{}, "[? 3 1] 0 true", 3, "nil"},
		{nil, strided(0), "[] 0 true", 0, "nil"},
		{nil, mapOf(c, 0, 1, "s0").Attribute, "[] ? true", 0, "0,1 -> s0"},
		{[]int64{2, 3}, strided(0, 3, 1), "[3 1] 0 true", 2, "nil"},
		{[]int64{2, dynamic}, strided(0, dynamic, 1), "[? 1] 0 true", 1, "2,1 -> d0 * s0 + d1"},
		{[]int64{2, 1, 3}, strided(4, 3, 9, 1), "[3 9 1] 4 true", 3, "3,0 -> d0 * 3 + d1 * 9 + d2 + 4"},
		{[]int64{2, 3}, strided(0, 4, 1), "[4 1] 0 true", 1, "2,0 -> d0 * 4 + d1"},
		{[]int64{2, 3}, mapOf(c, 2, 0, "d1 + d0 * 3").Attribute, "[3 1] 0 true", 2, "nil"},
		{[]int64{2, 3}, mapOf(c, 2, 0, "d1", "d0").Attribute, "[] 0 false", 0, "2,0 -> d1, d0"},
		{[]int64{4}, mapOf(c, 1, 0, "d0 mod 2").Attribute, "[] 0 false", 0, "1,0 -> d0 mod 2"},
	} {
		memref := c.MemRef(test.shape, c.Index(), test.layout, ir.Attribute{})
		got := strings.ReplaceAll(fmt.Sprint(StridesAndOffset(memref)), strconv.FormatInt(dynamic, 10), "?")
		contiguous, canonical := ContiguousTrailingDims(memref), spellMap(CanonicalizeLayout(memref).Layout().AffineMap())
		if got != test.strides || contiguous != test.contiguous || canonical != test.canonical {
			t.Errorf("%v: got %q, %d, %q; want %q, %d, %q",
				test.shape, got, contiguous, canonical, test.strides, test.contiguous, test.canonical)
		}
	}

	padded := c.MemRef([]int64{2, 3}, c.Index(), strided(0, 4, 1), ir.Attribute{})
	if !IsLastDimUnitStride(padded) || IsStaticAndContiguous(padded) || !IsStaticAndContiguous(c.MemRef([]int64{2, 3}, c.Index(), strided(5, 3, 1), ir.Attribute{})) {
		t.Error("padding should break contiguity, and an offset should not")
	}
	if tensor := c.Tensor([]int64{2}, c.Index(), ir.Attribute{}); IsStrided(tensor) || CanonicalizeLayout(tensor) != tensor {
		t.Error("a tensor has no layout")
	}
}
