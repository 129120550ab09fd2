package gogen

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/mlirkit/mlirkit/core/schema"
)

// A form is how an attribute or a parameter is given in Go.
type form struct {
	name string // of the typed.Form
	typ  string // of a number
	list bool
	enum *schema.Enum
	def  string
}

var anyForm = form{name: "Any"}

// goTypes has each form's Go type, and the method of typed.Table that reads it.
var goTypes = map[string][2]string{
	"Any": {"mlir.Attr", "Attr"}, "Unit": {"bool", "Bool"}, "Bool": {"bool", "Bool"}, "Int": {"int64", "Int"},
	"MaybeInt": {"int64", "Int"},
	"Float":    {"float64", "Float"}, "String": {"string", "Text"}, "Symbol": {"string", "Text"},
	"SymbolPath": {"[]string", "Texts"}, "TypeAttr": {"mlir.Type", "Type"}, "BareType": {"mlir.Type", "Type"},
	"DenseArray": {"[]int64", "Ints"}, "DenseInts": {"[]int64", "Ints"}, "Case": {"string", "Text"},
}

// formOf returns the form of the attributes that k accepts.
func (p *pkg) formOf(k *schema.Constraint) form {
	switch {
	case k.Enum != nil && strings.Contains(k.Storage, "."):
		return form{name: "Case", typ: "i64", enum: k.Enum, def: k.Storage}
	case k.Enum != nil && k.Storage == "StringAttr":
		return form{name: "String"}
	case k.Enum != nil:
		return form{name: "Case", typ: cmp.Or(k.Type, fmt.Sprint("i", k.Enum.Width)), enum: k.Enum}
	case k.Storage == "BoolAttr" || k.Storage == "IntegerAttr" && k.Type == "i1":
		return form{name: "Bool"}
	case k.Storage == "IntegerAttr" && k.Type != "":
		return form{name: "Int", typ: k.Type}
	case k.Storage == "FloatAttr" && k.Type != "":
		return form{name: "Float", typ: k.Type}
	case k.Storage == "DenseIntElementsAttr":
		return denseForm(k)
	case k.IsOptionalInteger():
		return form{name: "MaybeInt", typ: k.Type}
	case k.Storage == "ArrayAttr":
		item := p.itemForm(k)
		item.list = true
		return item
	}
	return cmp.Or(map[string]form{
		"UnitAttr": {name: "Unit"}, "StringAttr": {name: "String"}, "TypeAttr": {name: "TypeAttr"},
		"FlatSymbolRefAttr": {name: "Symbol"}, "SymbolRefAttr": {name: "SymbolPath"},
		"DenseI8ArrayAttr": {name: "DenseArray", typ: "i8"}, "DenseI16ArrayAttr": {name: "DenseArray", typ: "i16"},
		"DenseI32ArrayAttr": {name: "DenseArray", typ: "i32"}, "DenseI64ArrayAttr": {name: "DenseArray", typ: "i64"},
	}[k.Storage], anyForm)
}

func denseForm(k *schema.Constraint) form {
	switch {
	case k.Builder == "IndexElementsAttr":
		return form{name: "DenseInts", typ: "index"}
	case k.Builder == "I32ElementsAttr":
		return form{name: "DenseInts", typ: "i32"}
	case strings.HasPrefix(k.Summary, "64-bit signless int elements attribute of shape"):
		return form{name: "DenseInts", typ: "i64"}
	}
	return anyForm
}

// itemForm returns the form of the items of an array.
func (p *pkg) itemForm(k *schema.Constraint) form {
	if each := find(k.Pred, schema.ExprEach); each != nil && each.Args[0].Op == schema.ExprIs {
		d := p.Attr(each.Args[0].Text)
		if d != nil && len(d.Params) == 1 && d.Params[0].Enum != nil && !d.Params[0].Enum.Flags && !d.Params[0].List {
			return form{name: "Case", typ: "i64", enum: d.Params[0].Enum, def: d.Name}
		}
	}
	return cmp.Or(map[string]form{
		"I32ArrayAttr": {name: "Int", typ: "i32"}, "I64ArrayAttr": {name: "Int", typ: "i64"},
		"I64SmallVectorArrayAttr": {name: "Int", typ: "i64"}, "BoolArrayAttr": {name: "Bool"},
		"StrArrayAttr": {name: "String"}, "FlatSymbolRefArrayAttr": {name: "Symbol"}, "TypeArrayAttr": {name: "TypeAttr"},
	}[k.Builder], anyForm)
}

// find returns e, or a condition that e requires, if it applies op.
func find(e *schema.Expr, op schema.ExprOp) *schema.Expr {
	if e == nil || e.Op == op {
		return e
	}
	for _, arg := range e.Args {
		if found := find(arg, op); found != nil && e.Op == schema.ExprAnd {
			return found
		}
	}
	return nil
}

func formOfParam(param schema.Param) form {
	f := anyForm
	switch param.Kind {
	case schema.ParamType:
		if f.name = "BareType"; param.List {
			f.name = "TypeAttr"
		}
	case schema.ParamInt:
		f = form{name: "Int", typ: "i64"}
	case schema.ParamBool:
		f.name = "Bool"
	case schema.ParamString:
		f.name = "String"
	case schema.ParamEnum:
		if f = (form{name: "Case", typ: "i64", enum: param.Enum}); param.List && param.Enum.Flags {
			f = form{name: "Int", typ: "i64"}
		}
	}
	f.list = param.List
	return f
}

// isZero reports whether the text of a default stands for Go's zero.
func (f form) isZero(text string) bool {
	if f.enum != nil {
		if none, _ := f.enum.Format(0); strings.HasSuffix(text, "<"+none+">") {
			return true
		}
	}
	return text == "false" || text == "0" || strings.HasPrefix(text, "0 :")
}

// give makes t an attribute or a parameter of a form. An optional number is given
// by a pointer, unless leaving it out is the same as zero.
func (p *pkg) give(t *part, f form, optional bool, byDefault string) {
	t.goType, t.reader = goTypes[f.name][0], goTypes[f.name][1]
	stored := t.goType
	if f.name != "Any" {
		t.set("Form: typed.%s", f.name)
	}
	if f.typ != "" {
		t.set("Type: %q", f.typ)
	}
	if f.enum != nil {
		var table string
		t.goType, table = p.enumType(f.enum)
		if t.set("Enum: &%s", table); f.def != "" {
			t.set("Def: %q", f.def)
		}
		if f.enum.Flags {
			stored, t.reader = "uint64", "Bits"
		}
		if t.pass, t.wrap = stored+"(%s)", t.goType+"(%s)"; f.list {
			t.pass, t.wrap = "typed.Texts(%s)", "typed.Cases["+t.goType+"](%s)"
		}
	}
	if f.list {
		t.set("List: true")
		t.goType, t.reader = "[]"+t.goType, t.reader+"s"
	}
	t.viewType = t.goType
	if !optional {
		return
	}
	t.place = inOptions
	t.set("Optional: true")
	if byDefault != "" && f.name != "MaybeInt" && len(byDefault) <= longestSummary {
		t.doc += "; by default " + oneLine(byDefault)
	}
	isNumber := f.name == "Bool" || f.name == "Int" || f.name == "Float" || stored == "uint64"
	if isNumber && !f.list && (f.name == "Float" || !f.isZero(byDefault)) {
		if t.goType = "*" + t.goType; t.pass != "" {
			t.pass = "(*uint64)(%s)"
		}
	}
}

// Longer summaries of constraints are lists of types that say less than the name does.
const longestSummary = 160

func summaryOf(k *schema.Constraint) string {
	if k.Summary == "" || len(k.Summary) > longestSummary {
		return k.Name
	}
	return strings.TrimSuffix(oneLine(k.Summary), ".")
}
