package dlti

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Full names of the dialect's attributes. All but entryAttr are lists of entries.
const (
	entryAttr  = "dlti.dl_entry"
	specAttr   = "dlti.dl_spec"
	mapAttr    = "dlti.map"
	deviceAttr = "dlti.target_device_spec"
	systemAttr = "dlti.target_system_spec"
)

// An Entry is the attribute #dlti.dl_entry<key, value>.
type Entry struct{ ir.Attribute }

// Key returns a string attribute, or a type attribute if the key is a type.
func (e Entry) Key() ir.Attribute { return e.AttrParam("key") }

// Type returns the key if it is a type, and nil otherwise.
func (e Entry) Type() ir.Type { return e.Key().TypeValue() }

// Value returns what e gives its key.
func (e Entry) Value() ir.Attribute { return e.AttrParam("value") }

// NumValues returns how many integers the value has, or -1 unless it holds dense
// integers.
func (e Entry) NumValues() int64 {
	value := e.Value()
	if elem := value.Type().Elem(); value.Kind() != ir.DenseElementsAttr || !elem.IsInteger() && !elem.IsIndex() {
		return -1
	}
	return value.Type().NumElements()
}

// At returns integer i of the value, or 0 if it has none.
func (e Entry) At(i int64) uint64 {
	if i >= e.NumValues() {
		return 0
	}
	return uint64(e.Value().IntAt(i))
}

// entries returns those of a list, which may be nil.
func entries(list ir.Node) []Entry {
	elems := list.AttrParam("entries").Elems()
	all := make([]Entry, len(elems))
	for i, elem := range elems {
		all[i] = Entry{elem}
	}
	return all
}

func defSyntax(name string) text.DefSyntax {
	switch name {
	case entryAttr:
		return text.DefSyntax{Parse: parseEntry, Print: printEntry}
	case specAttr, mapAttr, deviceAttr, systemAttr:
		return text.DefSyntax{Parse: parseList, Print: printList}
	}
	return text.DefSyntax{}
}

// parseKey reads a string or, if allowed, a type. It returns nil for neither.
func parseKey(p *parser.Parser, allowType bool) ir.Attribute {
	if name, ok := p.OptionalString(); ok {
		return p.Context().Str(name)
	}
	if allowType && p.AtType() {
		return p.Context().TypeAttr(p.Type())
	}
	return ir.Attribute{}
}

// entry = "<" (type | string) "," attribute ">"
func parseEntry(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	p.Expect("<")
	key := parseKey(p, true)
	if key.IsNil() {
		p.Failf(p.Pos(), "expected a type or a quoted string")
	}
	p.Expect(",")
	value := p.Attribute()
	p.Expect(">")
	return p.Context().Define(def, key.Node, value.Node)
}

// A key is never printed as an alias.
func printEntry(p *printer.Printer, n ir.Node) {
	e := Entry{n.AsAttr()}
	p.Print("<", e.Key().String(), ", ", e.Value(), ">")
}

// parseList reads entries. Those that describe a target have no types for keys,
// and there is one at least.
//
//	list = "<" (item ("," item)*)? ">"
//	item = (type | string) "=" attribute | entry-attribute
func parseList(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	c, pos, isTarget := p.Context(), p.Pos(), def.Name == deviceAttr || def.Name == systemAttr
	var items []ir.Attribute
	p.List(parser.Angle, func() {
		key := parseKey(p, !isTarget)
		if key.IsNil() {
			items = append(items, text.ParseAttrOf(p, entryAttr, ir.Type{}))
			return
		}
		p.Expect("=")
		items = append(items, c.DefinedAttr(entryAttr, key.Node, p.Attribute().Node))
	})
	if isTarget && len(items) == 0 {
		p.Failf(pos, noEntries)
	}
	return c.Define(def, c.Array(items).Node)
}

func printList(p *printer.Printer, n ir.Node) {
	p.Byte('<')
	for i, e := range entries(n) {
		p.Comma(i)
		p.Print(e.Key().String(), " = ", e.Value())
	}
	p.Byte('>')
}

func nodeCheck(name string) verify.NodeCheck {
	switch name {
	case entryAttr:
		return verifyEntry
	case specAttr, mapAttr, deviceAttr:
		return verifyKeys
	case systemAttr:
		return verifyDevices
	}
	return nil
}

func verifyEntry(n ir.Node) error {
	key := Entry{n.AsAttr()}.Key()
	if key.Kind() != ir.TypeAttr && key != n.Context().Str(key.Str()) {
		return verify.Errorf("a DLTI key must be a type or a string, but got %v", key)
	}
	return nil
}

const noEntries = "no DLTI entries provided"

func verifyKeys(n ir.Node) error {
	if n.Is(deviceAttr) && len(entries(n)) == 0 {
		return verify.Errorf(noEntries)
	}
	seen := map[ir.Attribute]bool{}
	for _, e := range entries(n) {
		switch key := e.Key(); {
		case key.Kind() == ir.TypeAttr && n.Is(deviceAttr):
			return verify.Errorf("type as DLTI key is not allowed")
		case key.Kind() == ir.StringAttr && key.Str() == "":
			return verify.Errorf("empty string as DLTI key is not allowed")
		case seen[key]:
			return verify.Errorf("repeated DLTI key: %v", key)
		}
		seen[e.Key()] = true
	}
	return nil
}

func verifyDevices(n ir.Node) error {
	if len(entries(n)) == 0 {
		return verify.Errorf(noEntries)
	}
	seen := map[ir.Attribute]bool{}
	for _, e := range entries(n) {
		switch key := e.Key(); {
		case key.Kind() != ir.StringAttr:
			return verify.Errorf("non-string key of DLTI system spec")
		case !e.Value().Is(deviceAttr):
			return verify.Errorf("value associated with key %v is not a DLTI device spec", key)
		case seen[key]:
			return verify.Errorf("repeated device ID in dlti.target_system_spec: %v", key)
		}
		seen[e.Key()] = true
	}
	return nil
}
