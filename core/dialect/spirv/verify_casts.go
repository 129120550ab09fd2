package spirv

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

func verifyBitcast(op ir.Operation) error {
	switch from, to := op.Operand(0).Type(), op.Result(0).Type(); {
	case from == to:
		return op.PlainErrorf("result type must be different from operand type")
	case from.Is(pointerType) && !to.Is(pointerType):
		return op.PlainErrorf("unhandled bit cast conversion from pointer type to non-pointer type")
	case !from.Is(pointerType) && to.Is(pointerType):
		return op.PlainErrorf("unhandled bit cast conversion from non-pointer type to pointer type")
	case bitWidth(from) != bitWidth(to):
		return op.Errorf("mismatch in result type bitwidth %d and operand type bitwidth %d", bitWidth(to), bitWidth(from))
	}
	return nil
}

func verifyResize(op ir.Operation) error {
	switch from, to := op.Operand(0).Type(), op.Result(0).Type(); {
	case from.IsVector() != to.IsVector():
		return op.Errorf("incompatible operand and result types")
	case from.ElemOrSelf().Width() == to.ElemOrSelf().Width():
		return op.Errorf("expected the different bit widths for operand type and result type, but provided %v and %v",
			from.ElemOrSelf(), to.ElemOrSelf())
	}
	return nil
}

// checkAddress checks a conversion between a pointer, which is op's operand or result as role says, and an integer.
func checkAddress(op ir.Operation, pointer, address ir.Value, role string) error {
	if !address.Type().IsSignless() {
		return op.PlainErrorf("result must be a scalar type of unsigned integer")
	}
	if module := enclosingModule(op); !module.IsNil() {
		model := module.Attr("addressing_model").EnumCase()
		if model == "Logical" || model == "PhysicalStorageBuffer64" && !isPhysical(pointer.Type()) {
			return op.PlainErrorf("%s must be a physical pointer", role)
		}
	}
	return nil
}

// hasGenericForm reports whether a pointer can be cast to and from the storage class Generic.
func hasGenericForm(pointer ir.Value) bool {
	return iface.Names("Workgroup CrossWorkgroup Function", storageClass(pointer.Type()))
}

func verifyToGeneric(op ir.Operation) error {
	if !hasGenericForm(op.Operand(0)) {
		return op.PlainErrorf("pointer must point to the Workgroup, CrossWorkgroup, or Function Storage Class")
	}
	if storageClass(op.Result(0).Type()) != "Generic" {
		return op.PlainErrorf("result type must be of storage class Generic")
	}
	return checkSamePointee(op)
}

func verifyFromGeneric(op ir.Operation) error {
	if storageClass(op.Operand(0).Type()) != "Generic" {
		return op.PlainErrorf("pointer type must be of storage class Generic")
	}
	if !hasGenericForm(op.Result(0)) {
		return op.PlainErrorf("result must point to the Workgroup, CrossWorkgroup, or Function Storage Class")
	}
	return checkSamePointee(op)
}

func checkSamePointee(op ir.Operation) error {
	if from, to := pointee(op.Operand(0).Type()), pointee(op.Result(0).Type()); from != to {
		return op.Errorf("pointer operand's pointee type must have the same as the op result type, but found %v vs %v", from, to)
	}
	return nil
}
