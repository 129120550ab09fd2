package llvm

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// What a function says about aliasing holds for one call. Alias scopes keep that once it is inlined.

const scopeDeclaration = "llvm.intr.experimental.noalias.scope.decl"

// newScope returns a scope or a domain that is like no other.
func newScope(c *ir.Context, name string, params ...ir.Node) ir.Attribute {
	return c.DefinedAttr(name, append([]ir.Node{c.NewDistinct(c.Unit()).Node}, params...)...)
}

// renewScopes gives a body scopes of its own, as those of two calls are unrelated.
func renewScopes(body ir.Region) {
	c, renewed := body.Context(), map[ir.Attribute]ir.Attribute{}
	renew := func(scope ir.Attribute) ir.Attribute {
		if domain := scope.AttrParam("domain"); renewed[scope].IsNil() {
			if renewed[domain].IsNil() {
				renewed[domain] = newScope(c, "llvm.alias_scope_domain", domain.Param("description"))
			}
			renewed[scope] = newScope(c, "llvm.alias_scope", renewed[domain].Node, scope.Param("description"))
		}
		return renewed[scope]
	}
	body.Parent().Walk(func(op ir.Operation) bool {
		if op.Name() == scopeDeclaration {
			op.SetAttr("scope", renew(op.Attr("scope")))
		}
		for _, name := range [...]string{"alias_scopes", "noalias_scopes"} {
			if op.Has("AliasAnalysisOpInterface") && op.HasAttr(name) {
				var scopes []ir.Attribute
				for _, scope := range op.Attr(name).Elems() {
					scopes = append(scopes, renew(scope))
				}
				op.SetAttr(name, c.Array(scopes))
			}
		}
		return true
	})
}

// scopeArguments declares a scope for each noalias argument, at r's insertion point. An access that
// surely goes through such arguments is put in theirs, and is marked as apart from the rest.
func scopeArguments(r *rewrite.Rewriter, call, function ir.Operation, body ir.Region) {
	type parameter struct {
		arg        ir.Value
		scope      ir.Attribute
		isCaptured bool
	}
	var parameters []parameter
	var domain ir.Attribute
	c, entry := r.Context(), body.Entry()
	for i, arg := range entry.Args() {
		if argumentAttr(function, i, "llvm.noalias").IsNil() || IsCopied(function, i) {
			continue
		}
		if domain.IsNil() {
			domain = newScope(c, "llvm.alias_scope_domain", c.Str(call.Attr("callee").SymbolRoot()).Node)
		}
		scope := newScope(c, "llvm.alias_scope", domain.Node)
		r.Build(scopeDeclaration, "scope", scope)
		parameters = append(parameters, parameter{arg, scope, isCaptured(arg)})
	}
	body.Parent().Walk(func(op ir.Operation) bool {
		if len(parameters) == 0 || !op.Has("AliasAnalysisOpInterface") {
			return len(parameters) > 0
		}
		objects, known := objectsOf(op, entry)
		isCall := op.Name() == "llvm.call"
		if !known || len(objects) == 0 && !isCall {
			return true
		}
		var own, others []ir.Attribute
		for _, p := range parameters {
			if slices.Contains(objects, p.arg) {
				own = append(own, p.scope)
			} else if !isCall || !p.isCaptured {
				others = append(others, p.scope)
			}
		}
		// Memory that no such argument points to is in no scope, and a call may reach any.
		objects = slices.DeleteFunc(objects, func(v ir.Value) bool {
			return !v.IsArgument() && iface.IsConstant(v.Op()) && v.Op().Name() != "llvm.mlir.addressof"
		})
		if extend(op, "noalias_scopes", others); !isCall && len(own) == len(objects) {
			extend(op, "alias_scopes", own)
		}
		return true
	})
}

// isAddress reports whether op, which accesses memory, does so where operand i points.
func isAddress(op ir.Operation, i int) bool {
	switch op.Name() {
	case "llvm.store":
		return i == 1
	case "llvm.atomicrmw", "llvm.cmpxchg":
		return i == 0
	}
	return IsPointer(op.Operand(i).Type().ElemOrSelf())
}

// isCaptured reports whether a pointer may be kept somewhere, for a callee to find.
func isCaptured(pointer ir.Value) bool {
	seen, pending := map[ir.Value]bool{}, []ir.Value{pointer}
	reach := func(v ir.Value) {
		if !seen[v] {
			seen[v], pending = true, append(pending, v)
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for use := range pending[0].Uses() {
			user, owner := use.Owner, use.Owner
			if user.Has("RegionBranchTerminatorOpInterface") {
				owner = user.Parent()
			}
			edges, hasEdges := iface.AppendEdges(nil, owner)
			switch {
			case len(seen) > maxChain:
				return true
			case user.Name() == "llvm.icmp" || owner == pointer.Block().Parent():
			case user.Has("ViewLikeOpInterface") || user.Has("SelectLikeOpInterface"):
				reach(user.Result(0))
			case iface.IsBranch(user) && !user.Has("CallOpInterface"):
				for i, passed := range iface.AppendPassed(nil, user) {
					if at := use.Index - passed.Start(); !passed.At(at).IsNil() {
						reach(user.Successor(i).Arg(at))
					}
				}
			case hasEdges:
				for _, e := range edges {
					for _, input := range e.Inputs.Values() {
						if input.Type() == pending[0].Type() {
							reach(input)
						}
					}
				}
			case !user.Has("AliasAnalysisOpInterface") || user.Name() == "llvm.call" || !isAddress(user, use.Index):
				return true
			}
		}
	}
	return false
}

// objectsOf returns what the addresses of an access are based on. known is false unless each is an
// argument of the entry block, a constant or a slot of the stack.
func objectsOf(access ir.Operation, entry ir.Block) (objects []ir.Value, known bool) {
	var pending []ir.Value
	for i, v := range access.Operands() {
		if isAddress(access, i) {
			pending = append(pending, v)
		}
	}
	seen := map[ir.Value]bool{}
	for steps := 0; len(pending) > 0; steps++ {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch maker, ok := v.Op(), true; {
		case steps == maxChain:
			return nil, false
		case seen[v]:
		case maker.IsNil() && v.Block() == entry || maker.Name() == "llvm.alloca" || maker.Has("ConstantLike"):
			objects = append(objects, v)
		case maker.Has("ViewLikeOpInterface"):
			pending = append(pending, maker.Operand(0))
		case maker.Has("SelectLikeOpInterface") && maker.NumOperands() == 3:
			pending = append(pending, maker.Operand(1), maker.Operand(2))
		default:
			if pending, ok = appendSources(pending, v); !ok {
				return nil, false
			}
		}
		seen[v] = true
	}
	return objects, true
}

// appendSources appends the values that control flow may pass to v, and reports whether they are known.
func appendSources(sources []ir.Value, v ir.Value) (_ []ir.Value, known bool) {
	b, owner, to, before := v.Block(), v.Op(), iface.Parent, len(sources)
	if v.IsArgument() && !b.IsEntry() {
		for use := range b.Uses() {
			if !iface.IsBranch(use.Owner) || len(sources) > maxChain {
				return nil, false
			}
			sources = append(sources, iface.AppendPassed(nil, use.Owner)[use.Index].At(v.Index()))
		}
	} else {
		if v.IsArgument() {
			owner, to = b.Parent(), b.Region().Index()
		}
		edges, _ := iface.AppendEdges(nil, owner)
		for _, e := range edges {
			at := v.Index() - e.Inputs.Start()
			if e.To != to {
				continue
			} else if e.Inputs.At(at) != v {
				return nil, false
			} else if e.From == iface.Parent {
				sources = append(sources, e.Operands.At(at))
				continue
			}
			for from := range owner.Region(e.From).Blocks() {
				if from.Last().Has("RegionBranchTerminatorOpInterface") {
					sources = append(sources, iface.Forwarded(from.Last()).At(at))
				}
			}
		}
	}
	return sources, len(sources) > before && !slices.ContainsFunc(sources[before:], ir.Value.IsNil)
}
