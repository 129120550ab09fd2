package memref

import (
	"slices"
	"strconv"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// CanCast reports whether two memref types differ only in what they leave
// unknown. One at least must be ranked.
func CanCast(from, to ir.Type) bool {
	switch {
	case from.Elem() != to.Elem() || from.MemorySpace() != to.MemorySpace():
		return false
	case !from.HasRank() || !to.HasRank():
		return from.HasRank() || to.HasRank()
	}
	return verify.CompatibleShapes(from.Shape(), to.Shape()) &&
		(from.Layout() == to.Layout() || compatibleLayouts(from, to))
}

// compatibleLayouts reports whether two memref types could have the same
// offset and strides at run time.
func compatibleLayouts(a, b ir.Type) bool {
	aStrides, aOffset, aStrided := affine.StridesAndOffset(a)
	bStrides, bOffset, bStrided := affine.StridesAndOffset(b)
	return aStrided && bStrided && verify.CompatibleSizes(aOffset, bOffset) && verify.CompatibleShapes(aStrides, bStrides)
}

func canCastSpace(from, to ir.Type) bool {
	return from.Kind() == to.Kind() && from.Elem() == to.Elem() &&
		from.Layout() == to.Layout() && slices.Equal(from.Shape(), to.Shape())
}

func reinterpretedRank(op ir.Operation) (offsets, sizes, strides int) {
	rank := op.Result(0).Type().Rank()
	return 1, rank, rank
}

func verifyReinterpretCast(op ir.Operation) error {
	source, result := op.Operand(0).Type(), op.Result(0).Type()
	if source.MemorySpace() != result.MemorySpace() {
		return op.PlainErrorf("different memory spaces specified for source type %v and result memref type %v", source, result)
	}
	if source.Elem() != result.Elem() {
		return op.PlainErrorf("different element types specified for source type %v and result memref type %v", source, result)
	}
	offsets, sizes, strides := verify.StaticSlice(op)
	resultStrides, resultOffset, _ := affine.StridesAndOffset(result)
	if err := verifyClaims(op, "size", result.Shape(), sizes); err != nil {
		return err
	}
	if resultOffset != ir.Dynamic && resultOffset != offsets[0] {
		return op.PlainErrorf("expected result type with offset = %s instead of %d", spellSize(offsets[0]), resultOffset)
	}
	return verifyClaims(op, "stride", resultStrides, strides)
}

// verifyClaims checks that each static size or stride that the result type
// claims is the one that op gives.
func verifyClaims(op ir.Operation, noun string, claimed, given []int64) error {
	for i, claim := range claimed {
		if claim != ir.Dynamic && claim != given[i] {
			return op.PlainErrorf("expected result type with %s = %s instead of %d in dim = %d", noun, spellSize(given[i]), claim, i)
		}
	}
	return nil
}

func spellSize(size int64) string {
	if size == ir.Dynamic {
		return "dynamic"
	}
	return strconv.FormatInt(size, 10)
}
