package emitc

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The checks of operators, and of emitc.expression.

func opFacts(op string) verify.Facts {
	if op == "emitc.cast" {
		return verify.Facts{CastCompatible: canCast}
	}
	return verify.Facts{}
}

func canCast(from, to ir.Type) bool {
	if isArray(from) {
		return from.Elem() == pointee(to) && from.Rank() == 1 && from.Shape()[0] > 0
	}
	return isScalar(from) && isScalar(to)
}

func isOffset(t ir.Type) bool { return t.IsInteger() || isOpaque(t.Node) }

func verifyAdd(op ir.Operation) error {
	switch a, b := op.Operand(0).Type(), op.Operand(1).Type(); {
	case isPointer(a) && isPointer(b):
		return op.Errorf("requires that at most one operand is a pointer")
	case isPointer(a) && !isOffset(b) || isPointer(b) && !isOffset(a):
		return op.Errorf("requires that one operand is an integer or of opaque type if the other is a pointer")
	}
	return nil
}

func verifySub(op ir.Operation) error {
	switch a, b, result := op.Operand(0).Type(), op.Operand(1).Type(), op.Result(0).Type(); {
	case isPointer(b) && !isPointer(a):
		return op.Errorf("rhs can only be a pointer if lhs is a pointer")
	case isPointer(a) && !isPointer(b) && !isOffset(b):
		return op.Errorf("requires that rhs is an integer, pointer or of opaque type if lhs is a pointer")
	case isPointer(b) && !isOffset(result) && !result.Is("emitc.ptrdiff_t"):
		return op.Errorf("requires that the result is an integer, ptrdiff_t or of opaque type if lhs and rhs are pointers")
	}
	return nil
}

func verifyApply(op ir.Operation) error {
	switch operator, t := op.Attr("applicableOperator").Str(), op.Operand(0).Type(); {
	case operator == "":
		return op.Errorf("applicable operator must not be empty")
	case operator != "&" && operator != "*":
		return op.Errorf("applicable operator is illegal")
	case operator == "*" && !isPointer(t):
		return op.Errorf("operand type must be a pointer when applying `*`")
	case operator == "&" && !isLValue(t):
		return op.Errorf("operand type must be an lvalue when applying `&`")
	case operator == "&" && !isPointer(op.Result(0).Type()):
		return op.Errorf("result type must be a pointer when applying `&`")
	}
	return nil
}

func verifyCallOpaque(op ir.Operation) error {
	if op.Attr("callee").Str() == "" {
		return op.Errorf("callee must not be empty")
	}
	for _, a := range op.Attr("args").Elems() {
		if a.Kind() == ir.IntegerAttr && a.Type().IsIndex() && a.Uint() >= uint64(op.NumOperands()) {
			return op.Errorf("index argument is out of range")
		} else if a.Kind() == ir.ArrayAttr {
			return op.Errorf("array argument has no type")
		}
	}
	for _, a := range op.Attr("template_args").Elems() {
		if k := a.Kind(); k != ir.TypeAttr && k != ir.IntegerAttr && k != ir.FloatAttr && !isOpaque(a.Node) {
			return op.Errorf("template argument has invalid type")
		}
	}
	if slices.ContainsFunc(op.ResultTypes(), isArray) {
		return op.Errorf("cannot return array type")
	}
	return nil
}

func verifySubscript(op ir.Operation) error {
	t, indices, result := op.Operand(0).Type(), op.OperandTypes()[1:], valueType(op.Result(0).Type())
	switch bad := slices.IndexFunc(indices, func(t ir.Type) bool { return !isIntegral(t) }); {
	case isArray(t) && len(indices) != t.Rank():
		return op.Errorf("on array operand requires number of indices (%d) to match the rank of the array type (%d)", len(indices), t.Rank())
	case isArray(t) && bad >= 0:
		return op.Errorf("on array operand requires index operand %d to be integer-like, but got %v", bad, indices[bad])
	case isArray(t) && t.Elem() != result:
		return op.Errorf("on array operand requires element type (%v) and result type (%v) to match", t.Elem(), result)
	case !isPointer(t):
	case len(indices) != 1:
		return op.Errorf("on pointer operand requires one index operand, but got %d", len(indices))
	case bad >= 0:
		return op.Errorf("on pointer operand requires index operand to be integer-like, but got %v", indices[0])
	case pointee(t) != result:
		return op.Errorf("on pointer operand requires pointee type (%v) and result type (%v) to match", pointee(t), result)
	}
	return nil
}

// hasSideEffects reports whether evaluating op twice in C could differ from once. op need not be valid.
func hasSideEffects(op ir.Operation) bool {
	isOverloaded := func(t ir.Type) bool { return !isFundamental(t) }
	switch strings.TrimPrefix(op.Name(), "emitc.") {
	case "address_of", "call", "cast", "conditional":
		return false
	case "call_opaque", "load":
		return true
	case "apply":
		return op.Attr("applicableOperator").Str() == "*"
	case "constant":
		return slices.ContainsFunc(op.ResultTypes(), isOverloaded)
	}
	return slices.ContainsFunc(op.OperandTypes(), isOverloaded)
}

// mayEnd reports whether op, which may be nil, could be a terminator.
func mayEnd(op ir.Operation) bool {
	return op.Is(ir.Terminator) || !op.IsNil() && op.Def().Schema == nil
}

func verifyExpression(op ir.Operation) error {
	body := op.Region(0).Entry()
	yield, root := body.Last(), verify.Yielded(op.Region(0)).At(0)
	switch {
	case !mayEnd(yield) || root.IsNil():
		return op.Errorf("must yield a value at termination")
	case root.Op().IsNil():
		return op.Errorf("yielded value has no defining op")
	case root.Block() != body:
		return op.Errorf("yielded value not defined within expression")
	case root.Type() != op.Result(0).Type():
		return op.Errorf("requires yielded type to match return type")
	}
	for inner := body.First(); inner != yield; inner = inner.Next() {
		switch {
		case !inner.Has("CExpressionInterface"):
			return op.Errorf("contains an unsupported operation")
		case inner.NumResults() != 1:
			return op.Errorf("requires exactly one result for each operation")
		case !inner.HasUses():
			return op.Errorf("contains an unused operation")
		}
	}
	// C spells an operation once for each path to it. A second visit tells all that more would.
	visits := map[ir.Operation]int{}
	for work := []ir.Value{root}; len(work) > 0; {
		inner := work[len(work)-1].Op()
		if work = work[:len(work)-1]; inner.IsNil() || inner.Block() != body || visits[inner] == 2 {
			continue
		}
		if visits[inner]++; visits[inner] == 2 && hasSideEffects(inner) {
			return op.Errorf("requires exactly one use for operations with side effects")
		}
		work = append(work, inner.Operands()...)
	}
	return nil
}
