package ir

// The operations of a block have rising order numbers, with gaps for those yet to be inserted.
const orderGap = 1 << 24

// IsBefore reports whether op precedes other, which is in the same block. It takes constant time.
func (op Operation) IsBefore(other Operation) bool {
	d := op.data()
	return d.block != 0 && d.order < other.data().order
}

// number gives an order number to o, which has just been put before another operation and
// after the number low. If the gap is used up, it spreads out the fewest n operations from o
// on that have more than n² numbers to share, which takes amortized logarithmic time.
func (c *Context) number(o *opData, low uint64) {
	n, step := uint64(1), uint64(orderGap)
	for end := o.next; end != 0; end = c.ops.at(end).next {
		if room := c.ops.at(end).order - low; room > n*n {
			step = room / (n + 1)
			break
		}
		n++
	}
	for ; n > 0; n-- {
		low += step
		o.order, o = low, c.ops.at(o.next)
	}
}
