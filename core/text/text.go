package text

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// ParseOptions says where a text comes from and how it is checked.
type ParseOptions struct {
	parser.Options

	SkipVerify    bool
	NoteOperation bool // pass a fault that the verifier finds through [NoteOperation]

	// NoteStyle holds further options for printing that note.
	NoteStyle printer.Options
}

// Parse reads and verifies a file. It returns the file's only operation if that
// is a module, and otherwise a new module around its operations. The error is an
// *ir.Diagnostic, after which nothing of the file is left in the context.
func Parse(c *ir.Context, source string, options ParseOptions) (ir.Operation, error) {
	op, err := parser.File(c, languageOf(c), source, options.Options)
	return options.check(op, err)
}

// ParseOperation is [Parse] for a file that holds one operation of any name.
func ParseOperation(c *ir.Context, source string, options ParseOptions) (ir.Operation, error) {
	op, err := parser.Operation(c, languageOf(c), source, options.Options)
	return options.check(op, err)
}

func (o *ParseOptions) check(op ir.Operation, err error) (ir.Operation, error) {
	if err != nil || o.SkipVerify {
		return op, err
	}
	if c := op.Context(); o.Warn != nil {
		defer func(outer func(*ir.Diagnostic)) { c.Warn = outer }(c.Warn)
		c.Warn = o.Warn
	}
	if err = verify.Operation(op); err == nil {
		return op, nil
	}
	d := ir.AsDiagnostic(err, op.Loc())
	for each := d; o.NoteOperation && each != nil; each = each.Next {
		noteOperation(each, o.NoteStyle)
	}
	_ = op.Erase() // nothing outside the file can use its results
	return ir.Operation{}, d
}

// ParseType reads a text that is one type. The error is an *ir.Diagnostic.
func ParseType(c *ir.Context, source string) (ir.Type, error) {
	return languageOf(c).ParseType(c, source)
}

// ParseAttribute reads a text that is one attribute. The error is an *ir.Diagnostic.
func ParseAttribute(c *ir.Context, source string) (ir.Attribute, error) {
	return languageOf(c).ParseAttribute(c, source)
}

// PrintOptions says how IR is printed.
type PrintOptions struct {
	printer.Options

	// AssumeVerified skips the verification that otherwise decides whether the
	// custom forms can be used. If one then fails, the generic form is printed.
	AssumeVerified bool
}

// Print returns op as text, in the generic form if it is invalid. It fails only
// if the text exceeds a limit or a dialect lacks the syntax of a type or an
// attribute. See [printer.AppendOp] for the layout.
func Print(op ir.Operation, options PrintOptions) (string, error) {
	text, err := Append(nil, op, options)
	return string(text), err
}

// Append is [Print], but appends to dst.
func Append(dst []byte, op ir.Operation, options PrintOptions) ([]byte, error) {
	return options.print(op, func(o printer.Options) ([]byte, error) {
		return printer.AppendOp(dst, op, languageOf(op.Context()), o)
	})
}

// AppendBlock appends the label and the operations of b.
func AppendBlock(dst []byte, b ir.Block, options PrintOptions) ([]byte, error) {
	return options.print(b.Parent(), func(o printer.Options) ([]byte, error) {
		return printer.AppendBlock(dst, b, languageOf(b.Context()), o)
	})
}

// AppendValue appends the operation that defines v, or describes an argument.
func AppendValue(dst []byte, v ir.Value, options PrintOptions) ([]byte, error) {
	return options.print(ownerOf(v), func(o printer.Options) ([]byte, error) {
		return printer.AppendValue(dst, v, languageOf(v.Type().Context()), o)
	})
}

// AppendValueName appends v as an operand is printed.
func AppendValueName(dst []byte, v ir.Value, options PrintOptions) ([]byte, error) {
	return options.print(ownerOf(v), func(o printer.Options) ([]byte, error) {
		return printer.AppendValueName(dst, v, languageOf(v.Type().Context()), o)
	})
}

func ownerOf(v ir.Value) ir.Operation {
	if v.IsArgument() {
		return v.Block().Parent()
	}
	return v.Op()
}

// print calls write with the options that suit op, which may be nil. Names come
// from the operations around op, so those are verified too, as upstream does.
func (o PrintOptions) print(op ir.Operation, write func(printer.Options) ([]byte, error)) ([]byte, error) {
	if !o.Generic && !o.AssumeVerified {
		for !op.IsNil() && !op.Parent().IsNil() && !(o.LocalScope && op.Is(ir.IsolatedFromAbove)) {
			op = op.Parent()
		}
		o.Generic = op.IsNil() || verify.Operation(op) != nil
	}
	if !o.Generic {
		if text, err := write(o.Options); err == nil || err == printer.ErrTooLarge {
			return text, err
		}
		o.Generic = true
	}
	return write(o.Options)
}
