package ptr

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/dlti"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

const pointerType, specAttr = "ptr.ptr", "ptr.spec"

// spaceOf returns the memory space of a pointer or a memref, which for a memref may be nil.
func spaceOf(t ir.Type) ir.Attribute {
	if t.IsMemRef() {
		return t.MemorySpace()
	}
	return t.AttrParam("memorySpace")
}

// complete stores the number of a built #ptr.address as the parser does.
func complete(n ir.Node) ir.Node {
	if c, given := n.Context(), n.AttrParam("value"); n.Is("ptr.address") {
		if value := c.Unbounded(given.Number(), given.Type().Signedness() != ir.Unsigned); !value.IsNil() {
			return c.Define(n.Def(), n.Param("type"), value.Node)
		}
	}
	return n
}

func nodeCheck(name string) verify.NodeCheck {
	switch name {
	case "ptr.ptr_metadata":
		return verifyMetadata
	case specAttr:
		return verifySpec
	}
	return nil
}

func verifyMetadata(n ir.Node) error {
	if n.Param("type").Is(pointerType) {
		return verify.Errorf("the ptr-like type has no metadata")
	}
	return nil
}

func bits(spec ir.Node, name string) uint64 { return spec.AttrParam(name).Uint() }

func verifySpec(spec ir.Node) error {
	const noIndex = 1<<32 - 1
	for _, name := range [...]string{"size", "abi", "preferred", "index"} {
		if n := bits(spec, name); n%8 != 0 && (name != "index" || n != noIndex) {
			return verify.Errorf("%s entry must be divisible by 8", name)
		}
	}
	if bits(spec, "abi") > bits(spec, "preferred") {
		return verify.Errorf("preferred alignment is expected to be at least as large as ABI alignment")
	}
	return nil
}

// What a pointer has where no layout names its type, in bits.
const defaultSize, defaultAlignment = 64, 8

func typeLayout(name string) dlti.TypeLayout {
	if name == pointerType {
		return dlti.TypeLayout{Check: checkEntry, Refines: refines, Bits: pointerBits}
	}
	return dlti.TypeLayout{}
}

func checkEntry(e dlti.Entry) error {
	if !e.Value().Is(specAttr) {
		return verify.Errorf("expected layout attribute for %v to be a #ptr.spec attribute", e.Type())
	}
	return nil
}

func refines(inner dlti.Entry, outer []dlti.Entry) bool {
	size, alignment := uint64(defaultSize), uint64(defaultAlignment)
	if i := slices.IndexFunc(outer, func(e dlti.Entry) bool { return e.Type() == inner.Type() }); i >= 0 {
		size, alignment = bits(outer[i].Value().Node, "size"), bits(outer[i].Value().Node, "abi")
	}
	own := bits(inner.Value().Node, "abi")
	return bits(inner.Value().Node, "size") == size && own != 0 && own <= alignment && alignment%own == 0
}

func pointerBits(op ir.Operation, t ir.Type) uint64 {
	if e := dlti.Lookup(op, t); !e.IsNil() && e.Value().Is(specAttr) {
		return bits(e.Value().Node, "size")
	}
	return defaultSize
}
