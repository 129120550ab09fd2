package transform

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// The options of apply_registered_pass are a dictionary. Where the text has an operand,
// the dictionary has a placeholder with that operand's index.
const placeholder = "transform.param_operand"

// options = "{" (option ("," option)*)? "}"
// option = (keyword | string) "=" option-value
func parseOptions(p *parser.Parser, _ *ir.State, args []text.Arg) {
	var entries []ir.NamedAttr
	keys := map[string]bool{}
	p.ListIn(parser.Braces, " in options dictionary", func() {
		key, _ := p.OptionalKeywordOrString()
		if key == "" {
			p.Failf(p.Pos(), "expected key to either be an identifier or a string")
		}
		keys[key] = true
		p.Explain(func() { p.Expect("=") }, func() string { return "expected '=' after key in key-value pair" })
		p.Explain(func() { entries = append(entries, p.Context().Named(key, parseOptionValue(p, &args[1]))) },
			func() string { return "expected a valid attribute or operand as value associated to key '" + key + "'" })
	})
	if len(keys) < len(entries) {
		p.Failf(p.Pos(), "duplicate keys found in options dictionary")
	}
	args[0].Attr = p.Context().Dictionary(entries)
}

// option-value = "[" (option-value ("," option-value)*)? "]" | attribute | ssa-use
func parseOptionValue(p *parser.Parser, dynamic *text.Arg) ir.Attribute {
	c := p.Context()
	switch {
	case p.Accept("["):
		var items []ir.Attribute
		p.Enter()
		for more := !p.At("]"); more; more = p.Accept(",") {
			items = append(items, parseOptionValue(p, dynamic))
		}
		p.Leave()
		p.Expect("]")
		return c.Array(items)
	case !p.AtAttribute():
		dynamic.Operands = append(dynamic.Operands, p.Operand())
		return c.DefinedAttr(placeholder, c.I64(int64(len(dynamic.Operands)-1)).Node)
	}
	value := p.Attribute()
	if value.Is(placeholder) {
		p.Failf(p.Pos(), "the param_operand attribute is a marker reserved for indicating a value will be passed "+
			"via params and is only used in the generic print format")
	}
	return value
}

func printOptions(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	p.Byte('{')
	for i, entry := range args[0].Attr.Entries() {
		p.Comma(i)
		p.Quoted(entry.Name())
		p.Text(" = ")
		printOptionValue(p, entry.Value, args[1].Values)
	}
	p.Byte('}')
}

func printOptionValue(p *printer.Printer, value ir.Attribute, dynamic []ir.Value) {
	switch {
	case value.Is(placeholder):
		p.Value(dynamic[value.AttrParam("index").Int()])
	case value.Kind() == ir.ArrayAttr:
		p.Byte('[')
		for i, item := range value.Elems() {
			p.Comma(i)
			printOptionValue(p, item, dynamic)
		}
		p.Byte(']')
	default:
		p.Attr(value)
	}
}

// checkOptions checks that each operand but the target has one placeholder.
func checkOptions(op ir.Operation) error {
	k := optionCheck{op: op, used: make([]bool, op.NumOperands()-1), plain: map[ir.Attribute]bool{}}
	for _, entry := range op.Attr("options").Entries() {
		if err := k.visit(entry.Value); err != nil {
			return err
		}
	}
	if k.count < len(k.used) {
		return op.Errorf("a param operand does not have a corresponding param_operand attr in the options dict")
	}
	return nil
}

type optionCheck struct {
	op    ir.Operation
	used  []bool
	count int                   // how many are used
	plain map[ir.Attribute]bool // arrays that hold no placeholder, which aliases may repeat very often
}

func (k *optionCheck) visit(value ir.Attribute) error {
	if value.Is(placeholder) {
		switch i := value.AttrParam("index").Int(); {
		case i < 0 || i >= int64(len(k.used)):
			return k.op.Errorf("dynamic option index %d is out of bounds for the number of dynamic options: %d", i, len(k.used))
		case k.used[i]:
			return k.op.Errorf("dynamic option index %d is already used in options", i)
		default:
			k.used[i] = true
			k.count++
		}
	} else if value.Kind() == ir.ArrayAttr && !k.plain[value] {
		before := k.count
		for _, item := range value.Elems() {
			if err := k.visit(item); err != nil {
				return err
			}
		}
		k.plain[value] = k.count == before
	}
	return nil
}
