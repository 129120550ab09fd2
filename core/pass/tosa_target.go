package pass

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// By default tosa-attach-target gives a module a target with an empty list, which mlir-opt
// reads in no form. So the tool gets the module without it, and first runs that pass again.
const tosaTarget = "tosa.target_env"

// unreadableTarget returns the target of top if it is such a one, or else nil.
func unreadableTarget(top ir.Operation) ir.Attribute {
	target := top.Attr(tosaTarget)
	if top.Name() != "builtin.module" || !target.Is(tosaTarget) ||
		len(target.AttrParam("profiles").Elems()) > 0 && len(target.AttrParam("extensions").Elems()) > 0 {
		return ir.Attribute{}
	}
	return target
}

func withholdTarget(top ir.Operation) {
	if !unreadableTarget(top).IsNil() {
		top.SetAttr(tosaTarget, ir.Attribute{})
	}
}

// afterTarget returns p, a pipeline for top, behind the pass that undoes withholdTarget.
func (p Pipeline) afterTarget(top ir.Operation) Pipeline {
	target := unreadableTarget(top)
	if target.IsNil() {
		return p
	}
	var options []string
	for _, param := range target.Def().Params { // the pass has an option for each
		values := []ir.Attribute{target.AttrParam(param.Name)}
		if param.List {
			values = values[0].Elems()
		}
		var cases []string
		for _, value := range values {
			text, _ := param.Enum.Format(value.Uint())
			cases = append(cases, text)
		}
		if cases != nil {
			options = append(options, param.Name+"="+strings.Join(cases, ","))
		}
	}
	return append(Pipeline{{Name: "tosa-attach-target", Options: strings.Join(options, " ")}}, p...)
}
