package quant

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// printHead writes "<", the storage and the expressed type.
func printHead(p *printer.Printer, n ir.Node) {
	s := storageOf(n)
	if s.signed {
		p.Text("<i")
	} else {
		p.Text("<u")
	}
	p.Int(int64(s.typ.Width()))
	if least, greatest := limits(s.signed, s.typ.Width()); s.min != least || s.max != greatest {
		p.Print("<", s.min, ":", s.max, ">")
	}
	if expressed := n.Param("expressedType").AsType(); !expressed.IsNil() {
		p.Print(":", expressed)
	}
}

func printFloat(p *printer.Printer, a ir.Attribute) { p.Float(a.Type().Format(), a.FloatBits()) }

func printZeroPoint(p *printer.Printer, zeroPoint int64) {
	if zeroPoint != 0 {
		p.Byte(':')
		p.Int(zeroPoint)
	}
}

func printAny(p *printer.Printer, n ir.Node) {
	printHead(p, n)
	p.Byte('>')
}

func printCalibrated(p *printer.Printer, n ir.Node) {
	p.Print("<", n.Param("expressedType").AsType(), "<")
	printFloat(p, n.AttrParam("min"))
	p.Byte(':')
	printFloat(p, n.AttrParam("max"))
	p.Text(">>")
}

func printUniform(p *printer.Printer, n ir.Node) {
	printHead(p, n)
	switch n.Def().Name {
	case perTensor:
		p.Text(", ")
		printFloat(p, n.AttrParam("scale"))
		printZeroPoint(p, n.AttrParam("zeroPoint").Int())
	case perAxis:
		p.Print(":", n.AttrParam("quantizedDimension").Int(), ", {")
		zeroPoints := n.AttrParam("zeroPoints").Elems()
		for i, scale := range n.AttrParam("scales").Elems() {
			if i > 0 {
				p.Byte(',')
			}
			printFloat(p, scale)
			printZeroPoint(p, zeroPoints[i].Int())
		}
		p.Byte('}')
	default:
		p.Text(":{")
		sizes := n.AttrParam("blockSizes").IntValues()
		for i, dimension := range n.AttrParam("quantizedDimensions").IntValues() {
			p.Comma(i)
			p.Print(dimension, ":", sizes[i])
		}
		p.Text("}, ")
		printPoints(p, n.AttrParam("scales"), n.AttrParam("zeroPoints"))
	}
	p.Byte('>')
}

// printPoints writes two dense attributes of one shape, in braces for each dimension.
func printPoints(p *printer.Printer, scales, zeroPoints ir.Attribute) {
	t := scales.Type()
	// braces writes one for each dimension whose part starts or ends at index i.
	braces := func(brace byte, i int64) {
		for d := t.Rank() - 1; d >= 0 && i%t.Shape()[d] == 0; d-- {
			p.Byte(brace)
			i /= t.Shape()[d]
		}
	}
	unused := 64 - zeroPoints.Type().Elem().Width()
	for i := range t.NumElements() {
		p.Comma(int(min(i, 1)))
		braces('{', i)
		var bits [2]uint64
		for j, b := range []byte(scales.RawAt(i)) {
			bits[j/8] |= uint64(b) << (j % 8 * 8)
		}
		p.Float(t.Elem().Format(), bits)
		printZeroPoint(p, zeroPoints.IntAt(i)<<unused>>unused) // as signed, whatever the type
		braces('}', i+1)
	}
}
