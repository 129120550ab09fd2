package mlir

import (
	"context"
	"errors"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// A Context owns IR. It must be used by one goroutine at a time.
type Context host.Context

func (c *Context) host() *host.Context { return (*host.Context)(c) }

// An Option changes how [NewContext] makes a context.
type Option struct{ apply func(*host.Settings) }

// WithLLVM gives the context the dialects of a release of LLVM: 12, 22 or 23.
// The default is 22.
func WithLLVM(release int) Option {
	return Option{func(s *host.Settings) { s.Release = release }}
}

// WithUnregisteredDialects allows operations, types and attributes of dialects
// that the context does not know.
func WithUnregisteredDialects() Option {
	return Option{func(s *host.Settings) { s.Unregistered = true }}
}

// WithCallerLocations gives each new operation the file and line of the Go call
// that built it, so that the verifier's diagnostics point there. It slows building.
func WithCallerLocations() Option {
	return Option{func(s *host.Settings) { s.CallerLocations = true }}
}

// WithWarnings has each warning passed to handle. They are otherwise dropped.
func WithWarnings(handle func(Diagnostic)) Option {
	return Option{func(s *host.Settings) {
		if s.Warn = nil; handle != nil {
			s.Warn = func(r *protocol.Reader) {
				for _, d := range readDiagnostics(r) {
					handle(d)
				}
			}
		}
	}}
}

const defaultRelease = 22

// NewContext starts a context on engine. If that fails, or once ctx is done, the
// context keeps the reason as its error. Close the context to free its IR.
func NewContext(ctx context.Context, engine Engine, options ...Option) *Context {
	settings := host.Settings{
		Release: defaultRelease,
		Explain: func(r *protocol.Reader) error { return &Error{readDiagnostics(r)} },
	}
	for _, option := range options {
		if option.apply != nil {
			option.apply(&settings)
		}
	}
	open := func() (host.Conn, error) {
		if ctx == nil || engine == nil {
			return nil, errors.New("NewContext needs a context.Context and an engine")
		}
		return engine.Open(ctx)
	}
	return (*Context)(host.Start(ctx, open, settings))
}

// Close frees the context and all its IR. Its error is then [ErrClosed], unless it
// had one.
func (c *Context) Close() error { return c.host().Close(ErrClosed) }

// Err returns the context's first error, or nil.
func (c *Context) Err() error { return c.host().Err() }

// LLVM returns the release of LLVM whose dialects the context has.
func (c *Context) LLVM() int { return c.host().Release() }

// SetLocation sets the location of the operations that are built from now on.
// A nil attribute restores the default.
func (c *Context) SetLocation(location Attr) { c.host().SetLocation(c.location(location)) }

// location returns the number of a location attribute, or 0 for a nil one.
func (c *Context) location(a Attr) uint32 {
	if a.IsNil() {
		return 0
	}
	id := c.attr(a)
	if a.Kind() < UnknownLoc {
		c.host().Failf("%v is not a location", a)
	}
	return id
}

// NewModule returns an empty builtin.module, and a builder at the end of its body.
// The module lives until it is erased or the context is closed.
func (c *Context) NewModule() (Op, Builder) {
	h := c.host()
	r := h.Ask(protocol.CmdNewModule, h.Location())
	module, body := r.Word(), r.Word()
	h.NoteBlock(body, false)
	return Op(h.Ref(module)), Builder(h.Ref(body))
}

// These return the number of an argument, and fail c if it cannot be used.

func (c *Context) typ(t Type) uint32    { return c.host().Node(host.Ref(t), "type") }
func (c *Context) attr(a Attr) uint32   { return c.host().Node(host.Ref(a), "attribute") }
func (c *Context) op(op Op) uint32      { return c.host().Handle(host.Ref(op), "operation") }
func (c *Context) block(b Block) uint32 { return c.host().Handle(host.Ref(b), "block") }
func (c *Context) value(v Value) uint32 { return c.host().Value(host.Ref(v)) }

// numbers applies one of those to a list.
func numbers[T any](items []T, number func(T) uint32) []uint32 {
	ids := make([]uint32, len(items))
	for i, item := range items {
		ids[i] = number(item)
	}
	return ids
}

// refs is the inverse of numbers.
func refs[T Op | Block | Value | Type | Attr | AffineExpr](h *host.Context, ids []uint32) []T {
	items := make([]T, len(ids))
	for i, id := range ids {
		items[i] = T(h.Ref(id))
	}
	return items
}

// inRange reports whether i is an index of a list, and fails h if not.
func inRange(h *host.Context, i, length int, noun string) bool {
	if i < 0 || i >= length {
		h.Failf("there is no %s %d: there are %d", noun, i, length)
		return false
	}
	return true
}

// pick returns item i of a list, or 0 after failing h.
func pick(h *host.Context, ids []uint32, i int, noun string) host.Ref {
	if !inRange(h, i, len(ids), noun) {
		return h.Ref(0)
	}
	return h.Ref(ids[i])
}
