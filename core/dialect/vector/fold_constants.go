package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

func isDense(a ir.Attribute) bool { return a.Kind() == ir.DenseElementsAttr }

// isUniform reports whether a is a number or a splat of one.
func isUniform(a ir.Attribute) bool {
	return a.Kind() == ir.IntegerAttr || a.Kind() == ir.FloatAttr || isDense(a) && a.IsSplat()
}

// isDenseFor reports whether a has the elements of v. One of an llvm.mlir.constant may have another type.
func isDenseFor(a ir.Attribute, v ir.Value) bool { return isDense(a) && a.Type() == v.Type() }

func uniform(t ir.Type, value bool) ir.Attribute {
	c := t.Context()
	return c.Number(t, c.Bool(value).Number())
}

func foldPoison(f *rewrite.Folding, _ ir.Operation) bool {
	return iface.IsPoison(f.Constant(0)) && f.ToConstant(f.Constant(0))
}

// foldSplat is for operations that only rearrange the elements of their first operand.
func foldSplat(f *rewrite.Folding, op ir.Operation) bool {
	a, t := f.Constant(0), resultType(op)
	return isUniform(a) && a.Type().ElemOrSelf() == scalarOf(t) && f.ToConstant(op.Context().Number(t, a.NumberAt(0)))
}

// appendElement appends a scalar constant as raw data of type elem, or returns nil. The
// attribute of an llvm.mlir.constant need not have the type of its result.
func appendElement(raw []byte, elem ir.Type, a ir.Attribute) []byte {
	switch {
	case a.Kind() == ir.IntegerAttr && (elem.IsInteger() || elem.IsIndex()):
		return ir.AppendNumber(raw, elem, a.Number().Resize(elem.Width(), a.Type().Signedness() != ir.Unsigned))
	case a.Kind() == ir.FloatAttr && (a.Type() == elem || elem.IsIntegerOf(a.Type().Width())):
		return ir.AppendNumber(raw, elem, a.Number())
	}
	return nil
}

// picked returns the constant of type t that has the listed elements of a.
func picked(a ir.Attribute, t ir.Type, indices []int64) ir.Attribute {
	var raw []byte
	for _, i := range indices {
		raw = append(raw, a.RawAt(i)...)
	}
	return t.Context().DenseElements(t, raw)
}

// mayRebuild reports whether to copy the constant that an insertion goes into. Past a modest
// size that takes a single use of the given value.
func mayRebuild(dest ir.Attribute, v ir.Value) bool {
	const modest = 256
	t := v.Type()
	return isDenseFor(dest, v) && !t.IsScalable() && t.NumElements() <= maxRebuilt && (t.NumElements() <= modest || v.HasOneUse())
}

// overlaid returns dest with a constant of type t put in at the offsets, or nil.
func overlaid(dest, part ir.Attribute, t ir.Type, offsets []int64) ir.Attribute {
	whole := dest.Type()
	var raw, one []byte
	if !isDense(part) || part.Type() != t {
		if one = appendElement(nil, whole.Elem(), part); one == nil || t.IsVector() {
			return ir.Attribute{}
		}
	}
	for i := range whole.NumElements() {
		raw = append(raw, dest.RawAt(i)...)
	}
	size := int64(ir.ElementSize(whole.Elem()))
	for i, at := range sliceLattice(whole, t, offsets) {
		if copy(raw[at*size:], one) == 0 {
			copy(raw[at*size:], part.RawAt(int64(i)))
		}
	}
	return whole.Context().DenseElements(whole, raw)
}

func foldExtractOfConstant(f *rewrite.Folding, op ir.Operation) bool {
	a, source, t := f.Constant(0), sourceType(op), resultType(op)
	if !isDenseFor(a, op.Operand(0)) || source.IsScalable() {
		return false
	}
	switch position, _ := knownPosition(f, op); {
	case slices.Contains(position, ir.Dynamic):
		return false
	case t.IsVector():
		return f.ToConstant(picked(a, t, lattice(t, linear(source, position), stridesOf(t))))
	default:
		return f.ToConstant(a.ElementAt(linear(source, position)))
	}
}

func foldInsertIntoConstant(f *rewrite.Folding, op ir.Operation) bool {
	if !mayRebuild(f.Constant(1), op.Result(0)) || !fillsPosition(op) {
		return false
	}
	position, _ := knownPosition(f, op)
	return !slices.Contains(position, ir.Dynamic) && f.ToConstant(overlaid(f.Constant(1), f.Constant(0), sourceType(op), position))
}

func foldSliceOfConstant(f *rewrite.Folding, op ir.Operation) bool {
	a, source, t := f.Constant(0), sourceType(op), resultType(op)
	return isDenseFor(a, op.Operand(0)) && f.ToConstant(picked(a, t, sliceLattice(source, t, ints(op, "offsets"))))
}

func insertConstantSlice(r *rewrite.Rewriter, op ir.Operation) bool {
	dest := iface.Constant(op.Operand(1))
	if !mayRebuild(dest, op.Operand(1)) {
		return false
	}
	result := overlaid(dest, iface.Constant(op.Operand(0)), sourceType(op), ints(op, "offsets"))
	return !result.IsNil() && r.Replace(op, r.Constant(result))
}

func foldConstantElements(f *rewrite.Folding, op ir.Operation) bool {
	var raw []byte
	t := resultType(op)
	for i := range op.NumOperands() {
		if raw = appendElement(raw, t.Elem(), f.Constant(i)); raw == nil {
			return false
		}
	}
	return f.ToConstant(op.Context().DenseElements(t, raw))
}

// foldShuffleOfConstants puts the first element that there is in the place of poison.
func foldShuffleOfConstants(f *rewrite.Folding, op ir.Operation) bool {
	first, second, source := f.Constant(0), f.Constant(1), sourceType(op)
	filler := first
	if iface.IsPoison(first) {
		filler = second
	}
	switch {
	case source.Rank() > 0 && iface.IsPoison(filler):
		return f.ToConstant(filler)
	case source.Rank() != 1 || !isDenseFor(first, op.Operand(0)) && !iface.IsPoison(first) || !isDenseFor(second, op.Operand(1)) && !iface.IsPoison(second):
		return false
	}
	var raw []byte
	for _, i := range ints(op, "mask") {
		from := first
		if n := source.Shape()[0]; i >= n {
			from, i = second, i-n
		}
		if i == poison || !isDense(from) {
			from, i = filler, 0
		}
		raw = append(raw, from.RawAt(i)...)
	}
	return f.ToConstant(op.Context().DenseElements(resultType(op), raw))
}

func foldShapeCastOfConstant(f *rewrite.Folding, op ir.Operation) bool {
	a := f.Constant(0)
	return isDenseFor(a, op.Operand(0)) && f.ToConstant(op.Context().DenseElements(resultType(op), []byte(a.Text())))
}

// foldBitCastOfSplat joins integers into wider ones, and pairs of f16 into f32.
func foldBitCastOfSplat(f *rewrite.Folding, op ir.Operation) bool {
	a, from, to := f.Constant(0), sourceType(op).Elem(), resultType(op).Elem()
	joins := from.IsInteger() && to.IsInteger() && 0 < from.Width() && from.Width() < to.Width() && to.Width()%from.Width() == 0
	if !isDenseFor(a, op.Operand(0)) || !a.IsSplat() || !joins && !(from.IsFloatOf(number.F16) && to.IsFloatOf(number.F32)) {
		return false
	}
	bits := a.NumberAt(0)
	for bits.Width() < to.Width() {
		bits = number.Join(bits, bits)
	}
	return f.ToConstant(op.Context().Number(resultType(op), bits.Resize(to.Width(), false)))
}
