package number

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestFormatNamed(t *testing.T) {
	for f := range NumFormats {
		if got, ok := FormatNamed(f.String()); !ok || got != f {
			t.Errorf("FormatNamed(%q) = %v, %v", f, got, ok)
		}
	}
	if f, ok := FormatNamed("f8"); ok {
		t.Errorf(`FormatNamed("f8") = %v`, f)
	}
}

func TestWideningIsExact(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for f := range F80 {
		for _, b := range samplePatterns(r, f, 2000) {
			x := f.Float64(b)
			if f.IsNaN(b) != math.IsNaN(x) || f.IsInf(b) != math.IsInf(x, 0) || f.IsZero(b) != (x == 0) {
				t.Fatalf("%v %x is classed unlike %v", f, b, x)
			}
			if f.IsNaN(b) {
				continue
			}
			if f.IsNegative(b) != math.Signbit(x) || f.FromFloat64(x) != b {
				t.Fatalf("%v %x does not return from %v", f, b, x)
			}
			for _, wide := range []Format{F80, F128} {
				if got := f.Convert(wide, wide.Convert(f, b)); got != b {
					t.Fatalf("%v %x returns from %v as %x", f, b, wide, got)
				}
			}
		}
	}
}

func TestNarrowingAgreesWithHardware(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for range 100000 {
		x := math.Ldexp(float64(r.Int64N(1<<26)-1<<25), r.IntN(300)-185)
		want := Bits{uint64(math.Float32bits(float32(x)))}
		if got := F32.Convert(F64, Bits{math.Float64bits(x)}); got != want {
			t.Fatalf("%v as f32 = %x, want %x", x, got, want)
		}
	}
}

// The values come from FloatAttr.get in upstream's Python bindings.
func TestNaNFromFloat64(t *testing.T) {
	const signalling = 0xFFF4_0000_2000_0001
	for f, want := range map[Format]Bits{
		F4E2M1FN: {0x8}, F8E5M2: {0xFF}, F8E4M3: {0xFE}, F8E4M3FN: {0xFF}, F8E5M2FNUZ: {0x80}, F8E3M4: {0xFC},
		F8E8M0FNU: {0xFF}, BF16: {0xFFE0}, F16: {0xFF00}, TF32: {0x7FF00}, F32: {0xFFE00001},
		F64: {signalling}, F80: {0xE000010000000800, 0xFFFF}, F128: {1 << 60, 0xFFFFC00002000000},
	} {
		if got := f.FromFloat64(math.Float64frombits(signalling)); got != want {
			t.Errorf("%v: got %X, want %X", f, got, want)
		}
	}
}

// LLVM holds these in states that have no bit pattern, so it is no reference.
func TestValuesThatAFormatLacks(t *testing.T) {
	for _, c := range []struct {
		format  Format
		x, want float64
	}{
		{F4E2M1FN, math.Inf(1), 6}, {F6E3M2FN, math.Inf(-1), -28}, {F6E2M3FN, math.NaN(), 0},
		{F8E8M0FNU, math.Copysign(0, -1), 0x1p-127},
	} {
		if got := c.format.Float64(c.format.FromFloat64(c.x)); got != c.want {
			t.Errorf("%v as %v = %v, want %v", c.x, c.format, got, c.want)
		}
	}
	// As in ml_dtypes.
	if f := F8E8M0FNU; !f.IsNaN(f.FromFloat64(-2)) || !f.IsNaN(f.Parse("0.3", true)) {
		t.Error("a negative number lost its sign")
	}
}

func TestAppendDoesNotAllocate(t *testing.T) {
	dst := make([]byte, 0, 64)
	for _, x := range []float64{1, math.Pi, math.MaxFloat64, 0x1p-1022 - 0x1p-1074, 123456789} {
		if n := testing.AllocsPerRun(10, func() { F64.Append(dst, F64.FromFloat64(x)) }); n != 0 {
			t.Errorf("printing %v allocates %v times", x, n)
		}
	}
}

func BenchmarkAppend(b *testing.B) {
	for _, f := range []Format{F32, F64} {
		b.Run(f.String(), func(b *testing.B) {
			r := rand.New(rand.NewPCG(4, 4))
			dst := make([]byte, 0, 64)
			for b.Loop() {
				f.Append(dst, f.FromFloat64(r.NormFloat64()))
			}
		})
	}
}
