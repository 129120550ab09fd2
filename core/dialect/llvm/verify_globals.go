package llvm

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// isModule reports whether op can stand for a module of LLVM IR.
func isModule(op ir.Operation) bool { return op.Is(ir.SymbolTable) && op.Is(ir.IsolatedFromAbove) }

func verifyAtModuleLevel(op ir.Operation) error {
	if parent := op.Parent(); !parent.IsNil() && !isModule(parent) {
		return op.Errorf("must appear at the module level")
	}
	return nil
}

func verifyModuleFlags(op ir.Operation) error {
	if err := verifyAtModuleLevel(op); err != nil {
		return err
	}
	if !allAre(op.Attr("flags"), "llvm.mlir.module_flag") {
		return op.Errorf("expected a module flag attribute")
	}
	return nil
}

func isGlobalType(t ir.Type) bool {
	if !isCompatibleOuter(t) {
		return t.Def() != nil && t.Def().Has("PointerElementTypeInterface")
	}
	return !isAny(t.Node, voidType, tokenType, metadataType, labelType)
}

func verifyGlobal(op ir.Operation) error {
	t, value := op.Attr("global_type").TypeValue(), op.Attr("value")
	if !isGlobalType(t) {
		return op.Errorf("expects type to be a valid element type for an LLVM global")
	}
	if err := verifyAtModuleLevel(op); err != nil {
		return err
	}
	switch linkage := keyword(op, "linkage"); {
	case value.Kind() == ir.StringAttr && !holdsString(t, value):
		return op.Errorf("requires an i8 array type of the length equal to that of the string attribute")
	case lacks(t, inGlobal):
		return op.Errorf("this target extension type cannot be used in a global")
	case t.Is(targetType) && !value.IsNil():
		return op.Errorf("global with target extension type can only be initialized with zero-initializer")
	case linkage == "common" && !value.IsNil() && !isZero(value, map[ir.Attribute]bool{}):
		return op.Errorf("expected zero value for 'common' linkage")
	case linkage == "appending" && !IsArray(t):
		return op.Errorf("expected array type for 'appending' linkage")
	}
	if err := checkComdat(op); err != nil {
		return err
	}
	if alignment := op.Attr("alignment"); !alignment.IsNil() && !isPowerOfTwo(alignment.Uint()) {
		return op.PlainErrorf("alignment attribute is not a power of 2")
	}
	return nil
}

// initialValue returns what the region of a global or an alias returns, or nil.
func initialValue(op ir.Operation) ir.Value {
	if verify.HasNoBody(op) {
		return ir.Value{}
	}
	return verify.Yielded(op.Region(0)).At(0)
}

func verifyGlobalBody(op ir.Operation) error {
	if verify.HasNoBody(op) {
		return nil
	}
	switch got, want, impure := initialValue(op).Type(), op.Attr("global_type").TypeValue(), firstWithEffects(op); {
	case got.IsNil():
		return op.Errorf("initializer region cannot return void")
	case got != want:
		return op.Errorf("initializer region type %v does not match global type %v", got, want)
	case !impure.IsNil():
		return impure.PlainErrorf("ops with side effects not allowed in global initializers")
	case op.HasAttr("value"):
		return op.Errorf("cannot have both initializer value and region")
	}
	return nil
}

// firstWithEffects returns the first operation in an initializer that is not
// known to leave memory alone, or nil.
func firstWithEffects(global ir.Operation) ir.Operation {
	for op := range global.Region(0).Entry().Ops() {
		if !iface.DeclaresNoEffects(op) {
			return op
		}
	}
	return ir.Operation{}
}

// isDefinitionLinkage reports whether both aliases and ifuncs may have a linkage.
func isDefinitionLinkage(linkage string) bool {
	switch linkage {
	case "private", "internal", "linkonce", "weak", "linkonce_odr", "weak_odr", "external":
		return true
	}
	return false
}

const linkageOptions = "available options: private, internal, linkonce, weak, linkonce_odr, weak_odr, "

func verifyAlias(op ir.Operation) error {
	switch linkage := keyword(op, "linkage"); {
	case !isGlobalType(op.Attr("alias_type").TypeValue()):
		return op.Errorf("expects type to be a valid element type for an LLVM global alias")
	case !isDefinitionLinkage(linkage) && linkage != "available_externally":
		return op.Errorf("'%s' linkage not supported in aliases, %sexternal or available_externally", linkage, linkageOptions)
	}
	return nil
}

func verifyAliasBody(op ir.Operation) error {
	if !IsPointer(initialValue(op).Type()) {
		return op.Errorf("initializer region must always return a pointer")
	}
	if impure := firstWithEffects(op); !impure.IsNil() {
		return impure.PlainErrorf("ops with side effects are not allowed in alias initializers")
	}
	return nil
}

func verifyIFunc(op ir.Operation) error {
	if linkage := keyword(op, "linkage"); !isDefinitionLinkage(linkage) {
		return op.Errorf("'%s' linkage not supported in ifuncs, %sor external linkage", linkage, linkageOptions)
	}
	return nil
}

func verifyComdatBody(op ir.Operation) error {
	for member := range op.Region(0).Entry().Ops() {
		if member.Name() != "llvm.comdat_selector" {
			return member.PlainErrorf("only comdat selector symbols can appear in a comdat region")
		}
	}
	return nil
}

// structorList returns the name of the attribute in which llvm.mlir.global_ctors
// or llvm.mlir.global_dtors lists its functions.
func structorList(op ir.Operation) string { return strings.TrimPrefix(op.Name(), "llvm.mlir.global_") }

func verifyStructors(op ir.Operation) error {
	data := op.Attr("data").Elems()
	for _, datum := range data {
		if !datum.IsFlatSymbolRef() && !datum.Is("llvm.zero") {
			return op.PlainErrorf("data element must be symbol or #llvm.zero")
		}
	}
	if list := structorList(op); len(op.Attr(list).Elems()) != len(data) || len(op.Attr("priorities").Elems()) != len(data) {
		return op.PlainErrorf("%s, priorities, and data must have the same number of elements", list)
	}
	return nil
}
