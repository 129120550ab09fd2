// Package shaped has what rewrites of tensors and of memrefs share: lists of indices of which
// some are constants and some are values, sizes, casts, slices and reshapes.
//
// An index is a [rewrite.Folded]. It is static if it has no value, and constant if it is
// static or a constant operation defines its value.
package shaped

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// Static returns the index n.
func Static(c *ir.Context, n int64) rewrite.Folded {
	return rewrite.Folded{Attr: c.Integer(c.Index(), n)}
}

// Of returns v as an index, which is static if v is a constant integer.
func Of(v ir.Value) rewrite.Folded {
	if a := iface.Constant(v); a.Kind() == ir.IntegerAttr {
		return rewrite.Folded{Attr: a}
	}
	return rewrite.Folded{Value: v}
}

// AllOf returns [Of] for each value.
func AllOf(values []ir.Value) []rewrite.Folded {
	list := make([]rewrite.Folded, len(values))
	for i, v := range values {
		list[i] = Of(v)
	}
	return list
}

// Int returns the number that x is, and whether it is constant.
func Int(x rewrite.Folded) (int64, bool) {
	if x.Value.IsNil() {
		return x.Attr.Int64()
	}
	return iface.ConstantInt(x.Value)
}

// Is reports whether x is the constant n.
func Is(x rewrite.Folded, n int64) bool {
	value, ok := Int(x)
	return ok && value == n
}

// AllAre reports whether each index is the constant n.
func AllAre(list []rewrite.Folded, n int64) bool {
	for _, x := range list {
		if !Is(x, n) {
			return false
		}
	}
	return true
}

// Equal reports whether two indices are the same value, or equal constants.
func Equal(x, y rewrite.Folded) bool {
	n, ok := Int(x)
	return x == y || ok && Is(y, n)
}

// Mix returns a list with the next of the values for each number that is [ir.Dynamic].
func Mix(c *ir.Context, static []int64, dynamic []ir.Value) []rewrite.Folded {
	list := make([]rewrite.Folded, len(static))
	for i, n := range static {
		if n == ir.Dynamic {
			list[i].Value, dynamic = dynamic[0], dynamic[1:]
		} else {
			list[i] = Static(c, n)
		}
	}
	return list
}

// Split undoes [Mix]. No static index may be [ir.Dynamic].
func Split(list []rewrite.Folded) (static []int64, dynamic []ir.Value) {
	static = make([]int64, len(list))
	for i, x := range list {
		if x.Value.IsNil() {
			static[i] = x.Attr.Int()
		} else {
			static[i], dynamic = ir.Dynamic, append(dynamic, x.Value)
		}
	}
	return static, dynamic
}

// Ints returns the number that each index is, or [ir.Dynamic] where it is not constant.
func Ints(list []rewrite.Folded) []int64 {
	numbers := make([]int64, len(list))
	for i, x := range list {
		if n, ok := Int(x); ok {
			numbers[i] = n
		} else {
			numbers[i] = ir.Dynamic
		}
	}
	return numbers
}

// List mixes an operand group of op with the attribute that has its name after "static_".
func List(op ir.Operation, group string) []rewrite.Folded {
	return Mix(op.Context(), op.Inherent("static_"+group).Ints(), op.Values(group))
}

// Parts returns what [rewrite.Rewriter.Build] needs for the given [List]s, after the parts before.
// Names and lists pair up, and are in the order of the operand groups.
func Parts(c *ir.Context, before []any, groups []string, lists ...[]rewrite.Folded) []any {
	for i, list := range lists {
		static, dynamic := Split(list)
		before = append(before, dynamic, "static_"+groups[i], c.DenseI64Array(static))
	}
	return before
}

// AnySign is the least index for which [Settle] takes every one that can be static.
const AnySign = ir.Dynamic + 1

// Settle makes static each constant in a list that is not below least. It reports whether any was not yet.
func Settle(list []rewrite.Folded, least int64) (changed bool) {
	for i, x := range list {
		if n, ok := iface.ConstantInt(x.Value); ok && n >= least {
			list[i], changed = Of(x.Value), true
		}
	}
	return changed
}

// Value returns the value of x, and inserts a constant index if it has none.
func Value(r *rewrite.Rewriter, x rewrite.Folded) ir.Value {
	if x.Value.IsNil() {
		return r.Index(x.Attr.Int())
	}
	return x.Value
}

// Values returns [Value] for each index.
func Values(r *rewrite.Rewriter, list []rewrite.Folded) []ir.Value {
	values := make([]ir.Value, len(list))
	for i, x := range list {
		values[i] = Value(r, x)
	}
	return values
}
