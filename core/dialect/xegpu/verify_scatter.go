package xegpu

import (
	"cmp"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

const wantsScattered = "Expects a scattered TensorDesc."

// laneShape returns the shape that offsets and masks have for data of the given
// shape, whose last dimension is the chunk unless that is a single element.
func laneShape(shape []int64, chunk int64) []int64 {
	if chunk > 1 && len(shape) > 0 {
		return shape[:len(shape)-1]
	}
	return shape
}

func verifyCreateScattered(op ir.Operation) error {
	desc := descOf(op)
	if !desc.isScattered() {
		return op.Errorf(wantsScattered + "\n")
	}
	if err := checkSourceSpace(op); err != nil {
		return err
	}
	want := op.TypeOf("offsets").Shape()
	if chunk := desc.chunkSize(); chunk != 1 {
		want = append(slices.Clip(want), chunk)
	}
	if !slices.Equal(desc.Shape(), want) {
		return op.Errorf("Incorrect TensorDesc shape. Expected is [%d]\n", want)
	}
	return nil
}

func verifyUpdateScattered(op ir.Operation) error {
	switch desc := descOf(op); {
	case !desc.isScattered():
		return op.Errorf(wantsScattered + "\n")
	case !slices.Equal(op.TypeOf("offsets").Shape(), laneShape(desc.Shape(), desc.chunkSize())):
		return op.Errorf("Offsets should match TensorDesc except the chunk size dim.")
	}
	return nil
}

// checkScatteredAccess checks that the addresses come either from a scattered
// descriptor or from offsets into a buffer, and that the hints suit.
func checkScatteredAccess(op ir.Operation, memory ir.Type, allowed Access) error {
	switch isDesc, hasOffsets := memory.Is(tensorDescType), op.Count("offsets") > 0; {
	case !isDesc && !hasOffsets:
		return op.Errorf("Expects offsets.")
	case isDesc && hasOffsets:
		return op.Errorf("offsets not allowed.")
	case isDesc && !(tensorDesc{memory}).isScattered():
		return op.Errorf(wantsScattered)
	}
	return CheckHints(op, allowed)
}

func verifyPrefetchScattered(op ir.Operation) error {
	source := op.TypeOf("source")
	return cmp.Or(checkScatteredAccess(op, source, Reading), CheckAlignment(op, source))
}

// CheckAlignment checks that a prefetch gives an alignment just when its source is an address.
func CheckAlignment(op ir.Operation, source ir.Type) error {
	switch aligned := op.HasAttr("offset_align_byte"); {
	case source.IsInteger() && !aligned:
		return op.Errorf("offset_align_byte is required with integer source.")
	case !source.IsInteger() && aligned:
		return op.Errorf("offset_align_byte only allowed with integer source.")
	}
	return nil
}

// checkScatteredTransfer checks a load from memory or a store to it.
func checkScatteredTransfer(op ir.Operation, memory ir.Type, allowed Access) error {
	if err := checkScatteredAccess(op, memory, allowed); err != nil {
		return err
	}
	if memory.Is(tensorDescType) {
		return checkDescTransfer(op, tensorDesc{memory})
	}
	return cmp.Or(CheckBufferElement(op, memory), CheckBufferTransfer(op))
}

// CheckBufferElement checks that a load or a store moves the elements that memory holds.
func CheckBufferElement(op ir.Operation, memory ir.Type) error {
	if memory.IsMemRef() && memory.Elem() != op.TypeOf("value").ElemOrSelf() {
		return op.PlainErrorf("Value should have the same element type as MemRef.")
	}
	return nil
}

func checkDescTransfer(op ir.Operation, desc tensorDesc) error {
	value, mask, chunk := op.TypeOf("value"), op.TypeOf("mask"), desc.chunkSize()
	maskShape := mask.Shape()
	if !mask.IsVector() {
		maskShape = []int64{1}
	}
	switch {
	case !value.IsVector() && chunk > 1:
		return op.Errorf("Expecting chunk size == 1 for scalar result")
	case !value.IsVector() && mask.IsVector():
		return op.Errorf("Expecting a vector type result.")
	case !value.IsVector():
	case value.Elem() != desc.Elem():
		return op.Errorf("Value should have the same element type as TensorDesc.")
	case !slices.Equal(maskShape, laneShape(desc.Shape(), chunk)):
		return op.Errorf("Mask should match TensorDesc except the chunk size dim.")
	case value.Rank() == 1 && value.NumElements() == chunk:
		if !desc.layout().IsNil() {
			return op.Errorf(layoutInSIMT)
		}
	case !slices.Equal(value.Shape(), desc.Shape()):
		return op.Errorf("Value shape [%d] is neither a valid distribution for SIMT nor consistent with the tensor descriptor for SIMD %v",
			value.Shape(), desc.Type)
	}
	return nil
}

// CheckBufferTransfer checks the value of a load or a store against its mask and chunk size.
func CheckBufferTransfer(op ir.Operation) error {
	const (
		notOneChunk = "value elements must match chunk size %d"
		maskDiffers = "Mask should match value except the chunk size dim."
	)
	value, mask, chunk := op.TypeOf("value"), op.TypeOf("mask"), int64(1)
	if size := op.Attr("chunk_size"); !size.IsNil() {
		chunk = size.Int()
	}
	oneLane := !mask.IsVector() && !op.TypeOf("offsets").IsVector()
	switch {
	case !value.IsVector() && chunk > 1:
		return op.Errorf("Expecting chunk size == 1 for scalar result")
	case !value.IsVector() && !oneLane:
		return op.Errorf("Expecting scalar mask and offsets.")
	case !value.IsVector():
	case oneLane:
		if value.NumElements() != chunk {
			return op.Errorf(notOneChunk, chunk)
		}
	case !mask.IsVector():
		return op.Errorf("Expecting a vector type mask.")
	case chunk > 1 && value.Rank() == 1 && value.NumElements() != chunk:
		return op.Errorf(notOneChunk, chunk)
	case chunk <= 1 && value.NumElements() != mask.NumElements(),
		mask.NumElements() != 1 && !slices.Equal(mask.Shape(), laneShape(value.Shape(), chunk)):
		return op.Errorf(maskDiffers)
	}
	return nil
}
