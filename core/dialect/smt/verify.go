package smt

import (
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func inference(op string) constraint.Inference {
	switch op {
	case "smt.bv.concat":
		return inferConcat
	case "smt.bv.constant":
		return inferConstant
	}
	return nil
}

func inferConcat(s *ir.Signature) ([]ir.Type, error) {
	high, low := widthOf(s.Type("lhs")), widthOf(s.Type("rhs"))
	switch {
	case high == 0 || low == 0:
		return nil, verify.Errorf("only bit-vectors can be concatenated")
	case high+low < 0:
		return nil, verify.Errorf("the width of the concatenation must fit into 63 bits")
	}
	return []ir.Type{bitVectorOf(s.Context(), high+low)}, nil
}

func inferConstant(s *ir.Signature) ([]ir.Type, error) {
	if value := s.Attr("value"); value.Is(bitVector) {
		return []ir.Type{value.Type()}, nil
	}
	return nil, constraint.ErrInference
}

func isQuantifier(op string) bool { return op == "smt.exists" || op == "smt.forall" }

func opCheck(op string) verify.Check {
	switch op {
	case "smt.bv.extract":
		return verifyExtract
	case "smt.bv.repeat":
		return verifyRepeat
	case "smt.distinct", "smt.eq":
		return verifyComparison
	case "smt.exists", "smt.forall":
		return verifyQuantifier
	}
	return nil
}

func regionCheck(op string) verify.Check {
	switch op {
	case "smt.check":
		return verifyCheck
	case "smt.exists", "smt.forall":
		return verifyBinding
	case "smt.solver":
		return verifySolver
	}
	return nil
}

// count returns an attribute of 32 bits, which is read as unsigned.
func count(op ir.Operation, name string) uint64 { return uint64(uint32(op.Attr(name).Int())) }

func verifyExtract(op ir.Operation) error {
	low, length, width := count(op, "lowBit"), uint64(widthOf(op.Result(0).Type())), uint64(widthOf(op.Operand(0).Type()))
	if low+length > width {
		return op.Errorf("range to be extracted is too big, expected range starting at index %d of length %d "+
			"requires input width of at least %d, but the input width is only %d", low, length, low+length, width)
	}
	return nil
}

func verifyRepeat(op ir.Operation) error {
	if widthOf(op.Result(0).Type())%widthOf(op.Operand(0).Type()) != 0 {
		return op.Errorf("result bit-vector width must be a multiple of the input bit-vector width")
	}
	return nil
}

func verifyComparison(op ir.Operation) error {
	if op.NumOperands() < 2 {
		return op.Errorf("'inputs' must have at least size 2, but got %d", op.NumOperands())
	}
	return nil
}

func verifyQuantifier(op ir.Operation) error {
	if op.NumRegions() > 1 && op.HasAttr("noPattern") {
		return op.Errorf("patterns and the no_pattern attribute must not be specified at the same time")
	}
	return nil
}

func verifyBinding(op ir.Operation) error {
	variables, yielded := verify.Args(op.Region(0)), verify.Yielded(op.Region(0))
	switch names := op.Attr("boundVarNames"); {
	case !names.IsNil() && len(names.Refs()) != variables.Len():
		return op.Errorf("number of bound variable names must match number of block arguments")
	case !areValues(variables.Types()):
		return op.Errorf("bound variables must by any non-function SMT value")
	case yielded.Len() != 1:
		return op.Errorf("must have exactly one yielded value")
	case !yielded.Type(0).Is(boolType):
		return op.Errorf("yielded value must be of '!smt.bool' type")
	}
	for i := range op.NumRegions() - 1 {
		if err := verifyPattern(op, i); err != nil {
			return err
		}
	}
	return nil
}

func verifyPattern(op ir.Operation, i int) error {
	pattern := op.Region(i + 1)
	switch {
	case !verify.Args(pattern).SameTypes(verify.Args(op.Region(0))):
		return op.Errorf("block argument number and types of the 'body' and 'patterns' region #%d must match", i)
	case verify.Yielded(pattern).Len() == 0:
		return op.Errorf("'patterns' region #%d must have at least one yielded value", i)
	}
	for top := range pattern.Entry().Ops() {
		for inner := range top.PostOrder() {
			switch {
			case inner.Def().Dialect != op.Def().Dialect:
				return op.Errorf("the 'patterns' region #%d may only contain SMT dialect operations", i).
					Note(inner.Loc(), "first non-SMT operation here")
			case isQuantifier(inner.Name()):
				return op.Errorf("the 'patterns' region #%d must not contain any variable binding operations", i).
					Note(inner.Loc(), "first violating operation here")
			}
		}
	}
	return nil
}

// outcome names a region of smt.check.
func outcome(region int) string { return [...]string{"sat", "unknown", "unsat"}[region] }

func verifyCheck(op ir.Operation) error {
	for i := range op.NumRegions() {
		if !verify.Yielded(op.Region(i)).SameTypes(verify.Results(op)) {
			return op.Errorf("types of yielded values in '%s' region must match return values", outcome(i))
		}
	}
	return nil
}

func verifySolver(op ir.Operation) error {
	switch body := op.Region(0); {
	case !verify.Yielded(body).SameTypes(verify.Results(op)):
		return op.Errorf("types of yielded values must match return values")
	case !verify.Args(body).SameTypes(verify.Operands(op)):
		return op.Errorf("block argument types must match the types of the 'inputs'")
	}
	return nil
}
