package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// keepRank makes a slice of a tensor that has [keptDimensions] keep them all, and reshapes its part.
func keepRank(op ir.Operation) {
	b, part := before(op), op.Operand(0)
	if op.Name() == "tensor.extract_slice" {
		part = op.Result(0)
	}
	t, sizes := part.Type(), op.Attr("static_sizes")
	kept := keptDimensions(op, t)
	if kept == nil {
		return
	}
	full, dims := b.Tensor(sizes.Ints(), t.Elem(), t.Encoding()), make([]int64, len(sizes.Ints()))
	for i := range dims {
		dims[i] = int64(i)
	}
	// A dimension that is dropped goes with the last one before it that is kept, or else with the first.
	kept = slices.Concat([]int{0}, kept[1:], []int{len(dims)})
	groups := make([]ir.Attribute, t.Rank())
	for i := range groups {
		groups[i] = b.I64Array(dims[kept[i]:kept[i+1]])
	}
	var reshape ir.Operation
	if op.Name() == "tensor.extract_slice" {
		whole := b.clone(op).Result(0)
		whole.SetType(full)
		reshape = b.op("tensor.collapse_shape", t, whole)
		replace(op, reshape.Result(0))
	} else {
		reshape = b.op("tensor.expand_shape", full, append([]ir.Value{part}, op.Values("sizes")...)...)
		reshape.SetAttr("static_output_shape", sizes)
		op.SetOperand(0, reshape.Result(0))
	}
	reshape.SetAttr("reassociation", b.Array(groups))
}

// forgetSizes hides the sizes of a tensor.concat or pad whose input may be empty. LLVM makes a slice
// for each input, and refuses one that evidently starts at the end of the result.
func forgetSizes(op ir.Operation, inputs []ir.Value) {
	t := op.Result(0).Type()
	mayBeEmpty := func(v ir.Value) bool {
		for dim, size := range v.Type().Shape() {
			if size == 0 || size == ir.Dynamic && t.Shape()[dim] != ir.Dynamic {
				return true
			}
		}
		return false
	}
	if !slices.ContainsFunc(inputs, mayBeEmpty) {
		return
	}
	b, unknown := before(op), slices.Repeat([]int64{ir.Dynamic}, t.Rank())
	for i, v := range inputs {
		op.SetOperand(i, b.value("tensor.cast", b.Tensor(unknown, t.Elem(), v.Type().Encoding()), v))
		conceal(op, i)
	}
	result := b.clone(op).Result(0)
	result.SetType(b.Tensor(unknown, t.Elem(), t.Encoding()))
	replace(op, b.value("tensor.cast", t, result))
}

func (b builder) size(tensor ir.Value, dim int) ir.Value {
	return b.value("tensor.dim", b.Index(), tensor, b.constant(b.Index(), int64(dim)))
}

func (b builder) sizes(tensor ir.Value) (sizes []ir.Value) {
	for dim := range tensor.Type().Rank() {
		sizes = append(sizes, b.size(tensor, dim))
	}
	return sizes
}

func (b builder) extract(tensor ir.Value, at []ir.Value) ir.Value {
	return b.value("tensor.extract", tensor.Type().Elem(), append([]ir.Value{tensor}, at...)...)
}

// generate adds a tensor. element adds what computes one from its indices.
func (b builder) generate(t ir.Type, sizes []ir.Value, element func(inner builder, at []ir.Value) ir.Value) ir.Value {
	s := ir.State{Operands: dynamicOnes(t.Shape(), sizes), Types: []ir.Type{t}, Regions: make([]ir.Region, 1)}
	op := b.create(&s, "tensor.generate")
	fill(op, "tensor.yield", ir.TypesOf(sizes), func(b builder, at []ir.Value) []ir.Value { return []ir.Value{element(b, at)} })
	return op.Result(0)
}

// bitcastByElement rewrites a tensor.bitcast, which LLVM does not bufferize.
func bitcastByElement(op ir.Operation) {
	b, source, t := before(op), op.Operand(0), op.Result(0).Type()
	if !t.HasRank() || !source.Type().HasRank() {
		return
	}
	bits := b.Int(t.Elem().Width())
	convert := func(b builder, v ir.Value, to ir.Type) ir.Value {
		if v.Type().IsFloat() || to.IsFloat() {
			return b.value("arith.bitcast", to, v)
		}
		return b.relabel(v, to)
	}
	replace(op, b.generate(t, b.sizes(source), func(b builder, at []ir.Value) ir.Value {
		return convert(b, convert(b, b.extract(source, at), bits), t.Elem())
	}))
}

// softmaxOnTensors rewrites a linalg.softmax of memrefs, as LLVM decomposes only one of tensors.
func softmaxOnTensors(op ir.Operation) {
	b, output := before(op), op.Operand(1)
	var tensors []ir.Value
	for _, v := range op.Operands() {
		view := b.op("bufferization.to_tensor", b.Tensor(v.Type().Shape(), v.Type().Elem(), ir.Attribute{}), v)
		view.SetAttr("restrict", b.Unit())
		tensors = append(tensors, b.copyOf(view.Result(0)).Result(0))
	}
	softmax := b.op(op.Name(), tensors[1].Type(), tensors...)
	softmax.SetAttr("dimension", op.Attr("dimension"))
	b.op("bufferization.materialize_in_destination", ir.Type{}, softmax.Result(0), output).SetAttr("writable", b.Unit())
	replace(op)
}

// packByElement rewrites a linalg.pack or unpack. LLVM decomposes only some, and folds a splat over its padding.
func packByElement(op ir.Operation) {
	b, source, padding := before(op), op.Operand(0), ir.Value{}
	tiles, tiled := b.listOf(op, "inner_tiles"), op.Attr("inner_dims_pos").Ints()
	rank := min(source.Type().Rank(), op.Operand(1).Type().Rank())
	outer := make([]int, rank) // for each dimension of the plain tensor, that of the packed one
	for i := range outer {
		if order := op.Attr("outer_dims_perm"); !order.IsNil() && len(order.Ints()) > 0 {
			outer[order.Ints()[i]] = i
		} else {
			outer[i] = i
		}
	}
	element := func(b builder, plain []ir.Value) ir.Value {
		packed := make([]ir.Value, rank, rank+len(tiles))
		for dim, v := range plain {
			packed[outer[dim]] = v
		}
		for i, dim := range tiled {
			packed[outer[dim]] = b.value("arith.divui", b.Index(), plain[dim], tiles[i])
			packed = append(packed, b.value("arith.remui", b.Index(), plain[dim], tiles[i]))
		}
		return b.extract(source, packed)
	}
	if op.Name() == "linalg.pack" {
		padding = op.Value("padding_value")
		element = func(b builder, packed []ir.Value) ir.Value {
			plain, isInside := make([]ir.Value, rank), b.constant(b.Int(1), 1)
			for dim := range plain {
				plain[dim] = packed[outer[dim]]
			}
			for i, dim := range tiled {
				plain[dim] = b.value("arith.addi", b.Index(), b.value("arith.muli", b.Index(), plain[dim], tiles[i]), packed[rank+i])
				isInside = b.value("arith.andi", b.Int(1), isInside, b.compare(ult, plain[dim], b.size(source, int(dim))))
			}
			if padding.IsNil() {
				return b.extract(source, plain)
			}
			choice := b.yielding("scf.if", []ir.Value{isInside}, padding, padding)
			yield := choice.Region(0).Entry().Last()
			yield.SetOperand(0, before(yield).extract(source, plain))
			return choice.Result(0)
		}
	}
	replace(op, b.generate(op.Operand(1).Type(), b.sizes(op.Operand(1)), element))
}
