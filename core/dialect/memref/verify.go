package memref

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "memref.alloc":
		return verifyAlloc
	case "memref.alloca":
		return verifyAlloca
	case "memref.realloc":
		return verifyRealloc
	case "memref.assume_alignment":
		return verifyAssumeAlignment
	case "memref.distinct_objects":
		return verifyDistinctObjects
	case "memref.global":
		return verifyGlobal
	case "memref.load":
		return verifyLoad
	case "memref.store":
		return verifyStore
	case "memref.prefetch":
		return verifyPrefetch
	case "memref.atomic_rmw":
		return verifyAtomic
	case "memref.generic_atomic_rmw":
		return verifyGenericAtomic
	case "memref.atomic_yield":
		return verifyAtomicYield
	case "memref.dma_start":
		return verifyDMAStart
	case "memref.dma_wait":
		return verifyDMAWait
	case "memref.reinterpret_cast":
		return verifyReinterpretCast
	case "memref.subview":
		return verifySubview
	case "memref.transpose":
		return verifyTranspose
	case "memref.view":
		return verifyView
	case "memref.reshape":
		return verifyReshape
	case "memref.expand_shape":
		return verifyExpandShape
	case "memref.collapse_shape":
		return verifyCollapseShape
	}
	return nil
}

func symbolCheck(op string) verify.SymbolCheck {
	if op == "memref.get_global" {
		return verifyGetGlobal
	}
	return nil
}

func opFacts(op string) (facts verify.Facts) {
	switch op {
	case "memref.cast":
		facts.CastCompatible = CanCast
	case "memref.memory_space_cast":
		facts.CastCompatible = canCastSpace
	case "memref.reinterpret_cast":
		facts.SliceRank = reinterpretedRank
	}
	return facts
}

func verifyAlloc(op ir.Operation) error {
	t, symbols := op.Result(0).Type(), 0
	if err := verify.DynamicSizeCount(op, t, op.Count("dynamicSizes")); err != nil {
		return err
	}
	if !t.HasIdentityLayout() {
		symbols = affine.LayoutMap(t).NumSymbols()
	}
	if got := op.Count("symbolOperands"); got != symbols {
		return op.Errorf("symbol operand count does not equal memref symbol count: expected %d, got %d", symbols, got)
	}
	return nil
}

func verifyAlloca(op ir.Operation) error {
	for scope := op.Parent(); !scope.IsNil(); scope = scope.Parent() {
		if scope.Has("AutomaticAllocationScope") {
			return verifyAlloc(op)
		}
	}
	return op.Errorf("requires an ancestor op with AutomaticAllocationScope trait")
}

func verifyRealloc(op ir.Operation) error {
	switch source, result, sized := op.Operand(0).Type(), op.Result(0).Type(), op.NumOperands() > 1; {
	case !source.HasIdentityLayout():
		return op.PlainErrorf("unsupported layout for source memref type %v", source)
	case !result.HasIdentityLayout():
		return op.PlainErrorf("unsupported layout for result memref type %v", result)
	case source.MemorySpace() != result.MemorySpace():
		return op.PlainErrorf("different memory spaces specified for source memref type %v and result memref type %v", source, result)
	case source.Elem() != result.Elem():
		return op.PlainErrorf("different element types specified for source memref type %v and result memref type %v", source, result)
	case !sized && !result.HasStaticShape():
		return op.PlainErrorf("missing dimension operand for result type %v", result)
	case sized && result.HasStaticShape():
		return op.PlainErrorf("unnecessary dimension operand for result type %v", result)
	}
	return nil
}

func verifyAssumeAlignment(op ir.Operation) error {
	if n := op.Attr("alignment").Int(); n&(n-1) != 0 {
		return op.Errorf("alignment must be power of 2")
	}
	return nil
}

func verifyDistinctObjects(op ir.Operation) error {
	switch {
	case !verify.Operands(op).SameTypes(verify.Results(op)):
		return op.Errorf("operand types and result types must match")
	case op.NumOperands() == 0:
		return op.Errorf("expected at least one operand")
	}
	return nil
}

func verifyGlobal(op ir.Operation) error {
	switch t, value := op.Attr("type").TypeValue(), op.Attr("initial_value"); {
	case !t.HasStaticShape():
		return op.Errorf("type should be static shaped memref, but got %v", t)
	case value.IsNil() || value.Kind() == ir.UnitAttr:
	case !value.IsElements():
		return op.Errorf("initial value should be a unit or elements attribute, but got %v", value)
	case !value.Type().IsTensor():
		return op.Errorf("initial value should be of a tensor type, but was of type %v", value.Type())
	case value.Type().Elem() != t.Elem():
		return op.Errorf("initial value element expected to be of type %v, but was of type %v", t.Elem(), value.Type().Elem())
	case !slices.Equal(value.Type().Shape(), t.Shape()):
		return op.Errorf("initial value shape expected to be %v but was %v", t.Shape(), value.Type().Shape())
	}
	return nil
}

func verifyGetGlobal(op ir.Operation, symbols *ir.SymbolTables) error {
	name := op.Attr("name")
	global := symbols.Resolve(op, name)
	if global.Name() != "memref.global" && global.Name() != "std.global_memref" {
		return op.Errorf("'%s' does not reference a valid global memref", name.SymbolRoot())
	}
	if got, want := op.Result(0).Type(), global.Attr("type").TypeValue(); got != want {
		return op.Errorf("result type %v does not match type %v of the global memref @%s", got, want, name.SymbolRoot())
	}
	return nil
}
