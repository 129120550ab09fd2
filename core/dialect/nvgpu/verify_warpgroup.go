package nvgpu

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// groupRows is the M of one warpgroup instruction.
const groupRows = 64

// fragmentOf returns the vector type in an accumulator.
func fragmentOf(accumulator ir.Type) ir.Type { return accumulator.Param("fragmented").AsType() }

func isFloat8(t ir.Type) bool { return t.IsFloatOf(number.F8E5M2) || t.IsFloatOf(number.F8E4M3FN) }

// canAccumulate reports whether a warpgroup has an instruction for c += a * b.
func canAccumulate(c, a, b ir.Type) bool {
	switch {
	case isHalf(a) && a == b, isFloat8(a) && isFloat8(b):
		return c.IsFloatOf(number.F32) || c.IsFloatOf(number.F16)
	case a.IsFloatOf(number.TF32):
		return a == b && c.IsFloatOf(number.F32)
	case a.IsIntegerOf(1), a.IsIntegerOf(16):
		return b.IsIntegerOf(a.Width()) && c.IsIntegerOf(32)
	}
	return false
}

// hasColumns reports whether a warpgroup has an instruction whose N is n.
func hasColumns(n int64, elem ir.Type) bool {
	switch {
	case n < 8 || n > 256 || n%8 != 0:
		return false
	case elem.IsIntegerOf(1), elem.IsIntegerOf(8):
		return n <= 32 || n%16 == 0
	}
	return isHalf(elem) || isFloat8(elem) || elem.IsFloatOf(number.F32) || elem.IsFloatOf(number.TF32)
}

func verifyNewMatrixDescriptor(op ir.Operation) error {
	tensorMap := op.TypeOf("tensorMap")
	if err := verifyTensorMap(op, tensorMap); err != nil {
		return err
	}
	if swizzleBytes(tensorMap) != 128 {
		return op.PlainErrorf("supports only swizzle_128b is supported for the time being")
	}
	return nil
}

func verifyGroupProduct(op ir.Operation) error {
	a, b, c := tensorOf(op.TypeOf("descriptorA")), tensorOf(op.TypeOf("descriptorB")), fragmentOf(op.TypeOf("matrixC"))
	switch mk, kn, mn := a.Shape(), b.Shape(), c.Shape(); {
	case op.HasAttr("transposeA") && !op.HasAttr("transposeB"):
		return op.Errorf("supports non-transpose A (Row Major) and transpose B (Column Major) for the time being ")
	case c != fragmentOf(op.Result(0).Type()):
		return op.Errorf("type of matrix C and matrix D must be the same")
	case len(mk) != 2 || len(kn) != 2 || len(mn) != 2:
		return op.Errorf("has matrices A, B, C and D, they must be 2 dimensional")
	case mk[1] != kn[0]:
		return op.Errorf("2nd dim matrix-A (%d)!= 1st dim matrix-B (%d )", mk[1], kn[0])
	case mk[0] != mn[0]:
		return op.Errorf("1st dim matrix-A ( %d )!= 1st dim matrix-C ( %d )", mk[0], mn[0])
	case kn[1] != mn[1]:
		return op.Errorf("2nd dim matrix-B ( %d ) != 2nd dim matrix-C ( %d )", kn[1], mn[1])
	case !canAccumulate(c.Elem(), a.Elem(), b.Elem()):
		return op.Errorf("%v += %v * %v, it is not supported.", c.Elem(), a.Elem(), b.Elem())
	case !hasColumns(kn[1], a.Elem()):
		return op.Errorf("has input type %v n is set to %d, it is not supported", b, kn[1])
	case !c.Elem().IsFloatOf(number.F32) && !isHalf(a.Elem()):
		return op.Errorf("hit a limitation: %v += %v * %v, it is not supported yet", c.Elem(), a.Elem(), b.Elem())
	}
	return nil
}

func verifyNewAccumulator(op ir.Operation) error {
	t := fragmentOf(op.Result(0).Type())
	if shape := t.Shape(); len(shape) < 2 || shape[0]%groupRows != 0 || !hasColumns(shape[1], t.Elem()) {
		return op.Errorf("has type %v. It does not fit into warp-group level (wgmma) "+
			"matrix multiplication instruction (or not supported yet)", t)
	}
	return nil
}

func verifyAccumulatorStore(op ir.Operation) error {
	t := fragmentOf(op.TypeOf("matrixD"))
	switch from, to := t.Shape(), op.TypeOf("dstMemref").Shape(); {
	case !t.Elem().IsFloatOf(number.F32):
		return op.Errorf("hit a limitation: only f32 results for the time being")
	case len(from) < 2 || len(to) < 2:
		return op.Errorf("expected the results and the destination memref to have at least 2 dimensions")
	case from[0] != to[0] || from[1] != to[1]:
		return op.Errorf("results [%v][%d] values. However, destination memref[%d][%d]  does not have same size as results",
			t, from[1], to[0], to[1])
	}
	return nil
}
