package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

func permutationOf(transpose ir.Operation) []int64 { return transpose.Inherent("permutation").Ints() }

func addedBy(broadcast ir.Operation) []int64 { return broadcast.Inherent("dimensions").Ints() }

// keptBy returns the dimension of a broadcast's result that each of its input becomes.
func keptBy(broadcast ir.Operation) []int64 {
	return keptDimensions(broadcast.Operand(1).Type().Rank(), addedBy(broadcast))
}

func inverse(permutation []int64) []int64 {
	inverted := make([]int64, len(permutation))
	for i, from := range permutation {
		inverted[from] = int64(i)
	}
	return inverted
}

func transpose(r *rewrite.Rewriter, input, output ir.Value, permutation []int64) ir.Value {
	return r.Value("linalg.transpose", input, output, output.Type(), "permutation", permutation)
}

func foldTranspose(f *rewrite.Folding, op ir.Operation) bool {
	return op.NumResults() == 1 && slices.IsSorted(permutationOf(op)) && f.ToValue(op.Operand(0))
}

func joinTransposes(r *rewrite.Rewriter, op ir.Operation) bool {
	first := shaped.Maker(op.Operand(0), "linalg.transpose")
	return !first.IsNil() && first != op && r.Replace(op, transpose(r, first.Operand(0), op.Operand(1), gather(permutationOf(first), permutationOf(op))))
}

// transposeFirst transposes the input of a broadcast, which is smaller than its result.
func transposeFirst(r *rewrite.Rewriter, op ir.Operation) bool {
	broadcast := shaped.Maker(op.Operand(0), "linalg.broadcast")
	if broadcast.IsNil() || !op.Operand(0).HasOneUse() {
		return false
	}
	input, kept := broadcast.Operand(0), keptBy(broadcast)
	given := statedSizes(r, input)
	var permutation []int64
	var sizes []rewrite.Folded
	for _, from := range permutationOf(op) {
		if dim, ok := slices.BinarySearch(kept, from); ok {
			permutation, sizes = append(permutation, int64(dim)), append(sizes, given[dim])
		}
	}
	transposed := transpose(r, input, shaped.Empty(r, sizes, input.Type().Elem(), ir.Attribute{}), permutation)
	return r.ReplaceWith(op, "linalg.broadcast", transposed, op.Operand(1), "dimensions", gather(inverse(permutationOf(op)), addedBy(broadcast)))
}

func joinBroadcasts(r *rewrite.Rewriter, op ir.Operation) bool {
	first := shaped.Maker(op.Operand(0), "linalg.broadcast")
	if first.IsNil() || first == op {
		return false
	}
	added := keptDimensions(op.Operand(1).Type().Rank(), gather(keptBy(op), keptBy(first)))
	return r.ReplaceWith(op, "linalg.broadcast", first.Operand(0), op.Operand(1), "dimensions", added)
}
