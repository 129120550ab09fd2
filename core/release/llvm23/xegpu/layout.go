package xegpu

import (
	"math"

	llvm22 "github.com/mlirkit/mlirkit/core/dialect/xegpu"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// nodeCheck returns the checks of types and attributes, given those of LLVM 22.
func nodeCheck(unchanged func(string) verify.NodeCheck) func(string) verify.NodeCheck {
	return func(name string) verify.NodeCheck {
		switch name {
		case "xegpu.tensor_desc":
			return verifyTensorDesc
		case "xegpu.layout":
			return verifyLayout
		case "xegpu.slice":
			return verifySlice
		}
		return unchanged(name)
	}
}

func verifyTensorDesc(n ir.Node) error {
	if encoding := n.AttrParam("encoding"); !encoding.Is("xegpu.block_tdesc_attr") {
		return verify.Errorf("expected a #xegpu.block_tdesc_attr, but got %v", encoding)
	}
	if err := llvm22.CheckDescData(n); err != nil {
		return err
	}
	if l := n.AttrParam("layout"); !l.IsNil() && !l.Is("xegpu.layout") && !l.Is("xegpu.slice") {
		return verify.Errorf("expected a #xegpu.layout or a #xegpu.slice, but got %v", l)
	}
	return llvm22.CheckDescLayout(n, distributes)
}

func verifyLayout(n ir.Node) error {
	if l := (llvm22.Layout{Attribute: n.AsAttr()}); l.HasLevel() {
		return l.CheckFields(true)
	}
	return nil
}

// verifySlice lets dimensions pass that the parent lacks. They remove nothing.
func verifySlice(n ir.Node) error {
	return llvm22.Layout{Attribute: n.AsAttr()}.CheckSlicedDims(math.MaxInt64)
}

// distributes reports whether l has a level, and deals out shape at each one that it has.
func distributes(l llvm22.Layout, shape []int64) bool {
	ok := l.HasLevel()
	if l.Has("sg_layout") {
		shape, ok = share(shape, l.Field("sg_layout"), l.Field("sg_data"))
	}
	if ok && l.Has("inst_data") {
		piece := l.Field("inst_data")
		shape, ok = piece, tiles(piece, shape)
	}
	if ok && l.Has("lane_layout") {
		_, ok = share(shape, l.Field("lane_layout"), l.Field("lane_data"))
	}
	return ok
}

// share returns the part of shape that falls to each unit of a grid, which take
// pieces in turn. A dimension holds whole rounds, or one piece that all units get.
// Dimensions of the grid beyond those of shape are not looked at.
func share(shape, grid, piece []int64) (part []int64, ok bool) {
	if len(piece) == 0 || len(piece) < len(shape) {
		return nil, false
	}
	part = make([]int64, len(shape))
	for dim, size := range shape {
		switch round := grid[dim] * piece[dim]; {
		case round != 0 && size%round == 0:
			part[dim] = size / grid[dim]
		case round != 0 && size == piece[dim]:
			part[dim] = size
		default:
			return nil, false
		}
	}
	return part, true
}

// tiles reports whether each dimension of shape is a multiple of that of piece.
func tiles(piece, shape []int64) bool {
	for dim, size := range shape {
		if dim >= len(piece) || piece[dim] == 0 || size%piece[dim] != 0 {
			return false
		}
	}
	return true
}

// fitsLayout reports whether op lacks the named layout, or it distributes t.
// A scalar counts as a vector of one element.
func fitsLayout(op ir.Operation, name string, t ir.Type) bool {
	l, shape := llvm22.Layout{Attribute: op.Attr(name)}, t.Shape()
	if len(shape) == 0 {
		shape = []int64{1}
	}
	return l.IsNil() || distributes(l, shape)
}

const notDistributable = "%s shape is not distributable with the layout"

// checkLayout checks the named layout of op against a part, which messages call noun.
func checkLayout(op ir.Operation, name, part, noun string) error {
	if !fitsLayout(op, name, op.TypeOf(part)) {
		return op.Errorf(notDistributable, noun)
	}
	return nil
}
