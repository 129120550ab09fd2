package amx

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The size of a tile register. A row is filled in units of four bytes.
const (
	maxRows     = 16
	maxRowBytes = 64
	unitBytes   = 4
)

func opCheck(op string) verify.Check {
	switch op {
	case "amx.tile_zero":
		return verifyTiles
	case "amx.tile_load", "amx.tile_store":
		return verifyTransfer
	case "amx.tile_mulf", "amx.tile_muli":
		return verifyProduct
	}
	return nil
}

func nodeCheck(name string) verify.NodeCheck {
	if name == "amx.tile" {
		return verify.SpellableSizes
	}
	return nil
}

// verifyTiles checks that each tile that op takes or gives fits in a register.
func verifyTiles(op ir.Operation) error {
	for _, t := range append(op.OperandTypes(), op.ResultTypes()...) {
		if !t.Is("amx.tile") {
			continue
		}
		rows, columns := t.Shape()[0], t.Shape()[1]
		bytes := columns * int64(t.Elem().Width()/8)
		switch {
		case uint64(rows) > maxRows:
			return op.Errorf("bad row height: %d", rows)
		case uint64(columns) > maxRowBytes || bytes > maxRowBytes || bytes%unitBytes != 0:
			return op.Errorf("bad column width: %d", bytes)
		}
	}
	return nil
}

func verifyTransfer(op ir.Operation) error {
	base := op.TypeOf("base")
	if op.Count("indices") != base.Rank() {
		return op.Errorf("requires %d indices", base.Rank())
	}
	if err := verifyTiles(op); err != nil || op.Count("stride") > 0 {
		return err
	}
	if base.Rank() < 2 {
		return op.Errorf("requires at least 2D memref")
	}
	if strides, _, ok := affine.StridesAndOffset(base); !ok || strides[len(strides)-1] != 1 {
		return op.Errorf("requires memref with unit innermost stride")
	}
	return nil
}

func verifyProduct(op ir.Operation) error {
	if err := verifyTiles(op); err != nil {
		return err
	}
	lhs, rhs, acc := op.TypeOf("lhs"), op.TypeOf("rhs"), op.TypeOf("acc").Shape()
	perUnit := int64(unitBytes * 8 / lhs.Elem().Width())
	depth := lhs.Shape()[1] / perUnit
	if acc[0] != lhs.Shape()[0] || acc[1] != rhs.Shape()[1]/perUnit || depth != rhs.Shape()[0] {
		return op.Errorf("bad mult shape: %d x %d x %d", acc[0], acc[1], depth)
	}
	if lhs.Elem() != rhs.Elem() {
		return op.Errorf("unsupported type combination")
	}
	return nil
}
