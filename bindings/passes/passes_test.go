package passes_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/passes"
)

const source = `func.func private @unused()
func.func @f() -> i32 {
  %0 = arith.constant 2 : i32
  %1 = arith.constant 2 : i32
  %2 = arith.addi %0, %1 : i32
  return %2 : i32
}`

func prepare(t *testing.T, engine mlir.Engine, pipeline string) (*passes.Manager, mlir.Op) {
	c := enginetest.Open(t, engine)
	module, err := c.Parse("in.mlir", source)
	if err != nil {
		t.Fatal(err)
	}
	manager, err := passes.Parse(c, pipeline)
	if err != nil {
		t.Fatal(err)
	}
	return manager, module
}

// failsCleanly runs manager, and returns the error after checking that nothing was lost.
func failsCleanly(t *testing.T, manager *passes.Manager, module mlir.Op, want string) error {
	t.Helper()
	before, _ := module.Text(mlir.PrintDebugInfo)
	err := manager.Run(t.Context(), module)
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("want %q, got %v", want, err)
	}
	if after, err := module.Text(mlir.PrintDebugInfo); after != before || err != nil {
		t.Errorf("the module became %s, %v", after, err)
	}
	return err
}

func TestCanonicalizeNeedsNoLLVM(t *testing.T) {
	t.Setenv("MLIRKIT_MLIR_OPT", "")
	t.Setenv("MLIRKIT_LLVM_BIN", t.TempDir())
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		manager, module := prepare(t, engine, "any(canonicalize{max-iterations=1 test-convergence})")
		failsCleanly(t, manager, module, "did not converge")
		manager, module = prepare(t, engine, "any(canonicalize)")
		if err := manager.Run(t.Context(), module); err != nil || manager.NeedsLLVM() || !strings.Contains(module.String(), "return %c4_i32") {
			t.Errorf("got %v, %v", module, err)
		}
	})
}

func TestFailingPassesAreUndone(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		manager, module := prepare(t, engine, "any(cse,symbol-dce)")
		refusal := errors.New("no")
		manager.AddFunc("refuse", func(op mlir.Op) error {
			if strings.Contains(op.String(), "unused") {
				t.Error("the earlier passes have not run")
			}
			return refusal
		})
		if err := failsCleanly(t, manager, module, "pass refuse: no"); !errors.Is(err, refusal) || manager.NeedsLLVM() {
			t.Errorf("got %v", err)
		}
		manager, module = prepare(t, engine, "any(cse,func.func(symbol-dce))")
		failsCleanly(t, manager, module, "in.mlir:1:1: error: 'func.func' op  was scheduled")
		if err := manager.Add("cse{"); err == nil {
			t.Error("a faulty pipeline was accepted")
		}
	})
}

func TestTroubleWithTheTool(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the fake tools are shell scripts")
	}
	const version = `[ "$1" = --version ] && echo "LLVM version 22.1.0" && exit` + "\n"
	for _, c := range []struct{ script, want string }{
		{"", "apt install mlir-22-tools"},
		{"echo LLVM version 19.1.7", "is of LLVM 19"},
		{version + "echo last words >&2; exit 70", "crashed (exit status 70)\nlast words"},
		{version + "exec sleep 60", "timed out"},
		{version + "exit 1", "failed without a diagnostic"},
		{version + "echo 'in.mlir:3:8: error: refused' >&2; exit 1", "in.mlir:3:8: error: refused"},
	} {
		folder := t.TempDir()
		t.Setenv("MLIRKIT_MLIR_OPT", "")
		t.Setenv("MLIRKIT_LLVM_BIN", folder)
		if t.Setenv("MLIRKIT_LLVM_TIMEOUT", ""); c.want == "timed out" {
			t.Setenv("MLIRKIT_LLVM_TIMEOUT", "0.5")
		}
		if c.script != "" {
			if err := os.WriteFile(filepath.Join(folder, "mlir-opt"), []byte("#!/bin/sh\n"+c.script), 0o700); err != nil {
				t.Fatal(err)
			}
		}
		enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
			manager, module := prepare(t, engine, "builtin.module(cse,control-flow-sink)")
			var diagnosed *mlir.Error
			if err := failsCleanly(t, manager, module, c.want); errors.Is(err, passes.ErrTool) == errors.As(err, &diagnosed) {
				t.Errorf("%v is of the wrong kind", err)
			}
		})
	}
}

func TestAMisspeltPassWithoutTheTool(t *testing.T) {
	t.Setenv("MLIRKIT_MLIR_OPT", "")
	t.Setenv("MLIRKIT_LLVM_BIN", t.TempDir())
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		manager, module := prepare(t, engine, "builtin.module(cse,mem2rag)")
		if err := failsCleanly(t, manager, module, "did you mean 'mem2reg'?"); errors.Is(err, passes.ErrTool) {
			t.Errorf("%v is of the wrong kind", err)
		}
	})
}

func needTool(t *testing.T) {
	if _, err := exec.LookPath("mlir-opt-22"); err != nil && os.Getenv("MLIRKIT_REQUIRE_LLVM") != "1" {
		t.Skip(err)
	}
}

func TestInstalledTool(t *testing.T) {
	needTool(t)
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		manager, module := prepare(t, engine, "builtin.module(canonicalize,control-flow-sink)")
		ops := map[string]mlir.Op{}
		for op := range module.Walk() {
			ops[op.Name()] = op
		}
		if err := manager.Run(t.Context(), module); err != nil {
			t.Fatal(err)
		}
		const want = "func.func @f() -> i32 {\n  %c4_i32 = arith.constant 4 : i32\n  return %c4_i32 : i32\n}"
		if got := ops["func.func"].String(); got != want {
			t.Errorf("got %s", got)
		}
		if _, err := ops["arith.addi"].Text(); err == nil {
			t.Error("an operation that was folded away still prints")
		}
		manager, module = prepare(t, engine, "builtin.module(no-such-pass)")
		failsCleanly(t, manager, module, "'no-such-pass' does not refer to a registered pass")

		manager, module = prepare(t, engine, "builtin.module(mem2rag)")
		failsCleanly(t, manager, module, "did you mean 'mem2reg'?")

		manager, module = prepare(t, engine, "builtin.module(convert-arith-to-spirv,canonicalize,convert-spirv-to-llvm,cse)")
		if err := manager.Run(t.Context(), module); err != nil || !strings.Contains(module.String(), "llvm.mlir.constant(4 : i32)") {
			t.Errorf("got %v and %s", err, module)
		}

		manager, module = prepare(t, engine, "builtin.module(convert-arith-to-emitc)")
		manager.AddFunc("refuse", func(mlir.Op) error { return errors.New("no") })
		failsCleanly(t, manager, module, "pass refuse: no")
		if _, err := module.Context().Parse("", `"my.op"() : () -> ()`); err == nil {
			t.Error("a pipeline that was undone left unregistered dialects allowed")
		}
	})
}

func TestWhatAScriptPrintsGoesToTheLog(t *testing.T) {
	needTool(t)
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		manager, module := prepare(t, engine, "builtin.module(transform-interpreter)")
		module, err := module.Context().Parse("script.mlir", `module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    transform.annotate %root "test.seen" : !transform.any_op
    transform.print %root {name = "halfway"} : !transform.any_op
    transform.yield
  }
}`)
		var log strings.Builder
		if manager.Log = &log; err == nil {
			err = manager.Run(t.Context(), module)
		}
		if err != nil || !strings.Contains(module.String(), "attributes {test.seen") || !strings.HasPrefix(log.String(), "[[[ IR printer: halfway ]]]") {
			t.Errorf("got %v, %v, and the log %q", module, err, &log)
		}
	})
}

func TestACancelledRunChangesNothing(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		manager, module := prepare(t, engine, "any(symbol-dce)")
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if err := manager.Run(ctx, module); !errors.Is(err, context.Canceled) || !strings.Contains(module.String(), "unused") {
			t.Errorf("got %v and %s", err, module)
		}
	})
}
