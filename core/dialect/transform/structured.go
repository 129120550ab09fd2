package transform

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The checks of the operations that transform linalg.

func checkAllocation(op ir.Operation) error {
	switch {
	case !iface.Names("bufferization.materialize_in_destination memref.copy linalg.copy", op.AttrOrDefault("memcpy_op").Str()):
		return op.Errorf("unsupported memcpy op")
	case !iface.Names("memref.alloc memref.alloca", op.AttrOrDefault("alloc_op").Str()):
		return op.Errorf("unsupported alloc op")
	}
	return nil
}

func checkSizeResults(op ir.Operation) error {
	if len(slices.Compact(op.ResultTypes())) > 1 {
		return op.Errorf("expects all results type to be the same")
	}
	return nil
}

// countLoops returns how many loops tiling by sizes makes. A size of 0 makes none.
func countLoops(sizes []int64) (n int) {
	for _, size := range sizes {
		if size != 0 {
			n++
		}
	}
	return n
}

func checkFuse(op ir.Operation) error {
	sizes, order := ints(op, "static_tile_sizes"), ints(op, "static_tile_interchange")
	if len(order) > len(sizes) {
		return op.Errorf("interchange length exceeds iteration space dimensions (%d), found ", len(sizes))
	}
	seen := make([]bool, len(sizes))
	for _, i := range order {
		switch {
		case i == ir.Dynamic:
		case i < 0 || i >= int64(len(sizes)):
			return op.Errorf("expects interchange values to be in range [0, %d), found: %d", len(sizes), i)
		case seen[i]:
			return op.Errorf("found duplicate interchange value: %d", i)
		default:
			seen[i] = true
		}
	}
	loops := countLoops(sizes)
	if op.HasAttr("use_forall") {
		loops = 1
	}
	if op.NumResults()-1 != loops {
		return op.Errorf("expects %d loop results", loops)
	}
	return nil
}

func checkPermutation(op ir.Operation, name string) error {
	if order := ints(op, name); !verify.IsPermutation(order) {
		return op.Errorf("expects %s to be a permutation, found %v", name, order)
	}
	return nil
}

func checkOrders(op ir.Operation, names ...string) error {
	for _, name := range names {
		if !verify.IsPermutation(ints(op, name)) {
			return op.Errorf(`"%s" is not a valid permutation`, name)
		}
	}
	return nil
}

func checkPackGreedily(op ir.Operation) error {
	if err := checkOrders(op, "matmul_inner_dims_order"); err != nil {
		return err
	}
	sizes := ints(op, "static_matmul_packed_sizes")
	for i, multiple := range ints(op, "matmul_padded_sizes_next_multiple_of") {
		if multiple != 0 && i < len(sizes) && sizes[i] != 0 {
			return op.Errorf("at most one of the packed_size and the padded_sizes_next_multiple_of can be nonzero for the matmul strategy")
		}
	}
	return nil
}

func checkPackTranspose(op ir.Operation) error {
	if len(ints(op, "inner_perm"))+len(ints(op, "outer_perm")) == 0 {
		return op.Errorf(` at least one of "inner_perm" or "outer_perm" must be specified`)
	}
	return checkOrders(op, "inner_perm", "outer_perm")
}

func checkPad(op ir.Operation) error {
	switch dims, multiples := ints(op, "padding_dimensions"), ints(op, "static_pad_to_multiple_of"); {
	case slices.ContainsFunc(ints(op, "nofold_flags"), func(flag int64) bool { return flag != 0 && flag != 1 }):
		return op.Errorf("expects nofold_flags to contain booleans (0/1), found %v", op.Attr("nofold_flags"))
	case len(dims) > 0 && slices.Min(dims) < 0:
		return op.Errorf("expects padding_dimensions to contain positive integers, found %v", op.Attr("padding_dimensions"))
	case len(multiples) > 0 && len(multiples) != len(dims):
		return op.Errorf("expects as many multiples as padding_dimensions")
	}
	for _, order := range op.Attr("transpose_paddings").Elems() {
		if !verify.IsPermutation(verify.IntList(order)) {
			return op.Errorf("expects transpose_paddings to be a permutation, found %v", order)
		}
	}
	if !iface.Names("bufferization.materialize_in_destination linalg.copy none", op.AttrOrDefault("copy_back_op").Str()) {
		return op.Errorf("invalid copy_back_op")
	}
	return nil
}

func checkReplace(op ir.Operation) error {
	switch replacement := verify.LastOp(op.Region(0)); {
	case replacement.IsNil() || !replacement.Prev().IsNil():
		return op.Errorf("expected one operation in block")
	case replacement.NumOperands() > 0:
		return replacement.Errorf("expected replacement without operands")
	case replacement.NumRegions() > 0 && !replacement.Is(ir.IsolatedFromAbove):
		return replacement.Errorf("expect op that is isolated from above")
	}
	return nil
}

func checkSplit(op ir.Operation) error {
	if (op.IntAttr("static_chunk_sizes") == ir.Dynamic) != (op.NumOperands() > 1) {
		return op.Errorf("expects either a dynamic or a static split point to be provided")
	}
	return nil
}

func checkTileUsingFor(op ir.Operation) error {
	switch sizes, scalable := ints(op, "static_sizes"), ints(op, "scalable_sizes"); {
	case len(sizes) != len(scalable):
		return op.Errorf("expected same number of sizes (%d) and scalable sizes (%d)", len(sizes), len(scalable))
	case countLoops(sizes) != op.NumResults()-1:
		return op.Errorf("expected number of loops to tile (%d) to match number of `loops` results (%d)", countLoops(sizes), op.NumResults()-1)
	}
	return nil
}

func checkTileUsingForall(op ir.Operation) error {
	given := false
	for _, name := range [...]string{"num_threads", "tile_sizes"} {
		listed, packed := len(ints(op, "static_"+name)) > 0, op.Count("packed_"+name) > 0
		if listed && packed {
			return op.Errorf("%s and packed_%s are mutually exclusive", name, name)
		}
		given = given || listed || packed
	}
	if !given {
		return op.Errorf("either (packed_)num_threads or (packed_)tile_sizes must be specified")
	}
	return nil
}

func checkVectorize(op ir.Operation) error {
	if sizes, scalable := len(ints(op, "static_vector_sizes")), len(ints(op, "scalable_sizes")); sizes != scalable {
		return op.Errorf("expected same number of vector sizes (%d) and scalable sizes (%d)", sizes, scalable)
	}
	return nil
}
