package std

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/dialect/memref"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "std.constant":
		return verifyConstant
	case "std.dim":
		return verifyDim
	case "std.generic_atomic_rmw":
		return verifyGenericAtomic
	case "std.memref_reinterpret_cast":
		return verifyReinterpretCast
	case "std.transpose":
		return verifyTranspose
	case "std.subview":
		return verifySubview
	case "std.subtensor_insert":
		return verifySubtensorInsert
	case "std.alloc", "std.alloca", "std.assume_alignment", "std.atomic_rmw", "std.atomic_yield",
		"std.dynamic_tensor_from_elements", "std.global_memref", "std.load", "std.memref_reshape", "std.prefetch",
		"std.return", "std.select", "std.store", "std.subtensor", "std.view":
		return inheritedCheck(op)
	}
	return nil
}

func inheritedCheck(op string) verify.Check {
	return inherited(op, func(h verify.Hooks) func(string) verify.Check { return h.Op })
}

func regionCheck(op string) verify.Check {
	return inherited(op, func(h verify.Hooks) func(string) verify.Check { return h.Regions })
}

func symbolCheck(op string) verify.SymbolCheck {
	if op == "std.constant" {
		return verifyReference
	}
	return inherited(op, func(h verify.Hooks) func(string) verify.SymbolCheck { return h.SymbolUses })
}

func opFacts(op string) verify.Facts {
	facts := inherited(op, func(h verify.Hooks) func(string) verify.Facts { return h.Facts })
	facts.Explain = nil // the rules have their own words
	return facts
}

func verifyConstant(op ir.Operation) error {
	switch value, t := op.Attr("value"), op.Result(0).Type(); {
	case t.Kind() == ir.FunctionType && !value.IsFlatSymbolRef():
		return op.Errorf("requires 'value' to be a function reference")
	case t.Kind() == ir.FunctionType, t.Kind() == ir.NoneType && value.Kind() == ir.UnitAttr:
	case value.Kind() != ir.IntegerAttr && value.Kind() != ir.FloatAttr && !value.IsElements():
		return op.Errorf("unsupported 'value' attribute: %v", value)
	case value.Type() != t:
		return op.Errorf("requires attribute's type (%v) to match op's return type (%v)", value.Type(), t)
	}
	return nil
}

func verifyReference(op ir.Operation, symbols *ir.SymbolTables) error {
	if !op.Attr("value").IsFlatSymbolRef() {
		return nil
	}
	return ir.HooksOf[verify.Hooks](op.Context().Dialect("func")).SymbolUses("func.constant")(op, symbols)
}

func verifyDim(op ir.Operation) error {
	t := op.Operand(0).Type()
	index, isKnown := iface.ConstantInt(op.Operand(1))
	if t.HasRank() && (t.Rank() == 0 || isKnown && (index < 0 || index >= int64(t.Rank()))) {
		return op.Errorf("index is out of range")
	}
	return nil
}

func verifyGenericAtomic(op ir.Operation) error {
	if op.Count("indices") != op.TypeOf("memref").Rank() {
		return op.Errorf("expects the number of subscripts to be equal to memref rank")
	}
	return ir.HooksOf[verify.Hooks](op.Context().Dialect("memref")).Op("memref.generic_atomic_rmw")(op)
}

// ReinterpretedType returns the most exact type for the result of a
// std.memref_reinterpret_cast.
func ReinterpretedType(op ir.Operation) ir.Type {
	offsets, sizes, strides := verify.StaticSlice(op)
	return memref.StridedView(op.Operand(0).Type(), sizes, strides, offsets[0])
}

func verifyReinterpretCast(op ir.Operation) error {
	if want, got := ReinterpretedType(op), op.Result(0).Type(); !memref.CanCast(want, got) {
		return op.Errorf("expected result type to be compatible with %v, but got %v", want, got)
	}
	return nil
}

// Admits reports whether a size, a stride or an offset in a type is true of one that is
// known to be exact, which may be dynamic.
func Admits(claimed, exact int64) bool { return claimed == exact || claimed == ir.Dynamic }

// SubviewType returns the most exact type for the result of a std.subview, at the rank
// that it has. The type is nil if the result is not of that slice. In 2021, more of a
// layout was left dynamic than today.
func SubviewType(op ir.Operation) ir.Type {
	base, view := op.Operand(0).Type(), op.Result(0).Type()
	starts, sizes, steps := verify.StaticSlice(op)
	strides, offset, _ := memref.SliceLayout(base, starts, steps)
	claimed, claimedOffset, _ := affine.StridesAndOffset(view)
	var kept []int64
	for i, size := range sizes {
		if n := len(kept); n < view.Rank() && view.Shape()[n] == size && Admits(claimed[n], strides[i]) {
			kept = append(kept, strides[i])
		} else if size != 1 {
			return ir.Type{}
		}
	}
	if len(kept) != view.Rank() || !Admits(claimedOffset, offset) || view.Elem() != base.Elem() {
		return ir.Type{}
	}
	return memref.StridedView(base, view.Shape(), kept, offset)
}

func verifySubview(op ir.Operation) error {
	base, view := op.Operand(0).Type(), op.Result(0).Type()
	if base.MemorySpace() != view.MemorySpace() {
		return op.PlainErrorf("different memory spaces specified for base memref type %v and subview memref type %v", base, view)
	}
	starts, sizes, steps := verify.StaticSlice(op)
	if SubviewType(op).IsNil() {
		strides, offset, _ := memref.SliceLayout(base, starts, steps)
		return op.PlainErrorf("expected result type to be %v or a rank-reduced version, but got %v",
			memref.StridedView(base, sizes, strides, offset), view)
	}
	return verify.SliceInBounds(op, base.Shape(), starts, sizes, steps)
}

// TransposedType returns the type of a strided memref with its dimensions permuted.
func TransposedType(source ir.Type, permutation ir.AffineMap) ir.Type {
	strides, offset, _ := affine.StridesAndOffset(source)
	shape, _ := affine.Permute(permutation, source.Shape())
	strides, _ = affine.Permute(permutation, strides)
	return memref.StridedView(source, shape, strides, offset)
}

// SameView reports whether two strided memref types differ at most in how they spell
// their layouts.
func SameView(a, b ir.Type) bool {
	strides, offset, _ := affine.StridesAndOffset(b)
	aStrides, aOffset, _ := affine.StridesAndOffset(a)
	return memref.StridedView(a, a.Shape(), aStrides, aOffset) == memref.StridedView(b, b.Shape(), strides, offset)
}

// verifyTranspose also admits the type that 2021 inferred, whose strides went through
// the inverse of the permutation.
func verifyTranspose(op ir.Operation) error {
	source, result, permutation := op.Operand(0).Type(), op.Result(0).Type(), op.Attr("permutation").AffineMap()
	if permutation.NumSymbols() > 0 || !affine.IsPermutation(permutation) || permutation.NumDims() != source.Rank() {
		return op.Errorf("expected a permutation map of same rank as the input")
	}
	want := TransposedType(source, permutation)
	if SameView(want, result) {
		return nil
	}
	if source.Rank() > 2 {
		strides, offset, _ := affine.StridesAndOffset(TransposedType(source, affine.InversePermutation(permutation)))
		if SameView(memref.StridedView(source, want.Shape(), strides, offset), result) {
			return nil
		}
	}
	return op.Errorf("output type %v does not match transposed input type %v", result, want)
}

// verifySubtensorInsert admits a source whose type says more or less than the sizes do.
func verifySubtensorInsert(op ir.Operation) error {
	source, dest := op.Operand(0).Type(), op.Operand(1).Type()
	starts, sizes, steps := verify.StaticSlice(op)
	fits := verify.CompatibleShapes(sizes, source.Shape()) || verify.ReducesTo(sizes, source.Shape())
	if !fits || source.Elem() != dest.Elem() {
		return op.Errorf("expected source type to be compatible with %v, but got %v",
			op.Context().Tensor(sizes, dest.Elem(), ir.Attribute{}), source)
	}
	return verify.SliceInBounds(op, dest.Shape(), starts, sizes, steps)
}
