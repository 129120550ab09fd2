package printer

import "github.com/mlirkit/mlirkit/core/ir"

const nullValue = "<<NULL VALUE>>"

// Value writes the name of v: %0, %arg1, %x#2.
func (p *Printer) Value(v ir.Value) {
	name := p.names.values.Get(v.ID())
	switch {
	case name.size != 0:
		p.buf = append(append(p.buf, '%'), p.names.bytes(name.extent)...)
		if name.member != 0 {
			p.buf = appendDecimal(append(p.buf, '#'), uint64(name.member-1))
		}
	case v.IsNil():
		p.Text(nullValue)
	default:
		p.Text("<<UNKNOWN SSA VALUE>>")
	}
}

// Values writes %0, %1.
func (p *Printer) Values(values []ir.Value) {
	for i, v := range values {
		p.Comma(i)
		p.Value(v)
	}
}

// ValueTypes writes the types of values: i32, f32.
func (p *Printer) ValueTypes(values []ir.Value) {
	for i, v := range values {
		p.Comma(i)
		p.Type(v.Type())
	}
}

// Operands writes op's operands from start up to end: %0, %1.
func (p *Printer) Operands(op ir.Operation, start, end int) {
	for i := start; i < end; i++ {
		p.Comma(i - start)
		at := len(p.buf)
		p.Value(op.Operand(i))
		if r := &p.repeats; r.recording == op {
			r.holes = append(r.holes, hole{at, len(p.buf), i})
		}
	}
}

// OperandTypes writes the types of op's operands from start up to end.
func (p *Printer) OperandTypes(op ir.Operation, start, end int) {
	for i := start; i < end; i++ {
		p.Comma(i - start)
		p.Type(op.Operand(i).Type())
	}
}

// ResultTypes writes the types of op's results from start up to end.
func (p *Printer) ResultTypes(op ir.Operation, start, end int) {
	for i := start; i < end; i++ {
		p.Comma(i - start)
		p.Type(op.Result(i).Type())
	}
}

// OpType writes the types of op's operands and results: (i32, i32) -> i1.
func (p *Printer) OpType(op ir.Operation) {
	p.Byte('(')
	p.OperandTypes(op, 0, op.NumOperands())
	p.Text(") -> ")
	n := op.NumResults()
	if n == 1 {
		if t := op.Result(0).Type(); t.Kind() != ir.FunctionType {
			p.Type(t)
			return
		}
	}
	p.Byte('(')
	p.ResultTypes(op, 0, n)
	p.Byte(')')
}

// Successor writes the name of b: ^bb1.
func (p *Printer) Successor(b ir.Block) { p.blockName(p.names.blocks.Get(b.ID())) }

// SuccessorWithArgs writes ^bb1(%0, %1 : i32, f32), or ^bb1 if there are no args.
func (p *Printer) SuccessorWithArgs(b ir.Block, args []ir.Value) {
	p.Successor(b)
	if len(args) > 0 {
		p.Byte('(')
		p.Values(args)
		p.Text(" : ")
		p.ValueTypes(args)
		p.Byte(')')
	}
}

// blockName writes the name of a block, given its entry in [Namer.blocks].
func (p *Printer) blockName(ordinal uint32) {
	if ordinal == 0 {
		p.Text("INVALIDBLOCK")
		return
	}
	p.Text("^bb")
	p.Uint(uint64(ordinal - 1))
}

// ShadowRegionArgs gives the entry arguments of r the names of values, for a
// region that is isolated from above. A nil value leaves its argument alone.
func (p *Printer) ShadowRegionArgs(r ir.Region, values []ir.Value) {
	for i, v := range values {
		if entry := r.Entry(); !v.IsNil() && !entry.IsNil() && i < entry.NumArgs() {
			*p.names.values.At(entry.Arg(i).ID()) = p.names.values.Get(v.ID())
		}
	}
}
