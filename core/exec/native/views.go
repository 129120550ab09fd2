package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/ir"
)

// list returns a value for each of some numbers, of which the dynamic ones are given.
func (b builder) list(static []int64, given []ir.Value) (values []ir.Value) {
	for _, n := range static {
		if n == ir.Dynamic {
			values, given = append(values, given[0]), given[1:]
		} else {
			values = append(values, b.constant(b.Index(), n))
		}
	}
	return values
}

// listOf is [builder.list] for an operand group and the attribute that has its name after "static_".
func (b builder) listOf(op ir.Operation, group string) []ir.Value {
	return b.list(op.Attr("static_"+group).Ints(), op.Values(group))
}

// dynamicOnes returns the values that stand where a number is dynamic.
func dynamicOnes(static []int64, values []ir.Value) (dynamic []ir.Value) {
	for i, n := range static {
		if n == ir.Dynamic {
			dynamic = append(dynamic, values[i])
		}
	}
	return dynamic
}

// metadata returns the buffer of a memref, its offset and its strides.
func (b builder) metadata(memref ir.Value) (base, offset ir.Value, strides []ir.Value) {
	t := memref.Type()
	types := slices.Repeat([]ir.Type{b.Index()}, 2+2*t.Rank())
	types[0] = b.MemRef(nil, t.Elem(), ir.Attribute{}, t.MemorySpace())
	results := b.create(&ir.State{Operands: []ir.Value{memref}, Types: types}, "memref.extract_strided_metadata").Results()
	return results[0], results[1], results[2+t.Rank():]
}

// view adds a memref of a strided type in the buffer of another. It uses the values for what the type leaves open.
func (b builder) view(t ir.Type, base, offset ir.Value, sizes, strides []ir.Value) ir.Value {
	knownStrides, knownOffset, _ := affine.StridesAndOffset(t)
	s, given := ir.State{Def: b.OpDef("memref.reinterpret_cast"), Operands: []ir.Value{base}, Types: []ir.Type{t}}, [][]ir.Value{{offset}, sizes, strides}
	for i, static := range [...][]int64{{knownOffset}, t.Shape(), knownStrides} {
		given[i] = dynamicOnes(static, given[i])
		s.Operands = append(s.Operands, given[i]...)
		s.SetAttr([...]string{"static_offsets", "static_sizes", "static_strides"}[i], b.DenseI64Array(static))
	}
	s.SetOperandSegments(1, len(given[0]), len(given[1]), len(given[2]))
	return b.create(&s, "memref.reinterpret_cast").Result(0)
}

// expand makes a memref.expand_shape take its sizes as they are given. LLVM finds a dynamic
// size by dividing by the others of its group, which may be zero or dynamic too.
func expand(op ir.Operation) {
	b, t, groups := before(op), op.Result(0).Type(), op.Attr("reassociation").Elems()
	if !slices.ContainsFunc(groups, func(group ir.Attribute) bool {
		doubtful := 0
		for _, dim := range group.Elems() {
			if t.Shape()[dim.Int()] <= 0 {
				doubtful++
			}
		}
		return doubtful > 1
	}) {
		return
	}
	base, offset, outer := b.metadata(op.Operand(0))
	sizes, strides := b.listOf(op, "output_shape"), make([]ir.Value, t.Rank())
	for i, group := range groups {
		stride := outer[i]
		for _, dim := range slices.Backward(group.Elems()) {
			strides[dim.Int()], stride = stride, b.value("arith.muli", b.Index(), stride, sizes[dim.Int()])
		}
	}
	replace(op, b.view(t, base, offset, sizes, strides))
}

// keptDimensions returns the dimensions of a slice that remain in the type of its part, but only if it drops
// some sizes of 1 and keeps others. LLVM then guesses from the strides, and fails or crashes where they do not tell.
func keptDimensions(slice ir.Operation, part ir.Type) (kept []int) {
	sizes, shape := slice.Attr("static_sizes").Ints(), part.Shape()
	if len(shape) == len(sizes) || !slices.Contains(shape, 1) {
		return nil
	}
	for dim, size := range sizes {
		if len(kept) < len(shape) && size == shape[len(kept)] {
			kept = append(kept, dim)
		}
	}
	return kept
}

// spellSubview computes the layout of a memref.subview that has [keptDimensions].
func spellSubview(op ir.Operation) {
	b, t := before(op), op.Result(0).Type()
	kept := keptDimensions(op, t)
	if kept == nil {
		return
	}
	base, offset, outer := b.metadata(op.Operand(0))
	for dim, start := range b.listOf(op, "offsets") {
		offset = b.value("arith.addi", b.Index(), offset, b.value("arith.muli", b.Index(), start, outer[dim]))
	}
	allSizes, steps := b.listOf(op, "sizes"), b.listOf(op, "strides")
	var sizes, strides []ir.Value
	for _, dim := range kept {
		sizes, strides = append(sizes, allSizes[dim]), append(strides, b.value("arith.muli", b.Index(), outer[dim], steps[dim]))
	}
	replace(op, b.view(t, base, offset, sizes, strides))
}

// copyShape is for a memref.reshape to an unknown rank. LLVM reads its sizes as a row of indices, whatever their type says.
func copyShape(op ir.Operation) {
	b, given := before(op), op.Operand(1)
	rank := b.value("memref.dim", b.Index(), given, b.constant(b.Index(), 0))
	shape := b.allocate("memref.alloca", rank, b.Index(), ir.Attribute{})
	b.loop(rank, nil, func(b builder, at []ir.Value) []ir.Value {
		b.op("memref.store", ir.Type{}, b.asIndex(b.value("memref.load", given.Type().Elem(), given, at[0])), shape, at[0])
		return nil
	})
	op.SetOperand(1, shape)
}

// spellLayout makes an allocation with strides a view of a plain one, as LLVM lowers no other.
func spellLayout(op ir.Operation) {
	b, t := before(op), op.Result(0).Type()
	strides, offset, ok := check.AllocatedLayout(t)
	if !ok {
		return
	}
	sizes, one, count := b.list(t.Shape(), op.Operands()), b.constant(b.Index(), 1), b.constant(b.Index(), offset+1)
	for dim, size := range sizes {
		last := b.value("arith.subi", b.Index(), b.value("arith.maxsi", b.Index(), size, one), one)
		count = b.value("arith.addi", b.Index(), count, b.value("arith.muli", b.Index(), last, b.constant(b.Index(), strides[dim])))
	}
	plain := b.allocate(op.Name(), count, t.Elem(), t.MemorySpace())
	plain.Op().SetAttr("alignment", op.Attr("alignment"))
	replace(op, b.view(t, plain, ir.Value{}, sizes, make([]ir.Value, len(sizes))))
}
