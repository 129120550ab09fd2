package bytecode

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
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

// dialectNode reads an attribute or a type in the encoding of its dialect.
func (r *reader) dialectNode(dialect string, isType bool) ir.Node {
	c, hooks, noun, lookup := r.ctx, hooksOf(r.ctx, dialect), "attribute", r.ctx.AttrDef
	if isType {
		noun, lookup = "type", c.TypeDef
	}
	name, fields := fieldsOf(*item(hooks.codes(isType), r.uint(), dialect+" "+noun), r.release)
	name = dialect + "." + name
	def := lookup(name)
	if def == nil {
		fail("%s '%s' is unknown", noun, name)
	}
	params := make([]ir.Node, len(def.Params))
	for _, field := range fields {
		i := paramIndex(def, field[1:])
		if field[0] == '!' {
			params[i] = r.typ().Node
			continue
		}
		value := r.field(field[0])
		switch {
		case i < 0 && (value.Bool() || len(value.Elems()) > 0 || field[0] == '?' && !value.IsNil()):
			fail("parameter '%s' of '%s' is not in the %s dialect of LLVM 22", field[1:], name, dialect)
		case i < 0:
			continue
		case def.Params[i].Bits == 32 && value.Uint()>>32 != 0:
			fail("parameter '%s' of '%s' does not fit in 32 bits", field[1:], name)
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
	case '~':
		return c.I64(r.int())
	case '.':
		return c.FloatBits(c.Float(number.F64), number.Bits{uint64(r.int())})
	case ';', ':':
		return c.Array(list(r, func() ir.Attribute { return r.field(itemSign(sign)) }))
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

func itemSign(listSign byte) byte {
	if listSign == ';' {
		return '~'
	}
	return '.'
}

// dialectNode writes n, if its dialect has an encoding that holds all of it.
func (w *writer) dialectNode(n ir.Node) bool {
	dialect, short, _ := strings.Cut(n.Def().Name, ".")
	for code, entry := range hooksOf(w.ctx, dialect).codes(n.Def().IsType) {
		if !strings.HasPrefix(entry, short+" ") {
			continue
		}
		_, fields := fieldsOf(entry, w.release)
		if !holdsAll(fields, n) {
			continue
		}
		w.node.count(code)
		for _, field := range fields {
			if field[0] == '!' {
				w.typ(n.Param(field[1:]).AsType())
			} else {
				w.field(field[0], n.AttrParam(field[1:]))
			}
		}
		return true
	}
	return false
}

// holdsAll reports whether each parameter of n is among the fields or has its default.
func holdsAll(fields []string, n ir.Node) bool {
	for i := range n.Def().Params {
		p := &n.Def().Params[i]
		if !slices.ContainsFunc(fields, func(f string) bool { return f[1:] == p.Name }) && n.Refs()[i] != n.Context().ParamDefault(p) {
			return false
		}
	}
	return true
}

func (w *writer) field(sign byte, a ir.Attribute) {
	switch sign {
	case '#':
		w.node.uint(a.Uint())
	case '~':
		w.node.int(a.Int())
	case '.':
		w.node.int(int64(a.FloatBits()[0]))
	case ';', ':':
		w.node.count(len(a.Elems()))
		for _, e := range a.Elems() {
			w.field(itemSign(sign), e)
		}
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
