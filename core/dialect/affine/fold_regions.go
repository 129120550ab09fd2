package affine

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// ofFor returns the bound of an affine.for. The verifier lets its operands be miscounted, and then ok is false.
func (b *bound) ofFor(op ir.Operation) (f formula, ok bool) {
	m, operands := op.Inherent(b.forMap).AffineMap(), op.Values(b.forOperands)
	if len(operands) != m.NumInputs() {
		return f, false
	}
	return bind(m, operands), true
}

// parallelBounds returns the two of an affine.parallel.
func parallelBounds(op ir.Operation) [len(bounds)]formula {
	operands := op.Operands()
	lower := bind(op.Inherent(bounds[0].parallelMap).AffineMap(), operands)
	return [...]formula{lower, bind(op.Inherent(bounds[1].parallelMap).AffineMap(), operands[lower.numInputs():])}
}

func foldFor(folding *rewrite.Folding, op ir.Operation) (changed bool) {
	constants := [...][]ir.Attribute{folding.Constants(bounds[0].forOperands), folding.Constants(bounds[1].forOperands)}
	for i := range bounds {
		b := &bounds[i]
		old, ok := b.ofFor(op)
		if !ok || old.numInputs() == 0 && len(old.results) == 1 && !old.results[0].IsBinary() {
			continue
		}
		if f := simplifiedBound(old, constants[i], i == 0); f.asMap() != old.asMap() {
			op.SetAttr(b.forMap, f.asMap().AsAttr())
			op.SetValues(b.forOperands, f.operands())
			changed = true
		}
	}
	if results := knownResults(op); len(results) > 0 {
		return folding.ToValue(results...)
	}
	return changed
}

func simplifiedBound(f formula, constants []ir.Attribute, isLower bool) formula {
	if n, ok := extremum(f.settled(constants), isLower); ok {
		return formula{c: f.c, results: []ir.AffineExpr{f.c.Constant(n)}}
	}
	if !isLower {
		f.dropDominated(false)
	}
	f.attempt((*formula).compose)
	f.attempt((*formula).normalize)
	if isLower {
		f.dropDominated(true)
	}
	return f.withResults(slices.Compact(slices.Clone(f.results)))
}

// knownResults returns those of an affine.for that never runs or only yields, or else nil.
func knownResults(op ir.Operation) []ir.Value {
	loop, body := forLoop(op), op.Region(0).Entry()
	if op.NumResults() == 0 || op.NumResults() != loop.Inits.Len() {
		return nil
	}
	lower, upper := constantBounds(op)
	step := op.Inherent("step").Int()
	isCounted := lower.ok && upper.ok && step > 0
	if isCounted && upper.n <= lower.n {
		return loop.Inits.Values()
	}
	if body.First() != body.Last() {
		return nil
	}
	results, runsOnce := loop.Yielded.Values(), isCounted && uint64(upper.n-lower.n) <= uint64(step)
	for i, v := range results {
		switch isCarried := v.Block() == body && v.Index() > 0; {
		case isCarried && (runsOnce || v.Index() == i+1):
			results[i] = loop.Inits.At(v.Index() - 1)
		case v.Block() == body || !isCounted:
			return nil
		}
	}
	return results
}

func foldParallel(_ *rewrite.Folding, op ir.Operation) (changed bool) {
	var operands []ir.Value
	for i, old := range parallelBounds(op) {
		f := old
		if f.attempt((*formula).compose); !f.equal(old) {
			op.SetAttr(bounds[i].parallelMap, f.asMap().AsAttr())
			changed = true
		}
		operands = append(operands, f.operands()...)
	}
	if changed {
		op.SetOperands(operands)
	}
	return changed
}

// conditionOf returns the set of an affine.if, and its constraints with their inputs.
func conditionOf(op ir.Operation) (ir.IntegerSet, formula) {
	set, operands := op.Inherent("condition").IntegerSet(), op.Operands()
	n := set.NumDims()
	return set, formula{op.Context(), set.Constraints(), operands[:n:n], operands[n:]}
}

func foldCondition(_ *rewrite.Folding, op ir.Operation) bool {
	set, old := conditionOf(op)
	f := old
	if f.hasApply() {
		f.attempt((*formula).compose)
	}
	if f.attempt((*formula).normalize); f.equal(old) {
		return false
	}
	equalities := make([]bool, len(f.results))
	for i := range equalities {
		equalities[i] = set.IsEquality(i)
	}
	op.SetAttr("condition", f.c.IntegerSet(len(f.dims), len(f.symbols), f.results, equalities).Attribute)
	op.SetOperands(f.operands())
	return true
}

func dropEmptyElse(r *rewrite.Rewriter, op ir.Operation) bool {
	b := op.Region(1).Entry()
	if b.IsNil() || b.First() != b.Last() || op.NumResults() > 0 {
		return false
	}
	r.EraseBlocks(b)
	return r.Modified(op)
}

// inlineDecidedIf is for the conditions 0 == 0 and 1 == 0, which are the index of the region that runs.
func inlineDecidedIf(r *rewrite.Rewriter, op ir.Operation) bool {
	set := op.Inherent("condition").IntegerSet()
	if len(set.Constraints()) != 1 || !set.IsEquality(0) {
		return false
	}
	n, ok := set.Constraints()[0].Const()
	if !ok || n != 0 && n != 1 {
		return false
	}
	region := op.Region(int(n))
	if region.IsEmpty() {
		return op.NumResults() == 0 && r.Erase(op)
	}
	yield := iface.LastOp(region)
	if usesResultOf(yield, op) {
		return false
	}
	r.Inline(region.Entry())
	r.Replace(op, yield.Operands()...)
	return r.Erase(yield)
}

// usesResultOf is for where dominance does not count, and a value may depend on itself.
func usesResultOf(user, op ir.Operation) bool {
	for i := range user.NumOperands() {
		if user.Operand(i).Op() == op {
			return true
		}
	}
	return false
}
