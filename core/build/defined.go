package build

import (
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

func (m maker) defined() ir.Node {
	def := m.AttrDef(m.Def)
	if m.Kind == ir.DialectType {
		def = m.TypeDef(m.Def)
	}
	if def == nil {
		panic(argumentErrorf("no dialect defines '%s'", m.Def))
	}
	require(len(m.Refs) <= len(def.Params))
	for i := range def.Params {
		p := &def.Params[i]
		var n ir.Node
		if i < len(m.Refs) {
			n = m.Refs[i]
		}
		if n.IsNil() && !p.Optional && p.Default == "" || !n.IsNil() && !storedAs(n, p) {
			panic(argumentErrorf("parameter '%s' of %s must be a %s", p.Name, m.Def, p.Summary))
		}
	}
	n := m.Define(def, m.Refs...)
	if complete := ir.HooksOf[constraint.Hooks](m.DialectOf(m.Def)).Complete; complete != nil {
		return complete(n)
	}
	return n
}

// storedAs reports whether n is how the IR stores a value of p.
func storedAs(n ir.Node, p *schema.Param) bool {
	if !p.List {
		return holds(n, p)
	}
	for _, item := range n.AsAttr().Elems() {
		if p.Kind == schema.ParamType {
			item.Node = item.TypeValue().Node
		}
		if !holds(item.Node, p) {
			return false
		}
	}
	return n.Kind() == ir.ArrayAttr
}

func holds(n ir.Node, p *schema.Param) bool {
	a := n.AsAttr()
	isInt := a.Kind() == ir.IntegerAttr && a.Type().IsInt(64)
	switch p.Kind {
	case schema.ParamType:
		return n.Kind().IsType() && constraint.HasStorage(n, p.Storage)
	case schema.ParamInt:
		return isInt
	case schema.ParamBool:
		return a.IsBool()
	case schema.ParamString:
		return a.Kind() == ir.StringAttr
	case schema.ParamEnum:
		_, known := p.Enum.Format(a.Uint())
		return isInt && known
	case schema.ParamBigInt:
		return a.Kind() == ir.IntegerAttr
	case schema.ParamAffineMap:
		return a.Kind() == ir.AffineMapAttr
	}
	return !a.IsNil() && constraint.HasStorage(n, p.Storage)
}
