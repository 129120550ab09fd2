package llvm

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

var rewrites = rewrite.Hooks{
	Folders: []rewrite.Folder{
		{Name: "CastChain", Ops: "llvm.addrspacecast llvm.bitcast", Fold: castOnce},
		{Name: "ExtractOfExtract", Ops: "llvm.extractvalue", Fold: extractOnce},
		{Name: "ExtractKnownMember", Ops: "llvm.extractvalue", Fold: extractKnown},
		{Name: "ConstantIndices", Ops: "llvm.getelementptr", Fold: settleIndices},
		{Name: "KnownEquality", Ops: "llvm.icmp", Fold: compareKnown},
		{Name: "ConstantOr", Ops: "llvm.or", Fold: foldOr},
		{Name: "ConstantShl", Ops: "llvm.shl", Fold: foldShift},
		{Name: "ShuffleOneElement", Ops: "llvm.shufflevector", Fold: shuffleOne},
		{Name: "ConstantZExt", Ops: "llvm.zext", Fold: foldExtension},
	},
	Materialize: materialize,
}

func materialize(value ir.Attribute, t ir.Type) string {
	switch k := value.Kind(); {
	case value.IsFlatSymbolRef() && IsPointer(t):
		return "llvm.mlir.addressof"
	case !IsCompatible(t):
	case value.Is("llvm.undef"):
		return "llvm.mlir.undef"
	case value.Is("llvm.poison"):
		return "llvm.mlir.poison"
	case value.Is("llvm.zero") && !lacks(t, hasZero):
		return "llvm.mlir.zero"
	case (k == ir.IntegerAttr || k == ir.FloatAttr || value.IsElements()) && value.Type() == t:
		return "llvm.mlir.constant"
	}
	return ""
}

// integer returns the value of operand i if that is a constant scalar. The attribute of an
// llvm.mlir.constant may have another width than its result.
func integer(f *rewrite.Folding, op ir.Operation, i int) (n number.Integer, ok bool) {
	value, t := f.Constant(i), op.Operand(i).Type()
	if value.Kind() != ir.IntegerAttr || !t.IsInteger() || t.Width() == 0 {
		return n, false
	}
	n = value.Number()
	return n.Resize(t.Width(), n.Width() > 1 && value.Type().Signedness() != ir.Unsigned), true
}

func toNumber(f *rewrite.Folding, op ir.Operation, n number.Integer) bool {
	return f.ToConstant(op.Context().Number(op.Result(0).Type(), n))
}

func foldOr(f *rewrite.Folding, op ir.Operation) bool {
	x, isKnown := integer(f, op, 0)
	y, ok := integer(f, op, 1)
	return isKnown && ok && toNumber(f, op, x.Or(y))
}

func foldShift(f *rewrite.Folding, op ir.Operation) bool {
	x, isKnown := integer(f, op, 0)
	y, ok := integer(f, op, 1)
	if !isKnown || !ok {
		return false
	}
	count, ok := y.Int64(false)
	return ok && uint64(count) < uint64(x.Width()) && toNumber(f, op, x.ShiftLeft(int(count)))
}

func foldExtension(f *rewrite.Folding, op ir.Operation) bool {
	x, ok := integer(f, op, 0)
	return ok && toNumber(f, op, x.Resize(op.Result(0).Type().Width(), false))
}

func castOnce(f *rewrite.Folding, op ir.Operation) bool {
	v, t := op.Operand(0), op.Result(0).Type()
	switch {
	case v.Type() == t:
		return f.ToValue(v)
	case v.Op().Name() != op.Name():
		return false
	case v.Op().Operand(0).Type() == t:
		return f.ToValue(v.Op().Operand(0))
	}
	return shaped.Bypass(op, 0)
}

// compareKnown decides whether a value equals itself, or a slot of the stack is null.
// Outside the default address space it may be.
func compareKnown(f *rewrite.Folding, op ir.Operation) bool {
	const equal, unequal = 0, 1
	x, y, predicate := op.Operand(0), op.Operand(1), op.IntAttr("predicate")
	isSlotAndNull := func(a, b ir.Value) bool { return a.Op().Name() == "llvm.alloca" && b.Op().Name() == "llvm.mlir.zero" }
	switch {
	case predicate != equal && predicate != unequal:
	case x == y:
		return toNumber(f, op, number.IntegerOf(1, 1-predicate))
	case isSlotAndNull(x, y):
		return AddressSpace(x.Type()) == 0 && toNumber(f, op, number.IntegerOf(1, predicate))
	case isSlotAndNull(y, x):
		op.SetOperands([]ir.Value{y, x})
		return true
	}
	return false
}

func shuffleOne(f *rewrite.Folding, op ir.Operation) bool {
	t := op.Operand(0).Type()
	return !t.IsScalable() && t.NumElements() == 1 && slices.Equal(op.Inherent("mask").Ints(), []int64{0}) && f.ToValue(op.Operand(0))
}

// settleIndices moves constant indices into the attribute, as far as they fit there.
func settleIndices(f *rewrite.Folding, op ir.Operation) bool {
	const indexBits = 29
	indices, operands := slices.Clone(op.Inherent("rawConstantIndices").Ints()), []ir.Value{op.Operand(0)}
	next := 1
	for i, index := range indices {
		if index != dynamicIndex {
			continue
		}
		if n, ok := integer(f, op, next); ok && n.Fits(indexBits, true) {
			indices[i], _ = n.Int64(true)
		} else {
			operands = append(operands, op.Operand(next))
		}
		next++
	}
	switch {
	case len(indices) == 1 && indices[0] == 0 && operands[0].Type() == op.Result(0).Type():
		return f.ToValue(operands[0])
	case len(operands) == op.NumOperands():
		return false
	}
	op.SetOperands(operands)
	op.SetAttr("rawConstantIndices", op.Context().DenseI32Array(indices))
	return true
}

func position(op ir.Operation) []int64 { return op.Inherent("position").Ints() }

func extractOnce(_ *rewrite.Folding, op ir.Operation) bool {
	inner := op.Operand(0).Op()
	if inner.Name() != op.Name() || !shaped.Bypass(op, 0) {
		return false
	}
	op.SetAttr("position", op.Context().DenseI64Array(append(slices.Clone(position(inner)), position(op)...)))
	return true
}

// maxChain is how many operations one question may follow, lest many take quadratic time.
const maxChain = 1024

// extractKnown finds a member where it was inserted, or in a constant. Failing that, it
// passes over the insertions that are elsewhere.
func extractKnown(f *rewrite.Folding, op ir.Operation) bool {
	wanted, container := position(op), op.Operand(0)
	earliest, isWhole := container, true
	for steps := 0; container.Op().Name() == "llvm.insertvalue"; steps++ {
		insert := container.Op()
		written := position(insert)
		shared := min(len(wanted), len(written))
		if steps == maxChain {
			return false
		} else if !slices.Equal(wanted[:shared], written[:shared]) {
			if container = insert.Operand(0); isWhole {
				earliest = container
			}
		} else if len(wanted) > len(written) {
			container, wanted, isWhole = insert.Operand(1), wanted[shared:], false
		} else if len(wanted) == len(written) {
			return f.ToValue(insert.Operand(1))
		} else {
			break
		}
	}
	value := iface.Constant(container)
	for _, i := range wanted {
		value = member(value, i)
	}
	if materialize(value, op.Result(0).Type()) != "" {
		return f.ToConstant(value)
	}
	if earliest == op.Operand(0) {
		return false
	}
	op.SetOperand(0, earliest)
	return true
}

// member returns part i of a constant aggregate, or nil. For one of several dimensions that
// lists its scalars it returns a scalar, which is not of the type wanted.
func member(a ir.Attribute, i int64) ir.Attribute {
	switch k := a.Kind(); {
	case isAny(a.Node, "llvm.zero", "llvm.undef", "llvm.poison"):
		return a
	case k == ir.ArrayAttr && i < int64(len(a.Refs())):
		return a.Refs()[i].AsAttr()
	case k == ir.DenseElementsAttr && i < a.Type().NumElements():
		return a.ElementAt(i)
	case k == ir.SparseAttr && a.Type().Rank() == 1 && a.Type().Elem().IsIntOrFloat():
		indices := a.SparseIndices()
		for j := range min(indices.Type().NumElements(), maxChain) {
			if indices.IntAt(j) == i {
				return a.SparseValues().ElementAt(j)
			}
		}
		if indices.Type().NumElements() <= maxChain {
			return zero(a.Type().Elem())
		}
	}
	return ir.Attribute{}
}

// zero returns the constant of a builtin scalar or vector type, or nil.
func zero(t ir.Type) ir.Attribute {
	if elem := t.ElemOrSelf(); elem.IsIntOrFloat() && (elem == t || t.IsVector()) {
		return t.Context().Number(t, number.IntegerOf(elem.Width(), 0))
	}
	return ir.Attribute{}
}
