package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// What [Guard] leaves on the module.
const (
	// FaultsAttr lists a kind, a message and a location for each fault. Their numbers start at 1.
	FaultsAttr = "mlirkit.faults"
	// OpenAttr says that a call may meet buffers that it did not allocate.
	OpenAttr = "mlirkit.is_open"
)

// The host defines these. The first two take the fault to stop with: if the condition is false,
// or if the stack lacks room for a number of elements of some size. The third lets the buffer at
// an address outlive the call. The fourth stops with a fault if that buffer has been freed.
// The fifth says that other code may use the next allocation, so its descriptor must be as LLVM makes it.
const runtime = `
func.func private @mlirkit.require(i1, i32)
func.func private @mlirkit.room(i64, i64, i32) -> i64
func.func private @mlirkit.forget(index)
func.func private @mlirkit.alive(index, i32)
func.func private @mlirkit.share()`

// Guard makes a func.func of a module the entry for a host: it gets a C interface, and leaves
// its tensor arguments unchanged. The module's assertions and recursive calls go through the
// host's runtime. Faults 1 to 3 are for that runtime to find.
func Guard(function ir.Operation) error {
	c, module := function.Context(), function.Parent()
	if function.Name() != "func.func" || module.IsNil() || module.Name() != "builtin.module" {
		return function.Errorf("is not a function of a module")
	}
	export(function)

	var faults []ir.Attribute
	fault := func(op ir.Operation, kind, message string) int64 {
		faults = append(faults, c.Array([]ir.Attribute{c.Str(kind), c.Str(message), op.Loc().Attr(c)}))
		return int64(len(faults))
	}
	fault(function, check.OutOfBounds, "there is not enough memory for a buffer")
	fault(function, check.OutOfBounds, "the stack has no room for a memref.alloca")
	fault(function, check.UseAfterFree, "a buffer that is not allocated is freed or returned")

	var ops []ir.Operation
	module.Walk(func(op ir.Operation) bool {
		ops = append(ops, op)
		return op == module || !op.Has("SymbolTable")
	})
	isThreaded := threaded(ops)
	for _, op := range ops {
		if op.Name() == "cf.assert" && isThreaded.Get(op.ID()) {
			return op.PlainErrorf("a check cannot be made on the threads of OpenMP: %s", op.Attr("msg").Str()).
				Note(op.Loc(), "check_bounds=False leaves out all checks but those of cf.assert")
		}
	}
	keeps, shares := slices.ContainsFunc(ops, canKeepBuffer), slices.ContainsFunc(ops, managesBuffers)
	module.SetAttr(OpenAttr, c.Bool(keeps || shares))
	var shared []ir.Operation
	if shares {
		shared = sharedAllocations(ops)
	}
	requireAlive(ops, &isThreaded, func(op ir.Operation) int64 {
		return fault(op, check.UseAfterFree, "'"+op.Name()+"' op uses a buffer that was freed")
	})
	for _, op := range shared {
		before(op).call("mlirkit.share", ir.Type{})
	}
	for _, call := range callsThatMayRecur(ops) {
		number := fault(call, check.OutOfBounds, "the stack has no room for another call")
		// The second one keeps an endless recursion from becoming an endless loop.
		for _, b := range [...]builder{before(call), before(call.Next())} {
			zero := b.constant(c.Int(64), 0)
			b.call("mlirkit.room", c.Int(64), zero, zero, b.constant(c.Int(32), number))
		}
	}
	for _, op := range ops {
		switch b := before(op); op.Name() {
		case "cf.assert":
			number := fault(op, check.KindOf(op), op.Attr("msg").Str())
			b.call("mlirkit.require", ir.Type{}, op.Operand(0), b.constant(c.Int(32), number))
			replace(op)
		case "memref.assume_alignment", "memref.distinct_objects": // the host's arrays need not keep such promises
			replace(op, op.Operands()...)
		case "memref.store", "affine.store", "memref.extract_aligned_pointer_as_index", "builtin.unrealized_conversion_cast":
			if keeps && op.NumOperands() > 0 && isBuffer(op.Operand(0)) {
				b.call("mlirkit.forget", ir.Type{}, b.address(op.Operand(0)))
			}
		}
	}
	module.SetAttr(FaultsAttr, c.Array(faults))
	return include(module, runtime)
}

func export(function ir.Operation) {
	c := function.Context()
	function.SetAttr("llvm.emit_c_interface", c.Unit())
	function.SetAttr("sym_visibility", ir.Attribute{})
	function.SetAttr("llvm.linkage", ir.Attribute{})
	inputs, _ := verify.FunctionType(function)
	attrs := slices.Repeat([]ir.Attribute{c.Dictionary(nil)}, len(inputs))
	if old := function.Attr("arg_attrs"); !old.IsNil() {
		copy(attrs, old.Elems())
	}
	for i, t := range inputs {
		if t.IsTensor() {
			attrs[i] = attrs[i].With("bufferization.writable", c.Bool(false)).With("bufferization.buffer_layout", ir.Attribute{})
		}
	}
	function.SetAttr("arg_attrs", c.Array(attrs))
}

// callsThatMayRecur returns some calls, of which each cycle has one: a cycle cannot lead only to earlier functions.
func callsThatMayRecur(ops []ir.Operation) (calls []ir.Operation) {
	const (
		isEarlier = 1 << iota
		isCaller
	)
	var facts ir.Side[uint8] // by the ID of a function's name
	var current uint32
	calleeOf := func(call ir.Operation) uint32 {
		return call.Context().Str(call.Attr("callee").SymbolRoot()).ID()
	}
	isDirect := func(call ir.Operation) bool { return call.Attr("callee").Kind() == ir.SymbolRefAttr }
	for _, op := range ops {
		if isOneOf(op, "func.func", "llvm.func") {
			*facts.At(current) |= isEarlier
			current = op.SymbolName().ID()
		} else if isOneOf(op, "func.call", "func.call_indirect", "llvm.call") && !op.Next().IsNil() {
			*facts.At(current) |= isCaller
			if !isDirect(op) || facts.Get(calleeOf(op))&isEarlier == 0 {
				calls = append(calls, op)
			}
		}
	}
	return slices.DeleteFunc(calls, func(op ir.Operation) bool { return isDirect(op) && facts.Get(calleeOf(op))&isCaller == 0 })
}
