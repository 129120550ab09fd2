package compile_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/release"
)

// A ptxFloat is a format, with the bits of its greatest finite value.
type ptxFloat struct {
	name               string
	exponent, fraction int
	largest            uint64
}

var (
	ptxF64, ptxF32  = ptxFloat{"f64", 11, 52, 0x7fefffffffffffff}, ptxFloat{"f32", 8, 23, 0x7f7fffff}
	ptxF16, ptxBF16 = ptxFloat{"f16", 5, 10, 0x7bff}, ptxFloat{"bf16", 8, 7, 0x7f7f}
	ptxTF32         = ptxFloat{"tf32", 8, 10, 0x3fbff}
	ptxE4M3         = ptxFloat{"f8E4M3FN", 4, 3, 0x7e}
	ptxE5M2         = ptxFloat{"f8E5M2", 5, 2, 0x7b}
	ptxNarrow       = []ptxFloat{ptxE4M3, ptxE5M2, {"f6E2M3FN", 2, 3, 0x1f}, {"f6E3M2FN", 3, 2, 0x1f}, {"f4E2M1FN", 2, 1, 7}}
)

func (f ptxFloat) sign() uint64 { return 1 << (f.exponent + f.fraction) }
func (f ptxFloat) bias() int    { return 1<<(f.exponent-1) - 1 }

func (f ptxFloat) decode(b uint64) (x float64) {
	magnitude, one := b&(f.sign()-1), uint64(1)<<f.fraction
	switch e := int(magnitude >> f.fraction); {
	case magnitude > f.largest && magnitude%one == 0:
		x = math.Inf(1)
	case magnitude > f.largest:
		return math.NaN()
	case e == 0:
		x = math.Ldexp(float64(magnitude), 1-f.bias()-f.fraction)
	default:
		x = math.Ldexp(float64(magnitude%one+one), e-f.bias()-f.fraction)
	}
	if b&f.sign() != 0 {
		return -x
	}
	return x
}

// round finds a number's neighbours by bisection. nil is a NaN.
func (f ptxFloat) round(x *big.Float, mode string, saturates bool) uint64 {
	if x == nil {
		return f.sign() - 1
	}
	size, low, high := new(big.Float).Abs(x), uint64(0), f.largest
	for low < high {
		if middle := high - (high-low)/2; size.Cmp(big.NewFloat(f.decode(middle))) >= 0 {
			low = middle
		} else {
			high = middle - 1
		}
	}
	rest := new(big.Float).SetPrec(5000).Sub(size, big.NewFloat(f.decode(low)))
	halfStep := new(big.Float).SetMantExp(big.NewFloat(0.5), max(int(low>>f.fraction), 1)-f.bias()-f.fraction)
	goesOut := map[string]bool{
		"rn": rest.Cmp(halfStep) > 0 || rest.Cmp(halfStep) == 0 && low%2 == 1, "rna": rest.Cmp(halfStep) >= 0,
		"rp": rest.Sign() > 0 && !x.Signbit(), "rm": rest.Sign() > 0 && x.Signbit(),
	}[mode]
	if (goesOut || x.IsInf()) && !(saturates && low == f.largest) {
		low++
	}
	return low | bitOf(x.Signbit())*f.sign()
}

func bigOf(x float64) *big.Float {
	if x != x {
		return nil
	}
	return big.NewFloat(x)
}

// samples returns rows with all pairs of some special numbers, and then others, many of which are near each other.
func (f ptxFloat) samples(length int) [][]uint64 {
	one, random := uint64(f.bias())<<f.fraction, rand.New(rand.NewPCG(1, uint64(length)))
	special := []uint64{0, 1, 1 << f.fraction, one, one + 1, f.largest, f.largest + 1, f.largest + 2}
	return tabulate(512, func(i int) []uint64 {
		return tabulate(length, func(k int) uint64 {
			sign := f.sign() * random.Uint64N(2)
			if i < 256 && k < 2 {
				return special[i>>(4*k)%8] | uint64(i>>(4*k+3)%2)*f.sign()
			} else if i%2 == 0 {
				return sign | random.Uint64N(f.sign())
			}
			return sign | (one-12<<f.fraction+random.Uint64N(24<<f.fraction))>>(i%f.fraction)<<(i%f.fraction)
		})
	})
}

// exactResult returns nil for a NaN. A quotient or a root has enough bits to round right.
func exactResult(op, mode string, x []float64) (z *big.Float) {
	defer func() {
		if r := recover(); r != nil {
			_, z = r.(big.ErrNaN), nil
		}
	}()
	z, a := new(big.Float).SetPrec(5000), big.NewFloat(x[0])
	sum := func(a *big.Float, b float64) *big.Float {
		if z.Add(a, big.NewFloat(b)); z.Sign() == 0 && a.Signbit() != math.Signbit(b) && mode == "rm" {
			z.Neg(z)
		}
		return z
	}
	switch op {
	case "addf":
		return sum(a, x[1])
	case "subf":
		return sum(a, -x[1])
	case "divf":
		return z.SetPrec(300).Quo(a, big.NewFloat(x[1]))
	case "fma":
		return sum(new(big.Float).SetPrec(200).Mul(a, big.NewFloat(x[1])), x[2])
	}
	return new(big.Float).SetPrec(300).Sqrt(a).SetPrec(250)
}

func TestArithmeticIsRoundedInEachMode(t *testing.T) {
	const all = "rn rm rp rz"
	for _, c := range []struct {
		f                 ptxFloat
		ops, modes, flags string
	}{
		{ptxF32, "addf subf fma divf sqrt", all, ""}, {ptxF64, "addf divf sqrt", all, ""}, {ptxF64, "subf fma", "rn", ""},
		{ptxF32, "addf fma divf sqrt", "rp", "ftz"}, {ptxF32, "subf fma", "rz", "sat"},
		{ptxF16, "addf fma", "rn", ""}, {ptxF16, "addf", "rn", "ftz sat"}, {ptxF16, "fma", "rn", "ftz relu"},
		{ptxBF16, "subf fma", "rn", ""}, {ptxBF16, "fma", "rn", "relu"},
	} {
		f, has := c.f, func(flag string) bool { return strings.Contains(c.flags, flag) }
		flush := func(b uint64) uint64 {
			if has("ftz") && b&(f.sign()-1)>>f.fraction == 0 {
				return b & f.sign()
			}
			return b
		}
		flags := strings.NewReplacer("ftz", ", ftz = true", "sat", ", sat = #nvvm.sat_mode<sat>", "relu", ", relu = true").Replace(c.flags)
		for op := range strings.FieldsSeq(c.ops) {
			count := 2 + map[string]int{"sqrt": -1, "fma": 1}[op]
			for mode := range strings.FieldsSeq(c.modes) {
				body := fmt.Sprintf("%%r = nvvm.%s %s {rnd = #nvvm.fp_rnd_mode<%s>%s} : %s", op, "%x0, %x1, %x2"[:5*count-2], mode, flags, f.name)
				rows := f.samples(count)
				got := threads(32).of(release.LLVM23).onRegisters(t, slices.Repeat([]string{f.name}, count), []string{f.name}, body, rows)
				expectRows(t, body, rows, got, func(i int) []uint64 {
					b := flush(f.round(exactResult(op, mode, tabulate(count, func(k int) float64 { return f.decode(flush(rows[i][k])) })), mode, false))
					switch x := f.decode(b); {
					case has("sat") && !(x > 0), has("relu") && x <= 0:
						b = 0
					case has("sat") && x > 1:
						b = f.round(big.NewFloat(1), "rn", false)
					case x != x && f == ptxF64 && math.IsNaN(f.decode(got[i][0])):
						return got[i]
					}
					return []uint64{b}
				})
			}
		}
	}
	threads(1).of(release.LLVM23).refuses(t, "rounding mode other than rn",
		kernel("", "%x = arith.constant 1.0 : f64 %r = nvvm.fma %x, %x, %x {rnd = #nvvm.fp_rnd_mode<rz>} : f64"))
}

func TestApproximationsAreClose(t *testing.T) {
	flushed := func(x float64) float64 {
		if math.Abs(x) < 0x1p-126 {
			return math.Copysign(0, x)
		}
		return x
	}
	for op, want := range map[string]func(a, b float64) float64{
		"ex2 %x0":                     func(a, _ float64) float64 { return math.Exp2(a) },
		"ex2 %x0 {ftz = true}":        func(a, _ float64) float64 { return flushed(math.Exp2(a)) },
		"log2 %x0 {ftz = true}":       func(a, _ float64) float64 { return math.Log(flushed(a)) / math.Ln2 },
		"sin %x0":                     func(a, _ float64) float64 { return math.Sin(a) },
		"cos %x0":                     func(a, _ float64) float64 { return math.Cos(a) },
		"rsqrt %x0":                   func(a, _ float64) float64 { return 1 / math.Sqrt(a) },
		"sqrt.approx %x0":             func(a, _ float64) float64 { return math.Sqrt(a) },
		"rcp.approx.ftz.f %x0":        func(a, _ float64) float64 { return flushed(1 / flushed(a)) },
		"divf %x0, %x1 {full = true}": func(a, b float64) float64 { return a / b },
		"divf %x0, %x1 {approx = true}": func(a, b float64) float64 {
			if math.Abs(b) > 0x1p126 {
				return a * math.Copysign(0, b)
			}
			return a / b
		},
	} {
		rows := ptxF32.samples(2)
		got := threads(32).of(release.LLVM23).onRegisters(t, []string{"f32", "f32"}, []string{"f32"}, "%r = nvvm."+op+" : f32", rows)
		expectRows(t, op, rows, got, func(i int) []uint64 {
			b := ptxF32.round(bigOf(want(ptxF32.decode(rows[i][0]), ptxF32.decode(rows[i][1]))), "rn", false)
			if got[i][0]-b+1 <= 2 {
				return got[i]
			}
			return []uint64{b}
		})
	}
	in, out := []float32{4, -0.5, 0x1p-130, 0x1p127, 3}, make([]float32, 5)
	threads(1).run(t, kernel("%in: memref<5xf32>, %out: memref<5xf32>", `%v = vector.load %in[%c0] : memref<5xf32>, vector<5xf32>
		%r = nvgpu.rcp %v {rounding = approx, ftz} : vector<5xf32> vector.store %r, %out[%c0] : memref<5xf32>, vector<5xf32>`), in, out)
	expectEqual(t, out, []float32{0.25, -2, float32(math.Inf(1)), 0, 1.0 / 3})
}

func TestConversions(t *testing.T) {
	type conversion struct {
		from, to        ptxFloat
		mode            string
		saturates, relu bool
	}
	convert := func(c conversion, b uint64) uint64 {
		x := c.from.decode(b)
		if c.relu && x <= 0 {
			x = 0
		}
		return c.to.round(bigOf(x), c.mode, c.saturates)
	}
	expect := func(op string, in []string, out string, rows [][]uint64, want func(row []uint64) uint64) {
		got := threads(32).of(release.LLVM23).onRegisters(t, in, []string{out}, "%r = nvvm.convert."+op, rows)
		expectRows(t, op, rows, got, func(i int) []uint64 { return []uint64{want(rows[i])} })
	}
	modes := func(c conversion) string {
		return fmt.Sprintf("{rnd = #nvvm.fp_rnd_mode<%s>, sat = #nvvm.sat_mode<%s>, relu = %t}", c.mode, []string{"none", "satfinite"}[bitOf(c.saturates)], c.relu)
	}
	singles, two := ptxF32.samples(2), []string{"f32", "f32"}
	for _, c := range []conversion{{mode: "rn"}, {mode: "rz", relu: true}, {mode: "rn", saturates: true}, {mode: "rna"}} {
		c.from, c.to = ptxF32, ptxTF32
		expect("float.to.tf32 %x0 "+modes(c), two, "i32", singles, func(row []uint64) uint64 { return convert(c, row[0]) << 13 })
		for _, c.to = range []ptxFloat{ptxF16, ptxBF16} {
			if vector := "vector<2x" + c.to.name + ">"; c.mode != "rna" {
				expect("f32x2.to."+c.to.name+"x2 %x0, %x1 "+modes(c)+" : "+vector, two, vector, singles,
					func(row []uint64) uint64 { return convert(c, row[0])<<16 | convert(c, row[1]) })
			}
		}
	}
	for i, f := range ptxNarrow {
		c, kind, packed, source, shift := conversion{ptxF32, f, "rn", true, i%2 == 1}, f.name[:2]+"x2", "i16", "vector<2xi8>", 8
		flags := fmt.Sprintf("{relu = %t}", c.relu)
		all := flags
		if kind == "f8x2" {
			all = modes(c)
		} else if kind == "f4x2" {
			packed, source, shift = "i8", "i8", 4
		}
		expect(fmt.Sprintf("f32x2.to.%s %%x0, %%x1 %s : %s (%s)", kind, all, packed, f.name), two, packed, singles,
			func(row []uint64) uint64 { return convert(c, row[0])<<shift | convert(c, row[1]) })
		for _, half := range []ptxFloat{ptxF16, ptxBF16} {
			vector, samples, given := "vector<2x"+half.name+">", half.samples(2), map[ptxFloat]string{ptxF16: flags, ptxBF16: all}[half]
			c.from, c.to, c.saturates = half, f, true
			expect(fmt.Sprintf("%sx2.to.%s %%x0 %s : %s -> %s (%s)", half.name, kind, given, vector, source, f.name), []string{vector}, source,
				tabulate(len(samples), func(i int) []uint64 { return []uint64{samples[i][0]<<16 | samples[i][1]} }),
				func(row []uint64) uint64 { return convert(c, row[0]>>16)<<shift | convert(c, row[0]) })
			c.from, c.to, c.saturates = f, half, false
			expect(fmt.Sprintf("%s.to.%sx2 %%x0 %s : %s (%s) -> %s", kind, half.name, flags, source, f.name, vector), []string{source}, vector,
				tabulate(256, func(i int) []uint64 { return []uint64{uint64(i + i*7%256<<8)} }),
				func(row []uint64) uint64 { return convert(c, row[0]>>shift)<<16 | convert(c, row[0]) })
		}
	}
	// 3 and 0.5; infinity and NaN; the greatest number and 0.
	powers := [][]uint64{{0x40400000, 0x3f000000}, {0x7f800000, 0x7fc00000}, {0x7f7fffff, 0}}
	for c, want := range map[conversion][]uint64{{mode: "rz", saturates: true}: {0x807e, 0xfeff, 0xfe00}, {mode: "rp"}: {0x817e, 0xffff, 0xff00}} {
		got := threads(3).onRegisters(t, two, []string{"i16"}, "%r = nvvm.convert.f32x2.to.f8x2 %x0, %x1 "+modes(c)+" : i16 (f8E8M0FNU)", powers)
		expectEqual(t, slices.Concat(got...), want)
	}
	got := threads(2).onRegisters(t, []string{"vector<2xi8>"}, []string{"vector<2xbf16>"},
		"%r = nvvm.convert.f8x2.to.bf16x2 %x0 : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>", [][]uint64{{0x807f}, {0xff00}})
	expectEqual(t, slices.Concat(got...), []uint64{0x40003f80, 0x7fff0040})
	threads(1).refuses(t, "stochastic rounding", kernel("", `%x = arith.constant 1.0 : f32
		%r = nvvm.convert.f32x2.to.f16x2 %x, %x, %i1 {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>`))
}

func TestPermutationsAndPackedDotProducts(t *testing.T) {
	rows, words := randomWords(64, 3), []string{"i32", "i32", "i32"}
	for mode, source := range map[string]func(selector, i int) int{
		"default": func(s, i int) int { return s >> (4 * i) & 15 },
		"f4e":     func(s, i int) int { return s%4 + i },
		"b4e":     func(s, i int) int { return (s%4 - i) & 7 },
		"rc8":     func(s, _ int) int { return s % 4 },
		"ecl":     func(s, i int) int { return max(s%4, i) },
		"ecr":     func(s, i int) int { return min(s%4, i) },
		"rc16":    func(s, i int) int { return s%2*2 + i%2 },
	} {
		body := "%r = nvvm.prmt #nvvm.permute_mode<" + mode + "> %x2, %x0"
		if mode == "default" || mode[1] == '4' {
			body += ", %x1"
		}
		expectRows(t, mode, rows, threads(64).onRegisters(t, words, words[:1], body+" : i32", rows), func(n int) []uint64 {
			var word uint64
			for i := range 4 {
				from := source(int(rows[n][2]), i)
				b := byte((rows[n][1]<<32 | rows[n][0]) >> (from % 8 * 8))
				if from >= 8 {
					b = byte(int8(b) >> 7)
				}
				word |= uint64(b) << (8 * i)
			}
			return []uint64{word}
		})
	}
	part := func(word uint64, i, width int, sign string) int64 {
		if high := word >> (i * width) << (64 - width); sign == "signed" {
			return int64(high) >> (64 - width)
		}
		return int64(word >> (i * width) % (1 << width))
	}
	for _, c := range []struct {
		ways, skipped int
		a, b          string
	}{{4, 0, "signed", "unsigned"}, {4, 0, "unsigned", "signed"}, {2, 0, "signed", "signed"}, {2, 2, "unsigned", "unsigned"}} {
		left := fmt.Sprintf("vector<%dxi%d>", c.ways, 32/c.ways)
		body := fmt.Sprintf("%%r = nvvm.dot.accumulate.%dway %%x0 <%s>, %%x1 <%s>, %%x2 {b_hi = %t} : %s, vector<4xi8>", c.ways, c.a, c.b, c.skipped > 0, left)
		expectRows(t, body, rows, threads(64).onRegisters(t, []string{left, "vector<4xi8>", "i32"}, words[:1], body, rows), func(n int) []uint64 {
			sum := int64(rows[n][2])
			for i := range c.ways {
				sum += part(rows[n][0], i, 32/c.ways, c.a) * part(rows[n][1], i+c.skipped, 8, c.b)
			}
			return []uint64{uint64(uint32(sum))}
		})
	}
}
