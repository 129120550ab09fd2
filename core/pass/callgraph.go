package pass

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A function is a callable operation with a body.
type function struct {
	op       ir.Operation
	next     []*function // those in it, and then those that it called at first
	hasInner bool

	uses       int               // of its symbol
	mentions   map[*function]int // how many uses of each are in this one
	isInternal bool              // no other uses can exist
	isDead     bool

	facts *bodyFacts // nil if they may have changed
	size  int        // how many operations it has, nearly

	order, lowest int // for finding cycles
	isPlaced      bool
}

// A callGraph knows the functions in a symbol table, at any depth, and how they refer to each other.
type callGraph struct {
	root      ir.Operation
	functions []*function
	outermost function // its next are those that are in no other
	byOp      map[ir.Operation]*function
	edges     map[[2]*function]bool
	tables    ir.SymbolTables
	refs      references
}

func newCallGraph(root ir.Operation) *callGraph {
	g := &callGraph{root: root, byOp: map[ir.Operation]*function{}, edges: map[[2]*function]bool{}}
	root.Walk(func(op ir.Operation) bool {
		if op != root && !iface.Body(op).IsNil() {
			f, outer := &function{op: op, isInternal: isInternal(op, root)}, &g.outermost
			for o := op; o != root && outer == &g.outermost; o = o.Parent() {
				if g.byOp[o] != nil {
					outer = g.byOp[o]
				}
			}
			g.byOp[op], g.functions = f, append(g.functions, f)
			outer.next, outer.hasInner = append(outer.next, f), true
		}
		return true
	})
	g.outermost.op = root
	g.count(&g.outermost)
	for _, f := range g.functions {
		g.count(f)
		g.walk(f, func(op ir.Operation) {
			if callee := g.calleeOf(op); callee != nil && !g.edges[[2]*function{f, callee}] {
				g.edges[[2]*function{f, callee}], f.next = true, append(f.next, callee)
			}
		})
	}
	return g
}

// walk visits f's operation and all in it, but for other functions.
func (g *callGraph) walk(f *function, visit func(ir.Operation)) {
	f.op.Walk(func(op ir.Operation) bool {
		isOwn := op == f.op || op.NumRegions() == 0 || g.byOp[op] == nil
		if isOwn {
			visit(op)
		}
		return isOwn
	})
}

// calleeOf returns the function that op surely calls by name, or nil.
func (g *callGraph) calleeOf(op ir.Operation) *function {
	if !op.Has("CallOpInterface") {
		return nil
	}
	symbol, _, _ := iface.Call(op)
	if symbol.IsNil() {
		return nil
	}
	return g.byOp[g.tables.Resolve(op, symbol)]
}

// note counts the references of op n times more, as those of an operation at a place in f.
func (g *callGraph) note(f *function, op, place ir.Operation, n int) {
	g.refs.in(op, func(ref ir.Attribute) {
		for _, table := range [...]ir.Operation{op, tableAround(place, g.root)} {
			if other := g.byOp[g.tables.ResolveIn(table, ref)]; other != nil {
				f.mention(other, n)
			}
		}
	})
}

// count brings up to date what f adds to the uses of functions.
func (g *callGraph) count(f *function) {
	f.forget()
	f.size = -1
	g.walk(f, func(op ir.Operation) {
		f.size++
		g.note(f, op, op, 1)
	})
}

// mention records that f has so many more uses of another.
func (f *function) mention(other *function, n int) {
	if f.mentions == nil {
		f.mentions = map[*function]int{}
	}
	f.mentions[other] += n
	other.uses += n
}

func (f *function) forget() {
	for other, n := range f.mentions {
		other.uses -= n
	}
	f.mentions, f.facts = nil, nil
}

// cycles groups the functions that call each other, callees first. It is Tarjan's algorithm.
func (g *callGraph) cycles() (groups [][]*function) {
	type frame struct {
		f    *function
		rest []*function
	}
	var open []*function
	count := 0
	for path := []frame{{&g.outermost, g.outermost.next}}; ; {
		top := &path[len(path)-1]
		f := top.f
		if len(top.rest) > 0 {
			if next := top.rest[0]; next.order == 0 {
				count++
				next.order, next.lowest = count, count
				open, path = append(open, next), append(path, frame{next, next.next})
			} else if top.rest = top.rest[1:]; !next.isPlaced {
				f.lowest = min(f.lowest, next.lowest)
			}
			continue
		}
		if path = path[:len(path)-1]; len(path) == 0 {
			return groups
		}
		if f.lowest == f.order {
			var group []*function
			for !f.isPlaced {
				last := open[len(open)-1]
				last.isPlaced, open, group = true, open[:len(open)-1], append(group, last)
			}
			groups = append(groups, group)
		}
	}
}
