package affine

import (
	"cmp"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// An arithmetic inserts operations of arith on indices.
type arithmetic struct{ *rewrite.Rewriter }

const nsw, nuw = 1, 2

func (a arithmetic) op(name string, x, y ir.Value) ir.Value { return a.Value(name, x, y, x.Type()) }

func (a arithmetic) flagged(name string, x, y ir.Value, flags int64) ir.Value {
	c := a.Context()
	return a.Value(name, x, y, x.Type(), "overflowFlags", c.DefinedAttr("arith.overflow", c.I64(flags).Node))
}

func (a arithmetic) compare(predicate string, x, y ir.Value) ir.Value {
	return a.Value("arith.cmpi", "predicate", predicate, x, y, a.Context().Int(1))
}

func (a arithmetic) choose(condition, x, y ir.Value) ir.Value {
	return a.Value("arith.select", condition, x, y, x.Type())
}

// modulo makes a zero if it is given none. Here and below, a divisor is positive.
func (a arithmetic) modulo(x, y, zero ir.Value, flags int64) ir.Value {
	remainder := a.op("arith.remsi", x, y)
	if zero.IsNil() {
		zero = a.Index(0)
	}
	return a.choose(a.compare("slt", remainder, zero), a.flagged("arith.addi", remainder, y, flags), remainder)
}

// floorDivide complements a negative dividend, and then the quotient.
func (a arithmetic) floorDivide(x, y ir.Value) ir.Value {
	zero, ones := a.Index(0), a.Index(-1)
	isNegative := a.compare("slt", x, zero)
	quotient := a.op("arith.divsi", a.choose(isNegative, a.op("arith.subi", ones, x), x), y)
	return a.choose(isNegative, a.op("arith.subi", ones, quotient), quotient)
}

// ceilDivide is (x - 1) / y + 1 for a positive dividend. Otherwise it is upstream's -(-x / y), or x / y
// if x may have no negation.
func (a arithmetic) ceilDivide(x, y ir.Value, mayBeLeast bool) ir.Value {
	zero, one := a.Index(0), a.Index(1)
	flip := func(v ir.Value) ir.Value {
		if mayBeLeast {
			return v
		}
		return a.op("arith.subi", zero, v)
	}
	isAtMostZero := a.compare("sle", x, zero)
	quotient := a.op("arith.divsi", a.choose(isAtMostZero, flip(x), a.op("arith.subi", x, one)), y)
	return a.choose(isAtMostZero, flip(quotient), a.op("arith.addi", quotient, one))
}

// expand inserts the operations that compute e from f's inputs.
func (f formula) expand(r *rewrite.Rewriter, e ir.AffineExpr) ir.Value {
	var room [8]ir.AffineExpr
	spine, a := room[:0], arithmetic{r}
	for ; e.IsBinary(); e = e.LHS() {
		spine = append(spine, e)
	}
	x := f.valueOf(e)
	if n, ok := e.Const(); ok {
		x = r.Index(n)
	}
	for i := len(spine) - 1; i >= 0; i-- {
		switch y := f.expand(r, spine[i].RHS()); spine[i].Kind() {
		case ir.AffineAdd:
			x = a.op("arith.addi", x, y)
		case ir.AffineMul:
			x = a.flagged("arith.muli", x, y, nsw)
		case ir.AffineMod:
			x = a.modulo(x, y, ir.Value{}, 0)
		case ir.AffineFloorDiv:
			x = a.floorDivide(x, y)
		default:
			x = a.ceilDivide(x, y, f.mayBeLeast(spine[i].LHS()))
		}
	}
	return x
}

func (f formula) expandAll(r *rewrite.Rewriter) []ir.Value {
	values := make([]ir.Value, len(f.results))
	for i, e := range f.results {
		values[i] = f.expand(r, e)
	}
	return values
}

func (f formula) expandExtremum(r *rewrite.Rewriter, isMax bool) ir.Value {
	name, values := "arith.minsi", f.expandAll(r)
	if isMax {
		name = "arith.maxsi"
	}
	for _, v := range values[1:] {
		values[0] = arithmetic{r}.op(name, values[0], v)
	}
	return values[0]
}

// strides returns what each of op's digits but the last is worth.
func (a arithmetic) strides(op ir.Operation, flags int64) []ir.Value {
	basis := basisOf(op)
	strides, static, dynamic := make([]ir.Value, len(basis)-1), int64(1), ir.Value{}
	for i := len(strides) - 1; i >= 0; i-- {
		switch size := basis[i+1]; {
		case size.Value.IsNil():
			static *= size.Attr.Int()
		case dynamic.IsNil():
			dynamic = size.Value
		default:
			dynamic = a.flagged("arith.muli", dynamic, size.Value, flags)
		}
		switch {
		case dynamic.IsNil():
			strides[i] = a.Index(static)
		case static == 1:
			strides[i] = dynamic
		default:
			strides[i] = a.flagged("arith.muli", dynamic, a.Index(static), flags)
		}
	}
	return strides
}

func (a arithmetic) expandDelinearize(op ir.Operation) []ir.Value {
	number := op.Operand(0)
	if op.NumResults() < 2 {
		return []ir.Value{number}[:op.NumResults()]
	}
	strides, zero := a.strides(op, nsw|nuw), a.Index(0)
	digits := []ir.Value{a.op("arith.floordivsi", number, strides[0])}
	for i, stride := range strides {
		digit := a.modulo(number, stride, zero, nsw)
		if i+1 < len(strides) {
			digit = a.op("arith.divsi", digit, strides[i+1])
		}
		digits = append(digits, digit)
	}
	return digits
}

// expandLinearize adds first the terms that can be hoisted furthest.
func (a arithmetic) expandLinearize(op ir.Operation) ir.Value {
	terms, flags := digitsOf(op).Values(), int64(nsw)
	if len(terms) == 0 {
		return a.Index(0)
	}
	if isDisjoint(op) {
		flags |= nuw
	}
	order, loops := make([]int, len(terms)), make([]int, len(terms))
	for i, v := range terms {
		order[i] = i
		for inner := op; !inner.Block().IsNil() && inner.Block().Region() != v.Block().Region(); {
			if inner = inner.Parent(); inner.Has("LoopLikeOpInterface") {
				loops[i]++
			}
		}
	}
	for i, stride := range a.strides(op, flags) {
		terms[i] = a.flagged("arith.muli", terms[i], stride, nsw)
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(loops[j]-loops[i], i-j) })
	sum := terms[order[0]]
	for _, i := range order[1:] {
		sum = a.flagged("arith.addi", sum, terms[i], nsw)
	}
	return sum
}
