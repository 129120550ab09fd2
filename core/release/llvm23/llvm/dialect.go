// Package llvm is LLVM 22's llvm dialect with LLVM 23's rules for module flags,
// which admit the attributes of rocdl. The schema is the same.
package llvm

import (
	"slices"

	llvm22 "github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

const moduleFlag = "llvm.mlir.module_flag"

// Dialect returns base, which is LLVM 22's dialect, with other hooks.
func Dialect(base *ir.Dialect) *ir.Dialect {
	unchanged := ir.HooksOf[verify.Hooks](base)
	checks := unchanged
	checks.Op = func(name string) verify.Check {
		if name == "llvm.module_flags" {
			return verifyModuleFlags
		}
		return unchanged.Op(name)
	}
	checks.Node = func(name string) verify.NodeCheck {
		if name == moduleFlag {
			return func(n ir.Node) error { return checkFlagValue(n, unchanged.Node(name)) }
		}
		return unchanged.Node(name)
	}
	return &ir.Dialect{Dialect: base.Dialect, Hooks: append([]any{checks}, base.Hooks...)}
}

// checkFlagValue leaves the keys that have rules of their own to knownKey.
func checkFlagValue(flag ir.Node, knownKey verify.NodeCheck) error {
	key, value := flag.AttrParam("key"), flag.AttrParam("value")
	notString := func(a ir.Attribute) bool { return a.Kind() != ir.StringAttr }
	switch {
	case key.Str() == "CG Profile", key.Str() == "ProfileSummary":
		return knownKey(flag)
	case value.Kind() == ir.IntegerAttr, value.Kind() == ir.StringAttr:
	case value.Def() != nil && value.Def().Has("IntrinsicIntegerAttrInterface"):
	case value.Kind() != ir.ArrayAttr, len(value.Elems()) == 0, slices.ContainsFunc(value.Elems(), notString):
		return verify.Errorf("only integer, integer-like dialect attributes, string, and string-array values "+
			"are currently supported for unknown key '%v'", key)
	}
	return nil
}

func verifyModuleFlags(op ir.Operation) error {
	if err := llvm22.CheckAtModuleLevel(op); err != nil {
		return err
	}
	const require = 3 // of ModFlagBehavior
	seen := map[string]bool{}
	for _, flag := range op.Attr("flags").Elems() {
		var key string
		switch {
		case flag.Is("rocdl.buffer_oob_mode_flag"):
			key = "amdgpu.buffer.oob.mode"
		case flag.Is("rocdl.tbuffer_oob_mode_flag"):
			key = "amdgpu.tbuffer.oob.mode"
		case !flag.Is(moduleFlag):
			return op.Errorf("expected a module flag attribute")
		case flag.AttrParam("behavior").Int() == require:
			continue
		default:
			key = flag.AttrParam("key").Str()
		}
		if seen[key] {
			return op.Errorf("expected module flag key '%s' to be unique for non-require flags", key)
		}
		seen[key] = true
	}
	return nil
}
