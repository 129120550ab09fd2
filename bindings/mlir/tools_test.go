package mlir_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/dialects/arith"
	"github.com/mlirkit/mlirkit/bindings/dialects/funcs"
	"github.com/mlirkit/mlirkit/bindings/dialects/gpu"
	"github.com/mlirkit/mlirkit/bindings/dialects/scf"
	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func TestParsingATypoLeavesTheContextUsable(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		for range 2 { // a failure is not remembered as an answer
			typ, typeErr := c.ParseType("tensor<4xf33>")
			attr, attrErr := c.ParseAttr("dense<")
			for _, err := range []error{typeErr, attrErr} {
				if _, ok := errors.AsType[*mlir.Error](err); !ok || !typ.IsNil() || !attr.IsNil() {
					t.Errorf("got %v, %v and %v", typ, attr, err)
				}
			}
		}
		equal(t, all(c.ParseType("tensor<4 x f32>")), "[tensor<4xf32> <nil>]")
	})
}

func TestSymbols(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		module := parse(t, c, `func.func private @g()
			func.func @f() { call @g() : () -> ()  return }
			module @inner { func.func private @g() }`)
		ops := slices.Collect(module.Walk())
		g, f, call, inner, innerG := ops[1], ops[2], ops[3], ops[5], ops[6]
		none := module.Parent()
		expect := func(got []mlir.Op, want ...mlir.Op) {
			if t.Helper(); !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		}
		expect([]mlir.Op{call.Resolve(call.Attr("callee")), call.Lookup("inner", "g"), inner.Lookup("g"), inner.Lookup("f"), module.Lookup("f", "g")},
			g, innerG, innerG, none, none)

		f.SetAttr("sym_name", c.StringAttr("h"))
		g.Erase()
		expect([]mlir.Op{module.Lookup("f"), module.Lookup("h"), module.Lookup("g")}, none, f, none)
		f.Before().Move(innerG)
		added := funcs.Func(f.Before(), "f", c.Function(nil), nil)
		expect([]mlir.Op{module.Lookup("f"), inner.Lookup("g"), module.Lookup("g")}, added, none, innerG)
		if err := c.Err(); err != nil {
			t.Error(err)
		}
	})
}

func TestNewOperationsTakeTheirNeighboursLocation(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		ops := slices.Collect(parse(t, c, `%0 = arith.constant 1 : index loc("first")  %1 = arith.constant 2 : index loc("last")`).Walk())
		first, last := ops[1], ops[2]
		x := arith.ConstantIndex(first.Before(), 3)
		loop := scf.For(first.After(), x, x, x, nil, func(b mlir.Builder, _ []mlir.Value) { b.Build("index.constant", mlir.Args{"value": 1}) })
		for op := range loop.Walk() {
			equal(t, op.Location(), `loc("first")`)
		}
		equal(t, all(x.Location(), loop.Region(0).Entry().Arg(0).Location(), arith.ConstantIndex(last.After(), 4).Location(),
			arith.ConstantIndex(last.Block().Start(), 5).Location(), last.After().Block() == last.Block()),
			`[loc("first") loc("first") loc("last") loc(unknown) true]`)
		c.SetLocation(c.NameLoc("chosen", mlir.Attr{}))
		equal(t, arith.ConstantIndex(first.Before(), 6).Location(), `loc("chosen")`)
	})
}

func TestSplatConstants(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		module, b := c.NewModule()
		arith.ConstantInt(b, c.Type("vector<[4]xi8>"), -1)
		arith.ConstantFloat(b, c.Tensor(c.BF16(), 2, 3), 0.5)
		equal(t, module, parse(t, c, "%0 = arith.constant dense<-1> : vector<[4]xi8>  %1 = arith.constant dense<0.5> : tensor<2x3xbf16>").String())
		arith.ConstantInt(b, c.Tensor(c.I8(), mlir.Dynamic), 1)
		wantError(t, c.Err(), "static shape", "tools_test.go")
	})
}

func TestKernelBuffers(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		const tile, scratch = "memref<8xf32, #gpu.address_space<workgroup>>", "memref<2xi8, #gpu.address_space<private>>"
		options := gpu.FuncOptions{Kernel: true, Workgroup: []mlir.Type{c.Type(tile)}, Private: []mlir.Type{c.Type(scratch)}}
		module, b := c.NewModule()
		var kernel mlir.Op
		var args []mlir.Value
		gpu.Module(b, "m", func(b mlir.Builder, _ []mlir.Value) {
			kernel = gpu.Func(b, "k", c.Function([]mlir.Type{c.F32()}), func(b mlir.Builder, given []mlir.Value) {
				args = given
				gpu.Return(b)
			}, options)
		})
		equal(t, module, parse(t, c, "gpu.module @m { gpu.func @k(%x: f32) workgroup(%t: "+tile+") private(%s: "+scratch+") kernel { gpu.return } }").String())
		if view := gpu.FuncOp(kernel); !slices.Equal(view.Workgroup(), args[1:2]) || !slices.Equal(view.Private(), args[2:]) {
			t.Errorf("the buffers are %v and %v", view.Workgroup(), view.Private())
		}
	})
}

// chain returns the values of a function that has so many.
func chain(c *mlir.Context, count int) (values []mlir.Value) {
	_, b := c.NewModule()
	funcs.Func(b, "chain", c.Function([]mlir.Type{c.I32()}), func(b mlir.Builder, args []mlir.Value) {
		for x := args[0]; len(values) < count; values = append(values, x) {
			x = arith.AddI(b, x, x)
		}
		funcs.Return(b)
	})
	return values
}

// Naming a function's values allocates in proportion to them, so allocation shows how often that is done.
func TestPrintingEachValueIsLinear(t *testing.T) {
	const count = 4000
	values := chain(enginetest.Open(t, native.New()), count)
	allocated := func(values []mlir.Value) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		for _, v := range values {
			if name := v.String(); !strings.HasPrefix(v.Op().String(), name+" = ") {
				t.Fatalf("%s is defined by %v", name, v.Op())
			}
		}
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	allocated(values[:1])
	if each := allocated(values) / count; each > 4*count {
		t.Errorf("each value took %d bytes", each)
	}
	last := values[count-1]
	equal(t, last, fmt.Sprint("%", count-1))
	arith.AddI(last.Op().Before(), values[0], values[0])
	equal(t, last, fmt.Sprint("%", count))
}

// BenchmarkValueNames prints each of 8,000 values of a function.
func BenchmarkValueNames(b *testing.B) {
	for b.Loop() {
		c := mlir.NewContext(b.Context(), native.New())
		for _, v := range chain(c, 8000) {
			_ = v.String()
		}
		c.Close()
	}
}
