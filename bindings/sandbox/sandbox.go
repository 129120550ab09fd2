// Package sandbox runs the core as WebAssembly, on wazero and without cgo.
//
// Each context is an instance of its own that has no files and no network and cannot
// see the program's environment. A trap, a full memory or a deadline ends that
// context alone, with an error that every later use of it repeats.
package sandbox

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"
	"unsafe"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/wasm"
)

var (
	// ErrMemoryLimit is the error of a context that needed more memory than
	// [WithMemoryLimit] allows.
	ErrMemoryLimit = errors.New("the context has run out of memory")

	// ErrClosed is the error of a context whose engine has been closed.
	ErrClosed = errors.New("the engine is closed")
)

// An Engine is an [mlir.Engine] that holds the compiled module. Compiling takes
// seconds, so a program should make one engine and share it between its goroutines.
type Engine struct {
	settings settings

	pieces  []*piece       // the base, and then each part
	runtime wazero.Runtime // set once the base is compiled
	cache   *cacheFolder   // likewise, if one is in use

	closed atomic.Bool
}

// An Option changes how [New] makes an engine.
type Option struct{ apply func(*settings) }

type settings struct {
	module    []byte
	cache     string
	limit     uint64
	deadlines bool
	err       error
}

// An instance can address 4 GiB, and needs some memory to start.
const (
	leastMemory = 64 << 20
	mostMemory  = 4 << 30
)

// WithMemoryLimit bounds the whole memory of each context. It must be 64 MiB or more.
// The default is all that WebAssembly can address, 4 GiB.
func WithMemoryLimit(bytes int64) Option {
	return Option{func(s *settings) {
		if s.limit = min(uint64(bytes), mostMemory); bytes < leastMemory {
			s.err = fmt.Errorf("a memory limit of %d bytes is below the least, %d MiB", bytes, leastMemory>>20)
		}
	}}
}

// WithDeadlines stops the core in the middle of a call once the [context.Context]
// that was given to [mlir.NewContext] is done. The checks make the core several
// times slower. Without them, it is noticed before the next call into the core.
func WithDeadlines() Option { return Option{func(s *settings) { s.deadlines = true }} }

// WithCache keeps the compiled module in a folder, such as one in [os.UserCacheDir],
// so that the next process starts quickly. What is kept there is machine code, so it
// is private to the user. A folder that is damaged, that cannot be written or that
// other users can change costs the time to compile, and is no error.
func WithCache(folder string) Option { return Option{func(s *settings) { s.cache = folder }} }

// WithModule runs another build of this version's mlirkit.wasm than the embedded one.
func WithModule(module []byte) Option {
	return Option{func(s *settings) { s.module = bytes.Clone(module) }}
}

// New returns an engine. It compiles the module when it is first needed.
func New(options ...Option) *Engine {
	e := &Engine{settings: settings{limit: mostMemory}}
	for _, option := range options {
		if option.apply != nil {
			option.apply(&e.settings)
		}
	}
	if e.settings.module == nil {
		embedded := wasm.Contents()
		e.settings.module = unsafe.Slice(unsafe.StringData(embedded), len(embedded)) // it is only read
	}
	pieces, err := piecesOf(e.settings.module)
	e.pieces, e.settings.module, e.settings.err = pieces, nil, cmp.Or(e.settings.err, err)
	return e
}

// Compile compiles the module unless that is done, so that the first context need not
// wait. If ctx is done first, compiling goes on for the next caller. The code for passes
// and for the less common dialects is left until a context first needs it.
func (e *Engine) Compile(ctx context.Context) error {
	if e.settings.err != nil {
		return e.settings.err
	}
	if e.pieces == nil {
		return errors.New("an engine must be made by sandbox.New")
	}
	_, err := e.compiled(ctx, e.pieces[0], e.compileBase)
	return err
}

// compiled waits for a piece, and starts to compile it if nothing has.
func (e *Engine) compiled(ctx context.Context, p *piece, compile func([]byte) (wazero.CompiledModule, error)) (wazero.CompiledModule, error) {
	p.start.Do(func() {
		go func() {
			defer close(p.ready)
			if p.compiled, p.err = p.compileWith(compile); p.err != nil {
				p.err = fmt.Errorf("compiling mlirkit.wasm: %w", p.err)
			}
			p.spans = nil
		}()
	})
	select {
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	case <-p.ready:
	}
	if e.closed.Load() {
		return nil, ErrClosed
	}
	return p.compiled, p.err
}

func (e *Engine) compileBase(module []byte) (wazero.CompiledModule, error) {
	s := &e.settings
	config := wazero.NewRuntimeConfig().WithCloseOnContextDone(s.deadlines).WithDebugInfoEnabled(false)
	if folder, ok := openCache(s.cache, module, s.deadlines); ok {
		// The cache holds the runtime's compiler, which the collector frees with it.
		if cache, err := wazero.NewCompilationCacheWithDir(folder.path); err == nil {
			e.cache = &folder
			if compiled, err := e.startRuntime(config.WithCompilationCache(cache), module); err == nil {
				return compiled, nil
			}
			e.cache = nil
		}
	}
	return e.startRuntime(config, module)
}

func (e *Engine) startRuntime(config wazero.RuntimeConfig, module []byte) (compiled wazero.CompiledModule, err error) {
	ctx := context.Background()
	e.runtime = wazero.NewRuntimeWithConfig(ctx, config)
	if _, err = wasi_snapshot_preview1.Instantiate(ctx, e.runtime); err == nil {
		compiled, err = e.compile(module)
	}
	if err != nil {
		err, e.runtime = errors.Join(err, e.runtime.Close(ctx)), nil
	}
	return compiled, err
}

func (e *Engine) compile(module []byte) (wazero.CompiledModule, error) {
	compiled, err := e.runtime.CompileModule(experimental.WithCompilationWorkers(context.Background(), runtime.GOMAXPROCS(0)), module)
	if err == nil && e.cache != nil {
		e.cache.seal()
	}
	return compiled, err
}

// Open implements [mlir.Engine].
func (e *Engine) Open(ctx context.Context) (mlir.Conn, error) {
	if err := e.Compile(ctx); err != nil {
		return nil, err
	}
	c := &instance{engine: e, memory: newMemory(e.settings.limit)}
	if err := c.start(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("starting mlirkit.wasm: %w", c.explain(ctx, err)), c.Close())
	}
	return c, nil
}

// Close ends the engine and all its contexts. It waits for compiling to end.
func (e *Engine) Close() error {
	if e.closed.Swap(true) || e.pieces == nil {
		return nil
	}
	for _, p := range e.pieces {
		p.start.Do(func() { close(p.ready) })
		<-p.ready
	}
	if e.runtime == nil {
		return nil
	}
	return e.runtime.Close(context.Background())
}
