package ir

// A bookmark is the operation that a block was last indexed at, so that a loop
// over the indices takes linear time. The zero bookmark is none.
type bookmark struct{ op, index uint32 }

// NumOps returns how many operations b has.
func (b Block) NumOps() int { return int(b.data().count) }

// Op returns operation i, or nil if there is none. It steps from the nearest of
// the block's ends and the operation that it returned last.
func (b Block) Op(i int) Operation {
	d := b.data()
	if i < 0 || i >= int(d.count) {
		return Operation{}
	}
	want := uint32(i)
	distance := func(m bookmark) uint32 { return max(m.index, want) - min(m.index, want) }
	at := bookmark{d.first, 0}
	for _, other := range [...]bookmark{{d.last, d.count - 1}, d.mark} {
		if other.op != 0 && distance(other) < distance(at) {
			at = other
		}
	}
	for ; at.index < want; at.index++ {
		at.op = b.c.ops.at(at.op).next
	}
	for ; at.index > want; at.index-- {
		at.op = b.c.ops.at(at.op).prev
	}
	d.mark = at
	return b.c.OperationAt(at.op)
}

// follow keeps m true when an operation comes (by 1) or goes (by -1) between prev
// and next, or gives it up if there is no telling on which side of m that is.
func (m *bookmark) follow(prev, next uint32, by int) {
	switch {
	case m.op == 0 || next == 0 || prev == m.op:
	case prev == 0 || next == m.op:
		m.index += uint32(by)
	default:
		*m = bookmark{}
	}
}
