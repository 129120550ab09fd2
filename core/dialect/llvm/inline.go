package llvm

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/dlti"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// argumentAttr returns an attribute of a function's argument, or nil.
func argumentAttr(function ir.Operation, i int, name string) ir.Attribute {
	if all := function.Attr("arg_attrs").Refs(); i < len(all) {
		return all[i].AsAttr().Get(name)
	}
	return ir.Attribute{}
}

// IsCopied reports whether a function's argument points to a copy of what the caller's does.
func IsCopied(function ir.Operation, i int) bool {
	return !argumentAttr(function, i, "llvm.byval").IsNil()
}

// MayBeReplaced reports whether the linker may choose another body for a function.
func MayBeReplaced(function ir.Operation) bool {
	return function.Name() == "llvm.func" && iface.Names("weak linkonce", function.Inherent("linkage").EnumCase())
}

// An Inliner has the rules for inlining an llvm.call. It must not outlive a change to a symbol
// table. The zero value is ready to use.
type Inliner struct{ tables ir.SymbolTables }

// Allows reports whether a function may be inlined, as far as its signature and attributes other than no_inline say.
func (*Inliner) Allows(function ir.Operation) bool {
	if function.Name() != "llvm.func" || isVariadic(function.Attr("function_type").TypeValue()) ||
		function.HasAttr("personality") || MayBeReplaced(function) {
		return false
	}
	for i := range iface.Args(function.Region(0)).Len() {
		copied := argumentAttr(function, i, "llvm.byval").TypeValue()
		if !argumentAttr(function, i, "llvm.inalloca").IsNil() || IsCopied(function, i) && measure(function, copied).alignment == 0 {
			return false
		}
	}
	return !slices.ContainsFunc(function.Attr("passthrough").Elems(), func(a ir.Attribute) bool {
		return a.Kind() == ir.StringAttr && iface.Names("noduplicate presplitcoroutine returns_twice strictfp", a.Str())
	})
}

// Adapt makes body, which is that of a function or a copy, fit to stand for a call. It inserts
// what that needs before the call, and where the caller allocates.
func (x *Inliner) Adapt(r *rewrite.Rewriter, call, function ir.Operation, body ir.Region) {
	first := call // of what stands for the call
	for i, arg := range body.Entry().Args() {
		if !IsCopied(function, i) {
			continue
		}
		pointer, start := x.copyArgument(r, call, function, i)
		if arg.ReplaceAllUses(pointer); first == call {
			first = start
		}
	}
	bindStack(r, call, body)
	renewScopes(body)
	r.Before(first)
	r.Loc = call.Loc()
	scopeArguments(r, call, function, body)
	inheritFromCall(call, body)
}

func constant64(r *rewrite.Rewriter, n uint64) ir.Value {
	return r.Value("llvm.mlir.constant", r.Context().Int(64), "value", r.Context().I64(int64(n)))
}

// copyArgument returns a pointer to a copy of an argument that is passed by value, and the
// first operation that fills it. If none is needed, those are the argument and the call.
func (x *Inliner) copyArgument(r *rewrite.Rewriter, call, function ir.Operation, i int) (ir.Value, ir.Operation) {
	pointer, t := call.Operand(i), argumentAttr(function, i, "llvm.byval")
	layout, wanted := measure(function, t.TypeValue()), argumentAttr(function, i, "llvm.align").Uint()
	if keepsArguments(function) && (wanted <= layout.alignment || x.align(pointer, wanted)) {
		return pointer, call
	}
	// Each thread needs a copy of its own.
	home := call.Block().Region()
	for home != pointer.Block().Region() && !iface.Names("affine.parallel gpu.launch scf.forall scf.parallel", home.Parent().Name()) {
		home = home.ParentRegion()
	}
	r.AtStart(home.Entry())
	r.Loc = pointer.Loc()
	slot := r.Value("llvm.alloca", constant64(r, 1), pointer.Type(), "elem_type", t, "alignment", int64(max(wanted, layout.alignment)))
	r.Before(call)
	r.Loc = pointer.Loc()
	size := constant64(r, layout.size)
	r.Build("llvm.intr.memcpy", slot, pointer, size, "isVolatile", r.Context().Bool(false))
	return slot, size.Op()
}

// keepsArguments reports whether a function changes nothing that its arguments point to, be it
// through them or in another way.
func keepsArguments(function ir.Operation) bool {
	const modifies = 2 // the bit of ModRefInfo
	effects := function.Attr("memory_effects")
	if effects.IsNil() || effects.AttrParam("argMem").Int()&modifies != 0 {
		return false
	}
	keeps := true
	if effects.AttrParam("other").Int()&modifies != 0 {
		function.Walk(func(op ir.Operation) bool {
			keeps = keeps && (op == function || iface.OwnEffects(op)&iface.Writes == 0)
			return keeps
		})
	}
	return keeps
}

// align reports whether a pointer has an alignment, which it gives to a slot of the stack if
// the stack then needs no more than it does anyway.
func (x *Inliner) align(pointer ir.Value, wanted uint64) bool {
	switch maker := pointer.Op(); maker.Name() {
	case "llvm.alloca":
		var natural uint64
		for _, e := range slices.Backward(dlti.Entries(maker)) {
			if e.Key().Str() == "dlti.stack_alignment" {
				natural = e.Value().Uint() / 8
			}
		}
		if has := max(maker.Attr("alignment").Uint(), 1); has < wanted && (natural == 0 || wanted <= natural || has > natural) {
			maker.SetAttr("alignment", maker.Context().I64(int64(wanted)))
		}
		return maker.Attr("alignment").Uint() >= wanted
	case "llvm.mlir.addressof":
		global := x.tables.Resolve(maker, maker.Attr("global_name"))
		return global.Name() == "llvm.mlir.global" && global.Attr("alignment").Uint() >= wanted
	}
	b := pointer.Block()
	return pointer.IsArgument() && b.IsEntry() && b.Parent().Name() == "llvm.func" &&
		argumentAttr(b.Parent(), pointer.Index(), "llvm.align").Uint() >= wanted
}

// bindStack keeps the stack from growing with each run of an inlined body. Slots of constant size
// move to where the caller allocates, and the others are released at each return.
func bindStack(r *rewrite.Rewriter, call ir.Operation, body ir.Region) {
	var fixed, marked []ir.Operation
	hasDynamic := false
	for b := range body.Blocks() {
		for op := range b.Ops() {
			if op.Name() != "llvm.alloca" {
				continue
			} else if iface.Constant(op.Operand(0)).Kind() != ir.IntegerAttr {
				hasDynamic = true
			} else if b.IsEntry() {
				fixed = append(fixed, op)
			}
		}
	}
	var saved ir.Value
	if r.Loc = call.Loc(); hasDynamic {
		r.AtStart(body.Entry())
		saved = r.Value("llvm.intr.stacksave", Pointer(r.Context(), 0))
	}
	scope := call
	for p := scope.Parent(); p.Def().Schema != nil && !p.Is(ir.IsolatedFromAbove) && !p.Has("AutomaticAllocationScope"); p = p.Parent() {
		scope = p
	}
	r.AtStart(scope.Block().Region().Entry())
	start := r.Point
	for _, slot := range fixed {
		size := iface.Constant(slot.Operand(0))
		if r.Before(slot); !size.Number().IsZero() && !hasLifetime(slot.Result(0)) {
			r.Build("llvm.intr.lifetime.start", slot.Result(0))
			marked = append(marked, slot)
		}
		r.Point = start
		slot.SetOperand(0, r.Value("llvm.mlir.constant", slot.Operand(0).Type(), "value", size))
		r.Move(slot)
	}
	for b := range body.Blocks() {
		if !b.Last().Has("ReturnLike") {
			continue
		}
		r.Before(b.Last())
		if r.Loc = call.Loc(); hasDynamic {
			r.Build("llvm.intr.stackrestore", saved)
		}
		for _, slot := range marked {
			r.Loc = slot.Loc()
			r.Build("llvm.intr.lifetime.end", slot.Result(0))
		}
	}
}

func hasLifetime(slot ir.Value) bool {
	for pending := []ir.Value{slot}; len(pending) > 0; pending = pending[1:] {
		for use := range pending[0].Uses() {
			switch use.Owner.Name() {
			case "llvm.intr.lifetime.start", "llvm.intr.lifetime.end":
				return true
			case "llvm.bitcast":
				pending = append(pending, use.Owner.Result(0))
			}
		}
	}
	return false
}

// inheritFromCall gives the operations of body what a call says of all that it does.
func inheritFromCall(call ir.Operation, body ir.Region) {
	isTail := func(op ir.Operation) bool {
		return op.Name() == "llvm.call" && iface.Names("tail musttail", op.Inherent("TailCallKind").EnumCase())
	}
	caller := call.Parent()
	for !caller.Parent().IsNil() && !caller.Has("FunctionOpInterface") {
		caller = caller.Parent()
	}
	var subprogram ir.Attribute
	if loc := caller.Loc(); loc.Kind() == ir.FusedLoc && loc.Attr(call.Context()).Refs()[0].Is("llvm.di_subprogram") {
		subprogram = loc.Attr(call.Context()).Refs()[0].AsAttr()
	}
	body.Parent().Walk(func(op ir.Operation) bool {
		if op.Has("AliasAnalysisOpInterface") {
			extend(op, "alias_scopes", call.Attr("alias_scopes").Elems())
			extend(op, "noalias_scopes", call.Attr("noalias_scopes").Elems())
		}
		if op.Has("AccessGroupOpInterface") && op.Block().Region() == body {
			extend(op, "access_groups", call.Attr("access_groups").Elems())
		}
		if isTail(op) { // which promises to leave alone the stack of a function that is now another
			op.SetAttr("TailCallKind", op.Context().AttrLiteral("#llvm.tailcallkind<none>"))
		}
		for _, e := range op.Attrs().Entries() {
			if !subprogram.IsNil() && e.Value.Is("llvm.loop_annotation") {
				op.SetAttr(e.Name(), calledFrom(e.Value, call.Loc(), subprogram))
			}
		}
		return true
	})
}

// extend adds to an attribute that is an array, or absent.
func extend(op ir.Operation, name string, more []ir.Attribute) {
	if len(more) > 0 {
		op.SetAttr(name, op.Context().Array(append(slices.Clone(op.Attr(name).Elems()), more...)))
	}
}

// calledFrom returns the annotation of a loop with its locations in a caller.
func calledFrom(loop ir.Attribute, site ir.Location, subprogram ir.Attribute) ir.Attribute {
	c, def := loop.Context(), loop.Def()
	params := make([]ir.Node, len(def.Params))
	for i := range params {
		name := def.Params[i].Name
		if params[i] = loop.Param(name); !params[i].IsNil() && (name == "startLoc" || name == "endLoc") && params[i].Depth() < ir.MaxNesting/2 {
			params[i] = c.Fused([]ir.Location{c.CallSite(params[i].AsAttr().Location(), site)}, subprogram).Attr(c).Node
		}
	}
	return c.Define(def, params...).AsAttr()
}
