package pdl

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// match checks what op's result is bound to, and binds op's operands. A constant, and a result of
// an operation that is known, need not be bound yet.
func (a *Attempt) match(op ir.Operation) bool {
	self := a.bound[op.Result(0)]
	switch name := op.Name(); {
	case !constantOf(op).IsNil():
		return a.unify(op.Result(0), constantEntity(op))
	case name == "pdl.operation":
		return a.matchOperation(op, self.Op)
	case name == "pdl.result" || name == "pdl.results":
		parent := op.Operand(0)
		if len(self.Values) > 0 && !a.unify(parent, Entity{Op: self.Values[0].Op()}) || a.bound[parent].Op.IsNil() {
			return false
		}
		results, ok := resultsOf(op, a.bound[parent].Op)
		return ok && a.unify(op.Result(0), results)
	case op.NumOperands() == 0:
		return true
	case name == "pdl.attribute":
		return a.unify(op.Operand(0), Entity{Types: []ir.Type{self.Attr.Type()}})
	}
	return a.unify(op.Operand(0), typesOf(self.Values))
}

func (a *Attempt) matchOperation(pattern, op ir.Operation) bool {
	if name := pattern.Attr("opName"); !name.IsNil() && name.Str() != op.Name() {
		return false
	}
	attributes := pattern.Values("attributeValues")
	for i, name := range pattern.Attr("attributeValueNames").Elems() {
		if !a.unify(attributes[i], Entity{Attr: op.Attr(name.Str())}) {
			return false
		}
	}
	var operandGroups, resultGroups int
	if spec := op.Def().Schema; spec != nil {
		operandGroups, resultGroups = len(spec.Operands), len(spec.Results)
	}
	operands, types := pattern.Values("operandValues"), pattern.Values("typeValues")
	return share(operands, op.Operands(), operandGroups, op.OperandRange, func(v ir.Value, part []ir.Value) bool {
		return a.unify(v, Entity{Values: part})
	}) && share(types, op.Results(), resultGroups, op.ResultRange, func(v ir.Value, part []ir.Value) bool {
		return a.unify(v, typesOf(part))
	})
}

// share gives each of a pattern's values its part of all. A lone range takes what the others leave.
// Several ranges need an operation with one group for each value.
func share(values, all []ir.Value, groups int, group func(int) (start, end int), give func(ir.Value, []ir.Value) bool) bool {
	isRange := func(v ir.Value) bool { return kindOf(v) == Types || kindOf(v) == Values }
	singles := len(slices.DeleteFunc(slices.Clone(values), isRange))
	ranges, left := len(values)-singles, len(all)-singles
	if left < 0 || ranges == 0 && left > 0 || ranges > 1 && groups != len(values) {
		return false
	}
	start, end := 0, 0
	for i, v := range values {
		switch {
		case ranges > 1:
			start, end = group(i)
		case isRange(v):
			start, end = end, end+left
		default:
			start, end = end, end+1
		}
		if !give(v, all[start:end]) {
			return false
		}
	}
	return true
}
