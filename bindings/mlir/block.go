package mlir

import (
	"iter"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// A Region is a list of blocks in an operation.
type Region struct {
	op    Op
	index int
}

// IsNil reports whether r names nothing.
func (r Region) IsNil() bool { return r.op.IsNil() }

// Op returns the operation that r is part of.
func (r Region) Op() Op { return r.op }

// Blocks returns r's blocks.
func (r Region) Blocks() []Block {
	if regions := r.op.blocks(); r.index < len(regions) {
		return regions[r.index]
	}
	return nil
}

// Entry returns r's first block, which is nil if r is empty.
func (r Region) Entry() Block {
	if blocks := r.Blocks(); len(blocks) > 0 {
		return blocks[0]
	}
	return Block(r.op.Context().host().Ref(0))
}

// AddBlock appends a block with arguments of the given types.
func (r Region) AddBlock(args ...Type) Block {
	h, op := r.op.open()
	return Block(h.Ref(h.AppendBlock(h.Ref(op), r.index, numbers(args, r.op.Context().typ))))
}

// A Block is a list of operations, with arguments.
type Block host.Ref

func (b Block) open() (*host.Context, uint32) { return b.Context().host(), b.Context().block(b) }

// IsNil reports whether b names nothing.
func (b Block) IsNil() bool { return host.Ref(b).ID() == 0 }

// Context returns b's owner.
func (b Block) Context() *Context { return (*Context)(host.Ref(b).Context()) }

// Region returns the region that b is in.
func (b Block) Region() Region {
	h, id := b.open()
	_, op, index := h.Block(id)
	return Region{Op(h.Ref(op)), index}
}

// Args returns b's arguments.
func (b Block) Args() []Value {
	h, id := b.open()
	if count, ok := h.Inline(id); ok {
		return following(h, id, count)
	}
	record, _, _ := h.Block(id)
	return refs[Value](h, record.Values)
}

// Arg returns argument i.
func (b Block) Arg(i int) Value {
	h := b.Context().host()
	if args := b.Args(); inRange(h, i, len(args), "argument") {
		return args[i]
	}
	return Value(h.Ref(0))
}

// AddArg appends an argument of a type.
func (b Block) AddArg(t Type) Value {
	h, id := b.open()
	h.Ask(protocol.CmdAddArgument, id, b.Context().typ(t), h.Location(), 0)
	h.ForgetArguments(id)
	return b.Arg(len(b.Args()) - 1)
}

// EraseArg removes argument i. It is an error if that is still used.
func (b Block) EraseArg(i int) {
	if h, id := b.open(); inRange(h, i, len(b.Args()), "argument") {
		h.Edit(protocol.CmdEraseArgument, id, uint32(i))
		h.ForgetArguments(id)
	}
}

// batch is how many operations one request lists.
const batch = 1024

// appendOps appends the handles of b's operations.
func (b Block) appendOps(ops []uint32) []uint32 {
	h, id := b.open()
	var record host.Record
	for next := uint32(0); ; {
		r := h.Ask(protocol.CmdOperations, id, next, 0, batch)
		next = r.Word()
		for range r.Count() {
			h.ReadOp(r, &record)
			ops = append(ops, record.Handle)
		}
		if next == 0 {
			return ops
		}
	}
}

// Ops returns the operations that are in b when the loop starts. The loop may edit
// the IR: those that are erased before their turn are left out.
func (b Block) Ops() iter.Seq[Op] {
	return func(yield func(Op) bool) {
		h := b.Context().host()
		for _, id := range b.appendOps(nil) {
			if !h.OK() || !h.IsErased(id) && !yield(Op(h.Ref(id))) {
				return
			}
		}
	}
}

func (b Block) opAt(i int32) Op {
	h, id := b.open()
	return Op(h.Ref(h.Ask(protocol.CmdOperationAt, id, uint32(i)).Word()))
}

// First returns b's first operation, which is nil if b is empty.
func (b Block) First() Op { return b.opAt(0) }

// Last returns b's last operation, which is nil if b is empty.
func (b Block) Last() Op { return b.opAt(-1) }
