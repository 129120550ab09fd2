package bufferization

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/memref"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// declares reports whether the schema of op, which may be nil, gives it an effect of a kind on v.
func declares(op ir.Operation, kind string, v ir.Value) bool {
	if op.IsNil() || op.Def().Schema == nil {
		return false
	}
	for _, e := range op.Def().Schema.Effects {
		isNamed := e.On != "" && e.On != schema.OnlyResult
		if e.Kind == kind && (!isNamed && v.Op() == op || isNamed && slices.Contains(op.Values(e.On), v)) {
			return true
		}
	}
	return false
}

// deallocationOf returns the operation that frees v, or nil. ok is false if several do, if one
// does more than that, or if there are too many uses to tell.
func deallocationOf(v ir.Value) (found ir.Operation, ok bool) {
	budget := shaped.Reach
	for use := range v.Uses() {
		frees := declares(use.Owner, "free", v)
		if budget--; budget < 0 || frees && (!found.IsNil() || use.Owner.NumResults() > 0) {
			return found, false
		} else if frees {
			found = use.Owner
		}
	}
	return found, true
}

// dropClone uses the source of a clone in its place, and drops the deallocation of one of the
// two that follows in the block, provided that nothing is freed before it.
func dropClone(r *rewrite.Rewriter, op ir.Operation) bool {
	source, clone := op.Operand(0), op.Result(0)
	if !clone.HasUses() {
		return r.Erase(op)
	}
	if source == clone || source.Type() != clone.Type() && !memref.CanCast(source.Type(), clone.Type()) {
		return false
	}
	base, budget := source, shaped.Reach
	for ; base.Op().Has("ViewLikeOpInterface") && base.Index() == 0 && budget > 0; budget-- {
		base = base.Op().Operand(0)
	}
	redundant, ok := deallocationOf(clone)
	other, otherOK := deallocationOf(base)
	if !ok || !otherOK || !redundant.IsNil() && !other.IsNil() && redundant.Block() == other.Block() {
		return false
	}
	if redundant.IsNil() || redundant.Block() != op.Block() {
		redundant, other = other, redundant
	}
	if redundant.IsNil() || redundant.Block() != op.Block() || !op.IsBefore(redundant) {
		return false
	}
	endsBuffer := func(inner ir.Operation) bool { return inner == other || inner.Name() == dealloc }
	for next := op.Next(); next != redundant; next = next.Next() {
		if next.Has("MemoryEffectOpInterface") && iface.OwnEffects(next)&iface.Frees != 0 || shaped.AnyWithin(next, &budget, endsBuffer) {
			return false
		}
	}
	return shaped.ReplaceCast(r, op, source) && r.Erase(redundant)
}

// revise passes each memref of a dealloc and its condition through edit, which drops one by
// returning nil. It reports whether anything has changed.
func revise(r *rewrite.Rewriter, op ir.Operation, edit func(buffer, condition ir.Value) ir.Value) bool {
	groups := op.Groups()
	var buffers, conditions []ir.Value
	for i, buffer := range groups[0] {
		if buffer = edit(buffer, groups[1][i]); !buffer.IsNil() {
			buffers, conditions = append(buffers, buffer), append(conditions, groups[1][i])
		}
	}
	return update(r, op, buffers, conditions)
}

func update(r *rewrite.Rewriter, op ir.Operation, buffers, conditions []ir.Value) bool {
	if slices.Equal(buffers, op.Values("memrefs")) {
		return false
	}
	op.SetGroups([][]ir.Value{buffers, conditions, op.Values("retained")})
	return r.Modified(op)
}

// distinct returns values without repeats, and for each its index in that list.
func distinct(values []ir.Value) (unique []ir.Value, places []int) {
	seen := map[ir.Value]int{}
	for _, v := range values {
		place, ok := seen[v]
		if !ok {
			place = len(unique)
			seen[v], unique = place, append(unique, v)
		}
		places = append(places, place)
	}
	return unique, places
}

func joinEqualMemrefs(r *rewrite.Rewriter, op ir.Operation) bool {
	buffers, places := distinct(op.Values("memrefs"))
	var conditions []ir.Value
	for i, condition := range op.Values("conditions") {
		if place := places[i]; place == len(conditions) {
			conditions = append(conditions, condition)
		} else if conditions[place] != condition {
			conditions[place] = r.Value("arith.ori", conditions[place], condition)
		}
	}
	return update(r, op, buffers, conditions)
}

func joinEqualRetained(r *rewrite.Rewriter, op ir.Operation) bool {
	retained, places := distinct(op.Values("retained"))
	if len(retained) == len(places) {
		return false
	}
	fresh := r.Build(dealloc, op.Values("memrefs"), op.Values("conditions"), retained, op.ResultTypes()[:len(retained)])
	results := make([]ir.Value, len(places))
	for i, place := range places {
		results[i] = fresh.Result(place)
	}
	return r.Replace(op, results...)
}

func eraseEmptyDealloc(r *rewrite.Rewriter, op ir.Operation) bool {
	if op.Count("memrefs") > 0 {
		return false
	}
	no, results := r.Constant(op.Context().Bool(false)), op.Results()
	for i := range results {
		results[i] = no
	}
	return r.Replace(op, results...)
}

func dropNeverFreed(r *rewrite.Rewriter, op ir.Operation) bool {
	return revise(r, op, func(buffer, condition ir.Value) ir.Value {
		if shaped.Is(shaped.Of(condition), 0) {
			return ir.Value{}
		}
		return buffer
	})
}

// freeAllocations names an allocation itself instead of its base buffer.
func freeAllocations(r *rewrite.Rewriter, op ir.Operation) bool {
	return revise(r, op, func(buffer, _ ir.Value) ir.Value {
		if parts := buffer.Op(); parts.Name() == "memref.extract_strided_metadata" && declares(parts.Operand(0).Op(), "alloc", parts.Operand(0)) {
			return parts.Operand(0)
		}
		return buffer
	})
}

func dropUnusedAllocations(r *rewrite.Rewriter, op ir.Operation) bool {
	var unused []ir.Operation
	changed := revise(r, op, func(buffer, _ ir.Value) ir.Value {
		maker := buffer.Op()
		if !buffer.HasOneUse() || !declares(maker, "alloc", buffer) || maker.NumResults() > 1 || shaped.MayWrite(maker) {
			return buffer
		}
		unused = append(unused, maker)
		return ir.Value{}
	})
	for _, maker := range unused {
		r.Erase(maker)
	}
	return changed
}
