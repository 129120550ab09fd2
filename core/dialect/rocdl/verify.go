package rocdl

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func nodeCheck(name string) verify.NodeCheck {
	if name == "rocdl.target" {
		return verifyTarget
	}
	return nil
}

// verifyTarget accepts any options. Upstream declares rules for them, but builds
// the attribute in a way that skips those rules, so mlir-opt applies none.
func verifyTarget(ir.Node) error { return nil }

func attributeCheck(name string) verify.AttrCheck {
	if name == "rocdl.kernel" {
		return verifyKernelMark
	}
	return nil
}

func verifyKernelMark(op ir.Operation, attr ir.NamedAttr) error {
	if op.Name() != "llvm.func" {
		return op.PlainErrorf(`'"%s"' attribute attached to unexpected op`, attr.Name())
	}
	return nil
}
