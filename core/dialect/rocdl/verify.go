package rocdl

import (
	"github.com/mlirkit/mlirkit/core/dialect/gpu"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func nodeCheck(name string) verify.NodeCheck {
	if name == "rocdl.target" {
		return verifyTarget
	}
	return nil
}

func verifyTarget(n ir.Node) error {
	if err := gpu.CheckCodegenOptions(n); err != nil {
		return err
	}
	if abi := n.AttrParam("abi").Str(); abi != "400" && abi != "500" && abi != "600" {
		return verify.Errorf("Invalid ABI version, it must be `400`, `500` or '600'.")
	}
	return gpu.CheckLinkFiles(n)
}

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
