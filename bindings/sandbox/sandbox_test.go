package sandbox_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mlirkit/mlirkit/bindings/dialects/arith"
	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/sandbox"
	"github.com/mlirkit/mlirkit/wasm"
)

func TestOneOfManyExhaustsItsMemory(t *testing.T) {
	engine := enginetest.NewSandbox(sandbox.WithMemoryLimit(64 << 20))
	defer engine.Close()
	var started, all sync.WaitGroup
	exhausted := make(chan struct{})
	started.Add(32)
	for n := range int64(32) {
		all.Go(func() {
			c := mlir.NewContext(t.Context(), engine)
			defer c.Close()
			module, b := c.NewModule()
			started.Done()
			if n == 0 {
				defer close(exhausted)
				started.Wait()
				exhaust(t, c)
				return
			}
			for range 1000 {
				arith.ConstantIndex(b, n)
			}
			<-exhausted
			if text, err := module.Text(); err != nil || strings.Count(text, fmt.Sprintf("constant %d :", n)) != 1000 {
				t.Errorf("context %d: %v", n, err)
			}
		})
	}
	all.Wait()
	enginetest.Open(t, engine)
}

func exhaust(t *testing.T, c *mlir.Context) {
	filler := strings.Repeat("x", 1<<20)
	for i := range 64 {
		c.StringAttr(fmt.Sprint(i, filler))
	}
	_, later := c.Parse("", "")
	for _, err := range []error{c.Err(), later} {
		if !errors.Is(err, sandbox.ErrMemoryLimit) || !strings.Contains(err.Error(), "64 MiB") {
			t.Errorf("got %v", err)
		}
	}
}

func TestGarbageDoesNotCountAgainstTheLimit(t *testing.T) {
	engine := enginetest.NewSandbox(sandbox.WithMemoryLimit(64 << 20))
	defer engine.Close()
	c, source := enginetest.Open(t, engine), strings.Repeat(" ", 1<<20)
	for i := range 100 {
		module, err := c.Parse("", source)
		if err != nil {
			t.Fatalf("after %d MiB: %v", i, err)
		}
		module.Erase()
	}
}

func TestOversizedRequest(t *testing.T) {
	c := enginetest.Open(t, enginetest.Sandbox())
	module, b := c.NewModule()
	arith.ConstantIndex(b, 7)
	arith.ConstantIndex(b, 8)
	if _, err := c.Parse("", strings.Repeat(" ", 512<<20)); err == nil || !strings.Contains(err.Error(), "too large") {
		t.Errorf("got %v", err)
	}
	if text := module.String(); !strings.Contains(text, "constant 8") {
		t.Errorf("what was queued is lost: %s", text)
	}
}

// standIn returns a module with mlirkit.wasm's exports, whose mlirkit_run has the given
// instructions. It compiles at once.
func standIn(run string) sandbox.Option {
	sized := func(s string) string { return string(rune(len(s))) + s }
	function := func(code string) string { return sized("\x00" + code + "\x0b") }
	return sandbox.WithModule([]byte("\x00asm\x01\x00\x00\x00" +
		"\x01" + sized("\x02\x60\x00\x01\x7f\x60\x01\x7f\x01\x7f") + // types: () -> i32 and (i32) -> i32
		"\x03" + sized("\x03\x00\x01\x01") + // functions
		"\x05" + sized("\x01\x00\x08") + // a memory of 8 pages
		"\x07" + sized("\x03"+sized("mlirkit_version")+"\x00\x00"+sized("mlirkit_reserve")+"\x00\x01"+sized("mlirkit_run")+"\x00\x02") +
		"\x0a" + sized("\x03"+function("\x41\x01")+function("\x41\x20")+function(run))))
}

const (
	succeeds = "\x41\x00"                     // the address of zeros, which are a good reply
	traps    = "\x00"                         // unreachable
	spins    = "\x03\x40\x0c\x00\x0b\x41\x00" // loop, br 0
)

func TestTrap(t *testing.T) {
	engine := sandbox.New(standIn(traps))
	defer engine.Close()
	c := mlir.NewContext(t.Context(), engine)
	defer c.Close()
	if _, err := c.Parse("", ""); err == nil || !strings.Contains(err.Error(), "unreachable") {
		t.Errorf("got %v", err)
	}
}

func TestDeadlineStopsACall(t *testing.T) {
	engine := sandbox.New(standIn(spins), sandbox.WithDeadlines())
	defer engine.Close()
	if err := engine.Compile(t.Context()); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	c := mlir.NewContext(ctx, engine)
	defer c.Close()
	if _, err := c.Parse("", ""); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestADamagedModuleIsRefused(t *testing.T) {
	whole := wasm.Module()
	changed := bytes.Clone(whole)
	changed[len(changed)/10]++ // in the base's code
	for _, module := range [][]byte{whole[:40], whole[:len(whole)/2], changed} {
		engine := sandbox.New(sandbox.WithModule(module))
		if err := engine.Compile(t.Context()); err == nil || !strings.Contains(err.Error(), "is damaged") {
			t.Errorf("got %v", err)
		}
		engine.Close()
	}
}

func TestEngineErrors(t *testing.T) {
	for want, engine := range map[string]*sandbox.Engine{
		"below the least":        sandbox.New(sandbox.WithMemoryLimit(-1)),
		"compiling mlirkit.wasm": sandbox.New(sandbox.WithModule([]byte("?"))),
		"is not mlirkit.wasm":    sandbox.New(sandbox.WithModule([]byte("\x00asm\x01\x00\x00\x00"))),
		"made by sandbox.New":    {},
	} {
		if err := mlir.NewContext(t.Context(), engine).Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		engine.Close()
	}

	engine := sandbox.New(standIn(succeeds))
	c := enginetest.Open(t, engine)
	engine.Close()
	_, err := c.Parse("", "")
	for _, err := range []error{err, mlir.NewContext(t.Context(), engine).Err()} {
		if !errors.Is(err, sandbox.ErrClosed) {
			t.Errorf("after closing the engine: %v", err)
		}
	}
}

func TestCache(t *testing.T) {
	if runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" {
		t.Skip("wazero interprets here, and caches nothing")
	}
	// use runs an engine, and returns the files that its cache then has.
	use := func(folder string) []string {
		t.Helper()
		engine := sandbox.New(standIn(succeeds), sandbox.WithCache(folder))
		defer engine.Close()
		enginetest.Open(t, engine)
		files, _ := filepath.Glob(filepath.Join(folder, "*", "*", "*", "*"))
		return files
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder := filepath.Join(t.TempDir(), "new")
	files := use(folder)
	if len(files) != 2 {
		t.Fatalf("the cache has %v, not the code and its hash", files)
	}
	good, err := os.ReadFile(files[0])
	must(err)
	old := time.Unix(1e9, 0)
	must(os.Chtimes(files[0], old, old))
	if info, err := os.Stat(use(folder)[0]); err != nil || !info.ModTime().Equal(old) {
		t.Errorf("a good cache was written again: %v", err)
	}
	for at := 0; at < len(good); at += len(good)/8 + 1 {
		for _, damaged := range []string{string(good[:at]), string(good[:at]) + string([]byte{^good[at]}) + string(good[at+1:])} {
			must(os.WriteFile(files[0], []byte(damaged), 0o600))
			if now, _ := os.ReadFile(use(folder)[0]); string(now) != string(good) {
				t.Errorf("damage at byte %d was not mended", at)
			}
		}
	}
	use(files[0]) // not a folder

	if runtime.GOOS != "windows" {
		if info, err := os.Stat(filepath.Join(folder, "mlirkit-wazero")); err != nil || info.Mode().Perm() != 0o700 {
			t.Errorf("the cache is not private: %v, %v", info, err)
		}
		shared := t.TempDir()
		must(os.Chmod(shared, 0o777))
		if files := use(shared); files != nil {
			t.Errorf("a folder that anyone can change was given %v", files)
		}
	}
}
