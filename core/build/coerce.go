package build

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Coerce returns the attribute that a plain value, as in [Arg], stands for under
// the constraint k. An attribute stands for itself, and false stands for the
// absence of a unit attribute. ok is false if value stands for nothing.
func Coerce(c *ir.Context, k *schema.Constraint, value any) (attr ir.Attribute, ok bool) {
	switch value := value.(type) {
	case ir.Attribute:
		attr = value
	case ir.Type:
		if k.Storage == "TypeAttr" {
			attr = c.TypeAttr(value)
		}
	case bool:
		switch {
		case k.Storage == "UnitAttr" && !value:
			return ir.Attribute{}, true
		case k.Storage == "UnitAttr":
			attr = c.Unit()
		case k.Storage == "BoolAttr" || k.Type == "i1":
			attr = c.Bool(value)
		}
	case int64:
		if k.Storage == "FloatAttr" {
			return Coerce(c, k, float64(value))
		}
		if k.IsOptionalInteger() {
			return Coerce(c, k, []any{value})
		}
		attr = fromInt(c, k, value)
	case float64:
		if k.Storage == "FloatAttr" {
			attr = c.FloatValue(valueType(c, k, c.Float(number.F64)), value)
		}
	case string:
		attr = fromString(c, k, value)
	case []any:
		attr = fromList(c, k, value)
	}
	return attr, !attr.IsNil()
}

func valueType(c *ir.Context, k *schema.Constraint, otherwise ir.Type) ir.Type {
	if k.Type == "" {
		return otherwise
	}
	return c.TypeLiteral(k.Type)
}

// fits reports whether value can be written in so many bits, signed or not.
func fits(value int64, width int) bool {
	return width >= 64 || value>>width == 0 || width > 0 && value>>(width-1) == -1
}

func fromInt(c *ir.Context, k *schema.Constraint, value int64) ir.Attribute {
	if k.Enum != nil {
		if _, ok := k.Enum.Format(uint64(value)); !ok {
			return ir.Attribute{}
		}
		if def := c.AttrDef(k.Storage); def != nil {
			return c.Define(def, c.I64(value).Node).AsAttr()
		}
		return c.Integer(valueType(c, k, c.Int(k.Enum.Width)), value)
	}
	if t := valueType(c, k, c.Int(64)); k.Storage == "IntegerAttr" && fits(value, t.Width()) {
		return c.Integer(t, value)
	}
	return ir.Attribute{}
}

func fromString(c *ir.Context, k *schema.Constraint, text string) ir.Attribute {
	switch {
	case k.Enum != nil:
		if value, ok := k.Enum.Parse(text); ok {
			return fromInt(c, k, int64(value))
		}
	case k.Storage == "StringAttr":
		return c.Str(text)
	case k.Storage == "FlatSymbolRefAttr" || k.Storage == "SymbolRefAttr":
		return c.SymbolRef(text)
	}
	return ir.Attribute{}
}

func fromList(c *ir.Context, k *schema.Constraint, list []any) ir.Attribute {
	many := Param{List: true}
	if names, ok := items[string](many, list); ok && len(names) > 0 && k.Storage == "SymbolRefAttr" {
		return c.SymbolRef(names[0], names[1:]...)
	}
	if attrs, ok := items[ir.Attribute](many, list); ok && k.Storage == "ArrayAttr" {
		return c.Array(attrs)
	}
	if words, ok := items[string](many, list); ok && k.Builder == "StrArrayAttr" {
		attrs := make([]ir.Attribute, len(words))
		for i, word := range words {
			attrs[i] = c.Str(word)
		}
		return c.Array(attrs)
	}
	shape := []int64{int64(len(list))}
	if rows, ok := items[[]any](many, list); ok && len(rows) > 0 && k.Storage == "DenseIntElementsAttr" {
		if slices.ContainsFunc(rows, func(row []any) bool { return len(row) != len(rows[0]) }) {
			return ir.Attribute{}
		}
		shape, list = append(shape, int64(len(rows[0]))), slices.Concat(rows...)
	}
	ints, ok := items[int64](many, list)
	if !ok {
		return ir.Attribute{}
	}
	elem := itemType(c, k)
	attrs := make([]ir.Attribute, len(ints))
	for i, value := range ints {
		if !fits(value, elem.Width()) {
			return ir.Attribute{}
		}
		attrs[i] = c.Integer(elem, value)
		ints[i] = attrs[i].Int()
	}
	switch k.Storage {
	case "DenseI8ArrayAttr", "DenseI16ArrayAttr", "DenseI32ArrayAttr", "DenseI64ArrayAttr":
		return c.DenseArray(elem, ints)
	case "DenseIntElementsAttr":
		return c.DenseInts(c.Tensor(shape, elem, ir.Attribute{}), ints)
	case "ArrayAttr":
		return c.Array(attrs)
	}
	return ir.Attribute{}
}

// itemType returns the type of the integers in a list that is to meet k.
func itemType(c *ir.Context, k *schema.Constraint) ir.Type {
	switch {
	case k.IsOptionalInteger():
		return c.TypeLiteral(k.Type)
	case k.Storage == "DenseI8ArrayAttr":
		return c.Int(8)
	case k.Storage == "DenseI16ArrayAttr":
		return c.Int(16)
	case k.Storage == "DenseI32ArrayAttr", strings.Contains(k.Builder, "I32"):
		return c.Int(32)
	case k.Builder == "IndexElementsAttr":
		return c.Index()
	}
	return c.Int(64)
}
