package compile_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unsafe"

	run "github.com/mlirkit/mlirkit/bindings/compile"
	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/eval"
	"github.com/mlirkit/mlirkit/core/exec/compile"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/internal/evaltest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/text"
)

var (
	rounds = flag.Int("rounds", 1, "how many times as many random cases to try")
	seed   = flag.Uint64("seed", 0, "of the random cases")
)

const scalarTypes = `i1 i2 i7 i8 i16 i24 i31 i32 i33 i53 i63 i64 index f16 bf16 f32 f64 f32 f64 complex<f32> complex<f64>
	f8E5M2 f8E4M3 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ tf32`

func parse(t testing.TB, c *ir.Context, source string) ir.Operation {
	t.Helper()
	module, err := text.Parse(c, source, text.ParseOptions{})
	if err != nil {
		t.Fatalf("%v\n%s", err, ir.Abridge(source))
	}
	return module
}

// translate compiles the last function of a module.
func translate(t testing.TB, module ir.Operation) []byte {
	t.Helper()
	program, err := compile.Function(module.Region(0).Entry().Last(), compile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return program.Wasm
}

func load(t testing.TB, module ir.Operation, options run.Options) *run.Function {
	t.Helper()
	f, err := run.Load(context.Background(), translate(t, module), options)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func goType(t ir.Type) reflect.Type {
	if example, ok := map[string]any{"i1": false, "f32": float32(0), "f64": 0.0, "complex<f32>": complex64(0), "complex<f64>": 0i}[t.String()]; ok {
		return reflect.TypeOf(example)
	}
	return reflect.TypeOf([]any{uint8(0), uint16(0), uint32(0), uint32(0), uint64(0)}[min(t.Width()-1, 32)/8])
}

func bytesOf(v reflect.Value) []byte {
	return unsafe.Slice((*byte)(v.Addr().UnsafePointer()), v.Type().Size())
}

func toGo(t ir.Type, bits number.Integer) reflect.Value {
	v, words := reflect.New(goType(t)).Elem(), [2]uint64{bits.Word(0), bits.Word(1)}
	copy(bytesOf(v), bytesOf(reflect.ValueOf(&words).Elem()))
	return v
}

func fromGo(v reflect.Value, width int) number.Integer {
	var words [2]uint64
	addressable := reflect.New(v.Type()).Elem()
	addressable.Set(v)
	copy(bytesOf(reflect.ValueOf(&words).Elem()), bytesOf(addressable))
	return number.IntegerOfBits(width, words[:])
}

// agrees reports whether a result is as eval says, or so many floats from there. Any NaN will do for one.
func agrees(t ir.Type, got, want number.Integer, ulps int64) bool {
	if t.Kind() == ir.ComplexType {
		value := func(z number.Integer) complex128 {
			re, im := z.Halves()
			return complex(t.Elem().Format().FromBits(re).Float64(), t.Elem().Format().FromBits(im).Float64())
		}
		a, b := value(got), value(want)
		return a == b || cmplx.IsNaN(b) || cmplx.IsInf(b) || cmplx.Abs(a-b) <= cmplx.Abs(b)*math.Ldexp(1, 7-t.Elem().Format().Precision())
	} else if !t.IsFloat() {
		return got.Equal(want)
	}
	if a, b := t.Format().FromBits(got), t.Format().FromBits(want); a.IsNaN() || b.IsNaN() {
		return a.IsNaN() == b.IsNaN()
	} else if !t.Format().HasNaN() && a.IsZero() && b.IsZero() { // which stand for a NaN of either sign
		return true
	}
	distance := int64(got.Word(0) - want.Word(0))
	return -ulps <= distance && distance <= ulps
}

// operand returns an edge value, or for a function that has few of those, one from a wide range.
func operand(r *rand.Rand, t ir.Type) number.Integer {
	switch {
	case t.Kind() == ir.ComplexType:
		f := t.Elem().Format()
		return number.Join(f.Float(r.NormFloat64()).Pattern(), f.Float(r.NormFloat64()).Pattern())
	case t.IsFloat() && r.IntN(3) > 0:
		return t.Format().Float(math.Ldexp(r.NormFloat64(), r.IntN(14)-6)).Pattern()
	}
	return evaltest.Edge(r, t)
}

// Each operation runs on an array, whose length has it run in lanes and then alone.
func TestEachScalarOperationAgainstEval(t *testing.T) {
	c := core.NewContext()
	g := &evaltest.Generator{Rand: rand.New(rand.NewPCG(*seed, 1))}
	types := evaltest.Types(c, scalarTypes)
	for _, name := range evaltest.Ops(c, "arith", "math", "index", "complex") {
		seen, compared := map[string]bool{}, 0
		for try := 0; try < 300**rounds && len(seen) < 6**rounds; try++ {
			some := types
			if len(seen) < 2 && try < 30 {
				some = evaltest.Types(c, "i32 i64 f32 f64 index")
			} else if strings.Contains(name, "scaling") || strings.HasSuffix(name, "extf") || strings.HasSuffix(name, "truncf") {
				some = append(evaltest.Types(c, "f8E8M0FNU f8E8M0FNU f8E3M4 f4E2M1FN f6E2M3FN f6E3M2FN"), types[13:]...)
			}
			s := g.Signature(c.OpDef(name), some)
			if s != nil && strings.Contains(name, "scaling") {
				s.Operands[1] = c.Float(number.F8E8M0FNU)
			}
			if s == nil || seen[fmt.Sprint(s.Operands, s.Results, s.Attrs)] {
				continue
			}
			seen[fmt.Sprint(s.Operands, s.Results, s.Attrs)] = true
			compared += checkOperation(t, g.Rand, s)
		}
		if compared == 0 {
			t.Errorf("%s was never compared", name)
		}
	}
}

func checkOperation(t *testing.T, r *rand.Rand, s *ir.Signature) (compared int) {
	const length = 203
	list := func(types []ir.Type, format string) string {
		var parts []string
		for i, each := range types {
			parts = append(parts, strings.NewReplacer("$N", fmt.Sprint(i), "$T", each.String()).Replace(format))
		}
		return strings.Join(parts, ", ")
	}
	all, in, out := slices.Concat(s.Operands, s.Results), s.Operands, s.Results
	op := fmt.Sprintf("%s = %q(%s) %v : (%s) -> (%s)", list(out, "%r$N"), s.Def.Name, list(in, "%x$N"), s.Attrs, list(in, "$T"), list(out, "$T"))
	var outputs []string
	for i := range out {
		outputs = append(outputs, fmt.Sprintf("%%a%d", len(in)+i))
	}
	inputs := ""
	if len(in) > 0 {
		inputs = fmt.Sprintf("ins(%s : %s)", list(in, "%a$N"), list(in, "memref<?x$T>"))
	}
	f := load(t, parse(t, s.Context(), fmt.Sprintf(`func.func @f(%s) {
		linalg.generic {indexing_maps = [%s], iterator_types = ["parallel"]} %s outs(%s : %s) { ^body(%s): %s linalg.yield %s : %s }
		return }`, list(all, "%a$N: memref<?x$T>"), list(all, "affine_map<(i) -> (i)>"), inputs, strings.Join(outputs, ", "),
		list(out, "memref<?x$T>"), list(all, "%x$N: $T"), op, list(out, "%r$N"), list(out, "$T"))), run.Options{})
	defer f.Close()

	meaning, _ := eval.Named(s.Def.Name, s.Attrs, out[0], in...)
	var cases [][]eval.Scalar
	var expected [][eval.MaxResults]eval.Scalar
	for range length {
		var operands []eval.Scalar
		for _, each := range in {
			operands = append(operands, eval.Scalar{Bits: operand(r, each)})
		}
		if s.Def.Name == "complex.powi" { // the error grows with the exponent
			operands[1].Bits = number.IntegerOf(in[1].Width(), r.Int64N(13)-6)
		}
		if s.Def.Name == "complex.atan2" { // a small angle is the logarithm of nearly 1, which has few right digits
			operands[0].Bits = number.Join(in[0].Elem().Format().Float(1+r.Float64()).Pattern(), operand(r, in[0]).Resize(in[0].Elem().Width(), false))
		}
		// The checks refuse the remainder of a division that overflows, as native code traps there.
		if strings.Contains(s.Def.Name, ".rems") && operands[1].Bits.Not().IsZero() && operands[0].Bits.Neg().Equal(operands[0].Bits) {
			continue
		}
		if results, outcome := meaning.Apply(operands...); outcome == eval.Defined {
			cases, expected = append(cases, operands), append(expected, results)
		}
	}
	var arrays []any
	for i, each := range all {
		array := reflect.MakeSlice(reflect.SliceOf(goType(each)), len(cases), len(cases))
		for n := 0; i < len(in) && n < len(cases); n++ {
			array.Index(n).Set(toGo(each, cases[n][i].Bits))
		}
		arrays = append(arrays, array.Interface())
	}
	if _, err := f.Call(context.Background(), arrays...); err != nil {
		t.Errorf("%s: %v", op, err)
		return 0
	}
	ulps := int64(0)
	if meaning.IsApproximate() {
		ulps = 2
	}
	for n, operands := range cases {
		for i, want := range expected[n][:len(out)] {
			if want.Poison {
				continue
			}
			got := fromGo(reflect.ValueOf(arrays[len(in)+i]).Index(n), want.Bits.Width())
			if compared++; !agrees(out[i], got, want.Bits, ulps) {
				t.Errorf("%s of %s: result %d is %v, want %v", op, show(in, operands), i, s.Context().Number(out[i], got), s.Context().Number(out[i], want.Bits))
				return compared
			}
		}
	}
	return compared
}

func show(types []ir.Type, values []eval.Scalar) (attrs []ir.Attribute) {
	for i, v := range values {
		attrs = append(attrs, types[i].Context().Number(types[i], v.Bits))
	}
	return attrs
}

func TestRandomProgramsAgainstEval(t *testing.T) {
	c := core.NewContext()
	g := &evaltest.Generator{Rand: rand.New(rand.NewPCG(*seed, 2))}
	types := evaltest.Types(c, "f16 bf16 f32 f64 i1 i3 i8 i16 i32 i47 i64 index")
	for _, name := range evaltest.Ops(c, "arith", "math", "index") {
		// The first two would show the bits or the sign of a NaN, which are open. The third is checked even if its base is poison.
		if meaning, _ := eval.Named(name, ir.Attribute{}, ir.Type{}); !meaning.IsApproximate() && !iface.Names("arith.bitcast math.copysign math.ipowi", name) {
			g.Ops = append(g.Ops, name)
		}
	}
	compared := 0
	for n := range 450 * *rounds {
		g.Types = types[5*(n%3/2):] // a loop counts in one of them
		module := [...]func(int) ir.Operation{g.Straight, g.Branching, g.Nested}[n%3]([...]int{12, 7, 3}[n%3])
		function, f := module.Region(0).Entry().Last(), load(t, module, run.Options{})
		signature := function.Attr("function_type").TypeValue()
		for range 12 {
			var scalars []eval.Scalar
			var arguments []any
			for _, each := range signature.Inputs() {
				bits := evaltest.Edge(g.Rand, each)
				scalars, arguments = append(scalars, eval.Scalar{Bits: bits}), append(arguments, toGo(each, bits).Interface())
			}
			expected, outcome := evaltest.Call(function, scalars)
			if outcome != eval.Defined {
				continue
			}
			results, err := f.Call(context.Background(), arguments...)
			if fault, ok := errors.AsType[*run.RunError](err); ok && strings.Contains(fault.Message, "rems") && strings.Contains(fault.Message, "overflows") {
				continue
			}
			for i := 0; err == nil && i < len(expected); i++ {
				if want, each := expected[i], signature.Results()[i]; !want.Poison {
					if compared++; !agrees(each, fromGo(reflect.ValueOf(results[i]), each.Width()), want.Bits, 0) {
						err = fmt.Errorf("result %d is %v, want %v", i, results[i], c.Number(each, want.Bits))
					}
				}
			}
			if err != nil {
				printed, _ := text.Print(module, text.PrintOptions{})
				t.Fatalf("with %v: %v\n%s", show(signature.Inputs(), scalars), err, printed)
			}
		}
		f.Close()
	}
	if compared < 2000 {
		t.Errorf("only %d results were compared", compared)
	}
}
