package mlir_test

import (
	"testing"

	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
)

func TestAffineAlgebra(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		d0, d1, s0, s1, four := c.AffineDim(0), c.AffineDim(1), c.AffineSymbol(0), c.AffineSymbol(1), c.AffineConstant(4)
		parsed := func(text string) mlir.AffineMap { return c.Attr("affine_map<" + text + ">").AffineMap() }
		of := func(results ...mlir.AffineExpr) mlir.AffineMap { return c.AffineMap(4, 4, results...) }
		const inputs = "(a, b, c, d)[s, t, u, v] -> "
		m, sum := c.AffineMap(2, 2, d0.Add(s1), d1.Mul(four)), d0.Add(d1).Add(s0)
		compressed := c.CompressUnusedSymbols(m, c.IdentityMap(1))
		for _, test := range []struct {
			got  mlir.AffineMap
			want string
		}{
			{of(d0.Sub(d1), d0.Mod(four), d0.FloorDiv(s0), d0.CeilDiv(four)), inputs + "(a - b, a mod 4, a floordiv s, a ceildiv 4)"},
			{of(sum.ShiftDims(2, 1), sum.ShiftSymbols(3, 0), sum.Sub(d0).Simplify()), inputs + "(a + d + s, a + b + v, b + s)"},
			{of(d1.Add(four).Compose(m)), inputs + "(b * 4 + 4)"},
			{of(sum.Sub(d1)).Simplify(), inputs + "(a + s)"},
			{c.MinorIdentityMap(3, 2), "(a, b, c) -> (b, c)"},
			{c.PermutationMap(2, 0, 1), "(a, b, c) -> (c, a, b)"},
			{m.SubMap(1), "(a, b)[s, t] -> (b * 4)"},
			{m.Compose(parsed("(a)[s] -> (a, s)")), "(a)[s, t, u] -> (a + t, u * 4)"},
			{m.Replace(s1, four, 2, 0), "(a, b) -> (a + 4, b * 4)"},
			{m.ReplaceInputs([]mlir.AffineExpr{d1, d0, four, s0}, 2, 1), "(a, b)[s] -> (b + s, a * 4)"},
			{compressed[0], "(a, b)[s] -> (a + s, b * 4)"},
			{compressed[1], "(a)[s] -> (a)"},
			{c.Type("memref<4x8xf32, strided<[16, 1], offset: ?>>").Layout(), "(a, b)[s] -> (a * 16 + s + b)"},
		} {
			if test.got != parsed(test.want) || test.got.IsNil() {
				t.Errorf("got %v, want %s", test.got, test.want)
			}
		}

		set := c.IntegerSet(1, 1, mlir.Constraint{Expr: s0.Sub(d0)}, mlir.Constraint{Expr: d0.Mod(four), IsEquality: true})
		equal(t, set.ReplaceInputs([]mlir.AffineExpr{d1, four}, 2, 0), "affine_set<(d0, d1) : (-d1 + 4 >= 0, d1 mod 4 == 0)>")
		equal(t, set.Constraints()[1], "{d0 mod 4 true}")
		equal(t, all(set.Inputs()), "[1 1]")
		equal(t, all(m.Results()[1].Operands()), "[d1 4]")
		equal(t, all(sum.Kind(), s1.Position(), four.Int()), "[AffineAdd 1 4]")
		minor := c.MinorIdentityMap(2, 1)
		equal(t, all(c.IdentityMap(2).IsPermutation(), minor.IsPermutation()), "[true false]")
		equal(t, all(minor.IsProjectedPermutation(), m.IsProjectedPermutation()), "[true false]")
		equal(t, all(c.MemRef(c.F32(), mlir.Dynamic, 8).Strides()), "[[8 1] 0 true]")
		equal(t, all(c.Type("memref<4x4xf32, affine_map<(i, j) -> (j, i)>>").Strides()), "[[] 0 false]")
		equal(t, all(c.F32().Layout().IsNil(), set.AffineMap().IsNil(), m.IntegerSet().IsNil()), "[true true true]")
		if err := c.Err(); err != nil {
			t.Error(err)
		}
	})
}

func all(values ...any) []any { return values }

func TestAffineMistakes(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		foreign := enginetest.Open(t, engine).AffineDim(0)
		for want, mistake := range map[string]func(*mlir.Context){
			"between 0 and 1048576, not -1":    func(c *mlir.Context) { c.AffineDim(-1) },
			"must be between 0 and":            func(c *mlir.Context) { c.AffineDim(0).ShiftDims(-1, 0) },
			"belongs to another context":       func(c *mlir.Context) { c.AffineDim(0).Sub(foreign) },
			"the affine expression is nil":     func(c *mlir.Context) { c.AffineDim(0).Sub(mlir.AffineExpr{}) },
			"d1 is not among 1 dimensions":     func(c *mlir.Context) { c.IdentityMap(1).Replace(c.AffineDim(0), c.AffineDim(1), 1, 0) },
			"each position once":               func(c *mlir.Context) { c.PermutationMap(0, 0) },
			"result position out of bounds":    func(c *mlir.Context) { c.IdentityMap(1).SubMap(1) },
			"a result for each dimension":      func(c *mlir.Context) { c.IdentityMap(1).Compose(c.IdentityMap(2)) },
			"an expression for each dimension": func(c *mlir.Context) { c.IdentityMap(1).ReplaceInputs(nil, 0, 0) },
		} {
			c := mlir.NewContext(t.Context(), engine)
			mistake(c)
			wantError(t, c.Err(), want, "affine_test.go")
			c.Close()
		}
	})
}
