package ir

import (
	"math/bits"
	"unsafe"

	"github.com/mlirkit/mlirkit/core/internal/grow"
)

const (
	chunkBits = 8
	chunkSize = 1 << chunkBits

	// Spans up to this length have a size class each; longer ones are
	// rounded up to a power of two.
	exactSpans = 16
)

// A span is a run of consecutive table entries.
type span struct{ start, len uint32 }

// A table stores entities by ID. It grows by fixed chunks, so entries never
// move, and it reuses freed spans. ID 0 is never handed out.
type table[T any] struct {
	chunks []*[chunkSize]T
	allocator
}

type allocator struct {
	end  uint32     // entries below it have been handed out
	free [][]uint32 // starts of freed spans, by size class
}

func (t *table[T]) at(id uint32) *T { return &t.chunks[id>>chunkBits][id&(chunkSize-1)] }

func sizeClass(n uint32) (class int, capacity uint32) {
	if n <= exactSpans {
		return int(n), n
	}
	log := bits.Len32(n - 1)
	return exactSpans + log, 1 << log
}

// reserve makes sure that the next alloc of n entries needs no memory, so that
// a change to several tables is refused before it begins.
func (t *table[T]) reserve(b *budget, n int) {
	if n > 0 && int(t.end)+2*n >= len(t.chunks)<<chunkBits {
		t.grow(b, n)
	}
}

func (t *table[T]) grow(b *budget, n int) {
	class, capacity := sizeClass(uint32(n))
	if class < len(t.free) && len(t.free[class]) > 0 {
		return
	}
	t.end = max(t.end, 1)
	for int(t.end)+int(capacity) > len(t.chunks)<<chunkBits {
		b.spend(int64(unsafe.Sizeof(*t.chunks[0])))
		t.chunks = append(t.chunks, new([chunkSize]T))
	}
}

// idleBytes returns the size of the freed spans.
func (t *table[T]) idleBytes() int64 {
	var entries int64
	for class, starts := range t.free {
		capacity := int64(class)
		if class > exactSpans {
			capacity = 1 << (class - exactSpans)
		}
		entries += capacity * int64(len(starts))
	}
	return entries * int64(unsafe.Sizeof(t.chunks[0][0]))
}

// alloc returns n entries. They keep what their last owner left in them.
func (t *table[T]) alloc(b *budget, n int) span {
	t.reserve(b, n)
	return t.take(n)
}

// take is alloc for entries that have been reserved.
func (a *allocator) take(n int) span {
	if n == 0 {
		return span{}
	}
	class, capacity := sizeClass(uint32(n))
	if class < len(a.free) {
		if starts := a.free[class]; len(starts) > 0 {
			a.free[class] = starts[:len(starts)-1]
			return span{starts[len(starts)-1], uint32(n)}
		}
	}
	start := a.end
	a.end += capacity
	return span{start, uint32(n)}
}

func (a *allocator) release(s span) {
	if s.len == 0 {
		return
	}
	class, _ := sizeClass(s.len)
	for len(a.free) <= class {
		a.free = append(a.free, nil)
	}
	a.free[class] = append(grow.Doubling(a.free[class], 1), s.start)
}

// A Side is a side table: it gives each ID a T, at first the zero T. It takes
// memory only near the IDs that are set, so an analysis of a small operation
// stays cheap in a large context.
type Side[T any] struct {
	chunks []*[chunkSize]T
	first  uint32 // the number of the first chunk
}

// Get returns the entry for id.
func (s *Side[T]) Get(id uint32) (entry T) {
	if i := uint(id>>chunkBits - s.first); i < uint(len(s.chunks)) && s.chunks[i] != nil {
		return s.chunks[i][id&(chunkSize-1)]
	}
	return entry
}

// At returns the address of the entry for id, which stays valid.
func (s *Side[T]) At(id uint32) *T {
	i := uint(id>>chunkBits - s.first)
	if i >= uint(len(s.chunks)) || s.chunks[i] == nil {
		i = s.grow(id >> chunkBits)
	}
	return &s.chunks[i][id&(chunkSize-1)]
}

// grow adds a chunk, and returns where it is.
func (s *Side[T]) grow(number uint32) uint {
	if len(s.chunks) == 0 {
		s.first = number
	} else if number < s.first {
		first := number - min(number, uint32(len(s.chunks)))
		s.chunks, s.first = append(make([]*[chunkSize]T, s.first-first), s.chunks...), first
	}
	i := int(number - s.first)
	if i >= len(s.chunks) {
		s.chunks = append(s.chunks, make([]*[chunkSize]T, i+1-len(s.chunks))...)
	}
	s.chunks[i] = new([chunkSize]T)
	return uint(i)
}
