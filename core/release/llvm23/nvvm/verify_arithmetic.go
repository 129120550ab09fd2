package nvvm

import (
	llvm22 "github.com/mlirkit/mlirkit/core/dialect/nvvm"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// An arithmetic is how an operation treats its floats.
type arithmetic struct {
	element            ir.Type
	rounding           string
	saturates, flushes bool
}

func arithmeticOf(op ir.Operation) arithmetic {
	return arithmetic{
		element:   op.TypeOf("res").ElemOrSelf(),
		rounding:  llvm22.CaseOf(op, "rnd"),
		saturates: llvm22.CaseOf(op, "sat") == "sat",
		flushes:   llvm22.IsOn(op, "ftz"),
	}
}

func (a arithmetic) isHalf() bool {
	return a.element.IsFloatOf(number.F16) || a.element.IsFloatOf(number.BF16)
}

// fault checks the modes against the element type. Messages call the operation
// by the noun, which may be empty, and f64 operations by doubles.
func (a arithmetic) fault(noun, doubles string) string {
	const noModes = "FTZ and saturation are not supported for "
	const halves = "%t and vector<2x%t>%s"
	switch hasModes := a.saturates || a.flushes; {
	case hasModes && a.element.IsFloatOf(number.F64):
		return noModes + doubles
	case a.isHalf() && a.rounding != "rn" && a.rounding != "none":
		return ir.Sprintf("only RN rounding mode is supported for "+halves, a.element, a.element, noun)
	case hasModes && a.element.IsFloatOf(number.BF16):
		return ir.Sprintf(noModes+halves, a.element, a.element, noun)
	}
	return ""
}

func sumFault(op ir.Operation) string {
	const sums = "additions/subtractions"
	a := arithmeticOf(op)
	fault := a.fault(" "+sums, sums+" involving f64 type")
	if fault == "" && a.flushes && !a.saturates && a.element.IsFloatOf(number.F16) {
		return "FTZ with no saturation is not supported for f16 and vector<2xf16> " + sums
	}
	return fault
}

func fusedFault(op ir.Operation) string {
	a, relu, oob := arithmeticOf(op), llvm22.IsOn(op, "relu"), llvm22.IsOn(op, "oob")
	switch {
	case a.rounding == "none":
		return "rounding mode must be specified"
	case relu && a.saturates:
		return "relu and saturation are not supported together"
	case oob && (a.saturates || a.flushes):
		return "oob is not supported with saturation or FTZ"
	case (relu || oob) && !a.isHalf():
		return "relu and oob are only supported for f16 and bf16"
	}
	return a.fault("", "f64 type")
}

// roundedFault checks a root or a quotient that is rounded as IEEE 754 has it.
func (a arithmetic) roundedFault(suffix string) string {
	switch {
	case a.rounding == "none":
		return "rounding mode cannot be None" + suffix
	case a.flushes && a.element.IsFloatOf(number.F64):
		return "FTZ is not supported for f64"
	}
	return ""
}

func rootFault(op ir.Operation) string { return arithmeticOf(op).roundedFault("") }

func quotientFault(op ir.Operation) string {
	a, approximate, full := arithmeticOf(op), llvm22.IsOn(op, "approx"), llvm22.IsOn(op, "full")
	switch {
	case !approximate && !full:
		return a.roundedFault(" for the rounded divide")
	case approximate && full:
		return "'approx' and 'full' are mutually exclusive"
	case a.element.IsFloatOf(number.F64):
		return "'approx' and 'full' forms are f32-only"
	case a.rounding != "none":
		return "'approx' and 'full' forms do not accept a rounding mode"
	}
	return ""
}
