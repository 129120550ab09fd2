package pdl

import (
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
)

// rewrite does what an operation in a pdl.rewrite says.
func (a *Attempt) rewrite(op ir.Operation) {
	switch name := op.Name(); {
	case !constantOf(op).IsNil():
		a.unify(op.Result(0), constantEntity(op))
	case name == "pdl.operation":
		a.unify(op.Result(0), Entity{Op: a.create(op)})
	case name == "pdl.range":
		a.unify(op.Result(0), a.joined(op.Operands()))
	case name == "pdl.result" || name == "pdl.results":
		parent := a.need(op.Operand(0)).Op
		if results, ok := resultsOf(op, parent); !ok || !a.unify(op.Result(0), results) {
			a.refuse("'%s' does not have the result that a %s asks for", parent.Name(), name)
		}
	case name == "pdl.erase":
		a.r.Erase(a.need(op.Operand(0)).Op)
	case name == "pdl.replace":
		old, values := a.need(op.Operand(0)).Op, a.joined(op.Values("replValues")).Values
		if by := op.Value("replOperation"); !by.IsNil() {
			values = a.need(by).Op.Results()
		}
		a.r.Replace(old, values...)
	}
}

func (a *Attempt) need(v ir.Value) Entity {
	e, ok := a.bound[v]
	if !ok {
		a.refuse("the result of a %s is used, but nothing determines it", v.Op().Name())
	}
	return e
}

func (a *Attempt) joined(values []ir.Value) (all Entity) {
	for _, v := range values {
		e := a.need(v)
		all.Types, all.Values = append(all.Types, e.Types...), append(all.Values, e.Values...)
	}
	return all
}

func (a *Attempt) create(pattern ir.Operation) ir.Operation {
	c := a.r.Context()
	s := ir.State{Def: c.OpDef(pattern.Attr("opName").Str()), Loc: a.r.Loc, Operands: a.joined(pattern.Values("operandValues")).Values}
	attributes := pattern.Values("attributeValues")
	for i, name := range pattern.Attr("attributeValueNames").Elems() {
		s.SetAttr(name.Str(), a.need(attributes[i]).Attr)
	}
	types := pattern.Values("typeValues")
	s.Types = a.resultTypes(pattern, types, &s)
	op := a.r.Insert(c.Create(&s))
	share(types, op.Results(), 0, nil, func(v ir.Value, part []ir.Value) bool { return a.unify(v, typesOf(part)) })
	return op
}

// resultTypes returns those that the pattern gives, or else those that are inferred, or else those
// of the operation that the new one replaces.
func (a *Attempt) resultTypes(pattern ir.Operation, given []ir.Value, s *ir.State) []ir.Type {
	known := 0
	for known < len(given) && a.bound[given[known]].Kind != Unbound {
		known++
	}
	if known > 0 && known == len(given) {
		return a.joined(given).Types
	}
	if s.Def.Schema != nil && constraint.CanInfer(s.Def) {
		var signature ir.Signature
		s.Describe(&signature)
		types, err := constraint.Infer(&signature)
		if err != nil {
			a.refuse("the result types of '%s' cannot be inferred: %s", s.Def.Name, err.Error())
		}
		return types
	}
	for use := range pattern.Result(0).Uses() {
		if old := a.bound[use.Owner.Operand(0)].Op; use.Owner.Name() == "pdl.replace" && use.Index > 0 && !old.IsNil() {
			return old.ResultTypes()
		}
	}
	return a.joined(given).Types
}
