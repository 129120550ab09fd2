package llvm

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// enclosingModule returns the nearest module around op, or nil.
func enclosingModule(op ir.Operation) ir.Operation {
	for op = op.Parent(); !op.IsNil() && !isModule(op); {
		op = op.Parent()
	}
	return op
}

// moduleSymbol returns what ref denotes in the module around op, or nil.
func moduleSymbol(op ir.Operation, symbols *ir.SymbolTables, ref ir.Attribute) ir.Operation {
	if module := enclosingModule(op); !module.IsNil() && !ref.IsNil() {
		return symbols.ResolveIn(module, ref)
	}
	return ir.Operation{}
}

// search returns what ref denotes in table, which may be nil. It builds no index,
// so it suits the checks that run before symbol tables are verified.
func search(table ir.Operation, ref ir.Attribute) ir.Operation {
	for _, name := range ref.SymbolPath() {
		if !table.Is(ir.SymbolTable) || verify.HasNoBody(table) {
			return ir.Operation{}
		}
		for table = table.Region(0).Entry().First(); !table.IsNil() && table.SymbolName() != name; {
			table = table.Next()
		}
	}
	return table
}

func checkComdat(op ir.Operation) error {
	if ref := op.Attr("comdat"); !ref.IsNil() && search(op.NearestSymbolTable(), ref).Name() != "llvm.comdat_selector" {
		return op.PlainErrorf("expected comdat symbol")
	}
	return nil
}

func verifyBlockAddress(op ir.Operation) error {
	address := op.Attr("block_addr")
	if function := search(enclosingModule(op), address.AttrParam("function")); function.Name() == funcOp {
		for label := range function.PreOrder() {
			if label.Name() == blockTagOp && label.Attr("tag") == address.AttrParam("tag") {
				return nil
			}
		}
	}
	return op.Errorf("expects an existing block label target in the referenced function")
}

func verifyAddressedFunction(op ir.Operation, symbols *ir.SymbolTables) error {
	if moduleSymbol(op, symbols, op.Attr("block_addr").AttrParam("function")).Name() != funcOp {
		return op.Errorf("must reference a function defined by 'llvm.func'")
	}
	return nil
}

// addressed returns the symbol whose address an llvm.mlir.addressof takes.
func addressed(op ir.Operation, symbols *ir.SymbolTables) ir.Operation {
	return moduleSymbol(op, symbols, op.Attr("global_name"))
}

func verifyAddressed(op ir.Operation, symbols *ir.SymbolTables) error {
	var space int64
	switch symbol := addressed(op, symbols); symbol.Name() {
	case funcOp, ifuncOp:
		return nil
	case globalOp:
		space = symbol.Attr("addr_space").Int()
	case aliasOp:
		space = AddressSpace(initialValue(symbol).Type())
	default:
		return op.Errorf("must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or " +
			"'llvm.mlir.ifunc'")
	}
	if space != AddressSpace(op.Result(0).Type()) {
		return op.Errorf("pointer address space must match address space of the referenced global or alias")
	}
	return nil
}

func verifyEquivalent(op ir.Operation, symbols *ir.SymbolTables) error {
	symbol := moduleSymbol(op, symbols, op.Attr("function_name"))
	switch symbol.Name() {
	case funcOp:
	case aliasOp:
		for inner := range symbol.PreOrder() {
			if inner.Name() == addressOfOp && addressed(inner, symbols).Name() == globalOp {
				return op.Errorf("must reference an alias to a function")
			}
		}
	default:
		return op.Errorf("must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'")
	}
	if keyword(symbol, "linkage") == "extern_weak" {
		return op.Errorf("target function with 'extern_weak' linkage not allowed")
	}
	return nil
}

func verifyResolver(op ir.Operation, symbols *ir.SymbolTables) error {
	resolver := moduleSymbol(op, symbols, op.Attr("resolver"))
	for seen := (map[ir.Operation]bool{}); resolver.Name() == aliasOp && !seen[resolver]; {
		seen[resolver] = true
		target := initialValue(resolver)
		if target.IsNil() || target.Op().Name() != addressOfOp {
			return nil // a computed alias is taken on trust
		}
		resolver = addressed(target.Op(), symbols)
	}
	switch t := op.Attr("resolver_type").TypeValue(); {
	case resolver.Name() != funcOp:
		return op.Errorf("must have a function resolver")
	case verify.HasNoBody(resolver) || keyword(resolver, "linkage") == "available_externally":
		return op.Errorf("resolver must be a definition")
	case !IsPointer(returnType(functionType(resolver))):
		return op.Errorf("resolver must return a pointer")
	case !IsPointer(t) || AddressSpace(t) != op.Attr("address_space").Int():
		return op.Errorf("resolver has incorrect type")
	}
	return nil
}

func verifyStructorFunctions(op ir.Operation, symbols *ir.SymbolTables) error {
	for _, ref := range op.Attr(structorList(op)).Elems() {
		switch function := symbols.Resolve(op, ref); {
		case function.Name() != funcOp:
			return op.Errorf("'%s' does not reference a valid LLVM function", ref.SymbolRoot())
		case verify.HasNoBody(function):
			return op.Errorf("'%s' does not have a definition", ref.SymbolRoot())
		}
	}
	return nil
}
