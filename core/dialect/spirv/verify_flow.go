package spirv

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

func verifyWeights(op ir.Operation) error {
	switch weights := op.Attr("branch_weights"); {
	case weights.IsNil():
	case len(weights.Elems()) != 2:
		return op.Errorf("must have exactly two branch weights")
	case !slices.ContainsFunc(weights.Elems(), ir.Attribute.Bool):
		return op.Errorf("branch weights cannot both be zero")
	}
	return nil
}

func verifySwitch(op ir.Operation) error {
	var count int64
	if literals := op.Attr("literals").Type(); !literals.IsNil() {
		if selector := op.Operand(0).Type(); literals.Elem() != selector {
			return op.Errorf("'selector' type (%v) should match literals type (%v)", selector, literals.Elem())
		}
		count = literals.NumElements()
	}
	if targets := op.NumSuccessors() - 1; count != int64(targets) {
		return op.Errorf("number of literals (%d) should match number of targets (%d)", count, targets)
	}
	return nil
}

func verifyUnreachable(op ir.Operation) error {
	if op.Block().IsEntry() {
		return op.Errorf("cannot be used in reachable block")
	}
	return nil
}

// checkMerge checks that the last block of a region, and no other, merges.
func checkMerge(op ir.Operation, body ir.Region) error {
	last := body.Last()
	if last.First().Name() != mergeOp {
		return op.Errorf("last block must be the merge block with only one 'spirv.mlir.merge' op")
	}
	for b := range body.Blocks() {
		if b != last && b.Last().Name() == mergeOp {
			return op.Errorf("should not have 'spirv.mlir.merge' op outside the merge block")
		}
	}
	return nil
}

func verifySelection(op ir.Operation) error {
	body := op.Region(0)
	if body.IsEmpty() {
		return nil
	}
	if err := checkMerge(op, body); err != nil || !body.HasOneBlock() {
		return err
	}
	return op.Errorf("must have a selection header block")
}

func branchesTo(from, to ir.Block) bool {
	for i := range from.Last().NumSuccessors() {
		if from.Last().Successor(i) == to {
			return true
		}
	}
	return false
}

// The blocks of a loop are its entry, its header, any others, the one that continues and the one that merges.
func verifyLoop(op ir.Operation) error {
	body := op.Region(0)
	if body.IsEmpty() {
		return nil
	}
	if err := checkMerge(op, body); err != nil {
		return err
	}
	entry, latch := body.Entry(), body.Last().Prev()
	switch header := entry.Next(); {
	case header.IsNil():
		return op.Errorf("must have an entry block branching to the loop header block")
	case latch == entry:
		return op.Errorf("must have a loop header block branched from the entry block")
	case entry.First().Name() != "spirv.Branch" || !branchesTo(entry, header):
		return op.Errorf("entry block must only have one 'spirv.Branch' op to the second block")
	case latch == header:
		return op.Errorf("requires a loop continue block branching to the loop header block")
	case !branchesTo(latch, header):
		return op.Errorf("second to last block must be the loop continue block that branches to the loop header block")
	}
	for b := entry.Next().Next(); b != latch; b = b.Next() {
		if branchesTo(b, entry.Next()) {
			return op.Errorf("can only have the entry and loop continue block branching to the loop header block")
		}
	}
	return nil
}
