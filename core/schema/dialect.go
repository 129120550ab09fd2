package schema

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Version is the newest version of the text form. Every earlier one is read too.
const Version = 1

// An Error is a fault in the text of a schema.
type Error struct {
	Line    int // from 1
	Message string
}

func (e *Error) Error() string { return "line " + strconv.Itoa(e.Line) + ": " + e.Message }

// A Dialect is one schema file. Its entries are decoded when first asked for,
// and its methods may be called from several goroutines at once.
type Dialect struct {
	name, text string
	base       *Dialect // what an overlay lies over

	indexed sync.Once
	entries [numKinds][]*entry // each sorted by name
	header  string             // the name that the text gives
	err     *Error
}

type kind uint8

const (
	kindEnum kind = iota
	kindConstraint
	kindType
	kindAttr
	kindOp
	numKinds
)

var kindNames = [numKinds]string{"enum", "constraint", "type", "attr", "op"}

// An entry is an unindented line and the indented lines below it.
type entry struct {
	name string
	text string // from after the name
	line int

	amendments []string // the fields of an overlay's changes

	decoded sync.Once
	value   any
	err     *Error
}

// Open returns the dialect that text describes, without reading it yet. It is
// for text known to be valid: a faulty entry is taken to be absent.
func Open(name, text string) *Dialect { return &Dialect{name: name, text: text} }

// Load reads and checks all of text. The error, an *Error, is its first fault.
func Load(text string) (*Dialect, error) {
	d := Open("", text)
	d.indexed.Do(d.index)
	d.name = d.header
	if err := d.Check(); err != nil {
		return nil, err
	}
	return d, nil
}

// Check decodes every entry. The error, an *Error, is the first fault.
func (d *Dialect) Check() error {
	d.indexed.Do(d.index)
	if d.err != nil {
		return d.err
	}
	var first *Error
	for k, entries := range d.entries {
		for _, e := range entries {
			d.decode(kind(k), e)
			if e.err != nil && (first == nil || e.err.Line < first.Line) {
				first = e.err
			}
		}
	}
	if first != nil {
		return first
	}
	return nil
}

// Name returns the dialect's namespace.
func (d *Dialect) Name() string { return d.name }

// Op returns the operation with the given full name, or nil.
func (d *Dialect) Op(name string) *Op { return lookup[Op](d, kindOp, name) }

// Type returns the type with the given full name, or nil.
func (d *Dialect) Type(name string) *Def { return lookup[Def](d, kindType, name) }

// Attr returns the attribute with the given full name, or nil.
func (d *Dialect) Attr(name string) *Def { return lookup[Def](d, kindAttr, name) }

// Enum returns the enum with the given name, own or borrowed, or nil.
func (d *Dialect) Enum(name string) *Enum { return lookup[Enum](d, kindEnum, name) }

// Constraint returns the constraint with the given name, or nil.
func (d *Dialect) Constraint(name string) *Constraint {
	return lookup[Constraint](d, kindConstraint, name)
}

// OpNames returns the full names of the operations, sorted.
func (d *Dialect) OpNames() []string { return d.names(kindOp) }

// TypeNames returns the full names of the types, sorted.
func (d *Dialect) TypeNames() []string { return d.names(kindType) }

// AttrNames returns the full names of the attributes, sorted.
func (d *Dialect) AttrNames() []string { return d.names(kindAttr) }

// ConstraintNames returns the names of the constraints, sorted.
func (d *Dialect) ConstraintNames() []string { return d.names(kindConstraint) }

// EnumNames returns the names of the dialect's own enums, sorted.
func (d *Dialect) EnumNames() []string {
	return slices.DeleteFunc(d.names(kindEnum), func(name string) bool {
		e := d.Enum(name)
		return e == nil || e.Dialect != d.name
	})
}

// AllEnumNames returns the names of own and borrowed enums, sorted.
func (d *Dialect) AllEnumNames() []string { return d.names(kindEnum) }

func (d *Dialect) names(k kind) []string {
	d.indexed.Do(d.index)
	names := make([]string, len(d.entries[k]))
	for i, e := range d.entries[k] {
		names[i] = e.name
	}
	return names
}

func lookup[T any](d *Dialect, k kind, name string) *T {
	e := d.find(k, name)
	if e == nil {
		return nil
	}
	value, _ := e.value.(*T)
	return value
}

// find returns the decoded entry of that name, or nil.
func (d *Dialect) find(k kind, name string) *entry {
	d.indexed.Do(d.index)
	i, ok := search(d.entries[k], name)
	if !ok {
		return nil
	}
	d.decode(k, d.entries[k][i])
	return d.entries[k][i]
}

func search(entries []*entry, name string) (int, bool) {
	return slices.BinarySearchFunc(entries, name, func(e *entry, name string) int { return strings.Compare(e.name, name) })
}

func sortByName(entries []*entry) {
	slices.SortFunc(entries, func(a, b *entry) int { return strings.Compare(a.name, b.name) })
}

// decode fills in e once. Entries refer only to entries of an earlier kind, so
// it never waits for itself.
func (d *Dialect) decode(k kind, e *entry) {
	e.decoded.Do(func() {
		r := reader{dialect: d, text: e.amended(), line: e.line - 1}
		r.advance()
		var value any
		switch k {
		case kindEnum:
			value = r.enum(e.name)
		case kindConstraint:
			value = r.constraint(e.name)
		case kindType, kindAttr:
			value = r.def(e.name, k == kindType)
		default:
			value = r.op(e.name)
		}
		if e.err = r.err; e.err == nil {
			e.value = value
		} else if d.base != nil { // the line may be either text's
			e.err = &Error{e.err.Line, "in " + e.name + ": " + e.err.Message}
		}
	})
}

// index finds the entries, reading only unindented lines.
//
//	file = "schema" version NL "dialect" name NL entry*
func (d *Dialect) index() {
	r := reader{text: d.text}
	if !r.next() || !r.accept("schema") {
		r.fail("expected 'schema " + strconv.Itoa(Version) + "' on the first line")
	} else if v := r.integer(); v < 1 || v > Version {
		r.fail("unsupported schema version " + strconv.FormatInt(v, 10))
	}
	if !r.next() || !r.accept("dialect") {
		r.fail("expected 'dialect' and a name after the version")
	}
	if d.header = r.word("a dialect name"); strings.Contains(d.header, ".") {
		r.fail("a dialect name has no dot")
	}
	r.endLine()

	var entries [numKinds][]*entry
	var changes []change
	var open *entry
	for r.err == nil && r.text != "" {
		start := r.text
		r.advance()
		if indented := start[0] == ' ' || start[0] == '\t'; indented && open != nil || r.atEnd() {
			continue
		}
		if open != nil {
			open.text = open.text[:len(open.text)-len(start)]
		}
		length := strings.IndexByte(start, '\n')
		if length < 0 {
			length = len(start)
		}
		drops := d.base != nil && r.accept("drop")
		amends := d.base != nil && r.accept("amend")
		k := kind(r.choice("an entry", kindNames[:]))
		open = &entry{name: r.word("a name"), line: r.line}
		open.text = start[length-len(r.rest):]
		if name, ok := strings.CutPrefix(open.name, d.header+"."); k >= kindType && (!ok || name == "") {
			r.fail("expected a name that starts with '" + d.header + ".', found '" + open.name + "'")
		}
		if drops || amends {
			changes = append(changes, change{open, k, drops})
		} else {
			entries[k] = append(entries[k], open)
		}
	}
	for k, list := range entries {
		sortByName(list)
		for i := 1; i < len(list); i++ {
			if list[i].name == list[i-1].name {
				r.failAt(max(list[i].line, list[i-1].line), kindNames[k]+" '"+list[i].name+"' is defined twice")
			}
		}
	}
	if d.base != nil {
		d.base.indexed.Do(d.base.index)
		for k := range entries {
			entries[k] = layOver(d.base.entries[k], entries[k])
		}
		for _, c := range changes {
			entries[c.kind] = c.apply(&r, entries[c.kind])
		}
	}
	if d.err = r.err; d.err == nil {
		d.entries = entries
	}
}
