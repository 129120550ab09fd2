package quant

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

func defSyntax(name string) text.DefSyntax {
	switch name {
	case anyType:
		return text.DefSyntax{Parse: parseAny, Print: printAny}
	case calibrated:
		return text.DefSyntax{Parse: parseCalibrated, Print: printCalibrated}
	}
	return text.DefSyntax{Parse: parseUniform, Print: printUniform, Mnemonic: "uniform"}
}

func parseType(p *parser.Parser) ir.Type {
	if !p.At("any") && !p.At("calibrated") && !p.At("uniform") {
		p.Failf(p.SymbolPos(), "unknown quantized type %s", p.Keyword())
	}
	return ir.Type{}
}

// storage = (integer-type | "u" width) ("<" integer ":" integer ">")?
func parseStorage(p *parser.Parser) (s storage) {
	pos, width := p.Pos(), uint64(0)
	if p.AtType() {
		s.typ = p.TypeOfKind(ir.IntegerType)
		s.signed, width = s.typ.Signedness() != ir.Unsigned, uint64(s.typ.Width())
	} else {
		digits, isUnsigned := strings.CutPrefix(p.Keyword(), "u")
		if !isUnsigned {
			p.Failf(pos, "illegal storage type prefix")
		}
		var err error
		if width, err = strconv.ParseUint(digits, 10, 32); err != nil {
			p.Failf(pos, "expected storage type width")
		}
	}
	if width == 0 || width > maxStorageBits {
		p.Failf(pos, "illegal storage type size: %d", width)
	}
	if s.typ.IsNil() {
		s.typ = p.Context().Int(int(width))
	}
	least, greatest := limits(s.signed, int(width))
	if s.min, s.max = least, greatest; !p.Accept("<") {
		return s
	}
	minPos := p.Pos()
	s.min = p.Int64()
	p.Expect(":")
	maxPos := p.Pos()
	s.max = p.Int64()
	if p.Expect(">"); s.min < least {
		p.Failf(minPos, "illegal storage type minimum: %d", s.min)
	} else if s.max > greatest {
		p.Failf(maxPos, "illegal storage type maximum: %d", s.max)
	}
	return s
}

// define returns the type of that name, whose own parameters come before the bounds.
func (s storage) define(name string, expressed ir.Type, own ...ir.Attribute) ir.Node {
	c, flags := s.typ.Context(), int64(0)
	if s.signed {
		flags = flagSigned
	}
	params := append([]ir.Node{c.I64(flags).Node, s.typ.Node, expressed.Node}, ir.Nodes(own)...)
	return c.DefinedType(name, append(params, c.I64(s.min).Node, c.I64(s.max).Node)...).Node
}

// any = "<" storage (":" float-type)? ">"
func parseAny(p *parser.Parser, _ *schema.Def, _ ir.Type) ir.Node {
	p.Expect("<")
	s, expressed := parseStorage(p), ir.Type{}
	if p.Accept(":") {
		expressed = p.TypeOfKind(ir.FloatType)
	}
	p.Expect(">")
	return s.define(anyType, expressed)
}

func f64(c *ir.Context, x float64) ir.Attribute { return c.FloatValue(c.Float(number.F64), x) }

// calibrated = "<" float-type "<" float ":" float ">" ">"
func parseCalibrated(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	p.Expect("<")
	var expressed ir.Type
	var low, high float64
	c, pos := p.Context(), p.Pos()
	p.ExplainAt(pos, "expecting float expressed type", func() { expressed = p.TypeOfKind(ir.FloatType) })
	p.ExplainAt(pos, "calibrated values must be present", func() {
		p.Expect("<")
		low = p.Float64()
		p.Expect(":")
		high = p.Float64()
		p.Expect(">")
	})
	p.Expect(">")
	return c.Define(def, expressed.Node, f64(c, low).Node, f64(c, high).Node)
}

// uniform = "<" storage ":" float-type ("," point | ":" (integer | blocks) "," points) ">"
// blocks = "{" (integer ":" integer ("," integer ":" integer)*)? "}"
func parseUniform(p *parser.Parser, _ *schema.Def, _ ir.Type) ir.Node {
	p.Expect("<")
	c, s := p.Context(), parseStorage(p)
	p.Expect(":")
	expressed, kind := p.TypeOfKind(ir.FloatType), perTensor
	var dimensions, blockSizes []int64
	switch {
	case !p.Accept(":"):
	case p.Accept("{"):
		for more := !p.At("}"); more; more = p.Accept(",") {
			dimensions = append(dimensions, p.Int(32, false))
			p.Expect(":")
			blockSizes = append(blockSizes, p.Int64())
		}
		p.Expect("}")
		kind = subChannel
	default:
		kind, dimensions = perAxis, []int64{p.Int(32, false)}
	}
	p.Expect(",")

	r := pointReader{p: p}
	if r.least, r.greatest = scaleRange(expressed.Format()); kind == perTensor {
		r.point()
		p.Expect(">")
		return s.define(kind, expressed, f64(c, r.scales[0]), c.I64(r.zeroPoints[0]))
	}
	pos := p.Pos()
	p.Expect("{")
	shape := r.points()
	p.Expect(">")
	if kind == perAxis {
		scales := make([]ir.Attribute, len(r.scales))
		for i, scale := range r.scales {
			scales[i] = f64(c, scale)
		}
		return s.define(kind, expressed, c.Array(scales), c.I64Array(r.zeroPoints), c.I64(dimensions[0]))
	}

	least, _ := limits(true, s.typ.Width())
	_, greatest := limits(false, s.typ.Width())
	if i := slices.IndexFunc(r.zeroPoints, func(z int64) bool { return z < least || z > greatest }); i >= 0 {
		p.Failf(pos, "zero point %d does not fit in the storage type %v", r.zeroPoints[i], s.typ)
	}
	scales := denseFloats(c.Tensor(shape, expressed, ir.Attribute{}), r.scales)
	zeroPoints := c.DenseInts(c.Tensor(shape, s.typ, ir.Attribute{}), r.zeroPoints)
	return s.define(kind, expressed, scales, zeroPoints, c.I64Array(dimensions), c.I64Array(blockSizes))
}

func denseFloats(t ir.Type, values []float64) ir.Attribute {
	size := ir.ElementSize(t.Elem())
	raw := make([]byte, 0, size*len(values))
	for _, x := range values {
		bits := t.Elem().Format().FromFloat64(x)
		for i := range size {
			raw = append(raw, byte(bits[i/8]>>(i%8*8)))
		}
	}
	return t.Context().DenseElements(t, raw)
}

// A pointReader collects scales and zero points.
type pointReader struct {
	p               *parser.Parser
	least, greatest float64 // of a scale
	scales          []float64
	zeroPoints      []int64
}

// point = float (":" integer)?
func (r *pointReader) point() {
	p := r.p
	scale, zeroPoint := p.Float64(), int64(0)
	if scale < r.least || scale > r.greatest {
		p.Failf(p.Pos(), "scale %s out of expressed type range [%s, %s]", scientific(scale), scientific(r.least), scientific(r.greatest))
	}
	if p.Accept(":") {
		zeroPoint = p.Int64()
	}
	r.scales, r.zeroPoints = append(r.scales, scale), append(r.zeroPoints, zeroPoint)
}

// points reads what follows the brace, and returns the shape.
//
//	points = "{" (point | points) ("," (point | points))* "}"
func (r *pointReader) points() []int64 {
	p := r.p
	p.Enter()
	var shape []int64
	for more := true; more; more = p.Accept(",") {
		var inner []int64
		if p.Accept("{") {
			inner = r.points()
		} else {
			r.point()
		}
		if shape == nil {
			shape = append([]int64{0}, inner...)
		} else if !slices.Equal(shape[1:], inner) {
			p.Failf(p.Pos(), "tensor literal is invalid; ranks are not consistent between elements")
		}
		shape[0]++
	}
	p.Expect("}")
	p.Leave()
	return shape
}
