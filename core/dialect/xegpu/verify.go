package xegpu

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(name string) verify.Check {
	switch name {
	case "xegpu.create_nd_tdesc":
		return func(op ir.Operation) error { return CheckCreateBlock(op, true) }
	case "xegpu.update_nd_offset":
		return verifyUpdateBlock
	case "xegpu.prefetch_nd":
		return verifyPrefetchBlock
	case "xegpu.load_nd":
		return verifyLoadBlock
	case "xegpu.store_nd":
		return verifyStoreBlock
	case "xegpu.create_tdesc":
		return verifyCreateScattered
	case "xegpu.update_offset":
		return verifyUpdateScattered
	case "xegpu.prefetch":
		return verifyPrefetchScattered
	case "xegpu.load":
		return func(op ir.Operation) error { return checkScatteredTransfer(op, op.TypeOf("source"), Reading) }
	case "xegpu.store":
		return func(op ir.Operation) error { return checkScatteredTransfer(op, op.TypeOf("dest"), Writing) }
	case "xegpu.load_matrix":
		return func(op ir.Operation) error { return checkMatrixTransfer(op, op.TypeOf("res")) }
	case "xegpu.store_matrix":
		return func(op ir.Operation) error { return checkMatrixTransfer(op, op.TypeOf("data")) }
	case "xegpu.dpas":
		return verifyDpas
	case "xegpu.convert_layout":
		return func(op ir.Operation) error { return CheckConvertLayout(op, Layout.distributes) }
	}
	return nil
}

func nodeCheck(name string) verify.NodeCheck {
	switch name {
	case tensorDescType:
		return verifyTensorDesc
	case memDescType:
		return verify.SpellableSizes
	case memLayoutAttr:
		return verifyMemLayout
	case scatterAttr:
		return verifyScatterEncoding
	case layoutAttr:
		return verifyLayout
	case sliceAttr:
		return verifySlice
	case "xegpu.range":
		return verifyRange
	}
	return nil
}
