package scf

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

const passingValues = "scf.execute_region scf.for scf.if scf.index_switch scf.while"

var rewrites = rewrite.Hooks{
	Folders: []rewrite.Folder{{Name: "IfNot", Ops: "scf.if", Fold: swapBranches}},
	Patterns: []rewrite.Pattern{
		{Name: "SingleBlockExecuteInliner", Ops: "scf.execute_region", Apply: inlineOnlyBlock},
		{Name: "MultiBlockExecuteInliner", Ops: "scf.execute_region", Apply: inlineBlocks},

		{Name: "FoldConstantCase", Ops: "scf.index_switch", Apply: inlineChosen},

		{Name: "CombineIfs", Ops: "scf.if", Apply: joinNeighbours},
		{Name: "CombineNestedIfs", Ops: "scf.if", Apply: joinNested},
		{Name: "ConditionPropagation", Ops: "scf.if", Apply: propagateCondition},
		{Name: "ConvertTrivialIfToSelect", Ops: "scf.if", Apply: selectOuterValues},
		{Name: "RemoveEmptyElseBranch", Ops: "scf.if", Apply: dropEmptyElse},
		{Name: "RemoveStaticCondition", Ops: "scf.if", Apply: inlineChosen},
		{Name: "ReplaceIfYieldWithConditionOrValue", Ops: "scf.if", Apply: yieldCondition},

		{Name: "SimplifyTrivialLoops", Ops: "scf.for", Apply: removeTrivialLoop},
		{Name: "ForOpTensorCastFolder", Ops: "scf.for", Apply: carryUncast},

		{Name: "WhileConditionTruth", Ops: "scf.while", Apply: passTrue},
		{Name: "WhileCmpCond", Ops: "scf.while", Apply: decideRepeatedComparison},
		{Name: "WhileOpAlignBeforeArgs", Ops: "scf.while", Apply: passInOrder},
		{Name: "WhileMoveIfDown", Ops: "scf.while", Apply: sinkLastIf},

		{Name: "MakeRegionBranchOpSuccessorInputsDead", Ops: passingValues, Apply: rewrite.ForwardInvariants},
		{Name: "RemoveDuplicateSuccessorInputUses", Ops: passingValues, Apply: rewrite.MergeEqualInputs},
		{Name: "RemoveDeadRegionBranchOpSuccessorInputs", Ops: passingValues, Apply: rewrite.DropUnusedInputs},

		{Name: "DimOfForallOp", Ops: "tensor.dim", Apply: measureOutput},
		{Name: "FoldTensorCastOfOutputIntoForallOp", Ops: "scf.forall", Apply: shareUncast},
		{Name: "ForallOpControlOperandsFolder", Ops: "scf.forall", Apply: settleControls},
		{Name: "ForallOpIterArgsFolder", Ops: "scf.forall", Apply: dropIdleOutputs},
		{Name: "ForallOpSingleOrZeroIterationDimsFolder", Ops: "scf.forall", Apply: dropTrivialDimensions},
		{Name: "ForallOpReplaceConstantInductionVar", Ops: "scf.forall", Apply: fixSingleCounters},

		{Name: "ParallelOpSingleOrZeroIterationDimsFolder", Ops: "scf.parallel", Apply: dropTrivialDimensions},
		{Name: "MergeNestedParallelLoops", Ops: "scf.parallel", Apply: joinParallelLoops},
	},
}

// body returns the first block of a region of op, or nil.
func body(op ir.Operation, region int) ir.Block { return op.Region(region).Entry() }

// onlyYields reports whether b is nil, or holds nothing but its terminator.
func onlyYields(b ir.Block) bool { return b.IsNil() || b.First() == b.Last() }

// onlyOp returns the operation before b's terminator if there is no other, and otherwise nil.
func onlyOp(b ir.Block) ir.Operation {
	if b.First().Next() != b.Last() {
		return ir.Operation{}
	}
	return b.First()
}

// yieldInstead gives b another scf.yield.
func yieldInstead(r *rewrite.Rewriter, b ir.Block, values []ir.Value) {
	r.Before(b.Last())
	r.ReplaceWith(b.Last(), "scf.yield", values)
}

// inlineChosen keeps the region that a constant first operand selects.
func inlineChosen(r *rewrite.Rewriter, op ir.Operation) bool {
	region, ok := iface.Chosen(op, iface.Constant(op.Operand(0)))
	if ok && region == iface.Parent {
		return r.Erase(op)
	}
	return ok && r.ReplaceByBlock(op, body(op, region))
}

func inlineOnlyBlock(r *rewrite.Rewriter, op ir.Operation) bool {
	b := body(op, 0)
	return !op.HasAttr("no_inline") && b.Next().IsNil() && b.Last().Name() == "scf.yield" && r.ReplaceByBlock(op, b)
}

// inlineBlocks joins the blocks of an scf.execute_region to those around it, with branches. That
// moves all that follows, so in a long block it deals with those further on first.
func inlineBlocks(r *rewrite.Rewriter, op ir.Operation) bool {
	parent := op.Parent()
	if parent.Name() != op.Name() && !parent.Has("FunctionOpInterface") || parent.Has("SingleBlock") || !canSplice(op) {
		return false
	}
	all, distance := []ir.Operation{op}, 0
	for later := op.Next(); !later.IsNil(); later, distance = later.Next(), distance+1 {
		if distance > 128 && later.Name() == op.Name() && !later.Region(0).HasOneBlock() && canSplice(later) {
			all = append(all, later)
		}
	}
	for i := len(all) - 1; i >= 0; i-- {
		splice(r, all[i])
	}
	return true
}

func canSplice(op ir.Operation) bool {
	// Another operation that leaves the region would then leave the one around it.
	for b := body(op, 0); !b.IsNil(); b = b.Next() {
		if last := b.Last(); last.Name() != "scf.yield" && last.Has("RegionBranchTerminatorOpInterface") {
			return false
		}
	}
	return !op.HasAttr("no_inline")
}

func splice(r *rewrite.Rewriter, op ir.Operation) {
	region, head := op.Region(0), op.Block()
	r.Before(op)
	tail := r.Split(op)
	r.AtEnd(head)
	r.Build("cf.br", region.Entry())
	for b := region.Entry(); !b.IsNil(); b = b.Next() {
		if yield := b.Last(); yield.Name() == "scf.yield" {
			r.Before(yield)
			r.ReplaceWith(yield, "cf.br", tail, yield.Operands())
		}
	}
	r.MoveBlocks(region, tail.Region(), tail)
	for _, t := range op.ResultTypes() {
		tail.AddArg(t, op.Loc())
	}
	r.Replace(op, tail.Args()...)
}
