package omp

import (
	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// This file checks canonical loops, and the handles of type !omp.cli by which transformations refer
// to them. One operation generates the loop that a handle stands for, and one may consume it.

func generates(use ir.Use) bool {
	switch use.Owner.Name() {
	case "omp.canonical_loop":
		return use.Index > 0
	case "omp.tile":
		return use.Index < use.Owner.Count("generatees")
	}
	return false
}

// generatorOf returns the use that generates a handle's loop, or the zero Use. It looks
// at no more uses than a valid handle has.
func generatorOf(handle ir.Value) ir.Use {
	looked := 0
	for use := range handle.Uses() {
		if generates(use) {
			return use
		} else if looked++; looked == 2 {
			break
		}
	}
	return ir.Use{}
}

func verifyHandle(op ir.Operation) error {
	var generator, consumer ir.Operation
	for use := range op.Result(0).Uses() {
		switch user := use.Owner; {
		case !user.Has("LoopTransformationInterface"):
			return op.Errorf("CLI may only be used by loops and their transformations").Note(user.Loc(), "used here")
		case generates(use) && !generator.IsNil():
			return op.Errorf("CLI must have at most one generator").
				Note(generator.Loc(), "first generator here:").Note(user.Loc(), "second generator here:")
		case generates(use):
			generator = user
		case !consumer.IsNil():
			return op.Errorf("CLI must have at most one consumer").
				Note(consumer.Loc(), "first consumer here:%s", verify.Quote(consumer)).
				Note(user.Loc(), "second consumer here:%s", verify.Quote(user))
		default:
			consumer = user
		}
	}
	if !consumer.IsNil() && generator.IsNil() {
		return op.Errorf("CLI has no generator").Note(consumer.Loc(), "see consumer here: %s", verify.Quote(consumer))
	}
	return nil
}

func verifyCanonicalLoop(op ir.Operation) error {
	switch args := verify.Args(op.Region(0)); {
	case !hasBody(op):
	case args.Len() != 1:
		return op.Errorf("Canonical loop region must have exactly one argument")
	case args.Type(0) != op.Operand(0).Type():
		return op.Errorf("Region argument must be the same type as the trip count")
	}
	return nil
}

func verifyTile(op ir.Operation) error {
	handles := op.Values("applyees")
	switch generated := op.Count("generatees"); {
	case len(handles) == 0:
		return op.Errorf("must apply to at least one loop")
	case op.Count("sizes") != len(handles):
		return op.Errorf("there must be one tile size for each applyee")
	case generated != 0 && generated != 2*len(handles):
		return op.Errorf("expecting two times the number of generatees than applyees")
	case len(handles) == 1:
		return nil
	}
	var outer ir.Region
	var counters accomp.Seen
	for i, handle := range handles {
		switch loop := generatorOf(handle).Owner; {
		case loop.IsNil():
			return op.Errorf("applyee CLI has no generator")
		case loop.Name() != "omp.canonical_loop" || loop.NumRegions() != 1:
			return op.Errorf("currently only supports omp.canonical_loop as applyee")
		case i > 0 && !holdsOnly(outer, loop):
			return op.Errorf("tiled loop nest must be perfectly nested")
		case counters[loop.Operand(0)]:
			return op.Errorf("tiled loop nest must be rectangular")
		default:
			outer = loop.Region(0)
			counters.Again(verify.Args(outer).At(0))
		}
	}
	return nil
}

// holdsOnly reports whether body is just the loop and an omp.terminator.
func holdsOnly(body ir.Region, loop ir.Operation) bool {
	last := verify.LastOp(body)
	return body.HasOneBlock() && body.Entry().First() == loop && loop.Next() == last && last.Name() == "omp.terminator"
}
