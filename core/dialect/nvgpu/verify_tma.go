package nvgpu

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Limits of the tensor memory accelerator.
const (
	maxCoordinates = 5
	maxBoxSize     = 256
	rowAlignment   = 16 // bytes
)

// tensorOf returns the memref type in a tensor map or a matrix descriptor.
func tensorOf(descriptor ir.Type) ir.Type { return descriptor.Param("tensor").AsType() }

// swizzleBytes returns the length of the rows that a tensor map swizzles, or 0.
func swizzleBytes(tensorMap ir.Type) int64 {
	if mode := tensorMap.AttrParam("swizzle").Uint(); mode != swizzleNone {
		return 16 << mode // the modes count up from 32 bytes
	}
	return 0
}

// rowBytes returns the size of the last dimension of a tensor map's box.
func rowBytes(op ir.Operation, box ir.Type) (int64, error) {
	if box.Rank() == 0 {
		return 0, op.PlainErrorf("the tensor map descriptor must have at least one dimension")
	}
	width, err := elementBits(op, box)
	return box.Shape()[box.Rank()-1] * width / 8, err
}

func verifyTensorMap(op ir.Operation, tensorMap ir.Type) error {
	box := tensorOf(tensorMap)
	switch {
	case tensorMap.AttrParam("interleave").Int() != interleaveNone:
		return op.PlainErrorf("Interleave options are not supported yet.")
	case !isShared(box):
		return op.PlainErrorf("the tensor map descriptor has incorrect address space, it must be shared memory address space.")
	case !box.HasStaticShape():
		return op.PlainErrorf("the tensor map descriptor must be static shaped")
	}
	for _, size := range box.Shape() {
		if size < 1 || size > maxBoxSize {
			return op.PlainErrorf("the tensor map descriptor must have dimensions between 1 and %d but it is %d", maxBoxSize, size)
		}
	}
	want := swizzleBytes(tensorMap)
	if want == 0 || box.Rank() < 2 {
		return nil
	}
	got, err := rowBytes(op, box)
	if err == nil && got != want {
		return op.PlainErrorf("the tensormap descriptor must have last dimension of %d bytes but it is %d bytes", want, got)
	}
	return err
}

func verifyCoordinateLimit(op ir.Operation, group string) error {
	if op.Count(group) > maxCoordinates {
		return op.PlainErrorf("Maximum %d coordinates are supported.", maxCoordinates)
	}
	return nil
}

// verifyTransfer checks a load or a store, whose first operand is the buffer.
func verifyTransfer(op ir.Operation) error {
	tensorMap := op.TypeOf("tensorMapDescriptor")
	if err := verifyTensorMap(op, tensorMap); err != nil {
		return err
	}
	box, buffer := tensorOf(tensorMap), op.Operand(0).Type()
	switch {
	case box.Elem() != buffer.Elem():
		return op.PlainErrorf("the element type of tensor map descriptor and memref must be same")
	case !isShared(buffer):
		return op.PlainErrorf("the destination memref has incorrect address space, it must be shared memory address space.")
	case !buffer.HasStaticShape():
		return op.PlainErrorf("the destination memref must be static shaped")
	case box.Rank() != buffer.Rank():
		return op.PlainErrorf("the shape of tensor map descriptor and memref must have same rank")
	case !slices.Equal(box.Shape(), buffer.Shape()):
		return op.PlainErrorf("memref and tensor map shapes mismatch %v != %v", box, buffer)
	}
	switch bytes, err := rowBytes(op, box); {
	case err != nil:
		return err
	case bytes%rowAlignment != 0:
		return op.PlainErrorf("the bytes in the last dimension of the tensor map must be a multiple of %d", rowAlignment)
	}
	if err := verifyCoordinateLimit(op, "coordinates"); err != nil {
		return err
	}
	if op.Count("coordinates") != box.Rank() {
		return op.PlainErrorf("number of coordinates do not match with the rank of tensor descriptor map.")
	}
	return nil
}

func verifyNewTensorMap(op ir.Operation) error {
	if err := verifyCoordinateLimit(op, "boxDimensions"); err != nil {
		return err
	}
	return verifyTensorMap(op, op.Result(0).Type())
}
