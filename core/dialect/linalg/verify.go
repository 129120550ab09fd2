package linalg

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyHooks() verify.Hooks {
	return verify.Hooks{
		Op:          opCheck,
		Trait:       traitCheck,
		RegionTrait: regionTraitCheck,
		Attribute:   attributeCheck,
	}
}

func opCheck(op string) verify.Check {
	switch op {
	case "linalg.yield":
		return verifyYield
	case "linalg.index":
		return verifyIndex
	case "linalg.map":
		return verifyMap
	case "linalg.reduce":
		return verifyReduce
	case "linalg.transpose":
		return verifyTranspose
	case "linalg.broadcast":
		return verifyBroadcast
	case "linalg.softmax":
		return verifySoftmax
	case "linalg.matmul":
		return verifyMatmul
	case "linalg.batch_matmul", "linalg.batch_reduce_matmul":
		return verifyBatchMatmul
	case "linalg.contract":
		return verifyContract
	case "linalg.pack":
		return verifyPack
	case "linalg.unpack":
		return verifyUnpack
	case "linalg.winograd_filter_transform":
		return verifyWinogradFilter
	case "linalg.winograd_input_transform":
		return verifyWinogradInput
	case "linalg.winograd_output_transform":
		return verifyWinogradOutput
	}
	return nil
}

func traitCheck(trait string) verify.TraitCheck {
	switch trait {
	case "ConvolutionOpInterface":
		return verifyConvolution
	case "FillOpInterface":
		return verifyFill
	}
	return nil
}

func regionTraitCheck(trait string) verify.TraitCheck {
	switch trait {
	case "LinalgOp":
		return verifyStructured
	case "ContractionOpInterface":
		return verifyContraction
	}
	return nil
}

func attributeCheck(name string) verify.AttrCheck {
	if name == memoizedMapsAttr {
		return nil
	}
	return func(op ir.Operation, attr ir.NamedAttr) error {
		return op.PlainErrorf("attribute '%v' not supported by the linalg dialect", attr.Key)
	}
}

const noStructuredParent = "expected parent op with LinalgOp interface"

func verifyYield(op ir.Operation) error {
	parent := op.Parent()
	if parent.IsNil() || parent.NumRegions() != 1 {
		return op.Errorf("expected single non-empty parent region")
	}
	if !parent.Has("LinalgOp") {
		return op.Errorf(noStructuredParent)
	}
	outputs := outputsOf(parent)
	if op.NumOperands() != outputs.Len() {
		return op.Errorf("expected number of yield values (%d) to match the number of inits / outs operands "+
			"of the enclosing LinalgOp (%d)", op.NumOperands(), outputs.Len())
	}
	for i := range outputs.Len() {
		if got, want := op.Operand(i).Type(), elementOf(outputs.Type(i)); got != want {
			return op.Errorf("type of yield operand %d (%v) doesn't match the element type "+
				"of the enclosing linalg.generic op (%v)", i+1, got, want)
		}
	}
	return nil
}

func verifyIndex(op ir.Operation) error {
	parent := op.Parent()
	if !parent.Has("LinalgOp") {
		return op.Errorf(noStructuredParent)
	}
	if dim, loops := op.Attr("dim").Int(), numLoops(parent); dim >= int64(loops) {
		return op.Errorf("expected dim (%d) to be lower than the number of loops (%d) of the enclosing LinalgOp",
			dim, loops)
	}
	return nil
}
