package xegpu

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

var rewrites = rewrite.Hooks{
	Folders: []rewrite.Folder{{Name: "FoldConvertLayoutOp", Ops: "xegpu.convert_layout", Fold: keepLayout}},
	// Upstream's pattern repeats its folder.
	Indirect: "xegpu.convert_layout",
}

func keepLayout(f *rewrite.Folding, op ir.Operation) bool {
	return op.Inherent("input_layout") == op.Inherent("target_layout") && f.ToValue(op.Operand(0))
}
