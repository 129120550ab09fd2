package sparsetensor

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func defSyntax(name string) text.DefSyntax {
	switch name {
	case encodingName:
		return text.DefSyntax{Parse: parseEncoding, Print: printEncoding}
	case sliceName:
		return text.DefSyntax{Parse: parseSlice, Print: printSlice}
	case specifierName:
		return text.DefSyntax{Parse: parseSpecifier, Print: printSpecifier}
	}
	return text.DefSyntax{}
}

// checked verifies n, and as upstream does, points at its name and not at its body.
func checked(p *parser.Parser, n ir.Node) ir.Node {
	p.Check(p.SymbolPos(), verify.Node(n))
	return n
}

// slice = "(" entry "," entry "," entry ")"
// entry = integer | "?"
func parseSlice(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	var params []ir.Node
	for _, before := range [...]string{"(", ",", ","} {
		p.Expect(before)
		value, ok := p.OptionalInt64()
		if value < 0 {
			p.Failf(p.Pos(), "expect positive value or ? for slice offset/size/stride")
		} else if !ok {
			p.Expect("?")
			value = unknown
		}
		params = append(params, p.Context().I64(value).Node)
	}
	p.Expect(")")
	return checked(p, p.Context().Define(def, params...))
}

func printSlice(p *printer.Printer, n ir.Node) {
	p.Byte('(')
	for i, param := range n.Refs() {
		if p.Comma(i); param.AsAttr().Int() == unknown {
			p.Byte('?')
		} else {
			p.Int(param.AsAttr().Int())
		}
	}
	p.Byte(')')
}

// specifier = "<" encoding ">"
func parseSpecifier(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	p.Expect("<")
	e := text.ParseStrippedAttr(p, encodingName, ir.Type{})
	p.Expect(">")
	return complete(p.Context().Define(def, e.Node))
}

func printSpecifier(p *printer.Printer, n ir.Node) { p.Print('<', n.Param("encoding"), '>') }

// encoding = "<" "{" (field ("," field)* ","?)? "}" ">"
// field = "map" "=" map | ("posWidth" | "crdWidth" | "explicitVal" | "implicitVal") "=" attribute
func parseEncoding(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	c, start := p.Context(), p.SymbolPos()
	params := [numParams]ir.Node{paramLevels: c.Array(nil).Node}
	p.Expect("<")
	p.Expect("{")
	for more := true; more && p.AtKeyword(); more = p.Accept(",") {
		key := p.Keyword()
		param := slices.IndexFunc(def.Params, func(spec schema.Param) bool { return spec.Name == key })
		if key != "map" && (param < paramPositionWidth || param > paramImplicit) {
			p.Failf(start, "unexpected key: %s", key)
		} else if key == "map" && !params[paramToLevels].IsNil() {
			p.Failf(start, "duplicate key: map")
		}
		if p.Expect("="); key == "map" {
			parseMap(p, &params)
			continue
		}
		switch value := p.Attribute(); {
		case param >= paramExplicit:
			params[param] = value.Node
		case value.Kind() == ir.IntegerAttr:
			params[param] = c.I64(value.Int()).Node
		case param == paramPositionWidth:
			p.Failf(start, "expected an integral position bitwidth")
		default:
			p.Failf(start, "expected an integral index bitwidth")
		}
	}
	p.Expect("}")
	p.Expect(">")
	return checked(p, complete(c.Define(def, params[:]...)))
}

// A mapParser reads the map of an encoding.
type mapParser struct {
	*parser.Parser
	dims, levels scope // each has the symbols too
}

type scope = map[parser.Operand]ir.AffineExpr

func (p *mapParser) name() (parser.Pos, parser.Operand) {
	if !p.AtKeyword() {
		p.Failf(p.Pos(), "expected bare identifier")
	}
	return p.Pos(), parser.Operand{Name: p.Keyword()}
}

// declare reads a new name for e.
func (p *mapParser) declare(e ir.AffineExpr, scopes ...scope) {
	pos, name := p.name()
	if !p.dims[name].IsNil() || !p.levels[name].IsNil() {
		p.Failf(pos, "redefinition of identifier '%s'", name.Name)
	}
	for _, s := range scopes {
		s[name] = e
	}
}

// list returns how many items it read, having given each its index.
func (p *mapParser) list(d parser.Delimiter, noun string, item func(i int)) (n int) {
	p.ListIn(d, " in "+noun+" list", func() { item(n); n++ })
	return n
}

// map = ("[" name,* "]")? ("{" name,* "}")? "(" dimension,* ")" "->" "(" result,* ")"
// dimension = name ("=" affine-expr)? (":" slice-attribute)?
// result = (name "=")? affine-expr ":" level
func parseMap(outer *parser.Parser, params *[numParams]ir.Node) {
	c, p := outer.Context(), mapParser{outer, scope{}, scope{}}
	symbols := p.list(parser.OptionalSquare, "symbol binding", func(i int) { p.declare(c.Symbol(i), p.dims, p.levels) })
	declared := p.list(parser.OptionalBraces, "level declaration", func(i int) { p.declare(c.Dim(i), p.levels) })
	var toDims, toLevels []ir.AffineExpr
	var parts []ir.Attribute
	dims := p.list(parser.Paren, "dimension-specifier", func(i int) {
		if p.declare(c.Dim(i), p.dims); p.Accept("=") {
			toDims = append(toDims, p.AffineExpr(p.levels))
		}
		parts = append(parts, p.optionalSlice())
	})
	p.Expect("->")
	var levels []int64
	pos := p.Pos()
	p.list(parser.Paren, "level-specifier", func(i int) {
		if declared > 0 {
			p.bindLevel(i)
		}
		toLevels = append(toLevels, p.AffineExpr(p.dims))
		p.Expect(":")
		levels = append(levels, int64(parseLevel(outer)))
	})
	if declared > 0 && declared != len(levels) {
		p.Failf(pos, "Level-rank mismatch between forward-declarations and specifiers. "+
			"Declared %d level-variables; but got %d level-specifiers.", declared, len(levels))
	}
	params[paramLevels], params[paramToLevels] = c.I64Array(levels).Node, c.AffineMap(dims, symbols, toLevels).Node
	if len(toDims) > 0 {
		params[paramToDims] = c.AffineMap(len(levels), symbols, toDims).Node
	}
	if slices.ContainsFunc(parts, func(a ir.Attribute) bool { return !a.IsNil() }) {
		for i := range parts {
			if parts[i].IsNil() {
				parts[i] = c.DefinedAttr(sliceName, c.I64(0).Node, c.I64(unknown).Node, c.I64(1).Node)
			}
		}
		params[paramSlices] = c.Array(parts).Node
	}
}

func (p *mapParser) optionalSlice() (slice ir.Attribute) {
	if p.Accept(":") {
		pos := p.Pos()
		if slice = p.Attribute(); !slice.Is(sliceName) {
			p.Failf(pos, "expected SparseTensorDimSliceAttr")
		}
	}
	return slice
}

// bindLevel reads the name that was declared for level i.
func (p *mapParser) bindLevel(i int) {
	pos, name := p.name()
	if e := p.levels[name]; e.Kind() != ir.AffineDim {
		p.Failf(pos, "use of undeclared identifier '%s'", name.Name)
	} else if e.Position() != i {
		p.Failf(pos, "Level-variable ordering mismatch. The variable '%s' was forward-declared as the %s level; "+
			"but is bound by the %s specification.", name.Name, ordinal(e.Position()), ordinal(i))
	}
	p.Expect("=")
}

func ordinal(n int) string {
	switch n {
	case 1:
		return "1st"
	case 2:
		return "2nd"
	}
	return ir.Sprintf("%dth", n)
}

func printEncoding(p *printer.Printer, n ir.Node) {
	e := encoding{n}
	m := e.toLevels()
	if p.Text("<{ map = "); m.NumSymbols() > 0 {
		p.Byte('[')
		for i := range m.NumSymbols() {
			p.Comma(i)
			p.Print('s', i)
		}
		p.Byte(']')
	}
	p.Byte('(')
	for i := range m.NumDims() {
		p.Comma(i)
		if p.Print('d', i); i < len(e.slices()) {
			p.Print(" : ", e.slices()[i])
		}
	}
	p.Text(") -> (")
	for i, result := range m.Results() {
		p.Comma(i)
		p.Print(result, " : ")
		printLevel(p, e.level(i))
	}
	p.Byte(')')
	for param := paramPositionWidth; param <= paramImplicit; param++ {
		if value, key := e.param(param), n.Def().Params[param].Name; param >= paramExplicit && !value.IsNil() {
			p.Print(", ", key, " = ", value)
		} else if value.Int() != 0 {
			p.Print(", ", key, " = ", value.Int())
		}
	}
	p.Text(" }>")
}

// level-range = integer ("to" integer)?
func parseRange(p *parser.Parser, blame parser.Pos) (low, high int64) {
	low = p.Int(64, true)
	if high = low + 1; p.Accept("to") {
		high = p.Int(64, true)
	}
	if uint64(high) <= uint64(low) {
		p.Failf(blame, emptyRange)
	}
	return low, high
}

func printRange(p *printer.Printer, low, high ir.Attribute) {
	if p.Uint(low.Uint()); high.Uint() != low.Uint()+1 {
		p.Print(" to ", high.Uint())
	}
}

func defDirective(name string) text.DefDirective {
	if name != "LevelRange" {
		return text.DefDirective{}
	}
	return text.DefDirective{
		Arity: 2,
		Parse: func(p *parser.Parser, params []ir.Node) {
			low, high := parseRange(p, p.SymbolPos())
			params[0], params[1] = p.Context().I64(low).Node, p.Context().I64(high).Node
		},
		Print: func(p *printer.Printer, params []ir.Node) { printRange(p, params[0].AsAttr(), params[1].AsAttr()) },
	}
}

func directive(name string) text.Directive {
	if name != "LevelRange" {
		return text.Directive{}
	}
	return text.Directive{
		Arity: 2,
		Parse: func(p *parser.Parser, _ *ir.State, args []text.Arg) {
			c := p.Context()
			low, high := parseRange(p, p.NamePos())
			args[0].Attr, args[1].Attr = c.Integer(c.Index(), low), c.Integer(c.Index(), high)
		},
		Print: func(p *printer.Printer, _ ir.Operation, args []text.Arg) { printRange(p, args[0].Attr, args[1].Attr) },
	}
}
