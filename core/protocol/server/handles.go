package server

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

const (
	pageBits = 9
	pageSize = 1 << pageBits
)

// An entry is what a handle names. The zero entry is nothing.
type entry struct {
	kind ir.Entity
	id   uint32
}

type page struct {
	entries [pageSize]entry
	live    int
}

// handles gives operations, blocks and values the numbers by which a host knows
// them. An entity has at most one, and no number is used twice, so a stale
// handle can never name something else. A page is dropped with its last entry.
type handles struct {
	pages      [2][]*page // the host's numbers, and ours
	spare      *page
	byID       [ir.EntityValue + 1]ir.Side[uint32]
	nextHandle uint32
	live       int
}

// locate returns the list of pages that a handle is in, and which of them.
func (t *handles) locate(h uint32) (*[]*page, int) {
	return &t.pages[h/protocol.FirstGuestHandle], int(h % protocol.FirstGuestHandle >> pageBits)
}

func (t *handles) lookup(h uint32) entry {
	if pages, i := t.locate(h); i < len(*pages) && (*pages)[i] != nil {
		return (*pages)[i].entries[h%pageSize]
	}
	return entry{}
}

// adopt is bind for a number that the host has chosen.
func (t *handles) adopt(h uint32, kind ir.Entity, id uint32) {
	if h >= protocol.FirstGuestHandle {
		panic(protocol.Malformed("a host's handles must be below 2^31"))
	}
	t.bind(h, kind, id)
}

// bind makes h, unless it is 0, the handle of an entity that has none.
func (t *handles) bind(h uint32, kind ir.Entity, id uint32) {
	if h == 0 {
		return
	}
	pages, i := t.locate(h)
	if i >= len(*pages) {
		*pages = append(*pages, make([]*page, i+1-len(*pages))...)
	}
	p := (*pages)[i]
	if p == nil {
		if p, t.spare = t.spare, nil; p == nil {
			p = new(page)
		}
		(*pages)[i] = p
	}
	if p.entries[h%pageSize].kind != 0 {
		panic(protocol.Malformed(ir.Sprintf("handle %d is given twice", h)))
	}
	p.entries[h%pageSize] = entry{kind, id}
	p.live++
	t.live++
	*t.byID[kind].At(id) = h
}

// unbind takes an entity's handle away and returns it, or 0 if it had none.
func (t *handles) unbind(kind ir.Entity, id uint32) uint32 {
	h := t.byID[kind].Get(id)
	if h == 0 {
		return 0
	}
	*t.byID[kind].At(id) = 0
	pages, i := t.locate(h)
	p := (*pages)[i]
	p.entries[h%pageSize] = entry{}
	t.live--
	if p.live--; p.live == 0 {
		(*pages)[i], t.spare = nil, p
	}
	return h
}

// handleOf returns an entity's handle, giving it one if need be. It is 0 for nil.
func (t *handles) handleOf(kind ir.Entity, id uint32) uint32 {
	h := t.byID[kind].Get(id)
	if h == 0 && id != 0 {
		if h = t.nextHandle; h == 0 {
			panic(ir.Refusal("the context has used up its handles"))
		}
		t.nextHandle++
		t.bind(h, kind, id)
	}
	return h
}

func (t *handles) opHandle(op ir.Operation) uint32 { return t.handleOf(ir.EntityOperation, op.ID()) }
func (t *handles) blockHandle(b ir.Block) uint32   { return t.handleOf(ir.EntityBlock, b.ID()) }
func (t *handles) valueHandle(v ir.Value) uint32   { return t.handleOf(ir.EntityValue, v.ID()) }

// idOf returns the ID of what h names, which must be of the given kind.
func (t *handles) idOf(h uint32, kind ir.Entity) uint32 {
	e := t.lookup(h)
	if e.kind != kind {
		panic(staleHandle(h))
	}
	return e.id
}
