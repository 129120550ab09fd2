package verify

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// The interfaces that pass values along control flow.

func checkBranch(v *verifier, op ir.Operation, _ *plan) error {
	v.passed = iface.AppendPassed(v.passed[:0], op)
	for i := range op.NumSuccessors() {
		if i == len(v.passed) {
			return op.Errorf("has no operand segment for successor #%d", i)
		}
		passed := v.passed[i]
		args := iface.BlockArgs(op.Successor(i))
		if passed.Len() != args.Len() {
			return op.PlainErrorf("branch has %d operands for successor #%d, but target block has %d", passed.Len(), i, args.Len())
		}
		if j := passed.FirstDifference(args); j >= 0 {
			return op.PlainErrorf("type mismatch for bb argument #%d of successor #%d", j, i)
		}
	}
	return nil
}

func checkBranchWeights(v *verifier, op ir.Operation, _ *plan) error {
	switch weights := v.sig.Attr("branch_weights").Ints(); {
	case len(weights) == 0:
	case len(weights) != op.NumSuccessors():
		return op.PlainErrorf("expects number of branch weights to match number of successors: %d vs %d",
			len(weights), op.NumSuccessors())
	case !slices.ContainsFunc(weights, func(w int64) bool { return w != 0 }):
		return op.PlainErrorf("branch weights cannot all be zero")
	}
	return nil
}

func checkRegionEdges(v *verifier, op ir.Operation, _ *plan) error {
	v.edges, _ = iface.AppendEdges(v.edges[:0], op)
	for edges := v.edges; len(edges) > 0; {
		n := 1
		for n < len(edges) && edges[n].From == edges[0].From {
			n++
		}
		if err := checkEdgesFrom(op, edges[:n]); err != nil {
			return err
		}
		edges = edges[n:]
	}
	return nil
}

// checkEdgesFrom checks edges that all have one source.
func checkEdgesFrom(op ir.Operation, edges []iface.Edge) error {
	if edges[0].From == iface.Parent {
		for i := range edges {
			if err := checkEdge(op, op, edges[i].Operands, &edges[i]); err != nil {
				return err
			}
		}
		return nil
	}
	for b := op.Region(edges[0].From).Entry(); !b.IsNil(); b = b.Next() {
		last := b.Last()
		if !last.Has("RegionBranchTerminatorOpInterface") {
			continue
		}
		passed := iface.Forwarded(last)
		for i := range edges {
			if err := checkEdge(op, last, passed, &edges[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkEdge checks the values passed by source, which is op or a terminator.
func checkEdge(op, source ir.Operation, passed Span, edge *iface.Edge) error {
	var fault string
	if edge.Unchecked {
		return nil
	} else if passed.Len() != edge.Inputs.Len() {
		fault = ir.Sprintf("region branch point has %d operands, but region successor needs %d inputs",
			passed.Len(), edge.Inputs.Len())
	} else if i := firstMisfit(passed, edge); i >= 0 {
		fault = ir.Sprintf("successor operand type #%d %v should match successor input type #%d %v",
			i, passed.Type(i), i, edge.Inputs.Type(i))
	} else {
		return nil
	}
	from, to := "parent", "parent"
	if source != op {
		from = "Operation " + source.Name()
	}
	if edge.To != iface.Parent {
		to = ir.Sprintf("Region #%d", edge.To)
	}
	return op.Errorf("along control flow edge from %s to %s: %s", from, to, fault).Note(source.Loc(), "region branch point")
}

func firstMisfit(passed Span, edge *iface.Edge) int {
	if edge.Compatible == nil {
		return passed.FirstDifference(edge.Inputs)
	}
	for i := range passed.Len() {
		if !edge.Compatible(passed.Type(i), edge.Inputs.Type(i)) {
			return i
		}
	}
	return -1
}

func checkLoop(_ *verifier, op ir.Operation, _ *plan) error {
	loop := iface.LoopOf(op)
	carried := loop.IterArgs.Len()
	switch {
	case loop.Inits.Len() != carried:
		return op.Errorf("different number of inits and region iter_args: %d != %d", loop.Inits.Len(), carried)
	case loop.Yielded.Len() > 0 && loop.Yielded.Len() != carried:
		return op.Errorf("different number of region iter_args and yielded values: %d != %d", carried, loop.Yielded.Len())
	case loop.Results != Span{} && loop.Results.Len() != carried:
		return op.Errorf("different number of loop results and region iter_args: %d != %d", loop.Results.Len(), carried)
	}
	for i := range carried {
		switch arg := loop.IterArgs.Type(i); {
		case loop.Inits.Type(i) != arg:
			return op.Errorf("%d-th init and %d-th region iter_arg have different type: %v != %v", i, i, loop.Inits.Type(i), arg)
		case loop.Yielded.Len() > 0 && loop.Yielded.Type(i) != arg:
			return op.Errorf("%d-th region iter_arg and %d-th yielded value have different type: %v != %v",
				i, i, arg, loop.Yielded.Type(i))
		}
	}
	if i := loop.IterArgs.FirstDifference(loop.Results); i >= 0 {
		// Upstream says 0-th whichever it is, and users' tests match on that.
		return op.Errorf("0-th region iter_arg and 0-th loop result have different type: %v != %v",
			loop.IterArgs.Type(i), loop.Results.Type(i))
	}
	return nil
}
