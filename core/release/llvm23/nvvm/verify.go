package nvvm

import (
	"strings"

	llvm22 "github.com/mlirkit/mlirkit/core/dialect/nvvm"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/verify"
)

// opCheck returns the verifiers that are new or differ from LLVM 22's.
func opCheck(name string) verify.Check {
	var rule llvm22.Rule
	switch name = strings.TrimPrefix(name, "nvvm."); name {
	case "addf", "subf":
		rule = sumFault
	case "convert.bf16x2.to.f8x2":
		rule = llvm22.ToF8Fault
	case "convert.f8x2.to.bf16x2":
		rule = fromF8Fault
	case "divf":
		rule = quotientFault
	case "fma":
		rule = fusedFault
	case "movmatrix":
		rule = moveMatrixFault
	case "redux.sync":
		rule = llvm22.ReductionRule("reduction kind")
	case "sqrt":
		rule = rootFault
	case "tcgen05.ld.red":
		return llvm22.Rule(reducingLoadFault).CheckPlain
	case "tensormap.replace":
		rule = tensorMapFault
	default:
		return llvm22.MMAFeatures{DenseF8: true, ByteRegisters: true, X4Exponents: true}.Check(name)
	}
	return rule.Check
}

func fromF8Fault(op ir.Operation) string {
	const fromExponents = " supported for conversions from 'f8E8M0FNU' type"
	switch {
	case !op.Attr("srcType").TypeValue().IsFloatOf(number.F8E8M0FNU):
	case llvm22.CaseOf(op, "sat") != "none":
		return "Only NONE saturation mode is" + fromExponents
	case op.Count("scaleFactor") > 0:
		return "scaleFactor not" + fromExponents
	case llvm22.IsOn(op, "relu"):
		return "relu not" + fromExponents
	}
	return ""
}

func moveMatrixFault(op ir.Operation) string {
	switch m, n := llvm22.TileSizes(op.Attr("shape")); {
	case m != 8 || n != 8:
		return "expected shape to be 8x8"
	case llvm22.CaseOf(op, "layout") != "col":
		return "expected layout to be col"
	case llvm22.CaseOf(op, "eltType") != "b16":
		return "expected element type to be b16"
	}
	return ""
}

func reducingLoadFault(op ir.Operation) string {
	switch kind, t := llvm22.CaseOf(op, "op"), op.TypeOf("redVal"); {
	case op.TypeOf("data").Elem() != t:
		return "type of reduction value and element type of vector data should match"
	case kind != "min" && kind != "max":
		return "only min and max reduction kinds are supported"
	case t.IsInteger() && (op.HasAttr("abs") || op.HasAttr("nan")):
		return "abs or nan is only applicable for f32 type"
	}
	return ""
}

// tensorMapField returns the width of a field that an operand gives, or 0 for one
// that an attribute gives, and whether each dimension has such a field.
func tensorMapField(field string) (width int, perDimension bool) {
	switch field {
	case "global_address":
		return 64, false
	case "rank":
		return 32, false
	case "global_stride":
		return 64, true
	case "box_dim", "global_dim", "element_stride":
		return 32, true
	}
	return 0, false
}

func tensorMapFault(op ir.Operation) string {
	field, hasOrdinal := llvm22.CaseOf(op, "field"), op.HasAttr("ord")
	switch width, perDimension := tensorMapField(field); {
	case hasOrdinal && !perDimension:
		return "ordinal is not supported for " + field + " field"
	case perDimension && !hasOrdinal:
		return "ordinal is required for " + field + " field"
	case width > 0 && !op.TypeOf("new_value").IsInt(width):
		return ir.Sprintf("new_value must be specified and must be an i%d for %s field", width, field)
	case width == 0 && !op.Attr("new_value_attr").Is("nvvm.tensormap_"+field):
		return ir.Sprintf("new_value_attr must be specified and must be a valid %s attribute for %s field", field, field)
	}
	return ""
}
