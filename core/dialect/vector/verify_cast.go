package vector

import (
	"slices"
	"strconv"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
)

func verifyBroadcast(op ir.Operation) error {
	source, result := op.Operand(0).Type(), op.Result(0).Type()
	switch {
	case source == result.Elem():
		return nil
	case !source.IsVector():
		return op.Errorf("source type is not a vector")
	case source.Rank() > result.Rank():
		return op.Errorf("source rank higher than destination rank")
	}
	lead := result.Rank() - source.Rank()
	for i := range source.Rank() {
		if from, to := sizeOf(source, i), sizeOf(result, lead+i); from != to && from != (vectorSize{base: 1}) {
			return op.Errorf("dimension mismatch (%s vs. %s)", from.String(), to.String())
		}
	}
	return nil
}

// A vectorSize is one size of a vector type: 4 or [4].
type vectorSize struct {
	base     int64
	scalable bool
}

func sizeOf(t ir.Type, i int) vectorSize { return vectorSize{t.Shape()[i], t.IsScalableDim(i)} }

func (s vectorSize) String() string {
	base := strconv.FormatInt(s.base, 10)
	if s.scalable {
		return "[" + base + "]"
	}
	return base
}

func countScalable(t ir.Type) (count int) {
	for i := range t.Rank() {
		if t.IsScalableDim(i) {
			count++
		}
	}
	return count
}

func verifyShapeCast(op ir.Operation) error {
	source, result := op.Operand(0).Type(), op.Result(0).Type()
	if source.Elem() != result.Elem() {
		return op.Errorf("has different source and result element types")
	}
	if from, to := source.NumElements(), result.NumElements(); from != to {
		return op.Errorf("has different number of elements at source (%d) and result (%d)", from, to)
	}
	if from, to := countScalable(source), countScalable(result); from != to {
		return op.Errorf("has different number of scalable dims at source (%d) and result (%d)", from, to)
	}
	return nil
}

func verifyBitCast(op ir.Operation) error {
	source, result := op.Operand(0).Type(), op.Result(0).Type()
	for i := range source.Rank() - 1 {
		if source.Shape()[i] != result.Shape()[i] {
			return op.Errorf("dimension size mismatch at: %d", i)
		}
	}
	switch {
	case rowBits(op, source) == rowBits(op, result):
		return nil
	case source.Rank() == 0:
		return op.Errorf("source/result bitwidth of the 0-D vector element types must be equal")
	}
	return op.Errorf("source/result bitwidth of the minor 1-D vectors must be equal")
}

func verifyTypeCast(op ir.Operation) error {
	source, result := op.Operand(0).Type(), op.Result(0).Type()
	switch {
	case !affine.CanonicalizeLayout(source).HasIdentityLayout():
		return op.Errorf("expects operand to be a memref with identity layout")
	case !result.HasIdentityLayout():
		return op.Errorf("expects result to be a memref with identity layout")
	case source.MemorySpace() != result.MemorySpace():
		return op.Errorf("expects result in same memory space")
	case source.Elem().ElemOrSelf() != result.Elem().ElemOrSelf():
		return op.Errorf("expects result and operand with same underlying scalar type: %v", result)
	case !slices.Equal(scalarShape(source), scalarShape(result)):
		return op.Errorf("expects concatenated result and operand shapes to be equal: %v", result)
	}
	return nil
}

// scalarShape returns the sizes of a memref followed by those of the vectors in it.
func scalarShape(t ir.Type) []int64 {
	if t.Elem().IsVector() {
		return slices.Concat(t.Shape(), t.Elem().Shape())
	}
	return t.Shape()
}

func verifyTranspose(op ir.Operation) error {
	source, result := op.Operand(0).Type().Shape(), op.Result(0).Type().Shape()
	order := op.Attr("permutation").Ints()
	switch {
	case len(source) != len(result):
		return op.Errorf("vector result rank mismatch: %d", len(result))
	case len(order) != len(result):
		return op.Errorf("transposition length mismatch: %d", len(order))
	}
	for i, dim := range order {
		switch {
		case dim < 0 || dim >= int64(len(source)):
			return op.Errorf("transposition index out of range: %d", dim)
		case slices.Contains(order[:i], dim):
			return op.Errorf("duplicate position index: %d", dim)
		case result[i] != source[dim]:
			return op.Errorf("dimension size mismatch at: %d", dim)
		}
	}
	return nil
}
