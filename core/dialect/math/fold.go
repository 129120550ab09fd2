package math

import (
	"github.com/mlirkit/mlirkit/core/dialect/arith"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

var rewrites = rewrite.Hooks{
	Folders: []rewrite.Folder{
		{Name: "FoldInAnyFormat", Fold: foldAlways,
			Ops: "math.absf math.absi math.ceil math.copysign math.ctlz math.ctpop math.cttz math.floor math.ipowi math.roundeven"},
		{Name: "FoldAsInC", Fold: foldAsInC,
			Ops: "math.acos math.acosh math.asin math.asinh math.atan math.atan2 math.atanh math.cos math.cosh math.erf math.erfc " +
				"math.exp math.exp2 math.expm1 math.powf math.round math.sin math.sinh math.tan math.tanh math.trunc"},
		{Name: "FoldInDomain", Fold: foldInDomain, Ops: "math.log math.log10 math.log1p math.log2 math.sqrt"},
		{Name: "FoldClass", Fold: foldClass, Ops: "math.isfinite math.isinf math.isnan math.isnormal"},
	},
	Materialize: arith.Materialize,
}

func foldAlways(f *rewrite.Folding, _ ir.Operation) bool { return f.Evaluate() }

// foldAsInC computes in the formats that the C library has, and passes poison on in all.
func foldAsInC(f *rewrite.Folding, op ir.Operation) bool {
	elem := op.Result(0).Type().ElemOrSelf()
	return (elem.IsFloatOf(number.F32) || elem.IsFloatOf(number.F64) ||
		iface.IsPoison(f.Constant(0)) || iface.IsPoison(f.Constant(op.NumOperands()-1))) && f.Evaluate()
}

// foldInDomain leaves the operation if an element has a minus sign, or for log1p is below -1.
func foldInDomain(f *rewrite.Folding, op ir.Operation) bool {
	x, count := f.Constant(0), int64(0)
	if x.Kind() == ir.FloatAttr || x.Kind() == ir.DenseElementsAttr && x.IsSplat() {
		count = 1
	} else if x.Kind() == ir.DenseElementsAttr {
		count = x.Type().NumElements()
	}
	if count > 0 && x.Type() != op.Operand(0).Type() {
		return false
	}
	for i := range count {
		format := x.Type().ElemOrSelf().Format()
		if v := format.FromBits(x.NumberAt(i)); v.IsNegative() && (op.Name() != "math.log1p" || v.IsNaN() || v.Float64() < -1) {
			return false
		}
	}
	return foldAsInC(f, op)
}

// foldClass is for scalars and splats.
func foldClass(f *rewrite.Folding, _ ir.Operation) bool {
	_, ok := iface.SplatFloat(f.Constant(0))
	return ok && f.Evaluate()
}
