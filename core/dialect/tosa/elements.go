package tosa

import (
	"cmp"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The rules about element types and zero points.

// stored returns the elements of a tensor type, or the integers that hold them if they are quantized.
func stored(t ir.Type) ir.Type {
	elem := t.Elem()
	storage := elem.Param("storageType").AsType()
	switch {
	case storage.IsNil() || !elem.Def().Has("QuantizedType"):
		return elem
	case elem.AttrParam("flags").Int()&1 == 0:
		return t.Context().IntegerType(storage.Width(), ir.Unsigned)
	}
	return storage
}

func isUniform(elem ir.Type) bool { return elem.Is("quant.uniform") }

func sameElements(op ir.Operation, from, to string) error {
	return namedSameElements(op, "input", "output", op.TypeOf(from).Elem(), op.TypeOf(to).Elem())
}

// namedSameElements lets elements differ if one is quantized along an axis, as moving
// data changes such a type, or is otherwise no plain number.
func namedSameElements(op ir.Operation, first, second string, a, b ir.Type) error {
	if a != b && (a.IsScalar() || isUniform(a)) && (b.IsScalar() || isUniform(b)) {
		return op.Errorf("expect %s and %s to have same element type, got %v and %v", first, second, a, b)
	}
	return nil
}

// firstElement returns that of a constant tensor, or nil if it is not known.
func firstElement(v ir.Value) ir.Attribute {
	a := iface.Constant(v)
	if a.Kind() == ir.SparseAttr {
		a = a.SparseValues()
	}
	if !a.IsDense() || a.Type().NumElements() == 0 {
		return ir.Attribute{}
	}
	return a.ElementAt(0)
}

func floatOf(a ir.Attribute) number.Float {
	return number.Float{Format: a.Type().Format(), Bits: a.FloatBits()}
}

// zeroPoint returns the value of a zero point: 0 if it is not known, and -1 for any
// that is neither an integer nor zero.
func zeroPoint(v ir.Value, signed bool) int64 {
	switch a := firstElement(v); {
	case a.IsNil(), a.Kind() == ir.FloatAttr && floatOf(a).IsZero():
		return 0
	case a.Kind() == ir.IntegerAttr:
		if value, fits := a.Number().Int64(signed); fits {
			return value
		}
	}
	return -1
}

// verifyZeroPoints checks two tensors against their zero points, whose names end in "_zp".
func verifyZeroPoints(op ir.Operation, first, second string) error {
	names := [...]string{first, second}
	for _, name := range names {
		switch elem, zero := stored(op.TypeOf(name)), stored(op.TypeOf(name+"_zp")); {
		case elem == zero:
		case op.Name() == "tosa.matmul":
			return op.Errorf("expect input %s and %s_zp have the same element type, got %v and %v", name, name, elem, zero)
		default:
			return op.Errorf("expect both %s and its zero point are the same element type, got %v and %v", name, elem, zero)
		}
	}
	for _, name := range names {
		if v := op.Value(name + "_zp"); !v.Type().Elem().IsIntegerOf(8) && zeroPoint(v, true) != 0 {
			return op.Errorf("%s zero point must be zero for non-int8 integer types", name)
		}
	}
	return nil
}

func verifyConst(op ir.Operation) error {
	switch given, t := op.Attr("values").Type(), op.Result(0).Type(); {
	case !given.IsTensor():
		return op.Errorf("expected tensors for attr/result type")
	case given.Elem() != t.Elem() && given.Elem() != stored(t):
		return op.Errorf("expected same attr/result element types")
	}
	return nil
}

func verifyClamp(op ir.Operation) error {
	t, low, high := op.Operand(0).Type(), op.Attr("min_val"), op.Attr("max_val")
	elem := t.Elem()
	if isUniform(elem) {
		elem = stored(t)
	}
	var reversed bool
	switch {
	case low.Type() != elem || high.Type() != elem:
		return op.Errorf("min/max attributes types are incompatible with input/output element types.")
	case !elem.IsFloat():
		reversed = high.Number().Compare(low.Number(), elem.Signedness() != ir.Unsigned && elem.Width() != 1) < 0
	case floatOf(low).IsNaN() || floatOf(high).IsNaN():
		return op.Errorf("min/max attributes should not be 'NaN', got min_val=%v, max_val=%v", low, high)
	default:
		reversed = floatOf(high).Compare(floatOf(low)) == number.Less
	}
	if reversed {
		return op.Errorf("expected min_val <= max_val, got min_val=%v, max_val=%v", low, high)
	}
	return nil
}

func verifyMatMul(op ir.Operation) error {
	switch a, b := op.Operand(0).Type(), op.Operand(1).Type(); {
	case isUniform(a.Elem()) != isUniform(b.Elem()):
		return op.Errorf("expect operands to be both quantized or both not quantized, got %v and %v", a.Elem(), b.Elem())
	case isUniform(a.Elem()) && stored(a).Width() != stored(b).Width():
		return op.Errorf("expect quantized operands to have same widths, got %d and %d", stored(a).Width(), stored(b).Width())
	}
	return verifyZeroPoints(op, "a", "b")
}

func verifyMul(op ir.Operation) error {
	a, b, result := op.Operand(0).Type(), op.Operand(1).Type(), op.Result(0).Type()
	switch elem := result.Elem(); {
	case elem.IsInteger() && (!a.Elem().IsInteger() || a.Elem() != b.Elem()):
		return op.Errorf("requires the same element type for all operands")
	case elem.IsInteger() && a.Elem().Width() > elem.Width():
		return op.Errorf("invalid data type size for operands or result")
	case elem.IsInteger():
	case a.Elem() != elem || b.Elem() != elem:
		return op.Errorf("requires the same element type for all operands and results")
	case firstElement(op.Operand(2)).Bool():
		return op.Errorf("require shift to be 0 for float type")
	}
	if ranksDiffer(a, b) {
		return op.Errorf("a and b operands don't have matching ranks, got %d and %d", a.Rank(), b.Rank())
	}
	switch _, broadcasts := verify.BroadcastShapes(a.Shape(), b.Shape()); {
	case !broadcasts:
		return op.Errorf("a and b operands don't have broadcast-compatible shapes, got %v and %v", a, b)
	case ranksDiffer(result, a):
		return op.Errorf("result type has different rank than a, got %d vs %d", result.Rank(), a.Rank())
	case ranksDiffer(result, b):
		return op.Errorf("result type has different rank than b, got %d vs %d", result.Rank(), b.Rank())
	}
	return nil
}

func verifyNegate(op ir.Operation) error {
	if err := sameElements(op, "input1", "output"); err != nil {
		return err
	}
	if !verify.CompatiblyShaped(op.Operand(0).Type(), op.Result(0).Type()) {
		return op.Errorf("requires the same shape for input1 and output")
	}
	return verifyZeroPoints(op, "input1", "output")
}

func verifySelect(op ir.Operation) error {
	return cmp.Or(sameElements(op, "input2", "output"), sameElements(op, "input3", "output"))
}

func verifyRescale(op ir.Operation) error {
	sides := [...]string{"input", "output"}
	for _, side := range sides {
		if elem := stored(op.TypeOf(side)); !elem.IsInteger() {
			return op.Errorf("expect %s to have integer element type, got %v", side, elem)
		}
	}
	for _, side := range sides {
		if elem, zero := stored(op.TypeOf(side)), stored(op.TypeOf(side+"_zp")); !zero.IsIntegerOf(elem.Width()) {
			return op.Errorf("expected %s and %s_zp to both be integer of the same bitwidth, but got %v vs. %v", side, side, elem, zero)
		}
	}
	for _, side := range sides {
		v, unsigned := op.Value(side+"_zp"), op.Attr(side+"_unsigned").Bool()
		switch zero, width := zeroPoint(v, !unsigned), v.Type().Elem().Width(); {
		case zero == 0 || width == 8:
		case width != 16 || !unsigned:
			return op.Errorf("expect %s_zp of 0, got %d", side, zero)
		case zero != 1<<15:
			return op.Errorf("expect %s_zp of 0 or 32768 for unsigned int16 %s, got %d", side, side, zero)
		}
	}
	return verifyMultipliers(op)
}

func verifyMultipliers(op ir.Operation) error {
	input, width, channels := op.Operand(0).Type(), 16, int64(1)
	if op.Attr("scale32").Bool() {
		width = 32
	}
	switch elem := op.TypeOf("multiplier").Elem(); {
	case elem.Width() != width:
		return op.Errorf("expect i%d element type for multiplier for scale32=%v, got %v", width, op.Attr("scale32"), elem)
	case !input.HasRank():
		return nil
	case !op.Attr("per_channel").Bool():
	case input.Rank() == 0:
		return op.Errorf("requires input to be at least rank 1 when per_channel is true, but got rank 0")
	default:
		channels = lastSize(input)
	}
	for _, name := range [...]string{"multiplier", "shift"} {
		if n := lastSize(op.TypeOf(name)); n != ir.Dynamic && n != channels {
			return op.Errorf("expect shape of { %d } for %s input, got { %d }", channels, name, n)
		}
	}
	return nil
}
