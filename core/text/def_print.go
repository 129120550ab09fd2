package text

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// A defPrinter writes one type or attribute by its format.
type defPrinter struct {
	s      *defSyntax
	p      *printer.Printer
	params []ir.Node
}

func (w *defPrinter) elements(elements []*format.Element) {
	p := w.p
	for _, e := range elements {
		if e.Kind >= format.Param && !w.holds(e) {
			continue
		}
		if e.Space || e.Kind == format.Blank {
			p.Byte(' ')
		}
		switch e.Kind {
		case format.Literal:
			p.Text(e.Text)
		case format.Newline:
			p.Newline()
		case format.Param, format.Custom:
			w.value(e)
		case format.Params, format.Struct:
			w.list(e)
		case format.Group:
			if w.holds(e.Anchor) != e.Inverted {
				w.elements(e.Args)
			} else {
				w.elements(e.Else)
			}
		}
	}
}

// holds reports whether e has a parameter that is required or differs from its
// default.
func (w *defPrinter) holds(e *format.Element) bool {
	if e.Kind != format.Param {
		return slices.ContainsFunc(e.Args, w.holds)
	}
	spec := &w.s.def.Params[e.Index]
	return !e.Ref && (!spec.Optional || w.params[e.Index] != w.p.Context().ParamDefault(spec))
}

func (w *defPrinter) list(list *format.Element) {
	count := 0
	for _, e := range list.Args {
		if !w.holds(e) {
			continue
		}
		w.p.Comma(count)
		if count++; list.Kind == format.Struct {
			w.p.Print(fieldParam(e).Text, " = ")
		}
		w.value(e)
	}
}

// value writes a parameter or a custom directive.
func (w *defPrinter) value(e *format.Element) {
	if e.Kind == format.Custom {
		args := make([]ir.Node, len(e.Args))
		for i, arg := range e.Args {
			args[i] = w.params[arg.Index]
		}
		w.s.directives[e.Index].Print(w.p, args)
		return
	}
	spec, stored := &w.s.def.Params[e.Index], w.params[e.Index]
	switch hook := w.s.params[e.Index]; {
	case hook.Print != nil:
		hook.Print(w.p, stored)
	case spec.List:
		for i, item := range stored.Refs() {
			if w.p.Comma(i); spec.Kind == schema.ParamType {
				item = item.AsAttr().TypeValue().Node
			}
			printParamItem(w.p, spec, item, e.Qualified)
		}
	default:
		printParamItem(w.p, spec, stored, e.Qualified)
	}
}

func printParamItem(p *printer.Printer, spec *schema.Param, n ir.Node, qualified bool) {
	switch a := n.AsAttr(); spec.Kind {
	case schema.ParamAttr, schema.ParamType:
		if !qualified && (isDefined(spec.Storage) || isDenseArray(spec.Storage)) {
			p.Stripped(n)
		} else {
			p.Node(n)
		}
	case schema.ParamInt:
		if spec.Unsigned {
			p.Uint(a.Uint())
		} else {
			p.Int(a.Int())
		}
	case schema.ParamBool:
		p.Bool(a.Bool())
	case schema.ParamString:
		p.Quoted(a.Str())
	case schema.ParamEnum:
		if spec.Bare {
			printBareEnum(p, spec.Enum, a.Uint())
		} else {
			PrintEnum(p, spec.Enum, a.Uint())
		}
	case schema.ParamBigInt:
		p.BigInt(a.Bits(), a.Type().Width(), true)
	case schema.ParamAffineMap:
		p.AffineMap(a.AffineMap())
	}
}
