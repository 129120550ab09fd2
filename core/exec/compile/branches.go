package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A graph is a region of several blocks. They are written in reverse post-order, each after the
// end of a WebAssembly block, which a forward branch leaves. A backward branch starts a loop
// around them all again, and a table there leads to its target.
type graph struct {
	order []*node
	nodes map[ir.Block]*node

	again  code.Label
	target code.Var // a place in the table
	work   int64    // of the function before the graph
	tally  tally    // likewise
}

type node struct {
	block        ir.Block
	position     int
	entry        int // its place in the table, or 0
	predecessors []*node
	arguments    cells
	label        code.Label

	// The counted values that are needed from its start on, and after its end.
	liveIn, liveOut []ir.Value
}

func newGraph(r ir.Region) *graph {
	g := &graph{nodes: map[ir.Block]*node{r.Entry(): {block: r.Entry()}}}
	type visit struct {
		*node
		next int
	}
	for stack := []visit{{node: g.nodes[r.Entry()]}}; len(stack) > 0; {
		top := &stack[len(stack)-1]
		if top.next == top.block.Last().NumSuccessors() {
			g.order, stack = append(g.order, top.node), stack[:len(stack)-1]
			continue
		}
		from, b := top.node, top.block.Last().Successor(top.next)
		if top.next++; g.nodes[b] == nil {
			g.nodes[b] = &node{block: b}
			stack = append(stack, visit{node: g.nodes[b]})
		}
		g.nodes[b].predecessors = append(g.nodes[b].predecessors, from)
	}
	slices.Reverse(g.order)
	for i, n := range g.order {
		n.position = i
	}
	return g
}

// findLives follows each use of a value that the region owns back to its definition.
func (g *graph) findLives(inherited []ir.Value) {
	type life struct {
		*node
		v ir.Value
	}
	seen := map[life]bool{}
	for _, user := range g.order {
		for op := range user.block.Ops() {
			eachCountedUse(op, func(v ir.Value) {
				home := g.nodes[v.Block()]
				if home == nil && slices.Contains(inherited, v) {
					home = g.order[0]
				}
				for todo := []*node{user}; home != nil && len(todo) > 0; {
					n := todo[len(todo)-1]
					if todo = todo[:len(todo)-1]; n == home || seen[life{n, v}] {
						continue
					}
					seen[life{n, v}], n.liveIn, todo = true, append(n.liveIn, v), append(todo, n.predecessors...)
					for _, p := range n.predecessors {
						p.liveOut = append(p.liveOut, v)
					}
				}
			})
		}
	}
}

// region compiles one of any number of blocks. leave must not fall through.
func (c *compiler) region(r ir.Region, arguments []*value, inherited []ir.Value, leave func(yielded []*value)) {
	g := newGraph(r)
	if c.isOnDevice() {
		g.nestLoops()
	}
	g.findLives(inherited)
	var headers []*node
	for _, n := range g.order[1:] {
		n.arguments = c.newCells(c.zeros(n.block.ArgTypes()))
		if slices.ContainsFunc(n.predecessors, func(p *node) bool { return p.position >= n.position }) {
			headers = append(headers, n)
			n.entry = len(headers)
		}
	}
	blocks := func(again code.Label) {
		g.again, g.work, g.tally = again, c.Work, c.tally
		for _, n := range slices.Backward(g.order) {
			n.label = c.Open()
		}
		if len(headers) > 0 {
			table := []code.Label{g.order[0].label}
			for _, n := range headers {
				table = append(table, n.label)
			}
			c.Switch(g.target, table)
		}
		for _, n := range g.order {
			if c.Close(); n.entry > 0 {
				c.Rejoin()
			}
			if n.position > 0 {
				// A tensor that is not in memory has no reference.
				inherited = slices.DeleteFunc(slices.Clone(n.liveIn), func(v ir.Value) bool { return c.get(v).producer != nil })
				arguments = n.arguments.get()
			}
			s := newScope(n.block, n.liveOut)
			s.graph = g
			if yielded := c.blockIn(s, n.block, arguments, inherited); isYield(n.block.Last()) {
				leave(yielded)
			}
		}
	}
	if len(headers) == 0 {
		blocks(0)
		return
	}
	g.target = c.Var(code.Int(0))
	c.Loop(blocks)
}

func (c *compiler) branchOp(name string) []*value {
	switch op := c.op; name {
	case "assert":
		assert := c.Require
		if c.isOnDevice() {
			assert = c.assertInKernel
		}
		assert(c.operand(0).parts[0], check.KindOf(op), op.Attr("msg").Str())
		return nil
	case "br":
		c.jump(0, iface.Passed(op))
	case "cond_br":
		passed := iface.Passed(op)
		c.If(c.operand(0).parts[0], func() { c.jump(0, passed) }, func() { c.jump(1, passed) })
	case "switch":
		flag, passed := c.operand(0), iface.Passed(op)
		for i := 1; i < op.NumSuccessors(); i++ {
			label := c.fromBits(flag.t, long(op.Attr("case_values").IntAt(int64(i-1))))
			c.If(c.Do(code.Eq, flag.parts[0], label.parts[0]), func() { c.jump(i, passed) }, nil)
		}
		c.jump(0, passed)
	default:
		return c.unsupported()
	}
	clear(c.scope.owned)
	return nil
}

// jump goes to a successor, and releases what that does not need.
func (c *compiler) jump(successor int, passed [][]ir.Value) {
	g := c.scope.graph
	from, to := g.nodes[c.op.Block()], g.nodes[c.op.Successor(successor)]
	arguments := c.getAll(passed[successor])
	for _, v := range arguments {
		c.retain(v)
	}
	stays := map[ir.Value]bool{}
	for _, v := range to.liveIn {
		stays[v] = true
	}
	for _, v := range slices.Concat(c.scope.needs[c.op], from.liveOut) {
		if c.scope.owned[v] && !stays[v] {
			stays[v] = true // so that it is released once
			c.release(c.get(v))
		}
	}
	if to.arguments.set(arguments); to.position > from.position {
		c.Jump(to.label)
		return
	}
	c.Tick(c.Work - g.work)
	c.goRound(g.tally, true)
	g.target.Set(code.Int(int64(to.entry)))
	c.Jump(g.again)
}
