package llvm

import "github.com/mlirkit/mlirkit/core/verify"

func verifyHooks() verify.Hooks { return verify.Hooks{Node: nodeCheck, UnknownOps: true} }

func nodeCheck(name string) verify.NodeCheck {
	switch name {
	case arrayType:
		return verifyArrayType
	case funcType:
		return verifyFuncType
	case structType:
		return verifyStructType
	}
	return nil
}
