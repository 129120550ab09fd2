package rewrite

import "github.com/mlirkit/mlirkit/core/ir"

// A Function is Go code that rules call by name.
type Function struct {
	Name  string
	Arity int

	// Call returns nil for no answer, which fails a guard. root is the matched operation. A
	// variable comes with its value and, if that is constant, with the constant too.
	Call func(root ir.Operation, args []Folded) ir.Attribute
}

// Holds returns the answer of a [Function] that is a test.
func Holds(root ir.Operation, test bool) ir.Attribute {
	if test {
		return root.Context().Unit()
	}
	return ir.Attribute{}
}

var commonFunctions = []Function{
	{"constant", 1, func(_ ir.Operation, x []Folded) ir.Attribute { return x[0].Attr }},
	{"type", 1, func(op ir.Operation, x []Folded) ir.Attribute { return op.Context().TypeAttr(x[0].Type()) }},
	{"width", 1, func(op ir.Operation, x []Folded) ir.Attribute {
		return op.Context().I64(int64(x[0].Type().ElemOrSelf().Width()))
	}},
	{"scalar", 1, func(op ir.Operation, x []Folded) ir.Attribute { return Holds(op, x[0].Type().IsScalar()) }},
	{"index", 1, func(op ir.Operation, x []Folded) ir.Attribute { return Holds(op, x[0].Type().ElemOrSelf().IsIndex()) }},
	{"tensor", 1, func(op ir.Operation, x []Folded) ir.Attribute { return Holds(op, x[0].Type().IsTensor()) }},
}
