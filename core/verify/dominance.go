package verify

import "github.com/mlirkit/mlirkit/core/ir"

// operandsVisible reports whether all of op's operands dominate it from within
// the closest isolated operation.
func (v *verifier) operandsVisible(op ir.Operation) bool {
	for i := range op.NumOperands() {
		if !v.dominates(op.Operand(i), op, ir.IsolatedFromAbove) {
			return false
		}
	}
	return true
}

// dominates reports whether value is defined on every path to user, and outside
// no operation around user that has the barrier trait.
func (v *verifier) dominates(value ir.Value, user ir.Operation, barrier ir.Traits) bool {
	home := value.Block()
	if home.IsNil() {
		return false
	}
	region, block := home.Region(), user.Block()
	for block != home && (region.IsNil() || block.Region() != region) {
		if user = block.Parent(); user.IsNil() || user.Is(barrier) {
			return false
		}
		if block = user.Block(); block.IsNil() {
			return false
		}
	}
	if block != home {
		return v.dominators.dominates(home, block)
	}
	def := value.Op()
	return def.IsNil() || def.IsBefore(user) || isGraph(region)
}

// isGraph reports whether the order of operations in r is free.
func isGraph(r ir.Region) bool {
	return !r.IsNil() && r.HasOneBlock() && !r.Parent().IsNil() && mayHave(r.Parent(), ir.GraphRegions)
}

// firstUndominated finds the operand in root that upstream reports. It leaves
// out isolated operations, and operations directly in unreachable blocks.
func (v *verifier) firstUndominated(root ir.Operation) error {
	for pending := []ir.Operation{root}; len(pending) > 0; {
		parent := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for b := range parent.Blocks() {
			reachable := v.dominators.reaches(b)
			for op := b.First(); !op.IsNil(); op = op.Next() {
				for i := 0; reachable && i < op.NumOperands(); i++ {
					if !v.dominates(op.Operand(i), op, 0) {
						return dominanceError(op, i)
					}
				}
				if op.NumRegions() > 0 && !op.Is(ir.IsolatedFromAbove) {
					pending = append(pending, op)
				}
			}
		}
	}
	return nil
}

func dominanceError(op ir.Operation, i int) error {
	d := op.PlainErrorf("operand #%d does not dominate this use", i)
	def, home := op.Operand(i).Op(), op.Operand(i).Block()
	here, there := op.Block().Region(), regionOf(home)
	var where string
	switch {
	case home == op.Block():
		where = "in the same block"
	case there == here:
		where = "in the same region"
	case there.Contains(here):
		where = "in a parent region"
	case here.Contains(there):
		where = "in a child region"
	case def.IsNil():
		where = "neither in a parent nor in a child region"
	default:
		where = "is neither in a parent nor in a child region"
	}
	switch {
	case !def.IsNil():
		return d.Note(def.Loc(), "operand defined here (op %s)", where)
	case there.IsNil():
		return d.Note(ir.Location{}, " (block without parent)")
	}
	index := 0
	for b := home.Prev(); !b.IsNil(); b = b.Prev() {
		index++
	}
	var loc ir.Location
	if owner := there.Parent(); !owner.IsNil() {
		loc = owner.Loc()
	}
	return d.Note(loc, "operand defined as a block argument (block #%d %s)", index, where)
}
