package xegpu

import (
	"cmp"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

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

// checkMatrixTransfer checks a load_matrix or a store_matrix that moves data.
func checkMatrixTransfer(op ir.Operation, data ir.Type) error {
	return cmp.Or(checkMatrixData(op, data), checkDynamicOffsets(op))
}

func checkMatrixData(op ir.Operation, data ir.Type) error {
	matrix, blockIO := memDesc{op.TypeOf("mem_desc")}, op.HasAttr("subgroup_block_io")
	shape := matrix.Shape()
	switch {
	case !data.IsVector() && blockIO:
		return op.PlainErrorf("subgroup_block_io are only allowed when result is a VectorType.")
	case !data.IsVector():
		return nil
	case len(shape) != 2:
		return op.PlainErrorf("mem_desc must be 2D.")
	}
	block, blockOK := matrix.setting("block", nil)
	strides, stridesOK := matrix.setting("stride", []int64{shape[1], 1})
	if !blockOK || !stridesOK {
		return op.PlainErrorf("block and stride of mem_desc must be arrays of integers.")
	}
	if len(block) == 0 {
		block = shape
	}
	if blockIO {
		if err := checkCoalesced(op, block, strides); err != nil {
			return err
		}
	}
	if tile := data.Shape(); len(tile) == 2 {
		if tile[0] > shape[0] || tile[1] > shape[1] {
			return op.PlainErrorf("data shape must not exceed mem_desc shape.")
		}
	} else if blockIO && (len(strides) == 0 || strides[0] == 1) {
		return op.PlainErrorf("mem_desc should be row major when subgroup_block_io is set.")
	}
	return nil
}

// checkCoalesced checks that the lanes of op's layout, if it gives their data,
// cover one block of adjacent elements.
func checkCoalesced(op ir.Operation, block, strides []int64) error {
	l := layout{op.Attr("layout")}
	data := l.field("lane_data")
	if len(data) == 0 {
		return nil
	}
	if slices.ContainsFunc(data[:len(data)-1], func(size int64) bool { return size != 1 }) {
		return op.PlainErrorf("With subgroup_block_io, accessed data must be contiguous and coalesced.")
	}
	for dim, lanes := range l.field("lane_layout") {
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
