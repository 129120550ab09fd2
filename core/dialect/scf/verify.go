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

func verifyIndexSwitch(op ir.Operation) error {
	cases := op.Attr("cases").Ints()
	if regions := op.NumRegions() - 1; regions != len(cases) {
		return op.Errorf("has %d case regions but %d case values", regions, len(cases))
	}
	seen := make(map[int64]bool, len(cases))
	for _, value := range cases {
		if seen[value] {
			return op.Errorf("has duplicate case value: %d", value)
		}
		seen[value] = true
	}
	for i := range op.NumRegions() {
		if err := checkCaseRegion(op, i); err != nil {
			return err
		}
	}
	return nil
}

// checkCaseRegion checks what a region of an scf.index_switch yields.
func checkCaseRegion(op ir.Operation, region int) error {
	yield := verify.LastOp(op.Region(region))
	if yield.Name() != "scf.yield" {
		return op.Errorf("expected region to end with scf.yield, but got %s", yield.Name())
	}
	yielded, results := verify.Operands(yield), verify.Results(op)
	if yielded.SameTypes(results) {
		return nil
	}
	name := "default region"
	if region > 0 {
		name = ir.Sprintf("case region #%d", region-1)
	}
	if yielded.Len() != results.Len() {
		return op.Errorf("expected each region to return %d values, but %s returns %d", results.Len(), name, yielded.Len()).
			Note(yield.Loc(), "see yield operation here")
	}
	i := yielded.Mismatch(results.Types())
	return op.Errorf("expected result #%d of each region to be %v", i, results.Type(i)).
		Note(yield.Loc(), "%s returns %v here", name, yielded.Type(i))
}
