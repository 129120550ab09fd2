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
	witnesses ir.Side[ir.Operation]

	// met is kept only if the caller runs patterns itself, and so builds without telling.
	met *ir.Side[ir.Operation]

	// The operations around the block of the last one enqueued, until a pattern may have moved it.
	path      []ir.Operation
	pathOf    ir.Block
	isInScope bool

	// Of the last seeding.
	kept               ir.Side[int64] // for a constant that stays, the number of the iteration
	size               int64
	branches, isCyclic bool // whether a region has several blocks, and a value may depend on itself
}

// A home is a region whose start takes the constants in it. It knows the ID of each that it has.
type home struct {
	region    ir.Region
	constants map[constantKey]uint32
}

type constantKey struct{ def, value, t uint32 }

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

// refill ends the iteration if it has run its course, and begins the next one, if need be in
// the next region. It returns false after the last.
func (d *Driver) refill() bool {
	g, config := d.greedy, &d.config
	for len(d.work.ops) == 0 || g.rewrites >= config.MaxRewrites && config.MaxRewrites != NoLimit {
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
	g.pathOf = ir.Block{}
	g.rewrites, g.size, g.branches, g.isCyclic = 0, 0, false, false
	d.work.ops = d.work.ops[:0]
	if d.seed(g.scope, &home{region: g.scope}); d.config.TopDown {
		d.work.reverse()
	}
	if g.iteration == 1 {
		d.maxAge = max(d.maxAge, g.size+spareAge+max(0, min(d.config.MaxRewrites, 1<<60)))
	}
	// Values in an unreachable block may depend on themselves, which patterns do not expect.
	g.again = g.branches && d.EraseUnreachable(g.scope)
}

// seed puts the operations in r on the worklist, and its constants at the start of their home.
func (d *Driver) seed(r ir.Region, h *home) {
	g, owner := d.greedy, r.Parent()
	isOpaque := owner.Def().Schema == nil
	if isOpaque || owner.Is(ir.IsolatedFromAbove) {
		h = &home{region: r}
	}
	g.branches = g.branches || !r.IsEmpty() && !r.HasOneBlock()
	isGraph := isOpaque || owner.Is(ir.GraphRegions)
	for b := r.Entry(); !b.IsNil(); b = b.Next() {
		var next ir.Operation
		for op := b.First(); !op.IsNil(); op = next {
			next = op.Next()
			if g.met != nil {
				*g.met.At(op.ID()) = op
			}
			g.size += int64(1 + op.NumOperands())
			g.isCyclic = g.isCyclic || isGraph && op.NumResults() > 0
			if d.config.MergeConstants && iface.IsConstant(op) && !d.keep(op, h) {
				continue
			}
			if d.config.TopDown {
				d.admit(op)
			}
			for i := range op.NumRegions() {
				d.seed(op.Region(i), h)
			}
			if !d.config.TopDown {
				d.enqueue(op)
			}
		}
	}
}

// keep replaces a constant by an equal one that was kept, or else keeps it, at the start of h.
// One that serves other places than its own loses its location.
func (d *Driver) keep(op ir.Operation, h *home) bool {
	g, value := d.greedy, iface.ConstantOf(op)
	if value.IsNil() || op.NumResults() != 1 || op.NumOperands() > 0 {
		return true
	}
	def, t := op.Def(), op.Result(0).Type()
	if len(def.Schema.Attrs) == 0 { // it may be another way to write a constant, as llvm.mlir.zero is
		if name := planOf(def).constantFor(value, t); name != "" && !iface.IsPinned(op.Result(0)) {
			def = d.c.OpDef(name)
		}
	}
	key := constantKey{def.ID(), value.ID(), t.ID()}
	if equal := d.c.OperationAt(h.constants[key]); !equal.IsNil() {
		equal.SetLoc(ir.Location{})
		return !d.Replace(op, equal.Result(0))
	}
	if h.constants == nil {
		h.constants = map[constantKey]uint32{}
	}
	h.constants[key], *g.kept.At(op.ID()) = op.ID(), d.Iterations
	entry, previous := h.region.Entry(), op.Prev()
	if op.Block() != entry {
		op.SetLoc(ir.Location{})
	} else if previous.IsNil() || g.kept.Get(previous.ID()) == d.Iterations {
		return true
	}
	entry.Insert(op, entry.First())
	d.Changed = true
	return true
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
	g := d.greedy
	if b := op.Block(); b != g.pathOf || b.IsNil() || d.isInPattern {
		g.pathOf, g.path, g.isInScope = b, g.path[:0], false
		for ; !b.IsNil(); b = b.Parent().Block() {
			if g.isInScope = b.Region() == g.scope; g.isInScope || b.Parent().IsNil() {
				break
			}
			// Nothing can come of visiting a function, as a rule.
			if outer := b.Parent(); iface.MayBeDead(outer) || len(d.patternsOf(outer.Def()))+len(planOf(outer.Def()).folds) > 0 {
				g.path = append(g.path, outer)
			}
		}
	}
	if g.isInScope {
		d.admit(op)
		for _, outer := range g.path {
			if d.rests.Get(outer.ID()) > 0 {
				*d.rests.At(outer.ID())--
			} else {
				d.admit(outer)
			}
		}
	}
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
