package omp

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "omp.allocate_dir":
		return verifyAllocate
	case "omp.atomic.capture", "omp.critical.declare":
		return checkHint
	case "omp.atomic.read":
		return atomic(accomp.AtomicRead, "release", "reads")
	case "omp.atomic.update":
		return atomic(accomp.AtomicUpdate, "acquire", "updates")
	case "omp.atomic.write":
		return atomic(accomp.AtomicWrite, "acquire", "writes")
	case "omp.cancel", "omp.cancellation_point":
		return verifyCancel
	case "omp.canonical_loop":
		return verifyCanonicalLoop
	case "omp.declare_mapper.info":
		return checkMaps
	case "omp.distribute":
		return verifyDistribute
	case "omp.loop_nest":
		return verifyLoopNest
	case "omp.map.bounds":
		return func(op ir.Operation) error { return accomp.Bounds(op, "upper_bound") }
	case "omp.new_cli":
		return verifyHandle
	case "omp.ordered", "omp.ordered.region":
		return verifyOrdered
	case "omp.scan":
		return verifyScan
	case "omp.target":
		return verifyTarget
	case "omp.target_data":
		return verifyTargetData
	case "omp.target_enter_data", "omp.target_exit_data", "omp.target_update":
		return verifyDataMotion
	case "omp.tile":
		return verifyTile
	case "omp.workdistribute":
		return verifyWorkdistribute
	case "omp.workshare.loop_wrapper":
		return verifyWorkshareLoop
	}
	return nil
}

func checkWithSymbols(op string) verify.SymbolCheck {
	switch op {
	case "omp.loop":
		return checkReduction
	case "omp.map.info":
		return verifyMapInfo
	case "omp.parallel":
		return func(op ir.Operation, symbols *ir.SymbolTables) error {
			return accomp.First(checkAllocate(op), checkPrivate(op, symbols), checkReduction(op, symbols))
		}
	case "omp.sections":
		return func(op ir.Operation, symbols *ir.SymbolTables) error {
			return accomp.First(checkAllocate(op), checkReduction(op, symbols))
		}
	case "omp.simd":
		return verifySimd
	case "omp.single":
		return func(op ir.Operation, symbols *ir.SymbolTables) error {
			return accomp.First(checkAllocate(op), checkCopyprivate(op, symbols))
		}
	case "omp.task":
		return func(op ir.Operation, symbols *ir.SymbolTables) error {
			return accomp.First(checkDepend(op), checkReductions(op, "in_reduction", symbols))
		}
	case "omp.taskgroup":
		return func(op ir.Operation, symbols *ir.SymbolTables) error {
			return checkReductions(op, "task_reduction", symbols)
		}
	case "omp.taskloop":
		return verifyTaskloop
	case "omp.teams":
		return verifyTeams
	case "omp.wsloop":
		return func(op ir.Operation, symbols *ir.SymbolTables) error {
			return accomp.First(checkLinear(op), checkReduction(op, symbols))
		}
	}
	return nil
}

func regionCheck(op string) verify.Check {
	switch op {
	case "omp.atomic.capture":
		return verifyCaptureBody
	case "omp.atomic.update":
		return accomp.AtomicUpdateBody
	case "omp.declare_mapper":
		return verifyMapperBody
	case "omp.declare_reduction":
		return verifyReductionRecipe
	case "omp.distribute":
		return verifyDistributeBody
	case "omp.loop", "omp.workshare.loop_wrapper":
		return verifyStandalone
	case "omp.parallel":
		return verifyParallelBody
	case "omp.private":
		return verifyPrivatizer
	case "omp.sections":
		return verifySectionsBody
	case "omp.simd":
		return verifySimdBody
	case "omp.target":
		return verifyTargetBody
	case "omp.taskloop", "omp.wsloop":
		return verifyAroundSimd
	}
	return nil
}

func symbolCheck(op string) verify.SymbolCheck {
	if op == "omp.critical" {
		return verifyCritical
	}
	return nil
}

func traitCheck(trait string) verify.TraitCheck {
	if trait == "BlockArgOpenMPOpInterface" {
		return checkBoundArguments
	}
	return nil
}

func regionTraitCheck(trait string) verify.TraitCheck {
	if trait == wrapperTrait {
		return checkWrapper
	}
	return nil
}

func isOpenMP(op ir.Operation) bool { return strings.HasPrefix(op.Name(), "omp.") }

// enclosing returns the nearest operation of a name around op, or nil.
func enclosing(op ir.Operation, name string) ir.Operation {
	return accomp.Enclosing(op, func(outer ir.Operation) bool { return outer.Name() == name })
}

// children returns those operations directly in op's regions that are wanted.
func children(op ir.Operation, wanted func(ir.Operation) bool) (found []ir.Operation) {
	for b := range op.Blocks() {
		for child := range b.Ops() {
			if wanted(child) {
				found = append(found, child)
			}
		}
	}
	return found
}

func verifyAllocate(op ir.Operation) error {
	if align := op.Attr("align").Int(); align&(align-1) != 0 {
		return op.PlainErrorf("ALIGN value : %d must be power of 2", align)
	}
	return nil
}

func checkAllocate(op ir.Operation) error {
	if op.Count("allocate_vars") != op.Count("allocator_vars") {
		return op.PlainErrorf("expected equal sizes for allocate and allocator variables")
	}
	return nil
}

func checkDepend(op ir.Operation) error {
	switch vars, kinds := op.Count("depend_vars"), len(op.Attr("depend_kinds").Elems()); {
	case vars == kinds:
		return nil
	case vars == 0:
		return op.Errorf("unexpected depend values")
	}
	return op.Errorf("expected as many depend values as depend variables")
}

func checkHint(op ir.Operation) error {
	switch hint := op.Attr("hint").Int(); {
	case hint&0b0011 == 0b0011:
		return op.Errorf("the hints omp_sync_hint_uncontended and omp_sync_hint_contended cannot be combined")
	case hint&0b1100 == 0b1100:
		return op.Errorf("the hints omp_sync_hint_nonspeculative and omp_sync_hint_speculative cannot be combined.")
	}
	return nil
}

// atomic adds to a check that of the hint, and that the memory order is neither acq_rel nor barred.
func atomic(check verify.Check, barred, accesses string) verify.Check {
	return func(op ir.Operation) error {
		if err := check(op); err != nil {
			return err
		}
		if order := op.Attr("memory_order").EnumCase(); order == "acq_rel" || order == barred {
			return op.PlainErrorf("memory-order must not be acq_rel or %s for atomic %s", barred, accesses)
		}
		return checkHint(op)
	}
}

func verifyCaptureBody(op ir.Operation) error {
	if err := accomp.AtomicCaptureBody(op); err != nil {
		return err
	}
	first := op.Region(0).Entry().First()
	for _, clause := range [...]string{"hint", "memory_order"} {
		if first.HasAttr(clause) || first.Next().HasAttr(clause) {
			return op.Errorf("operations inside capture region must not have %s clause", clause)
		}
	}
	return nil
}

func verifyCritical(op ir.Operation, symbols *ir.SymbolTables) error {
	if name := op.Attr("name"); !name.IsNil() && symbols.Resolve(op, name).Name() != "omp.critical.declare" {
		return op.Errorf("expected symbol reference %v to point to a critical declaration", name)
	}
	return nil
}

// verifyCancel is also for cancellation points.
func verifyCancel(op ir.Operation) error {
	isPoint, construct := op.Name() != "omp.cancel", accomp.Enclosing(op, isOpenMP)
	switch {
	case construct.IsNil() && isPoint:
		return op.Errorf("Orphaned cancellation point")
	case construct.IsNil():
		return op.Errorf("Orphaned cancel construct")
	}
	kind, outer := op.Attr("cancel_directive").EnumCase(), construct.Parent()
	region, isInside := kind, false
	switch kind {
	case "parallel":
		isInside = construct.Name() == "omp.parallel"
	case "loop":
		region, isInside = "worksharing-loop", outer.Name() == "omp.wsloop"
	case "sections":
		isInside = outer.Name() == "omp.sections"
	case "taskgroup":
		region, isInside = "task", construct.Name() == "omp.task" || outer.Name() == "omp.taskloop"
	}
	switch {
	case !isInside && isPoint:
		return op.Errorf("cancellation point %s must appear inside a %s region", kind, region)
	case !isInside:
		return op.Errorf("cancel %s must appear inside a %s region", kind, region)
	case isPoint:
	case kind == "loop" && outer.HasAttr("nowait"):
		return op.PlainErrorf("A worksharing construct that is canceled must not have a nowait clause")
	case kind == "loop" && outer.HasAttr("ordered"):
		return op.PlainErrorf("A worksharing construct that is canceled must not have an ordered clause")
	case kind == "sections" && outer.HasAttr("nowait"):
		return op.PlainErrorf("A sections construct that is canceled must not have a nowait clause")
	}
	return nil
}

func verifyParallelBody(op ir.Operation) error {
	constructs := children(op, func(child ir.Operation) bool { return isOpenMP(child) && !child.Is(ir.Terminator) })
	others := slices.DeleteFunc(slices.Clone(constructs), func(child ir.Operation) bool { return child.Name() == "omp.distribute" })
	switch distributes := len(constructs) - len(others); {
	case distributes > 1:
		return op.PlainErrorf("multiple 'omp.distribute' nested inside of 'omp.parallel'")
	case distributes == 1 && isComposite(op) && len(others) > 0:
		return op.PlainErrorf("unexpected OpenMP operation inside of composite 'omp.parallel': %s", others[0].Name())
	default:
		return checkComposite(op, distributes == 1, "operation")
	}
}

func verifySectionsBody(op ir.Operation) error {
	for child := range op.Region(0).Entry().Ops() {
		if child.Name() != "omp.section" && child.Name() != "omp.terminator" {
			return op.Errorf("expected omp.section op or terminator op inside region")
		}
	}
	return nil
}

func verifyTeams(op ir.Operation, symbols *ir.SymbolTables) error {
	switch lower, upper := op.TypeOf("num_teams_lower"), op.TypeOf("num_teams_upper"); {
	case op.Parent().Name() != "omp.target" && !accomp.Enclosing(op, isOpenMP).IsNil():
		return op.PlainErrorf("expected to be nested inside of omp.target or not nested in any OpenMP dialect operations")
	case !lower.IsNil() && upper.IsNil():
		return op.PlainErrorf("expected num_teams upper bound to be defined if the lower bound is defined")
	case !lower.IsNil() && lower != upper:
		return op.PlainErrorf("expected num_teams upper bound and lower bound to be the same type")
	}
	return accomp.First(checkAllocate(op), checkReduction(op, symbols))
}

func verifyWorkdistribute(op ir.Operation) error {
	switch body := op.Region(0); {
	case body.IsEmpty():
		return op.Errorf("region cannot be empty")
	case body.Entry().IsEmpty():
		return op.Errorf("region must contain a structured block")
	}
	switch exits := children(op, func(child ir.Operation) bool { return child.Name() == "omp.terminator" && child.Next().IsNil() }); {
	case len(exits) > 1:
		return op.Errorf("region must have exactly one terminator")
	case len(exits) == 0:
		return op.Errorf("region must be terminated with omp.terminator")
	}
	for inner := range op.PostOrder() {
		switch inner.Name() {
		case "omp.barrier":
			return op.Errorf("explicit barriers are not allowed in workdistribute region")
		case "omp.parallel", "omp.teams":
			return op.Errorf("nested %s constructs not allowed in workdistribute", inner.Name()[len("omp."):])
		}
	}
	if op.Parent().Name() != "omp.teams" {
		return op.Errorf("workdistribute must be nested under teams")
	}
	return nil
}
