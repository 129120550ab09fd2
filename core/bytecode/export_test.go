package bytecode

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

var AreUnlike = areUnlike

// SameLayout reports whether two definitions have the same properties, or one has none.
func SameLayout(a, b *ir.OpDef) bool {
	x, y := layoutOf(a, Version), layoutOf(b, Version)
	return len(x) == 0 || len(y) == 0 || slices.EqualFunc(x, y, func(p, q property) bool {
		return p.name == q.name && p.form == q.form && p.groups == q.groups
	})
}
