package amdgpu

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// isMovable reports whether the tensor data mover handles elements of so many bits.
func isMovable(width int64) bool { return width == 8 || width == 16 || width == 32 || width == 64 }

func verifyGatherBase(n ir.Node) error {
	switch elem, index := n.Param("elementType").AsType(), n.Param("indexType").AsType(); {
	case !isMovable(widthOf(elem)):
		return verify.Errorf("element type must be 1, 2, 4, or 8 bytes wide but type %v is %d bytes wide.", elem, widthOf(elem)/8)
	case !index.IsInt(16) && !index.IsInt(32):
		return verify.Errorf("index type must be i16 or i32 but index type is %v.", index)
	}
	return nil
}

func verifyDMABase(op ir.Operation) error {
	lds := op.TypeOf("lds")
	switch width := widthOf(lds.Elem()); {
	case spaceOf(lds) != workgroupSpace:
		return op.Errorf("lds memref must have workgroup address space attribute.")
	case spaceOf(op.TypeOf("global")) != globalSpace:
		return op.Errorf("global memref must have global address space attribute.")
	case !isMovable(width):
		return op.Errorf("element type must be 1, 2, 4, or 8 bytes long but type was %d bits long.", width)
	}
	return nil
}

func verifyGatherDescriptor(op ir.Operation) error {
	switch {
	case len(op.Attr("global_static_sizes").Ints()) > 2:
		return op.Errorf("tensor and tile must be at most of rank two in gather mode.")
	case op.TypeOf("indices").Elem() != op.TypeOf("base").Param("indexType").AsType():
		return op.Errorf("indices' element type must match base's element type.")
	}
	return verifyDMADescriptor(op)
}

func verifyDMADescriptor(op ir.Operation) error {
	sizes, strides, tile := op.Attr("global_static_sizes").Ints(), op.Attr("global_static_strides").Ints(), op.Attr("shared_static_sizes").Ints()
	width, barrier := widthOf(op.TypeOf("base").Param("elementType").AsType()), op.TypeOf("atomic_barrier_address")
	switch {
	case len(strides) == 0:
		return op.Errorf("strides must not be empty.")
	case strides[len(strides)-1] != 1:
		return op.Errorf("strides for the innermost dimension must be 1.")
	case len(sizes) > 5:
		return op.Errorf("tensor and tile must be at most of rank 5.")
	case len(strides) != len(sizes):
		return op.Errorf("strides and sizes must have same rank.")
	case len(tile) != len(sizes):
		return op.Errorf("tensor must have same rank as tile.")
	case !isMovable(width):
		return op.Errorf("element type width must be 1, 2, 4 or 8 bytes, but was %d bits long", width)
	case !barrier.IsNil() && spaceOf(barrier) != workgroupSpace:
		return op.Errorf("atomic barrier address must be in LDS.")
	case op.Count("early_timeout") > op.Count("workgroup_mask"):
		return op.Errorf("early timeout does not apply when workgroup_mask is not set.")
	case op.Count("global_dynamic_sizes") < verify.CountDynamic(sizes),
		op.Count("global_dynamic_strides") < verify.CountDynamic(strides),
		op.Count("shared_dynamic_sizes") < verify.CountDynamic(tile):
		return op.Errorf("each dynamic size and stride must have an operand.")
	}
	return nil
}
