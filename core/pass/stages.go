package pass

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A place says where the passes of an element run. A built-in one is never left to mlir-opt, whose own may change results.
type place uint8

const (
	here place = 1 << iota
	inTool
	mixed = here | inTool
)

func (p Pipeline) place() (all place) {
	for _, e := range p {
		switch {
		case e.Inner != nil:
			all |= e.Inner.place()
		case find(e.Name) == nil:
			all |= inTool
		default:
			all |= here | e.within().place()
		}
	}
	return all
}

// Stages divides p into pipelines that are each all built in, or for one run of mlir-opt, or else one element
// that cannot be divided until its turn has come. [Pipeline.Unmix] does that.
func (p Pipeline) Stages() (stages []Pipeline) {
	if p.place() != mixed {
		return []Pipeline{p}
	}
	var last place
	for _, e := range p {
		parts := []Pipeline{e.Inner}
		if e.Inner != nil && e.Name != Any { // which operations Any stands for depends on all of its passes
			parts = e.Inner.Stages()
		}
		for _, e.Inner = range parts {
			now := Pipeline{e}.place()
			if now != last || now == mixed {
				stages = append(stages, nil)
			}
			stages[len(stages)-1], last = append(stages[len(stages)-1], e), now
		}
	}
	return stages
}

// A Question is a run of mlir-opt, of which only what it writes to standard error matters.
type Question struct {
	Arguments []string
	Input     string
}

// Unmix returns what does the work of the stage p on op as it is now, and can be divided further. That is p itself
// if it needs no dividing. If it returns a question, the caller adds the answer to the earlier ones and calls again.
func (p Pipeline) Unmix(op ir.Operation, answers []string) (Pipeline, Question) {
	return p.unmix([]ir.Operation{op}, answers)
}

func (p Pipeline) unmix(ops []ir.Operation, answers []string) (Pipeline, Question) {
	if len(p) != 1 || p.place() != mixed {
		return p, Question{}
	}
	switch e := p[0]; {
	case e.Inner == nil:
		return unmixInliner(e, ops), Question{}
	case e.Name != Any:
		inner, question := e.Inner.unmix(targetsIn(ops, e.Name), answers)
		if len(inner) == 0 {
			return nil, question
		}
		return Pipeline{{Name: e.Name, Inner: inner}}, question
	default:
		return unmixAny(e.Inner, ops, answers)
	}
}

func targetsIn(ops []ir.Operation, anchor string) (targets []ir.Operation) {
	for _, op := range ops {
		targets = append(targets, Targets(op, anchor)...)
	}
	return targets
}

// kindsIn returns the first of each kind among the operations in ops that passes can run on.
func kindsIn(ops []ir.Operation) []ir.Operation {
	var seen ir.Side[bool]
	return slices.DeleteFunc(targetsIn(ops, Any), func(op ir.Operation) (isLater bool) {
		mark := seen.At(op.Def().ID())
		isLater, *mark = *mark, true
		return isLater
	})
}

// unmixAny nests p once for each kind of operation in ops on which mlir-opt would schedule all of it.
func unmixAny(p Pipeline, ops []ir.Operation, answers []string) (named Pipeline, _ Question) {
	kinds := kindsIn(ops)
	if len(kinds) == 0 { // Nothing runs, but the tool still checks its passes' names and options.
		return Pipeline{{Name: Any, Inner: p.toolsPasses()}}, Question{}
	}
	for i, kind := range kinds {
		e := Element{Name: kind.Name(), Inner: p}
		if i == len(answers) {
			// The operation has its dialect loaded, and no region for a pass to run in.
			return nil, Question{
				Arguments: []string{"--pass-pipeline=any(" + Pipeline{e}.String() + ")", "--allow-unregistered-dialect",
					"--no-implicit-module", "--verify-each=false", unverified, "--mlir-print-op-generic"},
				Input: `"` + e.Name + `"() : () -> ()`,
			}
		}
		// Any other fault will show when the passes run.
		if !strings.Contains(answers[i], " on a PassManager intended to run on '"+e.Name+"'") {
			named = append(named, e)
		}
	}
	return named, Question{}
}

// toolsPasses returns p without its built-in passes.
func (p Pipeline) toolsPasses() (kept Pipeline) {
	for _, e := range p {
		switch inner := e.within().toolsPasses(); {
		case e.Inner != nil && inner != nil:
			kept = append(kept, Element{Name: e.Name, Inner: inner})
		case e.Inner == nil && find(e.Name) == nil:
			kept = append(kept, e)
		default:
			kept = append(kept, inner...)
		}
	}
	return kept
}

// unmixInliner takes the passes of mlir-opt out of an inliner's pipelines, and runs those whole before and after it.
func unmixInliner(e Element, ops []ir.Operation) Pipeline {
	o, _ := readOptions(inlineOptions, e.Options)
	usual, special := o.pipeline("default-pipeline"), o.pipeline("op-pipelines")
	around := onFunctions(ops, usual, special)
	needsTool := func(e Element) bool { return Pipeline{e}.place() != here }
	for i := range special {
		if special[i].Inner = slices.DeleteFunc(slices.Clone(special[i].Inner), needsTool); len(special[i].Inner) == 0 {
			special[i].Inner = Pipeline{{Name: "canonicalize", Options: "max-iterations=0"}} // which does nothing
		}
	}
	o.values[o.index("default-pipeline")] = slices.DeleteFunc(slices.Clone(usual), needsTool).String()
	o.values[o.index("op-pipelines")] = special.String()
	return slices.Concat(around, Pipeline{{Name: e.Name, Options: o.String()}}, around)
}

// onFunctions returns what runs an inliner's pipelines on the functions in ops, at any depth.
func onFunctions(ops []ir.Operation, usual, special Pipeline) (p Pipeline) {
	for _, kind := range kindsIn(ops) {
		peers := targetsIn(ops, kind.Name())
		e := Element{Name: kind.Name(), Inner: onFunctions(peers, usual, special)}
		if slices.ContainsFunc(peers, func(op ir.Operation) bool { return !iface.Body(op).IsNil() }) {
			e.Inner = append(e.Inner, pipelineFor(e.Name, usual, special)...)
		}
		if len(e.Inner) > 0 {
			p = append(p, e)
		}
	}
	return p
}

// pipelineFor returns the one among an inliner's pipelines that is for a kind of function.
func pipelineFor(name string, usual, special Pipeline) Pipeline {
	if i := slices.IndexFunc(special, func(e Element) bool { return e.Name == name }); i >= 0 {
		return special[i].Inner
	}
	return usual
}
