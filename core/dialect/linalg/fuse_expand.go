package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// An expansion splits loops of a structured operation, as a reshape splits the dimensions of one operand.
type expansion struct {
	*structure
	op      ir.Operation
	operand int
	runs    shaped.Runs // of the operand
	split   shaped.Runs // for each loop, its run of new ones
	shape   []int64     // the static trip count of each new loop
}

// planExpansion returns nil unless each operand can be reshaped to go with the one that is to have a shape.
func planExpansion(op ir.Operation, operand int, runs shaped.Runs, shape []int64) *expansion {
	x := &expansion{structure: structureOf(op), op: op, operand: operand, runs: runs}
	if len(runs) == 0 || !x.isProjected() {
		return nil
	}
	maps, _ := mapsOf(op)
	counts, dims := appendLoopSizes(nil, maps, op.OperandTypes()), x.dimensions()
	for loop, dim := range dims {
		if dim < 0 {
			x.shape = append(x.shape, counts[loop])
		} else {
			x.shape = append(x.shape, shape[runs.Start(dim):runs[dim]]...)
		}
		x.split = append(x.split, len(x.shape))
	}
	for i, v := range x.operands {
		if loops, runs := x.expanded(i); !slices.Equal(runs.Collapse(gather(x.shape, loops)), shapeOf(v.Type())) {
			return nil
		}
	}
	return x
}

// dimensions returns the dimension of the reshaped operand that each loop runs over, or -1.
func (x *expansion) dimensions() []int {
	dims := slices.Repeat([]int{-1}, x.loops)
	for dim, loop := range loopsOf(x.maps[x.operand]) {
		dims[loop] = dim
	}
	return dims
}

// expanded returns the new loops that index operand i, and their run for each of its dimensions.
func (x *expansion) expanded(i int) (loops []int64, runs shaped.Runs) {
	for _, e := range x.maps[i].Results() {
		for loop := x.split.Start(e.Position()); loop < x.split[e.Position()]; loop++ {
			loops = append(loops, int64(loop))
		}
		runs = append(runs, len(loops))
	}
	return loops, runs
}

// apply inserts the operation with its loops split, given the sizes of the reshaped operand and, if
// there is one, its value. It returns the new results, and those collapsed to the old types.
func (x *expansion) apply(r *rewrite.Rewriter, sizes []rewrite.Folded, given ir.Value) (expanded, collapsed []ir.Value) {
	r.Before(x.op)
	c, ranges, kinds := r.Context(), x.ranges(r), iteratorsOf(x.op)
	var counts []rewrite.Folded
	var iterators []ir.Attribute
	for loop, dim := range x.dimensions() {
		if dim < 0 {
			counts = append(counts, ranges[loop])
		} else {
			counts = append(counts, sizes[x.runs.Start(dim):x.runs[dim]]...)
		}
		for len(iterators) < len(counts) {
			iterators = append(iterators, kinds[loop])
		}
	}
	s := &structure{inputs: x.inputs, loops: len(counts)}
	for i, v := range x.operands {
		loops, runs := x.expanded(i)
		own, indices := make([]rewrite.Folded, len(loops)), make([]ir.AffineExpr, len(loops))
		for dim, loop := range loops {
			own[dim], indices[dim] = counts[loop], c.Dim(int(loop))
		}
		if t := v.Type(); i == x.operand && !given.IsNil() {
			v = given
		} else if len(loops) > len(runs) {
			v = shaped.Expand(r, v, shaped.Plain(t, gather(x.shape, loops)), runs, own)
		}
		s.add(v, c.AffineMap(s.loops, 0, indices))
	}
	switch x.op.Name() {
	case "linalg.transpose":
		expanded = []ir.Value{transpose(r, s.operands[0], s.operands[1], inverse(loopsOf(s.maps[0])))}
	case "linalg.fill", "linalg.copy":
		expanded = s.like(r, x.op).Results()
	default:
		generic := s.generic(r, iterators)
		r.CloneBlocks(x.op.Region(0), generic.Region(0), ir.Block{}, nil)
		x.joinIndices(r, bodyOf(generic), counts)
		r.Before(x.op)
		expanded = generic.Results()
	}
	for i, v := range expanded {
		if _, runs := x.expanded(x.inputs + i); v.Type() != x.op.Result(i).Type() {
			v = shaped.Collapse(r, v, x.op.Result(i).Type(), runs)
		}
		collapsed = append(collapsed, v)
	}
	return expanded, collapsed
}

// joinIndices computes each linalg.index of a body from those of the loops that its own has become.
func (x *expansion) joinIndices(r *rewrite.Rewriter, body ir.Block, counts []rewrite.Folded) {
	c := r.Context()
	var next ir.Operation
	for op := body.First(); !op.IsNil(); op = next {
		if next = op.Next(); op.Name() != "linalg.index" {
			continue
		}
		loop := int(op.IntAttr("dim"))
		first, end := x.split.Start(loop), x.split[loop]
		if first == loop && end == loop+1 {
			continue
		}
		r.After(op)
		var digits []rewrite.Folded
		for inner := first + 1; inner < end; inner++ {
			digits = append(digits, rewrite.Folded{Value: r.Value("linalg.index", "dim", inner)})
		}
		index := rewrite.Folded{Value: r.Value("linalg.index", "dim", first)}
		for i, digit := range digits {
			index = affine.ApplyExpr(r, c.Dim(0).Add(c.Dim(1).Mul(c.Symbol(0))), digit, index, counts[first+1+i])
		}
		r.Replace(op, shaped.Value(r, index))
	}
}

// expandConsumer has a structured operation take an input from before its collapse.
func expandConsumer(r *rewrite.Rewriter, op ir.Operation) bool {
	for i := range numInputs(op) {
		collapse := shaped.Maker(op.Operand(i), "tensor.collapse_shape")
		if collapse.IsNil() || !op.Operand(i).HasOneUse() || op.Operand(i).Type().Rank() == 0 {
			continue
		}
		source := collapse.Operand(0)
		x := planExpansion(op, i, shaped.RunsOf(collapse), source.Type().Shape())
		if x == nil || source.Op() == op {
			return false
		}
		r.Loc = collapse.Loc()
		_, results := x.apply(r, shaped.Sizes(r, source), source)
		return r.Replace(op, results...)
	}
	return false
}

// sizesOf returns the sizes of an expand_shape, or nil unless those are static that its type states.
func sizesOf(expand ir.Operation) []rewrite.Folded {
	if !slices.Equal(expand.Inherent("static_output_shape").Ints(), expand.Result(0).Type().Shape()) {
		return nil
	}
	return shaped.List(expand, "output_shape")
}

// expandProducer has a structured operation make a result in the shape that it is expanded to.
func expandProducer(r *rewrite.Rewriter, expand ir.Operation) bool {
	v, t := expand.Operand(0), expand.Result(0).Type()
	op := v.Op()
	if !op.Has(structured) || !isOnlyUse(v) || sizesOf(expand) == nil || !shaped.Precedes(v, expand) {
		return false
	}
	x := planExpansion(op, numInputs(op)+v.Index(), shaped.RunsOf(expand), t.Shape())
	if x == nil || !hoist(r, expand.Operands()[1:], op) {
		return false
	}
	expanded, collapsed := x.apply(r, sizesOf(expand), ir.Value{})
	shaped.ReplaceCast(r, expand, expanded[v.Index()])
	return r.Replace(op, collapsed...)
}

// maxHoisted bounds the operations that compute the sizes of an expansion after its producer.
const maxHoisted = 64

// hoist moves what computes some values from later in op's block to just before op. It reports false,
// and moves nothing, if any of that is impure, is in another block or depends on op.
func hoist(r *rewrite.Rewriter, values []ir.Value, op ir.Operation) bool {
	var late []ir.Operation // in their order
	for i := 0; i < len(values); i++ {
		v := values[i]
		def := v.Op()
		if shaped.Precedes(v, op) || slices.Contains(late, def) {
			continue
		}
		if def.IsNil() || def == op || def.Block() != op.Block() || def.NumRegions() > 0 || !iface.IsPure(def) || len(late) == maxHoisted {
			return false
		}
		at := len(late)
		for at > 0 && def.IsBefore(late[at-1]) {
			at--
		}
		late, values = slices.Insert(late, at, def), append(values, def.Operands()...)
	}
	r.Before(op)
	for _, def := range late {
		r.Move(def)
	}
	return true
}

// A widePadding is what a tensor.pad does, said of a tensor that has runs of dimensions for its own.
type widePadding struct {
	op        ir.Operation
	low, high []rewrite.Folded
	from, to  []int64
}

// widen returns nil unless pad has one value, and leaves alone each dimension that is split to give shape.
func widen(pad ir.Operation, runs shaped.Runs, shape []int64) *widePadding {
	if fillerOf(pad).IsNil() {
		return nil
	}
	zero := shaped.Static(pad.Context(), 0)
	p := &widePadding{op: pad, from: slices.Clone(shape), to: slices.Clone(shape)}
	for range shape {
		p.low, p.high = append(p.low, zero), append(p.high, zero)
	}
	low, high, from, to := shaped.List(pad, "low"), shaped.List(pad, "high"), pad.Operand(0).Type().Shape(), pad.Result(0).Type().Shape()
	for i, end := range runs {
		if at := runs.Start(i); end == at+1 {
			p.low[at], p.high[at], p.from[at], p.to[at] = low[i], high[i], from[i], to[i]
		} else if low[i] != zero || high[i] != zero || from[i] != to[i] {
			return nil
		}
	}
	return p
}

func (p *widePadding) build(r *rewrite.Rewriter, source ir.Value) ir.Value {
	c, parts := r.Context(), []any{source, shaped.WithShape(p.op.Result(0).Type(), p.to), "nofold", p.op.Inherent("nofold")}
	pad, point := r.Build("tensor.pad", shaped.Parts(c, parts, []string{"low", "high"}, p.low, p.high)...), r.Point
	body := r.NewBlock(pad.Region(0), ir.Block{})
	for range p.to {
		body.AddArg(c.Index(), r.Loc)
	}
	r.Build("tensor.yield", fillerOf(p.op))
	r.Point = point
	return pad.Result(0)
}

func padBeforeCollapse(r *rewrite.Rewriter, pad ir.Operation) bool {
	collapse := shaped.Maker(pad.Operand(0), "tensor.collapse_shape")
	if collapse.IsNil() || !pad.Operand(0).HasOneUse() {
		return false
	}
	source, runs := collapse.Operand(0), shaped.RunsOf(collapse)
	p := widen(pad, runs, source.Type().Shape())
	return p != nil && r.Replace(pad, shaped.Collapse(r, p.build(r, source), pad.Result(0).Type(), runs))
}

func expandBeforePad(r *rewrite.Rewriter, expand ir.Operation) bool {
	pad, t := shaped.Maker(expand.Operand(0), "tensor.pad"), expand.Result(0).Type()
	if pad.IsNil() || !expand.Operand(0).HasOneUse() {
		return false
	}
	source, runs, sizes := pad.Operand(0), shaped.RunsOf(expand), sizesOf(expand)
	p := widen(pad, runs, t.Shape())
	if p == nil || sizes == nil {
		return false
	}
	// The expansion goes right after the source, if the sizes that it keeps are known there.
	place := source.Block().First()
	if !source.IsArgument() {
		place = source.Op().Next()
	}
	for i, end := range runs {
		for _, size := range sizes[runs.Start(i):end] {
			if end > runs.Start(i)+1 && !size.Value.IsNil() && !shaped.Precedes(size.Value, place) {
				place = expand
			}
		}
	}
	if !place.IsNil() {
		r.Before(place)
	}
	r.Loc = expand.Loc()
	for i, size := range shaped.Sizes(r, source) {
		if runs[i] == runs.Start(i)+1 {
			sizes[runs.Start(i)] = size
		}
	}
	expanded := shaped.Expand(r, source, shaped.WithShape(t, p.from), runs, sizes)
	r.Before(expand)
	return shaped.ReplaceCast(r, expand, p.build(r, expanded))
}

// expandBeforeCollapse swaps two reshapes that leave each other's dimensions alone, or undo each other there.
func expandBeforeCollapse(r *rewrite.Rewriter, expand ir.Operation) bool {
	collapse, t := shaped.Maker(expand.Operand(0), "tensor.collapse_shape"), expand.Result(0).Type()
	if collapse.IsNil() || expand.Operand(0).Type().Rank() == 0 || sizesOf(expand) == nil || collapse.Operand(0).Op() == expand {
		return false
	}
	v, joined, parted := collapse.Operand(0), shaped.RunsOf(collapse), shaped.RunsOf(expand)
	for i := range joined {
		from, to := v.Type().Shape()[joined.Start(i):joined[i]], t.Shape()[parted.Start(i):parted[i]]
		if min(len(from), len(to)) > 1 && !(slices.Equal(from, to) && shaped.IsDetermined(from)) {
			return false
		}
	}
	before, after := shaped.Sizes(r, v), sizesOf(expand)
	var sizes []rewrite.Folded
	var first, second shaped.Runs
	for i := range joined {
		from, to := before[joined.Start(i):joined[i]], after[parted.Start(i):parted[i]]
		finer := to
		if len(from) > len(to) {
			finer = from
		}
		for j, size := range finer {
			sizes = append(sizes, size)
			if len(from) == len(finer) || j == len(finer)-1 {
				first = append(first, len(sizes))
			}
			if len(to) == len(finer) || j == len(finer)-1 {
				second = append(second, len(sizes))
			}
		}
	}
	if shape, _ := shaped.Split(sizes); len(first) < len(sizes) {
		v = shaped.Expand(r, v, shaped.WithShape(t, shape), first, sizes)
	}
	if len(second) < len(sizes) {
		v = shaped.Collapse(r, v, t, second)
	}
	return shaped.ReplaceCast(r, expand, v)
}
