package pass

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// cse is the state of common subexpression elimination in one operation.
type cse struct {
	*run
	dominance verify.Dominance
	effects   effectsMemo
	comparer  comparer

	// available is a stack of the operations that dominate the one at hand. Those of
	// one hash are chained from newest, which holds positions plus one. Those below
	// floor are outside the closest isolated operation.
	available   []candidate
	newest      map[uint64]int32
	floor       int32
	isAvailable ir.Side[bool]

	// doomed is erased at the end, so what it uses counts as used until then.
	doomed []ir.Operation
}

type candidate struct {
	hash   uint64
	op     uint32
	older  int32
	writes int32 // how many operations before it in its block may write
}

// eliminateCommon is cse. It erases operations that are unused and have no lasting
// effect, and replaces one by an equal that dominates it: anywhere if they have no
// effects, and within a block if they only read and nothing between them writes.
func (r *run) eliminateCommon(root ir.Operation, _ options) error {
	s := &cse{run: r, newest: map[uint64]int32{}}
	s.regions(root)
	r.erase(root.Context(), s.doomed)
	return nil
}

func (s *cse) regions(op ir.Operation) {
	floor := s.floor
	if op.Def().Schema == nil || op.Is(ir.IsolatedFromAbove) {
		s.floor = int32(len(s.available))
	}
	for i := range op.NumRegions() {
		height := len(s.available)
		if r := op.Region(i); r.HasOneBlock() {
			s.block(r.Entry(), verify.IsGraph(r))
		} else if !r.IsEmpty() {
			s.branching(r)
		}
		s.forgetAbove(height)
	}
	s.floor = floor
}

// branching visits the reachable blocks of r, each with what its dominators offer.
func (s *cse) branching(r ir.Region) {
	type scope struct {
		block  ir.Block
		height int
	}
	var path []scope
	for _, b := range s.dominance.Preorder(r) {
		for len(path) > 0 && !s.dominance.Dominates(path[len(path)-1].block, b) {
			s.forgetAbove(path[len(path)-1].height)
			path = path[:len(path)-1]
		}
		path = append(path, scope{b, len(s.available)})
		s.block(b, false)
	}
}

func (s *cse) forgetAbove(height int) {
	for i := len(s.available) - 1; i >= height; i-- {
		c := s.available[i]
		if *s.isAvailable.At(c.op) = false; c.older == 0 {
			delete(s.newest, c.hash)
		} else {
			s.newest[c.hash] = c.older
		}
	}
	s.available = s.available[:height]
}

func (s *cse) block(b ir.Block, isGraph bool) {
	var writes int32
	for op := b.First(); !op.IsNil(); op = op.Next() {
		if op.NumRegions() > 0 {
			s.regions(op)
		}
		own := iface.OwnEffects(op)
		all := s.effects.of(op, own)
		switch {
		case op.Is(ir.Terminator):
		case all&iface.Lasting == 0 && !op.HasUses() && !isSymbol(op) && !iface.IsNeeded(op):
			s.doomed = append(s.doomed, op)
			s.Dead++
		case (all == 0 || own == iface.Reads) && hasSimpleRegions(op):
			s.merge(op, all != 0, writes, isGraph)
		}
		if all&iface.Writes != 0 {
			writes++
		}
	}
}

// merge replaces op by an available equal, or else makes it available.
func (s *cse) merge(op ir.Operation, reads bool, writes int32, isGraph bool) {
	hash := s.comparer.hash(op)
	for at := s.newest[hash]; at > s.floor; at = s.available[at-1].older {
		c := s.available[at-1]
		if equal := op.Context().OperationAt(c.op); s.comparer.equivalent(equal, op) {
			if reads && (equal.Block() != op.Block() || c.writes != writes) || iface.IsNeeded(op) {
				break
			}
			s.replace(op, equal, isGraph)
			if s.Merged++; !reads {
				s.Merged++ // upstream counts these twice
			}
			return
		}
	}
	s.available = append(s.available, candidate{hash, op.ID(), s.newest[hash], writes})
	s.newest[hash], *s.isAvailable.At(op.ID()) = int32(len(s.available)), true
}

func (s *cse) replace(op, equal ir.Operation, isGraph bool) {
	for i := range op.NumResults() {
		for use := range op.Result(i).Uses() {
			// In a graph a user may come first, and its hash depends on its operands.
			if !isGraph || !s.isAvailable.Get(use.Owner.ID()) {
				use.Owner.SetOperand(use.Index, equal.Result(i))
			}
		}
	}
	if !op.HasUses() {
		s.doomed = append(s.doomed, op)
	}
	if equal.Loc() == (ir.Location{}) {
		equal.SetLoc(op.Loc())
	}
}

func hasSimpleRegions(op ir.Operation) bool {
	for i := range op.NumRegions() {
		if r := op.Region(i); !r.IsEmpty() && !r.HasOneBlock() {
			return false
		}
	}
	return true
}
