package compile

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/exec/library"
	"github.com/mlirkit/mlirkit/core/ir"
)

func (c *compiler) put(text string) {
	if text != "" {
		c.Run("putText", c.lib.Text(text))
	}
}

func (c *compiler) putNumber(v *value) {
	switch t := v.t; {
	case t.Kind() == ir.ComplexType:
		c.put("(")
		c.putNumber(scalar(t.Elem(), v.parts[0]))
		c.put(",")
		c.putNumber(scalar(t.Elem(), v.parts[1]))
		c.put(")")
	case t.IsFloat():
		c.Run("putFloat", c.Convert(c.widen(t, v.parts[0]), code.F64))
	case !t.IsScalar():
		c.refuse("cannot print %s", t.Brief())
	case t.IsIndex() || t.Width() == 1 || t.Signedness() == ir.Unsigned:
		c.Run("putUnsigned", c.unsigned(v))
	default:
		c.Run("putSigned", c.signed(v))
	}
}

// printOp compiles vector.print.
func (c *compiler) printOp() {
	if text := c.op.Attr("stringLiteral"); !text.IsNil() {
		c.put(text.Str())
		return
	}
	if v := c.spill(c.optional("source")); v != nil && v.t.IsVector() {
		c.putVector(v, nil)
	} else if v != nil {
		c.putNumber(v)
	}
	c.put([...]string{"", "\n", ", ", "( ", " )"}[c.op.AttrOrDefault("punctuation").Int()])
}

func (c *compiler) putVector(v *value, at []reg) {
	if len(at) == len(v.sizes) && len(at) > 0 {
		c.putNumber(c.read(v, at...))
		return
	}
	if c.put("( "); len(v.sizes) == 0 {
		c.putNumber(c.read(v))
	} else {
		c.Each(v.sizes[len(at)], func(i reg) {
			c.If(c.Do(code.Ne, i, long(0)), func() { c.put(", ") }, nil)
			c.putVector(v, append(at, i))
		})
	}
	c.put(" )")
}

// runnerFunction returns the body for a declaration of a printing function of MLIR's runner libraries, or nil.
func (c *compiler) runnerFunction(declaration ir.Operation) func(arguments []*value) {
	name, t := strings.TrimPrefix(declaration.SymbolName().Str(), "_mlir_ciface_"), signatureOf(declaration)
	name, isPrint := strings.CutPrefix(name, "print")
	inputs := t.Inputs()
	if !isPrint || len(t.Results()) > 0 || len(inputs) > 1 {
		return nil
	}
	if len(inputs) == 0 {
		if text := map[string]string{"Open": "( ", "Close": " )", "Comma": ", ", "Newline": "\n"}[name]; text != "" {
			return func([]*value) { c.put(text) }
		}
		return nil
	}
	switch t := inputs[0]; {
	case name == "U64" && t.IsScalar() && !t.IsFloat():
		return func(x []*value) { c.Run("putUnsigned", c.unsigned(x[0])) }
	case name == "I64" && t.IsScalar() && !t.IsFloat():
		return func(x []*value) { c.Run("putSigned", c.signed(x[0])) }
	case t.IsFloat() && name == strings.ToUpper(t.String()):
		return func(x []*value) { c.putNumber(x[0]) }
	case strings.HasPrefix(name, "Memref") && (t.IsMemRef() || t.IsTensor()) && isNumber(t.Elem()) && (!t.HasRank() || t.Rank() <= MostRank):
		return func(x []*value) { c.putArray(x[0], !strings.HasPrefix(name, "MemrefShape")) }
	}
	return nil
}

func (c *compiler) putArray(v *value, withData bool) {
	c.requireAlive(v)
	for dim, size := range v.sizes {
		c.Store(c.Shifted(code.At(c.Get("shape")), 8*dim), size, 8)
		c.Store(c.Shifted(code.At(c.Get("strides")), 8*dim), v.strides[dim], 8)
	}
	if !v.t.HasRank() {
		c.put("Unranked ")
	}
	rank := c.Convert(v.rank, code.I32)
	if c.Run("putLayout", v.base, rank, v.offset); withData {
		printer := c.lib.Once("print "+v.element.String(), []code.Kind{code.I32}, nil, func(f *library.Func) {
			p := c.compilerOf(f, c.source)
			if element := p.load(v.element, code.At(f.Params[0])); v.element.IsIntegerOf(8) {
				p.Run("put", element.parts[0]) // as a character, which is what C++ does
			} else {
				p.putNumber(element)
			}
		})
		c.put(" data = \n")
		c.Run("putElements", c.address(v, nil), code.Int(0), rank, code.Int(sizeOf(v.element)), code.Int(int64(printer.Index)))
	}
	c.put("\n")
}
