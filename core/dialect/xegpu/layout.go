package xegpu

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A layout says how a tile is dealt out to subgroups, instructions and lanes.
// It is #xegpu.layout<sg_layout = [2, 4], ...>, a #xegpu.slice of a layout, or nil.
type layout struct{ ir.Attribute }

func (l layout) parent() layout { return layout{l.AttrParam("parent")} }

// field returns a list such as "lane_data", less the dimensions that are sliced
// away. It is empty if absent, and must not be changed.
func (l layout) field(name string) []int64 {
	if !l.Is(sliceAttr) {
		return l.AttrParam(name).Ints()
	}
	var kept []int64
	dropped := l.AttrParam("dims").Ints()
	for dim, size := range l.parent().field(name) {
		if !slices.Contains(dropped, int64(dim)) {
			kept = append(kept, size)
		}
	}
	return kept
}

func (l layout) rank() int {
	if l.Is(sliceAttr) {
		return l.parent().rank() - len(l.AttrParam("dims").Ints())
	}
	return max(len(l.field("sg_layout")), len(l.field("inst_data")), len(l.field("lane_layout")))
}

func (l layout) isForWorkgroup() bool {
	for l.Is(sliceAttr) {
		l = l.parent()
	}
	return !l.Param("sg_layout").IsNil()
}

// distributes reports whether l deals out shape evenly at each of its levels.
func (l layout) distributes(shape []int64) bool {
	shape, ok := deal(shape, l.field("sg_layout"), l.field("sg_data"), true)
	if ok {
		shape, ok = deal(shape, nil, l.field("inst_data"), false)
	}
	if ok {
		_, ok = deal(shape, l.field("lane_layout"), l.field("lane_data"), false)
	}
	return ok
}

// deal returns the piece of shape that each unit of a grid works on, and whether
// the pieces come out even. Either of grid and piece may be left empty. If
// shared, there may be more units, or larger pieces, than the data can fill.
func deal(shape, grid, piece []int64, shared bool) ([]int64, bool) {
	switch {
	case len(grid) == 0:
	case divides(grid, shape):
		shape = slices.Clone(shape)
		for dim := range shape {
			shape[dim] /= grid[dim]
		}
	case !shared || !divides(shape, grid):
		return nil, false
	}
	if len(piece) == 0 {
		return shape, true
	}
	return piece, divides(piece, shape) || shared && divides(shape, piece)
}

// divides reports whether whole has the rank of part and is a multiple of it.
func divides(part, whole []int64) bool {
	return slices.EqualFunc(part, whole, func(p, w int64) bool { return p != 0 && w%p == 0 })
}

func verifyLayout(n ir.Node) error {
	has := func(name string) bool { return !n.Param(name).IsNil() }
	rank := func(name string) int { return len(n.Param(name).Ints()) }
	if !has("sg_layout") && !has("inst_data") && !has("lane_layout") {
		return verify.Errorf("expected at least one of sg_layout, inst_data or lane_layout")
	}
	for _, pair := range [...]struct {
		field, peer string
		needsPeer   bool
	}{
		{"sg_layout", "inst_data", false},
		{"sg_layout", "lane_layout", false},
		{"inst_data", "lane_layout", false},
		{"sg_data", "sg_layout", true},
		{"lane_data", "lane_layout", true},
		{"order", "sg_layout", false},
		{"order", "lane_layout", false},
	} {
		const differ = "expected %s and %s to have the same rank"
		switch field, peer := pair.field, pair.peer; {
		case !has(field):
		case !has(peer):
			if pair.needsPeer {
				return verify.Errorf("expected %s being used with %s", peer, field)
			}
		case rank(field) == rank(peer):
		case field == "inst_data":
			return verify.Errorf(differ+", got inst_data %d, lane_layout %d", field, peer, rank(field), rank(peer))
		default:
			return verify.Errorf(differ, field, peer)
		}
	}
	if has("order") && !has("sg_layout") && !has("lane_layout") {
		return verify.Errorf("expected sg_layout/lane_layout being used with order")
	}
	return nil
}

func verifySlice(n ir.Node) error {
	seen := make([]bool, max(layout{n.AsAttr()}.parent().rank(), 0))
	for _, dim := range n.Param("dims").Ints() {
		if dim < 0 || dim >= int64(len(seen)) {
			return verify.Errorf("invalid dim (%d) in slice attribute.", dim)
		}
		if seen[dim] {
			return verify.Errorf("repeated dim (%d) in slice attribute.", dim)
		}
		seen[dim] = true
	}
	return nil
}

func verifyRange(n ir.Node) error {
	if start, end := n.AttrParam("start").Int(), n.AttrParam("end").Int(); end <= start {
		return verify.Errorf("'end' : %d must be greater than 'start' : %d", end, start)
	}
	return nil
}

func verifyConvertLayout(op ir.Operation) error {
	input, target := layout{op.Attr("input_layout")}, layout{op.Attr("target_layout")}
	switch shape := op.TypeOf("source").Shape(); {
	case input.isForWorkgroup() != target.isForWorkgroup():
		return op.Errorf("expected input layout and target layout be WgLayout or SgLayout at the same time.")
	case !input.distributes(shape):
		return op.Errorf("invalid input layout, data cannot be evenly distributed.")
	case !target.distributes(shape):
		return op.Errorf("invalid target layout, data cannot be evenly distributed.")
	}
	return nil
}
