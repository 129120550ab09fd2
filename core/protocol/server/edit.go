package server

import (
	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// changes gathers what a host must learn about an edit.
type changes struct {
	recording bool
	stale     []uint32
	root      uint32
	moved     []uint32
	anchors   []uint32 // pairs
}

// forget is told by the context of each entity that it frees.
func (s *Server) forget(kind ir.Entity, id uint32) {
	s.debt++
	h := s.unbind(kind, id)
	if h != 0 && s.recording {
		s.stale = append(s.stale, h)
	}
	if len(s.externals) > 0 {
		delete(s.externals, h)
	}
}

func (s *Server) edit(command protocol.Command) error {
	return s.recordChanges(func() error { return s.change(command) })
}

// recordChanges runs an edit, and replies with what the host must learn about it.
func (s *Server) recordChanges(edit func() error) error {
	s.verified = ir.Operation{}
	s.changes = changes{recording: true}
	defer func() { s.changes = changes{} }()
	if err := edit(); err != nil {
		return err
	}
	s.debt++
	s.out.Int(len(s.stale))
	s.out.Word(s.stale...)
	s.out.Word(s.root, uint32(len(s.moved)))
	s.out.Word(s.moved...)
	s.out.Int(len(s.anchors) / 2)
	s.out.Word(s.anchors...)
	return nil
}

func (s *Server) change(command protocol.Command) error {
	switch command {
	case protocol.CmdErase:
		op := s.op()
		b := op.Block()
		if err := s.despiteGarbage(op.Erase); err != nil {
			return err
		}
		s.noteEnd(b)
	case protocol.CmdMove:
		s.move()
	case protocol.CmdMoveBlock:
		s.moveBlock()
	case protocol.CmdEraseArgument:
		b, i := s.block(), s.in.Int()
		return s.despiteGarbage(func() error { return b.EraseArg(i) })
	case protocol.CmdAddArgument:
		s.block().AddArg(s.typ(), s.loc())
	case protocol.CmdReplaceUses:
		s.replaceUses()
	case protocol.CmdFillBody:
		return build.FillBody(s.op())
	case protocol.CmdRenameSymbol:
		s.op().RenameSymbolUses(s.in.Borrow(), s.in.Borrow())
	default:
		return s.apply(command)
	}
	return nil
}

// noteAnchor records whether an entity refuses insertions, if it has a handle.
func (s *Server) noteAnchor(kind ir.Entity, id uint32, refuses bool) {
	if h := s.byID[kind].Get(id); h != 0 {
		var flag uint32
		if refuses {
			flag = 1
		}
		s.anchors = append(s.anchors, h, flag)
	}
}

func (s *Server) noteEnd(b ir.Block) {
	if !b.IsNil() {
		s.noteAnchor(ir.EntityBlock, b.ID(), !b.Terminator().IsNil())
	}
}

func (s *Server) move() {
	op := s.op()
	to, before := s.anchor()
	if after := s.in.Word() != 0; after && !before.IsNil() && before != op {
		before = before.Next()
	}
	from, oldRoot := op.Block(), op.Root()
	if to.IsNil() {
		op.Detach()
	} else {
		if op.NumRegions() > 0 && !op.Contains(to.Parent()) && goesDeeper(op.Parent(), to.Parent()) {
			s.nest(levelsAround(to) + levelsIn(op, 0))
		}
		to.Insert(op, before)
	}
	s.noteEnd(from)
	s.noteEnd(to)
	s.noteAnchor(ir.EntityOperation, op.ID(), to.IsNil())
	if root := op.Root(); root != oldRoot {
		s.root = s.opHandle(root)
		s.noteMoved(op)
	}
}

func (s *Server) moveBlock() {
	b, region := s.block(), s.region()
	var before ir.Block
	if !s.skipZero() {
		before = s.block()
	}
	if after := s.in.Word() != 0; after && !before.IsNil() {
		before = before.Next()
	}
	oldRoot := b.Parent().Root()
	if owner := region.Parent(); goesDeeper(b.Parent(), owner) {
		s.nest(levelsOf(owner) + levelsInBlock(b, 0))
	}
	region.Insert(b, before)
	if root := b.Parent().Root(); root != oldRoot {
		s.root = s.opHandle(root)
		s.noteBlockMoved(b)
		for op := range b.Ops() {
			s.noteMoved(op)
		}
	}
}

// placeBlock is a move within one region, which no handle needs to learn of.
func (s *Server) placeBlock() {
	b, before := s.block(), s.block()
	region := before.Region()
	if b.Region() != region {
		panic(protocol.Malformed("the blocks are not in one region"))
	}
	if after := s.in.Word() != 0; after {
		before = before.Next()
	}
	region.Insert(b, before)
}

func (s *Server) noteHandle(kind ir.Entity, id uint32) {
	if h := s.byID[kind].Get(id); h != 0 {
		s.moved = append(s.moved, h)
	}
}

// noteMoved records the handles of op and of everything in it.
func (s *Server) noteMoved(op ir.Operation) {
	op.Walk(func(o ir.Operation) bool {
		s.noteHandle(ir.EntityOperation, o.ID())
		for i := range o.NumResults() {
			s.noteHandle(ir.EntityValue, o.Result(i).ID())
		}
		for b := range o.Blocks() {
			s.noteBlockMoved(b)
		}
		return true
	})
}

func (s *Server) noteBlockMoved(b ir.Block) {
	s.noteHandle(ir.EntityBlock, b.ID())
	for i := range b.NumArgs() {
		s.noteHandle(ir.EntityValue, b.Arg(i).ID())
	}
}

func (s *Server) replaceUses() {
	old, replacement := s.value(), s.value()
	var spared ir.Side[bool]
	for _, op := range list(s, s.op) {
		*spared.At(op.ID()) = true
	}
	for use := range old.Uses() {
		if old != replacement && !spared.Get(use.Owner.ID()) {
			use.Owner.SetOperand(use.Index, replacement)
		}
	}
}

func (s *Server) setAttribute() {
	op, name := s.op(), s.in.Borrow()
	if name == "" {
		panic(protocol.Malformed("an attribute's name cannot be empty"))
	}
	var value ir.Attribute
	if !s.skipZero() {
		value = s.attr()
	}
	op.SetAttr(name, value)
}

func (s *Server) setLocation() {
	if s.peek() == ir.EntityValue {
		s.value().SetLoc(s.loc())
	} else {
		s.op().SetLoc(s.loc())
	}
}
