package xegpu

import (
	"cmp"
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

const (
	wantsBlock   = "Expects a non-scattered TensorDesc.\n"
	layoutInSIMT = "TensorDesc doesn't need LayoutAttr for SIMT code"
)

func numOffsets(op ir.Operation) int { return len(op.Attr("const_offsets").Ints()) }

// CheckCreateBlock checks a create_nd_tdesc, in a release where it has offsets or not.
func CheckCreateBlock(op ir.Operation, hasOffsets bool) error {
	if err := checkSourceSpace(op); err != nil {
		return err
	}
	lists, offsets, missingOffsets := "shape, strides", 0, error(nil)
	if hasOffsets {
		lists, offsets, missingOffsets = "shape, strides, offsets", numOffsets(op), CheckDynamicOffsets(op)
	}
	source, desc := op.TypeOf("source"), descOf(op)
	shape, strides := op.Attr("const_shape"), op.Attr("const_strides")
	rank, numStrides := source.Rank(), len(strides.Ints())
	if !shape.IsNil() {
		rank = len(shape.Ints())
	}
	if strides.IsNil() && source.IsMemRef() && affine.IsStrided(source) {
		numStrides = source.Rank()
	}
	switch {
	case source.IsInteger() && (rank == 0 || numStrides == 0):
		return op.Errorf("expecting strides and shape to be present for integer source.")
	case numStrides != rank, offsets != 0 && offsets != rank:
		return op.Errorf("Expecting the rank of %s, and source (if source is a memref) should match with each other.", lists)
	case desc.Rank() > rank:
		return op.Errorf("Expecting the TensorDesc rank is not greater than the ranks of %s or the memref source.", lists)
	case source.IsMemRef() && source.Elem() != desc.Elem():
		return op.Errorf("TensorDesc should have the same element type with the source if it is a memref.\n")
	case desc.isScattered():
		return op.Errorf(wantsBlock)
	case shape.IsNil() && op.Count("shape") > 0, !shape.IsNil() && strides.IsNil():
		return op.Errorf("an explicit shape needs both const_shape and const_strides")
	}
	return cmp.Or(missingOffsets, checkDynamic(op, "const_shape", "shape"), checkDynamic(op, "const_strides", "strides"))
}

func verifyUpdateBlock(op ir.Operation) error {
	switch desc := descOf(op); {
	case desc.isScattered():
		return op.Errorf(wantsBlock)
	case numOffsets(op) != desc.Rank():
		return op.Errorf("Invalid number of offsets.")
	}
	return CheckDynamicOffsets(op)
}

func verifyPrefetchBlock(op ir.Operation) error {
	if descOf(op).isScattered() {
		return op.Errorf(wantsBlock)
	}
	return cmp.Or(CheckHints(op, Reading), checkBlockOffsets(op))
}

// checkBlockOffsets checks that op has no offsets, or one for each dimension.
func checkBlockOffsets(op ir.Operation) error {
	if numOffsets(op) == 0 {
		return nil
	}
	return CheckEveryOffset(op)
}

// CheckEveryOffset checks that op has an offset for each dimension of its descriptor.
func CheckEveryOffset(op ir.Operation) error {
	if numOffsets(op) != descOf(op).Rank() {
		return op.Errorf("Mismatched ranks between offsets and tensor descriptor")
	}
	return CheckDynamicOffsets(op)
}

func verifyLoadBlock(op ir.Operation) error {
	if err := checkBlockAccess(op, Reading); err != nil {
		return err
	}
	return CheckLoadedValue(op, false, checkBlockOffsets)
}

// CheckLoadedValue checks the result of a load_nd, and then applies whole unless
// the result is one lane's share. An array of blocks has a leading dimension of
// its own or, with mayStack, has its blocks one below the other.
func CheckLoadedValue(op ir.Operation, mayStack bool, whole verify.Check) error {
	desc := descOf(op)
	if count := desc.NumElements() * desc.arrayLength(); isLaneShare(op, count) {
		return checkLaneShare(op, "Result", count)
	}
	shape, err := loadedShape(op)
	if err != nil {
		return err
	}
	if length := desc.arrayLength(); length > 1 {
		if mayStack && op.TypeOf("value").Rank() == len(shape) {
			shape = append([]int64{length * shape[0]}, shape[1:]...)
		} else {
			shape = append([]int64{length}, shape...)
		}
	}
	return checkWholeBlock(op, "Result", shape, whole)
}

// loadedShape returns the shape of one block once it is transposed and packed.
func loadedShape(op ir.Operation) ([]int64, error) {
	shape := descOf(op).Shape()
	rank := len(shape)
	if transpose := op.Attr("transpose"); !transpose.IsNil() {
		switch order := transpose.Ints(); {
		case slices.ContainsFunc(order, func(dim int64) bool { return dim < 0 || dim >= int64(rank) }):
			op.Warnf("Invalid transpose attr. It is ignored.")
		case len(order) < rank:
			return nil, op.Errorf("expected transpose to have %d entries, but got %d", rank, len(order))
		default:
			permuted := make([]int64, rank)
			for i := range permuted {
				permuted[i] = shape[order[i]]
			}
			shape = permuted
		}
	}
	if !op.HasAttr("packed") {
		return shape, nil
	}
	if rank != 2 {
		op.Warnf("Invalid Packed Attr. It is ignored (available for 2D TensorDesc only).")
		return shape, nil
	}
	value := op.TypeOf("value").Shape()
	rowsPerWord := value[len(value)-1]
	return []int64{shape[0] / rowsPerWord, shape[1], rowsPerWord}, nil
}

func verifyStoreBlock(op ir.Operation) error {
	if err := checkBlockAccess(op, Writing); err != nil {
		return err
	}
	return CheckStoredValue(op, checkBlockOffsets)
}

// CheckStoredValue is [CheckLoadedValue] for a store_nd.
func CheckStoredValue(op ir.Operation, whole verify.Check) error {
	desc := descOf(op)
	switch count := desc.NumElements(); {
	case desc.arrayLength() > 1:
		return op.Errorf("array length is not supported by store_nd.\n")
	case isLaneShare(op, count):
		return checkLaneShare(op, "Value", count)
	}
	return checkWholeBlock(op, "Value", desc.Shape(), whole)
}

func checkBlockAccess(op ir.Operation, allowed Access) error {
	switch desc := descOf(op); {
	case desc.isScattered():
		return op.Errorf(wantsBlock)
	case desc.Rank() > 2:
		return op.Errorf("Expects a 1D or 2D TensorDesc.\n")
	}
	return CheckHints(op, allowed)
}

// isLaneShare reports whether op is SIMT code, which moves only one lane's share
// of the count elements that its descriptor covers.
func isLaneShare(op ir.Operation, count int64) bool {
	value := op.TypeOf("value")
	return value.Rank() == 1 && descOf(op).HasStaticShape() && value.NumElements() < count
}

func checkLaneShare(op ir.Operation, noun string, count int64) error {
	switch desc, value := descOf(op), op.TypeOf("value"); {
	case !desc.layout().IsNil():
		return op.Errorf(layoutInSIMT)
	case count%value.NumElements() != 0:
		return op.Errorf("%s shape [%d] is not a valid distribution for tensor descriptor %v", noun, value.Shape(), desc.Type)
	}
	return CheckDynamicOffsets(op)
}

func checkWholeBlock(op ir.Operation, noun string, want []int64, then verify.Check) error {
	if got := op.TypeOf("value").Shape(); !slices.Equal(got, want) {
		return op.Errorf("%s shape [%d] is not consistent with tensor descriptor %v", noun, got, descOf(op).Type)
	}
	return then(op)
}
