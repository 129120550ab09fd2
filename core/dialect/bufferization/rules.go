package bufferization

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
)

func inference(op string) constraint.Inference {
	if op == "bufferization.dealloc" {
		return inferDealloc
	}
	return nil
}

// inferDealloc gives one condition for each retained memref.
func inferDealloc(s *ir.Signature) ([]ir.Type, error) {
	return slices.Repeat([]ir.Type{s.Context().Int(1)}, len(s.Types("retained"))), nil
}

func predicate(name string) constraint.Predicate {
	if name == "bufferization.types_match" {
		return typesMatch
	}
	return nil
}

func typesMatch(args []ir.Node) bool {
	return len(args) == 2 && mismatch(args[0].AsType(), args[1].AsType()) == ""
}

// mismatch says why a buffer cannot hold a tensor, or returns "" if it can.
func mismatch(tensor, buffer ir.Type) string {
	switch {
	case !slices.Equal(tensor.Shape(), buffer.Shape()):
		return "shapes do not match"
	case tensor.Elem() != buffer.Elem():
		return "element types do not match"
	}
	return ""
}
