package shape

import (
	"errors"
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func inference(op string) constraint.Inference {
	switch op {
	case "shape.add", "shape.div", "shape.mul", "shape.num_elements", "shape.rank":
		return inferSize
	case "shape.const_shape":
		return inferConstShape
	case "shape.dim":
		return inferDim
	case "shape.get_extent":
		return func(s *ir.Signature) ([]ir.Type, error) { return []ir.Type{s.Context().Index()}, nil }
	case "shape.max", "shape.min":
		return inferExtremum
	case "shape.meet":
		return inferMeet
	case "shape.shape_of":
		return inferShapeOf
	}
	return nil
}

func compatibility(op string) constraint.Compatibility {
	var fits func(inferred, actual ir.Type) bool
	switch op {
	case "shape.add", "shape.dim", "shape.div", "shape.get_extent", "shape.mul", "shape.num_elements", "shape.rank":
		fits = func(_, actual ir.Type) bool { return isSize(actual) }
	case "shape.const_shape":
		fits = func(inferred, actual ir.Type) bool { return actual == inferred || actual.Is(shapeType) }
	case "shape.max", "shape.min":
		fits = func(inferred, actual ir.Type) bool { return actual == inferred }
	case "shape.meet", "shape.shape_of":
		fits = interchangeable
	default:
		return nil
	}
	return func(inferred, actual []ir.Type) bool {
		return len(inferred) == 1 && len(actual) == 1 && fits(inferred[0], actual[0])
	}
}

// extentTensor returns the type of a shape of the given rank, which may be dynamic.
func extentTensor(c *ir.Context, rank int64) ir.Type {
	return c.Tensor([]int64{rank}, c.Index(), ir.Attribute{})
}

func isSize(t ir.Type) bool { return t.IsIndex() || t.Is(sizeType) }

func isShape(t ir.Type) bool {
	return t.Is(shapeType) || t.Kind() == ir.RankedTensorType && t.Rank() == 1 && t.Elem().IsIndex()
}

func holdsErrors(t ir.Type) bool { return t.Is(sizeType) || t.Is(shapeType) || t.Is(valueShapeType) }

// interchangeable reports whether a and b are both sizes, or are shapes whose
// ranks may be equal.
func interchangeable(a, b ir.Type) bool {
	if isShape(a) && isShape(b) {
		return holdsErrors(a) || holdsErrors(b) || verify.CompatiblyShaped(a, b)
	}
	return isSize(a) && isSize(b)
}

// inferSize gives a size that can hold the errors of the operands.
func inferSize(s *ir.Signature) ([]ir.Type, error) {
	if slices.ContainsFunc(s.Operands, holdsErrors) {
		return []ir.Type{s.Context().DefinedType(sizeType)}, nil
	}
	return []ir.Type{s.Context().Index()}, nil
}

func inferConstShape(s *ir.Signature) ([]ir.Type, error) {
	extents := s.Attr("shape")
	if !extents.IsDense() {
		return nil, constraint.ErrInference
	}
	return []ir.Type{extentTensor(s.Context(), extents.Type().NumElements())}, nil
}

func inferDim(s *ir.Signature) ([]ir.Type, error) {
	if len(s.Operands) != 2 {
		return nil, constraint.ErrInference
	}
	return []ir.Type{s.Operands[1]}, nil
}

func inferExtremum(s *ir.Signature) ([]ir.Type, error) {
	switch {
	case len(s.Operands) != 2:
		return nil, constraint.ErrInference
	case s.Operands[0] == s.Operands[1]:
		return []ir.Type{s.Operands[0]}, nil
	}
	return []ir.Type{s.Context().DefinedType(sizeType)}, nil
}

// inferMeet gives the operand's type that admits more values.
func inferMeet(s *ir.Signature) ([]ir.Type, error) {
	if len(s.Operands) != 2 {
		return nil, constraint.ErrInference
	}
	a, b := s.Operands[0], s.Operands[1]
	switch {
	case isShape(a) && isShape(b) && !interchangeable(a, b):
		return nil, errors.New("unequal shape cardinality")
	case !interchangeable(a, b):
		return nil, errors.New("requires all sizes or shapes")
	case holdsErrors(a), !holdsErrors(b) && a.NumDynamic() > b.NumDynamic():
		return []ir.Type{a}, nil
	}
	return []ir.Type{b}, nil
}

func inferShapeOf(s *ir.Signature) ([]ir.Type, error) {
	switch c, t := s.Context(), s.Type("arg"); {
	case t.Is(valueShapeType):
		return []ir.Type{c.DefinedType(shapeType)}, nil
	case t.HasRank():
		return []ir.Type{extentTensor(c, int64(t.Rank()))}, nil
	case t.IsShaped():
		return []ir.Type{extentTensor(c, ir.Dynamic)}, nil
	}
	return nil, constraint.ErrInference
}
