package server

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// recordChanges runs an edit of the tree around target, and replies with what it notes.
func (s *Server) recordChanges(target uint32, edit func() error) error {
	if s.MissingPart != 0 { // a check that the command could do without has run into it
		return ErrPartMissing
	}
	s.outdateAround(target)
	s.recording = true
	defer func() { s.recording = false }()
	at := s.out.Reserve()
	err := edit()
	s.debt++
	s.out.Patch(at, uint32((len(s.out.Bytes)-at)/12))
	return err
}

// note tells the host of a change, if it has a handle for the entity.
func (s *Server) note(change protocol.Change, kind ir.Entity, id, detail uint32) {
	if h := s.byID[kind].Get(id); h != 0 {
		s.out.Change(change, h, detail)
	}
}

// forget takes away the handle of an entity. The context calls it for each that it frees.
func (s *Server) forget(kind ir.Entity, id uint32) {
	s.debt++
	h := s.unbind(kind, id)
	if s.recording && h != 0 {
		s.out.Change(protocol.ChangeErased, h, 0)
	}
	if len(s.externals) > 0 {
		delete(s.externals, h)
	}
}

func (s *Server) noteEnd(b ir.Block) {
	if !b.IsNil() {
		s.note(protocol.ChangeEnd, ir.EntityBlock, b.ID(), flag(!b.Terminator().IsNil()))
	}
}

func (s *Server) noteBlocks(op ir.Operation) {
	s.note(protocol.ChangeBlocks, ir.EntityOperation, op.ID(), 0)
}

// noteRoot returns a function that notes that an entity is now in root.
func (s *Server) noteRoot(root ir.Operation) func(ir.Entity, uint32) {
	h := s.opHandle(root)
	return func(kind ir.Entity, id uint32) { s.note(protocol.ChangeRoot, kind, id, h) }
}

// rewriting runs an edit that may change anything in op, and so the operands of what uses that.
func (s *Server) rewriting(op ir.Operation, edit func()) {
	op.EachOutsideUser(func(user ir.Operation) { s.note(protocol.ChangeParts, ir.EntityOperation, user.ID(), 0) })
	edit()
	s.noteAll(op)
}

// rewritingFor is rewriting for a host that asks about some handles alone. A script
// that has read a large tree has left a handle on all of it, and mostly holds few.
func (s *Server) rewritingFor(held []uint32, op ir.Operation, edit func()) {
	s.recording = false
	edit()
	s.measure(op)
	for _, h := range held {
		if e := s.lookup(h); e.kind == 0 {
			s.out.Change(protocol.ChangeErased, h, 0)
		} else {
			s.noteAnything(e.kind, e.id)
		}
	}
}

// noteAll notes that anything in op may have changed.
func (s *Server) noteAll(op ir.Operation) {
	s.measure(op)
	eachEntity(op, s.noteAnything)
}

// noteAnything notes that anything about an entity may have changed.
func (s *Server) noteAnything(kind ir.Entity, id uint32) {
	if kind == ir.EntityValue {
		s.note(protocol.ChangeType, kind, id, s.ctx.TypeAt(id).ID())
		return
	}
	if s.note(protocol.ChangeParts, kind, id, 0); kind == ir.EntityBlock {
		s.noteEnd(s.ctx.BlockAt(id))
	}
}

// eachEntity visits op, its results, and all operations, blocks and values in it.
func eachEntity(op ir.Operation, visit func(ir.Entity, uint32)) {
	var outline ir.Outline
	op.Walk(func(o ir.Operation) bool {
		visit(ir.EntityOperation, o.ID())
		o.Outline(&outline)
		for i := range outline.Results {
			visit(ir.EntityValue, outline.FirstResult+uint32(i))
		}
		for i := range outline.Regions {
			for b := o.Region(i).Entry(); !b.IsNil(); b = b.Next() {
				visitBlock(b, visit)
			}
		}
		return true
	})
}

// eachEntityIn is eachEntity for a block.
func eachEntityIn(b ir.Block, visit func(ir.Entity, uint32)) {
	visitBlock(b, visit)
	for op := range b.Ops() {
		eachEntity(op, visit)
	}
}

func visitBlock(b ir.Block, visit func(ir.Entity, uint32)) {
	visit(ir.EntityBlock, b.ID())
	for i := range b.NumArgs() {
		visit(ir.EntityValue, b.Arg(i).ID())
	}
}
