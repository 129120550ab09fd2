package wasmssa

import (
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

const localType, functionType = "wasmssa.local", "functionType"

// referent returns the type of the variable that t refers to, or nil if t is no reference.
func referent(t ir.Type) ir.Type {
	if !t.Is(localType) {
		return ir.Type{}
	}
	return t.Param("elementType").AsType()
}

func signature(function ir.Operation) (inputs, results []ir.Type) {
	t := function.Attr(functionType).TypeValue()
	return t.Inputs(), t.Results()
}

func visibility(symbol ir.Operation) string {
	if symbol.Def().IsInherent("exported") && symbol.HasAttr("exported") {
		return "public"
	}
	return "nested"
}

func inference(op string) constraint.Inference {
	switch op {
	case "wasmssa.local":
		return inferReference
	case "wasmssa.local_get", "wasmssa.local_tee":
		return inferReferent
	}
	return nil
}

func inferReference(s *ir.Signature) ([]ir.Type, error) {
	t := s.Attr("type").TypeValue()
	if t.IsNil() {
		return nil, constraint.ErrInference
	}
	return []ir.Type{s.Context().DefinedType(localType, t.Node)}, nil
}

func inferReferent(s *ir.Signature) ([]ir.Type, error) {
	t := referent(s.Type("localVar"))
	if t.IsNil() {
		return nil, constraint.ErrInference
	}
	return []ir.Type{t}, nil
}

func opCheck(op string) verify.Check {
	switch op {
	case "wasmssa.extend":
		return verifyExtend
	case "wasmssa.local_set":
		return verifySet
	case "wasmssa.local_tee":
		return verifyTee
	case "wasmssa.reinterpret":
		return verifyReinterpret
	}
	return nil
}

func symbolCheck(op string) verify.SymbolCheck {
	if op == "wasmssa.global_get" {
		return verifyGlobalGet
	}
	return nil
}

func traitCheck(trait string) verify.TraitCheck {
	switch trait {
	case "ConstantExpressionInitializerOpTrait":
		return verifyInitializer
	case "LabelBranchingOpInterface":
		return verifyExit
	case "LabelLevelOpInterface":
		return verifyLabel
	}
	return nil
}

func opFacts(op string) verify.Facts {
	if op == "wasmssa.func" {
		return verify.Facts{FunctionType: signature, CheckBody: verifyBody}
	}
	return verify.Facts{}
}

func verifyExtend(op ir.Operation) error {
	bits, t := op.Attr("bitsToTake").Bits(), op.Operand(0).Type()
	count := bits.Word(0)
	if bits.BitLen() > 64 {
		count = 1<<64 - 1
	}
	switch {
	case count != 8 && count != 16 && count != 32:
		return op.PlainErrorf("extend op can only take 8, 16 or 32 bits. Got %d", count)
	case int(count) >= t.Width():
		return op.PlainErrorf("trying to extend the %d low bits from a %v value is illegal", count, t)
	}
	return nil
}

func verifySet(op ir.Operation) error {
	if referent(op.Operand(0).Type()) != op.Operand(1).Type() {
		return op.PlainErrorf("input type and result type of local.set do not match")
	}
	return nil
}

func verifyTee(op ir.Operation) error {
	if t := op.Operand(1).Type(); referent(op.Operand(0).Type()) != t || op.Result(0).Type() != t {
		return op.PlainErrorf("input type and output type of local.tee do not match")
	}
	return nil
}

func verifyReinterpret(op ir.Operation) error {
	switch from, to := op.Operand(0).Type(), op.Result(0).Type(); {
	case from == to:
		return op.PlainErrorf("reinterpret input and output type should be distinct")
	case from.Width() != to.Width():
		return op.PlainErrorf("input type (%v) and output type (%v) have incompatible bit widths", from, to)
	}
	return nil
}

func verifyBody(function ir.Operation) error {
	if verify.HasNoBody(function) {
		return nil
	}
	inputs, _ := signature(function)
	args := verify.Args(function.Region(0))
	if args.Len() != len(inputs) {
		return function.PlainErrorf("entry block should have same number of arguments as function type. "+
			"Function type has %d, entry block has %d", len(inputs), args.Len())
	}
	for i, want := range inputs {
		switch got := referent(args.Type(i)); {
		case got.IsNil():
			return function.PlainErrorf("entry block argument type should be LocalRefType, got %v for block argument %d", args.Type(i), i)
		case got != want:
			return function.PlainErrorf("func argument type #%d(%v) doesn't match entry block referenced type (%v)", i, want, got)
		}
	}
	return nil
}

// verifyGlobalGet checks that an initializer reads only what is constant.
func verifyGlobalGet(op ir.Operation, symbols *ir.SymbolTables) error {
	outer := op.Parent()
	for !outer.IsNil() && !outer.Has("ConstantExpressionInitializerOpTrait") {
		outer = outer.Parent()
	}
	if outer.IsNil() {
		return nil
	}
	switch global := symbols.Resolve(op, op.Attr("global")); {
	case global.IsNil():
		return op.PlainErrorf("symbol @%s is undefined", op.Attr("global").SymbolRoot())
	case global.Name() != "wasmssa.import_global" || global.HasAttr("isMutable"):
		return op.PlainErrorf("global.get op is considered constant if it's referring to a import.global symbol marked non-mutable")
	}
	return nil
}

func verifyInitializer(op ir.Operation, _ *schema.Trait) error {
	for inner := range op.PostOrder() {
		if inner != op && inner.Name() != "wasmssa.return" && !inner.Has("ConstantExprOpTrait") {
			return op.PlainErrorf("expected a constant initializer for this operator, got %s", verify.Quote(inner))
		}
	}
	return nil
}

// verifyExit checks that there are as many labels around op as it leaves.
func verifyExit(op ir.Operation, _ *schema.Trait) error {
	level, labels := uint64(0), uint64(0)
	if op.Def().IsInherent("exitLevel") {
		level = op.Attr("exitLevel").Uint()
	}
	for outer := op.Parent(); labels <= level && outer.Has("LabelLevelOpInterface"); outer = outer.Parent() {
		labels++
	}
	if labels <= level {
		return op.Errorf("exits to level %d, but is nested in %d blocks, loops or ifs", level, labels)
	}
	return nil
}

// verifyLabel checks that a loop has a first block to go back to. The label of any other
// operation is its successor.
func verifyLabel(op ir.Operation, _ *schema.Trait) error {
	if op.Name() == "wasmssa.loop" && op.Region(0).IsEmpty() {
		return op.PlainErrorf("target should be a block defined in same level than operation or in its region.")
	}
	return nil
}
