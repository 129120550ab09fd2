package memref

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

func isScope(op ir.Operation) bool { return op.Has("AutomaticAllocationScope") }

func isStackAllocation(op ir.Operation) bool {
	return op.Name() == "memref.alloca" || op.Name() == "llvm.alloca"
}

// comesLast reports whether op is all that is left to do in its region, but for a terminator.
func comesLast(op ir.Operation) bool {
	end := op.Next()
	return !end.IsNil() && end.Next().IsNil() && (end.Is(ir.Terminator) || end.Def().Schema == nil) && op.Block().Region().HasOneBlock()
}

// mayGrowStack reports whether something in op may allocate memory that lasts until op ends.
func mayGrowStack(r *rewrite.Rewriter, op ir.Operation) (found bool) {
	steps := 0
	op.Walk(func(inner ir.Operation) bool {
		steps++
		found = found || isStackAllocation(inner) || !iface.HasNestedEffects(inner) && !inner.Has("MemoryEffectOpInterface")
		return !found && (inner == op || !isScope(inner))
	})
	r.Searched(op, steps)
	return found
}

func inlineScope(r *rewrite.Rewriter, op ir.Operation) bool {
	if !(isScope(op.Parent()) && comesLast(op)) && mayGrowStack(r, op) {
		return false
	}
	body := op.Region(0).Entry()
	end := body.Last()
	if body.NumArgs() > 0 || slices.ContainsFunc(end.Operands(), func(v ir.Value) bool { return v.Op() == op }) {
		return false
	}
	r.Inline(body)
	return r.Replace(op, end.Operands()...) && r.Erase(end)
}

// hoistFromScope moves allocations out to the enclosing scope, if that ends when op does.
func hoistFromScope(r *rewrite.Rewriter, op ir.Operation) bool {
	top := op
	for ; comesLast(top) && !isScope(top.Parent()); top = top.Parent() {
		if top.Parent().IsNil() || top.Parent().Is(ir.IsolatedFromAbove) {
			return false
		}
	}
	if top == op || !comesLast(top) {
		return false
	}
	var found []ir.Operation
	steps := 0
	op.Walk(func(inner ir.Operation) bool {
		if steps++; isStackAllocation(inner) && !slices.ContainsFunc(inner.Operands(), func(v ir.Value) bool { return top.Contains(v.Block().Parent()) }) {
			found = append(found, inner)
		}
		// One buffer can serve all runs of a body only if it is done with before the next.
		if isScope(inner) {
			return iface.Names("memref.alloca_scope scf.for affine.for", inner.Name())
		}
		return !inner.Has("LoopLikeOpInterface") && !inner.Is(ir.IsolatedFromAbove)
	})
	r.Searched(op, steps)
	r.Before(top)
	for _, allocation := range found {
		r.Replace(allocation, r.Clone(allocation, nil).Results()...)
	}
	return len(found) > 0
}
