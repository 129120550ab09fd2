package eval_test

import (
	"flag"
	"fmt"
	"math/cmplx"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/eval"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/internal/evaltest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/text"
)

var (
	update  = flag.Bool("update", false, "have mlir-opt record "+recordedPath+" again")
	samples = flag.Int("samples", 12, "of each operation, for -update")
)

const (
	recordedPath   = "testdata/folded.txt"
	recordedHeader = "# Operation; attributes; operands; what mlir-opt 22 folds it to. Recorded by: go test ./core/eval -update\n"
)

// apply evaluates a line of the recorded file, as far as its result types.
func apply(c *ir.Context, name, attrs, operands string, result ir.Type) (eval.Op, [eval.MaxResults]eval.Scalar, eval.Outcome) {
	var types []ir.Type
	var scalars []eval.Scalar
	for _, a := range c.AttrLiteral(operands).Elems() {
		t := a.Type()
		if a.Kind() == ir.TypeAttr { // which stands for poison
			t, a = a.TypeValue(), c.AttrLiteral("#ub.poison")
		} else if t.IsNil() {
			t = c.Complex(a.Elems()[0].Type())
		}
		scalar, _ := eval.Read(a, t, 0)
		types, scalars = append(types, t), append(scalars, scalar)
	}
	f, _ := eval.Named(name, c.AttrLiteral(attrs), result, types...)
	results, outcome := f.Apply(scalars...)
	return f, results, outcome
}

func TestAgainstRecordedFolds(t *testing.T) {
	if *update {
		record(t)
	}
	data, err := os.ReadFile(recordedPath)
	if err != nil {
		t.Fatal(err)
	}
	c, approximate, close := core.NewContext(), 0, 0
	for line := range strings.Lines(strings.TrimPrefix(string(data), recordedHeader)) {
		fields := strings.Split(strings.TrimSpace(line), "; ")
		want := c.AttrLiteral(fields[3]).Elems()
		f, got, outcome := apply(c, fields[0], fields[1], fields[2], want[0].Type())
		if f.IsApproximate() {
			approximate++
		}
		for i, a := range want {
			isNaN := func(x number.Integer) bool { return a.Type().IsFloat() && a.Type().Format().FromBits(x).IsNaN() }
			switch x, y := got[i].Bits, a.Number(); {
			case outcome == eval.Undefined || got[i].Poison: // mlir-opt may give anything
			case outcome == eval.Defined && (x.Equal(y) || isNaN(x) && isNaN(y)):
			case outcome == eval.Defined && f.IsApproximate() && x.Sub(y).Abs(number.Signed).Compare(number.IntegerOf(x.Width(), 2), false) <= 0:
				close++ // the C library is not always the nearest
			default:
				t.Errorf("got %v in outcome %d for %s", c.Number(a.Type(), x), outcome, line)
			}
		}
	}
	if t.Logf("%d of %d approximate results differ in the last bits", close, approximate); approximate < 100 || 10*close > approximate {
		t.Fail()
	}
}

func record(t *testing.T) {
	c := core.NewContext()
	g := &evaltest.Generator{Rand: rand.New(rand.NewPCG(1, 2))}
	types := evaltest.Types(c, "i1 i8 i32 i64 i100 index f16 bf16 f32 f32 f64 f64 f128 f8E5M2")
	module, b := c.NewModule(ir.Location{}), rewrite.New(c)
	var questions []string
	for _, name := range evaltest.Ops(c, "arith", "math", "index") {
		for tries, n := 0, 0; n < *samples && tries < 100**samples; tries++ {
			s := g.Signature(c.OpDef(name), types)
			if s == nil || strings.HasPrefix(name, "math") && s.Results[0].IsFloat() && s.Results[0].Width()&^96 != 0 {
				continue
			}
			n++
			b.AtEnd(module.Region(0).Entry())
			function := b.Build("func.func", "sym_name", fmt.Sprint("f", len(questions)), "function_type", c.Function(nil, s.Results))
			b.NewBlock(function.Region(0), ir.Block{})
			var constants []ir.Attribute
			var operands []ir.Value
			for i, t := range s.Operands {
				constants = append(constants, c.Number(t, evaltest.Edge(g.Rand, t)))
				operands = append(operands, b.Constant(constants[i]))
			}
			op := b.Build(name, operands, s.Results, s.Attrs)
			op.SetAttr("fastmath", ir.Attribute{})
			b.Build("func.return", op.Results())
			questions = append(questions, fmt.Sprintf("%s; %v; %v", name, op.Attrs(), c.Array(constants)))
		}
	}
	source, _ := text.Print(module, text.PrintOptions{})
	command := exec.Command("mlir-opt-22", "--canonicalize")
	command.Stdin = strings.NewReader(source)
	output, err := command.Output()
	if err == nil {
		module, err = text.Parse(c, string(output), text.ParseOptions{})
	}
	if err != nil {
		t.Fatal(err)
	}
	lines := []byte(recordedHeader)
	for i, function := range slices.Collect(module.Region(0).Entry().Ops()) {
		var answers []ir.Attribute
		for _, v := range iface.Yielded(function.Region(0)).Values() {
			answers = append(answers, iface.Constant(v))
		}
		// Its text for a wide float is not exact. It is wrong about these two at the least value, and at the origin.
		isUnsure := answers[0].Type().IsFloatOf(number.F128) || strings.Contains(questions[i], "index.ceildivs; {}; [-9223372036854775808") ||
			strings.HasPrefix(questions[i], "math.atan2") && strings.Count(questions[i], "0.000000e+00") == 2
		if !slices.Contains(answers, ir.Attribute{}) && !isUnsure {
			lines = fmt.Appendf(lines, "%s; %v\n", questions[i], c.Array(answers))
		}
	}
	if err := os.WriteFile(recordedPath, lines, 0o644); err != nil {
		t.Fatal(err)
	}
}

// The answers are from the operations' documentation. A type as an operand is poison.
func TestWhatIsNotFolded(t *testing.T) {
	const nsw, nuw = "{overflowFlags = #arith.overflow<nsw>}", "{overflowFlags = #arith.overflow<nuw>}"
	c := core.NewContext()
	for _, k := range [][5]string{
		{"arith.addi", nsw, "[127 : i8, 1 : i8]", "i8", "poison"},
		{"arith.addi", nuw, "[127 : i8, 1 : i8]", "i8", "-128 : i8"},
		{"arith.subi", nuw, "[0 : i8, 1 : i8]", "i8", "poison"},
		{"arith.muli", nsw, "[-128 : i8, -1 : i8]", "i8", "poison"},
		{"arith.shli", nsw, "[1 : i8, 7 : i8]", "i8", "poison"},
		{"arith.shli", nuw, "[1 : i8, 7 : i8]", "i8", "-128 : i8"},
		{"arith.shrui", "{}", "[1 : i8, 8 : i8]", "i8", "poison"},
		{"arith.shrsi", "{isExact}", "[3 : i8, 1 : i8]", "i8", "poison"},
		{"arith.trunci", nsw, "[128 : i16]", "i8", "poison"},
		{"arith.divui", "{isExact}", "[3 : i8, 2 : i8]", "i8", "poison"},
		{"arith.divui", "{}", "[3 : i8, 0 : i8]", "i8", "undefined"},
		{"arith.remui", "{}", "[3 : i8, i8]", "i8", "undefined"},
		{"arith.divsi", "{}", "[-128 : i8, -1 : i8]", "i8", "undefined"},
		{"arith.divsi", "{}", "[i8, 2 : i8]", "i8", "poison"},
		{"index.ceildivs", "{}", "[-9223372036854775808 : index, 4 : index]", "index", "-2305843009213693952 : index"},
		{"arith.select", "{}", "[true, 1 : i8, i8]", "i8", "1 : i8"},
		{"arith.select", "{}", "[i1, 1 : i8, 1 : i8]", "i8", "poison"},
		{"arith.fptosi", "{}", "[128.0 : f32]", "i8", "poison"},
		{"arith.divf", "{fastmath = #arith.fastmath<ninf>}", "[1.0 : f32, 0.0 : f32]", "f32", "poison"},
		{"arith.divf", "{}", "[0.0 : f4E2M1FN, 0.0 : f4E2M1FN]", "f4E2M1FN", "unknown"},
		{"arith.truncf", "{roundingmode = 2 : i32}", "[1.0001 : f32]", "bf16", "1.007810e+00 : bf16"},
		{"arith.scaling_extf", "{}", "[1.5 : f4E2M1FN, 4.0 : f8E8M0FNU]", "f32", "6.000000e+00 : f32"},
		{"arith.scaling_truncf", "{}", "[6.0 : f32, 4.0 : f8E8M0FNU]", "f4E2M1FN", "1.500000e+00 : f4E2M1FN"},
		{"math.sin", "{}", "[1.0 : f128]", "f128", "unknown"},
		{"math.fma", "{}", "[0x3F800001 : f32, 0x3F7FFFFE : f32, -1.0 : f32]", "f32", "-1.42108547E-14 : f32"},
		{"math.fpowi", "{}", "[-2.0 : f32, -3 : i32]", "f32", "-1.250000e-01 : f32"},
		{"math.clampf", "{}", "[7.0 : f32, 1.0 : f32, 2.0 : f32]", "f32", "2.000000e+00 : f32"},
		{"math.rsqrt", "{}", "[0.25 : f32]", "f32", "2.000000e+00 : f32"},
		{"complex.add", "{}", "[[2.0, -0.0], [0.0, 0.0]]", "complex<f64>", "[2.000000e+00, 0.000000e+00]"},
		{"complex.im", "{}", "[[2.0, 3.0]]", "f64", "3.000000e+00 : f64"},
		{"complex.abs", "{}", "[[3.0, -4.0]]", "f64", "5.000000e+00 : f64"},
		{"complex.neq", "{}", "[[2.0, 0.0], [2.0, -0.0]]", "i1", "false"},
	} {
		result := c.TypeLiteral(k[3])
		_, results, outcome := apply(c, k[0], k[1], k[2], result)
		got := []string{"poison", "undefined", "unknown"}[outcome]
		if outcome == eval.Defined && !results[0].Poison {
			got = c.Number(result, results[0].Bits).String()
		}
		if got != k[4] {
			t.Errorf("%q: got %s", k, got)
		}
	}
}

func TestComplexFunctionsAgainstCmplx(t *testing.T) {
	const p, q = -0.75 + 1.25i, 0.5 - 2i
	c := core.NewContext()
	for name, want := range map[string]complex128{
		"mul": p * q, "div": p / q, "pow": cmplx.Pow(p, q), "sqrt": cmplx.Sqrt(p), "rsqrt": 1 / cmplx.Sqrt(p), "sign": p / complex(cmplx.Abs(p), 0),
		"exp": cmplx.Exp(p), "expm1": cmplx.Exp(p) - 1, "log": cmplx.Log(p), "log1p": cmplx.Log(1 + p), "conj": cmplx.Conj(p), "neg": -p,
		"sin": cmplx.Sin(p), "cos": cmplx.Cos(p), "tan": cmplx.Tan(p), "tanh": cmplx.Tanh(p), "sub": p - q, "atan2": cmplx.Atan(p / q),
	} {
		operands := "[[-0.75, 1.25]" + strings.Repeat(", [0.5, -2.0]", len(c.OpDef("complex."+name).Schema.Operands)-1) + "]"
		_, results, _ := apply(c, "complex."+name, "{}", operands, c.TypeLiteral("complex<f64>"))
		re, im := results[0].Bits.Halves()
		if got := complex(number.F64.FromBits(re).Float64(), number.F64.FromBits(im).Float64()); !(cmplx.Abs(got-want) < 1e-14*cmplx.Abs(want)) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestEachOperationHasAMeaning(t *testing.T) {
	c := core.NewContext()
	for _, d := range []string{"arith", "math", "index", "complex"} {
		for _, name := range c.Dialect(d).OpNames() {
			if !slices.Contains(evaltest.Ops(c, d), name) && !c.OpDef(name).Has("ConstantLike") {
				t.Errorf("%s has none", name)
			}
		}
	}
}

func TestNarrowIndex(t *testing.T) {
	c := core.NewContext()
	f, _ := eval.Named("index.castu", ir.Attribute{}, c.Index(), c.Int(64))
	f = f.WithIndexWidth(32)
	if got, _ := f.Apply(eval.Scalar{Bits: number.IntegerOf(64, 1<<32+5)}); !got[0].Bits.Equal(number.IntegerOf(32, 5)) {
		t.Errorf("got %v", got[0].Bits)
	}
}
