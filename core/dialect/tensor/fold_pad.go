package tensor

import (
	"github.com/mlirkit/mlirkit/core/dialect/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A padding is the operands of a tensor.pad.
type padding struct {
	source    ir.Value
	low, high []rewrite.Folded
}

func paddingOf(op ir.Operation) *padding {
	return &padding{op.Operand(0), shaped.List(op, "low"), shaped.List(op, "high")}
}

// cuts reports whether an amount is known to be negative.
func (p *padding) cuts() bool {
	return !shaped.AreSizes(shaped.Ints(p.low)) || !shaped.AreSizes(shaped.Ints(p.high))
}

// shape returns the sizes that follow from the static amounts and a shape of the source.
func (p *padding) shape(source ir.Type) []int64 {
	shape, _ := shaped.Split(p.low)
	high, _ := shaped.Split(p.high)
	for i, size := range source.Shape() {
		shape[i] = verify.AddSizes(size, verify.AddSizes(shape[i], high[i]))
	}
	return shape
}

// refine returns the type t with the sizes of [padding.shape], or nil if they contradict it.
func (p *padding) refine(source, t ir.Type) ir.Type {
	if shape := p.shape(source); shaped.AreSizes(shape) {
		return meet(shaped.Plain(t, shape), t)
	}
	return ir.Type{}
}

// build inserts a pad of type t that takes the body and the other attributes of op.
func (p *padding) build(r *rewrite.Rewriter, op ir.Operation, t ir.Type) ir.Value {
	for i, size := range p.shape(p.source.Type()) {
		// The type must state each size that follows from static amounts.
		if size != ir.Dynamic && size != t.Shape()[i] {
			p.low[i] = rewrite.Folded{Value: shaped.Value(r, p.low[i])}
		}
	}
	parts := []any{op.Attrs(), op.Region(0), t, p.source}
	return r.Value("tensor.pad", shaped.Parts(op.Context(), parts, []string{"low", "high"}, p.low, p.high)...)
}

// filler returns the one value that op pads with, or nil if that may vary.
func filler(op ir.Operation) ir.Value {
	body := op.Region(0).Entry()
	if v := body.Last().Operand(0); v.Block() != body || !iface.Constant(v).IsNil() {
		return v
	}
	return ir.Value{}
}

func mayFold(op ir.Operation) bool { return !op.IsNil() && op.Inherent("nofold").IsNil() }

func foldPad(f *rewrite.Folding, op ir.Operation) bool {
	t := op.Result(0).Type()
	return t == op.Operand(0).Type() && t.HasStaticShape() && mayFold(op) && !paddingOf(op).cuts() && f.ToValue(op.Operand(0))
}

func dropZeroPadding(r *rewrite.Rewriter, op ir.Operation) bool {
	p := paddingOf(op)
	return shaped.AllAre(p.low, 0) && shaped.AllAre(p.high, 0) && mayFold(op) && canCast(p.source.Type(), op.Result(0).Type()) &&
		r.ReplaceWith(op, "tensor.cast", p.source)
}

// padCast refines the result by the sizes that a cast of the source forgot, and then drops that.
func padCast(r *rewrite.Rewriter, op ir.Operation) bool {
	source := shaped.Uncast(op.Operand(0))
	if source == op.Operand(0) {
		return false
	}
	p := paddingOf(op)
	t := p.refine(source.Type(), op.Result(0).Type())
	if t == op.Result(0).Type() {
		return r.SetOperand(op, 0, source)
	}
	return !t.IsNil() && shaped.ReplaceCast(r, op, p.build(r, op, t))
}

func castPadding(r *rewrite.Rewriter, op ir.Operation) bool {
	if !op.Result(0).HasOneUse() {
		return false
	}
	use, _ := op.Result(0).NewestUse()
	cast := use.Owner
	if cast.Name() != "tensor.cast" || op.Contains(cast) || !shaped.Refines(cast.Result(0).Type(), op.Result(0).Type()) {
		return false
	}
	v := paddingOf(op).build(r, op, cast.Result(0).Type())
	return r.Replace(op, v) && r.Replace(cast, v)
}

func settlePadding(r *rewrite.Rewriter, op ir.Operation) bool {
	p, old := paddingOf(op), op.Result(0).Type()
	shaped.Settle(p.low, shaped.AnySign)
	shaped.Settle(p.high, shaped.AnySign)
	t := p.refine(p.source.Type(), old)
	return !t.IsNil() && t.NumDynamic() < old.NumDynamic() && shaped.ReplaceCast(r, op, p.build(r, op, t))
}

func joinPaddings(r *rewrite.Rewriter, op ir.Operation) bool {
	first, c := maker(op, 0, "tensor.pad"), op.Context()
	if !mayFold(op) || !mayFold(first) || filler(op).IsNil() || filler(op) != filler(first) {
		return false
	}
	// Padding does not bring back what was cut off.
	p, inner := paddingOf(op), paddingOf(first)
	if inner.cuts() {
		return false
	}
	for _, pair := range [...][2][]rewrite.Folded{{p.high, inner.high}, {p.low, inner.low}} {
		for i, amount := range pair[0] {
			pair[0][i] = affine.ApplyExpr(r, c.Dim(0).Add(c.Dim(1)), amount, pair[1][i])
			if shaped.Is(pair[0][i], ir.Dynamic) {
				pair[0][i] = rewrite.Folded{Value: shaped.Value(r, pair[0][i])}
			}
		}
	}
	p.source = inner.source
	return r.Replace(op, p.build(r, op, op.Result(0).Type()))
}

// joinOrthogonalPaddings makes one padded slice of a padded slice of a padded slice, if each
// dimension is sliced and padded, at its end, by one of the two alone.
func joinOrthogonalPaddings(r *rewrite.Rewriter, op ir.Operation) bool {
	slice := maker(op, 0, "tensor.extract_slice")
	if slice.IsNil() || !mayFold(maker(slice, 0, "tensor.pad")) {
		return false
	}
	first := slice.Operand(0).Op()
	firstSlice := maker(first, 0, "tensor.extract_slice")
	if firstSlice.IsNil() || filler(op).IsNil() || iface.Constant(filler(op)).IsNil() || iface.Constant(filler(op)) != iface.Constant(filler(first)) {
		return false
	}
	p, q, s, earlier := paddingOf(op), paddingOf(first), shaped.SliceOf(slice), shaped.SliceOf(firstSlice)
	if len(earlier.Sizes) != len(p.low) || !shaped.AllAre(s.Strides, 1) || !shaped.AllAre(earlier.Strides, 1) ||
		!shaped.AllAre(p.low, 0) || !shaped.AllAre(q.low, 0) || q.cuts() {
		return false
	}
	for i, size := range first.Result(0).Type().Shape() {
		padsNow, padded := !shaped.Is(p.high[i], 0), !shaped.Is(q.high[i], 0)
		if !padsNow && shaped.Is(s.Offsets[i], 0) {
			s.Offsets[i] = earlier.Offsets[i]
		} else if padded || !shaped.Is(earlier.Offsets[i], 0) {
			return false
		}
		switch {
		case padded && !shaped.Is(s.Sizes[i], size):
			return false
		case padded:
			s.Sizes[i], p.high[i] = earlier.Sizes[i], q.high[i]
		case !padsNow:
			p.high[i] = shaped.Static(op.Context(), 0)
		}
	}
	whole := firstSlice.Operand(0)
	if !s.Fits(op, whole.Type()) {
		return false
	}
	_, sizes, _ := s.Static()
	p.source = s.Build(r, "tensor.extract_slice", whole, shaped.WithShape(whole.Type(), sizes)).Result(0)
	return r.Replace(op, p.build(r, op, op.Result(0).Type()))
}
