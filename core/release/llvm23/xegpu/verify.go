package xegpu

import (
	"cmp"

	llvm22 "github.com/mlirkit/mlirkit/core/dialect/xegpu"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(name string) verify.Check {
	switch name {
	case "xegpu.create_nd_tdesc":
		return func(op ir.Operation) error { return llvm22.CheckCreateBlock(op, false) }
	case "xegpu.prefetch_nd":
		return func(op ir.Operation) error { return cmp.Or(llvm22.CheckHints(op, llvm22.Reading), checkWholeBlock(op)) }
	case "xegpu.load_nd":
		return verifyLoadBlock
	case "xegpu.store_nd":
		return verifyStoreBlock
	case "xegpu.prefetch":
		return verifyPrefetchScattered
	case "xegpu.load":
		return func(op ir.Operation) error { return checkScattered(op, op.TypeOf("source"), llvm22.Reading) }
	case "xegpu.store":
		return func(op ir.Operation) error { return checkScattered(op, op.TypeOf("dest"), llvm22.Writing) }
	case "xegpu.load_matrix":
		return func(op ir.Operation) error { return checkMatrixTransfer(op, op.TypeOf("res")) }
	case "xegpu.store_matrix":
		return func(op ir.Operation) error { return checkMatrixTransfer(op, op.TypeOf("data")) }
	case "xegpu.convert_layout":
		return func(op ir.Operation) error { return llvm22.CheckConvertLayout(op, distributes) }
	case "xegpu.dpas":
		return func(op ir.Operation) error { return checkProduct(op, "lhs", "rhs") }
	case "xegpu.dpas_mx":
		return func(op ir.Operation) error { return cmp.Or(checkProduct(op, "a", "b"), checkScales(op)) }
	case "xegpu.truncf":
		return verifyTruncation
	}
	return nil
}

func verifyLoadBlock(op ir.Operation) error {
	if err := llvm22.CheckHints(op, llvm22.Reading); err != nil {
		return err // before any warning about the value
	}
	return llvm22.CheckLoadedValue(op, true, checkWholeBlock)
}

func verifyStoreBlock(op ir.Operation) error {
	return cmp.Or(llvm22.CheckHints(op, llvm22.Writing), llvm22.CheckStoredValue(op, checkWholeBlock))
}

// checkWholeBlock checks an access to all that a descriptor covers.
func checkWholeBlock(op ir.Operation) error {
	return cmp.Or(llvm22.CheckEveryOffset(op), checkLayout(op, "layout", "TensorDesc", "TensorDesc"))
}

func verifyPrefetchScattered(op ir.Operation) error {
	err := cmp.Or(llvm22.CheckHints(op, llvm22.Reading), llvm22.CheckAlignment(op, op.TypeOf("source")))
	if err != nil || !op.TypeOf("offsets").IsVector() {
		return err
	}
	return checkLayout(op, "layout", "offsets", "offset")
}

// checkScattered checks a load from memory or a store to it.
func checkScattered(op ir.Operation, memory ir.Type, allowed llvm22.Access) error {
	return cmp.Or(llvm22.CheckHints(op, allowed), llvm22.CheckBufferElement(op, memory),
		checkLayout(op, "layout", "value", "Value"), llvm22.CheckBufferTransfer(op))
}

// checkMatrixTransfer checks a load_matrix or a store_matrix that moves data.
func checkMatrixTransfer(op ir.Operation, data ir.Type) error {
	if err := llvm22.CheckMatrixAccess(op, data); err != nil {
		return err
	}
	if data.IsVector() && !fitsLayout(op, "layout", data) {
		return op.PlainErrorf(notDistributable, "Value")
	}
	return cmp.Or(llvm22.CheckMatrixBounds(op, data), llvm22.CheckDynamicOffsets(op))
}

func verifyTruncation(op ir.Operation) error {
	if op.TypeOf("source").Elem().Width() <= op.TypeOf("result").Elem().Width() {
		return op.Errorf("input type must be wider than result type.")
	}
	return nil
}
