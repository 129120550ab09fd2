package mlir

import (
	"math"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
)

// An AffineExpr is an expression of dimensions, symbols and constants: d0 * 2 + s0.
// Equal expressions of one context are ==. An operator is simplified as it is made, so
// d0 + 0 is d0.
type AffineExpr host.Ref

// AffineDim returns the dimension at a position: d0.
func (c *Context) AffineDim(position int) AffineExpr {
	return AffineExpr(c.make(AffineDim, c.inputCounts(position)))
}

// AffineSymbol returns the symbol at a position: s0.
func (c *Context) AffineSymbol(position int) AffineExpr {
	return AffineExpr(c.make(AffineSymbol, c.inputCounts(position)))
}

// AffineConstant returns an integer as an expression.
func (c *Context) AffineConstant(value int64) AffineExpr {
	return AffineExpr(c.make(AffineConstant, []int64{value}))
}

const maxAffineInputs = 1 << 20

// inputCounts converts numbers or positions of dimensions and symbols.
func (c *Context) inputCounts(counts ...int) []int64 {
	for _, n := range counts {
		if n < 0 || n > maxAffineInputs {
			c.host().Failf("a number or a position of dimensions or symbols must be between 0 and %d, not %d", maxAffineInputs, n)
		}
	}
	return longs(counts)
}

func longs(ints []int) []int64 {
	converted := make([]int64, len(ints))
	for i, n := range ints {
		converted[i] = int64(n)
	}
	return converted
}

func (c *Context) expr(e AffineExpr) uint32 { return c.host().Node(host.Ref(e), "affine expression") }

// IsNil reports whether e names nothing.
func (e AffineExpr) IsNil() bool { return host.Ref(e).ID() == 0 }

// Context returns e's owner.
func (e AffineExpr) Context() *Context { return (*Context)(host.Ref(e).Context()) }

// String returns e as MLIR text.
func (e AffineExpr) String() string { return spell(host.Ref(e)) }

// Kind returns e's class, from [AffineAdd] to [AffineSymbol].
func (e AffineExpr) Kind() Kind { return Kind(describe(host.Ref(e)).Kind) }

// Operands returns those of an operator, and otherwise nil ones.
func (e AffineExpr) Operands() (lhs, rhs AffineExpr) {
	h, ids := e.Context().host(), [2]uint32{}
	copy(ids[:], describe(host.Ref(e)).Refs)
	return AffineExpr(h.Ref(ids[0])), AffineExpr(h.Ref(ids[1]))
}

// Position returns that of a dimension or a symbol.
func (e AffineExpr) Position() int {
	if p, ok := expect(host.Ref(e), "Position", AffineDim, AffineSymbol); ok {
		return int(p.Ints[0])
	}
	return 0
}

// Int returns the value of a constant.
func (e AffineExpr) Int() int64 {
	if p, ok := expect(host.Ref(e), "Int", AffineConstant); ok {
		return p.Ints[0]
	}
	return 0
}

func (e AffineExpr) binary(operator Kind, rhs AffineExpr) AffineExpr {
	c := e.Context()
	return AffineExpr(c.make(operator, nil, c.expr(e), c.expr(rhs)))
}

// Add returns e + rhs.
func (e AffineExpr) Add(rhs AffineExpr) AffineExpr { return e.binary(AffineAdd, rhs) }

// Sub returns e - rhs, which is e + rhs * -1.
func (e AffineExpr) Sub(rhs AffineExpr) AffineExpr {
	c := e.Context()
	return e.Add(AffineExpr(c.make(AffineMul, nil, c.expr(rhs), c.expr(c.AffineConstant(-1)))))
}

// Mul returns e * rhs.
func (e AffineExpr) Mul(rhs AffineExpr) AffineExpr { return e.binary(AffineMul, rhs) }

// Mod returns e mod rhs.
func (e AffineExpr) Mod(rhs AffineExpr) AffineExpr { return e.binary(AffineMod, rhs) }

// FloorDiv returns e floordiv rhs.
func (e AffineExpr) FloorDiv(rhs AffineExpr) AffineExpr { return e.binary(AffineFloorDiv, rhs) }

// CeilDiv returns e ceildiv rhs.
func (e AffineExpr) CeilDiv(rhs AffineExpr) AffineExpr { return e.binary(AffineCeilDiv, rhs) }

func (e AffineExpr) derive(query string, others []uint32, ints ...int64) AffineExpr {
	c := e.Context()
	return AffineExpr(c.host().QueryNode(query, 0, append([]uint32{c.expr(e)}, others...), ints...))
}

// Simplify returns e with like terms collected and common factors cancelled.
func (e AffineExpr) Simplify() AffineExpr { return e.derive("simplify", nil) }

// Compose returns e with each dimension replaced by that result of m. Symbols stay, and
// so do dimensions for which m has no result.
func (e AffineExpr) Compose(m AffineMap) AffineExpr {
	return e.derive("compose", []uint32{e.Context().affineMap(m)})
}

// ShiftDims adds shift to the position of each dimension at or after from.
func (e AffineExpr) ShiftDims(shift, from int) AffineExpr {
	return e.derive("shift_dims", nil, int64(shift), int64(from), math.MaxInt64)
}

// ShiftSymbols adds shift to the position of each symbol at or after from.
func (e AffineExpr) ShiftSymbols(shift, from int) AffineExpr {
	return e.derive("shift_symbols", nil, int64(shift), int64(from), math.MaxInt64)
}
