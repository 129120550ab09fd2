package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// poison is the index that selects no element.
const poison = -1

const unpairedPositions = "mismatch between dynamic and static positions (kDynamic marker but no corresponding " +
	"dynamic position) -- this can only happen due to an incorrect fold/rewrite"

func isPoint(t ir.Type) bool { return t.IsVector() && t.Rank() == 0 }

// firstOutside returns the number, from 1, of the first static index that lies outside shape, or 0.
func firstOutside(position, shape []int64) int {
	for i, index := range position {
		if index != ir.Dynamic && (index < poison || index >= shape[i]) {
			return i + 1
		}
	}
	return 0
}

func verifyExtract(op ir.Operation) error {
	source, position := op.Operand(0).Type(), op.Attr("static_position").Ints()
	switch {
	case isPoint(op.Result(0).Type()):
		return op.PlainErrorf("expected a scalar instead of a 0-d vector as the result type")
	case verify.CountDynamic(position) != op.Count("dynamic_position"):
		return op.Errorf(unpairedPositions)
	case len(position) > source.Rank():
		return op.Errorf("expected position attribute of rank no greater than vector rank")
	}
	if n := firstOutside(position, source.Shape()); n != 0 {
		return op.Errorf("expected position attribute #%d to be a non-negative integer smaller than "+
			"the corresponding vector dimension or poison (-1)", n)
	}
	return nil
}

func verifyInsert(op ir.Operation) error {
	value, dest, position := op.Operand(0).Type(), op.Operand(1).Type(), op.Attr("static_position").Ints()
	switch {
	case isPoint(value):
		return op.PlainErrorf("expected a scalar instead of a 0-d vector as the source operand")
	case verify.CountDynamic(position) > op.Count("dynamic_position"):
		return op.Errorf(unpairedPositions)
	case len(position) > dest.Rank():
		return op.Errorf("expected position attribute of rank no greater than dest vector rank")
	case value.IsVector() && value.Rank()+len(position) != dest.Rank():
		return op.Errorf("expected position attribute rank + source rank to match dest vector rank")
	case !value.IsVector() && len(position) != dest.Rank():
		return op.Errorf("expected position attribute rank to match the dest vector rank")
	}
	if n := firstOutside(position, dest.Shape()); n != 0 {
		return op.Errorf("expected position attribute #%d to be a non-negative integer smaller than "+
			"the corresponding dest vector dimension", n)
	}
	return nil
}

func verifyShuffle(op ir.Operation) error {
	first, second, result := op.Operand(0).Type().Shape(), op.Operand(1).Type().Shape(), op.Result(0).Type().Shape()
	if len(first) == 0 && len(second) == 0 {
		first, second = []int64{1}, []int64{1}
	}
	mask := op.Attr("mask").Ints()
	switch {
	case len(first) != len(result) || len(second) != len(result):
		return op.Errorf("rank mismatch")
	case !slices.Equal(first[1:], result[1:]) || !slices.Equal(second[1:], result[1:]):
		return op.Errorf("dimension mismatch")
	case len(mask) == 0:
		return op.Errorf("invalid mask length")
	case int64(len(mask)) != result[0]:
		return op.Errorf("mask length mismatch")
	}
	for i, index := range mask {
		if index < poison || index-first[0] >= second[0] {
			return op.Errorf("mask index #%d out of range", i+1)
		}
	}
	return nil
}

// checkConfined checks that each value lies from low up to the size at its
// position, plus low: an offset starts at 0, and a length or an end at 1.
func checkConfined(op ir.Operation, name string, values, shape []int64, low int64) error {
	for i, value := range values {
		if value < low || value-low >= shape[i] {
			return op.Errorf("expected %s dimension %d to be confined to [%d, %d)", name, i, low, shape[i]+low)
		}
	}
	return nil
}

// checkSliceEnds checks that the strides are 1 and that a slice, whose offsets
// lie within shape, ends within it too. sizes are those of its last dimensions.
func checkSliceEnds(op ir.Operation, sizesName string, offsets, sizes, shape []int64) error {
	for _, stride := range op.Attr("strides").Elems() {
		if stride.Int() != 1 {
			return op.Errorf("expected strides to be confined to [1, 2)")
		}
	}
	for k, size := range sizes {
		if i := len(offsets) - len(sizes) + k; size > shape[i]-offsets[i] {
			return op.Errorf("expected sum(offsets, %s) dimension %d to be confined to [1, %d)", sizesName, i, shape[i]+1)
		}
	}
	return nil
}

const partOfScalable = "expected size at idx=%d to match the corresponding base size from the input vector (%d vs %d)"

func verifyExtractSlice(op ir.Operation) error {
	source, offsets, sizes := op.Operand(0).Type(), op.Attr("offsets").IntValues(), op.Attr("sizes").IntValues()
	shape := source.Shape()
	switch {
	case len(offsets) != len(sizes) || len(offsets) != len(op.Attr("strides").Elems()):
		return op.Errorf("expected offsets, sizes and strides attributes of same size")
	case len(offsets) > len(shape):
		return op.Errorf("expected offsets attribute of rank no greater than vector rank")
	}
	if err := checkConfined(op, "offsets", offsets, shape, 0); err != nil {
		return err
	}
	if err := checkConfined(op, "sizes", sizes, shape, 1); err != nil {
		return err
	}
	if err := checkSliceEnds(op, "sizes", offsets, sizes, shape); err != nil {
		return err
	}
	want := op.Context().Vector(slices.Concat(sizes, shape[len(sizes):]), source.Elem(), source.ScalableDims())
	if op.Result(0).Type() != want {
		return op.Errorf("expected result type to be %v", want)
	}
	for i, size := range sizes {
		if source.IsScalableDim(i) && size != shape[i] {
			return op.Errorf(partOfScalable, i, size, shape[i])
		}
	}
	return nil
}

func verifyInsertSlice(op ir.Operation) error {
	value, dest, offsets := op.Operand(0).Type(), op.Operand(1).Type(), op.Attr("offsets").IntValues()
	switch {
	case len(offsets) != dest.Rank():
		return op.Errorf("expected offsets of same size as destination vector rank")
	case len(op.Attr("strides").Elems()) != value.Rank():
		return op.Errorf("expected strides of same size as source vector rank")
	case value.Rank() > dest.Rank():
		return op.Errorf("expected source rank to be no greater than destination rank")
	}
	if err := checkConfined(op, "offsets", offsets, dest.Shape(), 0); err != nil {
		return err
	}
	if err := checkSliceEnds(op, "source vector shape", offsets, value.Shape(), dest.Shape()); err != nil {
		return err
	}
	lead := dest.Rank() - value.Rank()
	for i, size := range value.Shape() {
		switch whole := dest.Shape()[lead+i]; {
		case value.IsScalableDim(i) != dest.IsScalableDim(lead+i):
			return op.Errorf("mismatching scalable flags (at source vector idx=%d)", i)
		case value.IsScalableDim(i) && size != whole:
			return op.Errorf(partOfScalable, i, size, whole)
		}
	}
	return nil
}
