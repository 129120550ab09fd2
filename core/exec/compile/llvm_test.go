package compile_test

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
)

// llvmKernel returns a module with some symbols, and a kernel whose body can use the constants %i0
// to %i16 of type i32 and %l0 to %l16 of type i64, and its thread's id %t, an i32.
func llvmKernel(symbols, parameters, body string) string {
	var constants strings.Builder
	for n := range 17 {
		fmt.Fprintf(&constants, "%%i%d = llvm.mlir.constant(%[1]d : i32) : i32 %%l%[1]d = llvm.mlir.constant(%[1]d : index) : i64 ", n)
	}
	return fmt.Sprintf("!p = !llvm.ptr %s\nllvm.func @k(%s) attributes {nvvm.kernel} { %s %%t = nvvm.read.ptx.sreg.tid.x : i32\n%s\nllvm.return }",
		symbols, parameters, &constants, body)
}

// A table is a kernel that loads %a, %b and %c in each thread, and stores a word for each of some pieces of code.
type table struct {
	symbols, body strings.Builder
	columns       int
}

// add takes code that leaves an i64 in %r. Each name in it that starts with r is its own.
func (k *table) add(code string) {
	fmt.Fprintf(&k.body, "%s %%at%d = llvm.getelementptr %%out[%[2]d, %%t] : (!p, i32) -> !p, !llvm.array<256 x i64> llvm.store %%r%[2]d_, %%at%[2]d : i64, !p\n",
		strings.ReplaceAll(code, "%r", fmt.Sprintf("%%r%d_", k.columns)), k.columns)
	k.columns++
}

// run takes the three operands of 256 threads as words, which a cast gives their type. It returns a column for each piece.
func (k *table) run(t *testing.T, cast string, operands []int64) func(column, thread int) int64 {
	t.Helper()
	var loads strings.Builder
	for i, name := range []string{"a", "b", "c"} {
		fmt.Fprintf(&loads, "%%p%s = llvm.getelementptr %%in[%%t, %d] : (!p, i32) -> !p, !llvm.array<3 x i64> %%w%[1]s = llvm.load %%p%[1]s : !p -> i64 %[3]s\n",
			name, i, strings.NewReplacer("%w", "%w"+name, "%x", "%"+name).Replace(cast))
	}
	out := make([]int64, 256*k.columns)
	threads(256).run(t, llvmKernel(k.symbols.String(), "%in: !p, %out: !p", loads.String()+k.body.String()), operands, out)
	return func(column, thread int) int64 { return out[256*column+thread] }
}

// The expected values are those of LLVM's Language Reference, in exact arithmetic.
func TestIntegersOfLLVM(t *testing.T) {
	for _, width := range []int{8, 16, 32, 48, 64} {
		unused, random := 64-width, rand.New(rand.NewPCG(uint64(width), 0))
		cut := func(n int64) int64 { return n << unused >> unused }
		u := func(n int64) uint64 { return uint64(n) << unused >> unused }
		least := int64(-1) << (width - 1)
		operands := tabulate(3*256, func(i int) int64 {
			if edges := []int64{0, 1, -1, 2, least, ^least, least + 1, 1 << (width / 2)}; i < 3*64 && i%3 < 2 {
				return edges[i/3>>(i%3*3)&7]
			}
			return cut(random.Int64() << 1 >> random.IntN(64))
		})
		truth := func(holds bool) int64 { return map[bool]int64{true: -1}[holds] }
		type formula = func(a, b, c int64) int64
		cases := map[string]formula{
			"llvm.add %a, %b : T":                  func(a, b, _ int64) int64 { return a + b },
			"llvm.sub %a, %b : T":                  func(a, b, _ int64) int64 { return a - b },
			"llvm.mul %a, %b : T":                  func(a, b, _ int64) int64 { return a * b },
			"llvm.and %a, %b : T":                  func(a, b, _ int64) int64 { return a & b },
			"llvm.or %a, %b : T":                   func(a, b, _ int64) int64 { return a | b },
			"llvm.xor %a, %b : T":                  func(a, b, _ int64) int64 { return a ^ b },
			"llvm.sdiv %a, %d : T":                 func(a, b, _ int64) int64 { return a / (b&-4 | 2) },
			"llvm.srem %a, %d : T":                 func(a, b, _ int64) int64 { return a % (b&-4 | 2) },
			"llvm.udiv %a, %d : T":                 func(a, b, _ int64) int64 { return int64(u(a) / u(b&-4|2)) },
			"llvm.urem %a, %d : T":                 func(a, b, _ int64) int64 { return int64(u(a) % u(b&-4|2)) },
			"llvm.shl %a, %n : T":                  func(a, _, c int64) int64 { return a << (c & 7) },
			"llvm.ashr %a, %n : T":                 func(a, _, c int64) int64 { return a >> (c & 7) },
			"llvm.lshr %a, %n : T":                 func(a, _, c int64) int64 { return int64(u(a) >> (c & 7)) },
			"llvm.freeze %a : T":                   func(a, _, _ int64) int64 { return a },
			"llvm.intr.smax(%a, %b) : (T, T) -> T": func(a, b, _ int64) int64 { return max(a, b) },
			"llvm.intr.smin(%a, %b) : (T, T) -> T": func(a, b, _ int64) int64 { return min(a, b) },
			"llvm.intr.umax(%a, %b) : (T, T) -> T": func(a, b, _ int64) int64 { return int64(max(u(a), u(b))) },
			"llvm.intr.umin(%a, %b) : (T, T) -> T": func(a, b, _ int64) int64 { return int64(min(u(a), u(b))) },
			"llvm.intr.scmp(%a, %b) : (T, T) -> T": func(a, b, _ int64) int64 { return truth(a < b) - truth(a > b) },
			"llvm.intr.ucmp(%a, %b) : (T, T) -> T": func(a, b, _ int64) int64 { return truth(u(a) < u(b)) - truth(u(a) > u(b)) },
			"llvm.intr.ctpop(%a) : (T) -> T":       func(a, _, _ int64) int64 { return int64(bits.OnesCount64(u(a))) },
			"llvm.intr.bitreverse(%a) : (T) -> T":  func(a, _, _ int64) int64 { return int64(bits.Reverse64(u(a)) >> unused) },
			"llvm.intr.bswap(%a) : (T) -> T":       func(a, _, _ int64) int64 { return int64(bits.ReverseBytes64(u(a)) >> unused) },

			`"llvm.intr.abs"(%a) <{is_int_min_poison = false}> : (T) -> T`: func(a, _, _ int64) int64 { return max(a, -a) },
			`"llvm.intr.ctlz"(%a) <{is_zero_poison = false}> : (T) -> T`:   func(a, _, _ int64) int64 { return int64(width - bits.Len64(u(a))) },
			`"llvm.intr.cttz"(%a) <{is_zero_poison = false}> : (T) -> T`:   func(a, _, _ int64) int64 { return int64(min(bits.TrailingZeros64(u(a)), width)) },
			"llvm.intr.fshl(%a, %b, %c) : (T, T, T) -> T": func(a, b, c int64) int64 {
				return a<<(u(c)%uint64(width)) | int64(u(b)>>(uint64(width)-u(c)%uint64(width)))
			},
			"llvm.intr.fshr(%a, %b, %c) : (T, T, T) -> T": func(a, b, c int64) int64 {
				return a<<(uint64(width)-u(c)%uint64(width)) | int64(u(b)>>(u(c)%uint64(width)))
			},
			`llvm.icmp "ule" %a, %b : T; llvm.select %r1, %a, %c : i1, T`: func(a, b, c int64) int64 { return map[bool]int64{true: a, false: c}[u(a) <= u(b)] },
			`llvm.icmp "sgt" %a, %b : T; llvm.sext %r1 : i1 to T`:         func(a, b, _ int64) int64 { return truth(a > b) },
			`llvm.trunc %a : T to i3; llvm.zext %r1 : i3 to T`:            func(a, _, _ int64) int64 { return a & 7 },
		}
		for sign, exact := range map[string]func(int64) *big.Int{"s": big.NewInt, "u": func(n int64) *big.Int { return new(big.Int).SetUint64(u(n)) }} {
			low, high := least, ^least
			if sign == "u" {
				low, high = 0, -1
			}
			for name, do := range map[string]func(z, a, b *big.Int) *big.Int{"add": (*big.Int).Add, "sub": (*big.Int).Sub, "mul": (*big.Int).Mul} {
				result := func(a, b int64) (wrapped, saturated int64, overflows bool) {
					z := do(new(big.Int), exact(a), exact(b))
					wrapped = int64(new(big.Int).And(z, new(big.Int).SetUint64(math.MaxUint64)).Uint64())
					if z.Cmp(exact(low)) < 0 {
						return wrapped, low, true
					} else if z.Cmp(exact(high)) > 0 {
						return wrapped, high, true
					}
					return wrapped, wrapped, false
				}
				both := `"llvm.intr.` + sign + name + `.with.overflow"(%a, %b) : (T, T) -> !llvm.struct<(T, i1)>; llvm.extractvalue %r1`
				cases[both+"[0] : !llvm.struct<(T, i1)>"] = func(a, b, _ int64) int64 { n, _, _ := result(a, b); return n }
				cases[both+"[1] : !llvm.struct<(T, i1)>; llvm.sext %r2 : i1 to T"] = func(a, b, _ int64) int64 { _, _, o := result(a, b); return truth(o) }
				saturated := func(a, b, _ int64) int64 { _, n, _ := result(a, b); return n }
				if name != "mul" {
					cases["llvm.intr."+sign+name+".sat(%a, %b) : (T, T) -> T"] = saturated
				} else {
					cases["llvm.intr."+sign+"shl.sat(%a, %n) : (T, T) -> T"] = func(a, _, c int64) int64 {
						for range c & 7 {
							a = cut(saturated(a, 2, 0))
						}
						return a
					}
				}
			}
		}
		for kind, want := range map[string]func(a, b int64) int64{
			"xchg": func(_, b int64) int64 { return b }, "add": func(a, b int64) int64 { return a + b }, "sub": func(a, b int64) int64 { return a - b },
			"_and": func(a, b int64) int64 { return a & b }, "_or": func(a, b int64) int64 { return a | b }, "_xor": func(a, b int64) int64 { return a ^ b },
			"nand": func(a, b int64) int64 { return ^(a & b) }, "max": func(a, b int64) int64 { return max(a, b) }, "min": func(a, b int64) int64 { return min(a, b) },
			"umax": func(a, b int64) int64 { return int64(max(u(a), u(b))) }, "umin": func(a, b int64) int64 { return int64(min(u(a), u(b))) },
			"uinc_wrap": func(a, b int64) int64 { return (a + 1) & truth(u(a) < u(b)) },
			"udec_wrap": func(a, b int64) int64 { return map[bool]int64{true: b, false: a - 1}[a == 0 || u(a) > u(b)] },
			"usub_cond": func(a, b int64) int64 { return a - b&truth(u(a) >= u(b)) },
			"usub_sat":  func(a, b int64) int64 { return (a - b) & truth(u(a) >= u(b)) },
		} {
			if width != 48 {
				cases["llvm.alloca %i1 x T : (i32) -> !p llvm.store %a, %r1 : T, !p; llvm.atomicrmw "+kind+" %r1, %b monotonic : !p, T; llvm.load %r1 : !p -> T"] =
					func(a, b, _ int64) int64 { return want(a, b) }
			}
		}
		typed, k, names := strings.NewReplacer("T", fmt.Sprint("i", width)), &table{}, []string(nil)
		k.body.WriteString(typed.Replace(`%seven = llvm.mlir.constant(7 : i8) : T %two = llvm.mlir.constant(2 : i8) : T %high = llvm.mlir.constant(-4 : i8) : T
			%n = llvm.and %c, %seven : T %e = llvm.and %b, %high : T %d = llvm.or %e, %two : T `))
		narrow, widen := "llvm.trunc %w : i64 to T", "llvm.sext %r# : T to i64"
		if width == 64 {
			narrow, widen = "llvm.freeze %w : T", "llvm.freeze %r# : T"
		}
		for code := range cases {
			k.add(typed.Replace(steps(code + "; " + widen)))
			names = append(names, code)
		}
		got := k.run(t, typed.Replace("%x = "+narrow), operands)
		for column, name := range names {
			for i := range 256 {
				if x := operands[3*i:]; got(column, i) != cut(cases[name](x[0], x[1], x[2])) {
					t.Errorf("%s of %d gives %d, want %d", typed.Replace(name), x[:3], got(column, i), cut(cases[name](x[0], x[1], x[2])))
					break
				}
			}
		}
	}
}

// steps names the results of operations with semicolons between them %r1, %r2 and so on, and the last %r. %r# is the one before.
func steps(code string) (text string) {
	parts := strings.Split(code, "; ")
	for i, part := range parts {
		name := fmt.Sprint(i + 1)
		if i == len(parts)-1 {
			name = ""
		}
		text += "%r" + name + " = " + strings.ReplaceAll(part, "%r#", fmt.Sprint("%r", i)) + " "
	}
	return text
}

func TestFloatsOfLLVMAndOfTheVendors(t *testing.T) {
	type formula = func(a, b, c float64) float64
	unary := func(f func(float64) float64) formula { return func(a, _, _ float64) float64 { return f(a) } }
	binary := func(f func(a, b float64) float64) formula { return func(a, b, _ float64) float64 { return f(a, b) } }
	either := func(f func(a, b float64) float64) formula {
		return binary(func(a, b float64) float64 {
			if math.IsNaN(a) || math.IsNaN(b) {
				return map[bool]float64{true: b, false: a}[math.IsNaN(a)]
			}
			return f(a, b)
		})
	}
	intrinsics := core.NewContext().Dialect("llvm").OpNames()
	lesser, greater := func(a, b float64) float64 { return min(a, b) }, func(a, b float64) float64 { return max(a, b) }
	for _, width := range []int{32, 64} {
		rounded := func(x float64) float64 { return map[int]float64{32: float64(float32(x)), 64: x}[width] }
		tiny, random := map[int]float64{32: 0x1p-126, 64: 0x1p-1022}[width], rand.New(rand.NewPCG(uint64(width), 0))
		numbers := tabulate(3*256, func(i int) float64 {
			if edges := []float64{0, math.Copysign(0, -1), 2.5, -tiny / 4, tiny, math.Inf(1), math.Inf(-1), math.NaN()}; i < 3*64 && i%3 < 2 {
				return edges[i/3>>(i%3*3)&7]
			}
			return rounded(random.NormFloat64() * 3)
		})
		k, cases := &table{}, map[string]formula{
			"llvm.fadd %a, %b : T": binary(func(a, b float64) float64 { return a + b }), "llvm.fsub %a, %b : T": binary(func(a, b float64) float64 { return a - b }),
			"llvm.fmul %a, %b : T": binary(func(a, b float64) float64 { return a * b }), "llvm.fdiv %a, %b : T": binary(func(a, b float64) float64 { return a / b }),
			"llvm.frem %a, %b : T": binary(math.Mod), "llvm.fneg %a : T": unary(func(a float64) float64 { return -a }),
			"llvm.intr.maximum(%a, %b) : (T, T) -> T": binary(greater), "llvm.intr.minimum(%a, %b) : (T, T) -> T": binary(lesser),
			"llvm.intr.maxnum(%a, %b) : (T, T) -> T": either(greater), "llvm.intr.minnum(%a, %b) : (T, T) -> T": either(lesser),
			"llvm.intr.fmuladd(%a, %b, %c) : (T, T, T) -> T": math.FMA,
			"llvm.intr.powi(%a, %i3) : (T, i32) -> T":        unary(func(a float64) float64 { return a * a * a }),

			`llvm.fcmp "ult" %a, %b : T; llvm.uitofp %r1 : i1 to T`:         binary(func(a, b float64) float64 { return map[bool]float64{false: 1}[a >= b] }),
			"llvm.fptosi %c : T to i32; llvm.sitofp %r1 : i32 to T":         func(_, _, c float64) float64 { return float64(int(c)) },
			"llvm.intr.lround(%c) : (T) -> i32; llvm.sitofp %r1 : i32 to T": func(_, _, c float64) float64 { return float64(int(math.Round(c))) },
			"llvm.intr.llrint(%c) : (T) -> i64; llvm.sitofp %r1 : i64 to T": func(_, _, c float64) float64 { return float64(int(math.RoundToEven(c))) },
			"llvm.fptosi %c : T to i32; llvm.shl %r1, %i7 : i32; llvm.intr.ldexp(%a, %r2) : (T, i32) -> T": func(a, _, c float64) float64 {
				return math.Ldexp(a, int(c)<<7)
			},
			"llvm.intr.sincos(%a) : (T) -> !llvm.struct<(T, T)>; llvm.extractvalue %r1[1] : !llvm.struct<(T, T)>": unary(math.Cos),
			"llvm.intr.frexp(%a) : (T) -> !llvm.struct<(T, i32)>; llvm.extractvalue %r1[0] : !llvm.struct<(T, i32)>": unary(func(a float64) float64 {
				fraction, _ := math.Frexp(a)
				return fraction
			}),
			"llvm.intr.frexp(%a) : (T) -> !llvm.struct<(T, i32)>; llvm.extractvalue %r1[1] : !llvm.struct<(T, i32)>; llvm.sitofp %r2 : i32 to T": unary(func(a float64) float64 {
				_, exponent := math.Frexp(a)
				return float64(exponent)
			}),
		}
		for class, has := range []func(a float64) bool{
			func(float64) bool { return false }, math.IsNaN, func(a float64) bool { return math.IsInf(a, -1) },
			func(a float64) bool { return a <= -tiny && !math.IsInf(a, 0) }, func(a float64) bool { return a < 0 && a > -tiny },
			func(a float64) bool { return a == 0 && math.Signbit(a) }, func(a float64) bool { return a == 0 && !math.Signbit(a) },
			func(a float64) bool { return a > 0 && a < tiny }, func(a float64) bool { return a >= tiny && !math.IsInf(a, 0) }, func(a float64) bool { return math.IsInf(a, 1) },
		} {
			cases[fmt.Sprintf(`"llvm.intr.is.fpclass"(%%a) <{bit = %d : i32}> : (T) -> i1; llvm.uitofp %%r1 : i1 to T`, 1<<class)] =
				unary(func(a float64) float64 { return map[bool]float64{true: 1}[has(a)] })
		}
		// Each function is tried as an intrinsic, if there is one, and as that of a vendor.
		define := func(name, operands string, want formula) {
			types := "(" + strings.Repeat("T, ", strings.Count(operands, ",")) + "T) -> T"
			if slices.Contains(intrinsics, "llvm.intr."+name) {
				cases["llvm.intr."+name+"("+operands+") : "+types] = want
			}
			symbol := map[int]string{32: "@__nv_" + name + "f", 64: "@__ocml_" + name + "_f64"}[width]
			k.symbols.WriteString(strings.ReplaceAll("llvm.func "+symbol+types+"\n", "T", fmt.Sprint("f", width)))
			cases["llvm.call "+symbol+"("+operands+") : "+types] = want
		}
		for name, f := range map[string]func(float64) float64{
			"acos": math.Acos, "acosh": math.Acosh, "asin": math.Asin, "asinh": math.Asinh, "atan": math.Atan, "atanh": math.Atanh, "cbrt": math.Cbrt,
			"ceil": math.Ceil, "cos": math.Cos, "cosh": math.Cosh, "erf": math.Erf, "erfc": math.Erfc, "exp": math.Exp, "exp2": math.Exp2,
			"exp10": func(a float64) float64 { return math.Pow(10, a) }, "expm1": math.Expm1, "fabs": math.Abs, "floor": math.Floor, "log": math.Log,
			"log10": math.Log10, "log1p": math.Log1p, "log2": math.Log2, "nearbyint": math.RoundToEven, "rint": math.RoundToEven, "round": math.Round,
			"rsqrt": func(a float64) float64 { return 1 / math.Sqrt(a) }, "sin": math.Sin, "sinh": math.Sinh, "sqrt": math.Sqrt, "tan": math.Tan,
			"tanh": math.Tanh, "trunc": math.Trunc,
		} {
			define(name, "%a", unary(f))
		}
		for name, f := range map[string]formula{"atan2": binary(math.Atan2), "pow": binary(math.Pow), "fmod": binary(math.Mod), "fmax": either(greater), "fmin": either(lesser)} {
			define(name, "%a, %b", f)
		}
		define("copysign", "%a, %c", func(a, _, c float64) float64 { return math.Copysign(a, c) })
		define("fma", "%a, %b, %c", math.FMA)
		typed, names := strings.NewReplacer("T", fmt.Sprint("f", width)), []string(nil)
		narrow, widen := "%w_ = llvm.bitcast %w : i64 to f64 %x = llvm.fptrunc %w_ : f64 to f32", "; llvm.fpext %r# : f32 to f64"
		if width == 64 {
			narrow, widen = "%x = llvm.bitcast %w : i64 to f64", ""
		}
		for code := range cases {
			k.add(typed.Replace(steps(code + widen + "; llvm.bitcast %r# : f64 to i64")))
			names = append(names, code)
		}
		column := k.run(t, narrow, tabulate(len(numbers), func(i int) int64 { return int64(math.Float64bits(numbers[i])) }))
		for n, name := range names {
			for i := range 256 {
				x := numbers[3*i:]
				got, want := math.Float64frombits(uint64(column(n, i))), rounded(cases[name](x[0], x[1], x[2]))
				if got != want && !(math.Abs(got/want-1) < map[int]float64{32: 1e-6, 64: 1e-12}[width]) && !(math.IsNaN(got) && math.IsNaN(want)) {
					t.Errorf("%s of %v gives %v, want %v", typed.Replace(name), x[:3], got, want)
					break
				}
			}
		}
	}
}

// Vectors of 3 elements are held in scalar registers, those of 8 in wide ones, and those of 128 in memory.
func TestVectorsOfLLVM(t *testing.T) {
	for _, n := range []int{3, 8, 128} {
		in := smallNumbers[int32](2 * n)
		a, b := in[:n], in[n:]
		total := func(f func(x, y int32) int32) func(int) int32 {
			sum := a[0]
			for _, x := range a[1:] {
				sum = f(sum, x)
			}
			return func(i int) int32 { return map[bool]int32{true: sum, false: b[i]}[i == 0] }
		}
		const into = "; llvm.insertelement %r#, %b[%t : i32] : V"
		const asFloats = "llvm.sitofp %a : V to vector<Nxf32>; "
		var packed []int32
		for i := range n {
			if a[i] < b[i] {
				packed = append(packed, a[i])
			}
		}
		masked := func(i int) int32 { return min(a[i], b[i]) }
		cases := map[string]func(i int) int32{
			"llvm.mul %a, %b : V":                                                  func(i int) int32 { return a[i] * b[i] },
			"llvm.select %m, %a, %b : vector<Nxi1>, V":                             masked,
			"llvm.mlir.zero : V":                                                   func(int) int32 { return 0 },
			"llvm.mlir.constant(dense<-3> : V) : V; llvm.sdiv %a, %r1 : V":         func(i int) int32 { return a[i] / -3 },
			"llvm.intr.sadd.sat(%a, %b) : (V, V) -> V":                             func(i int) int32 { return a[i] + b[i] },
			"llvm.add %t, %i2 : i32; llvm.extractelement %a[%r1 : i32] : V" + into: func(i int) int32 { return map[bool]int32{true: a[2], false: b[i]}[i == 0] },
			"llvm.shufflevector %a, %b " + strings.ReplaceAll(fmt.Sprint(tabulate(n, func(i int) int { return 2*n - 1 - 2*i })), " ", ", ") + " : V": func(i int) int32 {
				return in[2*n-1-2*i]
			},
			"llvm.bitcast %a : V to vector<Dxi16>; llvm.intr.stepvector : vector<Dxi16>; llvm.xor %r1, %r2 : vector<Dxi16>; llvm.bitcast %r3 : vector<Dxi16> to V": func(i int) int32 {
				return a[i] ^ int32(2*i|(2*i+1)<<16)
			},
			"llvm.intr.vector.extract %a[0] : vector<1xi32> from V; llvm.intr.vector.insert %r1, %b[2] : vector<1xi32> into V": func(i int) int32 {
				return map[bool]int32{true: a[0], false: b[i]}[i == 2]
			},
			`"llvm.intr.vector.reduce.add"(%a) : (V) -> i32` + into:                                                      total(func(x, y int32) int32 { return x + y }),
			`"llvm.intr.vector.reduce.xor"(%a) : (V) -> i32` + into:                                                      total(func(x, y int32) int32 { return x ^ y }),
			`"llvm.intr.vector.reduce.smin"(%a) : (V) -> i32` + into:                                                     total(func(x, y int32) int32 { return min(x, y) }),
			`"llvm.intr.vector.reduce.umax"(%a) : (V) -> i32` + into:                                                     total(func(x, y int32) int32 { return int32(max(uint32(x), uint32(y))) }),
			asFloats + "llvm.intr.vector.reduce.fmax(%r1) : (vector<Nxf32>) -> f32; llvm.fptosi %r# : f32 to i32" + into: total(func(x, y int32) int32 { return max(x, y) }),
			asFloats + `llvm.mlir.zero : f32; "llvm.intr.vector.reduce.fadd"(%r2, %r1) : (f32, vector<Nxf32>) -> f32; llvm.fptosi %r# : f32 to i32` + into: total(
				func(x, y int32) int32 { return x + y }),
			"llvm.intr.masked.load %in, %m, %b {alignment = 4 : i32} : (!p, vector<Nxi1>, V) -> V":                                                                                     masked,
			"llvm.alloca %i1 x V : (i32) -> !p llvm.store %b, %r1 : V, !p llvm.intr.masked.store %a, %r1, %m {alignment = 4 : i32} : V, vector<Nxi1> into !p; llvm.load %r1 : !p -> V": masked,
			`llvm.alloca %i1 x V : (i32) -> !p llvm.store %b, %r1 : V, !p "llvm.intr.masked.compressstore"(%a, %r1, %m) : (V, !p, vector<Nxi1>) -> (); llvm.load %r1 : !p -> V`: func(i int) int32 {
				return append(packed[:len(packed):len(packed)], b[len(packed):]...)[i]
			},
		}
		if n <= 64 {
			cases["llvm.intr.stepvector : V; llvm.add %r1, %r1 : V; llvm.getelementptr %in[%r2] : (!p, V) -> vector<Nx!p>, i32; "+
				"llvm.intr.masked.gather %r3, %m, %b {alignment = 4 : i32} : (vector<Nx!p>, vector<Nxi1>, V) -> V"] = func(i int) int32 {
				return map[bool]int32{true: in[2*i], false: b[i]}[a[i] < b[i]]
			}
		}
		var body strings.Builder
		var want []int32
		for code, element := range cases {
			fmt.Fprintf(&body, "%s %%at%d = llvm.getelementptr %%out[%[2]d] : (!p) -> !p, i32 llvm.store %%r%[2]d_, %%at%[2]d : V, !p\n",
				strings.ReplaceAll(steps(code), "%r", fmt.Sprintf("%%r%d_", len(want))), len(want))
			want = append(want, tabulate(n, element)...)
		}
		got := make([]int32, len(want))
		threads(1).run(t, llvmKernel("", "%in: !p, %out: !p", strings.NewReplacer("V", fmt.Sprintf("vector<%dxi32>", n), "N", fmt.Sprint(n), "D", fmt.Sprint(2*n)).Replace(
			`%a = llvm.load %in : !p -> V %q = llvm.getelementptr %in[N] : (!p) -> !p, i32 %b = llvm.load %q : !p -> V %m = llvm.icmp "slt" %a, %b : V `+body.String())), in, got)
		expectEqual(t, got, want)
	}
}
