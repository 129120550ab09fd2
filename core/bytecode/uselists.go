package bytecode

import (
	"cmp"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Reading leaves the uses of a value in the usual order: from the last operand of
// the file to the first. A file lists where each must go to get any other order.
//
//	use-lists ::= order | count (value-index order)*     for one value | several
//	order     ::= (count, is pairs) (position* | (position use-index)*)

// A useOrder is read before the uses that it is about.
type useOrder struct {
	value   ir.Value
	index   int // of the value among its owner's
	isPairs bool
	numbers []uint32
}

// useOrders reads the orders for some of count values. Without valueAt, the caller
// fills in the values.
func (r *reader) useOrders(count int, valueAt func(int) ir.Value) {
	orders := 1
	if count > 1 {
		orders = r.count()
	}
	for range orders {
		var index uint64
		if count > 1 {
			index = r.uint()
		}
		if index >= uint64(count) {
			failIndex("use-list value", index)
		}
		length, isPairs := r.flagged()
		r.afford(len(r.orders)+r.bound(length)/16, 128)
		order := useOrder{index: int(index), isPairs: isPairs, numbers: make([]uint32, length)}
		for i := range order.numbers {
			order.numbers[i] = r.uint32()
		}
		if valueAt != nil {
			order.value = valueAt(order.index)
		}
		r.orders = append(r.orders, order)
	}
}

func (r *reader) applyUseOrders() {
	var done ir.Side[bool]
	for _, order := range r.orders {
		v := order.value
		if !v.HasUses() || v.HasOneUse() || done.Get(v.ID()) {
			continue
		}
		*done.At(v.ID()) = true
		if !v.PermuteUses(order.positions()) {
			fail("parsed use-list orders were invalid and could not be applied")
		}
	}
}

// positions returns where each use goes, or nil if the pairs make no sense.
func (o *useOrder) positions() []uint32 {
	if !o.isPairs {
		return o.numbers
	}
	var positions []uint32
	for range o.value.Uses() {
		positions = append(positions, uint32(len(positions)))
	}
	for pair := range slices.Chunk(o.numbers, 2) {
		if len(pair) < 2 || int(pair[1]) >= len(positions) {
			return nil
		}
		positions[pair[1]] = pair[0]
	}
	return positions
}

// useOrders writes the orders of those of count values that have an unusual one,
// and reports whether there are any.
func (w *writer) useOrders(count int, valueAt func(int) ir.Value) bool {
	if w.version < versionUseLists {
		return false
	}
	var unusual []int
	for i := range count {
		if v := valueAt(i); v.HasUses() && !v.HasOneUse() && w.rankUses(v) {
			unusual = append(unusual, i)
		}
	}
	if count > 1 && len(unusual) > 0 {
		w.ops.count(len(unusual))
	}
	for _, i := range unusual {
		if count > 1 {
			w.ops.count(i)
		}
		w.rankUses(valueAt(i))
		positions := make([]int, len(w.ranks))
		for at := range positions {
			positions[at] = at
		}
		slices.SortFunc(positions, func(a, b int) int { return cmp.Compare(w.ranks[b], w.ranks[a]) })
		w.ops.flagged(len(positions), false)
		for _, at := range positions {
			w.ops.count(at)
		}
	}
	return len(unusual) > 0
}

// rankUses puts in w.ranks the place in the file of each use of v, and reports
// whether their order is unusual. Uses that are not written do not count.
func (w *writer) rankUses(v ir.Value) (unusual bool) {
	w.ranks = w.ranks[:0]
	for use := range v.Uses() {
		if place := w.places.Get(use.Owner.ID()); place != 0 {
			rank := uint64(place)<<32 | uint64(use.Index)
			unusual = unusual || len(w.ranks) > 0 && rank > w.ranks[len(w.ranks)-1]
			w.ranks = append(w.ranks, rank)
		}
	}
	return unusual
}
