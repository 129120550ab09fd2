package bindings_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/compile"
	"github.com/mlirkit/mlirkit/bindings/dialects/arith"
	"github.com/mlirkit/mlirkit/bindings/dialects/funcs"
	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
	"github.com/mlirkit/mlirkit/bindings/passes"
	"github.com/mlirkit/mlirkit/bindings/rewrite"
	"github.com/mlirkit/mlirkit/internal/parity"
)

func TestParity(t *testing.T) {
	const page = "../docs/hosts.md"
	t.Run("native", func(t *testing.T) { parity.Check(t, page, "Go, native", scenarios(native.New())) })
	t.Run("sandbox", func(t *testing.T) { parity.Check(t, page, "Go, sandbox", scenarios(enginetest.Sandbox())) })
}

func check(t *testing.T, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

// isTimesOne reports whether op multiplies its first operand by a constant 1.
func isTimesOne(op mlir.Op) bool {
	if op.Name() != "arith.mulf" {
		return false
	}
	constant, ok := arith.AsConstantOp(op.Operand(1).Op())
	return ok && constant.Value().SplatValue().Float() == 1
}

func scenarios(engine mlir.Engine) map[string]func(*testing.T) string {
	parse := func(t *testing.T, source string) mlir.Op {
		module, err := enginetest.Open(t, engine).Parse("source", source)
		check(t, err)
		return module
	}
	source := parity.Text("source")
	return map[string]func(*testing.T) string{
		"build": func(t *testing.T) string {
			c := enginetest.Open(t, engine)
			module, b := c.NewModule()
			pair := c.Tensor(c.F32(), 2)
			funcs.Func(b, "scale", c.Function([]mlir.Type{pair}, pair), func(b mlir.Builder, args []mlir.Value) {
				funcs.Return(b, arith.MulF(b, args[0], arith.Constant(b, mlir.Dense(pair, []float32{1.5, -2}))))
			})
			return module.String()
		},
		"inspect": func(t *testing.T) string {
			var report strings.Builder
			for op := range parse(t, source).Lookup("scale").Walk() {
				if op.Name() == "arith.constant" {
					for user, index := range op.Result(0).Uses() {
						fmt.Fprintln(&report, op.Name(), op.Result(0).Type(), op.Attr("value"), op.Location(), "used by", user.Name(), index)
					}
				}
			}
			return report.String()
		},
		"edit": func(t *testing.T) string {
			module := parse(t, source)
			for op := range module.Walk() {
				if isTimesOne(op) {
					one := op.Operand(1).Op()
					op.Result(0).ReplaceUses(op.Operand(0))
					op.Erase()
					one.Erase()
				}
			}
			return module.String()
		},
		"rewrite": func(t *testing.T) string {
			module := parse(t, source)
			check(t, rewrite.Greedy(module, []rewrite.Pattern{{Apply: func(r rewrite.Rewriter, op mlir.Op) bool {
				matches := isTimesOne(op)
				if matches {
					r.Replace(op, op.Operand(0))
				}
				return matches
			}}}, rewrite.Options{NoFolding: true}))
			return module.String()
		},
		"passes": func(t *testing.T) string {
			module := parse(t, source)
			pipeline, err := passes.Parse(module.Context(), "builtin.module(canonicalize)")
			check(t, err)
			check(t, pipeline.Run(t.Context(), module))
			return module.String()
		},
		"bytecode": func(t *testing.T) string {
			data, err := parse(t, source).Bytecode()
			check(t, err)
			return parse(t, string(data)).String()
		},
		"own dialects": func(t *testing.T) string {
			c := enginetest.Open(t, engine)
			_, err := c.LoadSchema(parity.Text("schema"))
			check(t, err)
			module, b := c.NewModule()
			b.Build("parity.token", mlir.Args{"output": c.I8()})
			return module.String()
		},
		"run": func(t *testing.T) string {
			f, err := compile.ToFunction(t.Context(), parse(t, source), "scale", compile.Options{})
			check(t, err)
			defer f.Close()
			results, err := f.Call(t.Context(), []float32{2, 4})
			check(t, err)
			y := results[0].(compile.Array).Data.([]float32)
			return fmt.Sprintln(y[0], y[1])
		},
		"simulate": func(t *testing.T) string {
			f, err := compile.ToFunction(t.Context(), parse(t, parity.Text("kernel")), "", compile.Options{})
			check(t, err)
			defer f.Close()
			x := []float32{1, 2, 4}
			check(t, f.Launch(t.Context(), compile.Launch{Block: []int{3}}, x))
			return fmt.Sprintln(x[0], x[1], x[2]) + fmt.Sprintln(f.Launch(t.Context(), compile.Launch{Grid: []int{2}, Block: []int{3}}, x))
		},
	}
}
