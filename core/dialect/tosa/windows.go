package tosa

import (
	"cmp"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The operations on images: convolutions, pools, resizing and Fourier transforms.
// Spatial dimension i of a tensor is its dimension i+1, after the batch.

// A direction has the words for a spatial dimension.
type direction struct{ extent, axis, before, after, initial string }

var directions = [...]direction{
	{"depth", "d", "front", "back", "D"},
	{"height", "y", "top", "bottom", "H"},
	{"width", "x", "left", "right", "W"},
}

func plane() []direction { return directions[1:] }

func atLeast(op ir.Operation, attr, noun string, least int64) error {
	if values := op.Attr(attr).Ints(); slices.Min(values) < least {
		return op.Errorf("expect all %s values to be >= %d, got %v", noun, least, values)
	}
	return nil
}

// verifyExtent checks that spatial dimension i of the result has so many steps after its first element.
func verifyExtent(op ir.Operation, i int, d direction, steps int64) error {
	if have := size(op.Result(0).Type(), i+1); have != ir.Dynamic && have != steps+1 {
		return op.Errorf("calculated output %s did not match expected: calculated=%d, expected=%d", d.extent, steps+1, have)
	}
	return nil
}

// verifyFloatAccumulator checks the acc_type for elements of the usual floating-point types.
func verifyFloatAccumulator(op ir.Operation, elem ir.Type) error {
	switch sum := op.Attr("acc_type").TypeValue(); {
	case elem.IsFloatOf(number.F16) && !sum.IsFloat():
		return op.Errorf("accumulator type for f16 tensor is not f16/f32")
	case (elem.IsFloatOf(number.BF16) || elem.IsFloatOf(number.F32)) && !sum.IsFloatOf(number.F32):
		return op.Errorf("accumulator type for %t tensor is not f32", elem)
	}
	return nil
}

func isFloat8(t ir.Type) bool { return t.IsFloatOf(number.F8E5M2) || t.IsFloatOf(number.F8E4M3FN) }

func verifyConvolutionElements(op ir.Operation) error {
	input, weight, bias := stored(op.Operand(0).Type()), stored(op.Operand(1).Type()), stored(op.Operand(2).Type())
	switch result := stored(op.Result(0).Type()); {
	case bias.IsFloat() && result.IsFloat() && bias != result:
		return op.Errorf("expect both bias and result to have same element type, got %v and %v", bias, result)
	case input != weight && (isFloat8(input) || isFloat8(weight)):
		return op.Errorf("expect both input and weight to have same element type, got %v and %v", input, weight)
	case input.IsFloat() != weight.IsFloat():
		return op.Errorf("expect both input and weight to be float or not together, got %v and %v", input, weight)
	}
	if err := verifyZeroPoints(op, "input", "weight"); err != nil {
		return err
	}
	switch sum := op.Attr("acc_type").TypeValue(); {
	case input.IsIntegerOf(8) && !sum.IsInt(32):
		return op.Errorf("accumulator type for i8 tensor is not i32")
	case input.IsIntegerOf(16) && !sum.IsInt(48):
		return op.Errorf("accumulator type for i16 tensor is not i48")
	case (input.IsFloatOf(number.F8E5M2) || input.IsFloatOf(number.F8E4M3)) && !sum.IsFloatOf(number.F16):
		return op.Errorf("accumulator type for f8 tensor is not f16")
	}
	return verifyFloatAccumulator(op, input)
}

func verifyBias(op ir.Operation) error {
	if have, want := lastSize(op.Operand(2).Type()), lastSize(op.Result(0).Type()); have != 1 && !verify.CompatibleSizes(have, want) {
		return op.Errorf("bias channels expected to be equal to output channels (%d) or 1, got %d", want, have)
	}
	return nil
}

func verifyConvolution(op ir.Operation) error {
	err := cmp.Or(verifyConvolutionElements(op),
		atLeast(op, "pad", "padding", 0), atLeast(op, "stride", "stride", 1), atLeast(op, "dilation", "dilation", 1))
	if err != nil || !op.Result(0).Type().HasRank() {
		return err
	}
	pads, strides, dilations := op.Attr("pad").Ints(), op.Attr("stride").Ints(), op.Attr("dilation").Ints()
	kernelStart := 1
	if op.Name() == "tosa.depthwise_conv2d" {
		kernelStart = 0
	}
	for i, d := range directions[len(directions)-len(strides):] {
		input, kernel := size(op.Operand(0).Type(), i+1), size(op.Operand(1).Type(), i+kernelStart)
		if input == ir.Dynamic || kernel == ir.Dynamic {
			continue
		}
		travel := input - 1 + pads[2*i] + pads[2*i+1] - (kernel-1)*dilations[i]
		if travel%strides[i] != 0 {
			return op.Errorf("expected input_%s - 1 + pad_%s + pad_%s - (kernel_%s - 1) * dilation_%s to be wholly divisible by stride_%s, "+
				"got (%d - 1 + %d + %d - (%d - 1) * %d) / %d",
				d.extent, d.before, d.after, d.extent, d.axis, d.axis, input, pads[2*i], pads[2*i+1], kernel, dilations[i], strides[i])
		}
		if err := verifyExtent(op, i, d, travel/strides[i]); err != nil {
			return err
		}
	}
	return verifyBias(op)
}

func verifyTransposedConvolution(op ir.Operation) error {
	if err := verifyConvolutionElements(op); err != nil {
		return err
	}
	weight, pads, strides := op.Operand(1).Type(), op.Attr("out_pad").Ints(), op.Attr("stride").Ints()
	if slices.Min(strides) < 1 {
		return op.Errorf("expect all stride values to be >= 1, got [%v]", strides)
	}
	for i, d := range plane() {
		for j, side := range [...]string{d.before, d.after} {
			if kernel, pad := size(weight, i+1), pads[2*i+j]; kernel != ir.Dynamic && pad <= -kernel {
				return op.Errorf("expected out_pad_%s > -K%s, but got: out_pad_%s=%d and K%s=%d", side, d.initial, side, pad, d.initial, kernel)
			}
		}
	}
	for i, d := range plane() {
		input, kernel, output := size(op.Operand(0).Type(), i+1), size(weight, i+1), size(op.Result(0).Type(), i+1)
		if weight.HasRank() && input != ir.Dynamic && output != ir.Dynamic && output != (input-1)*strides[i]+pads[2*i]+pads[2*i+1]+kernel {
			return op.Errorf("dimension mismatch: expected O%s == (I%s - 1) * stride_%s + out_pad_%s + out_pad_%s + K%s, "+
				"but got %d != (%d - 1) * %d + %d + %d + %d",
				d.initial, d.initial, d.axis, d.before, d.after, d.initial, output, input, strides[i], pads[2*i], pads[2*i+1], kernel)
		}
	}
	return verifyBias(op)
}

func verifyPool(op ir.Operation) error {
	if err := cmp.Or(atLeast(op, "kernel", "kernel", 1), atLeast(op, "stride", "stride", 1), atLeast(op, "pad", "padding", 0)); err != nil {
		return err
	}
	kernel, strides, pads := op.Attr("kernel").Ints(), op.Attr("stride").Ints(), op.Attr("pad").Ints()
	for i, d := range slices.Backward(plane()) {
		if max(pads[2*i], pads[2*i+1]) >= kernel[i] {
			return op.Errorf("expected %s/%s padding to be less than the %s of the kernel, got pad_%s=%d, pad_%s=%d, kernel_%s=%d",
				d.before, d.after, d.extent, d.before, pads[2*i], d.after, pads[2*i+1], d.axis, kernel[i])
		}
	}
	for i, d := range plane() {
		input := size(op.Operand(0).Type(), i+1)
		if input == ir.Dynamic || !op.Result(0).Type().HasRank() {
			continue
		}
		travel := input + pads[2*i] + pads[2*i+1] - kernel[i]
		if travel%strides[i] != 0 {
			return op.Errorf("expected input_%s + pad_%s + pad_%s - kernel_%s to be wholly divisible by stride_%s, got (%d + %d + %d - %d) / %d",
				d.extent, d.before, d.after, d.axis, d.axis, input, pads[2*i], pads[2*i+1], kernel[i], strides[i])
		}
		if err := verifyExtent(op, i, d, travel/strides[i]); err != nil {
			return err
		}
	}
	return nil
}

func verifyMaxPool(op ir.Operation) error {
	return cmp.Or(sameElements(op, "input", "output"), verifyPool(op))
}

func verifyAveragePool(op ir.Operation) error {
	elem, err := stored(op.Operand(0).Type()), verifyPool(op)
	if err == nil && elem.IsInteger() && !op.Attr("acc_type").TypeValue().IsInt(32) {
		return op.Errorf("accumulator type for integer tensor is not i32")
	}
	return cmp.Or(err, verifyFloatAccumulator(op, elem), verifyZeroPoints(op, "input", "output"))
}

func verifyResize(op ir.Operation) error {
	scales, offsets, borders := constantList(op.Operand(1)), constantList(op.Operand(2)), constantList(op.Operand(3))
	if !scales.hasLength(4) || !offsets.hasLength(2) || !borders.hasLength(2) {
		return nil
	}
	scale, offset, border := scales.IntValues(), offsets.IntValues(), borders.IntValues()
	if slices.Min(scale) <= 0 {
		return op.Errorf("expect all scale values to be > 0, got %v", scale)
	}
	for i, d := range plane() {
		input := size(op.Operand(0).Type(), i+1)
		if input == ir.Dynamic || input == 1 || !op.Result(0).Type().HasRank() {
			continue
		}
		travel := (input-1)*scale[2*i] - offset[i] + border[i]
		if travel%scale[2*i+1] != 0 {
			return op.Errorf("expected (input_%s - 1) * scale_%s_n - offset_%s + border_%s to be wholly divisible by scale_%s_d, "+
				"got ((%d - 1) * %d - %d + %d) / %d",
				d.extent, d.axis, d.axis, d.axis, d.axis, input, scale[2*i], offset[i], border[i], scale[2*i+1])
		}
		if err := verifyExtent(op, i, d, travel/scale[2*i+1]); err != nil {
			return err
		}
	}
	return nil
}

// verifyPowersOfTwo checks the spatial sizes that both types know.
func verifyPowersOfTwo(op ir.Operation, a, b ir.Type) error {
	for i, d := range plane() {
		if n := min(size(a, i+1), size(b, i+1)); n != ir.Dynamic && n&(n-1) != 0 {
			return op.Errorf("expected %s to be a power of two, got %d", d.extent, n)
		}
	}
	return nil
}

func verifyFFT(op ir.Operation) error {
	return verifyPowersOfTwo(op, op.Operand(0).Type(), op.Operand(1).Type())
}

func verifyRealFFT(op ir.Operation) error {
	input, output := op.Operand(0).Type(), op.Result(0).Type()
	if !verify.CompatiblyShaped(output, op.Result(1).Type()) {
		return op.Errorf("expected output shapes to match, got %v", op.ResultTypes())
	}
	switch err, width := verifyPowersOfTwo(op, input, input), lastSize(input); {
	case err != nil || !input.HasRank() || !output.HasRank():
		return err
	case !leadingSizesFit(input, output):
		return op.Errorf("expected batch and height dimensions of input/output to match, got input=%v output=%v", input, output)
	case width != ir.Dynamic && !verify.CompatibleSizes(lastSize(output), width/2+1):
		return op.Errorf("expected output width to be equal to input_width / 2 + 1, got %d", lastSize(output))
	}
	return nil
}
