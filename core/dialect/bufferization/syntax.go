package bufferization

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	if name == "bufferization.alloc_tensor" {
		return text.OpSyntax{Parse: parseAllocTensor, Print: printAllocTensor}
	}
	return text.OpSyntax{}
}

// alloc-tensor = "(" ssa-use-list? ")" ("copy" "(" ssa-use ")")?
//
//	("size_hint" "=" ssa-use)? dictionary? ":" type
func parseAllocTensor(p *parser.Parser, s *ir.State) {
	var copied, hint []parser.Operand
	p.Expect("(")
	sizes := p.Operands(parser.Bare)
	p.Expect(")")
	if p.Accept("copy") {
		p.Expect("(")
		copied = append(copied, p.Operand())
		p.Expect(")")
	}
	if p.Accept("size_hint") {
		p.Expect("=")
		hint = append(hint, p.Operand())
	}
	p.AttrDict(s)
	p.Expect(":")
	t, index := text.ParseTypeOf(p, "TensorType"), p.Context().Index()
	s.Types = append(s.Types, t)
	p.AddOperandsOfType(s, index, sizes...)
	p.AddOperandsOfType(s, t, copied...)
	p.AddOperandsOfType(s, index, hint...)
	s.SetOperandSegments(len(sizes), len(copied), len(hint))
}

func printAllocTensor(p *printer.Printer, op ir.Operation) {
	p.Print('(', op.Values("dynamic_sizes"), ')')
	if copied := op.Value("copy"); !copied.IsNil() {
		p.Print(" copy(", copied, ')')
	}
	if hint := op.Value("size_hint"); !hint.IsNil() {
		p.Print(" size_hint=", hint)
	}
	p.AttrDict(op.Attrs().Entries(), ir.OperandSegmentSizes)
	p.Print(" : ", op.Result(0).Type())
}
