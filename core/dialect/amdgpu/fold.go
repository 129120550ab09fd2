package amdgpu

import (
	"math"
	"math/bits"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/dialect/gpu"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
	"github.com/mlirkit/mlirkit/core/verify"
)

var rewrites = rewrite.Hooks{
	Folders: []rewrite.Folder{
		{Name: "SettleDescriptor", Ops: "amdgpu.make_dma_descriptor amdgpu.make_gather_dma_descriptor", Fold: settleDescriptor},
	},
	Patterns: []rewrite.Pattern{
		{Name: "RemoveStaticallyOobBufferLoads", Ops: "amdgpu.raw_buffer_load amdgpu.raw_buffer_atomic_cmpswap", Apply: zeroPastEnd},
		{Name: "RemoveStaticallyOobBufferWrites", Apply: erasePastEnd, Ops: "amdgpu.raw_buffer_store amdgpu.raw_buffer_atomic_fadd " +
			"amdgpu.raw_buffer_atomic_fmax amdgpu.raw_buffer_atomic_smax amdgpu.raw_buffer_atomic_umin"},
		{Name: "EraseRepeatedLDSBarrier", Ops: "amdgpu.lds_barrier", Apply: gpu.EraseIfRepeated},
		{Name: "FuseMemoryCounterWaitOp", Ops: "amdgpu.memory_counter_wait", Apply: joinWaits},
		{Name: "FoldGatherToLDSOfCast", Ops: "amdgpu.gather_to_lds", Apply: gatherWithoutCasts},
		{Name: "PackScales", Ops: "amdgpu.scaled_mfma", Apply: packScales},
	},
}

// settleDescriptor makes the positive constants among its sizes and strides static.
func settleDescriptor(_ *rewrite.Folding, op ir.Operation) (changed bool) {
	c := op.Context()
	for _, names := range [...][2]string{
		{"global_static_sizes", "global_dynamic_sizes"},
		{"global_static_strides", "global_dynamic_strides"},
		{"shared_static_sizes", "shared_dynamic_sizes"},
	} {
		static, dynamic := op.Inherent(names[0]).Ints(), op.Values(names[1])
		if verify.CountDynamic(static) != len(dynamic) { // which the verifier lets pass
			continue
		}
		if list := shaped.Mix(c, static, dynamic); shaped.Settle(list, 1) {
			static, dynamic = shaped.Split(list)
			op.SetAttr(names[0], c.DenseI64Array(static))
			op.SetValues(names[1], dynamic)
			changed = true
		}
	}
	return changed
}

// isPastEnd reports whether a checked access surely starts beyond its buffer. That
// begins at the memref's first element, and reaches as far as its longest dimension.
func isPastEnd(op ir.Operation) bool {
	t, indices := op.TypeOf("memref"), op.Values("indices")
	strides, offset, isStrided := affine.StridesAndOffset(t)
	if !op.Inherent("boundsCheck").Bool() || !t.HasStaticShape() || !isStrided || offset == ir.Dynamic || len(strides) != len(indices) {
		return false
	}
	at, end := uint64(uint32(op.Inherent("indexOffset").Int())), uint64(1)
	span := uint64(1) // up to the last element, which is further if dimensions overlap
	for i, v := range append(indices, op.Values("sgprOffset")...) {
		stride, size := int64(1), int64(1)
		if i < len(strides) {
			stride, size = strides[i], t.Shape()[i]
		}
		index, ok := iface.ConstantInt(v)
		if !ok || stride < 0 || bits.Len64(uint64(stride))+bits.Len64(uint64(size)) > 48 || stride > math.MaxUint32 {
			return false
		}
		if at += uint64(stride) * uint64(uint32(index)); at > math.MaxUint32 {
			return false
		}
		end, span = max(end, uint64(size*stride)), span+uint64(max(size-1, 0)*stride)
	}
	return at >= max(end, span) || t.NumElements() == 0
}

func zeroPastEnd(r *rewrite.Rewriter, op ir.Operation) bool {
	t := op.Result(0).Type()
	if elem := t.ElemOrSelf(); !elem.IsSignless() && !elem.IsFloat() || !t.IsScalar() && !t.IsVector() || !isPastEnd(op) {
		return false
	}
	return r.Replace(op, r.Constant(r.Context().Number(t, number.IntegerOf(t.ElemOrSelf().Width(), 0))))
}

func erasePastEnd(r *rewrite.Rewriter, op ir.Operation) bool { return isPastEnd(op) && r.Erase(op) }

// joinWaits waits once, for the lower of each two counts.
func joinWaits(r *rewrite.Rewriter, op ir.Operation) bool {
	next := op.Next()
	if next.Name() != op.Name() {
		return false
	}
	for _, counter := range op.Def().Schema.Attrs {
		own, other := op.Attr(counter.Name), next.Attr(counter.Name)
		if !other.IsNil() && (own.IsNil() || uint32(other.Int()) < uint32(own.Int())) {
			op.SetAttr(counter.Name, other)
		}
	}
	r.Modified(op)
	return r.Erase(next)
}

func gatherWithoutCasts(r *rewrite.Rewriter, op ir.Operation) (changed bool) {
	for i, v := range op.Operands() {
		if source := shaped.Uncast(v); source != v {
			changed = r.SetOperand(op, i, source)
		}
	}
	return changed
}

// packScales takes a scale that is copied from a longer vector along with its neighbours
// there, so that several products can share one register.
func packScales(r *rewrite.Rewriter, op ir.Operation) bool {
	if !packScale(r, op, 3, "scalesIdxA") {
		return false
	}
	packScale(r, op, 4, "scalesIdxB")
	return true
}

func packScale(r *rewrite.Rewriter, op ir.Operation, operand int, selector string) bool {
	const lanes = 4
	insert := op.Operand(operand).Op()
	if insert.Name() != "vector.insert" || insert.Operand(0).Type().IsVector() || insert.Operand(0).Op().Name() != "vector.extract" {
		return false
	}
	extract, lane := insert.Operand(0).Op(), insert.Inherent("static_position").Ints()
	source := extract.Operand(0)
	t, at := source.Type(), int64(0)
	if len(lane) != 1 || lane[0] != op.IntAttr(selector) || t.IsScalable() || t.NumElements() <= lanes {
		return false
	}
	for i, index := range extract.Inherent("static_position").Ints() {
		if index < 0 {
			return false
		}
		at = at*t.Shape()[i] + index
	}
	c, start := r.Context(), min(at-at%lanes, t.NumElements()-lanes)
	flat := r.Value("vector.shape_cast", source, c.Vector([]int64{t.NumElements()}, t.Elem(), nil))
	op.SetAttr(selector, c.I32(at-start))
	return r.SetOperand(op, operand, r.Value("vector.extract_strided_slice", flat, op.Operand(operand).Type(),
		"offsets", []int64{start}, "sizes", []int64{lanes}, "strides", []int64{1}))
}
