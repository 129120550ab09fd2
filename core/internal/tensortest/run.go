// Package tensortest makes random functions of small tensors of i64 and runs them, so that tests
// can hold a transformation to what the IR means.
package tensortest

import (
	"iter"
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/dialect/linalg"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// A Tensor has its elements in row-major order. A scalar is one of rank 0.
type Tensor struct{ Shape, Elements []int64 }

// undefined is each element of a tensor.empty.
const undefined = -7777777

func count(shape []int64) int64 {
	n := int64(1)
	for _, size := range shape {
		n *= size
	}
	return n
}

func splat(shape []int64, x int64) Tensor {
	return Tensor{shape, slices.Repeat([]int64{x}, int(count(shape)))}
}

func (t Tensor) clone() Tensor { return Tensor{t.Shape, slices.Clone(t.Elements)} }

// at returns nil for an index that is out of bounds.
func (t Tensor) at(index []int64) *int64 {
	offset := int64(0)
	for dim, i := range index {
		if i < 0 || i >= t.Shape[dim] {
			return nil
		}
		offset = offset*t.Shape[dim] + i
	}
	return &t.Elements[offset]
}

func indices(shape []int64) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		for n := range count(shape) {
			index := make([]int64, len(shape))
			for dim, size := range slices.Backward(shape) {
				index[dim], n = n%size, n/size
			}
			if !yield(index) {
				return
			}
		}
	}
}

type machine struct {
	values map[ir.Value]Tensor
	loops  []int64
}

// Call returns the results of a function. It panics on an operation that [Random] does not lead
// to, and on sizes that do not agree.
func Call(function ir.Operation, arguments []Tensor) []Tensor {
	function = function.Clone()
	if err := rewrite.Walk(function, rewrite.Config{Patterns: linalg.GeneralizePatterns()}).Run(); err != nil {
		panic(err)
	}
	return (&machine{values: map[ir.Value]Tensor{}}).region(function, arguments)
}

func (m *machine) region(owner ir.Operation, arguments []Tensor) (results []Tensor) {
	b := owner.Region(0).Entry()
	m.assign(b.Args(), arguments)
	for op := range b.Ops() {
		results = nil
		for _, v := range op.Operands() {
			results = append(results, m.values[v])
		}
		if op.Name() == "linalg.generic" {
			m.assign(op.Results(), m.generic(op, results))
		} else if op != b.Last() {
			m.assign(op.Results(), []Tensor{m.step(op, results)})
		}
	}
	return results
}

func (m *machine) assign(values []ir.Value, tensors []Tensor) {
	for i, v := range values {
		for dim, size := range v.Type().Shape() {
			if size != ir.Dynamic && size != tensors[i].Shape[dim] {
				panic("a value does not have the sizes of " + v.Type().String())
			}
		}
		m.values[v] = tensors[i]
	}
}

func (m *machine) numbers(list []rewrite.Folded) (numbers []int64) {
	for _, x := range list {
		if x.Value.IsNil() {
			numbers = append(numbers, x.Attr.Int())
		} else {
			numbers = append(numbers, m.values[x.Value].Elements[0])
		}
	}
	return numbers
}

func (m *machine) list(op ir.Operation, group string) []int64 {
	return m.numbers(shaped.List(op, group))
}

func (m *machine) step(op ir.Operation, in []Tensor) Tensor {
	scalar := func(i int) int64 { return in[i].Elements[0] }
	switch t := op.Result(0).Type(); op.Name() {
	case "arith.constant":
		value := op.Inherent("value")
		if !value.IsDense() {
			return splat(nil, value.Int())
		}
		out := splat(t.Shape(), 0)
		for i := range out.Elements {
			out.Elements[i] = value.IntAt(int64(i))
		}
		return out
	case "arith.addi":
		return splat(nil, scalar(0)+scalar(1))
	case "arith.subi":
		return splat(nil, scalar(0)-scalar(1))
	case "arith.muli":
		return splat(nil, scalar(0)*scalar(1))
	case "arith.index_cast", "tensor.cast":
		return in[0]
	case "affine.apply":
		results, _ := affine.EvalMap(op.Inherent("map").AffineMap(), m.numbers(shaped.AllOf(op.Operands())))
		return splat(nil, results[0])
	case "linalg.index":
		return splat(nil, m.loops[op.IntAttr("dim")])
	case "tensor.dim":
		return splat(nil, in[0].Shape[scalar(1)])
	case "tensor.empty":
		return splat(m.numbers(shaped.Mix(op.Context(), t.Shape(), op.Operands())), undefined)
	case "tensor.collapse_shape":
		return Tensor{shaped.RunsOf(op).Collapse(in[0].Shape), in[0].Elements}
	case "tensor.expand_shape":
		shape := m.list(op, "output_shape")
		mustAgree(shaped.RunsOf(op).Collapse(shape), in[0].Shape)
		return Tensor{shape, in[0].Elements}
	case "tensor.pad":
		low, shape := m.list(op, "low"), m.list(op, "high")
		for dim, size := range in[0].Shape {
			shape[dim] += low[dim] + size
		}
		filler := m.region(op, slices.Repeat([]Tensor{{}}, len(shape)))[0]
		return insert(in[0], splat(shape, filler.Elements[0]), low, nil)
	case "tensor.insert_slice":
		mustAgree(m.list(op, "sizes"), in[0].Shape)
		return insert(in[0], in[1].clone(), m.list(op, "offsets"), m.list(op, "strides"))
	case "tensor.extract_slice":
		out := splat(m.list(op, "sizes"), 0)
		for index := range indices(out.Shape) {
			*out.at(index) = *in[0].at(place(index, m.list(op, "offsets"), m.list(op, "strides")))
		}
		return out
	case "linalg.pack", "linalg.unpack":
		return m.pack(op, in)
	}
	panic("cannot run " + op.Name())
}

func mustAgree(a, b []int64) {
	if !slices.Equal(a, b) {
		panic("sizes do not agree")
	}
}

// place returns where an element of a slice is in the whole. Strides may be nil for ones.
func place(index, offsets, strides []int64) []int64 {
	at := slices.Clone(index)
	for dim := range at {
		if strides != nil {
			at[dim] *= strides[dim]
		}
		at[dim] += offsets[dim]
	}
	return at
}

func insert(part, whole Tensor, offsets, strides []int64) Tensor {
	for index := range indices(part.Shape) {
		*whole.at(place(index, offsets, strides)) = *part.at(index)
	}
	return whole
}

func (m *machine) pack(op ir.Operation, in []Tensor) Tensor {
	packs, out := op.Name() == "linalg.pack", in[1].clone()
	unpacked, packed := in[0], out
	if !packs {
		unpacked, packed = out, in[0]
	}
	rank, tiles := len(unpacked.Shape), m.list(op, "inner_tiles")
	for index := range indices(packed.Shape) {
		from := slices.Clone(index[:rank])
		for i, dim := range op.Inherent("outer_dims_perm").Ints() {
			from[dim] = index[i]
		}
		for i, dim := range op.Inherent("inner_dims_pos").Ints() {
			from[dim] = from[dim]*tiles[i] + index[rank+i]
		}
		switch element := unpacked.at(from); {
		case packs && element == nil:
			*packed.at(index) = m.values[op.Value("padding_value")].Elements[0]
		case packs:
			*packed.at(index) = *element
		case element != nil:
			*element = *packed.at(index)
		}
	}
	return out
}

func (m *machine) generic(op ir.Operation, operands []Tensor) []Tensor {
	maps, inputs := op.Inherent("indexing_maps").Elems(), op.Count("inputs")
	counts := slices.Repeat([]int64{-1}, len(op.Inherent("iterator_types").Elems()))
	for i, operand := range operands {
		operands[i] = operand.clone()
		for dim, e := range maps[i].AffineMap().Results() {
			if loop := e.Position(); e.Kind() == ir.AffineDim && counts[loop] < 0 {
				counts[loop] = operand.Shape[dim]
			} else if e.Kind() == ir.AffineDim {
				mustAgree(counts[loop:loop+1], operand.Shape[dim:dim+1])
			}
		}
	}
	for m.loops = range indices(counts) {
		var elements []*int64
		var arguments []Tensor
		for i, operand := range operands {
			index, _ := affine.EvalMap(maps[i].AffineMap(), m.loops)
			elements, arguments = append(elements, operand.at(index)), append(arguments, splat(nil, *operand.at(index)))
		}
		for i, result := range m.region(op, arguments) {
			*elements[inputs+i] = result.Elements[0]
		}
	}
	return operands[inputs:]
}
