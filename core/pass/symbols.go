package pass

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

func isSymbol(op ir.Operation) bool { return op.Is(ir.Symbol) && op.HasAttr(ir.SymbolName) }

func visibility(op ir.Operation) string { return iface.Visibility(op) }

// liveness finds the symbols that can be reached from outside a symbol table.
type liveness struct {
	tables ir.SymbolTables
	live   ir.Side[bool]

	// searched has, for a node, the table in which its references were last
	// resolved, or noReferences.
	searched ir.Side[uint32]
	pending  []ir.Operation
}

const noReferences = 1<<32 - 1

// eliminateSymbols is symbol-dce. It changes nothing if it fails.
func (r *run) eliminateSymbols(root ir.Operation, _ options) error {
	if !root.Is(ir.SymbolTable) {
		return root.Errorf(" was scheduled to run under SymbolDCE, but does not define a symbol table")
	}
	var l liveness
	if err := l.table(root, root.Parent().IsNil() || !isSymbol(root) || visibility(root) == "private"); err != nil {
		return err
	}
	var dead []ir.Operation
	for op := range root.PostOrder() {
		if op != root && isSymbol(op) && !l.live.Get(op.ID()) && op.Parent().Is(ir.SymbolTable) {
			dead = append(dead, op)
		}
	}
	r.Dead += len(dead)
	r.erase(root.Context(), dead)
	return nil
}

// table marks what a symbol table needs. Nothing outside a hidden one can refer to
// its symbols of "nested" visibility.
func (l *liveness) table(table ir.Operation, hidden bool) error {
	height := len(l.pending)
	for b := range table.Blocks() {
		for op := range b.Ops() {
			if !isSymbol(op) {
				l.pending = append(l.pending, op)
			} else if v := visibility(op); v != "private" && (v != "nested" || !hidden) {
				l.mark(op)
			}
		}
	}
	for len(l.pending) > height {
		op := l.pending[len(l.pending)-1]
		l.pending = l.pending[:len(l.pending)-1]
		if !op.Is(ir.SymbolTable) {
			l.seekTables(op)
		} else if err := l.table(op, hidden || !isSymbol(op) || visibility(op) == "private"); err != nil {
			return err
		}
		if op.Parent().Is(ir.SymbolTable) && !l.markUses(op) {
			return op.PlainErrorf("operation contains potentially unknown symbol table, meaning that we can't reliable compute symbol uses")
		}
	}
	return nil
}

func (l *liveness) seekTables(op ir.Operation) {
	for b := range op.Blocks() {
		for child := range b.Ops() {
			if child.NumRegions() > 0 {
				l.pending = append(l.pending, child)
			}
		}
	}
}

func (l *liveness) mark(symbol ir.Operation) {
	if live := l.live.At(symbol.ID()); !*live {
		*live, l.pending = true, append(l.pending, symbol)
	}
}

// markPath marks a symbol, which may be nil, and the tables on the way to it from user.
func (l *liveness) markPath(symbol, user ir.Operation) {
	for ; !symbol.IsNil() && !symbol.Contains(user); symbol = symbol.Parent() {
		l.mark(symbol)
	}
}

// markUses marks the symbols that user and the operations in it refer to. It returns
// false if one of those might be a symbol table, but is of an unknown dialect.
func (l *liveness) markUses(user ir.Operation) (known bool) {
	table, known := user.Parent(), true
	user.Walk(func(op ir.Operation) bool {
		known = known && !op.MayBeSymbolTable()
		l.markReferences(op.Attrs().Node, table)
		l.markReferences(op.Props().Node, table)
		l.markPath(iface.OuterSymbol(op, &l.tables), user)
		return known && !op.Is(ir.SymbolTable)
	})
	return known
}

// markReferences reports whether n holds any. It recurses no deeper than nodes may nest.
func (l *liveness) markReferences(n ir.Node, table ir.Operation) (found bool) {
	if len(n.Refs()) == 0 {
		return false
	}
	if last := l.searched.Get(n.ID()); last == noReferences || last == table.ID() {
		return last != noReferences
	}
	if found = n.Kind() == ir.SymbolRefAttr; found {
		// The tables on the way to a symbol are needed too.
		for op := l.tables.ResolveIn(table, n.AsAttr()); !op.IsNil() && op != table; op = op.Parent() {
			l.mark(op)
		}
	} else {
		for _, ref := range n.Refs() {
			found = l.markReferences(ref, table) || found
		}
	}
	if *l.searched.At(n.ID()) = noReferences; found {
		*l.searched.At(n.ID()) = table.ID()
	}
	return found
}
