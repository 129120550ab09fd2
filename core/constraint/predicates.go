package constraint

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Satisfies reports whether the type or attribute n meets k. A nil k accepts
// everything.
func Satisfies(c *ir.Context, k *schema.Constraint, n ir.Node) bool {
	ev := evaluator{ctx: c}
	return k == nil || ev.passes(k.Pred, ofNode(n))
}

// RegionSatisfies is [Satisfies] for a region.
func RegionSatisfies(k *schema.Constraint, r ir.Region) bool {
	if k == nil || k.Pred == nil {
		return true
	}
	ev := evaluator{ctx: r.Context()}
	return ev.passes(k.Pred, value{kind: regionValue, n: int64(r.NumBlocks())})
}

// Holds reports whether the op that s describes meets a trait's rule.
func Holds(rule *schema.Expr, s *ir.Signature) bool {
	ev := evaluator{ctx: s.Context(), sig: s}
	return ev.passes(rule, value{})
}

type evaluator struct {
	ctx        *ir.Context
	sig        *ir.Signature // nil for a constraint
	lackedHook bool
}

func (ev *evaluator) passes(e *schema.Expr, self value) bool {
	return e == nil || ev.test(e, self) || ev.lackedHook
}

// test evaluates a predicate.
func (ev *evaluator) test(e *schema.Expr, self value) bool {
	switch e.Op {
	case schema.ExprAnd, schema.ExprOr:
		decisive := e.Op == schema.ExprOr
		for _, arg := range e.Args {
			if ev.test(arg, self) == decisive {
				return decisive
			}
		}
		return !decisive
	case schema.ExprNot:
		return !ev.test(e.Args[0], self)
	case schema.ExprWith:
		x := ev.eval(e.Args[0], self)
		return x.kind != nothing && ev.test(e.Args[1], x)
	case schema.ExprElem:
		x := elementOf(self.asType())
		return x.kind != nothing && ev.test(e.Args[0], x)
	case schema.ExprEach:
		return ev.each(e.Args[0], self.items())
	case schema.ExprPresent:
		x := ev.subject(e, self)
		return x.kind != nothing && (!x.isList() || x.n > 0)
	case schema.ExprIs:
		return self.kind == nodeValue && isClass(self.node, e.Text)
	case schema.ExprHas:
		return self.kind == nodeValue && hasTrait(self.node, e.Text)
	case schema.ExprInteger, schema.ExprSignless, schema.ExprSigned, schema.ExprUnsigned:
		return isInteger(e, self.asType())
	case schema.ExprRanked:
		return self.asType().HasRank()
	case schema.ExprStatic:
		return self.asType().HasStaticShape()
	case schema.ExprStrided:
		return self.asType().Kind() == ir.MemRefType && affine.IsStrided(self.asType())
	case schema.ExprEq:
		first := ev.eval(e.Args[0], self)
		for _, arg := range e.Args[1:] {
			if !first.equals(ev.eval(arg, self)) {
				return false
			}
		}
		return first.kind != nothing
	case schema.ExprLe, schema.ExprGe, schema.ExprMultiple, schema.ExprIn, schema.ExprPowerOfTwo, schema.ExprMask:
		return ev.compare(e, self)
	case schema.ExprSorted:
		items := self.items()
		return items.kind == intList && slices.IsSorted(items.ints())
	case schema.ExprNoRepeats:
		items := self.items()
		return items.kind == intList && !hasRepeats(items.ints())
	case schema.ExprSameClass:
		x, y := ev.eval(e.Args[0], self).asType(), ev.eval(e.Args[1], self).asType()
		return !x.IsNil() && x.Kind() == y.Kind() && x.Def() == y.Def()
	case schema.ExprHook:
		x := ev.hook(e, self)
		return x.kind == truthValue && x.n != 0
	}
	return false
}

func (ev *evaluator) each(p *schema.Expr, items value) bool {
	n := items.n
	if items.kind == repetition {
		n = min(n, 1)
	}
	for i := range n {
		if !ev.test(p, items.item(i)) {
			return false
		}
	}
	return items.isList()
}

func isInteger(e *schema.Expr, t ir.Type) bool {
	if !t.IsInteger() || len(e.Ints) > 0 && int64(t.Width()) != e.Ints[0] {
		return false
	}
	switch e.Op {
	case schema.ExprSignless:
		return t.Signedness() == ir.Signless
	case schema.ExprSigned:
		return t.Signedness() == ir.Signed
	case schema.ExprUnsigned:
		return t.Signedness() == ir.Unsigned
	}
	return true
}

// compare evaluates the predicates on integers.
func (ev *evaluator) compare(e *schema.Expr, self value) bool {
	x := ev.eval(e.Args[0], self)
	switch {
	case x.kind != integerValue:
		return false
	case e.Op == schema.ExprIn:
		return slices.Contains(e.Ints, x.n)
	case e.Op == schema.ExprPowerOfTwo:
		return x.n != 0 && x.n&(x.n-1) == 0
	case e.Op == schema.ExprMask:
		if of := e.Args[0]; x.n < 0 && of.Op == schema.ExprValue { // an attribute's highest bit is a flag, not a sign
			if a := ev.subject(of, self).node.AsAttr(); a.Kind() == ir.IntegerAttr {
				x.n = int64(a.Uint())
			}
		}
		return x.n&^e.Ints[0] == 0
	}
	switch y := ev.eval(e.Args[1], self); {
	case y.kind != integerValue:
		return false
	case e.Op == schema.ExprLe:
		return x.n <= y.n
	case e.Op == schema.ExprGe:
		return x.n >= y.n
	default:
		return y.n != 0 && x.n%y.n == 0
	}
}

func hasRepeats(ints []int64) bool {
	for i := 1; i < len(ints); i++ {
		if ints[i] == ints[i-1] {
			return true
		}
	}
	return false
}
