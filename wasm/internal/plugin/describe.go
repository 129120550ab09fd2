package plugin

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/schema"
)

type builderDescription struct {
	Export     string      `json:"export"`
	Name       string      `json:"name"`
	Doc        string      `json:"doc"`
	Parameters []parameter `json:"parameters"`
	Regions    []string    `json:"regions"`
}

type parameter struct {
	Name     string   `json:"name"`
	Kind     string   `json:"kind"`
	List     bool     `json:"list"`
	Optional bool     `json:"optional"`
	Summary  string   `json:"summary,omitempty"`
	Default  string   `json:"default,omitempty"`
	Cases    []string `json:"cases,omitempty"`
}

func (p *Plugin) describe(args object) any {
	prefix, builders := args.field("prefix").or("").string(), []builderDescription{}
	dialects := slices.Clone(p.release.Dialects())
	for _, name := range p.loaded {
		dialects = append(dialects, p.server.Context().Dialect(name))
	}
	for _, d := range dialects {
		for _, name := range d.OpNames() {
			export := build.Identifier(name)
			if !strings.HasPrefix(export, prefix) {
				continue
			}
			op := d.Op(name)
			b := builderDescription{export, name, op.Doc, []parameter{}, []string{}}
			if slices.Contains(p.loaded, d.Name()) {
				b.Export = "build"
			}
			for _, param := range build.Params(op) {
				b.Parameters = append(b.Parameters, p.describeParameter(op, param))
			}
			for _, region := range op.Regions {
				b.Regions = append(b.Regions, region.Name)
			}
			builders = append(builders, b)
		}
	}
	return struct {
		LLVM     int                  `json:"llvm"`
		Builders []builderDescription `json:"builders"`
	}{int(p.release), builders}
}

func (p *Plugin) describeParameter(op *schema.Op, param build.Param) parameter {
	d := parameter{Name: param.Name, List: param.List, Optional: param.Omit}
	var k *schema.Constraint
	switch param.Role {
	case build.RoleResult:
		d.Kind, k = "type", op.Results[param.Index].Constraint
	case build.RoleResults:
		d.Kind = "type"
	case build.RoleOperand:
		d.Kind, k = "value", op.Operands[param.Index].Constraint
	case build.RoleSuccessor:
		d.Kind = "block"
	case build.RoleRegions:
		d.Kind = "count"
	case build.RoleAttribute:
		attr := &op.Attrs[param.Index]
		d.Kind, d.Default, k = "attribute", attr.Default, attr.Constraint
		if k.Enum != nil {
			d.Kind, d.Cases = "enum", casesOf(k.Enum)
		} else if items := p.enumOfItems(k); items != nil {
			d.Kind, d.List, d.Cases = "enum", true, casesOf(items.Enum)
		} else if _, ok := build.Coerce(p.server.Context(), k, "name"); ok {
			d.Kind = "string"
		}
	}
	if k != nil {
		d.Summary = k.Summary
	}
	return d
}
