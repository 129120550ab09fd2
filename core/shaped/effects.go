package shaped

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// Reach is how many operations or uses a pattern looks at before it assumes the worst, so
// that its time does not grow with the function.
const Reach = 1000

// AnyWithin reports whether test accepts op or an operation in it. Each takes one from the
// budget, and the answer is also true once that is spent.
func AnyWithin(op ir.Operation, budget *int, test func(ir.Operation) bool) (found bool) {
	if *budget--; *budget < 0 || test(op) {
		return true
	}
	for i := range op.NumRegions() {
		for b := op.Region(i).Entry(); !b.IsNil(); b = b.Next() {
			for inner := b.First(); !inner.IsNil(); inner = inner.Next() {
				if AnyWithin(inner, budget, test) {
					return true
				}
			}
		}
	}
	return false
}

// MayWrite reports whether op itself may change or free memory.
func MayWrite(op ir.Operation) bool { return iface.OwnEffects(op)&(iface.Writes|iface.Frees) != 0 }

// MayWriteBetween reports whether memory may change after first runs and before last does.
func MayWriteBetween(first, last ir.Operation) bool {
	around, budget := last, Reach
	for around.Block() != first.Block() {
		if around = around.Parent(); around.IsNil() {
			return true
		}
	}
	for op := first.Next(); op != around; op = op.Next() {
		if op.IsNil() || AnyWithin(op, &budget, MayWrite) {
			return true
		}
	}
	return around != last && AnyWithin(around, &budget, MayWrite)
}
