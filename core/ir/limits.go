package ir

import (
	"strconv"
)

// MaxNesting bounds how deep regions, types and attributes nest, and with that
// all recursion over them.
const MaxNesting = 256

// A Refusal is a request that the IR turned down before changing anything.
// It travels as a panic; see [Catch].
type Refusal string

func (r Refusal) Error() string { return string(r) }

const (
	ErrStale   Refusal = "use of a nil or erased operation, region, block or value"
	ErrForeign Refusal = "use of an object from another context"
	ErrNesting Refusal = "nesting exceeds the limit of 256 levels"
)

// Catch runs f and returns its error, or the [Refusal] that it panicked with.
func Catch(f func() error) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case Refusal:
			err = r
		default:
			panic(r)
		}
	}()
	return f()
}

// A budget counts the bytes of a context. Go cannot recover from running out
// of memory, so growth is refused beforehand.
type budget struct {
	used, limit int64
	tables      interface{ idleBytes() int64 }
}

// SetMemoryLimit bounds the bytes that the context's IR may take. Zero means
// no limit.
func (b *budget) SetMemoryLimit(bytes int64) { b.limit = bytes }

// MemoryUsed returns the bytes that the context's IR takes.
func (b *budget) MemoryUsed() int64 { return b.used }

// Afford refuses unless the limit leaves room for so many more bytes. Call it
// before an allocation whose size the input decides.
func (b *budget) Afford(bytes int64) {
	if b.limit > 0 && (bytes < 0 || bytes > b.limit-b.used) {
		b.affordByErasures(bytes)
	}
}

// affordByErasures counts the room that erased IR has left in the tables, so that a
// context that was once full serves again. The tables never shrink, hence the cap.
func (b *budget) affordByErasures(bytes int64) {
	if bytes < 0 || bytes > b.limit-b.used+min(b.tables.idleBytes(), b.limit/4) {
		panic(b.ErrMemory())
	}
}

// ErrMemory returns what the context refuses with when it is full. That may pass,
// so it is no outcome to remember.
func (b *budget) ErrMemory() Refusal {
	return Refusal("the IR exceeds the context's memory limit of " + strconv.FormatInt(b.limit>>20, 10) + " MiB")
}

func (c *Context) idleBytes() int64 {
	return c.ops.idleBytes() + c.regions.idleBytes() + c.blocks.idleBytes() +
		c.values.idleBytes() + c.args.idleBytes() + c.uses.idleBytes()
}

func (b *budget) spend(bytes int64) {
	b.Afford(bytes)
	b.used += bytes
}
