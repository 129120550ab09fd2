package dlti

import (
	"math/bits"

	"github.com/mlirkit/mlirkit/core/ir"
)

// ScalarBits returns the size of t, which is no aggregate, in the layout around
// op. It is 0 for a type that has no size.
func ScalarBits(op ir.Operation, t ir.Type) uint64 {
	switch size := typeLayout(t).Bits; {
	case size != nil:
		return size(op, t)
	case t.IsIndex():
		if entry := Lookup(op, t); !entry.IsNil() {
			return entry.Value().Uint()
		}
	case t.Kind() == ir.ComplexType:
		// The second part is aligned to a power of two bytes.
		part := uint64(t.Elem().Width())
		return 1<<bits.Len64(max(part, 8)-1) + part
	}
	return uint64(t.Width())
}
