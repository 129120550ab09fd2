package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyMap(op ir.Operation) error {
	inputs, args := verify.Group(op, "inputs"), verify.Args(op.Region(0))
	if args.Len() != op.NumOperands() {
		return op.Errorf("expects number of operands to match the arity of mapper, but got: %d and %d",
			op.NumOperands(), args.Len())
	}
	for i := range inputs.Len() {
		if element := inputs.Type(i).Elem(); element != args.Type(i) {
			return op.Errorf("expected element type of input %v to match bbArg type %v", element, args.Type(i))
		}
	}
	output := op.TypeOf("init").Shape()
	for i := range inputs.Len() {
		if shape := inputs.Type(i).Shape(); !slices.Equal(shape, output) {
			return op.Errorf("expected shape of input (%v) to match shape of output (%v)", shape, output)
		}
	}
	return nil
}

func verifyReduce(op ir.Operation) error {
	operands, count := verify.Operands(op), op.NumOperands()/2
	if count == 0 || operands.Len() != 2*count {
		return op.Errorf("expected as many inputs as outputs, and at least one of each, but got %d operands",
			operands.Len())
	}
	groups := [2]struct {
		noun   string
		values verify.Span
	}{{"input", operands.Slice(0, count)}, {"output", operands.From(count)}}
	for _, g := range groups {
		for i := range count {
			if !slices.Equal(g.values.Type(i).Shape(), g.values.Type(0).Shape()) {
				return op.Errorf("expects all %ss to have the same shapes. Shape at %s-index %d is not equal "+
					"to the shape at %s-index 0.", g.noun, g.noun, i, g.noun)
			}
		}
	}
	if err := verifyReducedShape(op, operands.Type(0).Shape(), operands.Type(count).Shape()); err != nil {
		return err
	}
	args := verify.Args(op.Region(0))
	if args.Len() != operands.Len() {
		return op.Errorf("mismatching number of operands and block arguments")
	}
	for i := range args.Len() {
		if element := operands.Type(i).Elem(); element != args.Type(i) {
			return op.Errorf("%s element type %v does not match corresponding block argument type %v",
				groups[i/count].noun, element, args.Type(i))
		}
	}
	return nil
}

func verifyReducedShape(op ir.Operation, input, output []int64) error {
	dimensions := op.Attr("dimensions").Ints()
	if firstOutOfRange(dimensions, len(input)) >= 0 {
		return op.Errorf("dimensions for reduction should be in the range [0, %d].", len(input)-1)
	}
	kept := keptDimensions(len(input), dimensions)
	if len(kept) != len(output) {
		return op.Errorf("number of dimensions after reduction %d doesn't match the init rank %d", len(kept), len(output))
	}
	if reduced := gather(input, kept); !slices.Equal(reduced, output) {
		return op.Errorf("init dimensions [%v] doesn't match input dimensions after reduction [%v]", output, reduced)
	}
	return nil
}

// firstOutOfRange returns the index of the first of dimensions that a shape of
// that rank lacks, or -1.
func firstOutOfRange(dimensions []int64, rank int) int {
	return slices.IndexFunc(dimensions, func(d int64) bool { return d < 0 || d >= int64(rank) })
}

// keptDimensions returns the dimensions below rank that dropped, which are all
// in range, does not list.
func keptDimensions(rank int, dropped []int64) []int64 {
	kept := make([]int64, rank)
	for i := range kept {
		kept[i] = int64(i)
	}
	for _, d := range dropped {
		kept[d] = -1
	}
	return slices.DeleteFunc(kept, func(d int64) bool { return d < 0 })
}

// gather returns the sizes of shape at the given dimensions.
func gather(shape, dimensions []int64) []int64 {
	sizes := make([]int64, len(dimensions))
	for i, d := range dimensions {
		sizes[i] = shape[d]
	}
	return sizes
}

func verifyTranspose(op ir.Operation) error {
	permutation := op.Attr("permutation").Ints()
	input, output := op.Operand(0).Type().Shape(), op.Operand(1).Type().Shape()
	switch {
	case !verify.IsPermutation(permutation):
		return op.Errorf("permutation is not valid")
	case len(input) != len(output):
		return op.Errorf("input rank %d does not match init rank %d", len(input), len(output))
	case len(permutation) != len(input):
		return op.Errorf("size of permutation %d does not match the argument rank %d", len(permutation), len(input))
	}
	for i, from := range permutation {
		if output[i] != input[from] {
			return op.Errorf("dim(result, %d) = %d doesn't match dim(input, permutation[%d]) = %d",
				i, output[i], i, input[from])
		}
	}
	return nil
}

func verifyBroadcast(op ir.Operation) error {
	added := op.Attr("dimensions").Ints()
	input, output := op.Operand(0).Type().Shape(), op.Operand(1).Type().Shape()
	if len(input)+len(added) != len(output) {
		return op.Errorf("input rank plus added dimensions does not match init rank. "+
			"input rank: %d, dimensions size: %d, init rank: %d", len(input), len(added), len(output))
	}
	if i := firstOutOfRange(added, len(output)); i >= 0 {
		return op.Errorf("dimension %d is out of range. expected range: [0, %d], got: %d", i, len(output)-1, added[i])
	}
	for from, to := range keptDimensions(len(output), added) {
		if from == len(input) {
			return op.Errorf("dimensions should not contain duplicates")
		}
		if input[from] != output[to] {
			return op.Errorf("input dim %d should match init dim %d. input: %d, init: %d", from, to, input[from], output[to])
		}
	}
	return nil
}

func verifySoftmax(op ir.Operation) error {
	input, output := op.Operand(0).Type().Shape(), op.Operand(1).Type().Shape()
	if !verify.CompatibleShapes(input, output) {
		return op.Errorf("incompatible output shape")
	}
	if dimension := op.Attr("dimension").Int(); dimension < 0 || dimension >= int64(len(input)) {
		return op.Errorf("incorrect dimension specified")
	}
	return nil
}
