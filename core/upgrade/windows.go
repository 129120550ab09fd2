package upgrade

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release/llvm12/linalg"
)

// windowed translates linalg.conv and the pooling operations. Nothing pads today, so a
// padded one reads a padded copy of its input.
func (u *upgrader) windowed(old ir.Operation) {
	input, kernel, output := u.value(old.Value("input")), u.value(linalg.Kernel(old)), u.value(old.Value("output"))
	windows, elem := linalg.Windows(old), output.Type().Elem()
	isPadded := linalg.IsPadded(windows)
	if scalar := elem.ElemOrSelf(); !scalar.IsFloat() && !scalar.IsIndex() && (!scalar.IsSignless() || scalar.Width() > 64) {
		u.refuse(old, "its elements must be floats or signless integers of up to 64 bits, but are %v", elem)
		return
	}
	if isPadded {
		// These are newer than 2021, and some have no infinity or no zero.
		if scalar := elem.ElemOrSelf(); scalar.IsFloat() && scalar.Width() < 16 {
			u.refuse(old, "padding needs floats of at least 16 bits, but its elements are %v", elem)
			return
		}
		input = u.padded(input, kernel, output, windows, u.neutral(old.Name(), elem))
	}
	s := u.anew(old, "linalg.generic", input, kernel, output)
	if names := [...]string{"1d_nwc_wcf", "2d_nhwc_hwcf", "3d_ndhwc_dhwcf"}; old.Name() == "linalg.conv" &&
		len(windows) <= len(names) && hasStandardBodies(elem) {
		var strides, dilations []int64
		for _, w := range windows {
			strides, dilations = append(strides, w.Stride), append(dilations, w.Dilation)
		}
		s.Def = u.c.OpDef("linalg.conv_" + names[len(windows)-1])
		u.setSteps(s, strides, dilations)
		u.standard(s)
	} else {
		u.compute(s, u.maps(linalg.WindowMaps(old)), func(args []ir.Value) ir.Value { return u.accumulate(old.Name(), args) })
	}
	if isPadded {
		u.create(u.state("memref.dealloc", input))
	}
}

// accumulate returns the new output of a windowed operation, given an element of its
// input, of its kernel and of its output.
func (u *upgrader) accumulate(op string, args []ir.Value) ir.Value {
	x, total := args[0], args[2]
	kind, greater, less := "i", "sgt", "slt"
	if x.Type().ElemOrSelf().IsFloat() {
		kind, greater, less = "f", "ogt", "olt"
	}
	switch op {
	case "linalg.conv":
		return u.binary("arith.add"+kind, total, u.binary("arith.mul"+kind, x, args[1]))
	case "linalg.pooling_sum":
		return u.binary("arith.add"+kind, total, x)
	case "linalg.pooling_min":
		greater = less
	}
	// 2021 compared and selected, which treats NaN unlike either of today's maximums.
	compare, boolean := u.state("arith.cmp"+kind, total, x), u.c.Int(1)
	predicate, _ := compare.Def.Attr("predicate").Constraint.Enum.Parse(greater)
	compare.SetAttr("predicate", u.c.I64(int64(predicate)))
	if x.Type().IsVector() {
		boolean = x.Type().WithElem(boolean)
	}
	return u.result(u.state("arith.select", u.result(compare, boolean), total, x), x.Type())
}

// neutral returns the value of type t that a windowed operation pads with.
func (u *upgrader) neutral(op string, t ir.Type) ir.Value {
	scalar, largest := t.ElemOrSelf(), int64(math.MaxInt64)
	if scalar.IsInteger() {
		largest >>= 64 - scalar.Width()
	}
	float, integer := 0.0, int64(0)
	switch op {
	case "linalg.pooling_max":
		float, integer = math.Inf(-1), -largest-1
	case "linalg.pooling_min":
		float, integer = math.Inf(1), largest
	}
	var value ir.Value
	if scalar.IsFloat() {
		value = u.constant(u.c.FloatValue(scalar, float))
	} else {
		value = u.constant(u.c.Integer(scalar, integer))
	}
	if t.IsVector() {
		return u.result(u.state("vector.broadcast", value), t)
	}
	return value
}

// padded returns a new buffer that holds input with fill around it. Negative padding
// cuts the start of the input off.
func (u *upgrader) padded(input, kernel, output ir.Value, windows []linalg.Window, fill ir.Value) ir.Value {
	t := input.Type()
	var shape indexList
	var from, to slice
	for dim, size := range t.Shape() {
		w := linalg.Window{Dim: dim}
		if i := dim - windows[0].Dim; 0 <= i && i < len(windows) {
			w = windows[i]
		}
		u.addPaddedSize(&shape, input, kernel, output, w)
		from.offsets.addStatic(max(-w.Low, 0))
		to.offsets.addStatic(max(w.Low, 0))
		from.steps.addStatic(1)
		switch {
		case size != ir.Dynamic:
			from.sizes.addStatic(max(size+min(w.Low, 0), 0))
		case w.Low >= 0:
			from.sizes.addValue(u.size(input, dim))
		default:
			from.sizes.addValue(u.binary("arith.maxsi", u.plus(u.size(input, dim), w.Low), u.index(0)))
		}
	}
	to.sizes, to.steps = from.sizes, from.steps

	alloc := u.state("memref.alloc", shape.values...)
	alloc.SetOperandSegments(len(shape.values), 0)
	buffer := u.result(alloc, u.c.MemRef(shape.static, t.Elem(), ir.Attribute{}, t.MemorySpace()))
	u.fill(u.state("linalg.fill", fill, buffer))
	if slices.Contains(from.sizes.static, 0) {
		return buffer
	}
	if slices.Max(from.offsets.static) > 0 {
		input = u.part(input, &from)
	}
	identity := u.c.IdentityMap(t.Rank())
	u.copy(u.state("linalg.copy", input, u.part(buffer, &to)), []ir.AffineMap{identity, identity})
	return buffer
}

func (u *upgrader) part(base ir.Value, part *slice) ir.Value {
	s := u.state("memref.subview", base)
	return u.result(s, u.subview(s, part, nil))
}

func (u *upgrader) plus(v ir.Value, n int64) ir.Value {
	if n == 0 {
		return v
	}
	return u.binary("arith.addi", v, u.index(n))
}

// addPaddedSize adds to shape the size of a dimension of the padded input. It holds the
// last window even if the padding that was asked for does not, as reading past that
// gave padding too. w has no stride if the dimension has no window.
func (u *upgrader) addPaddedSize(shape *indexList, input, kernel, output ir.Value, w linalg.Window) {
	size, padding := input.Type().Shape()[w.Dim], w.Low+max(w.High, 0)
	outputs, taps := output.Type().Shape()[w.Dim], kernel.Type().Shape()[w.KernelDim]
	slack := 1 - w.Stride - w.Dilation // the last window ends at outputs*stride + taps*dilation + slack
	switch {
	case w.Stride == 0 && size != ir.Dynamic:
		shape.addStatic(size)
	case w.Stride == 0:
		shape.addValue(u.size(input, w.Dim))
	case size != ir.Dynamic && outputs != ir.Dynamic && taps != ir.Dynamic:
		shape.addStatic(max(size+padding, outputs*w.Stride+taps*w.Dilation+slack, 0))
	default:
		last := u.binary("arith.muli", u.size(output, w.Dim), u.index(w.Stride))
		reach := u.binary("arith.muli", u.size(kernel, w.KernelDim), u.index(w.Dilation))
		end := u.plus(u.binary("arith.addi", last, reach), slack)
		shape.addValue(u.binary("arith.maxsi", u.plus(u.size(input, w.Dim), padding), end))
	}
}
