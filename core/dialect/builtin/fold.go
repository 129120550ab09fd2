package builtin

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

var rewrites = rewrite.Hooks{
	Folders: []rewrite.Folder{{Name: "UndoneCast", Ops: "builtin.unrealized_conversion_cast", Fold: foldCast}},
}

// foldCast drops a cast that changes no type, or that undoes all of another.
func foldCast(f *rewrite.Folding, op ir.Operation) bool {
	inputs, results := iface.Operands(op), iface.Results(op)
	if inputs.Len() == 0 || results.Len() == 0 {
		return false
	}
	if inputs.SameTypes(results) {
		return f.ToValue(inputs.Values()...)
	}
	earlier := inputs.At(0).Op()
	return earlier.Name() == op.Name() && slices.Equal(earlier.Results(), inputs.Values()) &&
		iface.Operands(earlier).SameTypes(results) && f.ToValue(earlier.Operands()...)
}
