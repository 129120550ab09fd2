package linalg

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A loopUse is a set of facts about a loop: its kind, and how the two inputs and the
// output use it. In a convolution the first input is the image, and the second the filter.
type loopUse uint8

const (
	inFirst  loopUse = 1 << iota // as a whole index
	inWindow                     // of the first input, as a term of a sum
	inSecond
	inOutput
	reduction
)

// A loop is one of those of an operation that combines two inputs into an output.
type loop struct {
	use     loopUse
	factor  ir.AffineExpr // by which it is scaled in a window, or nil
	partner int           // one more than the other loop of that window, or 0
}

// A nest has an entry for each loop.
type nest []loop

// nestOf returns the loops of a structured operation with these maps, with only their
// kinds marked. A map may have more dimensions than the operation has loops.
func nestOf(op ir.Operation, maps []ir.Attribute) nest {
	count := numLoops(op)
	n, t := make(nest, max(count, mostDims(maps))), templateOf(op.Name())
	switch op.Name() {
	case "linalg.generic":
		for i, kind := range op.Attr(iteratorTypesAttr).Elems() {
			if kind.EnumCase() == "reduction" {
				n[i].use = reduction
			}
		}
	case "linalg.contract", "linalg.reduce":
		n.reduceAllBut(maps[len(maps)-1].AffineMap())
	default:
		for i := range count {
			if t != nil && t.loops != likeOutput && t.reduces(i) {
				n[i].use = reduction
			}
		}
	}
	return n
}

func mostDims(maps []ir.Attribute) (dims int) {
	for _, m := range maps {
		dims = max(dims, m.AffineMap().NumDims())
	}
	return dims
}

// reduceAllBut makes a reduction of each loop that is no index of the output.
func (n nest) reduceAllBut(output ir.AffineMap) {
	for i := range output.NumDims() {
		n[i].use |= reduction
	}
	for _, e := range output.Results() {
		if l := n.at(e); l != nil {
			l.use &^= reduction
		}
	}
}

// at returns the loop that e is, or nil.
func (n nest) at(e ir.AffineExpr) *loop {
	if e.Kind() != ir.AffineDim || e.Position() >= len(n) {
		return nil
	}
	return &n[e.Position()]
}

// shared says of each loop whether several results of m use it.
func (n nest) shared(m ir.AffineMap) []bool {
	shared, lastUser := make([]bool, len(n)), make([]int, len(n))
	for i, result := range m.Results() {
		for e := range affine.Walk(result) {
			if at := e.Position(); n.at(e) != nil && lastUser[at] != i+1 {
				shared[at], lastUser[at] = lastUser[at] != 0, i+1
			}
		}
	}
	return shared
}

// markPlain marks the loops that are an index of m by themselves, and part of no other.
func (n nest) markPlain(m ir.AffineMap, use loopUse) {
	shared := n.shared(m)
	for _, e := range m.Results() {
		if l := n.at(e); l != nil && !shared[e.Position()] {
			l.use |= use
		}
	}
}

// markImage marks the loops of a convolution's first input. It reports whether each
// index is a loop or a window, and no loop occurs twice.
func (n nest) markImage(image ir.AffineMap) bool {
	ok := true
	for _, e := range image.Results() {
		if e.Kind() != ir.AffineAdd {
			ok = n.claim(e, inFirst) != nil && ok
			continue
		}
		lhs, rhs := n.claimTerm(e.LHS()), n.claimTerm(e.RHS())
		if lhs != 0 && rhs != 0 {
			n[lhs-1].partner, n[rhs-1].partner = rhs, lhs
		} else {
			ok = false
		}
	}
	if ok {
		return true
	}
	for i, shared := range n.shared(image) {
		if partner := n[i].partner; shared && partner != 0 {
			n[partner-1].use &^= inWindow
		}
		if shared {
			n[i].use &^= inFirst | inWindow
		}
	}
	return false
}

// claim marks and returns the loop e, unless e is none or the image has used it before.
func (n nest) claim(e ir.AffineExpr, use loopUse) *loop {
	l := n.at(e)
	if l == nil || l.use&(inFirst|inWindow) != 0 {
		return nil
	}
	l.use |= use
	return l
}

// claimTerm claims a loop of a window, which a constant or a symbol may scale. It
// returns one more than its number, or 0.
func (n nest) claimTerm(term ir.AffineExpr) int {
	var factor ir.AffineExpr
	if k := term.RHS().Kind(); term.Kind() == ir.AffineMul && (k == ir.AffineConstant || k == ir.AffineSymbol) {
		term, factor = term.LHS(), term.RHS()
	}
	l := n.claim(term, inWindow)
	if l == nil {
		return 0
	}
	l.factor = factor
	return term.Position() + 1
}

// with returns the numbers of the loops that have all of some facts and none of others.
func (n nest) with(all, none loopUse) []int64 {
	var loops []int64
	for i, l := range n {
		if l.use&(all|none) == all {
			loops = append(loops, int64(i))
		}
	}
	return loops
}
