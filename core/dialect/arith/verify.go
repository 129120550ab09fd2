package arith

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "arith.constant":
		return verifyConstant
	case "arith.select":
		return verifySelect
	case "arith.extf", "arith.extsi", "arith.extui", "arith.scaling_extf":
		return verifyExtension
	case "arith.truncf", "arith.trunci", "arith.scaling_truncf":
		return verifyTruncation
	}
	return nil
}

func verifyConstant(op ir.Operation) error {
	value, t := op.Attr("value"), op.Result(0).Type()
	switch kind := value.Kind(); {
	case t.IsInteger() && !t.IsSignless():
		return op.Errorf("integer return type must be signless")
	case kind == ir.IntegerAttr, kind == ir.FloatAttr:
	case !value.IsElements():
		return op.Errorf("value must be an integer, float, or elements attribute")
	case t.IsScalable() && !value.IsSplat():
		// The misspelling is upstream's.
		return op.Errorf("intializing scalable vectors with elements attribute is not supported unless it's a vector splat")
	}
	return nil
}

func verifySelect(op ir.Operation) error {
	condition, result := op.Operand(0).Type(), op.Result(0).Type()
	if condition.IsInt(1) {
		return nil
	}
	if !result.IsTensor() && !result.IsVector() {
		return op.Errorf("expected condition to be a signless i1, but got %v", condition)
	}
	if want := result.WithElem(op.Context().Int(1)); condition != want {
		return op.Errorf("expected condition type to have the same shape as the result type, expected %v, but got %v",
			want, condition)
	}
	return nil
}

func verifyExtension(op ir.Operation) error {
	if from, to := op.Operand(0).Type().ElemOrSelf(), op.Result(0).Type().ElemOrSelf(); !widens(from, to) {
		return op.PlainErrorf("result type %v must be wider than operand type %v", to, from)
	}
	return nil
}

func verifyTruncation(op ir.Operation) error {
	if from, to := op.Operand(0).Type().ElemOrSelf(), op.Result(0).Type().ElemOrSelf(); !narrows(from, to) {
		return op.PlainErrorf("result type %v must be shorter than operand type %v", to, from)
	}
	return nil
}

// opFacts says what each cast converts. The schema has checked by then that the
// elements are integers or floats, as the cast needs.
func opFacts(op string) verify.Facts {
	switch op {
	case "arith.extf", "arith.extsi", "arith.extui", "arith.scaling_extf":
		return elementCast(widens)
	case "arith.truncf", "arith.trunci", "arith.scaling_truncf":
		return elementCast(narrows)
	case "arith.bitcast":
		return elementCast(func(from, to ir.Type) bool { return from.Width() == to.Width() })
	case "arith.index_cast", "arith.index_castui":
		return elementCast(func(from, to ir.Type) bool { return from.IsIndex() != to.IsIndex() })
	case "arith.fptosi", "arith.fptoui", "arith.sitofp", "arith.uitofp":
		return elementCast(func(from, to ir.Type) bool { return from.IsFloat() != to.IsFloat() })
	}
	return verify.Facts{}
}

func widens(from, to ir.Type) bool  { return from.Width() < to.Width() }
func narrows(from, to ir.Type) bool { return from.Width() > to.Width() }

// elementCast describes a cast that keeps the shape and the encoding, and whose
// element types must satisfy converts.
func elementCast(converts func(from, to ir.Type) bool) verify.Facts {
	return verify.Facts{CastCompatible: func(from, to ir.Type) bool {
		if from.Kind() == ir.RankedTensorType && to.Kind() == ir.RankedTensorType && from.Encoding() != to.Encoding() {
			return false
		}
		return verify.CompatiblyShaped(from, to) && converts(from.ElemOrSelf(), to.ElemOrSelf())
	}}
}
