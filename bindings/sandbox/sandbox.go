// Package sandbox runs the core as WebAssembly, on wazero and without cgo.
//
// Each context is an instance of its own that has no files, no network and no
// environment, so whatever happens to one leaves the others and the program alone.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/wire"
	"github.com/mlirkit/mlirkit/wasm"
)

// An Engine is an [mlir.Engine] that holds the compiled module. Compiling takes
// seconds, so a program should make one and share it.
type Engine struct {
	runtime  wazero.Runtime
	compiled wazero.CompiledModule
}

// An Option changes how [New] makes an engine.
type Option func(*settings)

type settings struct{ module []byte }

// WithModule runs another build of mlirkit.wasm than the embedded one.
func WithModule(module []byte) Option { return func(s *settings) { s.module = module } }

// New compiles the module.
func New(ctx context.Context, options ...Option) (*Engine, error) {
	var s settings
	for _, option := range options {
		option(&s)
	}
	if s.module == nil {
		s.module = wasm.Module()
	}
	e := &Engine{runtime: wazero.NewRuntime(ctx)}
	_, err := wasi_snapshot_preview1.Instantiate(ctx, e.runtime)
	if err == nil {
		e.compiled, err = e.runtime.CompileModule(ctx, s.module)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("compiling mlirkit.wasm: %w", err), e.Close())
	}
	return e, nil
}

// Close frees the engine and all its contexts.
func (e *Engine) Close() error { return e.runtime.Close(context.Background()) }

// Open implements [mlir.Engine].
func (e *Engine) Open(ctx context.Context) (mlir.Conn, error) {
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions("_initialize")
	module, err := e.runtime.InstantiateModule(ctx, e.compiled, config)
	if err != nil {
		return nil, fmt.Errorf("starting mlirkit.wasm: %w", err)
	}
	c := &conn{module: module}
	if err := c.bind(ctx); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

type conn struct {
	module       api.Module
	reserve, run api.Function
	lost         error
}

func (c *conn) bind(ctx context.Context) error {
	version := c.module.ExportedFunction("mlirkit_version")
	c.reserve, c.run = c.module.ExportedFunction("mlirkit_reserve"), c.module.ExportedFunction("mlirkit_run")
	if version == nil || c.reserve == nil || c.run == nil {
		return errors.New("the module is not mlirkit.wasm")
	}
	results, err := version.Call(ctx)
	if err == nil && results[0] != wire.Version {
		err = fmt.Errorf("the module speaks protocol %d, not %d", results[0], wire.Version)
	}
	return err
}

func (c *conn) Exchange(ctx context.Context, request []byte) (reply []byte, err error) {
	if c.lost == nil {
		if reply, err = c.exchange(ctx, request); err != nil {
			c.lost = fmt.Errorf("the context is lost: %w", err)
		}
	}
	return reply, c.lost
}

const replyHeader = 12

func (c *conn) exchange(ctx context.Context, request []byte) ([]byte, error) {
	size := min(uint64(len(request)), math.MaxUint32)
	stack := []uint64{size}
	if err := c.reserve.CallWithStack(ctx, stack); err != nil {
		return nil, err
	}
	memory := c.module.Memory()
	if at := uint32(stack[0]); at == 0 {
		return refusal(request, fmt.Sprintf("a request of %d MiB is too large", len(request)>>20)), nil
	} else if !memory.Write(at, request) {
		return nil, errors.New("the request's place lies outside the module's memory")
	}
	stack[0] = size
	if err := c.run.CallWithStack(ctx, stack); err != nil {
		return nil, err
	}
	at := uint32(stack[0])
	length, _ := memory.ReadUint32Le(at + replyHeader - 4)
	reply, ok := memory.Read(at, replyHeader+length)
	if !ok {
		return nil, errors.New("the reply lies outside the module's memory")
	}
	return reply, nil
}

// refusal returns the reply to a request that the core never got to see.
func refusal(request []byte, message string) []byte {
	var w wire.Writer
	w.Word((&wire.Reader{Bytes: request}).Word(), uint32(wire.StatusRefused))
	size := w.Reserve()
	w.Word(1, uint32(mlir.SeverityError), 0)
	w.String("")
	w.Word(0, 0)
	w.String(message)
	w.Word(0)
	w.Patch(size, uint32(len(w.Bytes)-replyHeader))
	return w.Bytes
}

func (c *conn) Close() error {
	c.lost = mlir.ErrClosed
	return c.module.Close(context.Background())
}
