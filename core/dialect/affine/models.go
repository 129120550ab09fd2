package affine

import (
	"slices"

	algebra "github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

var models = iface.Hooks{
	// With a longer step the counter may overflow, and the loop never end.
	{Ops: "affine.for", Edges: forEdges, Loop: forLoop, MayTrap: mayDivideByZero,
		Speculatable: func(op ir.Operation) bool { return op.Inherent("step").Int() == 1 }},
	{Ops: "affine.if", Edges: ifEdges, MayTrap: mayDivideByZero},
	{Ops: "affine.apply affine.min affine.max affine.parallel", MayTrap: mayDivideByZero},
	{Ops: "affine.delinearize_index", MayTrap: hasDynamicDivisor},
}

// mayDivideByZero reports whether one of op's maps, or its set, has a divisor other than a positive constant.
func mayDivideByZero(op ir.Operation) bool {
	for _, a := range op.Attrs().Entries() {
		for _, whole := range slices.Concat(a.Value.AffineMap().Results(), a.Value.IntegerSet().Constraints()) {
			for e := range algebra.Walk(whole) {
				if isDivision(e) && !divisorOf(e).ok {
					return true
				}
			}
		}
	}
	return false
}

// hasDynamicDivisor leaves out a bound on the first result, by which nothing is divided.
func hasDynamicDivisor(op ir.Operation) bool {
	basis := op.Inherent("static_basis").Ints()
	return slices.Contains(basis[len(basis)+1-max(op.NumResults(), 1):], ir.Dynamic)
}

// The verifier of affine.yield checks the values that leave a region.

func ifEdges(op ir.Operation, edges []iface.Edge) []iface.Edge {
	results := iface.Results(op)
	edges = append(edges, iface.Edge{From: iface.Parent, To: 0})
	if op.Region(1).IsEmpty() {
		return append(edges,
			iface.Edge{From: iface.Parent, To: iface.Parent, Inputs: results},
			iface.Edge{From: 0, To: iface.Parent, Inputs: results, Unchecked: true})
	}
	return append(edges,
		iface.Edge{From: iface.Parent, To: 1},
		iface.Edge{From: 0, To: iface.Parent, Inputs: results, Unchecked: true},
		iface.Edge{From: 1, To: iface.Parent, Inputs: results, Unchecked: true})
}

func forLoop(op ir.Operation) iface.Loop {
	body := op.Region(0)
	return iface.Loop{Inits: iface.Group(op, "inits"), IterArgs: iface.Args(body).From(1), Yielded: iface.Yielded(body)}
}

// forEdges leaves out the edges that constant bounds rule out.
func forEdges(op ir.Operation, edges []iface.Edge) []iface.Edge {
	loop, results := forLoop(op), iface.Results(op)
	from, to := constantBounds(op)
	lower, upper, step := from.n, to.n, op.Inherent("step").Int()
	known := from.ok && to.ok && step > 0
	if !known || upper > lower {
		edges = append(edges, iface.Edge{From: iface.Parent, To: 0, Operands: loop.Inits, Inputs: loop.IterArgs})
	}
	if !known || upper <= lower {
		edges = append(edges, iface.Edge{From: iface.Parent, To: iface.Parent, Operands: loop.Inits, Inputs: results})
	}
	if !known || upper > lower && uint64(upper-lower) > uint64(step) {
		edges = append(edges, iface.Edge{From: 0, To: 0, Inputs: loop.IterArgs})
	}
	return append(edges, iface.Edge{From: 0, To: iface.Parent, Inputs: results, Unchecked: true})
}
