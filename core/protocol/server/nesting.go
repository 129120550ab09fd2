package server

import "github.com/mlirkit/mlirkit/core/ir"

// nesting keeps builders and moves within [ir.MaxNesting]. A level is an operation
// that has regions.
type nesting struct {
	// deepest is at least the levels of each measured tree.
	deepest  int
	measured ir.Side[uint32] // by the ID of a root, its handle
}

// levelsAround counts the operations around b.
func levelsAround(b ir.Block) int { return levelsOf(b.Parent()) }

// levelsOf counts op and the operations around it.
func levelsOf(op ir.Operation) (levels int) {
	for ; !op.IsNil(); op = op.Parent() {
		levels++
	}
	return levels
}

// levelsIn returns how deep op nests, itself included. It stops just past the limit.
func levelsIn(op ir.Operation, around int) (levels int) {
	if op.NumRegions() == 0 {
		return 0
	}
	if around < ir.MaxNesting {
		for b := range op.Blocks() {
			levels = max(levels, levelsInBlock(b, around+1))
		}
	}
	return levels + 1
}

func levelsInBlock(b ir.Block, around int) (levels int) {
	for op := b.First(); !op.IsNil(); op = op.Next() {
		levels = max(levels, levelsIn(op, around))
	}
	return levels
}

// nest refuses so many levels, or takes note that the IR is about to have them.
func (n *nesting) nest(levels int) {
	if levels > ir.MaxNesting {
		panic(ir.ErrNesting)
	}
	n.deepest = max(n.deepest, levels)
}

// measure takes note of how deep op nests, after an edit that may have added levels.
func (n *nesting) measure(op ir.Operation) {
	n.deepest = max(n.deepest, levelsOf(op.Parent())+levelsIn(op, 0))
}

// goesDeeper reports whether a move from within one operation to within another
// may add levels to a tree. Most do not, and so need not measure what they carry.
func goesDeeper(from, to ir.Operation) bool {
	return from != to && (levelsOf(to) > levelsOf(from) || from.Root() != to.Root())
}

// room refuses one more level in b. Otherwise it returns how many operations with
// regions can be stamped anywhere in b's tree, and the first of them in b.
func (s *Server) room(b ir.Block) int {
	s.nest(levelsAround(b) + 1)
	root := b.Parent().Root()
	if h := s.opHandle(root); s.measured.Get(root.ID()) != h {
		s.deepest, *s.measured.At(root.ID()) = max(s.deepest, levelsIn(root, 0)), h
	}
	return max(ir.MaxNesting-s.deepest, 1)
}
