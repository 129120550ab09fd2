package server

import (
	"iter"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// read answers a command that leaves the IR as it is.
func (s *Server) read(command protocol.Command) error {
	switch command {
	case protocol.CmdOperation:
		s.writeOp(s.op())
	case protocol.CmdOperations:
		s.operations()
	case protocol.CmdCountOperations:
		s.out.Int(s.block().NumOps())
	case protocol.CmdOperationAt:
		b := s.block()
		s.writeOpStub(b.Op(s.index(b.NumOps())))
	case protocol.CmdName:
		return s.name()
	case protocol.CmdAttributes:
		s.writeEntries(s.op().Attrs())
	case protocol.CmdRegions:
		s.writeRegions(s.op())
	case protocol.CmdSuccessors:
		op := s.op()
		s.out.Int(op.NumSuccessors())
		for i := range op.NumSuccessors() {
			s.out.Word(s.place(op.Successor(i).Parent()))
			s.writeBlock(op.Successor(i))
		}
	case protocol.CmdParent:
		if b := s.op().Block(); b.IsNil() {
			s.out.Word(0)
		} else {
			s.writeBlock(b)
			s.writeOwner(b)
		}
	case protocol.CmdBlockOwner:
		b := s.block()
		s.writeOwner(b)
		s.writeBlock(b)
	case protocol.CmdValueOwner:
		s.valueOwner(s.value())
	case protocol.CmdUses:
		s.uses()
	case protocol.CmdLocation:
		if s.peek() == ir.EntityValue {
			s.out.Word(s.locID(s.value().Loc()))
		} else {
			s.out.Word(s.locID(s.op().Loc()))
		}
	case protocol.CmdIsBefore:
		a, b := s.op(), s.op()
		if a.Block().IsNil() || a.Block() != b.Block() {
			return protocol.Malformed("the operations are not in one block")
		}
		s.out.Bool(a.IsBefore(b))
	case protocol.CmdClone:
		s.out.Word(s.opHandle(s.op().Clone()))
	case protocol.CmdUsage:
		s.out.Long(s.ctx.MemoryUsed())
		s.out.Int(s.live)
	case protocol.CmdHasDialect:
		s.out.Bool(s.ctx.Dialect(s.in.Borrow()) != nil)
	case protocol.CmdTraits:
		s.out.Word(s.traits(s.in.Borrow()))
	case protocol.CmdInfer:
		return s.infer()
	case protocol.CmdValueNames:
		return s.valueNames()
	case protocol.CmdRoom:
		b, _ := s.anchor()
		s.out.Int(s.room(b))
	case protocol.CmdLookup:
		s.out.Word(s.opHandle(s.symbols.resolve(s.op(), s.attr())))
	case protocol.CmdPrintFrom:
		return s.print(command)
	default:
		return s.apply(command)
	}
	return nil
}

func (s *Server) writeEntries(dictionary ir.Attribute) {
	s.out.Int(len(dictionary.Entries()))
	for _, e := range dictionary.Entries() {
		s.out.Word(e.Key.ID(), e.Value.ID())
	}
}

// place returns the handle of the root around op.
func (s *Server) place(op ir.Operation) uint32 { return s.opHandle(op.Root()) }

// resume returns where a loop over b goes on: at the operation with the handle
// next, or, if that has left b, a step on from the one with the handle last.
func (s *Server) resume(b ir.Block, next, last uint32, step func(ir.Operation) ir.Operation) ir.Operation {
	if next == 0 {
		return b.First()
	}
	if op := s.opIn(b, next); !op.IsNil() {
		return op
	}
	if op := s.opIn(b, last); !op.IsNil() {
		return step(op)
	}
	panic(ir.Refusal("a loop over a block lost its place: both the operation at hand and the next " +
		"were erased or moved; loop over a list of the operations instead"))
}

// opIn returns the operation of b that h names, or nil.
func (s *Server) opIn(b ir.Block, h uint32) ir.Operation {
	if e := s.lookup(h); e.kind == ir.EntityOperation {
		if op := s.ctx.OperationAt(e.id); op.Block() == b {
			return op
		}
	}
	return ir.Operation{}
}

func (s *Server) operations() {
	op := s.resume(s.block(), s.in.Word(), s.in.Word(), ir.Operation.Next)
	most := s.in.Int()
	next, count := s.out.Reserve(), s.out.Reserve()
	n := 0
	for ; n < most && !op.IsNil(); op = op.Next() {
		s.writeOp(op)
		n++
	}
	s.out.Patch(next, s.opHandle(op))
	s.out.Patch(count, uint32(n))
}

// nameNumber returns the number by which CmdName knows a kind of operation.
func (s *Server) nameNumber(def *ir.OpDef) uint32 {
	name := s.nameOf.At(def.ID())
	if *name == 0 {
		s.names = append(s.names, def)
		*name = uint32(len(s.names))
	}
	return *name - 1
}

func (s *Server) writeOp(op ir.Operation) {
	operands, results := op.NumOperands(), op.NumResults()
	s.out.Word(s.opHandle(op), s.nameNumber(op.Def()), uint32(op.NumRegions()), uint32(op.NumSuccessors()),
		uint32(operands), uint32(results))
	for i := range operands {
		s.writeOperand(op, op.Operand(i))
	}
	for i := range results {
		v := op.Result(i)
		s.out.Word(s.valueHandle(v), v.Type().ID())
	}
}

// writeOperand describes v as it is seen from op.
func (s *Server) writeOperand(op ir.Operation, v ir.Value) {
	s.out.Word(s.valueHandle(v), v.Type().ID())
	s.out.Bool(v.IsArgument())
	s.out.Word(s.placeFrom(op, definer(v)))
}

// placeFrom returns the place of other, or 0 if that is the place of op.
func (s *Server) placeFrom(op, other ir.Operation) uint32 {
	if b := op.Block(); b != other.Block() || b.IsNil() {
		if root := other.Root(); root != op.Root() {
			return s.opHandle(root)
		}
	}
	return 0
}

// definer returns the operation whose result v is, or whose region has it as an
// argument.
func definer(v ir.Value) ir.Operation {
	if v.IsArgument() {
		return v.Block().Parent()
	}
	return v.Op()
}

func (s *Server) name() error {
	i := s.in.Int()
	if i >= len(s.names) {
		return protocol.Malformed("there is no such name")
	}
	s.out.String(s.names[i].Name)
	return nil
}

func (s *Server) writeBlock(b ir.Block) {
	s.out.Word(s.blockHandle(b))
	s.out.Bool(!b.Terminator().IsNil())
	s.out.Int(b.NumArgs())
	for i := range b.NumArgs() {
		s.out.Word(s.valueHandle(b.Arg(i)), b.Arg(i).Type().ID())
	}
}

func (s *Server) writeOwner(b ir.Block) {
	s.out.Word(s.opHandle(b.Parent()), uint32(b.Region().Index()))
}

func (s *Server) writeRegions(op ir.Operation) {
	for i := range op.NumRegions() {
		s.out.Int(op.Region(i).NumBlocks())
		for b := range op.Region(i).Blocks() {
			s.writeBlock(b)
		}
	}
}

func (s *Server) valueOwner(v ir.Value) {
	s.out.Int(v.Index())
	if v.IsArgument() {
		s.writeBlock(v.Block())
	} else {
		s.writeOp(v.Op())
	}
}

func (s *Server) uses() {
	var uses iter.Seq[ir.Use]
	var home ir.Operation
	if s.peek() == ir.EntityBlock {
		b := s.block()
		uses, home = b.Uses(), b.Parent()
	} else {
		v := s.value()
		uses, home = v.Uses(), definer(v)
	}
	most, resumes, moment := s.in.Word(), s.in.Word() != 0, s.in.Word()
	at, n := s.out.Reserve(), uint32(0)
	for use := range uses {
		if n == most {
			break
		}
		if !resumes || use.IsOlder(moment) {
			s.out.Word(s.placeFrom(home, use.Owner))
			s.writeOpStub(use.Owner)
			s.out.Word(uint32(use.Index), use.Birth())
			n++
		}
	}
	s.out.Patch(at, n)
}
