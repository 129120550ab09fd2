package llvm

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// functionType returns the type of an llvm.func.
func functionType(op ir.Operation) ir.Type { return op.Attr("function_type").TypeValue() }

// enclosingFunc returns the nearest llvm.func around op, or nil.
func enclosingFunc(op ir.Operation) ir.Operation {
	for op = op.Parent(); !op.IsNil() && op.Name() != funcOp; {
		op = op.Parent()
	}
	return op
}

func verifyFunc(op ir.Operation) error {
	linkage := keyword(op, "linkage")
	if linkage == "common" {
		return op.Errorf("functions cannot have 'common' linkage")
	}
	if err := checkComdat(op); err != nil {
		return err
	}
	switch external := verify.HasNoBody(op); {
	case external && linkage != "external" && linkage != "extern_weak":
		return op.Errorf("external functions must have 'external' or 'extern_weak' linkage")
	case external:
		return nil
	case op.HasAttr("no_inline") && op.HasAttr("always_inline"):
		return op.PlainErrorf("no_inline and always_inline attributes are incompatible")
	case op.HasAttr("optimize_none") && !op.HasAttr("no_inline"):
		return op.Errorf("with optimize_none must also be no_inline")
	}
	return checkFuncContents(op)
}

// checkFuncContents checks that a function's exceptions have one type and that
// its block tags differ. The operations in it are not verified yet.
func checkFuncContents(function ir.Operation) error {
	var exception ir.Type
	agrees := func(t ir.Type) bool {
		if exception.IsNil() {
			exception = t
		}
		return t.IsNil() || t == exception
	}
	var repeated error
	tags := map[ir.Attribute]bool{}
	for op := range function.PostOrder() {
		switch op.Name() {
		case landingpadOp:
			if !agrees(verify.Results(op).Type(0)) {
				return function.PlainErrorf("'llvm.landingpad' should have a consistent result type inside a function")
			}
		case "llvm.resume":
			if !agrees(verify.Operands(op).Type(0)) {
				return function.PlainErrorf("'llvm.resume' should have a consistent input type inside a function")
			}
		case blockTagOp:
			tag := op.Attr("tag")
			if tags[tag] && repeated == nil {
				repeated = op.PlainErrorf("duplicate block tag '%d' in the same function: ", tag.AttrParam("id").Int())
			}
			tags[tag] = !tag.IsNil()
		}
	}
	return repeated
}

func verifyFuncBody(op ir.Operation) error {
	args := verify.Args(op.Region(0))
	for i := range args.Len() {
		if !IsCompatible(args.Type(i)) {
			return op.Errorf("entry block argument #%d is not of LLVM type", i)
		}
	}
	return nil
}

func verifyReturn(op ir.Operation) error {
	function := enclosingFunc(op)
	if function.IsNil() {
		return nil
	}
	var fault string
	switch want, got := returnType(functionType(function)), verify.Operands(op).Type(0); {
	case want.Is(voidType) && !got.IsNil():
		fault = "expected no operands"
	case want.Is(voidType) || want == got:
		return nil
	case got.IsNil():
		fault = "expected 1 operand"
	default:
		fault = "mismatching result types"
	}
	return op.Errorf("%s", fault).Note(function.Loc(), "when returning from function")
}

// A paramRule says what an attribute of an argument or a result must be, and
// what it may be attached to.
type paramRule struct {
	value    ir.Kind // Nil for any
	attached string  // "pointer", "integer", or "" for any type
	argOnly  bool
}

func paramRuleOf(name string) paramRule {
	switch name {
	case "llvm.noalias", "llvm.nonnull":
		return paramRule{ir.UnitAttr, "pointer", false}
	case "llvm.nest", "llvm.nocapture", "llvm.nofree", "llvm.readnone", "llvm.readonly", "llvm.writeonly":
		return paramRule{ir.UnitAttr, "pointer", true}
	case "llvm.signext", "llvm.zeroext":
		return paramRule{ir.UnitAttr, "integer", false}
	case "llvm.inreg", "llvm.noundef":
		return paramRule{ir.UnitAttr, "", false}
	case "llvm.returned":
		return paramRule{ir.UnitAttr, "", true}
	case "llvm.elementtype":
		return paramRule{ir.TypeAttr, "pointer", false}
	case "llvm.byref", "llvm.byval", "llvm.inalloca", "llvm.preallocated", "llvm.sret":
		return paramRule{ir.TypeAttr, "pointer", true}
	case "llvm.align", "llvm.dereferenceable", "llvm.dereferenceable_or_null":
		return paramRule{ir.IntegerAttr, "pointer", false}
	case "llvm.alignstack":
		return paramRule{ir.IntegerAttr, "", true}
	case "llvm.allocalign", "llvm.allocptr":
		return paramRule{argOnly: true}
	}
	return paramRule{}
}

func verifyArgAttribute(function ir.Operation, index int, attr ir.NamedAttr) error {
	inputs, _ := verify.FunctionType(function)
	return checkParamAttribute(function, inputs[index], attr)
}

func verifyResultAttribute(function ir.Operation, index int, attr ir.NamedAttr) error {
	_, results := verify.FunctionType(function)
	switch {
	case results[index].Is(voidType):
		return function.PlainErrorf("cannot attach result attributes to functions with a void return")
	case paramRuleOf(attr.Name()).argOnly:
		return function.PlainErrorf("%v is not a valid result attribute", attr.Key)
	}
	return checkParamAttribute(function, results[index], attr)
}

func checkParamAttribute(function ir.Operation, t ir.Type, attr ir.NamedAttr) error {
	rule := paramRuleOf(attr.Name())
	if rule.value != ir.Nil && attr.Value.Kind() != rule.value {
		kind := "a unit"
		switch rule.value {
		case ir.TypeAttr:
			kind = "a type"
		case ir.IntegerAttr:
			kind = "an integer"
		}
		return function.PlainErrorf("%v should be %s attribute", attr.Key, kind)
	}
	// What a type that is yet to be lowered will become is not known.
	if (rule.attached == "pointer" && !IsPointer(t) || rule.attached == "integer" && !t.IsInteger()) && IsCompatible(t) {
		return function.PlainErrorf("%v attribute attached to non-%s LLVM type", attr.Key, rule.attached)
	}
	return nil
}
