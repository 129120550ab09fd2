package linalg

import "github.com/mlirkit/mlirkit/core/ir"

// arity returns how many arguments a case of the enum ElementwiseKind takes.
func arity(function string) int {
	switch {
	case function == "select":
		return 3
	case binaryOpsOf(function) != binaryOps{}:
		return 2
	}
	return 1
}

func (b *bodyBuilder) unary(function string, x ir.Value) ir.Value {
	t := x.Type()
	if !t.IsFloat() {
		if b.strict {
			return b.failf("unsupported non numeric type: %s needs a floating-point type, got %v", function, t)
		}
		return b.failf("unsupported non numeric type")
	}
	switch function {
	case "abs":
		return b.emit("math.absf", t, nil, x)
	case "negf":
		return b.emit("arith.negf", t, nil, x)
	case "reciprocal":
		return b.emit("arith.divf", t, nil, b.constant(b.c.FloatValue(t, 1)), x)
	case "square":
		return b.emit("arith.mulf", t, nil, x, x)
	}
	return b.emit("math."+function, t, nil, x)
}

// binaryOps names the operation that computes a function for each class of
// element type. Where one is missing, refusal is the error. If there is no
// refusal, upstream builds the operation for integers or floats regardless and
// leaves the rest to verification.
type binaryOps struct{ float, integer, boolean, complex, refusal string }

func binaryOpsOf(function string) binaryOps {
	switch function {
	case "add":
		return binaryOps{"arith.addf", "arith.addi", "arith.ori", "complex.add", ""}
	case "sub":
		return binaryOps{"arith.subf", "arith.subi", "", "complex.sub", "sub with bools"}
	case "mul":
		return binaryOps{"arith.mulf", "arith.muli", "arith.andi", "complex.mul", ""}
	case "div":
		return binaryOps{"arith.divf", "arith.divsi", "", "complex.div", "div with bools"}
	case "max_signed":
		return binaryOps{float: "arith.maximumf", integer: "arith.maxsi", boolean: "arith.maxsi"}
	case "min_signed":
		return binaryOps{float: "arith.minimumf", integer: "arith.minsi", boolean: "arith.minsi"}
	case "div_unsigned":
		return binaryOps{integer: "arith.divui", refusal: "unsigned div not on uint"}
	case "max_unsigned":
		return binaryOps{integer: "arith.maxui", refusal: "unsigned max not on uint"}
	case "min_unsigned":
		return binaryOps{integer: "arith.minui", refusal: "unsigned min not on uint"}
	case "powf":
		return binaryOps{float: "math.powf"}
	}
	return binaryOps{}
}

func (b *bodyBuilder) binary(function string, x, y ir.Value) ir.Value {
	ops, s, t := binaryOpsOf(function), x.Type(), y.Type()
	var name string
	switch {
	case s.Kind() != t.Kind() || !s.IsIntOrFloat() && s.Kind() != ir.ComplexType:
		return b.failf("Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, "+
			"or allInteger, got %v and %v", s, t)
	case s.IsFloat():
		name = ops.float
	case !s.IsInteger():
		name = ops.complex
	case s.Width() == 1 && t.Width() == 1:
		name = ops.boolean
	default:
		name = ops.integer
	}
	switch {
	case name != "":
	case ops.refusal != "":
		return b.failf("unsupported operation: %s", ops.refusal)
	case b.strict:
		return b.failf("unsupported operation: %s on %v", function, s)
	case ops.integer != "":
		name = ops.integer
	default:
		name = ops.float
	}
	return b.emit(name, s, nil, x, y)
}

// cast returns x as a value of type t. Where no operation converts it, the
// value stays as it is, for verification to refuse.
func (b *bodyBuilder) cast(x ir.Value, t ir.Type, unsigned bool) ir.Value {
	if x.Type() == t {
		return x
	}
	var y ir.Value
	if t.Kind() == ir.ComplexType {
		y = b.toComplex(x, t, unsigned)
	} else {
		y = b.toScalar(x, t, unsigned)
	}
	if y.IsNil() || b.strict && y.Type() != t {
		message := ir.Sprintf("could not cast operand of type %v to %v", x.Type(), t)
		if b.strict {
			return b.failf("%s", message)
		}
		b.warnings = append(b.warnings, message)
		return x
	}
	return y
}

// toScalar converts x to the integer or floating-point type t, or returns nil.
// Between two types of one class and width, it returns x.
func (b *bodyBuilder) toScalar(x ir.Value, t ir.Type, unsigned bool) ir.Value {
	var signedOp, unsignedOp string
	switch from := x.Type(); {
	case from.IsIndex() && t.IsInteger():
		signedOp = "arith.index_cast"
	case !from.IsIntOrFloat() || !t.IsIntOrFloat():
		return ir.Value{}
	case from.IsFloat() && t.IsInteger():
		signedOp, unsignedOp = "arith.fptosi", "arith.fptoui"
	case from.IsInteger() && t.IsFloat():
		signedOp, unsignedOp = "arith.sitofp", "arith.uitofp"
	case from.Width() == t.Width():
		return x
	case t.IsFloat():
		return b.resizeFloat(x, t)
	case from.Width() < t.Width():
		signedOp, unsignedOp = "arith.extsi", "arith.extui"
	default:
		signedOp = "arith.trunci"
	}
	if unsigned && unsignedOp != "" {
		return b.emit(unsignedOp, t, nil, x)
	}
	return b.emit(signedOp, t, nil, x)
}

func (b *bodyBuilder) resizeFloat(x ir.Value, t ir.Type) ir.Value {
	if x.Type().Width() > t.Width() {
		return b.emit("arith.truncf", t, nil, x)
	}
	return b.emit("arith.extf", t, nil, x)
}

// toComplex converts x to the complex type t, or returns nil.
func (b *bodyBuilder) toComplex(x ir.Value, t ir.Type, unsigned bool) ir.Value {
	var re, im ir.Value
	switch from, part := x.Type(), t.Elem(); {
	case !part.IsFloat():
		return ir.Value{}
	case from.IsIntOrFloat():
		re = b.toScalar(x, part, unsigned)
		im = b.constant(b.c.FloatValue(part, 0))
	case from.Kind() == ir.ComplexType && from.Elem().IsFloat():
		re = b.emit("complex.re", from.Elem(), nil, x)
		im = b.emit("complex.im", from.Elem(), nil, x)
		re, im = b.resizeFloat(re, part), b.resizeFloat(im, part)
	default:
		return ir.Value{}
	}
	return b.emit("complex.create", t, nil, re, im)
}
