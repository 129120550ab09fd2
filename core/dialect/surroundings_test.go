package dialect_test

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// changeSurroundings changes how op relates to other operations or dialects.
func (m *mutator) changeSurroundings(op ir.Operation) bool {
	return !op.Block().IsNil() && pick(m, []func(ir.Operation) bool{m.mark, m.nest, m.nest, m.hoist, m.retarget, m.changeSymbol})(op)
}

// mark gives op a discardable attribute of some dialect.
func (m *mutator) mark(op ir.Operation) bool {
	if len(m.marks) == 0 {
		return false
	}
	op.SetAttr(pick(m, m.marks).Name(), pick(m, m.marks).Value)
	if e := pick(m, m.marks); m.IntN(2) == 0 {
		op.SetAttr(e.Name(), e.Value)
	}
	return true
}

// copyTo inserts a copy of op before another operation, with operands of its own.
func (m *mutator) copyTo(op, before ir.Operation) ir.Operation {
	clone := op.Clone()
	before.Block().Insert(clone, before)
	for user := range clone.PreOrder() {
		for i, v := range user.Operands() {
			if !clone.Contains(v.Block().Parent()) {
				user.SetOperand(i, m.feed(clone, v.Type()))
			}
		}
	}
	return clone
}

// nest copies op into the region of a new operation beside it.
func (m *mutator) nest(op ir.Operation) bool {
	outer := pick(m, m.nests)
	if op.NumSuccessors() > 0 || outer.Region(0).Entry().IsEmpty() {
		return false
	}
	m.copyTo(op, m.copyTo(outer, op).Region(0).Entry().First())
	return true
}

// hoist copies op out of its parent.
func (m *mutator) hoist(op ir.Operation) bool {
	if op.NumSuccessors() > 0 || op.Parent().Block().IsNil() {
		return false
	}
	m.copyTo(op, op.Parent())
	return true
}

func (m *mutator) retarget(op ir.Operation) bool {
	if op.NumSuccessors() > 0 {
		op.SetSuccessor(m.IntN(op.NumSuccessors()), pick(m, slices.Collect(op.Block().Region().Blocks())))
	}
	return op.NumSuccessors() > 0
}

// changeSymbol changes an attribute of a symbol that op may refer to or be part of.
func (m *mutator) changeSymbol(op ir.Operation) bool {
	symbols := slices.DeleteFunc(slices.Collect(op.Root().PreOrder()), func(s ir.Operation) bool { return s.SymbolName().IsNil() || s.Def().Schema == nil })
	return len(symbols) > 0 && pick(m, []func(ir.Operation) bool{m.changeAttr, m.toggleAttr})(pick(m, symbols))
}
