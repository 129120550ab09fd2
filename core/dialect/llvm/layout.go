package llvm

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/dlti"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The value of a pointer's layout entry is [size, abi, preferred, index?], and
// that of the empty struct's, which stands for all structs, is [abi, preferred?].

const defaultPointerBits = 64

func typeLayout(name string) dlti.TypeLayout {
	switch name {
	case pointerType:
		return dlti.TypeLayout{Check: checkPointerEntry, Refines: pointerRefines, Bits: pointerBits}
	case structType:
		return dlti.TypeLayout{Check: checkStructEntry, Refines: structRefines}
	case ppcFloatType:
		return dlti.TypeLayout{Bits: func(ir.Operation, ir.Type) uint64 { return 128 }}
	}
	return dlti.TypeLayout{}
}

const preferredTooSmall = "preferred alignment is expected to be at least as large as ABI alignment"

func checkPointerEntry(e dlti.Entry) error {
	switch count := e.NumValues(); {
	case count != 3 && count != 4:
		return verify.Errorf("expected layout attribute for %v to be a dense integer elements attribute with 3 or 4 elements",
			e.Type())
	case !holdsWords(e):
		return verify.Errorf("expected i64 parameters for %v", e.Type())
	case e.At(1) > e.At(2):
		return verify.Errorf(preferredTooSmall)
	}
	return nil
}

func checkStructEntry(e dlti.Entry) error {
	_, named := StructName(e.Type())
	switch count := e.NumValues(); {
	case count != 1 && count != 2:
		return verify.Errorf("expected layout attribute for %v to be a dense integer elements attribute of 1 or 2 elements",
			e.Type())
	case !holdsWords(e):
		return verify.Errorf("expected i64 entries for %v", e.Type())
	case named || NumFields(e.Type()) > 0:
		return verify.Errorf("unexpected layout attribute for struct %v", e.Type())
	case e.At(0) > e.At(count-1):
		return verify.Errorf(preferredTooSmall)
	}
	return nil
}

func holdsWords(e dlti.Entry) bool { return e.Value().Type().Elem().IsIntegerOf(64) }

// divides reports whether data aligned to outer is also aligned to inner.
func divides(inner, outer uint64) bool { return inner != 0 && inner <= outer && outer%inner == 0 }

func pointerRefines(inner dlti.Entry, outer []dlti.Entry) bool {
	// Upstream holds the default alignment in bytes and compares it with bits.
	size, alignment := uint64(defaultPointerBits), uint64(defaultPointerBits/8)
	if i := slices.IndexFunc(outer, func(e dlti.Entry) bool { return e.Type() == inner.Type() }); i >= 0 {
		size, alignment = outer[i].At(0), outer[i].At(1)
	}
	return inner.At(0) == size && divides(inner.At(1), alignment)
}

func structRefines(inner dlti.Entry, outer []dlti.Entry) bool {
	return divides(inner.At(0), outer[0].At(0))
}

// pointerBits returns the size of the pointer type t in the layout around op.
func pointerBits(op ir.Operation, t ir.Type) uint64 {
	entry := dlti.Lookup(op, t)
	if entry.IsNil() {
		entry = dlti.Lookup(op, Pointer(op.Context(), 0))
	}
	if entry.IsNil() {
		return defaultPointerBits
	}
	return entry.At(0)
}
