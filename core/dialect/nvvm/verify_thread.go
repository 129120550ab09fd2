package nvvm

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

func shuffleFault(op ir.Operation) string {
	const mismatch = "expected %s to be of type %v but got %v instead"
	value, result := op.TypeOf("val"), resultType(op)
	isStruct, wantsPair := llvm.IsStruct(result), op.HasAttr("return_value_and_is_valid")
	switch {
	case !wantsPair && isStruct:
		return `"return_value_and_is_valid" attribute must be specified when the return type is a struct type`
	case !wantsPair && result != value:
		return ir.Sprintf(mismatch, "return type", value, result)
	case !wantsPair:
	case !isStruct || llvm.NumFields(result) != 2:
		return "expected return type to be a two-element struct"
	case llvm.Field(result, 0) != value:
		return ir.Sprintf(mismatch, "first element in the returned struct", value, llvm.Field(result, 0))
	case !llvm.Field(result, 1).IsIntegerOf(1):
		return ir.Sprintf(mismatch, "second element in the returned struct", "'i1'", llvm.Field(result, 1))
	}
	return ""
}

func matchFault(op ir.Operation) string {
	switch result := resultType(op); {
	case CaseOf(op, "kind") == "any":
		if !result.IsInt(32) {
			return "match.sync 'any' returns an i32"
		}
	case !llvm.IsStruct(result) || llvm.NumFields(result) != 2 ||
		!llvm.Field(result, 0).IsIntegerOf(32) || !llvm.Field(result, 1).IsIntegerOf(1):
		return "match.sync 'all' returns a two element struct with first element as i32 and second element as i1"
	}
	return ""
}

func voteFault(op ir.Operation) string {
	switch isBallot := CaseOf(op, "kind") == "ballot"; {
	case isBallot == resultType(op).IsInt(32):
		return ""
	case isBallot:
		return "vote.sync 'ballot' returns an i32"
	}
	return "vote.sync 'any', 'all' and 'uni' returns an i1"
}

func cancelQueryFault(op ir.Operation) string {
	switch isTest := CaseOf(op, "query_type") == "is_canceled"; {
	case isTest == resultType(op).IsInt(1):
		return ""
	case isTest:
		return "is_canceled query type returns an i1"
	}
	return "get_first_cta_id_x, get_first_cta_id_y, get_first_cta_id_z query types return an i32"
}

// ReductionRule returns the rule of redux.sync, whose message calls the kind by that noun.
func ReductionRule(noun string) Rule {
	return func(op ir.Operation) string { return reductionFault(op, noun) }
}

func reductionFault(op ir.Operation, noun string) string {
	kind, t, other := CaseOf(op, "kind"), resultType(op), "f32"
	if t.IsFloat() {
		other = "i32"
	}
	switch {
	case !t.IsFloat() && IsOn(op, "abs"):
		return "abs attribute is supported only for f32 type"
	case !t.IsFloat() && IsOn(op, "nan"):
		return "nan attribute is supported only for f32 type"
	case t.IsFloat() != oneOf(kind, "fmin", "fmax"):
		return ir.Sprintf("'%s' %s unsupported with %v type. Only supported type is '%s'.", kind, noun, t, other)
	}
	return ""
}

func permuteFault(op ir.Operation) string {
	switch mode, hasHigh := CaseOf(op, "mode"), given(op, "hi"); {
	case hasHigh == oneOf(mode, "default", "f4e", "b4e"):
		return ""
	case hasHigh:
		return "mode '" + mode + "' does not accept 'hi' operand."
	default:
		return "mode '" + mode + "' requires 'hi' operand."
	}
}

func eventFault(op ir.Operation) string {
	switch id, hasMask := op.Attr("eventId"), op.HasAttr("maskedEventId"); {
	case id.IsNil() && !hasMask:
		return "either `id` or `mask` must be set"
	case id.IsNil():
	case hasMask:
		return "`id` and `mask` cannot be set at the same time"
	case id.Uint() > 15:
		return "`id` must be between 0 and 15"
	}
	return ""
}

func registerLimitFault(op ir.Operation) string {
	switch count := op.Attr("regCount").Uint(); {
	case count%8 != 0:
		return "new register size must be multiple of 8"
	case count < 24 || count > 256:
		return "new register size must be in between 24 to 256"
	}
	return ""
}

// rangeFault checks the range of a special register. Equal bounds have a meaning
// only for the empty range, all zeros, and the full one, all ones.
func rangeFault(op ir.Operation) string {
	bounds := op.Attr("range")
	if !bounds.Is("llvm.constant_range") || bounds.Param("lower") != bounds.Param("upper") {
		return ""
	}
	c, bound := op.Context(), bounds.AttrParam("lower")
	width := bound.Type().Width()
	if bound.Bits().IsZero() || bound.Bits().Negate(width).BitLen() == 1 {
		return ""
	}
	allOnes := c.BigInteger(c.IntegerType(width, ir.Unsigned), number.Int{1}.Negate(width))
	largest, _, _ := strings.Cut(allOnes.String(), " ")
	return "invalid range attribute: Lower == Upper, but they aren't min (0) or max (" + largest +
		") value! This is an invalid constant range."
}
