package linalg

import (
	"github.com/mlirkit/mlirkit/core/dialect/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
	"github.com/mlirkit/mlirkit/core/verify"
)

// filled returns the element and the output of the linalg.fill that defines v, or else nils.
func filled(v ir.Value) (element, output ir.Value) {
	if fill := shaped.Maker(v, "linalg.fill"); !fill.IsNil() {
		return fill.Operand(0), fill.Operand(1)
	}
	return element, output
}

func fill(r *rewrite.Rewriter, element, output ir.Value) ir.Value {
	return r.Value("linalg.fill", element, output, output.Type())
}

// moveFill fills the destination of an operation that only rearranges its first operand.
func moveFill(r *rewrite.Rewriter, op ir.Operation) bool {
	element, _ := filled(op.Operand(0))
	return !element.IsNil() && element.Type() == op.Operand(1).Type().Elem() && r.Replace(op, fill(r, element, op.Operand(1)))
}

// copyFill also skips a fill that the copy overwrites.
func copyFill(r *rewrite.Rewriter, op ir.Operation) bool {
	if op.NumResults() != 1 {
		return false
	} else if moveFill(r, op) {
		return true
	}
	_, output := filled(op.Operand(1))
	if output.IsNil() || output == op.Operand(1) {
		return false
	}
	var cast ir.Attribute
	if given := op.Inherent("cast"); given.EnumCase() == "cast_unsigned" && elementOf(op.Operand(0).Type()) != output.Type().Elem() {
		cast = given
	}
	return r.ReplaceWith(op, "linalg.copy", op.Operand(0), output, "cast", cast, op.Region(0))
}

func packFill(r *rewrite.Rewriter, op ir.Operation) bool {
	element, _ := filled(op.Operand(0))
	if element.IsNil() || !op.Operand(1).HasOneUse() {
		return false
	}
	padding := op.Value("padding_value")
	return (padding.IsNil() || isSame(padding, element)) && moveFill(r, op)
}

func extractFromFill(r *rewrite.Rewriter, op ir.Operation) bool {
	element, _ := filled(op.Operand(0))
	return !element.IsNil() && element.Op() != op && r.Replace(op, element)
}

func reshapeFill(r *rewrite.Rewriter, op ir.Operation) bool {
	element, output := filled(op.Operand(0))
	if element.IsNil() {
		return false
	}
	r.Loc = op.Operand(0).Loc()
	if t := op.Result(0).Type(); op.Name() == "tensor.expand_shape" {
		output = shaped.Expand(r, output, t, shaped.RunsOf(op), shaped.List(op, "output_shape"))
	} else {
		output = shaped.Collapse(r, output, t, shaped.RunsOf(op))
	}
	r.Loc = op.Loc()
	return r.Replace(op, fill(r, element, output))
}

func concatFills(r *rewrite.Rewriter, op ir.Operation) bool {
	first, _ := filled(op.Operand(0))
	if first.IsNil() {
		return false
	}
	outputs := op.Operands()
	for i, v := range outputs {
		var element ir.Value
		if element, outputs[i] = filled(v); !isSame(first, element) {
			return false
		}
	}
	return r.Replace(op, fill(r, first, r.Value("tensor.concat", "dim", op.Inherent("dim"), outputs, op.Result(0).Type())))
}

// asValueIfNegative keeps a number out of a type or an attribute that could not have it.
func asValueIfNegative(r *rewrite.Rewriter, x rewrite.Folded) rewrite.Folded {
	if n, ok := shaped.Int(x); ok && n < 0 {
		return rewrite.Folded{Value: shaped.Value(r, x)}
	}
	return x
}

func padFill(r *rewrite.Rewriter, op ir.Operation) bool {
	source := op.Operand(0)
	element, _ := filled(source)
	if element.IsNil() || element != fillerOf(op) {
		return false
	}
	c, t := r.Context(), op.Result(0).Type()
	low, high, sizes := shaped.List(op, "low"), shaped.List(op, "high"), make([]rewrite.Folded, t.Rank())
	for i, size := range t.Shape() {
		if sizes[i] = shaped.Static(c, size); size == ir.Dynamic {
			unpadded := rewrite.Folded{Value: shaped.Dim(r, source, i)}
			sizes[i] = asValueIfNegative(r, affine.ApplyExpr(r, c.Dim(0).Add(c.Dim(1)).Add(c.Dim(2)), unpadded, low[i], high[i]))
		}
	}
	empty := shaped.Empty(r, sizes, t.Elem(), ir.Attribute{})
	r.Loc = source.Loc()
	return shaped.ReplaceCast(r, op, fill(r, element, empty))
}

// insertionsSkipped bounds the search for a fill below other insertions.
const insertionsSkipped = 256

// insertIntoFill leaves out the padding of what is inserted, where the same value is there already.
func insertIntoFill(r *rewrite.Rewriter, op ir.Operation) bool {
	pad, whole := shaped.Maker(op.Operand(0), "tensor.pad"), op.Operand(1)
	padding := fillerOf(pad)
	if padding.IsNil() || dropsDimensions(op) {
		return false
	}
	s, below := shaped.SliceOf(op), whole
	for range insertionsSkipped {
		other := shaped.Maker(below, "tensor.insert_slice")
		if other.IsNil() || dropsDimensions(other) || !areApart(op, other) {
			break
		}
		below = other.Operand(1)
	}
	low := shaped.List(pad, "low")
	if element, _ := filled(below); element != padding || !shaped.AreSizes(shaped.Ints(low)) || !shaped.AreSizes(shaped.Ints(shaped.List(pad, "high"))) {
		return false
	}
	c, source, strides := r.Context(), pad.Operand(0), shaped.Ints(s.Strides)
	for i, stride := range strides {
		if stride == ir.Dynamic && !shaped.Is(low[i], 0) {
			return false
		}
	}
	for i, stride := range strides {
		if stride == ir.Dynamic {
			stride = 1
		}
		s.Offsets[i] = asValueIfNegative(r, affine.ApplyExpr(r, c.Symbol(0).MulConst(stride).Add(c.Symbol(1)), low[i], s.Offsets[i]))
	}
	s.Sizes = statedSizes(r, source)
	if !s.Fits(op, whole.Type()) {
		for i, offset := range s.Offsets {
			s.Offsets[i] = rewrite.Folded{Value: shaped.Value(r, offset)}
		}
	}
	return r.Replace(op, s.Build(r, "tensor.insert_slice", source, whole).Result(0))
}

// statedSizes is [shaped.Sizes] without folding.
func statedSizes(r *rewrite.Rewriter, v ir.Value) (sizes []rewrite.Folded) {
	for i, size := range v.Type().Shape() {
		if size == ir.Dynamic {
			sizes = append(sizes, rewrite.Folded{Value: r.Value("tensor.dim", v, r.Index(int64(i)))})
		} else {
			sizes = append(sizes, shaped.Static(r.Context(), size))
		}
	}
	return sizes
}

func dropsDimensions(slice ir.Operation) bool {
	return slice.Operand(0).Type().Rank() != slice.Result(0).Type().Rank()
}

// areApart reports whether, in some dimension, one of two slices ends before the other starts.
func areApart(a, b ir.Operation) bool {
	for i := range a.Result(0).Type().Rank() {
		aFirst, aLast := extent(a, i)
		bFirst, bLast := extent(b, i)
		if aLast >= 0 && bLast >= 0 && (aLast < bFirst || bLast < aFirst) {
			return true
		}
	}
	return false
}

// extent returns the first and the last index of a slice in a dimension. The last is negative
// unless both are static and in that order.
func extent(slice ir.Operation, dim int) (first, last int64) {
	first = slice.Inherent("static_offsets").Ints()[dim]
	size, stride := slice.Inherent("static_sizes").Ints()[dim], slice.Inherent("static_strides").Ints()[dim]
	span, ok := ir.FoldAffine(ir.AffineMul, max(size, 1)-1, stride)
	if !ok || min(first, size, stride) < 0 {
		return first, -1
	}
	return first, verify.AddSizes(first, span)
}
