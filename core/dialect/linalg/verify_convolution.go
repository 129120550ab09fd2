package linalg

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

const notTwoInputs = "expected op with 2 inputs and 1 output"

func verifyConvolution(op ir.Operation, _ *schema.Trait) error {
	if templateOf(op.Name()) == nil {
		return op.PlainErrorf("expected a LinalgOp")
	}
	if numInputs(op) < 2 || outputsOf(op).Len() != 1 {
		return op.PlainErrorf(notTwoInputs)
	}
	maps, err := indexingMaps(op)
	if err != nil || len(maps) < 2 {
		return err // too few maps are the fault of any structured operation
	}
	if fault := convolutionFault(op, maps); fault != "" {
		return op.PlainErrorf("%s", fault)
	}
	return nil
}

// convolutionFault says why op, with two or more maps, is no convolution: each loop
// must play one of the parts that loops have there. It tells of the first loop of the
// output, or else of the filter, that does not.
func convolutionFault(op ir.Operation, maps []ir.Attribute) string {
	const stray = "unexpected loop dimension for convolution op"
	n, filter, output := nestOf(op, maps), maps[1].AffineMap(), maps[len(maps)-1].AffineMap()
	if !n.markImage(maps[0].AffineMap()) {
		return "unexpected input index map for convolutions"
	}
	if !affine.IsProjectedPermutation(filter, false) || !affine.IsProjectedPermutation(output, false) {
		return "expected output/filter indexing maps to be projected permutations"
	}
	n.markPlain(filter, inSecond)
	n.markPlain(output, inOutput)
	for _, e := range output.Results() {
		// It counts batches, pixels, output channels or the channels of a depthwise convolution.
		switch use := n.at(e).use; {
		case use&^reduction == inOutput || use&^reduction == inOutput|inWindow|inSecond:
			return stray
		case use&reduction != 0:
			return "expected all iterators used to access outputs to be parallel"
		}
	}
	loops := len(output.Results())
	for _, e := range filter.Results() {
		// It runs over a window or over the input channels.
		switch use := n.at(e).use; {
		case use&inOutput != 0:
			continue
		case use&^reduction == inSecond:
			return stray
		case use&reduction == 0:
			return "expected all iterators not used to access outputs to be reduction"
		}
		loops++
	}
	switch {
	case loops != numLoops(op):
		return stray
	case n.with(inWindow, 0) == nil:
		return "expected convolved dim to be non-empty"
	}
	return ""
}
