package rewrite

import "github.com/mlirkit/mlirkit/core/ir"

// A Mapping says which values stand for others in a copy.
type Mapping map[ir.Value]ir.Value

// Of returns what stands for v, which by default is v.
func (m Mapping) Of(v ir.Value) ir.Value {
	if other, ok := m[v]; ok {
		return other
	}
	return v
}

// All returns [Mapping.Of] for each value, in a new slice.
func (m Mapping) All(values []ir.Value) []ir.Value {
	mapped := make([]ir.Value, len(values))
	for i, v := range values {
		mapped[i] = m.Of(v)
	}
	return mapped
}

// Add maps each value of from to the one at its index in to.
func (m Mapping) Add(from, to []ir.Value) {
	for i, v := range from {
		m[v] = to[i]
	}
}

// Clone inserts a deep copy of op that uses what m maps its operands to, and maps op's results
// to those of the copy. m may be nil.
func (r *Rewriter) Clone(op ir.Operation, m Mapping) ir.Operation {
	clone := op.Clone()
	if m != nil {
		m.redirect(clone, nil)
		m.Add(op.Results(), clone.Results())
	}
	return r.Insert(clone)
}

// CloneBlocks copies the blocks of one region into another, before a block or else last,
// and returns the first copy. It extends m as [Rewriter.Clone] does. An argument that m
// already maps is left out of its block's copy.
func (r *Rewriter) CloneBlocks(from, to ir.Region, before ir.Block, m Mapping) ir.Block {
	if m == nil {
		m = Mapping{}
	}
	var copies []ir.Block
	blocks := map[ir.Block]ir.Block{}
	for b := range from.Blocks() {
		fresh := r.c.NewBlock()
		blocks[b], copies = fresh, append(copies, fresh)
		for _, arg := range b.Args() {
			if m.Of(arg) == arg {
				m[arg] = fresh.AddArg(arg.Type(), arg.Loc())
			}
		}
		for op := range b.Ops() {
			fresh.Append(op.Clone())
			m.Add(op.Results(), fresh.Last().Results())
		}
	}
	// A use may come before its definition.
	for _, fresh := range copies {
		to.Insert(fresh, before)
		for op := range fresh.Ops() {
			m.redirect(op, blocks)
			r.announce(op)
		}
	}
	return blocks[from.Entry()]
}

func (m Mapping) redirect(clone ir.Operation, blocks map[ir.Block]ir.Block) {
	clone.Walk(func(op ir.Operation) bool {
		for i := range op.NumOperands() {
			if v, ok := m[op.Operand(i)]; ok {
				op.SetOperand(i, v)
			}
		}
		for i := range op.NumSuccessors() {
			if b, ok := blocks[op.Successor(i)]; ok {
				op.SetSuccessor(i, b)
			}
		}
		return true
	})
}
