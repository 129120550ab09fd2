package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// insertedAround finds the last slice put into v that meets a box, which starts at 0 where it
// has no offset. If the slice holds the whole box, it returns the slice and the box's offsets in
// it, and otherwise nil. It looks past no slice of less than the given rank.
func insertedAround(v ir.Value, offsets, sizes []int64, rank int) (ir.Value, []int64) {
	within := make([]int64, len(sizes))
	for range maxChain {
		insert, ok := producer(v, "vector.insert_strided_slice")
		if !ok || sourceType(insert).Rank() < rank {
			break
		}
		shape := sourceType(insert).Shape()
		lead, meets, holds := len(sizes)-len(shape), true, true
		for i, start := range insert.Inherent("offsets").Elems() {
			size := int64(1)
			if within[i] = -start.Int(); i < len(offsets) {
				within[i] += offsets[i]
			}
			if i >= lead {
				size = shape[i-lead]
			}
			meets = meets && within[i] < size && within[i] > -sizes[i]
			holds = holds && within[i] >= 0 && within[i] <= size-sizes[i]
		}
		if holds {
			return insert.Operand(0), within[lead:]
		} else if meets {
			break
		}
		v = insert.Operand(1)
	}
	return ir.Value{}, nil
}

func foldSliceOfInsertedSlice(_ *rewrite.Folding, op ir.Operation) bool {
	t, offsets := resultType(op), ints(op, "offsets")
	v, within := insertedAround(op.Operand(0), offsets, t.Shape(), t.Rank())
	if within == nil {
		return false
	}
	op.SetOperand(0, v)
	op.SetAttr("offsets", op.Context().I64Array(within[:len(offsets)]))
	return true
}

func insertOwnSplat(r *rewrite.Rewriter, op ir.Operation) bool {
	_, ok := sharedScalar(op)
	return ok && r.Replace(op, op.Operand(1))
}

func insertOwnSlice(r *rewrite.Rewriter, op ir.Operation) bool {
	slice, ok := producer(op.Operand(0), "vector.extract_strided_slice")
	return ok && slice.Operand(0) == op.Operand(1) && slice.Inherent("offsets") == op.Inherent("offsets") && r.Replace(op, op.Operand(1))
}

func sliceOfBroadcast(r *rewrite.Rewriter, op ir.Operation) bool {
	v, ok := input(op, "vector.broadcast")
	if !ok {
		return false
	}
	if from, t := v.Type(), resultType(op); !broadcasts(from, t) {
		lead := t.Rank() - from.Rank()
		offsets, shape := ints(op, "offsets")[lead:], slices.Clone(t.Shape()[lead:])
		for i := range shape {
			if isUnit(from, i) {
				if shape[i] = 1; i < len(offsets) {
					offsets[i] = 0
				}
			}
		}
		v = r.Value("vector.extract_strided_slice", v, r.Context().Vector(shape, t.Elem(), from.ScalableDims()),
			"offsets", offsets, "sizes", shape[:len(offsets)], "strides", ints(op, "strides")[lead:])
	}
	return r.ReplaceWith(op, "vector.broadcast", v)
}

// sliceToExtract is for a slice that has one index in its first dimensions, and all of the rest.
func sliceToExtract(r *rewrite.Rewriter, op ir.Operation) bool {
	source, sizes := sourceType(op), ints(op, "sizes")
	depth := 0
	for depth < len(sizes) && sizes[depth] == 1 {
		depth++
	}
	if depth == len(sizes) && depth > 0 && source.Shape()[depth-1] == 1 {
		depth--
	}
	if depth == 0 || depth == source.Rank() || source.IsScalable() || !sameTail(source, resultType(op), source.Rank()-depth) {
		return false
	}
	return r.ReplaceWith(op, "vector.shape_cast", extract(r, op.Operand(0), ints(op, "offsets")[:depth]))
}

func extract(r *rewrite.Rewriter, v ir.Value, position []int64) ir.Value {
	return r.Value("vector.extract", v, "static_position", r.Context().DenseI64Array(position))
}
