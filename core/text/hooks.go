package text

import (
	"errors"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// Hooks is the hand-written syntax of a dialect, and goes in [ir.Dialect.Hooks].
// Any field may be nil. One that takes a name returns the zero value for a name
// that it does not know.
type Hooks struct {
	// Op gives the custom form of an operation, by its full name. It takes
	// precedence over a format. An operation with neither, or whose format
	// needs a directive that is missing, has only the generic form.
	Op func(name string) OpSyntax

	// Directive gives a custom<Name> of the dialect's operations.
	// DynamicIndexList needs no hook.
	Directive func(name string) Directive

	// Def gives the syntax of a type or an attribute, by its full name. It
	// takes precedence over a format.
	Def func(name string) DefSyntax

	// DefOf takes the place of Def where a type and an attribute may share a name.
	DefOf func(def *schema.Def) DefSyntax

	// DefDirective gives a custom<Name> of the dialect's types and attributes.
	DefDirective func(name string) DefDirective

	// Param gives the syntax that a [schema.Param.Custom] names.
	Param func(name string) ParamSyntax

	// ParseType and ParseAttr are asked first when one of the dialect's types
	// or attributes is read, with the parser at the mnemonic. They return nil,
	// having consumed nothing, to leave it to the definition of that name. They
	// serve for spellings that are no mnemonic and for a dialect's own errors.
	ParseType func(p *parser.Parser) ir.Type
	ParseAttr func(p *parser.Parser, selfType ir.Type) ir.Attribute

	// ResultNames and BlockArgNames suggest names, by the operation's full name.
	ResultNames   func(name string) ResultNamer
	BlockArgNames func(name string) BlockArgNamer

	// FullPropDict makes prop-dict show the properties that hold their defaults.
	FullPropDict bool
}

// An OpSyntax reads and writes all that follows an operation's name. Print
// writes the leading space, and may take the operation to be valid.
type OpSyntax struct {
	Parse func(p *parser.Parser, s *ir.State)
	Print func(p *printer.Printer, op ir.Operation)

	// Fits, if not nil, reports whether Parse can read what Print writes for a
	// valid op. One that does not fit is printed in the generic form. Given
	// without Parse and Print, it adds a condition to the operation's format.
	Fits func(op ir.Operation) bool
}

// HasOnlyInherentAttrs is the [OpSyntax.Fits] of a syntax that has no dictionary.
func HasOnlyInherentAttrs(op ir.Operation) bool {
	return !slices.ContainsFunc(op.Attrs().Entries(), func(e ir.NamedAttr) bool { return !op.Def().IsInherent(e.Name()) })
}

// A Directive is a custom<Name>(...) in an operation's format. args has one
// entry for each argument, and is valid during the call only. The format writes
// the space before the directive.
//
// At the start of an optional group, a directive counts as present if Parse
// consumes anything.
type Directive struct {
	Arity int // the number of arguments, which formats are held to; 0 for any
	Parse func(p *parser.Parser, s *ir.State, args []Arg)
	Print func(p *printer.Printer, op ir.Operation, args []Arg)
}

// An Arg is an argument of a [Directive]. Only the fields that suit the argument
// count. Parse finds them empty, except under ref(...), and either appends to
// them or assigns them. Optional and single parts are lists too.
type Arg struct {
	Attr     ir.Attribute     // $attribute; nil if absent
	Operands []parser.Operand // $operand, when parsing
	Values   []ir.Value       // $operand, when printing
	Types    []ir.Type        // type($operand) or type($result)
	Regions  []ir.Region      // $region
	Blocks   []ir.Block       // $successor
	Text     string           // "text"

	// Sizes cuts the Operands, Values or Types of a list of lists into groups.
	// Parse sets it for the operands only; see [Arg.AddGroup].
	Sizes []int64

	pos parser.Pos // of the operands
}

// Type returns the first of a.Types, or nil.
func (a *Arg) Type() ir.Type {
	if len(a.Types) == 0 {
		return ir.Type{}
	}
	return a.Types[0]
}

// AddTypes appends to a.Types.
func (a *Arg) AddTypes(types ...ir.Type) { a.Types = append(a.Types, types...) }

// AddGroup appends one list to operands that are a list of lists.
func (a *Arg) AddGroup(operands []parser.Operand) {
	a.Operands, a.Sizes = append(a.Operands, operands...), append(a.Sizes, int64(len(operands)))
}

// Groups returns the Values of a list of lists.
func (a *Arg) Groups() [][]ir.Value {
	groups, rest := make([][]ir.Value, len(a.Sizes)), a.Values
	for i, size := range a.Sizes {
		n := clampSize(size, len(rest))
		groups[i], rest = rest[:n], rest[n:]
	}
	return groups
}

func clampSize(size int64, limit int) int { return int(min(max(size, 0), int64(limit))) }

// A DefSyntax reads and writes all that follows the mnemonic of a type or an
// attribute. What Parse returns is then verified. selfType is the type that an
// attribute is given or expected to have, or nil.
type DefSyntax struct {
	Parse func(p *parser.Parser, def *schema.Def, selfType ir.Type) ir.Node
	Print func(p *printer.Printer, n ir.Node)

	// Mnemonic, if not empty, is printed in place of the definition's own, so that several
	// can share one. The Parse of the definition of that name reads them all.
	Mnemonic string
}

// A DefDirective is a custom<Name>(...) in the format of a type or an attribute.
// params has one entry for each argument, stored as [schema.Param] says. Parse
// fills it in; an entry that stays nil takes its default.
type DefDirective struct {
	Arity int // as in Directive
	Parse func(p *parser.Parser, params []ir.Node)
	Print func(p *printer.Printer, params []ir.Node)
}

// A ParamSyntax reads and writes the whole stored value of one parameter.
type ParamSyntax struct {
	Parse func(p *parser.Parser) ir.Node
	Print func(p *printer.Printer, value ir.Node)
}

// A ResultNamer suggests names for the results of an operation.
type ResultNamer func(names *printer.Namer, op ir.Operation)

// A BlockArgNamer suggests names for the block arguments in a region, which is
// not empty.
type BlockArgNamer func(names *printer.Namer, region ir.Region)

// Named returns the namer that suggests name for the first result, if any.
func Named(name string) ResultNamer {
	return func(names *printer.Namer, op ir.Operation) {
		if op.NumResults() > 0 {
			names.Set(op.Result(0), name)
		}
	}
}

func hooksOf(d *ir.Dialect) Hooks { return ir.HooksOf[Hooks](d) }

func find[T any](lookup func(string) T, name string) (hook T) {
	if lookup != nil {
		hook = lookup(name)
	}
	return hook
}

// directiveFor returns the directive that a custom element names.
func directiveFor(d *ir.Dialect, e *format.Element) Directive {
	directive := find(hooksOf(d).Directive, e.Text)
	if directive.Parse == nil && e.Text == "DynamicIndexList" {
		return indexListDirective(e.Args)
	}
	return directive
}

func missingHook(what string) error { return errors.New("the dialect does not supply " + what) }

// Missing lists the syntax that d's schema asks for and its hooks lack, as in
// "the syntax of scf.for", and the formats that cannot be used. d is a dialect of c.
func Missing(c *ir.Context, d *ir.Dialect) []string {
	var missing []string
	note := func(lacks bool, what string) {
		if lacks {
			missing = append(missing, what)
		}
	}
	l, hooks := languageOf(c), hooksOf(d)
	for _, name := range d.OpNames() {
		op, syntax := d.Op(name), find(hooks.Op, name)
		if op.Hooks&schema.HookSyntax != 0 || syntax.Parse != nil || syntax.Print != nil {
			note(syntax.Parse == nil || syntax.Print == nil, "the syntax of "+name)
		} else if op.Format != "" {
			if _, err := l.compileOp(c.OpDef(name)); err != nil {
				note(true, "a usable format of "+name+": "+err.Error())
			}
		}
		note(op.Hooks&schema.HookResultNames != 0 && find(hooks.ResultNames, name) == nil, "ResultNames "+name)
		note(op.Hooks&schema.HookBlockArgNames != 0 && find(hooks.BlockArgNames, name) == nil, "BlockArgNames "+name)
	}
	for _, name := range slices.Concat(d.TypeNames(), d.AttrNames()) {
		for _, def := range []*schema.Def{d.Type(name), d.Attr(name)} {
			if def != nil && l.defSyntax(c, def).err != nil {
				note(true, "a usable format of "+name+": "+l.defSyntax(c, def).err.Error())
			}
		}
	}
	return missing
}
