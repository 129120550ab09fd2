package scf

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyForall(op ir.Operation) error {
	rank, outputs, args := forallRank(op), verify.Group(op, "outputs"), verify.Args(op.Region(0))
	if op.NumResults() != outputs.Len() {
		return op.Errorf("produces %d results, but has only %d outputs", op.NumResults(), outputs.Len())
	}
	if args.Len() != rank+outputs.Len() {
		return op.Errorf("region expects %d arguments", rank)
	}
	for i := range rank {
		if !args.Type(i).IsIndex() {
			return op.Errorf("expects %d-th block argument to be an index", i)
		}
	}
	if i := args.From(rank).Mismatch(outputs.Types()); i >= 0 {
		return op.Errorf("type mismatch between %d-th output and corresponding block argument", i)
	}
	if err := checkMapping(op, rank); err != nil {
		return err
	}
	for i := range controls {
		c := &controls[i]
		if err := verify.MixedList(op, c.title, rank, op.Attr(c.static).Ints(), op.Count(c.dynamic)); err != nil {
			return err
		}
	}
	return nil
}

// checkMapping checks that a mapping, unless it is empty, has an entry for each
// counter and at most one mask.
func checkMapping(op ir.Operation, rank int) error {
	mapping := op.Attr("mapping").Elems()
	mapped := 0
	for _, entry := range mapping {
		if entry.Def().Has("DeviceMappingAttrInterface") {
			mapped++
		}
	}
	switch {
	case len(mapping) > 0 && mapped != rank:
		return op.Errorf("mapping attribute size must match op rank")
	case len(mapping)-mapped > 1:
		return op.Errorf(`"mapping" supports at most one device masking attribute`)
	}
	return nil
}

func verifyInParallel(op ir.Operation) error {
	loop := op.Parent()
	shared := sharedOuts(loop)
	for update := range op.Region(0).Entry().Ops() {
		if !update.Has("ParallelCombiningOpInterface") {
			return op.Errorf("expected only ParallelCombiningOpInterface ops")
		}
		// An update without a destination is left to its own checks.
		if dest := update.Value("dest"); !dest.IsNil() && shared.At(dest.Index()-forallRank(loop)) != dest {
			return update.Errorf("may only insert into an output block argument")
		}
	}
	return nil
}

func verifyParallel(op ir.Operation) error {
	steps, counters := verify.Group(op, "step"), verify.Args(op.Region(0))
	if steps.Len() == 0 {
		return op.Errorf("needs at least one tuple element for lowerBound, upperBound and step")
	}
	for i := range steps.Len() {
		if step, ok := iface.ConstantInt(steps.At(i)); ok && step <= 0 {
			return op.Errorf("constant step operand must be positive")
		}
	}
	if counters.Len() != steps.Len() {
		return op.Errorf("expects the same number of induction variables: %d as bound and step values: %d",
			counters.Len(), steps.Len())
	}
	if !counters.SameTypes(steps) {
		return op.Errorf("expects arguments for the induction variable to be of index type")
	}
	if err := checkTerminator(op, 0, "scf.reduce", "expects body to terminate with 'scf.reduce'"); err != nil {
		return err
	}
	return checkReduced(op, verify.LastOp(op.Region(0)))
}

// checkReduced matches the results of an scf.parallel with its scf.reduce.
func checkReduced(op, reduce ir.Operation) error {
	results, reduced := op.ResultTypes(), verify.Operands(reduce)
	if len(results) != reduce.NumRegions() {
		return op.Errorf("expects number of results: %d to be the same as number of reductions: %d", len(results), reduce.NumRegions())
	}
	if inits := op.Count("initVals"); len(results) != inits {
		return op.Errorf("expects number of results: %d to be the same as number of initial values: %d", len(results), inits)
	}
	// A wrong number of operands is left to the checks of scf.reduce.
	if i := reduced.Mismatch(results); i >= 0 && reduced.Len() == len(results) {
		return reduce.Errorf("expects type of %d-th reduction operand: %v to be the same as the %d-th result type: %v",
			i, reduced.Type(i), i, results[i])
	}
	return nil
}

func verifyReductions(op ir.Operation) error {
	if op.NumRegions() != op.NumOperands() {
		return op.Errorf("expects number of reduction regions: %d to be the same as number of reduction operands: %d",
			op.NumRegions(), op.NumOperands())
	}
	for i := range op.NumRegions() {
		t, args := op.Operand(i).Type(), verify.Args(op.Region(i))
		switch last := verify.LastOp(op.Region(i)); {
		case last.IsNil():
			return op.Errorf("%d-th reduction has an empty body", i)
		case !args.HasTypes([]ir.Type{t, t}):
			return op.Errorf("expected two block arguments with type %v in the %d-th reduction region", t, i)
		case last.Name() != "scf.reduce.return":
			return op.Errorf("reduction bodies must be terminated with an 'scf.reduce.return' op")
		}
	}
	return nil
}

// verifyReduceReturn leaves a region without arguments to verifyReductions.
func verifyReduceReturn(op ir.Operation) error {
	if body := op.Block(); body.NumArgs() > 0 && body.Arg(0).Type() != op.Operand(0).Type() {
		return op.Errorf("must have type %v (the type of the reduction inputs)", body.Arg(0).Type())
	}
	return nil
}
