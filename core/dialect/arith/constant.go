package arith

import "github.com/mlirkit/mlirkit/core/ir"

// ConstantInt returns the value of v, and whether v is an integer or an index
// that a constant operation of any dialect defines.
func ConstantInt(v ir.Value) (int64, bool) {
	op := v.Op()
	if !op.Has("ConstantLike") {
		return 0, false
	}
	value := op.Attr("value")
	if value.Kind() != ir.IntegerAttr {
		return 0, false
	}
	return value.Int(), true
}
