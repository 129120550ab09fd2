package memref

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// fullyIndexed reports whether the memref that is operand i is followed by one
// operand for each of its dimensions, and no more.
func fullyIndexed(op ir.Operation, i int) bool {
	return op.NumOperands() == i+1+op.Operand(i).Type().Rank()
}

func verifyLoad(op ir.Operation) error {
	if !fullyIndexed(op, 0) {
		return op.Errorf("incorrect number of indices for load, expected %d but got %d",
			op.Operand(0).Type().Rank(), op.NumOperands()-1)
	}
	return nil
}

func verifyStore(op ir.Operation) error {
	if !fullyIndexed(op, 1) {
		return op.Errorf("store index operand count not equal to memref rank")
	}
	return nil
}

func verifyPrefetch(op ir.Operation) error {
	if !fullyIndexed(op, 0) {
		return op.Errorf("too few indices")
	}
	return nil
}

func verifyAtomic(op ir.Operation) error {
	if !fullyIndexed(op, 1) {
		return op.Errorf("expects the number of subscripts to be equal to memref rank")
	}
	value := op.Operand(0).Type()
	kind, _ := op.Def().Attr("kind").Constraint.Enum.Format(op.Attr("kind").Uint())
	switch kind {
	case "assign", "maxnumf", "minnumf": // upstream holds these to no type
	case "addf", "mulf", "maximumf", "minimumf", "maxf", "minf": // the last two are those of 2021
		if !value.IsFloat() {
			return op.Errorf("with kind '%s' expects a floating-point type", kind)
		}
	default:
		if !value.IsInteger() {
			return op.Errorf("with kind '%s' expects an integer type", kind)
		}
	}
	return nil
}

func verifyGenericAtomic(op ir.Operation) error {
	switch args := verify.Args(op.Region(0)); {
	case args.Len() != 1:
		return op.Errorf("expected single number of entry block arguments")
	case args.Type(0) != op.Result(0).Type():
		return op.Errorf("expected block argument of the same type result type")
	}
	for nested := range op.PostOrder() {
		if nested != op && iface.OwnEffects(nested) != 0 {
			return nested.PlainErrorf("body of '%s' should contain only operations with no side effects", op.Name())
		}
	}
	return nil
}

func verifyAtomicYield(op ir.Operation) error {
	if got, want := op.Operand(0).Type(), verify.Results(op.Parent()).Type(0); got != want {
		return op.Errorf("types mismatch between yield op: %v and its parent: %v", got, want)
	}
	return nil
}
