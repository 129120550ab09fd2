// Package quant is the quant dialect: quantized types, and casts to and from them.
package quant

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/query"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed quant.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Def: defSyntax, ParseType: parseType},
		verify.Hooks{Op: opCheck, Node: nodeCheck},
		query.Hooks{Query: findQuery},
		bytecode.Hooks{Types: []string{
			"",
			"any #flags !storageType ~storageTypeMin ~storageTypeMax",
			"any #flags !storageType !expressedType ~storageTypeMin ~storageTypeMax",
			"calibrated !expressedType .min .max",
			"uniform #flags !storageType !expressedType .scale ~zeroPoint ~storageTypeMin ~storageTypeMax",
			"uniform_per_axis #flags !storageType !expressedType #quantizedDimension ~storageTypeMin ~storageTypeMax :scales ;zeroPoints",
			"uniform_sub_channel #flags !storageType !expressedType ~storageTypeMin ~storageTypeMax ;quantizedDimensions ;blockSizes " +
				"@scales @zeroPoints",
		}},
	}
}
