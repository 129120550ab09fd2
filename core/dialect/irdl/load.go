package irdl

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/query"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Load adds the dialects that the irdl.dialect operations in root define to its context.
// They keep nothing of that IR but types and attributes. On an error none is added.
func Load(root ir.Operation) error {
	if err := verify.Operation(root); err != nil {
		return err
	}
	c := root.Context()
	var dialects []*ir.Dialect
	names, k := map[string]bool{}, compiler{root: root, done: map[ir.Value]*variable{}}
	for op := range root.PreOrder() {
		if op.Name() != "irdl.dialect" {
			continue
		}
		name := definedName(op)
		if names[name] || c.Dialect(name) != nil {
			return op.Errorf("defines '%s', but there is already a dialect of that name", name)
		}
		d, err := k.dialect(op)
		if err != nil {
			return err
		}
		names[name], dialects = true, append(dialects, d)
	}
	for _, d := range dialects {
		if err := c.AddDialect(d); err != nil {
			return err
		}
	}
	return nil
}

func findQuery(name string) query.Func {
	if name == "irdl.load_dialects" {
		return askLoad
	}
	return nil
}

// askLoad: an operation -> nothing. It changes the context as [Load] does.
func askLoad(a *query.Args) query.Answer {
	query.Check(Load(a.Operation()))
	return query.Answer{}
}

// The schema of a loaded dialect allows anything, and leaves all checks to its hooks.
const (
	schemaStart = "schema 1\ndialect %s\nconstraint Any\n"
	opEntry     = "op %s Op%d\n  operand operands Any variadic\n  result results Any variadic\n" +
		"  region regions variadic\n  successor successors variadic\n  hooks verify\n"
	defEntry = "%s %s Def%d\n  param params attr list\n  hooks syntax verify\n"
)

func (k *compiler) dialect(dialect ir.Operation) (*ir.Dialect, error) {
	source := []byte(ir.Sprintf(schemaStart, definedName(dialect)))
	ops, params := map[string]*shape{}, map[class][]*variable{}
	for op := range dialect.Region(0).Entry().Ops() {
		switch serial := len(ops) + len(params); op.Name() {
		case "irdl.operation":
			ops[fullName(op)] = k.shape(op)
			source = append(source, ir.Sprintf(opEntry, fullName(op), serial)...)
		case "irdl.attribute", "irdl.type":
			own, kind := classDefinedBy(op), "attr"
			if _, isTaken := params[own]; isTaken {
				return nil, op.Errorf("defines '%s' a second time", own.name)
			}
			if params[own] = k.shape(op).params; own.isType {
				kind = "type"
			}
			source = append(source, ir.Sprintf(defEntry, kind, own.name, serial)...)
		}
		if k.fault != nil {
			return nil, k.fault
		}
	}
	loaded, err := schema.Load(string(source))
	if err != nil {
		return nil, dialect.Errorf("cannot be loaded: %v", err)
	}
	checkNode := func(n ir.Node) error { return checkParams(n, params[classOf(n)]) }
	return &ir.Dialect{Dialect: loaded, Hooks: []any{
		text.Hooks{Def: func(string) text.DefSyntax { return text.DefSyntax{Parse: parseParams, Print: printParams} }},
		verify.Hooks{
			Op:   func(name string) verify.Check { return ops[name].check },
			Node: func(string) verify.NodeCheck { return checkNode },
		},
	}}, nil
}

func fullName(definition ir.Operation) string {
	return definedName(definition.Parent()) + "." + definedName(definition)
}

func classDefinedBy(definition ir.Operation) class {
	return class{fullName(definition), definition.Name() == "irdl.type"}
}

func paramsOf(n ir.Node) []ir.Attribute { return n.AttrParam("params").Elems() }

// params = ("<" (attribute ("," attribute)*)? ">")?
func parseParams(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	var params []ir.Attribute
	if p.Accept("<") {
		for !p.Accept(">") {
			if len(params) > 0 {
				p.Expect(",")
			}
			params = append(params, p.Attribute())
		}
	}
	return p.Context().Define(def, p.Context().Array(params).Node)
}

func printParams(p *printer.Printer, n ir.Node) {
	if params := paramsOf(n); len(params) > 0 {
		p.Print("<", params, ">")
	}
}
