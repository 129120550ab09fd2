package tensor

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

func foldExtract(f *rewrite.Folding, op ir.Operation) bool {
	elements, source := f.Constant(0), op.Operand(0).Op()
	if elements.IsSplat() {
		return f.ToConstant(elements.ElementAt(0))
	}
	shape, position, isInside := op.Operand(0).Type().Shape(), int64(0), true
	for i, size := range shape {
		index, ok := f.Constant(1 + i).Int64()
		if !ok {
			return false
		}
		position, isInside = position*size+index, isInside && 0 <= index && index < size
	}
	switch {
	case source.Name() == "tensor.from_elements":
		return 0 <= position && position < int64(source.NumOperands()) && f.ToValue(source.Operand(int(position)))
	case elements.IsDense():
		return isInside && f.ToConstant(elements.ElementAt(position))
	case elements.Kind() == ir.SparseAttr:
		return isInside && f.ToConstant(sparseElement(elements, f.Constants("indices")))
	case source.Name() != "tensor.insert":
		return false
	}
	for i := range shape {
		if iface.Constant(source.Operand(2+i)) != f.Constant(1+i) {
			return false
		}
	}
	return f.ToValue(source.Operand(0))
}

// sparseElement returns the first of the values that is listed for the indices, or else zero.
func sparseElement(a ir.Attribute, indices []ir.Attribute) ir.Attribute {
	listed, values, t := a.SparseIndices(), a.SparseValues(), a.Type()
	if !t.HoldsElements() {
		return ir.Attribute{}
	}
	count := values.Type().NumElements()
	if listed.IsSplat() {
		count = min(count, 1)
	}
	for n := range count {
		matches := true
		for i, index := range indices {
			matches = matches && listed.IntAt(n*int64(len(indices))+int64(i)) == index.Int()
		}
		if matches {
			return values.ElementAt(n)
		}
	}
	return a.Context().DenseElements(t, make([]byte, ir.ElementSize(t.Elem()))).ElementAt(0)
}

func foldInsert(f *rewrite.Folding, _ ir.Operation) bool {
	scalar, dest := f.Constant(0), f.Constant(1)
	return !scalar.IsNil() && dest.IsSplat() && dest.ElementAt(0) == scalar && f.ToConstant(dest)
}

// foldElements makes a constant of a from_elements or a splat of constants.
func foldElements(f *rewrite.Folding, op ir.Operation) bool {
	t := op.Result(0).Type()
	if !t.HoldsElements() {
		return false
	}
	var raw []byte
	for i := range op.NumOperands() {
		parts, part := []ir.Attribute{f.Constant(i)}, t.Elem()
		if part.Kind() == ir.ComplexType && parts[0].Kind() == ir.ArrayAttr && op.Name() != "tensor.splat" {
			parts, part = parts[0].Elems(), part.Elem()
		}
		for _, a := range parts {
			if a.Kind() != ir.IntegerAttr && a.Kind() != ir.FloatAttr || a.Type() != part {
				return false
			}
			raw = ir.AppendNumber(raw, part, a.Number())
		}
	}
	return f.ToConstant(op.Context().DenseElements(t, raw))
}

func foldPartOfSplat(f *rewrite.Folding, op ir.Operation) bool {
	return f.Constant(0).IsSplat() && f.ToConstant(shaped.Reshaped(f.Constant(0), op.Result(0).Type()))
}

func extractFromCast(r *rewrite.Rewriter, op ir.Operation) bool {
	cast := maker(op, 0, "tensor.cast")
	return !cast.IsNil() && cast.Operand(0).Type().HasRank() && r.ReplaceWith(op, "tensor.extract", cast.Operand(0), op.Values("indices"))
}

func extractFromIndexCast(r *rewrite.Rewriter, op ir.Operation) bool {
	cast := maker(op, 0, "arith.index_cast")
	return !cast.IsNil() && cast.Operand(0).Type().HasRank() &&
		r.ReplaceWith(op, "arith.index_cast", r.Value("tensor.extract", cast.Operand(0), op.Values("indices")))
}

// extractFromGenerate computes the one element. Only so large a body is copied, as a chain of
// bodies that each read two elements of the last would double with each.
func extractFromGenerate(r *rewrite.Rewriter, op ir.Operation) bool {
	generate, budget := maker(op, 0, "tensor.generate"), shaped.Reach
	if generate.IsNil() || generate.Contains(op) ||
		!op.Operand(0).HasOneUse() && shaped.AnyWithin(generate, &budget, ir.Operation.IsNil) ||
		!iface.FindEffect(generate, iface.Lasting).IsNil() ||
		!iface.FindEffect(generate, iface.Reads).IsNil() && shaped.MayWriteBetween(generate, op) {
		return false
	}
	body, copies := generate.Region(0).Entry(), rewrite.Mapping{}
	if body.Last().Operand(0) == op.Result(0) {
		return false // only in a graph
	}
	copies.Add(body.Args(), op.Values("indices"))
	for inner := body.First(); inner != body.Last(); inner = inner.Next() {
		r.Clone(inner, copies)
	}
	return r.Replace(op, copies.Of(body.Last().Operand(0)))
}
