package funcs

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyHooks() verify.Hooks {
	return verify.Hooks{Op: opCheck, SymbolUses: symbolCheck, Facts: opFacts}
}

func opCheck(op string) verify.Check {
	if op == "func.return" {
		return verifyReturn
	}
	return nil
}

func symbolCheck(op string) verify.SymbolCheck {
	switch op {
	case "func.call":
		return verifyCallee
	case "func.constant":
		return verifyReference
	}
	return nil
}

func opFacts(op string) verify.Facts {
	if op == "func.func" {
		return verify.Facts{IsDeclaration: verify.HasNoBody}
	}
	return verify.Facts{}
}

func verifyReturn(op ir.Operation) error { return verify.Return(op, "return") }

func verifyCallee(op ir.Operation, symbols *ir.SymbolTables) error {
	name := op.Attr("callee")
	callee := symbols.Resolve(op, name)
	if callee.Name() != "func.func" {
		return op.Errorf("'%s' does not reference a valid function", name.SymbolRoot())
	}
	inputs, results := verify.FunctionType(callee)
	return verify.Call(op, verify.Operands(op), inputs, results)
}

func verifyReference(op ir.Operation, symbols *ir.SymbolTables) error {
	name := op.Attr("value")
	switch function := symbols.Resolve(op, name); {
	case function.Name() != "func.func":
		return op.Errorf("reference to undefined function '%s'", name.SymbolRoot())
	case function.Attr("function_type").TypeValue() != op.Result(0).Type():
		return op.Errorf("reference to function with mismatched type")
	}
	return nil
}
