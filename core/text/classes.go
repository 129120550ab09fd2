package text

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

// ParseTypeOf reads a type, written in full, that must be of a class such as
// "MemRefType" or "gpu.async.token"; see [schema.Constraint.Storage].
func ParseTypeOf(p *parser.Parser, class string) ir.Type {
	pos := p.Pos()
	t := p.Type()
	if !constraint.HasStorage(t.Node, class) {
		if name := className(class); name != "" {
			p.Failf(pos, "invalid kind of type specified: expected %s, but found %v", name, t)
		}
		p.Failf(pos, "invalid kind of type specified")
	}
	return t
}

// className returns how diagnostics name a class of types, or "" for one that
// stands for several kinds.
func className(class string) string {
	switch class {
	case "RankedTensorType":
		return "builtin.tensor"
	case "UnrankedTensorType":
		return "builtin.unranked_tensor"
	case "UnrankedMemRefType":
		return "builtin.unranked_memref"
	case "ComplexType", "FunctionType", "IndexType", "IntegerType", "MemRefType", "NoneType", "TupleType", "VectorType":
		return "builtin." + strings.ToLower(strings.TrimSuffix(class, "Type"))
	}
	if isDefined(class) {
		return class
	}
	return ""
}

// ParseAttrOf is [ParseTypeOf] for attributes. t is the type that the attribute
// has without spelling it, or nil.
func ParseAttrOf(p *parser.Parser, class string, t ir.Type) ir.Attribute {
	pos := p.Pos()
	a := p.TypedAttribute(t)
	if !constraint.HasStorage(a.Node, class) {
		p.Failf(pos, "invalid kind of attribute specified")
	}
	return a
}

// ParseStrippedType is [ParseTypeOf], but also reads what
// [printer.Printer.Stripped] writes: a dialect's type without its name.
func ParseStrippedType(p *parser.Parser, class string) ir.Type {
	if !p.AtDialectType() {
		if def := strippedDef(p.Context(), class); def != nil {
			return parseStripped(p, def, ir.Type{}).AsType()
		}
	}
	return ParseTypeOf(p, class)
}

// strippedDef returns the definition of a class of types if they can be spelled
// without their name, and otherwise nil.
func strippedDef(c *ir.Context, class string) *schema.Def {
	if !isDefined(class) {
		return nil
	}
	if def := c.TypeDef(class); hasBody(def) && !def.Has("AlwaysQualified") {
		return def
	}
	return nil
}

// ParseStrippedAttr is [ParseStrippedType] for attributes, and also reads a
// dense array as [1, 2]. t is as for [ParseAttrOf].
func ParseStrippedAttr(p *parser.Parser, class string, t ir.Type) ir.Attribute {
	switch {
	case p.AtDialectAttribute():
	case isDenseArray(class):
		return parseDenseArray(p, denseArrayElement(p.Context(), class))
	case isDefined(class):
		if def := p.Context().AttrDef(class); hasBody(def) {
			return parseStripped(p, def, t).AsAttr()
		}
	}
	return ParseAttrOf(p, class, t)
}

// atAttribute reports whether an optional attribute of a class is present.
func atAttribute(p *parser.Parser, class string) bool {
	switch class {
	case "StringAttr":
		return p.AtString()
	case "ArrayAttr":
		return p.At("[")
	case "SymbolRefAttr", "FlatSymbolRefAttr":
		return p.AtSymbolName()
	}
	if isDefined(class) {
		def := p.Context().AttrDef(class)
		return p.AtDialectAttribute() || hasBody(def) && languageOf(p.Context()).defSyntax(p.Context(), def).atBody(p)
	}
	return p.AtAttribute()
}

func isDenseArray(class string) bool {
	switch class {
	case "DenseBoolArrayAttr", "DenseI8ArrayAttr", "DenseI16ArrayAttr", "DenseI32ArrayAttr", "DenseI64ArrayAttr",
		"DenseF32ArrayAttr", "DenseF64ArrayAttr":
		return true
	}
	return false
}

func denseArrayElement(c *ir.Context, class string) ir.Type {
	switch class {
	case "DenseBoolArrayAttr":
		return c.Int(1)
	case "DenseI8ArrayAttr":
		return c.Int(8)
	case "DenseI16ArrayAttr":
		return c.Int(16)
	case "DenseI32ArrayAttr":
		return c.Int(32)
	case "DenseF32ArrayAttr":
		return c.Float(number.F32)
	case "DenseF64ArrayAttr":
		return c.Float(number.F64)
	}
	return c.Int(64)
}

// dense-array = "[" (number ("," number)*)? "]"
func parseDenseArray(p *parser.Parser, element ir.Type) ir.Attribute {
	var room [8]int64
	words := room[:0]
	p.Expect("[")
	for more := !p.At("]"); more; more = p.Accept(",") {
		if element.IsFloat() {
			words = append(words, int64(p.Float(element.Format())[0]))
		} else {
			words = append(words, p.Int(element.Width(), element.Width() == 1))
		}
	}
	p.Expect("]")
	return p.Context().DenseArray(element, words)
}

// parseStripped reads a type or an attribute that is spelled by its body alone.
func parseStripped(p *parser.Parser, def *schema.Def, selfType ir.Type) ir.Node {
	p.Enter()
	n := ParseBody(p, def, selfType)
	p.Leave()
	return n
}
