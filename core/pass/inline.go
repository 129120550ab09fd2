package pass

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

var inlineOptions = []option{
	{name: "default-pipeline", kind: passes, initial: "canonicalize"},
	{name: "inlining-threshold", kind: unsigned, initial: "4294967295"},
	{name: "max-iterations", kind: unsigned, initial: "4"},
	{name: "op-pipelines", kind: anchoredPasses},
}

// Calls that double at each level would fill any memory. So one run inlines at most this many
// operations, and this many more for each that there was.
const baseAllowance, allowancePerOp = 1 << 20, 32

// An inliner replaces calls by the bodies of their callees, from the leaves of the call graph up.
type inliner struct {
	*callGraph
	*rewrite.Rewriter
	llvm      llvm.Inliner
	threshold int64
	allowance int // negative once it has run out
	sites     []site
	isTail    map[ir.Block]bool // the blocks that we have split off
}

// A site is a call.
type site struct {
	op             ir.Operation
	caller, callee *function
	origin         int // the index of the site whose inlining has made this one, or -1
}

func (r *run) inline(root ir.Operation, o options) error {
	if !root.Is(ir.SymbolTable) {
		return root.Errorf(" was scheduled to run under the inliner, but does not define a symbol table")
	}
	x := &inliner{callGraph: newCallGraph(root), Rewriter: rewrite.New(root.Context()),
		threshold: o.number("inlining-threshold"), allowance: baseAllowance, isTail: map[ir.Block]bool{}}
	for _, f := range x.functions {
		x.allowance += allowancePerOp * min(f.size, (math.MaxInt32-x.allowance)/allowancePerOp)
	}
	defer func(was bool) { r.isValid = was }(r.isValid)
	r.isValid, r.Rewrote = true, true // it has been verified, but callees lose their bodies before they go

	usual, special := o.pipeline("default-pipeline"), o.pipeline("op-pipelines")
	for _, group := range x.cycles() {
		for round, more := int64(0), true; more && round < max(1, o.number("max-iterations")); round++ {
			for _, f := range group {
				if f.isDead || f.hasInner || !f.op.Is(ir.IsolatedFromAbove) {
					continue
				}
				if err := r.pipeline(pipelineFor(f.op.Name(), usual, special), f.op); err != nil {
					return err
				}
				x.count(f)
			}
			more = x.inlineIn(group)
		}
	}
	var dead []ir.Operation
	for _, f := range slices.Backward(x.functions) {
		if f.isDead {
			dead = append(dead, f.op)
		}
	}
	r.erase(root.Context(), dead)
	return nil
}

// inlineIn inlines the calls in some functions, and those that this uncovers. It reports
// whether there were any.
func (x *inliner) inlineIn(group []*function) (changed bool) {
	x.sites = x.sites[:0]
	for _, f := range group {
		if f.isDead = f.isDead || f.isInternal && f.uses == 0; !f.isDead {
			for _, call := range x.callsIn(f.op) {
				x.addSite(call, f, -1)
			}
		}
	}
	for i := 0; i < len(x.sites); i++ {
		s := x.sites[i]
		if s.caller.isDead || !x.isWanted(s) || !x.isAllowed(s) {
			continue
		}
		if x.allowance -= s.callee.size; x.allowance < 0 {
			s.op.Warnf("is not inlined, and nor is any further call: the module would grow too much")
			break
		}
		changed = x.expand(s, i) || changed
	}
	return changed
}

func (x *inliner) callsIn(function ir.Operation) (calls []ir.Operation) {
	eachByBlock(function, lastBlockFirst, func(op ir.Operation) bool {
		if op.Name() == "func.call" || op.Name() == "llvm.call" || op.Name() == "spirv.FunctionCall" {
			calls = append(calls, op)
		}
		return op.NumRegions() > 0 && x.byOp[op] == nil
	})
	return calls
}

func (x *inliner) addSite(call ir.Operation, caller *function, origin int) {
	if callee := x.calleeOf(call); callee != nil {
		x.sites = append(x.sites, site{call, caller, callee, origin})
	}
}

// isWanted is false for recursion, and for a callee that is too large.
func (x *inliner) isWanted(s site) bool {
	f := s.callee
	if x.allowance < 0 || f == s.caller || f.isDead || f.hasInner || x.edges[[2]*function{f, f}] || x.edges[[2]*function{f, s.caller}] {
		return false
	}
	for at := s.origin; at >= 0; at = x.sites[at].origin {
		if x.sites[at].callee == f {
			return false
		}
	}
	return x.threshold == math.MaxUint32 || x.threshold > 0 && int64(f.size)*100/int64(max(s.caller.size, 1)) <= x.threshold
}

// expand inlines the call of the site with an index, unless that proves to make invalid IR.
func (x *inliner) expand(s site, index int) bool {
	call, source := s.op, s.callee.op
	if isAffineRegion(call.Parent()) && !x.fitsAffine(source, call) {
		return false
	}
	isLastUse := s.callee.isInternal && s.callee.uses == 1
	if !isLastUse {
		source = source.Clone()
		defer discard(source)
	}
	x.note(s.caller, call, call, -1)
	stackLocations(source, call.Loc())
	if call.Name() == "llvm.call" {
		x.llvm.Adapt(x.Rewriter, call, s.callee.op, source.Region(0))
	}
	calls := x.callsIn(source)
	eachByBlock(source, lastBlockFirst, func(op ir.Operation) bool {
		x.note(s.caller, op, call, 1)
		return true
	})
	s.caller.size, s.caller.facts = s.caller.size+s.callee.size-1, nil
	if s.callee.facts.isStraight {
		s.caller.size--
		x.spliceBlock(source.Region(0).Entry(), call)
	} else {
		x.spliceRegion(source.Region(0), call)
	}
	for _, inner := range calls {
		x.addSite(inner, s.caller, index)
	}
	if isLastUse {
		s.callee.isDead = true
		s.callee.forget()
	}
	return true
}
