package verify

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
)

// FunctionType returns the inputs and results of an op with the
// FunctionOpInterface. The op need not be valid.
func FunctionType(function ir.Operation) (inputs, results []ir.Type) {
	if functionType := planOf(function.Def()).facts.FunctionType; functionType != nil {
		return functionType(function)
	}
	t := function.Attr("function_type").TypeValue()
	return t.Inputs(), t.Results()
}

// HasNoBody reports whether a function's region is empty. It suits
// [Facts.IsDeclaration].
func HasNoBody(function ir.Operation) bool {
	return function.NumRegions() == 0 || function.Region(0).IsEmpty()
}

// lacksFunctionType reports whether an op needs [Facts.FunctionType] and has none.
func lacksFunctionType(def *ir.OpDef, facts *Facts) bool {
	if facts.FunctionType != nil {
		return false
	}
	c, spec := def.Context(), def.Attr("function_type")
	return spec != nil && !constraint.Satisfies(c, spec.Constraint, c.TypeAttr(c.Function(nil, nil)).Node)
}

func checkFunction(_ *verifier, op ir.Operation, p *plan) error {
	if op.Attr("function_type").TypeValue().Kind() != ir.FunctionType && lacksFunctionType(op.Def(), &p.facts) {
		return nil
	}
	if check := p.facts.CheckType; check != nil {
		if err := check(op); err != nil {
			return err
		}
	}
	inputs, results := FunctionType(op)
	if err := checkParamAttrs(op, "arg_attrs", "argument", len(inputs)); err != nil {
		return err
	}
	if err := checkParamAttrs(op, "res_attrs", "result", len(results)); err != nil {
		return err
	}
	switch {
	case op.NumRegions() != 1:
		return op.Errorf("expects one region")
	case p.facts.CheckBody != nil:
		return p.facts.CheckBody(op)
	case HasNoBody(op):
		return nil
	}
	args := Args(op.Region(0))
	if args.Len() != len(inputs) {
		return op.Errorf("entry block must have %d arguments to match function signature", len(inputs))
	}
	if i := args.Mismatch(inputs); i >= 0 {
		return op.Errorf("type of entry block argument #%d(%v) must match the type of the corresponding argument in "+
			"function signature(%v)", i, args.Type(i), inputs[i])
	}
	return nil
}

// checkParamAttrs checks the attribute that holds one dictionary for each of a
// function's count arguments or results.
func checkParamAttrs(op ir.Operation, name, noun string, count int) error {
	all := op.Attr(name)
	if !all.IsNil() && len(all.Elems()) != count {
		return op.Errorf("expects %s attribute array to have the same number of elements as the number of function %ss, "+
			"got %d, but expected %d", noun, noun, len(all.Elems()), count)
	}
	for i, attrs := range all.Elems() {
		if attrs.Kind() != ir.DictionaryAttr {
			return op.Errorf("expects %s attribute dictionary to be a DictionaryAttr, but got `%v`", noun, attrs)
		}
		for _, attr := range attrs.Entries() {
			if strings.IndexByte(attr.Name(), '.') < 0 {
				return op.Errorf("%ss may only have dialect attributes", noun)
			}
			hooks := ir.HooksOf[Hooks](op.Context().DialectOf(attr.Name()))
			table := hooks.ArgAttribute
			if name == "res_attrs" {
				table = hooks.ResultAttribute
			}
			if check := find(table, attr.Name()); check != nil {
				if err := check(op, i, attr); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// Call checks the arguments and the results of op against its callee's type, in
// the words of func.call.
func Call(op ir.Operation, args Span, inputs, results []ir.Type) error {
	if args.Len() != len(inputs) {
		return op.Errorf("incorrect number of operands for callee")
	}
	if i := args.Mismatch(inputs); i >= 0 {
		return op.Errorf("operand type mismatch: expected operand type %v, but provided %v for operand number %d",
			inputs[i], args.Type(i), i)
	}
	if op.NumResults() != len(results) {
		return op.Errorf("incorrect number of results for callee")
	}
	if i := Results(op).Mismatch(results); i >= 0 {
		return op.Errorf("result type mismatch at index %d", i).
			Note(op.Loc(), "      op result types: %v", op.ResultTypes()).
			Note(op.Loc(), "function result types: %v", results)
	}
	return nil
}

// Return checks the operands of op against the results of its parent, a function, in the
// words of func.return. verb is "return", or what else the dialect calls that.
func Return(op ir.Operation, verb string) error {
	function, values := op.Parent(), Operands(op)
	_, results := FunctionType(function)
	if values.Len() != len(results) {
		return op.Errorf("has %d operands, but enclosing function (@%s) %ss %d",
			values.Len(), function.SymbolName().Text(), verb, len(results))
	}
	if i := values.Mismatch(results); i >= 0 {
		return op.PlainErrorf("type of %s operand %d (%v) doesn't match function result type (%v) in function @%s",
			verb, i, values.Type(i), results[i], function.SymbolName().Text())
	}
	return nil
}
