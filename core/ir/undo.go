package ir

import (
	"maps"
	"slices"
	"unsafe"
)

// A copy of all tables takes about as long as cloning one operation for each bytesPerClone of them.
const bytesPerClone, mostSaved = 4096, 128 << 20

// A savedTable is a table's entries as bytes, which they can be since they hold no pointers.
type savedTable struct {
	chunks [][]byte
	*allocator
}

func (t *table[T]) saved() savedTable {
	chunks := make([][]byte, len(t.chunks))
	for i, chunk := range t.chunks {
		chunks[i] = unsafe.Slice((*byte)(unsafe.Pointer(chunk)), unsafe.Sizeof(*chunk))
	}
	return savedTable{chunks, &t.allocator}
}

func (t *table[T]) bytes() int64 { return int64(len(t.chunks)) * int64(unsafe.Sizeof(*t.chunks[0])) }

func (c *Context) tableBytes() int64 {
	return c.ops.bytes() + c.regions.bytes() + c.blocks.bytes() + c.values.bytes() + c.args.bytes() + c.uses.bytes()
}

// IsWorthSavingAll reports whether [Context.Atomically] costs less than a clone of op.
func (op Operation) IsWorthSavingAll() bool {
	c, left := op.c, op.c.tableBytes()
	if op.data(); left > mostSaved {
		return false
	}
	for id := op.id; id != 0 && left > 0; id = c.following(id, c.ops.at(id), op.id) {
		left -= bytesPerClone
	}
	return left <= 0
}

// Atomically runs edit. If that returns an error or panics, all operations, blocks and values are
// as they were, and so are their handles; one to something that edit made must not be used again.
// [Context.OnFree] hears of erasures only once edit has succeeded. It copies all IR of the context.
func (c *Context) Atomically(edit func() error) error {
	size := c.tableBytes()
	c.spend(size)
	tables := [...]savedTable{c.ops.saved(), c.regions.saved(), c.blocks.saved(), c.values.saved(), c.args.saved(), c.uses.saved()}
	var allocators [len(tables)]allocator
	entries := make([]byte, 0, size)
	for i, t := range tables {
		for _, chunk := range t.chunks {
			entries = append(entries, chunk...)
		}
		allocators[i].end = t.end
		for _, starts := range t.free {
			allocators[i].free = append(allocators[i].free, slices.Clone(starts))
		}
	}

	var freed []uint64
	onFree, indexed, succeeded := c.OnFree, maps.Clone(c.indexed), false
	c.OnFree = func(kind Entity, id uint32) { freed = append(freed, uint64(kind)<<32|uint64(id)) }
	defer func() {
		c.OnFree, c.used = onFree, c.used-size
		if succeeded {
			for _, entity := range freed {
				c.announce(Entity(entity>>32), uint32(entity))
			}
			return
		}
		c.indexed = indexed
		for i, t := range tables {
			for _, chunk := range t.chunks {
				entries = entries[copy(chunk, entries):]
			}
			*t.allocator = allocators[i]
		}
	}()
	err := edit()
	succeeded = err == nil
	return err
}
