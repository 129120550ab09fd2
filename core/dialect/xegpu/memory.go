package xegpu

import (
	"github.com/mlirkit/mlirkit/core/dialect/gpu"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Memory spaces, as integers and as the values of xegpu's and xevm's enums.
const (
	globalSpace = 0
	sharedSpace = 3
)

// IsSharedSpace reports whether the memory space of a memref is a workgroup's.
func IsSharedSpace(space ir.Attribute) bool {
	if space.Is(spaceAttr) || space.Is("xevm.addr_space") {
		return space.Int() == sharedSpace
	}
	return gpu.IsSharedSpace(space)
}

// checkSourceSpace checks that a new descriptor is in the memory space of its
// source. Addresses and the spaces of other dialects count as global.
func checkSourceSpace(op ir.Operation) error {
	source := int64(globalSpace)
	if space := op.TypeOf("source").MemorySpace(); space.Kind() == ir.IntegerAttr || space.Is(spaceAttr) {
		source = int64(uint32(space.Int()))
	}
	if desc := descOf(op).space(); desc != source {
		return op.Errorf("Memory space mismatch. Source: %d, TensorDesc: %d", source, desc)
	}
	return nil
}

// An Access is the set of cache policies that suit it, with one bit for each
// value of #xegpu.cache_hint.
type Access uint

const (
	cached Access = 1 << iota
	uncached
	streaming
	readInvalidate
	writeBack
	writeThrough

	Reading = cached | uncached | streaming | readInvalidate
	Writing = cached | uncached | writeBack | writeThrough
)

// CheckHints checks the policy for each level of cache.
func CheckHints(op ir.Operation, allowed Access) error {
	for _, name := range [...]string{"l1_hint", "l2_hint", "l3_hint"} {
		if hint := op.Attr(name); !hint.IsNil() && allowed>>uint64(hint.Int())&1 == 0 {
			return op.Errorf("invalid %s: %v", name, hint)
		}
	}
	return nil
}

// checkDynamic checks that the named operands supply every dynamic entry of the
// static list. As upstream, it lets spare operands pass.
func checkDynamic(op ir.Operation, static, operands string) error {
	if want := verify.CountDynamic(op.Attr(static).Ints()); want > 0 && op.Count(operands) < want {
		return op.Errorf("expected %d operands for the dynamic entries of %s, but got %d", want, static, op.Count(operands))
	}
	return nil
}

// CheckDynamicOffsets checks that an operand supplies each dynamic offset.
func CheckDynamicOffsets(op ir.Operation) error { return checkDynamic(op, "const_offsets", "offsets") }
