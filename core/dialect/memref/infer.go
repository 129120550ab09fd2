package memref

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
)

func inference(op string) constraint.Inference {
	switch op {
	case "memref.distinct_objects":
		return inferDistinctObjects
	case "memref.extract_strided_metadata":
		return inferMetadata
	}
	return nil
}

func inferDistinctObjects(s *ir.Signature) ([]ir.Type, error) { return slices.Clone(s.Operands), nil }

// inferMetadata gives a buffer of rank 0, an offset, and a size and a stride for
// each dimension.
func inferMetadata(s *ir.Signature) ([]ir.Type, error) {
	c, source := s.Context(), s.Type("source")
	if source.Kind() != ir.MemRefType {
		return nil, constraint.ErrInference
	}
	types := slices.Repeat([]ir.Type{c.Index()}, 2+2*source.Rank())
	types[0] = c.MemRef(nil, source.Elem(), ir.Attribute{}, source.MemorySpace())
	return types, nil
}
