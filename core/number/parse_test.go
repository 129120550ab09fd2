package number

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
)

// exactly spells all the digits of significand * 2^exponent, with a point.
func exactly(significand *big.Int, exponent int) string {
	power := new(big.Int).Lsh(big.NewInt(1), uint(max(exponent, -exponent)))
	if exponent >= 0 {
		return new(big.Int).Mul(significand, power).String() + ".0"
	}
	return new(big.Rat).SetFrac(significand, power).FloatString(-exponent)
}

// A literal that is a hair from a tie shows any earlier rounding.
func TestParseRoundsOnce(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	for f := range NumFormats {
		for _, b := range samplePatterns(r, f, 64) {
			v := f.decode(b)
			if v.class != finite || v.negative || f.encode(v, false) != b || f == F8E8M0FNU && b == (Bits{}) {
				continue
			}
			above := f.encode(value{exponent: v.exponent, significand: v.significand.increment()}, false)
			even := b
			if v.significand.has(0) {
				even = above
			}
			tie := new(big.Int).SetUint64(v.significand[1])
			tie.Lsh(tie, 64).Or(tie, new(big.Int).SetUint64(v.significand[0])).Lsh(tie, 1).SetBit(tie, 0, 1)
			less := new(big.Int).Lsh(tie, 40)
			for literal, want := range map[string]Bits{
				exactly(tie, v.exponent-1):                                    even,
				exactly(tie, v.exponent-1) + "0000000000001":                  above,
				exactly(tie, v.exponent-1) + strings.Repeat("0", 20000) + "1": above,
				exactly(less.Sub(less, big.NewInt(1)), v.exponent-41):         b,
			} {
				if got := f.Parse(literal, false); got != want {
					t.Fatalf("%.60s : %v, of %d bytes, is %X, want %X", literal, f, len(literal), got, want)
				}
			}
		}
	}
}

func TestAbsurdLiterals(t *testing.T) {
	zeros, nines := strings.Repeat("0", 1000000), strings.Repeat("9", 1000000)
	for f := range NumFormats {
		one, zero, huge := f.FromFloat64(1), f.FromFloat64(0), f.encodeSpecial(value{class: infinite})
		for literal, want := range map[string]Bits{
			"1" + zeros + ".0e-1000000": one, "0." + zeros + "1e1000001": one, "0." + nines: one, "1.0e" + zeros: one,
			nines + ".": huge, "1.0e" + nines: huge, "1.0e+5000": huge,
			"0." + zeros + "1": zero, "1.0e-" + nines: zero, "0.0e" + nines: zero, "1.0E-5000": zero,
		} {
			if got := f.Parse(literal, false); got != want {
				t.Errorf("%.20s : %v, of %d bytes, is %X, want %X", literal, f, len(literal), got, want)
			}
		}
	}
}

func TestTextReadsBackHereAndInMLIR(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	for f := range NumFormats {
		for _, b := range samplePatterns(r, f, 2000) {
			for _, b := range []Bits{b, f.FromFloat64(f.Float64(b))} {
				text := string(f.Append(nil, b))
				if asMLIRReads(f, text) != b || !strings.HasPrefix(text, "0x") && f.Parse(strings.CutPrefix(text, "-")) != b {
					t.Fatalf("%v %X prints as %s", f, b, text)
				}
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(uint64(1), uint64(5), int16(-3))
	f.Fuzz(func(t *testing.T, whole, fraction uint64, exponent int16) {
		literal := new(big.Int).SetUint64(whole).String() + "." + new(big.Int).SetUint64(fraction).String() + "e" + big.NewInt(int64(exponent)).String()
		// The zeros take it past the length that strconv is given.
		if got, want := F64.Parse(strings.Repeat("0", shortLiteral)+literal, false), F64.Parse(literal, false); got != want {
			t.Errorf("%s is %X, want %X", literal, got, want)
		}
	})
}
