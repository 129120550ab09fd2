package llvm

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func (t *dwarfTable) syntax() text.ParamSyntax {
	return text.ParamSyntax{Parse: t.parse, Print: t.print}
}

// parse reads the name of a constant, or the number of one that has none.
func (t *dwarfTable) parse(p *parser.Parser) ir.Node {
	pos := p.Pos()
	if p.AtInteger() {
		value := p.Int(32, true)
		if t.name(uint64(value)) != "" {
			p.Failf(pos, "expected valid keyword")
		}
		return p.Context().I64(value).Node
	}
	name := p.Keyword()
	value, ok := t.value(name)
	if !ok {
		p.Failf(pos, "invalid debug info debug info %s name: %s", t.subject, name)
	}
	return p.Context().I64(int64(value)).Node
}

func (t *dwarfTable) print(p *printer.Printer, value ir.Node) {
	if name := t.name(value.AsAttr().Uint()); name != "" {
		p.Print(t.prefix, name)
	} else {
		p.Uint(value.AsAttr().Uint())
	}
}

// parseExpressionArgs reads the arguments of the DWARF operation params[0].
//
//	arguments = integer ("," (integer | encoding))*
func parseExpressionArgs(p *parser.Parser, params []ir.Node) {
	var args []int64
	p.List(parser.Bare, func() {
		if len(args) == 0 || params[0].AsAttr().Int() != opConvert || !p.AtKeyword() {
			p.Explain(func() { args = append(args, p.Int(64, true)) }, func() string { return "expected integer operand" })
			return
		}
		name := p.Keyword()
		encoding, ok := dwarfEncodings.value(name)
		if !ok {
			p.Failf(p.Pos(), `encountered unknown attribute encoding "%s"`, name)
		}
		args = append(args, int64(encoding))
	})
	params[1] = p.Context().I64Array(args).Node
}

func printExpressionArgs(p *printer.Printer, params []ir.Node) {
	for i, arg := range params[1].AsAttr().Elems() {
		if p.Comma(i); i > 0 && params[0].AsAttr().Int() == opConvert {
			dwarfEncodings.print(p, arg.Node)
		} else {
			p.Uint(arg.Uint())
		}
	}
}

// members = "{" (member ("," member)*)? "}"
func parseTBAAMembers(p *parser.Parser) ir.Node {
	var members []ir.Attribute
	p.Expect("{")
	for more := !p.At("}"); more; more = p.Accept(",") {
		members = append(members, text.ParseStrippedAttr(p, "llvm.tbaa_member", ir.Type{}))
	}
	p.Expect("}")
	return p.Context().Array(members).Node
}

func printTBAAMembers(p *printer.Printer, members ir.Node) {
	p.Byte('{')
	for i, member := range members.Refs() {
		p.Comma(i)
		p.Stripped(member)
	}
	p.Byte('}')
}

// constant-range = "<" integer-type "," integer "," integer ">"
func parseConstantRange(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	p.Expect("<")
	t := p.Context().Int(text.ParseTypeOf(p, "IntegerType").Width())
	var bounds [2]ir.Node
	for i := range bounds {
		p.Expect(",")
		bounds[i] = p.Context().BigInteger(t, parseWrapped(p, t.Width())).Node
	}
	p.Expect(">")
	return p.Context().Define(def, bounds[:]...)
}

func printConstantRange(p *printer.Printer, n ir.Node) {
	width := n.AttrParam("lower").Type().Width()
	p.Print("<i", width)
	for _, bound := range n.Refs() {
		p.Text(", ")
		p.BigInt(bound.AsAttr().Bits(), width, true)
	}
	p.Byte('>')
}

// complete lets the bounds of a built #llvm.constant_range of 64 bits be unsigned numbers, which come with one bit more.
func complete(n ir.Node) ir.Node {
	if !n.Is("llvm.constant_range") {
		return n
	}
	c, bounds := n.Context(), [...]ir.Attribute{n.AttrParam("lower"), n.AttrParam("upper")}
	if bounds[0].Type().Width() == bounds[1].Type().Width() {
		return n
	}
	for i, bound := range bounds {
		if bound.Type().IsInt(65) && !bound.Number().IsNegative() {
			bounds[i] = c.Number(c.Int(64), bound.Number().Resize(64, false))
		}
	}
	return c.Define(n.Def(), bounds[0].Node, bounds[1].Node)
}

func verifyConstantRange(n ir.Node) error {
	if lower, upper := n.AttrParam("lower").Type().Width(), n.AttrParam("upper").Type().Width(); lower != upper {
		return verify.Errorf("expected lower and upper to have matching bitwidths but got %d vs. %d", lower, upper)
	}
	return nil
}

func verifyAliasScope(n ir.Node) error {
	if kind := n.Param("id").Kind(); kind != ir.StringAttr && kind != ir.DistinctAttr {
		return verify.Errorf("id of an alias scope must be a StringAttr or a DistrinctAttr")
	}
	return nil
}

func verifyTargetFeatures(n ir.Node) error {
	for _, feature := range n.AttrParam("features").Elems() {
		switch name := feature.Str(); {
		case name == "":
			return verify.Errorf("target features can not be null or empty")
		case name[0] != '+' && name[0] != '-':
			return verify.Errorf("target features must start with '+' or '-'")
		case strings.Contains(name, ","):
			return verify.Errorf("target features can not contain ','")
		}
	}
	return nil
}

func verifyModuleFlag(n ir.Node) error {
	switch key, value := n.AttrParam("key"), n.AttrParam("value"); key.Str() {
	case "CG Profile":
		if value.Kind() != ir.ArrayAttr || !allAre(value, "llvm.cgprofile_entry") {
			return verify.Errorf("'CG Profile' key expects an array of '#llvm.cgprofile_entry'")
		}
	case "ProfileSummary":
		if !value.Is("llvm.profile_summary") {
			return verify.Errorf("'ProfileSummary' key expects a '#llvm.profile_summary' attribute")
		}
	default:
		if value.Kind() != ir.IntegerAttr && value.Kind() != ir.StringAttr {
			return verify.Errorf("only integer and string values are currently supported for unknown key '%v'", key)
		}
	}
	return nil
}

// allAre reports whether each element of an array is the named attribute.
func allAre(array ir.Attribute, name string) bool {
	return !slices.ContainsFunc(array.Elems(), func(a ir.Attribute) bool { return !a.Is(name) })
}
