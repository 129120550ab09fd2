package rewrite

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// greedy is the state of a driver that iterates. The order in which it visits operations is
// upstream's, as the form of the result depends on it.
type greedy struct {
	scope               ir.Region
	iteration, rewrites int64
	again               bool // this iteration has changed something

	admitted  ir.Side[bool] // by the strictness
	witnesses []ir.Operation
	witnessOf ir.Side[uint32] // from 1; few operations have one

	// met is kept only if the caller runs patterns itself, and so builds without telling.
	met *ir.Side[ir.Operation]

	// The way out from a block of the scope to its top, until a pattern may have moved blocks.
	path []level

	// Of the last seeding.
	pool               pool
	kept               ir.Side[uint32] // for a constant that stays, the number of the iteration
	size               int64
	branches, isCyclic bool // whether a region has several blocks, and a value may depend on itself
}

// A level is a block, and the operation around it unless nothing can come of visiting that.
type level struct {
	block ir.Block
	outer ir.Operation
}

// Greedy returns a driver that erases what is dead, folds, and applies patterns in each region of
// root, until nothing changes or a limit is reached. Patterns must keep to those regions.
func Greedy(root ir.Operation, config Config) *Driver {
	d := newDriver(root, config)
	d.greedy = new(greedy)
	for _, p := range config.Patterns {
		if p.Apply == nil {
			d.greedy.met = new(ir.Side[ir.Operation])
		}
	}
	if config.Strictness != AnyOp {
		root.Walk(func(op ir.Operation) bool {
			*d.greedy.admitted.At(op.ID()) = true
			return true
		})
	}
	return d
}

func (d *Driver) isIterationOver(g *greedy) bool {
	return len(d.work.ops) == 0 || g.rewrites >= d.config.MaxRewrites && d.config.MaxRewrites != NoLimit
}

// refill ends the iteration if it has run its course, and begins the next one, if need be in
// the next region. It returns false after the last.
func (d *Driver) refill() bool {
	g, config := d.greedy, &d.config
	for d.isIterationOver(g) {
		if d.work.ops = d.work.ops[:0]; !d.root.IsLive() {
			return false
		}
		if g.iteration > 0 {
			d.simplifyRegions()
		}
		for g.scope.IsNil() || g.iteration > 0 && !g.again || g.iteration >= config.MaxIterations && config.MaxIterations != NoLimit {
			next := 0
			if !g.scope.IsNil() {
				next = g.scope.Index() + 1
			}
			d.Converged = d.Converged && !g.again
			if g.iteration, g.again = 0, false; next == d.root.NumRegions() {
				d.work.ops, d.greedy = nil, nil
				return false
			}
			g.scope = d.root.Region(next)
		}
		d.iterate()
	}
	return true
}

// iterate begins an iteration.
func (d *Driver) iterate() {
	g := d.greedy
	g.iteration++
	d.Iterations++
	g.path = g.path[:0]
	g.rewrites, g.size, g.branches, g.isCyclic = 0, 0, false, false
	d.work.ops = d.work.ops[:0]
	if d.seed(g.scope, nil); d.config.TopDown {
		d.work.reverse()
	}
	if g.iteration == 1 {
		d.maxAge = max(d.maxAge, g.size+spareAge+max(0, min(d.config.MaxRewrites, 1<<60)))
	}
	// Values in an unreachable block may depend on themselves, which patterns do not expect.
	g.again = g.branches && d.EraseUnreachable(g.scope)
}

// seed puts the operations in r on the worklist, and its constants at the start of their home.
// The scope, for which h is nil, is a home.
func (d *Driver) seed(r ir.Region, h *home) {
	g, owner := d.greedy, r.Parent()
	isOpaque := owner.Def().Schema == nil
	var own home
	if h == nil || isOpaque || owner.Is(ir.IsolatedFromAbove) {
		own = g.pool.enter(r)
		h = &own
	}
	g.branches = g.branches || r.NumBlocks() > 1
	isGraph := isOpaque || owner.Is(ir.GraphRegions)
	for b := r.Entry(); !b.IsNil(); b = b.Next() {
		var o ir.Outline
		for op := b.First(); !op.IsNil(); op = o.Next {
			op.Outline(&o)
			if g.met != nil {
				*g.met.At(op.ID()) = op
			}
			g.size += int64(1 + op.NumOperands())
			g.isCyclic = g.isCyclic || isGraph && o.Results > 0
			if d.config.MergeConstants && planOf(o.Def).isConstant && !d.keep(op, &o, h) {
				continue
			}
			if d.config.TopDown {
				d.admit(op)
			}
			for i := range o.Regions {
				d.seed(op.Region(i), h)
			}
			if !d.config.TopDown {
				d.enqueue(op)
			}
		}
	}
	if h == &own {
		g.pool.leave(own)
	}
}

func (d *Driver) admit(op ir.Operation) {
	if met := d.greedy.met; met != nil && met.Get(op.ID()) != op { // it is new, and may be part of a cycle
		*met.At(op.ID()), *d.ages.At(op.ID()) = op, d.age+1
	}
	if d.config.Strictness == AnyOp || d.greedy.admitted.Get(op.ID()) {
		d.work.push(op)
	}
}

// enqueue has op visited, if it is in scope, and before it the operations around it.
func (d *Driver) enqueue(op ir.Operation) {
	b, path := op.Block(), d.greedy.path
	for len(path) > 0 && path[0].block != b {
		path = path[1:]
	}
	if len(path) == 0 || d.isInPattern {
		if path = d.findPath(b); len(path) == 0 {
			return
		}
	}
	d.admit(op)
	for i := range path {
		if outer := path[i].outer; outer.IsNil() {
			continue
		} else if d.rests.Get(outer.ID()) > 0 {
			*d.rests.At(outer.ID())--
		} else {
			d.admit(outer)
		}
	}
}

// findPath returns the new path from b, which is empty unless that is in scope.
func (d *Driver) findPath(b ir.Block) []level {
	g := d.greedy
	for g.path = g.path[:0]; !b.IsNil(); {
		outer := b.Parent()
		if g.path = append(g.path, level{block: b}); b.Region() == g.scope {
			return g.path
		} else if outer.IsNil() {
			break
		}
		// Nothing can come of visiting a function, as a rule.
		if iface.MayBeDead(outer) || len(d.patternsOf(outer.Def()))+len(planOf(outer.Def()).folds) > 0 {
			g.path[len(g.path)-1].outer = outer
		}
		b = outer.Block()
	}
	g.path = g.path[:0]
	return nil
}

// simplifyRegions ends an iteration.
func (d *Driver) simplifyRegions() {
	g, level := d.greedy, d.config.Regions
	// If every operation has been visited in vain, only a cycle can hold dead ones.
	isSettled := !g.again && !g.branches && !g.isCyclic && d.config.Strictness == AnyOp && d.config.MaxRewrites != 0
	if level == Disabled || isSettled {
		return
	}
	if d.SimplifyRegions(g.scope, level) {
		g.again = true
	}
	d.work.ops = d.work.ops[:0]
}
