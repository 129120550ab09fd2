package xegpu

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A Layout says how a tile is dealt out to subgroups, instructions and lanes.
// It is #xegpu.layout<sg_layout = [2, 4], ...>, a #xegpu.slice of a layout, or nil.
type Layout struct{ ir.Attribute }

func (l Layout) parent() Layout { return Layout{l.AttrParam("parent")} }

// Field returns a list such as "lane_data", less the dimensions that are sliced
// away. It is empty if absent, and must not be changed.
func (l Layout) Field(name string) []int64 {
	if !l.Is(sliceAttr) {
		return l.AttrParam(name).Ints()
	}
	var kept []int64
	dropped := l.AttrParam("dims").Ints()
	for dim, size := range l.parent().Field(name) {
		if !slices.Contains(dropped, int64(dim)) {
			kept = append(kept, size)
		}
	}
	return kept
}

// Rank returns the number of dimensions that are not sliced away.
func (l Layout) Rank() int {
	if l.Is(sliceAttr) {
		whole := l.parent().Rank()
		rank := whole
		for _, dim := range l.AttrParam("dims").Ints() {
			if dim < int64(whole) {
				rank--
			}
		}
		return rank
	}
	return max(len(l.Field("sg_layout")), len(l.Field("inst_data")), len(l.Field("lane_layout")))
}

// Has reports whether l, or the layout that it is a slice of, gives a field.
func (l Layout) Has(name string) bool {
	for l.Is(sliceAttr) {
		l = l.parent()
	}
	return !l.Param(name).IsNil()
}

// distributes reports whether l deals out shape evenly at each of its levels.
func (l Layout) distributes(shape []int64) bool {
	shape, ok := deal(shape, l.Field("sg_layout"), l.Field("sg_data"), true)
	if ok {
		shape, ok = deal(shape, nil, l.Field("inst_data"), false)
	}
	if ok {
		_, ok = deal(shape, l.Field("lane_layout"), l.Field("lane_data"), false)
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
	l := Layout{n.AsAttr()}
	if !l.HasLevel() {
		return verify.Errorf("expected at least one of sg_layout, inst_data or lane_layout")
	}
	return l.CheckFields(false)
}

// HasLevel reports whether l says anything about subgroups, instructions or lanes.
func (l Layout) HasLevel() bool {
	return l.Has("sg_layout") || l.Has("inst_data") || l.Has("lane_layout")
}

// CheckFields checks that the fields of a #xegpu.layout agree. With needsData, a
// grid of subgroups or lanes must come with the size of their data.
func (l Layout) CheckFields(needsData bool) error {
	has, rank := l.Has, func(name string) int { return len(l.Field(name)) }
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
		case needsData && pair.needsPeer && has(field) != has(peer):
			return verify.Errorf("%s and %s must be used together", peer, field)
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
	l := Layout{n.AsAttr()}
	return l.CheckSlicedDims(int64(l.parent().Rank() - 1))
}

// CheckSlicedDims checks that a #xegpu.slice names distinct dimensions up to last.
func (l Layout) CheckSlicedDims(last int64) error {
	seen := map[int64]bool{}
	for _, dim := range l.Param("dims").Ints() {
		if dim < 0 || dim > last {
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

// CheckConvertLayout checks a convert_layout, by a release's rule for dealing out a shape.
func CheckConvertLayout(op ir.Operation, distributes func(Layout, []int64) bool) error {
	input, target := Layout{op.Attr("input_layout")}, Layout{op.Attr("target_layout")}
	switch source := op.TypeOf("source"); {
	case input.Has("sg_layout") != target.Has("sg_layout"):
		return op.Errorf("expected input layout and target layout be WgLayout or SgLayout at the same time.")
	case !source.IsVector():
	case !distributes(input, source.Shape()):
		return op.Errorf("invalid input layout, data cannot be evenly distributed.")
	case !distributes(target, source.Shape()):
		return op.Errorf("invalid target layout, data cannot be evenly distributed.")
	}
	return nil
}
