package transform

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The checks of match.structured and its predicates.

func checkMatch(op ir.Operation) error {
	body := op.Region(0)
	switch args, stranger := verify.Args(body), firstWithout(body, "MatchOpInterface"); {
	case args.Len() != 1:
		return op.Errorf("expected one body argument")
	case !has(args.Type(0), opHandle):
		return op.Errorf("expected body argument to implement %s", opHandle)
	case !stranger.IsNil() && stranger != verify.LastOp(body):
		return op.Errorf("expects nested operations to implement MatchOpInterface").Note(stranger.Loc(), "offending operation")
	}
	return nil
}

func checkPredicate(op ir.Operation, _ *schema.Trait) error {
	parent := op.Parent()
	if parent.Name() != "transform.match.structured" {
		return op.Errorf("expects parent op to be 'transform.match.structured'")
	}
	if subject := verify.Args(parent.Region(0)).At(0); !subject.IsNil() && op.Operand(0) != subject {
		return op.Errorf("expected predicate to apply to the surrounding structured op")
	}
	return nil
}

func checkMatchBody(op ir.Operation) error {
	forms := 0
	for _, name := range [...]string{"reduction_position", "passthrough", "elementwise", "contraction"} {
		if op.HasAttr(name) {
			forms++
		}
	}
	switch {
	case forms > 1:
		return op.Errorf(`only one of {"reduction_position", "passthrough", "elementwise", "contraction"} is allowed`)
	case op.HasAttr("contraction") && len(op.Attr("contraction").Elems()) != 2:
		return op.Errorf(`expects "contraction" to contain two elements`)
	}
	return nil
}

func checkMatchDim(op ir.Operation) error {
	if op.HasAttr("parallel") && op.HasAttr("reduction") {
		return op.Errorf("cannot request the same dimension to be both parallel and reduction")
	}
	return checkPositions(op, ints(op, "raw_dim_list"))
}

func checkMatchOperand(op ir.Operation) error {
	switch {
	case op.HasAttr("permutation") && op.HasAttr("projected_permutation"):
		return op.Errorf(`"permutation" and "projected_permutation" are mutually exclusive`)
	case len(ints(op, "raw_position_list")) > 1 && op.NumResults() > 0:
		return op.Errorf("cannot bind multiple inputs/inits to the same value")
	}
	return checkOperandPositions(op)
}

func checkMatchResult(op ir.Operation) error {
	switch anyUser, singleUser := op.HasAttr("any"), op.HasAttr("single"); {
	case (anyUser || singleUser) != has(op.Result(0).Type(), opHandle):
		return op.Errorf("expects either the any/single keyword or the type value handle result type")
	case anyUser && singleUser:
		return op.Errorf("'any' and 'single' are mutually exclusive")
	}
	return nil
}

func checkOperandPositions(op ir.Operation) error {
	return checkPositions(op, ints(op, "raw_position_list"))
}

func checkPositions(op ir.Operation, list []int64) error {
	switch all := op.HasAttr("is_all"); {
	case all && op.HasAttr("is_inverted"):
		return op.Errorf("cannot request both 'all' and 'inverted' values in the list")
	case all && len(list) > 0:
		return op.Errorf("cannot both request 'all' and specific values in the list")
	case !all && len(list) == 0:
		return op.Errorf("must request specific values in the list if 'all' is not specified")
	}
	// As upstream, only neighbours are compared. Its interpreter refuses other repeats.
	for i := 1; i < len(list); i++ {
		if list[i] == list[i-1] {
			return op.Errorf("expected the listed values to be unique")
		}
	}
	return nil
}
