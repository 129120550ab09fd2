package iface

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// successorGroup returns the index of the operand group that goes to a successor, or a
// negative number. A successor "dest" gets the group "destOperands", or else the last
// groups go to the successors in order. A nested group has one list for each block.
func successorGroup(op *schema.Op, successor int) int {
	declared := min(successor, len(op.Successors)-1)
	for i := range op.Operands {
		if rest, ok := strings.CutPrefix(op.Operands[i].Name, op.Successors[declared].Name); ok && rest == "Operands" {
			return i
		}
	}
	return len(op.Operands) - len(op.Successors) + declared
}

// AppendPassed appends, for each successor of an operation with the BranchOpInterface, the
// operands that become the block's arguments. It stops at a successor for which a nested
// group has no list. op must have the number of successors that its schema asks for.
func AppendPassed(passed []Span, op ir.Operation) []Span {
	spec := op.Def().Schema
	var rest Span // what the blocks of a variadic successor have not yet taken
	for i := range op.NumSuccessors() {
		group, nth := successorGroup(spec, i), max(0, i+1-len(spec.Successors))
		if group < 0 {
			passed = append(passed, Span{})
			continue
		}
		if nth == 0 {
			rest = operandGroup(op, group)
		}
		own := rest
		if spec.Operands[group].Arity == schema.Nested {
			sizes := op.Attr(spec.Operands[group].SizesAttr).Ints()
			if nth >= len(sizes) {
				break
			}
			own = rest.Slice(0, int(sizes[nth]))
			rest = rest.From(own.Len())
		}
		passed = append(passed, own)
	}
	return passed
}

// IsBranch reports whether op has the BranchOpInterface, and can pass any number of
// values to each of its successors.
func IsBranch(op ir.Operation) bool {
	if !op.Has("BranchOpInterface") {
		return false
	}
	spec := op.Def().Schema
	for i, successor := range spec.Successors {
		group, arity := successorGroup(spec, i), schema.Variadic
		if successor.Variadic {
			arity = schema.Nested
		}
		if group < 0 || spec.Operands[group].Arity != arity {
			return false
		}
	}
	return !op.Has("SameVariadicOperandSize") || len(spec.Successors) == 1 && len(spec.Operands) <= 2 && spec.Operands[0].Arity == schema.Single
}

// Passed returns what a valid branch passes to each successor, in new slices.
func Passed(op ir.Operation) [][]ir.Value {
	var room [2]Span
	lists := make([][]ir.Value, op.NumSuccessors())
	for i, span := range AppendPassed(room[:0], op) {
		lists[i] = span.Values()
	}
	return lists
}

// SetPassed changes what [Passed] returns, for an operation of which [IsBranch] holds.
func SetPassed(op ir.Operation, lists [][]ir.Value) {
	spec, groups := op.Def().Schema, op.Groups()
	for i, successor := range spec.Successors {
		group := successorGroup(spec, i)
		if !successor.Variadic {
			groups[group] = lists[i]
			continue
		}
		var sizes []int64
		groups[group] = nil
		for _, list := range lists[i:] {
			groups[group], sizes = append(groups[group], list...), append(sizes, int64(len(list)))
		}
		op.SetAttr(spec.Operands[group].SizesAttr, op.Context().DenseI32Array(sizes))
	}
	op.SetGroups(groups)
}

// Chosen returns where control goes from a valid op whose first operand has a constant
// value, which may be nil: the index of a successor or, along an [Edge], that of a region
// or [Parent]. ok is false if that is not known.
func Chosen(op ir.Operation, first ir.Attribute) (target int, ok bool) {
	choose := factsOf(op.Def()).Choose
	if choose == nil || first.Kind() != ir.IntegerAttr || !op.Operand(0).Type().IsScalar() {
		return 0, false
	}
	if t, n := op.Operand(0).Type(), first.Number(); t != first.Type() { // as that of an llvm.mlir.constant may be
		first = op.Context().Number(t, n.Resize(t.Width(), n.Width() > 1))
	}
	return choose(op, first), true
}

// FirstIfTrue is the [Model.Choose] of a branch on a condition.
func FirstIfTrue(_ ir.Operation, condition ir.Attribute) int {
	if condition.Bool() {
		return 0
	}
	return 1
}

// ByCaseValue is the [Model.Choose] of a switch whose first successor is the default, and
// whose others are for the elements of the attribute "case_values".
func ByCaseValue(op ir.Operation, flag ir.Attribute) int {
	values, value := op.Inherent("case_values"), flag.Number()
	for i := 1; i < op.NumSuccessors(); i++ {
		if values.NumberAt(int64(i - 1)).Equal(value) {
			return i
		}
	}
	return 0
}

// SinglePredecessor returns the operation that branches to b if there is exactly one way
// to b, and otherwise nil.
func SinglePredecessor(b ir.Block) (branch ir.Operation) {
	for use := range b.Uses() {
		if !branch.IsNil() {
			return ir.Operation{}
		}
		branch = use.Owner
	}
	return branch
}

// Call returns the parts of a valid operation with the CallOpInterface. It calls the
// symbol, or if that is nil the function that is a value.
func Call(op ir.Operation) (symbol ir.Attribute, function ir.Value, arguments Span) {
	arguments = Operands(op)
	if group, _, ok := op.Def().Group("callee_operands"); ok {
		arguments = arguments.Slice(0, operandGroup(op, group).end)
	}
	if symbol = Callee(op); !symbol.IsNil() {
		return symbol, ir.Value{}, arguments
	}
	return ir.Attribute{}, arguments.At(0), arguments.From(1)
}

// Callee returns the symbol that an operation with the CallOpInterface names, or nil.
func Callee(op ir.Operation) ir.Attribute {
	for _, name := range [...]string{"callee", "target"} {
		if symbol := op.Attr(name); symbol.Kind() == ir.SymbolRefAttr && op.Def().IsInherent(name) {
			return symbol
		}
	}
	return ir.Attribute{}
}

// Body returns the region that a call to op runs. It is nil unless op, which may be nil, has
// the CallableOpInterface and is no mere declaration.
func Body(op ir.Operation) ir.Region {
	if !op.Has("CallableOpInterface") || op.NumRegions() == 0 || op.Region(0).IsEmpty() {
		return ir.Region{}
	}
	return op.Region(0)
}

// IsKernel reports whether op is a function that can be launched on a GPU.
func IsKernel(op ir.Operation) bool {
	return op.NumRegions() > 0 && op.Has("FunctionOpInterface") &&
		(op.HasAttr("gpu.kernel") || op.HasAttr("nvvm.kernel") || op.HasAttr("rocdl.kernel"))
}
