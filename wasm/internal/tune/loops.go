package tune

import "slices"

// A node is a segment, or a loop of nodes that is entered at its first.
type node struct {
	head     *segment
	children []*node // nil for a segment; else in an order in which only jumps to head go back
}

// each visits the segments in n.
func (n *node) each(visit func(*segment)) {
	if n.children == nil {
		visit(n.head)
	}
	for _, child := range n.children {
		child.each(visit)
	}
}

// nest returns the segments of f that can run, in their loops. It returns nil if f is
// nil or a loop has several entries.
func nest(f *function) *node {
	if f == nil {
		return nil
	}
	var roots []*segment
	for _, seg := range f.segments {
		if seg.isRoot {
			roots = append(roots, seg)
		}
	}
	// A call of deferreturn that ordinary control reaches too is merely resumable.
	reached := map[*segment]bool{}
	var entries []*segment
	for _, root := range roots {
		if !reached[root] {
			entries = append(entries, root)
			reach(root, reached)
		}
	}
	children := arrange(reached, entries, nil)
	if children == nil || children[0].head != f.segments[0] {
		return nil
	}
	return &node{children: children}
}

func reach(seg *segment, reached map[*segment]bool) {
	if !reached[seg] {
		reached[seg] = true
		for _, next := range seg.next {
			reach(next, reached)
		}
	}
}

// arrange orders a set of segments that is entered at entries, leaving out the jumps to
// head. Among the possible orders it stays close to Go's, which puts rare paths last.
func arrange(set map[*segment]bool, entries []*segment, head *segment) []*node {
	follows := func(seg *segment) bool { return set[seg] && seg != head }
	component := components(entries, follows)

	nodes, waiting := map[int]*node{}, map[int]int{}
	members := map[int]map[*segment]bool{}
	isLoop, hasTwoEntries := map[int]bool{}, false
	enter := func(seg *segment) {
		if c := component[seg]; nodes[c] == nil {
			nodes[c], members[c] = &node{head: seg}, map[*segment]bool{}
		} else if nodes[c].head != seg {
			hasTwoEntries = true
		}
	}
	for _, seg := range entries {
		enter(seg)
	}
	for seg := range set {
		for _, next := range seg.next {
			if follows(next) && component[next] == component[seg] {
				isLoop[component[seg]] = true
			} else if follows(next) {
				enter(next)
				waiting[component[next]]++
			}
		}
	}
	if hasTwoEntries {
		return nil
	}
	for seg := range set {
		members[component[seg]][seg] = true
	}

	var ready, ordered []*node
	for c, n := range nodes {
		if waiting[c] == 0 {
			ready = append(ready, n)
		}
	}
	for len(ready) > 0 {
		slices.SortFunc(ready, func(a, b *node) int { return b.head.index - a.head.index })
		n := ready[len(ready)-1]
		ready, ordered = ready[:len(ready)-1], append(ordered, n)
		c := component[n.head]
		if isLoop[c] {
			if n.children = arrange(members[c], []*segment{n.head}, n.head); n.children == nil {
				return nil
			}
		}
		for seg := range members[c] {
			for _, next := range seg.next {
				if other := component[next]; follows(next) && other != c {
					if waiting[other]--; waiting[other] == 0 {
						ready = append(ready, nodes[other])
					}
				}
			}
		}
	}
	return ordered
}

// components numbers the strongly connected components of what entries lead to, by
// Tarjan's algorithm.
func components(entries []*segment, follows func(*segment) bool) map[*segment]int {
	component, order := map[*segment]int{}, map[*segment]int{}
	var open []*segment
	var visit func(*segment) int
	visit = func(seg *segment) (lowest int) {
		lowest = len(order) + 1
		order[seg] = lowest
		height := len(open)
		open = append(open, seg)
		for _, next := range seg.next {
			if follows(next) && order[next] == 0 {
				lowest = min(lowest, visit(next))
			} else if follows(next) && component[next] == 0 {
				lowest = min(lowest, order[next])
			}
		}
		if lowest == order[seg] {
			for _, member := range open[height:] {
				component[member] = lowest
			}
			open = open[:height]
		}
		return lowest
	}
	for _, seg := range entries {
		if order[seg] == 0 {
			visit(seg)
		}
	}
	return component
}
