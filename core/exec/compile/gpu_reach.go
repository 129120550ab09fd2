package compile

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// features is a set of things that an operation does, or that some operation in the reach of a function does.
type features uint8

const (
	meetsActiveLanes features = 1 << iota // it may work on whichever lanes come to it together
	accessesAtomically
	callsIndirectly
	readsLaunchSizes
	statesWarpSize
	needs32Lanes
	isForAMD
	isForIntel
)

func ownFeatures(op ir.Operation) (own features) {
	if isAtomicAccess(op) {
		own = accessesAtomically
	}
	switch dialect, name, _ := strings.Cut(op.Name(), "."); dialect {
	case "func":
		if name == "call_indirect" {
			own |= callsIndirectly
		}
	case "gpu":
		switch {
		case name == "subgroup_reduce" || name == "subgroup_broadcast" || name == "shuffle" || name == "rotate":
			own |= meetsActiveLanes
		case name == "global_id" || strings.Contains(name, "_dim"):
			own |= readsLaunchSizes
		case name == "warp_execute_on_lane_0":
			own |= statesWarpSize
		}
	case "nvvm", "nvgpu":
		own |= needs32Lanes
	case "xegpu":
		own |= isForIntel
	case "rocdl", "amdgpu":
		if own == 0 && !strings.Contains(rocdlHints, " "+name+" ") && !strings.Contains(name, ".id.") && !strings.Contains(name, ".dim.") {
			own = meetsActiveLanes
		}
		if own |= isForAMD; needsWave32(op) {
			own |= needs32Lanes
		}
	}
	return own
}

func isAtomicAccess(op ir.Operation) bool {
	return strings.Contains(op.Name(), "atomic") || op.Name() == "llvm.cmpxchg" || op.Name() == "llvm.load" && op.Attr("ordering").Int() != 0
}

// calleeOf returns the function that op names, or nil. op is in a function or a gpu.launch, the caller.
func (c *compiler) calleeOf(op, caller ir.Operation) ir.Operation {
	symbol := op.Attr("callee")
	if symbol.Kind() != ir.SymbolRefAttr {
		return ir.Operation{}
	} else if caller.Name() == "gpu.launch" {
		caller = c.source // the launch is in a copy
	}
	return c.symbols.Resolve(caller, symbol)
}

// reach returns the operations of a kernel or a gpu.launch, and of the functions that it refers to.
func (c *compiler) reach(kernel ir.Operation) (ops []ir.Operation) {
	seen := map[ir.Operation]bool{}
	for todo := []ir.Operation{kernel}; len(todo) > 0; todo = todo[1:] {
		for op := range todo[0].PreOrder() {
			ops = append(ops, op)
			if callee := c.calleeOf(op, todo[0]); !callee.IsNil() && !seen[callee] {
				seen[callee], todo = true, append(todo, callee)
			}
		}
	}
	return ops
}

// featuresOf returns those of the reach of a function or a gpu.launch. All calls together walk each function once.
func (c *compiler) featuresOf(root ir.Operation) features {
	if known, ok := c.reached[root]; ok {
		return known
	}
	c.reached[root] = 0
	found, callers := []ir.Operation{root}, map[ir.Operation][]ir.Operation{}
	for i := 0; i < len(found); i++ {
		var all features
		for op := range found[i].PreOrder() {
			all |= ownFeatures(op)
			if callee := c.calleeOf(op, found[i]); !callee.IsNil() {
				if _, ok := c.reached[callee]; !ok {
					c.reached[callee], found = 0, append(found, callee)
				}
				all |= c.reached[callee]
				callers[callee] = append(callers[callee], found[i])
			}
		}
		c.reached[found[i]] = all
	}
	// A function comes back at most once for each feature that it gains.
	for ; len(found) > 0; found = found[1:] {
		for _, caller := range callers[found[0]] {
			if gained := c.reached[found[0]] &^ c.reached[caller]; gained != 0 {
				c.reached[caller] |= gained
				found = append(found, caller)
			}
		}
	}
	return c.reached[root]
}

// mayCall reports whether the call at hand may lead to an operation with a feature.
func (c *compiler) mayCall(wanted features) bool {
	symbol := c.op.Attr("callee")
	return symbol.Kind() != ir.SymbolRefAttr || c.featuresOf(c.resolve(symbol))&(wanted|callsIndirectly) != 0
}

// surveyCalls notes whether the lanes of a subgroup may meet in a function that is no kernel.
func (u *unit) surveyCalls(op ir.Operation) {
	for parent := op.Parent(); !parent.IsNil() && parent.Name() != "gpu.launch"; parent = parent.Parent() {
		if isFunction(parent) {
			isForHost := op.Name() == "gpu.launch" || strings.Contains(hostOps, " "+op.Name()+" ")
			u.meetsInCalls = u.meetsInCalls || !iface.IsKernel(parent) && !isForHost && !op.Is(ir.Terminator)
			return
		}
	}
}
