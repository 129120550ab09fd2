// Package native runs the core in the calling process. It is the fastest engine,
// and links no WebAssembly.
package native

import (
	"context"
	"slices"
	"unsafe"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/protocol/server"
)

// An Engine is an [mlir.Engine] whose contexts live on Go's heap.
type Engine struct{}

// New returns an engine.
func New() *Engine { return &Engine{} }

// Open implements [mlir.Engine].
func (*Engine) Open(context.Context) (mlir.Conn, error) {
	core := server.NewBasic(0)
	host.Equip(core)
	return &conn{core}, nil
}

type conn struct{ core *server.Server }

func (c *conn) Exchange(_ context.Context, request []byte) ([]byte, error) {
	if c.core == nil {
		return nil, mlir.ErrClosed
	}
	if len(request) > protocol.FixedArea {
		request = slices.Clone(request) // the server keeps large requests
	}
	return c.core.Run(request), nil
}

// Lend implements host.Lender.
func (c *conn) Lend(node uint32, _ int64, size int) []byte {
	return unsafe.Slice(unsafe.StringData(c.core.Data(node)), size)
}

func (c *conn) Close() error {
	c.core = nil
	return nil
}
