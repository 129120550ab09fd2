package mlir_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/dialects/scf"
	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
)

func TestNestingIsRefusedAtTheCall(t *testing.T) {
	const limit, before = 256, 200
	deepModule := func(c *mlir.Context) mlir.Builder {
		module, err := c.Parse("deep.mlir", strings.Repeat("module {", before)+strings.Repeat("}", before))
		if err != nil {
			t.Fatal(err)
		}
		var last mlir.Op
		for last = range module.Walk() {
		}
		return last.Region(0).Entry().End()
	}
	empty := func(mlir.Builder, []mlir.Value) {}

	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		for name, start := range map[string]func(c *mlir.Context, b mlir.Builder) (at mlir.Builder, levels int){
			"after many siblings": func(_ *mlir.Context, b mlir.Builder) (mlir.Builder, int) {
				for range 2 * limit {
					scf.ExecuteRegion(b, nil, empty)
				}
				return b, 1
			},
			"in another tree": func(c *mlir.Context, b mlir.Builder) (mlir.Builder, int) {
				scf.ExecuteRegion(b, nil, empty)
				return deepModule(c), before
			},
			"after a move": func(c *mlir.Context, b mlir.Builder) (inside mlir.Builder, levels int) {
				op := scf.ExecuteRegion(b, nil, func(b mlir.Builder, _ []mlir.Value) { inside = b })
				deepModule(c).Move(op)
				return inside, before + 1
			},
		} {
			c := enginetest.Open(t, engine)
			_, b := c.NewModule()
			b, levels := start(c, b)
			var line int
			var deeper mlir.Body
			deeper = func(b mlir.Builder, _ []mlir.Value) {
				_, _, line, _ = runtime.Caller(0)
				scf.ExecuteRegion(b, nil, func(b mlir.Builder, _ []mlir.Value) { levels++; deeper(b, nil) })
			}
			deeper(b, nil)
			if levels != limit {
				t.Errorf("%s: %d levels were built", name, levels)
			}
			wantError(t, c.Err(), "256", fmt.Sprintf("nesting_test.go:%d: ", line+1))
		}
	})
}
