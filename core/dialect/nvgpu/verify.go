package nvgpu

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/dialect/gpu"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "nvgpu.device_async_copy":
		return verifyAsyncCopy
	case "nvgpu.ldmatrix":
		return verifyMatrixLoad
	case "nvgpu.mma.sp.sync":
		return verifySparseProduct
	case "nvgpu.mma.sync":
		return verifyDenseProduct
	case "nvgpu.rcp":
		return verifyReciprocal
	case "nvgpu.tma.async.load", "nvgpu.tma.async.store":
		return verifyTransfer
	case "nvgpu.tma.create.descriptor":
		return verifyNewTensorMap
	case "nvgpu.warpgroup.generate.descriptor":
		return verifyNewMatrixDescriptor
	case "nvgpu.warpgroup.mma":
		return verifyGroupProduct
	case "nvgpu.warpgroup.mma.init.accumulator":
		return verifyNewAccumulator
	case "nvgpu.warpgroup.mma.store":
		return verifyAccumulatorStore
	}
	return nil
}

const mustBeShared = "must have a memory space attribute of IntegerAttr(3) or gpu::AddressSpaceAttr(Workgroup)"

func isShared(memref ir.Type) bool { return gpu.IsSharedSpace(memref.MemorySpace()) }

// elementBits returns the width of t's elements, or an error at op if they have none.
func elementBits(op ir.Operation, t ir.Type) (int64, error) {
	if elem := t.Elem(); elem.IsIntOrFloat() && elem.Width() > 0 {
		return int64(elem.Width()), nil
	}
	return 0, op.Errorf("expected integer or floating-point elements of non-zero width, but got %v", t)
}

func verifyAsyncCopy(op ir.Operation) error {
	switch src, dst := op.TypeOf("src"), op.TypeOf("dst"); {
	case !affine.IsLastDimUnitStride(src):
		return op.PlainErrorf("source memref most minor dim must have unit stride")
	case !affine.IsLastDimUnitStride(dst):
		return op.PlainErrorf("destination memref most minor dim must have unit stride")
	case !isShared(dst):
		return op.PlainErrorf("destination memref %s", mustBeShared)
	case src.Elem() != dst.Elem():
		return op.PlainErrorf("source and destination must have the same element type")
	case src.Rank() != op.Count("srcIndices"):
		return op.Errorf("expected %d source indices, got %d", src.Rank(), op.Count("srcIndices"))
	case dst.Rank() != op.Count("dstIndices"):
		return op.Errorf("expected %d destination indices, got %d", dst.Rank(), op.Count("dstIndices"))
	}
	return verifyCopySize(op)
}

// verifyCopySize checks that a copy moves 4, 8 or 16 bytes, and 16 if it bypasses L1.
func verifyCopySize(op ir.Operation) error {
	dst, count := op.TypeOf("dst"), op.Attr("dstElements").Int()
	width, err := elementBits(op, dst)
	if err != nil {
		return err
	}
	switch bytes := width * count / 8; {
	case bytes != 4 && bytes != 8 && bytes != 16:
		var counts []int64
		for bits := int64(32); bits <= 128; bits *= 2 {
			if bits >= width {
				counts = append(counts, bits/width)
			}
		}
		choices := ""
		if len(counts) > 0 {
			choices = ir.Sprintf("%v.", counts)
		}
		return op.PlainErrorf("Requested copy elements is %d with width %d. But copy elements could be one of %s",
			count, width, choices)
	case bytes != 16 && op.HasAttr("bypassL1"):
		return op.Errorf("bypassL1 does not satify alignment for %v with destination element %d. "+
			"Unset bypassL1, or set destination element to %d", dst, count, 128/width)
	}
	return nil
}

func verifyReciprocal(op ir.Operation) error {
	if rounding := op.AttrOrDefault("rounding"); rounding.Int() != roundApprox || !op.HasAttr("ftz") {
		return op.Errorf("has a limitation. %v or non-ftz is not supported yet.", rounding)
	}
	return nil
}
