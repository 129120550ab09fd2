package text

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

// A defParser reads one type or attribute by its format.
type defParser struct {
	s      *defSyntax
	p      *parser.Parser
	params []ir.Node
}

func (s *defSyntax) parse(p *parser.Parser, selfType ir.Type) ir.Node {
	l := languageOf(p.Context())
	fr := l.takeFrame()
	fr.params = slices.Grow(fr.params[:0], len(s.params))[:len(s.params)]
	clear(fr.params)
	r, pos := defParser{s, p, fr.params}, p.Pos()
	r.elements(s.elements)
	for i := range r.params {
		if r.params[i].IsNil() && format.IsSelfType(s.def, i) {
			switch class := s.def.Params[i].Storage; {
			case class != "" && selfType.IsNil():
				p.Failf(p.Pos(), "expected a trailing type")
			case !constraint.HasStorage(selfType.Node, class):
				p.Failf(pos, "invalid kind of type specified")
			}
			if r.params[i] = selfType.Node; selfType.IsNil() {
				r.params[i] = p.Context().None().Node
			}
		}
	}
	n := p.Context().Define(s.def, r.params...)
	l.putFrame(fr)
	return n
}

// atBody reports whether the current token can start the body.
func (s *defSyntax) atBody(p *parser.Parser) bool {
	if s.probing { // the body starts with itself
		return false
	}
	for _, e := range s.elements {
		if !e.IsWhitespace() {
			s.probing = true
			at := s.at(p, e)
			s.probing = false
			return at
		}
	}
	return p.At("<")
}

// at reports whether the current token can start e.
func (s *defSyntax) at(p *parser.Parser, e *format.Element) bool {
	switch e.Kind {
	case format.Literal:
		return p.At(e.Text)
	case format.Group:
		return s.at(p, e.Args[e.First()])
	case format.Params:
		return len(e.Args) > 0 && s.at(p, e.Args[0])
	case format.Param:
		return atParam(p, &s.def.Params[e.Index])
	}
	return p.AtKeyword()
}

func atParam(p *parser.Parser, spec *schema.Param) bool {
	switch {
	case spec.Custom != "":
		return !p.At(">") && !p.At(",")
	case spec.Kind == schema.ParamAttr:
		return p.AtDialectAttribute() || atAttribute(p, spec.Storage)
	case spec.Kind == schema.ParamType:
		return p.AtType() || isDefined(spec.Storage) && p.At("<")
	case spec.Kind == schema.ParamString:
		return p.AtString()
	case spec.Kind == schema.ParamEnum:
		return atCase(p, spec.Enum) || p.AtString()
	case spec.Kind == schema.ParamAffineMap:
		return p.At("(")
	}
	return p.AtInteger() || p.At("-") || p.At("true") || p.At("false")
}

func (r *defParser) elements(elements []*format.Element) {
	for _, e := range elements {
		switch e.Kind {
		case format.Literal:
			r.p.Expect(e.Text)
		case format.Param:
			if spec := &r.s.def.Params[e.Index]; !spec.Optional || atParam(r.p, spec) || !r.atEnd() {
				r.param(e)
			}
		case format.Custom:
			r.custom(e, false)
		case format.Params:
			r.positional(e.Args)
		case format.Struct:
			r.fields(e.Args)
		case format.Group:
			r.group(e)
		}
	}
}

// atEnd reports whether the body ends here. An optional parameter that holds
// its default is printed as nothing, so it may be missing.
func (r *defParser) atEnd() bool { return r.p.At(">") }

func (r *defParser) group(g *format.Element) {
	first, start := g.First(), r.p.Pos()
	if e := g.Args[first]; e.Kind == format.Custom {
		r.custom(e, true)
	} else if r.s.at(r.p, e) {
		r.elements(g.Args[first : first+1])
	}
	if r.p.Pos() == start {
		r.elements(g.Else)
		return
	}
	for i := first + 1; i < len(g.Args); i++ {
		if e := g.Args[i]; e == g.Anchor && e.Kind == format.Param {
			r.param(e) // required, since the group is printed only if it is there
		} else {
			r.elements(g.Args[i : i+1])
		}
	}
}

func (r *defParser) isRequired(e *format.Element) bool {
	return !r.s.def.Params[fieldParam(e).Index].Optional
}

// fieldParam returns the parameter of a struct's field, which may be wrapped
// in a custom directive.
func fieldParam(e *format.Element) *format.Element {
	if e.Kind == format.Custom {
		return e.Args[0]
	}
	return e
}

// positional = param ("," param)*, which may stop once the rest is optional
func (r *defParser) positional(params []*format.Element) {
	for i, e := range params {
		switch required := slices.ContainsFunc(params[i:], r.isRequired); {
		case i > 0 && required:
			r.p.Expect(",")
		case i > 0 && !r.p.Accept(","), i == 0 && !required && r.atEnd():
			return
		}
		r.param(e)
	}
}

// fields = name "=" param ("," name "=" param)*, in any order
func (r *defParser) fields(fields []*format.Element) {
	p := r.p
	if !slices.ContainsFunc(fields, func(e *format.Element) bool { return !r.isRequired(e) }) {
		for i := range fields {
			if i > 0 {
				p.Expect(",")
			}
			r.field(fields)
		}
		return
	}
	for more := p.AtKeyword() || slices.ContainsFunc(fields, r.isRequired); more; more = p.Accept(",") {
		r.field(fields)
	}
	for _, e := range fields {
		if param := fieldParam(e); r.isRequired(e) && r.params[param.Index].IsNil() {
			p.Failf(p.Pos(), "struct is missing required parameter: %s", param.Text)
		}
	}
}

func (r *defParser) field(fields []*format.Element) {
	p := r.p
	var key string
	p.Explain(func() { key = p.Keyword() }, func() string { return "expected a parameter name in struct" })
	p.Expect("=")
	for _, e := range fields {
		if param := fieldParam(e); param.Text != key || !r.params[param.Index].IsNil() {
			continue
		}
		if e.Kind == format.Custom {
			r.custom(e, false)
		} else {
			r.param(e)
		}
		return
	}
	p.Failf(p.Pos(), "duplicate or unknown struct parameter name: %s", key)
}

func (r *defParser) custom(directive *format.Element, optional bool) {
	pos, args := r.p.Pos(), make([]ir.Node, len(directive.Args))
	for i, e := range directive.Args {
		if args[i] = r.params[e.Index]; e.Ref && args[i].IsNil() {
			args[i] = r.p.Context().ParamDefault(&r.s.def.Params[e.Index])
		}
	}
	r.s.directives[directive.Index].Parse(r.p, args)
	if optional && r.p.Pos() == pos {
		return
	}
	for i, e := range directive.Args {
		if spec := &r.s.def.Params[e.Index]; args[i].IsNil() && !spec.Optional && !spec.List {
			r.p.Failf(pos, "custom parser failed to parse parameter '%s'", e.Text)
		}
		if !e.Ref {
			r.params[e.Index] = args[i]
		}
	}
}

func (r *defParser) param(e *format.Element) {
	p, spec := r.p, &r.s.def.Params[e.Index]
	p.Explain(func() {
		if parse := r.s.params[e.Index].Parse; parse != nil {
			r.params[e.Index] = parse(p)
		} else if spec.List {
			r.params[e.Index] = parseParamList(p, spec)
		} else {
			r.params[e.Index] = parseParamItem(p, spec)
		}
	}, func() string {
		return "failed to parse " + r.s.def.Title + " parameter '" + spec.Name + "' which is to be a `" + spec.Summary + "`"
	})
}

// list = (item ("," item)*)?, which is empty only before a closing bracket
func parseParamList(p *parser.Parser, spec *schema.Param) ir.Node {
	var items []ir.Attribute
	for more := !p.At("]") && !p.At(")") && !p.At(">") && !p.At("}"); more; more = acceptSeparator(p, ",") {
		item := parseParamItem(p, spec)
		if spec.Kind == schema.ParamType {
			item = p.Context().TypeAttr(item.AsType()).Node
		}
		items = append(items, item.AsAttr())
	}
	return p.Context().Array(items).Node
}

func parseParamItem(p *parser.Parser, spec *schema.Param) ir.Node {
	c, pos := p.Context(), p.Pos()
	switch spec.Kind {
	case schema.ParamAttr:
		a := ParseStrippedAttr(p, spec.Storage, ir.Type{})
		if spec.Storage == "" && !constraint.Satisfies(c, spec.Pred, a.Node) {
			p.Failf(pos, "invalid kind of attribute specified")
		}
		return a.Node
	case schema.ParamType:
		return ParseStrippedType(p, spec.Storage).Node
	case schema.ParamInt:
		return c.I64(p.Int(spec.Bits, spec.Unsigned)).Node
	case schema.ParamBool:
		return c.Bool(p.Int(1, true) != 0).Node
	case schema.ParamString:
		return c.Str(p.StringLiteral()).Node
	case schema.ParamEnum:
		if spec.Bare {
			return c.I64(int64(parseBareEnum(p, spec.Enum))).Node
		}
		return c.I64(int64(ParseEnum(p, spec.Enum))).Node
	case schema.ParamBigInt:
		magnitude, negative := p.BigInt()
		x := number.IntegerOfBits(magnitude.BitLen()+1, magnitude)
		if negative {
			x = x.Neg()
		}
		value := c.Unbounded(x, true)
		if value.IsNil() {
			p.Failf(pos, "integer value too large")
		}
		return value.Node
	}
	return p.AffineMap().Node
}
