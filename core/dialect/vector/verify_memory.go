package vector

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
)

// checkIndices checks that the named operand group has an index for each dimension of the base.
func checkIndices(op ir.Operation, group string) error {
	if rank := op.TypeOf("base").Rank(); op.Count(group) != rank {
		return op.Errorf("requires %d indices", rank)
	}
	return nil
}

func verifyLoad(op ir.Operation) error {
	return checkContiguous(op, "result", "destination memref has lower rank than the result vector", "types")
}

func verifyStore(op ir.Operation) error {
	return checkContiguous(op, "valueToStore", "source memref has lower rank than the vector to store", "type")
}

// checkContiguous checks a plain load or store of the vector named part. The
// other arguments are where their errors differ.
func checkContiguous(op ir.Operation, part, lowRank, noun string) error {
	base, value := op.TypeOf("base"), op.TypeOf(part)
	switch elem := base.Elem(); {
	case (value.IsScalable() || value.NumElements() != 1) && !affine.IsLastDimUnitStride(base):
		return op.Errorf("most minor memref dim must have unit stride")
	case base.Rank() < value.Rank():
		return op.Errorf("%s", lowRank)
	case elem.IsVector() && elem != value:
		return op.Errorf("base memref and %s vector types should match", part)
	case scalarOf(elem) != value.Elem():
		return op.Errorf("base and %s element %s should match", part, noun)
	}
	return checkIndices(op, "indices")
}

// lanes says how a masked access pairs the elements of its vector with the bits of its mask.
type lanes uint8

const (
	inPlace lanes = iota // one to one
	packed               // those that are set lie together in memory
	indexed              // one to one, and with a vector of indices too
)

func verifyMaskedLoad(op ir.Operation) error    { return checkMaskedAccess(op, "result", inPlace) }
func verifyMaskedStore(op ir.Operation) error   { return checkMaskedAccess(op, "valueToStore", inPlace) }
func verifyExpandLoad(op ir.Operation) error    { return checkMaskedAccess(op, "result", packed) }
func verifyCompressStore(op ir.Operation) error { return checkMaskedAccess(op, "valueToStore", packed) }
func verifyGather(op ir.Operation) error        { return checkMaskedAccess(op, "result", indexed) }
func verifyScatter(op ir.Operation) error       { return checkMaskedAccess(op, "valueToStore", indexed) }

// checkMaskedAccess checks a masked load or store of the vector named part.
func checkMaskedAccess(op ir.Operation, part string, how lanes) error {
	base, value, mask := op.TypeOf("base"), op.TypeOf(part), op.TypeOf("mask")
	switch {
	case !isRankedBase(base):
		return op.Errorf("requires base to be a memref or ranked tensor type")
	case base.Elem() != value.Elem():
		return op.Errorf("base and %s element type should match", part)
	}
	origin := "indices"
	if how == indexed {
		origin = "offsets"
	}
	if err := checkIndices(op, origin); err != nil {
		return err
	}
	switch {
	case how == inPlace && !sameShape(value, mask):
		return op.Errorf("expected %s shape to match mask shape", part)
	case how == indexed && !sameShape(value, op.TypeOf("indices")):
		return op.Errorf("expected %s dim to match indices dim", part)
	case how == indexed && !sameShape(value, mask), how == packed && value.Shape()[0] != mask.Shape()[0]:
		return op.Errorf("expected %s dim to match mask dim", part)
	case part == "result" && op.TypeOf("pass_thru") != value:
		return op.Errorf("expected pass_thru of same type as result type")
	}
	return nil
}
