package pdl

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Kind is what a value of a pattern stands for.
type Kind uint8

const (
	Unbound Kind = iota
	Attribute
	Operation
	Type
	Types
	Value
	Values
)

var typeNames = [...]string{
	Attribute: "!pdl.attribute", Operation: "!pdl.operation",
	Type: "!pdl.type", Types: "!pdl.range<type>", Value: "!pdl.value", Values: "!pdl.range<value>",
}

func kindOf(v ir.Value) Kind {
	t, more := v.Type().Node, Kind(0)
	if t.Def().Name == "pdl.range" {
		t, more = t.Refs()[0], 1
	}
	return Kind(slices.Index(typeNames[:], "!"+t.Def().Name)) + more
}

// An Entity is the IR that a value of a pattern is bound to. One type or value is a list of one.
type Entity struct {
	Kind   Kind
	Attr   ir.Attribute
	Op     ir.Operation
	Types  []ir.Type
	Values []ir.Value
}

func (e Entity) equals(other Entity) bool {
	return e.Attr == other.Attr && e.Op == other.Op && slices.Equal(e.Types, other.Types) && slices.Equal(e.Values, other.Values)
}

// fits reports whether e is something that a value of its kind can be.
func (e Entity) fits() bool {
	switch e.Kind {
	case Attribute:
		return !e.Attr.IsNil()
	case Operation:
		return !e.Op.IsNil()
	case Type:
		return len(e.Types) == 1 && !e.Types[0].IsNil()
	case Value:
		return len(e.Values) == 1
	}
	return true
}

func typesOf(values []ir.Value) Entity {
	types := make([]ir.Type, len(values))
	for i, v := range values {
		types[i] = v.Type()
	}
	return Entity{Types: types}
}

// constantOf returns the attribute that fixes a pdl.attribute, pdl.type or pdl.types, or nil.
func constantOf(op ir.Operation) ir.Attribute {
	switch op.Name() {
	case "pdl.attribute":
		return op.Attr("value")
	case "pdl.type":
		return op.Attr("constantType")
	case "pdl.types":
		return op.Attr("constantTypes")
	}
	return ir.Attribute{}
}

func constantEntity(op ir.Operation) (e Entity) {
	switch constant := constantOf(op); op.Name() {
	case "pdl.attribute":
		e.Attr = constant
	case "pdl.type":
		e.Types = []ir.Type{constant.TypeValue()}
	default:
		for _, t := range constant.Elems() {
			e.Types = append(e.Types, t.TypeValue())
		}
	}
	return e
}

// resultsOf returns what a pdl.result or a pdl.results takes from an operation.
func resultsOf(selector, op ir.Operation) (e Entity, ok bool) {
	all := op.Results()
	if !selector.HasAttr("index") {
		return Entity{Values: all}, true
	}
	start, end := int(selector.IntAttr("index")), len(all)
	if spec := op.Def().Schema; selector.Name() == "pdl.result" {
		end = start + 1
	} else if spec != nil && 0 <= start && start < len(spec.Results) {
		start, end = op.ResultRange(start)
	}
	if start < 0 || start > end || end > len(all) {
		return e, false
	}
	return Entity{Values: all[start:end]}, true
}
