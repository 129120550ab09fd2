package server

import "github.com/mlirkit/mlirkit/core/ir"

// symbolIndexes answers CmdLookup. An entry outlives edits and is checked when it is found, so
// a host that edits between lookups has a table searched again only for a name that it lacks.
type symbolIndexes struct {
	edition uint64 // counts the changes to the IR
	byID    map[uint32]*symbolIndex
}

type symbolIndex struct {
	table   ir.Operation
	edition uint64 // in which it was complete
	symbols map[uint32]ir.Operation
}

func (x *symbolIndexes) resolve(from ir.Operation, ref ir.Attribute) (found ir.Operation) {
	table := from.NearestSymbolTable()
	for _, name := range ref.SymbolPath() {
		if !table.Is(ir.SymbolTable) {
			return ir.Operation{}
		}
		found = x.lookup(table, name)
		table = found
	}
	return found
}

func (x *symbolIndexes) lookup(table ir.Operation, name ir.Attribute) ir.Operation {
	index := x.byID[table.ID()]
	if index == nil || index.table != table {
		if index = (&symbolIndex{table: table, symbols: map[uint32]ir.Operation{}}); x.byID == nil {
			x.byID = map[uint32]*symbolIndex{}
		}
		x.byID[table.ID()] = index
	} else if op := index.symbols[name.ID()]; op.IsLive() && op.Parent() == table && op.SymbolName() == name {
		return op
	} else if index.edition == x.edition {
		return ir.Operation{}
	}
	clear(index.symbols)
	index.edition = x.edition
	for b := range table.Blocks() {
		for op := b.Last(); !op.IsNil(); op = op.Prev() {
			if key := op.SymbolName(); !key.IsNil() {
				index.symbols[key.ID()] = op
			}
		}
	}
	return index.symbols[name.ID()]
}
