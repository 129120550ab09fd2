package arith

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/dialect/ub"
	"github.com/mlirkit/mlirkit/core/eval"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

//go:embed arith.rules
var rules string

var rewrites = rewrite.Hooks{
	Rules: &rules,
	Functions: []rewrite.Function{
		{Name: "shared", Arity: 1, Call: shared},
		{Name: "sum", Arity: 3, Call: sum},
		{Name: "difference", Arity: 3, Call: difference},
		{Name: "signed_sum", Arity: 3, Call: signedSum},
		{Name: "signed_difference", Arity: 3, Call: signedDifference},
		{Name: "signed_product", Arity: 3, Call: signedProduct},
		{Name: "unsigned_only", Call: unsignedOnly},
		{Name: "negates_least", Arity: 2, Call: negatesLeast},
		{Name: "is_cut_off", Arity: 1, Call: isCutOff},
		{Name: "includes", Arity: 2, Call: includes},
		{Name: "rounds_once", Arity: 3, Call: roundsOnce},
		{Name: "inverse", Arity: 1, Call: inverse},
		{Name: "mirrored", Arity: 1, Call: mirrored},
	},
	Patterns:    []rewrite.Pattern{{Name: "CmpFIntToFPConst", Ops: "arith.cmpf", Apply: compareAsIntegers}},
	Materialize: Materialize,
}

// Materialize is the [rewrite.Hooks.Materialize] of numbers and of poison, which most dialects use.
func Materialize(value ir.Attribute, t ir.Type) string {
	isNumeric := value.Kind() == ir.IntegerAttr || value.Kind() == ir.FloatAttr || value.IsElements()
	if isNumeric && value.Type() == t && (!t.IsInteger() || t.IsSignless()) {
		return "arith.constant"
	}
	return ub.Materialize(value, t)
}

const nsw, nuw = 1, 2

// keptFlags returns those of the wanted flags that both operations have.
func keptFlags(root, inner ir.Operation, wanted int64) ir.Attribute {
	c, own := root.Context(), root.Inherent("overflowFlags")
	if kept := own.Int() & inner.IntAttr("overflowFlags") & wanted; kept != own.Int() {
		return c.DefinedAttr("arith.overflow", c.I64(kept).Node)
	}
	return own
}

// flagsAfter drops each of the checked flags under which combining two constants wraps.
//
//go:noinline
func flagsAfter(root ir.Operation, x []rewrite.Folded, checked int64, wraps func(a, b number.Integer, signed bool) bool) ir.Attribute {
	wanted := int64(nsw | nuw)
	for flag := int64(nsw); flag <= nuw; flag++ {
		if root.IntAttr("overflowFlags")&checked&flag != 0 && wraps(x[1].Attr.Number(), x[2].Attr.Number(), flag == nsw) {
			wanted &^= flag
		}
	}
	return keptFlags(root, x[0].Value.Op(), wanted)
}

func shared(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	return keptFlags(root, x[0].Value.Op(), nsw|nuw)
}

func unsignedOnly(root ir.Operation, _ []rewrite.Folded) ir.Attribute {
	return keptFlags(root, root, nuw)
}

func sum(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	return flagsAfter(root, x, nsw|nuw, number.Integer.AddWraps)
}

func difference(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	return flagsAfter(root, x, nsw|nuw, number.Integer.SubWraps)
}

func signedSum(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	return flagsAfter(root, x, nsw, number.Integer.AddWraps)
}

func signedDifference(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	return flagsAfter(root, x, nsw, number.Integer.SubWraps)
}

func signedProduct(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	return flagsAfter(root, x, nsw, number.Integer.MulWraps)
}

// negatesLeast holds for the quotients that upstream leaves, as it would compute them from magnitudes.
func negatesLeast(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	a, isKnown := iface.SplatInteger(x[0].Attr)
	b, isDivisorKnown := iface.SplatInteger(x[1].Attr)
	least := number.MinInteger(a.Width(), number.Signed)
	return rewrite.Holds(root, isKnown && isDivisorKnown && !a.IsZero() && (a.Equal(least) || b.Equal(least)))
}

// isCutOff holds if a truncation drops as many bits as a constant says.
func isCutOff(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	n, ok := iface.SplatInteger(x[0].Attr)
	return rewrite.Holds(root, ok && x[0].Attr.Type() == x[0].Type() && n.Is(int64(n.Width()-root.Result(0).Type().ElemOrSelf().Width())))
}

func formatOf(v ir.Value) number.Format { return v.Type().ElemOrSelf().Format() }

func includes(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	return rewrite.Holds(root, formatOf(x[0].Value).Includes(formatOf(x[1].Value)))
}

// roundsOnce holds if converting an integer, which has 1 or 0 sign bits, by way of a wider format is
// the same as converting it at once: each is exact there, or else is too large for the result.
func roundsOnce(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	between, to := formatOf(x[0].Value), formatOf(root.Result(0))
	exactBits := min(between.Precision(), between.Largest().Exponent())
	valueBits := x[1].Type().ElemOrSelf().Width() - int(x[2].Attr.Int())
	return rewrite.Holds(root, valueBits <= exactBits || between.HasInf() && to.Largest().Exponent() < exactBits)
}

// The predicates of arith.cmpi.
const (
	eq = iota
	ne
	slt
	sle
	sgt
	sge
	ult
	ule
	ugt
	uge
)

var (
	inverses = [...]int8{eq: ne, ne: eq, slt: sge, sle: sgt, sgt: sle, sge: slt, ult: uge, ule: ugt, ugt: ule, uge: ult}
	mirrors  = [...]int8{eq: eq, ne: ne, slt: sgt, sle: sge, sgt: slt, sge: sle, ult: ugt, ule: uge, ugt: ult, uge: ule}
)

// Inverse returns the predicate of arith.cmpi that holds where another does not.
func Inverse(predicate int64) int64 { return int64(inverses[predicate]) }

// inverse gives the [Inverse] for a comparison.
func inverse(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	return root.Context().I64(Inverse(x[0].Value.Op().IntAttr("predicate")))
}

// mirrored gives the predicate that says the same of swapped operands.
func mirrored(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	return root.Context().I64(int64(mirrors[x[0].Value.Op().IntAttr("predicate")]))
}

// compareAsIntegers compares an integer itself with a constant, and not what it converts to.
func compareAsIntegers(r *rewrite.Rewriter, op ir.Operation) bool {
	conversion, constant := op.Operand(0).Op(), iface.Constant(op.Operand(1))
	signed := conversion.Name() == "arith.sitofp"
	if constant.Kind() != ir.FloatAttr || constant.Type() != op.Operand(1).Type() || !signed && conversion.Name() != "arith.uitofp" {
		return false
	}
	c, x := r.Context(), conversion.Operand(0)
	bound, _ := iface.SplatFloat(constant)
	width, format := x.Type().Width(), bound.Format
	if bound.IsNaN() || roundingMatters(bound, width, signed) {
		return false
	}
	holds := eval.FloatPredicate(op.IntAttr("predicate")) &^ number.Unordered

	// Find how the integers below n, n itself and those above compare with the bound.
	const less, equal, greater = number.Less, number.Equal, number.Greater
	n, fits := bound.Integer(width, signed)
	below, at, above := less, format.FromInteger(n, signed).Compare(bound), greater
	switch {
	case format.FromInteger(number.MaxInteger(width, signed), signed).Compare(bound) == less:
		at, above = less, less
	case format.FromInteger(number.MinInteger(width, signed), signed).Compare(bound) == greater:
		below, at = greater, greater
	case !fits:
		return false
	}
	var wanted number.Order
	for i, order := range [...]number.Order{below, at, above} {
		if holds&order != 0 {
			wanted |= less << i
		}
	}
	if wanted == 0 || wanted == less|equal|greater {
		return r.Replace(op, r.Constant(c.Bool(wanted != 0)))
	}
	predicate := [...]int{equal: eq, less | greater: ne, less: slt, less | equal: sle, greater: sgt, greater | equal: sge}[wanted]
	if predicate >= slt && !signed {
		predicate += ult - slt
	}
	return r.ReplaceWith(op, "arith.cmpi", "predicate", predicate, x, r.Constant(c.Number(x.Type(), n)))
}

// roundingMatters reports whether an integer of a width may be rounded onto a bound or past it.
func roundingMatters(bound number.Float, width int, signed bool) bool {
	format, valueBits := bound.Format, width
	if signed {
		valueBits--
	}
	switch limit := format.Largest().Exponent(); {
	case limit < valueBits && (bound.IsInf() || !format.HasInf() || limit < format.Precision()), format == number.F8E8M0FNU:
		return true
	case width <= format.Precision() || bound.IsInf() || bound.IsZero():
		return false
	}
	return format.Precision() <= bound.Exponent() && bound.Exponent() <= valueBits
}
