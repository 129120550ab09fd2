package cf

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

var rewrites = rewrite.Hooks{Patterns: []rewrite.Pattern{
	{Name: "EraseTrueAssertion", Ops: "cf.assert", Apply: eraseTrueAssertion},

	{Name: "MergeOnlySuccessor", Ops: "cf.br", Apply: mergeOnlySuccessor},
	{Name: "SimplifyPassThroughBranch", Ops: "cf.br", Apply: skipEmptyBlocks},

	{Name: "SimplifyConstCondBranchPred", Ops: "cf.cond_br", Apply: branchOnConstant},
	{Name: "SimplifyPassThroughCondBranch", Ops: "cf.cond_br", Apply: skipEmptyBlocks},
	{Name: "SimplifyCondBranchIdenticalSuccessors", Ops: "cf.cond_br", Apply: joinEqualSuccessors},
	{Name: "SimplifyCondBranchFromCondBranchOnSameCondition", Ops: "cf.cond_br", Apply: repeatDecision},
	{Name: "CondBranchTruthPropagation", Ops: "cf.cond_br", Apply: propagateCondition},
	{Name: "DropUnreachableCondBranch", Ops: "cf.cond_br", Apply: avoidUnreachable},

	{Name: "SwitchWithOnlyDefault", Ops: "cf.switch", Apply: takeOnlyDefault},
	{Name: "DropCasesLikeDefault", Ops: "cf.switch", Apply: dropCasesLikeDefault},
	{Name: "SwitchOnConstant", Ops: "cf.switch", Apply: branchOnConstant},
	{Name: "SimplifyPassThroughSwitch", Ops: "cf.switch", Apply: skipEmptyBlocks},
	{Name: "SwitchAfterSwitch", Ops: "cf.switch", Apply: repeatSwitch},
}}

func eraseTrueAssertion(r *rewrite.Rewriter, op ir.Operation) bool {
	return iface.Constant(op.Operand(0)).Bool() && r.Erase(op)
}

// take replaces a branch by one that always goes to successor i.
func take(r *rewrite.Rewriter, op ir.Operation, i int) bool {
	return r.ReplaceWith(op, "cf.br", op.Successor(i), iface.Passed(op)[i])
}

func branchOnConstant(r *rewrite.Rewriter, op ir.Operation) bool {
	i, ok := iface.Chosen(op, iface.Constant(op.Operand(0)))
	return ok && take(r, op, i)
}

func mergeOnlySuccessor(r *rewrite.Rewriter, op ir.Operation) bool {
	own, next := op.Block(), op.Successor(0)
	if next == own || iface.SinglePredecessor(next) != op {
		return false
	}
	values := op.Operands()
	// Only where nothing is reachable can a block be passed its own arguments.
	if slices.ContainsFunc(values, func(v ir.Value) bool { return v.Block() == next }) {
		return false
	}
	r.Erase(op)
	r.AtEnd(own)
	r.Inline(next, values...)
	return true
}

// skipEmptyBlocks goes straight to where successors that do nothing but branch lead.
func skipEmptyBlocks(r *rewrite.Rewriter, op ir.Operation) bool {
	var blocks []ir.Block
	var passed [][]ir.Value
	for i := range op.NumSuccessors() {
		if b := op.Successor(i); onlyBranches(b) && !spins(b) {
			if blocks == nil {
				blocks, passed = successors(op), iface.Passed(op)
			}
			for ; onlyBranches(b); b = b.Last().Successor(0) {
				values := b.Last().Operands()
				for j, v := range values {
					if v.Block() == b {
						values[j] = passed[i][v.Index()]
					}
				}
				passed[i] = values
			}
			blocks[i] = b
		}
	}
	switch {
	case blocks == nil:
		return false
	case op.Name() == "cf.br":
		return r.ReplaceWith(op, "cf.br", blocks, passed[0])
	case op.Name() == "cf.cond_br":
		return r.ReplaceWith(op, "cf.cond_br", op.Operand(0), blocks, passed[0], passed[1], "branch_weights", op.Inherent("branch_weights"))
	}
	return r.ReplaceWith(op, "cf.switch", op.Operand(0), blocks, passed[0], passed[1:], "case_values", op.Inherent("case_values"))
}

func successors(op ir.Operation) []ir.Block {
	blocks := make([]ir.Block, op.NumSuccessors())
	for i := range blocks {
		blocks[i] = op.Successor(i)
	}
	return blocks
}

// onlyBranches reports whether b holds just a cf.br, and nothing else uses its arguments.
func onlyBranches(b ir.Block) bool {
	branch := b.First()
	if branch.Name() != "cf.br" {
		return false
	}
	for i := range b.NumArgs() {
		for use := range b.Arg(i).Uses() {
			if use.Owner != branch {
				return false
			}
		}
	}
	return true
}

// spins reports whether unconditional branches lead from b into a cycle.
func spins(b ir.Block) bool {
	for seen, steps := b, 1; b.Last().Name() == "cf.br"; steps++ {
		if b = b.Last().Successor(0); b == seen {
			return true
		} else if steps&(steps-1) == 0 {
			seen = b
		}
	}
	return false
}

// joinEqualSuccessors selects the values that differ, if no other branch leads there.
func joinEqualSuccessors(r *rewrite.Rewriter, op ir.Operation) bool {
	next := op.Successor(0)
	if next != op.Successor(1) {
		return false
	}
	passed := iface.Passed(op)
	if slices.Equal(passed[0], passed[1]) {
		return take(r, op, 0)
	}
	for use := range next.Uses() {
		if use.Owner != op {
			return false
		}
	}
	if !slices.EqualFunc(passed[0], passed[1], shaped.CanSelect) {
		return false
	}
	for i, v := range passed[0] {
		if v != passed[1][i] {
			passed[0][i] = r.Value("arith.select", op.Operand(0), v, passed[1][i])
		}
	}
	return r.ReplaceWith(op, "cf.br", next, passed[0])
}

// earlierDecision returns the only branch to op's block, if that is of the same kind and decides
// by the same value, and which of its successors the block is.
func earlierDecision(op ir.Operation) (earlier ir.Operation, successor int) {
	earlier = iface.SinglePredecessor(op.Block())
	if earlier.Name() != op.Name() || earlier.Operand(0) != op.Operand(0) {
		return ir.Operation{}, 0
	}
	for use := range op.Block().Uses() {
		successor = use.Index
	}
	return earlier, successor
}

func repeatDecision(r *rewrite.Rewriter, op ir.Operation) bool {
	earlier, i := earlierDecision(op)
	return !earlier.IsNil() && take(r, op, i)
}

// propagateCondition makes the condition a constant in a successor that has no other way in.
func propagateCondition(r *rewrite.Rewriter, op ir.Operation) (changed bool) {
	for i := range 2 {
		next := op.Successor(i)
		if iface.SinglePredecessor(next).IsNil() || next == op.Block() {
			continue
		}
		var known ir.Value
		for user := next.Last(); !user.IsNil(); user = user.Prev() {
			for j := user.NumOperands() - 1; j >= 0; j-- {
				if user.Operand(j) != op.Operand(0) {
					continue
				}
				if known.IsNil() {
					known = r.Constant(r.Context().Bool(i == 0))
				}
				changed = r.SetOperand(user, j, known)
			}
		}
	}
	return changed
}

func avoidUnreachable(r *rewrite.Rewriter, op ir.Operation) bool {
	for i := range 2 {
		if op.Successor(i).First().Name() == "ub.unreachable" {
			return take(r, op, 1-i)
		}
	}
	return false
}

func takeOnlyDefault(r *rewrite.Rewriter, op ir.Operation) bool {
	return op.NumSuccessors() == 1 && take(r, op, 0)
}

// caseValue returns a key for the value that leads a switch to successor i, which is not the default.
func caseValue(op ir.Operation, i int) string { return op.Inherent("case_values").RawAt(int64(i - 1)) }

// dropCases rebuilds a switch without the successors that goes accepts, if there are any.
func dropCases(r *rewrite.Rewriter, op ir.Operation, goes func(successor int) bool) bool {
	blocks, passed := successors(op), iface.Passed(op)
	var raw []byte
	n := 1
	for i := 1; i < len(blocks); i++ {
		if !goes(i) {
			blocks[n], passed[n], raw = blocks[i], passed[i], append(raw, caseValue(op, i)...)
			n++
		}
	}
	if n == len(blocks) {
		return false
	}
	var values ir.Attribute
	if c := r.Context(); n > 1 {
		values = c.DenseElements(c.Vector([]int64{int64(n - 1)}, op.Operand(0).Type(), nil), raw)
	}
	return r.ReplaceWith(op, "cf.switch", op.Operand(0), blocks[:n], passed[0], passed[1:n], "case_values", values)
}

// dropCasesLikeDefault keeps a case that hides a later one of the same value.
func dropCasesLikeDefault(r *rewrite.Rewriter, op ir.Operation) bool {
	passed := iface.Passed(op)
	isLike := func(i int) bool { return op.Successor(i) == op.Successor(0) && slices.Equal(passed[i], passed[0]) }
	lastUnlike := map[string]int{}
	for i := 1; i < len(passed); i++ {
		if !isLike(i) {
			lastUnlike[caseValue(op, i)] = i
		}
	}
	return dropCases(r, op, func(i int) bool { return isLike(i) && lastUnlike[caseValue(op, i)] < i })
}

// repeatSwitch uses what a switch on the same value has found: which case it is, or which it is not.
func repeatSwitch(r *rewrite.Rewriter, op ir.Operation) bool {
	earlier, taken := earlierDecision(op)
	if earlier.IsNil() {
		return false
	}
	if taken > 0 {
		return take(r, op, iface.ByCaseValue(op, earlier.Inherent("case_values").ElementAt(int64(taken-1))))
	}
	excluded := map[string]int{}
	for i := 1; i < earlier.NumSuccessors(); i++ {
		excluded[caseValue(earlier, i)] = i
	}
	return dropCases(r, op, func(i int) bool { return excluded[caseValue(op, i)] > 0 })
}
