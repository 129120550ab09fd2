package mlir_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/dialects/arith"
	"github.com/mlirkit/mlirkit/bindings/dialects/funcs"
	"github.com/mlirkit/mlirkit/bindings/dialects/gpu"
	"github.com/mlirkit/mlirkit/bindings/dialects/linalg"
	"github.com/mlirkit/mlirkit/bindings/dialects/ptr"
	"github.com/mlirkit/mlirkit/bindings/dialects/shard"
	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func parse(t *testing.T, c *mlir.Context, text string) mlir.Op {
	t.Helper()
	module, err := c.Parse("test.mlir", text)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func equal(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got\n%v\nwant\n%s", got, want)
	}
}

// TestBuilding builds one function with the typed builders and by name, and expects
// what mlir-opt prints for it.
func TestBuilding(t *testing.T) {
	typed := func(b mlir.Builder, args []mlir.Value) {
		size := gpu.BlockDim(b, gpu.DimensionX, gpu.BlockDimOptions{UpperBound: new(int64(1024))})
		gpu.Alloc(b, b.Context().Type("memref<?xf32>"), []mlir.Value{size})
		gpu.AllReduce(b, args[0], gpu.AllReduceOptions{Op: gpu.AllReduceOperationAdd, Uniform: true})
		linalg.Conv2DNhwcHwcf(b, args[1:3], args[3:], linalg.Conv2DNhwcHwcfOptions{Strides: []int64{2, 2}})
		funcs.Return(b)
	}
	byName := func(b mlir.Builder, args []mlir.Value) {
		size := b.Build("gpu.block_dim", mlir.Args{"dimension": "x", "upper_bound": 1024}).Result(0)
		b.Build("gpu.alloc", mlir.Args{"memref": b.Context().Type("memref<?xf32>"), "dynamic_sizes": []mlir.Value{size}})
		b.Build("gpu.all_reduce", mlir.Args{"value": args[0], "op": "add", "uniform": true})
		b.Build("linalg.conv_2d_nhwc_hwcf", mlir.Args{"inputs": args[1:3], "outputs": args[3:], "strides": []int{2, 2}, "dilations": nil})
		b.Create("func.return", mlir.State{})
	}
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		f32 := c.F32()
		inputs := []mlir.Type{f32, c.Tensor(f32, 1, 9, 9, 3), c.Tensor(f32, 3, 3, 3, 8), c.Tensor(f32, 1, 4, 4, 8)}
		for _, body := range []mlir.Body{typed, byName, typed} {
			module, b := c.NewModule()
			funcs.Func(b, "all", c.Function(inputs), body)
			if err := module.Verify(); err != nil {
				t.Fatal(err)
			}
			for golden, flag := range map[string]mlir.PrintFlag{"builders.golden": 0, "builders.generic.golden": mlir.PrintGeneric} {
				text, err := module.Text(flag)
				if err != nil {
					t.Fatal(err)
				}
				equal(t, text+"\n", readFile(t, "../../wasm/testdata/"+golden))
			}
		}
	})
}

func TestOptionalAndNarrowIntegers(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		module, b := c.NewModule()
		shard.Grid(b, "g", 2, 2)
		funcs.Func(b, "f", c.Function([]mlir.Type{c.Type("!ptr.ptr<#ptr.generic_space>")}), func(b mlir.Builder, args []mlir.Value) {
			load := ptr.Load(b, c.F32(), args[0], ptr.LoadOptions{Alignment: 8}).Op()
			equal(t, load.Attr("alignment"), "[8]")
			equal(t, ptr.LoadOp(load).Alignment(), "8")
			equal(t, ptr.LoadOp(ptr.Load(b, c.F32(), args[0]).Op()).Alignment(), "0")
			equal(t, b.Build("ptr.load", mlir.Args{"value": c.F32(), "ptr": args[0], "alignment": 8}).Attr("alignment"), "[8]")

			sizes := []mlir.Type{c.Index()}
			equal(t, shard.GridShape(b, sizes, "g", shard.GridShapeOptions{Axes: []int64{1}}).Attr("axes"), "array<i16: 1>")
			equal(t, b.Build("shard.grid_shape", mlir.Args{"result": sizes, "grid": "g", "axes": []int{1}}).Attr("axes"), "array<i16: 1>")
			funcs.Return(b)
		})
		if err := module.Verify(); err != nil {
			t.Error(err)
		}
	})
}

// TestLongBlock crosses the sizes of the queue and of a batch of operations.
func TestLongBlock(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		module, b := c.NewModule()
		const count = 5000
		for i := range int64(count) {
			arith.ConstantIndex(b, i)
		}
		next := int64(0)
		for op := range module.Region(0).Entry().Ops() {
			if constant, _ := arith.AsConstantOp(op); constant.Value().Int() != next {
				t.Fatalf("operation %d is %v", next, op)
			}
			next++
		}
		equal(t, next, fmt.Sprint(count))
	})
}

func TestTypesAndAttributes(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		f32, i8, pair := c.F32(), c.I8(), func(elem mlir.Type) mlir.Type { return c.Tensor(elem, 2) }
		for text, got := range map[string]mlir.Type{
			"i3": c.Integer(3), "complex<f32>": c.Complex(f32), "tuple<i8, f32>": c.Tuple(i8, f32),
			"vector<2x3xi8>": c.Vector(i8, 2, 3), "tensor<f32>": c.Tensor(f32), "memref<?x2xf32>": c.MemRef(f32, mlir.Dynamic, 2),
			"(i8) -> (f32, i8)": c.Function([]mlir.Type{i8}, f32, i8),
		} {
			if equal(t, got, text); got != c.Type(text) {
				t.Errorf("%s is not ==", text)
			}
		}
		for text, got := range map[string]mlir.Attr{
			"unit": c.UnitAttr(), "-1 : i8": c.IntAttr(i8, 255), "1.500000e+00 : f16": c.FloatAttr(c.F16(), 1.5),
			`"a\22"`: c.StringAttr(`a"`), "f32": c.TypeAttr(f32), "@a::@b": c.SymbolRefAttr("a", "b"),
			"[true, false]": c.ArrayAttr(c.BoolAttr(true), c.BoolAttr(false)), "array<i8: 1, -2>": c.DenseArrayAttr(i8, 1, -2),
			"{a, b = true}":   c.DictionaryAttr(map[string]mlir.Attr{"b": c.BoolAttr(true), "a": c.UnitAttr()}),
			`loc("a.go":1:2)`: c.FileLoc("a.go", 1, 2), "dense<7> : tensor<2xindex>": c.DenseInts(pair(c.Index()), 7),
			"dense<[1, -2]> : tensor<2xi16>":                       c.DenseInts(pair(c.I16()), 1, -2),
			"dense<[1, -2]> : tensor<2xi24>":                       c.DenseInts(pair(c.Integer(24)), 1, -2),
			"dense<[true, false]> : tensor<2xi1>":                  c.DenseInts(pair(c.I1()), 1, 0),
			"dense<[1.000000e+00, 5.000000e-01]> : tensor<2xf32>":  c.DenseFloats(pair(f32), 1, 0.5),
			"dense<[1.000000e+00, 5.000000e-01]> : tensor<2xbf16>": c.DenseFloats(pair(c.BF16()), 1, 0.5),
		} {
			if equal(t, got, text); got != c.Attr(text) {
				t.Errorf("%s is not ==", text)
			}
		}
		vector := c.Type("vector<2x[4]xbf16>")
		inputs, results := c.Type("(i8) -> (f32, i1)").Signature()
		equal(t, []any{vector.Kind(), vector.Shape(), vector.Elem().Width(), inputs, results, c.Tuple(i8).Elems(), f32.Elem()},
			"[VectorType [2 4] 16 [i8] [f32 i1] [i8] <nil>]")
		equal(t, []any{
			c.Attr("255 : i8").Int(), c.Attr("255 : ui8").Int(), c.Attr("true").Int(), c.Attr("-3 : index").Int(), c.Attr("0.5 : f16").Float(),
			c.Attr("@a::@b").Text(), c.Attr("dense<3> : tensor<2xi8>").Ints(), c.Attr("[1, 2]").Ints(), c.Attr("array<i32: -1>").Ints(),
			c.Attr("dense<[1, 2]> : tensor<2xi16>").Bytes(), maps.Collect(c.Attr("{a = 1}").Entries()),
		}, "[-1 255 1 -3 0.5 b [3 3] [1 2] [-1] [1 0 2 0] map[a:1 : i64]]")
		if err := c.Err(); err != nil {
			t.Error(err)
		}
	})
}

// TestNumbersAreTheCores checks what the package repeats so as not to link the core.
func TestNumbersAreTheCores(t *testing.T) {
	for ours, cores := range map[mlir.Kind]ir.Kind{
		mlir.IntegerType: ir.IntegerType, mlir.MemRefType: ir.MemRefType, mlir.DialectType: ir.DialectType,
		mlir.StringAttr: ir.StringAttr, mlir.DenseArrayAttr: ir.DenseArrayAttr, mlir.DialectAttr: ir.DialectAttr,
		mlir.DenseResourceAttr: ir.DenseResourceAttr, mlir.DistinctAttr: ir.DistinctAttr,
		mlir.FileLoc: ir.FileLoc, mlir.FusedLoc: ir.FusedLoc, mlir.AffineAdd: ir.AffineAdd, mlir.AffineSymbol: ir.AffineSymbol,
	} {
		if uint8(ours) != uint8(cores) {
			t.Errorf("%v is %d in the core", ours, cores)
		}
	}
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c, core := enginetest.Open(t, engine), core.NewContext()
		for format := range number.NumFormats {
			want := core.Float(format)
			equal(t, c.Type(want.String()).Width(), fmt.Sprint(want.Width()))
		}
	})
}

const branches = `func.func @f(%arg0: i32, %arg1: i32) -> i32 {
  %0 = arith.addi %arg0, %arg1 : i32
  %1 = arith.muli %0, %0 : i32
  cf.br ^bb1
^bb1:
  return %1 : i32
}`

func names(ops []mlir.Op) (names []string) {
	for _, op := range ops {
		names = append(names, op.Name())
	}
	return names
}

func TestReading(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		module := parse(t, enginetest.Open(t, engine), branches)
		ops := slices.Collect(module.Walk())
		equal(t, names(ops), "[builtin.module func.func arith.addi arith.muli cf.br func.return]")
		f, add, mul, br := ops[1], ops[2], ops[3], ops[4]
		blocks := f.Region(0).Blocks()
		for i, holds := range []bool{
			add.Parent() == f, module.Parent().IsNil(), add.Block() == blocks[0], blocks[1].Region() == f.Regions()[0],
			add.Operand(1) == blocks[0].Arg(1), add.Operand(0).Op().IsNil(), add.Operand(0).Block() == blocks[0],
			mul.Operand(0).Op() == add, mul.Result(0).Block() == blocks[0], br.Successors()[0] == blocks[1],
			blocks[0].First() == add, blocks[0].Last() == br, f.Attr("nothing").IsNil(), mul.Before().Block() == blocks[0],
		} {
			if !holds {
				t.Errorf("fact %d does not hold", i)
			}
		}
		uses := 0
		for user, index := range add.Result(0).Uses() {
			if uses++; user.Operand(index) != add.Result(0) {
				t.Errorf("%v has no use at %d", user, index)
			}
		}
		equal(t, []any{uses, mul.Result(0), add.Location(), f.Attr("sym_name")}, `[2 %1 loc("test.mlir":2:8) "f"]`)
	})
}

func TestEditing(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		module := parse(t, c, branches)
		ops := slices.Collect(module.Walk())
		f, add, mul, br := ops[1], ops[2], ops[3], ops[4]
		entry, exit := add.Block(), br.Successors()[0]

		one := arith.ConstantInt(entry.Start(), c.I32(), 1)
		add.SetOperand(1, one)
		entry.EraseArg(1)
		wide := entry.AddArg(c.I8())
		wide.SetType(c.I64())
		f.SetAttr("function_type", c.TypeAttr(c.Function([]mlir.Type{c.I32(), wide.Type()}, c.I32())))
		again := add.After().Clone(add)
		add.Result(0).ReplaceUses(again.Result(0))
		add.Erase()
		exit.Start().Move(mul)
		mul.SetAttr("a.kept", c.UnitAttr())
		mul.SetAttr("a.dropped", c.UnitAttr())
		mul.RemoveAttr("a.dropped")
		br.Erase()
		arith.SubI(entry.End(), one, one)
		entry.End().Create("cf.br", mlir.State{Successors: []mlir.Block{entry}}).SetSuccessor(0, exit)
		equal(t, module, parse(t, c, `func.func @f(%x: i32, %y: i64) -> i32 {
			  %one = arith.constant 1 : i32
			  %0 = arith.addi %x, %one : i32
			  %1 = arith.subi %one, %one : i32
			  cf.br ^exit
			^exit:
			  %2 = arith.muli %0, %0 {a.kept} : i32
			  return %2 : i32
			}`).String())

		var visited []mlir.Op
		for op := range module.Walk() {
			if visited = append(visited, op); op == f {
				f.Erase()
			}
		}
		equal(t, []any{len(visited), module}, "[2 module {\n}\n]")
	})
}

func TestLocations(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		_, b := c.NewModule()
		c.SetLocation(c.FileLoc("a.dsl", 3, 4))
		first := arith.ConstantIndex(b, 1).Op()
		c.SetLocation(mlir.Attr{})
		second, third := arith.ConstantIndex(b, 1).Op(), arith.ConstantIndex(b, 1).Op()
		third.SetLocation(c.Attr(`loc("name")`))
		equal(t, []any{first.Location(), second.Location(), third.Location()}, `[loc("a.dsl":3:4) loc(unknown) loc("name")]`)
	})
}

func TestBytecode(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		module := parse(t, enginetest.Open(t, engine), branches)
		data, err := module.Bytecode()
		if err != nil || !strings.HasPrefix(string(data), "ML\xefR") {
			t.Fatalf("%q, %v", data, err)
		}
		equal(t, parse(t, enginetest.Open(t, engine), string(data)), module.String())
		_, err = module.BytecodeOf(99)
		wantError(t, err, "99")
	})
}

func TestUpgrade(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		module, err := c.Upgrade("old.mlir", `"func"() ({
			^bb0(%x: i32):
			  %0 = "std.addi"(%x, %x) : (i32, i32) -> i32
			  "std.return"(%0) : (i32) -> ()
			}) {sym_name = "f", type = (i32) -> i32} : () -> ()`)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, names(slices.Collect(module.Walk())), "[builtin.module func.func arith.addi func.return]")
		_, err = c.Upgrade("old.mlir", "?")
		wantError(t, err, "old.mlir:1:")
	})
}

func TestLoadSchema(t *testing.T) {
	const schema = `schema 1
dialect toy

op toy.negate NegateOp
  operand input Any
  result output Any derived $input parsed $input
  infers
  hooks verify
  format $input attr-dict ` + "`:`" + ` type($input)

constraint Any
`
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		var warnings []mlir.Diagnostic
		c := enginetest.Open(t, engine, mlir.WithWarnings(func(d mlir.Diagnostic) { warnings = append(warnings, d) }))
		_, err := c.LoadSchema("schema 1\nnonsense")
		wantError(t, err, "line 2")
		if name, err := c.LoadSchema(schema); name != "toy" || err != nil || len(warnings) != 1 {
			t.Fatalf("%q, %v, %v", name, err, warnings)
		}
		_, b := c.NewModule()
		equal(t, b.Build("toy.negate", mlir.Args{"input": arith.ConstantIndex(b, 1)}), "%0 = toy.negate %c1 : index")
	})
}
