package bytecode

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// An entryTable holds the file's attributes or its types, each decoded on first use.
type entryTable struct {
	kind    string // "Attribute" or "Type"
	file    string
	entries []entry
}

type entry struct {
	span
	node     uint32 // its ID, once decoded
	dialect  uint32
	encoding encoding
	busy     bool
}

type encoding uint8

const (
	asText encoding = iota
	asBuiltin
	asHooked  // as the dialect's [Hooks] say
	asForeign // by code that only the dialect's own tools have
)

// nodeTables reads the counts of attributes and types, and then their sizes in
// groups by dialect.
func (r *reader) nodeTables(offsets, data cursor) {
	r.attrs, r.types = entryTable{kind: "Attribute"}, entryTable{kind: "Type"}
	counts := [...]uint64{offsets.uint(), offsets.uint()}
	for i, table := range [...]*entryTable{&r.attrs, &r.types} {
		r.afford(offsets.bound(counts[i]), 32)
		table.file, table.entries = data.file, make([]entry, 0, counts[i])
		for uint64(len(table.entries)) < counts[i] {
			group := offsets.uint()
			dialect := *item(r.dialects, group, "dialect")
			isHooked := hooksOf(r.ctx, dialect).codes(table == &r.types) != nil
			for range offsets.count() {
				size, isCustom := offsets.flagged()
				if size > uint64(data.left()) || len(table.entries) == cap(table.entries) {
					fail("Attribute or Type entry offset points past the end of section")
				}
				e := entry{span: span{data.at, data.at + int(size)}, dialect: uint32(group)}
				switch {
				case !isCustom:
				case dialect == "builtin":
					e.encoding = asBuiltin
				case isHooked:
					e.encoding = asHooked
				default:
					e.encoding = asForeign
				}
				if size >= largeBlob {
					r.largeBytes += int(size)
				}
				table.entries, data.at = append(table.entries, e), e.end
			}
		}
	}
	if offsets.left() > 0 {
		fail("unexpected trailing data in the Attribute/Type offset section")
	}
}

// entry returns the verified node with the given index.
func (r *reader) entry(table *entryTable, index uint64) ir.Node {
	e := item(table.entries, index, table.kind)
	if e.node != 0 {
		return r.ctx.NodeAt(e.node)
	}
	if e.busy {
		fail("%s %d of the bytecode refers to itself", table.kind, index)
	}
	// The slack is for entries that are no level of the node, such as names.
	if r.nodeDepth++; r.nodeDepth > ir.MaxNesting+8 {
		panic(ir.ErrNesting)
	}
	outer := r.cursor
	r.cursor, e.busy = cursor{table.file[:e.end], e.start}, true
	var n ir.Node
	switch {
	case e.encoding == asText:
		n = r.textual(table)
	case e.encoding == asHooked:
		n = r.dialectNode(r.dialects[e.dialect], table == &r.types)
	case e.encoding == asForeign:
		fail("dialect '%s' has its own encoding of types and attributes, which is not supported: use text instead",
			printable(r.dialects[e.dialect]))
	case table == &r.types:
		n = r.builtinType().Node
	default:
		n = r.builtinAttr(index).Node
	}
	if r.left() > 0 {
		fail("unexpected trailing bytes after %s entry", table.kind)
	}
	if depth := n.Depth(); depth > ir.MaxNesting+2 || depth > ir.MaxNesting+1 && n.Kind() != ir.DictionaryAttr {
		panic(ir.ErrNesting)
	}
	if e.encoding != asText {
		must(verify.Node(n))
	}
	r.cursor, e.node = outer, n.ID()
	r.nodeDepth--
	return n
}

// must fails with the message of err, if there is one.
func must(err error) {
	if err != nil {
		fail("%v", err)
	}
}

func (r *reader) textual(table *entryTable) ir.Node {
	n, rest, err := text.ParseEmbedded(r.ctx, r.terminated(), table == &r.types, r.scope)
	must(err)
	if rest != "" {
		fail("trailing characters found after %s assembly format: %s", table.kind, printable(rest))
	}
	return n
}

func (r *reader) typ() ir.Type { return r.entry(&r.types, r.uint()).AsType() }

func (r *reader) attr() ir.Attribute { return r.attrAt(r.uint()) }

func (r *reader) attrAt(index uint64) ir.Attribute {
	a := r.entry(&r.attrs, index).AsAttr()
	if e := &r.attrs.entries[index]; e.encoding == asHooked {
		if check := hooksOf(r.ctx, r.dialects[e.dialect]).AloneFault; check != nil && check(a) != "" {
			fail("%s", check(a))
		}
	}
	return a
}

func (r *reader) optionalAttr() ir.Attribute {
	if index, present := r.flagged(); present {
		return r.attrAt(index)
	}
	return ir.Attribute{}
}

// expect fails unless a, of which ok tells, is of the named class.
func expect(ok bool, class string, a ir.Attribute) {
	if !ok {
		fail("expected attribute of type: mlir::%s, but got: %v", class, a)
	}
}

// name reads a reference to a string attribute, and returns one without a type.
func (r *reader) name() ir.Attribute {
	a := r.attr()
	expect(a.Kind() == ir.StringAttr, "StringAttr", a)
	if len(a.Refs()) > 0 {
		return r.ctx.Str(r.nameText(a))
	}
	return a
}

// nameText returns the text of a name that the caller is about to hash again.
func (r *reader) nameText(a ir.Attribute) string {
	r.charge(len(a.Text()))
	return a.Text()
}

// location reads a reference to a location. A file position, of which there is
// about one for each operation, does not become a node.
func (r *reader) location() ir.Location {
	index := r.uint()
	e := item(r.attrs.entries, index, r.attrs.kind)
	if e.encoding == asBuiltin && e.start < e.end && r.attrs.file[e.start] == locPosition<<1|1 {
		outer := r.cursor
		r.cursor = cursor{r.attrs.file[:e.end], e.start + 1}
		loc := r.position()
		whole := r.left() == 0
		if r.cursor = outer; whole {
			return loc
		}
	}
	a := r.entry(&r.attrs, index).AsAttr()
	expect(a.Kind().IsLocation(), "LocationAttr", a)
	return a.Location()
}

func (r *reader) position() ir.Location { return ir.FilePosition(r.name(), r.uint32(), r.uint32()) }
