package verify

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// dominators holds the dominator trees of the regions asked about so far.
type dominators struct {
	spans ir.Side[treeSpan] // by block

	// Room for building one tree. Vertices are the reachable blocks, numbered
	// from 1 in depth-first order; 0 stands for none.
	vertices []vertex
	edges    []flowEdge
	path     []int32
}

// A treeSpan is the preorder numbers of a block and of all it dominates. It is
// zero for an unreachable block. While a tree is built, first is the vertex.
type treeSpan struct{ first, size int32 }

type vertex struct {
	block     uint32
	successor int32 // the next to follow
	parent    int32 // in the depth-first tree
	firstEdge int32 // of those into it

	semi, idom       int32
	ancestor, best   int32 // in the forest of vertices done
	bucket, inBucket int32 // the list of those whose semidominator it is

	size, free int32 // of its subtree, and the next preorder number there
}

type flowEdge struct{ from, next int32 }

func (d *dominators) span(b ir.Block) treeSpan {
	if span := d.spans.Get(b.ID()); span.size != 0 {
		return span
	}
	if r := b.Region(); d.spans.Get(r.Entry().ID()).size == 0 {
		d.search(r)
		d.findImmediate()
		d.number()
	}
	return d.spans.Get(b.ID())
}

// reaches reports whether control can get from the entry of b's region to b.
func (d *dominators) reaches(b ir.Block) bool { return b.IsEntry() || d.span(b).size != 0 }

// dominates reports whether every path to b goes through a, which is in the
// same region. So everything dominates an unreachable block.
func (d *dominators) dominates(a, b ir.Block) bool {
	if a.IsEntry() {
		return true
	}
	outer, inner := d.span(a), d.span(b)
	return inner.size == 0 || outer.first <= inner.first && inner.first < outer.first+outer.size
}

// search numbers the blocks that r's entry reaches, and records their edges.
func (d *dominators) search(r ir.Region) {
	c, blocks := r.Context(), r.NumBlocks()
	d.vertices = append(slices.Grow(d.vertices[:0], blocks+1), vertex{})
	d.edges = append(slices.Grow(d.edges[:0], blocks+1), flowEdge{})
	for at := d.visit(r.Entry(), 0); at != 0; {
		from := &d.vertices[at]
		last := c.BlockAt(from.block).Last()
		if last.IsNil() || int(from.successor) == last.NumSuccessors() {
			at = from.parent
			continue
		}
		target, source := last.Successor(int(from.successor)), at
		from.successor++
		if target.Region() != r {
			continue
		}
		to := d.spans.Get(target.ID()).first
		if to == 0 {
			to = d.visit(target, source)
			at = to
		}
		d.edges = append(d.edges, flowEdge{source, d.vertices[to].firstEdge})
		d.vertices[to].firstEdge = int32(len(d.edges) - 1)
	}
}

func (d *dominators) visit(b ir.Block, parent int32) int32 {
	n := int32(len(d.vertices))
	d.vertices = append(d.vertices, vertex{block: b.ID(), parent: parent, semi: n, best: n, size: 1})
	d.spans.At(b.ID()).first = n
	return n
}

// findImmediate sets each vertex's immediate dominator, by the method of
// Lengauer and Tarjan.
func (d *dominators) findImmediate() {
	vs := d.vertices
	for n := int32(len(vs) - 1); n > 1; n-- {
		w := &vs[n]
		for e := w.firstEdge; e != 0; e = d.edges[e].next {
			w.semi = min(w.semi, vs[d.lowest(d.edges[e].from)].semi)
		}
		w.inBucket, vs[w.semi].bucket = vs[w.semi].bucket, n
		w.ancestor = w.parent
		for m := vs[w.parent].bucket; m != 0; m = vs[m].inBucket {
			vs[m].idom = w.parent
			if u := d.lowest(m); vs[u].semi < vs[m].semi {
				vs[m].idom = u
			}
		}
		vs[w.parent].bucket = 0
	}
	for n := 2; n < len(vs); n++ {
		if w := &vs[n]; w.idom != w.semi {
			w.idom = vs[w.idom].idom
		}
	}
}

// lowest returns the vertex with the least semidominator on the forest's path
// above n, and shortens that path.
func (d *dominators) lowest(n int32) int32 {
	vs, path := d.vertices, d.path[:0]
	for m := n; vs[vs[m].ancestor].ancestor != 0; m = vs[m].ancestor {
		path = append(path, m)
	}
	for i := len(path) - 1; i >= 0; i-- {
		w := &vs[path[i]]
		above := &vs[w.ancestor]
		if vs[above.best].semi < vs[w.best].semi {
			w.best = above.best
		}
		w.ancestor = above.ancestor
	}
	d.path = path
	return vs[n].best
}

// number stores each block's span. A dominator precedes all that it dominates
// in depth-first order, so two sweeps do in place of a walk.
func (d *dominators) number() {
	vs := d.vertices
	for n := len(vs) - 1; n > 1; n-- {
		vs[vs[n].idom].size += vs[n].size
	}
	vs[0].free = 1
	for n := 1; n < len(vs); n++ {
		w, above := &vs[n], &vs[vs[n].idom]
		*d.spans.At(w.block) = treeSpan{above.free, w.size}
		w.free = above.free + 1
		above.free += w.size
	}
}
