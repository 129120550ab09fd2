package tosa

import (
	"cmp"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The operations that move elements, or work along one axis.

func verifyArgMax(op ir.Operation) error {
	input, output, axis := op.Operand(0).Type(), op.Result(0).Type(), int(op.IntAttr("axis"))
	switch {
	case !output.Elem().IsInteger():
		return op.Errorf("result tensor is not of integer type")
	case !input.HasRank():
		return nil
	case axis < 0 || axis >= input.Rank():
		return op.Errorf("specified axis is outside the rank of the tensor")
	}
	if want := slices.Delete(slices.Clone(input.Shape()), axis, axis+1); output.HasRank() && !verify.CompatibleShapes(want, output.Shape()) {
		return op.Errorf("expected output shape '%v', got '%v'", want, output.Shape())
	}
	return nil
}

// verifyAxis checks that the input and the output have one rank, above an axis that is not negative.
func verifyAxis(op ir.Operation, verb string, axis int) error {
	switch input, output := op.Operand(0).Type(), op.Result(0).Type(); {
	case input.HasRank() && axis >= input.Rank():
		return op.Errorf("expect input tensor rank (%d) to be larger than %s axis (%d)", input.Rank(), verb, axis)
	case ranksDiffer(input, output):
		return op.Errorf("expect output tensor rank to be equal to input tensor rank")
	case output.HasRank() && axis >= output.Rank():
		return op.Errorf("expect output tensor rank (%d) to be larger than %s axis (%d)", output.Rank(), verb, axis)
	}
	return nil
}

func verifyReduce(op ir.Operation) error {
	axis := int(op.IntAttr("axis"))
	if axis < 0 {
		return op.Errorf("reduce axis must not be negative")
	}
	err := verifyAxis(op, "reduce", axis)
	if n := size(op.Result(0).Type(), axis); err == nil && !verify.CompatibleSizes(n, 1) {
		return op.Errorf("expect reduced dimension size to be 1, got %d", n)
	}
	return err
}

func verifyReverse(op ir.Operation) error {
	axis, err := int(op.IntAttr("axis")), sameElements(op, "input1", "output")
	if err == nil && axis < 0 {
		return op.Errorf("expected non-negative reverse axis")
	}
	return cmp.Or(err, verifyAxis(op, "reverse", axis))
}

func verifyConcat(op ir.Operation) error {
	inputs, output, axis := op.OperandTypes(), op.Result(0).Type(), int(op.IntAttr("axis"))
	if len(inputs) == 0 {
		return op.Errorf("expect at least one input")
	}
	for _, t := range inputs {
		if err := namedSameElements(op, "input", "output", t.Elem(), output.Elem()); err != nil {
			return err
		}
	}
	if i := slices.IndexFunc(inputs, ir.Type.HasRank); i >= 0 && (axis < 0 || axis >= inputs[i].Rank()) {
		return op.Errorf("expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got %d", axis)
	}
	if slices.ContainsFunc(inputs, func(t ir.Type) bool { return !t.HasRank() }) {
		return nil
	}
	first, sum := inputs[0], int64(0)
	for i, t := range inputs {
		if ranksDiffer(first, t) {
			return op.Errorf("expect all operands to have the same rank, but got %d vs %d on operands 0 and %d", first.Rank(), t.Rank(), i)
		}
		for dim, n := range t.Shape() {
			if dim != axis && !verify.CompatibleSizes(n, size(first, dim)) {
				return op.Errorf("expect all operand shapes to have the same sizes on non-axis dimensions, "+
					"but got %d vs %d at index %d on operands 0 and %d", n, size(first, dim), dim, i)
			}
		}
		sum = verify.AddSizes(sum, size(t, axis))
	}
	if ranksDiffer(first, output) {
		return op.Errorf("expect output rank to match inputs rank, got %d vs %d", output.Rank(), first.Rank())
	}
	if !verify.CompatibleSizes(sum, size(output, axis)) {
		return op.Errorf("requires sum of axis dimensions of input1 equal to output axis dimension, got %d and %d", sum, size(output, axis))
	}
	return nil
}

func verifyPad(op ir.Operation) error {
	input, output, padding := op.Operand(0).Type(), op.Result(0).Type(), constantList(op.Operand(1))
	switch err := cmp.Or(sameElements(op, "input1", "output"), sameElements(op, "pad_const", "output")); {
	case err != nil || !input.HasRank() || !output.HasRank():
		return err
	case ranksDiffer(input, output):
		return op.Errorf("expect same input and output tensor rank, but got inputRank: %d, outputRank: %d", input.Rank(), output.Rank())
	case padding.IsNil():
		return op.Errorf("expected the padding to be a constant")
	case !padding.hasLength(2 * input.Rank()):
		return op.Errorf("padding tensor must have %d * 2 = %d elements, but got %d", input.Rank(), 2*input.Rank(), padding.Type().NumElements())
	}
	for i, n := range input.Shape() {
		switch before, after := padding.IntAt(int64(2*i)), padding.IntAt(int64(2*i+1)); {
		case min(before, after) < unknown:
			return op.Errorf("invalid padding values at dimension %d: values must be non-negative or -1 for dynamic padding, got [%d, %d]",
				i, before, after)
		case n != ir.Dynamic && size(output, i) != ir.Dynamic && size(output, i) != n+before+after:
			return op.Errorf("mismatch in output shape at dimension %d: expected %d + %d + %d = %d, but got %d",
				i, n, before, after, n+before+after, size(output, i))
		}
	}
	return nil
}

func verifySlice(op ir.Operation) error {
	input, output := op.Operand(0).Type(), op.Result(0).Type()
	if err := sameElements(op, "input1", "output"); err != nil || !input.HasRank() {
		return err
	}
	if ranksDiffer(input, output) {
		return op.Errorf("expect input1 and output to have the same ranks, got %d and %d", input.Rank(), output.Rank())
	}
	for _, name := range [...]string{"start", "size"} {
		if length(op.TypeOf(name)) != input.Rank() {
			return op.Errorf("length of %s is not equal to rank of input shape", name)
		}
	}
	return nil
}

func verifyTable(op ir.Operation) error {
	input, output := op.Operand(0).Type(), op.Result(0).Type()
	if ranksDiffer(input, output) {
		return op.Errorf("expected input tensor rank to equal result tensor rank")
	}
	for i, n := range input.Shape() {
		if m := size(output, i); m != ir.Dynamic && m != n {
			return op.Errorf("dim(result, %d) = %d doesn't match dim(input, %d) = %d", i, m, i, n)
		}
	}
	return nil
}

func verifyTile(op ir.Operation) error {
	input, output, n := op.Operand(0).Type(), op.Result(0).Type(), length(op.Operand(1).Type())
	switch err := sameElements(op, "input1", "output"); {
	case err != nil:
		return err
	case input.HasRank() && input.Rank() != n:
		return op.Errorf("expect 'multiples' to have rank %d but got %d.", input.Rank(), n)
	case ranksDiffer(input, output):
		return op.Errorf("expect same input and output tensor rank.")
	case output.HasRank() && output.Rank() != n:
		return op.Errorf("expect 'multiples' array to have length %d but got %d.", output.Rank(), n)
	case slices.ContainsFunc(constantList(op.Operand(1)).sample(), func(times int64) bool { return times <= 0 && times != unknown }):
		return op.Errorf("expect element of 'multiples' to be positive integer or -1.")
	}
	return nil
}

func verifyReshape(op ir.Operation) error {
	input, output, target := op.Operand(0).Type(), op.Result(0).Type(), constantList(op.Operand(1))
	if err := sameElements(op, "input1", "output"); err != nil || target.IsNil() {
		return err
	}
	sample := target.sample()
	switch i := slices.Index(sample, unknown); {
	case i >= 0 && slices.Contains(sample[i+1:], unknown):
		return op.Errorf("expected at most one target dimension to be -1")
	case !output.HasRank():
		return nil
	case !target.hasLength(output.Rank()):
		return op.Errorf("new shape does not match result rank")
	}
	known, complete := int64(1), true
	for i, n := range target.IntValues() {
		switch {
		case n != unknown && !verify.CompatibleSizes(n, size(output, i)):
			return op.Errorf("new shape is inconsistent with result shape")
		case n < unknown && n != ir.Dynamic:
			return op.Errorf("new shape has invalid tensor dimension size %d", n)
		}
		known, complete = known*max(n, 1), complete && n > 0
	}
	switch count := input.NumElements(); {
	case !input.HasStaticShape():
	case output.HasStaticShape() && output.NumElements() != count:
		return op.Errorf("cannot reshape %d elements into %d", count, output.NumElements())
	case known > count || complete && known != count:
		return op.Errorf("cannot reshape %d elements into %d", count, known)
	}
	return nil
}

func verifyTranspose(op ir.Operation) error {
	input, output, order := op.Operand(0).Type(), op.Result(0).Type(), op.Attr("perms").Ints()
	switch {
	case input.HasRank() && input.Rank() != len(order):
		return op.Errorf("expected perms attribute to have size %d (input rank) but got size %d", input.Rank(), len(order))
	case ranksDiffer(input, output):
		return op.Errorf("expected input tensor rank to equal result tensor rank")
	case output.HasRank() && output.Rank() != len(order):
		return op.Errorf("expected perms attribute to have size %d (output rank) but got size %d", output.Rank(), len(order))
	case !verify.IsPermutation(order):
		return op.Errorf("expected valid permutation indices")
	case input.HasStaticShape() && output.HasStaticShape() && input.NumElements() != output.NumElements():
		return op.Errorf("expected input1 and output to have same numbers of elements, got %d and %d", input.NumElements(), output.NumElements())
	}
	for i, from := range order {
		if n := size(input, int(from)); !verify.CompatibleSizes(n, size(output, i)) {
			return op.Errorf("expected output tensor dim %d to match input dim %d with value of %d", i, from, n)
		}
	}
	return nil
}
