package pass

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A comparer tells whether two operations compute the same. The zero value ignores
// locations and the order of a commutative operation's operands.
type comparer struct {
	exact bool // nothing is ignored

	// The values and blocks within the operations at hand are numbered by position.
	// A number below start is left over from earlier ones.
	values, blocks ir.Side[uint64]
	start, next    uint64
}

// number gives a position to all that op defines, from c.start on.
func (c *comparer) number(op ir.Operation) {
	n := c.start
	op.Walk(func(o ir.Operation) bool {
		for i := range o.NumResults() {
			*c.values.At(o.Result(i).ID()), n = n, n+1
		}
		for b := range o.Blocks() {
			*c.blocks.At(b.ID()), n = n, n+1
			for i := range b.NumArgs() {
				*c.values.At(b.Arg(i).ID()), n = n, n+1
			}
		}
		return true
	})
	c.next = max(c.next, n)
}

// begin forgets all positions, and numbers the contents of ops.
func (c *comparer) begin(ops ...ir.Operation) {
	c.start = c.next + 1
	for _, op := range ops {
		if op.NumRegions() > 0 {
			c.number(op)
		}
	}
}

// identity returns the position of something that is numbered, and otherwise its ID.
func (c *comparer) identity(numbers *ir.Side[uint64], id uint32) uint64 {
	if n := numbers.Get(id); n >= c.start {
		return (n - c.start + 1) << 32
	}
	return uint64(id)
}

func (c *comparer) operand(op ir.Operation, i int) uint64 {
	return c.identity(&c.values, op.Operand(i).ID())
}

func mix(hash, n uint64) uint64 {
	hash = (hash ^ n) * 0x9E3779B97F4A7C15
	return hash ^ hash>>29
}

// hash is the same for equivalent operations. It covers their regions, so that many
// loops or conditionals that differ only there are not all compared with each other.
func (c *comparer) hash(root ir.Operation) (hash uint64) {
	c.begin(root)
	root.Walk(func(op ir.Operation) bool {
		for _, letter := range []byte(op.Name()) {
			hash = hash*31 + uint64(letter)
		}
		hash = mix(hash, uint64(op.Attrs().ID())<<32|uint64(op.Props().ID()))
		for i := range op.NumResults() {
			hash = mix(hash, uint64(op.Result(i).Type().ID()))
		}
		commutes := op.NumOperands() > 1 && op.Has("Commutative")
		for i := range op.NumOperands() {
			if commutes {
				hash += mix(1, c.operand(op, i))
			} else {
				hash = mix(hash, c.operand(op, i))
			}
		}
		return true
	})
	return hash
}

func (c *comparer) equivalent(a, b ir.Operation) bool {
	c.begin(a, b)
	return c.sameOps(a, b, 0)
}

func (c *comparer) sameOps(a, b ir.Operation, depth int) bool {
	if a.Def() != b.Def() || a.Attrs() != b.Attrs() || a.Props() != b.Props() || c.exact && a.Loc() != b.Loc() ||
		a.NumOperands() != b.NumOperands() || a.NumResults() != b.NumResults() ||
		a.NumSuccessors() != b.NumSuccessors() || a.NumRegions() != b.NumRegions() ||
		depth > ir.MaxNesting || !c.sameOperands(a, b) {
		return false
	}
	for i := range a.NumResults() {
		if a.Result(i).Type() != b.Result(i).Type() {
			return false
		}
	}
	for i := range a.NumSuccessors() {
		if c.identity(&c.blocks, a.Successor(i).ID()) != c.identity(&c.blocks, b.Successor(i).ID()) {
			return false
		}
	}
	for i := range a.NumRegions() {
		x, y := a.Region(i).Entry(), b.Region(i).Entry()
		for !x.IsNil() && !y.IsNil() && c.sameBlocks(x, y, depth) {
			x, y = x.Next(), y.Next()
		}
		if !x.IsNil() || !y.IsNil() {
			return false
		}
	}
	return true
}

func (c *comparer) sameBlocks(a, b ir.Block, depth int) bool {
	if a.NumArgs() != b.NumArgs() {
		return false
	}
	for i := range a.NumArgs() {
		if x, y := a.Arg(i), b.Arg(i); x.Type() != y.Type() || c.exact && x.Loc() != y.Loc() {
			return false
		}
	}
	x, y := a.First(), b.First()
	for !x.IsNil() && !y.IsNil() && c.sameOps(x, y, depth+1) {
		x, y = x.Next(), y.Next()
	}
	return x.IsNil() && y.IsNil()
}

func (c *comparer) sameOperands(a, b ir.Operation) bool {
	i := 0
	for i < a.NumOperands() && c.operand(a, i) == c.operand(b, i) {
		i++
	}
	if i == a.NumOperands() || c.exact || !a.Has("Commutative") {
		return i == a.NumOperands()
	}
	// As upstream, only the very same values may change places, not corresponding ones.
	return slices.Equal(sortedOperands(a, i), sortedOperands(b, i))
}

func sortedOperands(op ir.Operation, from int) (ids []uint32) {
	for i := from; i < op.NumOperands(); i++ {
		ids = append(ids, op.Operand(i).ID())
	}
	slices.Sort(ids)
	return ids
}
