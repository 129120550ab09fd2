package sparsetensor

import (
	"cmp"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The operations whose regions compute on single elements.

// verifyFormula checks that a region, unless it is empty, takes inputs and yields one result.
func verifyFormula(op ir.Operation, region int, name string, result ir.Type, inputs ...ir.Type) error {
	r := op.Region(region)
	switch args := verify.Args(r); {
	case r.IsEmpty():
	case args.Len() != len(inputs):
		return op.PlainErrorf("%s region must have exactly %d arguments", name, len(inputs))
	case !args.HasTypes(inputs):
		return op.PlainErrorf("%s region argument %d type mismatch", name, args.Mismatch(inputs)+1)
	case verify.LastOp(r).Name() != "sparse_tensor.yield":
		return op.PlainErrorf("%s region must end with sparse_tensor.yield", name)
	case !verify.Yielded(r).HasTypes([]ir.Type{result}):
		return op.PlainErrorf("%s region yield type mismatch", name)
	}
	return nil
}

func verifyBinary(op ir.Operation) error {
	result := op.Result(0).Type()
	err := verifyFormula(op, 0, "overlap", result, op.OperandTypes()...)
	for i, words := range [...][2]string{{"left", "first"}, {"right", "second"}} {
		side, t := words[0], op.Operand(i).Type()
		err = cmp.Or(err, verifyFormula(op, i+1, side, result, t))
		if err == nil && op.Region(i+1).IsEmpty() && op.HasAttr(side+"_identity") && t != result {
			return op.PlainErrorf("%s=identity requires %s argument to have the same type as the output", side, words[1])
		}
	}
	return err
}

func verifyUnary(op ir.Operation) error {
	result, absent := op.Result(0).Type(), op.Region(1).Entry()
	err := cmp.Or(verifyFormula(op, 0, "present", result, op.Operand(0).Type()), verifyFormula(op, 1, "absent", result))
	if err != nil || absent.IsNil() {
		return err
	}
	switch v := absent.Last().Operand(0); {
	case v.IsArgument() && v.Block() == op.Block():
		return op.PlainErrorf("absent region cannot yield linalg argument")
	case !v.IsArgument() && v.Op().Name() != "arith.constant" && (v.Block() == absent || v.Block() == op.Block()):
		return op.PlainErrorf("absent region cannot yield locally computed value")
	}
	return nil
}

func verifyReduce(op ir.Operation) error {
	t := op.Operand(0).Type()
	return verifyFormula(op, 0, "reduce", t, t, t)
}

func verifySelect(op ir.Operation) error {
	return verifyFormula(op, 0, "select", op.Context().Int(1), op.Operand(0).Type())
}

func verifyForeach(op ir.Operation) error {
	t, args, inits, results := op.Operand(0).Type(), verify.Args(op.Region(0)), verify.Operands(op).From(1), verify.Results(op)
	switch order := op.Attr("order").AffineMap(); {
	case !order.IsNil() && order.NumDims() != cmp.Or(encodingOf(t).numLevels(), t.Rank()):
		return op.PlainErrorf("Level traverse order does not match tensor's level rank")
	case args.Len() != t.Rank()+1+inits.Len():
		return op.PlainErrorf("Unmatched number of arguments in the block")
	case inits.Len() != results.Len():
		return op.PlainErrorf("Mismatch in number of init arguments and results")
	case !inits.SameTypes(results):
		return op.PlainErrorf("Mismatch in types of init arguments and results")
	case !verify.Yielded(op.Region(0)).SameTypes(results):
		return op.PlainErrorf("Mismatch in types of yield values and results")
	}
	for i := range t.Rank() {
		if !args.Type(i).IsIndex() {
			return op.PlainErrorf("Expecting Index type for argument at index %d", i)
		}
	}
	if elem := args.Type(t.Rank()); elem != t.Elem() {
		return op.PlainErrorf("Unmatched element type between input tensor and block argument, expected:%t, got: %t", t.Elem(), elem)
	}
	return nil
}
