package server

import (
	"maps"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// roots decides when a tree of IR is freed: once the host has released its root
// and no tree that stays uses a value or a block of it.
type roots struct {
	holds    map[uint32]int // by handle
	released []uint32       // since the last collection

	// orphans are released trees that were still in use, and weight is how many
	// operations they have. They are looked at again when debt, the work done
	// since, is in proportion to that, which keeps the total cost linear.
	orphans      map[uint32]bool
	weight, debt int
}

func (r *roots) hold(h uint32) {
	if r.holds == nil {
		r.holds = map[uint32]int{}
	}
	r.holds[h]++
}

// release only takes note: a hold may follow in the same batch.
func (r *roots) release(h uint32) {
	if r.holds[h] > 1 {
		r.holds[h]--
		return
	}
	delete(r.holds, h)
	r.released = append(r.released, h)
}

// unheldRoot returns the operation that h names if it is a root that the host
// does not hold, and nil otherwise.
func (s *Server) unheldRoot(h uint32) ir.Operation {
	if e := s.lookup(h); e.kind == ir.EntityOperation && s.holds[h] == 0 {
		if op := s.ctx.OperationAt(e.id); op.Block().IsNil() {
			return op
		}
	}
	return ir.Operation{}
}

func size(op ir.Operation) int {
	n := 0
	op.Walk(func(ir.Operation) bool {
		n++
		return true
	})
	return n
}

// addOrphan notes a released tree that is in use, and returns its size.
func (s *Server) addOrphan(root ir.Operation) int {
	if s.orphans == nil {
		s.orphans = map[uint32]bool{}
	}
	n := size(root)
	s.orphans[s.opHandle(root)], s.weight = true, s.weight+n
	return n
}

// collect frees the trees that nothing refers to.
func (s *Server) collect() {
	for _, h := range s.released {
		op := s.unheldRoot(h)
		if op.IsNil() {
			continue
		}
		if op.OutsideUser().IsNil() {
			s.ctx.Discard(ir.Scrap{Ops: []ir.Operation{op}})
		} else {
			s.debt += s.addOrphan(op)
		}
	}
	s.released = s.released[:0]
	if len(s.orphans) > 0 && 2*s.debt >= s.weight {
		s.sweep()
	}
}

// despiteGarbage runs an erasure that uses can refuse. Uses by orphans that only wait for the next
// sweep must not count. So it follows the users that eachUser visits, and theirs in turn, and frees
// them if all are orphans. A sweep would take time for every other orphan too.
func (s *Server) despiteGarbage(erase func() error, eachUser func(visit func(ir.Operation))) error {
	err := erase()
	if err == nil || len(s.orphans) == 0 {
		return err
	}
	var trees []ir.Operation
	seen, areGarbage := map[uint32]bool{}, true
	visit := func(user ir.Operation) {
		if root := user.Root(); areGarbage && !seen[root.ID()] {
			h := s.opHandle(root)
			seen[root.ID()], trees = true, append(trees, root)
			areGarbage = s.orphans[h] && !s.unheldRoot(h).IsNil()
		}
	}
	eachUser(visit)
	for i := 0; areGarbage && i < len(trees); i++ {
		trees[i].EachOutsideUser(visit)
	}
	if !areGarbage || len(trees) == 0 {
		return err
	}
	s.ctx.Discard(ir.Scrap{Ops: trees})
	return erase()
}

// sweep frees the orphans that only other freed orphans use.
func (s *Server) sweep() {
	var trees []ir.Operation
	var number ir.Side[int] // of a root, in trees, from 1
	for _, h := range slices.Sorted(maps.Keys(s.orphans)) {
		if op := s.unheldRoot(h); !op.IsNil() {
			trees = append(trees, op)
			*number.At(op.ID()) = len(trees)
		}
	}

	// needs[i] lists the orphans that tree number i uses. Number 0 stands for
	// all trees that the host still has.
	needs := make([][]int, len(trees)+1)
	for i, op := range trees {
		op.EachOutsideUser(func(user ir.Operation) {
			by := number.Get(user.Root().ID())
			needs[by] = append(needs[by], i+1)
		})
	}
	stays := make([]bool, len(trees)+1)
	for work := needs[0]; len(work) > 0; {
		i := work[len(work)-1]
		if work = work[:len(work)-1]; !stays[i] {
			stays[i] = true
			work = append(work, needs[i]...)
		}
	}

	var scrap ir.Scrap
	s.orphans, s.weight, s.debt = nil, 0, 0
	for i, op := range trees {
		if stays[i+1] {
			s.addOrphan(op)
		} else {
			scrap.Ops = append(scrap.Ops, op)
		}
	}
	s.ctx.Discard(scrap)
}
