package mlir

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// This file has what types, attributes and affine expressions share: to the core all are nodes.

func (c *Context) make(kind Kind, ints []int64, refs ...uint32) host.Ref {
	return c.makeText(kind, ints, "", refs...)
}

func (c *Context) makeText(kind Kind, ints []int64, text string, refs ...uint32) host.Ref {
	return c.host().Ref(c.host().Make(host.Parts{Kind: uint8(kind), Ints: ints, Refs: refs, Text: text}))
}

// optional returns the number of an attribute, or 0 for a nil one.
func (c *Context) optional(a Attr) uint32 {
	if a.IsNil() {
		return 0
	}
	return c.attr(a)
}

// keep fails c with err, unless that is nil.
func (c *Context) keep(err error) {
	if err != nil {
		c.host().Fail(err)
	}
}

func describe(r host.Ref) *host.Parts { return r.Context().Describe(r.ID()) }

// expect returns the parts of a node of one of some kinds. For any other it returns empty
// ones, and fails the context unless the node is nil.
func expect(r host.Ref, asker string, kinds ...Kind) (_ *host.Parts, ok bool) {
	p := describe(r)
	if slices.Contains(kinds, Kind(p.Kind)) {
		return p, true
	} else if p.Kind != 0 {
		r.Context().Fail(wrongKind(r, asker, kinds))
	}
	return new(host.Parts), false
}

func wrongKind(r host.Ref, asker string, kinds []Kind) error {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.String()
	}
	return fmt.Errorf("%s expects %s, but got the %v %s", asker, strings.Join(names, " or "), Kind(describe(r).Kind), brief(r))
}

// brief spells a node for a message. Elements may be many, so their type stands for them.
func brief(r host.Ref) string {
	const most = 100
	if p := describe(r); DenseArrayAttr <= Kind(p.Kind) && Kind(p.Kind) <= SparseAttr {
		return "of " + Attr(r).Type().String()
	}
	text := spell(r)
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "..."
	}
	return text
}

// part returns reference i of a node of one of some kinds, and otherwise a nil one.
func part(r host.Ref, i int, kinds ...Kind) host.Ref {
	if p := describe(r); slices.Contains(kinds, Kind(p.Kind)) && i < len(p.Refs) {
		return r.Context().Ref(p.Refs[i])
	}
	return r.Context().Ref(0)
}

func opaque(r host.Ref, kind Kind) (dialect, body string) {
	p, _ := expect(r, "Opaque", kind)
	return Attr(part(r, 0, kind)).Text(), p.Text
}

func definition(r host.Ref, kind Kind) (name string, params []Attr) {
	p, _ := expect(r, "Definition", kind)
	params = refs[Attr](r.Context(), p.Refs)
	for i, param := range params {
		if kind := param.Kind(); IntegerType <= kind && kind <= DialectType {
			params[i] = param.Context().TypeAttr(Type(param))
		}
	}
	return p.Def, params
}

func spell(r host.Ref) string {
	if r.ID() == 0 || !r.Context().OK() {
		return nilText
	}
	return r.Context().Ask(protocol.CmdPrintNode, r.ID()).String()
}

// nilText is how a handle prints that is nil, erased or of a failed context.
const nilText = "<nil>"
