package verify

import "github.com/mlirkit/mlirkit/core/ir"

func checkSymbol(_ *verifier, op ir.Operation, p *plan) error {
	if spec := op.Def().Attr(ir.SymbolName); spec != nil && spec.Optional && !op.HasAttr(ir.SymbolName) {
		return nil
	}
	if op.SymbolName().IsNil() {
		return op.Errorf("requires string attribute '%s'", ir.SymbolName)
	}
	visibility := op.Attr(ir.SymbolVisibility)
	isPublic := visibility.IsNil() || visibility.Text() == "public"
	parent := op.Parent()
	switch {
	case !visibility.IsNil() && visibility.Kind() != ir.StringAttr:
		return op.Errorf("requires visibility attribute '%s' to be a string attribute, but got %v", ir.SymbolVisibility, visibility)
	case !isPublic && visibility.Text() != "private" && visibility.Text() != "nested":
		return op.Errorf(`visibility expected to be one of ["public", "private", "nested"], but got %v`, visibility)
	case isPublic && p.facts.IsDeclaration != nil && p.facts.IsDeclaration(op):
		return op.Errorf("symbol declaration cannot have public visibility")
	case op.NumResults() != 0:
		return op.Errorf("symbols must not have results")
	case !parent.IsNil() && !mayHave(parent, ir.SymbolTable):
		return op.Errorf("symbol's parent must have the SymbolTable trait")
	}
	return nil
}

func checkSymbolTable(v *verifier, table ir.Operation, _ *plan) error {
	if table.NumRegions() != 1 {
		return table.Errorf("Operations with a 'SymbolTable' must have exactly one region")
	}
	region := table.Region(0)
	if !region.HasOneBlock() {
		return table.Errorf("Operations with a 'SymbolTable' must have exactly one block")
	}
	for op := region.Entry().First(); !op.IsNil(); op = op.Next() {
		name := op.SymbolName()
		if name.IsNil() {
			continue
		}
		if first := v.symbols.Lookup(table, name); first != op {
			return op.PlainErrorf("redefinition of symbol named '%s'", name.Text()).
				Note(first.Loc(), "see existing symbol definition here")
		}
	}
	for _, user := range v.symbolUsers[v.tableStart:] {
		if v.checkSymbolUses(user) != nil {
			return firstFault(region, ir.SymbolTable, v.checkSymbolUses)
		}
	}
	v.current, v.symbolUsers = table, v.symbolUsers[:v.tableStart]
	return nil
}

func (v *verifier) checkSymbolUses(op ir.Operation) error {
	check := planOf(op.Def()).symbolUses
	if check == nil {
		return nil
	}
	v.current = op
	return check(op, &v.symbols)
}
