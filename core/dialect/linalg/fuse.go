package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// FusionPatterns returns those of the pass linalg-fuse-elementwise-ops.
func FusionPatterns(c *ir.Context) []rewrite.Pattern {
	const generic, expand, collapse = "linalg.generic", "tensor.expand_shape", "tensor.collapse_shape"
	patterns := slices.Clone(fusions)
	patterns = borrow(c, patterns, "affine", "affine.apply", "")
	patterns = borrow(c, patterns, "linalg", generic, "")
	patterns = borrow(c, patterns, "tensor", expand, "")
	patterns = borrow(c, patterns, "tensor", collapse, "")
	for _, p := range rewrites.Patterns {
		if p.Benefit == early && p.Ops != sameShaped {
			patterns = append(patterns, p)
		}
	}
	patterns = append(patterns, rewrite.Pattern{Name: "FoldConstantTranspose", Ops: structured, Apply: permuteConstant})
	for i := range patterns {
		patterns[i].Benefit = len(patterns) - i
	}
	return patterns
}

var fusions = []rewrite.Pattern{
	{Name: "FuseElementwiseOps", Ops: "linalg.generic", Apply: fuseProducer},
	{Name: "FoldFillWithGenericOp", Ops: "linalg.generic", Apply: inlineFills},
	{Name: "FoldScalarOrSplatConstant", Ops: "linalg.generic", Apply: inlineConstant},
	{Name: "RemoveOutsDependency", Ops: "linalg.generic", Apply: emptyOutputs},
	{Name: "DeduplicateAndRemoveDeadOperandsAndResults", Ops: "linalg.generic", Apply: dropOperands},
	{Name: "RemoveUnusedCycleInGenericOp", Ops: "linalg.generic", Apply: dropUnusedUpdates},
	{Name: "FoldReshapeWithGenericOpByExpansion", Ops: "tensor.expand_shape", Apply: expandProducer},
	{Name: "FoldPadWithProducerReshapeOpByExpansion", Ops: "tensor.pad", Apply: padBeforeCollapse},
	{Name: "FoldReshapeWithProducerPadOpByExpansion", Ops: "tensor.expand_shape", Apply: expandBeforePad},
	{Name: "FoldWithProducerReshapeOpByExpansion", Ops: structured, Apply: expandConsumer},
	{Name: "BubbleUpExpandThroughParallelCollapse", Ops: "tensor.expand_shape", Apply: expandBeforeCollapse},
}

// maxFused bounds the operands of what is fused, and the operations in a producer. Each fusion copies
// those, so a chain would otherwise take quadratic time.
const maxFused = 512

// isOnlyUse reports whether v is a result, with the one use that its operation has.
func isOnlyUse(v ir.Value) bool {
	return v.HasOneUse() && !v.IsArgument() && !slices.ContainsFunc(v.Op().Results(), func(other ir.Value) bool { return other != v && other.HasUses() })
}

// A fusion plans to compute an input of a linalg.generic in its body, as its producer does.
type fusion struct {
	structure
	consumer, producer ir.Operation
	operand            int
	toProducer         ir.AffineMap // from the consumer's loops
	kept               []int        // the producer's operands that it has
}

func fuseProducer(r *rewrite.Rewriter, op ir.Operation) bool {
	for i := range numInputs(op) {
		v := op.Operand(i)
		producer := shaped.Maker(v, "linalg.generic")
		if producer.IsNil() || producer == op || max(op.NumOperands(), producer.NumOperands(), bodyOf(producer).NumOps()) > maxFused ||
			!isOnlyUse(v) || reduces(producer) {
			continue
		}
		// A body with effects cannot run later, or not as often.
		f := &fusion{consumer: op, producer: producer, operand: i}
		if !f.plan() || !iface.FindEffect(producer, iface.UnknownEffects).IsNil() {
			continue
		}
		if !f.fits(op, ir.TypesOf(f.operands)) || !spans(f.loops, f.maps...) {
			return false
		}
		fused := f.generic(r, iteratorsOf(op))
		f.joinBodies(r, fused)
		return r.Replace(op, fused.Results()[fused.NumResults()-op.NumResults():]...)
	}
	return false
}

// plan puts the producer's inputs in the place of its result, and those of its outputs that are
// needed before the consumer's. It reports whether that computes the same.
func (f *fusion) plan() bool {
	outer, inner := structureOf(f.consumer), structureOf(f.producer)
	written, read := inner.maps[inner.inputs+f.consumer.Operand(f.operand).Index()], outer.maps[f.operand]
	if !affine.IsPermutation(written) {
		return false
	}
	f.loops, f.toProducer = outer.loops, affine.Compose(affine.InversePermutation(written), read)
	sizes, isSound := outer.sizes(f.consumer.OperandTypes()), true
	adopt := func(i int) {
		v, m := inner.operands[i], affine.Compose(affine.Compose(inner.maps[i], affine.InversePermutation(written)), read)
		// An index that only now is just a loop would claim to give its size.
		for dim, e := range m.Results() {
			if e.Kind() == ir.AffineDim && inner.maps[i].Results()[dim].Kind() != ir.AffineDim {
				size := v.Type().Shape()[dim]
				isSound = isSound && sizes != nil && size != ir.Dynamic && size == sizes[e.Position()]
			}
		}
		f.add(v, m)
		f.kept = append(f.kept, i)
	}
	for i := range outer.inputs {
		if i != f.operand {
			f.add(outer.operands[i], outer.maps[i])
			continue
		}
		for j := range inner.inputs {
			adopt(j)
		}
	}
	f.inputs = len(f.operands)
	if reduces(f.consumer) && !spans(f.loops, slices.Concat(f.maps, outer.maps[outer.inputs:])...) {
		return false
	}
	// As upstream, loops of the two are counted together by their numbers.
	sized := make(tally, max(outer.loops, inner.loops)).count(1, outer.maps...).count(1, inner.maps...).count(-1, read)
	for i := inner.inputs; i < len(inner.operands); i++ {
		isRead, needed := bodyOf(f.producer).Arg(i).HasUses(), sized
		if len(inner.operands) == 1 {
			needed = sized[:outer.loops]
		}
		if sized.count(-1, inner.maps[i]); isRead || slices.Contains(needed, 0) {
			sized.count(1, inner.maps[i])
			adopt(i)
			// An element that is visited twice would be read after it was written.
			isSound = isSound && (!isRead || visitsOnce(f.maps[len(f.maps)-1], sizes))
		}
	}
	for i := outer.inputs; i < len(outer.operands); i++ {
		f.add(outer.operands[i], outer.maps[i])
	}
	return isSound
}

// visitsOnce reports whether each loop is an index of m or runs once. sizes may be nil.
func visitsOnce(m ir.AffineMap, sizes []int64) bool {
	for loop, uses := range make(tally, m.NumDims()).count(1, m) {
		if uses == 0 && (sizes == nil || sizes[loop] != 1) {
			return false
		}
	}
	return true
}

// joinBodies gives the fused operation the body of the producer, and then that of the consumer.
func (f *fusion) joinBodies(r *rewrite.Rewriter, fused ir.Operation) {
	first, second, values := bodyOf(f.producer), bodyOf(f.consumer), rewrite.Mapping{}
	inputs, outerInputs := numInputs(f.producer), numInputs(f.consumer)
	var args, yielded []ir.Value
	for _, i := range f.kept {
		if args = append(args, first.Arg(i)); i >= inputs {
			yielded = append(yielded, first.Last().Operand(i-inputs))
		}
	}
	own, body := second.Args(), r.NewBlock(fused.Region(0), ir.Block{})
	for _, arg := range slices.Concat(own[:f.operand], args[:inputs], own[f.operand+1:outerInputs], args[inputs:], own[outerInputs:]) {
		values[arg] = body.AddArg(arg.Type(), arg.Loc())
	}
	r.Loc = f.producer.Loc()
	var loops []ir.Value
	for op := range first.Ops() {
		if op.Name() == "linalg.index" {
			for len(loops) < f.loops {
				loops = append(loops, r.Value("linalg.index", "dim", len(loops)))
			}
			values[op.Result(0)] = r.Value("affine.apply", "map", affine.SubMap(f.toProducer, []int64{op.IntAttr("dim")}), loops)
		}
	}
	for op := first.First(); op != first.Last(); op = op.Next() {
		if op.Name() != "linalg.index" {
			r.Clone(op, values)
		}
	}
	values[own[f.operand]] = values.Of(first.Last().Operand(f.consumer.Operand(f.operand).Index()))
	for op := second.First(); op != second.Last(); op = op.Next() {
		r.Clone(op, values)
	}
	r.Loc = fused.Loc()
	r.Build("linalg.yield", values.All(append(yielded, second.Last().Operands()...)))
}
