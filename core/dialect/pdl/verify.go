package pdl

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "pdl.apply_native_constraint":
		return verifyNativeConstraint
	case "pdl.apply_native_rewrite":
		return verifyNativeRewrite
	case "pdl.attribute":
		return verifyAttribute
	case "pdl.operand", "pdl.operands", "pdl.type", "pdl.types":
		return verifyBound
	case "pdl.range":
		return VerifyRange
	case "pdl.replace":
		return verifyReplace
	case "pdl.results":
		return verifyResults
	}
	return nil
}

func regionCheck(op string) verify.Check {
	switch op {
	case "pdl.pattern":
		return verifyPattern
	case "pdl.rewrite":
		return verifyRewrite
	}
	return nil
}

// isOneOf reports whether op, which may be nil, has one of the names, which have spaces between.
func isOneOf(op ir.Operation, names string) bool { return !op.IsNil() && iface.Names(names, op.Name()) }

func isProjection(op ir.Operation) bool { return isOneOf(op, "pdl.result pdl.results") }

// anyUser reports whether an operation that uses one of op's results passes the test.
func anyUser(op ir.Operation, test func(ir.Operation) bool) bool {
	for i := range op.NumResults() {
		for use := range op.Result(i).Uses() {
			if test(use.Owner) {
				return true
			}
		}
	}
	return false
}

func isConstantType(op ir.Operation) bool {
	return op.Name() == "pdl.type" && op.HasAttr("constantType") || op.Name() == "pdl.types" && op.HasAttr("constantTypes")
}

// verifyBound checks that something in a pattern's matcher uses op, and so gives it a value.
func verifyBound(op ir.Operation) error {
	binds := func(user ir.Operation) bool { return !isProjection(user) || user.HasUses() }
	if op.Parent().Name() != "pdl.pattern" || isConstantType(op) || anyUser(op, binds) {
		return nil
	}
	return op.Errorf("expected a bindable user when defined in the matcher body of a `pdl.pattern`")
}

func verifyNativeConstraint(op ir.Operation) error {
	switch {
	case op.NumOperands() == 0:
		return op.Errorf("expected at least one argument")
	case slices.ContainsFunc(op.ResultTypes(), func(t ir.Type) bool { return t.Is("pdl.operation") }):
		return op.Errorf("returning an operation from a constraint is not supported")
	}
	return nil
}

func verifyNativeRewrite(op ir.Operation) error {
	if op.NumOperands()+op.NumResults() == 0 {
		return op.Errorf("expected at least one argument or result")
	}
	return nil
}

func verifyAttribute(op ir.Operation) error {
	switch isConstant := op.HasAttr("value"); {
	case isConstant && op.NumOperands() > 0:
		return op.Errorf("expected only one of [`type`, `value`] to be set")
	case isConstant:
		return nil
	case op.Parent().Name() == "pdl.rewrite":
		return op.Errorf("expected constant value when specified within a `pdl.rewrite`")
	}
	return verifyBound(op)
}

// VerifyRange checks that the operands of op, which makes a range, have its element type.
func VerifyRange(op ir.Operation) error {
	want := ElementOf(op.Result(0).Type())
	for _, t := range op.OperandTypes() {
		if ElementOf(t) != want {
			return op.Errorf("expected operand to have element type %v, but got %v", want, ElementOf(t))
		}
	}
	return nil
}

func verifyReplace(op ir.Operation) error {
	if op.Count("replOperation") > 0 && op.Count("replValues") > 0 {
		return op.Errorf("expected no replacement values to be provided when the replacement operation is present")
	}
	return nil
}

func verifyResults(op ir.Operation) error {
	if t := op.Result(0).Type(); !op.HasAttr("index") && !t.Is(rangeType) {
		return op.Errorf("expected `pdl.range<value>` result type when no index is specified, but got: %v", t)
	}
	return nil
}

func verifyRewrite(op ir.Operation) error {
	switch isExternal, isInline := op.HasAttr("name"), !op.Region(0).IsEmpty(); {
	case isExternal && isInline:
		return op.Errorf("expected rewrite region to be empty when rewrite is external")
	case !isExternal && !isInline:
		return op.Errorf("expected rewrite region to be non-empty if external name is not specified")
	case isInline && op.Count("externalArgs") > 0:
		return op.Errorf("expected no external arguments when the rewrite is specified inline")
	}
	return nil
}

func verifyPattern(op ir.Operation) error {
	body := op.Region(0).Entry()
	if last := body.Last(); last.Name() != "pdl.rewrite" {
		return op.Errorf("expected body to terminate with `pdl.rewrite`").Note(last.Loc(), "see terminator defined here")
	}
	for inner := range op.PostOrder() {
		if inner.Def().Dialect != op.Def().Dialect {
			return op.Errorf("expected only `pdl` operations within the pattern body").
				Note(inner.Loc(), "see non-`pdl` operation defined here")
		}
	}
	var component map[ir.Operation]bool
	var stray ir.Operation
	matchesOperation := false
	for matcher := range body.Ops() {
		matchesOperation = matchesOperation || matcher.Name() == "pdl.operation"
		switch {
		case !isOneOf(matcher, "pdl.operand pdl.operands pdl.result pdl.results pdl.operation") || !anyUser(matcher, isRewriting):
		case component == nil:
			component = connectedTo(matcher)
		case !component[matcher] && stray.IsNil():
			stray = matcher
		}
	}
	switch {
	case !matchesOperation:
		return op.Errorf("the pattern must contain at least one `pdl.operation`")
	case !stray.IsNil():
		return op.Errorf("the operations must form a connected component").Note(stray.Loc(), "see a disconnected value / operation here")
	}
	return nil
}

func isRewriting(op ir.Operation) bool {
	return op.Name() == "pdl.rewrite" || op.Parent().Name() == "pdl.rewrite"
}

// connectedTo returns the operations of a matcher that can be reached from start, through
// uses and through the values that the matched operations take.
func connectedTo(start ir.Operation) map[ir.Operation]bool {
	reached, work := map[ir.Operation]bool{}, []ir.Operation(nil)
	reach := func(op ir.Operation) bool {
		if !op.IsNil() && op.Parent().Name() == "pdl.pattern" && op.Name() != "pdl.rewrite" && !reached[op] {
			reached[op], work = true, append(work, op)
		}
		return false
	}
	for reach(start); len(work) > 0; {
		op := work[len(work)-1]
		if work = work[:len(work)-1]; isProjection(op) {
			reach(op.Operand(0).Op())
		} else if op.Name() == "pdl.operation" {
			for _, v := range op.Values("operandValues") {
				reach(v.Op())
			}
		}
		anyUser(op, reach)
	}
	return reached
}
