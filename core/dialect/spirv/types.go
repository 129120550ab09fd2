package spirv

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

const (
	arrayType        = "spirv.array"
	coopMatrixType   = "spirv.coopmatrix"
	imageType        = "spirv.image"
	matrixType       = "spirv.matrix"
	pointerType      = "spirv.ptr"
	runtimeArrayType = "spirv.rtarray"
	sampledImageType = "spirv.sampled_image"
	structType       = "spirv.struct"
	tensorType       = "spirv.arm.tensor"
)

func isScalar(t ir.Type) bool {
	switch t.Width() {
	case 1, 8:
		return t.IsInteger()
	case 16, 32, 64:
		return t.IsIntOrFloat()
	}
	return false
}

func isComposite(t ir.Type) bool {
	if t.IsVector() {
		return t.Rank() == 1 && slices.Contains([]int64{2, 3, 4, 8, 16}, t.NumElements()) && isScalar(t.Elem())
	}
	return t.Is(arrayType) || t.Is(structType) || t.Is(matrixType) || t.Is(runtimeArrayType) || t.Is(coopMatrixType) || t.Is(tensorType)
}

// unsized is the number of parts of a composite type whose size is only known at run time.
const unsized = -1

// numParts returns how many parts a composite type has.
func numParts(t ir.Type) int64 {
	switch {
	case t.Is(arrayType):
		return t.AttrParam("elementCount").Int()
	case t.Is(structType):
		return int64(len(bodyOf(t).members))
	case t.Is(matrixType):
		return t.AttrParam("columnCount").Int()
	case t.Is(runtimeArrayType), t.Is(coopMatrixType):
		return unsized
	case t.NumDynamic() == 0:
		return t.NumElements()
	}
	return 0 // no index is surely inside a dynamic tensor
}

// partOf returns the type of part i of a composite type. It is nil if a struct has no such member.
func partOf(t ir.Type, i int64) ir.Type {
	switch {
	case t.Is(matrixType):
		return t.Param("columnType").AsType()
	case !t.Is(structType):
		return t.Elem()
	}
	if members := bodyOf(t).members; i >= 0 && i < int64(len(members)) {
		return members[i].TypeValue()
	}
	return ir.Type{}
}

// components returns the length of a vector, and 1 for a scalar.
func components(t ir.Type) int64 {
	if t.IsVector() {
		return t.NumElements()
	}
	return 1
}

// componentOf returns the element type of a vector, and any other type itself.
func componentOf(t ir.Type) ir.Type {
	if t.IsVector() {
		return t.Elem()
	}
	return t
}

// bitWidth returns the size of a scalar, a vector or a pointer.
func bitWidth(t ir.Type) int64 {
	if t.Is(pointerType) {
		return 64
	}
	return components(t) * int64(t.ElemOrSelf().Width())
}

// pointee is nil for what is no pointer.
func pointee(pointer ir.Type) ir.Type { return pointer.Param("pointeeType").AsType() }

func storageClass(pointer ir.Type) string { return caseOf(pointer.Node, "storageClass") }

// pointerTo takes the storage class as a parameter holds it.
func pointerTo(t ir.Type, class ir.Node) ir.Type {
	return t.Context().DefinedType(pointerType, t.Node, class)
}

// isPhysical reports whether t is a pointer into a physical storage buffer.
func isPhysical(t ir.Type) bool {
	return t.Is(pointerType) && storageClass(t) == "PhysicalStorageBuffer"
}

func typeCheck(name string) verify.NodeCheck {
	switch name {
	case arrayType:
		return func(n ir.Node) error {
			return cmp.Or(checkLength(numParts(n.AsType())), checkElement(n.AsType().Elem()))
		}
	case coopMatrixType:
		return func(n ir.Node) error {
			return cmp.Or(checkRowsAndColumns(n.AsType().Shape()), checkElement(n.AsType().Elem()))
		}
	case tensorType:
		return func(n ir.Node) error {
			return cmp.Or(checkTensorShape(n.AsType().Shape()), checkElement(n.AsType().Elem()))
		}
	case matrixType:
		return func(n ir.Node) error {
			return cmp.Or(checkColumnCount(numParts(n.AsType())), checkColumn(partOf(n.AsType(), 0)))
		}
	case imageType, runtimeArrayType:
		return func(n ir.Node) error { return checkElement(n.AsType().Elem()) }
	case pointerType:
		return func(n ir.Node) error { return checkElement(pointee(n.AsType())) }
	case sampledImageType:
		return func(n ir.Node) error { return checkSampled(n.Param("imageType").AsType()) }
	case structType:
		return verifyStruct
	}
	return nil
}

// checkElement checks a type that another is made of.
func checkElement(t ir.Type) error {
	switch {
	case t.IsFloat(), t.Def() != nil && strings.HasPrefix(t.Def().Name, "spirv."):
	case t.IsInteger():
		if !isScalar(t) {
			return verify.Errorf("only 1/8/16/32/64-bit integer type allowed but found %v", t)
		}
	case !t.IsVector():
		return verify.Errorf("cannot use %v to compose SPIR-V types", t)
	case t.Rank() != 1:
		return verify.Errorf("only 1-D vector allowed but found %v", t)
	case t.NumElements() > 4:
		return verify.Errorf("vector length has to be less than or equal to 4 but found %d", t.NumElements())
	}
	return nil
}

func checkLength(length int64) error {
	if length <= 0 {
		return verify.Errorf("expected array length greater than 0")
	}
	return checkWord(length)
}

func checkWord(size int64) error {
	if uint64(size) > math.MaxUint32 {
		return verify.Errorf("expected a size that fits in 32 bits, but found %d", size)
	}
	return nil
}

func checkRowsAndColumns(shape []int64) error {
	if len(shape) != 2 {
		return verify.Errorf("expected row and column count")
	}
	return cmp.Or(checkWord(shape[0]), checkWord(shape[1]))
}

// checkTensorShape takes no sizes to mean no rank.
func checkTensorShape(shape []int64) error {
	if slices.Contains(shape, 0) {
		return verify.Errorf("arm.tensors do not support zero dimensions")
	}
	if len(shape) > 0 && slices.Min(shape) < 0 && slices.Max(shape) != ir.Dynamic {
		return verify.Errorf("arm.tensor shape dimensions must be either fully dynamic or completed shaped")
	}
	return nil
}

func checkColumnCount(count int64) error {
	if count < 2 || count > 4 {
		return verify.Errorf("matrix is expected to have 2, 3, or 4 columns")
	}
	return nil
}

func checkColumn(t ir.Type) error {
	switch {
	case !t.IsVector():
		return verify.Errorf("matrix must be composed using vector type, got %v", t)
	case t.Rank() != 1:
		return verify.Errorf("only 1-D vector allowed but found %v", t)
	case t.NumElements() < 2 || t.NumElements() > 4:
		return verify.Errorf("matrix columns size has to be less than or equal to 4 and greater than or equal 2, but found %d", t.NumElements())
	case !t.Elem().IsFloat():
		return verify.Errorf("matrix columns' elements must be of Float type, got %v", t.Elem())
	}
	return nil
}

func checkSampled(image ir.Type) error {
	if !image.Is(imageType) {
		return verify.Errorf("sampled image must be composed using image type, got %v", image)
	}
	if dim := caseOf(image.Node, "dim"); dim == "SubpassData" || dim == "Buffer" {
		return verify.Errorf("sampled image Dim must not be SubpassData or Buffer, got %s", dim)
	}
	return nil
}
