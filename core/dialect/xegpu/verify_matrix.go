package xegpu

import (
	"cmp"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/verify"
)

// verifyMemLayout refuses the entries that text cannot spell.
func verifyMemLayout(n ir.Node) error {
	entries := n.AttrParam("attrs").Entries()
	if len(entries) == 0 {
		return verify.Errorf("a memory layout must have an entry")
	}
	for _, entry := range entries {
		if !format.IsKeyword(entry.Name()) {
			return verify.Errorf("the keys of a memory layout must be identifiers, but got '%s'", entry.Name())
		}
	}
	return nil
}

// A memDesc is !xegpu.mem_desc<32x64xf16, #xegpu.mem_layout<stride = [1, 32]>>,
// a matrix in shared memory.
type memDesc struct{ ir.Type }

// setting returns the integers that the layout lists under key, or fallback if it
// has no such key. ok is false if the key holds anything else.
func (t memDesc) setting(key string, fallback []int64) (list []int64, ok bool) {
	value := t.AttrParam("mem_layout").AttrParam("attrs").Get(key)
	if value.IsNil() {
		return fallback, true
	}
	notInteger := func(a ir.Attribute) bool { return a.Kind() != ir.IntegerAttr }
	if value.Kind() != ir.ArrayAttr || slices.ContainsFunc(value.Elems(), notInteger) {
		return nil, false
	}
	return value.IntValues(), true
}

// strides returns the distances between neighbours in each dimension.
func (t memDesc) strides() (list []int64, ok bool) {
	shape := t.Shape()
	return t.setting("stride", slices.Concat(shape[min(1, len(shape)):], []int64{1}))
}

// checkMatrixTransfer checks a load_matrix or a store_matrix that moves data.
func checkMatrixTransfer(op ir.Operation, data ir.Type) error {
	matrix := memDesc{op.TypeOf("mem_desc")}
	if data.IsVector() && matrix.Rank() != 2 {
		return op.PlainErrorf("mem_desc must be 2D.")
	}
	if err := cmp.Or(CheckMatrixAccess(op, data), CheckMatrixBounds(op, data)); err != nil {
		return err
	}
	if data.Rank() != 2 && op.HasAttr("subgroup_block_io") {
		if strides, _ := matrix.strides(); len(strides) == 0 || strides[0] == 1 {
			return op.PlainErrorf("mem_desc should be row major when subgroup_block_io is set.")
		}
	}
	return CheckDynamicOffsets(op)
}

// CheckMatrixAccess checks that the matrix's arrangement in memory suits the way
// in which a load_matrix or a store_matrix moves data.
func CheckMatrixAccess(op ir.Operation, data ir.Type) error {
	matrix, blockIO := memDesc{op.TypeOf("mem_desc")}, op.HasAttr("subgroup_block_io")
	block, blockOK := matrix.setting("block", nil)
	strides, stridesOK := matrix.strides()
	switch {
	case !data.IsVector() && blockIO:
		return op.PlainErrorf("subgroup_block_io are only allowed when result is a VectorType.")
	case !data.IsVector():
		return nil
	case !blockOK || !stridesOK:
		return op.PlainErrorf("block and stride of mem_desc must be arrays of integers.")
	case !blockIO:
		return nil
	case len(block) == 0:
		block = matrix.Shape()
	}
	if len(block) == 0 {
		return op.PlainErrorf("mem_desc must have block attribute when subgroup_block_io is set.")
	}
	return checkCoalesced(op, block, strides)
}

// CheckMatrixBounds checks that a vector with the rank of op's matrix fits in it.
func CheckMatrixBounds(op ir.Operation, data ir.Type) error {
	tile, shape := data.Shape(), op.TypeOf("mem_desc").Shape()
	if len(tile) == len(shape) && !slices.EqualFunc(tile, shape, func(t, s int64) bool { return t <= s }) {
		return op.PlainErrorf("data shape must not exceed mem_desc shape.")
	}
	return nil
}

// checkCoalesced checks that the lanes of op's layout, if it gives their data,
// cover one block of adjacent elements.
func checkCoalesced(op ir.Operation, block, strides []int64) error {
	l := Layout{op.Attr("layout")}
	data := l.Field("lane_data")
	if len(data) == 0 {
		return nil
	}
	if slices.ContainsFunc(data[:len(data)-1], func(size int64) bool { return size != 1 }) {
		return op.PlainErrorf("With subgroup_block_io, accessed data must be contiguous and coalesced.")
	}
	for dim, lanes := range l.Field("lane_layout") {
		if dim >= len(block) || lanes != block[dim] {
			return op.PlainErrorf("With subgroup_block_io, the block shape must match the lane layout.")
		}
		if lanes != 1 && (dim >= len(strides) || strides[dim] != 1) {
			return op.PlainErrorf("With subgroup_block_io, the distributed dimensions must be contiguous.")
		}
	}
	return nil
}

func verifyDpas(op ir.Operation) error {
	rhs, result := op.TypeOf("rhs"), op.TypeOf("result")
	if acc := op.TypeOf("acc"); !acc.IsNil() && acc != result {
		return op.Errorf("Expecting the acc type to be the same as result.")
	}
	a, b, c := op.TypeOf("lhs").Shape(), rhs.Shape(), result.Shape()
	switch {
	case len(a) == 1 && len(b) == 1 && len(c) == 1: // one lane's fragments
		if rhs.Elem().Width() > wordBits {
			return op.Errorf("Expecting the elements of B operand to have at most 32 bits.")
		}
		if b[0]%perWord(rhs.Elem()) != 0 {
			return op.Errorf("Expecting B operand to be a multiple of 32 bits.")
		}
	case len(a) != 2 || len(b) == 1 || len(c) != 2:
		return op.Errorf("expecting lhs and result to be a 2D vector, and rhs to be either 2D or 3D (packed) vector.")
	case len(b) == 2 && a[1] != b[0], len(b) == 3 && a[1] != b[0]*b[2]:
		return op.Errorf("K-dimension mismatch.")
	case a[0] != c[0]:
		return op.Errorf("M-dimension mismatch.")
	case b[1] != c[1]:
		return op.Errorf("N-dimension mismatch.")
	}
	return nil
}
