package llvm

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// memberType returns the type at a position in an aggregate, or what is wrong.
func memberType(t ir.Type, position []int64) (member ir.Type, fault string) {
	if !IsCompatible(t) {
		return member, ir.Sprintf("expected LLVM IR Dialect type, got %v", t)
	}
	for _, i := range position {
		switch {
		case IsStruct(t):
			t = Field(t, i)
		case !IsArray(t):
			return member, ir.Sprintf("expected LLVM IR structure/array type, got: %v", t)
		case i >= 0 && uint64(i) < ArrayLength(t):
			t = t.Elem()
		default:
			t = ir.Type{}
		}
		if t.IsNil() {
			return member, ir.Sprintf("position out of bounds: %d", i)
		}
	}
	return t, ""
}

func verifyExtractValue(op ir.Operation) error {
	container, result := op.Operand(0).Type(), op.Result(0).Type()
	switch member, fault := memberType(container, op.Attr("position").Ints()); {
	case fault != "":
		return op.Errorf("%s", fault)
	case member != result:
		return op.Errorf("Type mismatch: extracting from %v should produce %v but this op returns %v", container, member, result)
	}
	return nil
}

func verifyInsertValue(op ir.Operation) error {
	container, value := op.Operand(0).Type(), op.Operand(1).Type()
	switch member, fault := memberType(container, op.Attr("position").Ints()); {
	case fault != "":
		return op.Errorf("%s", fault)
	case member != value:
		return op.Errorf("Type mismatch: cannot insert %v into %v", value, container)
	}
	return nil
}

func verifyShuffle(op ir.Operation) error {
	if op.Operand(0).Type().IsScalable() && slices.ContainsFunc(op.Attr("mask").Ints(), func(i int64) bool { return i != 0 }) {
		return op.Errorf("expected a splat operation for scalable vectors")
	}
	return nil
}

// sameLength reports whether two vectors have equally many elements.
func sameLength(a, b ir.Type) bool {
	return a.NumElements() == b.NumElements() && a.IsScalable() == b.IsScalable()
}

func verifyExtension(op ir.Operation) error {
	switch from, to := op.Operand(0).Type(), op.Result(0).Type(); {
	case from.IsVector() && !to.IsVector():
		return op.PlainErrorf("input type is a vector but output type is an integer")
	case to.IsVector() && !from.IsVector():
		return op.PlainErrorf("input type is an integer but output type is a vector")
	case from.IsVector() && !sameLength(from, to):
		return op.PlainErrorf("input and output vectors are of incompatible shape")
	case to.ElemOrSelf().Width() <= from.ElemOrSelf().Width():
		return op.PlainErrorf("integer width of the output type is smaller or equal to the integer width of the input type")
	}
	return nil
}

func verifyBitcast(op ir.Operation) error {
	from, to := op.Operand(0).Type(), op.Result(0).Type()
	switch pointers := IsPointer(from.ElemOrSelf()); {
	case pointers != IsPointer(to.ElemOrSelf()):
		return op.Errorf("can only cast pointers from and to pointers")
	case !pointers:
	case to.IsVector() && !from.IsVector():
		return op.Errorf("cannot cast pointer to vector of pointers")
	case from.IsVector() && !to.IsVector():
		return op.Errorf("cannot cast vector of pointers to pointer")
	case from.ElemOrSelf() != to.ElemOrSelf():
		return op.Errorf("cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead")
	}
	return nil
}

func verifySincos(op ir.Operation) error {
	t, result := op.Operand(0).Type(), op.Result(0).Type()
	if NumFields(result) != 2 || Field(result, 0) != t || Field(result, 1) != t {
		return op.Errorf("expected result type to be an homogeneous struct with two elements matching the operand type, "+
			"but got %v", result)
	}
	return nil
}

func verifySwitch(op ir.Operation) error {
	values, count := op.Attr("case_values"), int64(0)
	if !values.IsNil() {
		count = values.Type().NumElements()
	}
	switch {
	case count != int64(op.NumSuccessors()-1):
		return op.Errorf("expects number of case values to match number of case destinations")
	case !values.IsNil() && values.Type().Elem() != op.Operand(0).Type():
		return op.PlainErrorf("expects case value type to match condition value type")
	}
	return nil
}
