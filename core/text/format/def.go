package format

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/schema"
)

type defReader struct {
	reader
	def *schema.Def
}

// CompileDef compiles the format of a type or an attribute, or says what is
// wrong with it.
func CompileDef(def *schema.Def) ([]*Element, error) {
	r := &defReader{reader: reader{rest: def.Format}, def: def}
	r.variable, r.directive = r.param, r.defDirective
	elements := r.format()
	if r.err == nil {
		r.bind(elements)
	}
	if r.err != nil {
		return nil, r.err
	}
	(&spacer{rewinds: true}).place(elements)
	return elements, nil
}

// IsSelfType reports whether parameter i is the type of a typed attribute,
// which follows the attribute after a colon.
func IsSelfType(def *schema.Def, i int) bool {
	return def.Params[i].Name == "type" && def.Params[i].Kind == schema.ParamType && def.Has("TypedAttr")
}

func (r *defReader) param(name string) *Element {
	i := slices.IndexFunc(r.def.Params, func(p schema.Param) bool { return p.Name == name })
	if i < 0 {
		return r.fail("there is no parameter named '" + name + "'")
	}
	return &Element{Kind: Param, Index: i, Text: name}
}

func (r *defReader) defDirective(name string) *Element {
	switch name {
	case "params":
		e := &Element{Kind: Params}
		for i := range r.def.Params {
			if !IsSelfType(r.def, i) {
				e.Args = append(e.Args, r.param(r.def.Params[i].Name))
			}
		}
		return e
	case "struct":
		args := r.arguments()
		if len(args) == 1 && args[0].Kind == Params {
			args = args[0].Args
		}
		for _, e := range args {
			if e.Kind == Custom && len(e.Args) == 1 {
				e = e.Args[0]
			}
			if e.Kind != Param || e.Ref {
				return r.fail("'struct' holds parameters, or custom directives of one parameter")
			}
		}
		return &Element{Kind: Struct, Args: args}
	}
	return nil
}

// bind checks that the format spells each required parameter, and none twice.
func (r *defReader) bind(elements []*Element) {
	bound := make([]bool, len(r.def.Params))
	Walk(elements, func(e *Element) {
		switch {
		case e.Kind == Group && e.Args[e.First()].Kind == Group:
			r.fail("an optional group cannot start with another")
		case e.Kind == Constant:
			r.fail("only the directives of operations take strings")
		case e.Kind != Param:
		case e.Ref && !bound[e.Index]:
			r.fail("'" + e.Text + "' is referred to before it is parsed")
		case !e.Ref && bound[e.Index]:
			r.fail("the format spells a parameter twice: '" + e.Text + "'")
		default:
			bound[e.Index] = true
		}
	})
	for i := range bound {
		if p := &r.def.Params[i]; !bound[i] && !p.Optional && !IsSelfType(r.def, i) {
			r.fail("the format leaves out the parameter '" + p.Name + "'")
		}
	}
}
