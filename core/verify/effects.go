package verify

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Effects is a set of facts about what an operation may do to memory.
type Effects uint8

const (
	Reads Effects = 1 << iota
	Writes
	Allocates // or frees

	// Lasting marks an effect that matters even if no result is used: any but a
	// read, and those on memory that the operation allocates as a result.
	Lasting

	UnknownEffects = Reads | Writes | Allocates | Lasting
)

// OwnEffects returns op's effects other than those of the operations nested in
// it. op need not be valid.
func OwnEffects(op ir.Operation) (effects Effects) {
	if !op.Has("MemoryEffectOpInterface") {
		if op.Has("RecursiveMemoryEffects") {
			return 0
		}
		return UnknownEffects
	}
	declared := op.Def().Schema.Effects
	for _, e := range declared {
		_, isResult, isGroup := op.Def().Group(e.On)
		if isGroup = isGroup && e.On != ""; isGroup && op.Count(e.On) == 0 {
			continue
		}
		switch e.Kind {
		case "read":
			effects |= Reads
			continue
		case "write":
			effects |= Writes
		default:
			effects |= Allocates
		}
		if !isGroup || !isResult || !slices.Contains(declared, schema.Effect{Kind: "alloc", On: e.On}) {
			effects |= Lasting
		}
	}
	return effects | computedEffects(op)
}

// computedEffects returns the effects that depend on op's types or attributes,
// which no schema can state.
func computedEffects(op ir.Operation) Effects {
	const stores = Writes | Lasting
	switch op.Name() {
	case "cf.assert": // it counts as a write, which keeps it from being erased
		return stores
	case "llvm.inline_asm":
		if op.HasAttr("has_side_effects") {
			return Reads | stores
		}
	case "llvm.load":
		const unordered = 1 // the strongest ordering that lets no other thread's writes in
		if op.HasAttr("volatile_") || op.Attr("ordering").Int() > unordered {
			return Reads | stores
		}
		return Reads
	}
	if !op.Has("DestinationStyleOpInterface") || len(op.Def().Schema.Effects) > 0 {
		return 0
	}
	// An op that takes both tensors and buffers has its effects on the buffers. Each
	// destination that is a tensor gives a result, and any other is written.
	switch {
	case !slices.ContainsFunc(op.OperandTypes(), ir.Type.IsMemRef):
		return 0
	case op.NumResults() == 0, op.Has("LinalgOp") && op.NumResults() < op.NumOperands()-inputCount(op):
		return Reads | stores
	}
	return Reads
}

func inputCount(op ir.Operation) int {
	_, end := op.OperandRange(0)
	return end
}

// HasOwnEffects reports whether [OwnEffects] finds any.
func HasOwnEffects(op ir.Operation) bool { return OwnEffects(op) != 0 }

// DeclaresNoEffects reports whether op, which may be nil, lists its effects on
// memory and has none. It does not look at nested operations.
func DeclaresNoEffects(op ir.Operation) bool {
	return op.Has("MemoryEffectOpInterface") && !HasOwnEffects(op)
}
