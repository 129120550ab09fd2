package mlir_test

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
	"github.com/mlirkit/mlirkit/bindings/sandbox"
	"github.com/mlirkit/mlirkit/bindings/wire"
)

// TestEngines runs one suite on both engines.
func TestEngines(t *testing.T) {
	var options []sandbox.Option
	if path := os.Getenv("MLIRKIT_WASM"); path != "" {
		module, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		options = append(options, sandbox.WithModule(module))
	}
	sandboxed, err := sandbox.New(t.Context(), options...)
	if err != nil {
		t.Fatal(err)
	}
	defer sandboxed.Close()

	for name, engine := range map[string]mlir.Engine{"native": native.New(), "sandbox": sandboxed} {
		for subject, test := range map[string]func(*testing.T, mlir.Engine){
			"build": testBuild, "mistakes": testMistakes, "diagnostics": testDiagnostics, "endings": testEndings,
			"numbers": testNumbers,
		} {
			t.Run(name+"/"+subject, func(t *testing.T) { test(t, engine) })
		}
	}
	t.Run("sandbox/oversized", func(t *testing.T) { testOversized(t, sandboxed) })
}

func open(t *testing.T, engine mlir.Engine) *mlir.Context {
	c, err := mlir.NewContext(t.Context(), engine)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { c.Close() })
	return c
}

func testBuild(t *testing.T, engine mlir.Engine) {
	c := open(t, engine)
	module, body := c.NewModule()
	types := []string{"f32", "tensor<1x9x9x3xf32>", "tensor<3x3x3x8xf32>", "tensor<1x4x4x8xf32>"}
	signature := c.Type("(" + strings.Join(types, ", ") + ") -> ()")
	b := body.Build("func.func", mlir.Args{"sym_name": "all", "function_type": signature}).
		AddBlock(0, c.Type(types[0]), c.Type(types[1]), c.Type(types[2]), c.Type(types[3]))
	size := b.Build("gpu.block_dim", mlir.Args{"dimension": "x", "upper_bound": 1024}).Result(0)
	b.Build("gpu.alloc", mlir.Args{"memref": c.Type("memref<?xf32>"), "dynamic_sizes": []mlir.Value{size}, "host_shared": false})
	b.Build("gpu.all_reduce", mlir.Args{"value": b.Arg(0), "op": "add", "uniform": true})
	b.Build("linalg.conv_2d_nhwc_hwcf", mlir.Args{
		"inputs": []mlir.Value{b.Arg(1), b.Arg(2)}, "outputs": []mlir.Value{b.Arg(3)}, "strides": []int{2, 2}, "dilations": nil,
	})
	b.Build("func.return", nil)

	want, readErr := os.ReadFile("../../wasm/testdata/builders.golden")
	got, err := module.Text()
	if err := errors.Join(readErr, err, module.Verify()); err != nil || got+"\n" != string(want) {
		t.Errorf("got\n%s\nwant\n%s\nerror: %v", got, want, err)
	}
}

func testNumbers(t *testing.T, engine mlir.Engine) {
	c := open(t, engine)
	module, body := c.NewModule()
	flag := body.Build("arith.constant", mlir.Args{"value": c.Attribute("true")}).Result(0)
	body.Build("llvm.intr.expect.with.probability", mlir.Args{"val": flag, "expected": flag, "prob": 1})
	if text, err := module.Text(); err != nil || !strings.Contains(text, "%true, %true, 1.000000e+00 : i1") {
		t.Errorf("an integer for a float parameter gave\n%s\nerror: %v", text, err)
	}
}

func testOversized(t *testing.T, engine mlir.Engine) {
	conn, err := engine.Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	for _, step := range []struct {
		size int
		want wire.Status
	}{{513 << 20, wire.StatusRefused}, {16, wire.StatusOK}} {
		reply, err := conn.Exchange(t.Context(), make([]byte, step.size))
		if err != nil {
			t.Fatal(err)
		}
		r := wire.Reader{Bytes: reply}
		if _, status, size := r.Word(), wire.Status(r.Word()), r.Int(); status != step.want || size != len(r.Bytes) {
			t.Errorf("a request of %d bytes: got %q, want status %d", step.size, reply, step.want)
		}
	}
}

func testMistakes(t *testing.T, engine mlir.Engine) {
	alien := open(t, engine).Type("i32")
	for want, mistake := range map[string]func(*mlir.Context, mlir.Block){
		"no builder named 'gpu.block'": func(_ *mlir.Context, b mlir.Block) { b.Build("gpu.block", nil) },
		"has no parameter 'dim'":       func(_ *mlir.Context, b mlir.Block) { b.Build("gpu.block_dim", mlir.Args{"dim": "x"}) },
		"'value' of gpu.all_reduce must be a value": func(_ *mlir.Context, b mlir.Block) {
			b.Build("gpu.all_reduce", mlir.Args{"value": 1})
		},
		"cannot be a struct {}": func(_ *mlir.Context, b mlir.Block) { b.Build("gpu.block_dim", mlir.Args{"dimension": struct{}{}}) },
		"another context":       func(_ *mlir.Context, b mlir.Block) { b.Build("gpu.alloc", mlir.Args{"memref": alien}) },
		"no result 0":           func(_ *mlir.Context, b mlir.Block) { b.Build("gpu.barrier", nil).Result(0) },
		"has no region 0":       func(_ *mlir.Context, b mlir.Block) { b.Build("gpu.barrier", nil).AddBlock(0) },
		"name cannot be empty": func(c *mlir.Context, b mlir.Block) {
			b.Build("gpu.barrier", nil).SetAttribute("", c.Attribute("unit"))
		},
		"has a terminator": func(_ *mlir.Context, b mlir.Block) {
			b.Build("func.return", nil)
			b.Build("gpu.barrier", nil)
		},
		"expected non-function type": func(c *mlir.Context, _ mlir.Block) { c.Type("float") },
	} {
		c := open(t, engine)
		module, body := c.NewModule()
		mistake(c, body)
		body.Build("later.mistake", nil).AddBlock(3).Arg(4)
		if _, err := module.Text(); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "mlir_test.go:") {
			t.Errorf("got %v, want the caller's line and %q", err, want)
		}
	}
	if err := (mlir.Block{}).Build("gpu.barrier", nil).Verify(); err == nil {
		t.Error("the zero block built something")
	}
}

func testDiagnostics(t *testing.T, engine mlir.Engine) {
	c := open(t, engine)
	padding := strings.Repeat(" ", 1<<20)
	_, err := c.Parse("k.mlir", padding+"\nfunc.func @f() -> i32 {\n  return\n}")
	refused, ok := errors.AsType[*mlir.Error](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	d := refused.Diagnostics[0]
	if d.File != "k.mlir" || d.Line != 3 || d.Column != 3 || !strings.HasPrefix(d.Message, "'func.return' op has 0 operands") ||
		d.Notes[0].Severity != mlir.SeverityNote {
		t.Errorf("got %v", d)
	}
	if _, err := c.Parse("-", "module {}"); err != nil {
		t.Errorf("the context is no longer usable: %v", err)
	}
}

func testEndings(t *testing.T, engine mlir.Engine) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c, err := mlir.NewContext(ctx, engine)
	if err != nil {
		t.Fatal(err)
	}
	module, _ := c.NewModule()
	cancel()
	if err := module.Verify(); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
	if err := errors.Join(c.Close(), c.Close()); err != nil || !errors.Is(module.Verify(), mlir.ErrClosed) {
		t.Errorf("after closing: %v, %v", err, module.Verify())
	}
}
