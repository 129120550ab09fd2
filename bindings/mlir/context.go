package mlir

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/mlirkit/mlirkit/bindings/wire"
)

// A Context owns IR. It must be used by one goroutine at a time.
type Context struct {
	ctx     context.Context
	conn    Conn
	err     error
	request wire.Writer
}

// NewContext starts a context on engine. Once ctx is done, every call on the
// context fails with ctx's error. Close the context to free its IR.
func NewContext(ctx context.Context, engine Engine) (*Context, error) {
	conn, err := engine.Open(ctx)
	if err != nil {
		return nil, err
	}
	return &Context{ctx: ctx, conn: conn}, nil
}

// Close frees the context and all its IR.
func (c *Context) Close() error {
	conn := c.conn
	if c.conn = nil; c.err == nil {
		c.err = ErrClosed
	}
	if conn == nil {
		return nil
	}
	return conn.Close()
}

// Err returns the first error of a call that has no error result, or nil.
func (c *Context) Err() error {
	if c == nil {
		return errors.New("use of a zero handle")
	}
	return c.err
}

// fail keeps err, with the place of the user's call, unless an error is kept.
func (c *Context) fail(err error) {
	if c.Err() != nil {
		return
	}
	c.err = err
	var callers [16]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(1, callers[:])])
	self, more := frames.Next()
	inside, _, _ := strings.Cut(self.Function, "(*Context)")
	for more {
		var frame runtime.Frame
		if frame, more = frames.Next(); !strings.HasPrefix(frame.Function, inside) {
			c.err = fmt.Errorf("%s:%d: %w", frame.File, frame.Line, err)
			return
		}
	}
}

// call runs one command, whose words after the first come from write.
func (c *Context) call(command wire.Command, write func(*wire.Writer)) (*wire.Reader, error) {
	if err := c.Err(); err != nil {
		return nil, err
	}
	c.request.Bytes = c.request.Bytes[:0]
	c.request.Word(0, 0, 0, uint32(command))
	write(&c.request)
	if err := errors.Join(c.err, c.ctx.Err()); err != nil {
		return nil, err
	}
	data, err := c.conn.Exchange(c.ctx, c.request.Bytes)
	if err != nil {
		c.fail(err)
		return nil, err
	}
	reply := &wire.Reader{Bytes: data}
	_, status, _ := reply.Word(), wire.Status(reply.Word()), reply.Word()
	if status != wire.StatusOK {
		return nil, &Error{readDiagnostics(reply)}
	}
	return reply, nil
}

// do is call for a method that has no error result. The reply is nil on failure.
func (c *Context) do(command wire.Command, write func(*wire.Writer)) *wire.Reader {
	reply, err := c.call(command, write)
	if err != nil {
		c.fail(err)
	}
	return reply
}

// A ref is a number that has a meaning in one context.
type ref struct {
	c  *Context
	id uint32
}

// number returns r's number, and fails c if r is not its own.
func (c *Context) number(r ref) uint32 {
	if r.c != c {
		c.fail(errors.New("use of a zero handle, or of one from another context"))
	}
	return r.id
}

// A Type is the type of a value. Types of one context compare with ==.
type Type struct{ ref ref }

// An Attribute is a constant attached to an operation. Attributes of one context
// compare with ==.
type Attribute struct{ ref ref }

func (c *Context) parseNode(command wire.Command, text string) ref {
	if reply := c.do(command, func(w *wire.Writer) { w.String(text) }); reply != nil {
		return ref{c, reply.Word()}
	}
	return ref{c: c}
}

// Type returns the type that text spells, such as "memref<?xf32>".
func (c *Context) Type(text string) Type { return Type{c.parseNode(wire.CmdParseType, text)} }

// Attribute returns the attribute that text spells, such as "1 : index".
func (c *Context) Attribute(text string) Attribute {
	return Attribute{c.parseNode(wire.CmdParseAttribute, text)}
}

// NewModule returns an empty builtin.module and its body.
func (c *Context) NewModule() (module Op, body Block) {
	module.ref.c, body.ref.c = c, c
	if reply := c.do(wire.CmdNewModule, func(w *wire.Writer) { w.Word(0) }); reply != nil {
		module.ref.id, body.ref.id = reply.Word(), reply.Word()
	}
	return module, body
}

// Parse reads and verifies a module. Its diagnostics name file. A text that is
// refused gives an [*Error] and leaves the context usable.
func (c *Context) Parse(file, text string) (module Op, err error) {
	reply, err := c.call(wire.CmdParseModule, func(w *wire.Writer) {
		w.String(file)
		w.String(text)
	})
	if err != nil {
		return Op{}, err
	}
	return Op{ref: ref{c, reply.Word()}}, nil
}
