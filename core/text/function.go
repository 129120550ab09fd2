package text

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// Names of the attributes of a function-like operation.
const (
	symbolName   = "sym_name"
	visibility   = "sym_visibility"
	functionType = "function_type"
	argAttrs     = "arg_attrs"
	resultAttrs  = "res_attrs"
)

// A Signature is the parsed parameters and results of a function or a call.
type Signature struct {
	Args        []parser.Argument // all named, or none
	Variadic    bool
	Results     []ir.Type
	ResultAttrs []ir.Attribute // a dictionary or nil for each result
}

// ParseSignature reads a signature. Only if variadic may it end with "...".
//
//	signature = "(" (parameter ("," parameter)*)? ")" ("->" results)?
//	parameter = (ssa-id ":")? type dictionary? location? | "..."
//	results = type | "(" (type dictionary? ("," type dictionary?)*)? ")"
func ParseSignature(p *parser.Parser, variadic bool) Signature {
	var sig Signature
	p.List(parser.Paren, func() {
		switch {
		case sig.Variadic:
			p.Failf(p.Pos(), "variadic arguments must be in the end of the argument list")
		case variadic && p.Accept("..."):
			sig.Variadic = true
		default:
			sig.Args = append(sig.Args, parseParameter(p, sig.Args))
		}
	})
	if p.Accept("->") {
		sig.parseResults(p)
	}
	return sig
}

// ParseCallSignature reads a signature that names nothing and always has an arrow.
// It stops, and returns false, where the arrow is missing.
//
//	call-signature = "(" (type dictionary? ("," type dictionary?)*)? ")" "->" results
func ParseCallSignature(p *parser.Parser) (sig Signature, complete bool) {
	p.List(parser.Paren, func() {
		sig.Args = append(sig.Args, parser.Argument{Type: p.Type(), Attrs: p.OptionalDictionary()})
	})
	if complete = p.Accept("->"); complete {
		sig.parseResults(p)
	}
	return sig, complete
}

func (sig *Signature) parseResults(p *parser.Parser) {
	if !p.Accept("(") {
		sig.Results, sig.ResultAttrs = []ir.Type{p.Type()}, make([]ir.Attribute, 1)
		return
	}
	for more := !p.At(")"); more; more = p.Accept(",") {
		sig.Results = append(sig.Results, p.Type())
		sig.ResultAttrs = append(sig.ResultAttrs, p.OptionalDictionary())
	}
	p.Expect(")")
}

func parseParameter(p *parser.Parser, earlier []parser.Argument) (arg parser.Argument) {
	if p.AtOperand() {
		if arg = p.Argument(parser.WithType | parser.WithAttrs); len(earlier) > 0 && earlier[0].IsNil() {
			p.Failf(arg.Pos, "expected type instead of SSA identifier")
		}
		return arg
	}
	if arg.Pos = p.Pos(); len(earlier) > 0 && !earlier[0].IsNil() {
		p.Failf(arg.Pos, "expected SSA identifier")
	}
	arg.Type = p.Type()
	arg.Attrs = p.OptionalDictionary()
	arg.Loc, arg.HasLoc = p.OptionalLocation()
	return arg
}

// Inputs returns the types of the parameters.
func (sig *Signature) Inputs() []ir.Type {
	types := make([]ir.Type, len(sig.Args))
	for i := range types {
		types[i] = sig.Args[i].Type
	}
	return types
}

// SetAttrs gives s the attributes arg_attrs and res_attrs, each only if one of
// its dictionaries has an entry.
func (sig *Signature) SetAttrs(s *ir.State) {
	SetArgumentAttrs(s, argAttrs, sig.Args)
	setDictionaries(s, resultAttrs, slices.Clone(sig.ResultAttrs))
}

// SetArgumentAttrs gives s the named attribute, an array with the dictionary of
// each of args, if one of those has an entry.
func SetArgumentAttrs(s *ir.State, name string, args []parser.Argument) {
	dictionaries := make([]ir.Attribute, len(args))
	for i := range dictionaries {
		dictionaries[i] = args[i].Attrs
	}
	setDictionaries(s, name, dictionaries)
}

func setDictionaries(s *ir.State, name string, dictionaries []ir.Attribute) {
	if !slices.ContainsFunc(dictionaries, func(d ir.Attribute) bool { return len(d.Entries()) > 0 }) {
		return
	}
	for i, d := range dictionaries {
		if d.IsNil() {
			dictionaries[i] = s.Context().Dictionary(nil)
		}
	}
	s.SetAttr(name, s.Context().Array(dictionaries))
}

// FitsDictionaries reports whether [SetArgumentAttrs] gives so many arguments all that
// list, which may be nil, holds.
func FitsDictionaries(list ir.Attribute, count int) bool {
	return !slices.ContainsFunc(list.Elems(), func(d ir.Attribute) bool {
		return d.Kind() != ir.DictionaryAttr || len(d.Entries()) > 0 && len(list.Elems()) != count
	})
}

// PrintSignature writes what [ParseSignature] reads, with op's arg_attrs and
// res_attrs. The parameters are named if op has a first region with a block.
func PrintSignature(p *printer.Printer, op ir.Operation, inputs []ir.Type, variadic bool, results []ir.Type) {
	var entry ir.Block
	if op.NumRegions() > 0 {
		entry = op.Region(0).Entry()
	}
	dictionaries := op.Attr(argAttrs).Elems()
	p.Byte('(')
	for i, t := range inputs {
		if p.Comma(i); entry.IsNil() {
			p.Type(t)
			p.AttrDict(entriesAt(dictionaries, i))
		} else {
			p.RegionArg(entry.Arg(i), entriesAt(dictionaries, i))
		}
	}
	if variadic {
		p.Comma(len(inputs))
		p.Text("...")
	}
	p.Byte(')')
	if len(results) == 0 {
		return
	}

	dictionaries = op.Attr(resultAttrs).Elems()
	if len(results) == 1 && len(entriesAt(dictionaries, 0)) == 0 {
		p.ArrowTypes(results)
		return
	}
	p.Text(" -> (")
	for i, t := range results {
		p.Comma(i)
		p.Type(t)
		p.AttrDict(entriesAt(dictionaries, i))
	}
	p.Byte(')')
}

func entriesAt(dictionaries []ir.Attribute, i int) []ir.NamedAttr {
	if i >= len(dictionaries) {
		return nil
	}
	return dictionaries[i].Entries()
}

// ParseVisibility reads an optional "public", "private" or "nested" into s.
func ParseVisibility(p *parser.Parser, s *ir.State) {
	if word := p.OptionalKeyword("public", "private", "nested"); word != "" {
		s.SetAttr(visibility, p.Context().Str(word))
	}
}

// ParseFunction reads the whole syntax of a function whose type is a builtin
// function type, and suits [OpSyntax].
//
//	function = visibility? symbol-name signature ("attributes" dictionary)? region?
func ParseFunction(p *parser.Parser, s *ir.State) {
	ParseVisibility(p, s)
	s.SetAttr(symbolName, p.SymbolName())
	sig := ParseSignature(p, false)
	sig.ParseRest(p, s, functionType, sig.Inputs())
}

// ParseRest reads the attributes and the body that follow a function's signature. It gives
// s the function's type, with those inputs, as the attribute of a name.
func (sig *Signature) ParseRest(p *parser.Parser, s *ir.State, typeName string, inputs []ir.Type) {
	c := p.Context()
	s.SetAttr(typeName, c.TypeAttr(c.Function(inputs, sig.Results)))

	pos, implied := p.Pos(), len(s.Attrs)
	p.AttrDictWithKeyword(s)
	for _, name := range [...]string{visibility, symbolName, typeName} {
		if slices.ContainsFunc(s.Attrs[implied:], func(e ir.NamedAttr) bool { return e.Name() == name }) {
			p.Failf(pos, "'%s' is an inferred attribute and should not be specified in the explicit attribute dictionary", name)
		}
	}
	sig.SetAttrs(s)

	pos = p.Pos()
	body := p.OptionalRegion(sig.Args...)
	if !body.IsNil() && body.IsEmpty() {
		p.Failf(pos, "expected non-empty function body")
	}
	s.Regions = append(s.Regions, body)
}

// PrintFunction writes what [ParseFunction] reads.
func PrintFunction(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	if word := op.Attr(visibility); !word.IsNil() {
		p.Print(word.Str(), " ")
	}
	p.SymbolName(op.Attr(symbolName).Str())
	t := op.Attr(functionType).TypeValue()
	PrintSignature(p, op, t.Inputs(), false, t.Results())
	PrintFunctionAttrs(p, op, visibility)
	if body := op.Region(0); !body.IsEmpty() {
		p.Byte(' ')
		p.Region(body, printer.Terminators)
	}
}

// PrintFunctionAttrs writes " attributes {...}" with those of op that are not
// elided and that its name and signature do not show.
func PrintFunctionAttrs(p *printer.Printer, op ir.Operation, elided ...string) {
	var room [16]string
	names := append(append(room[:0], symbolName, functionType, argAttrs, resultAttrs), elided...)
	p.AttrDictWithKeyword(op.Attrs().Entries(), names...)
}
