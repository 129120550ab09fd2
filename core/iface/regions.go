package iface

import "github.com/mlirkit/mlirkit/core/ir"

// Parent stands for the operation itself at either end of an [Edge].
const Parent = -1

// An Edge is a way that control passes between an operation and its regions. One from a
// region leaves from each of its terminators that has the RegionBranchTerminatorOpInterface,
// with the operands that [Forwarded] gives. An argument or result that is not among the
// Inputs, such as a loop's counter, gets its value from the operation.
type Edge struct {
	From, To int  // the index of a region, or Parent
	Operands Span // what an edge from Parent passes
	Inputs   Span // the block arguments or results that receive the values

	// Unchecked leaves it to the dialect's verifier to check what is passed.
	Unchecked bool

	// Compatible, if not nil, says which types may be passed for which. By default they are equal.
	Compatible func(passed, input ir.Type) bool
}

// AppendEdges appends all edges of an operation with the RegionBranchOpInterface, those from
// Parent first and then region by region. ok is false if they are not known.
func AppendEdges(edges []Edge, op ir.Operation) (_ []Edge, ok bool) {
	if list := factsOf(op.Def()).Edges; list != nil {
		return list(op, edges), true
	}
	return edges, false
}

// Forwarded returns the operands that a registered terminator passes along an [Edge].
func Forwarded(terminator ir.Operation) Span {
	def := terminator.Def()
	if operands := factsOf(def).Forwarded; operands != nil {
		return operands(terminator)
	}
	if groups := len(def.Schema.Operands); groups > 0 {
		return operandGroup(terminator, groups-1)
	}
	return Span{}
}

// OneRegionEdges is the [Model.Edges] of an operation that runs one of its regions,
// passes nothing in, and has the results that the region yields. An empty region does nothing.
func OneRegionEdges(op ir.Operation, edges []Edge) []Edge {
	for i := range op.NumRegions() {
		edges = append(edges, Edge{From: Parent, To: RegionOrParent(op, i)})
	}
	for i := range op.NumRegions() {
		if !op.Region(i).IsEmpty() {
			edges = append(edges, Edge{From: i, To: Parent, Inputs: Results(op)})
		}
	}
	return edges
}

// RegionOrParent returns i, or [Parent] if op's region of that index is empty.
func RegionOrParent(op ir.Operation, i int) int {
	if op.Region(i).IsEmpty() {
		return Parent
	}
	return i
}

// A Loop is the values that a loop carries. The verifier checks Yielded unless it is
// empty, and Results unless it is the zero Span.
type Loop struct{ Inits, IterArgs, Yielded, Results Span }

// LoopOf returns the values that an operation with the LoopLikeOpInterface carries.
func LoopOf(op ir.Operation) Loop {
	if loop := factsOf(op.Def()).Loop; loop != nil {
		return loop(op)
	}
	return Loop{}
}

// AppendEdges appends the edges of a loop of one region that may run any number of times.
func (l Loop) AppendEdges(edges []Edge) []Edge {
	return append(edges,
		Edge{From: Parent, To: 0, Operands: l.Inits, Inputs: l.IterArgs},
		Edge{From: Parent, To: Parent, Operands: l.Inits, Inputs: l.Results},
		Edge{From: 0, To: 0, Inputs: l.IterArgs},
		Edge{From: 0, To: Parent, Inputs: l.Results})
}
