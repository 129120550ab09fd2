package server

import (
	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

func (s *Server) edit(command protocol.Command) error {
	if command == protocol.CmdCloneTo {
		return s.cloneTo()
	}
	target := uint32(anywhere)
	if command == protocol.CmdErase || command == protocol.CmdReplaceUses {
		target = s.nextWord()
	}
	return s.recordChanges(target, func() error { return s.change(command) })
}

func (s *Server) cloneTo() error {
	op := s.op()
	to, before := s.anchor()
	if !to.IsNil() && op.NumRegions() > 0 && goesDeeper(op.Parent(), to.Parent()) {
		s.nest(levelsAround(to) + levelsIn(op, 0))
	}
	clone := op.Clone()
	err := s.recordChanges(anywhere, func() error {
		if !to.IsNil() {
			to.Insert(clone, before)
			s.noteEnd(to)
		}
		return nil
	})
	s.writeOpStub(clone)
	return err
}

func (s *Server) change(command protocol.Command) error {
	switch command {
	case protocol.CmdErase:
		op := s.op()
		b := op.Block()
		wasLast := op.Next().IsNil()
		if err := s.despiteGarbage(op.Erase, op.EachOutsideUser); err != nil {
			return err
		}
		if wasLast {
			s.noteEnd(b)
		}
	case protocol.CmdMove:
		s.move()
	case protocol.CmdMoveBlock:
		s.moveBlock()
	case protocol.CmdEraseArgument:
		b, i := s.block(), s.in.Int()
		return s.despiteGarbage(func() error { return b.EraseArg(i) }, func(visit func(ir.Operation)) {
			for use := range b.Arg(i).Uses() {
				visit(use.Owner)
			}
		})
	case protocol.CmdReplaceUses:
		s.replaceUses()
	case protocol.CmdFillBody:
		op := s.op()
		s.noteBlocks(op)
		return build.FillBody(op)
	case protocol.CmdRenameSymbol:
		op := s.op()
		op.RenameSymbolUses(s.in.Borrow(), s.in.Borrow())
		op.Walk(func(o ir.Operation) bool {
			s.note(protocol.ChangeParts, ir.EntityOperation, o.ID(), 0)
			return true
		})
	default:
		return s.apply(command)
	}
	return nil
}

func (s *Server) move() {
	op := s.op()
	to, before := s.destination(op)
	from, oldRoot, wasLast := op.Block(), op.Root(), op.Next().IsNil()
	if to.IsNil() {
		op.Detach()
	} else {
		if op.NumRegions() > 0 && !op.Contains(to.Parent()) && goesDeeper(op.Parent(), to.Parent()) {
			s.nest(levelsAround(to) + levelsIn(op, 0))
		}
		to.Insert(op, before)
	}
	if wasLast {
		s.noteEnd(from)
	}
	if op.Next().IsNil() {
		s.noteEnd(to)
	}
	s.note(protocol.ChangeParent, ir.EntityOperation, op.ID(), flag(to.IsNil()))
	if root := op.Root(); root != oldRoot {
		eachEntity(op, s.noteRoot(root))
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
	from, to := b.Parent(), region.Parent()
	if goesDeeper(from, to) {
		s.nest(levelsOf(to) + levelsInBlock(b, 0))
	}
	region.Insert(b, before)
	s.note(protocol.ChangeParts, ir.EntityBlock, b.ID(), 0)
	s.noteBlocks(from)
	if from == to {
		return
	}
	s.noteBlocks(to)
	for op := range b.Ops() {
		s.note(protocol.ChangeParent, ir.EntityOperation, op.ID(), 0)
	}
	if root := to.Root(); root != from.Root() {
		eachEntityIn(b, s.noteRoot(root))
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

// placeOperation is a move that changes neither a root nor a depth, so that a host can follow it alone.
func (s *Server) placeOperation() {
	op := s.op()
	to, before := s.destination(op)
	if to.IsNil() || op.NumRegions() > 0 {
		panic(protocol.Malformed("this move cannot be deferred"))
	}
	to.Insert(op, before)
}

// destination reads an anchor for op, and whether to go after it.
func (s *Server) destination(op ir.Operation) (to ir.Block, before ir.Operation) {
	to, before = s.anchor()
	if after := s.in.Word() != 0; after && !before.IsNil() && before != op {
		before = before.Next()
	}
	return to, before
}

func (s *Server) replaceUses() {
	old, replacement := s.value(), s.value()
	var spared ir.Side[bool]
	for _, op := range list(s, s.op) {
		*spared.At(op.ID()) = true
	}
	s.note(protocol.ChangeReplacement, ir.EntityValue, replacement.ID(), 0)
	for use := range old.Uses() {
		if old != replacement && !spared.Get(use.Owner.ID()) {
			use.Owner.SetOperand(use.Index, replacement)
			s.note(protocol.ChangeOperand, ir.EntityOperation, use.Owner.ID(), uint32(use.Index))
		}
	}
}

func (s *Server) setAttribute(op ir.Operation, name string) {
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
