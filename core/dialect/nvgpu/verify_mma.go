package nvgpu

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

const (
	warpSize     = 32 // threads
	registerBits = 32
	tileSide     = 8 // the M and the N of one tensor core operation
)

func isHalf(t ir.Type) bool { return t.IsFloatOf(number.F16) || t.IsFloatOf(number.BF16) }

func verifyMatrixLoad(op ir.Operation) error {
	result := op.Result(0).Type()
	width, err := elementBits(op, result)
	switch shape := result.Shape(); {
	case err != nil:
		return err
	case !isShared(op.TypeOf("srcMemref")):
		return op.PlainErrorf("expected nvgpu.ldmatrix srcMemref %s", mustBeShared)
	case width > registerBits:
		return op.PlainErrorf("nvgpu.ldmatrix works for 32b or lower")
	case width != 16 && op.Attr("transpose").Bool():
		return op.PlainErrorf("nvgpu.ldmatrix transpose works only at 16b granularity")
	case len(shape) != 2:
		return op.PlainErrorf("results must be 2 dimensional vector")
	case shape[1] != registerBits/width:
		return op.PlainErrorf("expected vector register shape[1] = %d", registerBits/width)
	case uint64(shape[0]) != op.Attr("numTiles").Uint():
		return op.PlainErrorf("expected vector register shape[0] and numTiles to match")
	}
	return nil
}

func verifyDenseProduct(op ir.Operation) error { return verifyProduct(op, 1) }

func verifySparseProduct(op ir.Operation) error {
	switch {
	case op.AttrOrDefault("sparsitySelector").Uint() > 1:
		return op.Errorf("sparsity selector should be 0 or 1")
	case op.TypeOf("matrixA").Elem().IsFloatOf(number.F64):
		return op.PlainErrorf("f64 is not supported for sparse mode")
	}
	return verifyProduct(op, 2)
}

// A fragment is the share of a matrix that one thread should hold: a row of
// elements for each tile.
type fragment struct {
	name        string
	elements    int64 // of the whole matrix
	tiles, row  int64
	compression int64 // how many elements of the matrix each stored one stands for
}

// verifyProduct checks the operands of a warp's C + A * B against its mmaShape.
func verifyProduct(op ir.Operation, compressionOfA int64) error {
	elem := op.TypeOf("matrixA").Elem()
	if !isHalf(elem) && !elem.IsFloatOf(number.F32) && !elem.IsFloatOf(number.F64) && !elem.IsIntegerOf(4) && !elem.IsIntegerOf(8) {
		return op.PlainErrorf("expected input data type (i4,i8,f16,bf16,tf32,f64) supported by %s", op.Name())
	}
	for i, name := range [...]string{"A", "B", "C"} {
		if op.Operand(i).Type().Rank() != 2 {
			return op.PlainErrorf("matrix%s must be 2 dimensional vector", name)
		}
	}
	sizes := op.Attr("mmaShape").Elems()
	if len(sizes) < 3 {
		return op.Errorf("expected mmaShape to have 3 elements")
	}

	// A thread holds one register of each tile of A and B, or one f64, and
	// four threads span a tile's K.
	row := max(registerBits/int64(elem.Width()), 1)
	m, n, k := sizes[0].Int(), sizes[1].Int(), sizes[2].Int()
	mTiles, nTiles, kTiles := m/tileSide, n/tileSide, k/(4*row)
	fragments := [...]fragment{
		{"A", m * k, mTiles * kTiles, row, compressionOfA},
		{"B", k * n, kTiles * nTiles, row, 1},
		{"C", m * n, mTiles * nTiles, 2, 1},
	}
	for i, f := range fragments {
		if shape := op.Operand(i).Type().Shape(); shape[0]*shape[1]*warpSize != f.elements/f.compression {
			return op.Errorf("expected %d warp-wide matrix %s elements", f.elements, f.name)
		}
	}
	if op.HasAttr("tf32Enabled") && !elem.IsFloatOf(number.F32) {
		return op.Errorf("expected tf32 tensor cores only for F32 operands")
	}
	for i, f := range fragments {
		if shape := op.Operand(i).Type().Shape(); shape[0] != f.tiles/f.compression || shape[1] != f.row {
			return op.Errorf("expected matrix %s to be shaped (%d x %d)", f.name, f.tiles, f.row)
		}
	}
	return nil
}
