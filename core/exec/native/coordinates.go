package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A picking is what tensor.gather and tensor.scatter have in common: for each row of coordinates, a slice of a whole.
// The slices together are the parts.
type picking struct {
	whole, coordinates ir.Value
	dims               []int64 // of the whole, which the coordinates are for
	parts              ir.Type
}

// axes returns for each dimension of the parts, after those of the coordinates, that of the whole.
func (p picking) axes() (axes []int64) {
	rank := p.whole.Type().Rank()
	keepsUnits := p.parts.Rank() == p.coordinates.Type().Rank()-1+rank
	for dim := range int64(rank) {
		if keepsUnits || !slices.Contains(p.dims, dim) {
			axes = append(axes, dim)
		}
	}
	return axes
}

// locate returns where an element of the parts is in the whole.
func (p picking) locate(b builder, at []ir.Value) []ir.Value {
	outer, inWhole := p.coordinates.Type().Rank()-1, make([]ir.Value, p.whole.Type().Rank())
	for i, dim := range p.axes() {
		inWhole[dim] = at[outer+i]
	}
	for i, dim := range p.dims {
		inWhole[dim] = b.asIndex(b.extract(p.coordinates, append(at[:outer:outer], b.constant(b.Index(), int64(i)))))
	}
	return inWhole
}

// gatherByElement rewrites a tensor.gather, which LLVM does not bufferize.
func gatherByElement(op ir.Operation) {
	b, p := before(op), picking{op.Operand(0), op.Operand(1), op.Attr("gather_dims").Ints(), op.Result(0).Type()}
	sizes := b.sizes(p.coordinates)
	sizes = sizes[:len(sizes)-1]
	for _, dim := range p.axes() {
		sizes = append(sizes, b.size(p.whole, int(dim)))
	}
	replace(op, b.generate(p.parts, sizes, func(b builder, at []ir.Value) ir.Value { return b.extract(p.whole, p.locate(b, at)) }))
}

// scatterByElement does the same for a tensor.scatter.
func scatterByElement(op ir.Operation) {
	b, parts := before(op), op.Operand(0)
	p, sizes := picking{op.Operand(1), op.Operand(2), op.Attr("scatter_dims").Ints(), parts.Type()}, b.sizes(parts)
	var nest func(b builder, at []ir.Value, whole ir.Value) ir.Value
	nest = func(b builder, at []ir.Value, whole ir.Value) ir.Value {
		if len(at) == len(sizes) {
			return b.value("tensor.insert", whole.Type(), append([]ir.Value{b.extract(parts, at), whole}, p.locate(b, at)...)...)
		}
		return b.loop(sizes[len(at)], []ir.Value{whole}, func(b builder, args []ir.Value) []ir.Value {
			return []ir.Value{nest(b, append(at, args[0]), args[1])}
		})[0]
	}
	replace(op, nest(b, nil, p.whole))
}
