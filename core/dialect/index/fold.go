package index

import (
	_ "embed"
	"strings"

	"github.com/mlirkit/mlirkit/core/eval"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

//go:embed index.rules
var rules string

var rewrites = rewrite.Hooks{
	Rules:       &rules,
	Functions:   []rewrite.Function{{Name: "portable", Arity: 1, Call: portable}, {Name: "portable", Arity: 2, Call: portable}},
	Folders:     []rewrite.Folder{{Name: "CompareIndexBound", Ops: "index.cmp", Fold: compareBound}},
	Materialize: materialize,
}

// The widths that an index may have.
const narrow, wide = 32, 64

func materialize(value ir.Attribute, t ir.Type) string {
	switch {
	case value.Kind() != ir.IntegerAttr || value.Type() != t:
	case t.IsIndex():
		return "index.constant"
	case t.IsInt(1):
		return "index.bool.constant"
	}
	return ""
}

// portable holds if root's operation makes the same of some constants with either width of index.
func portable(root ir.Operation, x []rewrite.Folded) ir.Attribute {
	f, _ := eval.Of(root)
	var results [2]number.Integer
	for i, width := range [...]int{wide, narrow} {
		var operands [2]eval.Scalar
		for j := range x {
			var ok bool
			if operands[j], ok = eval.Read(x[j].Attr, x[j].Type(), 0); !ok {
				return ir.Attribute{}
			} else if x[j].Type().IsIndex() {
				operands[j].Bits = operands[j].Bits.Resize(width, number.Unsigned)
			}
		}
		f = f.WithIndexWidth(width)
		found, outcome := f.Apply(operands[:len(x)]...)
		if outcome != eval.Defined || found[0].Poison {
			// Any value will do for a quotient that overflows only in the narrow index.
			return rewrite.Holds(root, width == narrow && outcome == eval.Undefined && !operands[1].Bits.IsZero())
		}
		if results[i] = found[0].Bits; root.Result(0).Type().IsIndex() {
			results[i] = results[i].Resize(narrow, number.Unsigned)
		}
	}
	return rewrite.Holds(root, results[0].Equal(results[1]))
}

// holdsFor has the orders for which each predicate holds. Those from ult on are unsigned.
var holdsFor = [...]number.Order{equal, less | greater, less, less | equal, greater, greater | equal, less, less | equal, greater, greater | equal}

const less, equal, greater, ne, ult = number.Less, number.Equal, number.Greater, 1, 6

// compareBound compares a constant with the greater or the lesser of a value and another constant.
func compareBound(f *rewrite.Folding, op ir.Operation) bool {
	extreme := op.Operand(0).Op()
	if f.Constant(1).Kind() != ir.IntegerAttr || !iface.Names("index.maxs index.maxu index.mins index.minu", extreme.Name()) {
		return false
	}
	bound := iface.Constant(extreme.Operand(1))
	if bound.Kind() != ir.IntegerAttr {
		return false
	}
	predicate := op.IntAttr("pred")
	isMax, isSigned := strings.HasPrefix(extreme.Name(), "index.max"), strings.HasSuffix(extreme.Name(), "s")
	var possible number.Order
	for _, width := range [...]int{narrow, wide} {
		x := f.Constant(1).Number().Resize(width, number.Signed)
		low, high := number.MinInteger(width, isSigned), bound.Number().Resize(width, number.Signed)
		if isMax {
			low, high = high, number.MaxInteger(width, isSigned)
		}
		if predicate < ult {
			possible |= orders(low, high, x, number.Signed)
		}
		if predicate >= ult || predicate <= ne {
			possible |= orders(low, high, x, number.Unsigned)
		}
	}
	holds := possible & holdsFor[predicate]
	return (holds == 0 || holds == possible) && f.ToConstant(op.Context().Bool(holds != 0))
}

// orders returns how a number from low up to high may compare with x. A range that wraps stands for all.
func orders(low, high, x number.Integer, signed bool) (possible number.Order) {
	if low.Compare(high, signed) > 0 {
		low, high = number.MinInteger(x.Width(), signed), number.MaxInteger(x.Width(), signed)
	}
	first, last := low.Compare(x, signed), high.Compare(x, signed)
	for i, isPossible := range [...]bool{first < 0, first <= 0 && last >= 0, last > 0} {
		if isPossible {
			possible |= less << i
		}
	}
	return possible
}
