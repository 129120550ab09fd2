package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// ConvertElementwise makes a linalg.generic of each elementwise operation on ranked tensors in root,
// unless it folds. It reports whether there were any.
func ConvertElementwise(root ir.Operation) bool {
	var ops []ir.Operation
	root.Walk(func(op ir.Operation) bool {
		if isElementwise(op) {
			ops = append(ops, op)
		}
		return true
	})
	// Each is folded with the operands that it was given, so all are replaced only at the end.
	r, replacements := rewrite.New(root.Context()), rewrite.Mapping{}
	for _, op := range ops {
		r.Before(op)
		values := r.TryFold(op)
		for i := range values {
			for values[i] != replacements.Of(values[i]) {
				values[i] = replacements[values[i]]
			}
			if values[i].Op() == op {
				values = nil
				break
			}
		}
		switch {
		case values != nil:
			replacements.Add(op.Results(), values)
		case isElementwise(op):
			replacements.Add(op.Results(), mapElements(r, op).Results())
		}
	}
	for _, op := range ops {
		if replacements.Of(op.Result(0)) != op.Result(0) {
			r.Replace(op, replacements.All(op.Results())...)
		}
	}
	return len(ops) > 0
}

func isElementwise(op ir.Operation) bool {
	if op.NumResults() == 0 || op.NumRegions() > 0 || !op.Result(0).Type().IsTensor() || !onTensors(op) {
		return false
	}
	if !op.Has("Elementwise") || !op.Has("Scalarizable") || !op.Has("Vectorizable") || !op.Has("Tensorizable") {
		return false
	}
	for i, t := range append(op.OperandTypes(), op.ResultTypes()...) {
		if t.Kind() != ir.RankedTensorType && (i >= op.NumOperands() || !t.IsScalar() && t.Kind() != ir.ComplexType) {
			return false
		}
	}
	return true
}

// mapElements inserts a linalg.generic that applies op to each element.
func mapElements(r *rewrite.Rewriter, op ir.Operation) ir.Operation {
	c, s := r.Context(), &structure{inputs: op.NumOperands(), loops: op.Result(0).Type().Rank()}
	identity, model := c.IdentityMap(s.loops), ir.Value{}
	for _, v := range op.Operands() {
		if !v.Type().IsTensor() {
			s.add(v, c.AffineMap(s.loops, 0, nil))
		} else if s.add(v, identity); model.IsNil() {
			model = v
		}
	}
	for _, t := range op.ResultTypes() {
		if i := slices.Index(op.OperandTypes(), t); i >= 0 {
			s.add(op.Operand(i), identity)
		} else {
			s.add(emptyLike(r, model, t), identity)
		}
	}
	generic := s.generic(r, slices.Repeat([]ir.Attribute{iterator(c, false)}, s.loops))
	body, scalar := s.enterBody(r, generic), op.Clone()
	scalar.SetOperands(body.Args()[:s.inputs])
	for _, v := range scalar.Results() {
		v.SetType(v.Type().Elem())
	}
	r.Build("linalg.yield", r.Insert(scalar).Results())
	return generic
}

// emptyLike inserts a tensor.empty of type t, with the sizes of v where t has none.
func emptyLike(r *rewrite.Rewriter, v ir.Value, t ir.Type) ir.Value {
	var sizes []ir.Value
	for i, size := range t.Shape() {
		if size == ir.Dynamic {
			sizes = append(sizes, shaped.Dim(r, v, i))
		}
	}
	return r.Value("tensor.empty", sizes, t)
}
