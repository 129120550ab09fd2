package upgrade

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/memref"
	"github.com/mlirkit/mlirkit/core/ir"
)

func (u *upgrader) constant(value ir.Attribute) ir.Value {
	s := u.state("arith.constant")
	s.SetAttr("value", value)
	return u.result(s, value.Type())
}

func (u *upgrader) index(n int64) ir.Value { return u.constant(u.c.Integer(u.c.Index(), n)) }

// binary applies an operation whose operands and result have one type.
func (u *upgrader) binary(name string, a, b ir.Value) ir.Value {
	return u.result(u.state(name, a, b), a.Type())
}

// family returns the dialect of a tensor or a memref type, with a dot.
func family(t ir.Type) string {
	if t.IsTensor() {
		return "tensor."
	}
	return "memref."
}

// size returns a dimension of a ranked tensor or memref.
func (u *upgrader) size(v ir.Value, dim int) ir.Value {
	if size := v.Type().Shape()[dim]; size != ir.Dynamic {
		return u.index(size)
	}
	return u.result(u.state(family(v.Type())+"dim", v, u.index(int64(dim))), u.c.Index())
}

// cast returns a tensor or a memref as one of type t.
func (u *upgrader) cast(v ir.Value, t ir.Type) ir.Value {
	if v.Type() == t {
		return v
	}
	return u.result(u.state(family(t)+"cast", v), t)
}

// replaceWithCast is replace for an operation whose one result LLVM 22 wants to be of
// another type than old's is.
func (u *upgrader) replaceWithCast(old ir.Operation, s *ir.State, t ir.Type) {
	u.define(old.Result(0), u.cast(u.result(s, t), u.Type(old.Result(0).Type())))
}

// An indexList is a list of integers whose dynamic entries stand for values.
type indexList struct {
	static []int64
	values []ir.Value
}

func (l *indexList) addStatic(n int64) { l.static = append(l.static, n) }

func (l *indexList) addValue(v ir.Value) {
	l.static, l.values = append(l.static, ir.Dynamic), append(l.values, v)
}

// A slice is what memref.subview takes.
type slice struct{ offsets, sizes, steps indexList }

// subview completes s, whose operand is the base, and returns its result type. Only the
// dimensions that keeps is true of remain; nil keeps all.
func (u *upgrader) subview(s *ir.State, part *slice, keeps []bool) ir.Type {
	base := s.Operands[0].Type()
	s.Operands = slices.Concat(s.Operands, part.offsets.values, part.sizes.values, part.steps.values)
	s.SetOperandSegments(1, len(part.offsets.values), len(part.sizes.values), len(part.steps.values))
	u.setStaticSlice(s, part.offsets.static, part.sizes.static, part.steps.static)
	allStrides, offset, _ := memref.SliceLayout(base, part.offsets.static, part.steps.static)
	var shape, strides []int64
	for i, stride := range allStrides {
		if keeps == nil || keeps[i] {
			shape, strides = append(shape, part.sizes.static[i]), append(strides, stride)
		}
	}
	return memref.StridedView(base, shape, strides, offset)
}

func (u *upgrader) setStaticSlice(s *ir.State, offsets, sizes, strides []int64) {
	s.SetAttr("static_offsets", u.c.DenseI64Array(offsets))
	s.SetAttr("static_sizes", u.c.DenseI64Array(sizes))
	s.SetAttr("static_strides", u.c.DenseI64Array(strides))
}
