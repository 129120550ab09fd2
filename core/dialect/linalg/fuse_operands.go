package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/dialect/arith"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// inlineFills has a body use the element of each input that is filled.
func inlineFills(r *rewrite.Rewriter, op ir.Operation) (changed bool) {
	for i := range numInputs(op) {
		if element, _ := filled(op.Operand(i)); !element.IsNil() {
			changed = r.ReplaceUsesIf(bodyOf(op).Arg(i), element, nil) || changed
		}
	}
	return changed
}

// inlineConstant has a body use a constant in place of an input that is one, or a splat of one.
func inlineConstant(r *rewrite.Rewriter, op ir.Operation) bool {
	for i := range numInputs(op) {
		value, arg := iface.Constant(op.Operand(i)), bodyOf(op).Arg(i)
		if value.IsSplat() && arg.Type().IsIntOrFloat() {
			value = value.ElementAt(0)
		}
		if value.Kind() != ir.IntegerAttr && value.Kind() != ir.FloatAttr || arith.Materialize(value, arg.Type()) == "" ||
			op.NumOperands() > maxFused || !onTensors(op) {
			continue
		}
		s := structureOf(op)
		s.operands, s.maps, s.inputs = slices.Delete(s.operands, i, i+1), slices.Delete(s.maps, i, i+1), s.inputs-1
		if !spans(s.loops, s.maps...) || !s.fits(op, ir.TypesOf(s.operands)) {
			return false
		}
		r.Loc = op.Operand(i).Loc()
		values, places := rewrite.Mapping{arg: r.Constant(value)}, []ir.Location{op.Loc()}
		for _, v := range s.operands[:s.inputs] {
			places = append(places, v.Loc())
		}
		r.Loc = r.Context().Fused(places, ir.Attribute{})
		smaller := s.generic(r, iteratorsOf(op))
		r.CloneBlocks(op.Region(0), smaller.Region(0), ir.Block{}, values)
		return r.Replace(op, smaller.Results()...)
	}
	return false
}

// emptyOutputs puts a tensor.empty in place of each output that is all overwritten and never read.
func emptyOutputs(r *rewrite.Rewriter, op ir.Operation) (changed bool) {
	var s *structure
	for i := numInputs(op); i < op.NumOperands(); i++ {
		v := op.Operand(i)
		if bodyOf(op).Arg(i).HasUses() || !v.Type().IsTensor() || isSparse(v.Type()) || v.Op().Name() == "tensor.empty" {
			continue
		}
		if s == nil {
			s = structureOf(op)
		}
		if s.overwrites(i) {
			changed = r.SetOperand(op, i, emptyLike(r, v, v.Type()))
		}
	}
	return changed
}

// overwrites reports whether each element of operand i is surely visited.
func (s *structure) overwrites(i int) bool {
	m, t, sizes := s.maps[i], s.operands[i].Type(), s.sizes(ir.TypesOf(s.operands))
	for loop, uses := range make(tally, s.loops).count(1, m) {
		if uses == 0 && (sizes == nil || sizes[loop] < 1) {
			return false
		}
	}
	return reachesAll(m, t)
}

// A role is what makes two inputs, or two outputs, the same.
type role struct{ operand, indexing, yielded uint32 }

// dropOperands drops inputs and results that are unused or repeated, while each loop keeps a size.
func dropOperands(r *rewrite.Rewriter, op ir.Operation) bool {
	s, body := structureOf(op), bodyOf(op)
	kept, sized := &structure{loops: s.loops}, make(tally, s.loops).count(1, s.maps...)
	places, seen := make([]int, len(s.operands)), map[role]int{} // in kept, from 1
	var yielded []ir.Value
	for i, v := range s.operands {
		arg, key := body.Arg(i), role{v.ID(), s.maps[i].ID(), 0}
		isDead, mayRepeat, last := !arg.HasUses(), true, ir.Value{}
		if i >= s.inputs {
			last = body.Last().Operand(i - s.inputs)
			key.yielded, mayRepeat = last.ID(), isDead && v.Type().IsTensor()
			isDead = v.Type().IsTensor() && !op.Result(i-s.inputs).HasUses() && (isDead || last == arg && arg.HasOneUse())
		}
		switch {
		case isDead && sized.spare(s.maps[i]):
			continue
		case mayRepeat && seen[key] != 0:
			sized.count(-1, s.maps[i])
		case i < s.inputs:
			kept.add(v, s.maps[i])
			kept.inputs, seen[key] = len(kept.operands), len(kept.operands)
		default:
			kept.add(v, s.maps[i])
			yielded, seen[key] = append(yielded, last), len(kept.operands)
		}
		places[i] = seen[key]
	}
	if len(kept.operands) == len(s.operands) || !kept.fits(op, ir.TypesOf(kept.operands)) {
		return false
	}
	smaller := kept.generic(r, iteratorsOf(op), op.Attrs())
	if len(yielded) != len(s.outputs()) {
		r.Before(body.Last())
		r.ReplaceWith(body.Last(), "linalg.yield", yielded)
	}
	fresh, args, results := kept.enterBody(r, smaller), make([]ir.Value, len(places)), make([]ir.Value, op.NumResults())
	for i, place := range places {
		if place == 0 {
			continue
		}
		if args[i] = fresh.Arg(place - 1); i >= s.inputs && len(results) > 0 {
			results[i-s.inputs] = smaller.Result(place - 1 - kept.inputs)
		}
	}
	r.Inline(body, args...)
	return r.Replace(op, results...)
}

// dropUnusedUpdates erases the one operation that makes each element of an unused result from itself.
func dropUnusedUpdates(r *rewrite.Rewriter, op ir.Operation) (changed bool) {
	body := bodyOf(op)
	for i, result := range op.Results() {
		arg, updated := body.Arg(body.NumArgs()-op.NumResults()+i), body.Last().Operand(i)
		if update := updated.Op(); !result.HasUses() && !update.IsNil() && onlyUser(arg) == update && update.NumResults() == 1 &&
			updated.HasOneUse() && iface.FindEffect(update, iface.Lasting).IsNil() {
			changed = r.Replace(update, arg)
		}
	}
	return changed && r.Modified(op)
}

// permuteConstant computes an operation that only moves the elements of a constant.
func permuteConstant(r *rewrite.Rewriter, op ir.Operation) bool {
	body := bodyOf(op)
	if op.NumOperands() != 2 || op.NumResults() != 1 || body.First() != body.Last() || body.Last().Operand(0) != body.Arg(0) {
		return false
	}
	c, given, t := r.Context(), iface.Constant(op.Operand(0)), op.Result(0).Type()
	if given.Kind() != ir.DenseElementsAttr || given.Type() != op.Operand(0).Type() || !t.HasStaticShape() || !t.Elem().IsIntOrFloat() || !op.Operand(0).HasOneUse() {
		return false
	}
	s := structureOf(op)
	if !affine.IsPermutation(s.maps[0]) || !affine.IsPermutation(s.maps[1]) || s.sizes(op.OperandTypes()) == nil {
		return false
	}
	raw := []byte(given.Text())
	if !given.IsSplat() {
		strides, stride := make([]int64, s.loops), int64(1)
		for dim, loop := range slices.Backward(loopsOf(s.maps[0])) {
			strides[loop], stride = stride, stride*given.Type().Shape()[dim]
		}
		raw = appendStrided(raw[:0], given, t.Shape(), gather(strides, loopsOf(s.maps[1])))
	}
	return r.Replace(op, r.Constant(c.DenseElements(t, raw)))
}

// appendStrided appends the elements of a view of dense elements, in its own order.
func appendStrided(raw []byte, elements ir.Attribute, shape, strides []int64) []byte {
	index, at := make([]int64, len(shape)), int64(0)
	for range elements.Type().NumElements() {
		raw = append(raw, elements.RawAt(at)...)
		for dim := len(shape) - 1; dim >= 0; dim-- {
			if index[dim], at = index[dim]+1, at+strides[dim]; index[dim] < shape[dim] {
				break
			}
			index[dim], at = 0, at-shape[dim]*strides[dim]
		}
	}
	return raw
}
