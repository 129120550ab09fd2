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
)

// callPattern is how Go calls a function by name: it pushes a return address on its own
// stack, calls, and leaves too if the callee says so. An arg of -1 matches any.
var callPattern = []instruction{
	{op: opLocalGet, arg: localSP}, {op: opI32Const, arg: 8}, {op: opI32Sub},
	{op: opLocalTee, arg: localSP}, {op: opGlobalSet, arg: globalSP},
	{op: opLocalGet, arg: localSP}, {op: opI64Const, arg: -1}, {op: opI64Store},
	{op: opI32Const}, {op: opCall, arg: -1},
	{op: opGlobalGet, arg: globalSP}, {op: opLocalSet, arg: localSP}, {op: opBrIf, arg: -1},
}

// The positions in callPattern of the return address and of the callee.
const addressAt, calleeAt = 6, 9

func matches(code, pattern []instruction) bool {
	return len(code) >= len(pattern) && slices.EqualFunc(code[:len(pattern)], pattern, func(in, want instruction) bool {
		return in.op == want.op && (want.arg == -1 || in.arg == want.arg)
	})
}

// calls knows the functions of the runtime that matter to control flow.
type calls struct {
	*module
	stubType int
	stubs    map[int]int // by callee
}

func newCalls(m *module) *calls {
	return &calls{m, m.add(sectionType, []byte{typeFunc, 1, typeI64, 1, typeI32}), map[int]int{}}
}

// recovers reports whether a recovered panic resumes just before a call of callee.
func (c *calls) recovers(callee int) bool { return c.names[callee] == "runtime.deferreturn" }

// neverReturns reports whether callee always unwinds, with no resuming after the call.
// After growing the stack, a function starts again.
func (c *calls) neverReturns(callee int) bool {
	name, ok := strings.CutPrefix(c.names[callee], "runtime.")
	return ok && slices.Contains([]string{
		"morestack", "morestack_noctxt", "gopanic", "sigpanic", "throw", "panicdivide", "panicshift",
		"panicdottypeE", "panicdottypeI", "panicnildottype", "panicrangestate", "panicwrap",
	}, name) || ok && !strings.Contains(name, ".") && slices.ContainsFunc(
		[]string{"panicIndex", "panicSlice", "goPanicIndex", "goPanicSlice"},
		func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// stub returns a function that calls one that never returns, given the return address.
// Such calls are over half of all, so the rest of callPattern is written once.
func (c *calls) stub(callee int) int {
	if _, ok := c.stubs[callee]; !ok {
		w := writer{0} // no locals
		w.bytes(opGlobalGet, globalSP, opI32Const, 8, opI32Sub, opGlobalSet, globalSP)
		w.bytes(opGlobalGet, globalSP, opLocalGet, 0, opI64Store, 3, 0, opI32Const, 0)
		w.op(opCall, callee)
		w.bytes(opIf, typeNone, opI32Const, 1, opReturn, opEnd, opUnreachable, opEnd)
		c.stubs[callee] = c.addFunction(c.stubType, w)
	}
	return c.stubs[callee]
}
