package mlir_test

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/dialects/arith"
	"github.com/mlirkit/mlirkit/bindings/dialects/funcs"
	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

// TestEnginesPrintTheSame parses each .mlir file below the folder that MLIRKIT_FILES
// names, or else the dialects' test files, and compares the texts and the errors.
func TestEnginesPrintTheSame(t *testing.T) {
	engines, cases, valid := []mlir.Engine{native.New(), enginetest.Sandbox()}, 0, 0
	err := filepath.WalkDir(cmp.Or(os.Getenv("MLIRKIT_FILES"), "../../core/dialect"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".mlir" {
			return err
		}
		var contexts [2]*mlir.Context
		for i, engine := range engines {
			contexts[i] = mlir.NewContext(t.Context(), engine, mlir.WithUnregisteredDialects())
			defer contexts[i].Close()
		}
		for source := range strings.SplitSeq(readFile(t, path), "\n// -----") {
			want, ok := printAll(contexts[0], path, source)
			if got, _ := printAll(contexts[1], path, source); got != want {
				t.Errorf("%s: in the sandbox\n%s\nin the process\n%s", path, got, want)
			}
			if cases++; ok {
				valid++
			}
		}
		return nil
	})
	if t.Logf("%d cases, %d valid", cases, valid); err != nil || valid == 0 {
		t.Errorf("no valid case: %v", err)
	}
}

func printAll(c *mlir.Context, path, source string) (text string, valid bool) {
	module, err := c.Parse(path, source)
	if err != nil {
		return err.Error(), false
	}
	defer module.Erase()
	generic, err := module.Text(mlir.PrintGeneric, mlir.PrintDebugInfo)
	return fmt.Sprint(module, generic, err), err == nil
}

// BenchmarkBuild builds 100,000 operations in a new context.
func BenchmarkBuild(b *testing.B) {
	const count = 100_000
	for _, e := range []struct {
		name   string
		engine mlir.Engine
	}{{"native", native.New()}, {"sandbox", enginetest.Sandbox()}} {
		b.Run(e.name, func(b *testing.B) {
			enginetest.Open(b, e.engine) // compiles
			for b.Loop() {
				c := mlir.NewContext(b.Context(), e.engine)
				_, body := c.NewModule()
				i32 := c.I32()
				funcs.Func(body, "chain", c.Function([]mlir.Type{i32}), func(b mlir.Builder, args []mlir.Value) {
					x := args[0]
					for i := range int64(count / 4) {
						y := arith.AddI(b, x, arith.ConstantInt(b, i32, i%256))
						x = arith.SubI(b, arith.MulI(b, x, y), y)
					}
					funcs.Return(b)
				})
				if err := c.Err(); err != nil {
					b.Fatal(err)
				}
				c.Close()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/operation")
		})
	}
}

// BenchmarkContext starts a context in the sandbox, and closes it.
func BenchmarkContext(b *testing.B) {
	enginetest.Open(b, enginetest.Sandbox()) // compiles
	for b.Loop() {
		c := mlir.NewContext(b.Context(), enginetest.Sandbox())
		if err := errors.Join(c.Err(), c.Close()); err != nil {
			b.Fatal(err)
		}
	}
}
