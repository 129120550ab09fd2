package tune

import (
	"slices"
	"strings"
)

// To run another goroutine or move a stack, Go returns 1 from every WebAssembly frame,
// and a loop at the bottom then enters each function again where it stopped. A direct
// function takes no part in that. When a callee returns 1, it runs such a loop itself,
// until Go's stack says that the call has returned. So it has no way in but its start,
// which leaves engines much simpler code.
//
// That is sound if only one goroutine has direct frames. The runtime's own goroutines
// run only the runtime's functions, which stay as they are.
//
// A direct function returns 1 only when a panic has been recovered further up. The
// runtime then sets calls.recovering, and the function with the defer clears it.

// findDirect returns the functions that can be direct, or none if the program might run
// one of them on a second goroutine.
func (c *calls) findDirect() map[int]bool {
	direct := map[int]bool{}
	for index, end := c.imports, c.imports+len(c.bodies); index < end; index++ {
		name := c.names[index]
		if !strings.Contains(name, ".") || strings.HasPrefix(name, "runtime.") || strings.HasPrefix(name, "internal_") {
			continue
		}
		locals, code := readBody(*c.body(index))
		if c.callsAny(code, "newproc", "SetFinalizer", "AddCleanup") || name == "iter.newcoro" {
			return nil
		}
		if !hasTailCall(code) && nest(readFunction(locals, code, c, false)) != nil {
			direct[index] = true
		} else if c.hasDefer(code) {
			return nil // nothing would clear calls.recovering
		}
	}
	return direct
}

// hasTailCall reports whether code passes on what a callee returns, without a look.
func hasTailCall(code []instruction) bool {
	for i, in := range code {
		if (in.op == opCall || in.op == opCallIndirect) && code[i+1].op == opReturn {
			return true
		}
	}
	return false
}

func (c *calls) isDirectCall(in instruction) bool { return in.op == opCall && c.direct[int(in.arg)] }

// lastAddress writes the place of the return address that was popped last, which is
// where the running goroutine goes on: two bytes of PC, then the function.
func (w *writer) lastAddress() { w.bytes(opGlobalGet, globalSP, opI32Const, 8, opI32Sub) }

// resume writes a call that goes on at the last address.
func (w *writer) resume() {
	w.lastAddress()
	w.access(opI32Load16, 0)
	w.lastAddress()
	w.access(opI32Load, 2)
	w.bytes(opCallIndirect, 0, 0)
}

// waiter returns the function that runs Go until that returns to the given address, and
// returns 0, or until it recovers from a panic, and returns 1.
func (c *calls) waiter() int {
	const address = 0
	return c.helper(helperKey{purpose: "wait"}, []byte{typeI64}, []byte{typeI32}, func(w *writer) {
		w.bytes(opLoop, typeNone)
		w.op(opGlobalGet, c.recovering)
		w.bytes(opIf, typeNone, opI32Const, 1, opReturn, opEnd)
		w.lastAddress()
		w.access(opI64Load, 0)
		w.bytes(opLocalGet, address, opI64Ne, opIf, typeNone)
		w.resume()
		w.bytes(opDrop, opBr, 1, opEnd)
		w.bytes(opEnd, opI32Const, 0)
	})
}

// announceRecoveries makes the runtime set calls.recovering as it jumps to a frame.
func (c *calls) announceRecoveries() {
	for index := range c.names {
		if c.inRuntime(index) == "recovery" && len(c.direct) > 0 {
			locals, _ := readBody(*c.body(index))
			set := writer{opI32Const, 1}
			set.op(opGlobalSet, c.recovering)
			*c.body(index) = slices.Insert(slices.Clone(*c.body(index)), len(locals), set...)
		}
	}
}

// catchRecoveries wraps a direct function that has a defer, to enter it again when a
// panic is recovered in its frame. Stacks move, so the frame is known by its depth.
func (c *calls) catchRecoveries(function int) {
	const depthAtEntry = 1
	inner := c.addFunction(c.functionType([]byte{typeI32}, []byte{typeI32}), *c.body(function))
	w := writer{1, 1, typeI32}
	depth := func() {
		w.bytes(opGlobalGet, globalG, opWrap)
		w.access(opI32Load, stackTopInG)
		w.bytes(opGlobalGet, globalSP, opI32Sub)
	}
	depth()
	w.bytes(opLocalSet, depthAtEntry, opLoop, typeNone, opLocalGet, localPC)
	w.op(opCall, inner)
	w.bytes(opI32Eqz, opIf, typeNone, opI32Const, 0, opReturn, opEnd)
	depth()
	w.bytes(opLocalGet, depthAtEntry, opI32GtU, opIf, typeNone, opI32Const, 0)
	w.op(opGlobalSet, c.recovering)
	w.lastAddress()
	w.access(opI32Load16, 0)
	w.bytes(opLocalSet, localPC, opBr, 1, opEnd)
	w.bytes(opEnd, opI32Const, 1, opEnd)
	*c.body(function) = w
}
