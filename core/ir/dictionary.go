package ir

import (
	"slices"
	"strings"
	"unsafe"
)

// A NamedAttr is an entry of a dictionary. Its Key is a string attribute.
type NamedAttr struct{ Key, Value Attribute }

// Name returns the entry's key as a string.
func (e NamedAttr) Name() string { return e.Key.Text() }

// Named returns an entry for a dictionary.
func (c *Context) Named(name string, value Attribute) NamedAttr {
	return NamedAttr{c.Str(name), value}
}

func byName(a, b NamedAttr) int { return strings.Compare(a.Name(), b.Name()) }

// Dictionary returns an attribute such as {a = 1, b}. Of entries with one name
// the last counts, and those with a nil value are left out.
func (c *Context) Dictionary(entries []NamedAttr) Attribute {
	if isDictionary(entries) {
		return c.sortedDictionary(entries)
	}
	var room [8]NamedAttr
	sorted := append(room[:0], entries...)
	slices.SortStableFunc(sorted, byName)
	kept := sorted[:0]
	for i, e := range sorted {
		if !e.Value.IsNil() && (i+1 == len(sorted) || sorted[i+1].Name() != e.Name()) {
			kept = append(kept, e)
		}
	}
	return c.sortedDictionary(kept)
}

// isDictionary reports whether entries have values, and names that rise.
func isDictionary(entries []NamedAttr) bool {
	for i, e := range entries {
		if e.Value.IsNil() || i > 0 && entries[i-1].Name() >= e.Name() {
			return false
		}
	}
	return true
}

func (c *Context) sortedDictionary(entries []NamedAttr) Attribute {
	refs := unsafe.Slice((*Node)(unsafe.Pointer(unsafe.SliceData(entries))), 2*len(entries))
	return Attribute{c.intern(DictionaryAttr, nil, refs, "")}
}

// Entries returns the entries of a dictionary, sorted by name.
func (a Attribute) Entries() []NamedAttr {
	refs := a.refsIf(DictionaryAttr, 0)
	return unsafe.Slice((*NamedAttr)(unsafe.Pointer(unsafe.SliceData(refs))), len(refs)/2)
}

// Get returns the value that a dictionary has for name, or nil.
func (a Attribute) Get(name string) Attribute {
	entries := a.Entries()
	for len(entries) > 8 {
		if middle := len(entries) / 2; name < entries[middle].Name() {
			entries = entries[:middle]
		} else {
			entries = entries[middle:]
		}
	}
	for _, e := range entries {
		if e.Key.n.text == name {
			return e.Value
		}
	}
	return Attribute{}
}

// With returns the dictionary a with name set to value, or without name if
// value is nil.
func (a Attribute) With(name string, value Attribute) Attribute {
	c := a.Context()
	var room [8]NamedAttr
	return c.Dictionary(append(append(room[:0], a.Entries()...), c.Named(name, value)))
}
