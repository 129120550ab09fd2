package mlir

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// A FileRange is a span of a file. That of one position ends where it starts.
type FileRange struct {
	File               string
	Line, Column       int
	EndLine, EndColumn int
}

// UnknownLoc returns loc(unknown).
func (c *Context) UnknownLoc() Attr { return Attr(c.make(UnknownLoc, nil)) }

// FileLoc returns the location of a place in a file: loc("a.go":1:2).
func (c *Context) FileLoc(file string, line, column int) Attr {
	return c.FileRangeLoc(FileRange{file, line, column, line, column})
}

// FileRangeLoc returns loc("a.go":1:2 to 3:4).
func (c *Context) FileRangeLoc(r FileRange) Attr {
	ints := longs([]int{r.Line, r.Column, r.EndLine, r.EndColumn})
	for at := range slices.Chunk(ints, 2) {
		if slices.Min(at) < 0 || slices.Max(at) > math.MaxUint32 {
			c.host().Failf("a file has no line %d, column %d", at[0], at[1])
		}
	}
	return Attr(c.make(FileLoc, ints, c.stringAttr(r.File)))
}

// NameLoc returns loc("name"(child)). A nil location, here and below, is the unknown one.
func (c *Context) NameLoc(name string, child Attr) Attr {
	return Attr(c.make(NameLoc, nil, c.stringAttr(name), c.innerLocation(child)))
}

// CallSiteLoc returns loc(callsite(callee at caller)).
func (c *Context) CallSiteLoc(callee, caller Attr) Attr {
	return Attr(c.make(CallSiteLoc, nil, c.innerLocation(callee), c.innerLocation(caller)))
}

// FusedLoc returns loc(fused<metadata>[parts...]), less the parts that are unknown or repeated.
// metadata may be nil, and then a single part stands for itself.
func (c *Context) FusedLoc(metadata Attr, parts ...Attr) Attr {
	return Attr(c.make(FusedLoc, nil, append([]uint32{c.optional(metadata)}, numbers(parts, c.innerLocation)...)...))
}

func (c *Context) innerLocation(a Attr) uint32 {
	if a.IsNil() {
		a = c.UnknownLoc()
	}
	return c.location(a)
}

func locationOf(h *host.Context, handle uint32) Attr {
	if location := h.Ask(protocol.CmdLocation, handle).Word(); location != 0 {
		return Attr(h.Ref(location))
	}
	return (*Context)(h).UnknownLoc()
}

// FileRange returns the fields of a [FileLoc].
func (a Attr) FileRange() FileRange {
	p, ok := expect(host.Ref(a), "FileRange", FileLoc)
	if !ok {
		return FileRange{}
	}
	file := a.Context().host().Describe(p.Refs[0]).Text
	return FileRange{file, int(p.Ints[0]), int(p.Ints[1]), int(p.Ints[2]), int(p.Ints[3])}
}

// NameLoc returns the fields of a [NameLoc].
func (a Attr) NameLoc() (name string, child Attr) {
	first, child := a.pair("NameLoc", NameLoc)
	return first.Text(), child
}

// CallSiteLoc returns the fields of a [CallSiteLoc].
func (a Attr) CallSiteLoc() (callee, caller Attr) { return a.pair("CallSiteLoc", CallSiteLoc) }

func (a Attr) pair(asker string, kind Kind) (first, second Attr) {
	expect(host.Ref(a), asker, kind)
	return Attr(part(host.Ref(a), 0, kind)), Attr(part(host.Ref(a), 1, kind))
}

// FusedLoc returns the fields of a [FusedLoc]. metadata is nil if it has none.
func (a Attr) FusedLoc() (metadata Attr, parts []Attr) {
	if p, ok := expect(host.Ref(a), "FusedLoc", FusedLoc); ok {
		parts = refs[Attr](a.Context().host(), p.Refs[1:])
	}
	return Attr(part(host.Ref(a), 0, FusedLoc)), parts
}
