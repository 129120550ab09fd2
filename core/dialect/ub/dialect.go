// Package ub is the ub dialect: undefined behaviour.
package ub

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
)

//go:embed ub.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{Dialect: schema.Open("ub", schemaText), Hooks: []any{rewriting{}}}
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
