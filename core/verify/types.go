package verify

import (
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
)

// The traits that relate an operation's types.

func needOperand(op ir.Operation) error {
	if op.NumOperands() == 0 {
		return operandCountError(op, arity{1, true})
	}
	return nil
}

// allTypes returns the operand and result types, of which there must be one of
// each. The slice is valid until the next check.
func (v *verifier) allTypes(op ir.Operation) ([]ir.Type, error) {
	if err := needOperand(op); err != nil {
		return nil, err
	}
	if len(v.sig.Results) == 0 {
		return nil, countError(op, arity{1, true}, "result")
	}
	v.types = append(append(v.types[:0], v.sig.Results...), v.sig.Operands...)
	return v.types, nil
}

func sameElements(types []ir.Type) bool {
	for _, t := range types {
		if t.ElemOrSelf() != types[0].ElemOrSelf() {
			return false
		}
	}
	return true
}

func checkSameOperandsAndResultType(v *verifier, op ir.Operation, _ *plan) error {
	types, err := v.allTypes(op)
	for _, t := range types {
		switch first := types[0]; {
		case t == first:
		case t.ElemOrSelf() != first.ElemOrSelf() || !CompatiblyShaped(t, first):
			return op.Errorf("requires the same type for all operands and results")
		case !first.Encoding().IsNil() && t.Encoding() != first.Encoding():
			return op.Errorf("requires the same encoding for all operands and results")
		}
	}
	return err
}

func checkSameOperandsAndResultShape(v *verifier, op ir.Operation, _ *plan) error {
	types, err := v.allTypes(op)
	if !AllCompatiblyShaped(types) {
		return op.Errorf("requires the same shape for all operands and results")
	}
	return err
}

func checkSameOperandsAndResultElementType(v *verifier, op ir.Operation, _ *plan) error {
	types, err := v.allTypes(op)
	if !sameElements(types) {
		return op.Errorf("requires the same element type for all operands and results")
	}
	return err
}

func checkSameTypeOperands(v *verifier, op ir.Operation, _ *plan) error {
	for _, t := range v.sig.Operands {
		if t != v.sig.Operands[0] {
			return op.Errorf("requires all operands to have the same type")
		}
	}
	return nil
}

func checkSameOperandsShape(v *verifier, op ir.Operation, _ *plan) error {
	if !AllCompatiblyShaped(v.sig.Operands) {
		return op.Errorf("requires the same shape for all operands")
	}
	return needOperand(op)
}

func checkSameOperandsElementType(v *verifier, op ir.Operation, _ *plan) error {
	if !sameElements(v.sig.Operands) {
		return op.Errorf("requires the same element type for all operands")
	}
	return needOperand(op)
}

func appendNonScalars(dst, types []ir.Type) []ir.Type {
	for _, t := range types {
		if t.IsVector() || t.IsTensor() {
			dst = append(dst, t)
		}
	}
	return dst
}

func checkElementwise(v *verifier, op ir.Operation, _ *plan) error {
	v.types = appendNonScalars(v.types[:0], v.sig.Operands)
	operands := len(v.types)
	v.types = appendNonScalars(v.types, v.sig.Results)
	switch results := len(v.types) - operands; {
	case len(v.types) == 0:
		return nil
	case operands == 0:
		return op.Errorf("if a result is non-scalar, then at least one operand must be non-scalar")
	case results == 0:
		return op.Errorf("if an operand is non-scalar, then there must be at least one non-scalar result")
	case results != len(v.sig.Results):
		return op.Errorf("if an operand is non-scalar, then all results must be non-scalar")
	}
	alike := AllCompatiblyShaped(v.types)
	for _, t := range v.types {
		alike = alike && t.Kind() == v.types[0].Kind()
	}
	if !alike {
		return op.Errorf("all non-scalar operands/results must have the same shape and base type")
	}
	return nil
}

func checkInferred(v *verifier, op ir.Operation, _ *plan) error {
	s := &v.sig
	if !constraint.CanInfer(s.Def) {
		return nil
	}
	inferred, err := constraint.AppendInferred(v.types[:0], s)
	var d *ir.Diagnostic
	switch {
	case err == constraint.ErrInference:
		return op.Errorf("%v", err)
	case err != nil:
		d = ir.Errorf(op.Loc(), "%v", err)
	case !constraint.Compatible(s.Def, inferred, s.Results):
		d = ir.Errorf(op.Loc(), "'%s' op inferred type(s) %v are incompatible with return type(s) of operation %v",
			op.Name(), inferred, s.Results)
	default:
		v.types = inferred
		return nil
	}
	d.Next = op.Errorf("%v", constraint.ErrInference)
	return d
}

func checkCast(v *verifier, op ir.Operation, p *plan) error {
	from, to := v.sig.Operands, v.sig.Results
	switch compatible := p.facts.CastCompatible; {
	case len(to) == 0:
		return op.Errorf("expected at least one result for cast operation")
	case compatible == nil:
		return nil
	case len(from) > 0 && compatible(from[0], to[0]):
		return nil
	}
	return op.Errorf("operand %s and result %s are cast incompatible", describeTypes(from), describeTypes(to))
}

func describeTypes(types []ir.Type) string {
	switch len(types) {
	case 0:
		return "types []"
	case 1:
		return ir.Sprintf("type %v", types)
	}
	return ir.Sprintf("types %v", types)
}

func checkMemorySpaceCast(v *verifier, op ir.Operation, _ *plan) error {
	switch from, to := v.sig.Operands, v.sig.Results; {
	case len(from) == 0 || len(to) == 0:
		return op.PlainErrorf("memory space cast op must have valid source and target pointers")
	case from[0].Kind() != to[0].Kind():
		return op.PlainErrorf("expected source and target types of the same kind")
	case len(to) != 1:
		return op.PlainErrorf("memory space cast op must have exactly one result")
	}
	return nil
}

func checkShapedDim(v *verifier, op ir.Operation, _ *plan) error {
	switch results := v.sig.Results; {
	case len(results) != 1:
		return op.PlainErrorf("expected single op result")
	case !results[0].IsIndex():
		return op.PlainErrorf("expect index result type")
	}
	return nil
}
