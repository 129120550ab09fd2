package verify

import (
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
)

// The traits of operations on tensors that may lack a rank, or be broadcast.

func checkSameRank(v *verifier, op ir.Operation, _ *plan) error {
	rank := -1
	differs := func(types []ir.Type) bool {
		for _, t := range types {
			if t.HasRank() && rank < 0 {
				rank = t.Rank()
			} else if t.HasRank() && t.Rank() != rank {
				return true
			}
		}
		return false
	}
	switch {
	case len(v.sig.Operands) == 0:
		return needOperand(op)
	case differs(v.sig.Operands):
		return op.Errorf("operands don't have matching ranks")
	case differs(v.sig.Results):
		return op.Errorf("result type has different rank than operands")
	}
	return nil
}

func checkFloatResults(v *verifier, op ir.Operation, _ *plan) error {
	for _, t := range v.sig.Results {
		for t.IsTensor() || t.IsVector() {
			t = t.Elem()
		}
		if !constraint.HasStorage(t.Node, "FloatType") {
			return op.Errorf("requires a floating point type")
		}
	}
	return nil
}

func checkBroadcast(v *verifier, op ir.Operation, _ *plan) error {
	v.types = appendNonScalars(appendNonScalars(v.types[:0], v.sig.Operands), v.sig.Results)
	for _, t := range v.types {
		if t.IsVector() != v.types[0].IsVector() {
			return op.PlainErrorf("cannot broadcast vector with tensor")
		}
	}
	var shape []int64
	known := false
	for _, t := range v.sig.Operands {
		if t.Kind() != ir.RankedTensorType {
			continue
		}
		if shape, known = BroadcastShapes(shape, t.Shape()); !known {
			return op.Errorf("operands don't have broadcast-compatible shapes")
		}
	}
	for _, t := range v.sig.Results {
		if known && t.Kind() == ir.RankedTensorType && !CompatibleShapes(shape, t.Shape()[max(t.Rank()-len(shape), 0):]) {
			return op.Errorf("result type '%s' not broadcast compatible with broadcasted operands's shapes '%s'",
				shapeText(t.Shape()), shapeText(shape))
		}
	}
	return nil
}

func shapeText(shape []int64) string {
	sizes := make([]string, len(shape))
	for i, size := range shape {
		if sizes[i] = "?"; size != ir.Dynamic {
			sizes[i] = strconv.FormatInt(size, 10)
		}
	}
	return strings.Join(sizes, "x")
}
