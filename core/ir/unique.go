package ir

import (
	"slices"
	"strings"
	"unsafe"

	"github.com/mlirkit/mlirkit/core/schema"
)

// A uniquer keeps one node for each distinct content, in an open hash table.
type uniquer struct {
	nodes   []*node  // by ID
	buckets []bucket // a power of two, at most half full
	deepest uint16   // the depth of a node

	// Nodes and their slices are cut from slabs, as allocation is slow in
	// WebAssembly.
	nodeSlab []node
	intSlab  []int64
	refSlab  []Node
}

// A bucket has its node's hash, so that probing and growing need not visit nodes.
type bucket struct{ id, hash uint32 }

const slabSize = 64

func (u *uniquer) init() {
	u.nodes = make([]*node, 1, slabSize)
	u.buckets = make([]bucket, 4*slabSize)
}

// A content is what makes a node distinct.
type content struct {
	kind Kind
	ints []int64
	refs []Node
	text string
}

func mix(h, x uint64) uint64 {
	h = (h ^ x) * 0x9E3779B97F4A7C15
	return h ^ h>>32
}

func (k *content) hash(def *schema.Def) uint32 {
	h := mix(uint64(k.kind), uint64(uintptr(unsafe.Pointer(def))))
	for _, x := range k.ints {
		h = mix(h, uint64(x))
	}
	for _, r := range k.refs {
		h = mix(h, uint64(r.ID()))
	}
	s := k.text
	for ; len(s) >= 8; s = s[8:] {
		h = mix(h, uint64(s[0])|uint64(s[1])<<8|uint64(s[2])<<16|uint64(s[3])<<24|
			uint64(s[4])<<32|uint64(s[5])<<40|uint64(s[6])<<48|uint64(s[7])<<56)
	}
	tail := uint64(len(k.text))
	for i := range len(s) {
		tail = tail<<8 | uint64(s[i])
	}
	return uint32(mix(h, tail))
}

// intern returns the node with the given parts, which it copies if it is new.
func (c *Context) intern(kind Kind, ints []int64, refs []Node, text string) Node {
	return c.unique(&content{kind, ints, refs, text}, nil, "")
}

// unique returns the node with content k and, for a dialect's own, definition
// def. A new node takes owned as its text if that is given, else a copy of k's.
func (c *Context) unique(k *content, def *schema.Def, owned string) Node {
	hash := k.hash(def)
	mask := uint32(len(c.buckets) - 1)
	slot := hash & mask
	for ; c.buckets[slot].id != 0; slot = (slot + 1) & mask {
		if c.buckets[slot].hash != hash {
			continue
		}
		if n := c.nodes[c.buckets[slot].id]; n.kind == k.kind && n.def == def && n.text == k.text &&
			slices.Equal(n.ints, k.ints) && slices.Equal(n.refs, k.refs) {
			return Node{n}
		}
	}

	depth := c.depthOf(k)
	c.spend(int64(unsafe.Sizeof(node{})) + 40 + int64(8*len(k.ints)+8*len(k.refs)+len(k.text)))
	if owned == "" {
		owned = strings.Clone(k.text)
	}
	if len(c.nodeSlab) == 0 {
		c.nodeSlab = make([]node, slabSize)
	}
	n := &c.nodeSlab[0]
	c.nodeSlab = c.nodeSlab[1:]
	n.ctx, n.kind, n.def, n.text = c, k.kind, def, owned
	n.ints, n.refs = copyToSlab(&c.intSlab, k.ints), copyToSlab(&c.refSlab, k.refs)
	n.id, n.depth = uint32(len(c.nodes)), depth
	c.deepest = max(c.deepest, depth)
	if n.kind.IsAffineExpr() {
		n.facts = affineFactsOf(n)
	}
	c.nodes = append(c.nodes, n)
	c.buckets[slot] = bucket{n.id, hash}
	if 2*len(c.nodes) > len(c.buckets) {
		c.rehash()
	}
	return Node{n}
}

// DeepestNode returns the greatest [Node.Depth] among all that c has made.
func (c *Context) DeepestNode() int { return int(c.deepest) }

// depthOf returns how deep a node with content k nests. The left operand of an
// affine operator does not count, so a flat sum may be of any length: code
// follows that side with a loop.
func (c *Context) depthOf(k *content) uint16 {
	var depth uint16
	for i, r := range k.refs {
		switch {
		case r.n == nil:
		case r.n.ctx != c:
			panic(ErrForeign)
		case i == 0 && k.kind.IsAffineExpr():
			depth = r.n.depth
		default:
			depth = max(depth, r.n.depth+1)
		}
	}
	// The slack is for what wraps a value of the greatest depth: its type,
	// the dictionary of its operation.
	if depth > MaxNesting+4 {
		panic(ErrNesting)
	}
	return depth
}

func copyToSlab[T any](slab *[]T, items []T) []T {
	n := len(items)
	if n == 0 {
		return nil
	}
	var kept []T
	if n > slabSize {
		kept = make([]T, n)
	} else {
		if len(*slab) < n {
			*slab = make([]T, 4*slabSize)
		}
		kept, *slab = (*slab)[:n:n], (*slab)[n:]
	}
	for i := range kept { // quicker than copy for the few items of most nodes
		kept[i] = items[i]
	}
	return kept
}

func (u *uniquer) rehash() {
	buckets := make([]bucket, 2*len(u.buckets))
	mask := uint32(len(buckets) - 1)
	for _, b := range u.buckets {
		if b.id != 0 {
			slot := b.hash & mask
			for buckets[slot].id != 0 {
				slot = (slot + 1) & mask
			}
			buckets[slot] = b
		}
	}
	u.buckets = buckets
}
