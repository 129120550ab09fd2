package ir

import (
	"maps"
	"slices"
	"unsafe"
)

// A copy of all tables takes about as long as cloning one operation for each bytesPerClone of them.
const bytesPerClone, mostSaved = 4096, 128 << 20

// A savedTable is what a table was: its allocator, and copies of some of its chunks. Those can
// be bytes, since they hold no pointers.
type savedTable struct {
	chunks, copies [][]byte
	allocator      *allocator
	was            allocator
}

// A chunkSet says of each chunk of a table whether it is wanted.
type chunkSet []bool

func (s chunkSet) add(entries span) {
	for i := entries.start >> chunkBits; entries.len > 0 && i<<chunkBits < entries.start+entries.len; i++ {
		s[i] = true
	}
}

// toSave picks the wanted chunks, or all of them for nil.
func (t *table[T]) toSave(wanted chunkSet) savedTable {
	s := savedTable{allocator: &t.allocator}
	for i, chunk := range t.chunks {
		if wanted == nil || wanted[i] {
			s.chunks = append(s.chunks, unsafe.Slice((*byte)(unsafe.Pointer(chunk)), unsafe.Sizeof(*chunk)))
		}
	}
	return s
}

func (s *savedTable) save() {
	for _, chunk := range s.chunks {
		s.copies = append(s.copies, slices.Clone(chunk))
	}
	s.was.end = s.allocator.end
	for _, starts := range s.allocator.free {
		s.was.free = append(s.was.free, slices.Clone(starts))
	}
}

func (s *savedTable) restore() {
	for i, chunk := range s.chunks {
		copy(chunk, s.copies[i])
	}
	*s.allocator = s.was
}

// A Footprint is the chunks that hold a tree. It lasts until the next edit.
type Footprint struct {
	ops, regions, blocks, values, args, uses chunkSet

	counts [EntityValue + 1]int
}

// Footprint returns that of op, which must be valid, if op stands alone: it is in no block, and
// no use joins it to other IR. Otherwise it returns nil.
func (op Operation) Footprint() *Footprint {
	c := op.c
	if !op.Is(IsolatedFromAbove) || op.IsPlaced() || op.NumOperands()+op.NumSuccessors() > 0 {
		return nil
	}
	f := &Footprint{
		ops: make(chunkSet, len(c.ops.chunks)), regions: make(chunkSet, len(c.regions.chunks)),
		blocks: make(chunkSet, len(c.blocks.chunks)), values: make(chunkSet, len(c.values.chunks)),
		args: make(chunkSet, len(c.args.chunks)), uses: make(chunkSet, len(c.uses.chunks)),
	}
	// All that op uses is in it. So what it defines has no other uses just if the counts agree.
	balance := 0
	for id := op.id; id != 0; {
		d := c.ops.at(id)
		f.ops[id>>chunkBits] = true
		f.counts[EntityOperation]++
		f.counts[EntityValue] += int(d.results.len)
		f.values.add(d.results)
		f.uses.add(span{d.operands.start, d.operands.len + d.successors.len})
		f.regions.add(d.regions)
		balance -= int(d.operands.len + d.successors.len)
		for i := range d.results.len {
			balance += c.countUses(c.values.at(d.results.start + i).firstUse)
		}
		for i := range d.regions.len {
			for block := c.regions.at(d.regions.start + i).first; block != 0; block = c.blocks.at(block).next {
				b := c.blocks.at(block)
				f.blocks[block>>chunkBits] = true
				f.counts[EntityBlock]++
				f.counts[EntityValue] += int(b.args.len)
				f.args.add(b.room)
				balance += c.countUses(b.firstUse)
				for j := range b.args.len {
					arg := c.args.at(b.args.start + j).value
					f.values[arg>>chunkBits] = true
					balance += c.countUses(c.values.at(arg).firstUse)
				}
			}
		}
		id = c.following(id, d, op.id)
	}
	if balance != 0 {
		return nil
	}
	return f
}

func (c *Context) countUses(first uint32) (n int) {
	for use := first; use != 0; use = c.uses.at(use).next {
		n++
	}
	return n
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
// [Context.OnFree] hears of erasures only once edit has succeeded.
//
// It copies all IR of the context. Given the footprint of a tree, it copies only that, and edit
// must change nothing but the tree and what it makes.
func (c *Context) Atomically(f *Footprint, edit func() error) error {
	if f == nil {
		f = new(Footprint)
	}
	tables := [...]savedTable{
		c.ops.toSave(f.ops), c.regions.toSave(f.regions), c.blocks.toSave(f.blocks),
		c.values.toSave(f.values), c.args.toSave(f.args), c.uses.toSave(f.uses),
	}
	var size int64
	for _, t := range tables {
		for _, chunk := range t.chunks {
			size += int64(len(chunk))
		}
	}
	c.spend(size)
	for i := range tables {
		tables[i].save()
	}

	var freed [EntityValue + 1][]uint32
	for kind, n := range f.counts {
		freed[kind] = make([]uint32, 0, n)
	}
	onFree, indexed, succeeded := c.OnFree, maps.Clone(c.indexed), false
	c.OnFree = func(kind Entity, id uint32) { freed[kind] = append(freed[kind], id) }
	defer func() {
		c.OnFree, c.used = onFree, c.used-size
		if succeeded {
			for kind, ids := range freed {
				for _, id := range ids {
					c.announce(Entity(kind), id)
				}
			}
			return
		}
		c.indexed = indexed
		for i := range tables {
			tables[i].restore()
		}
	}()
	err := edit()
	succeeded = err == nil
	return err
}
