package ir

import "slices"

// Names of the attributes that define a symbol.
const (
	SymbolName       = "sym_name"
	SymbolVisibility = "sym_visibility"
)

// SymbolName returns the string attribute that names op, or nil.
func (op Operation) SymbolName() Attribute {
	if name := op.Attr(SymbolName); name.Kind() == StringAttr {
		return name
	}
	return Attribute{}
}

// MayBeSymbolTable reports whether op is of a dialect that the context lacks, and could be a symbol table.
func (op Operation) MayBeSymbolTable() bool { return op.Def().Dialect == nil && op.NumRegions() == 1 }

// NearestSymbolTable returns op if it is a symbol table, or else the closest
// one around it. It is nil if there is none, or if an unregistered operation
// that might be one comes first.
func (op Operation) NearestSymbolTable() Operation {
	for ; !op.IsNil() && !op.Is(SymbolTable); op = op.Parent() {
		if op.MayBeSymbolTable() {
			return Operation{}
		}
	}
	return op
}

// SymbolTables resolves symbol references. It indexes each table on first use,
// so it must not outlive a change to one. The zero value is ready to use.
type SymbolTables struct {
	tables map[Operation]map[Attribute]Operation
}

// Lookup returns the first operation directly in table whose symbol name is the
// string attribute name, or nil.
func (s *SymbolTables) Lookup(table Operation, name Attribute) Operation {
	symbols, ok := s.tables[table]
	if !ok {
		symbols = map[Attribute]Operation{}
		for b := range table.Blocks() {
			for op := b.Last(); !op.IsNil(); op = op.Prev() {
				if key := op.SymbolName(); !key.IsNil() {
					symbols[key] = op
				}
			}
		}
		if s.tables == nil {
			s.tables = map[Operation]map[Attribute]Operation{}
		}
		s.tables[table] = symbols
	}
	return symbols[name]
}

// ResolveIn returns the operation that ref, a symbol reference or a plain name,
// denotes in table, or nil.
func (s *SymbolTables) ResolveIn(table Operation, ref Attribute) Operation {
	path := ref.SymbolPath()
	if ref.Kind() == StringAttr {
		path = []Attribute{ref}
	}
	var found Operation
	for _, name := range path {
		if !table.Is(SymbolTable) {
			return Operation{}
		}
		found = s.Lookup(table, name)
		table = found
	}
	return found
}

// Resolve returns the operation that ref denotes in the symbol table nearest to
// from, or nil.
func (s *SymbolTables) Resolve(from Operation, ref Attribute) Operation {
	return s.ResolveIn(from.NearestSymbolTable(), ref)
}

// RenameSymbolUses makes each reference that starts with the name old, in the
// attributes of the operations within op, start with name instead. It enters no
// nested symbol table, as names mean something else there.
func (op Operation) RenameSymbolUses(old, name string) {
	r := renamer{old: op.c.Str(old).Node, name: op.c.Str(name).Node}
	op.Walk(func(o Operation) bool {
		if o == op {
			return true
		}
		o.data().attrs = r.rename(o.Attrs().Node).ID()
		return !o.Is(SymbolTable)
	})
}

type renamer struct {
	old, name Node
	done      Side[Node] // nodes share parts, so each is visited once
}

// rename recurses no deeper than nodes may nest.
func (r *renamer) rename(n Node) Node {
	if len(n.Refs()) == 0 || n.Kind() == DistinctAttr {
		return n
	}
	done := r.done.At(n.ID())
	if done.IsNil() {
		refs := slices.Clone(n.Refs())
		if n.Kind() != SymbolRefAttr {
			for i, ref := range refs {
				refs[i] = r.rename(ref)
			}
		} else if refs[0] == r.old {
			refs[0] = r.name
		}
		if *done = n; !slices.Equal(refs, n.Refs()) {
			d := n.n
			*done = d.ctx.unique(&content{d.kind, d.ints, refs, d.text}, d.def, d.text)
		}
	}
	return *done
}
