package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

func packs(op ir.Operation) bool { return op.Name() == "linalg.pack" }

// paddingOf returns the padding value of a pack or an unpack, or nil.
func paddingOf(op ir.Operation) ir.Value {
	if packs(op) {
		return op.Value("padding_value")
	}
	return ir.Value{}
}

// packingOf returns that of a pack or an unpack, were its source and destination of these types.
func packingOf(op ir.Operation, source, dest ir.Type) *packing {
	tiles := shaped.List(op, "inner_tiles")
	p := &packing{unpacked: source, packed: dest, known: shaped.Ints(tiles),
		tiled: op.Inherent("inner_dims_pos").Ints(), order: op.Inherent("outer_dims_perm").Ints()}
	if p.static, _ = shaped.Split(tiles); !packs(op) {
		p.unpacked, p.packed = dest, source
	}
	return p
}

func ownPacking(op ir.Operation) *packing {
	return packingOf(op, op.Operand(0).Type(), op.Operand(1).Type())
}

// outer returns the packed dimension that each unpacked one becomes.
func (p *packing) outer() []int64 {
	if len(p.order) == 0 {
		return keptDimensions(p.unpacked.Rank(), nil)
	}
	return inverse(p.order)
}

// untiled returns the unpacked dimensions that are not cut.
func (p *packing) untiled() []int64 { return keptDimensions(p.unpacked.Rank(), p.tiled) }

// needsNoPadding reports whether the types show that each tile is whole.
func (p *packing) needsNoPadding() bool {
	return !slices.Contains(gather(p.unpacked.Shape(), p.tiled), ir.Dynamic) && !slices.Contains(p.known, ir.Dynamic) && !p.hasPartialTiles()
}

// repack inserts the like of op, with other operands and tiles.
func repack(r *rewrite.Rewriter, op ir.Operation, source, dest ir.Value, tiles []rewrite.Folded) ir.Value {
	parts := []any{op.Attrs(), source, dest, dest.Type()}
	if packs(op) {
		parts = append(parts, paddingOf(op))
	}
	return r.Value(op.Name(), shaped.Parts(r.Context(), parts, []string{"inner_tiles"}, tiles)...)
}

func foldPackedSplat(f *rewrite.Folding, op ir.Operation) bool {
	splat, t := f.Constant(0), op.Result(0).Type()
	if !splat.IsSplat() || splat.Type().Elem() != t.Elem() {
		return false
	}
	if !paddingOf(op).IsNil() && f.Constant(2) != splat.ElementAt(0) && !ownPacking(op).needsNoPadding() {
		return false
	}
	return f.ToConstant(shaped.Reshaped(splat, t))
}

// repackCasts takes the operands from before casts that only forget sizes. A tile's size is
// static once the packed type states it.
func repackCasts(r *rewrite.Rewriter, op ir.Operation) bool {
	source, dest := shaped.Uncast(op.Operand(0)), shaped.Uncast(op.Operand(1))
	if source == op.Operand(0) && dest == op.Operand(1) {
		return false
	}
	p, tiles := packingOf(op, source.Type(), dest.Type()), shaped.List(op, "inner_tiles")
	for i, size := range p.packed.Shape()[p.unpacked.Rank():] {
		if size != ir.Dynamic {
			tiles[i], p.static[i], p.known[i] = shaped.Static(r.Context(), size), size, size
		}
	}
	if p.fault() != "" || packs(op) && paddingOf(op).IsNil() && p.hasPartialTiles() {
		return false
	}
	return shaped.ReplaceCast(r, op, repack(r, op, source, dest, tiles))
}

// undoes reports whether op has the tiles of first, which may be nil, neither pads, and op gives
// the type that first takes.
func undoes(op, first ir.Operation) bool {
	if first.IsNil() || first.Operand(0).Type() != op.Result(0).Type() || first.Operand(0).Op() == op || !paddingOf(op).IsNil() || !paddingOf(first).IsNil() {
		return false
	}
	p, q := ownPacking(op), ownPacking(first)
	return slices.Equal(p.tiled, q.tiled) && slices.Equal(p.outer(), q.outer()) &&
		slices.EqualFunc(shaped.List(op, "inner_tiles"), shaped.List(first, "inner_tiles"), shaped.Equal)
}

func cancelUnpack(r *rewrite.Rewriter, op ir.Operation) bool {
	unpack := shaped.Maker(op.Operand(0), "linalg.unpack")
	return undoes(op, unpack) && r.Replace(op, unpack.Operand(0))
}

// cancelPack must know that the unpack drops no part of the last tiles.
func cancelPack(r *rewrite.Rewriter, op ir.Operation) bool {
	pack := shaped.Maker(op.Operand(0), "linalg.pack")
	if !undoes(op, pack) {
		return false
	}
	original, dest, p := pack.Operand(0), op.Operand(1), ownPacking(op)
	for i, dim := range p.tiled {
		if dest != original && dest.Type().Shape()[dim] == ir.Dynamic && p.known[i] != 1 &&
			(shaped.Maker(dest, "tensor.empty").IsNil() || !isSizeOf(shaped.GivenSize(dest, int(dim)), original, dim)) {
			return false
		}
	}
	return r.Replace(op, original)
}

// isSizeOf reports whether size is plainly that of a dimension of v.
func isSizeOf(size, v ir.Value, dim int64) bool {
	if query := shaped.Maker(size, "tensor.dim"); !query.IsNil() && query.Operand(0) == v && shaped.Is(shaped.Of(query.Operand(1)), dim) {
		return true
	}
	return !shaped.Maker(v, "tensor.empty").IsNil() && v.Type().Shape()[dim] == ir.Dynamic && shaped.GivenSize(v, int(dim)) == size
}

func dropPadding(r *rewrite.Rewriter, op ir.Operation) bool {
	if paddingOf(op).IsNil() {
		return false
	}
	if p := ownPacking(op); slices.Contains(p.static, ir.Dynamic) || !p.needsNoPadding() {
		return false
	}
	op.SetValues("padding_value", nil)
	return r.Modified(op)
}

// unpacksPack reports whether the source of op is a pack. Such an unpack waits to cancel.
func unpacksPack(op ir.Operation) bool { return !packs(op) && packs(op.Operand(0).Op()) }

// skipOverwritten unpacks into the destination of the operation that made its own.
func skipOverwritten(r *rewrite.Rewriter, op ir.Operation) bool {
	dest := op.Operand(1)
	if unpacksPack(op) || !dest.Op().Has("DestinationStyleOpInterface") {
		return false
	}
	earlier := iface.Inits(dest.Op()).At(dest.Index())
	return !earlier.IsNil() && earlier != dest && earlier.Type() == dest.Type() && r.SetOperand(op, 1, earlier)
}

// unpackSlice has an unpack drop those parts of its last tiles that a slice of it would.
func unpackSlice(r *rewrite.Rewriter, op ir.Operation) bool {
	slice, dest := onlyUser(op.Result(0)), op.Operand(1)
	if slice.Name() != "tensor.extract_slice" || unpacksPack(op) || dropsDimensions(slice) {
		return false
	}
	s, t := shaped.SliceOf(slice), slice.Result(0).Type()
	p := packingOf(op, op.Operand(0).Type(), t)
	sizes, counts := t.Shape(), gather(p.packed.Shape(), p.outer())
	if !shaped.AllAre(s.Offsets, 0) || !shaped.AllAre(s.Strides, 1) || p.fault() != "" {
		return false
	}
	for i, dim := range p.tiled {
		if min(sizes[dim], counts[dim], p.static[i]) < 0 {
			return false
		}
	}
	for _, dim := range p.untiled() {
		if size := sizes[dim]; size == ir.Dynamic && !isSizeOf(s.Sizes[dim].Value, dest, dim) ||
			size != ir.Dynamic && size != counts[dim] && size != dest.Type().Shape()[dim] {
			return false
		}
	}
	for _, v := range slice.Operands()[1:] {
		if !shaped.Precedes(v, op) {
			return false
		}
	}
	op.SetOperand(1, s.Build(r, "tensor.extract_slice", dest, t).Result(0))
	op.Result(0).SetType(t)
	r.Modified(op)
	return r.Replace(slice, op.Result(0))
}

// inferUntiled casts the source or the destination to a size that the other states.
func inferUntiled(r *rewrite.Rewriter, op ir.Operation) bool {
	if unpacksPack(op) || op.Operand(0).Type().HasStaticShape() && op.Operand(1).Type().HasStaticShape() {
		return false
	}
	p := ownPacking(op)
	from, to, outer := slices.Clone(p.unpacked.Shape()), slices.Clone(p.packed.Shape()), p.outer()
	for _, dim := range p.untiled() {
		size := max(from[dim], to[outer[dim]])
		from[dim], to[outer[dim]] = size, size
	}
	if slices.Equal(from, p.unpacked.Shape()) && slices.Equal(to, p.packed.Shape()) {
		return false
	}
	if !packs(op) {
		from, to = to, from
	}
	source, dest := op.Operand(0), op.Operand(1)
	source = shaped.Cast(r, source, shaped.WithShape(source.Type(), from))
	dest = shaped.Cast(r, dest, shaped.WithShape(dest.Type(), to))
	return shaped.ReplaceCast(r, op, repack(r, op, source, dest, shaped.List(op, "inner_tiles")))
}
