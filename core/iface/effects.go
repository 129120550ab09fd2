package iface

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
	Allocates
	Frees

	// Lasting marks an effect that matters even if no result is used: any but a
	// read, and those on memory that the operation allocates as a result.
	Lasting

	UnknownEffects = Reads | Writes | Allocates | Frees | Lasting
)

// OwnEffects returns op's effects other than those of the operations nested in it.
func OwnEffects(op ir.Operation) Effects {
	f := factsOf(op.Def())
	if f.fixed {
		return f.effects
	}
	return f.varyingEffects(op)
}

// declaredEffects returns those in the schema, but for any on a group that is empty in op. If op
// is nil, fixed says whether none can be.
func declaredEffects(def *ir.OpDef, op ir.Operation) (effects Effects, fixed bool) {
	declared := def.Schema.Effects
	for _, e := range declared {
		i, isResult, isGroup := def.Group(e.On)
		if e.On == schema.OnlyResult {
			i, isResult, isGroup = 0, true, true
		}
		groups := def.Schema.Operands
		if isResult {
			groups = def.Schema.Results
		}
		if isGroup = isGroup && e.On != ""; isGroup && groups[i].Arity != schema.Single {
			if op.IsNil() {
				return 0, false
			} else if op.Count(e.On) == 0 {
				continue
			}
		}
		switch e.Kind {
		case "read":
			effects |= Reads
			continue
		case "write":
			effects |= Writes
		case "free":
			effects |= Frees
		default:
			effects |= Allocates
		}
		if !isGroup || !isResult || !slices.Contains(declared, schema.Effect{Kind: "alloc", On: e.On}) {
			effects |= Lasting
		}
	}
	return effects, true
}

func (f *facts) varyingEffects(op ir.Operation) Effects {
	switch effects, _ := declaredEffects(op.Def(), op); {
	case f.Effects != nil:
		return effects | f.Effects(op)
	case len(op.Def().Schema.Effects) > 0:
		return effects
	// One in destination style has its effects on those operands that are buffers.
	case hasBuffer(Inits(op)):
		return Reads | Writes | Lasting
	case hasBuffer(Operands(op)):
		return Reads
	}
	return 0
}

func hasBuffer(values Span) bool {
	for i := range values.Len() {
		if values.Type(i).IsMemRef() {
			return true
		}
	}
	return false
}

// HasNestedEffects reports whether op has the effects of the operations in its regions.
func HasNestedEffects(op ir.Operation) bool { return factsOf(op.Def()).recursive }

// DeclaresNoEffects reports whether op, which may be nil, lists its effects on
// memory and has none. It does not look at nested operations.
func DeclaresNoEffects(op ir.Operation) bool {
	return op.Has("MemoryEffectOpInterface") && OwnEffects(op) == 0
}

// FindEffect returns op, or else the first operation in it whose effects it shares, if that
// has any of the wanted ones. Otherwise it returns nil.
func FindEffect(op ir.Operation, wanted Effects) (found ir.Operation) {
	op.Walk(func(o ir.Operation) bool {
		if !found.IsNil() {
			return false
		}
		f := factsOf(o.Def())
		if f.fixed && f.effects&wanted != 0 || !f.fixed && f.varyingEffects(o)&wanted != 0 {
			found = o
		}
		return found.IsNil() && f.recursive
	})
	return found
}

// MayBeDead reports whether op is neither a terminator nor a symbol, has no lasting
// effect of its own, and is not [IsNeeded].
func MayBeDead(op ir.Operation) bool {
	f := factsOf(op.Def())
	switch {
	case !f.isRemovable && (op.Is(ir.Terminator) || op.HasAttr(ir.SymbolName)):
		return false
	case f.fixed:
		return f.effects&Lasting == 0 && !IsNeeded(op)
	}
	return f.varyingEffects(op)&Lasting == 0 && !IsNeeded(op)
}

// IsNeeded reports whether an operation around op [Model.Needs] it.
func IsNeeded(op ir.Operation) bool {
	for outer := op.Parent(); !outer.IsNil(); outer = outer.Parent() {
		if needs := factsOf(outer.Def()).Needs; needs != nil && needs(outer, op) {
			return true
		}
		if op.NumRegions() == 0 || outer.Is(ir.IsolatedFromAbove) {
			break
		}
	}
	return false
}

// IsChild is the [Model.Needs] of an operation that needs all that is directly in it.
func IsChild(op, inner ir.Operation) bool { return inner.Parent() == op }

// IsDead reports whether erasing op changes nothing that a program can see.
func IsDead(op ir.Operation) bool {
	return !op.HasUses() && MayBeDead(op) && (op.NumRegions() == 0 || FindEffect(op, Lasting).IsNil())
}

// IsSpeculatable reports whether op ends, with defined behaviour, whatever its operands are.
func IsSpeculatable(op ir.Operation) bool {
	all := true
	op.Walk(func(o ir.Operation) bool {
		switch f := factsOf(o.Def()); {
		case !all || !o.Has("ConditionallySpeculatable"):
			all = false
		case o.Has("AlwaysSpeculatableImplTrait"):
			return false
		case f.Speculatable != nil:
			all = f.Speculatable(o)
		case !o.Has("RecursivelySpeculatableImplTrait"):
			all = o.Has("DestinationStyleOpInterface") && !hasBuffer(Operands(o))
		}
		return all
	})
	return all
}

// IsPure reports whether op is speculatable and has no effects, and so may move to
// wherever its operands are known.
func IsPure(op ir.Operation) bool {
	return IsSpeculatable(op) && FindEffect(op, UnknownEffects).IsNil()
}

// MayTrap reports whether op could fail though it is speculatable, or holds an operation that could fail or
// [MaySpoil]. Where there is no [Model.MayTrap] or [Model.MaySpoil], that is one whose operands may have the wrong sizes.
func MayTrap(op ir.Operation) (found bool) {
	op.Walk(func(o ir.Operation) bool {
		switch f := factsOf(o.Def()); {
		case found:
		case f.MayTrap != nil:
			found = f.MayTrap(o)
		case f.MaySpoil == nil:
			found = mayMisfit(o)
		}
		found = found || o != op && MaySpoil(o)
		return !found
	})
	return found
}

// MaySpoil returns what op's [Model.MaySpoil] does.
func MaySpoil(op ir.Operation) bool {
	test := factsOf(op.Def()).MaySpoil
	return test != nil && test(op)
}

// HasDynamicPart reports whether op takes an index, or an array of unknown size. The verifier has seen all of any other.
func HasDynamicPart(op ir.Operation) bool {
	return slices.ContainsFunc(op.OperandTypes(), func(t ir.Type) bool { return t.IsIndex() || isDynamicArray(t) })
}

// Always is a test of a [Model] that holds for any operation.
func Always(ir.Operation) bool { return true }

func isDynamicArray(t ir.Type) bool { return (t.IsTensor() || t.IsMemRef()) && !t.HasStaticShape() }

// mayMisfit reports whether op casts an array, or computes with several, of sizes that are not known.
func mayMisfit(op ir.Operation) bool {
	var arrays, dynamic int
	for _, t := range op.OperandTypes() {
		if t.IsTensor() || t.IsMemRef() {
			if arrays++; !t.HasStaticShape() {
				dynamic++
			}
		}
	}
	switch {
	case dynamic == 0:
		return false
	case op.Has("Elementwise"):
		return arrays > 1 || op.NumResults() > 0 && !slices.Equal(op.Result(0).Type().Shape(), op.Operand(0).Type().Shape())
	case op.Has("DestinationStyleOpInterface"):
		return arrays > 1 || op.HasAttr("indexing_maps")
	}
	return op.Has("CastOpInterface")
}

// HasUnsafeDivisor is the [Model.MayTrap] of an unsigned division.
func HasUnsafeDivisor(op ir.Operation) bool { return !HasSafeDivisor(op) }

// HasUnsafeSignedDivisor is the [Model.MayTrap] of a signed division.
func HasUnsafeSignedDivisor(op ir.Operation) bool { return !HasSafeSignedDivisor(op) }

// HasSafeDivisor is the [Model.Speculatable] of an unsigned division.
func HasSafeDivisor(op ir.Operation) bool { return avoids(Operands(op).At(1), 0) }

// HasSafeSignedDivisor is the [Model.Speculatable] of a signed division.
func HasSafeSignedDivisor(op ir.Operation) bool {
	return HasSafeDivisor(op) && avoids(op.Operand(1), -1)
}

// avoids reports whether v, which may be nil, is known never to be a value below 1.
func avoids(v ir.Value, value int64) bool {
	if v.IsNil() || v.Op().IsNil() {
		return false
	}
	n, ok := SplatInteger(Constant(v))
	return ok && !n.Is(value) || factsOf(v.Op().Def()).Positive
}

// HasValidDimension is the [Model.Speculatable] of an operation that reads the size of
// its first operand in the dimension that the second gives.
func HasValidDimension(op ir.Operation) bool {
	operands := Operands(op)
	i, ok := ConstantInt(operands.At(1))
	return ok && operands.Type(0).HasRank() && 0 <= i && i < int64(operands.Type(0).Rank())
}

// InitsGroup returns the index of the operand group that holds the destinations of a
// DestinationStyleOpInterface, or -1.
func InitsGroup(op *schema.Op) int {
	base := -1
	for i := range op.Operands {
		switch op.Operands[i].Name {
		case "outputs", "output", "inits", "init", "dest", "destination":
			return i
		case "base":
			base = i
		}
	}
	if len(op.Results) == 1 && op.Results[0].Arity == schema.Optional {
		return base
	}
	return -1
}

// Inits returns the destinations of an operation with the DestinationStyleOpInterface.
func Inits(op ir.Operation) Span {
	if group := InitsGroup(op.Def().Schema); group >= 0 {
		return operandGroup(op, group)
	}
	return Span{}
}
