package graph

import (
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A passage is where control enters a block or a region, and where it leaves.
type passage struct {
	entry int
	exits []int
}

// controlFlow writes a node for each run of operations. A run ends with its block,
// or with an operation that has blocks of its own.
func (w *writer) controlFlow(op ir.Operation) {
	switch {
	case !w.opens(op):
		w.node("", w.statement(op))
	case standsAlone(op):
		w.regions(op)
	default:
		head := w.node("", w.statement(op))
		w.enter(op, head, w.regions(op), w.node(terminatorLook, "(after)"))
	}
}

// standsAlone reports whether op only declares its regions, as a function does.
func standsAlone(op ir.Operation) bool { return op.Is(ir.Symbol) || op.Is(ir.SymbolTable) }

// statement returns "%2 = arith.addi %0, %1".
func (w *writer) statement(op ir.Operation) string {
	line := title(op)
	if op.NumResults() > 0 {
		line = w.list(op.Results()) + " = " + line
	}
	if op.NumOperands() > 0 {
		line += " " + w.list(op.Operands())
	}
	if attributes := settings(op); len(attributes) > 0 {
		line += " {" + strings.Join(attributes, ", ") + "}"
	}
	return line
}

func (w *writer) list(values []ir.Value) string {
	names := make([]string, len(values))
	for i, v := range values {
		names[i] = w.names.Get(v.ID())
	}
	return strings.Join(names, ", ")
}

// regions writes the regions of op in a frame. An empty one has the entry 0.
func (w *writer) regions(op ir.Operation) []passage {
	w.open(title(op))
	regions := make([]passage, op.NumRegions())
	for i := range regions {
		regions[i] = w.region(op.Region(i))
	}
	w.close()
	return regions
}

func (w *writer) region(r ir.Region) (whole passage) {
	blocks := map[ir.Block]passage{}
	for b := range r.Blocks() {
		blocks[b] = w.block(b, len(blocks))
	}
	for b := range r.Blocks() {
		last := b.Last()
		if last.IsNil() || last.NumSuccessors() == 0 {
			whole.exits = append(whole.exits, blocks[b].exits...)
			continue
		}
		for i := range last.NumSuccessors() {
			w.edge(blocks[b].exits[0], blocks[last.Successor(i)].entry, branchLook(last, i))
		}
	}
	whole.entry = blocks[r.Entry()].entry
	return whole
}

func branchLook(branch ir.Operation, successor int) string {
	switch count := branch.NumSuccessors(); {
	case count == 1:
		return ""
	case count == 2 && strings.HasSuffix(branch.Name(), ".cond_br"):
		return ` label=" ` + strconv.FormatBool(successor == 0) + `"`
	}
	return ` label=" ` + strconv.Itoa(successor) + `"`
}

// abridged leaves out the middle of a long run, whose node Graphviz could not lay out.
func abridged(lines []string) []string {
	const first, last = 30, 10
	hidden := len(lines) - first - last
	if hidden <= 1 {
		return lines
	}
	return append(append(lines[:first:first], "... "+strconv.Itoa(hidden)+" more operations ..."), lines[first+hidden:]...)
}

// block writes the runs of b. The result has one exit.
func (w *writer) block(b ir.Block, position int) passage {
	lines := []string{blockName(b, position) + ":"}
	if b.NumArgs() > 0 {
		lines[0] = blockName(b, position) + "(" + w.list(b.Args()) + "):"
	}
	var first, latest int
	var nested ir.Operation // it ended the latest run
	var inner []passage
	endRun := func() {
		node := w.node("", abridged(lines)...)
		if first == 0 {
			first = node
		} else {
			w.enter(nested, latest, inner, node)
		}
		latest, lines = node, nil
	}
	declarations := 0
	for op := range b.Ops() {
		switch {
		case !w.opens(op):
			lines = append(lines, w.statement(op))
		case standsAlone(op):
			w.regions(op)
			declarations++
		default:
			lines = append(lines, w.statement(op))
			endRun()
			nested, inner = op, w.regions(op)
		}
	}
	if len(lines) == 0 {
		lines = []string{"(after)"}
	}
	if onlyDeclares := declarations > 0 && first == 0 && len(lines) == 1; !onlyDeclares {
		endRun()
	}
	return passage{first, []int{latest}}
}

// enter joins the regions of op to the runs before and after it. A loop's only
// region may repeat or be skipped. Of a loop's two, the first decides whether the
// second runs. Otherwise any one region runs.
func (w *writer) enter(op ir.Operation, before int, regions []passage, after int) {
	leave := func(from passage, to int, look string) {
		for _, exit := range from.exits {
			w.edge(exit, to, look)
		}
	}
	isLoop := op.Has("LoopLikeOpInterface")
	if isLoop && len(regions) == 2 {
		w.edge(before, regions[0].entry, impliedLook)
		leave(regions[0], regions[1].entry, impliedLook)
		leave(regions[1], regions[0].entry, repeatLook)
		leave(regions[0], after, impliedLook)
		return
	}
	skips := isLoop
	for _, r := range regions {
		skips = skips || r.entry == 0
		w.edge(before, r.entry, impliedLook)
		if leave(r, after, impliedLook); isLoop {
			leave(r, r.entry, repeatLook)
		}
	}
	if skips {
		w.edge(before, after, impliedLook)
	}
}
