package sandbox

import (
	"math"
	"runtime"

	"github.com/tetratelabs/wazero/experimental"
)

// A memory is the linear memory of one instance, which refuses to grow past a limit.
//
// Where it can, it reserves addresses for the whole limit: growing then copies nothing,
// only the pages that are touched cost anything, and closing returns them at once.
// Elsewhere it is on Go's heap.
type memory struct {
	limit    uint64
	data     []byte
	reserved []byte
	cleanup  runtime.Cleanup
	full     bool // growing was refused, which the guest's runtime does not survive
}

func newMemory(limit uint64) *memory {
	m := &memory{limit: min(limit, math.MaxInt)}
	if m.reserved = reserve(int(m.limit)); m.reserved != nil {
		m.cleanup = runtime.AddCleanup(m, unreserve, m.reserved)
	}
	return m
}

// Allocate implements experimental.MemoryAllocator.
func (m *memory) Allocate(_, _ uint64) experimental.LinearMemory { return m }

// Reallocate implements experimental.LinearMemory.
func (m *memory) Reallocate(size uint64) []byte {
	switch {
	case size > m.limit || m.reserved != nil && !commit(m.reserved[len(m.data):size]):
		m.full = true
		return nil
	case m.reserved != nil:
		m.data = m.reserved[:size:size]
	case size > uint64(cap(m.data)):
		grown := make([]byte, size, min(2*size, m.limit))
		copy(grown, m.data)
		m.data = grown
	default:
		m.data = m.data[:size]
	}
	return m.data
}

// Free implements experimental.LinearMemory. It does nothing, as closing an engine
// calls it while the guest may be running.
func (m *memory) Free() {}

// release frees the memory of an instance that will not run again.
func (m *memory) release() {
	if m.reserved != nil {
		m.cleanup.Stop()
		unreserve(m.reserved)
	}
	m.data, m.reserved = nil, nil
}
