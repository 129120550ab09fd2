package server

import (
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
	orphans      []uint32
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
			n := size(op)
			s.orphans, s.weight, s.debt = append(s.orphans, h), s.weight+n, s.debt+n
		}
	}
	s.released = s.released[:0]
	if len(s.orphans) > 0 && 2*s.debt >= s.weight {
		s.sweep()
	}
}

// despiteGarbage runs an erasure that uses can refuse. Uses by orphans that only
// wait for the next sweep must not count. obstacle returns one of the users, or nil.
func (s *Server) despiteGarbage(erase func() error, obstacle func() ir.Operation) error {
	err := erase()
	if err == nil || len(s.orphans) == 0 {
		return err
	}
	if user := obstacle(); !user.IsNil() && s.holds[s.opHandle(user.Root())] > 0 {
		return err // a sweep would leave that one
	}
	s.sweep()
	return erase()
}

// sweep frees the orphans that only other freed orphans use.
func (s *Server) sweep() {
	slices.Sort(s.orphans)
	var trees []ir.Operation
	var number ir.Side[int] // of a root, in trees, from 1
	for _, h := range slices.Compact(s.orphans) {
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
	s.orphans, s.weight, s.debt = s.orphans[:0], 0, 0
	for i, op := range trees {
		if stays[i+1] {
			s.orphans = append(s.orphans, s.opHandle(op))
			s.weight += size(op)
		} else {
			scrap.Ops = append(scrap.Ops, op)
		}
	}
	s.ctx.Discard(scrap)
}
