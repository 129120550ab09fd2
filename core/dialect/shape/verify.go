package shape

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "shape.add", "shape.div", "shape.get_extent", "shape.mul", "shape.num_elements", "shape.rank":
		return propagatesErrorsAs(sizeType)
	case "shape.broadcast", "shape.shape_of":
		return propagatesErrorsAs(shapeType)
	case "shape.assuming_all":
		return needsOperands(1, "no operands specified")
	case "shape.cstr_broadcastable":
		return needsOperands(2, "required at least 2 input shapes")
	case "shape.reduce":
		return verifyReduce
	case "shape.yield":
		return verifyYield
	}
	return nil
}

func opFacts(op string) verify.Facts {
	switch op {
	case "shape.func":
		return verify.Facts{IsDeclaration: verify.HasNoBody}
	case "shape.size_to_index", "shape.to_extent_tensor":
		// Each type that the operand may have converts to each that the result may.
		return verify.Facts{CastCompatible: func(_, _ ir.Type) bool { return true }}
	}
	return verify.Facts{}
}

func attributeCheck(name string) verify.AttrCheck {
	if name == "shape.lib" {
		return verifyLibraries
	}
	return nil
}

// propagatesErrorsAs returns the check that the result has the named type if an
// operand can hold an error.
func propagatesErrorsAs(name string) verify.Check {
	return func(op ir.Operation) error {
		if !op.Result(0).Type().Is(name) && slices.ContainsFunc(op.OperandTypes(), holdsErrors) {
			return op.Errorf("if at least one of the operands can hold error values then "+
				"the result must be of type `%s` to propagate them", strings.TrimPrefix(name, "shape."))
		}
		return nil
	}
}

func needsOperands(least int, message string) verify.Check {
	return func(op ir.Operation) error {
		if op.NumOperands() < least {
			return op.Errorf("%s", message)
		}
		return nil
	}
}

// verifyReduce checks the body's arguments: a position, its extent and the
// values so far.
func verifyReduce(op ir.Operation) error {
	args, inits := verify.Args(op.Region(0)), verify.Group(op, "initVals")
	switch ofShape := op.Operand(0).Type().Is(shapeType); {
	case args.Len() != inits.Len()+2:
		return op.Errorf("ReduceOp body is expected to have %d arguments", inits.Len()+2)
	case !args.Type(0).IsIndex():
		return op.Errorf("argument 0 of ReduceOp body is expected to be of IndexType")
	case ofShape && !args.Type(1).Is(sizeType):
		return op.Errorf("argument 1 of ReduceOp body is expected to be of SizeType if the ReduceOp operates on a ShapeType")
	case !ofShape && !args.Type(1).IsIndex():
		return op.Errorf("argument 1 of ReduceOp body is expected to be of IndexType if the ReduceOp operates on an extent tensor")
	}
	if i := args.From(2).Mismatch(inits.Types()); i >= 0 {
		return op.Errorf("type mismatch between argument %d of ReduceOp body and initial value %d", i+2, i)
	}
	return nil
}

func verifyYield(op ir.Operation) error {
	switch values, results := verify.Operands(op), verify.Results(op.Parent()); {
	case values.Len() != results.Len():
		return op.Errorf("number of operands does not match number of results of its parent")
	case !values.SameTypes(results):
		return op.Errorf("types mismatch between yield op and its parent")
	}
	return nil
}

// verifyLibraries checks shape.lib, which names one function library or several.
func verifyLibraries(op ir.Operation, attr ir.NamedAttr) error {
	var symbols ir.SymbolTables
	switch ref := attr.Value; {
	case !op.Is(ir.SymbolTable):
		return op.PlainErrorf("shape.lib attribute may only be on op implementing SymbolTable")
	case ref.Kind() == ir.ArrayAttr:
		return verifyLibraryList(op, ref.Elems(), &symbols)
	case ref.Kind() != ir.SymbolRefAttr:
		return op.PlainErrorf("only SymbolRefAttr or array of SymbolRefAttrs allowed as shape.lib attribute")
	case symbols.ResolveIn(op, ref).IsNil():
		return op.PlainErrorf("shape function library %v not found", ref)
	case symbols.ResolveIn(op, ref).Name() != "shape.function_library":
		return op.PlainErrorf("%v required to be shape function library", ref)
	}
	return nil
}

// verifyLibraryList checks that refs are libraries, no two of which map one op.
func verifyLibraryList(op ir.Operation, refs []ir.Attribute, symbols *ir.SymbolTables) error {
	var mapped ir.Side[bool]
	for _, ref := range refs {
		if ref.Kind() != ir.SymbolRefAttr {
			return op.PlainErrorf("only SymbolRefAttr allowed in shape.lib attribute array")
		}
		library := symbols.ResolveIn(op, ref)
		if library.Name() != "shape.function_library" {
			return op.PlainErrorf("%v does not refer to FunctionLibraryOp", ref)
		}
		for _, entry := range library.Attr("mapping").Entries() {
			seen := mapped.At(entry.Key.ID())
			if *seen {
				return op.PlainErrorf("only one op to shape mapping allowed, found multiple for `%v`", entry.Key)
			}
			*seen = true
		}
	}
	return nil
}
