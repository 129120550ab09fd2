package text

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// An IndexList is a list of integers and values, such as [%i, 4, [8]].
type IndexList struct {
	Static   []int64          // ir.Dynamic where a value stands
	Operands []parser.Operand // one for each dynamic entry
	Scalable []bool           // which entries are in brackets; nil if none is

	typed bool // each value is followed by ":" and its type
	types []ir.Type
}

// ParseIndexList reads a list between the delimiters d.
//
//	index-list = (index ("," index)*)?
//	index = ssa-use | integer | "[" (ssa-use | integer) "]"
func ParseIndexList(p *parser.Parser, d parser.Delimiter) IndexList {
	var list IndexList
	list.parse(p, d)
	return list
}

// parse appends to l.
func (l *IndexList) parse(p *parser.Parser, d parser.Delimiter) {
	entry := func() {
		scalable := p.Accept("[")
		if p.AtOperand() {
			l.Static, l.Operands = append(l.Static, ir.Dynamic), append(l.Operands, p.Operand())
			if l.typed {
				p.Expect(":")
				l.types = append(l.types, p.Type())
			}
		} else {
			l.Static = append(l.Static, p.Int64())
		}
		if scalable {
			p.Expect("]")
		}
		if scalable || l.Scalable != nil {
			l.Scalable = append(l.Scalable, make([]bool, len(l.Static)-len(l.Scalable))...)
			l.Scalable[len(l.Static)-1] = scalable
		}
	}
	p.Explain(func() { p.ListIn(d, " in dynamic index list", entry) },
		func() string { return "expected SSA value or integer" })
}

// PrintIndexList writes what [ParseIndexList] reads. scalable may be nil.
func PrintIndexList(p *printer.Printer, d parser.Delimiter, static []int64, values []ir.Value, scalable []bool) {
	printIndexList(p, d, static, values, scalable, false)
}

func printIndexList(p *printer.Printer, d parser.Delimiter, static []int64, values []ir.Value, scalable []bool, typed bool) {
	if d != parser.Bare {
		p.Byte(" ([<{([<{"[d])
	}
	for i, entry := range static {
		p.Comma(i)
		bracketed := i < len(scalable) && scalable[i]
		if bracketed {
			p.Byte('[')
		}
		if entry == ir.Dynamic && len(values) > 0 {
			if p.Value(values[0]); typed {
				p.Text(" : ")
				p.Type(values[0].Type())
			}
			values = values[1:]
		} else {
			p.Int(entry)
		}
		if bracketed {
			p.Byte(']')
		}
	}
	if d != parser.Bare {
		p.Byte(" )]>})]>}"[d])
	}
}

// indexListDirective returns the directive for these arguments, if they fit:
//
//	custom<DynamicIndexList>($operands, $static[, $scalable][, type($operands)])
//	custom<DynamicIndexList>($operands, $static, "none", "paren")
//
// The strings say that entries have no types, and what encloses the list.
func indexListDirective(args []*format.Element) Directive {
	if len(args) < 2 || args[0].Kind != format.Operand || args[1].Kind != format.Attr {
		return Directive{}
	}
	delimiter, flagsAt, typesAt := parser.Square, 0, 0
	for i, arg := range args[2:] {
		switch {
		case arg.Kind == format.Attr && i == 0:
			flagsAt = 2
		case arg.Kind == format.OperandTypes && arg.Index == args[0].Index && typesAt == 0:
			typesAt = 2 + i
		case arg.Kind != format.Constant:
			return Directive{}
		case arg.Text == "paren":
			delimiter = parser.Paren
		}
	}
	return Directive{
		Parse: func(p *parser.Parser, _ *ir.State, args []Arg) {
			// A flat list of operands has no use for Sizes, whose memory is reused.
			list := IndexList{Static: args[0].Sizes[:0], Operands: args[0].Operands, typed: typesAt > 0}
			list.parse(p, delimiter)
			c := p.Context()
			args[0].Operands, args[0].Sizes = list.Operands, list.Static
			args[1].Attr = c.DenseI64Array(list.Static)
			if typesAt > 0 {
				args[typesAt].Types = list.types
			}
			if flagsAt > 0 {
				flags := make([]int64, len(list.Static))
				for i, scalable := range list.Scalable {
					if scalable {
						flags[i] = 1
					}
				}
				args[flagsAt].Attr = c.DenseArray(c.Int(1), flags)
			}
		},
		Print: func(p *printer.Printer, _ ir.Operation, args []Arg) {
			var scalable []bool
			if flagsAt > 0 {
				for _, flag := range args[flagsAt].Attr.IntValues() {
					scalable = append(scalable, flag != 0)
				}
			}
			printIndexList(p, delimiter, args[1].Attr.IntValues(), args[0].Values, scalable, typesAt > 0)
		},
	}
}
