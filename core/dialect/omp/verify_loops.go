package omp

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

// This file checks loop nests, the wrappers around them, and what may stand only inside them.

const wrapperTrait = "LoopWrapperInterface"

func isComposite(op ir.Operation) bool { return op.HasAttr("omp.composite") }

func isWrapped(op ir.Operation) bool { return op.Parent().Has(wrapperTrait) }

// innerWrapper returns the name of the wrapper that a valid wrapper holds, or "".
func innerWrapper(op ir.Operation) string {
	if inner := verify.LastOp(op.Region(0)); inner.Has(wrapperTrait) {
		return inner.Name()
	}
	return ""
}

func checkWrapper(op ir.Operation, _ *schema.Trait) error {
	switch inner := verify.LastOp(op.Region(0)); {
	case inner.IsNil() || !inner.Prev().IsNil():
		return op.Errorf("loop wrapper does not contain exactly one nested op")
	case inner.Name() != "omp.loop_nest" && !inner.Has(wrapperTrait):
		return op.Errorf("nested in loop wrapper is not another loop wrapper or `omp.loop_nest`")
	}
	return nil
}

// checkComposite checks that op is marked as a part of a composite construct just if it is one.
func checkComposite(op ir.Operation, isPart bool, noun string) error {
	switch {
	case isPart && !isComposite(op):
		return op.PlainErrorf("'omp.composite' attribute missing from composite %s", noun)
	case !isPart && isComposite(op):
		return op.PlainErrorf("'omp.composite' attribute present in non-composite %s", noun)
	}
	return nil
}

func verifyStandalone(op ir.Operation) error {
	if isWrapped(op) || innerWrapper(op) != "" {
		return op.Errorf("expected to be a standalone loop wrapper")
	}
	return nil
}

// verifyAroundSimd is for omp.wsloop and omp.taskloop. Only the first may be the inner part of a construct.
func verifyAroundSimd(op ir.Operation) error {
	inner := innerWrapper(op)
	err := checkComposite(op, inner != "" || op.Name() == "omp.wsloop" && isWrapped(op), "wrapper")
	if err == nil && inner != "" && inner != "omp.simd" {
		return op.PlainErrorf("only supported nested wrapper is 'omp.simd'")
	}
	return err
}

func verifyDistribute(op ir.Operation) error {
	if op.Count("dist_schedule_chunk_size") > 0 && !op.HasAttr("dist_schedule_static") {
		return op.Errorf("chunk size set without dist_schedule_static being present")
	}
	return checkAllocate(op)
}

func verifyDistributeBody(op ir.Operation) error {
	inner := innerWrapper(op)
	switch err := checkComposite(op, inner != "", "wrapper"); {
	case err != nil || inner == "" || inner == "omp.simd":
		return err
	case inner != "omp.wsloop":
		return op.PlainErrorf("only supported nested wrappers are 'omp.simd' and 'omp.wsloop'")
	case op.Parent().Name() != "omp.parallel" || !isComposite(op.Parent()):
		return op.PlainErrorf("an 'omp.wsloop' nested wrapper is only allowed when a composite 'omp.parallel' is the direct parent")
	}
	return nil
}

func checkLinear(op ir.Operation) error {
	if n := op.Count("linear_vars"); n > 0 && n != len(op.Attr("linear_var_types").Elems()) {
		return op.PlainErrorf("Ill-formed type attributes for linear variables")
	}
	return nil
}

func verifySimd(op ir.Operation, symbols *ir.SymbolTables) error {
	aligned, alignments := op.Values("aligned_vars"), op.Attr("alignments")
	switch {
	case op.HasAttr("safelen") && op.Attr("simdlen").Int() > op.Attr("safelen").Int():
		return op.Errorf("simdlen clause and safelen clause are both present, but the simdlen value is not less than or equal to safelen value")
	case len(aligned) == 0 && !alignments.IsNil():
		return op.Errorf("unexpected alignment values attribute")
	case len(aligned) != len(alignments.Elems()):
		return op.Errorf("expected as many alignment values as aligned variables")
	case accomp.HasRepeats(aligned):
		return op.Errorf("aligned variable used more than once")
	case slices.ContainsFunc(alignments.Elems(), func(a ir.Attribute) bool { return a.Int() <= 0 }):
		return op.Errorf("alignment should be greater than 0")
	case accomp.HasRepeats(op.Values("nontemporal_vars")):
		return op.Errorf("nontemporal variable used more than once")
	}
	if err := checkComposite(op, isWrapped(op), "wrapper"); err != nil {
		return err
	}
	for _, name := range op.Attr("private_syms").Elems() {
		switch privatizer := symbols.Resolve(op, name); {
		case privatizer.Name() != "omp.private":
			return op.PlainErrorf("Cannot find privatizer '%v'", name)
		case sharingOf(privatizer) == "firstprivate":
			return op.PlainErrorf("FIRSTPRIVATE cannot be used with SIMD")
		}
	}
	return checkLinear(op)
}

func verifySimdBody(op ir.Operation) error {
	if innerWrapper(op) != "" {
		return op.Errorf("must wrap an 'omp.loop_nest' directly")
	}
	return nil
}

func verifyTaskloop(op ir.Operation, symbols *ir.SymbolTables) error {
	switch err := accomp.First(checkAllocate(op), checkReduction(op, symbols), checkReductions(op, "in_reduction", symbols)); {
	case err != nil:
		return err
	case op.Count("reduction_vars") > 0 && op.HasAttr("nogroup"):
		return op.PlainErrorf("if a reduction clause is present on the taskloop directive, the nogroup clause must not be specified")
	case accomp.HasRepeats(append(op.Values("reduction_vars"), op.Values("in_reduction_vars")...)):
		return op.PlainErrorf("the same list item cannot appear in both a reduction and an in_reduction clause")
	case op.Count("grainsize") > 0 && op.Count("num_tasks") > 0:
		return op.PlainErrorf("the grainsize clause and num_tasks clause are mutually exclusive and may not appear on the same taskloop directive")
	}
	return nil
}

func verifyWorkshareLoop(op ir.Operation) error {
	if enclosing(op, "omp.workshare").IsNil() {
		return op.Errorf("must be nested in an omp.workshare")
	}
	return nil
}

func verifyLoopNest(op ir.Operation) error {
	switch bounds, counters := verify.Group(op, "loop_lower_bounds"), verify.Args(op.Region(0)); {
	case bounds.Len() == 0:
		return op.Errorf("must represent at least one loop")
	case bounds.Len() != counters.Len():
		return op.Errorf("number of range arguments and IVs do not match")
	case !bounds.SameTypes(counters):
		return op.Errorf("range argument type does not match corresponding IV type")
	case op.Attr("collapse_num_loops").Int() > int64(counters.Len()):
		return op.Errorf("collapse value is larger than the number of loops")
	case len(op.Attr("tile_sizes").Ints()) > counters.Len():
		return op.Errorf("too few canonical loops for tile dimensions")
	case !isWrapped(op):
		return op.Errorf("expects parent op to be a loop wrapper")
	}
	return nil
}

// verifyOrdered is for omp.ordered and omp.ordered.region.
func verifyOrdered(op ir.Operation) error {
	isRegion, loop := op.NumRegions() > 0, enclosing(op, "omp.loop_nest")
	if loop.IsNil() && isRegion {
		return nil
	} else if loop.IsNil() {
		return op.Errorf("must be nested inside of a loop")
	}
	switch wrapper := loop.Parent(); {
	case wrapper.Name() == "omp.simd":
	case wrapper.Name() != "omp.wsloop":
		return op.Errorf("must be nested inside of a worksharing, simd or worksharing simd loop")
	case !wrapper.HasAttr("ordered"):
		return op.Errorf("the enclosing worksharing-loop region must have an ordered clause")
	case isRegion && wrapper.Attr("ordered").Int() != 0:
		return op.Errorf("the enclosing loop's ordered clause must not have a parameter present")
	case !isRegion && wrapper.Attr("ordered").Int() == 0:
		return op.Errorf("the enclosing loop's ordered clause must have a parameter present")
	}
	if wsloop := enclosing(op, "omp.wsloop"); !isRegion && (wsloop.IsNil() || wsloop.Attr("ordered") != op.Attr("doacross_num_loops")) {
		return op.Errorf("number of variables in depend clause does not match number of iteration variables in the doacross loop")
	}
	return nil
}

func verifyScan(op ir.Operation) error {
	if (op.Count("inclusive_vars") > 0) == (op.Count("exclusive_vars") > 0) {
		return op.PlainErrorf("Exactly one of EXCLUSIVE or INCLUSIVE clause is expected")
	}
	for _, name := range [...]string{"omp.wsloop", "omp.simd"} {
		if loop := enclosing(op, name); !loop.IsNil() && loop.Attr("reduction_mod").EnumCase() == "inscan" {
			return nil
		}
	}
	return op.PlainErrorf("SCAN directive needs to be enclosed within a parent worksharing loop construct or SIMD construct " +
		"with INSCAN reduction modifier")
}
