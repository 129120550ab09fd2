package nvvm

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

func attributeCheck(string) verify.AttrCheck { return verifyKernelAttribute }

func verifyKernelAttribute(op ir.Operation, attr ir.NamedAttr) error {
	switch name, value := attr.Name(), attr.Value; name {
	case "nvvm.kernel":
		if op.Name() != "llvm.func" {
			return op.PlainErrorf("'nvvm.kernel' attribute attached to unexpected op")
		}
	case "nvvm.maxntid", "nvvm.reqntid", "nvvm.cluster_dim":
		if value.Kind() != ir.DenseArrayAttr || !value.ArrayElem().IsInt(32) || len(value.Ints()) == 0 || len(value.Ints()) > 3 {
			return attributeError(op, attr, "attribute must be integer array with maximum 3 index")
		}
	case "nvvm.minctasm", "nvvm.maxnreg", "nvvm.cluster_max_blocks":
		if value.Kind() != ir.IntegerAttr {
			return attributeError(op, attr, "attribute must be integer constant")
		}
	case "nvvm.blocksareclusters":
		if !op.HasAttr("nvvm.reqntid") || !op.HasAttr("nvvm.cluster_dim") {
			return attributeError(op, attr, "attribute must be used along with 'nvvm.reqntid' and 'nvvm.cluster_dim'")
		}
	}
	return nil
}

func attributeError(op ir.Operation, attr ir.NamedAttr, fault string) error {
	return op.PlainErrorf(`'"%s"' %s`, attr.Name(), fault)
}

func argAttributeCheck(name string) verify.ParamAttrCheck {
	if name == "nvvm.grid_constant" {
		return verifyGridConstant
	}
	return nil
}

func verifyGridConstant(function ir.Operation, index int, attr ir.NamedAttr) error {
	switch {
	case !function.HasAttr("nvvm.kernel"):
		return attributeError(function, attr, "attribute must be present only on kernel arguments")
	case attr.Value.Kind() != ir.UnitAttr:
		return attributeError(function, attr, "must be a unit attribute")
	case function.Attr("arg_attrs").Elems()[index].Get("llvm.byval").IsNil():
		return attributeError(function, attr, "attribute requires the argument to also have attribute 'llvm.byval'")
	}
	return nil
}

func nodeCheck(name string) verify.NodeCheck {
	if name == "nvvm.target" {
		return verifyTarget
	}
	return nil
}

func verifyTarget(n ir.Node) error {
	switch level := n.AttrParam("O").Int(); {
	case level < 0 || level > 3:
		return verify.Errorf("The optimization level must be a number between 0 and 3.")
	case n.AttrParam("triple").Str() == "":
		return verify.Errorf("The target triple cannot be empty.")
	case n.AttrParam("chip").Str() == "":
		return verify.Errorf("The target chip cannot be empty.")
	}
	for _, file := range n.AttrParam("link").Elems() {
		if file.Kind() != ir.StringAttr {
			return verify.Errorf("All the elements in the `link` array must be strings.")
		}
	}
	return nil
}

// verifyModuleForTarget checks that the target's chip has every operation in a gpu.module.
func verifyModuleForTarget(target ir.Attribute, module ir.Operation) error {
	if !target.AttrParam("verifyTarget").Bool() {
		return nil
	}
	name := target.AttrParam("chip").Str()
	chip := chipNamed(name)
	if chip.version < 20 {
		return ir.Errorf(module.Loc(), "Minimum NVVM target SM version is sm_20")
	}
	for op := range module.PostOrder() {
		if def := op.Def().Schema; def != nil && slices.ContainsFunc(def.Traits, chip.lacks) {
			return op.Errorf("is not supported on %s", name)
		}
	}
	return nil
}

// A chip is a generation of GPUs, such as sm_90a.
type chip struct {
	version     int
	accelerated bool // it has the features that later generations need not keep
	ofFamily    bool // it has those that later generations of its decade keep
}

// chipNamed reads the digits after the first three bytes, whatever those are.
func chipNamed(name string) chip {
	rest := name[min(3, len(name)):]
	version, _ := strconv.Atoi(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))])
	accelerated := strings.HasSuffix(name, "a")
	return chip{version, accelerated, accelerated || strings.HasSuffix(name, "f")}
}

// runs reports whether c has all the features of a chip, given as "80", "90a" or "100f".
func (c chip) runs(name string) bool {
	switch other := chipNamed("sm_" + name); {
	case other.accelerated:
		return c.accelerated && c.version == other.version
	case other.ofFamily:
		return c.ofFamily && c.version/10 == other.version/10 && c.version >= other.version
	default:
		return c.version >= other.version
	}
}

// lacks reports whether the trait asks for another chip.
func (c chip) lacks(trait schema.Trait) bool {
	switch trait.Name {
	case "NVVMRequiresSM":
		return !slices.ContainsFunc(trait.Args, c.runs)
	case "NVVMRequiresSMa":
		return !c.accelerated || !slices.Contains(trait.Args, strconv.Itoa(c.version))
	}
	return false
}
