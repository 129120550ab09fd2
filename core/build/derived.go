package build

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
)

// derived computes a node from the one reference, in the way that Def names:
//
//	simplified  of an affine expression
//	layout      of a ranked memref type, as a map
//	strides     of a ranked memref type, as a strided layout; unit if it has none
func (m maker) derived() ir.Node {
	if m.Def == "simplified" {
		return affine.Simplify(m.expr(0)).Node
	}
	t := m.typ(0)
	require(t.Kind() == ir.MemRefType)
	if m.Def == "layout" {
		return affine.LayoutMap(t).Node
	}
	require(m.Def == "strides")
	if strides, offset, ok := affine.StridesAndOffset(t); ok {
		return m.StridedLayout(offset, strides).Node
	}
	return m.Unit().Node
}
