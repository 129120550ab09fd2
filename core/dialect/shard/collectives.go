package shard

import (
	"cmp"
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// verifyCollective checks an operation among the devices that differ along its grid_axes.
func verifyCollective(op ir.Operation, grid []int64) error {
	axes := op.Attr("grid_axes").Ints()
	if err := verifyAxes(op, axes, grid); err != nil {
		return err
	}
	group, devices := make([]int64, len(axes)), int64(1)
	for i, axis := range axes {
		group[i], devices = grid[axis], times(devices, grid[axis])
	}
	for _, name := range [...]string{"root", "source", "destination"} {
		if op.Def().IsInherent(name) && op.HasAttr(name) {
			if err := verifyDevice(op, name, group); err != nil {
				return err
			}
		}
	}
	switch op.Name() {
	case "shard.all_gather", "shard.gather":
		return verifyGather(op, devices)
	case "shard.all_slice":
		return verifyScatter(op, op.IntAttr("slice_axis"), devices)
	case "shard.reduce_scatter", "shard.scatter":
		return verifyScatter(op, op.IntAttr("scatter_axis"), devices)
	case "shard.all_to_all":
		return verifyExchange(op, devices)
	case "shard.shift":
		if axis := op.IntAttr("shift_axis"); !slices.Contains(axes, axis) {
			return op.PlainErrorf("Invalid shift axis %d. It must be one of the grouping grid axes.", uint64(axis))
		}
	}
	return nil
}

// times multiplies sizes. A product that no dimension can have is dynamic.
func times(a, b int64) int64 {
	if a == ir.Dynamic || b == ir.Dynamic || a != 0 && b > math.MaxInt64/a {
		return ir.Dynamic
	}
	return a * b
}

// share returns the part of size that each device gets, and false if they cannot get the same.
func share(size, devices int64) (int64, bool) {
	switch {
	case size == ir.Dynamic || devices == ir.Dynamic:
		return ir.Dynamic, true
	case devices == 0 || size%devices != 0:
		return ir.Dynamic, false
	}
	return size / devices, true
}

// verifyDevice checks the attribute that has a device's coordinates in a group of that shape.
func verifyDevice(op ir.Operation, name string, group []int64) error {
	device := op.Attr(name).Ints()
	if len(device) != len(group) {
		return op.PlainErrorf(`In-group device "%s" has unexpected multi-index size %d. Expected %d.`, name, len(device), len(group))
	}
	for i, at := range device {
		if group[i] != ir.Dynamic && at >= group[i] {
			return op.PlainErrorf(`Out of bounds coordinate %d for in-group device "%s". Got %d, but expected value in the range [0, %d].`,
				i, name, at, group[i]-1)
		}
	}
	return nil
}

func verifyDimension(op ir.Operation, noun string, axis int64) error {
	if rank := op.Result(0).Type().Rank(); axis < 0 || axis >= int64(rank) {
		return op.PlainErrorf("%s axis %d is out of bounds [0, %d).", noun, axis, rank)
	}
	return nil
}

// verifySize checks one dimension of the result, which may always be dynamic.
func verifySize(op ir.Operation, axis, want int64) error {
	const mismatch = "Dimension size mismatch for result axis %d. Expected %v, but got %d."
	switch got := op.Result(0).Type().Shape()[axis]; {
	case got == ir.Dynamic || got == want:
		return nil
	case want == ir.Dynamic:
		return op.PlainErrorf(mismatch, axis, "dynamic", got)
	default:
		return op.PlainErrorf(mismatch, axis, want, got)
	}
}

// verifySizes checks all dimensions of the result but the exempt ones.
func verifySizes(op ir.Operation, want []int64, exempt ...int64) error {
	for axis, size := range want {
		if err := verifySize(op, int64(axis), size); err != nil && !slices.Contains(exempt, int64(axis)) {
			return err
		}
	}
	return nil
}

func verifyGather(op ir.Operation, devices int64) error {
	axis, want := op.IntAttr("gather_axis"), slices.Clone(op.Operand(0).Type().Shape())
	if err := verifyDimension(op, "Gather", axis); err != nil {
		return err
	}
	want[axis] = times(want[axis], devices)
	return verifySizes(op, want)
}

func verifyScatter(op ir.Operation, axis, devices int64) error {
	shape := op.Operand(0).Type().Shape()
	if err := cmp.Or(verifySizes(op, shape, axis), verifyDimension(op, "Tensor", axis)); err != nil {
		return err
	}
	size, isEven := share(shape[axis], devices)
	if !isEven {
		return op.PlainErrorf("Operand dimension size %d is not divisible by collective device group size %d for tensor axis %d.",
			shape[axis], devices, axis)
	}
	return verifySize(op, axis, size)
}

func verifyExchange(op ir.Operation, devices int64) error {
	shape, split, joined := op.Operand(0).Type().Shape(), op.IntAttr("split_axis"), op.IntAttr("concat_axis")
	if split == joined {
		return verifySizes(op, shape)
	}
	err := cmp.Or(verifySizes(op, shape, split, joined), verifyDimension(op, "Split", split), verifyDimension(op, "Concat", joined))
	if err != nil {
		return err
	}
	size, _ := share(shape[split], devices)
	return cmp.Or(verifySize(op, joined, times(shape[joined], devices)), verifySize(op, split, size))
}
