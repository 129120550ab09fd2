package number

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func toBig(x Int) *big.Int {
	z := new(big.Int)
	for _, word := range slices.Backward(x) {
		z.Lsh(z, 64).Or(z, new(big.Int).SetUint64(word))
	}
	return z
}

func randomInt(r *rand.Rand) Int {
	x := make(Int, r.IntN(7))
	for i := range x {
		x[i] = []uint64{0, 1, 1 << 63, ^uint64(0), wordBase, r.Uint64(), r.Uint64()}[r.IntN(7)]
	}
	return x
}

func TestIntAgreesWithMathBig(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		x, width := randomInt(r), r.IntN(8)*64+[]int{0, 1, 63, r.IntN(64)}[r.IntN(4)]
		want := toBig(x)
		check := func(what string, got, want any) {
			if got != want {
				t.Fatalf("%s of %x at width %d = %v, want %v", what, x, width, got, want)
			}
		}
		check("BitLen", x.BitLen(), want.BitLen())
		check("Bit", x.Bit(width), want.Bit(width) == 1)
		check("IsZero", x.IsZero(), want.Sign() == 0)
		check("AppendHex", string(AppendHex(nil, x)), strings.ToUpper(want.Text(16)))
		for _, base := range []int{10, 16} {
			parsed, ok := ParseInt(strings.Repeat("0", width%40)+want.Text(base), base)
			check("ParseInt", ok && toBig(parsed).Cmp(want) == 0, true)
			check("words from ParseInt", len(parsed), max(1, (want.BitLen()+63)/64))
		}

		modulus := new(big.Int).Lsh(big.NewInt(1), uint(width))
		low, negated := new(big.Int).Mod(want, modulus), new(big.Int).Neg(want)
		check("Truncate", toBig(x.Truncate(width)).String(), low.String())
		check("words from Truncate", len(x.Truncate(width)), max(1, (width+63)/64))
		check("Negate", toBig(x.Negate(width)).String(), negated.Mod(negated, modulus).String())
		check("unsigned AppendInt", string(AppendInt([]byte("="), x, width, false)), "="+low.String())
		if width > 0 && low.Bit(width-1) == 1 {
			low.Sub(low, modulus)
		}
		check("signed AppendInt", string(AppendInt([]byte("="), x, width, true)), "="+low.String())
		check("the argument afterwards", toBig(x).String(), want.String())
	}
}

func TestParseIntRefuses(t *testing.T) {
	for _, c := range []struct {
		digits string
		base   int
	}{{"", 10}, {"", 16}, {"-1", 10}, {"1a", 10}, {"1_0", 10}, {"0x1", 16}, {"g", 16}, {"1", 8}} {
		if x, ok := ParseInt(c.digits, c.base); ok {
			t.Errorf("ParseInt(%q, %d) = %v, want failure", c.digits, c.base, x)
		}
	}
}

func TestLongHexLiteral(t *testing.T) {
	digits := strings.Repeat("FEDCBA987654321", 70000)
	x, ok := ParseInt(digits, 16)
	if !ok || string(AppendHex(nil, x)) != digits {
		t.Error("a literal of 1 MB does not survive ParseInt and AppendHex")
	}
}
