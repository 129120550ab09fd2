package parser_test

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

// A toy gives func.func the syntax that it is, and knows no other.
type toy func(*parser.Parser, *ir.State)

func (syntax toy) OpParser(*ir.OpDef) func(*parser.Parser, *ir.State) { return syntax }
func (toy) CheckProperties(*ir.State) error                           { return nil }

func (toy) ParseDefined(p *parser.Parser, _ *ir.Dialect, _ bool, _ ir.Type) ir.Node {
	p.Failf(p.SymbolPos(), "unknown: %s", p.SymbolBody())
	return ir.Node{}
}

func names(operands []parser.Operand) (list []string) {
	for _, o := range operands {
		list = append(list, ir.Sprintf("%s#%d", o.Name, o.Number))
	}
	return list
}

func TestToolkit(t *testing.T) {
	type reader = func(p *parser.Parser) any
	int8s := func(p *parser.Parser) any { return []int64{p.Int(8, false), p.Int(8, true)} }
	sizes := func(p *parser.Parser) any { return p.Dimensions(false, false) }
	pair := func(p *parser.Parser) any { return names(p.CountedOperands(parser.Bare, 2)) }
	for _, test := range []struct {
		source, want string
		read         reader
	}{
		{"-128 0xFF", "-128, 255", int8s},
		{"true -1", "1, 255", int8s},
		{"128", ":1:1: error: integer value too large", int8s},
		{"0 x", ":1:3: error: expected integer value", int8s},
		{"2x0x3", "2, 0, 3", sizes},
		{"2x?", ":1:3: error: expected static shape", sizes},
		{"%a, %b#1", "%a#0, %b#1", pair},
		{"%a", ":1:1: error: expected 2 operands", pair},
		{"!gpu<a b>", ":1:6: error: unknown: a b", func(p *parser.Parser) any { return p.Type() }},
		{"-0x10000000000000000", "65 true", func(p *parser.Parser) any {
			magnitude, negative := p.BigInt()
			return ir.Sprintf("%d %v", magnitude.BitLen(), negative)
		}},
		{"-2.5", "true", func(p *parser.Parser) any { return p.Float64() == -2.5 }},
		{`b "c d" @"e"`, ", b, c d, e", func(p *parser.Parser) any {
			return []string{p.OptionalKeyword("a"), p.OptionalKeyword("a", "b"), p.KeywordOrString(), p.SymbolName().Str()}
		}},
		{"-> (i1, () -> f32) : index", "'i1', '() -> f32', 'index'", func(p *parser.Parser) any {
			return append(p.ArrowTypes(), p.OptionalColonTypes()...)
		}},
		{"3", "3 : i8", func(p *parser.Parser) any { return p.OptionalAttribute(p.Context().Int(8)) }},
		{"<a, b>", "a, b", func(p *parser.Parser) any {
			var words []string
			for _, d := range []parser.Delimiter{parser.OptionalParen, parser.Angle} {
				p.List(d, func() { words = append(words, p.Keyword()) })
			}
			return words
		}},
		{"(%a = %b, %c = %d)", "%c %b#0, %d#0", func(p *parser.Parser) any {
			args, values := p.Assignments()
			return ir.Sprintf("%s %v", args[1].Name, names(values))
		}},
		{`%a: i1 {b} loc("c")`, `'i1' {b} loc("c")`, func(p *parser.Parser) any {
			arg := p.Arguments(parser.Bare, parser.WithType|parser.WithAttrs)[0]
			return ir.Sprintf("%v %v %v", arg.Type, arg.Attrs, arg.Loc)
		}},
		{"[symbol(%n) + %i, %i#1, %i]", "affine_map<(d0, d1)[s0] -> (d0 + s0, d1, d0)> %i#0, %i#1, %n#0", func(p *parser.Parser) any {
			m, operands := p.AffineMapOfOperands(parser.Square)
			return ir.Sprintf("%v %v", m, names(operands))
		}},
		{"symbol(%n) * %i", "d0 * s0 %i#0 %n#0", func(p *parser.Parser) any {
			e, dims, symbols := p.AffineExprOfOperands()
			return ir.Sprintf("%v %v %v", e, names(dims), names(symbols))
		}},
		{"", "kept", func(p *parser.Parser) any {
			slot := p.Slot("a")
			*p.Slot("b"), *slot = "other", "kept"
			return *p.Slot("a")
		}},
	} {
		var got any
		if err := parser.Run(newContext(), toy(nil), test.source, parser.Options{}, func(p *parser.Parser) {
			got = ir.Sprintf("%v", test.read(p))
		}); err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%s gives %v, want %s", test.source, got, test.want)
		}
	}
}

func TestCustomOperation(t *testing.T) {
	syntax := toy(func(p *parser.Parser, s *ir.State) {
		i1 := p.Context().Int(1)
		for range p.NumResults() {
			s.Types = append(s.Types, i1)
		}
		p.AddOperandsOfType(s, i1, p.Operands(parser.Bare)...)
		switch p.Keyword() {
		case "isolated":
			s.Regions = append(s.Regions, p.IsolatedRegion(p.Arguments(parser.OptionalParen, parser.WithType)...))
		case "open":
			s.Regions = append(s.Regions, p.Region(p.Arguments(parser.OptionalParen, parser.WithType)...))
		case "goto":
			block, values := p.SuccessorWithOperands()
			s.Successors, s.Operands = append(s.Successors, block), append(s.Operands, values...)
		case "twice":
			p.AttrDict(s)
			p.AttrDictWithKeyword(s)
		case "explained":
			p.Explain(func() { p.Expect("word") }, func() string { return "in a toy" })
		}
	})
	for source, want := range map[string]string{
		"%a:2 = toy end  toy isolated (%a: i8) {}  toy %a#1 end": "",
		"toy open { toy goto ^b(%x : i1) ^b(%x: i1): }":          "",
		"toy %a open { %a = toy end }":                           "",
		"%a = toy end  toy open (%a: i8) {}":                     "region entry argument '%a' is already in use",
		"%a = toy end  toy isolated { toy %a end }":              "use of undeclared SSA value name",
		"toy twice {a} attributes {a}":                           "custom op 'func.func' attribute 'a' occurs more than once in the attribute list",
		"toy explained":                                          "custom op 'func.func' expected 'word'; custom op 'func.func' in a toy",
	} {
		module, err := parser.File(newContext(), syntax, strings.ReplaceAll(source, "toy", "func.func"), parser.Options{})
		var messages []string
		for d, _ := err.(*ir.Diagnostic); d != nil; d = d.Next {
			messages = append(messages, d.Message)
		}
		if got := strings.Join(messages, "; "); got != want {
			t.Errorf("%s gives %q, want %q", source, got, want)
		}
		if err != nil {
			continue
		}
		for op := range module.PostOrder() {
			for _, v := range op.Operands() {
				if v.IsPlaceholder() || !v.Type().IsInt(1) {
					t.Errorf("%s leaves an operand unresolved", source)
				}
			}
		}
	}
}

func TestPanicInSyntax(t *testing.T) {
	faulty := toy(func(p *parser.Parser, s *ir.State) {
		s.Regions = append(s.Regions, p.Region())
		s.Types[3] = p.Type()
	})
	_, err := parser.File(newContext(), faulty, "func.func {} i1 ?", parser.Options{File: "f"})
	if want := "f:1:17: error: internal error while parsing 'func.func': runtime error"; err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}
