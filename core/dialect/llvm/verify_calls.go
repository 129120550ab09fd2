package llvm

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

const noCallee = "must have either a `callee` attribute or at least an operand"

func verifyBundles(op ir.Operation) error {
	tags, bundles := op.Attr(bundleTags).Elems(), len(op.Attr(bundleSizes).Ints())
	switch {
	case slices.ContainsFunc(tags, func(tag ir.Attribute) bool { return tag.Kind() != ir.StringAttr }):
		return op.PlainErrorf("operand bundle tag must be a StringAttr")
	case len(tags) != bundles:
		return op.PlainErrorf("expected %d operand bundle tags, but actually got %d", bundles, len(tags))
	}
	return nil
}

func verifyCallIntrinsic(op ir.Operation) error {
	if !strings.HasPrefix(op.Attr("intrin").Str(), "llvm.") {
		return op.Errorf("intrinsic name must start with 'llvm.'")
	}
	return verifyBundles(op)
}

func verifyInlineAsm(op ir.Operation) error {
	if keyword(op, "tail_call_kind") == "musttail" {
		return op.Errorf("tail call kind 'musttail' is not supported by this operation")
	}
	return nil
}

// callArgs returns the operands that a call or an invoke passes to its callee.
func callArgs(op ir.Operation) verify.Span {
	operands := verify.Group(op, "callee_operands")
	if op.HasAttr("callee") {
		return operands
	}
	return operands.From(1)
}

func hasCallee(op ir.Operation) bool {
	return op.HasAttr("callee") || op.Count("callee_operands") > 0
}

// checkVariadicType checks a call or an invoke against the type that it states.
func checkVariadicType(op ir.Operation) error {
	t := op.Attr("var_callee_type").TypeValue()
	if t.IsNil() {
		return nil
	}
	args, params, result := callArgs(op), paramTypes(t), verify.Results(op).Type(0)
	switch i := args.Mismatch(params); {
	case !isVariadic(t):
		return op.Errorf("expected var_callee_type to be a variadic function type")
	case len(params) > args.Len():
		return op.Errorf("expected var_callee_type to have at most %d parameters", args.Len())
	case i >= 0:
		return op.Errorf("var_callee_type parameter type mismatch: %v != %v", params[i], args.Type(i))
	case result.IsNil() && !returnType(t).Is(voidType):
		return op.Errorf("expected var_callee_type to return void")
	case !result.IsNil() && result != returnType(t):
		return op.Errorf("var_callee_type return type mismatch: %v != %v", returnType(t), result)
	}
	return nil
}

func verifyCallee(op ir.Operation, symbols *ir.SymbolTables) error {
	if err := checkVariadicType(op); err != nil {
		return err
	}
	name := op.Attr("callee")
	switch {
	case !hasCallee(op):
		return op.Errorf(noCallee)
	case name.IsNil() && !IsPointer(op.Operand(0).Type()):
		return op.Errorf("indirect call expects a pointer as callee: %v", op.Operand(0).Type())
	case name.IsNil():
		return nil
	}
	switch callee := symbols.Resolve(op, name); callee.Name() {
	case "":
		return op.Errorf("'%s' does not reference a symbol in the current scope", name.SymbolRoot())
	case ifuncOp:
		return checkCallType(op, callee.Attr("i_func_type").TypeValue())
	case funcOp:
		if needsLocation(op, callee) {
			return op.PlainErrorf("inlinable function call in a function with a DISubprogram location must have a debug location")
		}
		return checkCallType(op, functionType(callee))
	}
	return op.Errorf("'%s' does not reference a valid LLVM function or IFunc", name.SymbolRoot())
}

func checkCallType(op ir.Operation, t ir.Type) error {
	args, params, result := callArgs(op), paramTypes(t), verify.Results(op).Type(0)
	switch i, void := args.Mismatch(params), returnType(t).Is(voidType); {
	case !t.Is(funcType):
		return op.Errorf("callee does not have a functional type: %v", t)
	case isVariadic(t) && !op.HasAttr("var_callee_type"):
		return op.Errorf("missing var_callee_type attribute for vararg call")
	case !isVariadic(t) && args.Len() != len(params):
		return op.Errorf("incorrect number of operands (%d) for callee (expecting: %d)", args.Len(), len(params))
	case args.Len() < len(params):
		return op.Errorf("incorrect number of operands (%d) for varargs callee (expecting at least: %d)", args.Len(), len(params))
	case i >= 0:
		return op.Errorf("operand type mismatch for operand %d: %v != %v", i, args.Type(i), params[i])
	case result.IsNil() && !void:
		return op.Errorf("expected function call to produce a value")
	case !result.IsNil() && void:
		return op.Errorf("calling function with void result must not produce values")
	case !void && result != returnType(t):
		return op.Errorf("result type mismatch: %v != %v", result, returnType(t))
	}
	return nil
}

// needsLocation reports whether a call lacks the location that inlining would
// need to join the debug information of two functions.
func needsLocation(call, callee ir.Operation) bool {
	if call.Loc().Kind() != ir.UnknownLoc || verify.HasNoBody(callee) || !hasSubprogram(callee) {
		return false
	}
	caller := call.Parent()
	for !caller.IsNil() && !caller.Has("FunctionOpInterface") {
		caller = caller.Parent()
	}
	return !caller.IsNil() && hasSubprogram(caller)
}

// hasSubprogram reports whether some part of op's location is fused with a
// #llvm.di_subprogram.
func hasSubprogram(op ir.Operation) bool {
	if kind := op.Loc().Kind(); kind == ir.UnknownLoc || kind == ir.FileLoc {
		return false
	}
	found, seen := []ir.Node{op.Loc().Attr(op.Context()).Node}, map[ir.Node]bool{}
	for i := 0; i < len(found); i++ {
		for _, part := range found[i].Refs() {
			if part.Is("llvm.di_subprogram") {
				return true
			}
			if part.Kind().IsLocation() && !seen[part] {
				found, seen[part] = append(found, part), true
			}
		}
	}
	return false
}

func verifyInvoke(op ir.Operation) error {
	if err := checkVariadicType(op); err != nil {
		return err
	}
	switch unwind := op.Successor(1); {
	case unwind.IsEmpty():
		return op.PlainErrorf("must have at least one operation in unwind destination")
	case unwind.First().Name() != landingpadOp:
		return op.PlainErrorf("first operation in unwind destination should be a llvm.landingpad operation")
	case !hasCallee(op):
		return op.Errorf(noCallee)
	}
	return verifyBundles(op)
}

func verifyLandingpad(op ir.Operation) error {
	if function := enclosingFunc(op); !function.IsNil() && !function.HasAttr("personality") {
		return op.PlainErrorf("llvm.landingpad needs to be in a function with a personality")
	}
	if op.NumOperands() == 0 && !op.HasAttr("cleanup") {
		return op.PlainErrorf("landingpad instruction expects at least one clause or cleanup attribute")
	}
	for i, clause := range op.Operands() {
		switch source := clause.Op(); {
		case IsArray(clause.Type()), source.Name() == addressOfOp, source.Name() == "llvm.mlir.zero":
		case source.Name() != "llvm.bitcast":
			return op.PlainErrorf("clause #%d is not a known constant - null, addressof, bitcast", i)
		case source.NumOperands() == 0 || source.Operand(0).Op().Name() != addressOfOp:
			return op.PlainErrorf("constant clauses expected").
				Note(source.Loc(), "global addresses expected as operand to bitcast used in clauses for landingpad")
		}
	}
	return nil
}
