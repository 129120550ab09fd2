package mlir

import (
	"iter"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// A Value is a result of an operation or an argument of a block.
type Value host.Ref

func (v Value) open() (*host.Context, uint32) { return v.Context().host(), v.Context().value(v) }

// IsNil reports whether v names nothing.
func (v Value) IsNil() bool { return host.Ref(v).ID() == 0 }

// Context returns v's owner.
func (v Value) Context() *Context { return (*Context)(host.Ref(v).Context()) }

// Type returns v's type.
func (v Value) Type() Type {
	h, id := v.open()
	return Type(h.Ref(h.TypeOf(id)))
}

// SetType replaces v's type.
func (v Value) SetType(t Type) {
	h, id := v.open()
	typ := v.Context().typ(t)
	h.Queue(protocol.CmdSetType, func(w *protocol.Writer) { w.Word(id, typ) })
	h.NoteType(id, typ)
}

// Location returns the location of an argument, or of the operation whose result v is.
func (v Value) Location() Attr { return locationOf(v.open()) }

// owner returns the handle of the operation or the block that defines v.
func (v Value) owner() (owner uint32, isBlock bool) {
	h, id := v.open()
	r := h.Ask(protocol.CmdValueOwner, id)
	r.Word() // its index
	// Only the length tells the records apart: a block's is odd, and an operation's even.
	if len(r.Bytes)/4%2 == 1 && h.OK() {
		return h.ReadBlock(r).Handle, true
	}
	return r.Word(), false
}

// Op returns the operation whose result v is, which is nil for an argument.
func (v Value) Op() Op {
	owner, isBlock := v.owner()
	if isBlock {
		owner = 0
	}
	return Op(v.Context().host().Ref(owner))
}

// Block returns the block whose argument v is, or that its operation is in.
func (v Value) Block() Block {
	owner, isBlock := v.owner()
	ref := v.Context().host().Ref(owner)
	if isBlock {
		return Block(ref)
	}
	return Op(ref).Block()
}

// Uses returns each operation that uses v when the loop starts, with the index of
// the operand. Those that are erased before their turn are left out.
func (v Value) Uses() iter.Seq2[Op, int] {
	return func(yield func(Op, int) bool) {
		h, id := v.open()
		r := h.Ask(protocol.CmdUses, id, protocol.NoLimit, 0, 0)
		uses := make([][2]uint32, r.Count())
		for i := range uses {
			_, op, _, _, index, _ := r.Word(), r.Word(), r.Word(), r.Word(), r.Word(), r.Word()
			uses[i] = [2]uint32{op, index}
		}
		for _, use := range uses {
			if op := use[0]; !h.OK() || !h.IsErased(op) && !yield(Op(h.Ref(op)), int(use[1])) {
				return
			}
		}
	}
}

// ReplaceUses makes every operation that uses v, but for those listed, use another
// value instead.
func (v Value) ReplaceUses(with Value, except ...Op) {
	h, id := v.open()
	words := []uint32{id, v.Context().value(with), uint32(len(except))}
	h.Edit(protocol.CmdReplaceUses, append(words, numbers(except, v.Context().op)...)...)
}

// String returns the name that v has when its IR is printed, such as "%0". The first
// call after an edit names all values in that IR, and later ones take constant time.
func (v Value) String() string {
	h := v.Context().host()
	if h.ValueFault(host.Ref(v)) != "" {
		return nilText
	}
	r, err := h.Try(protocol.CmdPrint, func(w *protocol.Writer) { w.Word(host.Ref(v).ID(), protocol.PrintAsOperand) })
	if err != nil {
		return nilText
	}
	return r.String()
}
