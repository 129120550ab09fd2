package number

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

func valueOf(x Integer, signed bool) *big.Int {
	n, _ := new(big.Int).SetString(string(AppendInt(nil, x.Bits(), x.Width(), signed)), 10)
	return n
}

func sampleInteger(r *rand.Rand, width int) Integer {
	words := make(Int, r.IntN(width/64+2))
	for i := range words {
		words[i] = []uint64{0, 1, 1 << 63, ^uint64(0), r.Uint64(), r.Uint64() >> r.IntN(64)}[r.IntN(6)]
	}
	x := IntegerOfBits(width, words)
	return []Integer{x, x, x.Not(), x.Add(MinInteger(width, Signed))}[r.IntN(4)]
}

func TestIntegersAgainstBig(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		width, signed := []int{0, 1, 2, 7, 32, 33, 63, 64, 65, 127, 128, 200, 256}[r.IntN(13)], r.IntN(2) == 0
		x, y, n := sampleInteger(r, width), sampleInteger(r, width), r.IntN(width+70)
		a, b := valueOf(x, signed), valueOf(y, signed)
		z := func() *big.Int { return new(big.Int) }
		same := func(what string, got Integer, want *big.Int) (wraps bool) {
			cut := z().Mod(want, z().Lsh(big.NewInt(1), uint(got.Width())))
			if valueOf(got, Unsigned).Cmp(cut) != 0 || got.Bits().BitLen() > got.Width() {
				t.Fatalf("i%d, signed %v: %s of %v and %v (n = %d) is %v, want %v", width, signed, what, a, b, n, got, want)
			}
			return valueOf(got, signed).Cmp(want) != 0
		}
		holds := func(what string, ok bool) {
			if !ok {
				t.Fatalf("i%d, signed %v: %s of %v and %v (n = %d) is wrong", width, signed, what, a, b, n)
			}
		}
		holds("AddWraps", same("Add", x.Add(y), z().Add(a, b)) == x.AddWraps(y, signed))
		holds("SubWraps", same("Sub", x.Sub(y), z().Sub(a, b)) == x.SubWraps(y, signed))
		holds("MulWraps", same("Mul", x.Mul(y), z().Mul(a, b)) == x.MulWraps(y, signed))
		same("MulHigh", x.MulHigh(y, signed), z().Rsh(z().Mul(a, b), uint(width)))
		same("And", x.And(y), z().And(a, b))
		same("Or", x.Or(y), z().Or(a, b))
		same("Xor", x.Xor(y), z().Xor(a, b))
		same("Not", x.Not(), z().Not(a))
		same("ShiftLeft", x.ShiftLeft(n), z().Lsh(a, uint(n)))
		same("ShiftRight", x.ShiftRight(n, signed), z().Rsh(a, uint(n)))
		holds("Fits", same("Resize", x.Resize(n, signed), a) != x.Fits(n, signed))
		holds("Compare", x.Compare(y, signed) == a.Cmp(b) && x.Equal(y) == (a.Cmp(b) == 0))
		value, ok := x.Int64(signed)
		holds("Int64", ok == a.IsInt64() && (!ok || value == a.Int64()))
		pattern := valueOf(x, Unsigned)
		holds("LeadingZeros", x.LeadingZeros() == width-pattern.BitLen())
		holds("TrailingZeros", x.TrailingZeros() == int(z().SetBit(pattern, width, 1).TrailingZeroBits()))
		if !y.IsZero() {
			quotient, remainder := x.DivRem(y, signed)
			same("quotient", quotient, z().Quo(a, b))
			same("remainder", remainder, z().Rem(a, b))
		}
	}
}

func TestNarrowArithmeticDoesNotAllocate(t *testing.T) {
	x, y, a := IntegerOf(64, -77), IntegerOf(64, 5), F16.Float(1.5)
	allocations := testing.AllocsPerRun(10, func() {
		quotient, _ := x.Add(y).Mul(y).MulHigh(x, Signed).Xor(y).ShiftRight(3, Signed).DivRem(y, Signed)
		_ = quotient.Resize(7, Signed).TrailingZeros() + x.Compare(y, Signed)
		_, _ = a.Add(a).Div(F16.FromInteger(y, Signed)).Sqrt().Convert(F64, Upward).Integer(32, Signed)
		_, _ = a.Compare(a), a.Pattern()
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
