package mlir_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/dialects/arith"
	"github.com/mlirkit/mlirkit/bindings/dialects/funcs"
	"github.com/mlirkit/mlirkit/bindings/dialects/gpu"
	"github.com/mlirkit/mlirkit/bindings/dialects/llvm12/std"
	nvvm23 "github.com/mlirkit/mlirkit/bindings/dialects/llvm23/nvvm"
	"github.com/mlirkit/mlirkit/bindings/dialects/nvvm"
	"github.com/mlirkit/mlirkit/bindings/dialects/scf"
	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want %q", err, part)
		}
	}
}

func TestFirstErrorIsKeptWithItsLine(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		foreign, other := enginetest.Open(t, engine).NewModule()
		var c *mlir.Context
		var b mlir.Builder
		var x, erased mlir.Value
		for want, mistake := range map[string]func(){
			"'rhs' of arith.addi is nil":                                  func() { arith.AddI(b, x, mlir.Value{}) },
			"'lhs' of arith.addi has been erased":                         func() { arith.AddI(b, erased, x) },
			"'lhs' of arith.addi belongs to another context":              func() { arith.AddI(b, arith.ConstantIndex(other, 1), x) },
			"the operation belongs to another context":                    func() { b.Move(foreign) },
			`is "w", but a Dimension is one of: x, y, z`:                  func() { gpu.BlockDim(b, "w") },
			"has the bits 0x100":                                          func() { arith.AddF(b, x, x, arith.AddFOptions{Fastmath: 256}) },
			"takes one struct of options, but got 2":                      func() { gpu.Wait(b, gpu.WaitOptions{}, gpu.WaitOptions{}) },
			"300 does not fit in i8":                                      func() { arith.ConstantInt(b, c.I8(), 300) },
			"expected a float type, but got index":                        func() { arith.ConstantFloat(b, c.Index(), 1) },
			"already has a terminator":                                    func() { funcs.Return(b); arith.ConstantIndex(b, 1) },
			"'arith.constant' at the end":                                 func() { b.Build("func.return", nil); arith.ConstantIndex(b, 1) },
			"there is no result 1: there are 1":                           func() { x.Op().Result(1) },
			"there is no region 0":                                        func() { x.Op().Region(0).AddBlock() },
			"expected non-function type":                                  func() { c.Type("memref<") },
			"no builder named 'gpu.nothing'":                              func() { b.Build("gpu.nothing", nil) },
			"cannot be a struct {}":                                       func() { b.Build("gpu.block_dim", mlir.Args{"dimension": struct{}{}}) },
			"is in no block":                                              func() { b.Block().Region().Op().Before() },
			"is not a location":                                           func() { c.SetLocation(c.UnitAttr()) },
			"func.return was given a zero builder":                        func() { funcs.Return(mlir.Builder{}, x) },
			"the type was given to a zero handle":                         func() { arith.ConstantInt(mlir.Builder{}, c.I8(), 1) },
			"the value was given to a zero handle":                        func() { mlir.Op{}.SetOperand(0, x) },
			"value was given to a zero handle, builder":                   func() { mlir.Builder{}.Build("func.return", mlir.Args{"operands_": x}) },
			"'lhs' of arith.addi was converted":                           func() { arith.AddI(b, mlir.Value(x.Op()), x) },
			"the value was converted":                                     func() { mlir.Value(c.Type("tuple<i1, i2, i3, i4, i5, i6>")).Type() },
			"the operation has been erased":                               func() { op := x.Op(); op.Erase(); _ = slices.Collect(op.Walk()) },
			"-1 does not fit in ui8":                                      func() { c.IntAttr(c.Type("ui8"), -1) },
			"128 does not fit in si8":                                     func() { c.DenseInts(c.Type("tensor<1xsi8>"), 128) },
			"-1 does not fit in ui128":                                    func() { c.IntAttr(c.Type("ui128"), -1) },
			"a file has no line -1":                                       func() { c.FileLoc("a", -1, 0) },
			"an operation's name cannot be empty":                         func() { b.Create("", mlir.State{}) },
			"'arith.addi' holds something else":                           func() { arith.AddIOp(x.Op()).Lhs() },
			"of LLVM 12, but the context is of LLVM 22":                   func() { std.Return(b) },
			"or import github.com/mlirkit/mlirkit/bindings/dialects/nvvm": func() { nvvm23.ReadPtxSregTidX(b) },
		} {
			c = mlir.NewContext(t.Context(), engine)
			var module mlir.Op
			module, b = c.NewModule()
			x, erased = arith.ConstantIndex(b, 1), arith.ConstantIndex(b, 2)
			erased.Op().Erase()
			mistake()
			c.Type("a later mistake")
			scf.For(b, x, x, x, nil, func(mlir.Builder, []mlir.Value) { t.Errorf("%s: a body ran after the error", want) })

			f := runtime.FuncForPC(reflect.ValueOf(mistake).Pointer())
			file, line := f.FileLine(f.Entry())
			_, err := module.Text()
			for _, err := range []error{err, c.Err(), module.Verify()} {
				wantError(t, err, want, fmt.Sprintf("%s:%d: ", file, line))
			}
			c.Close()
		}
	})
}

func TestPanicInABody(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		module, b := c.NewModule()
		defer func() {
			equal(t, recover(), "mine")
			b.Block().Last().Region(0).Entry().End().Build("func.return", nil)
			equal(t, module, "module {\n  func.func @f() {\n    return\n  }\n}\n")
		}()
		funcs.Func(b, "f", c.Function(nil), func(mlir.Builder, []mlir.Value) { panic("mine") })
	})
}

func TestReleases(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine, mlir.WithLLVM(23))
		module, b := c.NewModule()
		id := nvvm23.ReadPtxSregTidX(b)
		arith.AddI(b, id, id)
		if err := module.Verify(); err != nil || c.LLVM() != 23 {
			t.Errorf("LLVM %d: %v", c.LLVM(), err)
		}
		nvvm.ReadPtxSregTidX(b, c.I32())
		wantError(t, c.Err(), "of LLVM 22, but the context is of LLVM 23", "dialects/llvm23/nvvm")

		for _, release := range []int{0, 21, 256 + 22} {
			c := mlir.NewContext(t.Context(), engine, mlir.WithLLVM(release))
			wantError(t, c.Err(), fmt.Sprintf("LLVM %d is not supported", release))
			c.Close()
		}
	})
}

func TestInvalidInputLeavesTheContextUsable(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine, mlir.WithCallerLocations())
		_, err := c.Parse("bad.mlir", "\n  ?")
		if refusal, ok := errors.AsType[*mlir.Error](err); !ok || refusal.Diagnostics[0].File != "bad.mlir" {
			t.Errorf("got %v", err)
		}

		module, b := c.NewModule()
		x := arith.ConstantIndex(b, 1)
		_, file, line, _ := runtime.Caller(0)
		sum := arith.AddF(b, x, x)
		wantError(t, module.Verify(), fmt.Sprintf("%s:%d:", file, line+1), "operand #0 must be floating-point-like")
		if sum.Op().Erase(); module.Verify() != nil {
			t.Error(module.Verify())
		}
		wantError(t, sum.Op().Verify(), "has been erased")
	})
}

func TestEndings(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		ctx, cancel := context.WithCancel(t.Context())
		c := mlir.NewContext(ctx, engine)
		module, _ := c.NewModule()
		cancel()
		if err := module.Verify(); !errors.Is(err, context.Canceled) || !errors.Is(c.Err(), context.Canceled) {
			t.Errorf("after cancelling: %v, %v", err, c.Err())
		}
		c.Close()

		c = enginetest.Open(t, engine)
		module, b := c.NewModule()
		funcs.Func(b, "f", c.Function(nil), func(mlir.Builder, []mlir.Value) { c.Close() })
		if _, err := module.Text(); !errors.Is(err, mlir.ErrClosed) || c.Close() != nil {
			t.Errorf("after closing: %v", err)
		}
	})
	wantError(t, mlir.NewContext(t.Context(), nil).Err(), "needs a context.Context and an engine")
}

// TestNoMethodPanics calls every method with zero arguments, on handles that are zero,
// live, erased and closed. One engine does for its hundreds of contexts, as both run the
// same host and server.
func TestNoMethodPanics(t *testing.T) {
	handles := func(state string) (*mlir.Context, []any) {
		if state == "zero" {
			return nil, []any{new(mlir.Context), mlir.Op{}, mlir.Builder{}, mlir.Block{}, mlir.Region{}, mlir.Value{}, mlir.Type{}, mlir.Attr{},
				mlir.AffineExpr{}, mlir.AffineMap{}, mlir.IntegerSet{}}
		}
		c := mlir.NewContext(t.Context(), native.New())
		module, b := c.NewModule()
		all := []any{c, module, b, b.Block(), module.Region(0), arith.ConstantIndex(b, 1), c.F32(), c.BoolAttr(true),
			c.AffineDim(0), c.IdentityMap(1), c.Attr("affine_set<(i) : (i >= 0)>").IntegerSet()}
		if state == "erased" {
			module.Erase()
		} else if state == "closed" {
			c.Close()
		}
		return c, all
	}
	for _, state := range []string{"zero", "live", "erased", "closed"} {
		_, kinds := handles("zero")
		for i, kind := range kinds {
			for method := range reflect.TypeOf(kind).Methods() {
				c, all := handles(state)
				callWithZeros(reflect.ValueOf(all[i]).Method(method.Index))
				if err := c.Err(); err != nil && strings.Contains(err.Error(), "internal error") {
					t.Errorf("%s of a %s %T: %v", method.Name, state, kind, err)
				}
				c.Close()
			}
		}
	}
}

func callWithZeros(f reflect.Value) {
	var args []reflect.Value
	for in := range f.Type().Ins() {
		args = append(args, reflect.Zero(in))
	}
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	for _, result := range call(args) {
		if result.Kind() == reflect.Func && result.Type().CanSeq() {
			for range result.Seq() {
			}
		} else if result.Kind() == reflect.Func {
			for range result.Seq2() {
			}
		}
	}
}
