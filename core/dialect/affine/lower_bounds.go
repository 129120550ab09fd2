package affine

import (
	"math"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// An interval holds all values of an index that is computed without overflow, which MLIR leaves undefined.
type interval struct{ low, high int64 }

var anyIndex, anySize = interval{math.MinInt64, math.MaxInt64}, interval{0, math.MaxInt64}

// mayBeLeast reports whether e may be the least index, which has no negation.
func (f formula) mayBeLeast(e ir.AffineExpr) bool {
	budget := estimator(32)
	return budget.ofExpr(f, e).low == math.MinInt64
}

// An estimator finds intervals. It is how many more expressions and values it may look at.
type estimator int

func (left *estimator) ofExpr(f formula, e ir.AffineExpr) interval {
	if n, ok := e.Const(); ok {
		return interval{n, n}
	}
	switch *left--; {
	case *left < 0:
		return anyIndex
	case !e.IsBinary():
		return left.ofValue(f.valueOf(e))
	case e.Kind() == ir.AffineMod:
		return anySize
	}
	k, x, y := e.Kind(), left.ofExpr(f, e.LHS()), left.ofExpr(f, e.RHS())
	switch k {
	case ir.AffineAdd:
		return interval{saturated(k, x.low, y.low), saturated(k, x.high, y.high)}
	case ir.AffineFloorDiv, ir.AffineCeilDiv:
		y = interval{max(y.low, 1), max(y.high, 1)}
	}
	a, b, c, d := saturated(k, x.low, y.low), saturated(k, x.low, y.high), saturated(k, x.high, y.low), saturated(k, x.high, y.high)
	return interval{min(a, b, c, d), max(a, b, c, d)}
}

func (left *estimator) ofValue(v ir.Value) interval {
	if n, ok := iface.ConstantInt(v); ok {
		return interval{n, n}
	}
	if *left--; *left < 0 {
		return anyIndex
	}
	if !v.IsArgument() {
		switch op := v.Op(); {
		case op.Name() == "affine.apply":
			f := formulaOf(op)
			return left.ofExpr(f, f.results[0])
		case iface.Names("tensor.dim memref.dim tensor.rank memref.rank", op.Name()):
			return anySize
		}
	} else if loop := v.Block().Parent(); v.Index() == 0 && loop.Name() == "scf.for" && !loop.HasAttr("unsignedCmp") {
		// An affine.for around v has been lowered by now.
		return interval{left.ofValue(loop.Operand(0)).low, math.MaxInt64}
	}
	return anyIndex
}

// saturated applies an affine operator, and gives the least or the greatest index for what is beyond it.
func saturated(k ir.Kind, a, b int64) int64 {
	switch n, fits := ir.FoldAffine(k, a, b); {
	case fits:
		return n
	case k == ir.AffineAdd && a < 0, k == ir.AffineMul && (a < 0) != (b < 0):
		return math.MinInt64
	}
	return math.MaxInt64
}
