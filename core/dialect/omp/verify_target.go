package omp

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyTarget(op ir.Operation) error {
	if err := accomp.First(checkDepend(op), checkMapped(op, "has_device_addr", "has_device_addr_vars"), checkMaps(op)); err != nil {
		return err
	}
	if indices := op.Attr("private_maps"); !indices.IsNil() && len(indices.Ints()) != op.Count("private_vars") {
		return ir.Errorf(op.Loc(), "sizes of `private` operand range and `private_maps` attribute mismatch")
	}
	return nil
}

// verifyTargetBody checks that the values of host_eval serve only to size the launch.
func verifyTargetBody(op ir.Operation) error {
	if len(children(op, func(child ir.Operation) bool { return child.Name() == "omp.teams" })) > 1 {
		return op.PlainErrorf("target containing multiple 'omp.teams' nested ops")
	}
	evaluated := verify.Args(op.Region(0)).From(op.Count("has_device_addr_vars")).Slice(0, op.Count("host_eval_vars"))
	if evaluated.Len() == 0 {
		return nil
	}
	parallel, loop := launchedParts(op)
	for _, v := range evaluated.Values() {
		for use := range v.Uses() {
			switch user := use.Owner; user.Name() {
			case "omp.teams":
				if v != user.Value("num_teams_lower") && v != user.Value("num_teams_upper") && v != user.Value("thread_limit") {
					return op.Errorf("host_eval argument only legal as 'num_teams' and 'thread_limit' in 'omp.teams'")
				}
			case "omp.parallel":
				if user != parallel || v != user.Value("num_threads") {
					return op.Errorf("host_eval argument only legal as 'num_threads' in 'omp.parallel' when representing target SPMD")
				}
			case "omp.loop_nest":
				if user != loop {
					return op.Errorf("host_eval argument only legal as loop bounds and steps in 'omp.loop_nest' " +
						"when trip count must be evaluated in the host")
				}
			default:
				return op.Errorf("host_eval argument illegal use in '%s' operation", user.Name())
			}
		}
	}
	return nil
}

// launchedParts returns the omp.parallel whose threads start with the kernel, and the loop
// nest whose iterations the host counts. Either may be nil.
func launchedParts(target ir.Operation) (parallel, loop ir.Operation) {
	var path []string
	for op := soleConstruct(target); !op.IsNil() && loop.IsNil(); op = soleConstruct(op) {
		switch op.Name() {
		case "omp.loop_nest":
			loop = op
		case "omp.parallel":
			parallel = op
		}
		path = append(path, op.Name()[len("omp."):])
	}
	switch strings.Replace(strings.Join(path, " "), " simd loop_nest", " loop_nest", 1) {
	case "teams parallel distribute wsloop loop_nest", "teams distribute loop_nest", "teams loop loop_nest":
		return parallel, loop
	case "parallel wsloop loop_nest":
		return parallel, ir.Operation{}
	}
	return ir.Operation{}, ir.Operation{}
}

// soleConstruct returns the only OpenMP operation directly in op, terminators aside, if that has
// a region and runs exactly once. Otherwise it returns nil.
func soleConstruct(op ir.Operation) ir.Operation {
	found := children(op, func(child ir.Operation) bool { return isOpenMP(child) && !child.Is(ir.Terminator) })
	if len(found) != 1 || found[0].NumRegions() == 0 || !runsOnce(found[0].Block()) {
		return ir.Operation{}
	}
	return found[0]
}

// runsOnce reports whether b is on every path through its region, and in no cycle.
func runsOnce(b ir.Block) bool {
	if b.Region().HasOneBlock() {
		return true
	}
	later := map[ir.Block]bool{}
	for _, other := range postOrder(b) {
		later[other] = true
	}
	for branch := range b.Uses() {
		if later[branch.Owner.Block()] {
			return false
		}
	}
	var dominance verify.Dominance
	return !slices.ContainsFunc(dominance.Preorder(b.Region()), func(exit ir.Block) bool {
		return exit.Last().NumSuccessors() == 0 && !dominance.Dominates(b, exit)
	})
}
