package plugin

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	json "github.com/goccy/go-json"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// A field is a decoded value, and what messages call it. Its value is nil if it is
// null or left out. Its methods fail unless it holds what they ask for.
type field struct {
	name  string
	value any
}

func (o object) lookup(name string) (value any, found bool) {
	for _, m := range o {
		if m.name == name {
			return m.value, true
		}
	}
	return nil, false
}

func (o object) field(name string) field {
	value, _ := o.lookup(name)
	return field{"'" + name + "'", value}
}

// only returns the member of an object that has that one and no other.
func (o object) only(name string) (_ field, ok bool) {
	return o.field(name), len(o) == 1 && o[0].name == name
}

// allow fails if o, the input of owner, has any but the given fields.
func (o object) allow(owner string, names ...string) {
	for _, m := range o {
		if !slices.Contains(names, m.name) {
			fail(codeArgument, "%s has no field %s; it has %s", owner, quote(m.name), strings.Join(names, ", "))
		}
	}
}

// or gives an optional field its default.
func (f field) or(value any) field {
	if f.value == nil {
		f.value = value
	}
	return f
}

func (f field) mismatch(want string) {
	found := "an object"
	switch value := f.value.(type) {
	case nil:
		found = "null or missing"
	case bool:
		found = strconv.FormatBool(value)
	case json.Number:
		found = "the number " + quote(string(value))
	case string:
		found = "the string " + quote(value)
	case []any:
		found = "a list"
	}
	fail(codeArgument, "%s must be %s, but is %s", f.name, want, found)
}

func as[T any](f field, want string) T {
	value, ok := f.value.(T)
	if !ok {
		f.mismatch(want)
	}
	return value
}

func (f field) object() object { return as[object](f, "an object") }
func (f field) string() string { return as[string](f, "a string") }

func (f field) bytes() []byte {
	const want = "a string in base64"
	data, err := base64.StdEncoding.DecodeString(as[string](f, want))
	if err != nil {
		f.mismatch(want)
	}
	return data
}

// flag returns bit if the field is true, and 0 if it is false or left out.
func (f field) flag(bit uint32) uint32 {
	if as[bool](f.or(false), "true or false") {
		return bit
	}
	return 0
}

func (f field) integer(want string, least, most int64) int64 {
	n, err := as[json.Number](f, want).Int64()
	if err != nil || n < least || n > most {
		f.mismatch(want)
	}
	return n
}

// each converts the items of a list.
func each[T any](f field, convert func(field) T) []T {
	list := as[[]any](f, "a list")
	converted, name := make([]T, len(list)), "an item of "+f.name
	for i, item := range list {
		converted[i] = convert(field{name, item})
	}
	return converted
}

// node parses the MLIR text in a field. A resource's key there means the one that the context
// has, if any, as a host has no other way to pass on an attribute that it has read.
func (p *Plugin) node(f field, parse protocol.Command, want string) (n ir.Node) {
	p.begin(parse).String(as[string](f, want+" as MLIR text"))
	c := p.server.Context()
	if failed := attempt(func() { c.ShareResources(func() { n = c.NodeAt(p.finish().Word()) }) }); failed != nil {
		failed.Message = "cannot parse " + f.name + " as " + want + ": " + failed.Message
		panic(failed)
	}
	return n
}

func (p *Plugin) typ(f field) uint32 { return p.node(f, protocol.CmdParseType, "a type").ID() }

func (p *Plugin) attr(f field) ir.Attribute {
	return p.node(f, protocol.CmdParseAttribute, "an attribute").AsAttr()
}

func (p *Plugin) loc(args object) uint32 {
	f := args.field("loc")
	if f.value == nil {
		return 0
	}
	n := p.node(f, protocol.CmdParseAttribute, "a location")
	if !n.Kind().IsLocation() {
		f.mismatch(`a location, such as loc("a.py":1:2)`)
	}
	return n.ID()
}

func (p *Plugin) op(args object) uint32 { return p.entity(args.field("op"), ir.EntityOperation) }

func (p *Plugin) value(f field) uint32 { return p.entity(f, ir.EntityValue) }

// anchor returns the block or the operation in the field ip, or 0 if that is left out.
func (p *Plugin) anchor(args object) uint32 {
	if ip := args.field("ip"); ip.value != nil {
		return p.entity(ip, ir.EntityBlock, ir.EntityOperation)
	}
	return 0
}
