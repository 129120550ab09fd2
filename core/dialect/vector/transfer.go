package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/dialect/dlti"
	"github.com/mlirkit/mlirkit/core/ir"
)

// Errors that both the parser and the verifier of transfers give.
const (
	masksOfVectors = "does not support masks with vector element type"
	notProjected   = "requires a projected permutation_map (at most one dim or the zero constant can appear in each result)"
)

// isRankedBase reports whether t is a ranked memref or tensor.
func isRankedBase(t ir.Type) bool {
	return t.Kind() == ir.MemRefType || t.Kind() == ir.RankedTensorType
}

// transferMask returns the type of the mask for transferring a vector of type t:
// its sizes in the order of the base's dimensions, without the broadcast ones,
// or one bit if none is left. It is nil if the map does not fit t or cannot be inverted.
func transferMask(t ir.Type, permutation ir.AffineMap) ir.Type {
	results := permutation.Results()
	if !t.IsVector() || permutation.IsNil() || len(results) > t.Rank() {
		return ir.Type{}
	}
	var shape []int64
	var scalable []bool
	for dim := range permutation.NumDims() {
		if i := slices.Index(results, t.Context().Dim(dim)); i >= 0 {
			shape, scalable = append(shape, t.Shape()[i]), append(scalable, t.IsScalableDim(i))
		} else if affine.UsesDim(dim, results...) {
			return ir.Type{}
		}
	}
	if len(shape) == 0 {
		shape = []int64{1}
	}
	return t.Context().Vector(shape, t.Context().Int(1), scalable)
}

func verifyTransferRead(op ir.Operation) error {
	if err := checkIndices(op, "indices"); err != nil {
		return err
	}
	if err := checkTransfer(op, op.Result(0).Type()); err != nil {
		return err
	}
	switch elem, padding := op.TypeOf("base").Elem(), op.TypeOf("padding"); {
	case elem.IsVector() && padding != elem:
		return op.Errorf("requires source element type and padding type to match.")
	case !elem.IsVector() && !ir.IsVectorElement(padding):
		return op.Errorf("requires valid padding vector elemental type")
	case padding != elem:
		return op.Errorf("requires formal padding and source of the same elemental type")
	}
	return checkProjection(op)
}

func verifyTransferWrite(op ir.Operation) error {
	if err := checkIndices(op, "indices"); err != nil {
		return err
	}
	if slices.ContainsFunc(op.Attr("permutation_map").AffineMap().Results(), isBroadcast) {
		return op.Errorf("should not have broadcast dimensions")
	}
	if err := checkTransfer(op, op.Operand(0).Type()); err != nil {
		return err
	}
	return checkProjection(op)
}

func isBroadcast(e ir.AffineExpr) bool {
	value, ok := e.Const()
	return ok && value == 0
}

// checkTransfer checks what reading and writing a vector of type t have in common.
func checkTransfer(op ir.Operation, t ir.Type) error {
	base, mask, permutation := op.TypeOf("base"), op.TypeOf("mask"), op.Attr("permutation_map").AffineMap()
	switch {
	case op.HasAttr("masked"):
		return op.Errorf("masked attribute has been removed. Use in_bounds instead.")
	case !isRankedBase(base):
		return op.Errorf("requires source to be a memref or ranked tensor type")
	}
	elem, covered, unit := base.Elem(), 0, "source element type"
	if elem.IsVector() {
		covered, unit = elem.Rank(), "minor 1-D vector of the source"
	}
	switch elemBits := rowBits(op, elem); {
	case elemBits == 0 || rowBits(op, t)%elemBits != 0:
		return op.Errorf("requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the %s", unit)
	case covered > t.Rank():
		return op.Errorf("requires source vector element and vector result ranks to match.")
	case len(permutation.Results()) != t.Rank()-covered:
		return op.Errorf("requires a permutation_map with result dims of the same rank as the vector type")
	case elem.IsVector() && !mask.IsNil():
		return op.Errorf(masksOfVectors)
	case permutation.NumSymbols() != 0:
		return op.Errorf("requires permutation_map without symbols")
	case permutation.NumDims() != base.Rank():
		return op.Errorf("requires a permutation_map with input dims of the same rank as the source type")
	}
	if !mask.IsNil() {
		// A map that gives no mask type is refused by checkProjection.
		if want := transferMask(t, permutation); !want.IsNil() && mask != want {
			return op.Errorf("inferred mask type (%v) and mask operand type (%v) don't match", want, mask)
		}
	}
	if flags := len(op.Attr("in_bounds").Elems()); flags != len(permutation.Results()) {
		return op.Errorf("expects the in_bounds attr of same rank as permutation_map results: %v vs inBounds of size: %d",
			permutation.Attribute, flags)
	}
	return nil
}

// checkProjection checks that each result of the permutation map is 0 or a dimension of its own.
func checkProjection(op ir.Operation) error {
	results := op.Attr("permutation_map").AffineMap().Results()
	for i, e := range results {
		switch {
		case isBroadcast(e):
		case e.Kind() != ir.AffineDim:
			return op.Errorf(notProjected)
		case slices.Contains(results[:i], e):
			return op.Errorf("requires a permutation_map that is a permutation (found one dim used more than once)")
		}
	}
	return nil
}

// rowBits returns the size of a vector's last dimension, or that of any other
// type, in the data layout around op. It is 0 for a type that has no size.
func rowBits(op ir.Operation, t ir.Type) uint64 {
	if vectorRank(t) == 0 {
		return dlti.ScalarBits(op, scalarOf(t))
	}
	return dlti.ScalarBits(op, t.Elem()) * uint64(t.Shape()[t.Rank()-1])
}
