package bufferization

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/dialect/memref"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

const (
	toBuffer = "bufferization.to_buffer"
	toTensor = "bufferization.to_tensor"
	dealloc  = "bufferization.dealloc"
)

var rewrites = rewrite.Hooks{
	Indirect: toTensor,
	Folders: []rewrite.Folder{
		{Name: "CloneOfCast", Ops: "bufferization.clone", Fold: shaped.FoldMemRefCasts},
		{Name: "TensorOfBuffer", Ops: toTensor, Fold: foldToTensor},
		{Name: "BufferOfTensor", Ops: toBuffer, Fold: foldToBuffer},
	},
	Patterns: []rewrite.Pattern{
		{Name: "ReplaceStaticShapeDims", Ops: "bufferization.alloc_tensor", Apply: shaped.SettleSizes},
		{Name: "FoldDimOfAllocTensorOp", Ops: "tensor.dim", Apply: dimOfAllocation},
		{Name: "DimOfToTensorFolder", Ops: "tensor.dim", Apply: dimOfTensor},
		{Name: "DimOfCastOp", Ops: "memref.dim", Apply: dimOfBuffer},
		{Name: "LoadOfToBuffer", Ops: "memref.load", Apply: loadFromTensor},
		{Name: "ToBufferOfCast", Ops: toBuffer, Apply: bufferOfCast},
		{Name: "ToBufferToTensorFolding", Ops: toBuffer, Apply: convertBuffer},

		{Name: "SimplifyClones", Ops: "bufferization.clone", Apply: dropClone},
		{Name: "DeallocRemoveDuplicateDeallocMemrefs", Ops: dealloc, Apply: joinEqualMemrefs},
		{Name: "DeallocRemoveDuplicateRetainedMemrefs", Ops: dealloc, Apply: joinEqualRetained},
		{Name: "EraseEmptyDealloc", Ops: dealloc, Apply: eraseEmptyDealloc},
		{Name: "EraseAlwaysFalseDealloc", Ops: dealloc, Apply: dropNeverFreed},
		{Name: "SkipExtractMetadataOfAlloc", Ops: dealloc, Apply: freeAllocations},
		{Name: "RemoveAllocDeallocPairWhenNoOtherUsers", Ops: dealloc, Apply: dropUnusedAllocations},
	},
}

// foldToTensor needs the two side by side, so that nothing can have written to the buffer.
func foldToTensor(f *rewrite.Folding, op ir.Operation) bool {
	return op.Operand(0).Op() == op.Prev() && f.ToValue(shaped.Source(op, toBuffer))
}

func foldToBuffer(f *rewrite.Folding, op ir.Operation) bool {
	return f.ToValue(shaped.Source(op, toTensor))
}

func dimOfAllocation(r *rewrite.Rewriter, op ir.Operation) bool {
	v := op.Operand(0)
	i, ok := shaped.Dimension(v.Type(), iface.Constant(op.Operand(1)))
	if !ok || v.Op().Name() != "bufferization.alloc_tensor" || v.Type().Shape()[i] != ir.Dynamic {
		return false
	}
	if copied := v.Op().Value("copy"); !copied.IsNil() {
		return r.ReplaceWith(op, "tensor.dim", copied, r.Index(int64(i)))
	}
	size := shaped.GivenSize(v, i)
	return size != op.Result(0) && r.Replace(op, size)
}

// hasDimensions is false for nil too.
func hasDimensions(v ir.Value) bool {
	return !v.IsNil() && v.Type().IsShaped() && (!v.Type().HasRank() || v.Type().Rank() > 0)
}

func dimOfTensor(r *rewrite.Rewriter, op ir.Operation) bool {
	buffer := shaped.Source(op, toTensor)
	return hasDimensions(buffer) && r.ReplaceWith(op, "memref.dim", buffer, op.Operand(1))
}

func dimOfBuffer(r *rewrite.Rewriter, op ir.Operation) bool {
	tensor := shaped.Source(op, toBuffer)
	return hasDimensions(tensor) && r.ReplaceWith(op, "tensor.dim", tensor, op.Operand(1))
}

// loadFromTensor reads the tensor instead of its buffer, if that still holds the same.
func loadFromTensor(r *rewrite.Rewriter, op ir.Operation) bool {
	tensor, buffer, budget := shaped.Source(op, toBuffer), op.Operand(0), shaped.Reach
	if tensor.IsNil() || !tensor.Type().HasRank() ||
		buffer.Op().Inherent("read_only").IsNil() && !isOnlyRead(buffer, &budget) && shaped.MayWriteBetween(buffer.Op(), op) {
		return false
	}
	return r.ReplaceWith(op, "tensor.extract", tensor, op.Values("indices"))
}

// isOnlyRead reports whether nothing writes to a buffer, or to a view of it. Each use takes one
// from the budget.
func isOnlyRead(buffer ir.Value, budget *int) bool {
	for use := range buffer.Uses() {
		user := use.Owner
		if *budget--; *budget < 0 {
			return false
		}
		if user.Is(ir.Terminator) {
			// Once a function has returned, its loads are over.
			if user.Parent().Has("FunctionOpInterface") && user.NumSuccessors() == 0 {
				continue
			}
			return false
		}
		if user.NumRegions() > 0 || shaped.MayWrite(user) && (user.Name() != "memref.copy" || use.Index != 0) ||
			user.Name() == "memref.extract_aligned_pointer_as_index" {
			return false
		}
		for _, result := range user.Results() {
			if t := result.Type(); !t.IsScalar() && !t.IsVector() && !t.IsTensor() && !isOnlyRead(result, budget) {
				return false
			}
		}
	}
	return true
}

func bufferOfCast(r *rewrite.Rewriter, op ir.Operation) bool {
	tensor, old := shaped.Source(op, "tensor.cast"), op.Result(0).Type()
	if tensor.IsNil() || !tensor.Type().HasRank() || !old.IsMemRef() || !old.HasRank() && op.Operand(0).Type().HasRank() {
		return false
	}
	t := shaped.WithShape(old, tensor.Type().Shape())
	return memref.CanCast(t, old) && r.ReplaceWith(op, "memref.cast", r.Value(toBuffer, tensor, t, "read_only", op.Inherent("read_only")))
}

// convertBuffer replaces a way through a tensor by a cast, or by a copy where a cast could fail.
func convertBuffer(r *rewrite.Rewriter, op ir.Operation) bool {
	buffer, t := shaped.Source(op, toTensor), op.Result(0).Type()
	if buffer.IsNil() || !buffer.Type().IsMemRef() || !t.IsMemRef() || !buffer.Type().HasRank() {
		return false
	}
	r.Loc = buffer.Loc()
	if memref.CanCast(buffer.Type(), t) && (!t.HasRank() || shaped.Refines(buffer.Type(), t)) {
		return r.ReplaceWith(op, "memref.cast", buffer)
	}
	if !t.HasRank() || !t.HasIdentityLayout() && affine.LayoutMap(t).NumSymbols() > 0 {
		return false
	}
	var sizes []ir.Value
	for i, size := range t.Shape() {
		if size == ir.Dynamic {
			sizes = append(sizes, r.Value("memref.dim", buffer, r.Index(int64(i))))
		}
	}
	fresh := r.Value("memref.alloc", sizes, t)
	r.Build("memref.copy", buffer, fresh)
	return r.Replace(op, fresh)
}
