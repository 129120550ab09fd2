package irdl

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "irdl.attribute", "irdl.dialect", "irdl.operation", "irdl.type":
		return verifyDefinition
	case "irdl.attributes":
		return verifyAttributes
	case "irdl.base":
		return verifyBase
	case "irdl.operands", "irdl.parameters", "irdl.regions", "irdl.results":
		return verifyNamed
	case "irdl.region":
		return verifyRegion
	}
	return nil
}

func regionCheck(op string) verify.Check {
	if op == "irdl.operation" {
		return verifyOperation
	}
	return nil
}

func symbolCheck(op string) verify.SymbolCheck {
	if op == "irdl.base" || op == "irdl.parametric" {
		return verifyReference
	}
	return nil
}

func traitCheck(trait string) verify.TraitCheck {
	if trait == "AtMostOneChildOf" {
		return verifyChildren
	}
	return nil
}

func verifyChildren(op ir.Operation, trait *schema.Trait) error {
	var seen []string
	for child := range op.Region(0).Entry().Ops() {
		switch name := child.Name(); {
		case slices.Contains(seen, name):
			return op.PlainErrorf("failed to verify AtMostOneChildOf trait: the operation contains at least two operations of type %s", name)
		case slices.Contains(trait.Args, name):
			seen = append(seen, name)
		}
	}
	return nil
}

// noun returns op's name without the dialect.
func noun(op ir.Operation) string { return strings.TrimPrefix(op.Name(), "irdl.") }

// definedName returns the name that a definition gives. A type's symbol may start with "!",
// and an attribute's with "#".
func definedName(op ir.Operation) string {
	switch name := op.SymbolName().Str(); op.Name() {
	case "irdl.type":
		return strings.TrimPrefix(name, "!")
	case "irdl.attribute":
		return strings.TrimPrefix(name, "#")
	default:
		return name
	}
}

// nameFault says what keeps name from being in snake case, or returns "".
func nameFault(name string) string {
	if name == "" {
		return "is empty"
	}
	for i, c := range []byte(name) {
		switch {
		case c == '_' && (i == 0 || name[i-1] == '_'):
			return "should not contain leading or double underscores"
		case 'A' <= c && c <= 'Z':
			return "should not contain uppercase letters"
		case c != '_' && (c < 'a' || c > 'z') && (c < '0' || c > '9'):
			return "must contain only lowercase letters, digits and underscores"
		}
	}
	return ""
}

func verifyDefinition(op ir.Operation) error {
	name := definedName(op)
	if op.Name() == "irdl.dialect" && (!format.IsKeyword(name) || strings.Contains(name, ".")) {
		return op.Errorf("invalid dialect name")
	}
	if fault := nameFault(name); fault != "" {
		return op.PlainErrorf("name of %s %s", noun(op), fault)
	}
	return nil
}

func verifyNamed(op ir.Operation) error {
	const mismatch = "the number of %ss and their %s must be the same, but got %d and %d respectively"
	item, names := strings.TrimSuffix(noun(op), "s"), op.Attr("names").Elems()
	if count := len(variadicities(op.Attr("variadicity"))); op.Def().IsInherent("variadicity") && count != op.NumOperands() {
		return op.Errorf(mismatch, item, "variadicities", op.NumOperands(), count)
	}
	if len(names) != op.NumOperands() {
		return op.Errorf(mismatch, item, "names", op.NumOperands(), len(names))
	}
	positions := map[string]int{}
	for i, name := range names {
		if fault := nameFault(name.Str()); fault != "" {
			return op.PlainErrorf("name of %s #%d %s", item, i, fault)
		}
		if first, isTaken := positions[name.Str()]; isTaken {
			return op.Errorf("name of %s #%d is a duplicate of the name of %s #%d", item, i, item, first)
		}
		positions[name.Str()] = i
	}
	return nil
}

func verifyOperation(op ir.Operation) error {
	owners := map[string]ir.Operation{}
	for list := range op.Region(0).Entry().Ops() {
		if name := list.Name(); name != "irdl.operands" && name != "irdl.results" && name != "irdl.regions" {
			continue
		}
		for _, name := range list.Attr("names").Elems() {
			if first, isTaken := owners[name.Str()]; isTaken {
				return op.Errorf("contains a value named '%s' for both its %s and %s", name.Str(), noun(first), noun(list))
			}
			owners[name.Str()] = list
		}
	}
	return nil
}

func verifyAttributes(op ir.Operation) error {
	if count := len(op.Attr("attributeValueNames").Refs()); count != op.NumOperands() {
		return op.Errorf("the number of attribute names and their constraints must be the same but got %d and %d respectively",
			count, op.NumOperands())
	}
	return nil
}

func verifyBase(op ir.Operation) error {
	switch name := op.Attr("base_name"); {
	case op.HasAttr("base_ref") != name.IsNil():
		return op.Errorf("the base type or attribute should be specified by either a name or a reference")
	case !name.IsNil() && strings.IndexAny(name.Str(), "!#") != 0:
		return op.Errorf("the base type or attribute name should start with '!' or '#'")
	}
	return nil
}

func verifyRegion(op ir.Operation) error {
	if count := op.Attr("numberOfBlocks"); !count.IsNil() && count.Int() <= 0 {
		return op.Errorf("the number of blocks is expected to be >= 1 but got %d", count.Int())
	}
	return nil
}

// reference returns the symbol that an irdl.base or an irdl.parametric names, if any, and
// its definition, if any. That is sought from outside the dialect.
func reference(op ir.Operation, symbols *ir.SymbolTables) (symbol ir.Attribute, definition ir.Operation) {
	if symbol = op.Attr("base_ref"); op.Name() == "irdl.parametric" {
		symbol = op.Attr("base_type")
	}
	if outside := op.Parent().Parent().Parent(); !symbol.IsNil() && !outside.IsNil() {
		definition = symbols.Resolve(outside, symbol)
	}
	return symbol, definition
}

func verifyReference(op ir.Operation, symbols *ir.SymbolTables) error {
	switch symbol, definition := reference(op, symbols); {
	case symbol.IsNil():
	case definition.IsNil():
		return op.Errorf("symbol '%v' not found", symbol)
	case definition.Name() != "irdl.type" && definition.Name() != "irdl.attribute":
		return op.Errorf("symbol '%v' does not refer to a type or attribute definition (refers to '%s')", symbol, definition.Name())
	}
	return nil
}
