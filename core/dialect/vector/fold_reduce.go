package vector

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// combiner returns the operation of arith that does to two values what a reduction does, or "".
func combiner(op ir.Operation) string {
	elem, kind := sourceType(op).Elem(), kindOf(op)
	switch {
	case !combines(op, elem) || !elem.IsScalar() || elem.IsInteger() && !elem.IsSignless():
		return ""
	case !iface.Names("add mul and or xor", kind):
		return "arith." + kind
	case elem.IsFloat():
		return "arith." + kind + "f"
	}
	return "arith." + kind + "i"
}

// hoist makes r insert before a reduction or else the vector.mask around it. It returns that
// operation, and the mask or nil.
func hoist(r *rewrite.Rewriter, op ir.Operation) (ir.Operation, ir.Value) {
	around, ok := maskAround(op)
	if !ok {
		return op, ir.Value{}
	}
	r.Before(around)
	r.Loc = op.Loc()
	return around, around.Operand(0)
}

// flatten gives v, whose other dimensions have one element, the shape of like. v may be nil.
func flatten(r *rewrite.Rewriter, v ir.Value, like ir.Type) ir.Value {
	switch {
	case v.IsNil():
		return v
	case like.IsVector():
		return r.Value("vector.shape_cast", v, like.WithElem(v.Type().Elem()))
	}
	return extract(r, v, make([]int64, v.Type().Rank()))
}

// replaceWhere replaces op by v, or by the accumulator where a mask, if there is one, is not set.
func replaceWhere(r *rewrite.Rewriter, op ir.Operation, mask, v, acc ir.Value) bool {
	if !mask.IsNil() {
		v = r.Value("arith.select", mask, v, acc)
	}
	return r.Replace(op, v)
}

// foldNothingReduced is for an accumulator of zeros that changes nothing.
func foldNothingReduced(f *rewrite.Folding, op ir.Operation) bool {
	acc, ok := iface.SplatInteger(f.Constant(1))
	return ok && acc.IsZero() && iface.Names("add or xor maxui", kindOf(op)) && !isMasked(op) &&
		len(ints(op, "reduction_dims")) == 0 && f.ToValue(op.Operand(0))
}

func reduceUnitDims(r *rewrite.Rewriter, op ir.Operation) bool {
	t, name := resultType(op), combiner(op)
	if name == "" || !isCountable(sourceType(op)) || volumeFrom(sourceType(op), 0) != volumeFrom(t, 0) {
		return false
	}
	root, mask := hoist(r, op)
	mask = flatten(r, mask, t)
	acc := op.Operand(1)
	return replaceWhere(r, root, mask, r.Fold(name, acc, flatten(r, op.Operand(0), t)), acc)
}

func reduceOneElement(r *rewrite.Rewriter, op ir.Operation) bool {
	t, name, acc := resultType(op), combiner(op), op.Value("acc")
	if source := sourceType(op); source.Rank() > 0 && !isUnit(source, 0) || t != source.Elem() ||
		acc.IsNil() && isMasked(op) || !acc.IsNil() && name == "" {
		return false
	}
	root, mask := hoist(r, op)
	mask = flatten(r, mask, t)
	switch v := flatten(r, op.Operand(0), t); {
	case acc.IsNil():
		return r.Replace(root, v)
	case t.IsFloat():
		return replaceWhere(r, root, mask, r.Fold(name, v, acc, "fastmath", op.Inherent("fastmath")), acc)
	default:
		return replaceWhere(r, root, mask, r.Fold(name, v, acc), acc)
	}
}

// addIntoContraction makes one term of a sum the accumulator of the other, which started from zero.
// With floats that changes the order of the additions, so the flags must allow it.
func addIntoContraction(r *rewrite.Rewriter, op ir.Operation) bool {
	const reassociate = 1 | 8 // reassoc and nsz
	for i := range 2 {
		sum, ok := producer(op.Operand(i), "vector.contract")
		if !ok || kindOf(sum) != "add" || op.Name() == "arith.addf" && op.IntAttr("fastmath")&reassociate != reassociate {
			continue
		}
		if acc := iface.Constant(sum.Operand(2)); isUniform(acc) && acc.NumberAt(0).IsZero() {
			r.Loc = sum.Loc()
			return r.ReplaceWith(op, sum.Name(), sum.Operand(0), sum.Operand(1), op.Operand(1-i), sum.Attrs())
		}
	}
	return false
}
