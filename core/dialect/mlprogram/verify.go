package mlprogram

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func isFunction(op string) bool { return op == "ml_program.func" || op == "ml_program.subgraph" }

func opCheck(op string) verify.Check {
	switch op {
	case "ml_program.global":
		return verifyGlobal
	case "ml_program.output":
		return func(op ir.Operation) error { return verify.Return(op, "output") }
	case "ml_program.return":
		return func(op ir.Operation) error { return verify.Return(op, "return") }
	}
	return nil
}

func symbolCheck(op string) verify.SymbolCheck {
	switch op {
	case "ml_program.global_load", "ml_program.global_load_const", "ml_program.global_load_graph":
		return verifyLoad
	case "ml_program.global_store", "ml_program.global_store_graph":
		return verifyStore
	}
	return nil
}

func opFacts(op string) verify.Facts {
	if isFunction(op) {
		return verify.Facts{IsDeclaration: verify.HasNoBody}
	}
	return verify.Facts{}
}

func verifyGlobal(op ir.Operation) error {
	if !op.HasAttr("is_mutable") && !op.HasAttr("value") {
		return op.Errorf("immutable global must have an initial value")
	}
	return nil
}

// globalOf returns the global that op names. A plain load or store sees those of all
// symbol tables around it, and the others only those of the nearest.
func globalOf(op ir.Operation, symbols *ir.SymbolTables) (ir.Operation, error) {
	name := op.Attr("global")
	seesAll := op.Name() == "ml_program.global_load" || op.Name() == "ml_program.global_store"
	for from := op.Parent(); !from.IsNil(); from = from.Parent() {
		if global := symbols.Resolve(from, name); global.Name() == "ml_program.global" {
			return global, nil
		}
		if table := from.NearestSymbolTable(); !seesAll {
			break
		} else if !table.IsNil() {
			from = table
		}
	}
	return ir.Operation{}, op.Errorf("undefined global: %v", name)
}

func outerGlobal(op ir.Operation, symbols *ir.SymbolTables) ir.Operation {
	global, _ := globalOf(op, symbols)
	return global
}

func verifyLoad(op ir.Operation, symbols *ir.SymbolTables) error {
	global, err := globalOf(op, symbols)
	if err != nil {
		return err
	}
	switch t, loaded := global.Attr("type").TypeValue(), op.Result(0).Type(); {
	case op.Name() == "ml_program.global_load_const" && global.HasAttr("is_mutable"):
		return op.Errorf("cannot load as const from mutable global %v", op.Attr("global"))
	case t != loaded:
		return op.Errorf("cannot load from global typed %v as %v", t, loaded)
	}
	return nil
}

func verifyStore(op ir.Operation, symbols *ir.SymbolTables) error {
	global, err := globalOf(op, symbols)
	if err != nil {
		return err
	}
	switch t, stored := global.Attr("type").TypeValue(), op.Operand(0).Type(); {
	case !global.HasAttr("is_mutable"):
		return op.Errorf("cannot store to an immutable global %v", op.Attr("global"))
	case t != stored:
		return op.Errorf("cannot store to a global typed %v from %v", t, stored)
	}
	return nil
}
