package linalg

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// A loopUse is the set of ways in which a convolution's operands use a loop.
type loopUse uint8

const (
	plainInImage  loopUse = 1 << iota // as a whole index
	windowInImage                     // as a term of a sum
	inFilter
	inOutput
)

// loopUses has an entry for each loop.
type loopUses []loopUse

// mark records a use of the loop e. It fails if e is no loop, or if the image
// has used it before and does so again.
func (uses loopUses) mark(e ir.AffineExpr, use loopUse) bool {
	if e.Kind() != ir.AffineDim || e.Position() >= len(uses) || use < inFilter && uses[e.Position()] != 0 {
		return false
	}
	uses[e.Position()] |= use
	return true
}

// markImageIndex accepts a loop, or the sum of two that may each be scaled.
func (uses loopUses) markImageIndex(e ir.AffineExpr) bool {
	if e.Kind() != ir.AffineAdd {
		return uses.mark(e, plainInImage)
	}
	for _, term := range [2]ir.AffineExpr{e.LHS(), e.RHS()} {
		if factor := term.RHS().Kind(); term.Kind() == ir.AffineMul && (factor == ir.AffineConstant || factor == ir.AffineSymbol) {
			term = term.LHS()
		}
		if !uses.mark(term, windowInImage) {
			return false
		}
	}
	return true
}

// verifyConvolution checks that each loop plays one of the parts that loops
// have in a convolution.
func verifyConvolution(op ir.Operation, _ *schema.Trait) error {
	t := templateOf(op.Name())
	if t == nil {
		return op.PlainErrorf("expected a LinalgOp")
	}
	if numInputs(op) < 2 || outputsOf(op).Len() != 1 {
		return op.PlainErrorf("expected op with 2 inputs and 1 output")
	}
	maps, err := indexingMaps(op)
	if err != nil || len(maps) < 2 {
		return err // too few maps are the fault of any structured operation
	}
	image, filter, output := maps[0].AffineMap(), maps[1].AffineMap(), maps[len(maps)-1].AffineMap()
	uses := make(loopUses, max(image.NumDims(), filter.NumDims(), output.NumDims()))
	for _, e := range image.Results() {
		if !uses.markImageIndex(e) {
			return op.PlainErrorf("unexpected input index map for convolutions")
		}
	}
	if !affine.IsProjectedPermutation(filter, false) || !affine.IsProjectedPermutation(output, false) {
		return op.PlainErrorf("expected output/filter indexing maps to be projected permutations")
	}
	for _, e := range filter.Results() {
		uses.mark(e, inFilter)
	}
	for _, e := range output.Results() {
		uses.mark(e, inOutput)
	}
	if fault := uses.fault(t, filter, output); fault != "" {
		return op.PlainErrorf("%s", fault)
	}
	return nil
}

// fault says what is wrong with the first loop of the output, or else of the
// filter, that has no part in a convolution with t's loops.
func (uses loopUses) fault(t *template, filter, output ir.AffineMap) string {
	const stray = "unexpected loop dimension for convolution op"
	for _, e := range output.Results() {
		// It counts batches, pixels, output channels or the channels of a depthwise convolution.
		switch use := uses[e.Position()] &^ inOutput; {
		case use == 0 || use == windowInImage|inFilter:
			return stray
		case t.reduces(e.Position()):
			return "expected all iterators used to access outputs to be parallel"
		}
	}
	loops := len(output.Results())
	for _, e := range filter.Results() {
		// It runs over a window or over the input channels.
		switch use := uses[e.Position()]; {
		case use&inOutput != 0:
			continue
		case use == inFilter:
			return stray
		case !t.reduces(e.Position()):
			return "expected all iterators not used to access outputs to be reduction"
		}
		loops++
	}
	if loops != len(t.loops) {
		return stray
	}
	for _, use := range uses {
		if use&windowInImage != 0 {
			return ""
		}
	}
	return "expected convolved dim to be non-empty"
}
