package build

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// IsDefault reports whether n can be the default of p: a value of it or, for an
// enum, any number.
func IsDefault(n ir.Node, p *schema.Param) bool {
	return storedAs(n, p) || p.Kind == schema.ParamEnum && !p.List && n.Kind() == ir.IntegerAttr
}
