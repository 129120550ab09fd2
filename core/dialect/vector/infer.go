package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
)

func inference(op string) constraint.Inference {
	switch op {
	case "vector.extract":
		return inferExtract
	case "vector.shuffle":
		return inferShuffle
	case "vector.to_elements":
		return inferToElements
	}
	return nil
}

func compatibility(op string) constraint.Compatibility {
	if op == "vector.extract" {
		return sameOrWrapped
	}
	return nil
}

// inferExtract drops a leading size for each entry of the position.
func inferExtract(s *ir.Signature) ([]ir.Type, error) {
	source, position := s.Type("source"), s.Attr("static_position")
	if !source.IsVector() || position.Kind() != ir.DenseArrayAttr {
		return nil, constraint.ErrInference
	}
	depth := len(position.Ints())
	if depth == source.Rank() {
		return []ir.Type{source.Elem()}, nil
	}
	depth = min(depth, source.Rank())
	return []ir.Type{s.Context().Vector(source.Shape()[depth:], source.Elem(), source.ScalableDims()[depth:])}, nil
}

// sameOrWrapped lets a vector of one element stand for that element, and the reverse.
func sameOrWrapped(inferred, actual []ir.Type) bool {
	if len(inferred) != 1 || len(actual) != 1 {
		return slices.Equal(inferred, actual)
	}
	a, b := inferred[0], actual[0]
	return a == b || wraps(a, b) || wraps(b, a)
}

// wraps reports whether t is vector<1xelem>, scalable or not.
func wraps(t, elem ir.Type) bool {
	return t.IsVector() && t.Rank() == 1 && t.Shape()[0] == 1 && t.Elem() == elem
}

// inferShuffle makes the length of the mask the leading size.
func inferShuffle(s *ir.Signature) ([]ir.Type, error) {
	first, mask := s.Type("v1"), s.Attr("mask")
	if !first.IsVector() || mask.Kind() != ir.DenseArrayAttr {
		return nil, constraint.ErrInference
	}
	shape := append([]int64{int64(max(1, len(mask.Ints())))}, first.Shape()[min(1, first.Rank()):]...)
	return []ir.Type{s.Context().Vector(shape, first.Elem(), nil)}, nil
}

// maxElements bounds the results of vector.to_elements, whose number a few
// characters of text decide.
const maxElements = 1 << 22

func inferToElements(s *ir.Signature) ([]ir.Type, error) {
	source := s.Type("source")
	if !source.IsVector() {
		return nil, constraint.ErrInference
	}
	count := source.NumElements()
	if count < 0 || count > maxElements {
		return nil, ir.Errorf(ir.Location{}, "%v has more than %d elements to make results of", source, maxElements)
	}
	const bytesPerType = 16
	s.Context().Afford(count * bytesPerType)
	return slices.Repeat([]ir.Type{source.Elem()}, int(count)), nil
}

// maskFor returns the type of the mask with a bit for each element of the vector type t.
func maskFor(t ir.Type) ir.Type { return t.WithElem(t.Context().Int(1)) }
