package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// copyOf adds a tensor with v's elements and a buffer of its own.
func (b builder) copyOf(v ir.Value) ir.Operation {
	s := ir.State{Def: b.OpDef("bufferization.alloc_tensor"), Operands: []ir.Value{v}, Types: []ir.Type{v.Type()}}
	s.SetOperandSegments(0, 1, 0)
	s.SetAttr("memory_space", b.I64(0)) // or it is sought through v, which fails in a cycle
	return b.create(&s, "bufferization.alloc_tensor")
}

func isRankedTensor(v ir.Value) bool { return v.Type().IsTensor() && v.Type().HasRank() }

// AddCopies copies the tensors that LLVM's bufferization would overwrite while they are needed.
// It comes just before that, as a fold can make two tensors one.
func AddCopies(module ir.Operation) {
	for _, op := range all(module) {
		if isOneOf(op, "scf.for", "scf.while") {
			copyYields(op.Region(op.NumRegions() - 1).Entry())
		}
		if op.Name() == "scf.yield" && op.Parent().Name() == "scf.index_switch" {
			copyOperands(op) // LLVM takes a write to the result to be none to them
		}
		if op.Name() == "tensor.cast" && !op.Result(0).Type().HasRank() { // LLVM reshapes that as if it had no strides
			copyOperands(op)
		}
		if op.Has("LinalgOp") {
			copyPartlyWritten(op)
		}
		if op.Has("LinalgOp") || isOneOf(op, "scf.parallel", "affine.parallel", "tensor.generate", "tensor.pad") {
			protectCaptured(op)
		}
		if op.Name() == "tensor.extract_slice" {
			copyRepeating(op)
		}
		if op.NumSuccessors() > 1 && iface.IsBranch(op) {
			separateSuccessors(op)
		}
		for block := range op.Blocks() {
			if !block.Region().HasOneBlock() && !block.IsEmpty() {
				copyArguments(block)
			}
		}
	}
}

func copyOperands(op ir.Operation) {
	for i, v := range op.Operands() {
		if isRankedTensor(v) {
			op.SetOperand(i, before(op).copyOf(v).Result(0))
		}
	}
}

// copyPartlyWritten copies the outputs that a structured operation does not read, and may not write in full.
// LLVM takes their old elements to be of no use.
func copyPartlyWritten(op ir.Operation) {
	inits, maps, args := iface.Inits(op), op.Attr("indexing_maps"), op.Region(0).Entry().Args()
	for i, v := range inits.Values() {
		at := inits.Start() + i
		isPart := op.Name() == "linalg.reduce" || maps.Kind() == ir.ArrayAttr && !affine.IsPermutation(maps.Elems()[at].AffineMap())
		if isPart && isRankedTensor(v) && !args[at].HasUses() {
			op.SetOperand(at, before(op).copyOf(v).Result(0))
		}
	}
}

// protectCaptured is for an operation of which LLVM does not know that it runs its body many times, so that it lets
// one run overwrite the tensors of the next. A read after it prevents that, and is dead once it is bufferized.
func protectCaptured(op ir.Operation) {
	isRead := map[ir.Value]bool{}
	for _, inner := range all(op)[1:] {
		for _, v := range inner.Operands() {
			if isRankedTensor(v) && !isRead[v] && !op.Contains(v.Block().Parent()) {
				isRead[v] = true
				b := after(op)
				b.extract(v, b.list(make([]int64, v.Type().Rank()), nil))
			}
		}
	}
}

// copyRepeating copies a slice whose stride may be zero. As a view, a write to one element would change others.
func copyRepeating(op ir.Operation) {
	mayBeZero := func(n int64) bool { return n == 0 || n == ir.Dynamic }
	if slice := op.Result(0); slices.ContainsFunc(op.Attr("static_strides").Ints(), mayBeZero) {
		amend(slice, slice.Type(), func(b builder) ir.Value { return b.copyOf(slice).Result(0) })
	}
}

// separateSuccessors adds a block on each further way from a branch to one that takes tensors. LLVM converts only the first.
func separateSuccessors(op ir.Operation) {
	b, passed, isSeen := before(op), iface.Passed(op), map[ir.Block]bool{}
	for i := range passed {
		target := op.Successor(i)
		if isSeen[target] && slices.ContainsFunc(passed[i], isRankedTensor) {
			between := b.NewBlock()
			between.Append(b.Create(&ir.State{Def: b.OpDef("cf.br"), Loc: op.Loc(), Operands: passed[i], Successors: []ir.Block{target}}))
			op.Block().Region().Insert(between, op.Block().Next())
			op.SetSuccessor(i, between)
			passed[i] = nil
		}
		isSeen[target] = true
	}
	iface.SetPassed(op, passed)
}

// copyArguments copies a block's tensors. LLVM takes a write in another block to be none to them.
func copyArguments(block ir.Block) {
	for _, arg := range block.Args() {
		if isRankedTensor(arg) {
			fresh := before(block.First()).copyOf(arg)
			arg.ReplaceAllUses(fresh.Result(0))
			fresh.SetOperand(0, arg)
		}
	}
}

// copyYields copies what a loop's body yields, if that may be a constant or share memory
// with another of its results: the next iteration writes to it. LLVM itself copies what an
// scf.for yields from its arguments or from outside, but not what an scf.while does.
func copyYields(body ir.Block) {
	var reachedBy ir.Side[int] // by value: the operand of the yield, from 1
	loop, yield := body.Parent(), body.Last()
	for i, v := range yield.Operands() {
		if !isRankedTensor(v) {
			continue
		}
		isShared := false
		for work := []ir.Value{v}; len(work) > 0 && !isShared; work = work[1:] {
			v := work[0]
			by, isInside := reachedBy.At(v.ID()), loop.Contains(v.Block().Parent())
			if *by == i+1 || loop.Name() != "scf.while" && (!isInside || v.IsArgument()) {
				continue
			}
			isShared, *by = *by != 0 || !isInside, i+1
			if !v.IsArgument() {
				isShared = isShared || isOneOf(v.Op(), "arith.constant", "bufferization.to_tensor")
				work = append(work, sameMemory(v)...)
			}
		}
		if isShared {
			yield.SetOperand(i, before(yield).copyOf(v).Result(0))
		}
	}
}

// sameMemory returns the tensors that a result may be, or be a part of, with no write in between.
func sameMemory(v ir.Value) (sources []ir.Value) {
	switch op := v.Op(); op.Name() {
	case "tensor.cast", "tensor.bitcast", "tensor.reshape", "tensor.expand_shape", "tensor.collapse_shape", "tensor.extract_slice":
		return op.Operands()[:1]
	case "scf.if", "scf.execute_region":
		for block := range op.Blocks() {
			if block.Last().Name() == "scf.yield" {
				sources = append(sources, block.Last().Operand(v.Index()))
			}
		}
	}
	return sources
}
