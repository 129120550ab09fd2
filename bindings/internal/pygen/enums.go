package pygen

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// enumsModule defines d's enums and imports those that it borrows, so that each
// enum is one class and registers its builders once.
func enumsModule(d *ir.Dialect, dialects []*ir.Dialect) *module {
	m := newModule("The enums of the `%s` dialect.", d.Name())
	m.line("")
	var own []*schema.Enum
	for _, name := range d.AllEnumNames() {
		e := d.Enum(name)
		lends := func(other *ir.Dialect) bool { return other != d && other.Name() == e.Dialect && other.Enum(name) != nil }
		if slices.ContainsFunc(dialects, lends) {
			m.line("from ._%s_enum_gen import %s", e.Dialect, e.Name)
		} else {
			own = append(own, e)
		}
		m.exports = append(m.exports, e.Name)
	}
	if len(own) > 0 {
		m.line("from .._ir import enums as _enums")
	}
	for _, e := range own {
		writeEnum(m, d, e)
	}
	return m
}

func writeEnum(m *module, d *ir.Dialect, e *schema.Enum) {
	base := "Choice"
	if e.Flags {
		base = "Flags"
	}
	m.line("\n\nclass %s(_enums.%s):\n    \"\"\"An enum of the `%s` dialect.\"\"\"\n", e.Name, base, d.Name())
	var texts, attributes []string
	for _, c := range e.Cases {
		m.line("    %s = %d", build.Identifier(c.Symbol), c.Value)
		texts = append(texts, strconv.Quote(c.Text))
	}
	for _, name := range d.AttrNames() {
		if def := d.Attr(name); def.Builder != "" && len(def.Params) == 1 && def.Params[0].Enum == e {
			attributes = append(attributes, fmt.Sprintf("(%q, %q)", def.Builder, def.Name))
		}
	}
	m.line("\n\n_enums.define(%s, %s, %q, (%q, %d), %s)", e.Name, tuple(texts), e.Separator, e.Builder, e.Width, tuple(attributes))
}
