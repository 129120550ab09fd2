// Package pdl applies the patterns that are written in the pdl dialect.
//
// Each becomes a list of steps. The first ones walk out from the operation at hand and bind the
// pattern's values, and the rest rewrite. An [Attempt] runs them, and stops wherever a function
// of the host is due.
package pdl

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// A Pattern is a pdl.pattern, ready to try. That operation must stay as it is.
type Pattern struct {
	// Pattern has no Apply, so a driver offers operations to its caller.
	rewrite.Pattern

	// Matched has the names of the operations that it looks for.
	Matched []string

	root    ir.Value
	steps   []step
	matches int // how many of them only look
}

// A step does what an operation of the pattern says. With a source, it instead binds that
// pdl.operation to each user of the source's value in turn.
type step struct {
	op     ir.Operation
	source ir.Value
}

// Patterns returns those in a module, which must be valid.
func Patterns(module ir.Operation) (patterns []*Pattern, err error) {
	for b := range module.Blocks() {
		for op := b.First(); !op.IsNil(); op = op.Next() {
			if op.Name() != "pdl.pattern" {
				continue
			}
			p, err := compile(op)
			if err != nil {
				return nil, err
			}
			patterns = append(patterns, p)
		}
	}
	return patterns, nil
}

const mostToMatch = 1000

// A planner orders the steps of a match so that each has what it needs.
type planner struct {
	*Pattern
	isBound   map[ir.Value]bool
	isPlanned map[ir.Operation]bool
}

func compile(pattern ir.Operation) (*Pattern, error) {
	body := pattern.Region(0).Entry()
	last := body.Terminator()
	var ops []ir.Operation
	for op := body.First(); op != last; op = op.Next() {
		ops = append(ops, op)
	}
	if len(ops) > mostToMatch {
		return nil, pattern.Errorf("has %d operations to match, but the limit is %d", len(ops), mostToMatch)
	}
	p := planner{&Pattern{root: last.Value("root")}, map[ir.Value]bool{}, map[ir.Operation]bool{}}
	for _, op := range slices.Backward(ops) {
		if p.root.IsNil() && op.Name() == "pdl.operation" {
			p.root = op.Result(0)
		}
	}
	if p.root.IsNil() || p.root.Op().Name() != "pdl.operation" {
		return nil, last.Errorf("must have a pdl.operation as its root")
	}
	p.Name, p.Benefit = "an unnamed pdl.pattern", 1+int(pattern.IntAttr("benefit"))
	if name := pattern.SymbolName(); !name.IsNil() {
		p.Name = "@" + name.Str()
	}
	if name := p.root.Op().Attr("opName"); !name.IsNil() {
		p.Ops = name.Str()
	}

	// The host's constraints cost most, so each comes when nothing else can.
	for p.bind(p.root); slices.ContainsFunc(ops, p.derive) || slices.ContainsFunc(ops, p.climb) || slices.ContainsFunc(ops, p.call); {
	}
	for _, op := range ops {
		if !p.isPlanned[op] && (op.Name() == "pdl.operation" || op.Name() == "pdl.apply_native_constraint") {
			return nil, op.Errorf("cannot be reached from the root of its pattern")
		}
		if op.Name() == "pdl.operation" && op.HasAttr("opName") {
			p.Matched = append(p.Matched, op.Attr("opName").Str())
		}
	}
	p.matches = len(p.steps)
	if last.HasAttr("name") {
		p.steps = append(p.steps, step{op: last})
	}
	for b := range last.Blocks() {
		for op := b.First(); !op.IsNil(); op = op.Next() {
			p.steps = append(p.steps, step{op: op})
		}
	}
	return p.Pattern, nil
}

// bind notes that v is known, and plans to check it and to bind what it is described by.
func (p planner) bind(v ir.Value) {
	op := v.Op()
	if p.isBound[v] = true; p.isPlanned[op] || op.Name() == "pdl.apply_native_constraint" {
		return
	}
	p.isPlanned[op], p.steps = true, append(p.steps, step{op: op})
	for _, operand := range op.Operands() {
		p.bind(operand)
	}
}

func (p planner) hasOperands(op ir.Operation) bool {
	return !slices.ContainsFunc(op.Operands(), func(v ir.Value) bool { return !p.isBound[v] })
}

// derive plans a constant, or the results of an operation that is known.
func (p planner) derive(op ir.Operation) bool {
	isResult := op.Name() == "pdl.result" || op.Name() == "pdl.results"
	if p.isPlanned[op] || !(isResult && p.hasOperands(op) || !constantOf(op).IsNil()) {
		return false
	}
	p.bind(op.Result(0))
	return true
}

// climb plans to find an operation among the users of a value that is known.
func (p planner) climb(op ir.Operation) bool {
	if p.isPlanned[op] || op.Name() != "pdl.operation" {
		return false
	}
	for _, v := range op.Values("operandValues") {
		if p.isBound[v] {
			p.steps = append(p.steps, step{op, v})
			p.bind(op.Result(0))
			return true
		}
	}
	return false
}

// call plans a constraint whose arguments are known.
func (p planner) call(op ir.Operation) bool {
	if p.isPlanned[op] || op.Name() != "pdl.apply_native_constraint" || !p.hasOperands(op) {
		return false
	}
	p.isPlanned[op], p.steps = true, append(p.steps, step{op: op})
	for _, v := range op.Results() {
		p.isBound[v] = true
	}
	return true
}
