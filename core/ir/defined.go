package ir

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/schema"
)

// TypeDef returns the definition of the dialect type with the given full name,
// or nil.
func (c *Context) TypeDef(name string) *schema.Def {
	if d := c.DialectOf(name); d != nil {
		return d.Type(name)
	}
	return nil
}

// AttrDef is [Context.TypeDef] for attributes.
func (c *Context) AttrDef(name string) *schema.Def {
	if d := c.DialectOf(name); d != nil {
		return d.Attr(name)
	}
	return nil
}

// Define returns the type or attribute that def describes. params follow
// def.Params and are stored as [schema.Param] says; nil and missing ones take
// their defaults. Nothing is verified.
func (c *Context) Define(def *schema.Def, params ...Node) Node {
	if def == nil || len(params) > len(def.Params) {
		panic(Refusal("no type or attribute is defined with these parameters"))
	}
	k := content{kind: DialectAttr, refs: make([]Node, len(def.Params))}
	copy(k.refs, params)
	for i := range def.Params {
		p := &def.Params[i]
		if k.refs[i].IsNil() {
			k.refs[i] = c.ParamDefault(p)
		}
		if def.IsType && p.Name == "shape" {
			k.ints = Attribute{k.refs[i]}.IntValues()
		}
	}
	if def.IsType {
		k.kind = DialectType
	}
	return c.unique(&k, def, "")
}

// ParamDefault returns what a parameter holds when it is not given: its
// default, an empty list, or nil.
func (c *Context) ParamDefault(p *schema.Param) Node {
	switch {
	case p.Default == "" && p.List:
		return c.Array(nil).Node
	case p.Default == "":
		return Node{}
	case p.Kind == schema.ParamType && !p.List:
		return c.TypeLiteral(p.Default).Node
	}
	return c.AttrLiteral(p.Default).Node
}

// DefinedType returns the dialect type with the given full name and parameters.
func (c *Context) DefinedType(name string, params ...Node) Type {
	return Type{c.Define(c.TypeDef(name), params...)}
}

// DefinedAttr returns the dialect attribute with the given full name and
// parameters.
func (c *Context) DefinedAttr(name string, params ...Node) Attribute {
	return Attribute{c.Define(c.AttrDef(name), params...)}
}

// Def returns the definition of a dialect's type or attribute, or nil.
func (n Node) Def() *schema.Def {
	if n.n == nil {
		return nil
	}
	return n.n.def
}

// Is reports whether n is the dialect type or attribute with the given full name.
func (n Node) Is(name string) bool { return n.Def() != nil && n.n.def.Name == name }

// Param returns the named parameter of a dialect's type or attribute, or nil.
func (n Node) Param(name string) Node {
	if def := n.Def(); def != nil {
		for i := range def.Params {
			if def.Params[i].Name == name {
				return n.n.refs[i]
			}
		}
	}
	return Node{}
}

// AttrParam returns the named parameter if it is stored as an attribute.
func (n Node) AttrParam(name string) Attribute { return n.Param(name).AsAttr() }

// SetBody gives a dialect's type or attribute a part that does not count for
// its identity and may refer back to it, such as the fields of a named struct.
// It returns false, and changes nothing, if n has another body already.
func (n Node) SetBody(body []Node) bool {
	c := n.n.ctx
	if old, ok := c.bodies[n]; ok {
		return slices.Equal(old, body)
	}
	c.spend(64 + 8*int64(len(body)))
	if c.bodies == nil {
		c.bodies = map[Node][]Node{}
	}
	c.bodies[n] = append([]Node{}, body...)
	c.revise()
	return true
}

// Body returns what SetBody gave n, and whether it was called. Bodies may form
// cycles, and [MaxNesting] does not bound chains of them.
func (n Node) Body() ([]Node, bool) {
	if n.Def() == nil {
		return nil, false
	}
	body, ok := n.n.ctx.bodies[n]
	return body, ok
}
