// Package builtin is the builtin dialect: modules and unrealized casts.
package builtin

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
)

//go:embed builtin.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{Dialect: schema.Open("builtin", schemaText), Hooks: []any{verifyHooks(), rewriting{}}}
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
