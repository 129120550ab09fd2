package gogen

import (
	"cmp"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/schema"
)

func (p *pkg) describeDefs() {
	for _, name := range p.TypeNames() {
		p.describeDef(p.Type(name), "Type", "the type !")
	}
	for _, name := range p.AttrNames() {
		p.describeDef(p.Attr(name), "Attr", "the attribute #")
	}
}

func (p *pkg) describeDef(d *schema.Def, sort, sigil string) {
	e := &entity{
		name: d.Name, base: "mlir." + sort, summary: []string{"returns " + sigil + d.Name + "."},
		fields: []string{"Flags: typed.Is" + sort},
		view:   p.scope.claim(strings.TrimSuffix(withoutDialect(d.Class, p.Name()), sort) + sort),
	}
	e.function, e.as = p.scope.claim("New"+e.view), p.scope.claim("As"+e.view)
	e.options, e.table = p.scope.claim(e.view+"Options"), p.scope.claim("def"+e.view)
	for _, param := range d.Params {
		t := &part{name: param.Name, role: build.RoleAttribute}
		p.give(t, formOfParam(param), param.Optional || param.Default != "", param.Default)
		t.doc = cmp.Or(oneLine(param.Storage), strings.TrimPrefix(t.viewType, "mlir.")) + t.doc
		e.parts = append(e.parts, t)
	}
	e.order = e.parts
	p.nameParts(e)
	p.defs = append(p.defs, e)
}

func (p *pkg) defsFile() *file {
	f := p.newFile(p.name)
	for _, name := range p.AllEnumNames() {
		p.writeEnum(f, p.enums[name])
	}
	for _, e := range p.defs {
		e.write(f, "c *mlir.Context", func(args string) (string, string) {
			return e.base, "return " + e.base + "(" + e.table + ".Make(" + args + "))"
		})
	}
	return f
}
