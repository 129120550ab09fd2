package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/arith"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
	"github.com/mlirkit/mlirkit/core/verify"
)

const (
	// sameShaped are the operations whose operands must all state a size if one does.
	sameShaped = "linalg.map linalg.reduce linalg.transpose linalg.broadcast"
	packings   = "linalg.pack linalg.unpack"

	// early is the benefit of patterns that come before those of any one operation.
	early = 2
)

var rewrites = rewrite.Hooks{
	Materialize: arith.Materialize,
	Folders: []rewrite.Folder{
		{Name: "BufferCasts", Ops: structured + " linalg.softmax", Fold: foldBufferCasts},
		{Name: "OnlyIteration", Ops: "linalg.index", Fold: foldIndex},
		{Name: "IdentityTranspose", Ops: "linalg.transpose", Fold: foldTranspose},
		{Name: "PackedSplat", Ops: packings, Fold: foldPackedSplat},
	},
	Patterns: []rewrite.Pattern{
		{Name: "EraseDeadLinalgOp", Ops: structured, Benefit: early, Apply: eraseEmpty},
		{Name: "InferStaticShapeOfOperands", Ops: structured, Benefit: early, Apply: inferSizes},
		{Name: "FoldTensorCastProducerOp", Ops: sameShaped, Benefit: early, Apply: absorbCasts},
		{Name: "FoldTensorCastConsumerOp", Ops: "tensor.cast", Benefit: early, Apply: castOutput},
		{Name: "FoldTensorCastPackOp", Ops: "linalg.pack", Benefit: early, Apply: repackCasts},
		{Name: "FoldTensorCastUnPackOp", Ops: "linalg.unpack", Benefit: early, Apply: repackCasts},

		{Name: "PackOfUnPack", Ops: "linalg.pack", Apply: cancelUnpack},
		{Name: "NeedlessPadding", Ops: "linalg.pack", Apply: dropPadding},
		{Name: "UnPackOfPack", Ops: "linalg.unpack", Apply: cancelPack},
		{Name: "OverwrittenDestination", Ops: "linalg.unpack", Apply: skipOverwritten},
		{Name: "SliceOfUnPack", Ops: "linalg.unpack", Apply: unpackSlice},
		{Name: "InferUntiledSizes", Ops: packings, Apply: inferUntiled},

		{Name: "FoldTransposeWithTranspose", Ops: "linalg.transpose", Apply: joinTransposes},
		{Name: "SwapTransposeWithBroadcast", Ops: "linalg.transpose", Apply: transposeFirst},

		{Name: "FoldConcatsOfFill", Ops: "tensor.concat", Apply: concatFills},
		{Name: "FoldFillWithCopy", Ops: "linalg.copy", Apply: copyFill},
		{Name: "FoldFillWithTensorExtract", Ops: "tensor.extract", Apply: extractFromFill},
		{Name: "FoldFillWithPack", Ops: "linalg.pack", Apply: packFill},
		{Name: "FoldFillWithPad", Ops: "tensor.pad", Apply: padFill},
		{Name: "FoldFillWithTensorReshape", Ops: "tensor.collapse_shape tensor.expand_shape", Apply: reshapeFill},
		{Name: "FoldInsertPadIntoFill", Ops: "tensor.insert_slice", Apply: insertIntoFill},
		{Name: "FoldFillWithTranspose", Ops: "linalg.transpose", Apply: moveFill},

		{Name: "EraseIdentityLinalgOp", Ops: "linalg.generic linalg.broadcast", Apply: eraseIdentity},
		{Name: "FoldBroadcasts", Ops: "linalg.broadcast", Apply: joinBroadcasts},
		{Name: "EraseSelfCopy", Ops: "linalg.copy", Apply: eraseSelfCopy},
	},
}

// foldBufferCasts skips casts of buffers, unless the sizes that come to light contradict each other.
func foldBufferCasts(f *rewrite.Folding, op ir.Operation) bool {
	var types []ir.Type
	for i := range op.NumOperands() {
		if cast := shaped.Maker(op.Operand(i), "memref.cast"); !cast.IsNil() && cast.Operand(0).Type().HasRank() {
			if types == nil {
				types = op.OperandTypes()
			}
			types[i] = cast.Operand(0).Type()
		}
	}
	switch {
	case types == nil || needsSameShapes(op):
		return false
	case op.Has(structured):
		return structureOf(op).fits(op, types) && shaped.FoldMemRefCasts(f, op)
	}
	return verify.CompatiblyShaped(types[0], types[1]) && shaped.FoldMemRefCasts(f, op)
}

func needsSameShapes(op ir.Operation) bool { return outputsGroup(op.Name()) != "outputs" }

func foldIndex(f *rewrite.Folding, op ir.Operation) bool {
	owner, dim := op.Parent(), op.IntAttr("dim")
	if !owner.Has(structured) {
		return false
	}
	maps, _ := mapsOf(owner)
	sizes := appendLoopSizes(nil, maps, owner.OperandTypes())
	return dim < int64(len(sizes)) && sizes[dim] == 1 && f.ToConstant(shaped.Static(op.Context(), 0).Attr)
}

// eraseEmpty erases an operation on a buffer without elements, which no iteration could access.
func eraseEmpty(r *rewrite.Rewriter, op ir.Operation) bool {
	for i := range op.NumOperands() {
		if t := op.Operand(i).Type(); t.IsMemRef() && slices.Contains(t.Shape(), 0) {
			return r.Erase(op)
		}
	}
	return false
}

// inferSizes casts each operand to the sizes that another states for the same loops.
func inferSizes(r *rewrite.Rewriter, op ir.Operation) bool {
	for i := range op.NumOperands() {
		if t := op.Operand(i).Type(); t.IsTensor() && !t.HasStaticShape() {
			s := structureOf(op)
			types := s.inferred(op.OperandTypes())
			return types != nil && !slices.Equal(types, op.OperandTypes()) && s.recast(r, op, types)
		}
	}
	return false
}

// inferred gives each of the operands' types the sizes that the others state. It returns
// nil if they disagree, or for maps that are not just loops.
func (s *structure) inferred(types []ir.Type) []ir.Type {
	sizes := s.sizes(types)
	if sizes == nil || !s.isProjected() {
		return nil
	}
	for i, t := range types {
		if t.IsTensor() {
			types[i] = shaped.WithShape(t, gather(sizes, loopsOf(s.maps[i])))
		}
	}
	return types
}

// loopsOf returns the results of a map that has only loops.
func loopsOf(m ir.AffineMap) []int64 {
	loops := make([]int64, len(m.Results()))
	for i, e := range m.Results() {
		loops[i] = int64(e.Position())
	}
	return loops
}

// castTo casts each operand to its type, and inserts the like of op for those.
func (s *structure) castTo(r *rewrite.Rewriter, op ir.Operation, types []ir.Type) ir.Operation {
	for i, v := range s.operands {
		s.operands[i] = shaped.Cast(r, v, types[i])
	}
	return s.like(r, op)
}

func (s *structure) recast(r *rewrite.Rewriter, op ir.Operation, types []ir.Type) bool {
	return shaped.ReplaceCast(r, op, s.castTo(r, op, types).Results()...)
}

// absorbCasts takes the operands from before casts that only forget sizes, and casts the others
// to match. The tensor dialect sees to operations that are valid without the latter.
func absorbCasts(r *rewrite.Rewriter, op ir.Operation) bool {
	if !onTensors(op) || !slices.ContainsFunc(op.Operands(), func(v ir.Value) bool { return shaped.Uncast(v) != v }) {
		return false
	}
	s := structureOf(op)
	for i, v := range s.operands {
		s.operands[i] = shaped.Uncast(v)
	}
	types := s.inferred(ir.TypesOf(s.operands))
	return types != nil && s.recast(r, op, types)
}

// castOutput moves a cast that states more sizes from a result to the output that it comes from.
func castOutput(r *rewrite.Rewriter, cast ir.Operation) bool {
	v, t := cast.Operand(0), cast.Result(0).Type()
	op := v.Op()
	if !op.Has(structured) || op.Block() != cast.Block() || !shaped.Refines(t, v.Type()) || op.Contains(cast) {
		return false
	}
	s, types := structureOf(op), op.OperandTypes()
	index := v.Index()
	if types[s.inputs+index] = t; !s.fits(op, types) {
		return false
	}
	r.Before(op)
	s.outputs()[index] = shaped.Cast(r, s.outputs()[index], t)
	if needsSameShapes(op) {
		types = s.inferred(types)
	}
	refined := s.castTo(r, op, types)
	shaped.ReplaceCast(r, op, refined.Results()...)
	return r.Replace(cast, refined.Result(index))
}

// eraseIdentity replaces an operation that only yields elements, each at its own place.
func eraseIdentity(r *rewrite.Rewriter, op ir.Operation) bool {
	body := bodyOf(op)
	yield := body.Last()
	if body.First() != yield || op.NumOperands() == 0 {
		return false
	}
	s := structureOf(op)
	for _, m := range s.maps {
		if m != s.maps[0] {
			return false
		}
	}
	sources := yield.Operands()
	for i, v := range sources {
		if v.Block() != body {
			return false
		}
		sources[i] = s.operands[v.Index()]
	}
	if !onTensors(op) {
		return s.inputs == 1 && len(s.operands) == 2 && s.operands[0] == s.operands[1] && r.Erase(op)
	}
	for i, v := range sources {
		from, to := v.Type(), s.outputs()[i].Type()
		switch {
		case v.Op() == op:
			return false
		case v == s.outputs()[i]:
		case !from.IsTensor() || !verify.CompatiblyShaped(from, to):
			return false
		case from != to && (isSparse(from) || isSparse(to)) && !canConvert(from, to):
			return false
		case !reachesAll(s.maps[0], from) || !reachesAll(s.maps[0], to):
			return false
		}
	}
	for i, v := range sources {
		if t := op.Result(i).Type(); v.Type() != t && (isSparse(v.Type()) || isSparse(t)) {
			sources[i] = r.Value("sparse_tensor.convert", v, t)
		}
	}
	return shaped.ReplaceCast(r, op, sources...)
}

// canConvert reports whether there is a sparse_tensor.convert between two types. It cannot state a new size.
func canConvert(from, to ir.Type) bool {
	return shaped.Refines(shaped.Plain(from, from.Shape()), shaped.Plain(to, to.Shape()))
}

func eraseSelfCopy(r *rewrite.Rewriter, op ir.Operation) bool {
	return op.Operand(0) == op.Operand(1) && op.Operand(0).Op() != op && r.Replace(op, op.Operands()[:op.NumResults()]...)
}
