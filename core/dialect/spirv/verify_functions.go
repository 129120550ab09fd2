package spirv

import (
	"cmp"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opFacts(op string) verify.Facts {
	switch op {
	case functionOp:
		return verify.Facts{CheckType: verifyFunctionType, CheckBody: verifyFunctionBody}
	case graphOp:
		return verify.Facts{CheckType: verifyGraphType, CheckBody: verifyGraphBody}
	}
	return verify.Facts{}
}

func verifyFunctionType(op ir.Operation) error {
	inputs, results := verify.FunctionType(op)
	if len(results) > 1 {
		return op.Errorf("cannot have more than one result")
	}
	for i, t := range inputs {
		var aliasing string
		if all := op.Attr("arg_attrs").Elems(); i < len(all) && all[i].Get(decoration).Is(decoration) {
			aliasing = all[i].Get(decoration).EnumCase()
		}
		held := pointee(t)
		if held.Is(pointerType) {
			if isPhysical(held) && aliasing != "AliasedPointer" && aliasing != "RestrictPointer" {
				return op.Errorf("with a pointer points to a physical buffer pointer must be decorated either 'AliasedPointer' or 'RestrictPointer'")
			}
			continue
		}
		if held.Is(arrayType) {
			t = held.Elem()
		}
		if isPhysical(t) && aliasing != "Aliased" && aliasing != "Restrict" {
			return op.Errorf("with physical buffer pointer must be decorated either 'Aliased' or 'Restrict'")
		}
	}
	return nil
}

// checkBody checks the entry block of a function or a graph, and then each operation in it.
// Those are not yet verified.
func checkBody(op ir.Operation, noun string, check func(nested ir.Operation, results []ir.Type) error) error {
	if verify.HasNoBody(op) {
		return nil
	}
	inputs, results := verify.FunctionType(op)
	args := verify.Args(op.Region(0))
	if args.Len() != len(inputs) {
		return op.Errorf("entry block must have %d arguments to match %s signature", len(inputs), noun)
	}
	if i := args.Mismatch(inputs); i >= 0 {
		return op.Errorf("type of entry block argument #%d(%v) must match the type of the corresponding argument in %s signature(%v)",
			i, args.Type(i), noun, inputs[i])
	}
	for nested := range op.PostOrder() {
		if err := check(nested, results); err != nil {
			return err
		}
	}
	return nil
}

func verifyFunctionBody(function ir.Operation) error {
	return checkBody(function, "function", func(op ir.Operation, results []ir.Type) error {
		switch name := op.Name(); {
		case name == "spirv.Return" && len(results) > 0:
			return op.Errorf("cannot be used in functions returning value")
		case name != "spirv.ReturnValue":
		case len(results) != 1:
			return op.Errorf("returns 1 value but enclosing function requires %d results", len(results))
		case verify.Operands(op).Mismatch(results) >= 0:
			return op.Errorf(" return value's type (%v) mismatch with function's result type (%v)", op.Operand(0).Type(), results[0])
		}
		return nil
	})
}

func verifyGraphType(op ir.Operation) error {
	if _, results := verify.FunctionType(op); len(results) == 0 {
		return op.Errorf("there should be at least one result")
	}
	return nil
}

func verifyGraphBody(graph ir.Operation) error {
	tensors := func(noun string, types []ir.Type) error {
		for i, t := range types {
			if !t.Is(tensorType) {
				return graph.Errorf("type of %s #%d must be a TensorArmType, but got %v", noun, i, t)
			}
		}
		return nil
	}
	inputs, results := verify.FunctionType(graph)
	if err := cmp.Or(tensors("argument", inputs), tensors("result", results)); err != nil {
		return err
	}
	return checkBody(graph, "graph", func(op ir.Operation, results []ir.Type) error {
		if op.Name() != "spirv.ARM.GraphOutputs" {
			return nil
		}
		if op.NumOperands() != len(results) {
			return op.Errorf("is returning %d value(s) but enclosing spirv.ARM.Graph requires %d result(s)", op.NumOperands(), len(results))
		}
		if i := verify.Operands(op).Mismatch(results); i >= 0 {
			return op.PlainErrorf("type of return operand %d (%v) doesn't match graph result type (%v)", i, op.Operand(i).Type(), results[i])
		}
		return nil
	})
}

// verifyGraphOutputs leaves the types to the graph.
func verifyGraphOutputs(op ir.Operation) error {
	if op.Parent().Name() != graphOp {
		return op.Errorf("expects parent op '%s'", graphOp)
	}
	return nil
}

func symbolCheck(op string) verify.SymbolCheck {
	if op == "spirv.FunctionCall" {
		return verifyCallee
	}
	return nil
}

func verifyCallee(op ir.Operation, symbols *ir.SymbolTables) error {
	callee := symbols.Resolve(op, op.Attr("callee"))
	if callee.Name() != functionOp {
		return op.Errorf("callee function '%s' not found in nearest symbol table", op.Attr("callee").SymbolRoot())
	}
	inputs, results := verify.FunctionType(callee)
	switch i := verify.Operands(op).Mismatch(inputs); {
	case op.NumOperands() != len(inputs):
		return op.Errorf("has incorrect number of operands for callee: expected %d, but provided %d", len(inputs), op.NumOperands())
	case i >= 0:
		return op.Errorf("operand type mismatch: expected operand type %v, but provided %v for operand number %d", inputs[i], op.Operand(i).Type(), i)
	case op.NumResults() != len(results):
		return op.Errorf("has incorrect number of results has for callee: expected %d, but provided %d", len(results), op.NumResults())
	case !verify.Results(op).HasTypes(results):
		return op.Errorf("result type mismatch: expected %v, but provided %v", results[0], op.Result(0).Type())
	}
	return nil
}
