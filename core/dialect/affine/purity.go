package affine

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/arith"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// isPure reports whether op has no effect on memory, and ends with defined
// behaviour whatever its operands are. op need not be valid.
func isPure(op ir.Operation) bool {
	return holdsThroughout(op, isSpeculatable) && holdsThroughout(op, hasNoEffects)
}

// holdsThroughout applies test to op, and to the operations in each that it says
// the property depends on.
func holdsThroughout(op ir.Operation, test func(ir.Operation) (holds, descend bool)) bool {
	all := true
	op.Walk(func(op ir.Operation) bool {
		holds, descend := test(op)
		all = all && holds
		return all && descend
	})
	return all
}

func hasNoEffects(op ir.Operation) (holds, descend bool) {
	return !verify.HasOwnEffects(op), op.Has("RecursiveMemoryEffects")
}

func isSpeculatable(op ir.Operation) (holds, descend bool) {
	switch {
	case !op.Has("ConditionallySpeculatable"):
		return false, false
	case op.Has("AlwaysSpeculatableImplTrait"):
		return true, false
	case op.Has("RecursivelySpeculatableImplTrait"):
		return true, true
	}
	operands := verify.Operands(op)
	switch op.Name() {
	case "affine.for":
		// With a longer step the counter may overflow, and the loop never end.
		return op.Attr("step").Int() == 1, true
	case "scf.for":
		step, ok := constantAt(operands, 2)
		return ok && step == 1, true
	case "arith.ceildivui", "arith.divui", "llvm.udiv":
		return isSafeDivisor(operands.At(1), false), false
	case "arith.ceildivsi", "arith.divsi", "llvm.sdiv":
		return isSafeDivisor(operands.At(1), true), false
	case "memref.dim", "tensor.dim":
		i, ok := constantAt(operands, 1)
		return ok && operands.Type(0).HasRank() && i < int64(operands.Type(0).Rank()), false
	case "linalg.pack", "linalg.unpack":
		// Without padding, a tile of unknown size may not divide its dimension.
		padded := op.Name() == "linalg.pack" && op.Count("padding_value") > 0
		return padded || verify.CountDynamic(op.Attr("static_inner_tiles").Ints()) == 0, false
	case "gpu.subgroup_broadcast":
		// It may move if it names the lane to read.
		return operands.Len() == 2, false
	}
	// The structured operations and the vector transfers are safe on tensors.
	return op.Has("DestinationStyleOpInterface") && !slices.ContainsFunc(operands.Types(), ir.Type.IsMemRef), true
}

func constantAt(values verify.Span, i int) (int64, bool) {
	if i >= values.Len() {
		return 0, false
	}
	return arith.ConstantInt(values.At(i))
}

// isSafeDivisor reports whether v, which may be nil, is known never to be 0 nor,
// if signed, -1. That is known of constants and of the sizes of a GPU launch.
func isSafeDivisor(v ir.Value, signed bool) bool {
	if v.IsNil() {
		return false
	}
	op := v.Op()
	switch op.Name() {
	case "gpu.block_dim", "gpu.cluster_dim", "gpu.cluster_dim_blocks", "gpu.grid_dim", "gpu.num_subgroups", "gpu.subgroup_size":
		return true
	}
	if !op.Has("ConstantLike") {
		return false
	}
	value := op.Attr("value")
	if value.IsSplat() {
		value = value.ElementAt(0)
	}
	return value.Bool() && !(signed && value.Int() == -1)
}
