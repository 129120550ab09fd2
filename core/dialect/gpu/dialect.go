// Package gpu is the gpu dialect: kernels, their launches and operations common
// to all GPUs.
package gpu

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed gpu.schema
var schemaText string

// Names of attributes that the schema does not list.
const (
	containerModule = "gpu.container_module"
	kernelMark      = "gpu.kernel"
	workgroupCount  = "workgroup_attributions"
)

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("gpu", schemaText),
		Hooks:   []any{textHooks(), verifyHooks(), models, rewriting{}},
	}
}

// TargetHooks is what a dialect that defines a target attribute, such as
// #nvvm.target, adds to the checks of gpu.module. Put the value, not a pointer,
// in [ir.Dialect.Hooks].
type TargetHooks struct {
	// VerifyModule returns the first fault that target, one of the dialect's
	// attributes, finds in a gpu.module that lists it. As for [verify.Hooks.Op],
	// the operations in the module are not verified yet. It may be nil.
	VerifyModule func(target ir.Attribute, module ir.Operation) error
}

// IsSharedSpace reports whether a memory space is a workgroup's, by name or by the
// number that the targets give it.
func IsSharedSpace(space ir.Attribute) bool {
	const number = 3
	return space.Kind() == ir.IntegerAttr && space.Int() == number || isWorkgroupSpace(space)
}

// isWorkgroupSpace reports whether a memory space is #gpu.address_space<workgroup>.
func isWorkgroupSpace(space ir.Attribute) bool {
	return space.Is("gpu.address_space") && space.EnumCase() == "workgroup"
}

func hasUnit(op ir.Operation, name string) bool { return op.Attr(name).Kind() == ir.UnitAttr }

// attributions returns the workgroup and private buffers of a gpu.launch or a
// gpu.func, which follow so many other arguments of its body.
func attributions(op ir.Operation, leading int) (workgroup, private verify.Span) {
	buffers, n := verify.Args(op.Region(0)).From(leading), NumWorkgroupBuffers(op)
	return buffers.Slice(0, n), buffers.From(n)
}

// NumLeadingArguments returns how many arguments the body of a valid gpu.launch or gpu.func has before its buffers.
func NumLeadingArguments(op ir.Operation) int {
	if op.Name() == "gpu.launch" {
		return numIndices(op)
	}
	return len(op.Attr("function_type").TypeValue().Inputs())
}

// NumWorkgroupBuffers returns how many of the buffers of a gpu.launch or a gpu.func are not private.
func NumWorkgroupBuffers(op ir.Operation) int {
	if count := op.Attr(workgroupCount); count.Kind() == ir.IntegerAttr {
		return int(uint32(count.Int()))
	}
	return 0
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
