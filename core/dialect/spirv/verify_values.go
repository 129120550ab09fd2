package spirv

import (
	"math"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyConstant(op ir.Operation) error {
	return checkConstant(op, op.Attr("value"), op.Result(0).Type(), nil)
}

// checkConstant checks that value is a constant of type t. passed has the arrays that are
// known to be of a type: aliases can make a short text stand for very many of them.
func checkConstant(op ir.Operation, value ir.Attribute, t ir.Type, passed map[[2]ir.Node]bool) error {
	if t.Is(coopMatrixType) && !value.IsSplat() {
		return op.Errorf("expected a splat dense attribute for cooperative matrix constant, but found %v", value)
	}
	switch value.Kind() {
	case ir.IntegerAttr, ir.FloatAttr:
		if value.Type() != t {
			return op.Errorf("result type (%v) does not match value type (%v)", t, value.Type())
		}
	case ir.DenseElementsAttr, ir.SparseAttr:
		if value.Type() != t {
			return checkFlattened(op, value.Type(), t)
		}
	case ir.ArrayAttr:
		if !t.Is(arrayType) {
			return op.Errorf("must have spirv.array result type for array value")
		}
		key := [2]ir.Node{value.Node, t.Node}
		if passed == nil {
			passed = map[[2]ir.Node]bool{}
		} else if passed[key] {
			return nil
		}
		for _, item := range value.Elems() {
			if err := checkConstant(op, item, t.Elem(), passed); err != nil {
				return err
			}
		}
		passed[key] = true
	default:
		return op.Errorf("cannot have attribute: %v", value)
	}
	return nil
}

// checkFlattened checks that nested arrays of type t have the elements of a shaped type.
func checkFlattened(op ir.Operation, shaped, t ir.Type) error {
	if !t.Is(arrayType) {
		return op.Errorf("result or element type (%v) does not match value type (%v), must be the same or spirv.array", t, shaped)
	}
	count := int64(1)
	for ; t.Is(arrayType); t = t.Elem() {
		if count > math.MaxInt64/max(numParts(t), 1) {
			return op.Errorf("result number of elements does not fit in 64 bits")
		}
		count *= numParts(t)
	}
	switch {
	case !t.IsIntOrFloat():
		return op.Errorf("only support nested array result type")
	case shaped.Elem() != t:
		return op.Errorf("result element type (%v) does not match value element type (%v)", t, shaped.Elem())
	case shaped.NumElements() != count:
		return op.Errorf("result number of elements (%d) does not match value number of elements (%d)", count, shaped.NumElements())
	}
	return nil
}

// typeOfValue returns the type of a constant, judging an array by its first item, or nil.
func typeOfValue(value ir.Attribute) ir.Type {
	c := value.Context()
	if items := value.Elems(); len(items) > 0 {
		if elem := typeOfValue(items[0]); !elem.IsNil() {
			return c.DefinedType(arrayType, elem.Node, c.I64(int64(len(items))).Node)
		}
	} else if value.Kind() == ir.StringAttr && value.Type().IsNil() {
		return c.None()
	}
	return value.Type()
}

func verifyReplicate(op ir.Operation) error {
	given, t := typeOfValue(op.Attr("value")), op.Result(0).Type()
	if given.IsNil() {
		return op.PlainErrorf("unknown value attribute type")
	}
	if !isComposite(t) {
		return op.PlainErrorf("result type is not a composite type")
	}
	var allowed []string
	for isComposite(t) && len(allowed) < ir.MaxNesting { // a named struct may start with itself
		if t = partOf(t, 0); t == given {
			return nil
		} else if !t.IsNil() {
			allowed = append(allowed, ir.Sprintf("%v", t))
		}
	}
	return op.PlainErrorf("expected value attribute type %s, but got: %v", strings.Join(allowed, " or "), given)
}

func verifySpecConstant(op ir.Operation) error {
	if id := op.Attr(specID); id.Kind() == ir.IntegerAttr && id.Type().Width() > 0 && id.Bits().Bit(id.Type().Width()-1) {
		return op.Errorf("SpecId cannot be negative")
	}
	switch value := op.Attr("default_value"); {
	case value.Kind() != ir.IntegerAttr && value.Kind() != ir.FloatAttr:
		return op.Errorf("default value can only be a bool, integer, or float scalar")
	case !isScalar(value.Type()):
		return op.Errorf("default value bitwidth disallowed")
	}
	return nil
}

func verifyWrapper(op ir.Operation) error {
	block := op.Region(0).Entry()
	if block.NumOps() != 2 {
		return op.Errorf("expected exactly 2 nested ops")
	}
	if !block.First().Has("UsableInSpecConstantOp") {
		return op.Errorf("invalid enclosed op")
	}
	for _, v := range block.First().Operands() {
		if !isDefinedBy(v, constantOp, referenceOp, wrapperOp) {
			return op.Errorf("invalid operand, must be defined by a constant operation")
		}
	}
	return nil
}

const wrongOperandCount = "has incorrect number of operands: expected %d, but provided %d"

func verifyConstruct(op ir.Operation) error {
	t, given := op.Result(0).Type(), op.OperandTypes()
	switch {
	case t.Is(coopMatrixType) && len(given) != 1:
		return op.Errorf(wrongOperandCount, 1, len(given))
	case t.Is(coopMatrixType), numParts(t) == int64(len(given)):
		for i, part := range given {
			if want := partOf(t, int64(i)); part != want {
				return op.Errorf("operand type mismatch: expected operand type %v, but provided %v", want, part)
			}
		}
		return nil
	case !t.IsVector():
		return op.Errorf("expected to return a vector or cooperative matrix when the number of constituents is less than what the result needs")
	}
	var total int64
	for _, part := range given {
		if !part.IsVector() && !part.IsIntOrFloat() {
			return op.Errorf("operand type mismatch: expected operand to have a scalar or vector type, but provided %v", part)
		}
		if componentOf(part) != t.Elem() {
			return op.Errorf("operand element type mismatch: expected to be %v, but provided %v", t.Elem(), componentOf(part))
		}
		total += components(part)
	}
	if total != t.NumElements() {
		return op.Errorf(wrongOperandCount, t.NumElements(), total)
	}
	return nil
}

// partAt returns the type that a list of indices leads to. The error has no location.
func partAt(t ir.Type, indices ir.Attribute) (ir.Type, error) {
	if indices.Kind() != ir.ArrayAttr {
		return t, verify.Errorf("expected a 32-bit integer array attribute for 'indices'")
	}
	if len(indices.Elems()) == 0 {
		return t, verify.Errorf("expected at least one index for spirv.CompositeExtract")
	}
	for _, item := range indices.Elems() {
		if item.Kind() != ir.IntegerAttr {
			return t, verify.Errorf("expected an 32-bit integer for index, but found '%v'", item)
		}
	}
	for _, item := range indices.Elems() {
		i := item.Int()
		if !isComposite(t) {
			return t, verify.Errorf("cannot extract from non-composite type %v with index %d", t, i)
		}
		if count := numParts(t); count != unsized && (i < 0 || i >= count) {
			return t, verify.Errorf("index %d out of bounds for %v", i, t)
		}
		t = partOf(t, i)
	}
	return t, nil
}

// indexedPart returns the type of the part that op extracts or replaces.
func indexedPart(op ir.Operation) (ir.Type, error) {
	part, err := partAt(op.TypeOf("composite"), op.Attr("indices"))
	if err != nil {
		return part, ir.Errorf(op.Loc(), "%s", ir.AsDiagnostic(err, op.Loc()).Message)
	}
	return part, nil
}

func verifyExtract(op ir.Operation) error {
	part, err := indexedPart(op)
	if t := op.Result(0).Type(); err == nil && t != part {
		return op.Errorf("invalid result type: expected %v but provided %v", part, t)
	}
	return err
}

func verifyInsert(op ir.Operation) error {
	part, err := indexedPart(op)
	switch object, composite, result := op.TypeOf("object"), op.TypeOf("composite"), op.Result(0).Type(); {
	case err != nil:
		return err
	case object != part:
		return op.Errorf("object operand type should be %v, but found %v", part, object)
	case composite != result:
		return op.Errorf("result type should be the same as the composite type, but found %v vs %v", composite, result)
	}
	return nil
}

func verifyShuffle(op ir.Operation) error {
	selectors := op.Attr("components").Elems()
	if want := op.Result(0).Type().NumElements(); want != int64(len(selectors)) {
		return op.Errorf("result type element count (%d) mismatch with the number of component selectors (%d)", want, len(selectors))
	}
	available := op.Operand(0).Type().NumElements() + op.Operand(1).Type().NumElements()
	for _, selector := range selectors {
		if i := int64(selector.Uint()); i >= available && i != math.MaxUint32 {
			return op.Errorf("component selector %d out of range: expected to be in [0, %d) or 0xffffffff", i, available)
		}
	}
	return nil
}
