package affine_test

import (
	"fmt"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
)

func ExampleStridesAndOffset() {
	c := ir.NewContext(nil, nil)
	position := c.Dim(0).AddConst(2).MulConst(16).Add(c.Dim(1)) // (d0 + 2) * 16 + d1
	layout := c.AffineMap(2, 0, []ir.AffineExpr{position})
	fmt.Println(affine.StridesAndOffset(c.MemRef([]int64{4, 8}, c.Int(32), layout.Attribute, ir.Attribute{})))
	// Output: [16 1] 32 true
}
