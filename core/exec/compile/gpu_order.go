package compile

import "slices"

// nestLoops puts the blocks of each loop together, before those that follow it. Lanes that have
// gone apart meet again in the order of the code, so those that leave a loop wait for the others.
func (g *graph) nestLoops() {
	// Inner loops come first, and then count as their headers.
	outermost, inside := make([]*node, len(g.order)), make([][]*node, len(g.order))
	find := func(n *node) *node {
		root := n
		for outermost[root.position] != nil {
			root = outermost[root.position]
		}
		for n != root {
			next := outermost[n.position]
			outermost[n.position], n = root, next
		}
		return root
	}
	parent := make([]*node, len(g.order))
	for i := len(g.order) - 1; i > 0; i-- {
		header := g.order[i]
		todo := slices.DeleteFunc(slices.Clone(header.predecessors), func(p *node) bool { return p.position < i })
		for ; len(todo) > 0; todo = todo[1:] {
			if n := find(todo[0]); n.position < i {
				return // a loop has two entries
			} else if n != header {
				outermost[n.position], parent[n.position] = header, header
				todo = append(todo, n.predecessors...)
			}
		}
	}
	for i := len(g.order) - 1; i > 0; i-- {
		around := 0
		if parent[i] != nil {
			around = parent[i].position
		}
		inside[around] = append(inside[around], g.order[i])
	}
	stack := []*node{g.order[0]}
	for i := range g.order {
		n := stack[len(stack)-1]
		stack = append(stack[:len(stack)-1], inside[n.position]...)
		g.order[i], n.position = n, i
	}
}
