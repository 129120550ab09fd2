package build

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// identified returns reference i, which has to be of a definition whose first
// parameter is an optional name, as !llvm.struct's is. One that has a name keeps
// its other parameters in its [ir.Node.Body].
func (m maker) identified(i int, named bool) ir.Node {
	n := m.typ(i).Node
	def := n.Def()
	require(def != nil && len(def.Params) > 1 && def.Params[0].Kind == schema.ParamString && def.Params[0].Optional)
	require(n.Refs()[0].IsNil() != named)
	return n
}

// body returns the body of a named type as an array, or unit if it has none yet.
func (m maker) body() ir.Attribute {
	parts, ok := m.identified(0, true).Body()
	if !ok {
		return m.Unit()
	}
	items := make([]ir.Attribute, len(parts))
	for i, part := range parts {
		items[i] = part.AsAttr()
	}
	return m.Array(items)
}

// setBody gives a named type the parameters of an unnamed one, or without that an
// empty body. It returns false if the type has another body.
func (m maker) setBody() ir.Attribute {
	named := m.identified(0, true)
	if len(m.Refs) == 1 {
		return m.Bool(named.SetBody(nil))
	}
	literal := m.identified(1, false)
	require(literal.Def() == named.Def())
	for _, part := range literal.Refs()[1:] {
		require(part.Kind().IsAttribute())
	}
	return m.Bool(named.SetBody(literal.Refs()[1:]))
}
