package shaped

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/verify"
)

// named returns the full name of an operation in the dialect for t, a tensor or a memref.
func named(t ir.Type, name string) string {
	if t.IsMemRef() {
		return "memref." + name
	}
	return "tensor." + name
}

// Dim inserts the constant i and a tensor.dim or memref.dim of v, and returns what that folds to.
func Dim(r *rewrite.Rewriter, v ir.Value, i int) ir.Value {
	return r.Fold(named(v.Type(), "dim"), v, r.Index(int64(i)))
}

// Size is [Dim], but inserts nothing for a size that v's type states.
func Size(r *rewrite.Rewriter, v ir.Value, i int) rewrite.Folded {
	if t := v.Type(); t.HasRank() && t.Shape()[i] != ir.Dynamic {
		return Static(r.Context(), t.Shape()[i])
	}
	return rewrite.Folded{Value: Dim(r, v, i)}
}

// Sizes returns [Size] for each dimension of v, which has a rank.
func Sizes(r *rewrite.Rewriter, v ir.Value) []rewrite.Folded {
	sizes := make([]rewrite.Folded, v.Type().Rank())
	for i := range sizes {
		sizes[i] = Size(r, v, i)
	}
	return sizes
}

// Empty inserts a tensor.empty. encoding may be nil.
func Empty(r *rewrite.Rewriter, sizes []rewrite.Folded, elem ir.Type, encoding ir.Attribute) ir.Value {
	shape, dynamic := Split(sizes)
	return r.Value("tensor.empty", dynamic, r.Context().Tensor(shape, elem, encoding))
}

// Plain returns the tensor type that has a shape, the elements of t and no encoding.
func Plain(t ir.Type, shape []int64) ir.Type {
	return t.Context().Tensor(shape, t.Elem(), ir.Attribute{})
}

// WithShape returns t, a ranked tensor or memref type, with another shape and all else the same.
func WithShape(t ir.Type, shape []int64) ir.Type {
	if t.IsMemRef() {
		return t.Context().MemRef(shape, t.Elem(), t.Layout(), t.MemorySpace())
	}
	return t.Context().Tensor(shape, t.Elem(), t.Encoding())
}

// SettleShape returns a shape with the constants that are not negative in place of its dynamic
// sizes, and those of the sizes that remain. It returns nil if all do.
func SettleShape(shape []int64, sizes []ir.Value) (settled []int64, rest []ir.Value) {
	if !slices.ContainsFunc(sizes, isSize) {
		return nil, nil
	}
	list := Mix(sizes[0].Type().Context(), shape, sizes)
	Settle(list, 0)
	return Split(list)
}

func isSize(v ir.Value) bool {
	n, ok := iface.ConstantInt(v)
	return ok && n >= 0
}

// AreSizes reports whether each number is dynamic or not negative, as one that has overflowed may be.
func AreSizes(shape []int64) bool { return !ir.HasNegativeSize(shape) }

// sizeGroup returns the index of the operand group that has the dynamic sizes of op's result, or -1.
func sizeGroup(op ir.Operation) int {
	switch op.Name() {
	case "tensor.empty", "tensor.generate", "memref.alloc", "memref.alloca", "bufferization.alloc_tensor":
		return 0
	case "tensor.extract_slice", "memref.subview", "memref.view":
		return 2
	}
	return -1
}

// SettleSizes is a pattern for an operation that makes a tensor or a memref of given sizes.
// It moves those that are constant to the type, and casts that back.
func SettleSizes(r *rewrite.Rewriter, op ir.Operation) bool {
	group, t := sizeGroup(op), op.Result(0).Type()
	shape, rest := SettleShape(t.Shape(), iface.Operands(op).Slice(op.OperandRange(group)).Values())
	if shape == nil {
		return false
	}
	parts := []any{WithShape(t, shape)}
	for i, values := range op.Groups() {
		if i == group {
			values = rest
		}
		parts = append(parts, values)
	}
	for _, attr := range op.Def().Schema.Attrs {
		parts = append(parts, attr.Name, op.Attr(attr.Name))
	}
	if op.NumRegions() > 0 {
		parts = append(parts, op.Region(0))
	}
	return ReplaceCast(r, op, r.Value(op.Name(), parts...))
}

// Dimension returns the number that index is, and whether t has a dimension of that number.
func Dimension(t ir.Type, index ir.Attribute) (int, bool) {
	i, ok := index.Int64()
	return int(i), ok && t.HasRank() && 0 <= i && i < int64(t.Rank())
}

// GivenSize returns the operand that v was made with for its dynamic dimension i, or nil.
func GivenSize(v ir.Value, i int) ir.Value {
	op, shape := v.Op(), v.Type().Shape()
	if group := sizeGroup(op); group >= 0 && shape[i] == ir.Dynamic {
		return iface.Operands(op).Slice(op.OperandRange(group)).At(verify.CountDynamic(shape[:i]))
	}
	return ir.Value{}
}

// FoldDim is the [rewrite.Folder] of tensor.dim and memref.dim.
func FoldDim(f *rewrite.Folding, op ir.Operation) bool {
	v, c := op.Operand(0), op.Context()
	i, ok := Dimension(v.Type(), f.Constant(1))
	if !ok {
		return false
	}
	if size := v.Type().Shape()[i]; size != ir.Dynamic {
		return f.ToConstant(Static(c, size).Attr)
	}
	switch maker := v.Op(); maker.Name() {
	case "tensor.cast":
		return FoldTensorCasts(f, op)
	case "memref.cast":
		return FoldMemRefCasts(f, op)
	case "tensor.empty", "bufferization.alloc_tensor":
		return false // patterns see to those
	case "tensor.extract_slice":
		if maker.Operand(0).Type().Rank() != v.Type().Rank() {
			return false
		}
	}
	return f.ToValue(GivenSize(v, i))
}

// FoldRank is the [rewrite.Folder] of tensor.rank and memref.rank.
func FoldRank(f *rewrite.Folding, op ir.Operation) bool {
	t := op.Operand(0).Type()
	return t.HasRank() && f.ToConstant(Static(op.Context(), int64(t.Rank())).Attr)
}

// ReplaceByIndex replaces op by an integer, which it casts unless that is an index.
func ReplaceByIndex(r *rewrite.Rewriter, op ir.Operation, v ir.Value) bool {
	if v.Type().IsIndex() {
		return r.Replace(op, v)
	}
	return r.ReplaceWith(op, "arith.index_cast", v)
}

// CanSelect reports whether an arith.select may choose between two values of one type. It works
// element by element, so tensors must have the same sizes, which a branch does not ask.
func CanSelect(a, b ir.Value) bool {
	return a == b || !a.Type().IsTensor() || a.Type().HasStaticShape()
}
