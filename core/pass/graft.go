package pass

import "github.com/mlirkit/mlirkit/core/ir"

// Graft makes op what source is, a detached operation of the same name, and leaves in
// source whatever op has lost. op keeps its identity, operands and results.
//
// So do the body of a symbol table that is kept, and each symbol in it for which the
// source has one of the same kind and name. A kept operation that equals its source only
// takes its order of uses.
func Graft(op, source ir.Operation) {
	if op.Name() != source.Name() || op.NumRegions() != source.NumRegions() || op.Contains(source) || !source.Block().IsNil() {
		panic(ir.Refusal("cannot put '" + source.Name() + "' in the place of '" + op.Name() + "'"))
	}
	g := grafter{comparer: comparer{exact: true}, spare: op.Context().NewRegion()}
	defer op.Context().Discard(ir.Scrap{Regions: []ir.Region{g.spare}})
	g.operation(op, source, 0)
}

type grafter struct {
	comparer
	spare  ir.Region
	orders orderer
}

func (g *grafter) operation(op, source ir.Operation, depth int) {
	if g.equivalent(op, source) {
		g.orders.copyUses(op, source)
		return
	}
	op.CopyHeader(source)
	if isPlainTable(op) && isPlainTable(source) && depth < ir.MaxNesting {
		g.table(op, source, depth)
		return
	}
	for i := range op.NumRegions() {
		g.spare.TakeBlocks(op.Region(i))
		op.Region(i).TakeBlocks(source.Region(i))
		source.Region(i).TakeBlocks(g.spare)
	}
}

func isPlainTable(op ir.Operation) bool {
	return op.Is(ir.SymbolTable) && op.NumRegions() == 1 && op.Region(0).HasOneBlock() && op.Region(0).Entry().NumArgs() == 0
}

// standsAlone reports whether op is a symbol that shares no values with its siblings.
func standsAlone(op ir.Operation) bool {
	return op.Is(ir.Symbol) && !op.SymbolName().IsNil() && op.NumOperands()+op.NumResults()+op.NumSuccessors() == 0 &&
		(op.NumRegions() == 0 || op.Is(ir.IsolatedFromAbove))
}

func (g *grafter) table(op, source ir.Operation, depth int) {
	body, scrap := op.Region(0).Entry(), source.Region(0).Entry()
	var wanted []ir.Operation
	for child := range scrap.Ops() {
		wanted = append(wanted, child)
	}
	symbols := map[ir.Attribute]ir.Operation{}
	for child := range body.Ops() {
		if scrap.Append(child); standsAlone(child) {
			symbols[child.SymbolName()] = child
		}
	}
	for _, child := range wanted {
		name := child.SymbolName()
		if old := symbols[name]; standsAlone(child) && old.Name() == child.Name() && old.NumRegions() == child.NumRegions() {
			delete(symbols, name)
			g.operation(old, child, depth+1)
			child = old
		}
		body.Append(child)
	}
}
