package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func isArray(v ir.Value) bool { return isBuffer(v) || v.Type().IsTensor() }

func canKeepBuffer(op ir.Operation) bool {
	return op.Name() == "memref.global" && op.Attr("type").TypeValue().Elem().IsMemRef() ||
		op.Name() == "llvm.mlir.global" && !op.HasAttr("constant")
}

func freesPointer(op ir.Operation) bool {
	callee := op.Attr("callee")
	return isOneOf(op, "llvm.call", "func.call") && callee.Kind() == ir.SymbolRefAttr && callee.SymbolRoot() == "free"
}

// managesBuffers reports whether op lets code that the runtime does not see allocate or free a memref.
func managesBuffers(op ir.Operation) bool {
	if op.Name() == "func.func" && verify.HasNoBody(op) {
		_, results := verify.FunctionType(op)
		return slices.ContainsFunc(results, ir.Type.IsMemRef)
	}
	return op.Name() == "omp.parallel" || freesPointer(op) ||
		op.Name() == "builtin.unrealized_conversion_cast" && slices.ContainsFunc(append(op.Operands(), op.Results()...), isArray)
}

// sharedAllocations returns the operations whose buffers may reach a declared function, or become pointers.
func sharedAllocations(ops []ir.Operation) (allocations []ir.Operation) {
	var symbols ir.SymbolTables
	var work, stored []ir.Value
	// By function. An indirect call has none, and may return what any does.
	passed, returned := map[ir.Operation][]ir.Value{}, map[ir.Operation][]ir.Value{}
	calleeOf := func(call ir.Operation) ir.Operation {
		if call.Name() != "func.call" {
			return ir.Operation{}
		}
		return symbols.Resolve(call, iface.Callee(call))
	}
	for _, op := range ops {
		switch op.Name() {
		case "func.call", "func.call_indirect":
			if callee := calleeOf(op); callee.IsNil() || verify.HasNoBody(callee) {
				work = append(work, op.Operands()...)
			} else {
				passed[callee] = append(passed[callee], op.Operands()...)
			}
		case "func.return":
			for _, function := range [...]ir.Operation{op.Parent(), {}} {
				returned[function] = append(returned[function], op.Operands()...)
			}
		case "memref.store", "affine.store":
			stored = append(stored, op.Operand(0))
		case "builtin.unrealized_conversion_cast", "memref.extract_aligned_pointer_as_index":
			work = append(work, op.Operands()...)
		}
	}
	var isShared ir.Side[bool]
	for len(work) > 0 {
		v := work[len(work)-1]
		if work = work[:len(work)-1]; !isArray(v) || isShared.Get(v.ID()) {
			continue
		}
		*isShared.At(v.ID()) = true
		if v.Type().Elem().IsMemRef() {
			work, stored = append(work, stored...), nil
		}
		op := v.Op()
		if v.IsArgument() {
			op = v.Block().Parent()
		}
		switch {
		case allocates(op) || op.Name() == "memref.realloc":
			allocations = append(allocations, op)
		case isOneOf(op, "func.call", "func.call_indirect"):
			work = append(work, returned[calleeOf(op)]...)
		case op.Name() == "func.func" && v.Block() == op.Region(0).Entry():
			work = append(work, passed[op]...)
		default:
			work = append(work, op.Operands()...)
			for block := range op.Blocks() {
				if !block.IsEmpty() && block.Last().Name() != "func.return" {
					work = append(work, block.Last().Operands()...)
				}
			}
		}
	}
	return allocations
}
