package bytecode

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
)

// OutlineVersion is the version of the files that [ParseOutline] reads: the last without properties.
const OutlineVersion = versionProperties - 1

// ParseOutline reads the one operation of a file for its shape and the order of its uses.
// Names, types, attributes and locations are left out, so it needs none of the dialects.
func ParseOutline(c *ir.Context, source string) (ir.Operation, error) {
	return read(c, source, &text.ParseOptions{SkipVerify: true}, asOutline)
}

// blankTables stands in for decoding the tables, when reading an outline.
func (r *reader) blankTables() {
	blank := opName{def: r.ctx.OpDef("builtin.unrealized_conversion_cast")}
	for i := range r.opNames {
		r.opNames[i] = blank
	}
	for i := range r.types.entries {
		r.types.entries[i].node = r.ctx.Index().ID()
	}
	unknown := entry{node: ir.Location{}.Attr(r.ctx).ID()}
	for i := range r.attrs.entries {
		r.attrs.entries[i] = unknown
	}
}
