package tosa

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Sizes of tensors, !tosa.shape, and the operations on it.

// unknown is how the dialect's attributes spell a dynamic size.
const unknown = -1

// size returns that of a dimension, which is dynamic if t has no such.
func size(t ir.Type, dim int) int64 {
	if dim < 0 || dim >= t.Rank() {
		return ir.Dynamic
	}
	return t.Shape()[dim]
}

func lastSize(t ir.Type) int64 { return size(t, t.Rank()-1) }

func ranksDiffer(a, b ir.Type) bool { return a.HasRank() && b.HasRank() && a.Rank() != b.Rank() }

// leadingSizesFit reports whether ranked types are compatible but for their last sizes.
func leadingSizesFit(a, b ir.Type) bool {
	return verify.CompatibleShapes(a.Shape()[:a.Rank()-1], b.Shape()[:b.Rank()-1])
}

func replaced(sizes []int64, from, to int64) []int64 {
	sizes = slices.Clone(sizes)
	for i := range sizes {
		if sizes[i] == from {
			sizes[i] = to
		}
	}
	return sizes
}

// shapeAttr returns the shape of t as the var_shape of a variable.
func shapeAttr(t ir.Type) ir.Attribute {
	c := t.Context()
	return c.DenseInts(c.Tensor([]int64{int64(t.Rank())}, c.Index(), ir.Attribute{}), replaced(t.Shape(), ir.Dynamic, unknown))
}

// length returns how many sizes a !tosa.shape has.
func length(shape ir.Type) int { return int(shape.AttrParam("rank").Int()) }

// A list is dense integers, or nil. It may be a splat of any length.
type list struct{ ir.Attribute }

func listOf(a ir.Attribute) list {
	if a.Kind() != ir.DenseElementsAttr || a.Type().Elem().IsFloat() {
		return list{}
	}
	return list{a}
}

// constantList returns the value of a !tosa.shape, if that is a constant.
func constantList(v ir.Value) list { return listOf(iface.Constant(v)) }

func (l list) hasLength(n int) bool { return !l.IsNil() && l.Type().NumElements() == int64(n) }

// sample returns the items, but no more than two of a splat.
func (l list) sample() []int64 {
	if l.IsSplat() && l.Type().NumElements() > 2 {
		return []int64{l.IntAt(0), l.IntAt(0)}
	}
	return l.IntValues()
}

func nodeCheck(name string) verify.NodeCheck {
	if name == "tosa.shape" {
		return verifyShapeType
	}
	return nil
}

func verifyShapeType(n ir.Node) error {
	if rank := length(n.AsType()); rank < 0 {
		return verify.Errorf("invalid rank (must be >= 0): %d", rank)
	}
	return nil
}

func traitCheck(trait string) verify.TraitCheck {
	switch trait {
	case "TosaResolvableShapeOperands":
		return verifyResolvable
	case "TosaShapeOperatorWithSameRanks":
		return verifySameLengths
	}
	return nil
}

func verifyResolvable(op ir.Operation, _ *schema.Trait) error {
	for i := range op.NumOperands() {
		if v := op.Operand(i); v.Type().Is("tosa.shape") && !v.Op().Has("TosaShapeOperator") {
			return op.Errorf("shape operand is not compile time resolvable")
		}
	}
	return nil
}

func verifySameLengths(op ir.Operation, _ *schema.Trait) error {
	switch t := op.Operand(0).Type(); {
	case op.Operand(op.NumOperands()-1).Type() != t:
		return op.Errorf("operands don't have matching ranks")
	case op.Result(0).Type() != t:
		return op.Errorf("result shape has different rank than operands")
	}
	return nil
}

func verifyConstShape(op ir.Operation) error {
	switch given, n := op.Attr("values").Type(), length(op.Result(0).Type()); {
	case given.Rank() != 1:
		return op.Errorf("expect elements in attribute values with rank 1")
	case given.NumElements() != int64(n) && given.NumElements() != int64(max(n, 1)):
		return op.Errorf("expect number of elements in attribute values (%d) to be equal to the rank (%d) for the result shape type",
			given.NumElements(), n)
	}
	return nil
}

func verifyDim(op ir.Operation) error {
	switch input, result, axis := op.Operand(0).Type(), op.Result(0).Type(), int(op.IntAttr("axis")); {
	case length(result) != 1:
		return op.Errorf("expect output shape type to contain one element, got %v", result)
	case input.HasRank() && (axis < 0 || axis >= input.Rank()):
		return op.Errorf("expect axis to be in the range [0, %d), got %d", input.Rank(), axis)
	}
	return nil
}

func verifyConcatShape(op ir.Operation) error {
	sum := 0
	for i := range op.NumOperands() {
		sum += length(op.Operand(i).Type())
	}
	if n := length(op.Result(0).Type()); n != sum {
		return op.Errorf("requires output shape rank to be equal to the sum of the input shape ranks (%d), got %d", sum, n)
	}
	return nil
}

func verifySliceShape(op ir.Operation) error {
	start, hasStart := firstElement(op.Operand(1)).Int64()
	count, hasCount := firstElement(op.Operand(2)).Int64()
	switch from, to := length(op.Operand(0).Type()), length(op.Result(0).Type()); {
	case hasStart && start < 0:
		return op.Errorf("expected non-negative start index, got %d", start)
	case !hasCount:
	case count <= 0:
		return op.Errorf("expected positive size, got %d", count)
	case count != int64(to):
		return op.Errorf("expected output type size to be equal to size attribute, got %d vs %d", to, count)
	case hasStart && start+count > int64(from):
		return op.Errorf("expected start + size to be less than or equal to input shape rank (%d), got %d", from, start+count)
	}
	return nil
}
