package pass

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Statistics says what the built-in passes have done.
type Statistics struct {
	Merged, Dead int // as upstream counts them

	// Rewrote says that patterns have changed the IR, which the caller should then verify.
	Rewrote bool
}

// A run is the state of one call of [Pipeline.Run].
type run struct {
	Statistics

	root          ir.Operation
	isValid       bool
	careful       *bool // whether each erasure has to look for uses; nil until the first
	patternLabels []string
}

// CheckAnchor returns an error unless a pipeline with that anchor is for op.
func CheckAnchor(op ir.Operation, anchor string) error {
	if anchor != Any && anchor != op.Name() {
		return ir.Errorf(op.Loc(), "can't run '%s' pass manager on '%s' op", anchor, op.Name())
	}
	return nil
}

// CheckTarget returns an error unless passes can run on op.
func CheckTarget(op ir.Operation) error {
	switch {
	case op.Def().Schema == nil:
		return op.Errorf("trying to schedule a pass on an unregistered operation")
	case !op.Is(ir.IsolatedFromAbove):
		return op.Errorf("trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'")
	}
	return nil
}

// Targets returns the operations in op that a nested pipeline of built-in passes runs on.
func Targets(op ir.Operation, anchor string) (targets []ir.Operation) {
	for b := range op.Blocks() {
		for child := range b.Ops() {
			if child.Name() == anchor || anchor == Any && child.Is(ir.IsolatedFromAbove) {
				targets = append(targets, child)
			}
		}
	}
	return targets
}

// Run runs p, whose passes are all built in, on op. The caller says whether it has
// found op valid. See [Pipeline.IsAtomic] for what a failure leaves.
func (p Pipeline) Run(op ir.Operation, isValid bool) (Statistics, error) {
	if !isValid && nestsTooDeep(op, 0) {
		return Statistics{}, op.PlainErrorf("%s", ir.ErrNesting)
	}
	r := &run{root: op, isValid: isValid}
	err := r.pipeline(p, op)
	return r.Statistics, err
}

func nestsTooDeep(op ir.Operation, depth int) bool {
	for b := range op.Blocks() {
		for child := range b.Ops() {
			if depth == ir.MaxNesting || nestsTooDeep(child, depth+1) {
				return true
			}
		}
	}
	return false
}

func (r *run) pipeline(p Pipeline, op ir.Operation) error {
	for _, e := range p {
		if err := CheckTarget(op); err != nil {
			return err
		}
		if e.Inner == nil {
			if err := r.pass(e, op); err != nil {
				return err
			}
			continue
		}
		for _, target := range Targets(op, e.Name) {
			if e.Name == Any && target.Name() != "builtin.module" && e.Inner.names(outlining) {
				continue
			}
			if err := r.pipeline(e.Inner, target); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *run) pass(e Element, op ir.Operation) error {
	b := find(e.Name)
	if b.kind == rewriting && op.Context().Release == int(release.LLVM12) {
		return ir.Refusal("'" + b.name + "' does not know the IR of LLVM 12: upgrade the module first")
	}
	if b.kind == rewriting && !r.isValid {
		if err := verify.Operation(op); err != nil {
			return err
		}
	}
	o, _ := readOptions(b.options, e.Options) // Parse has checked them
	return b.run(r, op, o)
}

// erase destroys ops, whose results are unused. Inner ones come first.
func (r *run) erase(c *ir.Context, ops []ir.Operation) {
	// A value may be used where no valid IR could use it, such as in a detached operation.
	if r.careful == nil {
		r.careful = new(!r.isValid || !r.root.OutsideUser().IsNil())
	}
	if !*r.careful {
		c.Discard(ir.Scrap{Ops: ops})
		return
	}
	for _, op := range ops {
		_ = op.Erase() // one that is used after all stays
	}
}

// stripLocations is strip-debuginfo.
func (*run) stripLocations(root ir.Operation, _ options) error {
	root.Walk(func(op ir.Operation) bool {
		op.SetLoc(ir.Location{})
		for b := range op.Blocks() {
			for i := range b.NumArgs() {
				b.Arg(i).SetLoc(ir.Location{})
			}
		}
		return true
	})
	return nil
}

// effectsMemo knows the effects of operations along with those nested in them.
type effectsMemo struct{ known ir.Side[iface.Effects] }

// of returns op's effects. own is those that are not of nested operations.
func (m *effectsMemo) of(op ir.Operation, own iface.Effects) iface.Effects {
	const done = 1 << 7
	if op.NumRegions() == 0 || !iface.HasNestedEffects(op) {
		return own
	}
	effects := m.known.Get(op.ID())
	if effects == 0 {
		effects = own | done
		for b := range op.Blocks() {
			for child := range b.Ops() {
				effects |= m.of(child, iface.OwnEffects(child))
			}
		}
		*m.known.At(op.ID()) = effects
	}
	return effects &^ done
}
