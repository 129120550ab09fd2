package number

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

// bigOf returns the value of a float that is no NaN.
func bigOf(x Float) *big.Float {
	if x.IsInf() {
		return new(big.Float).SetInf(x.IsNegative())
	}
	v := x.decode()
	z := new(big.Float).SetInt(valueOf(IntegerOfBits(128, v.significand[:]), Unsigned))
	if z.SetMantExp(z, v.exponent); v.negative {
		z.Neg(z)
	}
	return z
}

// roundBig rounds to the precision and the least exponent of f, but to no greatest one.
func roundBig(f Format, x *big.Float, mode Rounding) *big.Float {
	if x.IsInf() || x.Sign() == 0 {
		return x
	}
	// Adding a power of two of the same sign moves the last bit that f keeps to a fixed place.
	last := max(x.MantExp(nil)-f.Precision(), f.minExponent())
	bias := new(big.Float).SetMantExp(big.NewFloat(float64(x.Sign())), last+200)
	modes := []big.RoundingMode{big.ToNearestEven, big.ToNegativeInf, big.ToPositiveInf, big.ToZero, big.ToNearestAway}
	z := new(big.Float).SetPrec(201).SetMode(modes[mode]).Add(x, bias)
	if z.Sub(z, bias).Abs(z); x.Signbit() {
		z.Neg(z)
	}
	return z
}

func checkRounded(t *testing.T, what string, got Float, exact *big.Float, mode Rounding, operands ...Float) {
	t.Helper()
	f := got.Format
	want, ok := roundBig(f, exact, mode), false
	switch largest := bigOf(f.Largest()); {
	case new(big.Float).Abs(want).Cmp(largest) <= 0:
		ok = !got.IsNaN() && bigOf(got).Cmp(want) == 0 && (got.IsNegative() == want.Signbit() || layouts[f].specials == nanNegativeZero)
	case !want.IsInf() && (mode == TowardZero || mode == Upward && want.Signbit() || mode == Downward && !want.Signbit()):
		ok = got == f.Largest().WithSign(want.Signbit())
	default:
		ok = got == f.Float(math.Inf(want.Sign()))
	}
	if !ok {
		t.Fatalf("%s of %x in mode %d is %x, want %s", what, operands, mode, got, want.Text('p', 0))
	}
}

func TestFloatsAgainstBig(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for f := range NumFormats {
		if f == F8E8M0FNU {
			continue // it has no zero to round to
		}
		samples := samplePatterns(r, f, 400)
		pick := func() Float { return Float{f, samples[r.IntN(len(samples))]}.Quiet() }
		for range 300 {
			x, y, z := pick(), pick(), pick()
			if x.IsNaN() || y.IsNaN() || z.IsNaN() {
				if x.IsNaN() && (x.Add(y) != x || x.FMA(y, z) != x || x.Compare(y) != Unordered) {
					t.Fatalf("the NaN %x is lost", x)
				}
				continue
			}
			a, b, c := bigOf(x), bigOf(y), bigOf(z)
			check := func(what string, got Float, compute func(z *big.Float) *big.Float) {
				defer func() {
					if fault := recover(); fault != nil && got != f.result(math.NaN()) {
						t.Fatalf("%s of %x and %x is %x, want NaN: %v", what, x, y, got, fault)
					}
				}()
				checkRounded(t, what, got, compute(new(big.Float).SetPrec(400)), NearestEven, x, y, z)
			}
			const all = 70000
			check("sum", x.Add(y), func(z *big.Float) *big.Float { return z.SetPrec(all).Add(a, b) })
			check("difference", x.Sub(y), func(z *big.Float) *big.Float { return z.SetPrec(all).Sub(a, b) })
			check("product", x.Mul(y), func(z *big.Float) *big.Float { return z.Mul(a, b) })
			check("quotient", x.Div(y), func(z *big.Float) *big.Float { return z.Quo(a, b) })
			check("root", x.Sqrt(), func(z *big.Float) *big.Float { return z.Sqrt(a) })
			check("fma", x.FMA(y, z), func(z *big.Float) *big.Float { return new(big.Float).SetPrec(all).Add(z.Mul(a, b), c) })
			if got := x.Compare(y); got != Less<<(a.Cmp(b)+1) {
				t.Fatalf("%x compares with %x as %d", x, y, got)
			}
			if to, mode := Format(r.IntN(int(NumFormats))), Rounding(r.IntN(5)); to != F8E8M0FNU {
				checkRounded(t, "conversion", x.Convert(to, mode), a, mode, x)
				if to.Includes(f) && !x.ConvertsExactly(to) {
					t.Fatalf("%v lacks %x", to, x)
				}
			}
			if a.IsInf() {
				continue
			}
			if !b.IsInf() && b.Sign() != 0 {
				times, _ := new(big.Float).SetPrec(all).SetMode(big.ToZero).Quo(a, b).Int(nil)
				rest := new(big.Float).SetPrec(all).SetInt(times)
				if rest.Sub(a, rest.Mul(rest, b)).Abs(rest); a.Signbit() {
					rest.Neg(rest)
				}
				checkRounded(t, "remainder", x.Rem(y), rest, NearestEven, x, y)
			}
			width, signed := 1+r.IntN(140), r.IntN(2) == 0
			whole, _ := a.Int(nil)
			fits := whole.Cmp(valueOf(MinInteger(width, signed), signed)) >= 0 && whole.Cmp(valueOf(MaxInteger(width, signed), signed)) <= 0
			if n, ok := x.Integer(width, signed); ok != fits || ok && valueOf(n, signed).Cmp(whole) != 0 {
				t.Fatalf("%x as i%d, signed %v, is %v, %v", x, width, signed, n, ok)
			}
			n := sampleInteger(r, width)
			checkRounded(t, "integer "+n.String(), f.FromInteger(n, signed), new(big.Float).SetInt(valueOf(n, signed)), NearestEven)
		}
	}
}

func TestRoundToInteger(t *testing.T) {
	references := []func(float64) float64{math.RoundToEven, math.Floor, math.Ceil, math.Trunc, math.Round}
	for _, b := range samplePatterns(rand.New(rand.NewPCG(5, 6)), F16, 2000) {
		for mode, reference := range references {
			x := Float{F16, b}
			if got, want := x.RoundToInteger(Rounding(mode)), F16.Float(reference(x.Float64())); got != want && !x.IsNaN() {
				t.Fatalf("%v in mode %d is %v", x.Float64(), mode, got.Float64())
			}
		}
	}
}

// Package math is the reference for special cases and for all but the last bits. Package
// eval has mlir-opt's answers, which are exact.
func TestFunctionsAgainstMath(t *testing.T) {
	unary := []func(float64) float64{math.Exp, math.Exp2, math.Expm1, math.Log, math.Log2, math.Log10, math.Log1p, math.Cbrt,
		func(x float64) float64 { return 1 / math.Sqrt(x) }, math.Sin, math.Cos, math.Tan, math.Asin, math.Acos, math.Atan,
		math.Sinh, math.Cosh, math.Tanh, math.Asinh, math.Acosh, math.Atanh, math.Erf, math.Erfc}
	samples := []float64{math.NaN()}
	for _, x := range []float64{0, 1e-300, 1e-20, 1e-9, 0.3, 0.5, 0.9, 1, 1.5, 2, 3, 4.5, 26, 50, 700, 1e4, 1e22, 1e300, math.Inf(1)} {
		samples = append(samples, x, -x)
	}
	for fn := Exp; fn <= Atan2; fn++ {
		for _, x := range samples {
			for i, y := range samples {
				var want float64
				switch {
				case fn == Pow:
					want = math.Pow(x, y)
				case fn == Atan2:
					want = math.Copysign(math.Atan2(x, y), x) // it loses the sign if x/y underflows
				case i > 0:
					continue
				default:
					want = unary[fn](x)
				}
				got := fn.Of(F64.Float(x), F64.Float(y)).Float64()
				near := got == want || math.Abs(got/want-1) < 1e-11
				if math.IsNaN(got) != math.IsNaN(want) || !math.IsNaN(got) && (!near || math.Signbit(got) != math.Signbit(want)) {
					t.Errorf("function %d of %v and %v is %v, want %v", fn, x, y, got, want)
				}
			}
		}
	}
}
