package pdl

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The checks of pdl.operation. One in a rewrite is built, so its result types must be known.

func memoCheck(op string) verify.MemoCheck {
	if op == "pdl.operation" {
		return verifyOperation
	}
	return nil
}

// A memo holds what one run has found out.
type memo struct {
	matched map[typeUse]bool
	used    map[*ir.Dialect]bool // by any operation of the tree; nil until needed
}

// A typeUse is a pdl.type or pdl.types, and the body of a rewrite that uses it.
type typeUse struct {
	definer ir.Operation
	body    ir.Block
}

// SchemaOf returns the definition of the operation that a string attribute names, or nil.
func SchemaOf(name ir.Attribute) *schema.Op {
	if d := name.Context().DialectOf(name.Str()); d != nil {
		return d.Op(name.Str())
	}
	return nil
}

func verifyOperation(op ir.Operation, slot *any) error {
	isBuilt := op.Parent().Name() == "pdl.rewrite"
	switch names, values := len(op.Attr("attributeValueNames").Elems()), op.Count("attributeValues"); {
	case isBuilt && !op.HasAttr("opName"):
		return op.Errorf("must have an operation name when nested within a `pdl.rewrite`")
	case names != values:
		return op.Errorf("expected the same number of attribute values and attribute names, got %d names and %d values", names, values)
	case !isBuilt:
		return verifyBound(op)
	}
	name := op.Attr("opName")
	built := SchemaOf(name)
	if built == nil || built.Has("InferTypeOpInterface") || replacesEarlier(op) {
		return nil
	}
	if *slot == nil {
		*slot = &memo{matched: map[typeUse]bool{}}
	}
	m, why := (*slot).(*memo), ""
	types := op.Values("typeValues")
	if i := slices.IndexFunc(types, func(t ir.Value) bool { return !m.isKnown(t.Op(), op.Block()) }); i >= 0 {
		why = ir.Sprintf("result type #%d was not constrained", i)
	} else if len(types) == 0 && slices.ContainsFunc(built.Results, func(v schema.Value) bool { return v.Arity == schema.Single }) {
		why = "operation is created in a non-inferrable context, but '" + built.Name + "' does not implement InferTypeOpInterface"
	}
	if why == "" || !m.isUsed(op.Context().DialectOf(built.Name), op) {
		return nil
	}
	return op.Errorf("must have inferable or constrained result types when nested within `pdl.rewrite`").Note(op.Loc(), "%s", why)
}

// replacesEarlier reports whether op takes the place of an operation whose types are known by then.
func replacesEarlier(op ir.Operation) bool {
	for use := range op.Result(0).Uses() {
		if use.Owner.Name() == "pdl.replace" && use.Index > 0 {
			if old := use.Owner.Operand(0).Op(); old.IsNil() || old.Block() != op.Block() || old.IsBefore(op) {
				return true
			}
		}
	}
	return false
}

// isKnown reports whether the types that definer, which may be nil, stands for are known in a rewrite's body.
func (m *memo) isKnown(definer ir.Operation, body ir.Block) bool {
	if !isOneOf(definer, "pdl.type pdl.types") {
		return isOneOf(definer, "pdl.apply_native_rewrite")
	}
	matched, asked := m.matched[typeUse{definer, body}]
	if !asked {
		matched = isConstantType(definer) || anyUser(definer, func(user ir.Operation) bool {
			return user.Block() != body && isOneOf(user, "pdl.operand pdl.operands pdl.operation")
		})
		m.matched[typeUse{definer, body}] = matched
	}
	return matched
}

// isUsed reports whether the tree of op has an operation of d. mlir-opt knows only
// those dialects, and lets a pattern build anything of another.
func (m *memo) isUsed(d *ir.Dialect, op ir.Operation) bool {
	if m.used == nil {
		m.used = map[*ir.Dialect]bool{}
		for other := range op.Root().PreOrder() {
			m.used[other.Def().Dialect] = true
		}
	}
	return m.used[d]
}
