package pass

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// An affineLowering is one run of lower-affine. Operations are replaced only at its end, so that
// each folds by the operands that it had: a loop takes in the affine.apply of its bound.
type affineLowering struct {
	*rewrite.Rewriter
	replaced []ir.Operation
	values   [][]ir.Value // for the results of each of those
}

// lowerAffine is lower-affine.
func (r *run) lowerAffine(root ir.Operation, _ options) error {
	l := affineLowering{Rewriter: rewrite.New(root.Context())}
	l.Trace = func(string) { r.Rewrote = true }
	err := l.within(root)
	r.Rewrote = r.Rewrote || len(l.replaced) > 0
	l.commit()
	return err
}

func (l *affineLowering) within(parent ir.Operation) error {
	for b := range parent.Blocks() {
		for op := b.First(); !op.IsNil(); op = op.Next() {
			if err := l.visit(op); err != nil {
				return err
			}
		}
	}
	return nil
}

// visit folds op unless its dialect is a target of the lowering, or else lowers it.
func (l *affineLowering) visit(op ir.Operation) error {
	dialect, _, _ := strings.Cut(op.Name(), ".")
	if iface.Names("arith memref scf vector", dialect) || iface.IsConstant(op) {
		return l.within(op)
	}
	l.Before(op)
	if values := l.fold(op); values != nil {
		l.replaced, l.values = append(l.replaced, op), append(l.values, values)
		return nil
	}
	if dialect != "affine" || op.Def().Schema == nil || op.Is(ir.Terminator) {
		return l.within(op)
	}
	values, err := affine.Lower(l.Rewriter, op)
	switch {
	case err == nil:
		l.replaced, l.values = append(l.replaced, op), append(l.values, values)
		if op.NumRegions() > 0 {
			return l.within(op.Prev())
		}
	case op.NumRegions() == 0:
		op.Warnf("is not lowered: %s", err.(*ir.Diagnostic).Message)
		return nil
	}
	return err
}

// fold returns what op folds to, unless that needs a constant of another dialect than arith.
// Then op stays as it was.
func (l *affineLowering) fold(op ir.Operation) []ir.Value {
	previous, operands, attrs, isUsable := op.Prev(), op.Operands(), op.Attrs(), true
	values := l.TryFold(op)
	for made := op.Prev(); made != previous; made = made.Prev() {
		isUsable = isUsable && made.Name() == "arith.constant"
	}
	if isUsable {
		return values
	}
	for op.Prev() != previous {
		l.Erase(op.Prev())
	}
	op.SetOperands(operands)
	op.SetDictionaries(attrs, op.Props())
	return nil
}

func (l *affineLowering) commit() {
	var successors ir.Side[ir.Value]
	for i, op := range l.replaced {
		for j, v := range l.values[i] {
			for !successors.Get(v.ID()).IsNil() {
				v = successors.Get(v.ID())
			}
			if v == op.Result(j) { // It depends on itself, where dominance does not count.
				l.Before(op)
				v = l.Value("ub.poison", v.Type())
			}
			*successors.At(op.Result(j).ID()) = v
			op.Result(j).ReplaceAllUses(v)
		}
	}
	l.Context().Discard(ir.Scrap{Ops: l.replaced})
}
