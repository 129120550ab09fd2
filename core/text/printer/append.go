package printer

import (
	"sync"

	"github.com/mlirkit/mlirkit/core/ir"
)

// AppendOp appends op. An operation that is in no block is printed as a file
// is, with aliases, resources and a final newline. One that is in a block, or
// any with [Options.LocalScope], has none of these, and its values are named as
// they are in the text of the operations around it.
//
// Like the other Append functions, it returns dst and an error if the text is
// too large or too deeply nested, or if a syntax panics.
func AppendOp(dst []byte, op ir.Operation, syntax Syntax, options Options) ([]byte, error) {
	return Append(dst, op.Context(), syntax, options, func(p *Printer) {
		p.nameAround(op)
		if op.Block().IsNil() && !p.options.LocalScope {
			p.file(op)
		} else {
			p.statement(op)
		}
	})
}

// nameAround names all that printing op can show.
func (p *Printer) nameAround(op ir.Operation) {
	if scope := p.options.ScopeOf(op); p.options.Numbering != nil {
		p.options.Numbering.lend(&p.names, scope)
	} else {
		p.names.nameTree(scope, op)
	}
}

// AppendBlock appends b's label and operations, each on a line.
func AppendBlock(dst []byte, b ir.Block, syntax Syntax, options Options) ([]byte, error) {
	return Append(dst, b.Context(), syntax, options, func(p *Printer) {
		parent := b.Parent()
		if parent.IsNil() {
			p.Text("<<UNLINKED BLOCK>>\n")
			return
		}
		p.nameAround(parent)
		p.label(b)
		p.statements(b, true)
	})
}

// AppendValue appends the operation that defines v, or describes an argument:
// <block argument> of type 'i32' at index: 0.
func AppendValue(dst []byte, v ir.Value, syntax Syntax, options Options) ([]byte, error) {
	var op ir.Operation
	out, err := appendAbout(dst, v, syntax, options, func(p *Printer) {
		switch op = v.Op(); {
		case v.IsArgument():
			p.Print("<block argument> of type '", v.Type(), "' at index: ", v.Index())
		case op.IsNil():
			p.Value(v)
		}
	})
	if op.IsNil() {
		return out, err
	}
	return AppendOp(dst, op, syntax, options)
}

// AppendValueName appends v as an operand is printed: %0#1.
func AppendValueName(dst []byte, v ir.Value, syntax Syntax, options Options) ([]byte, error) {
	return appendAbout(dst, v, syntax, options, func(p *Printer) {
		owner := v.Op()
		if v.IsArgument() {
			owner = v.Block().Parent()
		}
		if !owner.IsNil() {
			p.nameAround(owner)
		}
		p.Value(v)
	})
}

// AppendValueNames appends each of the values as an operand is printed, on a line
// of its own. They are numbered from scope, once for all.
func AppendValueNames(dst []byte, scope ir.Operation, values []ir.Value, syntax Syntax, options Options) ([]byte, error) {
	return Append(dst, scope.Context(), syntax, options, func(p *Printer) {
		p.names.nameTree(scope, scope)
		for _, v := range values {
			p.Value(v)
			p.Byte('\n')
		}
	})
}

func appendAbout(dst []byte, v ir.Value, syntax Syntax, options Options, write func(*Printer)) ([]byte, error) {
	if v.IsNil() {
		return append(dst, nullValue...), nil
	}
	var c *ir.Context
	if err := ir.Catch(func() error { c = v.Type().Context(); return nil }); err != nil {
		return dst, err
	}
	return Append(dst, c, syntax, options, write)
}

// AppendNode appends a type, an attribute or an affine expression, without
// aliases. cutAfter is [Options.CutAfter]. It suits [ir.Text], so it panics with
// an [ir.Refusal] on failure.
func AppendNode(dst []byte, n ir.Node, syntax Syntax, cutAfter int) []byte {
	if n.IsNil() {
		return append(dst, n.String()...)
	}
	dst, err := Append(dst, n.Context(), syntax, Options{CutAfter: cutAfter}, func(p *Printer) { p.Node(n) })
	if err != nil {
		panic(ir.Refusal(err.Error()))
	}
	return dst
}

// Append appends whatever write prints. There are no aliases, and values have
// no names. write must not keep the printer, which is reused.
func Append(dst []byte, c *ir.Context, syntax Syntax, options Options, write func(*Printer)) (out []byte, err error) {
	if c == nil {
		return dst, ir.ErrStale
	}
	p := newPrinter(dst, c, syntax, options)
	defer func() {
		switch r := recover().(type) {
		case nil:
		case cutShort:
			out = p.cut()
		case ir.Refusal:
			out, err = dst, r
		default:
			out, err = dst, ir.Errorf(ir.Location{}, "internal error while printing: %v", r)
		}
		*p = Printer{}
		idle.Put(p)
	}()
	if write(p); options.CutAfter > 0 && len(p.buf)-p.start > options.CutAfter {
		return p.cut(), nil
	}
	return p.buf, nil
}

// idle has empty printers, since allocating one takes longer than printing most types.
var idle = sync.Pool{New: func() any { return new(Printer) }}

func newPrinter(dst []byte, c *ir.Context, syntax Syntax, options Options) *Printer {
	options.UniqueIDs = options.UniqueIDs || options.Generic
	options.LocalScope = options.LocalScope || options.CutAfter > 0
	if !options.HexElements.set {
		options.HexElements = Above(100)
	}
	p := idle.Get().(*Printer)
	p.buf, p.start, p.ctx, p.syntax, p.options, p.defaultDialect = dst, len(dst), c, syntax, options, "builtin"
	p.names.syntax, p.names.options = syntax, &p.options
	return p
}

// ScopeOf returns the operation from which the values around op are numbered.
func (o *Options) ScopeOf(op ir.Operation) ir.Operation {
	local := o.LocalScope && o.Scope.IsNil()
	for op != o.Scope && !(local && op.Is(ir.IsolatedFromAbove)) && !op.Parent().IsNil() {
		op = op.Parent()
	}
	return op
}

// file writes a top-level operation with its aliases and resources.
func (p *Printer) file(op ir.Operation) {
	p.phase = collecting
	p.statement(op)
	p.Byte('\n')
	p.resolveAliases()
	p.metadata()
}
