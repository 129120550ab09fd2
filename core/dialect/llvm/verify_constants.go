package llvm

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

func verifyZero(op ir.Operation) error {
	if lacks(op.Result(0).Type(), hasZero) {
		return op.Errorf("target extension type does not support zero-initializer")
	}
	return nil
}

// holdsString reports whether t is an array of as many bytes as value has.
func holdsString(t ir.Type, value ir.Attribute) bool {
	return IsArray(t) && t.Elem().IsIntegerOf(8) && ArrayLength(t) == uint64(len(value.Str()))
}

func verifyConstant(op ir.Operation) error {
	value, t := op.Attr("value"), op.Result(0).Type()
	switch kind := value.Kind(); {
	case kind == ir.StringAttr:
		if !holdsString(t, value) {
			return op.Errorf("expected array type of %d i8 elements for the string constant", len(value.Str()))
		}
	case IsStruct(t):
		return checkStructConstant(op, t, value)
	case t.Is(targetType):
		return op.Errorf("does not support target extension type.")
	case kind == ir.IntegerAttr:
		if !t.IsInteger() {
			return op.Errorf("expected integer type")
		}
	case kind == ir.FloatAttr:
		return checkFloatConstant(op, t, value.Type())
	case value.IsElements():
		return checkElementsConstant(op, t, value)
	case kind != ir.ArrayAttr:
		return op.Errorf("only supports integer, float, string or elements attributes")
	case !IsArray(t):
		return op.Errorf("expected array or struct type for array attribute")
	default:
		return checkArrayConstant(op, t, value, 0, map[[2]ir.Node]bool{})
	}
	return nil
}

func isFloat(t ir.Type) bool { return t.IsFloat() || t.Is(ppcFloatType) }

func checkStructConstant(op ir.Operation, t ir.Type, value ir.Attribute) error {
	if value.Kind() != ir.ArrayAttr {
		return op.Errorf("expected array attribute for struct type")
	}
	if len(value.Elems()) != NumFields(t) {
		return op.Errorf("expected array attribute of size %d", NumFields(t))
	}
	for i, field := range Fields(t) {
		switch element := value.Elems()[i]; {
		case !field.IsSignless() && !field.IsIndex() && !isFloat(field):
			return op.Errorf("expected struct element types to be floating point type or integer type")
		case element.Kind() != ir.IntegerAttr && element.Kind() != ir.FloatAttr:
			return op.Errorf("expected element of array attribute to be floating point or integer")
		case element.Type() != field:
			return op.Errorf("struct element at index %d is of wrong type", i)
		}
	}
	return nil
}

// checkFloatConstant checks that t can hold a value of the type float. An integer
// holds the bits, which serves the formats that LLVM IR lacks.
func checkFloatConstant(op ir.Operation, t, float ir.Type) error {
	switch {
	case isFloat(t) && t != float:
		return op.Errorf("attribute and type have different float semantics")
	case t.IsInteger() && t.Width() != float.Width():
		return op.Errorf("expected integer type of width %d", float.Width())
	}
	return nil
}

func checkElementsConstant(op ir.Operation, t ir.Type, value ir.Attribute) error {
	scalar, count := t, int64(1)
	for ; IsArray(scalar); scalar = scalar.Elem() {
		count *= int64(ArrayLength(scalar))
	}
	if scalar.IsScalable() {
		if !value.IsSplat() {
			return op.Errorf("scalable vector type requires a splat attribute")
		}
		return nil
	}
	if scalar.IsVector() {
		count *= scalar.NumElements()
	}
	if scalar.IsVector() || scalar.IsTensor() {
		scalar = scalar.Elem()
	}
	switch given := value.Type(); {
	case !t.IsVector() && !IsArray(t):
		return op.Errorf("expected vector or array type")
	case count != given.NumElements():
		return op.Errorf("type and attribute have a different number of elements: %d vs. %d", count, given.NumElements())
	case given.IsMemRef():
	case given.Elem().IsFloat():
		return checkFloatConstant(op, scalar, given.Elem())
	case given.Elem().IsInteger() && !scalar.IsInteger():
		return op.Errorf("expected integer element type for integer elements attribute")
	}
	return nil
}

// checkArrayConstant checks one dimension of an array of structs. checked holds
// the pairs of a type and a value that have passed, since values may be shared.
func checkArrayConstant(op ir.Operation, t ir.Type, value ir.Attribute, dim int, checked map[[2]ir.Node]bool) error {
	const orArray = " must be a zero, or undef, or array attribute"
	elements, inner := value.Elems(), t.Elem()
	switch {
	case uint64(len(elements)) != ArrayLength(t):
		return op.Errorf("array attribute size does not match array type size in dimension %d: %d vs. %d",
			dim, len(elements), ArrayLength(t))
	case !IsArray(inner) && !IsStruct(inner):
		return op.Errorf("for array with an array attribute must have a struct element type")
	}
	for i, element := range elements {
		switch pair := [2]ir.Node{inner.Node, element.Node}; {
		case isAny(element.Node, "llvm.zero", "llvm.undef") || checked[pair]:
		case element.Kind() != ir.ArrayAttr && IsArray(inner):
			return op.Errorf("nested attribute for sub-array in dimension %d at index %d"+orArray, dim, i)
		case element.Kind() != ir.ArrayAttr:
			return op.Errorf("nested attribute for struct element at index %d"+orArray, i)
		case IsArray(inner):
			if err := checkArrayConstant(op, inner, element, dim+1, checked); err != nil {
				return err
			}
			checked[pair] = true
		case len(element.Elems()) != NumFields(inner):
			return op.Errorf("nested array attribute size for struct element at index %d must match struct size: %d vs. %d",
				i, len(element.Elems()), NumFields(inner))
		}
	}
	return nil
}

// isZero reports whether value holds nothing but numbers that are zero. zeros
// holds the arrays that are known to.
func isZero(value ir.Attribute, zeros map[ir.Attribute]bool) bool {
	switch value.Kind() {
	case ir.IntegerAttr:
		return !value.Bool()
	case ir.FloatAttr:
		// A wide value may round to a float64 of zero, so look at its bits too.
		c, t := value.Context(), value.Type()
		return value.Float() == 0 && value == c.FloatValue(t, value.Float())
	case ir.SparseAttr:
		return isZero(value.SparseValues(), zeros)
	case ir.DenseElementsAttr:
		count := value.Type().NumElements()
		if value.IsSplat() {
			count = 1
		}
		for i := range count {
			if !isZero(value.ElementAt(i), zeros) {
				return false
			}
		}
		return true
	case ir.ArrayAttr:
		if !zeros[value] {
			zeros[value] = !slices.ContainsFunc(value.Elems(), func(a ir.Attribute) bool { return !isZero(a, zeros) })
		}
		return zeros[value]
	}
	return false
}
