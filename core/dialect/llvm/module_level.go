package llvm

import "github.com/mlirkit/mlirkit/core/ir"

// CheckAtModuleLevel checks that op is directly in a module, for other releases' rules.
func CheckAtModuleLevel(op ir.Operation) error { return verifyAtModuleLevel(op) }
