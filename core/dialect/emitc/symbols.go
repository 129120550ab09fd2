package emitc

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The checks of globals and fields, and of the uses of symbols.

func verifyGlobal(op ir.Operation) error {
	switch t, value := op.Attr("type").TypeValue(), op.Attr("initial_value"); {
	case !isSupported(t):
		return op.Errorf("expected valid emitc type")
	case value.IsNil() || isOpaque(value.Node):
	case !isInitializer(value):
		return op.Errorf("initial value should be a integer, float, elements or opaque attribute, but got %v", value)
	case value.IsElements() && !isArray(t):
		return op.Errorf("expected array type, but got %v", t)
	case value.Type() != initializerType(t):
		return op.Errorf("initial value expected to be of type %v, but was of type %v", t, value.Type())
	}
	if op.HasAttr("static_specifier") && op.HasAttr("extern_specifier") {
		return op.Errorf("cannot have both static and extern specifiers")
	}
	return nil
}

func verifyField(op ir.Operation) error {
	switch {
	case !isSupported(op.Attr("type").TypeValue()):
		return op.Errorf("expected valid emitc type")
	case op.Parent().Name() != "emitc.class":
		return op.Errorf("field must be nested within an emitc.class operation")
	case op.SymbolName().Str() == "":
		return op.Errorf("field must have a non-empty symbol name")
	}
	return nil
}

func verifyInClass(op ir.Operation) error {
	for outer := op.Parent(); !outer.IsNil(); outer = outer.Parent() {
		if outer.Name() == "emitc.class" {
			return nil
		}
	}
	return op.Errorf(" must be nested within an emitc.class operation")
}

func symbolCheck(op string) verify.SymbolCheck {
	switch op {
	case "emitc.call":
		return verifyCall
	case "emitc.declare_func":
		return func(op ir.Operation, symbols *ir.SymbolTables) error {
			_, err := resolve(op, symbols, ir.SymbolName, "emitc.func", "function")
			return err
		}
	case "emitc.get_field":
		return verifyGetField
	case "emitc.get_global":
		return verifyGetGlobal
	}
	return nil
}

// resolve returns the operation of a kind that an attribute of op names.
func resolve(op ir.Operation, symbols *ir.SymbolTables, attr, kind, noun string) (ir.Operation, error) {
	found := symbols.Resolve(op, op.Attr(attr))
	if found.Name() != kind {
		return found, op.Errorf("'%s' does not reference a valid %s", op.Attr(attr).SymbolRoot(), noun)
	}
	return found, nil
}

func verifyCall(op ir.Operation, symbols *ir.SymbolTables) error {
	callee, err := resolve(op, symbols, "callee", "emitc.func", "function")
	if err != nil {
		return err
	}
	inputs, results := verify.FunctionType(callee)
	return verify.Call(op, verify.Operands(op), inputs, results)
}

func verifyGetGlobal(op ir.Operation, symbols *ir.SymbolTables) error {
	global, err := resolve(op, symbols, "name", "emitc.global", "emitc.global")
	if err != nil {
		return err
	}
	switch t, result, name := global.Attr("type").TypeValue(), op.Result(0).Type(), op.Attr("name").SymbolRoot(); {
	case isArray(t) && result != t:
		return op.Errorf("on array type expects result type %v to match type %v of the global @%s", result, t, name)
	case isArray(t):
	case !isLValue(result):
		return op.Errorf("on non-array type expects result type to be an lvalue type for the global @%s", name)
	case valueType(result) != t:
		return op.Errorf("on non-array type expects result inner type %v to match type %v of the global @%s", valueType(result), t, name)
	}
	return nil
}

func verifyGetField(op ir.Operation, symbols *ir.SymbolTables) error {
	name, result := op.Attr("field_name"), op.Result(0).Type()
	switch field := symbols.Resolve(op, name); {
	case field.Name() != "emitc.field":
		return op.Errorf("field '%v' not found in the class", name)
	case field.Attr("type").TypeValue() != result:
		return op.Errorf("result type %v does not match field '%v' type %v", result, name, field.Attr("type").TypeValue())
	}
	return nil
}
