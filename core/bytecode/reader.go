package bytecode

import (
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

// Parse is [text.Parse] for a source that is either bytecode or text. The IR may
// go on referring to the large constants and resources in source.
func Parse(c *ir.Context, source string, options text.ParseOptions) (ir.Operation, error) {
	if !Is(source) {
		return text.Parse(c, source, options)
	}
	return read(c, source, &options, asModule)
}

// ParseOperation is [Parse] for a file that holds one operation of any name.
func ParseOperation(c *ir.Context, source string, options text.ParseOptions) (ir.Operation, error) {
	if !Is(source) {
		return text.ParseOperation(c, source, options)
	}
	return read(c, source, &options, asOperation)
}

// A goal is what a file is read as.
type goal uint8

const (
	asModule goal = iota
	asOperation
	asOutline
)

// A reader reads one file. Its cursor is in the section or the entry at hand.
type reader struct {
	cursor
	ctx     *ir.Context
	options *text.ParseOptions
	loc     ir.Location // of the file
	goal    goal

	version  uint64
	producer string
	release  int // of the producer's LLVM, or 0

	// credit is how many more bytes of work the file may ask for by referring to
	// one thing many times. See [reader.charge].
	credit int64
	// largeBytes is how much of the file is in blobs that need no copy.
	largeBytes int
	size       int

	strings      []stringEntry
	dialects     []string
	opNames      []opName
	attrs, types entryTable
	properties   []span
	propertyFile string
	resources    []*ir.Resource
	scope        parser.Scope
	nodeDepth    int

	body
}

// A span is a part of the file.
type span struct{ start, end int }

type stringEntry struct {
	text string
	attr ir.Attribute // nil until first needed
}

func read(c *ir.Context, source string, options *text.ParseOptions, goal goal) (ir.Operation, error) {
	r := &reader{ctx: c, options: options, goal: goal, size: len(source), credit: 64<<20 + 256*int64(len(source))}
	var op ir.Operation
	err := ir.Catch(func() error {
		r.loc = ir.FilePosition(c.Str(options.File), 0, 0)
		r.top = c.NewBlock()
		r.sections(source)
		op = r.root()
		return nil
	})
	r.discardLeftovers()
	if err == nil {
		return options.Check(op)
	}
	d := ir.AsDiagnostic(err, r.loc)
	if r.producer != "" {
		d.Note(r.loc, "in bytecode version %d produced by: %s", r.version, printable(r.producer))
	}
	if r.release != 0 && r.release != baseRelease && r.version >= versionProperties && !r.isOwn() {
		d.Note(r.loc, "an operation whose properties differ between releases of LLVM needs text, or bytecode of version 4")
	}
	return ir.Operation{}, d
}

func (r *reader) isOwn() bool { return strings.HasPrefix(r.producer, ownProducer) }

// printable returns the start of a name from a file that may be damaged, for a message.
func printable(name string) string {
	shown := []byte(name[:min(len(name), 200)])
	for i, b := range shown {
		if b < ' ' || b > '~' {
			shown[i] = '?'
		}
	}
	return string(shown)
}

// charge accounts for work or memory that no bytes of the file stand for, so that
// the cost of reading stays in proportion to the file's size.
func (r *reader) charge(bytes int) {
	if r.credit -= int64(bytes); r.credit < 0 {
		fail("the bytecode expands to too many times its size")
	}
	r.ctx.Afford(int64(bytes))
}

// afford fails unless the context's memory limit leaves room for a table.
func (r *reader) afford(count, itemSize int) { r.ctx.Afford(int64(count) * int64(itemSize)) }

// list reads a count, and then calls read for each item.
func list[T any](r *reader, read func() T) []T {
	count := r.count()
	r.afford(count, 32)
	items := make([]T, 0, count)
	for range count {
		items = append(items, read())
	}
	return items
}

// sections reads the whole file.
//
//	file ::= magic version producer section*
func (r *reader) sections(source string) {
	in := cursor{source, len(magic)}
	if r.version = in.uint(); r.version > Version {
		fail("bytecode version %d is newer than the current version %d", r.version, Version)
	}
	r.producer = in.terminated()
	if _, name, _ := strings.Cut(r.producer, "MLIR"); name != "" {
		major, _, _ := strings.Cut(name, ".")
		r.release, _ = strconv.Atoi(major)
	}
	if r.isOwn() {
		r.scope.Distincts = map[uint64]ir.Attribute{}
	}

	var sections [numSections]cursor
	for in.left() > 0 {
		id, content := in.section()
		if sections[id].at != 0 {
			fail("duplicate top-level section: %s", sectionNames[id])
		}
		sections[id] = content
	}
	for id := range sections {
		required := id <= sectionIR || id == sectionProperties && r.version >= versionProperties
		if required && sections[id].at == 0 {
			fail("missing data for top-level section: %s", sectionNames[id])
		}
	}

	r.stringTable(sections[sectionStrings])
	r.propertyTable(sections[sectionProperties])
	r.dialectTable(sections[sectionDialects])
	r.nodeTables(sections[sectionNodeOffsets], sections[sectionNodes])
	if r.goal == asOutline {
		r.blankTables()
	} else {
		r.resourceTable(sections[sectionResourceOffsets], sections[sectionResources])
	}
	r.cursor = sections[sectionIR]
	r.topLevel()
}

// stringTable reads the count of strings, their sizes from last to first, and then
// the strings, each with a null character.
func (r *reader) stringTable(in cursor) {
	start, end := in.at, len(in.file)
	count := in.count()
	r.afford(count, 24)
	r.strings = make([]stringEntry, count)
	for i := count - 1; i >= 0; i-- {
		size := in.uint()
		if size == 0 || size > uint64(end-start) {
			fail("string size exceeds the available data size")
		}
		r.strings[i].text = in.file[end-int(size) : end-1]
		end -= int(size)
	}
	if in.at != end {
		fail("unexpected trailing data between the offsets for strings and their data")
	}
}

// stringAt returns a string that the caller is about to copy or hash.
func (r *reader) stringAt(i uint64) string {
	s := item(r.strings, i, "string").text
	r.charge(len(s))
	return s
}

func (r *reader) string() string { return r.stringAt(r.uint()) }

func (r *reader) stringAttr() ir.Attribute {
	i := r.uint()
	e := item(r.strings, i, "string")
	if e.attr.IsNil() {
		e.attr = r.ctx.Str(r.stringAt(i))
	}
	return e.attr
}

// dialectTable reads the names of dialects and then those of operations, in groups.
func (r *reader) dialectTable(in cursor) {
	r.cursor = in
	r.dialects = list(r, func() string {
		if r.version < versionDialectVersions {
			return r.string()
		}
		name, hasVersion := r.flagged()
		if hasVersion { // no dialect that we read depends on it
			if id, _ := r.section(); id != sectionDialectVersion {
				fail("expected dialect version section")
			}
		}
		return r.stringAt(name)
	})
	if r.version >= versionOptionalLocations {
		r.uint() // the count of operation names
	}
	for r.left() > 0 {
		dialect := *item(r.dialects, r.uint(), "dialect")
		for range r.count() {
			name, registered := r.uint(), false
			if r.version >= versionProperties {
				name, registered = name>>1, name&1 != 0
			}
			r.afford(len(r.opNames), 96)
			r.charge(len(dialect))
			r.opNames = append(r.opNames, opName{name: dialect, wasRegistered: registered})
			if s := r.stringAt(name); s != "" {
				r.opNames[len(r.opNames)-1].name += "." + s
			}
		}
	}
}

// root takes the result out of the block of top-level operations.
func (r *reader) root() ir.Operation {
	op, count := r.top.First(), 0
	for range r.top.Ops() {
		count++
	}
	if count == 1 && (r.goal != asModule || op.Name() == "builtin.module") {
		op.Detach()
		return op
	}
	if r.goal != asModule {
		fail("source must contain a single top-level operation, found: %d", count)
	}
	module := r.ctx.Create(&ir.State{Def: r.ctx.OpDef("builtin.module"), Loc: r.loc, Regions: []ir.Region{{}}})
	module.Region(0).Append(r.top)
	r.top = ir.Block{}
	return module
}

// discardLeftovers destroys the IR that is no part of a result.
func (r *reader) discardLeftovers() {
	var placeholders []ir.Value
	for _, id := range r.values {
		if v := r.ctx.ValueAt(id); id != 0 && v.IsPlaceholder() {
			placeholders = append(placeholders, v)
		}
	}
	r.ctx.Discard(ir.Scrap{Blocks: []ir.Block{r.top}})
	for _, v := range placeholders {
		v.DropPlaceholder()
	}
}
