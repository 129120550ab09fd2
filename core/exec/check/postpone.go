package check

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// An operation that [iface.MaySpoil] is harmless in itself, so passes move it to where its result may never be needed,
// as out of a loop that does not run. There its checks are postponed: if one fails, the result is a stand-in of zeros,
// and the assertion comes where that, or anything computed from it, is first needed.

// A debt is a postponed check.
type debt struct {
	ok            ir.Value
	kind, message string
	op            ir.Operation
	paidIn        ir.Block // the last in which it was asserted
}

// mostDebts bounds those of one operation, and so the assertions for each use.
const mostDebts = 32

// isPassage reports whether op only runs its regions, or does not. The uses in any other's, or in an idle one's, count as its own.
func isPassage(op ir.Operation) bool {
	return op.Is(ir.IsolatedFromAbove) || op.Has("RegionBranchOpInterface") || op.Has("LoopLikeOpInterface")
}

// userOf returns the operation that stands for a use of a value of the block home.
func (c *checker) userOf(use ir.Use, home ir.Block) ir.Operation {
	user := use.Owner
	for op := user; !op.IsNil() && op.Block().Region() != home.Region(); {
		if op = op.Parent(); !op.IsNil() && (!isPassage(op) || c.isIdle[op]) {
			user = op
		}
	}
	return user
}

// findIdle marks the operations that may run anywhere, and whose results nothing in their own block is sure to need.
func (c *checker) findIdle(ops []ir.Operation) {
	if !slices.ContainsFunc(ops, iface.MaySpoil) {
		return
	}
	for _, op := range slices.Backward(ops[1:]) {
		isIdle := !op.Is(ir.Terminator) && op.Parent().Name() != "vector.mask" && iface.IsPure(op) && !iface.MayTrap(op)
		for i := 0; isIdle && i < op.NumResults(); i++ {
			for use := range op.Result(i).Uses() {
				user := c.userOf(use, op.Block())
				isIdle = isIdle && (user.Block() != op.Block() || c.isIdle[user])
			}
		}
		if isIdle {
			c.isIdle[op] = true
		}
	}
}

// pay asserts some debts in front of an operation, but for those that are already asserted on the way there.
func (c *checker) pay(debts []*debt, user ir.Operation) {
	for _, d := range debts {
		isPaid := false
		for at := user; !d.paidIn.IsNil() && !at.IsNil() && !isPaid; at = at.Parent() {
			isPaid = at.Block() == d.paidIn
		}
		if !isPaid && !c.onlyGuards {
			d.paidIn = user.Block()
			c.assert(d, user)
		}
	}
}

// passOn gives the debts of op to the users of its results. Earlier ones come first, as they may be why later ones fail.
func (c *checker) passOn(op ir.Operation, debts []*debt) {
	if len(debts) > mostDebts {
		all := *debts[mostDebts/2]
		all.ok, all.op, all.paidIn = c.allHold(debts[mostDebts/2:]), c.op, ir.Block{}
		all.message = "'" + c.op.Name() + "' op depends on one of many operations that has failed a check"
		debts = append(debts[:mostDebts/2:mostDebts/2], &all)
	}
	for _, v := range op.Results() {
		for use := range v.Uses() {
			user := c.userOf(use, op.Block())
			for _, d := range debts {
				if !c.isOwed[owing{user, d}] {
					c.isOwed[owing{user, d}], c.owed[user] = true, append(c.owed[user], d)
				}
			}
		}
	}
}

type owing struct {
	user ir.Operation
	debt *debt
}

func (c *checker) allHold(debts []*debt) ir.Value {
	ok := yes
	for _, d := range debts {
		ok = c.and(ok, computed(d.ok))
	}
	return ok.v
}

// guard makes c.op run only if its postponed checks hold. It returns the operation that now gives its result.
func (c *checker) guard() ir.Operation {
	op := c.op
	if len(c.postponed) == 0 || op.Result(0).Type().IsMemRef() { // a view touches no memory
		return op
	}
	t := op.Result(0).Type()
	choice := c.create("scf.if", []ir.Type{t}, c.allHold(c.postponed))
	op.Result(0).ReplaceAllUses(choice.Result(0))
	for i := range 2 {
		block := c.ctx.NewBlock()
		choice.Region(i).Append(block)
		c.before = choice
		c.before = c.create("scf.yield", nil, op.Result(0))
		c.before.Detach()
		if i == 0 {
			op.Detach()
			block.Append(op)
		}
		if block.Append(c.before); i == 1 {
			c.before.SetOperand(0, c.standIn(t))
		}
	}
	c.before = choice
	return choice
}

// standIn returns a value of type t on which operations that cannot trap may compute.
func (c *checker) standIn(t ir.Type) ir.Value {
	element := t
	if t.IsVector() {
		element = t.Elem()
	}
	switch {
	case t.IsTensor():
		operands := []ir.Value{c.standIn(t.Elem())}
		for _, size := range t.Shape() {
			if size == ir.Dynamic {
				operands = append(operands, c.index(zero))
			}
		}
		return c.compute("tensor.splat", t, operands...).v
	case element.IsIndex() || element.IsInteger() && element.IsSignless():
		return c.value(zero, t)
	case element.IsFloat():
		x := c.compute("arith.constant", element)
		x.v.Op().SetAttr("value", c.ctx.FloatValue(element, 0))
		return c.value(x, t)
	case t.Kind() == ir.ComplexType && t.Elem().IsFloat():
		part := c.standIn(t.Elem())
		return c.compute("complex.create", t, part, part).v
	}
	return c.compute("ub.poison", t).v // nothing computes on it
}

// inOrderOfUse returns ops with the idle ones first, and each of those after the idle ones that it uses.
// Blocks need not be listed in the order in which they run.
func (c *checker) inOrderOfUse(ops []ir.Operation) (ordered []ir.Operation) {
	waits, isIdle := map[ir.Operation]int{}, c.isIdle
	eachUser := func(op ir.Operation, visit func(ir.Operation)) {
		for _, v := range op.Results() {
			for use := range v.Uses() {
				if user := c.userOf(use, op.Block()); isIdle[user] {
					visit(user)
				}
			}
		}
	}
	for op := range isIdle {
		eachUser(op, func(user ir.Operation) { waits[user]++ })
	}
	for _, op := range ops {
		if isIdle[op] && waits[op] == 0 {
			ordered = append(ordered, op)
		}
	}
	for i := 0; i < len(ordered); i++ { // a cycle, which is never reached, is left out
		eachUser(ordered[i], func(user ir.Operation) {
			if waits[user]--; waits[user] == 0 {
				ordered = append(ordered, user)
			}
		})
	}
	return append(ordered, slices.DeleteFunc(ops, func(op ir.Operation) bool { return isIdle[op] })...)
}
