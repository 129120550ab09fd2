package printer

import "github.com/mlirkit/mlirkit/core/ir"

// Type writes t or its alias.
func (p *Printer) Type(t ir.Type) {
	if t.IsNil() {
		p.Text("<<NULL TYPE>>")
	} else {
		p.node(t.Node, full)
	}
}

// Types writes i32, f32.
func (p *Printer) Types(types []ir.Type) {
	for i, t := range types {
		p.Comma(i)
		p.Type(t)
	}
}

// ArrowTypes writes " -> i32" or " -> (i32, f32)", and " -> ()" for no types.
func (p *Printer) ArrowTypes(types []ir.Type) {
	p.Text(" -> ")
	if len(types) == 1 && types[0].Kind() != ir.FunctionType {
		p.Type(types[0])
		return
	}
	p.Byte('(')
	p.Types(types)
	p.Byte(')')
}

// OptionalArrowTypes is like [Printer.ArrowTypes] but writes nothing for no types.
func (p *Printer) OptionalArrowTypes(types []ir.Type) {
	if len(types) > 0 {
		p.ArrowTypes(types)
	}
}

// FunctionalType writes (i32, f32) -> i1.
func (p *Printer) FunctionalType(inputs, results []ir.Type) {
	p.Byte('(')
	p.Types(inputs)
	p.Byte(')')
	p.ArrowTypes(results)
}

func (p *Printer) spellType(t ir.Type) {
	switch t.Kind() {
	case ir.IntegerType:
		switch t.Signedness() {
		case ir.Signed:
			p.Byte('s')
		case ir.Unsigned:
			p.Byte('u')
		}
		p.Byte('i')
		p.Int(int64(t.Width()))
	case ir.IndexType:
		p.Text("index")
	case ir.FloatType:
		p.Text(t.Format().String())
	case ir.NoneType:
		p.Text("none")
	case ir.FunctionType:
		p.FunctionalType(t.Inputs(), t.Results())
	case ir.ComplexType:
		p.Print("complex<", t.Elem(), ">")
	case ir.TupleType:
		p.Print("tuple<", t.Members(), ">")
	case ir.VectorType:
		p.shapedType("vector<", t)
	case ir.RankedTensorType, ir.UnrankedTensorType:
		p.shapedType("tensor<", t)
	case ir.MemRefType, ir.UnrankedMemRefType:
		p.shapedType("memref<", t)
	default:
		p.dialectNode('!', t.Node)
	}
}

func (p *Printer) shapedType(opening string, t ir.Type) {
	p.Text(opening)
	if !t.HasRank() {
		p.Text("*x")
	}
	for i, size := range t.Shape() {
		if t.IsScalableDim(i) {
			p.Print("[", size, "]")
		} else {
			p.Size(size)
		}
		p.Byte('x')
	}
	p.Type(t.Elem())
	p.typeParameter(t.Encoding(), full)
	if !hidesLayout(t) {
		p.typeParameter(t.Layout(), defaultsUntyped)
	}
	p.typeParameter(t.MemorySpace(), defaultsUntyped)
	p.Byte('>')
}

func (p *Printer) typeParameter(a ir.Attribute, s style) {
	if !a.IsNil() {
		p.Text(", ")
		p.node(a.Node, s)
	}
}

// hidesLayout reports whether t has no layout or an identity map for one. A
// strided layout is shown even if it means the same.
func hidesLayout(t ir.Type) bool { return t.Layout().IsNil() || t.Layout().AffineMap().IsIdentity() }
