package tune

import "slices"

// An emitter writes a function with a block for each forward jump's target and a loop
// for each loop.
//
// WebAssembly enters a loop only at its start. So a function that resumes keeps its
// PC while it passes the start of each loop around the place, and looks at it there.
// Every ordinary jump to such a loop sets the PC to 0.
type emitter struct {
	writer
	labels []*segment // where the enclosing blocks and loops lead; nil unwinds

	looksAtPC map[*segment]bool // by the head of a loop
	jumpedTo  map[*segment]bool // other than by falling through
}

func emit(f *function, top *node) []byte {
	e := emitter{writer: slices.Clone(f.start), looksAtPC: map[*segment]bool{}, jumpedTo: map[*segment]bool{}}
	var previous *segment
	top.each(func(seg *segment) {
		if previous != nil {
			e.noteJumps(previous, seg)
		}
		previous = seg
	})
	e.noteJumps(previous, nil)
	e.noteLoops(top)

	e.open(opBlock, nil)
	e.sequence(top, nil)
	e.close()
	e.bytes(opI32Const, 1, opEnd)
	return e.writer
}

func (e *emitter) noteJumps(seg, following *segment) {
	for i, s := range seg.steps {
		if s.target != nil && !fallsThrough(seg, i, following) {
			e.jumpedTo[s.target] = true
		}
	}
}

func fallsThrough(seg *segment, step int, following *segment) bool {
	s := seg.steps[step]
	return step == len(seg.steps)-1 && s.branch == opBr && s.depth == 0 && s.target == following
}

func (e *emitter) noteLoops(n *node) {
	for _, child := range n.children {
		if child.children != nil {
			e.looksAtPC[child.head] = len(ways(child)) > 0
			e.noteLoops(child)
		}
	}
}

// A way says that resuming at a PC up to lastPC, and above the way before, goes to target.
type way struct {
	lastPC int
	target *segment // the head of a child, or nil for the first child
}

// ways returns how to resume in n, or nothing if that is only ever at its start.
func ways(n *node) (all []way) {
	for i, child := range n.children {
		target := child.head
		if i == 0 {
			target = nil
		}
		child.each(func(seg *segment) {
			if seg.resumable {
				all = append(all, way{seg.lastPC, target})
			}
		})
	}
	if !slices.ContainsFunc(all, func(w way) bool { return w.target != nil }) {
		return nil
	}
	slices.SortFunc(all, func(a, b way) int { return b.lastPC - a.lastPC })
	all = slices.CompactFunc(all, func(a, b way) bool { return a.target == b.target })
	slices.Reverse(all)
	return all
}

func (e *emitter) open(op byte, label *segment) {
	e.bytes(op, typeNone)
	e.labels = append(e.labels, label)
}

func (e *emitter) close() {
	e.bytes(opEnd)
	e.labels = e.labels[:len(e.labels)-1]
}

// label returns the label that leads to target, from inside so many further blocks.
func (e *emitter) label(target *segment, depth int) int {
	for i, label := range slices.Backward(e.labels) {
		if label == target {
			return depth + len(e.labels) - 1 - i
		}
	}
	panic("tune: a jump has no label")
}

// sequence writes the children of n. following is the segment that comes after them.
func (e *emitter) sequence(n *node, following *segment) {
	resume := ways(n)
	hasLabel := map[*segment]bool{}
	for _, w := range resume {
		hasLabel[w.target] = true
	}
	for _, child := range slices.Backward(n.children[1:]) {
		if hasLabel[child.head] = hasLabel[child.head] || e.jumpedTo[child.head]; hasLabel[child.head] {
			e.open(opBlock, child.head)
		}
	}
	e.dispatch(resume)
	for i, child := range n.children {
		if i > 0 && hasLabel[child.head] {
			e.close()
		}
		next := following
		if i+1 < len(n.children) {
			next = n.children[i+1].head
		}
		if child.children == nil {
			e.segment(child.head, next)
			continue
		}
		e.open(opLoop, child.head)
		e.sequence(child, next)
		e.close()
	}
}

// dispatch goes where the PC says, if it is not 0. Resuming is rare, so it searches in line.
func (e *emitter) dispatch(resume []way) {
	if resume == nil {
		return
	}
	e.bytes(opLocalGet, localPC, opIf, typeNone)
	for i, w := range resume {
		label := 0
		if w.target != nil {
			label = e.label(w.target, 1)
		}
		if i == len(resume)-1 {
			e.op(opBr, label)
			break
		}
		e.bytes(opLocalGet, localPC)
		e.i32(w.lastPC)
		e.bytes(opI32LeU)
		e.op(opBrIf, label)
	}
	e.bytes(opEnd)
}

func (e *emitter) segment(seg, following *segment) {
	for i, s := range seg.steps {
		e.bytes(s.code...)
		if e.looksAtPC[s.target] {
			e.bytes(opI32Const, 0, opLocalSet, localPC)
		}
		if s.branch != 0 && !fallsThrough(seg, i, following) {
			e.op(s.branch, e.label(s.target, s.depth))
		}
	}
}
