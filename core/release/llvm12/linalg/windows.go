package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A Window says how linalg.conv or a pooling operation moves along one dimension:
// output x and window element z read the input at x*Stride + z*Dilation - Low.
type Window struct {
	Stride, Dilation int64
	Low, High        int64 // padding

	Dim       int // of the input and of the output
	KernelDim int // of the filter, or of the operand whose shape is the window's
}

// windowCount returns how many dimensions have a window: for linalg.conv, all but the
// first and the last.
func windowCount(op ir.Operation) int {
	if op.Name() == "linalg.conv" {
		return op.TypeOf("output").Rank() - 2
	}
	return op.TypeOf("output").Rank()
}

// Kernel returns the operand of linalg.conv or a pooling operation that gives the sizes
// of its windows.
func Kernel(op ir.Operation) ir.Value {
	if op.Name() == "linalg.conv" {
		return op.Value("filter")
	}
	return op.Value("windowDims")
}

// Windows describes a valid linalg.conv or pooling operation.
func Windows(op ir.Operation) []Window {
	windows := make([]Window, windowCount(op))
	strides, dilations, padding := op.Attr("strides").Elems(), op.Attr("dilations").Elems(), op.Attr("padding")
	for i := range windows {
		w := Window{Stride: 1, Dilation: 1, Dim: i, KernelDim: i}
		if op.Name() == "linalg.conv" {
			w.Dim++
		}
		if len(strides) > 0 {
			w.Stride = strides[i].Int()
		}
		if len(dilations) > 0 {
			w.Dilation = dilations[i].Int()
		}
		if !padding.IsNil() {
			w.Low, w.High = padding.IntAt(2*int64(i)), padding.IntAt(2*int64(i)+1)
		}
		windows[i] = w
	}
	return windows
}

// IsPadded reports whether any dimension is padded. If so, whatever is read outside the
// input is padding, however much of it was asked for.
func IsPadded(windows []Window) bool {
	return slices.ContainsFunc(windows, func(w Window) bool { return w.Low != 0 || w.High != 0 })
}

// WindowMaps returns the indexing maps of the input, the [Kernel] and the output of a
// valid linalg.conv or pooling operation, as if the input had been padded. The loops
// that index the output come first, and are the parallel ones.
func WindowMaps(op ir.Operation) (input, kernel, output ir.AffineMap) {
	c, windows, rank := op.Context(), Windows(op), op.TypeOf("output").Rank()
	outputs, loops := c.IdentityMap(rank).Results(), rank+len(windows)
	inputs, kernels := slices.Clone(outputs), make([]ir.AffineExpr, rank)
	for i, w := range windows {
		kernels[i] = c.Dim(rank + i)
		inputs[w.Dim] = outputs[w.Dim].MulConst(w.Stride).Add(kernels[i].MulConst(w.Dilation))
	}
	if op.Name() == "linalg.conv" {
		channel := c.Dim(loops)
		inputs[rank-1], kernels[rank-2], kernels[rank-1] = channel, channel, outputs[rank-1]
		loops++
	}
	return c.AffineMap(loops, 0, inputs), c.AffineMap(loops, 0, kernels), c.AffineMap(loops, 0, outputs)
}

// Steps and paddings stay below this, so that sums of their products with sizes seldom overflow.
const mostDistance = 1 << 31

func verifyWindowed(op ir.Operation) error {
	input, kernel, output := op.TypeOf("input"), Kernel(op).Type(), op.TypeOf("output")
	isConv, count := op.Name() == "linalg.conv", windowCount(op)
	switch padding := op.Attr("padding"); {
	case input.Elem() != output.Elem() || isConv && kernel.Elem() != output.Elem():
		return op.Errorf("expects memref elemental types to match")
	case input.Rank() != output.Rank() || kernel.Rank() != output.Rank():
		return op.Errorf("expects memref ranks to match")
	case isConv && count < 1:
		return op.Errorf("expects memref ranks to be greater than 2")
	case !padding.IsNil() && !slices.Equal(padding.Type().Shape(), []int64{int64(count), 2}):
		return op.Errorf("expects a low and a high padding for each of %d window dimensions, but got %v", count, padding.Type())
	}
	for _, name := range [...]string{"strides", "dilations"} {
		if n := len(op.Attr(name).Elems()); op.HasAttr(name) && n != count {
			return op.Errorf("expects num %s equal to number of window dimensions: %d vs %d", name, n, count)
		}
	}
	windows := Windows(op)
	for _, w := range windows {
		if min(w.Stride, w.Dilation) < 1 {
			return op.Errorf("expects strides and dilations to be positive")
		}
		if max(w.Stride, w.Dilation, w.Low, w.High) >= mostDistance || min(w.Low, w.High) <= -mostDistance {
			return op.Errorf("expects strides, dilations and padding to fit in 32 bits")
		}
	}
	return verifyWindowExtents(op, IsPadded(windows))
}

func verifyWindowExtents(op ir.Operation, isPadded bool) error {
	input, kernel, output := WindowMaps(op)
	if isPadded { // no window is out of bounds
		indices := slices.Clone(input.Results())
		for _, w := range Windows(op) {
			indices[w.Dim] = op.Context().Constant(-1)
		}
		input = op.Context().AffineMap(input.NumDims(), 0, indices)
	}
	if op.Name() == "linalg.conv" {
		return verifyExtents(op, []ir.AffineMap{kernel, input, output}, input.NumDims())
	}
	return verifyExtents(op, []ir.AffineMap{input, kernel, output}, input.NumDims())
}
