package text

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

// An opFormat is a declarative format bound to a context.
type opFormat struct {
	*format.Op
	language *language
	def      *ir.OpDef
	schema   *schema.Op

	attrs             []attrFormat
	operands, results []groupFormat
	directives        []Directive // by the Index of a custom element
	terminator        string      // the implicit one, if any
	sizesOperands     bool        // the parser supplies operandSegmentSizes
	sizesResults      bool
	showsDefaults     bool
	nativesInDict     bool // attr-dict is the only place for some native property

	// isRepeatable says that an operation's types and attributes decide whether the
	// format fits it, and all that it shows but the operands.
	isRepeatable bool

	isSelfContained bool // no directive is a dialect's own code

	taken map[encounter]bool // see takes
}

// attrStyle is how a format spells an attribute.
type attrStyle uint8

const (
	styleFull     attrStyle = iota
	styleUntyped            // without its type, which is fixed
	styleSymbol             // @name, stored as a string
	styleEnum               // a keyword or a string, stored as an integer
	styleNative             // an enum property
	styleMaybe              // an optional integer property: none, or the number
	styleStripped           // without dialect and mnemonic; a dense array as [1, 2]
)

type attrFormat struct {
	*schema.Attr
	key      ir.Attribute
	style    attrStyle
	storage  string
	typ      ir.Type      // of the value, if fixed
	fallback ir.Attribute // the default, or nil
	hidden   bool         // never shown in attr-dict
}

// A groupFormat says where the types of an operand or result group come from.
type groupFormat struct {
	*schema.Value
	storage string
	strips  bool // a single type is spelled without dialect and mnemonic
	fixed   ir.Type
	sources []groupRef // the groups that Parsed names
	isList  bool       // Parsed gives one type for each value
	isCopy  bool       // Parsed is the type of another group, taken unchecked

	// The last result of a Parsed that depends on one type alone.
	memoizes bool
	memoKey  ir.Type
	memo     []ir.Type
}

type groupRef struct {
	index    int
	isResult bool
}

// opSyntax is what [ir.OpDef.Syntax] holds. Any of its functions may be nil.
type opSyntax struct {
	OpSyntax
	nameResults   ResultNamer
	nameBlockArgs BlockArgNamer
}

func (l *language) opSyntax(def *ir.OpDef) *opSyntax {
	if s, ok := def.Syntax.(*opSyntax); ok {
		return s
	}
	s := new(opSyntax)
	if def.Schema != nil {
		hooks := hooksOf(def.Dialect)
		if s.OpSyntax = find(hooks.Op, def.Name); s.Parse == nil && def.Schema.Format != "" {
			compiled, err := l.compileOp(def)
			s.Parse, s.Print, s.Fits = compiled.Parse, compiled.Print, both(s.Fits, compiled.Fits)
			if err != nil {
				s.Parse = func(p *parser.Parser, _ *ir.State) { p.Failf(p.NamePos(), "has an unusable format: %v", err) }
			}
		} else if slices.ContainsFunc(def.Schema.Attrs, func(a schema.Attr) bool { return a.Native }) {
			s.Fits = both(s.Fits, shadowsNothing)
		}
		if s.nameResults = find(hooks.ResultNames, def.Name); s.nameResults == nil && def.Schema.NamesResults {
			s.nameResults = nameAfterGroups
		}
		s.nameBlockArgs = find(hooks.BlockArgNames, def.Name)
	}
	def.Syntax = s
	return s
}

// shadowsNothing is the condition of a syntax whose dictionary may hold native properties.
func shadowsNothing(op ir.Operation) bool { return len(op.Shadowed()) == 0 }

// both joins two conditions, of which either may be nil.
func both(a, b func(ir.Operation) bool) func(ir.Operation) bool {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return func(op ir.Operation) bool { return a(op) && b(op) }
}

func (l *language) compileOp(def *ir.OpDef) (OpSyntax, error) {
	f := &opFormat{language: l, def: def, schema: def.Schema}
	if err := ir.Catch(f.compile); err != nil {
		if err == def.Context().ErrMemory() {
			panic(err)
		}
		return OpSyntax{}, err
	}
	fitsReading, looksAhead := f.fitsReading()
	f.isRepeatable = len(f.directives) == 0 && !looksAhead && find(hooksOf(def.Dialect).Op, def.Name).Fits == nil
	fits := both(f.fitsTypes(), fitsReading)
	if f.nativesInDict {
		fits = both(fits, shadowsNothing)
	}
	return OpSyntax{Parse: f.parse, Print: f.print, Fits: fits}, nil
}

func (f *opFormat) compile() (err error) {
	if f.Op, err = format.CompileOp(f.schema); err != nil {
		return err
	}
	f.isSelfContained = true
	format.Walk(f.Elements, func(e *format.Element) {
		if e.Kind != format.Custom {
			return
		}
		d := directiveFor(f.def.Dialect, e)
		if d.Parse == nil || d.Print == nil || d.Arity != 0 && d.Arity != len(e.Args) {
			err = missingHook("custom<" + e.Text + ">")
		}
		f.directives = append(f.directives, d)
		f.isSelfContained = f.isSelfContained && find(hooksOf(f.def.Dialect).Directive, e.Text).Parse == nil
	})
	if err != nil {
		return err
	}
	f.showsDefaults = f.PropDict && hooksOf(f.def.Dialect).FullPropDict
	f.terminator = f.def.ImplicitTerminator()
	f.sizesOperands = f.def.Is(ir.OperandSegments) && !f.AllOperands
	f.sizesResults = f.def.Is(ir.ResultSegments) && !f.AllResultTypes && !f.Infers
	for i := range f.schema.Attrs {
		f.attrs = append(f.attrs, f.compileAttr(i))
		f.nativesInDict = f.nativesInDict || f.attrs[i].Native && !f.attrs[i].hidden && !f.PropDict
	}
	f.operands, f.results = f.compileGroups(f.schema.Operands), f.compileGroups(f.schema.Results)
	return nil
}

func (f *opFormat) compileAttr(i int) attrFormat {
	c, spec := f.def.Context(), &f.schema.Attrs[i]
	a := attrFormat{Attr: spec, key: c.Str(spec.Name), hidden: f.Attrs[i]}
	for j := range f.schema.Operands {
		a.hidden = a.hidden || f.schema.Operands[j].SizesAttr == spec.Name
	}
	if spec.Default != "" {
		a.fallback = c.AttrLiteral(spec.Default)
	}
	k := spec.Constraint
	if k == nil {
		return a
	}
	if a.storage = k.Storage; k.Type != "" {
		a.typ = c.TypeLiteral(k.Type)
	}
	switch {
	case k.Enum != nil && !isDefined(k.Storage):
		if a.style = styleEnum; spec.Native {
			a.style = styleNative
		}
		if !a.typ.IsInteger() {
			a.typ = c.Int(k.Enum.Width)
		}
	case spec.IsOptionalInteger():
		a.style = styleMaybe
	case k.Builder == "SymbolNameAttr":
		a.style = styleSymbol
	case k.Type != "":
		a.style = styleUntyped
	case isDefined(k.Storage), isDenseArray(k.Storage):
		a.style = styleStripped
	}
	return a
}

// isDefined reports whether a storage class is a dialect's type or attribute.
func isDefined(storage string) bool { return strings.Contains(storage, ".") }

func (f *opFormat) compileGroups(values []schema.Value) []groupFormat {
	groups := make([]groupFormat, len(values))
	for i := range values {
		g, v := &groups[i], &values[i]
		if g.Value = v; v.Constraint != nil {
			g.storage, g.strips = v.Constraint.Storage, strippedDef(f.def.Context(), v.Constraint.Storage) != nil
		}
		switch e := v.Parsed; {
		case e == nil:
			if v.Constraint != nil && v.Constraint.Type != "" {
				g.fixed = f.def.Context().TypeLiteral(v.Constraint.Type)
			}
		case e.Op == schema.ExprTypeLiteral:
			g.fixed = f.def.Context().TypeLiteral(e.Text)
		default:
			onlyGroups := f.collectSources(g, e)
			several := len(g.sources) == 1 && f.valueAt(g.sources[0]).Arity >= schema.Variadic
			g.isList = e.Op == schema.ExprInputs || e.Op == schema.ExprResults || e.Op == schema.ExprElements ||
				e.Op == schema.ExprPart && several || e.Op == schema.ExprParam && f.namesListParam(g, e)
			// Upstream checks the source of a TypesMatchWith even if it is not transformed.
			g.isCopy = e.Op == schema.ExprPart && !slices.ContainsFunc(f.schema.Traits, func(t schema.Trait) bool {
				return t.Name == "TypesMatchWith" && slices.Equal(t.Args, []string{e.Text, v.Name})
			})
			g.memoizes = onlyGroups && len(g.sources) == 1 && !several
		}
	}
	return groups
}

// collectSources records the groups that e names, and reports whether it reads
// nothing else of the operation.
func (f *opFormat) collectSources(g *groupFormat, e *schema.Expr) bool {
	only := e.Op != schema.ExprOperand && e.Op != schema.ExprResult
	if e.Op == schema.ExprPart {
		var ref groupRef
		if ref.index, ref.isResult, only = f.def.Group(e.Text); only {
			g.sources = append(g.sources, ref)
		}
	}
	for _, arg := range e.Args {
		only = f.collectSources(g, arg) && only
	}
	return only
}

func (f *opFormat) valueAt(ref groupRef) *schema.Value {
	if ref.isResult {
		return &f.schema.Results[ref.index]
	}
	return &f.schema.Operands[ref.index]
}

// A frame holds the parts of the operation that a format is parsing, or the
// scratch space for printing one. Frames are reused, so formats do not allocate.
type frame struct {
	attrs []ir.Attribute

	// These have one entry for each part in the schema, after one that stands
	// for all of them; see slot.
	operands, results, regions, successors []Arg

	args, printed []Arg     // of a custom directive that parses, and of one that prints
	params        []ir.Node // of a type or an attribute
	types         []ir.Type
	sizes         []int64
	entries       []ir.NamedAttr
	signature     ir.Signature
	reading       reading
}

// takeFrame returns a frame for putFrame to take back. One that a failure skips
// is left to the garbage collector.
func (l *language) takeFrame() *frame {
	last := len(l.frames) - 1
	if last < 0 {
		return new(frame)
	}
	fr := l.frames[last]
	l.frames = l.frames[:last]
	return fr
}

func (l *language) putFrame(fr *frame) { l.frames = append(l.frames, fr) }

// emptied returns n empty arguments, in the memory of args.
func emptied(args []Arg, n int) []Arg {
	if cap(args) < n {
		return make([]Arg, n)
	}
	args = args[:n]
	for i := range args {
		a := &args[i]
		a.Operands, a.Values, a.Types = a.Operands[:0], a.Values[:0], a.Types[:0]
		a.Sizes, a.Regions, a.Blocks = a.Sizes[:0], a.Regions[:0], a.Blocks[:0]
	}
	return args
}

// slot returns where the part that e names is kept. e is no attribute.
func (fr *frame) slot(e *format.Element) *Arg {
	i := e.Index - format.All
	switch e.Kind {
	case format.ResultTypes:
		return &fr.results[i]
	case format.Region:
		return &fr.regions[i]
	case format.Successor:
		return &fr.successors[i]
	}
	return &fr.operands[i]
}

func (fr *frame) typesAt(ref groupRef) []ir.Type {
	if ref.isResult {
		return fr.results[ref.index+1].Types
	}
	return fr.operands[ref.index+1].Types
}

// group returns the operand or result group that e names, or nil for all.
func (f *opFormat) group(e *format.Element) *groupFormat {
	switch {
	case e.Index == format.All:
		return nil
	case e.Kind == format.ResultTypes:
		return &f.results[e.Index]
	}
	return &f.operands[e.Index]
}

// arity returns that of the operands, types, regions or successors that e names.
func (f *opFormat) arity(e *format.Element) schema.Arity {
	switch {
	case e.Index == format.All,
		e.Kind == format.Region && f.schema.Regions[e.Index].Variadic,
		e.Kind == format.Successor && f.schema.Successors[e.Index].Variadic:
		return schema.Variadic
	case e.Kind == format.Region, e.Kind == format.Successor:
		return schema.Single
	}
	return f.group(e).Arity
}
