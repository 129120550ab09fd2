package iface

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// CounterMayWrap reports whether the last step of a loop from lower up to upper may take its counter past the
// greatest integer of its type. If trustsIndices is set, an index that is no constant is taken to be below 2^62.
func CounterMayWrap(lower, upper, step ir.Value, isSigned, trustsIndices bool) bool {
	from, hasFrom := SplatInteger(Constant(lower))
	to, hasTo := greatest(upper, isSigned, trustsIndices)
	by, hasBy := greatest(step, isSigned, trustsIndices)
	if by.IsZero() || isSigned && by.IsNegative() || hasFrom && from.Compare(to, isSigned) >= 0 {
		return false
	}
	if sum := upper.Op(); hasBy && sum.Name() == "arith.addi" && sum.Operand(0) == lower {
		if distance, ok := SplatInteger(Constant(sum.Operand(1))); ok {
			if _, beyond := distance.DivRem(by, number.Unsigned); beyond.IsZero() { // it meets the bound
				return false
			}
		}
	}
	last := to.Sub(number.IntegerOf(to.Width(), 1))
	if hasTo && last.Compare(to, isSigned) > 0 { // nothing is below the bound
		return false
	}
	if hasFrom && hasBy {
		_, beyond := last.Sub(from).DivRem(by, number.Unsigned)
		last = last.Sub(beyond)
	}
	if hasFrom && from.IsZero() && by.Compare(last, isSigned) > 0 { // a longer step is only taken from zero
		by = last
	}
	return last.AddWraps(by, isSigned)
}

// greatest returns a number that an integer does not exceed, and whether it is that constant.
func greatest(v ir.Value, isSigned, trustsIndices bool) (number.Integer, bool) {
	if n, ok := SplatInteger(Constant(v)); ok {
		return n, true
	}
	switch t := v.Type(); {
	case t.IsIndex() && trustsIndices:
		return number.IntegerOf(64, 1<<62-1), false
	case t.IsIndex():
		return number.MaxInteger(64, isSigned), false
	default:
		return number.MaxInteger(t.Width(), isSigned), false
	}
}
