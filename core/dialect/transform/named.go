package transform

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The checks of named sequences, and of the operations that refer to them.

const unmarked = "must provide consumed/readonly status for arguments of external or called ops"

func checkNamedSequence(op ir.Operation, memo *any) error {
	table := ancestor(op, func(o ir.Operation) bool { return o.Is(ir.SymbolTable) })
	if !table.IsNil() && !table.HasAttr(withNamedSequence) {
		return ir.Errorf(op.Loc(), "expects the parent symbol table to have the '%s' attribute", withNamedSequence).
			Note(table.Loc(), "symbol table operation")
	}
	if outer := ancestor(op, func(o ir.Operation) bool { return o.Has(transformOp) }); !outer.IsNil() {
		return ir.Errorf(op.Loc(), "cannot be defined inside another transform op").Note(outer.Loc(), "ancestor transform op")
	}
	inputs, results := verify.FunctionType(op)
	external := verify.HasNoBody(op)
	if !external {
		if err := checkYield(op, results); err != nil {
			return err
		}
	}
	for i := range inputs {
		consumed, readOnly := isMarked(op, i, consumedMark), isMarked(op, i, readOnlyMark)
		switch {
		case consumed && readOnly:
			return ir.Errorf(op.Loc(), "argument #%d cannot be both readonly and consumed", i)
		case external && !consumed && !readOnly:
			return ir.Errorf(op.Loc(), unmarked)
		case external || !consumed && !readOnly:
		case consumptionIn(memo).isConsumedInBlock(op.Region(0).Entry().Arg(i)) == consumed:
		case readOnly:
			return ir.Errorf(op.Loc(), "argument #%d is consumed in the body but is not marked as such", i)
		default:
			op.Warnf("op argument #%d is not consumed in the body but is marked as consumed", i)
		}
	}
	return nil
}

func checkYield(op ir.Operation, results []ir.Type) error {
	last := verify.LastOp(op.Region(0))
	yielded := verify.Operands(last)
	switch i := yielded.Mismatch(results); {
	case last.IsNil():
		return ir.Errorf(op.Loc(), "expected a non-empty body block")
	case last.Name() != "transform.yield":
		return ir.Errorf(op.Loc(), "expected 'transform.yield' as terminator").Note(last.Loc(), "terminator")
	case yielded.Len() != len(results):
		return ir.Errorf(last.Loc(), wrongYieldCount)
	case i >= 0:
		return ir.Errorf(last.Loc(), wrongYieldType, i, yielded.Type(i), results[i])
	}
	return nil
}

func hasStatus(sequence ir.Operation, i int) bool {
	return isMarked(sequence, i, consumedMark) || isMarked(sequence, i, readOnlyMark)
}

// checkCallable checks that a valid named sequence says what it does to each argument.
func checkCallable(sequence ir.Operation) error {
	inputs, _ := verify.FunctionType(sequence)
	for i := range inputs {
		if !hasStatus(sequence, i) {
			return ir.Errorf(sequence.Loc(), unmarked)
		}
	}
	return nil
}

func checkIncludeEffects(op ir.Operation, memo *any) error {
	callee := consumptionIn(memo).callee(op)
	if callee.IsNil() {
		return nil
	}
	return checkAccounted(op, func(i int) bool { return hasStatus(callee, i) })
}

// resolve returns the named sequence that op refers to, or nil.
func resolve(op ir.Operation, name ir.Attribute, symbols *ir.SymbolTables) ir.Operation {
	if found := symbols.Resolve(op, name); found.Has("FunctionOpInterface") && found.Has(transformOp) {
		return found
	}
	return ir.Operation{}
}

func checkInclude(op ir.Operation, symbols *ir.SymbolTables) error {
	callee := resolve(op, op.Attr("target"), symbols)
	if callee.IsNil() {
		return op.Errorf("does not reference a named transform sequence")
	}
	inputs, results := verify.FunctionType(callee)
	switch i := verify.Operands(op).Mismatch(inputs); {
	case op.NumOperands() != len(inputs):
		return op.PlainErrorf("incorrect number of operands for callee")
	case i >= 0:
		return op.Errorf("operand type mismatch: expected operand type %v, but provided %v for operand number %d", inputs[i], op.Operand(i).Type(), i)
	case op.NumResults() != len(results):
		return op.PlainErrorf("incorrect number of results for callee")
	}
	if i := firstUnlike(op.ResultTypes(), results); i >= 0 {
		return op.Errorf("type of result #%d must implement the same transform dialect interface as the corresponding callee result", i)
	}
	return checkCallable(callee)
}

func checkCollect(op ir.Operation, symbols *ir.SymbolTables) error {
	matcher := resolve(op, op.Attr("matcher"), symbols)
	if matcher.IsNil() {
		return op.PlainErrorf("unresolved matcher symbol %v", op.Attr("matcher"))
	}
	inputs, results := verify.FunctionType(matcher)
	switch {
	case len(inputs) != 1 || !has(inputs[0], opHandle):
		return op.PlainErrorf("expected the matcher to take one operation handle argument")
	case !isMarked(matcher, 0, readOnlyMark):
		return op.PlainErrorf("expected the matcher argument to be marked readonly")
	case len(results) != op.NumResults():
		return op.PlainErrorf("expected the matcher to yield as many values as op has results (%d), got %d", op.NumResults(), len(results))
	}
	if i := firstUnlike(results, op.ResultTypes()); i >= 0 {
		return op.PlainErrorf("mismatching type interfaces for matcher result and op result #%d", i)
	}
	return nil
}

func checkPairs(op ir.Operation) error {
	matchers := op.Attr("matchers").Elems()
	switch {
	case len(matchers) != len(op.Attr("actions").Elems()):
		return op.Errorf("expected the same number of matchers and actions")
	case len(matchers) == 0:
		return op.Errorf("expected at least one match/action pair")
	}
	seen := map[ir.Attribute]bool{}
	for _, name := range matchers {
		if seen[name] {
			op.Warnf("matcher %v is used more than once, only the first match will apply", name)
		}
		seen[name] = true
	}
	return nil
}

func checkForeachMatch(op ir.Operation, symbols *ir.SymbolTables) error {
	actions := op.Attr("actions").Elems()
	passed := map[[2]ir.Attribute]bool{}
	for i, matcher := range op.Attr("matchers").Elems() {
		if pair := [2]ir.Attribute{matcher, actions[i]}; !passed[pair] {
			if err := checkPair(op, matcher, actions[i], symbols); err != nil {
				return err
			}
			passed[pair] = true
		}
	}
	return nil
}

// checkPair follows op's operands through a matcher and an action to its results.
func checkPair(op ir.Operation, matcherName, actionName ir.Attribute, symbols *ir.SymbolTables) error {
	matcher, action := resolve(op, matcherName, symbols), resolve(op, actionName, symbols)
	switch {
	case matcher.IsNil():
		return op.PlainErrorf("unresolved matcher symbol %v", matcherName)
	case action.IsNil():
		return op.PlainErrorf("unresolved action symbol %v", actionName)
	}
	for _, sequence := range [...]ir.Operation{matcher, action} {
		if err := checkCallable(sequence); err != nil {
			return err
		}
	}

	const declared = "symbol declaration"
	inputs, matched := verify.FunctionType(matcher)
	if op.NumOperands() != len(inputs) {
		return op.PlainErrorf("the number of operands (%d) doesn't match the number of matcher arguments (%d) for %v",
			op.NumOperands(), len(inputs), matcherName).Note(matcher.Loc(), declared)
	}
	for i, t := range inputs {
		if isMarked(matcher, i, consumedMark) {
			return op.Errorf("does not expect matcher symbol to consume its operand #%d", i).Note(matcher.Loc(), declared)
		} else if !areAlike(op.Operand(i).Type(), t) {
			return op.PlainErrorf("mismatching type interfaces for operand and matcher argument #%d of matcher %v", i, matcherName).
				Note(matcher.Loc(), declared)
		}
	}

	taken, given := verify.FunctionType(action)
	if len(matched) != len(taken) {
		return op.PlainErrorf("mismatching number of matcher results and action arguments between %v (%d) and %v (%d)",
			matcherName, len(matched), actionName, len(taken))
	} else if i := firstUnlike(matched, taken); i >= 0 {
		// The space that is missing is missing upstream.
		return op.PlainErrorf("mismatching type interfaces for matcher result and action argument #%dof matcher %v and action %v", i, matcherName, actionName)
	}

	results := op.ResultTypes()[1:]
	if len(given) != len(results) {
		return op.PlainErrorf("the number of action results (%d) for %v doesn't match the number of extra op results (%d)",
			len(given), actionName, len(results)).Note(action.Loc(), declared)
	} else if i := firstUnlike(given, results); i >= 0 {
		return op.PlainErrorf("mismatching type interfaces for action result #%d of action %v and op result", i, actionName).Note(action.Loc(), declared)
	}
	return nil
}
