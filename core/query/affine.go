package query

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
)

const tooManyInputs = "a number or a position of dimensions or symbols must be between 0 and 1048576"

// count takes a number of dimensions or symbols.
func (a *Args) count() int {
	n := a.Int()
	Require(0 <= n && n <= build.MaxAffineInputs, tooManyInputs)
	return int(n)
}

func (a *Args) atMap() bool { return len(a.Nodes) > 0 && a.Nodes[0].Kind() == ir.AffineMapAttr }

// simplify: expression or map -> the same, with like terms collected
func simplify(a *Args) Answer {
	if a.atMap() {
		return Nodes(affine.SimplifyMap(a.Map()).Node)
	}
	return Nodes(affine.Simplify(a.Expr()).Node)
}

// compose: expression or map, map -> the first, applied to the results of the second
func compose(a *Args) Answer {
	if !a.atMap() {
		return Nodes(affine.Replace(a.Expr(), a.Map().Results(), nil).Node)
	}
	m := affine.Compose(a.Map(), a.Map())
	Require(!m.IsNil(), "the inner map must have a result for each dimension of the outer one")
	Require(m.NumSymbols() <= build.MaxAffineInputs, tooManyInputs)
	return Nodes(m.Node)
}

// shiftDims: expression, shift, from, to -> expression
func shiftDims(a *Args) Answer { return shift(a, ir.AffineDim) }

// shiftSymbols is shiftDims for symbols.
func shiftSymbols(a *Args) Answer { return shift(a, ir.AffineSymbol) }

func shift(a *Args, k ir.Kind) Answer {
	e, by := a.Expr(), a.Int()
	return Nodes(affine.Shift(e, k, int(a.Int()), int(a.Int()), func(at int) int {
		Require(-int64(at) <= by && by <= int64(build.MaxAffineInputs-at), tooManyInputs)
		return at + int(by)
	}).Node)
}

// replace: map or set, old expression, new one, numbers of dimensions and symbols -> map or set
func replace(a *Args) Answer {
	whole, old, replacement := a.mapOrSet(), a.Expr(), a.Expr()
	return a.rewritten(whole, func(x ir.AffineExpr) ir.AffineExpr {
		if x == old {
			return replacement
		}
		return ir.AffineExpr{}
	})
}

// replaceInputs: map or set, an expression for each of its dimensions and then of its
// symbols, numbers of dimensions and symbols -> map or set
func replaceInputs(a *Args) Answer {
	whole := a.mapOrSet()
	dims, symbols := whole.Ints()[0], whole.Ints()[1]
	Require(int64(len(a.Nodes)) == dims+symbols, "expected an expression for each dimension and symbol")
	exprs := make([]ir.AffineExpr, len(a.Nodes))
	for i := range exprs {
		exprs[i] = a.Expr()
	}
	return a.rewritten(whole, affine.SwapInputs(exprs[:dims], exprs[dims:]))
}

func (a *Args) mapOrSet() ir.Node {
	n := a.Node()
	Require(n.Kind() == ir.AffineMapAttr || n.Kind() == ir.IntegerSetAttr, "expected an affine map or an integer set")
	return n
}

// rewritten takes numbers of dimensions and symbols, and gives them to a map or a set
// whose expressions are rewritten. Those may use no others.
func (a *Args) rewritten(whole ir.Node, swap func(ir.AffineExpr) ir.AffineExpr) Answer {
	parts := build.Parts{Kind: whole.Kind(), Ints: append([]int64{int64(a.count()), int64(a.count())}, whole.Ints()[2:]...)}
	r := affine.Rewriter{Swap: swap}
	for _, e := range whole.Refs() {
		parts.Refs = append(parts.Refs, r.Rewrite(ir.AffineExpr{Node: e}).Node)
	}
	n, err := build.Node(a.Context, &parts)
	Check(err)
	return Nodes(n)
}

// compressSymbols: maps -> the maps, without the symbols that none of them uses
func compressSymbols(a *Args) (answer Answer) {
	for _, m := range affine.CompressSharedSymbols(a.Maps()) {
		answer.Nodes = append(answer.Nodes, m.Node)
	}
	return answer
}

// minorIdentity: numbers of dimensions and results -> map
func minorIdentity(a *Args) Answer {
	return mapOr(affine.MinorIdentity(a.Context, a.count(), a.count()), "the number of results must not exceed that of dimensions")
}

// permutation: the position of each result -> map
func permutation(a *Args) Answer {
	Require(len(a.Ints) <= build.MaxAffineInputs, tooManyInputs)
	return mapOr(affine.Permutation(a.Context, a.Ints), "a permutation must hold each position once")
}

// submap: map, positions of results -> map
func submap(a *Args) Answer {
	return mapOr(affine.SubMap(a.Map(), a.Ints), "result position out of bounds")
}

func mapOr(m ir.AffineMap, fault string) Answer {
	Require(!m.IsNil(), fault)
	return Nodes(m.Node)
}

// isPermutation: map -> whether it is one
func isPermutation(a *Args) Answer { return Bool(affine.IsPermutation(a.Map())) }

// isProjectedPermutation: map -> whether it is one
func isProjectedPermutation(a *Args) Answer {
	return Bool(affine.IsProjectedPermutation(a.Map(), false))
}
