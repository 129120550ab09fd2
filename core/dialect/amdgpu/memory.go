package amdgpu

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/dialect/gpu"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A space is a kind of memory, whichever attribute names it.
type space int

const (
	otherSpace space = iota
	globalSpace
	workgroupSpace
	fatRawBufferSpace
)

func spaceOf(memref ir.Type) space {
	a := memref.MemorySpace()
	is := func(number int64, attr, name string) bool {
		return a.Kind() == ir.IntegerAttr && a.Int() == number || a.Is(attr) && a.EnumCase() == name
	}
	switch {
	case a.IsNil(), is(1, "gpu.address_space", "global"):
		return globalSpace
	case gpu.IsSharedSpace(a):
		return workgroupSpace
	case is(7, "amdgpu.address_space", "fat_raw_buffer"):
		return fatRawBufferSpace
	}
	return otherSpace
}

// asFatRawBuffer returns source in the space of buffer pointers, or nil if its
// offset is to be reset and its layout has none to reset.
func asFatRawBuffer(source ir.Type, resetOffset bool) ir.Type {
	c, layout := source.Context(), source.Layout()
	if resetOffset && !source.HasIdentityLayout() {
		if layout.Kind() != ir.StridedLayoutAttr {
			return ir.Type{}
		}
		var rowMajor []int64
		if source.HasStaticShape() || source.Rank() <= 1 {
			rowMajor = affine.RowMajorStrides(source.Shape())
		}
		if strides := layout.Strides(); slices.Equal(strides, rowMajor) {
			layout = ir.Attribute{}
		} else {
			layout = c.StridedLayout(0, strides)
		}
	}
	return c.MemRef(source.Shape(), source.Elem(), layout, c.AttrLiteral("#amdgpu.address_space<fat_raw_buffer>"))
}

func inferBufferCast(s *ir.Signature) ([]ir.Type, error) {
	if source := s.Type("source"); source.Kind() == ir.MemRefType {
		if result := asFatRawBuffer(source, !s.Attr("resetOffset").IsNil()); !result.IsNil() {
			return []ir.Type{result}, nil
		}
	}
	return nil, constraint.ErrInference
}

func verifyBufferCast(op ir.Operation) error {
	source, result := op.TypeOf("source"), op.TypeOf("result")
	switch want := asFatRawBuffer(source, op.HasAttr("resetOffset")); {
	case want.IsNil():
		return op.Errorf("source type %v can't have its offset reset", source)
	case want != result:
		return op.Errorf("expected result type to be %v but got %v", want, result)
	}
	return nil
}

func verifyBufferAccess(op ir.Operation) error {
	switch buffer := op.TypeOf("memref"); {
	case spaceOf(buffer) != globalSpace:
		return op.Errorf("Buffer ops must operate on a memref in global memory")
	case op.Count("indices") != buffer.Rank():
		return op.Errorf("Expected %d indices to memref", buffer.Rank())
	}
	return nil
}

func verifyGather(op ir.Operation) error {
	source, dest, transfer := op.TypeOf("src"), op.TypeOf("dst"), op.Attr("transferType").TypeValue()
	bits := widthOf(transfer)
	if transfer.IsVector() {
		bits = widthOf(transfer.Elem()) * min(transfer.NumElements(), 1<<32)
	}
	switch from := spaceOf(source); {
	case dest.Rank() > 0 && affine.ContiguousTrailingDims(dest) == 0:
		return op.Errorf("destination type inner most dim must be contiguous")
	case source.Elem() != dest.Elem():
		return op.Errorf("source and destination element types must match")
	case !slices.Contains([]int64{8, 16, 32, 96, 128}, bits):
		return op.Errorf("Transfering type size must be 8, 16, 32, 96 or 128 bits")
	case from != globalSpace && from != fatRawBufferSpace:
		return op.Errorf("source memory address space must be global or fat raw buffer")
	case spaceOf(dest) != workgroupSpace:
		return op.Errorf("destination memory address space must be Workgroup")
	}
	return nil
}

func verifyTransposeLoad(op ir.Operation) error {
	if spaceOf(op.TypeOf("src")) != workgroupSpace {
		return op.Errorf("source memory address space must be Workgroup")
	}
	result := op.TypeOf("result")
	width := widthOf(result.Elem())
	if !slices.Contains([]int64{4, 6, 8, 16}, width) {
		return op.Errorf("Unsupported element type size for transpose load: %d bits", width)
	}
	want := 64 / width
	if width == 6 { // these load 96 bits
		want = 16
	}
	if result.NumElements() != want {
		return op.Errorf("Transferring type size mismatch: expected num of elements: %d", want)
	}
	return nil
}
