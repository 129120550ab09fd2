package verify

import "github.com/mlirkit/mlirkit/core/ir"

// Dominance answers questions about the blocks of regions whose branches do not
// change while it is in use. The zero value is ready to use.
type Dominance struct{ trees dominators }

// Preorder returns the reachable blocks of r, which is not empty. Each is directly
// followed by those that it dominates.
func (d *Dominance) Preorder(r ir.Region) []ir.Block {
	order := make([]ir.Block, d.trees.span(r.Entry()).size)
	for b := range r.Blocks() {
		if span := d.trees.span(b); span.size != 0 {
			order[span.first-1] = b
		}
	}
	return order
}

// Dominates reports whether every path to b goes through a, in the same region.
func (d *Dominance) Dominates(a, b ir.Block) bool { return d.trees.dominates(a, b) }

// IsGraph reports whether the order of operations in r is free.
func IsGraph(r ir.Region) bool { return isGraph(r) }
