package gpu

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
	"github.com/mlirkit/mlirkit/core/verify"
)

var rewrites = rewrite.Hooks{
	Folders: []rewrite.Folder{
		{Name: "ReduceOneLane", Ops: "gpu.subgroup_reduce", Fold: reduceOneLane},
		{Name: "MarkUniform", Ops: "gpu.all_reduce gpu.subgroup_reduce", Fold: markUniform},
		{Name: "BroadcastOfBroadcast", Ops: "gpu.subgroup_broadcast", Fold: broadcastOnce},
		{Name: "MemcpyOfCast", Ops: "gpu.memcpy", Fold: copyWithoutCasts},
		{Name: "MemsetOfCast", Ops: "gpu.memset", Fold: shaped.FoldMemRefCasts},
	},
	Patterns: []rewrite.Pattern{
		{Name: "FoldLaunchArguments", Ops: "gpu.launch", Apply: zeroOnlyIDs},
		{Name: "EraseRepeatedBarrier", Ops: "gpu.barrier", Apply: EraseIfRepeated},
		{Name: "EraseTrivialCopyOp", Ops: "gpu.memcpy", Apply: eraseUnreadCopy},
		{Name: "EraseRedundantGpuWaitOpPairs", Ops: "gpu.wait", Apply: dropReadyTokens},
		{Name: "SimplifyGpuWaitOp", Ops: "gpu.wait", Apply: eraseIdleWait},
		{Name: "SimplifyDimOfAllocOp", Ops: "memref.dim", Apply: readAllocatedSize},
	},
	Indirect: "gpu.alloc",
}

func reduceOneLane(f *rewrite.Folding, op ir.Operation) bool {
	return op.Inherent("cluster_size").Int() == 1 && f.ToValue(op.Operand(0))
}

// markUniform relies on all threads of a launch running its first block.
func markUniform(_ *rewrite.Folding, op ir.Operation) bool {
	if hasUnit(op, "uniform") || op.Parent().Name() != "gpu.launch" || !op.Block().IsEntry() {
		return false
	}
	op.SetAttr("uniform", op.Context().Unit())
	return true
}

// broadcastOnce keeps the second if the first may be in a loop of branches, which
// lanes can leave at different times and so with different values.
func broadcastOnce(f *rewrite.Folding, op ir.Operation) bool {
	v := op.Operand(0)
	return v.Op().Name() == op.Name() && (v.Block() == op.Block() || v.Block().IsEntry()) && f.ToValue(v)
}

// copyWithoutCasts keeps those that hide sizes which are at odds.
func copyWithoutCasts(f *rewrite.Folding, op ir.Operation) bool {
	operands := op.Operands()
	if !shaped.FoldMemRefCasts(f, op) {
		return false
	}
	if verify.CompatiblyShaped(op.TypeOf("dst"), op.TypeOf("src")) {
		return true
	}
	op.SetOperands(operands)
	return false
}

// zeroOnlyIDs makes the ID of a block or thread 0 along a dimension of size 1.
func zeroOnlyIDs(r *rewrite.Rewriter, op ir.Operation) bool {
	var zero ir.Value
	body, sizes := op.Region(0), iface.Operands(op).From(op.Count("asyncDependencies"))
	for i := range min(6, iface.Args(body).Len()) {
		id := body.Entry().Arg(i)
		if size, _ := iface.ConstantInt(sizes.At(i)); size != 1 || !id.HasUses() {
			continue
		}
		if zero.IsNil() {
			r.AtStart(body.Entry())
			zero = r.Index(0)
		}
		r.ReplaceUses(id, zero)
	}
	return !zero.IsNil()
}

// EraseIfRepeated is a pattern for a barrier, which is needless just before another.
func EraseIfRepeated(r *rewrite.Rewriter, op ir.Operation) bool {
	return op.Next().Name() == op.Name() && r.Erase(op)
}

// onlyDoes reports whether op's schema gives it one kind of effect on v, and no other.
func onlyDoes(op ir.Operation, kind string, v ir.Value) (found bool) {
	if !op.Has("MemoryEffectOpInterface") {
		return false
	}
	for _, e := range op.Def().Schema.Effects {
		if _, _, isGroup := op.Def().Group(e.On); isGroup && e.On != "" && slices.Contains(op.Values(e.On), v) {
			if found = e.Kind == kind; !found {
				break
			}
		}
	}
	return found
}

// eraseUnreadCopy erases a copy into a buffer that is only allocated and freed. A
// memref.realloc frees it too, but hands on its contents.
func eraseUnreadCopy(r *rewrite.Rewriter, op ir.Operation) bool {
	buffer, tokens := op.Value("dst"), op.Values("asyncDependencies")
	if len(tokens) != op.NumResults() || len(tokens) > 0 && tokens[0].Op() == op || !onlyDoes(buffer.Op(), "alloc", buffer) {
		return false
	}
	for use := range buffer.Uses() {
		if user := use.Owner; user != op && (!onlyDoes(user, "free", buffer) || iface.OwnEffects(user)&iface.Allocates != 0) {
			return false
		}
	}
	return r.Replace(op, tokens...)
}

func isReady(token ir.Value) bool {
	return token.Op().Name() == "gpu.wait" && token.Op().NumOperands() == 0
}

func dropReadyTokens(r *rewrite.Rewriter, op ir.Operation) bool {
	rest := slices.DeleteFunc(op.Operands(), isReady)
	if len(rest) == op.NumOperands() {
		return false
	}
	op.SetOperands(rest)
	return r.Modified(op)
}

// eraseIdleWait erases one that waits for nothing, hands on a single token, or makes an unused one.
func eraseIdleWait(r *rewrite.Rewriter, op ir.Operation) bool {
	switch isAsync := op.NumResults() > 0; {
	case isAsync && op.NumOperands() == 1 && op.Operand(0).Op() != op:
		return r.Replace(op, op.Operand(0))
	case isAsync:
		return !op.HasUses() && r.Erase(op)
	}
	return op.NumOperands() == 0 && r.Erase(op)
}

func readAllocatedSize(r *rewrite.Rewriter, op ir.Operation) bool {
	alloc, shape := op.Operand(0).Op(), op.Operand(0).Type().Shape()
	i, ok := iface.ConstantInt(op.Operand(1))
	if alloc.Name() != "gpu.alloc" || !ok || i < 0 || i >= int64(len(shape)) || shape[i] != ir.Dynamic {
		return false
	}
	size := iface.Group(alloc, "dynamicSizes").At(verify.CountDynamic(shape[:i]))
	return size.Op() != op && r.Replace(op, size)
}
