package ir

import (
	"strings"
	"sync/atomic"

	"github.com/mlirkit/mlirkit/core/schema"
)

// A Dialect is a schema and the Go code for what the schema cannot state.
// It holds no state, so contexts may share it.
type Dialect struct {
	*schema.Dialect

	// Hooks has one value for each package that the dialect extends, of that
	// package's Hooks type. Read it through [HooksOf] or [Dialect.AllHooks].
	Hooks []any

	makeHooks func() []any
	made      atomic.Pointer[[]any]
}

// LazyDialect returns a dialect none of whose code runs until its hooks are asked
// for. They serve only what carries the dialect's name, so code that asks every
// dialect of a context must pass it over: see [Dialect.IsLazy].
func LazyDialect(name, schemaText string, hooks func() []any) *Dialect {
	return &Dialect{Dialect: schema.Open(name, schemaText), makeHooks: hooks}
}

// IsLazy reports whether d is from [LazyDialect].
func (d *Dialect) IsLazy() bool { return d.makeHooks != nil }

// AllHooks returns d.Hooks, or those that a lazy dialect makes.
func (d *Dialect) AllHooks() []any {
	if !d.IsLazy() {
		return d.Hooks
	}
	// Not a sync.Once: the call panics while its code is not compiled, and is then made again.
	if d.made.Load() == nil {
		hooks := d.makeHooks()
		d.made.Store(&hooks)
	}
	return *d.made.Load()
}

// HooksOf returns d's hooks of type T, or the zero T. d may be nil.
func HooksOf[T any](d *Dialect) T {
	if d != nil {
		for _, h := range d.AllHooks() {
			if hooks, ok := h.(T); ok {
				return hooks
			}
		}
	}
	var none T
	return none
}

// initials gives, by the first letter of a name, the part of a context's dialects that
// has all those that start with it. The shipped ones are sorted, so the parts are short.
type initials [32]struct{ start, end int32 }

func initialOf(name string) byte {
	if name == "" {
		return 0
	}
	return name[0] % 32
}

// add records the name at index i, which is past all earlier ones.
func (t *initials) add(name string, i int) {
	part := &t[initialOf(name)]
	if part.end == 0 {
		part.start = int32(i)
	}
	part.end = int32(i + 1)
}

// Dialects returns the context's dialects. The caller must not change them.
func (c *Context) Dialects() []*Dialect { return c.dialects }

// Dialect returns the dialect with the given namespace, or nil.
func (c *Context) Dialect(namespace string) *Dialect {
	part := c.initials[initialOf(namespace)]
	for _, d := range c.dialects[part.start:part.end] {
		if d.Name() == namespace {
			return d
		}
	}
	return nil
}

// DialectOf returns the dialect that a dotted name such as "gpu.alloc" starts
// with, or nil. "gpu" and "gpu." are of no dialect.
func (c *Context) DialectOf(name string) *Dialect {
	if namespace, rest, _ := strings.Cut(name, "."); rest != "" {
		return c.Dialect(namespace)
	}
	return nil
}
