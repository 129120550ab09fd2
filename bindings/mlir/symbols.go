package mlir

import (
	"github.com/mlirkit/mlirkit/core/protocol"
)

// Lookup returns the operation that defines the symbol @root::@nested, or a nil one. It looks
// in op if that is a symbol table, as a module is, and otherwise in the nearest one around op.
//
// A table is searched at its first lookup, and again only after an edit, for a name that it lacked.
func (op Op) Lookup(root string, nested ...string) Op {
	return op.Resolve(op.Context().SymbolRefAttr(root, nested...))
}

// Resolve is [Op.Lookup] for a symbol reference, such as the callee of a call.
func (op Op) Resolve(reference Attr) Op {
	h, id := op.open()
	symbol := op.Context().attr(reference)
	if _, ok := expect(h.Ref(symbol), "Resolve", SymbolRefAttr); !ok {
		return Op(h.Ref(0))
	}
	return Op(h.Ref(h.Ask(protocol.CmdLookup, id, symbol).Word()))
}
