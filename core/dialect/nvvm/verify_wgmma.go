package nvvm

import (
	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A warpgroupFamily is element types that wgmma multiplies with one another.
type warpgroupFamily struct {
	factors    []string
	sums       []string
	k          int
	transposes bool
}

var warpgroupFamilies = [...]warpgroupFamily{
	{[]string{"f16"}, []string{"f16", "f32"}, 16, true},
	{[]string{"bf16"}, []string{"f16", "f32"}, 16, true},
	{[]string{"tf32"}, []string{"f32"}, 8, false},
	{[]string{"e4m3", "e5m2"}, []string{"f16", "f32"}, 32, false},
	{[]string{"s8", "u8"}, []string{"s32"}, 32, false},
	{[]string{"b1"}, []string{"s32"}, 256, false},
}

// warpgroupFamilyOf returns the family that allows d += a * b, or nil.
func warpgroupFamilyOf(d, a, b string) *warpgroupFamily {
	for i := range warpgroupFamilies {
		if f := &warpgroupFamilies[i]; oneOf(d, f.sums...) && oneOf(a, f.factors...) && oneOf(b, f.factors...) {
			return f
		}
	}
	return nil
}

func warpgroupMMAFault(op ir.Operation) string {
	result := resultType(op)
	fields := llvm.NumFields(result)
	for i := 1; i < fields; i++ {
		if t := llvm.Field(result, int64(i)); t != llvm.Field(result, 0) {
			return ir.Sprintf("all elements in struct must be same type but there is %v", t)
		}
	}
	d, a, b := CaseOf(op, "typeD"), CaseOf(op, "typeA"), CaseOf(op, "typeB")
	layoutA, layoutB := CaseOf(op, "layoutA"), CaseOf(op, "layoutB")
	family, shape, isInteger := warpgroupFamilyOf(d, a, b), shapeOf(op), d == "s32"
	step, registers := 8, shape.n/2
	if isInteger && shape.n > 32 {
		step = 16
	}
	if d == "f16" {
		registers /= 2
	}
	switch {
	case !oneOf(d, "f16", "f32", "s32"):
		return "does not support the given output type " + d
	case isInteger && oneOf("neg", CaseOf(op, "scaleA"), CaseOf(op, "scaleB")):
		return "has s32 output, scaleA and scaleB cannot be neg"
	case family == nil:
		return ir.Sprintf("%s += %s * %s, it is not supported.", d, a, b)
	case shape.m != 64:
		return "shape 'm' must be 64"
	case shape.k != family.k:
		return ir.Sprintf("shape 'k' must be %d for input type %s", family.k, a)
	case shape.n < 8 || shape.n > 256 || shape.n%step != 0:
		return ir.Sprintf("has input type %s n is set to %d, it is not supported.", a, shape.n)
	case !family.transposes && (layoutA != "row" || layoutB != "col"):
		return ir.Sprintf("given layouts layout_a = %s and layout_b = %s for input types %s and %s requires transpose. "+
			"However, this is only supported for: f16 and bf16", layoutA, layoutB, a, b)
	case fields != registers:
		return ir.Sprintf("results %d, however output struct has %d elements", registers, fields)
	case !isInteger && CaseOf(op, "satfinite") == "satfinite":
		return " `satfinite` can be only used with s32 accumulator, however the current accumulator is " + d
	}
	return ""
}
