package ir_test

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

func TestUniquing(t *testing.T) {
	c := newContext()
	f32, none := c.Float(number.F32), ir.Attribute{}
	a, b := c.Named("a", c.I64(1)), c.Named("b", c.Unit())
	tensor := c.Tensor([]int64{2}, c.Int(8), none)
	for name, pair := range map[string][2]ir.Node{
		"identity layout": {c.MemRef([]int64{4}, f32, c.IdentityMap(1).Attribute, none).Node, c.MemRef([]int64{4}, f32, none, none).Node},
		"memory space 0":  {c.UnrankedMemRef(f32, c.I32(0)).Node, c.UnrankedMemRef(f32, none).Node},
		"entry order":     {c.Dictionary([]ir.NamedAttr{a, b}).Node, c.Dictionary([]ir.NamedAttr{b, a}).Node},
		"sign":            {c.Integer(c.Int(8), -1).Node, c.Integer(c.Int(8), 255).Node},
		"splat":           {c.DenseInts(tensor, []int64{3, 3}).Node, c.DenseInts(tensor, []int64{3}).Node},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s: two nodes for one value", name)
		}
	}
	distinct := c.NewDistinct(a.Value)
	if c.FloatValue(f32, 0) == c.FloatValue(f32, math.Copysign(0, -1)) || distinct == c.NewDistinct(a.Value) {
		t.Error("one node for two values")
	}
	for round := range 2 {
		for i := range 5000 {
			if s := c.Str(strconv.Itoa(i)); s.Str() != strconv.Itoa(i) || c.NodeAt(s.ID()) != s.Node {
				t.Fatalf("round %d: string %d is %q", round, i, s.Str())
			}
		}
	}
}

func TestIntegers(t *testing.T) {
	c := newContext()
	if got := c.Integer(c.Int(128), -2).Bits(); !slices.Equal(got, number.Int{math.MaxUint64 - 1, math.MaxUint64}) {
		t.Errorf("-2 : i128 has the bits %x", got)
	}
	if signed, unsigned := c.Integer(c.Int(3), 7), c.Integer(c.IntegerType(3, ir.Unsigned), 7); signed.Int() != -1 || unsigned.Int() != 7 {
		t.Errorf("7 is %d in i3 and %d in ui3", signed.Int(), unsigned.Int())
	}
	values := []int64{-4, 3, 0}
	if got := c.DenseInts(c.Tensor([]int64{3}, c.Int(3), ir.Attribute{}), values).IntValues(); !slices.Equal(got, values) {
		t.Errorf("dense i3 elements read back as %v", got)
	}
}

func TestLargeDictionary(t *testing.T) {
	c := newContext()
	dictionary := c.Dictionary(nil)
	for i := range 100 {
		dictionary = dictionary.With(strconv.Itoa(i), c.I64(int64(i)))
	}
	dictionary = dictionary.With("50", ir.Attribute{})
	for i := range 100 {
		if got := dictionary.Get(strconv.Itoa(i)); got.IsNil() != (i == 50) || i != 50 && got.Int() != int64(i) {
			t.Errorf("entry %d is %d", i, got.Int())
		}
	}
}

func TestLocations(t *testing.T) {
	c := newContext()
	here, there := c.FileRange("a", 1, 2, 1, 2), c.FileRange("b", 3, 4, 5, 6)
	if here.Attr(c).Location() != here || there.Attr(c).Location() != there {
		t.Error("a location changes on its way through an attribute")
	}
	if c.Fused([]ir.Location{{}, here, here}, ir.Attribute{}) != here || c.Fused(nil, ir.Attribute{}) != (ir.Location{}) {
		t.Error("a trivial fusion is not its part")
	}
	if file, line, col, ok := c.CallSite(c.NameLocation("f", there), here).Position(); !ok || file != "b" || line != 3 || col != 4 {
		t.Errorf("the position is %s:%d:%d", file, line, col)
	}
}

func TestNestingLimit(t *testing.T) {
	c := newContext()
	a, depth := c.Unit(), 0
	err := refusal(func() {
		for ; depth < 1000; depth++ {
			a = c.Array([]ir.Attribute{a})
		}
	})
	if !errors.Is(err, ir.ErrNesting) || depth < ir.MaxNesting {
		t.Errorf("at depth %d: %v", depth, err)
	}
}

func TestSprintf(t *testing.T) {
	got := ir.Sprintf("%d%% of [%v] and %s, %d", 5, []int64{1, -2}, "text")
	if want := "5% of [1, -2] and text, %d"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
