package bytecode

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// fieldsOf returns the name and the fields of an entry of [Hooks.Attrs] in a release.
func fieldsOf(entry string, release int) (name string, fields []string) {
	words := strings.Split(entry, " ")
	for _, word := range words[1:] {
		if word[0] != '+' && word[0] != '-' {
			fields = append(fields, word)
		} else if (word[0] == '+') == (release >= 23) {
			fields = append(fields, word[1:])
		}
	}
	return words[0], fields
}

func paramIndex(def *schema.Def, name string) int {
	return slices.IndexFunc(def.Params, func(p schema.Param) bool { return p.Name == name })
}

// dialectAttr reads an attribute in the encoding of its dialect.
func (r *reader) dialectAttr(dialect string) ir.Node {
	c, hooks := r.ctx, hooksOf(r.ctx, dialect)
	name, fields := fieldsOf(*item(hooks.Attrs, r.uint(), dialect+" attribute"), r.release)
	name = dialect + "." + name
	def := c.AttrDef(name)
	if def == nil {
		fail("attribute '%s' is unknown", name)
	}
	params := make([]ir.Node, len(def.Params))
	for _, field := range fields {
		value := r.field(field[0])
		i := paramIndex(def, field[1:])
		switch {
		case i < 0 && (value.Bool() || len(value.Elems()) > 0 || field[0] == '?' && !value.IsNil()):
			fail("parameter '%s' of '%s' is not in the %s dialect of LLVM 22", field[1:], name, dialect)
		case i < 0:
			continue
		case def.Params[i].Bits == 32 && value.Uint()>>32 != 0:
			fail("parameter '%s' of '%s' does not fit in 32 bits", field[1:], name)
		case value.Node != c.ParamDefault(&def.Params[i]) && hooks.ParamFault != nil:
			if fault := hooks.ParamFault(&def.Params[i], value); fault != "" {
				fail("parameter '%s' of '%s' %s", field[1:], name, fault)
			}
		}
		params[i] = value.Node
	}
	return c.Define(def, params...)
}

func (r *reader) field(sign byte) ir.Attribute {
	c := r.ctx
	switch sign {
	case '#':
		return c.I64(int64(r.uint()))
	case '%':
		if x, present := r.flagged(); present {
			return c.I64(int64(x))
		}
		return ir.Attribute{}
	case '^':
		return c.Bool(r.bool())
	case '$':
		return r.stringAttr()
	case '@':
		return r.attr()
	case '?':
		return r.optionalAttr()
	}
	if !r.bool() {
		return c.Array(nil)
	}
	return c.Array(list(r, func() ir.Attribute {
		if sign == '*' {
			return r.field('#')
		}
		index, present := r.flagged()
		expect(present, "Attribute", ir.Attribute{})
		return r.entry(&r.attrs, index).AsAttr() // the verifier checks its class
	}))
}

// dialectAttr writes n, if its dialect has an encoding that holds all of it.
func (w *writer) dialectAttr(n ir.Node) bool {
	def := n.Def()
	dialect, short, _ := strings.Cut(def.Name, ".")
	encoded := hooksOf(w.ctx, dialect).Attrs
	code := slices.IndexFunc(encoded, func(entry string) bool { return strings.HasPrefix(entry, short+" ") })
	if code < 0 {
		return false
	}
	_, fields := fieldsOf(encoded[code], w.release)
	for i := range def.Params {
		p := &def.Params[i]
		if !slices.ContainsFunc(fields, func(f string) bool { return f[1:] == p.Name }) && n.Refs()[i] != w.ctx.ParamDefault(p) {
			return false
		}
	}
	w.node.count(code)
	for _, field := range fields {
		w.field(field[0], n.AttrParam(field[1:]))
	}
	return true
}

func (w *writer) field(sign byte, a ir.Attribute) {
	switch sign {
	case '#':
		w.node.uint(a.Uint())
	case '%':
		w.node.flagged(int(a.Uint()), !a.IsNil())
	case '^':
		w.node.bool(a.Bool())
	case '$':
		w.node.count(w.stringIndex(a.Text()))
	case '@':
		w.attr(a)
	case '?':
		w.optionalAttr(a)
	default:
		if w.node.bool(len(a.Elems()) > 0); len(a.Elems()) > 0 {
			w.node.count(len(a.Elems()))
		}
		for _, e := range a.Elems() {
			if sign == '*' {
				w.node.uint(e.Uint())
			} else {
				w.optionalAttr(e)
			}
		}
	}
}
