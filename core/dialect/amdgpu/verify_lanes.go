package amdgpu

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

func verifyPacking(op ir.Operation) error {
	if existing := op.TypeOf("existing"); !existing.IsNil() && existing != op.TypeOf("res") {
		return op.Errorf("existing values must have same type as result")
	}
	return nil
}

func verifyScaledExtension(op ir.Operation) error {
	block, lane, first := op.Attr("blockSize").Int(), op.Attr("firstScaleLane").Int(), op.Attr("firstScaleByte").Int()
	if op.TypeOf("source").Elem().Width() < 8 {
		if second := block / 16; first != 0 && first != second {
			return op.Errorf("blockSize of %d can only have firstScaleByte be 0 or %d for f4 and f6.", block, second)
		}
	} else if block == 16 && first != lane/8 {
		return op.Errorf("blockSize of 16 can only have (firstScaleLane, firstScaleByte) be (0, 0) or (16, 2) for f8.")
	}
	return nil
}

func verifyDPP(op ir.Operation) error {
	switch source := op.TypeOf("src"); {
	case !source.IsIntOrFloat():
		return op.Errorf("expected an integer or floating point type, but got %v", source)
	case source.Width() > 64:
		return op.Errorf("integer and floating point types larger than 64 bits are not supported")
	}
	argument := op.Attr("permArgument")
	switch kind := op.Attr("kind").EnumCase(); kind {
	case "quad_perm":
		if len(argument.Elems()) != 4 {
			return op.Errorf("quad_perm attribute must have exactly 4 elements")
		}
		if slices.ContainsFunc(argument.Elems(), func(lane ir.Attribute) bool {
			return lane.Kind() != ir.IntegerAttr || lane.Int() < 0 || lane.Int() > 3
		}) {
			return op.Errorf("Each element of quad_perm must be in the range [0, 3]")
		}
	case "row_shl", "row_shr", "row_ror":
		if argument.IsNil() {
			return op.Errorf("Attribute '%s' value not specified", kind)
		}
		if argument.Kind() == ir.IntegerAttr && (argument.Int() < 1 || argument.Int() > 15) {
			return op.Errorf("Attribute value must be between 1 and 15")
		}
	default:
		if !argument.IsNil() && argument.Kind() != ir.UnitAttr {
			return op.Errorf("Expected unit attribute for permArgument, but found non-trivial argument")
		}
	}
	return nil
}

func verifyPermlaneSwap(op ir.Operation) error {
	if length := op.Attr("row_length").Int(); length != 16 && length != 32 {
		return op.Errorf("row_length attribute must either be 16 or 32.")
	}
	return nil
}
