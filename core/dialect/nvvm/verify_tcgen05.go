package nvvm

import (
	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/ir"
)

func tensorCopyFault(op ir.Operation) string {
	switch shape, multicast := CaseOf(op, "shape"), CaseOf(op, "multicast"); {
	case shape == "shape_64x128b":
		if !oneOf(multicast, "warpx2_01_23", "warpx2_02_13") {
			return "Shape 64x128b requires multicast warpx2_01_23 or warpx2_02_13 for tcgen05.cp Op"
		}
	case shape == "shape_32x128b":
		if multicast != "warpx4" {
			return "Shape 32x128b requires multicast warpx4 for tcgen05.cp Op"
		}
	case multicast != "none":
		return "Invalid multicast type for tcgen05.cp Op"
	}
	return ""
}

// splitShape is the one shape of a load or a store that takes an offset.
const splitShape = "shape_16x32bx2"

func verifyTensorLoad(op ir.Operation) error {
	offset := missingOffsetFault(op)
	if given(op, "offset") && CaseOf(op, "shape") != splitShape {
		offset = "offset argument is only supported for shape 16x32bx2"
	}
	return reportAll(op.PlainErrorf, offset, lengthFault(op, resultType(op), "result type", "ld"))
}

func verifyTensorStore(op ir.Operation) error {
	return reportAll(op.PlainErrorf, missingOffsetFault(op), lengthFault(op, op.TypeOf("val"), "input", "st"))
}

func missingOffsetFault(op ir.Operation) string {
	if CaseOf(op, "shape") == splitShape && !given(op, "offset") {
		return "shape 16x32bx2 requires offset argument"
	}
	return ""
}

// lengthFault checks that data has as many registers as one access of the shape moves.
func lengthFault(op ir.Operation, data ir.Type, role, mnemonic string) string {
	shape, length := CaseOf(op, "shape"), int64(1)
	if data.IsVector() {
		length = data.NumElements()
	}
	if shape == "shape_16x128b" && length < 2 || shape == "shape_16x256b" && length < 4 {
		return ir.Sprintf("invalid %s length %d for shape %s in tcgen05.%s Op", role, length, shape, mnemonic)
	}
	return ""
}

func tensorMMAFault(op ir.Operation) string {
	if given(op, "disableOutputLane") {
		length := op.TypeOf("disableOutputLane").NumElements() // 4 for each CTA
		if (length == 4) != (CaseOf(op, "ctaGroup") == "cta_1") {
			return ir.Sprintf("Disable Output Lane of length %d is incompatible with CtaGroupAttr", length)
		}
	}
	switch {
	case !op.HasAttr("aShift"):
	case !llvm.IsPointer(op.TypeOf("matrixA")):
		return "A-shift can be applied only when matrix A is in tensor memory"
	case oneOf(CaseOf(op, "collectorOp"), "fill", "use"):
		return "Cannot use collector buffer operation fill or use with ashift"
	}
	return ""
}

func tensorBlockScaleFault(op ir.Operation) string {
	switch kind, scale := CaseOf(op, "kind"), CaseOf(op, "blockScale"); {
	case kind == "mxf4nvf4" && scale == "default":
		return "mxf4nvf4 requires block scale attribute"
	case kind != "mxf4nvf4" && scale == "block16":
		return kind + " kind does not support block16 attribute"
	}
	return ""
}
