package scf

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// How values pass between the operations and their regions.

var models = iface.Hooks{
	{Ops: "scf.execute_region", Edges: iface.OneRegionEdges},
	{Ops: "scf.if", Edges: iface.OneRegionEdges, Choose: chooseBranch, MayTrap: mayBranchOnPoison},
	{Ops: "scf.index_switch", Edges: iface.OneRegionEdges, Choose: chooseCase, MayTrap: mayBranchOnPoison},
	{Ops: "scf.for", Edges: forEdges, Loop: forLoop, Speculatable: hasUnitStep},
	{Ops: "scf.while", Edges: whileEdges, Loop: whileLoop},
	{Ops: "scf.condition", Choose: chooseToGoOn},
	{Ops: "scf.forall", Edges: parallelEdges, Loop: forallLoop},
	{Ops: "scf.parallel", Edges: parallelEdges},
	// Its operands go to its own regions.
	{Ops: "scf.reduce", Forwarded: func(ir.Operation) verify.Span { return verify.Span{} }},
}

func chooseBranch(op ir.Operation, condition ir.Attribute) int {
	return iface.RegionOrParent(op, iface.FirstIfTrue(op, condition))
}

// chooseCase relies on the default being the first region.
func chooseCase(op ir.Operation, value ir.Attribute) int {
	return slices.Index(op.Inherent("cases").Ints(), value.Int()) + 1
}

func chooseToGoOn(_ ir.Operation, condition ir.Attribute) int {
	if condition.Bool() {
		return 1
	}
	return iface.Parent
}

// hasUnitStep is false if the counter may overflow, and the loop never end.
func hasUnitStep(op ir.Operation) bool {
	step, ok := iface.ConstantInt(verify.Operands(op).At(2))
	return ok && step == 1
}

// parallelEdges passes no values.
func parallelEdges(_ ir.Operation, edges []iface.Edge) []iface.Edge {
	edges = iface.Loop{}.AppendEdges(edges)
	for i := len(edges) - 2; i < len(edges); i++ {
		edges[i].Unchecked = true
	}
	return edges
}

func forLoop(op ir.Operation) iface.Loop {
	body := op.Region(0)
	return iface.Loop{
		Inits:    verify.Operands(op).From(numControls),
		IterArgs: verify.Args(body).From(1),
		Yielded:  verify.Yielded(body),
		Results:  verify.Results(op),
	}
}

func forEdges(op ir.Operation, edges []iface.Edge) []iface.Edge {
	return forLoop(op).AppendEdges(edges)
}

func whileLoop(op ir.Operation) iface.Loop {
	return iface.Loop{Inits: verify.Operands(op), IterArgs: verify.Args(op.Region(0)), Yielded: verify.Yielded(op.Region(1))}
}

func whileEdges(op ir.Operation, edges []iface.Edge) []iface.Edge {
	before, after := verify.Args(op.Region(0)), verify.Args(op.Region(1))
	return append(edges,
		iface.Edge{From: iface.Parent, To: 0, Operands: verify.Operands(op), Inputs: before},
		iface.Edge{From: 0, To: iface.Parent, Inputs: verify.Results(op)},
		iface.Edge{From: 0, To: 1, Inputs: after},
		iface.Edge{From: 1, To: 0, Inputs: before})
}

func forallLoop(op ir.Operation) iface.Loop {
	return iface.Loop{Inits: verify.Group(op, "outputs"), IterArgs: sharedOuts(op)}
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
