package irdl

import (
	"github.com/mlirkit/mlirkit/core/ir"
)

// A compiler turns the bodies of definitions into constraints. It keeps its first fault.
type compiler struct {
	root    ir.Operation
	symbols ir.SymbolTables
	done    map[ir.Value]*variable
	fault   error
}

func (k *compiler) fail(fault *ir.Diagnostic) {
	if k.fault == nil {
		k.fault = fault
	}
}

func (k *compiler) shape(definition ir.Operation) *shape {
	s := &shape{operands: groups{noun: "operand"}, results: groups{noun: "result"}}
	regions, isListed := map[ir.Value]*regionRule{}, false
	for op := range definition.Region(0).Entry().Ops() {
		if op.Has("VerifyConstraintInterface") {
			k.done[op.Result(0)] = k.variable(op)
			continue
		}
		switch op.Name() {
		case "irdl.parameters":
			s.params = k.operands(op)
		case "irdl.operands":
			s.operands.variables, s.operands.arities = k.operands(op), arities(op)
		case "irdl.results":
			s.results.variables, s.results.arities = k.operands(op), arities(op)
		case "irdl.attributes":
			s.attrNames, s.attrs = op.Attr("attributeValueNames").Elems(), k.operands(op)
		case "irdl.region":
			rule := &regionRule{args: k.operands(op), checksArgs: op.HasAttr("constrainedArguments")}
			if op.HasAttr("numberOfBlocks") {
				rule.blocks = int(op.IntAttr("numberOfBlocks"))
			}
			if regions[op.Result(0)] = rule; !isListed { // without a list, each stands for a region
				s.regions = append(s.regions, rule)
			}
		case "irdl.regions":
			s.regions, isListed = nil, true
			for _, v := range op.Operands() {
				if s.regions = append(s.regions, regions[v]); regions[v] == nil {
					k.fail(op.Errorf("cannot be loaded, since it uses a value that no 'irdl.region' of its definition gives"))
				}
			}
		}
	}
	return s
}

func arities(list ir.Operation) (all []int64) {
	for _, item := range variadicities(list.Attr("variadicity")) {
		all = append(all, item.AttrParam("value").Int())
	}
	return all
}

func (k *compiler) operands(op ir.Operation) (variables []*variable) {
	for _, v := range op.Operands() {
		switch found := k.done[v]; {
		case found != nil:
			variables = append(variables, found)
		case v.Op().Name() == "irdl.c_pred":
			k.fail(op.Errorf("cannot be loaded, since it uses a predicate in C++"))
		default:
			k.fail(op.Errorf("cannot be loaded, since it uses a value that is no constraint of its definition"))
		}
	}
	return variables
}

func (k *compiler) variable(op ir.Operation) *variable {
	v := &variable{op: op.Name(), parts: k.operands(op)}
	for _, part := range v.parts {
		v.depth = max(v.depth, part.depth+1)
	}
	if v.depth > ir.MaxNesting {
		k.fail(op.Errorf("cannot be loaded, since constraints nest more than %d deep", ir.MaxNesting))
	}
	switch v.op {
	case "irdl.is":
		v.expected = op.Attr("expected")
	case "irdl.base", "irdl.parametric":
		v.class = k.base(op)
	case "irdl.any_of":
		if k.fault == nil && !v.hasDisjointParts() {
			k.fail(k.root.PlainErrorf("any_of constraints are not in the correct form"))
		}
	}
	return v
}

func (k *compiler) base(op ir.Operation) class {
	if symbol, definition := reference(op, &k.symbols); !symbol.IsNil() {
		// One outside of root has not been verified.
		if definition.IsNil() || definition.Parent().Name() != "irdl.dialect" {
			k.fail(op.Errorf("symbol '%v' not found", symbol))
			return class{}
		}
		return classDefinedBy(definition)
	}
	name := op.Attr("base_name").Str()
	named := class{name[1:], name[0] == '!'}
	if !named.isIn(op.Context()) {
		k.fail(op.PlainErrorf("no registered %s with name %s", named.noun(), name))
	}
	return named
}

// hasDisjointParts reports whether the alternatives of an irdl.any_of can be told apart by their
// classes. One that fails then binds nothing that a later one needs.
func (v *variable) hasDisjointParts() bool {
	owners := map[class]int{}
	for i, part := range v.parts {
		for part.op == "irdl.all_of" {
			part = part.parts[0]
		}
		if part.op == "irdl.any" {
			return false
		}
		for _, c := range part.parametricClasses() {
			if owner, isTaken := owners[c]; isTaken && owner != i {
				return false
			}
			owners[c] = i
		}
	}
	for c := range owners {
		v.classes = append(v.classes, c)
	}
	return true
}

// parametricClasses returns those whose parameters v, which is no irdl.all_of, may go on to match.
func (v *variable) parametricClasses() []class {
	if v.op == "irdl.parametric" {
		return []class{v.class}
	}
	return v.classes
}
