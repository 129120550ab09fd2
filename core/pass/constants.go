package pass

import (
	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A cell is what is known of a value. It only ever rises: from unreached, by way of one
// constant, to varying.
type cell struct {
	constant ir.Attribute
	maker    ir.Operation // which folded to the constant, and whose dialect can make one
	varies   bool
	value    ir.Value // nil for a result of a function
	sinks    []*cell  // those that receive the value
}

func (c *cell) isReached() bool { return c.varies || !c.constant.IsNil() }

// A propagation finds the values that are constant, on the assumption that a block does not
// run until some branch or call is found to lead there.
type propagation struct {
	root    ir.Operation
	tables  ir.SymbolTables
	cells   ir.Side[*cell]
	returns map[ir.Operation][]*cell // of each function

	runs, isQueued ir.Side[bool] // of blocks, and of operations
	isSettled      ir.Side[bool] // an operation has done all that it can
	escapes        ir.Side[bool] // a function has callers that we do not see
	allEscape      bool

	risen     []*cell
	queue     []ir.Operation
	constants []ir.Attribute
}

// propagateConstants is sccp.
func (r *run) propagateConstants(root ir.Operation, _ options) error {
	p := &propagation{root: root, returns: map[ir.Operation][]*cell{}}
	p.findEscapes()
	p.enterAll(root)
	for len(p.queue) > 0 {
		op := p.queue[0]
		p.queue, *p.isQueued.At(op.ID()) = p.queue[1:], false
		p.visit(op)
		p.spread()
	}
	p.replace(r)
	return nil
}

// findEscapes marks the functions that are referred to other than as the callee of a call.
func (p *propagation) findEscapes() {
	var refs references
	p.root.Walk(func(op ir.Operation) bool {
		p.allEscape = p.allEscape || op.MayBeSymbolTable()
		var callee ir.Attribute
		if op.Has("CallOpInterface") {
			callee, _, _ = iface.Call(op)
		}
		refs.in(op, func(ref ir.Attribute) {
			if ref == callee {
				callee = ir.Attribute{}
				return
			}
			for _, table := range [...]ir.Operation{op, tableAround(op, p.root)} {
				if symbol := p.tables.ResolveIn(table, ref); !symbol.IsNil() {
					*p.escapes.At(symbol.ID()) = true
				}
			}
		})
		return true
	})
}

func (p *propagation) cell(v ir.Value) *cell {
	c := p.cells.At(v.ID())
	if *c == nil {
		*c = &cell{value: v}
	}
	return *c
}

// raise lets c be a constant too, or anything if that is nil.
func (p *propagation) raise(c *cell, constant ir.Attribute, maker ir.Operation) {
	switch {
	case c.varies || c.constant == constant && !constant.IsNil():
		return
	case constant.IsNil() || c.isReached():
		c.constant, c.varies = ir.Attribute{}, true
	default:
		c.constant, c.maker = constant, maker
	}
	p.risen = append(p.risen, c)
}

func (p *propagation) vary(values iface.Span) {
	for i := range values.Len() {
		p.raise(p.cell(values.At(i)), ir.Attribute{}, ir.Operation{})
	}
}

// connect lets to be whatever from is, or comes to be.
func (p *propagation) connect(from, to *cell) {
	if from.isReached() {
		p.raise(to, from.constant, from.maker)
	}
	if !from.varies {
		from.sinks = append(from.sinks, to)
	}
}

// pass connects values to inputs, which are some of all. The rest of those vary.
func (p *propagation) pass(values, inputs, all iface.Span) {
	if inputs.Len() == 0 || !values.SameTypes(inputs) {
		p.vary(all)
		return
	}
	p.vary(all.Slice(0, inputs.Start()))
	p.vary(all.From(inputs.Start() + inputs.Len()))
	for i := range inputs.Len() {
		p.connect(p.cell(values.At(i)), p.cell(inputs.At(i)))
	}
}

// spread tells the sinks and the users of the cells that have risen.
func (p *propagation) spread() {
	for len(p.risen) > 0 {
		c := p.risen[len(p.risen)-1]
		p.risen = p.risen[:len(p.risen)-1]
		for _, sink := range c.sinks {
			p.raise(sink, c.constant, c.maker)
		}
		if c.value.IsNil() {
			continue
		}
		for use := range c.value.Uses() {
			if b := use.Owner.Block(); !b.IsNil() && p.runs.Get(b.ID()) {
				p.enqueue(use.Owner)
			}
		}
	}
}

func (p *propagation) enqueue(op ir.Operation) {
	if mark := p.isQueued.At(op.ID()); !*mark && !p.isSettled.Get(op.ID()) {
		*mark, p.queue = true, append(p.queue, op)
	}
}

// enter lets b, which may be nil, run.
func (p *propagation) enter(b ir.Block) {
	if !b.IsNil() && !p.runs.Get(b.ID()) {
		*p.runs.At(b.ID()) = true
		for op := range b.Ops() {
			p.enqueue(op)
		}
	}
}

// enterAll lets op's regions run with any arguments.
func (p *propagation) enterAll(op ir.Operation) {
	for i := range op.NumRegions() {
		p.vary(iface.Args(op.Region(i)))
		p.enter(op.Region(i).Entry())
	}
}

func (p *propagation) visit(op ir.Operation) {
	if op.NumRegions() == 0 && op.NumSuccessors() == 0 && !op.Is(ir.Terminator) && !op.Has("CallOpInterface") &&
		(op.Def().Schema != nil || !op.Next().IsNil()) {
		p.evaluate(op)
		return
	}
	// Upstream follows both ways of a branch of the llvm dialect.
	target, isChosen := 0, false
	if op.NumOperands() > 0 && op.Def().Dialect != op.Context().Dialect("llvm") {
		first := p.cell(op.Operand(0))
		if !first.isReached() {
			return
		}
		target, isChosen = iface.Chosen(op, first.constant)
	}
	*p.isSettled.At(op.ID()) = !isChosen
	mayGo := func(to int) bool { return !isChosen || to == target }

	edges, hasEdges := iface.AppendEdges(nil, op)
	switch {
	case hasEdges:
		for _, e := range edges {
			if e.From == iface.Parent && mayGo(e.To) {
				p.follow(op, e, e.Operands)
			}
		}
	case op.Has("CallOpInterface"):
		p.call(op)
	case op.Has("CallableOpInterface") && op.NumRegions() == 1 && !p.allEscape && !p.escapes.Get(op.ID()) && isInternal(op, p.root):
		p.vary(iface.Results(op))
	default:
		p.enterAll(op)
		p.vary(iface.Results(op))
	}
	if op.NumSuccessors() == 0 {
		if op.Next().IsNil() && op.Parent() != p.root {
			p.leave(op, mayGo)
		}
		return
	}
	passed := make([]iface.Span, op.NumSuccessors())
	if op.Has("BranchOpInterface") {
		iface.AppendPassed(passed[:0], op)
	}
	for i, values := range passed {
		if args := iface.BlockArgs(op.Successor(i)); mayGo(i) {
			p.pass(values, args, args)
			p.enter(op.Successor(i))
		}
	}
}

func (p *propagation) follow(op ir.Operation, e iface.Edge, values iface.Span) {
	if e.To == iface.Parent {
		p.pass(values, e.Inputs, iface.Results(op))
		return
	}
	p.pass(values, e.Inputs, iface.Args(op.Region(e.To)))
	p.enter(op.Region(e.To).Entry())
}

// leave follows the last operation of a block out of its region.
func (p *propagation) leave(last ir.Operation, mayGo func(int) bool) {
	parent := last.Parent()
	var values iface.Span
	if last.Has("RegionBranchTerminatorOpInterface") {
		values = iface.Forwarded(last)
	}
	edges, _ := iface.AppendEdges(nil, parent)
	for _, e := range edges {
		if e.From == last.Block().Region().Index() && mayGo(e.To) {
			p.follow(parent, e, values)
		}
	}
	if iface.Body(parent) != last.Block().Region() {
		return
	}
	results := p.resultsOf(parent)
	for i, c := range results {
		if last.Has("ReturnLike") && last.NumOperands() == len(results) {
			p.connect(p.cell(last.Operand(i)), c)
		} else {
			p.raise(c, ir.Attribute{}, ir.Operation{})
		}
	}
}

func (p *propagation) resultsOf(function ir.Operation) []*cell {
	cells, ok := p.returns[function]
	if !ok {
		_, types := verify.FunctionType(function)
		for range types {
			cells = append(cells, new(cell))
		}
		p.returns[function] = cells
	}
	return cells
}

func (p *propagation) call(op ir.Operation) {
	p.enterAll(op)
	symbol, _, values := iface.Call(op)
	var callee ir.Operation
	if table := tableAround(op, p.root); !symbol.IsNil() && table == op.NearestSymbolTable() {
		callee = p.tables.ResolveIn(table, symbol)
	}
	body := iface.Body(callee)
	if body.IsNil() {
		p.vary(iface.Results(op))
		return
	}
	args := iface.Args(body)
	p.pass(values.Slice(0, args.Len()), args, args)
	for i := range args.Len() {
		if llvm.IsCopied(callee, i) {
			p.vary(args.Slice(i, i+1))
		}
	}
	p.enter(body.Entry())
	if results := p.resultsOf(callee); len(results) != op.NumResults() || llvm.MayBeReplaced(callee) {
		p.vary(iface.Results(op))
	} else {
		for i, c := range results {
			p.connect(c, p.cell(op.Result(i)))
		}
	}
}

// evaluate folds op, once all its operands are reached.
func (p *propagation) evaluate(op ir.Operation) {
	isSettled := p.isSettled.At(op.ID())
	if *isSettled = op.NumResults() == 0; *isSettled {
		return
	}
	p.constants = p.constants[:0]
	for i := range op.NumOperands() {
		c := p.cell(op.Operand(i))
		if !c.isReached() {
			return
		}
		p.constants = append(p.constants, c.constant)
	}
	results := rewrite.Evaluate(op, p.constants)
	if *isSettled = results == nil; *isSettled {
		p.vary(iface.Results(op))
	}
	for i, result := range results {
		if c := p.cell(op.Result(i)); result.Value.IsNil() {
			p.raise(c, result.Attr, op)
		} else {
			p.connect(p.cell(result.Value), c)
		}
	}
}
