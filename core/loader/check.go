package loader

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A checker finds what package schema cannot see in a schema, as it knows no IR:
// faults in names, formats and literals, and requests for Go code.
type checker struct {
	ctx     *ir.Context
	dialect *ir.Dialect
	fault   *schema.Error
	gaps    []string

	// The entry being checked.
	entry any
	name  string
}

func (k *checker) fail(field, text, message string) {
	if k.fault == nil {
		k.fault = k.dialect.Fault(k.entry, field, text, k.name+": "+message)
	}
}

func (k *checker) gap(name, what string) {
	if line := name + ": nothing supplies " + what; !slices.Contains(k.gaps, line) {
		k.gaps = append(k.gaps, line)
	}
}

// run checks definitions before the entries whose literals may use them.
func (k *checker) run() {
	d := k.dialect
	var defs []*schema.Def
	for _, name := range d.TypeNames() {
		defs = append(defs, d.Type(name))
	}
	for _, name := range d.AttrNames() {
		defs = append(defs, d.Attr(name))
	}
	for _, check := range [...]func(*schema.Def){k.def, k.defaults} {
		for _, def := range defs {
			if k.entry, k.name = def, def.Name; k.fault == nil {
				check(def)
			}
		}
	}
	for _, name := range d.ConstraintNames() {
		if c := d.Constraint(name); k.fault == nil {
			k.entry, k.name = c, name
			k.literal("type", c.Type, true)
			k.expr("pred", c.Pred)
		}
	}
	for _, name := range d.OpNames() {
		if op := d.Op(name); k.fault == nil {
			k.entry, k.name = op, name
			k.op(op)
		}
	}
}

// literal returns what the MLIR text in a field spells, or nil.
func (k *checker) literal(field, source string, isType bool) (n ir.Node) {
	if source == "" {
		return n
	}
	err := ir.Catch(func() error {
		if isType {
			n = k.ctx.TypeLiteral(source).Node
		} else {
			n = k.ctx.AttrLiteral(source).Node
		}
		return nil
	})
	if err != nil {
		unescaped, _, _ := strings.Cut(source, `"`)
		k.fail(field, unescaped, err.Error())
	}
	return n
}

func (k *checker) expr(field string, e *schema.Expr) {
	if e == nil {
		return
	}
	switch e.Op {
	case schema.ExprTypeLiteral, schema.ExprAttrLiteral:
		if k.literal(field, e.Text, e.Op == schema.ExprTypeLiteral); e.Text == "" {
			k.fail(field, `""`, "a literal cannot be empty")
		}
	case schema.ExprHook:
		if !constraint.HasHook(k.ctx, e.Text) {
			k.gap(k.name, "hook("+e.Text+")")
		}
	}
	for _, arg := range e.Args {
		k.expr(field, arg)
	}
}

func (k *checker) hooks(hooks schema.Hook) {
	for _, name := range hooks.Names() {
		k.gap(k.name, "the hook "+name)
	}
}

// directives notes the custom directives of a format, and reports whether it has any.
func (k *checker) directives(elements []*format.Element, supplied string) (found bool) {
	format.Walk(elements, func(e *format.Element) {
		if e.Kind == format.Custom && e.Text != supplied {
			found = true
			k.gap(k.name, "custom<"+e.Text+">")
		}
	})
	return found
}

// def checks a type or an attribute. It has no generic form, so one whose syntax
// needs Go code is given a list of its parameters instead.
func (k *checker) def(def *schema.Def) {
	k.hooks(def.Hooks)
	has := func(name string, kind schema.ParamKind, list bool) bool {
		return slices.ContainsFunc(def.Params, func(p schema.Param) bool {
			return p.Name == name && p.Kind == kind && p.List == list && !p.Optional
		})
	}
	switch {
	case !format.IsKeyword(def.Name):
		k.fail("", "\n", "the name cannot be written in MLIR")
	case def.Has("ShapedType") && !(has("shape", schema.ParamInt, true) && has("elementType", schema.ParamType, false)):
		k.fail("traits", "ShapedType", "a ShapedType needs the parameters 'shape int 64 list' and 'elementType type'")
	case def.Has(verbatim) && !holdsText(def):
		k.fail("traits", verbatim, "a Verbatim definition has one parameter, a string, and then a TypedAttr its type")
	case def.Has(verbatim):
		def.Hooks |= schema.HookSyntax
		return
	case def.Name == k.dialect.Name()+"."+text.AnyMnemonic:
		k.fail("", "\n", "the definition that stands for all others must be Verbatim")
	}
	needsCode := def.Hooks&schema.HookSyntax != 0
	for i := range def.Params {
		p := &def.Params[i]
		alike := func(q schema.Param) bool { return folded(q.Name) == folded(p.Name) }
		if !format.IsKeyword(p.Name) || strings.ContainsAny(p.Name, "$.") || p.Name[0] == '_' || slices.ContainsFunc(def.Params[:i], alike) {
			k.fail("param "+p.Name, "", "bindings cannot have a parameter named '"+p.Name+"'")
		}
		if p.Custom != "" {
			k.gap(k.name, "the parameter syntax "+p.Custom)
			p.Custom = ""
		}
	}
	if !needsCode {
		elements, err := format.CompileDef(def)
		if err != nil && def.Format != "" {
			k.fail("format", "", err.Error())
		}
		needsCode = k.directives(elements, "") || err != nil
	}
	if needsCode {
		if def.Hooks, def.Format = def.Hooks&^schema.HookSyntax, ""; len(def.Params) > 0 {
			def.Format = "`<` params `>`"
		}
	}
}

// folded returns what is left of a name however bindings spell it.
func folded(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// holdsText reports whether def has the parameters of a verbatim definition.
func holdsText(def *schema.Def) bool {
	params := def.Params
	if len(params) == 2 && format.IsSelfType(def, 1) && !params[1].List && !def.IsType {
		params = params[:1]
	}
	return len(params) == 1 && params[0].Kind == schema.ParamString && !params[0].List && !params[0].Optional
}

func (k *checker) defaults(def *schema.Def) {
	for i := range def.Params {
		p := &def.Params[i]
		n := k.literal("param", p.Default, p.Kind == schema.ParamType && !p.List)
		if !n.IsNil() && !build.IsDefault(n, p) {
			k.fail("param", p.Name, "the default of '"+p.Name+"' is not of its kind")
		}
	}
}

func (k *checker) op(op *schema.Op) {
	k.hooks(op.Hooks)
	op.Hooks &^= schema.HookBody // builders would insist on it
	for _, a := range op.Attrs {
		k.literal("attr "+a.Name+" ", a.Default, false)
	}
	for _, v := range slices.Concat(op.Operands, op.Results) {
		k.expr("", v.Derived)
		k.expr("", v.Parsed)
	}
	for _, trait := range op.Traits {
		if k.expr("rule", trait.Rule); verify.NeedsDialect(trait.Name) {
			k.gap(k.name, "the trait "+trait.Name)
		}
	}
	params := build.Params(op)
	for i, p := range params {
		if slices.ContainsFunc(params[:i], func(q build.Param) bool { return q.Name == p.Name }) {
			k.fail("", "\n", "two parameters of its builder would be named '"+p.Name+"'")
		}
	}
	if op.Has(functionSyntax) && (!op.Has("FunctionOpInterface") || !op.Has("Symbol") ||
		len(op.Regions) != 1 || len(op.Operands)+len(op.Results)+len(op.Successors) > 0) {
		k.fail("traits", functionSyntax, "FunctionSyntax is for a Symbol with the FunctionOpInterface, one region and no values")
	}
	if op.Format == "" {
		return
	}
	if compiled, err := format.CompileOp(op); err != nil {
		k.fail("format", "", err.Error())
	} else {
		k.directives(compiled.Elements, "DynamicIndexList")
	}
}
