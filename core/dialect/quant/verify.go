package quant

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "quant.dcast", "quant.qcast", "quant.scast":
		return verifyCast
	}
	return nil
}

func verifyCast(op ir.Operation) error {
	container := op.Operand(0).Type()
	quantized, plain := container.ElemOrSelf(), op.Result(0).Type().ElemOrSelf()
	if quantized.Def() == nil || !quantized.Def().Has("QuantizedType") {
		quantized, plain = plain, quantized
	}
	switch isStorage := op.Name() == "quant.scast"; {
	case isStorage && quantized.Param("storageType") != plain.Node:
		return op.PlainErrorf("storage type in quantized type expected to match integer type")
	case !isStorage && quantized.Param("expressedType") != plain.Node:
		return op.PlainErrorf("expressed type in quantized type expected to match float type")
	case quantized.Is(perAxis):
		return verifyAxis(op, quantized, container)
	case quantized.Is(subChannel):
		return verifyBlocks(op, quantized, container)
	}
	return nil
}

func verifyAxis(op ir.Operation, quantized, container ir.Type) error {
	switch axis, scales := quantized.AttrParam("quantizedDimension").Int(), quantized.AttrParam("scales").Elems(); {
	case !container.IsTensor():
		return op.PlainErrorf("scalar types may not use per-axis quantization")
	case !container.HasRank():
	case axis >= int64(container.Rank()):
		return op.PlainErrorf("quantized dimension must be less than tensor rank")
	case !verify.CompatibleSizes(container.Shape()[axis], int64(len(scales))):
		return op.PlainErrorf("quantized dimension size does not match number of scales")
	}
	return nil
}

func verifyBlocks(op ir.Operation, quantized, container ir.Type) error {
	switch {
	case !container.IsTensor():
		return op.PlainErrorf("scalar types may not use sub-channel quantization")
	case !container.HasRank():
		return op.PlainErrorf("tensor containing the sub-channel quantized type must be ranked")
	}
	shape, sizes := container.Shape(), quantized.AttrParam("blockSizes").IntValues()
	blocks := slices.Repeat([]int64{1}, len(shape))
	for i, axis := range quantized.AttrParam("quantizedDimensions").IntValues() {
		switch {
		case axis >= int64(len(shape)):
			return op.PlainErrorf("quantized dimension %d must be less than tensor rank %d", axis, len(shape))
		case shape[axis] == ir.Dynamic:
			blocks[axis] = ir.Dynamic
		case shape[axis]%sizes[i] != 0:
			return op.PlainErrorf("tensor dimension size %d at axis %d must be divisible by the corresponding block size %d",
				shape[axis], axis, sizes[i])
		default:
			blocks[axis] = shape[axis] / sizes[i]
		}
	}
	scales := quantized.AttrParam("scales").Type().Shape()
	switch {
	case slices.Contains(shape, 0):
		return op.PlainErrorf("tensor dimension size of zero is not allowed with sub-channel quantization")
	case len(scales) != len(shape):
		return op.PlainErrorf("Rank of scales %d must match the rank of the tensor %d", len(scales), len(shape))
	}
	for axis, count := range blocks {
		if !verify.CompatibleSizes(count, scales[axis]) {
			// Upstream gives the expected size twice, and users' tests match on that.
			return op.PlainErrorf("dimension size %d of scales tensor at axis %d should match "+
				"(tensor dimension at axis / block sizes at axis) = %d", count, axis, count)
		}
	}
	return nil
}
