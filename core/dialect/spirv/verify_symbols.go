package spirv

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// lookupCheck gives the checks that look up symbols. Upstream runs them with those of
// the operation, and so before the symbols themselves are verified.
func lookupCheck(op string) verify.MemoCheck {
	var check verify.SymbolCheck
	switch op {
	case moduleOp:
		check = verifyModule
	case globalOp:
		check = verifyGlobal
	case addressOp:
		check = verifyAddress
	case referenceOp:
		check = verifyReference
	case specCompositeOp:
		check = verifySpecComposite
	case "spirv.EXT.SpecConstantCompositeReplicate":
		check = verifySpecReplicate
	default:
		return nil
	}
	return func(op ir.Operation, memo *any) error {
		if *memo == nil {
			*memo = new(ir.SymbolTables)
		}
		return check(op, (*memo).(*ir.SymbolTables))
	}
}

func verifyModule(module ir.Operation, symbols *ir.SymbolTables) error {
	own, entered := module.Def().Dialect, map[[2]ir.Attribute]bool{}
	for op := range module.Region(0).Entry().Ops() {
		var err error
		switch {
		case op.Def().Dialect != own:
			return op.PlainErrorf("'spirv.module' can only contain spirv.* ops")
		case op.Name() == functionOp:
			err = checkDefinition(op)
		case op.Name() == entryPointOp:
			key := [2]ir.Attribute{op.Attr("fn"), op.Attr("execution_model")}
			if err = checkEntryPoint(op, symbols); err == nil && entered[key] {
				return op.PlainErrorf("duplicate of a previous EntryPointOp")
			}
			entered[key] = true
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func checkDefinition(function ir.Operation) error {
	if verify.HasNoBody(function) && function.Attr("linkage_attributes").AttrParam("linkage_type").EnumCase() != "Import" {
		return function.PlainErrorf("'spirv.module' cannot contain external functions without 'Import' linkage_attributes (LinkageAttributes)")
	}
	for b := range function.Blocks() {
		for op := range b.Ops() {
			if op.Def().Dialect != function.Def().Dialect {
				return op.PlainErrorf("functions in 'spirv.module' can only contain spirv.* ops")
			}
		}
	}
	return nil
}

func checkEntryPoint(op ir.Operation, symbols *ir.SymbolTables) error {
	if function := op.Attr("fn"); symbols.Resolve(op, function).Name() != functionOp {
		return op.PlainErrorf("function '%s' not found in 'spirv.module'", function.SymbolRoot())
	}
	for _, variable := range op.Attr("interface").Elems() {
		if !variable.IsFlatSymbolRef() {
			return op.PlainErrorf("expected symbol reference for interface specification instead of '%v", variable)
		}
		if symbols.Resolve(op, variable).Name() != globalOp {
			return op.PlainErrorf("expected spirv.GlobalVariable symbol reference instead of'%v'", variable)
		}
	}
	return nil
}

// specType returns the type of a specialization constant, and whether op is one. op may be nil.
func specType(op ir.Operation) (ir.Type, bool) {
	switch op.Name() {
	case specConstantOp:
		return op.Attr("default_value").Type(), true
	case specCompositeOp:
		return op.Attr("type").TypeValue(), true
	}
	return ir.Type{}, false
}

func verifyGlobal(op ir.Operation, symbols *ir.SymbolTables) error {
	t := op.Attr("type").TypeValue()
	if !t.Is(pointerType) {
		return op.Errorf("result must be of a !spv.ptr type")
	}
	if class := storageClass(t); class == "Generic" || class == "Function" {
		return op.Errorf("storage class cannot be '%s'", class)
	}
	if initial := op.Attr("initializer"); !initial.IsNil() {
		if _, ok := specType(symbols.Resolve(op, initial)); !ok {
			return op.Errorf("initializer must be result of a spirv.SpecConstant or spirv.SpecConstantCompositeOp op")
		}
	}
	return nil
}

func verifyAddress(op ir.Operation, symbols *ir.SymbolTables) error {
	switch variable := symbols.Resolve(op, op.Attr("variable")); {
	case variable.Name() != globalOp:
		return op.Errorf("expected spirv.GlobalVariable symbol")
	case variable.Attr("type").TypeValue() != op.Result(0).Type():
		return op.Errorf("result type mismatch with the referenced global variable's type")
	}
	return nil
}

func verifyReference(op ir.Operation, symbols *ir.SymbolTables) error {
	switch t, ok := specType(symbols.Resolve(op, op.Attr("spec_const"))); {
	case !ok:
		return op.Errorf("expected spirv.SpecConstant or spirv.SpecConstantComposite symbol")
	case t != op.Result(0).Type():
		return op.Errorf("result type mismatch with the referenced specialization constant's type")
	}
	return nil
}

const notComposite = "result type must be a composite type, but provided %v"

func verifySpecComposite(op ir.Operation, symbols *ir.SymbolTables) error {
	t, parts := op.Attr("type").TypeValue(), op.Attr("constituents").Elems()
	switch {
	case !isComposite(t):
		return op.PlainErrorf(notComposite, t)
	case numParts(t) == unsized:
		return op.PlainErrorf("unsupported composite type  %v", t)
	case numParts(t) != int64(len(parts)):
		return op.PlainErrorf(wrongOperandCount, numParts(t), len(parts))
	}
	for i, reference := range parts {
		part := symbols.Resolve(op, reference)
		if part.Name() != specConstantOp {
			return op.PlainErrorf("constituent %v is not a spec constant", reference)
		}
		if given, _ := specType(part); given != partOf(t, int64(i)) {
			return op.PlainErrorf("has incorrect types of operands: expected %v, but provided %v", partOf(t, int64(i)), given)
		}
	}
	return nil
}

func verifySpecReplicate(op ir.Operation, symbols *ir.SymbolTables) error {
	t, part := op.Attr("type").TypeValue(), symbols.Resolve(op, op.Attr("constituent"))
	switch given, _ := specType(part); {
	case !isComposite(t):
		return op.PlainErrorf(notComposite, t)
	case part.IsNil():
		return op.PlainErrorf("splat spec constant reference defining constituent not found")
	case part.Name() != specConstantOp:
		return op.PlainErrorf("constituent is not a spec constant")
	case given != partOf(t, 0):
		return op.PlainErrorf("constituent has incorrect type: expected %v, but provided %v", partOf(t, 0), given)
	}
	return nil
}
