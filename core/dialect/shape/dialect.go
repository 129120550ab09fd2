// Package shape is the shape dialect: computations on shapes.
//
// A value of one of the dialect's own types may hold an error, which an index or
// an extent tensor (a one-dimensional tensor of indices) cannot.
package shape

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed shape.schema
var schemaText string

// The names of the dialect's types.
const (
	shapeType      = "shape.shape"
	sizeType       = "shape.size"
	valueShapeType = "shape.value_shape"
	witnessType    = "shape.witness"
)

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("shape", schemaText),
		Hooks: []any{
			text.Hooks{Op: opSyntax, ResultNames: resultNames},
			constraint.Hooks{Infer: inference, Compatible: compatibility},
			verify.Hooks{Op: opCheck, Facts: opFacts, Attribute: attributeCheck, UnknownOps: true},
			models,
			rewriting{},
		},
	}
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
