package wasmssa

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "wasmssa.func":
		return text.OpSyntax{Parse: parseFunc, Print: printFunc, Fits: fitsFunc}
	case "wasmssa.global":
		return text.OpSyntax{Parse: parseGlobal, Print: printGlobal, Fits: text.HasOnlyInherentAttrs}
	case "wasmssa.import_global":
		return text.OpSyntax{Parse: parseImport, Print: printImport, Fits: text.HasOnlyInherentAttrs}
	}
	return text.OpSyntax{}
}

func directive(name string) text.Directive {
	if name == "ElseRegion" {
		return text.Directive{Arity: 1, Parse: parseElse, Print: printElse}
	}
	return text.Directive{}
}

// printedElse is how upstream prints the keyword.
const printedElse = `"else "`

// acceptWord consumes a keyword, which may be in quotes.
func acceptWord(p *parser.Parser, word string) bool {
	if p.AtString() && p.Token() == `"`+word+`"` {
		p.Next()
		return true
	}
	return p.Accept(word)
}

// else = ("else" region)?
func parseElse(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if acceptWord(p, "else") || acceptWord(p, "else ") {
		args[0].Regions = append(args[0].Regions, p.Region())
	} else {
		args[0].Regions = append(args[0].Regions, p.NewRegion())
	}
}

func printElse(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if region := args[0].Regions[0]; !region.IsEmpty() {
		p.Text(printedElse)
		p.Region(region, printer.EntryArgs|printer.Terminators)
	}
}

func parseExported(p *parser.Parser, s *ir.State) {
	if word, ok := p.OptionalKeywordOrString(); word == "exported" {
		s.SetAttr("exported", p.Context().Unit())
	} else if ok {
		p.Failf(p.NamePos(), "expecting either `exported` or symbol name. got %s", word)
	}
}

func parseMutable(p *parser.Parser, s *ir.State) {
	if acceptWord(p, "mutable") {
		s.SetAttr("isMutable", p.Context().Unit())
	}
}

func printFlag(p *printer.Printer, op ir.Operation, name, word string) {
	if op.HasAttr(name) {
		p.Print(" ", word)
	}
}

func printName(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	p.SymbolName(op.SymbolName().Str())
}

// func = ("exported" visibility?)? symbol-name signature ("attributes" dictionary)? region?
//
// The parameters are references to what the function's type has.
func parseFunc(p *parser.Parser, s *ir.State) {
	parseExported(p, s)
	text.ParseVisibility(p, s)
	s.SetAttr(ir.SymbolName, p.SymbolName())
	sig := text.ParseSignature(p, false)
	pos, inputs := p.Pos(), sig.Inputs()
	for i, t := range inputs {
		if inputs[i] = referent(t); inputs[i].IsNil() {
			p.Fail(ir.Errorf(p.Loc(pos), "invalid type for wasm.func argument. Expecting !wasm<local T>, got %v", t))
		}
	}
	sig.ParseRest(p, s, functionType, inputs)
}

func printFunc(p *printer.Printer, op ir.Operation) {
	printFlag(p, op, "exported", "exported")
	printFlag(p, op, ir.SymbolVisibility, op.Attr(ir.SymbolVisibility).Str())
	printName(p, op)
	inputs, results := signature(op)
	text.PrintSignature(p, op, inputs, false, results)
	p.AttrDictWithKeyword(op.Attrs().Entries(), "exported", ir.SymbolVisibility, ir.SymbolName, functionType, "arg_attrs", "res_attrs")
	if body := op.Region(0); !body.IsEmpty() {
		p.Byte(' ')
		p.Region(body, printer.Terminators)
	}
}

func fitsFunc(op ir.Operation) bool {
	inputs, _ := signature(op)
	return (len(inputs) == 0 || !verify.HasNoBody(op)) && (op.HasAttr("exported") || !op.HasAttr(ir.SymbolVisibility))
}

// global = "exported"? symbol-name type "mutable"? ":" region
func parseGlobal(p *parser.Parser, s *ir.State) {
	parseExported(p, s)
	s.SetAttr(ir.SymbolName, p.SymbolName())
	s.SetAttr("type", p.Context().TypeAttr(p.Type()))
	parseMutable(p, s)
	p.Expect(":")
	s.Regions = append(s.Regions, p.Region())
}

func printGlobal(p *printer.Printer, op ir.Operation) {
	printFlag(p, op, "exported", "exported")
	printName(p, op)
	p.Print(" ", op.Attr("type"))
	printFlag(p, op, "isMutable", "mutable")
	p.Text(" : ")
	p.Region(op.Region(0), printer.EntryArgs|printer.Terminators)
}

// import = string "from" string "as" symbol-name "mutable"? ":" type
func parseImport(p *parser.Parser, s *ir.State) {
	for _, part := range [...]struct{ name, next string }{{"importName", "from"}, {"moduleName", "as"}} {
		if s.SetAttr(part.name, p.Context().Str(p.StringLiteral())); !acceptWord(p, part.next) {
			p.Expect(part.next)
		}
	}
	s.SetAttr(ir.SymbolName, p.SymbolName())
	parseMutable(p, s)
	s.SetAttr("type", p.Context().TypeAttr(p.ColonType()))
}

func printImport(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	p.Quoted(op.Attr("importName").Str())
	p.Text(" from ")
	p.Quoted(op.Attr("moduleName").Str())
	p.Text(" as")
	printName(p, op)
	printFlag(p, op, "isMutable", "mutable")
	p.Print(" : ", op.Attr("type"))
}
