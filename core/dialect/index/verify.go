package index

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opFacts(op string) verify.Facts {
	if op == "index.casts" || op == "index.castu" {
		return verify.Facts{CastCompatible: func(from, to ir.Type) bool { return from.IsIndex() != to.IsIndex() }}
	}
	return verify.Facts{}
}
