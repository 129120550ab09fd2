package scf

import (
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// How values pass between the operations and their regions.

func opFacts(op string) verify.Facts {
	switch op {
	case "scf.execute_region", "scf.if", "scf.index_switch":
		return verify.Facts{Edges: verify.YieldEdges}
	case "scf.for":
		return verify.Facts{Edges: forEdges, Loop: forLoop}
	case "scf.while":
		return verify.Facts{Edges: whileEdges, Loop: whileLoop}
	case "scf.forall":
		return verify.Facts{Edges: parallelEdges, Loop: forallLoop}
	case "scf.parallel":
		return verify.Facts{Edges: parallelEdges}
	case "scf.reduce":
		// Its operands go to its own regions.
		return verify.Facts{Forwarded: func(ir.Operation) verify.Span { return verify.Span{} }}
	}
	return verify.Facts{}
}

// parallelEdges adds none, since no value passes along those of a parallel loop.
func parallelEdges(_ ir.Operation, edges []verify.Edge) []verify.Edge { return edges }

func forLoop(op ir.Operation) verify.Loop {
	body := op.Region(0)
	return verify.Loop{
		Inits:    verify.Operands(op).From(numControls),
		IterArgs: verify.Args(body).From(1),
		Yielded:  verify.Yielded(body),
		Results:  verify.Results(op),
	}
}

func forEdges(op ir.Operation, edges []verify.Edge) []verify.Edge {
	loop := forLoop(op)
	return append(edges,
		verify.Edge{From: verify.Parent, To: 0, Operands: loop.Inits, Inputs: loop.IterArgs},
		verify.Edge{From: verify.Parent, To: verify.Parent, Operands: loop.Inits, Inputs: loop.Results},
		verify.Edge{From: 0, To: 0, Inputs: loop.IterArgs},
		verify.Edge{From: 0, To: verify.Parent, Inputs: loop.Results})
}

func whileLoop(op ir.Operation) verify.Loop {
	return verify.Loop{Inits: verify.Operands(op), IterArgs: verify.Args(op.Region(0)), Yielded: verify.Yielded(op.Region(1))}
}

func whileEdges(op ir.Operation, edges []verify.Edge) []verify.Edge {
	before, after := verify.Args(op.Region(0)), verify.Args(op.Region(1))
	return append(edges,
		verify.Edge{From: verify.Parent, To: 0, Operands: verify.Operands(op), Inputs: before},
		verify.Edge{From: 0, To: verify.Parent, Inputs: verify.Results(op)},
		verify.Edge{From: 0, To: 1, Inputs: after},
		verify.Edge{From: 1, To: 0, Inputs: before})
}

func forallLoop(op ir.Operation) verify.Loop {
	return verify.Loop{Inits: verify.Group(op, "outputs"), IterArgs: sharedOuts(op)}
}

// forallRank returns how many counters an scf.forall has.
func forallRank(op ir.Operation) int { return len(op.Attr("staticLowerBound").Ints()) }

// sharedOuts returns the block arguments for the outputs of an scf.forall, which
// need not be valid.
func sharedOuts(op ir.Operation) verify.Span {
	if op.NumRegions() == 0 {
		return verify.Span{}
	}
	return verify.Args(op.Region(0)).From(forallRank(op))
}

func inference(op string) constraint.Inference {
	if op == "scf.if" {
		return inferIf
	}
	return nil
}

func inferIf(s *ir.Signature) ([]ir.Type, error) {
	if len(s.Regions) > 0 {
		if yield := verify.LastOp(s.Regions[0]); yield.Name() == "scf.yield" {
			return yield.OperandTypes(), nil
		}
	}
	return nil, constraint.ErrInference
}
