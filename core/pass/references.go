package pass

import "github.com/mlirkit/mlirkit/core/ir"

// references finds the symbol references in attributes. The zero value is ready to use.
type references struct {
	seen  ir.Side[uint32] // for a node, the last search that met it, or noReferences
	count uint32          // of searches
}

// in calls visit for each reference in op's own attributes. Of those in a part that op has
// more than once, it may pass over the repeats.
func (s *references) in(op ir.Operation, visit func(ref ir.Attribute)) {
	s.count++
	s.search(op.Attrs().Node, visit)
	s.search(op.Props().Node, visit)
}

// search reports whether n holds any. It recurses no deeper than nodes may nest.
func (s *references) search(n ir.Node, visit func(ir.Attribute)) (found bool) {
	if len(n.Refs()) == 0 {
		return false
	} else if n.Kind() == ir.SymbolRefAttr {
		visit(n.AsAttr())
		return true
	}
	if last := s.seen.Get(n.ID()); last == noReferences || last == s.count {
		return last != noReferences
	}
	for _, part := range n.Refs() {
		found = s.search(part, visit) || found
	}
	if *s.seen.At(n.ID()) = noReferences; found {
		*s.seen.At(n.ID()) = s.count
	}
	return found
}

// tableAround returns the closest operation around op, and within root, that is known to be a
// symbol table, or nil.
func tableAround(op, root ir.Operation) ir.Operation {
	for op != root {
		if op = op.Parent(); op.Is(ir.SymbolTable) {
			return op
		}
	}
	return ir.Operation{}
}

// isInternal reports whether op, which is in root, is a symbol that nothing outside root can refer to.
func isInternal(op, root ir.Operation) bool {
	if op == root || !isSymbol(op) || !op.Parent().Is(ir.SymbolTable) {
		return false
	}
	if v := visibility(op); v != "nested" {
		return v == "private"
	}
	for {
		if op = op.Parent(); !op.Is(ir.SymbolTable) || !isSymbol(op) || visibility(op) == "private" {
			return true
		} else if op == root {
			return op.Block().IsNil()
		}
	}
}

// eachByBlock visits the operations in root, a whole block before what is nested there. The blocks
// wait on a stack, to which push adds. That is upstream's order, on which the form of a result depends.
func eachByBlock(root ir.Operation, push func([]ir.Block, ir.Operation) []ir.Block, visit func(ir.Operation) (descend bool)) {
	for blocks := push(nil, root); len(blocks) > 0; {
		b := blocks[len(blocks)-1]
		blocks = blocks[:len(blocks)-1]
		for op := range b.Ops() {
			if visit(op) && op.NumRegions() > 0 {
				blocks = push(blocks, op)
			}
		}
	}
}

// lastBlockFirst appends op's blocks in their order.
func lastBlockFirst(blocks []ir.Block, op ir.Operation) []ir.Block {
	for b := range op.Blocks() {
		blocks = append(blocks, b)
	}
	return blocks
}

// entryFirst appends op's blocks for a stack that gives those of each region in their order.
func entryFirst(stack []ir.Block, op ir.Operation) []ir.Block {
	for i := range op.NumRegions() {
		for b := op.Region(i).Last(); !b.IsNil(); b = b.Prev() {
			stack = append(stack, b)
		}
	}
	return stack
}
