package server

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// validity spares printing and passes from verifying the same IR again.
type validity struct {
	// What is known until any IR changes: an operation that is valid, one that is not,
	// and the names of values.
	verified, rejected ir.Operation
	numbering          *printer.Numbering

	// unedited has, by the ID of a root, its handle while the tree is as it was parsed. Such a
	// tree uses nothing from outside, so an edit of another tree cannot change it.
	unedited   ir.Side[uint32]
	hasParsed  bool
	lastTarget uint32 // whose tree is not among those
}

// anywhere is the target of an edit that may change several trees.
const anywhere = protocol.NoLimit

// outdate is called for a change to any of the IR.
func (s *Server) outdate() { s.outdateAround(anywhere) }

// outdateAround is called for a change to the tree that has a handle. That is 0 for a new tree.
func (s *Server) outdateAround(target uint32) {
	s.verified, s.rejected, s.numbering = ir.Operation{}, ir.Operation{}, nil
	s.symbols.edition++
	if !s.hasParsed || target == 0 || target == s.lastTarget {
		return
	}
	s.lastTarget = target
	switch e := s.lookup(target); e.kind {
	case ir.EntityOperation:
		s.noteEdited(s.ctx.OperationAt(e.id))
	case ir.EntityBlock:
		s.noteEdited(s.ctx.BlockAt(e.id).Parent())
	case ir.EntityValue:
		s.noteEdited(definer(s.ctx.ValueAt(e.id)))
	default:
		s.validity = validity{}
	}
}

func (v *validity) noteEdited(op ir.Operation) { *v.unedited.At(op.Root().ID()) = 0 }

func (s *Server) noteParsed(root ir.Operation) {
	s.verified, s.hasParsed, s.lastTarget = root, true, 0
	*s.unedited.At(root.ID()) = s.opHandle(root)
}

func (s *Server) isUnedited(op ir.Operation) bool {
	h := s.unedited.Get(op.ID())
	return h != 0 && h == s.opHandle(op)
}

func (s *Server) verify(op ir.Operation) error {
	if op == s.verified {
		return nil
	}
	// Some verifiers count uses, which other trees can add.
	if !s.isUnedited(op) || !op.OutsideUser().IsNil() {
		if err := verify.Operation(op); err != nil {
			return err
		}
	}
	s.verified = op
	return nil
}

// footprint verifies op, and returns its footprint if it is valid and has one.
func (s *Server) footprint(op ir.Operation) (*ir.Footprint, error) {
	if s.isUnedited(op) {
		if f := op.Footprint(); f != nil { // so no other tree uses it
			return f, nil
		}
	}
	if err := s.verify(op); err != nil {
		return nil, err
	}
	return op.Footprint(), nil
}
