package scf

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// negated returns the condition that v is the negation of, or nil.
func negated(v ir.Value) ir.Value {
	if xor := v.Op(); xor.Name() == "arith.xori" && xor.Operand(0) != v {
		if one, ok := iface.SplatInteger(iface.Constant(xor.Operand(1))); ok && one.Is(1) {
			return xor.Operand(0)
		}
	}
	return ir.Value{}
}

func swapBranches(_ *rewrite.Folding, op ir.Operation) bool {
	condition, then, otherwise := negated(op.Operand(0)), body(op, 0), body(op, 1)
	if condition.IsNil() || otherwise.IsNil() {
		return false
	}
	op.SetOperand(0, condition)
	op.Region(0).Append(otherwise)
	op.Region(1).Append(then)
	return true
}

// maxJoinedResults keeps a long row of ifs from taking quadratic time.
const maxJoinedResults = 256

// canJoin reports whether both are an scf.if, with the same condition or opposite ones.
func canJoin(first, second ir.Operation) bool {
	if first.Name() != second.Name() || first.NumResults()+second.NumResults() > maxJoinedResults {
		return false
	}
	a, b := first.Operand(0), second.Operand(0)
	return a == b || negated(a) == b || negated(b) == a
}

// joinNeighbours joins an scf.if to the one just before it.
func joinNeighbours(r *rewrite.Rewriter, op ir.Operation) bool {
	first := op.Prev()
	if !canJoin(first, op) {
		return false
	}
	condition := first.Operand(0)
	sequels := [...]ir.Block{body(op, 0), body(op, 1)}
	if op.Operand(0) != condition {
		sequels[0], sequels[1] = sequels[1], sequels[0]
	}
	for i, result := range first.Results() {
		for side, sequel := range sequels {
			r.ReplaceUsesIf(result, body(first, side).Last().Operand(i), func(user ir.Operation) bool {
				return !sequel.IsNil() && blockIn(op, user) == sequel
			})
		}
	}
	joined := r.Build("scf.if", condition, append(first.ResultTypes(), op.ResultTypes()...), first.Region(0), first.Region(1))
	for side, sequel := range sequels {
		switch b := body(joined, side); {
		case sequel.IsNil():
		case b.IsNil():
			joined.Region(side).Append(sequel)
		default:
			early, late := b.Last(), sequel.Last()
			r.AtEnd(b)
			r.Inline(sequel)
			r.Loc = late.Loc()
			r.Build("scf.yield", append(early.Operands(), late.Operands()...))
			r.Erase(early)
			r.Erase(late)
		}
	}
	results, n := joined.Results(), first.NumResults()
	return r.Replace(first, results[:n]...) && r.Replace(op, results[n:]...)
}

// blockIn returns the block of op that holds inner at any depth, or nil.
func blockIn(op, inner ir.Operation) ir.Block {
	for ; !inner.IsNil(); inner = inner.Parent() {
		if inner.Parent() == op {
			return inner.Block()
		}
	}
	return ir.Block{}
}

// joinNested tests both conditions at once, where an scf.if holds nothing but another and neither
// does anything otherwise.
func joinNested(r *rewrite.Rewriter, op ir.Operation) bool {
	inner := onlyOp(body(op, 0))
	if inner.Name() != op.Name() || !onlyYields(body(op, 1)) || !onlyYields(body(inner, 1)) {
		return false
	}
	then, otherwise := iface.Yielded(op.Region(0)).Values(), iface.Yielded(op.Region(1)).Values()
	var selected []int // the results that do not depend on the inner condition
	for i, v := range then {
		if v.Op() != inner {
			if selected = append(selected, i); !shaped.CanSelect(v, otherwise[i]) {
				return false
			}
		} else if then[i] = body(inner, 0).Last().Operand(v.Index()); body(inner, 1).Last().Operand(v.Index()) != otherwise[i] {
			return false
		}
	}
	var both ir.Value
	if mayBePoison(inner.Operand(0)) {
		both = r.Value("arith.select", op.Operand(0), inner.Operand(0), r.Constant(r.Context().Bool(false)))
	} else {
		both = r.Value("arith.andi", op.Operand(0), inner.Operand(0))
	}
	joined := r.Build("scf.if", both, op.ResultTypes())
	results := joined.Results()
	r.Before(joined)
	for _, i := range selected {
		results[i] = r.Value("arith.select", op.Operand(0), then[i], otherwise[i])
	}
	b := r.NewBlock(joined.Region(0), ir.Block{})
	r.Inline(body(inner, 0))
	if yieldInstead(r, b, then); len(otherwise) > 0 {
		r.Loc = op.Loc()
		r.NewBlock(joined.Region(1), ir.Block{})
		r.Build("scf.yield", otherwise)
	}
	return r.Replace(op, results...)
}

// searchBudget is how many values a search through definitions looks at before it gives up.
const searchBudget = 256

// propagateCondition makes the condition a constant within each branch.
func propagateCondition(r *rewrite.Rewriter, op ir.Operation) (changed bool) {
	condition := op.Operand(0)
	if condition.HasOneUse() || !iface.Constant(condition).IsNil() {
		return false
	}
	var known [2]ir.Value
	for _, use := range usesWithin(r, op, condition) {
		side := blockIn(op, use.Owner).Region().Index()
		if known[side].IsNil() {
			known[side] = r.Constant(r.Context().Bool(side == 0))
		}
		changed = r.SetOperand(use.Owner, use.Index, known[side])
	}
	return changed
}

// usesWithin returns the uses of v in op's regions, late ones first. It takes time for all uses of
// v or for all that op holds, whichever is less. If that is long, and op is about to be joined to
// the next, it returns none.
func usesWithin(r *rewrite.Rewriter, op ir.Operation, v ir.Value) (uses []ir.Use) {
	for limit := 32; limit <= 128 || !canJoin(op, op.Next()); limit *= 4 {
		r.Searched(op, limit)
		left := limit
		for use := range v.Uses() {
			if left--; left < 0 {
				break
			} else if use.Owner != op && op.Contains(use.Owner) {
				uses = append(uses, use)
			}
		}
		if left >= 0 {
			return uses
		}
		uses, left = nil, limit
		for inner := range op.PreOrder() {
			if left--; left < 0 {
				break
			}
			for i := range inner.NumOperands() {
				if inner != op && inner.Operand(i) == v {
					uses = append(uses, ir.Use{Owner: inner, Index: i})
				}
			}
		}
		if slices.Reverse(uses); left >= 0 {
			return uses
		}
		uses = nil
	}
	return nil
}

// selectOuterValues makes an arith.select of each result that neither branch computes, if that can be done.
func selectOuterValues(r *rewrite.Rewriter, op ir.Operation) bool {
	then, otherwise := iface.Yielded(op.Region(0)), iface.Yielded(op.Region(1))
	blocks := [...]ir.Block{body(op, 0), body(op, 1)}
	isComputed := func(i int) bool {
		return then.At(i).Block() == blocks[0] || otherwise.At(i).Block() == blocks[1] || !shaped.CanSelect(then.At(i), otherwise.At(i))
	}
	first := 0
	for first < then.Len() && isComputed(first) {
		first++
	}
	if first == then.Len() || rewrite.UsesItself(op) {
		return false
	}
	var kept [2][]ir.Value
	for i := range then.Len() {
		if isComputed(i) {
			kept[0], kept[1] = append(kept[0], then.At(i)), append(kept[1], otherwise.At(i))
		}
	}
	rest := r.Build("scf.if", op.Operand(0), ir.TypesOf(kept[0]), op.Region(0), op.Region(1))
	r.Before(rest)
	results, computed := then.Values(), rest.Results()
	for i, v := range results {
		if isComputed(i) {
			results[i], computed = computed[0], computed[1:]
		} else if v != otherwise.At(i) {
			results[i] = r.Value("arith.select", op.Operand(0), v, otherwise.At(i))
		}
	}
	for side, b := range blocks {
		yieldInstead(r, b, kept[side])
	}
	return r.Replace(op, results...)
}

func dropEmptyElse(r *rewrite.Rewriter, op ir.Operation) bool {
	otherwise := body(op, 1)
	return op.NumResults() == 0 && !otherwise.IsNil() && onlyYields(otherwise) && r.ReplaceWith(op, "scf.if", op.Operand(0), op.Attrs(), op.Region(0))
}

// yieldCondition replaces a result that is true in one branch and false in the other.
func yieldCondition(r *rewrite.Rewriter, op ir.Operation) (changed bool) {
	for i := range op.NumResults() {
		result, condition := op.Result(i), op.Operand(0)
		if !result.Type().IsInt(1) || !result.HasUses() || result == condition {
			continue
		}
		then := body(op, 0).Last().Operand(i)
		a, b := iface.Constant(then), iface.Constant(body(op, 1).Last().Operand(i))
		if !a.IsBool() || !b.IsBool() || a == b {
			continue
		}
		if b.Bool() {
			one := r.Materialize(then.Op(), b, result.Type())
			if one.IsNil() {
				one = r.Constant(b)
			}
			condition = r.Value("arith.xori", condition, one)
		}
		changed = r.ReplaceUsesIf(result, condition, nil)
	}
	return changed
}
