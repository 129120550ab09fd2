package pass

import (
	"github.com/mlirkit/mlirkit/core/dialect/linalg"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// generalizeNamed is linalg-generalize-named-ops.
func (r *run) generalizeNamed(root ir.Operation, _ options) error {
	return r.applyGreedily(root, linalg.GeneralizePatterns(), false)
}

// fuseElementwise is linalg-fuse-elementwise-ops.
func (r *run) fuseElementwise(root ir.Operation, _ options) error {
	return r.applyGreedily(root, linalg.FusionPatterns(root.Context()), true)
}

// linalgToLoops is convert-linalg-to-loops.
func (r *run) linalgToLoops(root ir.Operation, _ options) error {
	if err := r.applyGreedily(root, linalg.LoopPatterns(root.Context()), false); err != nil {
		return err
	}
	return checkNesting(root)
}

// elementwiseToLinalg is convert-elementwise-to-linalg.
func (r *run) elementwiseToLinalg(root ir.Operation, _ options) error {
	if !linalg.ConvertElementwise(root) {
		return nil
	}
	r.Rewrote = true
	return checkNesting(root)
}

// applyGreedily also folds, erases what is dead and simplifies regions, as upstream does by default.
func (r *run) applyGreedily(root ir.Operation, patterns []rewrite.Pattern, topDown bool) error {
	config := rewrite.DefaultConfig()
	config.Patterns, config.TopDown = patterns, topDown
	d := rewrite.Greedy(root, config)
	err := d.Run()
	r.Rewrote = r.Rewrote || d.Changed
	return err
}

// checkNesting fails a pass whose new regions are past the limit.
func checkNesting(root ir.Operation) error {
	depth := 0
	for outer := root.Parent(); !outer.IsNil(); outer = outer.Parent() {
		depth++
	}
	if nestsTooDeep(root, depth) {
		return root.PlainErrorf("%s", ir.ErrNesting)
	}
	return nil
}
