package bytecode

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// Options says how a file is written.
type Options struct {
	Version        int64 // from 0 to [Version]
	ElideResources bool  // write the keys of resources without their data
	External       []printer.ExternalResource

	// ForMLIROpt writes for that tool's standard input, and not to be read back.
	ForMLIROpt bool
}

// A writer writes one file in one pass. Each table gets an entry when something is
// first referred to.
type writer struct {
	ctx     *ir.Context
	version uint64
	release int // of the LLVM whose encodings are used

	forMLIROpt bool
	fenceName  string // empty unless the file is fenced

	strings    []string
	stringAt   map[string]int
	dialects   []string
	dialectAt  map[string]int
	resources  []*ir.Resource
	resourceAt map[*ir.Resource]int

	opNames       groupedList
	opNameOf      map[*ir.OpDef]*writtenName
	properties    buffer
	numProperties int

	nodeWriter
	opWriter
}

type writtenName struct {
	index      int
	layout     []property
	isUpstream bool // LLVM defines the operation
	// usesProperties is false where the reader's definition may be missing or differ
	// from ours. Attributes have names, so it can read those all the same.
	usesProperties bool
	attrs          map[uint64]attrRefs // by the IDs of the dictionary and of unregistered properties
}

// Append appends a file that holds op, which need not be valid, but must not use
// values or blocks from outside. The error is an *ir.Diagnostic.
func Append(dst []byte, op ir.Operation, options Options) ([]byte, error) {
	err := ir.Catch(func() error {
		if options.Version < 0 || options.Version > Version {
			fail("unsupported version requested %d, must be in range [0, %d]", options.Version, Version)
		}
		c := op.Context()
		w := &writer{
			ctx: c, version: uint64(options.Version), release: max(c.Release, baseRelease), forMLIROpt: options.ForMLIROpt,
			stringAt: map[string]int{}, dialectAt: map[string]int{}, resourceAt: map[*ir.Resource]int{},
			opNameOf: map[*ir.OpDef]*writtenName{},
		}
		w.distincts = map[ir.Node]int{}
		w.topLevel(op)
		file := w.file(&options)
		dst = slices.Grow(dst, file.size()+8) // the spare room saves a caller that pads it a copy
		file.eachPiece(func(piece string) { dst = append(dst, piece...) })
		return nil
	})
	if err != nil {
		return dst, ir.AsDiagnostic(err, op.Loc())
	}
	return dst, nil
}

// file puts the sections together.
func (w *writer) file(options *Options) (out rope) {
	out.add(magic)
	out.uint(w.version)
	out.add(ir.Sprintf("%s for MLIR%d\x00", ownProducer, w.release))

	resourceOffsets, resources := w.resourceSections(options)
	var dialects, offsets, strs, properties rope
	dialects.count(len(w.dialects))
	for _, name := range w.dialects {
		if w.version >= versionDialectVersions {
			dialects.flagged(w.stringIndex(name), false)
		} else {
			dialects.count(w.stringIndex(name))
		}
	}
	if w.version >= versionOptionalLocations {
		dialects.count(w.opNames.length)
	}
	out.section(sectionDialects, dialects, w.opNames.finish())

	offsets.count(w.attrs.length)
	offsets.count(w.types.length)
	out.section(sectionNodeOffsets, offsets, w.attrs.finish(), w.types.finish())
	out.section(sectionNodes, w.attrs.data, w.types.data)
	out.section(sectionIR, rope{buffer: w.ops})
	out.section(sectionResourceOffsets, rope{buffer: resourceOffsets})
	out.section(sectionResources, resources)

	strs.count(len(w.strings))
	for _, s := range slices.Backward(w.strings) {
		strs.count(len(s) + 1)
	}
	for _, s := range w.strings {
		strs.add(s)
		strs.byte(0)
	}
	out.section(sectionStrings, strs)
	if w.version >= versionProperties {
		properties.count(w.numProperties)
		out.section(sectionProperties, properties, rope{buffer: w.properties})
	}
	return out
}

// intern returns the index of s in table, which it is added to if it is new.
func intern(table *[]string, indices map[string]int, s string) int {
	index, known := indices[s]
	if !known {
		index = len(*table)
		indices[s], *table = index, append(*table, s)
	}
	return index
}

func (w *writer) stringIndex(s string) int { return intern(&w.strings, w.stringAt, s) }

func (w *writer) dialectIndex(name string) int { return intern(&w.dialects, w.dialectAt, name) }

func (w *writer) opName(def *ir.OpDef) *writtenName {
	if name := w.opNameOf[def]; name != nil {
		return name
	}
	dialect, rest, _ := strings.Cut(def.Name, ".")
	if rest == "" {
		dialect = def.Name
	}
	name := &writtenName{layout: layoutOf(def, w.version), attrs: map[uint64]attrRefs{}}
	if name.isUpstream = isUpstream(w.ctx, def); name.isUpstream {
		hasNatives := slices.ContainsFunc(def.Schema.Attrs, func(a schema.Attr) bool { return a.Native })
		name.usesProperties = len(name.layout) > 0 && (w.ctx.Release == baseRelease || hasNatives)
	}
	name.index = w.opNames.next(w.dialectIndex(dialect))
	if w.version >= versionProperties {
		w.opNames.group.flagged(w.stringIndex(rest), def.Schema != nil)
	} else {
		w.opNames.group.count(w.stringIndex(rest))
	}
	w.opNameOf[def] = name
	return name
}

// A groupedList is a list in which each run of items of one dialect has a header.
//
//	grouped-list ::= (dialect count item*)*
type groupedList struct {
	closed, group buffer
	dialect       int
	start, length int // the index of the open group's first item; the count of all items
}

// next returns the index of an item that the caller is about to add to l.group.
func (l *groupedList) next(dialect int) int {
	if dialect != l.dialect {
		l.finish()
	}
	l.dialect = dialect
	l.length++
	return l.length - 1
}

// finish closes the open group, and returns the list so far.
func (l *groupedList) finish() rope {
	if l.length > l.start {
		l.closed.count(l.dialect)
		l.closed.count(l.length - l.start)
		l.closed, l.group, l.start = append(l.closed, l.group...), l.group[:0], l.length
	}
	return rope{buffer: l.closed}
}
