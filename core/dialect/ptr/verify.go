package ptr

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Cases of AtomicOrdering.
const (
	notAtomic      = 0
	unordered      = 1
	acquire        = 3
	release        = 4
	acquireRelease = 5
)

// orderingOf returns notAtomic for an access that cannot be atomic.
func orderingOf(op ir.Operation) int64 {
	if op.Def().Attr("ordering") == nil {
		return notAtomic
	}
	return op.Attr("ordering").Int()
}

// orderingEffects keeps other accesses from passing one that is volatile or ordered.
func orderingEffects(op ir.Operation) iface.Effects {
	if flag := op.Attr("volatile_"); flag.Kind() == ir.UnitAttr || flag.Bool() || orderingOf(op) > unordered {
		return iface.Reads | iface.Writes | iface.Lasting
	}
	return 0
}

func inference(op string) constraint.Inference {
	if op == "ptr.ptr_add" {
		return inferSum
	}
	return nil
}

func inferSum(s *ir.Signature) ([]ir.Type, error) {
	switch base, offset := s.Type("base"), s.Type("offset"); {
	case base.IsNil():
		return nil, constraint.ErrInference
	case !offset.IsShaped():
		return []ir.Type{base}, nil
	case !base.IsShaped() && !base.Is(pointerType):
		return nil, verify.Errorf("the base must be a pointer, but got %v", base)
	case !base.IsShaped():
		return []ir.Type{offset.WithElem(base)}, nil
	case !slices.Equal(base.Shape(), offset.Shape()):
		return nil, verify.Errorf("shapes of base and offset must match")
	case !sameContainer(base, offset):
		return nil, verify.Errorf("the shaped containers type must match")
	default:
		return []ir.Type{base}, nil
	}
}

func sameContainer(a, b ir.Type) bool { return a.Kind() == b.Kind() && a.Def() == b.Def() }

func opCheck(op string) verify.Check {
	switch op {
	case "ptr.gather", "ptr.load", "ptr.masked_load":
		return func(op ir.Operation) error { return verifyAccess(op, op.Operand(0), op.Result(0), release) }
	case "ptr.masked_store", "ptr.scatter", "ptr.store":
		return func(op ir.Operation) error { return verifyAccess(op, op.Operand(1), op.Operand(0), acquire) }
	case "ptr.from_ptr":
		return func(op ir.Operation) error { return verifyCast(op, op.Result(0), "the result type cannot be") }
	case "ptr.to_ptr":
		return func(op ir.Operation) error { return verifyCast(op, op.Operand(0), "the input value cannot be of type") }
	case "ptr.ptr_diff":
		return verifyDifference
	}
	return nil
}

// verifyAccess checks a load or a store of value, which cannot have the ordering excluded.
func verifyAccess(op ir.Operation, address, value ir.Value, excluded int64) error {
	ordering, alignment := orderingOf(op), op.Attr("alignment").Elems()
	if constraint.HasStorage(spaceOf(address.Type().ElemOrSelf()).Node, "LLVMAddrSpaceAttrInterface") {
		if err := llvm.CheckAccessed(op, value.Type(), ordering != notAtomic); err != nil {
			return err
		}
	}
	switch {
	case len(alignment) > 0 && alignment[0].Int() <= 0:
		return op.PlainErrorf("alignment must be positive")
	case len(alignment) > 0 && alignment[0].Number().OnesCount() != 1:
		return op.PlainErrorf("alignment must be a power of 2")
	case ordering == notAtomic && op.Def().IsInherent("syncscope") && op.HasAttr("syncscope"):
		return op.Errorf("expected syncscope to be null for non-atomic access")
	case ordering == excluded || ordering == acquireRelease:
		word, _ := op.Def().Attr("ordering").Constraint.Enum.Format(uint64(ordering))
		return op.Errorf("unsupported ordering '%s'", word)
	case ordering != notAtomic && len(alignment) == 0:
		return op.Errorf("expected alignment for atomic access")
	}
	return nil
}

// verifyCast checks a cast between a pointer and other, which must be no pointer.
func verifyCast(op ir.Operation, other ir.Value, complaint string) error {
	switch {
	case other.Type().Is(pointerType):
		return op.PlainErrorf("%s `!ptr.ptr`", complaint)
	case spaceOf(op.Operand(0).Type()) != spaceOf(op.Result(0).Type()):
		return op.PlainErrorf("expected the input and output to have the same memory space")
	}
	return nil
}

func verifyDifference(op ir.Operation) error {
	if t := op.Operand(0).Type(); t.IsShaped() && !sameContainer(t, op.Result(0).Type()) {
		return op.PlainErrorf("expected the result to have the same container type as the operands when operands are shaped")
	}
	return nil
}
