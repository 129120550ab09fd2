package affine

import (
	"github.com/mlirkit/mlirkit/core/dialect/arith"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

const (
	extrema     = "affine.min affine.max"
	delinearize = "affine.delinearize_index"
	linearize   = "affine.linearize_index"
)

var rewrites = rewrite.Hooks{
	Folders: []rewrite.Folder{
		{Name: "Apply", Ops: "affine.apply", Fold: foldApply},
		{Name: "MinMax", Ops: extrema, Fold: foldExtremum},
		{Name: "AccessOfCast", Ops: "affine.load affine.store affine.prefetch affine.dma_start affine.dma_wait", Fold: shaped.FoldMemRefCasts},
		{Name: "LoadOfConstantGlobal", Ops: "affine.load", Fold: foldConstantLoad},
		{Name: "For", Ops: "affine.for", Fold: foldFor},
		{Name: "ParallelBounds", Ops: "affine.parallel", Fold: foldParallel},
		{Name: "IfCondition", Ops: "affine.if", Fold: foldCondition},
		{Name: "ConstantBasis", Ops: delinearize + " " + linearize, Fold: foldBasis},
		{Name: "Delinearize", Ops: delinearize, Fold: foldDelinearize},
		{Name: "Linearize", Ops: linearize, Fold: foldLinearize},
	},
	Patterns: []rewrite.Pattern{
		{Name: "CanonicalizeSingleResultAffineMinMaxOp", Ops: extrema, Apply: extremumOfOne},
		{Name: "DeduplicateAffineMinMaxExpressions", Ops: extrema, Apply: dropRepeatedResults},
		{Name: "MergeAffineMinMaxOp", Ops: extrema, Apply: mergeExtrema},
		{Name: "SimplifyAffineOp", Apply: simplifyMap,
			Ops: extrema + " affine.apply affine.load affine.store affine.prefetch affine.vector_load affine.vector_store"},
		{Name: "CanonicalizeAffineMinMaxOpExprAndTermOrder", Ops: extrema, Apply: sortResults},
		{Name: "ExpandNonAffineApply", Ops: "affine.apply", Apply: expandNonAffine},
		{Name: "SimplifyDeadElse", Ops: "affine.if", Apply: dropEmptyElse},
		{Name: "AlwaysTrueOrFalseIf", Ops: "affine.if", Apply: inlineDecidedIf},
		{Name: "CancelDelinearizeOfLinearizeDisjointExactTail", Ops: delinearize, Apply: cancelCommonTail},
		{Name: "DropUnitExtentBasis", Ops: delinearize, Apply: dropUnitResults},
		{Name: "SplitDelinearizeSpanningLastLinearizeArg", Ops: delinearize, Apply: splitLastDigit},
		{Name: "CancelLinearizeOfDelinearizePortion", Ops: linearize, Apply: joinRuns},
		{Name: "DropLinearizeLeadingZero", Ops: linearize, Apply: dropLeadingZero},
		{Name: "DropLinearizeUnitComponentsIfDisjointOrZero", Ops: linearize, Apply: dropUnitDigits},
	},
	Materialize: arith.Materialize,
}

// An outcome is how much is known of the value of an expression.
type outcome uint8

const (
	unknown outcome = iota
	known
	undefined // it divides by zero, or takes a modulus that is not positive
)

// evaluate computes e from the left, given the constants among f's inputs. Overflow wraps.
func (f formula) evaluate(e ir.AffineExpr, constants []ir.Attribute) (int64, outcome) {
	var room [8]ir.AffineExpr
	spine := room[:0]
	for ; e.IsBinary(); e = e.LHS() {
		spine = append(spine, e)
	}
	value, ok := e.Const()
	if !ok {
		if value, ok = constants[f.number(e)].Int64(); !ok {
			return 0, unknown
		}
	}
	for i := len(spine) - 1; i >= 0; i-- {
		rhs, state := f.evaluate(spine[i].RHS(), constants)
		if state != known {
			return 0, state
		}
		k := spine[i].Kind()
		if result, ok := ir.FoldAffine(k, value, rhs); ok || k == ir.AffineAdd || k == ir.AffineMul {
			value = result
		} else if k == ir.AffineMod || rhs == 0 {
			return 0, undefined
		}
	}
	return value, known
}

// settled returns f's results, with a constant for each that those among its inputs decide.
func (f formula) settled(constants []ir.Attribute) []ir.AffineExpr {
	results := make([]ir.AffineExpr, len(f.results))
	for i, e := range f.results {
		if n, state := f.evaluate(e, constants); state == known {
			e = f.c.Constant(n)
		}
		results[i] = e
	}
	return results
}

func toIndex(folding *rewrite.Folding, c *ir.Context, n int64) bool {
	return folding.ToConstant(c.Integer(c.Index(), n))
}

func foldApply(folding *rewrite.Folding, op ir.Operation) bool {
	f := formulaOf(op)
	if v := f.sole(); !v.IsNil() {
		return folding.ToValue(v)
	}
	n, state := f.evaluate(f.results[0], folding.Constants("mapOperands"))
	if state == undefined {
		return folding.ToConstant(f.c.AttrLiteral("#ub.poison"))
	}
	return state == known && toIndex(folding, f.c, n)
}

func foldConstantLoad(folding *rewrite.Folding, op ir.Operation) bool {
	source := op.Operand(0).Op()
	if source.Name() != "memref.get_global" {
		return false
	}
	global := folding.Symbol(source, source.Inherent("name"))
	if global.Name() != "memref.global" || !global.HasAttr("constant") {
		return false
	}
	data, position := global.Inherent("initial_value"), int64(0)
	if data.Kind() != ir.DenseElementsAttr || data.Type().NumElements() == 0 {
		return false
	}
	if !data.IsSplat() {
		for i, e := range op.Inherent("map").AffineMap().Results() {
			n, ok := e.Const()
			size := data.Type().Shape()[i]
			if position = position*size + n; !ok || n < 0 || n >= size {
				return false
			}
		}
	}
	return folding.ToConstant(data.ElementAt(position))
}

// simplifyMap is for an operation whose last operands are the inputs of its "map".
func simplifyMap(r *rewrite.Rewriter, op ir.Operation) bool {
	old := formulaOf(op)
	f := old
	f.attempt((*formula).compose)
	f.attempt((*formula).normalize)
	f.attempt((*formula).narrow)
	return !f.equal(old) && f.replace(r, op, op.Name())
}

// replace puts in op's place an operation that has f for its map and inputs, and none of op's
// discardable attributes.
func (f formula) replace(r *rewrite.Rewriter, op ir.Operation, name string) bool {
	others := iface.Operands(op).Slice(0, op.NumOperands()-op.Inherent("map").AffineMap().NumInputs())
	parts := []any{join(others.Values(), f.operands())}
	for _, a := range op.Def().Schema.Attrs {
		parts = append(parts, a.Name, op.Attr(a.Name))
	}
	return r.ReplaceWith(op, name, append(parts, "map", f.asMap())...)
}

// expandNonAffine is for an operation of which a symbol has turned out to be a dimension. That is
// invalid, and a map cannot divide by a dimension or multiply two.
func expandNonAffine(r *rewrite.Rewriter, op ir.Operation) bool {
	f := formulaOf(op)
	if f.results[0].IsPureAffine() {
		return false
	}
	normal := f
	normal.normalize()
	return f.isAffine() && !normal.isAffine() && r.Replace(op, f.expand(r, f.results[0]))
}
