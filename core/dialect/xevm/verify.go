package xevm

import (
	"cmp"
	"math/bits"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// subgroupSize is how many lanes share a tile.
const subgroupSize = 16

func opCheck(name string) verify.Check {
	switch name {
	case "xevm.blockload":
		return func(op ir.Operation) error { return checkBlockValue(op, op.TypeOf("res")) }
	case "xevm.blockstore":
		return func(op ir.Operation) error { return checkBlockValue(op, op.TypeOf("val")) }
	case "xevm.blockload2d":
		return verifyTileLoad
	case "xevm.blockstore2d":
		return verifyTileStore
	case "xevm.blockprefetch2d":
		return verifyTilePrefetch
	case "xevm.mma":
		return verifyMMA
	}
	return nil
}

func verifyMMA(op ir.Operation) error {
	if c := op.TypeOf("c"); !c.IsNil() && c != op.TypeOf("d") {
		return op.Errorf("type of C operand must match result type")
	}
	return nil
}

func checkBlockValue(op ir.Operation, t ir.Type) error {
	switch n := t.NumElements(); {
	case !t.IsVector(), n == 2, n == 4, n == 8:
	case !t.Elem().IsInt(8):
		return op.Errorf("vector size must be 2, 4 or 8 for element type > 8 bits")
	case n != 16:
		return op.Errorf("vector size must be 2, 4, 8 or 16 for 8-bit element type")
	}
	return nil
}

// A tile is the part of a matrix that a 2D block operation moves: some blocks
// side by side, each of width by height elements. Its methods are single rules.
type tile struct {
	op                          ir.Operation
	bits, width, height, blocks uint32
}

func tileOf(op ir.Operation) tile {
	attr := func(name string) uint32 { return uint32(op.Attr(name).Int()) }
	return tile{op, attr("elem_size_in_bits"), attr("tile_width"), attr("tile_height"), attr("v_blocks")}
}

func (t tile) require(holds bool, message string) error {
	if holds {
		return nil
	}
	return t.op.Errorf("%s", message)
}

func isPowerOfTwoIn(n, low, high uint32) bool {
	return low <= n && n <= high && bits.OnesCount32(n) == 1
}

func (t tile) between(name string, size, low, high uint32) error {
	if size < low || size > high {
		return t.op.Errorf("expecting %s to be between %d and %d", name, int64(low), int64(high))
	}
	return nil
}

func (t tile) heightIn(low, high uint32) error { return t.between("tile_height", t.height, low, high) }
func (t tile) widthIn(low, high uint32) error  { return t.between("tile_width", t.width, low, high) }

// blocksUpTo takes a limit of 1, 2, 4 or 8.
func (t tile) blocksUpTo(limit uint32) error {
	if isPowerOfTwoIn(t.blocks, 1, limit) {
		return nil
	}
	choices := [...]string{"1", "1 or 2", "1, 2, or 4", "1, 2, 4, or 8"}
	return t.op.Errorf("expecting v_blocks to be %s", choices[bits.TrailingZeros32(limit)])
}

// A row holds from one 32-bit word to 512 bits.
func (t tile) narrowest() uint32 { return max(32/t.bits, 1) }
func (t tile) widest() uint32    { return 512 / t.bits }

func (t tile) rowsFit() error {
	if t.width*t.blocks > t.widest() {
		return t.op.Errorf("tile_width * v_blocks should be less than or equal to %d for %d bit elements", int64(t.widest()), int64(t.bits))
	}
	return nil
}

// plainRows checks the rows of a tile that is neither transposed nor packed.
func (t tile) plainRows() error {
	if !isPowerOfTwoIn(t.bits, 8, 64) {
		return t.op.Errorf("expecting elem_size_in_bits to be 8, 16, 32, or 64")
	}
	return t.widthIn(t.narrowest(), t.widest())
}

func (t tile) plainLoad() error {
	if err := cmp.Or(t.heightIn(1, 32), t.plainRows()); err != nil {
		return err
	}
	return cmp.Or(t.blocksUpTo(min(64/t.bits, 4)), t.rowsFit())
}

func (t tile) transposedLoad() error {
	switch t.bits {
	case 32:
		return cmp.Or(t.heightIn(1, 32), t.widthIn(1, 8))
	case 64:
		return cmp.Or(t.require(t.height == 8, "expecting tile_height to be 8 for 64 bit elements"),
			t.require(isPowerOfTwoIn(t.width, 1, 4), "expecting tile_width to be 1, 2, or 4"))
	}
	return t.op.Errorf("transpose is only supported for 32 and 64 bit elements")
}

func (t tile) packedLoad() error {
	if t.bits != 8 && t.bits != 16 {
		return t.op.Errorf("pack_register is only supported for 8 and 16 bit elements")
	}
	return cmp.Or(t.heightIn(t.narrowest(), 32), t.widthIn(t.narrowest(), 16), t.rowsFit())
}

// common checks what loads, stores and prefetches all require.
func (t tile) common() error {
	width, knownWidth := iface.ConstantInt(t.op.Value("base_width"))
	pitch, knownPitch := iface.ConstantInt(t.op.Value("base_pitch"))
	return cmp.Or(
		t.require(!knownWidth || !knownPitch || pitch >= width, "4th operand (base pitch) should be >= 2nd operand (base width)"),
		t.require(isPowerOfTwoIn(t.bits, 8, 32), "expecting 'elem_size_in_bits' to be 8, 16, or 32"),
		t.require(isPowerOfTwoIn(t.height, 1, 32), "expecting tile_height to be 1, 2, 4, 8, 16, or 32"),
		t.blocksUpTo(8))
}

// spansSubgroup checks that a row has an element for each lane, or else the
// 256 bits that are allowed for some sizes of element.
func (t tile) spansSubgroup(or256Bits bool) error {
	choices := "16"
	if t.width == subgroupSize || or256Bits && t.width == 256/max(t.bits, 1) {
		return nil
	} else if t.bits == 8 {
		choices = "16 or 32"
	} else if or256Bits && t.bits == 32 {
		choices = "8 or 16"
	}
	return t.op.Errorf("tile_width for %d bit elements should be equal to %s", int64(t.bits), choices)
}

func verifyTileLoad(op ir.Operation) error {
	t, result := tileOf(op), op.TypeOf("res")
	got, want := result.NumElements()*int64(result.Elem().Width()), int64(t.bits*t.width*t.height*t.blocks/subgroupSize)
	if got != want {
		return op.Errorf("result size of %d bits does not match the expected size of %d bits", got, want)
	}
	var mode error
	transposed, packed := op.Attr("transpose").Bool(), op.Attr("pack_register").Bool()
	switch {
	case transposed && packed:
		mode = op.Errorf("transpose and pack_register are mutually exclusive")
	case transposed:
		mode = cmp.Or(t.blocksUpTo(1), t.transposedLoad())
	case packed:
		mode = cmp.Or(t.blocksUpTo(4), t.packedLoad())
	default:
		mode = t.plainLoad()
	}
	return cmp.Or(mode, t.common(),
		t.require(t.bits != 32 && !packed || result.Elem().Width() == 32, "expecting result element type to be 32 bits"),
		t.require(!packed || t.width == subgroupSize, "tile_width when pack_register is true should be equal to subgroup size (16 elements)"))
}

func verifyTileStore(op ir.Operation) error {
	t := tileOf(op)
	t.blocks = 1 // a store has no such attribute
	return cmp.Or(t.heightIn(1, 8), t.plainRows(), t.common(), t.spansSubgroup(t.bits == 8))
}

func verifyTilePrefetch(op ir.Operation) error {
	t := tileOf(op)
	return cmp.Or(t.common(), t.spansSubgroup(true))
}
