// Package enginetest runs tests on both engines.
package enginetest

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
	"github.com/mlirkit/mlirkit/bindings/sandbox"
)

// NewSandbox returns an engine for the module that MLIRKIT_WASM names, with a cache
// beside that file, or else for the embedded module.
func NewSandbox(options ...sandbox.Option) *sandbox.Engine {
	if path := os.Getenv("MLIRKIT_WASM"); path != "" {
		module, err := os.ReadFile(path)
		if err != nil {
			panic(err)
		}
		options = append([]sandbox.Option{sandbox.WithModule(module), sandbox.WithCache(filepath.Dir(path))}, options...)
	}
	return sandbox.New(options...)
}

// Sandbox returns the one engine that the tests of a package share.
var Sandbox = sync.OnceValue(func() *sandbox.Engine { return NewSandbox() })

// Run runs a test on each engine.
func Run(t *testing.T, test func(*testing.T, mlir.Engine)) {
	t.Run("native", func(t *testing.T) { test(t, native.New()) })
	t.Run("sandbox", func(t *testing.T) { test(t, Sandbox()) })
}

// Open returns a context that is closed when the test ends.
func Open(t testing.TB, engine mlir.Engine, options ...mlir.Option) *mlir.Context {
	t.Helper()
	c := mlir.NewContext(t.Context(), engine, options...)
	t.Cleanup(func() { c.Close() })
	if err := c.Err(); err != nil {
		t.Fatal(err)
	}
	return c
}
