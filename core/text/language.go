package text

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// A language is the syntax of one context's dialects. It is the context's
// [ir.Text], and what the parser and the printer ask about dialects.
type language struct {
	defs     map[*schema.Def]*defSyntax
	frames   []*frame
	literals int // how many are being read, each within the last

	// While an operation's form is chosen:
	located   bool // its location will follow it
	lookahead int  // how many operations wait to know the form of the next
}

// NewContext returns a context with the given dialects that reads and writes
// text through this package.
func NewContext(dialects []*ir.Dialect) *ir.Context { return ir.NewContext(new(language), dialects) }

func languageOf(c *ir.Context) *language {
	if l, ok := c.Text().(*language); ok {
		return l
	}
	return new(language)
}

// literalSource is the file name of a text that is one type or attribute.
const literalSource = "-"

func (l *language) ParseType(c *ir.Context, text string) (ir.Type, error) {
	defer l.leaveLiteral()
	l.enterLiteral()
	return parser.Type(c, l, text, parser.Options{File: literalSource})
}

func (l *language) ParseAttribute(c *ir.Context, text string) (ir.Attribute, error) {
	defer l.leaveLiteral()
	l.enterLiteral()
	return parser.Attribute(c, l, text, parser.Options{File: literalSource})
}

// enterLiteral bounds the chain in which a schema's literal needs a default that
// is a literal too, and may be the same one.
func (l *language) enterLiteral() {
	if l.literals++; l.literals > 8 {
		panic(ir.Refusal("default values refer to each other too deeply"))
	}
}

func (l *language) leaveLiteral() { l.literals-- }

func (l *language) AppendNode(dst []byte, n ir.Node, cutAfter int) []byte {
	return printer.AppendNode(dst, n, l, cutAfter)
}

func (l *language) OpParser(def *ir.OpDef) func(*parser.Parser, *ir.State) {
	return l.opSyntax(def).Parse
}

func (l *language) OpPrinter(op ir.Operation, located bool) func(*printer.Printer, ir.Operation) {
	l.located = located
	if s := l.opSyntax(op.Def()); s.Fits == nil || s.Fits(op) {
		return s.Print
	}
	return nil
}

func (l *language) NameResults(names *printer.Namer, op ir.Operation) {
	def := op.Def()
	if namer := l.opSyntax(def).nameResults; namer != nil {
		namer(names, op)
	}
}

// nameAfterGroups names the first value of each result group after the group.
func nameAfterGroups(names *printer.Namer, op ir.Operation) {
	groups := op.Def().Schema.Results
	for i := range groups {
		if start, end := op.ResultRange(i); start < end {
			names.Set(op.Result(start), groups[i].Name)
		}
	}
}

func (l *language) NameBlockArgs(names *printer.Namer, region ir.Region) {
	if namer := l.opSyntax(region.Parent().Def()).nameBlockArgs; namer != nil {
		namer(names, region)
	}
}

func (l *language) Alias(n ir.Node) string {
	if def := n.Def(); def != nil {
		return def.Alias
	}
	return ""
}
