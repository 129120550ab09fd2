package spirv

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func arithmeticCheck(name string) verify.Check {
	switch name {
	case "Select":
		return verifySelect
	case "IAddCarry", "ISubBorrow", "SMulExtended", "UMulExtended":
		return verifyExtended
	case "SDot", "UDot", "SUDot", "SDotAccSat", "UDotAccSat", "SUDotAccSat":
		return verifyIntegerDot
	case "GL.FrexpStruct":
		return verifyFrexp
	case "GL.Ldexp":
		return verifyLdexp
	case "VectorTimesScalar":
		return verifyVectorTimesScalar
	case "MatrixTimesScalar":
		return verifyMatrixTimesScalar
	case "MatrixTimesVector":
		return verifyMatrixTimesVector
	case "VectorTimesMatrix":
		return verifyVectorTimesMatrix
	case "MatrixTimesMatrix":
		return verifyMatrixTimesMatrix
	case "Transpose":
		return verifyTranspose
	case "KHR.CooperativeMatrixMulAdd":
		return verifyMulAdd
	}
	return nil
}

func verifySelect(op ir.Operation) error {
	switch condition, result := op.Operand(0).Type(), op.Result(0).Type(); {
	case !condition.IsVector():
	case !result.IsVector():
		return op.Errorf("result expected to be of vector type when condition is of vector type")
	case result.NumElements() != condition.NumElements():
		return op.Errorf("result should have the same number of elements as the condition when condition is of vector type")
	}
	return nil
}

func verifyExtended(op ir.Operation) error {
	switch pair, t := op.Result(0).Type(), op.Operand(0).Type(); {
	case numParts(pair) != 2:
		return op.Errorf("expected result struct type containing two members")
	case op.Operand(1).Type() != t || partOf(pair, 0) != t || partOf(pair, 1) != t:
		return op.Errorf("expected all operand types and struct member types are the same")
	}
	return nil
}

func verifyIntegerDot(op ir.Operation) error {
	switch factor, result, packing := op.Operand(0).Type(), op.Result(0).Type(), op.Attr("format"); {
	case factor.IsVector() && !packing.IsNil():
		return op.Errorf("with invalid format attribute for vector operands of type %v", factor)
	case factor.IsInteger() && packing.IsNil():
		return op.Errorf("requires Packed Vector Format attribute for integer vector operands")
	case factor.IsInteger() && factor.Width() != 32:
		return op.Errorf("with specified Packed Vector Format (%s) requires integer vector operands to be 32-bits wide", packing.EnumCase())
	case bitWidth(factor) > bitWidth(result):
		return op.Errorf("result type has insufficient bit-width (%d bits) for the specified vector operand type (%d bits)",
			bitWidth(result), bitWidth(factor))
	}
	return nil
}

// The misprints in these messages are upstream's.
func verifyFrexp(op ir.Operation) error {
	pair, t := op.Result(0).Type(), op.Operand(0).Type()
	switch exponent := partOf(pair, 1); {
	case numParts(pair) != 2:
		return op.PlainErrorf("result type must be a struct type with two memebers")
	case partOf(pair, 0) != t:
		return op.PlainErrorf("member zero of the resulting struct type must be the same type as the operand")
	case exponent.IsVector() && !exponent.Elem().IsIntegerOf(32):
		return op.PlainErrorf("member one of the resulting struct type mustbe a scalar or vector of 32 bit integer type")
	case !componentOf(exponent).IsIntegerOf(32):
		return op.PlainErrorf("member one of the resulting struct type must be a scalar or vector of 32 bit integer type")
	case exponent.IsVector() != t.IsVector() || components(exponent) != components(t):
		return op.PlainErrorf("member one of the resulting struct type must have the same number of components as the operand type")
	}
	return nil
}

func verifyLdexp(op ir.Operation) error {
	switch x, exponent := op.Operand(0).Type(), op.Operand(1).Type(); {
	case x.IsVector() != exponent.IsVector():
		return op.Errorf("operands must both be scalars or vectors")
	case components(x) != components(exponent):
		return op.Errorf("operands must have the same number of elements")
	}
	return nil
}

func verifyVectorTimesScalar(op ir.Operation) error {
	switch t := op.Result(0).Type(); {
	case op.Operand(0).Type() != t:
		return op.Errorf("vector operand and result type mismatch")
	case op.Operand(1).Type() != t.Elem():
		return op.Errorf("scalar operand and result element type match")
	}
	return nil
}

// A matrix is what the products need to know of a !spirv.matrix.
type matrix struct {
	rows, columns int64
	elem          ir.Type
}

func matrixOf(v ir.Value) matrix {
	column := partOf(v.Type(), 0)
	return matrix{column.NumElements(), numParts(v.Type()), column.Elem()}
}

func verifyMatrixTimesScalar(op ir.Operation) error {
	if componentOf(partOf(op.Operand(0).Type(), 0)) != op.Operand(1).Type() {
		return op.Errorf("input matrix components' type and scaling value must have the same type")
	}
	return nil
}

func verifyMatrixTimesVector(op ir.Operation) error {
	switch m, vector, result := matrixOf(op.Operand(0)), op.Operand(1).Type(), op.Result(0).Type(); {
	case m.columns != vector.NumElements():
		return op.Errorf("matrix columns (%d) must match vector operand size (%d)", m.columns, vector.NumElements())
	case m.rows != result.NumElements():
		return op.Errorf("result size (%d) must match the matrix rows (%d)", result.NumElements(), m.rows)
	case m.elem != result.Elem():
		return op.Errorf("matrix and result element types must match")
	}
	return nil
}

func verifyVectorTimesMatrix(op ir.Operation) error {
	switch vector, m, result := op.Operand(0).Type(), matrixOf(op.Operand(1)), op.Result(0).Type(); {
	case m.rows != vector.NumElements():
		return op.Errorf("number of components in vector must equal the number of components in each column in matrix")
	case m.columns != result.NumElements():
		return op.Errorf("number of columns in matrix must equal the number of components in result")
	case m.elem != result.Elem():
		return op.Errorf("matrix must be a matrix with the same component type as the component type in result")
	}
	return nil
}

func verifyMatrixTimesMatrix(op ir.Operation) error {
	switch left, right, result := matrixOf(op.Operand(0)), matrixOf(op.Operand(1)), matrixOf(op.Result(0)); {
	case left.columns != right.rows:
		return op.PlainErrorf("left matrix columns' count must be equal to the right matrix rows' count")
	case right.columns != result.columns:
		return op.PlainErrorf("right and result matrices must have equal columns' count")
	case right.elem != result.elem:
		return op.PlainErrorf("right and result matrices' component type must be the same")
	case left.elem != result.elem:
		return op.PlainErrorf("left and result matrices' component type must be the same")
	case left.rows != result.rows:
		return op.PlainErrorf("left and result matrices must have equal rows' count")
	}
	return nil
}

func verifyTranspose(op ir.Operation) error {
	switch from, to := matrixOf(op.Operand(0)), matrixOf(op.Result(0)); {
	case from.rows != to.columns:
		return op.PlainErrorf("input matrix rows count must be equal to output matrix columns count")
	case from.columns != to.rows:
		return op.PlainErrorf("input matrix columns count must be equal to output matrix rows count")
	case from.elem != to.elem:
		return op.PlainErrorf("input and output matrices must have the same component type")
	}
	return nil
}

func verifyMulAdd(op ir.Operation) error {
	for i, use := range []string{"MatrixA", "MatrixB", "MatrixAcc"} {
		if caseOf(op.Operand(i).Type().Node, "use") != use {
			return op.Errorf("operand #%d must be of use '%s'", i, use)
		}
	}
	switch a, b, c := op.Operand(0).Type(), op.Operand(1).Type(), op.Operand(2).Type(); {
	case a.Param("scope") != c.Param("scope") || b.Param("scope") != c.Param("scope"):
		return op.Errorf("matrix scope mismatch")
	case a.Shape()[0] != c.Shape()[0]:
		return op.Errorf("matrix size mismatch on dimension 'M'")
	case b.Shape()[1] != c.Shape()[1]:
		return op.Errorf("matrix size mismatch on dimension 'N'")
	case a.Shape()[1] != b.Shape()[0]:
		return op.Errorf("matrix size mismatch on dimension 'K'")
	case op.HasAttr("matrix_operands") && !(a.Elem().IsInteger() && b.Elem().IsInteger() && c.Elem().IsInteger()):
		return op.Errorf("Matrix Operands require all matrix element types to be Integer Types")
	}
	return nil
}
