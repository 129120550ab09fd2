package spirv

import (
	"cmp"

	"github.com/mlirkit/mlirkit/core/ir"
)

const pointeeMismatch = "mismatch in result type and pointer type"

func (a access) check(op ir.Operation) error {
	switch flags, hasAlignment := op.Attr(a.flags), op.HasAttr(a.alignment); {
	case hasFlag(flags, "Aligned") == hasAlignment:
		return nil
	case !hasAlignment:
		return op.Errorf("missing alignment value")
	case flags.IsNil():
		return op.Errorf("invalid alignment specification without aligned memory access specification")
	}
	return op.Errorf("invalid alignment specification with non-aligned memory access specification")
}

func verifyLoadOrStore(op ir.Operation) error {
	if op.TypeOf("value") != pointee(op.Operand(0).Type()) {
		return op.Errorf(pointeeMismatch)
	}
	return mainAccess.check(op)
}

func verifyCopy(op ir.Operation) error {
	if pointee(op.Operand(0).Type()) != pointee(op.Operand(1).Type()) {
		return op.Errorf("both operands must be pointers to the same type")
	}
	return cmp.Or(mainAccess.check(op), sourceAccess.check(op))
}

func verifyBlockAccess(op ir.Operation) error {
	if componentOf(op.TypeOf("value")) != pointee(op.Operand(0).Type()) {
		return op.Errorf(pointeeMismatch)
	}
	return nil
}

// checkMatrixAccess checks the load or the store of a cooperative matrix, which cannot have a flag.
func checkMatrixAccess(op ir.Operation, forbidden string) error {
	switch t, flags := pointee(op.Operand(0).Type()), op.Attr("memory_operand"); {
	case !isScalar(t) && !t.IsVector():
		return op.Errorf("Pointer must point to a scalar or vector type but provided %v", t)
	case hasFlag(flags, forbidden):
		return op.Errorf("not compatible with memory operand '%s'", forbidden)
	case flags.IsNil(), hasFlag(flags, "Aligned") == op.HasAttr("alignment"):
		return nil
	case op.HasAttr("alignment"):
		return op.Errorf("found alignment attribute for non-'Aligned' memory operand")
	}
	return op.Errorf("missing value for the 'Aligned' memory operand")
}

func checkOrdering(op ir.Operation, semantics ir.Attribute) error {
	if flagsSet(semantics, "Acquire|Release|AcquireRelease|SequentiallyConsistent") > 1 {
		return op.PlainErrorf("expected at most one of these four memory constraints to be set: " +
			"`Acquire`, `Release`,`AcquireRelease` or `SequentiallyConsistent`")
	}
	return nil
}

// verifyAccessChain names spirv.AccessChain for its relatives too, as upstream does.
func verifyAccessChain(op ir.Operation) error {
	fail := func(format string, args ...any) error {
		return ir.Errorf(op.Loc(), "'spirv.AccessChain' "+format, args...)
	}
	base := op.Operand(0).Type()
	t, member := pointee(base), int32(0)
	for _, index := range op.Values("indices") {
		if !isComposite(t) {
			return fail("op cannot extract from non-composite type %v with index %d", t, int64(member))
		}
		if member = 0; t.Is(structType) {
			var isConstant bool
			switch member, isConstant = constantInt(index); {
			case index.Op().IsNil():
				return fail("op index must be an integer spirv.Constant to access element of spirv.struct")
			case !isConstant:
				return fail("index must be an integer spirv.Constant to access element of spirv.struct, but provided %s", index.Op().Name())
			case partOf(t, int64(member)).IsNil():
				return fail("op index %d out of bounds for %v", int64(member), t)
			}
		}
		t = partOf(t, int64(member))
	}
	if want, result := pointerTo(t, base.Param("storageClass")), op.Result(0).Type(); result != want {
		return op.Errorf("invalid result type: expected %v, but provided %v", want, result)
	}
	return nil
}

func verifyVariable(op ir.Operation) error {
	pointer := op.Result(0).Type()
	switch {
	case op.Attr("storage_class").EnumCase() != "Function":
		return op.Errorf("can only be used to model function-level variables. Use spirv.GlobalVariable for module-level variables.")
	case storageClass(pointer) != "Function":
		return op.Errorf("storage class must match result pointer's storage class")
	case op.NumOperands() > 0 && !isDefinedBy(op.Operand(0), constantOp, referenceOp, addressOp):
		return op.Errorf("initializer must be the result of a constant or spirv.GlobalVariable op")
	}
	for _, name := range []string{"descriptor_set", "binding", "built_in"} {
		if op.HasAttr(name) {
			return op.Errorf("cannot have '%s' attribute (only allowed in spirv.GlobalVariable)", name)
		}
	}
	held := pointee(pointer)
	if held.Is(arrayType) {
		held = held.Elem()
	}
	const aliased, restricted = "aliased_pointer", "restrict_pointer" // discardable
	switch {
	case !isPhysical(held), op.HasAttr(aliased) != op.HasAttr(restricted):
		return nil
	case op.HasAttr(aliased):
		return op.Errorf(" with physical buffer pointer must have exactly one aliasing decoration")
	}
	return op.Errorf(" with physical buffer pointer must be decorated either 'AliasedPointer' or 'RestrictPointer'")
}

func verifyPayload(op ir.Operation) error {
	if t := op.TypeOf("payload"); !t.IsNil() && storageClass(t) != "TaskPayloadWorkgroupEXT" {
		return op.Errorf("payload must be a variable with a storage class of TaskPayloadWorkgroupEXT")
	}
	return nil
}
