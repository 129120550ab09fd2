package ir

import "slices"

// Text and bytecode keep a native property apart from a discardable attribute of the same
// name. An operation's dictionary holds the property, so that it is read and written like
// any inherent attribute. The rare attribute that it shadows is kept where an unregistered
// operation has its properties, which is copied and compared with the dictionary.

func (d *OpDef) shadows(e NamedAttr) bool {
	a := d.Attr(e.Name())
	return a != nil && a.Native
}

// Shadowed returns op's discardable attributes that have the name of one of its native
// properties, sorted by name. [Operation.Attrs] does not have them.
func (op Operation) Shadowed() []NamedAttr {
	if d := op.data(); d.props != 0 && op.c.defs[d.def].Schema != nil {
		return op.Props().Entries()
	}
	return nil
}

// ShadowedIn returns the [Operation.Props] that discardable entries give a registered
// operation: a dictionary of those that a native property shadows, or nil.
func (d *OpDef) ShadowedIn(entries []NamedAttr) Attribute {
	if !d.hasNatives || !slices.ContainsFunc(entries, d.shadows) {
		return Attribute{}
	}
	return d.ctx.Dictionary(slices.DeleteFunc(slices.Clone(entries), func(e NamedAttr) bool { return !d.shadows(e) }))
}

// Shadow takes the entries of s.Attrs from start on to be discardable, and moves those
// that a native property shadows to s.Props.
func (s *State) Shadow(start int) {
	if shadowed := s.Def.ShadowedIn(s.Attrs[start:]); !shadowed.IsNil() {
		s.Props, s.Attrs = shadowed, s.Attrs[:start+len(slices.DeleteFunc(s.Attrs[start:], s.Def.shadows))]
	}
}

// WithShadowed returns sorted entries along with [Operation.Shadowed], sorted too.
func (op Operation) WithShadowed(entries []NamedAttr) []NamedAttr {
	if shadowed := op.Shadowed(); len(shadowed) > 0 {
		entries = slices.Concat(entries, shadowed)
		slices.SortStableFunc(entries, byName)
	}
	return entries
}
