package transform

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The checks of the operations that run their regions.

func checkTopLevel(op ir.Operation, _ *schema.Trait) error {
	if op.NumRegions() == 0 {
		return op.Errorf("expects at least one region")
	} else if !op.Region(0).HasOneBlock() {
		return op.Errorf("expects a single-block region")
	}
	args := verify.Args(op.Region(0))
	switch {
	case args.Len() == 0:
		return op.Errorf("expects the entry block to have at least one argument")
	case !has(args.Type(0), opHandle):
		return op.Errorf("expects the first entry block argument to be of type implementing %s", opHandle)
	case op.NumOperands() > 0 && op.Operand(0).Type() != args.Type(0):
		return op.Errorf("expects the type of the block argument to match the type of the operand")
	}
	for i := 1; i < args.Len(); i++ {
		if t := args.Type(i); !areAlike(t, t) {
			return op.Errorf("expects trailing entry block arguments to be of type implementing %s, %s or %s", opHandle, valueHandle, parameter).
				Note(op.Loc(), "argument #%d does not", i)
		}
	}
	if op.NumOperands() != args.Len() {
		if outer := ancestor(op, func(o ir.Operation) bool { return o.Has(topLevel) }); !outer.IsNil() {
			return op.Errorf("expects operands to be provided for a nested op").Note(outer.Loc(), "nested in another possible top-level op")
		}
	}
	return nil
}

func checkSequence(op ir.Operation, memo *any) error {
	if op.Count("root") == 0 && op.NumOperands() > 0 {
		return op.Errorf("does not expect extra operands when used as top-level")
	}
	c, body := consumptionIn(memo), op.Region(0).Entry()
	for i := range body.NumArgs() {
		if uses, found := c.twoConsumers(body.Arg(i)); found {
			return noteConsumers(op.Errorf("block argument #%d has more than one potential consumer", i), uses)
		}
	}
	last := body.Last()
	for child := range body.Ops() {
		if !child.Has(transformOp) && child != last {
			return op.Errorf("expected children ops to implement %s", transformOp).Note(child.Loc(), "op without interface")
		}
		for i := range child.NumResults() {
			if uses, found := c.twoConsumers(child.Result(i)); found {
				return noteConsumers(child.PlainErrorf("result #%d has more than one potential consumer", i), uses)
			}
		}
	}
	switch {
	case last.Def().Schema != nil && !last.Is(ir.Terminator):
		return op.Errorf("expects to have a terminator in the body")
	case !verify.Operands(last).SameTypes(verify.Results(op)):
		return op.Errorf("expects the types of the terminator operands to match the types of the result").Note(last.Loc(), "terminator")
	}
	return nil
}

func checkAlternatives(op ir.Operation) error {
	for i := range op.NumRegions() {
		if last := verify.LastOp(op.Region(i)); !verify.Operands(last).SameTypes(verify.Results(op)) {
			return op.Errorf("expects terminator operands to have the same type as results of the operation").Note(last.Loc(), "terminator")
		}
	}
	return nil
}

func checkForeach(op ir.Operation) error {
	targets, args := verify.Operands(op), verify.Args(op.Region(0))
	if err := checkAccounted(op, func(i int) bool { return i < args.Len() }); err != nil {
		return err
	}
	switch results, yielded := verify.Results(op), verify.Yielded(op.Region(0)); {
	case targets.FirstDifference(args) >= 0:
		return op.Errorf("expects co-indexed targets and the body's block arguments to have the same op/value/param type")
	case targets.Len() != args.Len():
		return op.Errorf("expects the same number of targets as the body has block arguments")
	case results.FirstDifference(yielded) >= 0:
		return op.Errorf("expects co-indexed results and yield operands to have the same op/value/param type")
	case results.Len() != yielded.Len():
		return op.Errorf("expects the same number of results as the yield terminator has operands")
	}
	return nil
}

func checkWithPatterns(op ir.Operation) error {
	var script ir.Operation
	for child := range op.Region(0).Entry().Ops() {
		switch {
		case child.Name() == "pdl.pattern":
		case !child.Has(topLevel):
			return op.Errorf("expects only pattern and top-level transform ops in its body").Note(child.Loc(), "offending op")
		case !script.IsNil():
			return op.Errorf("expects only one non-pattern op in its body").
				Note(script.Loc(), "first non-pattern op").Note(child.Loc(), "second non-pattern op")
		default:
			script = child
		}
	}
	if outer := ancestor(op, func(o ir.Operation) bool { return o.Def() == op.Def() }); !outer.IsNil() {
		return op.Errorf("cannot be nested").Note(outer.Loc(), "parent operation")
	}
	if script.IsNil() {
		return op.Errorf("expects at least one non-pattern op")
	}
	return nil
}

const (
	wrongYieldCount = "expected terminator to have as many operands as the parent op has results"
	wrongYieldType  = "the type of the terminator operand #%d must match the type of the corresponding parent op result (%v vs %v)"
)

func checkChoice(op ir.Operation) error {
	results := verify.Results(op)
	for r := range op.NumRegions() {
		last := verify.LastOp(op.Region(r))
		yielded := verify.Operands(last)
		switch i := yielded.FirstDifference(results); {
		case last.Name() != "transform.yield":
			return op.Errorf("expected 'transform.yield' as terminator")
		case yielded.Len() != results.Len():
			return last.Errorf(wrongYieldCount)
		case i >= 0:
			return last.Errorf(wrongYieldType, i, yielded.Type(i), results.Type(i))
		}
	}
	if selected := op.Attr("selected_region_attr"); !selected.IsNil() {
		if i, ok := selected.Int64(); !ok || i < 0 || i >= int64(op.NumRegions()) {
			return op.Errorf("'selected_region' attribute specifies region at index %d while op has only %d regions", selected.Int(), op.NumRegions())
		}
	}
	return nil
}
