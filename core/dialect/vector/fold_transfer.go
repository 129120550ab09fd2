package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// A transfer is what a transfer_read or a transfer_write says of the elements that it moves.
type transfer struct {
	op         ir.Operation
	base, mask ir.Value
	indices    iface.Span
	t          ir.Type // of the vector
	order      ir.AffineMap
}

func transferOf(op ir.Operation) transfer {
	return transfer{op, op.Value("base"), op.Value("mask"), iface.Group(op, "indices"), movedType(op), op.Inherent("permutation_map").AffineMap()}
}

// lastWrite returns the transfer_write that defines a tensor, if one does.
func lastWrite(tensor ir.Value) (w transfer, ok bool) {
	if op, ok := producer(tensor, "vector.transfer_write"); ok && tensor.Type() == op.TypeOf("base") {
		return transferOf(op), true
	}
	return w, false
}

func (x *transfer) isInBounds() bool {
	return !slices.Contains(x.op.Inherent("in_bounds").Elems(), x.t.Context().Bool(false))
}

// isUnmasked reports whether x has no mask of its own and none around it.
func (x *transfer) isUnmasked() bool { return x.mask.IsNil() && !isMasked(x.op) }

func (x *transfer) startsLike(y *transfer) bool {
	for i := range x.indices.Len() {
		if x.indices.At(i) != y.indices.At(i) {
			return false
		}
	}
	return true
}

func (x *transfer) startsAtZero() bool { return shaped.AllAre(shaped.AllOf(x.indices.Values()), 0) }

// coincides reports whether x and y pair the same places with the same elements of a vector.
func (x *transfer) coincides(y *transfer) bool {
	return x.t == y.t && x.order == y.order && x.startsLike(y)
}

// along returns the dimension of the vector that runs along one of the base, or -1.
func (x *transfer) along(dim int) int {
	for i, e := range x.order.Results() {
		if e.Kind() == ir.AffineDim && e.Position() == dim {
			return i
		}
	}
	return -1
}

// reach returns how many elements x covers in a dimension of the base.
func (x *transfer) reach(dim int) vectorSize {
	if i := x.along(dim); i >= 0 {
		return sizeOf(x.t, i)
	}
	return vectorSize{base: 1}
}

// avoids reports whether x and y move vectors of one type, and have no element in common.
func (x *transfer) avoids(y *transfer) bool {
	if x.t != y.t || x.t.Elem() != scalarOf(x.base.Type().Elem()) {
		return false
	}
	for dim := range x.indices.Len() {
		low, isKnown := iface.ConstantInt(x.indices.At(dim))
		high, ok := iface.ConstantInt(y.indices.At(dim))
		if !ok || !isKnown || low == high {
			continue
		}
		lower := x
		if low > high {
			lower, low, high = y, high, low
		}
		if reach := lower.reach(dim); !reach.scalable && uint64(high-low) >= uint64(reach.base) {
			return true
		}
	}
	return false
}

// coversAll reports whether the vector has as many elements as the base, in each dimension of that.
func (x *transfer) coversAll() bool {
	for dim, size := range x.base.Type().Shape() {
		if x.along(dim) < 0 || x.reach(dim).base != size {
			return false
		}
	}
	return x.t.Rank() == x.indices.Len() && x.startsAtZero()
}

func foldInBounds(_ *rewrite.Folding, op ir.Operation) bool {
	c, old := op.Context(), op.Inherent("in_bounds")
	if !slices.Contains(old.Elems(), c.Bool(false)) {
		return false
	}
	x, flags, all := transferOf(op), slices.Clone(old.Elems()), true
	for i, e := range x.order.Results() {
		if !flags[i].Bool() && !isBroadcast(e) {
			start, ok := iface.ConstantInt(x.indices.At(e.Position()))
			size := x.base.Type().Shape()[e.Position()]
			ok = ok && size != ir.Dynamic && !x.t.IsScalableDim(i) && 0 <= start && start <= size-x.t.Shape()[i]
			flags[i], all = c.Bool(ok), all && ok
		}
	}
	for i := range flags {
		flags[i] = c.Bool(all || flags[i].Bool())
	}
	if slices.Equal(flags, old.Elems()) {
		return false
	}
	op.SetAttr("in_bounds", c.Array(flags))
	return true
}

func foldFullMask(_ *rewrite.Folding, op ir.Operation) bool {
	if mask := op.Value("mask"); mask.IsNil() || !isAll(mask, true) {
		return false
	}
	op.SetValues("mask", nil)
	return true
}

func foldReadAfterWrite(f *rewrite.Folding, op ir.Operation) bool {
	write, ok := lastWrite(op.Value("base"))
	if !ok || isMasked(op) {
		return false
	}
	read := transferOf(op)
	for steps := 0; ok && steps < maxWrites; steps++ {
		if write.coincides(&read) {
			// Where a mask is not set the read gives its padding, which a splat may have too.
			written := iface.Constant(write.op.Operand(0))
			isPadding := isDense(written) && written.IsSplat() && written.ElementAt(0) == f.Constants("padding")[0]
			return write.isInBounds() && (write.mask.IsNil() || write.mask == read.mask) &&
				(read.mask.IsNil() || isPadding) && f.ToValue(write.op.Operand(0))
		}
		if !write.avoids(&read) {
			break
		}
		write, ok = lastWrite(write.base)
	}
	return false
}

// foldWriteAfterRead is for writing back what was read, or overwriting all of a tensor with all of another.
func foldWriteAfterRead(f *rewrite.Folding, op ir.Operation) bool {
	source, ok := producer(op.Operand(0), "vector.transfer_read")
	if !ok || op.NumResults() == 0 {
		return false
	}
	read, write := transferOf(source), transferOf(op)
	if !read.mask.IsNil() || !write.mask.IsNil() || read.base.Type() != write.base.Type() || read.order != write.order {
		return false
	}
	return (read.base == write.base && read.coincides(&write) ||
		!isMasked(op) && write.t.Rank() > 0 && affine.IsMinorIdentity(write.order) && write.coversAll() && read.startsAtZero() &&
			read.isInBounds() && write.isInBounds()) && f.ToValue(read.base)
}

// readToBroadcast is for reading just what was written, in another order or repeatedly.
func readToBroadcast(r *rewrite.Rewriter, op ir.Operation) bool {
	write, ok := lastWrite(op.Value("base"))
	if !ok {
		return false
	}
	read := transferOf(op)
	t, lead := read.t, read.t.Rank()-write.t.Rank()
	if !read.isUnmasked() || !write.isUnmasked() || !read.isInBounds() || !write.isInBounds() || !read.startsLike(&write) ||
		t.Elem() != write.t.Elem() || t.Elem() != read.base.Type().Elem() {
		return false
	}
	for dim := range read.indices.Len() {
		if read.reach(dim) != write.reach(dim) || write.along(dim) >= 0 && read.along(dim) < 0 {
			return false
		}
	}
	// The broadcast has the new dimensions first, and then those that were written.
	order, shape, scalable, added := make([]int64, t.Rank()), make([]int64, t.Rank()), make([]bool, t.Rank()), 0
	for i, e := range read.order.Results() {
		dim := added
		if !isBroadcast(e) && write.along(e.Position()) >= 0 {
			dim = lead + write.along(e.Position())
		} else {
			added++
		}
		order[i], shape[dim], scalable[dim] = int64(dim), t.Shape()[i], t.IsScalableDim(i)
	}
	c := r.Context()
	wide := r.Value("vector.broadcast", write.op.Operand(0), c.Vector(shape, t.Elem(), scalable))
	return r.ReplaceWith(op, "vector.transpose", wide, "permutation", c.DenseI64Array(order))
}

// skipOverwritten takes a write out of the chain before op, if op overwrites it and nothing between sees it.
func skipOverwritten(r *rewrite.Rewriter, op ir.Operation) bool {
	earlier, ok := lastWrite(op.Value("base"))
	if !ok || isMasked(op) {
		return false
	}
	write, next := transferOf(op), op
	for steps := 0; ok && steps < maxWrites && earlier.op != op; steps++ {
		if earlier.coincides(&write) && earlier.mask == write.mask {
			return r.SetOperand(next, 1, earlier.base)
		}
		if !earlier.avoids(&write) || !earlier.op.Result(0).HasOneUse() {
			break
		}
		next = earlier.op
		earlier, ok = lastWrite(earlier.base)
	}
	return false
}

// writeIntoSlice is for inserting the start of a tensor that a write fills. It writes into that
// slice of the destination instead, which can then be done in place.
func writeIntoSlice(r *rewrite.Rewriter, op ir.Operation) bool {
	part, ok := producer(op.Operand(0), "tensor.extract_slice")
	if !ok || !part.Result(0).HasOneUse() || !part.Operand(0).HasOneUse() {
		return false
	}
	write, ok := lastWrite(part.Operand(0))
	if !ok || !write.mask.IsNil() || !write.coversAll() || sourceType(op).Rank() != write.t.Rank() {
		return false
	}
	from, to := shaped.SliceOf(part), shaped.SliceOf(op)
	if !shaped.AllAre(from.Offsets, 0) || !shaped.AllAre(from.Strides, 1) || !shaped.AllAre(to.Strides, 1) ||
		!slices.EqualFunc(from.Sizes, to.Sizes, shaped.Equal) {
		return false
	}
	c := r.Context()
	r.Loc = part.Loc()
	slice := to.Build(r, "tensor.extract_slice", op.Operand(1), sourceType(op)).Result(0)
	r.Loc = write.op.Loc()
	return r.SetOperand(op, 0, r.Value("vector.transfer_write", write.op.Operand(0), slice, write.indices, slice.Type(),
		"permutation_map", write.order, "in_bounds", c.Array(slices.Repeat([]ir.Attribute{c.Bool(false)}, write.t.Rank()))))
}
