package loader

import (
	"cmp"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The traits by which a schema asks for syntax that no format can state.
const (
	functionSyntax = "FunctionSyntax" // an operation is spelled like func.func
	verbatim       = "Verbatim"       // a type or an attribute keeps its body as text
)

func syntaxHooks(d *schema.Dialect) text.Hooks {
	return text.Hooks{
		Op: func(name string) text.OpSyntax {
			if !d.Op(name).Has(functionSyntax) {
				return text.OpSyntax{}
			}
			return text.OpSyntax{Parse: text.ParseFunction, Print: text.PrintFunction, Fits: hasFunctionType}
		},
		DefOf: func(def *schema.Def) text.DefSyntax {
			if !def.Has(verbatim) {
				return text.DefSyntax{}
			}
			return text.DefSyntax{Parse: parseStripped, Print: printVerbatim}
		},
		ParseType: func(p *parser.Parser) ir.Type {
			return parseWhole(p, d, true, ir.Type{}).AsType()
		},
		ParseAttr: func(p *parser.Parser, selfType ir.Type) ir.Attribute {
			return parseWhole(p, d, false, selfType).AsAttr()
		},
	}
}

func hasFunctionType(op ir.Operation) bool {
	return op.Attr("function_type").TypeValue().Kind() == ir.FunctionType && !op.SymbolName().IsNil()
}

// parseStripped reads a verbatim body that a format spells without its mnemonic.
func parseStripped(p *parser.Parser, def *schema.Def, selfType ir.Type) ir.Node {
	body := p.Verbatim()
	if body == "" {
		p.Failf(p.Pos(), "expected '%s', or its body in brackets", def.Name)
	}
	return withBody(p.Context(), def, body, selfType)
}

// parseWhole reads a type or an attribute that is verbatim, or whose mnemonic has no
// definition. That is the one that stands for all those, or else stays unregistered if the
// context allows, as it was before the schema was loaded.
func parseWhole(p *parser.Parser, d *schema.Dialect, isType bool, selfType ir.Type) ir.Node {
	c, dialect, lookup := p.Context(), d.Name(), d.Attr
	if isType {
		lookup = d.Type
	}
	def, body := lookup(dialect+"."+p.Token()), strings.TrimSpace(p.SymbolBody())
	if def == nil || p.Token() == text.AnyMnemonic {
		def = lookup(dialect + "." + text.AnyMnemonic)
	} else {
		body = strings.TrimPrefix(body, p.Token())
	}
	if def == nil && !c.AllowUnregistered || def != nil && !def.Has(verbatim) {
		return ir.Node{}
	}
	body = p.KeptText(p.SymbolPos()+parser.Pos(strings.LastIndex(p.SymbolBody(), body)), body)
	switch {
	case def != nil:
		return withBody(c, def, body, selfType)
	case isType:
		return c.OpaqueType(dialect, body).Node
	}
	return c.OpaqueAttr(dialect, body, cmp.Or(selfType, c.None())).Node
}

func withBody(c *ir.Context, def *schema.Def, body string, selfType ir.Type) ir.Node {
	params := [...]ir.Node{c.Str(body).Node, cmp.Or(selfType, c.None()).Node}
	return c.Define(def, params[:len(def.Params)]...)
}

func printVerbatim(p *printer.Printer, n ir.Node) { p.Text(n.Refs()[0].Text()) }

// nodeCheck refuses a verbatim body that would run into its mnemonic.
func nodeCheck(name string) verify.NodeCheck {
	if _, mnemonic, _ := strings.Cut(name, "."); mnemonic == text.AnyMnemonic {
		return nil
	}
	return func(n ir.Node) error {
		if !n.Def().Has(verbatim) {
			return nil
		}
		if body := n.Refs()[0].Text(); body != "" && format.IsKeyword("a"+body[:1]) {
			return verify.Errorf("the body of '%s' is all that follows its name, with any brackets", name)
		}
		return nil
	}
}
