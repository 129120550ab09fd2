package sparsetensor

import (
	"math/bits"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The loops iterate and coiterate. The arguments of a region are the carried values, the
// coordinates in the set crdUsedLvls, and then iterators. A set has a bit for each member.

const (
	usedLevels = "crdUsedLvls"
	maxMembers = 64
)

func iteratorOf(space ir.Type) ir.Type {
	return space.Context().DefinedType(iteratorName, space.Refs()...)
}

// depth returns how many levels a loop runs over.
func depth(op ir.Operation) uint64 {
	low, high := levelRange(op.Operand(0).Type())
	return high - low
}

func iterateLoop(op ir.Operation) iface.Loop {
	args := verify.Args(op.Region(0))
	if carried := args.Len() - 1 - bits.OnesCount64(op.Attr(usedLevels).Uint()); carried >= 0 {
		args = args.Slice(0, carried)
	}
	return iface.Loop{Inits: verify.Operands(op).From(1), IterArgs: args, Yielded: verify.Yielded(op.Region(0)), Results: verify.Results(op)}
}

func iterateEdges(op ir.Operation, edges []iface.Edge) []iface.Edge {
	return iterateLoop(op).AppendEdges(edges)
}

func verifyLoop(op ir.Operation) error {
	switch inits := op.Count("initArgs"); {
	case inits != op.NumResults():
		return op.Errorf("mismatch in number of loop-carried values and defined values")
	case inits == op.NumOperands():
		return op.Errorf("expected an iteration space")
	case uint64(bits.Len64(op.Attr(usedLevels).Uint())) > depth(op):
		return op.Errorf("required out-of-bound coordinates")
	}
	return nil
}

func regionCheck(op string) verify.Check {
	switch op {
	case "sparse_tensor.iterate":
		return verifyIterateBody
	case "sparse_tensor.coiterate":
		return verifyCases
	}
	return nil
}

// verifyIterateBody leaves the types of the carried values to the check of LoopLikeOpInterface.
func verifyIterateBody(op ir.Operation) error {
	switch args := verify.Args(op.Region(0)); {
	case args.Len() == 0 || args.Type(args.Len()-1) != iteratorOf(op.Operand(0).Type()):
		return op.Errorf("mismatch in iterator and iteration space type")
	case args.Len() != op.NumResults()+bits.OnesCount64(op.Attr(usedLevels).Uint())+1:
		return op.Errorf("mismatch in number of basic block args and defined values")
	case verify.Yielded(op.Region(0)).Len() != op.NumResults():
		return op.Errorf("number mismatch between iter args and results.")
	}
	return nil
}

func verifyCases(op ir.Operation) error {
	nouns := [...]string{"iter operand", "iter region arg", "yield value"}
	for r := range op.NumRegions() {
		lists := [...]verify.Span{verify.Group(op, "initArgs"), verify.Args(op.Region(r)), verify.Yielded(op.Region(r))}
		if lists[1].Len() < op.NumResults() || lists[2].Len() != op.NumResults() {
			return op.Errorf("number mismatch between iter args and results on %dth region", r)
		}
		for i := range op.NumResults() {
			for j, list := range lists {
				if list.Type(i) != op.Result(i).Type() {
					return op.Errorf("types mismatch between %dth %s and defined value on %dth region", i, nouns[j], r)
				}
			}
		}
	}
	distinct := map[uint64]bool{}
	for _, set := range op.Attr("cases").Elems() {
		distinct[set.Uint()] = true
	}
	if len(distinct) != op.NumRegions() {
		return op.Errorf("contains duplicated cases.")
	}
	return nil
}
