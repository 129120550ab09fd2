package parser

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Syntax is what the parser needs to know of dialects.
type Syntax interface {
	// OpParser returns the function that reads the custom form of a registered
	// operation from just after its name, or nil if it has no such form.
	OpParser(def *ir.OpDef) func(*Parser, *ir.State)

	// ParseDefined reads a type or an attribute of d from its mnemonic on, and
	// fails if it cannot. selfType is the type that an attribute is given or
	// expected to have, or nil.
	ParseDefined(p *Parser, d *ir.Dialect, isType bool, selfType ir.Type) ir.Node

	// CheckProperties reports an inherent attribute of the wrong class in s,
	// whose Attrs hold just what <{...}> gave. It may replace values with their
	// stored form. The parser puts "invalid properties ... for op ...: " first.
	CheckProperties(s *ir.State) error
}

// Options says where a text comes from.
type Options struct {
	File string // the name that locations carry
	Line int    // the number of the first line; 0 stands for 1

	// Warn, if set, is given warnings.
	Warn func(*ir.Diagnostic)

	// External, if set, is given each entry of the external_resources section.
	// The value is spelled as in the source.
	External func(group, key, value string)
}

// A Parser reads one text.
type Parser struct {
	lexer
	ctx     *ir.Context
	syntax  Syntax
	options Options
	lines   lineCursor

	failure  *ir.Diagnostic
	badToken bool // the failure is the lexer's
	lenient  bool // the lexer goes on after a bad token, for [Spans]
	items    int  // of the lists in the latest operation or alias; see countItem
	nesting  int  // of types, attributes, locations and affine expressions

	frame               // of the innermost custom operation
	states  []*ir.State // by the depth of the operation
	depth   int         // how many states are in use
	opNames map[string]*opSyntax

	values valueScopes
	blocks blockScopes
	loose  []ir.Region // may belong to no operation yet

	aliases      map[string]ir.Node // by spelling, with the # or the !
	distincts    map[uint64]ir.Attribute
	resources    map[string]*ir.Resource
	deferredFile ir.Attribute // marks locations whose alias is defined later
	slots        []*slot
	within       symbol // that a dialect is reading, if any
	recent       *recentNodes
	repeats      *repeats

	stacks
}

// stacks holds the lists that are being read or have been handed out.
type stacks struct {
	operands  []Operand
	arguments []Argument
	types     []ir.Type
	attrs     []ir.Attribute
	entries   []ir.NamedAttr
	ints      []int64
	results   []resultGroup
	inputs    []affineInput
}

// heights records how full the stacks are.
type heights struct{ operands, arguments, types, ints, results int }

func (s *stacks) heights() heights {
	return heights{len(s.operands), len(s.arguments), len(s.types), len(s.ints), len(s.results)}
}

func (s *stacks) release(h heights) {
	s.operands, s.arguments = s.operands[:h.operands], s.arguments[:h.arguments]
	s.types, s.ints, s.results = s.types[:h.types], s.ints[:h.ints], s.results[:h.results]
}

// above returns the top of a stack, such that appending to it makes a copy.
func above[T any](stack []T, height int) []T { return stack[height:len(stack):len(stack)] }

// Context returns the context that the IR is built in.
func (p *Parser) Context() *ir.Context { return p.ctx }

type slot struct {
	owner string
	state any
}

// Slot returns the state that a dialect keeps under the name owner while this
// text is read. It is nil at first.
func (p *Parser) Slot(owner string) *any {
	for i := range p.slots {
		if p.slots[i].owner == owner {
			return &p.slots[i].state
		}
	}
	p.slots = append(p.slots, &slot{owner: owner})
	return &p.slots[len(p.slots)-1].state
}

// Enter counts a level of nesting and fails past [ir.MaxNesting]. A syntax
// that calls itself directly brackets the call with Enter and [Parser.Leave].
func (p *Parser) Enter() {
	if p.nesting++; p.nesting > ir.MaxNesting+1 {
		panic(ir.ErrNesting)
	}
}

// Leave undoes [Parser.Enter].
func (p *Parser) Leave() { p.nesting-- }

// File reads a whole file and returns a builtin.module: the file's only
// operation if that is one, and otherwise a new module that holds them all.
// Like those of the other entry points, its error is an *ir.Diagnostic.
func File(c *ir.Context, syntax Syntax, source string, options Options) (ir.Operation, error) {
	var module ir.Operation
	err := Run(c, syntax, source, options, func(p *Parser) {
		top := p.file()
		if module = top.Entry().First(); module.Name() == "builtin.module" && module.Next().IsNil() {
			module.Detach()
			return
		}
		loc := ir.FilePosition(p.fileName(), 0, 0)
		module = c.Create(&ir.State{Def: c.OpDef("builtin.module"), Loc: loc, Regions: []ir.Region{top}})
	})
	if err != nil {
		return ir.Operation{}, err
	}
	return module, nil
}

// Operation reads a file that holds exactly one operation, of any name.
func Operation(c *ir.Context, syntax Syntax, source string, options Options) (ir.Operation, error) {
	var op ir.Operation
	err := Run(c, syntax, source, options, func(p *Parser) {
		body, count := p.file().Entry(), 0
		for range body.Ops() {
			count++
		}
		if count != 1 {
			p.Fail(ir.Errorf(ir.FilePosition(p.fileName(), 0, 0),
				"source must contain a single top-level operation, found: %d", count))
		}
		op = body.First()
		op.Detach()
	})
	return op, err
}

// Type reads a text that is one type.
func Type(c *ir.Context, syntax Syntax, source string, options Options) (ir.Type, error) {
	var t ir.Type
	if err := Run(c, syntax, source, options, func(p *Parser) { t = p.Type() }); err != nil {
		return ir.Type{}, err
	}
	return t, nil
}

// Attribute reads a text that is one attribute.
func Attribute(c *ir.Context, syntax Syntax, source string, options Options) (ir.Attribute, error) {
	var a ir.Attribute
	if err := Run(c, syntax, source, options, func(p *Parser) { a = p.Attribute() }); err != nil {
		return ir.Attribute{}, err
	}
	return a, nil
}

// Run calls parse with a parser at the start of source, all of which it must
// consume. Regions that no operation has taken by then are destroyed. A panic
// in parse, as from a faulty hook, is returned as an internal error.
func Run(c *ir.Context, syntax Syntax, source string, options Options, parse func(*Parser)) (err error) {
	p := &Parser{ctx: c, syntax: syntax, options: options}
	p.defaultDialect = "builtin"
	p.src = strings.TrimPrefix(source, "\xEF\xBB\xBF")
	p.lines.line = max(options.Line, 1)
	defer func() {
		switch r := recover().(type) {
		case nil:
		case bailout:
			err = p.failure
		default:
			err = p.interruption(r)
		}
		p.discardLeftovers()
	}()
	p.checkEncoding()
	p.Next()
	parse(p)
	if p.kind != tokenEOF {
		p.failAt(p.pos, "found trailing characters: '%s'", p.src[p.pos:])
	}
	return nil
}

// discardLeftovers destroys the IR that is no part of a result.
func (p *Parser) discardLeftovers() {
	scrap := ir.Scrap{Regions: p.loose, Blocks: p.blocks.undefined()}
	for _, s := range p.states[:p.depth] {
		scrap.Regions = append(scrap.Regions, s.Regions...)
	}
	p.ctx.Discard(scrap)
	for _, ref := range p.values.forward {
		if !ref.placeholder.HasUses() {
			ref.placeholder.DropPlaceholder()
		}
	}
}
