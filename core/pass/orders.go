package pass

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Snapshot returns a detached copy of op whose values have their uses in the same order.
func Snapshot(op ir.Operation) ir.Operation {
	copied := op.Clone()
	new(orderer).copyUses(copied, op)
	return copied
}

// An orderer copies the order of uses. The zero value is ready, and can be used again.
type orderer struct {
	places ir.Side[uint64] // by operation: a count of all that have been walked
	last   uint64
}

// A part is what is within one operation. Its operations have the places after start, up to end.
type part struct {
	values     []ir.Value
	start, end uint64
}

func (o *orderer) walk(root ir.Operation) (p part) {
	p.start = o.last
	root.Walk(func(op ir.Operation) bool {
		o.last++
		*o.places.At(op.ID()) = o.last
		for i := 0; op != root && i < op.NumResults(); i++ {
			p.values = append(p.values, op.Result(i))
		}
		for b := range op.Blocks() {
			for i := range b.NumArgs() {
				p.values = append(p.values, b.Arg(i))
			}
		}
		return true
	})
	p.end = o.last
	return p
}

// copyUses orders the uses within op like those within model, which has the same
// shape. Uses from outside keep their positions. It returns the first value that changed.
func (o *orderer) copyUses(op, model ir.Operation) (changed ir.Value) {
	ours, theirs := o.walk(op), o.walk(model)
	var got, want []uint64
	for i, v := range ours.values[:min(len(ours.values), len(theirs.values))] {
		if !v.HasUses() || v.HasOneUse() {
			continue
		}
		got, want = o.appendUses(got[:0], v, ours), o.appendUses(want[:0], theirs.values[i], theirs)
		if slices.Equal(got, want) {
			continue
		}
		want = slices.DeleteFunc(want, func(use uint64) bool { return use == outside })
		positions, at := make([]uint32, len(got)), make(map[uint64]int, len(got))
		for position, use := range got {
			positions[position], at[use] = uint32(position), position
		}
		for position, use := range got {
			if use != outside && len(want) > 0 {
				positions[at[want[0]]], want = uint32(position), want[1:]
			}
		}
		if v.PermuteUses(positions) && changed.IsNil() {
			changed = v
		}
	}
	return changed
}

// outside stands for a use by an operation that is not in the part.
const outside = 0

// appendUses appends a number for each use of v, made of its owner's place in p and its index.
func (o *orderer) appendUses(uses []uint64, v ir.Value, p part) []uint64 {
	for use := range v.Uses() {
		if place := o.places.Get(use.Owner.ID()); place > p.start && place <= p.end {
			uses = append(uses, (place-p.start)<<32|uint64(use.Index))
		} else {
			uses = append(uses, outside)
		}
	}
	return uses
}
