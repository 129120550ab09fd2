package rocdl

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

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
