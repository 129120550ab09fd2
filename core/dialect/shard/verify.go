package shard

import (
	"cmp"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "shard.grid":
		return verifyGrid
	case "shard.sharding":
		return verifySharding
	}
	return nil
}

// A gridCheck checks op against the shape of the grid that it names.
type gridCheck func(op ir.Operation, grid []int64) error

func symbolCheck(op string) verify.SymbolCheck {
	var check gridCheck
	switch op {
	case "shard.get_sharding", "shard.grid", "shard.shard", "shard.shard_shape":
		return nil
	case "shard.neighbors_linear_indices", "shard.process_linear_index", "shard.update_halo":
	case "shard.grid_shape", "shard.process_multi_index":
		check = verifyResultPerAxis
	case "shard.sharding":
		check = verifyOffsets
	default:
		check = verifyCollective
	}
	return func(op ir.Operation, symbols *ir.SymbolTables) error {
		switch grid := symbols.Resolve(op, op.Attr("grid")); {
		case grid.Name() != "shard.grid":
			return op.PlainErrorf(`Undefined required grid symbol "%s".`, op.Attr("grid").SymbolRoot())
		case check != nil:
			return check(op, grid.Attr("shape").Ints())
		}
		return nil
	}
}

func verifyGrid(op ir.Operation) error {
	switch shape := op.Attr("shape").Ints(); {
	case len(shape) == 0:
		return op.Errorf("rank of grid is expected to be a positive integer")
	case ir.HasNegativeSize(shape):
		return op.Errorf("dimension size of a grid is expected to be non-negative or dynamic")
	}
	return nil
}

// splitAxes returns the axes of the grid for each dimension of a tensor that has any.
func splitAxes(sharding ir.Operation) (lists [][]int64) {
	for _, axes := range sharding.Attr("split_axes").AttrParam("axes").Elems() {
		if len(axes.Ints()) > 0 {
			lists = append(lists, axes.Ints())
		}
	}
	return lists
}

func verifySharding(op ir.Operation) error {
	split, seen := splitAxes(op), map[int64]bool{}
	for _, axis := range slices.Concat(split...) {
		switch {
		case axis < 0:
			return op.PlainErrorf("grid axis is expected to be non-negative")
		case seen[axis]:
			return op.PlainErrorf("grid axis duplicated")
		}
		seen[axis] = true
	}
	switch halos := len(op.Attr("static_halo_sizes").Ints()); {
	case halos == 0:
	case len(op.Attr("static_sharded_dims_offsets").Ints()) > 0:
		return op.Errorf("halo sizes and shard offsets are mutually exclusive")
	case halos != 2*len(split):
		return op.PlainErrorf("halo sizes must be specified for all split axes.")
	}
	return nil
}

// verifyOffsets checks that each split dimension has an offset for each shard, and its end.
func verifyOffsets(op ir.Operation, grid []int64) error {
	offsets := op.Attr("static_sharded_dims_offsets").Ints()
	switch {
	case len(offsets) == 0:
		return nil
	case slices.Contains(grid, ir.Dynamic):
		return op.PlainErrorf("sharded dims offsets are not allowed for device grids with dynamic shape.")
	}
	for _, axes := range splitAxes(op) {
		if err := verifyAxes(op, axes, grid); err != nil {
			return err
		}
		count, last := int64(1), int64(0)
		for _, axis := range axes {
			count += min(grid[axis], int64(len(offsets))) // upstream adds the sizes too
		}
		for range count {
			switch {
			case len(offsets) == 0:
				return op.PlainErrorf("sharded dims offsets has wrong size.")
			case offsets[0] != ir.Dynamic && offsets[0] < last:
				return op.PlainErrorf("sharded dims offsets must be non-decreasing.")
			}
			last, offsets = max(last, offsets[0]), offsets[1:]
		}
	}
	return nil
}

func verifyAxes(op ir.Operation, axes, grid []int64) error {
	if len(slices.Compact(slices.Sorted(slices.Values(axes)))) != len(axes) {
		return op.PlainErrorf("Grid axes contains duplicate elements.")
	}
	for _, axis := range axes {
		if axis < 0 || axis >= int64(len(grid)) {
			return op.PlainErrorf(`0-based grid axis index %d is out of bounds. The referenced grid "%s" is of rank %d.`,
				axis, op.Attr("grid").SymbolRoot(), len(grid))
		}
	}
	return nil
}

func verifyResultPerAxis(op ir.Operation, grid []int64) error {
	axes := op.Attr("axes").Ints()
	if err := verifyAxes(op, axes, grid); err != nil {
		return err
	}
	if want := cmp.Or(len(axes), len(grid)); op.NumResults() != want {
		return op.PlainErrorf("Unexpected number of results %d. Expected %d.", op.NumResults(), want)
	}
	return nil
}
