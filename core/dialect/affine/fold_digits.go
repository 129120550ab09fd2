package affine

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// The indices of affine.linearize_index and the results of affine.delinearize_index are the digits
// of a number. A basis here has a size for each digit. The first digit needs none, and then has
// noSize; one that it has is a promise that it is at least 0 and less than that.

var noSize rewrite.Folded

func digitsOf(op ir.Operation) iface.Span { return iface.Group(op, "multi_index") }

func basisOf(op ir.Operation) []rewrite.Folded {
	basis := shaped.Mix(op.Context(), op.Inherent("static_basis").Ints(), op.Values("dynamic_basis"))
	if len(basis) < digitsOf(op).Len() {
		return append([]rewrite.Folded{noSize}, basis...)
	}
	return basis
}

func isDisjoint(op ir.Operation) bool {
	flag := op.Attr("disjoint")
	return flag.Kind() == ir.UnitAttr || flag.IsBool() && flag.Bool()
}

func splitBasis(c *ir.Context, basis []rewrite.Folded) (ir.Attribute, []ir.Value) {
	if len(basis) > 0 && basis[0] == noSize {
		basis = basis[1:]
	}
	static, dynamic := shaped.Split(basis)
	return c.DenseI64Array(static), dynamic
}

// takeApart inserts an affine.delinearize_index, unless that would have no results.
func takeApart(r *rewrite.Rewriter, number ir.Value, basis []rewrite.Folded) []ir.Value {
	if len(basis) == 0 {
		return nil
	}
	static, dynamic := splitBasis(r.Context(), basis)
	return r.Build(delinearize, number, dynamic, "static_basis", static, slices.Repeat([]ir.Type{number.Type()}, len(basis))).Results()
}

// putTogether inserts an affine.linearize_index that is disjoint if like is.
func putTogether(r *rewrite.Rewriter, digits []ir.Value, basis []rewrite.Folded, like ir.Operation) ir.Value {
	static, dynamic := splitBasis(r.Context(), basis)
	return r.Value(linearize, digits, dynamic, "static_basis", static, "disjoint", like.Attr("disjoint"), r.Context().Index())
}

// foldBasis makes constant sizes static, if they are valid as that.
func foldBasis(folding *rewrite.Folding, op ir.Operation) (changed bool) {
	constants := folding.Constants("dynamic_basis")
	if len(constants) == 0 {
		return false
	}
	basis := basisOf(op)
	for i, size := range basis {
		if size.Value.IsNil() {
			continue
		}
		if n, ok := constants[0].Int64(); ok && (n > 0 || n != ir.Dynamic && op.Name() == linearize) {
			basis[i], changed = rewrite.Folded{Attr: constants[0]}, true
		}
		constants = constants[1:]
	}
	if changed {
		static, dynamic := splitBasis(op.Context(), basis)
		op.SetAttr("static_basis", static)
		op.SetValues("dynamic_basis", dynamic)
	}
	return changed
}

func foldDelinearize(folding *rewrite.Folding, op ir.Operation) bool {
	if op.NumResults() == 1 {
		return folding.ToValue(op.Operand(0))
	}
	n, ok := folding.Constant(0).Int64()
	if !ok || op.NumOperands() > 1 || op.NumResults() == 0 {
		return false
	}
	basis, digits := basisOf(op), make([]int64, op.NumResults())
	for i := len(digits) - 1; i > 0; i-- {
		digits[i], _ = ir.FoldAffine(ir.AffineMod, n, basis[i].Attr.Int())
		n, _ = ir.FoldAffine(ir.AffineFloorDiv, n, basis[i].Attr.Int())
	}
	digits[0] = n
	for _, digit := range digits {
		toIndex(folding, op.Context(), digit)
	}
	return true
}

func foldLinearize(folding *rewrite.Folding, op ir.Operation) bool {
	digits, number := folding.Constants("multi_index"), int64(0)
	if len(digits) == 1 {
		return folding.ToValue(op.Operand(0))
	}
	if len(digits) < op.NumOperands() {
		return false
	}
	sizes := op.Inherent("static_basis").Ints()
	for i, digit := range digits {
		n, ok := digit.Int64()
		if !ok {
			return false
		}
		if i > 0 {
			number *= sizes[i+len(sizes)-len(digits)]
		}
		number += n
	}
	return toIndex(folding, op.Context(), number)
}

// disjointSource returns the disjoint affine.linearize_index whose result op takes apart, or nil.
func disjointSource(op ir.Operation) ir.Operation {
	if source := op.Operand(0).Op(); source.Name() == linearize && isDisjoint(source) && !usesResultOf(source, op) {
		return source
	}
	return ir.Operation{}
}

// redivide replaces op by the leading digits of its source, taken apart anew by a basis, and then by what last gives.
func redivide(r *rewrite.Rewriter, op, source ir.Operation, leading int, basis []rewrite.Folded, last func() []ir.Value) bool {
	r.Loc = source.Loc()
	number := putTogether(r, digitsOf(source).Slice(0, leading).Values(), basisOf(source)[:leading], source)
	r.Loc = op.Loc()
	digits := takeApart(r, number, basis)
	return r.Replace(op, append(digits, last()...)...)
}

// cancelCommonTail passes on the last digits of op's source, as far as their sizes are op's too.
func cancelCommonTail(r *rewrite.Rewriter, op ir.Operation) bool {
	source := disjointSource(op)
	if source.IsNil() {
		return false
	}
	from, to, digits := basisOf(source), basisOf(op), digitsOf(source)
	i, j := len(from), len(to)
	for i > 0 && j > 0 && from[i-1] == to[j-1] {
		i, j = i-1, j-1
	}
	switch {
	case i == len(from):
		return false
	case i == 0 && j == 0:
		return r.Replace(op, digits.Values()...)
	}
	return redivide(r, op, source, i, to[:j], digits.From(i).Values)
}

// splitLastDigit takes the last digit of op's source apart by itself, if it makes up several of op's.
func splitLastDigit(r *rewrite.Rewriter, op ir.Operation) bool {
	source := disjointSource(op)
	if source.IsNil() || digitsOf(source).Len() == 0 {
		return false
	}
	from, to := basisOf(source), basisOf(op)
	last, j := len(from)-1, len(to)
	size, _ := from[last].Attr.Int64()
	for ; j > 0 && size > 1; j-- {
		n, ok := to[j-1].Attr.Int64()
		if !ok || size%n != 0 {
			return false
		}
		size /= n
	}
	return size == 1 && len(to)-j > 1 &&
		redivide(r, op, source, last, to[:j], func() []ir.Value { return takeApart(r, source.Operand(last), to[j:]) })
}

func isUnit(size rewrite.Folded) bool { return shaped.Is(size, 1) }

func dropUnitResults(r *rewrite.Rewriter, op ir.Operation) bool {
	basis := basisOf(op)
	var kept []rewrite.Folded
	for _, size := range basis {
		if !isUnit(size) {
			kept = append(kept, size)
		}
	}
	if len(kept) == len(basis) {
		return false
	}
	zero, results := r.Index(0), make([]ir.Value, len(basis))
	digits := takeApart(r, op.Operand(0), kept)
	for i, size := range basis {
		if results[i] = zero; !isUnit(size) {
			results[i], digits = digits[0], digits[1:]
		}
	}
	return r.Replace(op, results...)
}

func isZero(v ir.Value) bool {
	n, ok := iface.ConstantInt(v)
	return ok && n == 0
}

func dropLeadingZero(r *rewrite.Rewriter, op ir.Operation) bool {
	digits := digitsOf(op)
	return isZero(digits.At(0)) && r.Replace(op, putTogether(r, digits.From(1).Values(), basisOf(op)[1:], op))
}

func dropUnitDigits(r *rewrite.Rewriter, op ir.Operation) bool {
	var digits []ir.Value
	var basis []rewrite.Folded
	for i, size := range basisOf(op) {
		if v := op.Operand(i); !isUnit(size) || !isDisjoint(op) && !isZero(v) {
			digits, basis = append(digits, v), append(basis, size)
		}
	}
	switch len(digits) {
	case digitsOf(op).Len():
		return false
	case 0:
		return r.Replace(op, r.Index(0))
	}
	return r.Replace(op, putTogether(r, digits, basis, op))
}
