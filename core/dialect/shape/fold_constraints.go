package shape

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

func inlineIfPassing(r *rewrite.Rewriter, op ir.Operation) bool {
	witness := iface.Constant(op.Operand(0))
	return witness.IsBool() && witness.Bool() && r.ReplaceByBlock(op, op.Region(0).Entry())
}

func pass(r *rewrite.Rewriter, op ir.Operation) bool {
	return r.ReplaceWith(op, "shape.const_witness", "passing", true)
}

func passIfAllSame(r *rewrite.Rewriter, op ir.Operation) bool {
	for i := range op.NumOperands() {
		if op.Operand(i) != op.Operand(0) {
			return false
		}
	}
	return pass(r, op)
}

// maxWitnesses bounds those that are joined or compared, which takes quadratic time.
const maxWitnesses = 256

// flattenWitnesses lists the operands of each inner shape.assuming_all in its place.
func flattenWitnesses(r *rewrite.Rewriter, op ir.Operation) bool {
	var all []ir.Value
	for _, v := range op.Operands() {
		// In a graph region the inner one may be its own operand.
		if inner := v.Op(); inner.Name() == op.Name() && !slices.Contains(inner.Operands(), v) {
			all = append(all, inner.Operands()...)
		} else {
			all = append(all, v)
		}
		if len(all) > maxWitnesses {
			return false
		}
	}
	return len(all) > op.NumOperands() && r.ReplaceWith(op, op.Name(), all)
}

// constraintsOf returns the operations that define op's operands, if all have the given name.
func constraintsOf(op ir.Operation, name string) (constraints []ir.Operation) {
	for i := range op.NumOperands() {
		if constraints = append(constraints, op.Operand(i).Op()); constraints[i].Name() != name || i == maxWitnesses {
			return nil
		}
	}
	return constraints
}

// dropImpliedConstraints removes each shape.cstr_broadcastable whose shapes are all among those of
// another. Those with more shapes then come first.
func dropImpliedConstraints(r *rewrite.Rewriter, op ir.Operation) bool {
	var sorted, implied []ir.Operation
	for _, c := range constraintsOf(op, "shape.cstr_broadcastable") {
		if !slices.Contains(sorted, c) {
			sorted = append(sorted, c)
			for i := len(sorted) - 1; i > 0 && sorted[i-1].NumOperands() < c.NumOperands(); i-- {
				sorted[i-1], sorted[i] = c, sorted[i-1]
			}
		}
	}
	var kept []ir.Value
	var covers []valueSet
	for _, c := range sorted {
		shapes := c.Operands()
		if slices.ContainsFunc(covers, func(cover valueSet) bool { return cover.count(shapes) == len(shapes) }) {
			implied = append(implied, c)
		} else {
			kept, covers = append(kept, c.Result(0)), append(covers, valueSet{}.with(shapes))
		}
	}
	if implied == nil {
		return false
	}
	r.ReplaceWith(op, op.Name(), kept)
	for _, c := range implied {
		if !c.HasUses() {
			r.Erase(c)
		}
	}
	return true
}

// A valueSet has the IDs of its members.
type valueSet map[uint32]bool

func (s valueSet) with(values []ir.Value) valueSet {
	for _, v := range values {
		s[v.ID()] = true
	}
	return s
}

// count returns how many of the values are members.
func (s valueSet) count(values []ir.Value) (n int) {
	for _, v := range values {
		if s[v.ID()] {
			n++
		}
	}
	return n
}

// joinEqualities makes one shape.cstr_eq of several, if each shares a shape with those before.
func joinEqualities(r *rewrite.Rewriter, op ir.Operation) bool {
	constraints, seen := constraintsOf(op, "shape.cstr_eq"), valueSet{}
	var all []ir.Value
	for _, c := range constraints {
		shapes := c.Operands()
		if len(all) > 0 && len(shapes) > 0 && seen.count(shapes) == 0 || len(all) > maxRank {
			return false
		}
		all, seen = append(all, shapes...), seen.with(shapes)
	}
	return constraints != nil && r.ReplaceWith(op, "shape.cstr_eq", all)
}
