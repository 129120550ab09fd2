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

// NewSandbox returns an engine for the module that MLIRKIT_WASM names, or else for the
// embedded one. All tests share a cache in the checkout's build folder.
func NewSandbox(options ...sandbox.Option) *sandbox.Engine {
	shared := []sandbox.Option{sandbox.WithCache(buildFolder())}
	if path := os.Getenv("MLIRKIT_WASM"); path != "" {
		module, err := os.ReadFile(path)
		if err != nil {
			panic(err)
		}
		shared = append(shared, sandbox.WithModule(module))
	}
	return sandbox.New(append(shared, options...)...)
}

// buildFolder looks upwards from the test's folder, and returns "" outside a checkout.
func buildFolder() string {
	folder, _ := os.Getwd()
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return filepath.Join(folder, "build")
		}
	}
	return ""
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
