package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

func isUnrankedBuffer(v ir.Value) bool { return isBuffer(v) && !v.Type().HasRank() }

// restoreStack gives the stack back after each iteration of a loop, as MLIR promises and its lowering does not.
func restoreStack(module ir.Operation) {
	const (
		isTaken = 1 << iota
		isYielded
	)
	var stack ir.Side[uint8] // by block
	escapes, ops := findEscapes(module), all(module)
	for _, op := range ops {
		// An unranked memref points to a descriptor on the stack.
		if op.Name() != "memref.alloca" && !slices.ContainsFunc(op.Results(), isUnrankedBuffer) {
			continue
		}
		for inner := op; inner != module; inner = inner.Parent() {
			block := inner.Block()
			*stack.At(block.ID()) |= isTaken
			if op.Name() == "memref.alloca" && escapes.Get(op.Result(0).ID()) && slices.ContainsFunc(block.Last().Operands(), isBuffer) {
				*stack.At(block.ID()) |= isYielded
			}
		}
	}
	for _, op := range slices.Backward(ops) {
		isScope := op.Name() == "memref.alloca_scope"
		if !isScope && !isOneOf(op, "scf.for", "scf.while", "scf.parallel", "scf.forall", "affine.for", "affine.parallel") {
			continue
		}
		for i := range op.NumRegions() {
			block := op.Region(i).Entry()
			if stack.Get(block.ID()) == isTaken && !slices.ContainsFunc(block.Last().Operands(), isUnrankedBuffer) {
				saved := before(block.First()).value("llvm.intr.stacksave", op.Context().TypeLiteral("!llvm.ptr"))
				before(block.Last()).op("llvm.intr.stackrestore", ir.Type{}, saved)
			}
		}
		if isScope { // its own lowering fails on a body with loops or conditions
			block := op.Region(0).Entry()
			for block.First() != block.Last() {
				move(block.First(), op)
			}
			replace(op, block.Last().Operands()...)
		}
	}
}
