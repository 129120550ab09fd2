package verify

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// HasOwnEffects reports whether op may have an effect on memory other than
// those of the operations nested in it. op need not be valid.
func HasOwnEffects(op ir.Operation) bool {
	switch {
	case !op.Has("MemoryEffectOpInterface"):
		return !op.Has("RecursiveMemoryEffects")
	case len(op.Def().Schema.Effects) > 0:
		return true
	case op.Has("DestinationStyleOpInterface"):
		// An op that takes both tensors and buffers has its effects on the buffers.
		return slices.ContainsFunc(op.OperandTypes(), ir.Type.IsMemRef)
	}
	// An assertion counts as a write, which keeps it from being erased.
	return op.Name() == "cf.assert" || op.Name() == "llvm.inline_asm" && op.HasAttr("has_side_effects")
}

// DeclaresNoEffects reports whether op, which may be nil, lists its effects on
// memory and has none. It does not look at nested operations.
func DeclaresNoEffects(op ir.Operation) bool {
	return op.Has("MemoryEffectOpInterface") && !HasOwnEffects(op)
}
