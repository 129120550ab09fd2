package scf

import (
	"github.com/mlirkit/mlirkit/core/eval"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

func mayBranchOnPoison(op ir.Operation) bool { return mayBePoison(op.Operand(0)) }

// mayBePoison is false if v evidently is computed, with nothing like a shift or nsw, from constants, counters
// and the arguments of a function that nothing in its module refers to.
func mayBePoison(v ir.Value) bool {
	s := poisonSearch{budget: searchBudget}
	return s.finds(v) || !s.function.IsNil() && mayBeCalled(s.function)
}

type poisonSearch struct {
	budget   int
	function ir.Operation // whose arguments it has met
}

func (s *poisonSearch) finds(v ir.Value) bool {
	maker := v.Op()
	switch s.budget--; {
	case s.budget < 0:
		return true
	case maker.IsNil():
		owner := v.Block().Parent()
		if v.Block().IsEntry() && owner.Has("FunctionOpInterface") {
			s.function = owner
			return false
		}
		carried := iface.LoopOf(owner).IterArgs
		isCounter := owner.Has("LoopLikeOpInterface") && owner.Name() != "scf.while" || owner.Name() == "gpu.launch"
		return !v.Block().IsEntry() || !isCounter || carried.At(v.Index()-carried.Start()) == v
	case iface.IsPoison(iface.ConstantOf(maker)), maker.NumRegions() > 0, !iface.DeclaresNoEffects(maker), iface.MaySpoil(maker):
		return true
	}
	if f, ok := eval.Of(maker); ok && f.MakesPoison() {
		return true
	}
	for i := range maker.NumOperands() {
		if s.finds(maker.Operand(i)) {
			return true
		}
	}
	return false
}

// mayBeCalled reports whether an operation refers to a function, or to a table around it. It gives up on a large module.
func mayBeCalled(function ir.Operation) bool {
	budget := 16 * searchBudget
	for op := range function.Root().PreOrder() {
		if budget--; budget < 0 {
			return true
		}
		for _, a := range op.Attrs().Entries() {
			for symbol := function; a.Value.Kind() == ir.SymbolRefAttr && !symbol.IsNil(); symbol = symbol.Parent() {
				if symbol.SymbolName().Text() == a.Value.SymbolRoot() {
					return true
				}
			}
		}
	}
	return false
}
