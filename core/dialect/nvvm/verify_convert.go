package nvvm

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// conversionOf splits nvvm.convert.f32x2.to.f8x2 into "f32x2" and "f8x2".
func conversionOf(op ir.Operation) (from, to string) {
	from, to, _ = strings.Cut(strings.TrimPrefix(op.Name(), "nvvm.convert."), ".to.")
	return from, to
}

// narrowTypeFault checks the attribute that says which format the 4-, 6- or
// 8-bit side of a conversion has.
func narrowTypeFault(op ir.Operation) string {
	from, to := conversionOf(op)
	packed, attr := to, "dstTy"
	if op.Def().IsInherent("srcType") {
		packed, attr = from, "srcType"
	}
	first, second := number.F8E4M3FN, number.F8E5M2
	switch {
	case from == "bf16x2" || to == "bf16x2":
		first, second = number.F8E8M0FNU, number.F8E8M0FNU
	case strings.HasPrefix(packed, "f6"):
		first, second = number.F6E2M3FN, number.F6E3M2FN
	case strings.HasPrefix(packed, "f4"):
		first, second = number.F4E2M1FN, number.F4E2M1FN
	}
	if t := op.Attr(attr).TypeValue(); t.IsFloatOf(first) || t.IsFloatOf(second) {
		return ""
	}
	allowed := "' type is"
	if second != first {
		allowed = "' and '" + second.String() + "' types are"
	}
	return ir.Sprintf("Only '%s%s supported for conversions from %s to %s.", first.String(), allowed, from, to)
}

func bfloatsToF8Fault(op ir.Operation) string {
	fault := narrowTypeFault(op)
	if fault == "" && !oneOf(CaseOf(op, "rnd"), "rz", "rp") {
		return "Only RZ and RP rounding modes are supported for conversions from bf16x2 to f8x2."
	}
	return fault
}

// ToF8Fault is the rule of a conversion to any of the three 8-bit formats.
func ToF8Fault(op ir.Operation) string {
	const toSignedTypes = " supported for conversions from %s to 'f8E4M3FN' and 'f8E5M2' types"
	from, _ := conversionOf(op)
	t, rounding := op.Attr("dstTy").TypeValue(), CaseOf(op, "rnd")
	isExponent := t.IsFloatOf(number.F8E8M0FNU)
	switch {
	case isExponent && !oneOf(rounding, "rz", "rp"):
		return "Only RZ and RP rounding modes are supported for conversions from " + from + " to 'f8E8M0FNU' type"
	case isExponent && IsOn(op, "relu"):
		return "relu not supported for conversions to 'f8E8M0FNU' type"
	case isExponent:
	case !t.IsFloatOf(number.F8E4M3FN) && !t.IsFloatOf(number.F8E5M2):
		return "Only 'f8E4M3FN', 'f8E5M2', and 'f8E8M0FNU' types are supported for conversions from " + from + " to f8x2"
	case rounding != "rn":
		return ir.Sprintf("Only RN rounding mode is"+toSignedTypes, from)
	case CaseOf(op, "sat") != "satfinite":
		return ir.Sprintf("Only SATFINITE saturation mode is"+toSignedTypes, from)
	}
	return ""
}

func toHalvesFault(op ir.Operation) string {
	switch rounding, hasBits := CaseOf(op, "rnd"), given(op, "random_bits"); {
	case !oneOf(rounding, "rn", "rz", "rs"):
		_, to := conversionOf(op)
		return "Only RN, RZ, and RS rounding modes are supported for conversions from f32x2 to " + to + "."
	case rounding == "rs" && !hasBits:
		return "random_bits is required for RS rounding mode."
	case rounding != "rs" && hasBits:
		return "random_bits not supported for RN and RZ rounding modes."
	}
	return ""
}

func toTF32Fault(op ir.Operation) string {
	switch rounding := CaseOf(op, "rnd"); {
	case !oneOf(rounding, "rn", "rz", "rna"):
		return "Only {rn,rz,rna} rounding modes supported for ConvertFloatToTF32Op."
	case rounding == "rna" && IsOn(op, "relu"):
		return "Relu not supported with rna rounding mode."
	}
	return ""
}
