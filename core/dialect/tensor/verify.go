package tensor

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "tensor.empty", "tensor.generate":
		return verifySizes
	case "tensor.splat":
		return verifySplat
	case "tensor.extract":
		return verifyExtract
	case "tensor.insert":
		return verifyInsert
	case "tensor.concat":
		return verifyConcat
	case "tensor.pad":
		return verifyPad
	case "tensor.reshape":
		return verifyReshape
	case "tensor.expand_shape":
		return verifyExpandShape
	case "tensor.collapse_shape":
		return verifyCollapseShape
	case "tensor.extract_slice":
		return verifyExtractSlice
	case "tensor.insert_slice":
		return verifyInsertSlice
	case "tensor.parallel_insert_slice":
		return verifyParallelInsertSlice
	case "tensor.gather":
		return verifyGather
	case "tensor.scatter":
		return verifyScatter
	}
	return nil
}

func regionCheck(op string) verify.Check {
	switch op {
	case "tensor.generate":
		return verifyGenerateBody
	case "tensor.pad":
		return verifyPadBody
	}
	return nil
}

func opFacts(op string) (facts verify.Facts) {
	switch op {
	case "tensor.cast":
		facts.CastCompatible = canCast
	case "tensor.bitcast":
		facts.CastCompatible = canBitcast
	}
	return facts
}

func canCast(from, to ir.Type) bool {
	return from.Elem() == to.Elem() && verify.CompatiblyShaped(from, to)
}

func canBitcast(from, to ir.Type) bool {
	return from.Elem().Width() == to.Elem().Width() && verify.CompatiblyShaped(from, to)
}

// verifySizes checks an op whose operands are the dynamic sizes of its result.
func verifySizes(op ir.Operation) error {
	return verify.DynamicSizeCount(op, op.Result(0).Type(), op.NumOperands())
}

func verifySplat(op ir.Operation) error {
	return verify.DynamicSizeCount(op, op.Result(0).Type(), op.NumOperands()-1)
}

func verifyExtract(op ir.Operation) error {
	if op.NumOperands()-1 != op.Operand(0).Type().Rank() {
		return op.Errorf("incorrect number of indices for extract_element")
	}
	return nil
}

func verifyInsert(op ir.Operation) error {
	if op.NumOperands()-2 != op.Operand(1).Type().Rank() {
		return op.Errorf("incorrect number of indices")
	}
	return nil
}

func verifyConcat(op ir.Operation) error {
	inputs, result, dim := op.OperandTypes(), op.Result(0).Type(), op.Attr("dim").Int()
	if len(inputs) == 0 {
		return op.Errorf("requires at least one input")
	}
	for _, input := range inputs {
		if input.Rank() != result.Rank() {
			return op.Errorf("rank of concatenated inputs must match result rank")
		}
	}
	for _, input := range inputs {
		if input.Elem() != result.Elem() {
			return op.Errorf("inputs and result element type must match")
		}
	}
	if dim < 0 {
		return op.Errorf("concatenation dim must be non-negative")
	}
	if dim >= int64(result.Rank()) {
		return op.Errorf("concatenation dim must be less than the tensor rank")
	}

	shape := make([]int64, result.Rank())
	for i := range shape {
		shape[i] = inputs[0].Shape()[i]
		for _, input := range inputs[1:] {
			switch size := input.Shape()[i]; {
			case int64(i) == dim:
				shape[i] = verify.AddSizes(shape[i], size)
			case !verify.CompatibleSizes(shape[i], size):
				return op.Errorf("static concatenation size mismatch along non-concatenated dimension %d", i)
			case size != ir.Dynamic:
				shape[i] = size
			}
		}
	}
	if !verify.CompatibleShapes(shape, result.Shape()) {
		return op.Errorf("result type %vdoes not match inferred shape %v static sizes",
			result, op.Context().Tensor(shape, result.Elem(), ir.Attribute{}))
	}
	return nil
}

func verifyPad(op ir.Operation) error {
	source, result := op.Operand(0).Type(), op.Result(0).Type()
	low, high := op.Attr("static_low").Ints(), op.Attr("static_high").Ints()
	if len(low) != source.Rank() || len(high) != source.Rank() {
		return op.PlainErrorf("failed to infer expectedType from sourceType %v, specified resultType is %v", source, result)
	}
	shape, fits := make([]int64, source.Rank()), source.Rank() == result.Rank()
	for i, size := range source.Shape() {
		shape[i] = verify.AddSizes(size, verify.AddSizes(low[i], high[i]))
		fits = fits && (shape[i] == ir.Dynamic || shape[i] == result.Shape()[i])
	}
	if !fits {
		return op.PlainErrorf("specified type %v does not match the inferred type %v",
			result, op.Context().Tensor(shape, source.Elem(), ir.Attribute{}))
	}
	return nil
}

// verifyPadOperands checks that each dynamic amount of padding has an operand.
// Like upstream, it lets spare operands pass.
func verifyPadOperands(op ir.Operation) error {
	for _, side := range [...]string{"low", "high"} {
		if dynamic := verify.CountDynamic(op.Attr("static_" + side).Ints()); dynamic > op.Count(side) {
			return op.PlainErrorf("expected %d dynamic %s values", dynamic, side)
		}
	}
	return nil
}

func verifyPadBody(op ir.Operation) error {
	args, result := verify.Args(op.Region(0)), op.Result(0).Type()
	if args.Len() != result.Rank() {
		return op.PlainErrorf("expected the block to have %d arguments", result.Rank())
	}
	for i := range args.Len() {
		if !args.Type(i).IsIndex() {
			return op.Errorf("expected block argument %d to be an index", i+1)
		}
	}
	if verify.Yielded(op.Region(0)).Type(0) != result.Elem() {
		return op.Errorf("expected yield type to match shape element type")
	}
	return verifyPadOperands(op)
}

func verifyGenerateBody(op ir.Operation) error {
	switch args, result := verify.Args(op.Region(0)), op.Result(0).Type(); {
	case !args.AllIndices():
		return op.PlainErrorf("all body arguments must be index")
	case args.Len() != result.Rank():
		return op.PlainErrorf("must have one body argument per input dimension")
	case verify.Yielded(op.Region(0)).Type(0) != result.Elem():
		return op.Errorf("body must be terminated with a `yield` operation of the tensor element type")
	}
	return nil
}
