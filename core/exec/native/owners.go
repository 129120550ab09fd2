package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// These carry through bufferization what it would leave no trace of.
const (
	// manualAttr is on an allocation that the module itself must free.
	manualAttr = "mlirkit.manual"
	// ownedAttr lists the results of a function that are new buffers, which its caller must free.
	ownedAttr = "mlirkit.owned"
)

func allocates(op ir.Operation) bool { return isOneOf(op, "memref.alloc", "bufferization.clone") }

// handedOver returns the buffers that op frees, or puts where they cannot be followed.
func handedOver(op ir.Operation) []ir.Value {
	switch op.Name() {
	case "memref.dealloc", "memref.realloc", "memref.store", "affine.store":
		if isBuffer(op.Operand(0)) {
			return op.Operands()[:1]
		}
	case "bufferization.dealloc":
		return op.Values("memrefs")
	}
	return nil
}

// markOwners notes who frees what. A module's own allocations are freed for it only if it never sees to any itself.
func markOwners(ops []ir.Operation) {
	c := ops[0].Context()
	isManual := slices.ContainsFunc(ops, func(op ir.Operation) bool {
		return len(handedOver(op)) > 0 || canKeepBuffer(op) || freesPointer(op)
	})
	for _, op := range ops {
		if isManual && allocates(op) {
			op.SetAttr(manualAttr, c.Unit())
		}
		if op.Name() != "func.func" || verify.HasNoBody(op) {
			continue
		}
		var owned []int64
		_, results := verify.FunctionType(op)
		last := op.Region(0).Entry().Last()
		for i, t := range results {
			// Any other memref may be meant to share memory with something.
			if t.IsTensor() || !isManual && last.Name() == "func.return" && isNew(last, i) {
				owned = append(owned, int64(i))
			}
		}
		op.SetAttr(ownedAttr, c.DenseI64Array(owned))
	}
}

// isNew reports whether a function returns an allocation as its only memref.
func isNew(ret ir.Operation, result int) bool {
	v := ret.Operand(result)
	others := slices.Delete(ret.Operands(), result, result+1)
	return !v.IsArgument() && allocates(v.Op()) && !slices.ContainsFunc(others, isBuffer)
}

// findEscapes returns, by value, whether the buffer of an operation's result may be handed
// over or be needed after the result's block. A return of the result itself does not count.
func findEscapes(root ir.Operation) *ir.Side[bool] {
	ops := all(root)
	var escapes, leaks ir.Side[bool] // leaks, by operation: what it or its regions use may escape
	for _, op := range ops {
		for outer := op; len(handedOver(op)) > 0 && outer != root; outer = outer.Parent() {
			*leaks.At(outer.ID()) = op != outer
		}
	}
	for _, op := range slices.Backward(ops[1:]) {
		for _, v := range op.Results() {
			if !isBuffer(v) {
				continue
			}
			for use := range v.Uses() {
				user := use.Owner
				for user != root && user.Block() != op.Block() {
					user = user.Parent()
				}
				isReturned := use.Owner == op.Block().Last() && user.Name() == "func.return"
				if isReturned || user == root || user.Next().IsNil() || leaks.Get(user.ID()) || slices.Contains(handedOver(user), v) {
					*leaks.At(op.ID()) = true
					*escapes.At(v.ID()) = escapes.Get(v.ID()) || !isReturned
				}
			}
		}
	}
	return &escapes
}
