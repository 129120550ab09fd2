package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// verifyContraction checks that a valid structured operation sums products.
func verifyContraction(op ir.Operation, _ *schema.Trait) error {
	if !op.Has("LinalgOp") {
		return op.PlainErrorf("expected a LinalgOp")
	}
	if op.NumOperands() != 3 || numInputs(op) != 2 {
		return op.PlainErrorf(notTwoInputs)
	}
	maps, err := indexingMaps(op)
	if err != nil {
		return err
	}
	if fault := contractionFault(op, maps); fault != "" {
		return op.PlainErrorf("%s", fault)
	}
	return nil
}

// contractionFault says why op, with two inputs and an output, does not sum products.
func contractionFault(op ir.Operation, maps []ir.Attribute) string {
	for _, m := range maps {
		if !affine.IsProjectedPermutation(m.AffineMap(), false) {
			return "expected indexing maps to be projected permutations"
		}
	}
	if op.NumRegions() != 1 || !addsProduct(op.Region(0).Entry()) {
		return "expected add/mul op in the body"
	}
	return ""
}

// addsProduct reports whether body yields out + a * b, with the operands in any
// order and with any conversions in between.
func addsProduct(body ir.Block) bool {
	if body.IsNil() || body.NumArgs() != 3 || body.IsEmpty() || body.Last().NumOperands() != 1 {
		return false
	}
	sum := unconverted(body.Last().Operand(0)).Op()
	var multiplication string
	switch sum.Name() {
	case "arith.addf":
		multiplication = "arith.mulf"
	case "arith.addi":
		multiplication = "arith.muli"
	case "arith.ori":
		multiplication = "arith.andi"
	case "complex.add":
		multiplication = "complex.mul"
	default:
		return false
	}
	term, ok := otherOperand(sum, body.Arg(2))
	if !ok || term.Op().Name() != multiplication {
		return false
	}
	factor, ok := otherOperand(term.Op(), body.Arg(0))
	return ok && factor == body.Arg(1)
}

// otherOperand returns what a binary operation combines with v, conversions aside.
func otherOperand(op ir.Operation, v ir.Value) (other ir.Value, ok bool) {
	if op.NumOperands() != 2 {
		return other, false
	}
	lhs, rhs := unconverted(op.Operand(0)), unconverted(op.Operand(1))
	if lhs == v {
		return rhs, true
	}
	return lhs, rhs == v
}

// unconverted follows v back through unary operations without effects.
// Dominance is not verified yet, so a slower walk along the chain detects cycles.
func unconverted(v ir.Value) ir.Value {
	for slow, steps := v, 0; ; steps++ {
		op := v.Op()
		if !iface.DeclaresNoEffects(op) || op.NumOperands() != 1 {
			return v
		}
		if v = op.Operand(0); v == slow {
			return v
		}
		if steps%2 == 1 {
			slow = slow.Op().Operand(0)
		}
	}
}

// usesOnly reports whether each result of m is also one of usual.
func usesOnly(m, usual ir.AffineMap) bool {
	return !slices.ContainsFunc(m.Results(), func(e ir.AffineExpr) bool { return !slices.Contains(usual.Results(), e) })
}

// follows reports whether m has one result for each of loops, which uses it.
func follows(m ir.AffineMap, loops ...int) bool {
	return slices.EqualFunc(m.Results(), loops, func(e ir.AffineExpr, loop int) bool { return affine.UsesDim(loop, e) })
}

// verifyMatmul lets the inputs be transposed, or broadcast along all but the
// last loop.
func verifyMatmul(op ir.Operation) error {
	maps, usual := op.AttrOrDefault(indexingMapsAttr).Elems(), defaultMaps(op.Def()).Elems()
	for i, a := range maps[:min(2, len(maps))] {
		switch m := a.AffineMap(); {
		case !usesOnly(m, usual[i].AffineMap()):
			return op.Errorf("Unexpected dim expression in map result.")
		case len(m.Results()) < 2 && !follows(m, m.NumDims()-1):
			return op.Errorf("Invalid broadcast requested, should be (d2).")
		}
	}
	return nil
}

// The loops of a batched matmul.
const (
	batchLoop = iota
	rowLoop
	columnLoop
	innerLoop
)

// verifyBatchMatmul lets the inputs be transposed within a batch, or broadcast
// along all but the inner loop.
func verifyBatchMatmul(op ir.Operation) error {
	maps, usual := op.AttrOrDefault(indexingMapsAttr).Elems(), defaultMaps(op.Def()).Elems()
	if len(maps) != 3 {
		return op.Errorf("Indexing_map attribute must have 3 affine maps.")
	}
	for i, matrix := range [2][2]int{{rowLoop, innerLoop}, {innerLoop, columnLoop}} {
		m := maps[i].AffineMap()
		switch rank := len(m.Results()); {
		case !usesOnly(m, usual[i].AffineMap()):
			return op.Errorf("Unexpected result dim expression (outside the set of default result dims).")
		case rank > 3:
			return op.Errorf("no. of result dim expressions exceeds 3.")
		case rank == 3 && !affine.UsesDim(batchLoop, m.Results()[0]):
			return op.Errorf("Invalid batch dimension expression.")
		case rank < 3 && !follows(m, innerLoop) && !follows(m, batchLoop, innerLoop) && !follows(m, matrix[:]...):
			return op.Errorf("Invalid broadcast requested.")
		}
	}
	output, rank := maps[2].AffineMap(), len(usual[2].AffineMap().Results())
	if got := len(output.Results()); got != rank {
		return op.Errorf("expects %d dims, but got (%d).", rank, got)
	}
	if !follows(output, []int{batchLoop, rowLoop, columnLoop}[3-rank:]...) {
		return op.Errorf("Invalid output map result dimension.")
	}
	return nil
}

// verifyContract checks that each loop is parallel or runs over both inputs, and
// that one does the latter.
func verifyContract(op ir.Operation) error {
	const (
		perInput  = 1
		perOutput = 4
	)
	maps := op.Attr(indexingMapsAttr).Elems()
	var uses []int
	for i, a := range maps[:min(3, len(maps), op.NumOperands())] {
		m, t := a.AffineMap(), op.Operand(i).Type()
		if i == 0 {
			uses = make([]int, m.NumDims())
		}
		switch {
		case !affine.IsProjectedPermutation(m, false):
			return op.PlainErrorf("provided affine_map is not a projected permutation")
		case t.IsShaped() && t.Rank() != len(m.Results()):
			return op.PlainErrorf("ranks of shaped operand and results of corresponding affine_map differ")
		case !t.IsShaped() && len(m.Results()) > 0:
			return op.PlainErrorf("affine_map specifies shaped access while operand has non-shaped type")
		case m.NumDims() != len(uses):
			return op.PlainErrorf("iteration spaces of provided affine_maps differ")
		}
		for _, e := range m.Results() {
			uses[e.Position()] += [3]int{perInput, perInput, perOutput}[i]
		}
	}
	for loop, use := range uses {
		switch use {
		case 0:
			return op.PlainErrorf("iteration space dim at index %d not used to access any operand", loop)
		case perInput:
			return op.PlainErrorf("iteration space dim at index %d is neither a contracting dim "+
				"nor of parallel iteration type", loop)
		}
	}
	if !slices.Contains(uses, 2*perInput) {
		return op.PlainErrorf("'indexing_maps' do not specify a contracting dimension")
	}
	return nil
}
