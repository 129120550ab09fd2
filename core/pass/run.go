package pass

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Statistics counts what the built-in passes have done, as upstream's do.
type Statistics struct{ Merged, Dead int }

// A run is the state of one call of [Pipeline.Run].
type run struct {
	Statistics

	// careful says that a value may be used where no valid IR could use it, such as
	// in a detached operation, so each erasure has to look for uses.
	careful bool
}

func builtIn(name string) func(*run, ir.Operation) error {
	switch name {
	case "cse":
		return (*run).eliminateCommon
	case "symbol-dce":
		return (*run).eliminateSymbols
	case "strip-debuginfo":
		return (*run).stripLocations
	}
	return nil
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
// found op valid; the passes keep it so. See [Pipeline.IsAtomic] for what a failure leaves.
func (p Pipeline) Run(op ir.Operation, isValid bool) (Statistics, error) {
	if !isValid && nestsTooDeep(op, 0) {
		return Statistics{}, op.PlainErrorf("%s", ir.ErrNesting)
	}
	r := &run{careful: !isValid || !op.OutsideUser().IsNil()}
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
			if err := builtIn(e.Name)(r, op); err != nil {
				return err
			}
			continue
		}
		for _, target := range Targets(op, e.Name) {
			if err := r.pipeline(e.Inner, target); err != nil {
				return err
			}
		}
	}
	return nil
}

// erase destroys ops, whose results are unused. Inner ones come first.
func (r *run) erase(c *ir.Context, ops []ir.Operation) {
	if !r.careful {
		c.Discard(ir.Scrap{Ops: ops})
		return
	}
	for _, op := range ops {
		_ = op.Erase() // one that is used after all stays
	}
}

// stripLocations is strip-debuginfo.
func (*run) stripLocations(root ir.Operation) error {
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
type effectsMemo struct{ known ir.Side[verify.Effects] }

// of returns op's effects. own is those that are not of nested operations.
func (m *effectsMemo) of(op ir.Operation, own verify.Effects) verify.Effects {
	const done = 1 << 7
	if op.NumRegions() == 0 || !op.Has("RecursiveMemoryEffects") {
		return own
	}
	effects := m.known.Get(op.ID())
	if effects == 0 {
		effects = own | done
		for b := range op.Blocks() {
			for child := range b.Ops() {
				effects |= m.of(child, verify.OwnEffects(child))
			}
		}
		*m.known.At(op.ID()) = effects
	}
	return effects &^ done
}
