package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "vector.bitcast":
		return verifyBitCast
	case "vector.broadcast":
		return verifyBroadcast
	case "vector.compressstore":
		return verifyCompressStore
	case "vector.constant_mask":
		return verifyConstantMask
	case "vector.contract":
		return verifyContract
	case "vector.create_mask":
		return verifyCreateMask
	case "vector.expandload":
		return verifyExpandLoad
	case "vector.extract":
		return verifyExtract
	case "vector.extract_strided_slice":
		return verifyExtractSlice
	case "vector.gather":
		return verifyGather
	case "vector.insert":
		return verifyInsert
	case "vector.insert_strided_slice":
		return verifyInsertSlice
	case "vector.load":
		return verifyLoad
	case "vector.mask":
		return verifyMask
	case "vector.maskedload":
		return verifyMaskedLoad
	case "vector.maskedstore":
		return verifyMaskedStore
	case "vector.multi_reduction":
		return verifyMultiReduction
	case "vector.outerproduct":
		return verifyOuterProduct
	case "vector.reduction":
		return verifyReduction
	case "vector.scan":
		return verifyScan
	case "vector.scatter":
		return verifyScatter
	case "vector.shape_cast":
		return verifyShapeCast
	case "vector.shuffle":
		return verifyShuffle
	case "vector.store":
		return verifyStore
	case "vector.transfer_read":
		return verifyTransferRead
	case "vector.transfer_write":
		return verifyTransferWrite
	case "vector.transpose":
		return verifyTranspose
	case "vector.type_cast":
		return verifyTypeCast
	}
	return nil
}

// sameShape compares sizes alone: as upstream, it takes [4] to equal 4.
func sameShape(a, b ir.Type) bool { return slices.Equal(a.Shape(), b.Shape()) }
