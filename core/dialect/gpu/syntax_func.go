package gpu

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Names of the attributes that hold a dictionary for each buffer of a gpu.func.
const (
	workgroupAttrs = "workgroup_attrib_attrs"
	privateAttrs   = "private_attrib_attrs"
)

// func = symbol-name signature attributions attributions "kernel"? ("attributes" dictionary)? region
func parseFunc(p *parser.Parser, s *ir.State) {
	c := p.Context()
	s.SetAttr(ir.SymbolName, p.SymbolName())
	pos := p.Pos()
	sig := text.ParseSignature(p, false)
	if len(sig.Args) > 0 && sig.Args[0].IsNil() {
		p.Failf(pos, "gpu.func requires named arguments")
	}
	s.SetAttr("function_type", c.TypeAttr(c.Function(sig.Inputs(), sig.Results)))
	sig.SetAttrs(s)

	workgroup := parseAttributions(p, "workgroup", parser.WithType|parser.WithAttrs)
	s.SetAttr(workgroupCount, c.I64(int64(len(workgroup))))
	text.SetArgumentAttrs(s, workgroupAttrs, workgroup)
	private := parseAttributions(p, "private", parser.WithType|parser.WithAttrs)
	text.SetArgumentAttrs(s, privateAttrs, private)

	if p.Accept("kernel") {
		s.SetAttr(kernelMark, c.Unit())
	}
	p.AttrDictWithKeyword(s)
	s.Regions = append(s.Regions, p.Region(slices.Concat(sig.Args, workgroup, private)...))
}

func fitsFunc(op ir.Operation) bool {
	inputs, _ := verify.FunctionType(op)
	workgroup, private := attributions(op, len(inputs))
	return text.FitsDictionaries(op.Attr(workgroupAttrs), workgroup.Len()) && text.FitsDictionaries(op.Attr(privateAttrs), private.Len()) &&
		fitsWorkgroupCount(op) && op.HasAttr(kernelMark) == hasUnit(op, kernelMark)
}

// fitsWorkgroupCount reports whether the count, if there is one, is of the parser's type.
func fitsWorkgroupCount(op ir.Operation) bool {
	count := op.Attr(workgroupCount)
	return count.IsNil() || count.Kind() == ir.IntegerAttr && count.Type().IsInt(64)
}

func printFunc(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	p.SymbolName(op.SymbolName().Str())
	inputs, results := verify.FunctionType(op)
	text.PrintSignature(p, op, inputs, false, results)
	workgroup, private := attributions(op, len(inputs))
	printAttributions(p, "workgroup", workgroup, op.Attr(workgroupAttrs))
	printAttributions(p, "private", private, op.Attr(privateAttrs))
	if hasUnit(op, kernelMark) {
		p.Text(" kernel")
	}
	text.PrintFunctionAttrs(p, op, workgroupCount, kernelMark, workgroupAttrs, privateAttrs)
	p.Byte(' ')
	p.Region(op.Region(0), printer.Terminators)
}
