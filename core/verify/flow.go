package verify

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// The interfaces that pass values along control flow.

func checkBranch(_ *verifier, op ir.Operation, p *plan) error {
	spec, count := op.Def().Schema, op.NumSuccessors()
	var rest Span // what the blocks of a variadic successor have not yet taken
	for i := range count {
		var passed Span
		switch declared := min(i, len(spec.Successors)-1); {
		case p.facts.SuccessorOperands != nil:
			passed = p.facts.SuccessorOperands(op, i)
		default:
			group := successorGroup(spec, declared)
			if group < 0 {
				break
			}
			if i == declared {
				rest = operandGroup(op, group)
			}
			if passed = rest; spec.Operands[group].Arity == schema.Nested {
				sizes := op.Attr(spec.Operands[group].SizesAttr).Ints()
				if i-declared >= len(sizes) {
					return op.Errorf("has no operand segment for successor #%d", i)
				}
				passed = rest.Slice(0, int(sizes[i-declared]))
				rest = rest.From(passed.Len())
			}
		}
		args := blockArgs(op.Successor(i))
		if passed.Len() != args.Len() {
			return op.PlainErrorf("branch has %d operands for successor #%d, but target block has %d", passed.Len(), i, args.Len())
		}
		if j := passed.firstDifference(args); j >= 0 {
			return op.PlainErrorf("type mismatch for bb argument #%d of successor #%d", j, i)
		}
	}
	return nil
}

// successorGroup returns the operand group that goes to a declared successor,
// or a negative number.
func successorGroup(op *schema.Op, successor int) int {
	for i := range op.Operands {
		if rest, ok := strings.CutPrefix(op.Operands[i].Name, op.Successors[successor].Name); ok && rest == "Operands" {
			return i
		}
	}
	return len(op.Operands) - len(op.Successors) + successor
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

func checkRegionEdges(v *verifier, op ir.Operation, p *plan) error {
	if p.facts.Edges == nil {
		return nil
	}
	v.edges = p.facts.Edges(op, v.edges[:0])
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
func checkEdgesFrom(op ir.Operation, edges []Edge) error {
	if edges[0].From == Parent {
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
		passed := forwarded(last)
		for i := range edges {
			if err := checkEdge(op, last, passed, &edges[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

func forwarded(terminator ir.Operation) Span {
	def := terminator.Def()
	if operands := planOf(def).facts.Forwarded; operands != nil {
		return operands(terminator)
	}
	if groups := len(def.Schema.Operands); groups > 0 {
		return operandGroup(terminator, groups-1)
	}
	return Span{}
}

// checkEdge checks the values passed by source, which is op or a terminator.
func checkEdge(op, source ir.Operation, passed Span, edge *Edge) error {
	var fault string
	if passed.Len() != edge.Inputs.Len() {
		fault = ir.Sprintf("region branch point has %d operands, but region successor needs %d inputs",
			passed.Len(), edge.Inputs.Len())
	} else if i := passed.firstDifference(edge.Inputs); i >= 0 {
		fault = ir.Sprintf("successor operand type #%d %v should match successor input type #%d %v",
			i, passed.Type(i), i, edge.Inputs.Type(i))
	} else {
		return nil
	}
	from, to := "parent", "parent"
	if source != op {
		from = "Operation " + source.Name()
	}
	if edge.To != Parent {
		to = ir.Sprintf("Region #%d", edge.To)
	}
	return op.Errorf("along control flow edge from %s to %s: %s", from, to, fault).Note(source.Loc(), "region branch point")
}

func checkLoop(_ *verifier, op ir.Operation, p *plan) error {
	if p.facts.Loop == nil {
		return nil
	}
	loop := p.facts.Loop(op)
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
	if i := loop.IterArgs.firstDifference(loop.Results); i >= 0 {
		// Upstream says 0-th whichever it is, and users' tests match on that.
		return op.Errorf("0-th region iter_arg and 0-th loop result have different type: %v != %v",
			loop.IterArgs.Type(i), loop.Results.Type(i))
	}
	return nil
}

// YieldEdges is the [Facts.Edges] of an operation that passes nothing in, and whose
// results are what one of its regions yields.
func YieldEdges(op ir.Operation, edges []Edge) []Edge {
	for i := range op.NumRegions() {
		edges = append(edges, Edge{From: i, To: Parent, Inputs: Results(op)})
	}
	return edges
}
