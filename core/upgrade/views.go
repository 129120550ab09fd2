package upgrade

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/memref"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release/llvm12/linalg"
	"github.com/mlirkit/mlirkit/core/release/llvm12/std"
	"github.com/mlirkit/mlirkit/core/verify"
)

// indexRange translates linalg.range. A slice takes its three operands directly, so only
// a range that goes elsewhere, or has attributes to keep, is packed into a vector.
func (u *upgrader) indexRange(old ir.Operation) {
	isNeeded := len(old.Attrs().Entries()) > 0
	for use := range old.Result(0).Uses() {
		isNeeded = isNeeded || use.Owner.Name() != "linalg.slice"
	}
	if isNeeded {
		u.replace(old, u.like(old, "vector.from_elements"))
	}
}

// bounds returns the minimum, the maximum and the step of an old range.
func (u *upgrader) bounds(old ir.Value) (parts [3]ir.Value) {
	for i := range parts {
		if old.Op().Name() == "linalg.range" {
			parts[i] = u.value(old.Op().Operand(i))
			continue
		}
		s := u.state("vector.extract", u.value(old))
		s.SetAttr("static_position", u.c.DenseI64Array([]int64{int64(i)}))
		parts[i] = u.result(s, u.c.Index())
	}
	return parts
}

// rangeSlice translates linalg.slice. A range min:max:step is cut to the base's size.
func (u *upgrader) rangeSlice(old ir.Operation) {
	base := u.value(old.Operand(0))
	var part slice
	var keeps []bool
	for dim, indexing := range old.Values("indexings") {
		if keeps = append(keeps, indexing.Type().Is(linalg.RangeType)); !keeps[dim] {
			part.offsets.addValue(u.value(indexing))
			part.sizes.addStatic(1)
			part.steps.addStatic(1)
			continue
		}
		bounds := u.bounds(indexing)
		start, end, step := bounds[0], u.binary("arith.minsi", bounds[1], u.size(base, dim)), bounds[2]
		length := u.binary("arith.maxsi", u.binary("arith.subi", end, start), u.index(0))
		part.offsets.addValue(start)
		part.sizes.addValue(u.binary("arith.ceildivsi", length, step))
		part.steps.addValue(step)
	}
	s := u.anew(old, "memref.subview", base)
	t := u.subview(s, &part, keeps)
	if std.SameView(t, s.Types[0]) {
		t = s.Types[0]
	}
	u.replaceWithCast(old, s, t)
}

func (u *upgrader) reshape(old ir.Operation) {
	source, t := u.value(old.Operand(0)), u.Type(old.Result(0).Type())
	var groups []ir.Attribute
	var runs [][]int64
	for _, m := range linalg.MapsIn(old.Attr("reassociation")) {
		var run []int64
		for _, e := range m.Results() {
			run = append(run, int64(e.Position()))
		}
		groups, runs = append(groups, u.c.I64Array(run)), append(runs, run)
	}
	s := u.anew(old, family(t)+"collapse_shape", source)
	s.SetAttr("reassociation", u.c.Array(groups))
	switch {
	case t.Rank() > source.Type().Rank():
		u.makeExpansion(s, t, runs)
		if t.IsMemRef() {
			t = memref.ExpandedType(source.Type(), t.Shape(), groups)
		}
	case t.IsMemRef():
		shape := make([]int64, len(runs))
		for i, run := range runs {
			shape[i] = verify.CollapsedSize(sizesOf(source.Type(), run))
		}
		if collapsed := memref.CollapsedType(source.Type(), shape, groups); collapsed.IsNil() {
			u.refuse(old, "the dimensions that it merges are not contiguous in %v; copy the buffer first", source.Type())
		} else {
			t = collapsed
		}
	}
	u.replaceWithCast(old, s, t)
}

// sizesOf returns the sizes of a run of t's dimensions.
func sizesOf(t ir.Type, run []int64) []int64 { return t.Shape()[run[0]:][:len(run)] }

// makeExpansion turns s into an expand_shape to type t. The one dynamic size of a run is
// what its static ones leave of the source's.
func (u *upgrader) makeExpansion(s *ir.State, t ir.Type, runs [][]int64) {
	s.Def = u.c.OpDef(family(t) + "expand_shape")
	s.SetAttr("static_output_shape", u.c.DenseI64Array(t.Shape()))
	for dim, run := range runs {
		sizes := sizesOf(t, run)
		at := slices.Index(sizes, ir.Dynamic)
		if at < 0 {
			continue
		}
		size := u.size(s.Operands[0], dim)
		if others := verify.CollapsedSize(slices.Concat(sizes[:at], sizes[at+1:])); others > 1 {
			size = u.binary("arith.divui", size, u.index(others))
		}
		s.Operands = append(s.Operands, size)
	}
}
