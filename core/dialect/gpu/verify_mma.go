package gpu

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/verify"
)

// roleOf returns which operand of C += A * B a matrix type is: "AOp", "BOp" or "COp".
func roleOf(matrix ir.Type) string { return matrix.AttrParam("operand").Str() }

func verifyMatrix(n ir.Node) error {
	t := n.AsType()
	switch role := roleOf(t); {
	case role != "AOp" && role != "BOp" && role != "COp":
		return verify.Errorf("operand expected to be one of AOp, BOp or COp")
	case len(t.Shape()) != 2:
		return verify.Errorf("MMAMatrixType must have exactly two dimensions")
	case !isMatrixElement(t.Elem()):
		return verify.Errorf("MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64")
	}
	return verify.SpellableSizes(n)
}

func isMatrixElement(t ir.Type) bool {
	if t.IsInteger() {
		return t.Width() == 32 || t.Width() == 8 && !t.IsSignless()
	}
	return t.IsFloatOf(number.F16) || t.IsFloatOf(number.F32) || t.IsFloatOf(number.F64)
}

func verifyMatrixLoad(op ir.Operation) error {
	if !affine.IsLastDimUnitStride(op.TypeOf("srcMemref")) {
		return op.PlainErrorf("expected source memref most minor dim must have unit stride")
	}
	return nil
}

func verifyMatrixStore(op ir.Operation) error {
	switch {
	case !affine.IsLastDimUnitStride(op.TypeOf("dstMemref")):
		return op.PlainErrorf("expected destination memref most minor dim must have unit stride")
	case roleOf(op.TypeOf("src")) != "COp":
		return op.PlainErrorf("expected the operand matrix being stored to have 'COp' operand type")
	}
	return nil
}

func verifyMatrixProduct(op ir.Operation) error {
	a, b, c := op.TypeOf("opA"), op.TypeOf("opB"), op.TypeOf("opC")
	if roleOf(a) != "AOp" || roleOf(b) != "BOp" || roleOf(c) != "COp" {
		return op.PlainErrorf("operands must be in the order AOp, BOp, COp")
	}
	mk, kn, mn := a.Shape(), b.Shape(), c.Shape()
	if len(mk) != 2 || len(kn) != 2 || len(mn) != 2 || mk[1] != kn[0] || mk[0] != mn[0] || kn[1] != mn[1] {
		return op.PlainErrorf("operand shapes do not satisfy matmul constraints")
	}
	return nil
}
