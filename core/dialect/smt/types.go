package smt

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

const (
	arrayType = "smt.array"
	boolType  = "smt.bool"
	funcType  = "smt.func"
	intType   = "smt.int"
	sortType  = "smt.sort"
	bitVector = "smt.bv" // a type, and the attribute for its values
)

func bitVectorOf(c *ir.Context, width int64) ir.Type {
	return c.DefinedType(bitVector, c.I64(width).Node)
}

// widthOf returns the width of a bit-vector type, and 0 for any other.
func widthOf(t ir.Type) int64 {
	if !t.Is(bitVector) {
		return 0
	}
	return t.AttrParam("width").Int()
}

// isValue reports whether t is a type of the dialect other than a function's.
func isValue(t ir.Type) bool {
	return t.Is(boolType) || t.Is(bitVector) || t.Is(arrayType) || t.Is(intType) || t.Is(sortType)
}

func areValues(types []ir.Type) bool {
	return !slices.ContainsFunc(types, func(t ir.Type) bool { return !isValue(t) })
}

// typesIn returns a parameter that is a list of types.
func typesIn(list ir.Node) []ir.Type {
	types := make([]ir.Type, len(list.Refs()))
	for i, item := range list.Refs() {
		types[i] = item.AsAttr().TypeValue()
	}
	return types
}

// decimal spells an integer attribute as a signed number, whatever its type.
func decimal(value ir.Attribute) string {
	return string(number.AppendInt(nil, value.Bits(), value.Type().Width(), true))
}

func defSyntax(def *schema.Def) text.DefSyntax {
	if def.Name == bitVector && !def.IsType {
		return text.DefSyntax{Parse: parseBits, Print: printBits}
	}
	return text.DefSyntax{}
}

// bits = "<" integer ">", which fits the type as a signed or an unsigned number
func parseBits(p *parser.Parser, def *schema.Def, t ir.Type) ir.Node {
	pos := p.Pos()
	p.Expect("<")
	magnitude, negative := p.BigInt()
	p.Expect(">")
	if !t.Is(bitVector) {
		p.Failf(pos, "explicit bit-vector type required")
	}
	value := number.IntegerOfBits(magnitude.BitLen()+1, magnitude)
	if negative {
		value = value.Neg()
	}
	if !fits(value, t) {
		p.Failf(pos, "integer value out of range for given bit-vector type %v", t)
	}
	bits := stored(value, t)
	if bits.IsNil() {
		p.Failf(pos, "integer value too large")
	}
	return p.Context().Define(def, bits.Node, t.Node)
}

// fits reports whether the bit-vector type t holds x, as a signed or an unsigned number.
func fits(x number.Integer, t ir.Type) bool {
	return widthOf(t) >= int64(x.Width()) || x.Fits(int(widthOf(t)), x.IsNegative())
}

// stored returns how #smt.bv keeps an x that fits t: as the signed number that its bits are. The
// integer's width does not depend on t, so a small value of a huge type takes little room.
func stored(x number.Integer, t ir.Type) ir.Attribute {
	return t.Context().Unbounded(x.Resize(int(min(widthOf(t), int64(x.Width()))), true), true)
}

// complete lets a built #smt.bv have any number that text may give it.
func complete(n ir.Node) ir.Node {
	if !n.Is(bitVector) || n.Def().IsType {
		return n
	}
	c, value, t := n.Context(), n.AttrParam("value"), n.AsAttr().Type()
	value = c.Unbounded(value.Number(), value.Type().Signedness() != ir.Unsigned)
	if value.IsNil() || !t.Is(bitVector) || !fits(value.Number(), t) {
		return n
	}
	return c.Define(n.Def(), stored(value.Number(), t).Node, t.Node)
}

func printBits(p *printer.Printer, n ir.Node) { p.Print("<", decimal(n.AttrParam("value")), ">") }

func nodeCheck(name string) verify.NodeCheck {
	switch name {
	case arrayType:
		return verifyArray
	case bitVector:
		return verifyBitVector
	case funcType:
		return verifyFunc
	case sortType:
		return verifySort
	}
	return nil
}

func verifyArray(n ir.Node) error {
	for _, part := range [...]string{"domain", "range"} {
		if t := n.Param(part + "Type").AsType(); !isValue(t) && !t.Is(funcType) {
			return verify.Errorf("%s must be any SMT value type", part)
		}
	}
	return nil
}

func verifyBitVector(n ir.Node) error {
	if n.Def().IsType {
		if widthOf(n.AsType()) <= 0 {
			return verify.Errorf("bit-vector must have at least a width of one")
		}
		return nil
	}
	switch value, t := n.AttrParam("value"), n.AsAttr().Type(); {
	case !t.Is(bitVector):
		return verify.Errorf("explicit bit-vector type required")
	case !fits(value.Number(), t) || value != stored(value.Number(), t):
		return verify.Errorf("integer value out of range for given bit-vector type %v", t)
	}
	return nil
}

func verifyFunc(n ir.Node) error {
	switch domain := typesIn(n.Param("domainTypes")); {
	case len(domain) == 0:
		return verify.Errorf("domain must not be empty")
	case !areValues(domain):
		return verify.Errorf("domain types must be any non-function SMT type")
	case !isValue(n.Param("rangeType").AsType()):
		return verify.Errorf("range type must be any non-function SMT type")
	}
	return nil
}

func verifySort(n ir.Node) error {
	if !areValues(typesIn(n.Param("sortParams"))) {
		return verify.Errorf("sort parameter types must be any non-function SMT type")
	}
	return nil
}
