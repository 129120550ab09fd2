package builtin

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyHooks() verify.Hooks { return verify.Hooks{Op: opCheck} }

func opCheck(op string) verify.Check {
	switch op {
	case "builtin.module":
		return verifyModule
	case "builtin.unrealized_conversion_cast":
		return verifyConversionCast
	}
	return nil
}

func verifyModule(op ir.Operation) error {
	attrs := op.Attrs().Entries()
	for _, attr := range attrs {
		if !strings.Contains(attr.Name(), ".") && !op.Def().IsInherent(attr.Name()) {
			return op.Errorf("can only contain attributes with dialect-prefixed names, found: '%s'", attr.Name())
		}
	}
	layout := ""
	for _, attr := range attrs {
		if def := attr.Value.Def(); def == nil || !def.Has("DataLayoutSpecInterface") {
			continue
		}
		if layout != "" {
			const note = "'%s' is a data layout attribute"
			return op.Errorf("expects at most one data layout attribute").
				Note(op.Loc(), note, layout).Note(op.Loc(), note, attr.Name())
		}
		layout = attr.Name()
	}
	return nil
}

func verifyConversionCast(op ir.Operation) error {
	if op.NumResults() == 0 {
		return op.Errorf("expected at least one result for cast operation")
	}
	return nil
}
