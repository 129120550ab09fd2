package spirv

import (
	"math/bits"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// BranchConditional = ssa-use ("[" integer "," integer "]")? "," successor "," successor
func parseBranch(p *parser.Parser, s *ir.State) {
	c := p.Context()
	if p.AddOperand(s, c.Int(1), p.Operand()); p.Accept("[") {
		ifTrue := text.ParseAttrOf(p, "IntegerAttr", c.Int(32))
		p.Expect(",")
		s.SetAttr("branch_weights", c.Array([]ir.Attribute{ifTrue, text.ParseAttrOf(p, "IntegerAttr", c.Int(32))}))
		p.Expect("]")
	}
	target := func() int {
		p.Expect(",")
		block, passed := p.SuccessorWithOperands()
		s.Successors, s.Operands = append(s.Successors, block), append(s.Operands, passed...)
		return len(passed)
	}
	s.SetOperandSegments(1, target(), target())
}

func printBranch(p *printer.Printer, op ir.Operation) {
	p.Print(' ', op.Operand(0))
	if weights := op.Attr("branch_weights"); !weights.IsNil() {
		p.Print(" [", weights.IntValues(), ']')
	}
	for i, passed := range iface.Passed(op) {
		p.Text(", ")
		p.SuccessorWithArgs(op.Successor(i), passed)
	}
}

// fitsSwitch reports whether the cases are stored as the parser stores them.
func fitsSwitch(op ir.Operation) bool {
	literals, count := op.Attr("literals").Type(), op.NumSuccessors()-1
	return len(op.Attr("case_operand_segments").Ints()) == count &&
		(literals.IsNil() || literals.IsVector() && literals.Rank() == 1 && !literals.IsScalable())
}

// structuredSyntax is that of a loop or a selection, whose flags are in the named attribute.
//
//	structured = ("control" "(" keyword ")")? ("->" type-list)? region
func structuredSyntax(control string) text.OpSyntax {
	return text.OpSyntax{
		Parse: func(p *parser.Parser, s *ir.State) {
			if c := p.Context(); p.Accept("control") {
				p.Expect("(")
				parseKeywordAttr(p, s, control)
				p.Expect(")")
			} else {
				s.SetAttr(control, c.DefinedAttr("spirv."+control, c.I64(0).Node))
			}
			if p.Accept("->") {
				s.Types = append(s.Types, p.Types()...)
			}
			s.Regions = append(s.Regions, p.Region())
		},
		Print: func(p *printer.Printer, op ir.Operation) {
			if flags := op.Attr(control); flags.Int() != 0 {
				p.Print(" control(", flags.EnumCase(), ')')
			}
			if op.NumResults() > 0 {
				p.Print(" -> ", op.ResultTypes())
			}
			p.Byte(' ')
			p.Region(op.Region(0), printer.EntryArgs|printer.Terminators)
		},
		Fits: func(op ir.Operation) bool {
			return hasOnlyInherent(op) && bits.OnesCount64(uint64(op.Attr(control).Int())) <= 1
		},
	}
}
