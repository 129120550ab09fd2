package pass

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

const unrealizedCast = "builtin.unrealized_conversion_cast"

// maxCastChain is how far back a cast is traced, which also ends a cycle. Earlier round trips have
// been cut out by then, so a longer chain goes through as many different types.
const maxCastChain = 1000

// reconcileCasts is reconcile-unrealized-casts.
func (r *run) reconcileCasts(root ir.Operation, _ options) error {
	var casts, pending []ir.Operation
	root.Walk(func(op ir.Operation) bool {
		if op.Name() == unrealizedCast {
			casts = append(casts, op)
		}
		return true
	})
	for _, cast := range casts {
		for i, v := range uncastValues(cast) {
			cast.Result(i).ReplaceAllUses(v)
		}
	}

	// A cast stays if anything but casts depends on it.
	root.Walk(func(op ir.Operation) bool {
		if len(casts) > 0 && op.Name() != unrealizedCast {
			pending = append(pending, op)
		}
		return len(casts) > 0
	})
	var isNeeded ir.Side[bool]
	for len(pending) > 0 {
		user := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for i := range user.NumOperands() {
			if cast := user.Operand(i).Op(); cast.Name() == unrealizedCast && !isNeeded.Get(cast.ID()) {
				*isNeeded.At(cast.ID()), pending = true, append(pending, cast)
			}
		}
	}
	r.Rewrote = r.Rewrote || len(casts) > 0
	r.erase(root.Context(), slices.DeleteFunc(casts, func(cast ir.Operation) bool { return isNeeded.Get(cast.ID()) }))
	return nil
}

// uncastValues returns the closest values with the types of cast's results from which a chain of casts leads to those, or nil.
func uncastValues(cast ir.Operation) []ir.Value {
	for link, n := cast, 0; n < maxCastChain && link.NumOperands() > 0; n++ {
		inputs := link.Operands()
		if slices.ContainsFunc(inputs, func(v ir.Value) bool { return v.Op() == cast }) {
			break
		}
		if iface.Operands(link).SameTypes(iface.Results(cast)) {
			return inputs
		}
		if link = inputs[0].Op(); link.Name() != unrealizedCast || link.NumResults() != len(inputs) || !slices.Equal(link.Results(), inputs) {
			break
		}
	}
	return nil
}
