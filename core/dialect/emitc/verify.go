package emitc

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op[len("emitc."):] {
	case "add":
		return verifyAdd
	case "apply":
		return verifyApply
	case "assign":
		return verifyAssign
	case "call_opaque":
		return verifyCallOpaque
	case "constant":
		return verifyConstant
	case "do":
		return verifyDo
	case "expression":
		return verifyExpression
	case "field":
		return verifyField
	case "func":
		return verifyFunc
	case "get_field":
		return verifyInClass
	case "global":
		return verifyGlobal
	case "literal":
		return func(op ir.Operation) error { return verifyText(op, op.Attr("value")) }
	case "return":
		return verifyReturn
	case "sub":
		return verifySub
	case "subscript":
		return verifySubscript
	case "switch":
		return func(op ir.Operation) error { return verify.SwitchCases(op, "emitc.yield") }
	case "variable":
		return verifyInitialValue
	case "verbatim":
		return verifyVerbatim
	case "yield":
		return verifyYield
	}
	return nil
}

func regionCheck(op string) verify.Check {
	if op == "emitc.for" {
		return verifyFor
	}
	return nil
}

// describe returns v as upstream's diagnostics show it.
func describe(v ir.Value) string {
	if v.IsArgument() {
		return ir.Sprintf("<block argument> of type %v at index: %d", v.Type(), v.Index())
	}
	return verify.Quote(v.Op())
}

func verifyAssign(op ir.Operation) error {
	switch variable, value := op.Operand(0), op.Operand(1); {
	case variable.IsArgument():
		return op.Errorf("cannot assign to block argument")
	case valueType(variable.Type()) != value.Type():
		return op.Errorf("requires value's type (%v) to match variable's type (%v)\n  variable: %s\n  value: %s\n",
			value.Type(), valueType(variable.Type()), describe(variable), describe(value))
	}
	return nil
}

func verifyText(op ir.Operation, text ir.Attribute) error {
	if text.Kind() == ir.StringAttr && text.Str() == "" {
		return op.Errorf("value must not be empty")
	}
	return nil
}

func verifyConstant(op ir.Operation) error {
	if value := op.Attr("value"); isOpaque(value.Node) {
		return verifyText(op, value.AttrParam("value"))
	}
	return verifyInitialValue(op)
}

func verifyInitialValue(op ir.Operation) error {
	value, t := op.Attr("value"), op.Result(0).Type()
	if isLValue(t) {
		t = valueType(t)
	}
	switch {
	case value.Kind() == ir.StringAttr:
		return op.Errorf("string attributes are not supported, use #emitc.opaque instead")
	case isOpaque(value.Node), value.Type() == t, value.Type().IsIndex() && isPointerWide(t):
		return nil
	}
	return op.Errorf("requires attribute to either be an #emitc.opaque attribute or it's type (%v) to match the op's result type (%v)",
		value.Type(), t)
}

// verifyVerbatim counts each "{}" in the text, where "{{" is a brace. A text without operands has no such syntax.
func verifyVerbatim(op ir.Operation) error {
	text, placeholders := op.Attr("value").Str(), 0
	for i := 0; i < len(text) && op.NumOperands() > 0; i++ {
		if text[i] != '{' {
			continue
		}
		switch i++; {
		case i == len(text):
			return op.Errorf("expected '}' after unescaped '{' at end of string")
		case text[i] == '}':
			placeholders++
		case text[i] != '{':
			return op.Errorf("expected '}' after unescaped '{'")
		}
	}
	if placeholders != op.NumOperands() {
		return op.Errorf("requires operands for each placeholder in the format string")
	}
	return nil
}

func verifyFunc(op ir.Operation) error {
	switch inputs, results := verify.FunctionType(op); {
	case slices.ContainsFunc(inputs, isLValue):
		return op.Errorf("cannot have lvalue type as argument")
	case len(results) > 1:
		return op.Errorf("requires zero or exactly one result, but has %d", len(results))
	case slices.ContainsFunc(results, isArray):
		return op.Errorf("cannot return array type")
	}
	return nil
}

func verifyReturn(op ir.Operation) error {
	name := op.Parent().SymbolName().Str()
	switch _, results := verify.FunctionType(op.Parent()); {
	case op.NumOperands() != len(results):
		return op.Errorf("has %d operands, but enclosing function (@%s) returns %d", op.NumOperands(), name, len(results))
	case !verify.Operands(op).HasTypes(results):
		return op.PlainErrorf("type of the return operand (%v) doesn't match function result type (%v) in function @%s",
			op.Operand(0).Type(), results[0], name)
	}
	return nil
}

func verifyYield(op ir.Operation) error {
	switch parent := op.Parent(); {
	case parent.Name() == "emitc.do" || parent.NumResults() == op.NumOperands():
		return nil
	case op.NumOperands() > 0:
		return op.Errorf("yields a value not returned by parent")
	}
	return op.Errorf("does not yield a value to be returned by parent")
}

func verifyFor(op ir.Operation) error {
	switch args := verify.Args(op.Region(0)); {
	case args.Len() != 1:
		return op.Errorf("expected body to have a single block argument for the induction variable")
	case args.Type(0) != op.Operand(0).Type():
		return op.Errorf("expected induction variable to be same type as bounds and step")
	}
	return nil
}

func verifyDo(op ir.Operation) error {
	test := op.Region(1).Entry()
	switch expression, yield := test.First(), test.Last(); {
	case test.NumOps() != 2:
		return op.Errorf("condition region must contain exactly two operations: 'emitc.expression' followed by 'emitc.yield', "+
			"but found %d operations", test.NumOps())
	case expression.Name() != "emitc.expression":
		return op.Errorf("expected first op in condition region to be 'emitc.expression', but got %s", expression.Name())
	case !verify.Results(expression).Type(0).IsIntegerOf(1):
		return op.Errorf("emitc.expression in condition region must return 'i1', but returns %v", expression.ResultTypes())
	case yield.Name() != "emitc.yield":
		return op.Errorf("expected last op in condition region to be 'emitc.yield', but got %s", yield.Name())
	case yield.NumOperands() != 1:
		return op.Errorf("expected condition region to return 1 value, but it returns %d values", yield.NumOperands())
	case yield.Operand(0) != expression.Result(0):
		return op.PlainErrorf("'emitc.yield' must return result of 'emitc.expression' from this condition region")
	case mayEnd(verify.LastOp(op.Region(0))):
		return op.Errorf("body region must not contain terminator")
	}
	return nil
}
