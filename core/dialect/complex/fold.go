package complex

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/dialect/arith"
	"github.com/mlirkit/mlirkit/core/eval"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

//go:embed complex.rules
var rules string

var rewrites = rewrite.Hooks{
	Rules: &rules,
	Functions: []rewrite.Function{
		{Name: "part", Arity: 2, Call: part},
		{Name: "zeros", Arity: 2, Call: zeros},
		{Name: "equals", Arity: 2, Call: equals},
		{Name: "gives", Arity: 1, Call: gives},
	},
	Patterns: []rewrite.Pattern{
		{Name: "MergeComplexBitcast", Ops: "complex.bitcast", Apply: joinBitcasts},
		{Name: "MergeArithBitcast", Ops: "arith.bitcast", Apply: joinBitcasts},
	},
	Materialize: materialize,
}

func materialize(value ir.Attribute, t ir.Type) string {
	if _, ok := eval.Read(value, t, 0); ok && value.Kind() == ir.ArrayAttr {
		return "complex.constant"
	}
	return arith.Materialize(value, t)
}

// part gives part 0 or 1 of a constant.
func part(_ ir.Operation, x []rewrite.Folded) ir.Attribute {
	if parts := x[0].Attr.Elems(); len(parts) == 2 {
		return parts[x[1].Attr.Int()]
	}
	return ir.Attribute{}
}

func floats(constant ir.Attribute) (re, im number.Float, ok bool) {
	parts := constant.Elems()
	if len(parts) != 2 {
		return re, im, false
	}
	re, isReal := iface.SplatFloat(parts[0])
	im, isImaginary := iface.SplatFloat(parts[1])
	return re, im, isReal && isImaginary
}

// zeros holds if both parts of a constant are zero, with a given sign bit.
func zeros(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	re, im, ok := floats(x[0].Attr)
	negative := x[1].Attr.Int() == 1
	return rewrite.Holds(root, ok && re.IsZero() && im.IsZero() && re.IsNegative() == negative && im.IsNegative() == negative)
}

// equals holds if a constant compares equal to an integer.
func equals(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	re, im, ok := floats(x[0].Attr)
	return rewrite.Holds(root, ok && im.IsZero() && re.Compare(re.Format.Float(float64(x[1].Attr.Int()))) == number.Equal)
}

// gives holds if root, and the operations that define its operands, compute the very bits of a constant.
func gives(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	want, ok := compute(x[0].Value, 0)
	if !ok {
		return ir.Attribute{}
	}
	got, ok := compute(root.Result(0), 2)
	return rewrite.Holds(root, ok && got.Bits.Equal(want.Bits))
}

// compute returns the number that v is, if constants are at most depth operations away.
func compute(v ir.Value, depth int) (x eval.Scalar, ok bool) {
	if x, ok = eval.Read(iface.Constant(v), v.Type(), 0); ok || depth == 0 || v.Op().IsNil() {
		return x, ok && !x.Poison
	}
	f, ok := eval.Of(v.Op())
	var operands []eval.Scalar
	for i := 0; ok && i < v.Op().NumOperands(); i++ {
		x, ok = compute(v.Op().Operand(i), depth-1)
		operands = append(operands, x)
	}
	if !ok {
		return x, false
	}
	results, outcome := f.Apply(operands...)
	return results[0], outcome == eval.Defined && !results[0].Poison
}

// joinBitcasts makes one of two, if either is a complex.bitcast and one cast can do it.
func joinBitcasts(r *rewrite.Rewriter, op ir.Operation) bool {
	const own, other = "complex.bitcast", "arith.bitcast"
	inner := op.Operand(0).Op()
	if inner == op || inner.Name() != own && (inner.Name() != other || op.Name() != own) {
		return false
	}
	source := inner.Operand(0)
	switch from, to := source.Type(), op.Result(0).Type(); {
	case from == to:
		return source.Op() != op && r.Replace(op, source)
	case isComplex(from) && to.IsIntOrFloat(), from.IsIntOrFloat() && isComplex(to):
		return r.ReplaceWith(op, own, source)
	case (from.IsSignless() || from.IsFloat()) && (to.IsSignless() || to.IsFloat()):
		return r.ReplaceWith(op, other, source)
	}
	return false
}
