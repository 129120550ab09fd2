package printer

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// Attr writes a or its alias: 1 : i32.
func (p *Printer) Attr(a ir.Attribute) { p.node(a.Node, full) }

// AttrWithoutType writes a or its alias, leaving out the trailing type.
func (p *Printer) AttrWithoutType(a ir.Attribute) { p.node(a.Node, untyped) }

// Attrs writes attributes in full, with commas between them.
func (p *Printer) Attrs(attrs []ir.Attribute) {
	for i, a := range attrs {
		p.Comma(i)
		p.Attr(a)
	}
}

func (p *Printer) spellAttr(a ir.Attribute, s style) {
	t := a.Type()
	typed := s != untyped && !t.IsNil() && t.Kind() != ir.NoneType
	switch a.Kind() {
	case ir.UnitAttr:
		p.Text("unit")
	case ir.IntegerAttr:
		if t.IsInt(1) {
			p.Bool(a.Bool())
			return
		}
		p.BigInt(a.Bits(), t.Width(), t.Signedness() != ir.Unsigned)
		typed = typed && !(s == defaultsUntyped && t.IsInt(64))
	case ir.FloatAttr:
		start := len(p.buf)
		p.Float(t.Format(), a.FloatBits())
		// Without its type, a bit pattern would be read as an integer.
		isPattern := p.buf[start+1] == 'x'
		typed = typed && !(s == defaultsUntyped && t.IsFloatOf(number.F64) && !isPattern)
	case ir.StringAttr:
		p.Quoted(a.Str())
	case ir.TypeAttr:
		p.Type(a.TypeValue())
	case ir.ArrayAttr:
		p.Byte('[')
		for i, elem := range a.Refs() {
			p.Comma(i)
			p.node(elem, defaultsUntyped)
		}
		p.Byte(']')
	case ir.DictionaryAttr:
		p.Byte('{')
		for i, e := range a.Entries() {
			p.Comma(i)
			p.NamedAttr(e)
		}
		p.Byte('}')
	case ir.SymbolRefAttr:
		for i, name := range a.SymbolPath() {
			if i > 0 {
				p.Text("::")
			}
			p.SymbolName(name.Str())
		}
	case ir.AffineMapAttr:
		p.Text("affine_map<")
		p.AffineMap(a.AffineMap())
		p.Byte('>')
	case ir.IntegerSetAttr:
		p.Text("affine_set<")
		p.IntegerSet(a.IntegerSet())
		p.Byte('>')
	case ir.StridedLayoutAttr:
		p.stridedLayout(a)
	case ir.DenseArrayAttr:
		p.denseArray(a, s)
	case ir.DenseElementsAttr, ir.DenseStringsAttr, ir.SparseAttr:
		p.elementsAttr(a)
	case ir.DenseResourceAttr:
		p.Text("dense_resource<")
		p.KeywordOrString(a.Text())
		p.Byte('>')
		p.resources.add(a.Resource())
	case ir.DistinctAttr:
		p.distinct(a)
	default:
		p.dialectNode('#', a.Node)
	}
	if typed {
		p.Text(" : ")
		p.Type(t)
	}
}

func (p *Printer) stridedLayout(a ir.Attribute) {
	p.Text("strided<[")
	for i, stride := range a.Strides() {
		p.Comma(i)
		p.Size(stride)
	}
	p.Byte(']')
	if a.Offset() != 0 {
		p.Text(", offset: ")
		p.Size(a.Offset())
	}
	p.Byte('>')
}

// distinct writes distinct[0]<a>, numbering in the order of the text.
func (p *Printer) distinct(a ir.Attribute) {
	if p.distincts == nil {
		p.distincts = map[ir.Node]int{}
	}
	id, known := p.distincts[a.Node]
	if !known {
		id = len(p.distincts)
		p.distincts[a.Node] = id
	}
	p.Print("distinct[", id, "]<")
	if referenced := a.Referenced(); referenced.Kind() != ir.UnitAttr {
		p.Attr(referenced)
	}
	p.Byte('>')
}
