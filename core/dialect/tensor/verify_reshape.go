package tensor

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyReshape(op ir.Operation) error {
	switch source, result := op.Operand(0).Type(), op.Result(0).Type(); {
	case source.Elem() != result.Elem():
		return op.Errorf("element types of source and destination tensor types should be the same")
	case source.HasStaticShape() && result.HasStaticShape() && source.NumElements() != result.NumElements():
		return op.Errorf("source and destination tensor should have the same number of elements")
	}
	return verify.ShapeOperand(op, "tensor")
}

func verifyExpandShape(op ir.Operation) error {
	if err := requireRanks(op); err != nil {
		return err
	}
	if err := verify.OutputShape(op, "dims"); err != nil {
		return err
	}
	if err := requireMembers(op); err != nil {
		return err
	}
	return verifyCollapse(op, op.Result(0).Type(), op.Operand(0).Type())
}

func verifyCollapseShape(op ir.Operation) error {
	if err := requireMembers(op); err != nil {
		return err
	}
	if err := requireRanks(op); err != nil {
		return err
	}
	return verifyCollapse(op, op.Operand(0).Type(), op.Result(0).Type())
}

func requireMembers(op ir.Operation) error {
	for _, group := range op.Attr("reassociation").Elems() {
		if len(group.Elems()) == 0 {
			return op.Errorf("reassociation indices must not be empty")
		}
	}
	return nil
}

func requireRanks(op ir.Operation) error {
	for _, t := range [...]ir.Type{op.Operand(0).Type(), op.Result(0).Type()} {
		if !t.HasRank() {
			return op.Errorf("expects ranked tensor types, but got %v", t)
		}
	}
	return nil
}

// verifyCollapse checks that op's reassociation merges the sizes of expanded
// into those of collapsed.
func verifyCollapse(op ir.Operation, expanded, collapsed ir.Type) error {
	groups := op.Attr("reassociation").Elems()
	if expanded.Rank() < collapsed.Rank() {
		return op.Errorf("expected the expanded type, %v to have a higher (or same) rank than the collapsed type, %v.",
			expanded, collapsed)
	}
	if collapsed.Rank() != len(groups) {
		return op.Errorf("expected collapsed rank (%d) to equal the number of reassociation maps (%d).",
			collapsed.Rank(), len(groups))
	}
	if err := verifyPartition(op, groups, expanded.Rank()); err != nil {
		return err
	}
	rest := expanded.Shape()
	for i, group := range groups {
		n := len(group.Elems())
		switch size := verify.CollapsedSize(rest[:n]); size {
		case collapsed.Shape()[i]:
			rest = rest[n:]
		case ir.Dynamic:
			return op.Errorf("expected dimension %d of collapsed type to be dynamic since one or more of "+
				"the corresponding dimensions in the expanded type is dynamic", i)
		default:
			return op.Errorf("expected dimension %d of collapsed type to be static value of %d", i, size)
		}
	}
	if expanded.Elem() != collapsed.Elem() {
		return op.Errorf("expected collapsed type to be %v, but got %v",
			op.Context().Tensor(collapsed.Shape(), expanded.Elem(), ir.Attribute{}), collapsed)
	}
	return nil
}

// verifyPartition checks that groups, unless there are none, list the
// dimensions from 0 up to rank in order.
func verifyPartition(op ir.Operation, groups []ir.Attribute, rank int) error {
	const disordered = "expected reassociation map #%d to be valid and contiguous."
	var next, highest int64
	firstDisordered := -1
	for i, group := range groups {
		for _, dim := range group.Elems() {
			if dim.Int() != next && firstDisordered < 0 {
				firstDisordered = i
			}
			next, highest = next+1, max(highest, dim.Int())
		}
	}
	switch {
	case len(groups) == 0:
	case highest+1 != int64(rank):
		return op.Errorf("expected reassociation map #0 to have size equal to the expanded rank (%d), but it is  %d.",
			rank, highest+1)
	case firstDisordered >= 0:
		return op.Errorf(disordered, firstDisordered)
	case next != int64(rank):
		return op.Errorf(disordered, len(groups)-1)
	}
	return nil
}
