package verify

import "github.com/mlirkit/mlirkit/core/ir"

// The rules that views of tensors and of memrefs share.

// AddSizes returns a + b, which is dynamic if either is.
func AddSizes(a, b int64) int64 {
	if a == ir.Dynamic || b == ir.Dynamic {
		return ir.Dynamic
	}
	return a + b
}

// MulSizes returns a * b, which is dynamic if one is and the other is not 0.
func MulSizes(a, b int64) int64 {
	if (a == ir.Dynamic || b == ir.Dynamic) && a != 0 && b != 0 {
		return ir.Dynamic
	}
	return a * b
}

// CollapsedSize returns the product of sizes, which is dynamic if any is.
func CollapsedSize(sizes []int64) int64 {
	product := int64(1)
	for _, size := range sizes {
		if size == ir.Dynamic {
			return ir.Dynamic
		}
		product *= size
	}
	return product
}

// ReducesTo reports whether reduced is shape less some sizes of 1, or none.
func ReducesTo(shape, reduced []int64) bool {
	for _, size := range shape {
		if len(reduced) > 0 && reduced[0] == size {
			reduced = reduced[1:]
		} else if size != 1 {
			return false
		}
	}
	return len(reduced) == 0
}

// StaticSlice returns the static offsets, sizes and strides of an op with the
// OffsetSizeAndStrideOpInterface.
func StaticSlice(op ir.Operation) (offsets, sizes, strides []int64) {
	return IntList(op.Attr("static_offsets")), StaticSizes(op), IntList(op.Attr("static_strides"))
}

// StaticSizes returns op's "static_sizes". A legacy operation writes a dynamic
// size as -1, which becomes [ir.Dynamic].
func StaticSizes(op ir.Operation) []int64 {
	attr := op.Attr("static_sizes")
	sizes := IntList(attr)
	for i := 0; attr.Kind() == ir.ArrayAttr && i < len(sizes); i++ {
		if sizes[i] == -1 {
			sizes[i] = ir.Dynamic
		}
	}
	return sizes
}

// IntList returns the items of a dense array or of an array of integer attributes.
func IntList(list ir.Attribute) []int64 {
	if list.Kind() != ir.ArrayAttr {
		return list.Ints()
	}
	values := make([]int64, len(list.Elems()))
	for i, item := range list.Elems() {
		values[i] = item.Int()
	}
	return values
}

// OutputShape checks that the output_shape of an expand_shape has an entry for
// each size of its result, and an operand for each dynamic entry. noun is what
// the entries are called.
func OutputShape(op ir.Operation, noun string) error {
	static := op.Attr("static_output_shape").Ints()
	if rank := op.Result(0).Type().Rank(); len(static) != rank {
		return op.Errorf("expected number of static shape %s to be equal to the output rank (%d) but found %d inputs instead",
			noun, rank, len(static))
	}
	if dynamic, operands := CountDynamic(static), op.Count("output_shape"); dynamic != operands {
		return op.Errorf("mismatch in dynamic dims in output_shape and static_output_shape: "+
			"static_output_shape has %d dynamic dims while output_shape has %d values", dynamic, operands)
	}
	return nil
}

// ShapeOperand checks that the operand "shape" of a reshape has one element for
// each size of the result, if that is ranked. noun is "tensor" or "memref".
func ShapeOperand(op ir.Operation, noun string) error {
	switch result, length := op.Result(0).Type(), op.TypeOf("shape").Shape()[0]; {
	case !result.HasRank():
	case length == ir.Dynamic:
		return op.Errorf("cannot use shape operand with dynamic length to reshape to statically-ranked %s type", noun)
	case length != int64(result.Rank()):
		return op.Errorf("length of shape operand differs from the result's %s rank", noun)
	}
	return nil
}
