package text

import (
	"errors"
	"strings"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// CheckProperties implements [parser.Syntax].
func (l *language) CheckProperties(s *ir.State) (err error) {
	for i, e := range s.Attrs {
		if spec := s.Def.Attr(e.Name()); spec != nil {
			if s.Attrs[i].Value, err = storedProperty(spec, e.Value); err != nil {
				return err
			}
		}
	}
	return nil
}

// CheckInherentAttrs fails at pos if one of entries, which a dictionary gave an
// operation of def, is an inherent attribute that breaks its constraint.
func CheckInherentAttrs(p *parser.Parser, pos parser.Pos, def *ir.OpDef, entries []ir.NamedAttr) {
	for i := range def.Schema.Attrs {
		a := &def.Schema.Attrs[i]
		for _, given := range entries {
			if given.Name() == a.Name && !a.Native && !constraint.Satisfies(p.Context(), a.Constraint, given.Value.Node) {
				p.Failf(pos, "'%s' op attribute '%s' failed to satisfy constraint: %s", def.Name, a.Name, a.Constraint.Summary)
			}
		}
	}
}

// storedProperty returns the form in which the IR keeps a property's value.
func storedProperty(spec *schema.Attr, value ir.Attribute) (ir.Attribute, error) {
	c, k := value.Context(), spec.Constraint
	switch {
	case k == nil:
		return value, nil
	case spec.Native && k.Enum != nil:
		if value.Kind() == ir.IntegerAttr {
			return c.BigInteger(c.Int(k.Enum.Width), value.Bits()), nil
		}
		if value.Is(spec.Alternative) {
			return c.Integer(c.Int(k.Enum.Width), value.Int()), nil
		}
		expected := "IntegerAttr"
		if def := c.AttrDef(spec.Alternative); def != nil {
			expected = k.Enum.Namespace + "::" + def.Class + " or IntegerAttr"
		}
		return value, errors.New("expected " + expected + " storage for " + qualifiedName(k.Enum))
	case spec.IsOptionalInteger():
		return storedMaybe(c.TypeLiteral(k.Type), value)
	case spec.Native && k.Storage == "UnitAttr" && value.IsBool():
		if value.Bool() {
			value = c.Unit()
		}
		return value, nil
	case constraint.HasStorage(value.Node, k.Storage) && (!isClassOfItsOwn(k) || constraint.Satisfies(c, k, value.Node)):
		return value, nil
	}
	return value, errors.New(ir.Sprintf("Invalid attribute `%s` in property conversion: %v", spec.Name, value))
}

func storedMaybe(t ir.Type, value ir.Attribute) (ir.Attribute, error) {
	switch c, items := value.Context(), value.Elems(); {
	case value.Kind() != ir.ArrayAttr:
		return value, errors.New("expected optional properties to materialize as arrays")
	case len(items) > 1:
		return value, errors.New("expected optional properties to become 0- or 1-element arrays")
	case len(items) == 0:
		return value, nil
	case items[0].Kind() != ir.IntegerAttr:
		return value, errors.New("expected IntegerAttr for key `value`")
	default:
		return c.Array([]ir.Attribute{c.Integer(t, items[0].Int())}), nil
	}
}

// optional-integer = "none" | integer
func (a *attrFormat) parseMaybe(p *parser.Parser) ir.Attribute {
	c := p.Context()
	if p.Accept("none") {
		return c.Array(nil)
	}
	return c.Array([]ir.Attribute{c.Integer(a.typ, p.Int(a.typ.Width(), false))})
}

func printMaybe(p *printer.Printer, value ir.Attribute) {
	if items := value.Elems(); len(items) > 0 {
		p.Int(items[0].Int())
	} else {
		p.Text("none")
	}
}

// isClassOfItsOwn reports whether upstream stores just the attributes that meet k:
// those of an enum or of an interface, but not those of a mere trait.
func isClassOfItsOwn(k *schema.Constraint) bool {
	return k.Enum != nil && !isDefined(k.Storage) || k.Pred != nil && k.Pred.Op == schema.ExprHas && !strings.HasSuffix(k.Pred.Text, "Trait")
}
