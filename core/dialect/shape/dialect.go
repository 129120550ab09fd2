// Package shape is the shape dialect: computations on shapes.
package shape

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

//go:embed shape.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{Dialect: schema.Open("shape", schemaText)}
}
