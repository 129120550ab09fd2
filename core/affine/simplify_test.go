package affine

import (
	"runtime/debug"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
)

func TestSimplifyKeepsValues(t *testing.T) {
	c := ir.NewContext(nil, nil)
	for _, text := range append(generator{divisions: 4}.sample(4, 3000),
		"d0 * s0 + d0 mod s0", "(d0 - d0 mod s0) floordiv s0", "(s0 floordiv 2 + s0 floordiv 3) floordiv s0",
		"d1 + d0 * 9223372036854775807 + d0", "d0 floordiv 0 + d1 mod -2",
	) {
		if e := parse(c, text); !sameValues(e, Simplify(e)) {
			t.Errorf("%s became %s", text, spell(Simplify(e)))
		}
	}
}

// The answers are those of mlir-opt --affine-simplify-structures.
func TestSimplifyCancelsSymbols(t *testing.T) {
	c := ir.NewContext(nil, nil)
	for text, want := range map[string]string{
		"(d0 * s0 + s0 * s1) floordiv s0":          "d0 + s1",
		"(d0 * s0 + s0) mod s0":                    "0",
		"((d0 * s0) ceildiv s1) ceildiv s0":        "d0 ceildiv s1",
		"((d0 * s0) ceildiv s1) floordiv s0":       "((d0 * s0) ceildiv s1) floordiv s0",
		"(d0 + d1 - (d0 + d1) mod s0) mod s0":      "0",
		"(d0 + d1 - (d0 + d2) mod s0 + d2) mod s0": "(d0 + d1 + d2 - (d0 + d2) mod s0) mod s0",
	} {
		if got := spell(Simplify(parse(c, text))); got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}

func TestLongSum(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	const n = 100000
	c := ir.NewContext(nil, nil)
	sum, ones := c.Constant(0), make([]int64, n)
	for i := range n {
		sum, ones[i] = sum.Add(c.Dim(n-1-i).MulConst(4)).AddConst(2), 1
	}
	for name, test := range map[string]struct {
		e    ir.AffineExpr
		want int64
	}{
		"sum":      {sum, 6 * n},
		"floordiv": {sum.FloorDiv(c.Constant(2)), 3 * n},
		"mod":      {sum.Mod(c.Constant(7)), 6 * n % 7},
		"Simplify": {Simplify(sum.Sub(c.Dim(0)).Mod(c.Symbol(0))), (6*n - 1) % 11},
		"Replace":  {Replace(sum, []ir.AffineExpr{c.Symbol(0)}, nil), 6*n + 40},
	} {
		if got, ok := Eval(test.e, ones, []int64{11}); !ok || got != test.want {
			t.Errorf("%s = %d, %v, want %d", name, got, ok, test.want)
		}
	}

	quotient := c.Dim(1).FloorDiv(c.Constant(3))
	sum = c.Dim(0)
	for range n {
		sum = sum.Add(quotient)
	}
	if got, want := spell(sum.Add(quotient.MulConst(2))), "d0 + (d1 floordiv 3) * 100002"; got != want {
		t.Errorf("merging backwards gave %.60s, want %s", got, want)
	}
}

func TestLongChainOfDivisions(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	c := ir.NewContext(nil, nil)
	e := c.Dim(0)
	for i := range 100000 {
		e = e.FloorDiv(c.Symbol(i % 2))
	}
	if Simplify(e) != e {
		t.Error("the chain changed")
	}
}

// Only e - (e floordiv q) * q is a remainder. LLVM 22 takes any operator with -1 for the minus.
func TestRemainderNeedsSubtraction(t *testing.T) {
	c := ir.NewContext(nil, nil)
	d, s := c.Dim(0), c.Symbol(0)
	for _, k := range []ir.Kind{ir.AffineAdd, ir.AffineMul, ir.AffineMod, ir.AffineFloorDiv, ir.AffineCeilDiv} {
		sum := d.Add(d.FloorDiv(s).Mul(s).Binary(k, c.Constant(-1)))
		if (sum == d.Mod(s)) != (k == ir.AffineMul) {
			t.Errorf("operator %d gives %s", k, spell(sum))
		}
	}
}
