package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyConstantMask(op ir.Operation) error {
	t, sizes := op.Result(0).Type(), op.Attr("mask_dim_sizes").Ints()
	switch {
	case t.Rank() == 0 && len(sizes) != 1:
		return op.PlainErrorf("array attr must have length 1 for 0-D vectors")
	case t.Rank() == 0 && sizes[0] != 0 && sizes[0] != 1:
		return op.PlainErrorf("mask dim size must be either 0 or 1 for 0-D vectors")
	case t.Rank() == 0:
		return nil
	case len(sizes) != t.Rank():
		return op.Errorf("must specify array attr of size equal vector result rank")
	}
	for i, size := range sizes {
		switch whole := t.Shape()[i]; {
		case size < 0 || size > whole:
			return op.Errorf("array attr of size out of bounds of vector result dimension size")
		case t.IsScalableDim(i) && size != 0 && size != whole:
			return op.Errorf("only supports 'none set' or 'all set' scalable dimensions")
		}
	}
	if slices.Min(sizes) == 0 && slices.Max(sizes) != 0 {
		return op.Errorf("expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim")
	}
	return nil
}

func verifyCreateMask(op ir.Operation) error {
	switch rank := op.Result(0).Type().Rank(); {
	case rank == 0 && op.NumOperands() != 1:
		return op.Errorf("must specify exactly one operand for 0-D create_mask")
	case rank != 0 && op.NumOperands() != rank:
		return op.Errorf("must specify an operand for each result vector dimension")
	}
	return nil
}

func verifyMask(op ir.Operation) error {
	body := op.Region(0).Entry()
	masked, yield := body.First(), body.Last()
	switch {
	case masked != yield && masked.Next() != yield:
		return op.Errorf("expects only one operation to mask")
	case yield.Name() != "vector.yield":
		return op.Errorf("expects a terminator within the mask region")
	case yield.NumOperands() != op.NumResults():
		return op.Errorf("expects number of results to match mask region yielded values")
	case masked == yield:
		return nil
	}
	if err := checkMaskedResults(op, masked, yield); err != nil {
		return err
	}
	// There is no expected mask only for an operation that its own verifier refuses.
	if want := expectedMask(masked); !want.IsNil() && op.Operand(0).Type() != want {
		return op.Errorf("expects a %v mask for the maskable operation", want)
	}
	switch passthru := op.TypeOf("passthru"); {
	case passthru.IsNil():
	case masked.Name() != "vector.transfer_read":
		return op.Errorf("doesn't expect a passthru argument for this maskable operation")
	case masked.NumResults() != 1:
		return op.Errorf("expects result when passthru argument is provided")
	case passthru != masked.Result(0).Type():
		return op.Errorf("expects passthru type to match result type")
	}
	return nil
}

// checkMaskedResults checks that op hands on the results of the operation that it masks.
func checkMaskedResults(op, masked, yield ir.Operation) error {
	switch {
	case !masked.Has("MaskableOpInterface"):
		return op.Errorf("expects a MaskableOpInterface within the mask region")
	case masked.NumResults() != op.NumResults():
		return op.Errorf("expects number of results to match maskable operation number of results")
	}
	vectors := 0
	for i := range masked.NumResults() {
		if masked.Result(i) != yield.Operand(i) {
			return op.Errorf("expects all the results from the MaskableOpInterface to match all the values returned by the terminator")
		}
		if masked.Result(i).Type().IsVector() {
			vectors++
		}
	}
	switch {
	case !verify.Results(masked).SameTypes(verify.Results(op)):
		return op.Errorf("expects result type to match maskable operation result type")
	case vectors > 1:
		return op.Errorf("multiple vector results not supported")
	}
	return nil
}

// expectedMask returns the type of the mask that op takes. op is not verified
// yet, and the type is nil if op lacks what determines it.
func expectedMask(op ir.Operation) ir.Type {
	var like ir.Type
	switch op.Name() {
	case "vector.contract":
		return contractionMask(op)
	case "vector.transfer_read":
		return transferMask(verify.Results(op).Type(0), op.Attr("permutation_map").AffineMap())
	case "vector.transfer_write":
		return transferMask(verify.Operands(op).Type(0), op.Attr("permutation_map").AffineMap())
	case "vector.reduction", "vector.multi_reduction":
		like = verify.Operands(op).Type(0)
	case "vector.outerproduct":
		like = verify.Results(op).Type(0)
	case "vector.gather":
		like = op.TypeOf("indices")
	}
	if !like.IsVector() {
		return ir.Type{}
	}
	return maskFor(like)
}

// contractionMask has a bit for each point of the iteration space.
func contractionMask(op ir.Operation) ir.Type {
	var shape []int64
	var scalable []bool
	for _, l := range iterationSpace(op) {
		if l.size() <= 0 {
			return ir.Type{}
		}
		shape, scalable = append(shape, l.size()), append(scalable, l.scalable)
	}
	return op.Context().Vector(shape, op.Context().Int(1), scalable)
}
