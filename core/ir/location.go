package ir

// A Location says where an operation or a block argument came from. The zero
// Location is the unknown one, and == compares locations.
//
// Nearly every parsed operation has a file position of its own, so a position
// is held inline and becomes a node only when [Location.Attr] asks for one.
type Location struct {
	node      Node // a location attribute, or the file's name
	line, col uint32
}

// storedLoc is a Location without its pointer.
type storedLoc struct{ node, line, col uint32 }

func (c *Context) store(l Location) storedLoc {
	if l.node.n != nil && l.node.n.ctx != c {
		panic(ErrForeign)
	}
	return storedLoc{l.node.ID(), l.line, l.col}
}

func (c *Context) load(l storedLoc) Location { return Location{Node{c.nodes[l.node]}, l.line, l.col} }

// Context returns the owner of l, or nil for the unknown location.
func (l Location) Context() *Context { return l.node.Context() }

// FilePosition returns "file":line:col, where file is a string attribute.
func FilePosition(file Attribute, line, col uint32) Location { return Location{file.Node, line, col} }

// FileRange returns "file":line:col to endLine:endCol.
func (c *Context) FileRange(file string, line, col, endLine, endCol uint32) Location {
	if line == endLine && col == endCol {
		return FilePosition(c.Str(file), line, col)
	}
	ints := []int64{int64(line), int64(col), int64(endLine), int64(endCol)}
	return Location{node: c.intern(FileLoc, ints, []Node{c.Str(file).Node}, "")}
}

// NameLocation returns "name"(child).
func (c *Context) NameLocation(name string, child Location) Location {
	return Location{node: c.intern(NameLoc, nil, []Node{c.Str(name).Node, child.Attr(c).Node}, "")}
}

// CallSite returns callsite(callee at caller).
func (c *Context) CallSite(callee, caller Location) Location {
	return Location{node: c.intern(CallSiteLoc, nil, []Node{callee.Attr(c).Node, caller.Attr(c).Node}, "")}
}

// Fused returns fused<metadata>[parts]; metadata may be nil. Unknown and
// repeated parts are dropped, parts fused with the same metadata are spliced
// in, and without metadata a single part stands for itself.
func (c *Context) Fused(parts []Location, metadata Attribute) Location {
	refs := []Node{metadata.Node}
	seen := map[Node]bool{}
	for _, part := range parts {
		nodes := []Node{part.Attr(c).Node}
		if part.Kind() == FusedLoc && part.node.ref(0) == metadata.Node {
			nodes = part.node.n.refs[1:]
		} else if part.Kind() == UnknownLoc {
			continue
		}
		for _, n := range nodes {
			if !seen[n] {
				seen[n] = true
				refs = append(refs, n)
			}
		}
	}
	switch {
	case metadata.IsNil() && len(refs) <= 2:
		return Attribute{refs[len(refs)-1]}.Location()
	case len(refs) == 1:
		refs = append(refs, Location{}.Attr(c).Node)
	}
	return Location{node: c.intern(FusedLoc, nil, refs, "")}
}

// Location returns the location that a is, or the unknown one.
func (a Attribute) Location() Location {
	switch k := a.Kind(); {
	case !k.IsLocation() || k == UnknownLoc:
		return Location{}
	case k == FileLoc && a.n.ints[0] == a.n.ints[2] && a.n.ints[1] == a.n.ints[3]:
		return Location{a.n.refs[0], uint32(a.n.ints[0]), uint32(a.n.ints[1])}
	}
	return Location{node: a.Node}
}

// Attr returns l as an attribute of c, which must own it.
func (l Location) Attr(c *Context) Attribute {
	switch l.node.Kind() {
	case Nil:
		return Attribute{c.intern(UnknownLoc, nil, nil, "")}
	case StringAttr:
		line, col := int64(l.line), int64(l.col)
		return Attribute{c.intern(FileLoc, []int64{line, col, line, col}, []Node{l.node}, "")}
	}
	return Attribute{l.node}
}

// Kind returns one of the kinds of location.
func (l Location) Kind() Kind {
	switch k := l.node.Kind(); k {
	case Nil:
		return UnknownLoc
	case StringAttr:
		return FileLoc
	default:
		return k
	}
}

// Position returns the first file position in l, looking through names, into
// callees and into fused parts. ok is false if there is none.
func (l Location) Position() (file string, line, col int, ok bool) {
	if l.node.Kind() == StringAttr {
		return l.node.Text(), int(l.line), int(l.col), true
	}
	n := firstFileLoc(l.node, map[Node]bool{})
	if n.IsNil() {
		return "", 0, 0, false
	}
	return n.ref(0).Text(), int(n.n.ints[0]), int(n.n.ints[1]), true
}

func firstFileLoc(n Node, seen map[Node]bool) Node {
	if n.Kind() == FileLoc {
		return n
	}
	if n.Kind().IsLocation() && !seen[n] {
		seen[n] = true
		for _, part := range n.n.refs {
			if found := firstFileLoc(part, seen); !found.IsNil() {
				return found
			}
		}
	}
	return Node{}
}

// String returns l as MLIR text: loc("file":1:2).
func (l Location) String() string { return l.spell(0) }

// Brief is [Location.String] for messages: it cuts a long text short.
func (l Location) Brief() string { return l.spell(maxQuoted) }

func (l Location) spell(cutAfter int) string {
	if l.node.IsNil() {
		return "loc(unknown)"
	}
	return l.Attr(l.node.Context()).spell(cutAfter)
}
