package pass

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

var canonicalizeOptions = []option{
	{name: "disable-patterns", kind: list},
	{name: "enable-patterns", kind: list},
	{name: "max-iterations", kind: integer, initial: "10"},
	{name: "max-num-rewrites", kind: integer, initial: "-1"},
	{name: "region-simplify", kind: choice, initial: "normal", cases: "disabled normal aggressive"},
	{name: "test-convergence", initial: "false"},
	{name: "top-down", initial: "true"},
}

// canonicalize applies the folders and patterns of all dialects.
func (r *run) canonicalize(root ir.Operation, o options) error {
	config := rewrite.DefaultConfig()
	config.Canonical, config.TopDown, config.Regions = true, o.flag("top-down"), rewrite.Simplification(o.choice("region-simplify"))
	config.MaxIterations, config.MaxRewrites = o.number("max-iterations"), o.number("max-num-rewrites")
	disabled, enabled := r.labels(root, o.list("disable-patterns")), r.labels(root, o.list("enable-patterns"))
	config.Keep = func(label string) bool {
		return !slices.Contains(disabled, label) && (enabled == nil || slices.Contains(enabled, label))
	}
	d := rewrite.Greedy(root, config)
	err := d.Run()
	r.Rewrote = r.Rewrote || d.Changed
	if err == nil && !d.Converged && o.flag("test-convergence") {
		return root.Errorf("did not converge within max-iterations=%d", config.MaxIterations)
	}
	return err
}

// labels drops the C++ namespaces that upstream's have. It warns, once, of each that no pattern has.
func (r *run) labels(root ir.Operation, given []string) []string {
	c := root.Context()
	if len(given) > 0 && r.patternLabels == nil {
		for _, d := range c.Dialects() {
			if d.IsLazy() {
				continue
			}
			for _, name := range rewrite.Names(c, d) {
				label, _, _ := strings.Cut(name, " ")
				r.patternLabels = append(r.patternLabels, label)
			}
		}
	}
	for i, label := range given {
		if given[i] = label[strings.LastIndexByte(label, ':')+1:]; !slices.Contains(r.patternLabels, given[i]) {
			root.Warnf("no pattern is named '%s'%s", given[i], suggestion(given[i], r.patternLabels))
			r.patternLabels = append(r.patternLabels, given[i])
		}
	}
	return given
}
