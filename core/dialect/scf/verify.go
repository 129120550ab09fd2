package scf

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "scf.execute_region":
		return verifyExecuteRegion
	case "scf.for":
		return verifyFor
	case "scf.forall":
		return verifyForall
	case "scf.forall.in_parallel":
		return verifyInParallel
	case "scf.if":
		return verifyIf
	case "scf.index_switch":
		return verifyIndexSwitch
	case "scf.parallel":
		return verifyParallel
	case "scf.reduce.return":
		return verifyReduceReturn
	case "scf.while":
		return verifyWhile
	}
	return nil
}

func regionCheck(op string) verify.Check {
	switch op {
	case "scf.for":
		return verifyForBody
	case "scf.reduce":
		return verifyReductions
	}
	return nil
}

// checkTerminator fails with message unless a region of op ends with the named
// operation.
func checkTerminator(op ir.Operation, region int, name, message string) error {
	last := verify.LastOp(op.Region(region))
	if last.Name() == name {
		return nil
	}
	d := op.Errorf("%s", message)
	if !last.IsNil() {
		d.Note(last.Loc(), "terminator here")
	}
	return d
}

func verifyExecuteRegion(op ir.Operation) error {
	switch body := op.Region(0); {
	case body.IsEmpty():
		return op.Errorf("region needs to have at least one block")
	case body.Entry().NumArgs() > 0:
		return op.Errorf("region cannot have any arguments")
	}
	return nil
}

func verifyIf(op ir.Operation) error {
	if op.NumResults() > 0 && op.Region(1).IsEmpty() {
		return op.Errorf("must have an else block if defining values")
	}
	return nil
}

func verifyFor(op ir.Operation) error {
	if op.NumOperands()-numControls != op.NumResults() {
		return op.Errorf("mismatch in number of loop-carried values and defined values")
	}
	return nil
}

// verifyForBody checks the counter. The checks of the loop's interfaces have
// matched the other arguments with the results by now.
func verifyForBody(op ir.Operation) error {
	if verify.Args(op.Region(0)).Type(0) != op.Operand(0).Type() {
		return op.Errorf("expected induction variable to be same type as bounds and step")
	}
	return nil
}

func verifyWhile(op ir.Operation) error {
	if err := checkTerminator(op, 0, "scf.condition", "expects the 'before' region to terminate with 'scf.condition'"); err != nil {
		return err
	}
	return checkTerminator(op, 1, "scf.yield", "expects the 'after' region to terminate with 'scf.yield'")
}

func verifyIndexSwitch(op ir.Operation) error { return verify.SwitchCases(op, "scf.yield") }
