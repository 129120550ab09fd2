package pygen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/schema"
)

// The classes of the operations of January 2021 follow the generator of that time.

func isLegacy(op *schema.Op) bool { return op.Has("Legacy") }

// legacyImports returns the end of the import of a dialect's sibling modules.
func legacyImports(d target) string {
	if slices.ContainsFunc(opsOf(d), isLegacy) {
		return ", _segments"
	}
	return ""
}

// legacyIdentifier is [build.Identifier] with the reserved words of 2021.
func legacyIdentifier(name string) string {
	switch name {
	case "result":
		return "result_"
	case "type":
		return name
	}
	return build.Identifier(name)
}

// legacyAccessor returns the name of the accessor of a part of op, and the prefix
// of the function that makes it.
func legacyAccessor(op *schema.Op, part string) (name, source string) {
	isOperand := slices.ContainsFunc(op.Operands, func(v schema.Value) bool { return v.Name == part })
	if isOperand && op.Has("AttrSizedOperandSegments") {
		return legacyIdentifier(part), "_segments."
	}
	return legacyIdentifier(part), "_a."
}

// paramsOf is [build.Params], but a legacy operation takes all by position, in the
// order of their declaration.
func paramsOf(op *schema.Op) []build.Param {
	params := build.Params(op)
	if !isLegacy(op) {
		return params
	}
	for i := range params {
		p := &params[i]
		switch p.Keyword = false; p.Role {
		case build.RoleResult:
			if p.Field = legacyIdentifier(op.Results[p.Index].Name); p.Field == "" {
				p.Field = "_gen_res_" + strconv.Itoa(p.Index)
			}
		case build.RoleOperand:
			p.Field = legacyIdentifier(op.Operands[p.Index].Name)
		case build.RoleAttribute:
			p.Field = legacyIdentifier(op.Attrs[p.Index].Name)
		}
	}
	place := func(p build.Param) int {
		switch p.Role {
		case build.RoleResult:
			return -1
		case build.RoleSuccessor:
			return len(op.Args)
		}
		return slices.Index(op.Args, schema.Arg{IsAttr: p.Role == build.RoleAttribute, Index: p.Index})
	}
	slices.SortStableFunc(params, func(a, b build.Param) int { return place(a) - place(b) })
	return params
}

func onlyOptionalAttrs(params []build.Param) bool {
	return !slices.ContainsFunc(params, func(p build.Param) bool { return p.Role != build.RoleAttribute || !p.Omit })
}

// legacyConstructor writes an __init__ that takes loc and ip by position too. That of
// 2021 had no way to give successors, so those are keywords that may be left out.
func (w opWriter) legacyConstructor() {
	successors := w.each(build.RoleSuccessor, inClass)
	w.params = slices.DeleteFunc(slices.Clone(w.params), func(p build.Param) bool { return p.Role == build.RoleSuccessor })
	signature, arguments := strings.Replace(w.signature(inClass), "*, ", "", 1), w.arguments(inClass)
	if len(successors) > 0 {
		signature += ", *, " + strings.Join(successors, ": ir.Block | None = None, ") + ": ir.Block | None = None"
		arguments += ", [block for block in " + tuple(successors) + " if block is not None]"
	}
	w.line("\n    def __init__(self, %s) -> None:", signature)
	w.line("        self._op_ = _%s.operation(%s)", w.op.Class, arguments)
}
