package affine

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// RowMajorStrides returns the strides of a memref with the identity layout. As
// upstream has it, those before a size that is 0 are dynamic, like those before
// a dynamic one.
func RowMajorStrides(shape []int64) []int64 {
	strides := make([]int64, len(shape))
	stride := int64(1)
	for i, size := range slices.Backward(shape) {
		strides[i] = stride
		if stride != ir.Dynamic && size > 0 {
			stride *= size
		} else {
			stride = ir.Dynamic
		}
	}
	return strides
}

// StridesAndOffset returns the strides and the offset of a ranked memref type,
// with [ir.Dynamic] for those that are not known. It reports false for another
// type, and for a layout that is not a sum of multiples of the indices. The
// caller may change the slice.
func StridesAndOffset(t ir.Type) (strides []int64, offset int64, ok bool) {
	layout := t.Layout()
	m := layout.AffineMap()
	switch {
	case t.Kind() != ir.MemRefType:
		return nil, 0, false
	case layout.Kind() == ir.StridedLayoutAttr:
		return slices.Clone(layout.Strides()), layout.Offset(), len(layout.Strides()) == t.Rank()
	case layout.IsNil() || m.IsIdentity():
		return RowMajorStrides(t.Shape()), 0, true
	case len(m.Results()) != 1:
		return nil, 0, false
	}

	c := t.Context()
	parts := slices.Repeat([]ir.AffineExpr{c.Constant(0)}, t.Rank()+1)
	if !distribute(Simplify(m.Results()[0]), c.Constant(1), parts) {
		return nil, 0, false
	}
	values := make([]int64, len(parts))
	for i, part := range parts {
		if values[i], ok = Simplify(part).Const(); !ok {
			values[i] = ir.Dynamic
		}
	}
	return values[1:], values[0], true
}

// distribute adds e * factor to parts, which are the offset and then the
// coefficient of each dimension. It reports false if e does not split so.
func distribute(e, factor ir.AffineExpr, parts []ir.AffineExpr) bool {
	for ; e.IsBinary(); e = e.LHS() {
		switch {
		case e.Kind() == ir.AffineAdd:
			if !distribute(e.RHS(), factor, parts) {
				return false
			}
		case e.Kind() != ir.AffineMul:
			return false
		case e.LHS().IsSymbolic():
			// Like upstream, this takes any symbolic factor on the left, even
			// one that divides.
			return distribute(e.RHS(), factor.Mul(e.LHS()), parts)
		default:
			factor = factor.Mul(e.RHS())
		}
	}
	switch i := 1 + e.Position(); {
	case e.Kind() != ir.AffineDim:
		parts[0] = parts[0].Add(e.Mul(factor))
	case i < len(parts):
		parts[i] = parts[i].Add(factor)
	default:
		return false
	}
	return true
}

// IsStrided reports whether t is a memref type with strides and an offset.
func IsStrided(t ir.Type) bool {
	_, _, ok := StridesAndOffset(t)
	return ok
}

// IsLastDimUnitStride reports whether t is strided, and has rank 0 or a last
// stride of 1.
func IsLastDimUnitStride(t ir.Type) bool {
	strides, _, ok := StridesAndOffset(t)
	return ok && (len(strides) == 0 || strides[len(strides)-1] == 1)
}

// ContiguousTrailingDims returns how many of the last dimensions of the memref
// type t are known to lie together in memory. Sizes of 1 may have any stride.
func ContiguousTrailingDims(t ir.Type) int {
	if t.Kind() == ir.MemRefType && t.HasIdentityLayout() {
		return t.Rank()
	}
	strides, _, ok := StridesAndOffset(t)
	if !ok {
		return 0
	}
	elements := int64(1)
	for i, size := range slices.Backward(t.Shape()) {
		switch {
		case size == 1:
		case strides[i] != elements:
			return t.Rank() - i - 1
		case size == ir.Dynamic:
			return t.Rank() - i
		default:
			elements *= size
		}
	}
	return t.Rank()
}

// IsStaticAndContiguous reports whether t is a memref type whose shape is known
// and whose elements lie together, in row-major order.
func IsStaticAndContiguous(t ir.Type) bool {
	return t.HasStaticShape() && IsStrided(t) && ContiguousTrailingDims(t) == t.Rank()
}

// StridedMap returns the map from indices to an element's position. A dynamic
// offset is the first symbol, and dynamic strides are the following ones.
func StridedMap(c *ir.Context, strides []int64, offset int64) ir.AffineMap {
	inputs := symbolSource{ctx: c}
	sum := inputs.constantOrNext(offset)
	for i, stride := range strides {
		sum = sum.Add(c.Dim(i).Mul(inputs.constantOrNext(stride)))
	}
	return c.AffineMap(len(strides), inputs.count, []ir.AffineExpr{sum})
}

// RowMajorExpr returns an element's position under the identity layout. Dynamic
// strides are symbols, numbered from the last to the first.
func RowMajorExpr(c *ir.Context, shape []int64) ir.AffineExpr {
	inputs := symbolSource{ctx: c}
	sum := c.Constant(0)
	for i, stride := range slices.Backward(RowMajorStrides(shape)) {
		sum = sum.Add(c.Dim(i).Mul(inputs.constantOrNext(stride)))
	}
	return Simplify(sum)
}

// A symbolSource hands out a new symbol for each dynamic value.
type symbolSource struct {
	ctx   *ir.Context
	count int
}

func (s *symbolSource) constantOrNext(value int64) ir.AffineExpr {
	if value != ir.Dynamic {
		return s.ctx.Constant(value)
	}
	s.count++
	return s.ctx.Symbol(s.count - 1)
}

// LayoutMap returns the layout of a ranked memref type as a map, and nil for
// another type.
func LayoutMap(t ir.Type) ir.AffineMap {
	switch layout := t.Layout(); {
	case t.Kind() != ir.MemRefType:
		return ir.AffineMap{}
	case layout.IsNil():
		return t.Context().IdentityMap(t.Rank())
	case layout.Kind() == ir.StridedLayoutAttr:
		return StridedMap(t.Context(), layout.Strides(), layout.Offset())
	default:
		return layout.AffineMap()
	}
}

// CanonicalizeLayout returns the memref type t with no layout if its own is
// RowMajorExpr, and otherwise with its layout as a simplified map. It returns t if
// that map is the identity or has several results.
func CanonicalizeLayout(t ir.Type) ir.Type {
	m := LayoutMap(t)
	if m.IsIdentity() || len(m.Results()) != 1 || t.Rank() == 0 && (m.NumSymbols() > 0 || !isZero(m.Results()[0])) {
		return t
	}
	c := t.Context()
	if m = SimplifyMap(m); m.Results()[0] == RowMajorExpr(c, t.Shape()) {
		m = ir.AffineMap{}
	}
	return c.MemRef(t.Shape(), t.Elem(), m.Attribute, t.MemorySpace())
}
