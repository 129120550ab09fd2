package upgrade_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/upgrade"
	"github.com/mlirkit/mlirkit/core/verify"
)

func read(t testing.TB, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func upgraded(source string, into *ir.Context) (string, error) {
	module, err := upgrade.Text(source, into, text.ParseOptions{}, 64<<20)
	if err != nil {
		return "", err
	}
	var options text.PrintOptions
	options.DebugInfo, options.LocalScope = true, true
	return text.Print(module, options)
}

func wantParts(t *testing.T, source string, parts ...string) {
	t.Helper()
	got, err := upgraded(source, core.NewContext())
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("want %s in\n%s", part, got)
		}
	}
}

func TestWhatMlirOptPrinted(t *testing.T) {
	wantParts(t, read(t, "testdata/printed.mlir"),
		"module @m {",
		"func.func private @g(f32, vector<3xindex> {a.b = 1 : i64}) -> (f32 {c.d}) loc(\"g\")",
		"scf.reduce(%cst : f32) {",
		`{my.note = "kept"} : f32 loc(fused["a.py":1:2, "sum"])`,
		"= 0 to %arg1 {",
		`linalg.fill {my.tag} ins(%0 : f32) outs(%arg0 : memref<?xf32>) loc("b.py":3:4)`)
}

func TestNodesKeepTheirIdentity(t *testing.T) {
	const list = `!llvm.struct<"list", (ptr, i32)>`
	attrs := "a.a = distinct[0]<1 : i8>, a.b = distinct[0]<1 : i8>, a.c = distinct[1]<1 : i8>, a.d = " + list +
		", a.e = dense_resource<blob> : tensor<1xi8>"
	source := "module attributes {" + attrs + `} {}
{-# dialect_resources: {builtin: {blob: "0x0100000007"}} #-}`
	wantParts(t, source, attrs)
	module, _ := upgrade.Text(source, core.NewContext(), text.ParseOptions{}, 0)
	if data := module.Attr("a.e").Resource().Data; string(data) != "\x07" {
		t.Errorf("the resource holds %q", data)
	}
}

func TestLongAffineSum(t *testing.T) {
	sum := "d0" + strings.Repeat(" + d0 floordiv 2 + d1 mod 3", 2000)
	wantParts(t, "module attributes {a.map = affine_map<(d0, d1) -> ("+sum+")>} {}", sum)
}

func inFunction(args, body string) string {
	return "func.func @f(" + args + ") {\n" + body + " loc(\"here\")\n\"std.return\"() : () -> ()\n}"
}

func TestWhatHasNoEquivalent(t *testing.T) {
	const gaps, complexes = "memref<2x2xf32, affine_map<(i, j) -> (i * 3 + j)>>", "memref<1xcomplex<f32>>"
	for want, source := range map[string]string{
		"arith.constant cannot make a value of type 'si8'": inFunction("", `%0 = "std.constant"() {value = 1 : si8} : () -> si8`),
		"are not contiguous": inFunction("%a: "+gaps, `%0 = "linalg.reshape"(%a) {reassociation = [affine_map<(i, j) -> (i, j)>]} : (`+
			gaps+") -> memref<?xf32, affine_map<(i)[s] -> (i * s)>>"),
		"the strides of its result": inFunction("%a: memref<2x3x4xf32>", `%0 = "std.transpose"(%a) {permutation = affine_map<(i, j, k) -> (j, k, i)>}
			: (memref<2x3x4xf32>) -> memref<3x4x2xf32, affine_map<(i, j, k) -> (j * 12 + k * 4 + i)>>`),
		"its elements must be floats": inFunction("%a: "+complexes,
			`"linalg.pooling_max"(%a, %a, %a) : (`+complexes+", "+complexes+", "+complexes+") -> ()"),
		"padding needs floats of at least 16 bits": inFunction("%a: memref<1xf8E4M3FN>",
			`"linalg.pooling_max"(%a, %a, %a) {padding = dense<1> : tensor<1x2xi64>}
			: (memref<1xf8E4M3FN>, memref<1xf8E4M3FN>, memref<1xf8E4M3FN>) -> ()`),
		"no equivalent in LLVM 22: 'memref.alloc' op attribute 'alignment'": inFunction("",
			`%0 = "std.alloc"() {alignment = 3, operand_segment_sizes = dense<0> : vector<2xi32>} : () -> memref<f32>`),
		"requires attribute 'msg'": inFunction("%a: i1", `"std.assert"(%a) : (i1) -> ()`),
	} {
		into := core.NewContext()
		_, err := upgraded(source, into)
		d, _ := err.(*ir.Diagnostic)
		if d == nil || !strings.Contains(d.Message, want) || d.Loc != into.NameLocation("here", ir.Location{}) {
			t.Errorf("want an error that says %q, got %v", want, err)
		}
	}
}

func TestContextsOfTheWrongRelease(t *testing.T) {
	old, today := core.NewContextOf(release.LLVM12), core.NewContext()
	if _, err := upgrade.Module(today.NewModule(ir.Location{}), core.NewContext()); err == nil {
		t.Error("upgraded a module of LLVM 22")
	}
	if _, err := upgrade.Module(old.NewModule(ir.Location{}), old); err == nil {
		t.Error("upgraded into LLVM 12")
	}
}

func TestAnErrorNamesTheReleaseThatWasAskedFor(t *testing.T) {
	_, err := upgraded("nvvm.barrier0", core.NewContextOf(release.LLVM23))
	if err == nil || !strings.Contains(err.Error(), "no equivalent in LLVM 23") {
		t.Errorf("got %v", err)
	}
}

func TestSizesAreAffineSymbols(t *testing.T) {
	wantParts(t, inFunction("%a: memref<?xf32>, %b: tensor<?xf32>", `affine.for %i = 0 to 4 {
  %zero = "std.constant"() {value = 0 : index} : () -> index
  %m = "std.dim"(%a, %zero) : (memref<?xf32>, index) -> index
  %n = "std.dim"(%b, %zero) : (tensor<?xf32>, index) -> index
  affine.for %j = %m to %n {}
  %c = "std.alloc"(%m) {operand_segment_sizes = dense<[1, 0]> : vector<2xi32>} : (index) -> memref<?xf32>
  %k = "std.dim"(%c, %zero) : (memref<?xf32>, index) -> index
  affine.for %j = 0 to %k {}
}`), "= %dim to %dim_0 {")
}

func TestSparsityIsKeptWithAWarning(t *testing.T) {
	into, warnings := core.NewContext(), 0
	into.Warn = func(*ir.Diagnostic) { warnings++ }
	got, err := upgraded(inFunction("%a: tensor<2xf32>", `%0 = "linalg.generic"(%a, %a) ({
^bb0(%x: f32, %y: f32):
  "linalg.yield"(%x) : (f32) -> ()
}) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], sparse = [["S"], ["D"]],
    operand_segment_sizes = dense<1> : vector<2xi32>} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>`), into)
	if err != nil || warnings != 1 || !strings.Contains(got, `sparse = [["S"], ["D"]]`) {
		t.Errorf("%d warnings, error %v, and\n%s", warnings, err, got)
	}
}

func TestBuildersByName(t *testing.T) {
	c := core.NewContextOf(release.LLVM12)
	module, err := text.Parse(c, inFunction("%a: memref<3x3xf32>, %b: tensor<3x3xf32>", `%0 = "std.rank"(%a) : (memref<3x3xf32>) -> index`),
		text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	body := module.Region(0).Entry().First().Region(0).Entry()
	a, b, pair := body.Arg(0), body.Arg(1), []any{int64(1), int64(2)}
	for name, args := range map[string]map[string]any{
		"linalg.matmul":      {"inputs": []any{b, b}, "outputs": []any{b}},
		"linalg.pooling_sum": {"input": a, "window_dims": a, "output": a, "strides": pair, "padding": []any{pair, pair}},
		"shape.const_shape":  {"result": c.TypeLiteral("!shape.shape"), "shape": pair},
		"std.alloc":          {"memref": a.Type(), "alignment": int64(8)},
		"std.cmpf":           {"result": c.TypeLiteral("tensor<3x3xi1>"), "predicate": "oge", "lhs": b, "rhs": b},
	} {
		var list []build.Arg
		for name, value := range args {
			list = append(list, build.Arg{Name: name, Value: value})
		}
		op, err := build.ByName(c, name, list, ir.Location{})
		if err != nil {
			t.Fatal(err)
		}
		body.Insert(op, body.Last())
	}
	if _, err := upgrade.Module(module, core.NewContext()); err != nil {
		t.Error(err)
	}
}

// FuzzUpgrade checks that an upgrade never panics, and that what it makes is valid.
func FuzzUpgrade(f *testing.F) {
	paths, _ := filepath.Glob("../release/llvm12/*/testdata/*.mlir")
	for _, path := range append(paths, "testdata/printed.mlir") {
		for source := range strings.SplitSeq(read(f, path), "// -----") {
			f.Add(source)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		into := core.NewContext()
		into.SetMemoryLimit(64 << 20)
		module, err := upgrade.Text(source, into, text.ParseOptions{}, 64<<20)
		if err == nil {
			err = verify.Operation(module)
		} else if message := err.Error(); !strings.Contains(message, "internal error") && !strings.Contains(message, string(ir.ErrStale)) &&
			!strings.Contains(message, string(ir.ErrForeign)) {
			return
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}
