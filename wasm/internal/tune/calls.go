package tune

import (
	"slices"
	"strings"
)

// Where Go keeps its state.
const (
	localPC  = 0 // a function's parameter: where to resume, or 0
	localSP  = 1 // a copy of globalSP
	globalSP = 0
	globalG  = 2 // the running goroutine

	stackTopInG   = 8
	stackGuardInG = 16
)

// To call a function, Go pushes a return address on its own stack, calls, and leaves too
// if the callee says so. callPattern is a call by name.
var (
	pushAddress = []instruction{
		{op: opLocalGet, arg: localSP}, {op: opI32Const, arg: 8}, {op: opI32Sub},
		{op: opLocalTee, arg: localSP}, {op: opGlobalSet, arg: globalSP},
		{op: opLocalGet, arg: localSP}, {op: opI64Const, arg: anyArg}, {op: opI64Store},
	}
	afterCall   = slices.Concat(loadSP, []instruction{{op: opBrIf, arg: anyArg}})
	callPattern = slices.Concat(pushAddress, []instruction{{op: opI32Const}, {op: opCall, arg: anyArg}}, afterCall)

	// smallStackCheck starts a function whose frame fits in the slack below the guard.
	smallStackCheck = slices.Concat([]instruction{
		{op: opLocalGet, arg: localSP}, {op: opGlobalGet, arg: globalG}, {op: opWrap},
		{op: opI32Load, arg: stackGuardInG}, {op: opI32LeU}, {op: opIf, arg: anyArg},
	}, callPattern, []instruction{{op: opEnd}})
)

// The positions in callPattern of the return address and of the callee.
const addressAt, calleeAt = 6, 9

// calls knows the functions of the runtime that matter to the rewriting, and adds
// those that rewritten code calls.
type calls struct {
	*module
	helpers map[helperKey]int

	direct        map[int]bool // by function
	recovering    int          // a global: a recovered panic is on its way to its frame
	stopsTheWorld bool
}

type helperKey struct {
	purpose string
	detail  int
}

func newCalls(m *module) *calls {
	c := &calls{module: m, helpers: map[helperKey]int{}, stopsTheWorld: stopsTheWorld(m)}
	c.recovering = m.add(sectionGlobal, []byte{typeI32, 1, opI32Const, 0, opEnd})
	c.direct = c.findDirect()
	return c
}

// helper returns the index of a function, which it adds the first time. The function
// has three i32 locals after its parameters.
func (c *calls) helper(key helperKey, params, results []byte, code func(*writer)) int {
	if _, ok := c.helpers[key]; !ok {
		w := writer{1, 3, typeI32}
		code(&w)
		c.helpers[key] = c.addFunction(c.functionType(params, results), append(w, opEnd))
	}
	return c.helpers[key]
}

// inRuntime returns the name of a function of package runtime, and "" for another.
func (c *calls) inRuntime(function int) string {
	if name, ok := strings.CutPrefix(c.names[function], "runtime."); ok {
		return name
	}
	return ""
}

// callsAny reports whether code calls one of the runtime's functions whose names start so.
func (c *calls) callsAny(code []instruction, names ...string) bool {
	return slices.ContainsFunc(code, func(in instruction) bool {
		return in.op == opCall && startsWithAny(c.inRuntime(int(in.arg)), names...)
	})
}

// recovers reports whether a recovered panic resumes just before a call of callee.
func (c *calls) recovers(callee int) bool { return c.inRuntime(callee) == "deferreturn" }

func (c *calls) hasDefer(code []instruction) bool { return c.callsAny(code, "deferreturn") }

// growsStack reports whether callee unwinds, after which its caller starts again.
func (c *calls) growsStack(callee int) bool {
	name := c.inRuntime(callee)
	return name == "morestack" || name == "morestack_noctxt"
}

// neverReturns reports whether callee always unwinds, with no resuming after the call.
func (c *calls) neverReturns(callee int) bool {
	name := c.inRuntime(callee)
	return c.growsStack(callee) || slices.Contains([]string{
		"gopanic", "sigpanic", "throw", "panicdivide", "panicshift",
		"panicdottypeE", "panicdottypeI", "panicnildottype", "panicrangestate", "panicwrap",
	}, name) || !strings.Contains(name, ".") && startsWithAny(name, "panicIndex", "panicSlice", "goPanicIndex", "goPanicSlice")
}

func startsWithAny(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// isLeaf reports whether code puts no frame below its own, except to panic. On other
// architectures Go leaves out the stack check of such a function if its frame is small.
func (c *calls) isLeaf(code []instruction) bool {
	return !slices.ContainsFunc(code, func(in instruction) bool {
		callee := int(in.arg)
		_, inGo := c.names[callee] // helpers have no names
		return in.op == opCallIndirect || in.op == opCall && inGo && !c.neverReturns(callee) && !c.isInline(callee) &&
			!(c.stopsTheWorld && c.isBarrier(in))
	})
}

// stub returns a function that calls one that never returns, given the return address.
// Such calls are over half of all, so the rest of callPattern is written once. Its caller
// then unwinds, except that a direct one returns the result of a stub that grew the stack.
func (c *calls) stub(callee int, forDirect bool) int {
	const address = 0
	key, restarts := helperKey{"stub", callee}, forDirect && c.growsStack(callee)
	var results []byte
	if forDirect {
		key.purpose = "direct stub"
	}
	if restarts {
		results = []byte{typeI32}
	}
	return c.helper(key, []byte{typeI64}, results, func(w *writer) {
		w.bytes(opGlobalGet, globalSP, opI32Const, 8, opI32Sub, opGlobalSet, globalSP)
		w.bytes(opGlobalGet, globalSP, opLocalGet, address, opI64Store, 3, 0, opI32Const, 0)
		w.op(opCall, callee)
		w.bytes(opI32Eqz, opIf, typeNone, opUnreachable, opEnd)
		if forDirect {
			w.bytes(opLocalGet, address)
			w.op(opCall, c.waiter())
			w.bytes(opDrop)
		}
		if restarts {
			w.resume()
		}
	})
}
