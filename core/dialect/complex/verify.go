package complex

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

const elementNotFloat = "element type of the complex attribute must be float like type."

func opCheck(op string) verify.Check {
	switch op {
	case "complex.bitcast":
		return verifyBitcast
	case "complex.constant":
		return verifyConstant
	}
	return nil
}

func nodeCheck(name string) verify.NodeCheck {
	if name == "complex.number" {
		return verifyNumber
	}
	return nil
}

func isComplex(t ir.Type) bool { return t.Kind() == ir.ComplexType }

// bitWidth returns the size of an integer, floating-point or complex type.
func bitWidth(t ir.Type) int {
	if isComplex(t) {
		return 2 * t.Elem().Width()
	}
	return t.Width()
}

func verifyBitcast(op ir.Operation) error {
	switch from, to := op.Operand(0).Type(), op.Result(0).Type(); {
	case from == to:
	case !from.IsIntOrFloat() && !isComplex(from):
		return op.Errorf("operand must be int/float/complex")
	case !to.IsIntOrFloat() && !isComplex(to):
		return op.Errorf("result must be int/float/complex")
	case isComplex(from) == isComplex(to):
		return op.Errorf("requires that either input or output has a complex type")
	case bitWidth(from) != bitWidth(to):
		return op.Errorf("casting bitwidths do not match")
	}
	return nil
}

func verifyConstant(op ir.Operation) error {
	parts := op.Attr("value").Elems()
	if len(parts) != 2 {
		return op.Errorf("requires 'value' to be a complex constant, represented as array of two values")
	}
	for _, part := range parts {
		if part.Kind() != ir.FloatAttr && part.Kind() != ir.IntegerAttr {
			return op.Errorf("requires attribute's elements to be float or integer attributes")
		}
	}
	if re, im, elem := parts[0].Type(), parts[1].Type(), op.Result(0).Type().Elem(); re != elem || im != elem {
		return op.Errorf("requires attribute's element types (%v, %v) to match the element type of the op's return type (%v)",
			re, im, elem)
	}
	return nil
}

func verifyNumber(n ir.Node) error {
	t := n.Param("type").AsType()
	if !isComplex(t) {
		return verify.Errorf("complex attribute must be a complex type.")
	}
	if !t.Elem().IsFloat() {
		return verify.Errorf(elementNotFloat)
	}
	for _, name := range [...]string{"real", "imag"} {
		if n.AttrParam(name).Type() != t.Elem() {
			return verify.Errorf("type doesn't match the type implied by its `%s` value", name)
		}
	}
	return nil
}
