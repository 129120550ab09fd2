package amdgpu

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// waveSize is how many lanes share the matrices of an MFMA instruction.
const waveSize = 64

// length returns how many elements a vector or a scalar has.
func length(t ir.Type) int64 {
	if t.IsVector() {
		return t.NumElements()
	}
	return 1
}

// isSmallFloat reports whether t is made of floats of at most 8 bits.
func isSmallFloat(t ir.Type) bool { return t.ElemOrSelf().IsFloat() && t.ElemOrSelf().Width() <= 8 }

func isFloat8(t ir.Type) bool { return t.IsFloat() && t.Width() == 8 }

// checkShares checks that a lane holds its share of the input, with sourceLength
// values, and of the result, when so many products are computed at once.
func checkShares(op ir.Operation, sourceLength, blocks int64) error {
	const wrongShare = "expected %d %s values for this operation but got %d"
	rows := op.Attr("m").Int() * blocks
	if want := rows * op.Attr("k").Int() / waveSize; sourceLength != want {
		return op.Errorf(wrongShare, want, "source", sourceLength)
	}
	if want, got := rows*op.Attr("n").Int()/waveSize, length(op.TypeOf("destC")); got != want {
		return op.Errorf(wrongShare, want, "result", got)
	}
	return nil
}

func verifyMFMA(op ir.Operation) error {
	a, b := op.TypeOf("sourceA"), op.TypeOf("sourceB")
	switch {
	case !isSmallFloat(a) && a != b:
		return op.Errorf("expected both non-small-float source operand types to match exactly")
	case isSmallFloat(a) && !isSmallFloat(b):
		return op.Errorf("expected both source operands to have small-float elements if one does")
	case length(a) != length(b):
		return op.Errorf("expected both small-float source vectors to have the same length")
	}
	values := length(a)
	if elem := a.ElemOrSelf(); elem.IsInteger() { // wide integers are packed bytes
		values *= int64(elem.Width() / 8)
	}
	if err := checkShares(op, values, op.AttrOrDefault("blocks").Int()); err != nil {
		return err
	}
	double, cbsz := op.TypeOf("destC").ElemOrSelf().IsFloatOf(number.F64), unsignedAttr(op, "cbsz")
	switch {
	case double && op.AttrOrDefault("blgp").EnumCase() != "none":
		return op.Errorf("double-precision ops do not support permuting lanes of B")
	case double && cbsz != 0:
		return op.Errorf("double-precision ops do not support permuting lanes of A")
	case unsignedAttr(op, "abid")>>(cbsz%32) != 0:
		return op.Errorf("block ID for permuting A (abid) must be below 2 ** cbsz")
	case !double && (op.HasAttr("negateA") || op.HasAttr("negateB") || op.HasAttr("negateC")):
		return op.Errorf("negation flags only available for double-precision operations")
	}
	return nil
}

func verifySparseMFMA(op ir.Operation) error {
	sparse, dense, indices := op.TypeOf("sourceA"), op.TypeOf("sourceB"), op.TypeOf("sparseIdx")
	width := int64(sparse.Elem().Width())
	sets := width / 4 // of indices, in one 32-bit register
	switch {
	case length(dense) != 2*length(sparse):
		return op.Errorf("expected dense source operand to have exactly double the number of elements of the sparse source operand")
	case sparse.Elem() != dense.Elem() && !(isFloat8(sparse.Elem()) && isFloat8(dense.Elem())):
		return op.Errorf("expected source operands to have the same element type")
	case unsignedAttr(op, "cbsz") == 0 && int64(unsignedAttr(op, "abid")) >= sets:
		if width == 8 {
			return op.Errorf("ABID must be 0 or 1 for 8-bit source data")
		}
		return op.Errorf("ABID must be between 0 and 3 for 16-bit source data")
	case length(indices) != sets:
		return op.Errorf("expected vector<%dxi%d> sparse indices for %d-bit source data, but got %v", sets, 32/sets, width, indices)
	}
	return checkShares(op, length(dense), 1)
}

func verifyWMMA(op ir.Operation) error {
	a, b := op.TypeOf("sourceA"), op.TypeOf("sourceB")
	floatSources, floatDest := a.Elem().IsFloat(), op.TypeOf("destC").Elem().IsFloat()
	switch {
	case length(a) != length(b):
		return op.Errorf("source vectors have different lengths: %v vs. %v", a, b)
	case floatDest && !floatSources:
		return op.Errorf("expected float sources with float destination")
	case floatSources && !floatDest:
		return op.Errorf("expected int sources with int destination")
	case a.Elem() != b.Elem() && !isFloat8(a.Elem()):
		return op.Errorf("source element types must match (except for fp8/bf8) but have %v and %v", a, b)
	case floatSources && op.HasAttr("clamp"):
		return op.Errorf("clamp flag is not supported for float types")
	case floatSources && (op.HasAttr("unsignedA") || op.HasAttr("unsignedB")):
		return op.Errorf("unsigned flags are not supported for float types")
	}
	return nil
}

func verifyScaledWMMA(op ir.Operation) error {
	const wrongLength = "for %dx16x128, source%s must have %d elements but got %d"
	a, b, m := op.TypeOf("sourceA"), op.TypeOf("sourceB"), op.Attr("m").Int()
	a4, b4 := a.Elem().Width() == 4, b.Elem().Width() == 4
	switch dest := length(op.TypeOf("destC")); {
	case dest != m/2:
		return op.Errorf("expected output vector of length %d but got %d", m/2, dest)
	case m == 32 && !a4 && !b4:
		return op.Errorf("32x16x128 only supports fp4 element types")
	case length(a) != 4*m:
		return op.Errorf(wrongLength, m, "A", 4*m, length(a))
	case length(b) != 64:
		return op.Errorf(wrongLength, m, "B", 64, length(b))
	case m == 32 && op.Attr("a_first_scale_lane").Int() != 0:
		return op.Errorf("for 32x16x128, a_first_scale_lane must be 0")
	}
	// Scales are all E8M0, or else E4M3 for exactly the fp4 matrices.
	scaleA, scaleB := op.TypeOf("scaleA").Elem(), op.TypeOf("scaleB").Elem()
	fineA, fineB := scaleA.IsFloatOf(number.F8E4M3FN), scaleB.IsFloatOf(number.F8E4M3FN)
	if (fineA || fineB) && (fineA != a4 || fineB != b4) {
		return op.Errorf("invalid combination of matrix and scale types: sourceA=%v, scaleA=%v, sourceB=%v, scaleB=%v",
			a.Elem(), scaleA, b.Elem(), scaleB)
	}
	return nil
}
