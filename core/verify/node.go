package verify

import (
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Node returns the first fault of a type or an attribute, as an *ir.Diagnostic
// that has no location. It takes the nodes that n is made of to be valid.
func Node(n ir.Node) (err error) {
	def := n.Def()
	if def == nil {
		return ir.CheckBuiltin(n)
	}
	defer func() {
		if r := recover(); r != nil {
			err = Errorf("%s", panicMessage(r, def.Name))
		}
	}()
	c := n.Context()
	for i, stored := range n.Refs() {
		if err := checkParam(c, &def.Params[i], stored); err != nil {
			return err
		}
	}
	if check := find(ir.HooksOf[Hooks](c.DialectOf(def.Name)).Node, def.Name); check != nil {
		if err := check(n); err != nil {
			return ir.AsDiagnostic(err, ir.Location{})
		}
	}
	return nil
}

func checkParam(c *ir.Context, p *schema.Param, stored ir.Node) error {
	if stored.IsNil() && p.Optional {
		return nil
	}
	valid := !p.List && fitsParam(c, p, stored)
	if p.List && stored.Kind() == ir.ArrayAttr {
		valid = true
		for _, item := range stored.Refs() {
			if p.Kind == schema.ParamType {
				item = item.AsAttr().TypeValue().Node
			}
			valid = valid && fitsParam(c, p, item)
		}
	}
	switch {
	case valid:
		return nil
	case p.Pred != nil:
		return Errorf("failed to verify '%s': %s", p.Name, p.Pred.Summary)
	}
	return Errorf("failed to verify '%s': it is not of the declared kind", p.Name)
}

// fitsParam reports whether n can be p, or an item of p if that is a list.
func fitsParam(c *ir.Context, p *schema.Param, n ir.Node) bool {
	switch k := n.Kind(); p.Kind {
	case schema.ParamAttr:
		return k.IsAttribute() && constraint.HasStorage(n, p.Storage) && constraint.Satisfies(c, p.Pred, n)
	case schema.ParamType:
		return k.IsType() && constraint.HasStorage(n, p.Storage) && constraint.Satisfies(c, p.Pred, n)
	case schema.ParamString:
		return k == ir.StringAttr
	case schema.ParamAffineMap:
		return k == ir.AffineMapAttr
	case schema.ParamEnum:
		_, known := p.Enum.Format(n.AsAttr().Uint())
		return k == ir.IntegerAttr && (known || n == c.ParamDefault(p)) // a default may be no case
	default:
		return k == ir.IntegerAttr && constraint.Satisfies(c, p.Pred, n)
	}
}

// panicMessage words what a check of the named op, type or attribute panicked
// with: a refusal, or a fault of this library.
func panicMessage(r any, name string) string {
	if refusal, ok := r.(ir.Refusal); ok {
		return refusal.Error()
	}
	return ir.Sprintf("internal error while verifying '%s': %v", name, r)
}
