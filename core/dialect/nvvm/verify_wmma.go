package nvvm

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

const badCombination = "invalid attribute combination"

// wmmaFragment returns what a thread holds of the matrix "a", "b" or "c" in the
// operation's shape. Its count is zero if no instruction has such elements there.
func wmmaFragment(op ir.Operation, matrix, element string) fragment {
	shape := mmaShape{int(op.Attr("m").Int()), int(op.Attr("n").Int()), int(op.Attr("k").Int())}
	isSum := matrix == "c"
	switch shape {
	case mmaShape{16, 16, 16}, mmaShape{32, 8, 16}, mmaShape{8, 32, 16}:
		switch isByte := element == "s8" || element == "u8"; {
		case isByte && matrix == "a":
			return fragment{shape.m / 8, i32}
		case isByte && matrix == "b":
			return fragment{shape.n / 8, i32}
		case !isSum && element == "f16":
			return fragment{8, f16x2}
		case isSum && element == "f16":
			return fragment{4, f16x2}
		case isSum && element == "f32":
			return fragment{8, f32}
		case isSum && element == "s32":
			return fragment{8, i32}
		}
	case mmaShape{16, 16, 8}:
		switch {
		case !isSum && element == "tf32":
			return fragment{4, i32}
		case isSum && element == "f32":
			return fragment{8, f32}
		}
	case mmaShape{8, 8, 4}:
		switch {
		case !isSum && element == "f64":
			return fragment{1, f64}
		case element == "f64":
			return fragment{2, f64}
		}
	}
	return fragment{}
}

func isWMMASpace(space int64) bool {
	return space == genericSpace || space == globalSpace || space == sharedSpace
}

func structResultFault(op ir.Operation, f fragment) string {
	if c := op.Context(); resultType(op) != f.structIn(c) {
		return ir.Sprintf("expected destination type is a structure of %d elements of type %v", f.count, f.register.typeIn(c))
	}
	return ""
}

func wmmaLoadFault(op ir.Operation) string {
	switch f := wmmaFragment(op, CaseOf(op, "frag"), CaseOf(op, "eltype")); {
	case !isWMMASpace(spaceOf(op, "ptr")):
		return "expected source pointer in memory space 0, 1, 3"
	case f.count == 0:
		return badCombination
	case f != fragment{1, f64}:
		return structResultFault(op, f)
	case resultType(op) != f64.typeIn(op.Context()):
		return "expected destination type to be f64"
	}
	return ""
}

func wmmaStoreFault(op ir.Operation) string {
	switch c, f := op.Context(), wmmaFragment(op, "c", CaseOf(op, "eltype")); {
	case !isWMMASpace(spaceOf(op, "ptr")):
		return "expected operands to be a source pointer in memory space 0, 1, 3"
	case f.count == 0:
		return badCombination
	case op.Count("args") != f.count:
		return ir.Sprintf("expected %d data operands", f.count)
	case !f.matches(c, verify.Group(op, "args")):
		return ir.Sprintf("expected data operands of type %v", f.register.typeIn(c))
	}
	return ""
}

func wmmaProductFault(op ir.Operation) string {
	factor, sum := CaseOf(op, "eltypeA"), CaseOf(op, "eltypeB")
	a, b, c := wmmaFragment(op, "a", factor), wmmaFragment(op, "b", factor), wmmaFragment(op, "c", sum)
	if a.count == 0 || c.count == 0 || oneOf(factor, "s8", "u8") != (sum == "s32") {
		return badCombination
	}
	if count := a.count + b.count + c.count; op.NumOperands() != count {
		return ir.Sprintf("expected %d arguments", count)
	}
	want := a.register.typeIn(op.Context())
	for i := range op.NumOperands() {
		if i == a.count+b.count {
			want = c.register.typeIn(op.Context())
		}
		if op.Operand(i).Type() != want {
			return ir.Sprintf("expected argument %d to be of type %v", i, want)
		}
	}
	return structResultFault(op, c)
}

// TileSizes returns the sizes in an #nvvm.ld_st_matrix_shape.
func TileSizes(shape ir.Attribute) (m, n int64) {
	return shape.AttrParam("m").Int(), shape.AttrParam("n").Int()
}

func loadMatrixFault(op ir.Operation) string {
	m, n := TileSizes(op.Attr("shape"))
	count, layout, element := int(op.Attr("num").Int()), CaseOf(op, "layout"), CaseOf(op, "eltType")
	switch {
	case m == 16 && n == 16:
		switch {
		case count != 1 && count != 2:
			return "expected num attribute to be 1 or 2 for 16x16 matrix"
		case layout != "col":
			return "expected layout to be col for 16x16 matrix"
		case element == "b16":
			return "expected element type to be b8, b8x16.b4x16_p64 or b8x16.b6x16_p32 for 16x16 matrix"
		}
		count *= 2
	case m != 8 || n != 8 && n != 16:
		return "expected shape to be 8x8, 8x16 or 16x16"
	case count != 1 && count != 2 && count != 4:
		return ir.Sprintf("expected num attribute to be 1, 2 or 4 for 8x%d matrix", n)
	case n == 8 && element != "b16":
		return "expected element type to be b16 for 8x8 matrix"
	case n == 16 && layout != "row":
		return "expected layout to be row for 8x16 matrix"
	case n == 16 && oneOf(element, "b16", "b8"):
		return "expected element type to be b8x16.b4x16_p64 or b8x16.b6x16_p32 for 8x16 matrix"
	}
	switch result := resultType(op); {
	case count == 1 && !result.IsInt(32):
		return "expected destination type is i32"
	case count > 1 && result != fragment{count, i32}.structIn(op.Context()):
		return ir.Sprintf("expected destination type is a structure of %d elements of type i32", count)
	}
	return ""
}

func storeMatrixFault(op ir.Operation) string {
	m, n := TileSizes(op.Attr("shape"))
	switch count, element := op.Count("sources"), CaseOf(op, "eltType"); {
	case count != 1 && count != 2 && count != 4:
		return "expected num attribute to be 1, 2 or 4"
	case n != 8 || m != 8 && m != 16:
		return "expected shape to be 8x8 or 16x8"
	case m == 8 && element != "b16":
		return "expected element type to be B16 for 8x8 matrix"
	case m == 16 && element != "b8":
		return "expected element type to be B8 for 16x8 matrix"
	case m == 16 && CaseOf(op, "layout") != "col":
		return "expected layout to be col for 16x8 matrix"
	}
	return ""
}
