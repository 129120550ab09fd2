package loader

import (
	"cmp"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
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
			return text.DefSyntax{Parse: parseVerbatim, Print: printVerbatim}
		},
		ParseType: func(p *parser.Parser) ir.Type {
			return parseOther(p, d.Type, d.Name()).AsType()
		},
		ParseAttr: func(p *parser.Parser, _ ir.Type) ir.Attribute {
			return parseOther(p, d.Attr, d.Name()).AsAttr()
		},
	}
}

func hasFunctionType(op ir.Operation) bool {
	return op.Attr("function_type").TypeValue().Kind() == ir.FunctionType && !op.SymbolName().IsNil()
}

func parseVerbatim(p *parser.Parser, def *schema.Def, selfType ir.Type) ir.Node {
	c := p.Context()
	params := [...]ir.Node{c.Str(p.Verbatim()).Node, cmp.Or(selfType, c.None()).Node}
	return c.Define(def, params[:len(def.Params)]...)
}

func printVerbatim(p *printer.Printer, n ir.Node) { p.Text(n.Refs()[0].Text()) }

// parseOther reads a type or an attribute whose mnemonic has no definition, if
// the dialect has the one that stands for all those.
func parseOther(p *parser.Parser, lookup func(string) *schema.Def, dialect string) ir.Node {
	other := lookup(dialect + "." + text.AnyMnemonic)
	if def := lookup(dialect + "." + p.Token()); other == nil || def != nil && def != other {
		return ir.Node{}
	}
	return p.Context().Define(other, p.Context().Str(p.SymbolBody()).Node)
}

// nodeCheck refuses a verbatim body that would not be read back as one.
func nodeCheck(name string) verify.NodeCheck {
	if _, mnemonic, _ := strings.Cut(name, "."); mnemonic == text.AnyMnemonic {
		return nil
	}
	return checkVerbatim
}

func checkVerbatim(n ir.Node) error {
	if !n.Def().Has(verbatim) {
		return nil
	}
	if body := n.Refs()[0].Text(); body != "" && !(strings.HasPrefix(body, "<") && strings.HasSuffix(body, ">")) {
		return verify.Errorf("the body of '%s' must be empty or in angle brackets", n.Def().Name)
	}
	return nil
}
