// Package linalg is the linalg dialect of January 2021.
package linalg

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed linalg.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Overlay(schema.Open("linalg", "schema 1\ndialect linalg\n"), schemaText),
		Hooks:   []any{verify.Hooks{Op: opCheck}, constraint.Hooks{Body: bodyHook}},
	}
}

func opCheck(op string) verify.Check {
	switch op {
	case "linalg.generic", "linalg.indexed_generic":
		return verifyGeneric
	case "linalg.yield":
		return verifyYield
	case "linalg.conv", "linalg.pooling_max", "linalg.pooling_min", "linalg.pooling_sum":
		return verifyWindowed
	case "linalg.copy":
		return verifyCopy
	case "linalg.fill":
		return verifyFill
	case "linalg.init_tensor":
		return verifyInitTensor
	case "linalg.reshape", "linalg.tensor_reshape":
		return verifyReshape
	case "linalg.slice":
		return verifySlice
	}
	if IsNamed(op) {
		return verifyNamed
	}
	return nil
}
