package plugin

import (
	"strconv"
	"strings"

	json "github.com/goccy/go-json"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// attribute returns what a field stands for under the constraint k. That is nil for
// a unit attribute that is false.
func (p *Plugin) attribute(k *schema.Constraint, f field) ir.Attribute {
	c := p.server.Context()
	if attr, ok := build.Coerce(c, k, p.plain(f)); ok {
		return attr
	}
	switch value := f.value.(type) {
	case string:
		if k.Enum == nil {
			return p.attr(f)
		}
	case json.Number:
		// Plain integers are signed, so one from 2^63 on has to be given by its bits.
		if bits, err := strconv.ParseUint(string(value), 10, 64); err == nil {
			if attr, _ := build.Coerce(c, k, int64(bits)); attr.Kind() == ir.IntegerAttr && attr.Type().Width() == 64 {
				return attr
			}
		}
	case []any:
		if k.Storage == "ArrayAttr" {
			return c.Array(each(f, func(item field) ir.Attribute { return p.element(k, item) }))
		}
	}
	if k.Enum != nil {
		f.mismatch("one of " + strings.Join(casesOf(k.Enum), ", "))
	}
	f.mismatch("MLIR text or a plain value for: " + k.Summary)
	return ir.Attribute{}
}

// plain returns a field as the value of a [build.Arg].
func (p *Plugin) plain(f field) any {
	switch value := f.value.(type) {
	case json.Number:
		if n, err := value.Int64(); err == nil {
			return n
		}
		x, err := value.Float64()
		if err != nil {
			f.mismatch("within the range of a 64-bit float")
		}
		return x
	case []any:
		return each(f, p.plain)
	case object:
		text, ok := value.only("mlir")
		if !ok {
			f.mismatch(`a plain value or {"mlir": text}`)
		}
		return p.attr(field{f.name, text.value})
	}
	return f.value
}

// element returns an item of an array, under k, that is not a plain value as a whole.
func (p *Plugin) element(k *schema.Constraint, f field) ir.Attribute {
	if enum := p.enumOfItems(k); enum != nil {
		return p.attribute(enum, f)
	}
	switch value := f.value.(type) {
	case bool:
		return p.server.Context().Bool(value)
	case object:
		return p.plain(f).(ir.Attribute)
	}
	return p.attr(f)
}

// enumOfItems returns the constraint on the items of an array of enums, such as
// iterator_types, and nil if k is for anything else.
func (p *Plugin) enumOfItems(k *schema.Constraint) *schema.Constraint {
	if k.Pred == nil || k.Pred.Op != schema.ExprAnd {
		return nil
	}
	for _, term := range k.Pred.Args {
		if term.Op != schema.ExprEach || term.Args[0].Op != schema.ExprIs {
			continue
		}
		def := p.server.Context().AttrDef(term.Args[0].Text)
		if def != nil && len(def.Params) == 1 && def.Params[0].Enum != nil {
			return &schema.Constraint{Storage: def.Name, Enum: def.Params[0].Enum}
		}
	}
	return nil
}

func casesOf(e *schema.Enum) []string {
	cases := make([]string, len(e.Cases))
	for i, c := range e.Cases {
		cases[i] = c.Text
	}
	return cases
}
