package vector

import (
	"math/bits"

	"github.com/mlirkit/mlirkit/core/dialect/dlti"
	"github.com/mlirkit/mlirkit/core/ir"
)

// rowBits returns the size of a vector's last dimension, or that of any other
// type, in the data layout around op. It is 0 for a type that has no size.
func rowBits(op ir.Operation, t ir.Type) uint64 {
	if vectorRank(t) == 0 {
		return elementBits(op, scalarOf(t))
	}
	return elementBits(op, t.Elem()) * uint64(t.Shape()[t.Rank()-1])
}

func elementBits(op ir.Operation, t ir.Type) uint64 {
	switch {
	case t.IsIndex():
		if entry := dlti.Lookup(op, t); !entry.IsNil() {
			return entry.Value().Uint()
		}
	case t.Kind() == ir.ComplexType:
		// The second part is aligned to a power of two bytes.
		part := uint64(t.Elem().Width())
		return 1<<bits.Len64(max(part, 8)-1) + part
	case t.Is("llvm.ptr"):
		for _, key := range [...]ir.Type{t, op.Context().TypeLiteral("!llvm.ptr")} {
			if entry := dlti.Lookup(op, key); !entry.IsNil() {
				return entry.At(0)
			}
		}
		return 64
	case t.Is(doubleDouble):
		return 128
	}
	return uint64(t.Width())
}

// doubleDouble is the one floating-point type that is not builtin.
const doubleDouble = "llvm.ppc_fp128"
