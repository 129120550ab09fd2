package mlir

import (
	"iter"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// An Op is an operation. The dialects' packages have views of it with named
// accessors, such as gpu.AsAllReduceOp gives.
type Op host.Ref

// open returns op's context and handle, and fails the context if op is not usable.
func (op Op) open() (*host.Context, uint32) { return op.Context().host(), op.Context().op(op) }

// IsNil reports whether op names nothing.
func (op Op) IsNil() bool { return host.Ref(op).ID() == 0 }

// Context returns op's owner.
func (op Op) Context() *Context { return (*Context)(host.Ref(op).Context()) }

// Name returns op's full name, such as "gpu.all_reduce".
func (op Op) Name() string {
	h, id := op.open()
	return h.Name(id)
}

// Operands returns op's operands.
func (op Op) Operands() []Value {
	h, id := op.open()
	return refs[Value](h, h.Operation(id).Operands)
}

// Operand returns operand i.
func (op Op) Operand(i int) Value {
	h, id := op.open()
	return Value(pick(h, h.Operation(id).Operands, i, "operand"))
}

// SetOperand replaces operand i.
func (op Op) SetOperand(i int, v Value) {
	h, id := op.open()
	if value := op.Context().value(v); inRange(h, i, len(h.Operation(id).Operands), "operand") {
		h.Ask(protocol.CmdSetOperand, id, uint32(i), value)
	}
}

// following returns the values whose handles follow id.
func following(h *host.Context, id uint32, count int) []Value {
	values := make([]Value, count)
	for i := range values {
		values[i] = Value(h.Ref(id + 1 + uint32(i)))
	}
	return values
}

// Results returns op's results.
func (op Op) Results() []Value {
	h, id := op.open()
	if count, ok := h.Inline(id); ok {
		return following(h, id, count)
	}
	return refs[Value](h, h.Operation(id).Values)
}

// Result returns result i.
func (op Op) Result(i int) Value {
	h, id := op.open()
	if count, ok := h.Inline(id); ok && 0 <= i && i < count {
		return Value(h.Ref(id + 1 + uint32(i)))
	}
	return Value(pick(h, h.Operation(id).Values, i, "result"))
}

// Successors returns the blocks that op may branch to.
func (op Op) Successors() []Block {
	h, id := op.open()
	r := h.Ask(protocol.CmdSuccessors, id)
	blocks := make([]Block, r.Count())
	for i := range blocks {
		r.Word() // its tree
		blocks[i] = Block(h.Ref(h.ReadBlock(r).Handle))
	}
	return blocks
}

// SetSuccessor replaces successor i.
func (op Op) SetSuccessor(i int, b Block) {
	h, id := op.open()
	if block := op.Context().block(b); inRange(h, i, h.Operation(id).Successors, "successor") {
		h.Ask(protocol.CmdSetSuccessor, id, uint32(i), block)
	}
}

// Attrs returns op's attributes, inherent and discardable, sorted by name.
func (op Op) Attrs() iter.Seq2[string, Attr] {
	h, id := op.open()
	r := h.Ask(protocol.CmdAttributes, id)
	pairs := make([]uint32, 2*r.Count())
	for i := range pairs {
		pairs[i] = r.Word()
	}
	return entries(h, pairs)
}

// Attr returns the attribute of a name, or a nil one.
func (op Op) Attr(name string) Attr {
	for key, value := range op.Attrs() {
		if key == name {
			return value
		}
	}
	return Attr(op.Context().host().Ref(0))
}

// SetAttr gives op an attribute, inherent or discardable.
func (op Op) SetAttr(name string, value Attr) { op.setAttr(name, op.Context().attr(value)) }

// RemoveAttr removes the attribute of a name, if op has one.
func (op Op) RemoveAttr(name string) { op.setAttr(name, 0) }

func (op Op) setAttr(name string, value uint32) {
	h, id := op.open()
	if name == "" {
		h.Failf("an attribute's name cannot be empty")
	}
	h.Queue(protocol.CmdSetAttribute, func(w *protocol.Writer) {
		w.Word(id)
		w.String(name)
		w.Word(value)
	})
}

// Location returns op's location.
func (op Op) Location() Attr { return locationOf(op.open()) }

// SetLocation replaces op's location.
func (op Op) SetLocation(location Attr) {
	h, id := op.open()
	h.Ask(protocol.CmdSetLocation, id, op.Context().location(location))
}

// Regions returns op's regions.
func (op Op) Regions() []Region {
	h, id := op.open()
	regions := make([]Region, h.Operation(id).Regions)
	for i := range regions {
		regions[i] = Region{op, i}
	}
	return regions
}

// Region returns region i.
func (op Op) Region(i int) Region {
	h, id := op.open()
	if !inRange(h, i, h.Operation(id).Regions, "region") {
		return Region{op: Op(h.Ref(0))}
	}
	return Region{op, i}
}

// blocks returns the blocks of each of op's regions.
func (op Op) blocks() (regions [][]Block) {
	h, id := op.open()
	for r := h.Ask(protocol.CmdRegions, id); h.OK() && len(r.Bytes) > 0; {
		blocks := make([]Block, r.Count())
		for i := range blocks {
			blocks[i] = Block(h.Ref(h.ReadBlock(r).Handle))
		}
		regions = append(regions, blocks)
	}
	return regions
}

// Block returns the block that op is in, which is nil for an outermost operation.
func (op Op) Block() Block {
	h, id := op.open()
	r := h.Ask(protocol.CmdParent, id)
	if ahead := *r; ahead.Word() == 0 {
		return Block(h.Ref(0))
	}
	return Block(h.Ref(h.ReadBlock(r).Handle))
}

// Parent returns the operation around op, which is nil for an outermost one.
func (op Op) Parent() Op {
	if b := op.Block(); !b.IsNil() {
		return b.Region().Op()
	}
	return Op(op.Context().host().Ref(0))
}

// Walk returns op and every operation in it, each before those that it holds.
// The loop may edit the IR: the operations in one are listed just after it is
// visited, and those that are erased before their turn are left out.
func (op Op) Walk() iter.Seq[Op] {
	return func(yield func(Op) bool) {
		h, root := op.open()
		for stack := []uint32{root}; len(stack) > 0 && h.OK(); {
			id := stack[len(stack)-1]
			if stack = stack[:len(stack)-1]; h.IsErased(id) {
				continue
			}
			if !yield(Op(h.Ref(id))) {
				return
			}
			if h.IsErased(id) || h.IsLeaf(id) {
				continue
			}
			start := len(stack)
			for _, b := range slices.Concat(Op(h.Ref(id)).blocks()...) {
				stack = b.appendOps(stack)
			}
			slices.Reverse(stack[start:])
		}
	}
}

// Erase destroys op and all that is in it. It is an error if something outside
// still uses one of their values.
func (op Op) Erase() {
	h, id := op.open()
	h.Edit(protocol.CmdErase, id)
}
