package text

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// AnyMnemonic is the mnemonic of a definition that stands for all those that its
// dialect lacks. It is not printed.
const AnyMnemonic = "_"

// A defSyntax is the syntax of a dialect's type or attribute in one context.
type defSyntax struct {
	def      *schema.Def
	mnemonic string
	hook     DefSyntax

	// These are for a format. err says why there is no usable syntax.
	elements   []*format.Element
	directives []DefDirective // by the Index of a custom element
	params     []ParamSyntax
	err        error

	probing bool // atBody is running
}

func (l *language) defSyntax(c *ir.Context, def *schema.Def) *defSyntax {
	if s := l.defs[def]; s != nil {
		return s
	}
	hooks := hooksOf(c.DialectOf(def.Name))
	s := &defSyntax{def: def, hook: find(hooks.Def, def.Name)}
	if hooks.DefOf != nil {
		s.hook = hooks.DefOf(def)
	}
	if _, s.mnemonic, _ = strings.Cut(def.Name, "."); s.mnemonic == AnyMnemonic {
		s.mnemonic = ""
	} else if s.hook.Mnemonic != "" {
		s.mnemonic = s.hook.Mnemonic
	}
	if s.hook.Parse == nil || s.hook.Print == nil {
		s.hook, s.err = DefSyntax{}, s.compile(&hooks)
	}
	if l.defs == nil {
		l.defs = map[*schema.Def]*defSyntax{}
	}
	l.defs[def] = s
	return s
}

func (s *defSyntax) compile(hooks *Hooks) (err error) {
	if s.def.Hooks&schema.HookSyntax != 0 {
		return missingHook("its syntax")
	}
	if s.elements, err = format.CompileDef(s.def); err != nil {
		return err
	}
	format.Walk(s.elements, func(e *format.Element) {
		if e.Kind != format.Custom {
			return
		}
		d := find(hooks.DefDirective, e.Text)
		if d.Parse == nil || d.Print == nil || d.Arity != 0 && d.Arity != len(e.Args) {
			err = missingHook("custom<" + e.Text + ">")
		}
		e.Index, s.directives = len(s.directives), append(s.directives, d)
	})
	s.params = make([]ParamSyntax, len(s.def.Params))
	for i := range s.params {
		if name := s.def.Params[i].Custom; name != "" {
			if s.params[i] = find(hooks.Param, name); s.params[i].Parse == nil || s.params[i].Print == nil {
				err = missingHook("the parameter syntax " + name)
			}
		}
	}
	return err
}

// hasBody reports whether anything can follow the mnemonic of def, which may be nil.
func hasBody(def *schema.Def) bool {
	return def != nil && (def.Format != "" || def.Hooks&schema.HookSyntax != 0)
}

// ParseDefined implements [parser.Syntax].
func (l *language) ParseDefined(p *parser.Parser, d *ir.Dialect, isType bool, selfType ir.Type) ir.Node {
	var n ir.Node
	if hooks := hooksOf(d); isType && hooks.ParseType != nil {
		n = hooks.ParseType(p).Node
	} else if !isType && hooks.ParseAttr != nil {
		n = hooks.ParseAttr(p, selfType).Node
	}
	if !n.IsNil() {
		return n
	}
	lookup, names, what := d.Attr, d.AttrNames, "attribute"
	if isType {
		lookup, names, what = d.Type, d.TypeNames, "type"
	}
	if def := lookup(d.Name() + "." + p.Token()); def != nil && p.AtKeyword() {
		p.Next()
		return ParseBody(p, def, selfType)
	}
	if len(names()) == 0 {
		p.Failf(p.Pos(), "dialect '%s' provides no %s parsing hook%s", d.Name(), what, p.Context().Elsewhere(d.Name()+"."+p.Token()))
	}
	if isType {
		what = " type" // upstream's message has two spaces
	}
	pos := p.Pos()
	word := p.Keyword()
	p.Failf(pos, "unknown %s `%s` in dialect `%s`%s", what, word, d.Name(), p.Context().Elsewhere(d.Name()+"."+word))
	return n
}

// ParseBody reads what follows the mnemonic of a type or an attribute, and
// verifies the result. selfType is as for [DefSyntax]. The parser counts a level
// of nesting at a "!" or "#"; a caller that has read neither must count its own.
func ParseBody(p *parser.Parser, def *schema.Def, selfType ir.Type) ir.Node {
	s, pos := languageOf(p.Context()).defSyntax(p.Context(), def), p.Pos()
	if s.err != nil {
		p.Failf(pos, "'%s' has an unusable format: %v", def.Name, s.err)
	}
	var n ir.Node
	if s.hook.Parse != nil {
		n = s.hook.Parse(p, def, selfType)
	} else {
		n = s.parse(p, selfType)
	}
	p.Check(pos, verify.Node(n))
	return n
}

// PrintDefined implements [printer.Syntax].
func (l *language) PrintDefined(p *printer.Printer, n ir.Node) {
	s := l.defSyntax(n.Context(), n.Def())
	p.Text(s.mnemonic)
	switch {
	case s.hook.Print != nil:
		s.hook.Print(p, n)
	case s.err != nil:
		panic(ir.Refusal("'" + s.def.Name + "' has an unusable format: " + s.err.Error()))
	default:
		w := defPrinter{s, p, n.Refs()}
		w.elements(s.elements)
	}
}

// namesListParam reports whether e, the param(...) that g is parsed as, gives a list.
func (f *opFormat) namesListParam(g *groupFormat, e *schema.Expr) bool {
	if len(g.sources) != 1 {
		return false
	}
	def := f.def.Context().TypeDef(f.valueAt(g.sources[0]).Constraint.Storage)
	return def != nil && slices.ContainsFunc(def.Params, func(p schema.Param) bool { return p.Name == e.Text && p.List })
}
