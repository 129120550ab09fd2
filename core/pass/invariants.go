package pass

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// hoistInvariants is loop-invariant-code-motion. Inner loops come first, so that what
// leaves one may go on to leave the next.
func (r *run) hoistInvariants(root ir.Operation, _ options) error {
	var isQueued ir.Side[bool]
	var queue []ir.Operation
	push := func(op ir.Operation) {
		if mark := isQueued.At(op.ID()); !*mark {
			*mark, queue = true, append(queue, op)
		}
	}
	for loop := range root.PostOrder() {
		if loop.NumRegions() == 0 || !loop.Has("LoopLikeOpInterface") || loop.Is(ir.IsolatedFromAbove) {
			continue
		}
		for i := range loop.NumRegions() {
			body := loop.Region(i)
			for b := range body.Blocks() {
				for op := range b.Ops() {
					push(op)
				}
			}
			isSure := i == 0 && surelyRuns(loop) // that the operation at hand is reached
			for next := 0; next < len(queue); next++ {
				op := queue[next]
				*isQueued.At(op.ID()) = false
				if op.Is(ir.Terminator) || !isInvariant(op, loop) || !iface.IsPure(op) || !isSure && iface.MayTrap(op) {
					isSure = isSure && iface.FindEffect(op, iface.Lasting).IsNil()
					continue
				}
				loop.Block().Insert(op, loop)
				r.Rewrote = true
				for _, v := range op.Results() {
					for use := range v.Uses() {
						if b := use.Owner.Block(); !b.IsNil() && b.Region() == body {
							push(use.Owner)
						}
					}
				}
			}
			queue = queue[:0]
		}
	}
	return nil
}

// isInvariant reports whether op and all in it use nothing from the rest of loop.
func isInvariant(op, loop ir.Operation) bool {
	return !holds(op, func(user ir.Operation) bool {
		for i := range user.NumOperands() {
			if owner := user.Operand(i).Block().Parent(); loop.Contains(owner) && !op.Contains(owner) {
				return true
			}
		}
		return false
	})
}

// surelyRuns reports whether control cannot pass a loop without entering its first region,
// which has one block.
func surelyRuns(loop ir.Operation) bool {
	if !loop.Region(0).HasOneBlock() {
		return false
	}
	if loop.Name() == "scf.for" {
		lower, isKnown := iface.ConstantInt(loop.Operand(0))
		upper, ok := iface.ConstantInt(loop.Operand(1))
		return isKnown && ok && lower >= 0 && lower < upper
	}
	edges, known := iface.AppendEdges(nil, loop)
	for _, e := range edges {
		known = known && (e.From != iface.Parent || e.To == 0)
	}
	return known
}
