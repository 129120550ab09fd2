package pass

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// replace gives the uses of each constant value to a constant operation at the start of the
// closest isolated region, and erases what is dead after that.
func (p *propagation) replace(r *run) {
	type key struct {
		home    ir.Region
		dialect *ir.Dialect
		value   ir.Attribute
		t       ir.Type
	}
	w, made := rewrite.New(p.root.Context()), map[key]ir.Value{}
	replace := func(v ir.Value) bool {
		c := p.cells.Get(v.ID())
		if c == nil || c.constant.IsNil() || iface.IsPinned(v) {
			return false
		}
		home := v.Block().Region()
		for owner := home.Parent(); owner.Def().Schema != nil && !owner.Is(ir.IsolatedFromAbove); owner = home.Parent() {
			home = home.ParentRegion()
		}
		wanted := key{home, c.maker.Def().Dialect, c.constant, v.Type()}
		constant := made[wanted]
		if constant.IsNil() {
			w.AtStart(home.Entry())
			w.Loc = ir.Location{}
			if constant = w.Materialize(c.maker, c.constant, v.Type()); constant.IsNil() {
				return false
			}
			// Several dialects have their constants made by one.
			actual := key{home, constant.Op().Def().Dialect, c.constant, v.Type()}
			if equal := made[actual]; !equal.IsNil() {
				w.Erase(constant.Op())
				constant = equal
			}
			made[wanted], made[actual] = constant, constant
		}
		v.ReplaceAllUses(constant)
		r.Rewrote = true
		return true
	}
	var dead []ir.Operation
	eachByBlock(p.root, entryFirst, func(op ir.Operation) bool {
		if op.Name() == "memref.extract_strided_metadata" && p.runs.Get(op.Block().ID()) {
			r.Rewrote = settleMetadata(w, op) || r.Rewrote
		}
		isLast, isDead := op.Next().IsNil(), op.NumResults() > 0
		if isDead && !iface.IsNeeded(op) {
			for i := range op.NumResults() {
				isDead = replace(op.Result(i)) && isDead
			}
		}
		if isDead = isDead && iface.IsDead(op); isDead {
			dead = append(dead, op)
		}
		for i := 0; isLast && i < op.Block().NumArgs(); i++ {
			replace(op.Block().Arg(i))
		}
		return !isDead
	})
	r.erase(p.root.Context(), dead)
}

// settleMetadata makes constants of what the type of a memref says, and reports whether any
// was used. A folder cannot, as it gives all results or none.
func settleMetadata(w *rewrite.Rewriter, op ir.Operation) (changed bool) {
	t := op.Operand(0).Type()
	strides, offset, ok := affine.StridesAndOffset(t)
	w.Before(op)
	for i, n := range slices.Concat([]int64{offset}, t.Shape(), strides) {
		if v := op.Result(1 + i); ok && n != ir.Dynamic && v.HasUses() {
			v.ReplaceAllUses(w.Index(n))
			changed = true
		}
	}
	return changed
}
