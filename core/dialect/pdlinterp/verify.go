package pdlinterp

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/dialect/pdl"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func computation(name string) constraint.Computation {
	if name == "pdl_interp.value_of" {
		return valueOf
	}
	return nil
}

// valueOf gives the handle for the values whose types a handle stands for.
func valueOf(args []ir.Node) ir.Type {
	value := args[0].Context().DefinedType("pdl.value")
	if args[0].Is("pdl.range") {
		return pdl.RangeOf(value)
	}
	return value
}

func opCheck(op string) verify.Check {
	switch {
	case op == "pdl_interp.create_operation":
		return verifyCreateOperation
	case op == "pdl_interp.create_range":
		return pdl.VerifyRange
	case op == "pdl_interp.foreach":
		return verifyForEach
	case strings.HasPrefix(op, "pdl_interp.switch_"):
		return verifySwitch
	}
	return nil
}

func verifyCreateOperation(op ir.Operation) error {
	switch name := op.Attr("name"); {
	case !op.HasAttr("inferredResultTypes"):
	case op.Count("inputResultTypes") > 0:
		return op.Errorf("with inferred results cannot also have explicit result types")
	case pdl.SchemaOf(name) == nil || !pdl.SchemaOf(name).Has("InferTypeOpInterface"):
		return op.Errorf("has inferred results, but the created operation '%s' does not support result type inference "+
			"(or is not registered)", name.Str())
	}
	return nil
}

func verifyForEach(op ir.Operation) error {
	switch args := verify.Args(op.Region(0)); {
	case args.Len() != 1:
		return op.Errorf("requires exactly one argument")
	case args.Type(0) != pdl.ElementOf(op.Operand(0).Type()):
		return op.Errorf("operand must be a range of loop variable type")
	}
	return nil
}

func verifySwitch(op ir.Operation) error {
	list := op.Attr("caseValues")
	values := int64(len(list.Elems()))
	if list.IsDense() {
		values = list.Type().NumElements()
	}
	if cases := op.NumSuccessors() - 1; int64(cases) != values {
		return op.Errorf("expected number of cases to match the number of case values, got %d but expected %d", cases, values)
	}
	return nil
}
