package llvm

import (
	"github.com/mlirkit/mlirkit/core/dialect/dlti"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Cases of the enum AtomicOrdering.
const (
	notAtomic      = 0
	monotonic      = 2
	acquire        = 4
	release        = 5
	acquireRelease = 6
)

// inboundsFlag is the bit of GEPNoWrapFlags that only "inbounds" may set.
const inboundsFlag = 1

func verifyAlloca(op ir.Operation) error {
	if lacks(op.Attr("elem_type").TypeValue(), inMemory) {
		return op.Errorf("this target extension type cannot be used in alloca")
	}
	return nil
}

func verifyElementPointer(op ir.Operation) error {
	indices, dynamic := op.Attr("rawConstantIndices").Ints(), 0
	for _, index := range indices {
		if index == dynamicIndex {
			dynamic++
		}
	}
	if dynamic != op.NumOperands()-1 {
		return op.Errorf("expected as many dynamic indices as specified in 'rawConstantIndices'")
	}
	if op.Attr("noWrapFlags").Int() == inboundsFlag {
		return op.Errorf("'inbounds_flag' cannot be used directly.")
	}
	// The first index steps over whole elements; the others lead into one.
	t := op.Attr("elem_type").TypeValue()
	for i := 1; i < len(indices); i++ {
		switch {
		case t.IsVector() || IsArray(t):
			t = t.Elem()
		case !IsStruct(t):
			return op.Errorf("type %v cannot be indexed (index #%d)", t, i)
		case indices[i] == dynamicIndex:
			return op.Errorf("expected index %d indexing a struct to be constant", i)
		default:
			if t = Field(t, indices[i]); t.IsNil() {
				return op.Errorf("index %d indexing a struct is out of bounds", i)
			}
		}
	}
	return nil
}

// isAtomic reports whether op may access a value of type t atomically.
func isAtomic(op ir.Operation, t ir.Type) bool {
	bits := dlti.ScalarBits(op, t)
	return (IsPointer(t) || t.IsInteger() || IsCompatibleFloat(t)) && bits >= 8 && isPowerOfTwo(bits)
}

// CheckAccessed checks that op, of another dialect, may load or store a value of type t in
// one of LLVM's address spaces.
func CheckAccessed(op ir.Operation, t ir.Type, atomically bool) error {
	switch {
	case !isLoadable(t):
		return op.PlainErrorf("type must be LLVM type with size, but got %v", t)
	case atomically && !isAtomic(op, t):
		return op.PlainErrorf("unsupported type %v for atomic access", t)
	}
	return nil
}

func isPowerOfTwo(n uint64) bool { return n != 0 && n&(n-1) == 0 }

func verifyLoad(op ir.Operation) error  { return checkAccess(op, op.Result(0).Type(), release) }
func verifyStore(op ir.Operation) error { return checkAccess(op, op.Operand(0).Type(), acquire) }

// checkAccess checks a load or a store of t, which cannot have the given ordering.
func checkAccess(op ir.Operation, t ir.Type, excluded int64) error {
	switch ordering := op.Attr("ordering").Int(); {
	case ordering == notAtomic && op.HasAttr("syncscope"):
		return op.Errorf("expected syncscope to be null for non-atomic access")
	case ordering == notAtomic:
	case !isAtomic(op, t):
		return op.Errorf("unsupported type %v for atomic access", t)
	case ordering == excluded || ordering == acquireRelease:
		return op.Errorf("unsupported ordering '%s'", keyword(op, "ordering"))
	case !op.HasAttr("alignment"):
		return op.Errorf("expected alignment for atomic access")
	}
	return nil
}

func verifyAtomicRMW(op ir.Operation) error {
	t := op.Operand(1).Type()
	switch operator := keyword(op, "bin_op"); {
	case operator == "xchg":
		if !isAtomic(op, t) {
			return op.Errorf("unexpected LLVM IR type for 'xchg' bin_op")
		}
	case operator[0] != 'f':
		if !t.IsInteger() || t.Width() > 64 || !isAtomic(op, t) {
			return op.Errorf("expected LLVM IR integer type")
		}
	case !IsCompatibleVector(t):
		if !IsCompatibleFloat(t) {
			return op.Errorf("expected LLVM IR floating point type")
		}
	case !IsCompatibleFloat(t.Elem()):
		return op.Errorf("expected LLVM IR floating point type for vector element")
	}
	if op.Attr("ordering").Int() < monotonic {
		return op.Errorf("expected at least 'monotonic' ordering")
	}
	return nil
}

func verifyCmpXchg(op ir.Operation) error {
	switch onFailure := op.Attr("failure_ordering").Int(); {
	case !isAtomic(op, op.TypeOf("val")):
		return op.Errorf("unexpected LLVM IR type")
	case min(op.Attr("success_ordering").Int(), onFailure) < monotonic:
		return op.Errorf("ordering must be at least 'monotonic'")
	case onFailure == release || onFailure == acquireRelease:
		return op.Errorf("failure ordering cannot be 'release' or 'acq_rel'")
	}
	return nil
}

func verifyFence(op ir.Operation) error {
	if op.Attr("ordering").Int() <= monotonic {
		return op.Errorf("can be given only acquire, release, acq_rel, and seq_cst orderings")
	}
	return nil
}

func verifyGather(op ir.Operation) error  { return checkPointers(op, 0, op.Result(0).Type()) }
func verifyScatter(op ir.Operation) error { return checkPointers(op, 1, op.Operand(0).Type()) }

// checkPointers checks that an operand has a pointer for each element of data.
func checkPointers(op ir.Operation, operand int, data ir.Type) error {
	if pointers := op.Operand(operand).Type(); !sameLength(pointers, data) {
		return op.Errorf("expected operand #%d type to be %v", operand+1, data.WithElem(pointers.Elem()))
	}
	return nil
}

func verifyDereferenceable(op ir.Operation, _ *schema.Trait) error {
	if op.HasAttr("dereferenceable") && (op.NumResults() != 1 || !IsPointer(op.Result(0).Type())) {
		return op.Errorf("expected op to return a single LLVM pointer type")
	}
	return nil
}
