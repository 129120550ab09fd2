package parser

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// blockScopes holds the names of the blocks of the regions being read.
type blockScopes struct {
	depth  int
	named  []namedBlock // in the order of their first mention
	byName map[blockKey]int
}

type blockKey struct {
	name  string
	depth int
}

type namedBlock struct {
	name    string
	block   ir.Block
	pos     Pos // of the first mention
	defined bool
}

// undefined returns the blocks that have been mentioned, but are in no region.
func (s *blockScopes) undefined() (blocks []ir.Block) {
	for _, b := range s.named {
		if !b.defined {
			blocks = append(blocks, b.block)
		}
	}
	return blocks
}

// NewRegion returns an empty region for the operation being read. The parser
// destroys it if no operation takes it.
func (p *Parser) NewRegion() ir.Region {
	r := p.ctx.NewRegion()
	p.loose = append(p.loose, r)
	return r
}

// Region reads a region, for the caller to put in [ir.State.Regions]. args are
// the arguments of its entry block and must have types. If they have no names,
// the block declares its own.
//
//	region ::= `{` operation* block* `}`
func (p *Parser) Region(args ...Argument) ir.Region { return p.region(args, false) }

// OptionalRegion is Region, but returns nil if there is none.
func (p *Parser) OptionalRegion(args ...Argument) ir.Region {
	if p.kind != '{' {
		return ir.Region{}
	}
	return p.region(args, false)
}

// IsolatedRegion is Region for one that cannot see the values around it, and
// so may use their names again.
func (p *Parser) IsolatedRegion(args ...Argument) ir.Region { return p.region(args, true) }

func (p *Parser) region(args []Argument, isolated bool) ir.Region {
	p.expect('{', "expected '{' to begin a region")
	r := p.NewRegion()
	if len(args) == 0 && p.accept('}') {
		return r
	}
	values, blocks := p.values.open(isolated), p.openBlocks()
	if len(args) > 0 && !args[0].IsNil() || p.kind != tokenBlock {
		p.blockBody(p.entryBlock(r, args))
	} else {
		p.block(r)
	}
	if len(args) > 0 && r.Entry().NumArgs() > len(args) {
		p.failHere("entry block arguments were already defined")
	}
	for p.kind != '}' {
		p.block(r)
	}
	p.closeBlocks(blocks)
	p.values.close(values)
	p.Next()
	return r
}

// entryBlock gives r a block without a label.
func (p *Parser) entryBlock(r ir.Region, args []Argument) ir.Block {
	b := p.ctx.NewBlock()
	r.Append(b)
	if len(args) == 0 || args[0].IsNil() {
		return b
	}
	if p.kind == tokenBlock {
		p.failHere("invalid block name in region with named arguments")
	}
	numbered := slices.ContainsFunc(args, func(a Argument) bool { return a.Number > 0 })
	for i := range args {
		arg := &args[i]
		if pos, ok := p.values.mention(arg.Operand); ok {
			d := p.errorAt(arg.Pos, "region entry argument '%s' is already in use", arg.Name)
			p.Fail(d.Note(p.Loc(pos), "previously referenced here"))
		}
		loc := arg.Loc
		if !arg.HasLoc {
			loc = p.Loc(arg.Pos)
		}
		if v := b.AddArg(arg.Type, loc); numbered {
			p.defineNumbered(arg.Operand, v)
		} else {
			p.define(arg.Name, arg.Pos, v, 1)
		}
	}
	return b
}

// block reads a block with a label and appends it to r.
//
//	block ::= caret-id (`(` (block-argument (`,` block-argument)*)? `)`)? `:` operation*
//	block-argument ::= ssa-id `:` type trailing-location?
func (p *Parser) block(r ir.Region) {
	if p.kind != tokenBlock {
		p.FailMissing("expected block name")
	}
	named := p.mentionBlock()
	if named.defined {
		p.failHere("redefinition of block '%s'", named.name)
	}
	b := named.block
	r.Append(b)
	named.defined = true
	p.Next()
	for more := p.openList(OptionalParen, ""); more; more = p.continueList(Paren, "") {
		name := p.Operand()
		if name.Number != 0 {
			p.failAt(name.Pos, "result number not allowed in argument list")
		}
		p.expect(':', "expected ':' and type for SSA operand")
		t := p.Type()
		loc, ok := p.OptionalLocation()
		if !ok {
			loc = p.Loc(name.Pos)
		}
		p.define(name.Name, name.Pos, b.AddArg(t, loc), 1)
	}
	p.expect(':', "expected ':' after block name")
	p.blockBody(b)
}

func (p *Parser) blockBody(b ir.Block) {
	for p.kind != tokenBlock && p.kind != '}' {
		p.operation(b)
	}
}

// Successor reads the name of a block, which may be defined later.
func (p *Parser) Successor() ir.Block {
	if p.kind != tokenBlock {
		p.FailMissing("expected block name")
	}
	b := p.mentionBlock().block
	p.Next()
	return b
}

// mentionBlock returns the block that the current token names.
func (p *Parser) mentionBlock() *namedBlock {
	s := &p.blocks
	key := blockKey{p.text, s.depth}
	i, ok := s.byName[key]
	if !ok {
		if s.byName == nil {
			s.byName = map[blockKey]int{}
		}
		i = len(s.named)
		s.named = append(s.named, namedBlock{name: p.text, block: p.ctx.NewBlock(), pos: p.pos})
		s.byName[key] = i
	}
	return &s.named[i]
}

// openBlocks starts a scope for the names of blocks, to be given to closeBlocks.
func (p *Parser) openBlocks() (height int) {
	if p.blocks.depth++; p.blocks.depth > ir.MaxNesting+1 {
		panic(ir.ErrNesting)
	}
	return len(p.blocks.named)
}

func (p *Parser) closeBlocks(height int) {
	s := &p.blocks
	var undefined []Pos
	for _, b := range s.named[height:] {
		if !b.defined {
			undefined = append(undefined, b.pos)
		}
		delete(s.byName, blockKey{b.name, s.depth})
	}
	p.failAtEach(undefined, "reference to an undefined block")
	s.named = s.named[:height]
	s.depth--
}
