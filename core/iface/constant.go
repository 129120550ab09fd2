package iface

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// Constant returns the value of v if a constant operation of any dialect defines it, and
// otherwise nil. v may be nil.
func Constant(v ir.Value) ir.Attribute {
	if v.IsNil() {
		return ir.Attribute{}
	}
	return ConstantOf(v.Op())
}

// ConstantOf returns the value of op if that is a constant, and otherwise nil. op may be nil.
func ConstantOf(op ir.Operation) ir.Attribute {
	if op.IsNil() {
		return ir.Attribute{}
	}
	def := op.Def()
	switch f := factsOf(def); {
	case !f.isConstant:
	case f.Constant != nil:
		return f.Constant(op)
	case len(def.Schema.Attrs) == 1 && op.NumRegions() == 0:
		if entries := op.Attrs().Entries(); len(entries) == 1 && entries[0].Key == f.valueKey {
			return entries[0].Value
		}
		return op.Attr(def.Schema.Attrs[0].Name)
	}
	return ir.Attribute{}
}

// IsConstant reports whether op is ConstantLike, even if its value is no attribute.
func IsConstant(op ir.Operation) bool { return factsOf(op.Def()).isConstant }

// ConstantInt returns the value of v, and whether v is a constant integer or index that
// an int64 holds. An i1 that is true is -1.
func ConstantInt(v ir.Value) (int64, bool) { return Constant(v).Int64() }

// IsPoison reports whether a, which may be nil, is the value of ub.poison.
func IsPoison(a ir.Attribute) bool { return a.Def() != nil && a.Def().Has("PoisonAttrInterface") }

// SplatInteger returns the value of an integer, or of each element of a splat of integers.
// ok is false for any other attribute, and for nil.
func SplatInteger(a ir.Attribute) (value number.Integer, ok bool) {
	if t := splatType(a); t.IsInteger() || t.IsIndex() {
		return a.NumberAt(0), true
	}
	return value, false
}

// SplatFloat is [SplatInteger] for floats.
func SplatFloat(a ir.Attribute) (value number.Float, ok bool) {
	if t := splatType(a); t.IsFloat() {
		return t.Format().FromBits(a.NumberAt(0)), true
	}
	return value, false
}

func splatType(a ir.Attribute) ir.Type {
	switch k := a.Kind(); {
	case k == ir.IntegerAttr || k == ir.FloatAttr:
		return a.Type()
	case k == ir.DenseElementsAttr && a.IsSplat():
		return a.Type().Elem()
	}
	return ir.Type{}
}
