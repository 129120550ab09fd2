package upgrade

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release/llvm12/std"
	"github.com/mlirkit/mlirkit/core/verify"
)

// heir returns the name of what an operation of std becomes.
func (u *upgrader) heir(old ir.Operation) string {
	switch name := old.Name(); {
	case name == "std.dim" || name == "std.rank":
		return family(old.Operand(0).Type()) + name[len("std."):]
	case name == "std.splat" && old.Result(0).Type().IsVector():
		return "vector.broadcast"
	case name == "std.constant" && old.Attr("value").IsFlatSymbolRef():
		return "func.constant"
	}
	if u.heirs[old.Def()] == "" {
		u.heirs[old.Def()] = std.Heir(old.Name())
	}
	return u.heirs[old.Def()]
}

func (u *upgrader) std(old ir.Operation) {
	s := u.like(old, u.heir(old))
	if old.Has("OffsetSizeAndStrideOpInterface") {
		u.slice(old, s)
		return
	}
	switch old.Name() {
	case "std.constant":
		if t := s.Types[0]; t.Kind() == ir.NoneType || t.IsInteger() && !t.IsSignless() {
			u.refuse(old, "arith.constant cannot make a value of type %v", t)
		}
	case "std.alloc", "std.alloca":
		if old.Attr("alignment").Int() == 0 {
			s.SetAttr("alignment", ir.Attribute{})
		}
	case "std.atomic_rmw":
		s.SetAttr("kind", u.atomicKind(old, s.Def))
	case "std.tensor_store":
		s.SetAttr("writable", u.c.Unit())
	case "std.assume_alignment":
		*u.aligned.At(old.Operand(0).ID()) = u.result(s, s.Operands[0].Type()).Op()
		return
	case "std.transpose":
		exact := std.TransposedType(s.Operands[0].Type(), s.Attr("permutation").AffineMap())
		if !std.SameView(exact, s.Types[0]) {
			u.refuse(old, "the strides of its result are not those of %v", exact)
		}
		u.replaceWithCast(old, s, exact)
		return
	case "std.load":
		u.useAlignment(old, s, 0)
	case "std.store":
		u.useAlignment(old, s, 1)
	}
	u.replace(old, s)
}

// atomicKind renumbers the kind of a std.atomic_rmw.
func (u *upgrader) atomicKind(old ir.Operation, def *ir.OpDef) ir.Attribute {
	kind, _ := old.Def().Attr("kind").Constraint.Enum.Format(old.Attr("kind").Uint())
	switch kind {
	case "maxf":
		kind = "maximumf"
	case "minf":
		kind = "minimumf"
	}
	number, _ := def.Attr("kind").Constraint.Enum.Parse(kind)
	return u.c.I64(int64(number))
}

// useAlignment has an access go through the result of an earlier assumption about its
// memref, which is operand i. Today an assumption holds for that result alone.
func (u *upgrader) useAlignment(old ir.Operation, s *ir.State, i int) {
	assumption := u.aligned.Get(old.Operand(i).ID())
	for b := u.block; !assumption.IsNil() && !b.IsNil(); b = b.Parent().Block() {
		if b == assumption.Block() {
			s.Operands[i] = assumption.Result(0)
			return
		}
	}
}

// slice finishes an operation that has offsets, sizes and strides.
func (u *upgrader) slice(old ir.Operation, s *ir.State) {
	offsets, sizes, strides := verify.StaticSlice(old)
	u.setStaticSlice(s, offsets, sizes, strides)
	exact := s.Types[0]
	switch source := s.Operands[0].Type(); old.Name() {
	case "std.subview":
		exact = u.Type(std.SubviewType(old))
	case "std.memref_reinterpret_cast":
		exact = u.Type(std.ReinterpretedType(old))
	case "std.subtensor_insert":
		if source.Rank() == len(sizes) {
			s.Operands[0] = u.cast(s.Operands[0], u.c.Tensor(sizes, source.Elem(), source.Encoding()))
		}
	}
	if exact.IsMemRef() && std.SameView(exact, s.Types[0]) {
		exact = s.Types[0]
	}
	u.replaceWithCast(old, s, exact)
}

func (u *upgrader) shapeOrTensor(old ir.Operation) {
	name := old.Name()
	if name == "shape.join" {
		name = "shape.meet"
	}
	s := u.like(old, name)
	switch name {
	case "shape.fn_lib_terminator":
		return
	case "shape.const_shape":
		if s.Types[0].IsTensor() {
			extents := old.Attr("shape").Type().NumElements()
			u.replaceWithCast(old, s, u.c.Tensor([]int64{extents}, u.c.Index(), ir.Attribute{}))
			return
		}
	case "shape.split_at":
		if s.Operands[1].Type().IsInteger() {
			s.Operands[1] = u.result(u.state("arith.index_cast", s.Operands[1]), u.c.Index())
		}
	case "tensor.extract":
		if t := s.Operands[0].Type(); !t.HasRank() {
			shape := slices.Repeat([]int64{ir.Dynamic}, old.Count("indices"))
			s.Operands[0] = u.cast(s.Operands[0], u.c.Tensor(shape, t.Elem(), ir.Attribute{}))
		}
	}
	u.replace(old, s)
}
