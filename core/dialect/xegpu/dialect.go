// Package xegpu is the xegpu dialect: tile operations of Intel GPUs.
//
// The exported checks are the rules that later releases keep.
package xegpu

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed xegpu.schema
var schemaText string

// Full names of the dialect's types and attributes.
const (
	tensorDescType = "xegpu.tensor_desc"
	memDescType    = "xegpu.mem_desc"
	blockAttr      = "xegpu.block_tdesc_attr"
	scatterAttr    = "xegpu.scatter_tdesc_attr"
	layoutAttr     = "xegpu.layout"
	sliceAttr      = "xegpu.slice"
	memLayoutAttr  = "xegpu.mem_layout"
	spaceAttr      = "xegpu.memory_space"
)

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("xegpu", schemaText),
		Hooks: []any{
			text.Hooks{Directive: directive, Def: defSyntax},
			constraint.Hooks{Predicate: predicate},
			verify.Hooks{Op: opCheck, Node: nodeCheck},
			rewriting{},
		},
	}
}

func predicate(name string) constraint.Predicate {
	if name == "xegpu.shared_memory" {
		return func(args []ir.Node) bool { return IsSharedSpace(args[0].AsType().MemorySpace()) }
	}
	return nil
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
