package rewrite

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// NoLimit is a limit in a [Config] that is never reached.
const NoLimit = -1

// Simplification says how much a driver does to regions. Unreachable blocks always go.
type Simplification uint8

const (
	Disabled   Simplification = iota
	Normal                    // erase dead operations and block arguments, also in cycles
	Aggressive                // and merge blocks that differ only in their operands
)

// Strictness says which operations a driver visits.
type Strictness uint8

const (
	AnyOp Strictness = iota
	ExistingAndNewOps
	ExistingOps
)

// A Config says what a [Driver] applies, and how. Begin with [DefaultConfig].
type Config struct {
	Patterns []Pattern

	// Canonical adds the patterns of all dialects, and Keep, if set, chooses among those by label.
	Canonical bool
	Keep      func(label string) bool

	// Listener is told of each edit, but for the moving of constants. Trace is [Rewriter.Trace].
	Listener Listener
	Trace    func(name string)

	// The rest is for [Greedy] alone.
	TopDown        bool // visit operations in their order at first, not in the reverse
	Fold           bool
	MergeConstants bool // and hoist them to the start of the closest isolated region
	Regions        Simplification
	Strictness     Strictness
	MaxIterations  int64 // over each region
	MaxRewrites    int64 // by patterns, in one iteration
}

// DefaultConfig returns upstream's defaults, and no patterns.
func DefaultConfig() Config {
	return Config{Fold: true, MergeConstants: true, Regions: Aggressive, MaxIterations: 10, MaxRewrites: NoLimit}
}

// A Driver applies patterns to the operations in one. It is a state machine, so that it can stop
// to offer an operation to a pattern that only its caller can run. The caller edits through the
// driver's Rewriter, or else tells that of its edits; an erasure that it does not tell of is safe.
type Driver struct {
	Rewriter

	// Once the driver is done, these say whether it changed anything, and whether it
	// stopped because nothing more applied. Err says that it gave up on a cycle.
	Changed, Converged bool
	Err                error

	// Iterations counts those that [Greedy] has begun, over all regions.
	Iterations int64

	config Config
	root   ir.Operation
	steps  ir.Side[*[]step] // the patterns of each kind of operation
	work   worklist
	greedy *greedy // nil for a walk

	op      ir.Operation // the one at hand
	untried []step       // for it
	offered *step

	isInPattern bool // one in Go or of the caller, which may move blocks

	// An operation's age counts the rewrites that led to it, each of which made the root of the
	// next or kept its own. Only patterns that cycle get much beyond the size of the IR.
	ages        ir.Side[int64]
	age, maxAge int64
	recent      []string // the names of the last steps before that
}

// spareAge is added to the size of the IR, for patterns that count down or unroll.
const spareAge, recentSteps = 10000, 100

func newDriver(root ir.Operation, config Config) *Driver {
	d := &Driver{Rewriter: Rewriter{c: root.Context(), Trace: config.Trace}, Converged: true, config: config, root: root}
	d.Listener = d.notice
	return d
}

// Walk returns a driver that offers each operation in root to the patterns once, inner ones
// first. It passes over unreachable blocks and new operations, and neither folds nor erases.
func Walk(root ir.Operation, config Config) *Driver {
	d := newDriver(root, config)
	d.collect(root)
	d.work.reverse()
	return d
}

func (d *Driver) collect(op ir.Operation) {
	for i := range op.NumRegions() {
		reached := reachable(op.Region(i))
		for b := range op.Region(i).Blocks() {
			for child := b.First(); !child.IsNil() && (reached == nil || reached.Get(b.ID())); child = child.Next() {
				d.collect(child)
				d.work.push(child)
			}
		}
	}
}

// Run drives to the end, for patterns that all have [Pattern.Apply]. It returns d.Err.
func (d *Driver) Run() error {
	for op, _ := d.Next(false); !op.IsNil(); op, _ = d.Next(false) {
	}
	return d.Err
}

// Next drives on until a pattern without [Pattern.Apply] is due, and returns the operation and
// the pattern's index in [Config.Patterns]. The operation is nil once the driver is done. applied
// says whether the pattern that the last call offered has changed the IR.
func (d *Driver) Next(applied bool) (op ir.Operation, pattern int) {
	if applied && d.offered != nil {
		d.rewrote(d.offered)
	}
	if !d.op.IsPlaced() {
		d.untried = nil
	}
	d.offered = nil
	for d.Err == nil && (len(d.untried) > 0 || d.advance()) {
		s := &d.untried[0]
		switch d.untried = d.untried[1:]; {
		case s.rule != nil && d.folding.op == d.op && !d.folding.mayMatch(s.rule):
		case s.rule != nil:
			if d.folding.op != d.op {
				d.folding.look(d.op)
			}
			if d.Before(d.op); d.rewriteBy(s.rule) {
				d.rewrote(s)
			}
		case s.apply != nil:
			wasInPattern := d.isInPattern
			d.isInPattern = true
			if d.Before(d.op); s.apply(&d.Rewriter, d.op) {
				d.rewrote(s)
			} else {
				d.isInPattern = wasInPattern
			}
		default:
			d.Before(d.op)
			d.offered, d.isInPattern = s, true
			d.forget()
			return d.op, s.index
		}
	}
	return ir.Operation{}, 0
}

// forget drops what is known of the operation at hand, when the IR may change.
func (d *Driver) forget() { d.folding.op, d.known.op = ir.Operation{}, ir.Operation{} }

// advance finds the next operation that has patterns to try. It returns false at the end.
func (d *Driver) advance() bool {
	if d.isInPattern && d.greedy != nil {
		d.isInPattern, d.greedy.path = false, d.greedy.path[:0]
	}
	for d.Err == nil {
		if g := d.greedy; g != nil && d.isIterationOver(g) && !d.refill() {
			return false
		}
		d.forget()
		if d.op = d.work.pop(d.c); d.op.IsNil() {
			if d.greedy == nil {
				return false
			}
			continue
		}
		if def := d.op.Def(); d.greedy == nil || !d.simplify(d.op, planOf(def)) {
			if d.untried = d.patternsOf(def); len(d.untried) > 0 {
				return true
			}
		}
	}
	return false
}

func (d *Driver) patternsOf(def *ir.OpDef) []step {
	if known := d.steps.Get(def.ID()); known != nil {
		return *known
	}
	steps := new([]step)
	if folds := d.greedy != nil && d.config.Fold; folds || d.config.Canonical {
		for _, s := range planOf(def).patterns {
			label, _, _ := strings.Cut(s.name, " ")
			if folds && s.goesWithFolds || d.config.Canonical && (d.config.Keep == nil || d.config.Keep(label)) {
				*steps = append(*steps, s)
			}
		}
	}
	*steps = appendPatterns(appendPatterns(*steps, d.config.Patterns, def, false), d.config.Patterns, def, true)
	sortByBenefit(*steps)
	*d.steps.At(def.ID()) = steps
	return *steps
}

func (d *Driver) rewrote(s *step) {
	d.untried, d.Changed = nil, true
	if d.Trace != nil {
		d.Trace(s.name)
	}
	if d.greedy != nil {
		d.greedy.rewrites++
		d.grow(s.name)
	}
}

// grow records that the operation at hand was rewritten.
func (d *Driver) grow(name string) {
	d.greedy.again = true
	if d.op.IsLive() {
		*d.ages.At(d.op.ID()) = d.age + 1
	}
	if d.age < d.maxAge-recentSteps {
		return
	}
	if !slices.Contains(d.recent, name) {
		d.recent = append(d.recent, name)
	}
	if d.age >= d.maxAge {
		d.Converged = false
		d.Err = ir.Errorf(d.Loc, "rewriting does not end: after %d steps at one place, these still apply in a cycle: %s", d.age, d.recent)
	}
}

func (d *Driver) notice(event Event, op ir.Operation) {
	if d.Changed = true; d.config.Listener != nil {
		d.config.Listener(event, op)
	}
	g := d.greedy
	if g == nil {
		return
	}
	switch event {
	case Created:
		if *d.ages.At(op.ID()) = d.age + 1; d.rests.Get(op.ID()) > 0 {
			*d.rests.At(op.ID()) = 0
		}
		if d.config.Strictness != AnyOp {
			*g.admitted.At(op.ID()) = d.config.Strictness == ExistingAndNewOps
		}
		d.enqueue(op)
	case Moved, Modified:
		d.enqueue(op)
	case Erasing:
		for i := range op.NumOperands() {
			// What is left with one user or none may now be simplified.
			if maker := op.Maker(i); !maker.IsNil() && op.HasFewRivals(i) {
				d.enqueue(maker)
			}
		}
	}
}

// simplify erases op if it is dead, or else folds it. It reports whether it did.
func (d *Driver) simplify(op ir.Operation, p *plan) bool {
	if !op.HasUses() && d.isDead(op) {
		d.greedy.again = true
		return d.Erase(op)
	}
	d.age = max(d.ages.Get(op.ID()), d.greedy.iteration-1) // what a host builds may be found only an iteration later
	if !d.config.Fold || len(p.folds) == 0 || p.isConstant {
		return false
	}
	d.Before(op)
	values, s := d.fold(op, p)
	switch {
	case s == nil:
		return false
	case len(values) > 0:
		d.Replace(op, values...)
	default:
		d.Modified(op)
	}
	d.grow(s.name)
	return true
}

// isDead is [iface.IsDead] for an unused operation. Each change in a region has the operations around
// it visited again, so it remembers what keeps those alive.
func (d *Driver) isDead(op ir.Operation) bool {
	if op.NumRegions() == 0 {
		return iface.MayBeDead(op)
	}
	g, number := d.greedy, d.greedy.witnessOf.Get(op.ID())
	if number != 0 && keepsAlive(g.witnesses[number-1], op) || !iface.MayBeDead(op) {
		return false
	}
	if number == 0 {
		g.witnesses = append(g.witnesses, ir.Operation{})
		number = uint32(len(g.witnesses))
		*g.witnessOf.At(op.ID()) = number
	}
	g.witnesses[number-1] = iface.FindEffect(op, iface.Lasting)
	return g.witnesses[number-1].IsNil()
}

// keepsAlive reports whether witness has a lasting effect that counts as one of op.
func keepsAlive(witness, op ir.Operation) bool {
	if witness.IsLive() && iface.OwnEffects(witness)&iface.Lasting != 0 {
		for o := witness.Parent(); !o.IsNil() && iface.HasNestedEffects(o); o = o.Parent() {
			if o == op {
				return true
			}
		}
	}
	return false
}
