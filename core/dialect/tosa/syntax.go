package tosa

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A mode is an enum attribute that its operation's dictionary spells as a bare word.
type mode struct{ key, class, noun string }

var modes = [...]mode{
	{"nan_mode", "tosa.nan_mode", "nan_mode"},
	{"rounding_mode", "tosa.rounding_mode", "rounding_mode"},
	{"mode", "tosa.resize_mode", "resize mode"},
	{"block_size", "tosa.block_size", "block_size"},
}

func opSyntax(name string) text.OpSyntax {
	var m *mode
	switch name {
	case "tosa.cond_if":
		return text.OpSyntax{Parse: parseIf, Print: printIf}
	case "tosa.while_loop":
		return text.OpSyntax{Parse: parseWhile, Print: printWhile, Fits: fitsWhile}
	case "tosa.variable":
		return text.OpSyntax{Fits: fitsVariable}
	case "tosa.argmax", "tosa.clamp", "tosa.max_pool2d", "tosa.maximum", "tosa.minimum", "tosa.reduce_max", "tosa.reduce_min":
		m = &modes[0]
	case "tosa.apply_scale", "tosa.rescale":
		m = &modes[1]
	case "tosa.resize":
		m = &modes[2]
	case "tosa.cast_from_block_scaled", "tosa.cast_to_block_scaled", "tosa.matmul_t_block_scaled":
		m = &modes[3]
	default:
		return text.OpSyntax{}
	}
	return text.OpSyntax{Parse: m.parse, Print: m.print, Fits: m.fits}
}

// with-mode = ssa-use-list ("{" (keyword "=" (keyword | attribute)),* "}")? ":" function-type
func (m *mode) parse(p *parser.Parser, s *ir.State) {
	p.Repeatable()
	if !p.AtOperand() {
		p.Operand() // fails: the list cannot be empty
	}
	operands := p.Operands(parser.Bare)
	quoted := -1
	p.List(parser.OptionalBraces, func() {
		key := p.Keyword()
		if p.Expect("="); key == m.key && key == "nan_mode" && p.AtString() {
			quoted = len(s.Attrs)
		}
		s.Attrs = append(s.Attrs, p.Context().Named(key, m.parseValue(p, key)))
	})
	p.Expect(":")
	t := p.FunctionType()
	p.AddOperands(s, p.Pos(), t.Inputs(), operands)
	s.Types = append(s.Types, t.Results()...)
	// Upstream drops a quoted nan_mode. So do we, where that cannot change a result.
	if quoted >= 0 && (s.Attrs[quoted].Value.EnumCase() == "PROPAGATE" || !slices.ContainsFunc(t.Inputs(), mayHoldNaN)) {
		s.Attrs[quoted].Value = ir.Attribute{}
	}
}

func mayHoldNaN(t ir.Type) bool { return !t.IsShaped() || !t.Elem().IsInteger() }

func (m *mode) parseValue(p *parser.Parser, key string) ir.Attribute {
	if key != m.key || !p.AtKeyword() && !p.AtString() { // LLVM 21 had strings
		return p.Attribute()
	}
	c, word := p.Context(), p.KeywordOrString()
	value, ok := c.AttrDef(m.class).Params[0].Enum.Parse(word)
	if !ok {
		p.Failf(p.Pos(), "invalid %s value: %s", m.noun, word)
	}
	return c.DefinedAttr(m.class, c.I64(int64(value)).Node)
}

func (m *mode) print(p *printer.Printer, op ir.Operation) {
	p.Repeatable(op)
	p.Byte(' ')
	p.Operands(op, 0, op.NumOperands())
	before := " {"
	for _, e := range op.Attrs().Entries() {
		if e.Name() != m.key {
			p.Print(before, e.Name(), " = ", e.Value)
		} else if word := e.Value.EnumCase(); word != "PROPAGATE" {
			p.Print(before, m.key, " = ", word)
		} else {
			continue
		}
		before = ", "
	}
	if before == ", " {
		p.Byte('}')
	}
	p.Text(" : ")
	p.OpType(op)
}

func (m *mode) fits(op ir.Operation) bool {
	return !slices.ContainsFunc(op.Attrs().Entries(), func(e ir.NamedAttr) bool { return !format.IsKeyword(e.Name()) })
}

// addInputs makes operands the inputs of t, a function type, and gives s its results.
func addInputs(p *parser.Parser, s *ir.State, pos parser.Pos, t ir.Type, operands []parser.Operand) {
	if len(t.Inputs()) != len(operands) {
		p.Failf(pos, "expected as many input types as operands (expected %d got %d)", len(operands), len(t.Inputs()))
	}
	p.AddOperands(s, pos, t.Inputs(), operands)
	s.Types = append(s.Types, t.Results()...)
}

// The names in the assignments mean nothing, as each region declares its arguments.
//
//	if = ssa-use (assignment-list ":" type function-type | ":" type ("->" result-types)?)
//	     region ("else" region)? dictionary?
func parseIf(p *parser.Parser, s *ir.State) {
	condition := p.Operand()
	hasInputs := p.At("(")
	_, inputs := p.OptionalAssignments()
	var t ir.Type
	p.Explain(func() { t = p.ColonType() }, func() string { return "expected type for condition operand" })
	p.AddOperand(s, t, condition)
	if hasInputs {
		p.Explain(func() { t = p.FunctionType() }, func() string {
			return "expected list of types for block arguments followed by arrow type and list of return types"
		})
		addInputs(p, s, p.Pos(), t, inputs)
	} else {
		s.Types = append(s.Types, p.OptionalArrowTypes()...)
	}
	if s.Regions = append(s.Regions, p.Region(), ir.Region{}); p.Accept("else") {
		s.Regions[1] = p.Region()
	}
	p.AttrDict(s)
}

const wholeRegion = printer.EntryArgs | printer.Terminators

func printIf(p *printer.Printer, op ir.Operation) {
	inputs := verify.Operands(op).From(1)
	p.Print(' ', op.Operand(0))
	text.PrintAssignments(p, " ", verify.Args(op.Region(0)), inputs)
	p.Print(" : ", op.Operand(0).Type())
	if inputs.Len() > 0 {
		p.Print(" (", inputs.Types(), ')')
	}
	p.ArrowTypes(op.ResultTypes())
	p.Byte(' ')
	p.Region(op.Region(0), wholeRegion)
	p.Text(" else ")
	p.Region(op.Region(1), wholeRegion)
	p.AttrDict(op.Attrs().Entries())
}

// while = assignment-list? ":" function-type region "do" region ("attributes" dictionary)?
func parseWhile(p *parser.Parser, s *ir.State) {
	args, inputs := p.OptionalAssignments()
	pos := p.Pos()
	p.Expect(":")
	t := p.FunctionType()
	addInputs(p, s, pos, t, inputs)
	for i := range args {
		args[i].Type = t.Inputs()[i]
	}
	s.Regions = append(s.Regions, p.Region(args...))
	p.Expect("do")
	s.Regions = append(s.Regions, p.Region())
	p.AttrDictWithKeyword(s)
}

func printWhile(p *printer.Printer, op ir.Operation) {
	text.PrintAssignments(p, " ", verify.Args(op.Region(0)), verify.Operands(op))
	p.Text(" : ")
	p.OpType(op)
	p.Byte(' ')
	p.Region(op.Region(0), printer.Terminators)
	p.Text(" do ")
	p.Region(op.Region(1), wholeRegion)
	p.AttrDictWithKeyword(op.Attrs().Entries())
}

func fitsWhile(op ir.Operation) bool { return verify.Args(op.Region(0)).SameTypes(verify.Operands(op)) }

func directive(name string) text.Directive {
	if name == "VariableOpTypeOrInitialValue" {
		return text.Directive{Arity: 3, Parse: parseVariable, Print: printVariable}
	}
	return text.Directive{}
}

// variable = "=" typed-attribute | ":" type
func parseVariable(p *parser.Parser, _ *ir.State, args []text.Arg) {
	var t ir.Type
	if p.Accept("=") {
		p.Explain(func() { args[2].Attr = p.Attribute() }, func() string { return "expected attribute" })
		if t = args[2].Attr.Type(); !constraint.HasStorage(args[2].Attr.Node, "TypedAttr") {
			p.Failf(p.Pos(), "expected Typed attr")
		}
	} else {
		p.Explain(func() { t = p.ColonType() }, func() string { return "expected type after colon" })
	}
	if !t.IsShaped() {
		p.Failf(p.Pos(), "expected shaped type")
	} else if !t.HasRank() {
		p.Failf(p.Pos(), "expected ranked type")
	}
	args[0].Attr, args[1].Attr = shapeAttr(t), p.Context().TypeAttr(t.Elem())
}

func printVariable(p *printer.Printer, op ir.Operation, args []text.Arg) {
	if value := args[2].Attr; value.IsNil() {
		p.Print(": ", variableType(op))
	} else {
		p.Print("= ", value)
	}
}

func fitsVariable(op ir.Operation) bool {
	t := variableType(op)
	if value := op.Attr("initial_value"); !value.IsNil() {
		t = value.Type()
	} else if ir.CheckBuiltin(t.Node) != nil {
		return false
	}
	return t.HasRank() && shapeAttr(t) == op.Attr("var_shape") && t.Elem() == op.Attr("type").TypeValue()
}

// paramSyntax gives the lists of #tosa.target_env, which may be empty.
func paramSyntax(name string) text.ParamSyntax {
	class := "tosa.prof"
	if name == "Extensions" {
		class = "tosa.ext"
	}
	return text.ParamSyntax{
		Parse: func(p *parser.Parser) ir.Node {
			var values []int64
			for more := !p.At("]"); more; more = p.Accept(",") {
				values = append(values, int64(text.ParseEnum(p, p.Context().AttrDef(class).Params[0].Enum)))
			}
			return p.Context().I64Array(values).Node
		},
		Print: func(p *printer.Printer, list ir.Node) {
			for i, item := range list.AsAttr().Elems() {
				p.Comma(i)
				text.PrintEnum(p, p.Context().AttrDef(class).Params[0].Enum, item.Uint())
			}
		},
	}
}
