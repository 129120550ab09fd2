package tensor

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyExtractSlice(op ir.Operation) error {
	return verifySlice(op, op.Operand(0).Type(), op.Result(0).Type())
}

func verifyInsertSlice(op ir.Operation) error {
	return verifySlice(op, op.Operand(1).Type(), op.Operand(0).Type())
}

func verifyParallelInsertSlice(op ir.Operation) error {
	switch parent := op.Parent(); {
	case parent.IsNil():
		return op.PlainErrorf("expected InParallelOpInterface parent, got: none")
	case !parent.Has("InParallelOpInterface"):
		return op.PlainErrorf("expected InParallelOpInterface parent, got:%s", verify.Quote(parent))
	}
	return verifyInsertSlice(op)
}

// verifySlice checks that op's slice lies within whole and has the type part.
func verifySlice(op ir.Operation, whole, part ir.Type) error {
	switch offsets, sizes, strides := verify.StaticSlice(op); {
	case part.Rank() > len(sizes):
		return op.PlainErrorf("expected rank to be smaller or equal to the other rank. ")
	case !verify.ReducesTo(sizes, part.Shape()):
		return op.PlainErrorf("expected type to be %v or a rank-reduced version. (size mismatch) ",
			op.Context().Tensor(sizes, whole.Elem(), whole.Encoding()))
	case part.Elem() != whole.Elem():
		return op.PlainErrorf("expected element type to be %v", whole.Elem())
	default:
		return verify.SliceInBounds(op, whole.Shape(), offsets, sizes, strides)
	}
}

func verifyGather(op ir.Operation) error {
	if err := verifyIndexedDims(op, "gather_dims", "source"); err != nil {
		return err
	}
	return verifyGathered(op, "gather_dims", "source", "result")
}

func verifyScatter(op ir.Operation) error {
	if err := verifyIndexedDims(op, "scatter_dims", "dest"); err != nil {
		return err
	}
	if !op.HasAttr("unique") {
		return op.Errorf("requires 'unique' attribute to be set")
	}
	return verifyGathered(op, "scatter_dims", "dest", "source")
}

// verifyIndexedDims checks the attribute that lists which dimensions of the
// operand whole the coordinates of a gather or a scatter stand for.
func verifyIndexedDims(op ir.Operation, attr, whole string) error {
	dims, rank, indices := op.Attr(attr).Ints(), op.TypeOf(whole).Rank(), op.TypeOf("indices").Shape()
	switch {
	case len(dims) == 0:
		return op.Errorf("%s must be non-empty", attr)
	case len(dims) > rank:
		return op.Errorf("%s overflow %s rank", attr, whole)
	case len(indices) == 0 || indices[len(indices)-1] != int64(len(dims)):
		return op.Errorf("%s length must match the size of last dimension of indices", attr)
	}
	for _, dim := range dims {
		if dim < 0 {
			return op.Errorf("%s value must be non-negative", attr)
		}
		if dim >= int64(rank) {
			return op.Errorf("%s value must be smaller than %s rank", attr, whole)
		}
	}
	for i := 1; i < len(dims); i++ {
		if dims[i-1] >= dims[i] {
			return op.Errorf("%s values must be strictly increasing", attr)
		}
	}
	return nil
}

// verifyGathered checks that the value part holds a slice of whole for each
// tuple of coordinates. The indexed dimensions all have size 1 or are all dropped.
func verifyGathered(op ir.Operation, attr, whole, part string) error {
	dims, t, indices := op.Attr(attr).Ints(), op.TypeOf(whole), op.TypeOf("indices").Shape()
	batch := indices[:len(indices)-1]
	kept, dropped := slices.Clone(batch), slices.Clone(batch)
	for i, size := range t.Shape() {
		if len(dims) > 0 && dims[0] == int64(i) {
			kept, dims = append(kept, 1), dims[1:]
		} else {
			kept, dropped = append(kept, size), append(dropped, size)
		}
	}
	c := op.Context()
	full, reduced := c.Tensor(kept, t.Elem(), t.Encoding()), c.Tensor(dropped, t.Elem(), t.Encoding())
	if got := op.TypeOf(part); got != full && got != reduced {
		return op.Errorf("%s type mismatch: expected %v or its rank-reduced variant %v (got: %v)", part, full, reduced, got)
	}
	return nil
}
