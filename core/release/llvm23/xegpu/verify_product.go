package xegpu

import (
	"cmp"

	"github.com/mlirkit/mlirkit/core/ir"
)

// matrix is the shape of a batch of matrices, of rank 2 or more.
type matrix []int64

func (m matrix) rows() int64    { return m[len(m)-2] }
func (m matrix) columns() int64 { return m[len(m)-1] }

// checkProduct checks a dpas or a dpas_mx, whose factors have the names a and b.
func checkProduct(op ir.Operation, a, b string) error {
	err := cmp.Or(checkLayout(op, "layout_cd", "result", "Result"), checkLayout(op, "layout_a", a, "A"), checkLayout(op, "layout_b", b, "B"))
	if err != nil {
		return err
	}
	result := op.TypeOf("result")
	if acc := op.TypeOf("acc"); !acc.IsNil() && acc != result {
		return op.Errorf("Accumulator type must match result type.")
	}
	return checkProductShapes(op, op.TypeOf(a).Shape(), op.TypeOf(b).Shape(), result.Shape())
}

func checkProductShapes(op ir.Operation, a, b, result matrix) error {
	switch {
	case len(a) == 1 && len(b) == 1 && len(result) == 1: // one lane's fragments
		return nil
	case len(a) == 1:
		return op.Errorf("A operand must be at least a 2D vector.")
	case len(b) == 1:
		return op.Errorf("B operand must be at least a 2D vector.")
	case len(result) == 1:
		return op.Errorf("Result must be at least a 2D vector.")
	case len(b) == len(a)+1: // as upstream, a packed B is taken on trust
		return nil
	case len(b) != len(a) || len(result) != len(a):
		return op.Errorf("Rank mismatch among A, B, and result.")
	}
	const batchDiffers = "Batch dimension mismatch at dim %d: A has %d but %s has %d."
	for dim, size := range a[:len(a)-2] {
		if size != result[dim] {
			return op.Errorf(batchDiffers, dim, size, "result", result[dim])
		}
		if size != b[dim] {
			return op.Errorf(batchDiffers, dim, size, "B", b[dim])
		}
	}
	switch {
	case a.columns() != b.rows():
		return op.Errorf("K-dimension mismatch: A has K=%d but B has K=%d.", a.columns(), b.rows())
	case a.rows() != result.rows():
		return op.Errorf("M-dimension mismatch: A has M=%d but result has M=%d.", a.rows(), result.rows())
	case b.columns() != result.columns():
		return op.Errorf("N-dimension mismatch: B has N=%d but result has N=%d.", b.columns(), result.columns())
	}
	return nil
}

// checkScales checks those scales of a dpas_mx that are matrices.
func checkScales(op ir.Operation) error {
	shapeOf := func(name string) matrix { return op.TypeOf(name).Shape() }
	a, b, scaleA, scaleB := shapeOf("a"), shapeOf("b"), shapeOf("scale_a"), shapeOf("scale_b")
	if len(scaleA) > 1 {
		switch err := checkLayout(op, "layout_a_scale", "scale_a", "ScaleA"); {
		case err != nil:
			return err
		case len(a) == 1:
			return op.Errorf("Scale A must be a scalar or a 1D vector when A is a 1D vector.")
		case scaleA.rows() != a.rows():
			return op.Errorf("Scale A M dimension [%d] must match A M dimension [%d].", scaleA.rows(), a.rows())
		}
	}
	if len(scaleB) > 1 {
		switch err := checkLayout(op, "layout_b_scale", "scale_b", "ScaleB"); {
		case err != nil:
			return err
		case scaleB.columns() != b.columns():
			return op.Errorf("Scale B N dimension [%d] must match B N dimension [%d].", scaleB.columns(), b.columns())
		case len(scaleA) > 1 && scaleA.columns() != scaleB.rows():
			return op.Errorf("Scale K dimension mismatch: scale_a has K=%d but scale_b has K=%d.", scaleA.columns(), scaleB.rows())
		}
	}
	return nil
}
