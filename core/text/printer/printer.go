package printer

import "github.com/mlirkit/mlirkit/core/ir"

// Syntax supplies what dialects add to the language.
type Syntax interface {
	// OpPrinter returns the custom syntax of a registered operation, or nil
	// if it has none that suits op. The function writes all that follows the
	// operation's name, with the leading space. located says that the
	// operation's location will follow.
	OpPrinter(op ir.Operation, located bool) func(*Printer, ir.Operation)

	// PrintDefined writes the mnemonic and the body of a dialect's type or
	// attribute: "dim x" for #gpu<dim x>, "ptr<1>" for !llvm.ptr<1>. It may
	// be called any number of times for one node and must always do the same.
	PrintDefined(p *Printer, n ir.Node)

	// NameResults suggests names for the results of a registered operation.
	NameResults(names *Namer, op ir.Operation)

	// NameBlockArgs suggests names for the block arguments in a region of a
	// registered operation. The region is not empty.
	NameBlockArgs(names *Namer, region ir.Region)

	// Alias returns the stem of the alias of a dialect's type or attribute,
	// such as "di_file", or "" if it is printed in place.
	Alias(n ir.Node) string
}

// Options are mlir-opt's printing flags. The zero value has its defaults.
type Options struct {
	Generic         bool // no custom syntax; implies UniqueIDs
	DebugInfo       bool // print locations
	PrettyDebugInfo bool // spell locations for people; they cannot be read back
	LocalScope      bool // no aliases or resources; number from the nearest isolated operation
	SkipRegions     bool // print each region as {...}
	NameLocAsPrefix bool // name values after their name locations
	UniqueIDs       bool // never reuse a number in another region
	ValueUsers      bool // list the users of each value in a comment

	ElideElements  Threshold // elide attributes with more elements; by default none
	ElideResources Threshold // leave out resources with more characters; by default none
	HexElements    Threshold // use hexadecimal for more elements; by default 100

	// CutAfter, if positive, ends a longer text with "..." after at most so many
	// bytes. It implies LocalScope.
	CutAfter int

	// Scope, if it is around what is printed, is where the numbering of values
	// starts, whatever LocalScope says.
	Scope ir.Operation

	// Numbering, if set, keeps the names of the whole scope from one print of a
	// part of it to the next. The caller empties it when the IR changes.
	Numbering *Numbering

	// External is printed as the external_resources of a top-level operation.
	External []ExternalResource
}

// A Threshold is a size above which something is printed differently. The zero
// Threshold stands for the option's default.
type Threshold struct {
	size int64
	set  bool
}

// Above returns the threshold that sizes greater than size exceed. If size is
// negative, none does.
func Above(size int64) Threshold { return Threshold{size, true} }

func (t Threshold) exceededBy(size int64) bool { return t.set && t.size >= 0 && size > t.size }

// A Printer appends MLIR text to a buffer. Its methods write no space before or
// after their text unless they say so, and they keep no slice that they are
// given. They panic with an [ir.Refusal] when a limit is exceeded.
type Printer struct {
	buf     []byte
	start   int // the length of buf before printing
	ctx     *ir.Context
	syntax  Syntax
	options Options

	indent         int
	regionDepth    int
	defaultDialect string
	names          Namer

	nodes     ir.Side[nodeInfo]
	texts     []byte // the cached text of nodes
	nodeDepth int
	open      []ir.Node       // recursive nodes that are being printed
	spine     []ir.AffineExpr // operators whose left operand is being printed
	distincts map[ir.Node]int
	resources resourceList

	outermost      ir.Node // of the nodes that are being written
	outermostStart int     // where its text starts in buf

	repeats repeats
	aliasState
}

// Context returns the context of what is being printed.
func (p *Printer) Context() *ir.Context { return p.ctx }
