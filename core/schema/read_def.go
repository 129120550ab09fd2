package schema

import (
	"slices"
	"strconv"
)

// paramKinds is in the order of ParamKind.
var paramKinds = [...]string{"attr", "type", "int", "bool", "string", "enum", "bigint", "affine_map"}

// constraint = "constraint" Name [string] NL (field NL)*
func (r *reader) constraint(name string) *Constraint {
	c := &Constraint{Name: name}
	if !r.atEnd() {
		c.Summary = r.quoted()
	}
	for r.next() {
		switch field := r.word("a field"); field {
		case "pred":
			c.Pred = r.expr(0)
		case "storage":
			c.Storage = r.word("a class")
		case "type":
			c.Type = r.quoted()
		case "enum":
			c.Enum = reference[Enum](r, kindEnum)
		case "builder":
			c.Builder = r.word("a key")
		default:
			r.fail("unknown field '" + field + "' of a constraint")
		}
	}
	if len(r.parts) > 0 {
		r.failAt(r.parts[0].line, "a constraint cannot name the parts of an op")
	}
	return c
}

// enum = "enum" Name [string] NL (field NL)*
func (r *reader) enum(name string) *Enum {
	e, line := &Enum{Name: name, Dialect: r.dialect.header, Width: 32}, r.line
	if !r.atEnd() {
		e.Summary = r.quoted()
	}
	for r.next() {
		switch field := r.word("a field"); field {
		case "from":
			e.Dialect = r.word("a dialect name")
		case "namespace":
			e.Namespace = r.word("a namespace")
		case "width":
			e.Width = r.width()
		case "builder":
			e.Builder = r.word("a key")
		case "flags":
			e.Flags, e.Separator = true, r.quoted()
			e.PrintGroups, e.Quoted = r.accept("groups"), r.accept("quoted")
			if e.Separator == "" {
				r.fail("the separator cannot be empty")
			}
		case "case":
			e.Cases = append(e.Cases, r.enumCase(e))
		default:
			r.fail("unknown field '" + field + "' of an enum")
		}
	}
	if e.Mask()>>e.Width != 0 {
		r.failAt(line, "a case of "+name+" does not fit in "+strconv.Itoa(e.Width)+" bits")
	}
	return e
}

// case = Symbol integer [string] ["group"]
func (r *reader) enumCase(e *Enum) Case {
	c := Case{Symbol: r.word("a symbol")}
	if slices.ContainsFunc(e.Cases, func(other Case) bool { return other.Symbol == c.Symbol }) {
		r.fail("'" + c.Symbol + "' is declared twice")
	}
	var err error
	if c.Value, err = strconv.ParseUint(r.peek(), 0, 64); err != nil {
		r.expected("an unsigned integer")
	}
	r.word("")
	if c.Text = c.Symbol; !r.atEnd() && r.peek() != "group" {
		c.Text = r.quoted()
	}
	c.Group = r.accept("group")
	return c
}

// def = ("type" | "attr") name Class NL (field NL)*
func (r *reader) def(name string, isType bool) *Def {
	d := &Def{Name: name, Class: r.word("a class name"), IsType: isType}
	d.Title = d.Class
	for r.next() {
		switch field := r.word("a field"); field {
		case "doc":
			d.Doc = r.quoted()
		case "title":
			d.Title = r.word("a title")
		case "builder":
			d.Builder = r.word("a key")
		case "alias":
			d.Alias = r.word("a stem")
		case "param":
			d.Params = append(d.Params, r.param(d))
		case "traits":
			d.Traits = r.traits(d.Traits)
		case "hooks":
			if d.Hooks |= r.hooks(); d.Hooks&^(HookSyntax|HookVerify) != 0 {
				r.fail("a type or an attribute has no hooks but syntax and verify")
			}
		case "format":
			d.Format = r.remainder()
		default:
			r.fail("unknown field '" + field + "' of a type or an attribute")
		}
	}
	return d
}

// param = name (kind | "int" width | "enum" Enum) option*
func (r *reader) param(d *Def) Param {
	p := Param{Name: r.word("a name"), Kind: ParamKind(r.choice("a kind", paramKinds[:]))}
	if slices.ContainsFunc(d.Params, func(other Param) bool { return other.Name == p.Name }) {
		r.fail("'" + p.Name + "' is declared twice")
	}
	switch p.Kind {
	case ParamInt:
		p.Bits, p.Unsigned = r.width(), r.accept("unsigned")
	case ParamEnum:
		p.Enum, p.Bare = reference[Enum](r, kindEnum), r.accept("bare")
	}
	for {
		switch {
		case r.accept("list"):
			p.List = true
		case r.accept("optional"):
			p.Optional = true
		case r.accept("default"):
			p.Optional, p.Default = true, r.quoted()
		case r.accept("storage"):
			p.Storage = r.word("a class")
		case r.accept("pred"):
			p.Pred = reference[Constraint](r, kindConstraint)
		case r.accept("custom"):
			p.Custom = r.word("a name")
		case r.accept("summary"):
			p.Summary = r.quoted()
		default:
			return p
		}
	}
}
