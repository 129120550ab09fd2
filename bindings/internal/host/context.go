// Package host is the Go side of the wire protocol: the queue of commands, the
// first error, and what is known of each handle and node.
//
// Package mlir declares its types over [Context] and [Ref], which lets the
// generated builders reach this package without making any of it public. So
// neither type may have an exported field.
//
// Every method accepts a nil or failed context. It then does nothing, and gives
// zeros.
package host

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/mlirkit/mlirkit/core/protocol"
)

// A Conn is one running core.
type Conn interface {
	Exchange(ctx context.Context, request []byte) (reply []byte, err error)
	Close() error
}

// Settings are what is fixed when a context starts.
type Settings struct {
	Release         int
	Unregistered    bool
	CallerLocations bool

	// Explain turns a list of diagnostics into an error. Warn takes a list of
	// warnings, and may be nil.
	Explain func(*protocol.Reader) error
	Warn    func(*protocol.Reader)
}

// A Context is the host's view of one context of the core.
type Context struct {
	ctx      context.Context
	conn     Conn
	settings Settings
	err      error

	request  protocol.Writer // a header, and the queued commands
	position uint32          // deferred words sent so far
	reply    protocol.Reader

	handles
	nodes
	stamps
	nesting
}

const (
	headerSize = 12

	// queueSize keeps a request within protocol.FixedArea and the processor's cache.
	queueSize = 32 << 10
)

var errZero = errors.New("use of a zero context, or of a zero handle")

// Start opens a core and returns its context, which holds the error if that fails.
func Start(ctx context.Context, open func() (Conn, error), settings Settings) *Context {
	c := &Context{ctx: ctx, settings: settings}
	c.request.Word(0, 0, 0)
	c.own = make([]entry, 1)
	if settings.Release < 1 || settings.Release > 0xff {
		c.Failf("LLVM %d is not supported", settings.Release)
		return c
	}
	conn, err := open()
	if err != nil {
		c.Fail(err)
		return c
	}
	c.conn = conn
	flags := uint32(settings.Release) << protocol.ReleaseShift
	if settings.Unregistered {
		flags |= protocol.AllowUnregistered
	}
	c.Ask(protocol.CmdReset, flags)
	return c
}

// Close frees the core. From then on the context's error is reason, unless it has one.
func (c *Context) Close(reason error) error {
	if c == nil {
		return nil
	}
	conn := c.conn
	if c.err == nil {
		c.err = reason
	}
	*c = Context{settings: c.settings, err: c.err}
	if conn == nil {
		return nil
	}
	return conn.Close()
}

// Release returns the major version of LLVM whose dialects the context has.
func (c *Context) Release() int {
	if c == nil {
		return 0
	}
	return c.settings.Release
}

// OK reports whether the context is usable, as far as is known without a flush.
func (c *Context) OK() bool { return c != nil && c.err == nil && c.conn != nil }

// Err runs the queued commands, and returns the context's first error.
func (c *Context) Err() error {
	if c.OK() && (len(c.request.Bytes) > headerSize || c.ctx.Err() != nil) {
		c.Ask(protocol.CmdNothing)
	}
	return c.kept()
}

func (c *Context) kept() error {
	if c == nil || c.err == nil && c.conn == nil {
		return errZero
	}
	return c.err
}

// Fail keeps err, with the place of the user's call, unless an error is kept.
func (c *Context) Fail(err error) {
	if c == nil || c.err != nil {
		return
	}
	var callers [32]uintptr
	if frame, ok := userFrame(callers[:runtime.Callers(2, callers[:])]); ok {
		err = fmt.Errorf("%s:%d: %w", frame.File, frame.Line, err)
	}
	c.err = err
}

// Failf is Fail with a message.
func (c *Context) Failf(format string, args ...any) { c.Fail(fmt.Errorf(format, args...)) }

// zeros stands for the reply to a command that failed: every handle in it is 0,
// and every list is empty.
var zeros [64]byte

// Try runs the queued commands and then one more, whose words after the first
// come from write. The reply is valid until the next command. If the core turns
// the command down, the context stays usable.
func (c *Context) Try(command protocol.Command, write func(*protocol.Writer)) (*protocol.Reader, error) {
	err := c.kept()
	if err == nil {
		if err = c.exchange(command, write); err == nil {
			return &c.reply, nil
		}
	}
	return &protocol.Reader{Bytes: zeros[:]}, err
}

func (c *Context) exchange(command protocol.Command, write func(*protocol.Writer)) error {
	w := &c.request
	queued := uint32(len(w.Bytes)-headerSize) / 4
	w.Patch(4, c.position)
	w.Patch(8, queued)
	c.position += queued
	if mayNest(command) {
		c.room = 0
	}
	w.Word(uint32(command))
	write(w)
	request := w.Bytes
	if w.Bytes = w.Bytes[:headerSize]; len(request) > protocol.FixedArea {
		w.Bytes = make([]byte, headerSize)
	}
	if c.ctx.Err() != nil {
		c.Fail(context.Cause(c.ctx))
	}
	if c.err != nil {
		return c.err
	}
	reply, err := c.conn.Exchange(c.ctx, request)
	if err == nil && len(reply) < headerSize {
		err = errors.New("the engine's reply is cut short")
	}
	if err != nil {
		c.Fail(err)
		return c.err
	}
	c.reply.Bytes = reply
	_, status, _ := c.reply.Word(), protocol.Status(c.reply.Word()), c.reply.Word()
	switch status {
	case protocol.StatusOK:
		return nil
	case protocol.StatusDeferred:
		c.Failf("an earlier call failed: %w", c.settings.Explain(&c.reply))
		return c.err
	}
	return c.settings.Explain(&c.reply)
}

// Do is [Context.Try] for a caller that has no error result: an error is kept.
func (c *Context) Do(command protocol.Command, write func(*protocol.Writer)) *protocol.Reader {
	reply, err := c.Try(command, write)
	if err != nil {
		c.Fail(err)
	}
	return reply
}

// Ask is [Context.Do] for a command that is plain words.
func (c *Context) Ask(command protocol.Command, words ...uint32) *protocol.Reader {
	return c.Do(command, func(w *protocol.Writer) { w.Word(words...) })
}

// Queue defers a command that has no reply, and that nothing but a lack of memory
// can fail.
func (c *Context) Queue(command protocol.Command, write func(*protocol.Writer)) {
	if c.OK() {
		c.request.Word(uint32(command))
		write(&c.request)
		c.queued()
	}
}

func (c *Context) queued() {
	if len(c.request.Bytes) > queueSize {
		c.Ask(protocol.CmdNothing)
	}
}

// Warnings hands over the list of warnings that ends a reply.
func (c *Context) Warnings(reply *protocol.Reader) {
	if c.OK() && c.settings.Warn != nil {
		c.settings.Warn(reply)
	}
}

// ForgetDefinitions drops the answers that a new dialect may change.
func (c *Context) ForgetDefinitions() { c.parsed, c.templates = nil, nil }
