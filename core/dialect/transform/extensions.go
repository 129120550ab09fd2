package transform

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The checks of the extensions that have few.

func checkBounds(op ir.Operation) error {
	for _, side := range [...]string{"lower", "upper"} {
		if want, got := op.NumOperands()-1, len(ints(op, side+"_bounds")); got != want {
			return op.Errorf("incorrect number of %s bounds, expected %d but found %d", side, want, got)
		}
	}
	return nil
}

func checkBufferize(op ir.Operation) error {
	if !iface.Names("memref.copy linalg.copy", op.AttrOrDefault("memcpy_op").Str()) {
		return op.Errorf("unsupported memcpy op")
	}
	for _, name := range [...]string{"print_conflicts", "dump_alias_sets"} {
		if op.AttrOrDefault(name).Bool() && !op.AttrOrDefault("test_analysis_only").Bool() {
			return op.Errorf("'%s' requires 'test_analysis_only'", name)
		}
	}
	return nil
}

func checkGrid(op ir.Operation) error {
	if n := len(ints(op, "grid_dims")); n != 0 && n != 3 {
		return op.Errorf("transform requires empty or size-3 grid_dims")
	}
	return nil
}

func checkKnob(op ir.Operation) error {
	options, selected := op.Attr("options"), op.Attr("selected")
	if !selected.IsNil() && options.Kind() == ir.ArrayAttr && !slices.Contains(options.Elems(), selected) {
		return op.Errorf("provided `selected` attribute is not an element of `options` array of attributes")
	}
	return nil
}

// checkDescription checks that irdl.collect_matching describes one operation and nothing else.
func checkDescription(op ir.Operation) error {
	dialect := verify.LastOp(op.Region(0))
	switch {
	case dialect.IsNil() || !dialect.Prev().IsNil():
		return op.Errorf("expects a single operation in the body")
	case dialect.Name() != "irdl.dialect":
		return op.Errorf("expects the body operation to be irdl.dialect")
	}
	operations, others := 0, false
	for b := range dialect.Blocks() {
		for child := range b.Ops() {
			switch child.Name() {
			case "irdl.operation":
				operations++
			case "irdl.type", "irdl.attribute":
				others = true
			}
		}
	}
	switch {
	case operations != 1:
		return op.Errorf("expects IRDL to contain exactly one operation")
	case others:
		return op.Errorf("IRDL types and attributes are not yet supported")
	}
	return nil
}

func checkConstraints(op ir.Operation) error {
	body := op.Region(0).Entry()
	last := body.Last()
	switch {
	case last.Name() != "smt.yield":
		return op.Errorf("expected 'smt.yield' as terminator")
	case op.NumOperands() != body.NumArgs():
		return op.Errorf("must have the same number of block arguments as operands")
	}
	if err := checkSorts(op, verify.Args(op.Region(0)), "block arg", verify.Operands(op), "operand"); err != nil {
		return err
	}
	for child := range body.Ops() {
		if !strings.HasPrefix(child.Name(), "smt.") {
			return op.Errorf("ops contained in region should belong to SMT-dialect")
		}
	}
	if last.NumOperands() != op.NumResults() {
		return last.Errorf(wrongYieldCount)
	}
	return checkSorts(last, verify.Operands(last), "terminator operand", verify.Results(op), "result")
}

// checkSorts checks that each of the solver's variables can stand for the parameter beside it.
func checkSorts(at ir.Operation, variables verify.Span, variable string, params verify.Span, param string) error {
	for i := range variables.Len() {
		sort, t := variables.Type(i), params.Type(i)
		var held ir.Type
		if t.Is("transform.param") {
			held = t.Param("type").AsType()
		}
		var fits bool
		var spelled, wanted string
		switch {
		case sort.Is("smt.int"):
			fits, spelled, wanted = held.IsInteger(), "!smt.int", "an integer type"
		case sort.Is("smt.bool"):
			fits, spelled, wanted = held.IsIntegerOf(1), "!smt.bool", "i1"
		case sort.Is("smt.bv"):
			fits = held.IsInteger() && int64(held.Width()) == sort.AttrParam("width").Int()
			spelled, wanted = ir.Sprintf("%v", sort), "an integer type of the same bitwidth"
		default:
			return at.Errorf("the type of %s #%d is expected to be either a !smt.bool, a !smt.int, or a !smt.bv", variable, i)
		}
		if !fits && !t.Is("transform.any_param") {
			return at.Errorf("the type of %s #%d is %s though the corresponding %s type (%v) is not wrapping %s", variable, i, spelled, param, t, wanted)
		}
	}
	return nil
}
