package tosa

import (
	"cmp"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Control flow and variables.

func matchTypes(op ir.Operation, first, second string, a, b ir.Type) error {
	switch {
	case !a.IsShaped() || !b.IsShaped():
		return op.Errorf("require tensors for %s (%v) and %s (%v)", first, a, second, b)
	case a.Elem() != b.Elem():
		return op.Errorf("require same element type for %s (%v) and %s (%v)", first, a.Elem(), second, b.Elem())
	case !verify.CompatiblyShaped(a, b):
		return op.Errorf("require same shapes for %s (%v) and %s (%v)", first, a, second, b)
	}
	return nil
}

func matchLists(op ir.Operation, first, second string, a, b verify.Span) (err error) {
	if a.Len() != b.Len() {
		return op.Errorf("require same number of values in %s (%d) and %s (%d)", first, a.Len(), second, b.Len())
	}
	for i := 0; i < a.Len() && err == nil; i++ {
		err = matchTypes(op, first, second, a.Type(i), b.Type(i))
	}
	return err
}

func yields(r ir.Region) bool { return verify.LastOp(r).Name() == "tosa.yield" }

// matchYield leaves a region with another terminator to the check of that.
func matchYield(op ir.Operation, first, second string, r ir.Region, values verify.Span) error {
	if !yields(r) {
		return nil
	}
	return matchLists(op, first, second, verify.Yielded(r), values)
}

func mayHaveOneElement(t ir.Type) bool { return !t.HasStaticShape() || t.NumElements() == 1 }

func verifyIf(op ir.Operation) error {
	inputs := verify.Operands(op).From(1)
	err := cmp.Or(
		matchLists(op, "'then_graph' arguments", "'input_list'", verify.Args(op.Region(0)), inputs),
		matchLists(op, "'else_graph' arguments", "'input_list'", verify.Args(op.Region(1)), inputs),
		matchYield(op, "'then_graph' results", "'output_list'", op.Region(0), verify.Results(op)),
		matchYield(op, "'else_graph' results", "'output_list'", op.Region(1), verify.Results(op)))
	if condition := op.Operand(0).Type(); err == nil && !mayHaveOneElement(condition) {
		return op.Errorf("'condition' must be a size 1 tensor, got %v", condition)
	}
	return err
}

func verifyWhile(op ir.Operation) error {
	inputs, test, body := verify.Operands(op), op.Region(0), op.Region(1)
	err := cmp.Or(
		matchLists(op, "'input_list'", "'output_list'", inputs, verify.Results(op)),
		matchLists(op, "'cond_graph' arguments", "'input_list'", verify.Args(test), inputs),
		matchLists(op, "'body_graph' arguments", "'input_list'", verify.Args(body), inputs),
		matchYield(op, "'body_graph' results", "'input_list'", body, inputs))
	switch condition := verify.Yielded(test).Type(0); {
	case err != nil || !yields(test):
		return err
	case verify.Yielded(test).Len() != 1:
		return op.Errorf("require 'cond_graph' only have one result")
	case !mayHaveOneElement(condition):
		return op.Errorf("'cond_graph' result must be a size 1 tensor, got %v", condition)
	case !condition.ElemOrSelf().IsIntegerOf(1):
		return op.Errorf("'cond_graph' result must be a boolean tensor, got %v", condition)
	}
	return nil
}

// maxVariableRank bounds the sizes that a splat may stand for.
const maxVariableRank = 1 << 10

// variableType returns that of a tosa.variable, or nil if its attributes give none.
func variableType(op ir.Operation) ir.Type {
	shape, elem := listOf(op.Attr("var_shape")), op.Attr("type").TypeValue()
	if shape.IsNil() || elem.IsNil() || shape.IsSplat() && shape.Type().NumElements() > maxVariableRank {
		return ir.Type{}
	}
	return op.Context().Tensor(replaced(shape.IntValues(), unknown, ir.Dynamic), elem, ir.Attribute{})
}

func memoCheck(op string) verify.MemoCheck {
	if op == "tosa.variable_read" || op == "tosa.variable_write" {
		return verifyAccess
	}
	return nil
}

// verifyAccess keeps an index of symbols in memo.
func verifyAccess(op ir.Operation, memo *any) error {
	table := op.Parent()
	for !table.IsNil() && !table.Is(ir.SymbolTable) {
		table = table.Parent()
	}
	if table.IsNil() {
		return nil
	}
	if *memo == nil {
		*memo = new(ir.SymbolTables)
	}
	name := op.Attr("name").Str()
	variable := (*memo).(*ir.SymbolTables).Lookup(table, op.Context().Str(name))
	switch {
	case variable.Name() != "tosa.variable":
		return op.Errorf("'%s' has not been declared by 'tosa.variable'", name)
	case op.NumResults() > 0:
		return matchTypes(op, "'output1'", "the input tensor", op.Result(0).Type(), variableType(variable))
	}
	return matchTypes(op, "'input1'", "the input tensor", op.Operand(0).Type(), variableType(variable))
}
