package gpu

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func isTarget(a ir.Attribute) bool { return a.Def() != nil && a.Def().Has("GPUTargetAttrInterface") }

func verifyModule(op ir.Operation) error {
	for _, target := range op.Attr("targets").Elems() {
		if !isTarget(target) {
			continue
		}
		if check := ir.HooksOf[TargetHooks](op.Context().DialectOf(target.Def().Name)).VerifyModule; check != nil {
			if err := check(target, op); err != nil {
				return err
			}
		}
	}
	return nil
}

func verifyObject(n ir.Node) error {
	if !isTarget(n.AttrParam("target")) {
		return verify.Errorf("the target attribute must implement or promise the `gpu::TargetAttrInterface`")
	}
	return nil
}

// verifySelection checks that an object is chosen by index, by target or not at all.
func verifySelection(n ir.Node) error {
	switch choice := n.AttrParam("target"); {
	case choice.Kind() == ir.IntegerAttr:
		if width := choice.Type().Width(); width > 0 && choice.Bits().Bit(width-1) { // even if unsigned
			return verify.Errorf("the object index must be positive")
		}
	case !choice.IsNil() && !isTarget(choice):
		return verify.Errorf("the target attribute must be a GPU Target attribute")
	}
	return nil
}

func verifyKernelMetadata(n ir.Node) error {
	if n.AttrParam("name").Str() == "" {
		return verify.Errorf("the kernel name can't be empty")
	}
	for _, attrs := range n.AttrParam("arg_attrs").Elems() {
		if attrs.Kind() != ir.DictionaryAttr {
			return verify.Errorf("all attributes in the array must be a dictionary attribute")
		}
	}
	return nil
}

func verifyKernelTable(n ir.Node) error {
	kernels := slices.Clone(n.AttrParam("kernel_table").Elems())
	slices.SortFunc(kernels, compareKernels) // a table that was not parsed may be in any order
	for i := 1; i < len(kernels); i++ {
		if kernels[i-1].Param("name") == kernels[i].Param("name") {
			return verify.Errorf("expected all kernels to be uniquely named")
		}
	}
	return nil
}
