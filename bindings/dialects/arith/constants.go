package arith

import (
	"math"

	"github.com/mlirkit/mlirkit/bindings/mlir"
)

// ConstantInt builds arith.constant of an integer or index type, in which value must
// fit as for [mlir.Context.IntAttr]. For a vector or a tensor of them, which must be
// [mlir.Type.IsStatic], every element is value.
func ConstantInt(b mlir.Builder, t mlir.Type, value int64) mlir.Value {
	return opConstant.Constant(b, t, value, false)
}

// ConstantIndex builds arith.constant of the type index.
func ConstantIndex(b mlir.Builder, value int64) mlir.Value {
	return ConstantInt(b, b.Context().Index(), value)
}

// ConstantFloat builds arith.constant of a float type, rounding value to it.
// It makes a splat as [ConstantInt] does.
func ConstantFloat(b mlir.Builder, t mlir.Type, value float64) mlir.Value {
	return opConstant.Constant(b, t, int64(math.Float64bits(value)), true)
}
