package graph

import "github.com/mlirkit/mlirkit/core/ir"

// A dataGraph has a node for each operation and block argument. An operation with
// blocks is a frame, with one node that takes its operands and one that gives its results.
type dataGraph struct {
	*writer
	definers ir.Side[int] // by value
	users    ir.Side[int] // by operation
}

func (w *writer) dataFlow(root ir.Operation) {
	g := &dataGraph{writer: w}
	for _, v := range OutsideValues(root) {
		g.value(v)
	}
	g.operation(root)
	for op := range root.PreOrder() {
		user := g.users.Get(op.ID())
		for _, v := range op.Operands() {
			g.edge(g.definers.Get(v.ID()), user, "")
		}
		for i := range op.NumSuccessors() {
			if target := op.Successor(i); !target.IsNil() && op != root {
				g.feed(user, target)
			}
		}
	}
}

func (g *dataGraph) value(v ir.Value) { *g.definers.At(v.ID()) = g.node(valueLook, g.typed(v)) }

// feed shows that the arguments of b get their values by way of a node.
func (g *dataGraph) feed(from int, b ir.Block) {
	for _, arg := range b.Args() {
		g.edge(from, g.definers.Get(arg.ID()), impliedLook)
	}
}

// define writes a node that ends with the results of op.
func (g *dataGraph) define(op ir.Operation, look string, lines []string) int {
	for _, v := range op.Results() {
		lines = append(lines, g.typed(v))
	}
	node := g.node(look, lines...)
	for _, v := range op.Results() {
		*g.definers.At(v.ID()) = node
	}
	return node
}

func (g *dataGraph) operation(op ir.Operation) {
	lines := append([]string{title(op)}, settings(op)...)
	if !g.opens(op) {
		look := ""
		if op.Is(ir.Terminator) {
			look = terminatorLook
		}
		*g.users.At(op.ID()) = g.define(op, look, lines)
		return
	}

	g.open(title(op))
	var head, results, filled int
	if op.NumOperands() > 0 {
		head = g.node("", lines...)
		*g.users.At(op.ID()) = head
	}
	if op.NumResults() > 0 {
		results = g.define(op, valueLook, nil)
	}
	for range op.Blocks() {
		filled++
	}
	for i := range op.NumRegions() {
		position := 0
		for b := range op.Region(i).Blocks() {
			if filled == 1 {
				g.block(b)
			} else {
				g.open(blockName(b, position))
				g.block(b)
				g.close()
			}
			if position++; b.IsEntry() {
				g.feed(head, b)
			}
			if last := b.Last(); !last.IsNil() && last.NumSuccessors() == 0 {
				g.edge(g.users.Get(last.ID()), results, impliedLook)
			}
		}
	}
	if op.Region(0).IsEmpty() || op.Region(0).Entry().NumArgs() == 0 {
		g.edge(head, results, impliedLook)
	}
	g.close()
}

func (g *dataGraph) block(b ir.Block) {
	if b.IsEmpty() && b.NumArgs() == 0 {
		g.node(terminatorLook, "(empty)") // Graphviz draws no empty frame
	}
	for _, arg := range b.Args() {
		g.value(arg)
	}
	for op := range b.Ops() {
		// A bare terminator would only float beside the rest.
		if op == b.First() || !op.Is(ir.Terminator) || op.NumOperands()+op.NumResults()+op.NumRegions() > 0 {
			g.operation(op)
		}
	}
}
