package scf

import (
	"github.com/mlirkit/mlirkit/core/dialect/arith"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// partsOf returns the scf.condition of an scf.while, what that passes on, and the block that gets it.
func partsOf(op ir.Operation) (test ir.Operation, passed iface.Span, after ir.Block) {
	test = body(op, 0).Last()
	return test, iface.Operands(test).From(1), body(op, 1)
}

// passTrue makes the condition a constant where it is passed to the body.
func passTrue(r *rewrite.Rewriter, op ir.Operation) bool {
	test, passed, after := partsOf(op)
	var truth ir.Value
	for i := range passed.Len() {
		if passed.At(i) == test.Operand(0) && after.Arg(i).HasUses() {
			if truth.IsNil() {
				truth = r.Constant(r.Context().Bool(true))
			}
			r.ReplaceUses(after.Arg(i), truth)
		}
	}
	return !truth.IsNil()
}

// decideRepeatedComparison folds a comparison in the body that is the condition, or its opposite.
func decideRepeatedComparison(r *rewrite.Rewriter, op ir.Operation) (changed bool) {
	test, passed, after := partsOf(op)
	held := test.Operand(0).Op()
	if held.Name() != "arith.cmpi" {
		return false
	}
	steps := 0
	for i := range passed.Len() {
		for side := range 2 {
			if passed.At(i) != held.Operand(side) {
				continue
			}
			for use := range after.Arg(i).Uses() {
				again := use.Owner
				if steps++; again.Name() != held.Name() || again.Operand(1-side) != held.Operand(1-side) {
					continue
				}
				p, q := held.IntAttr("predicate"), again.IntAttr("predicate")
				if p == q || p == arith.Inverse(q) {
					r.Loc = again.Loc()
					changed = r.Replace(again, r.Constant(r.Context().Bool(p == q)))
				}
			}
		}
	}
	r.Searched(op, steps)
	return changed
}

// passInOrder sorts what the scf.condition passes on, if that is just the arguments of its block.
func passInOrder(r *rewrite.Rewriter, op ir.Operation) bool {
	test, passed, after := partsOf(op)
	before, inOrder := test.Block(), true
	if passed.Len() != before.NumArgs() {
		return false
	}
	for i := range passed.Len() {
		v := passed.At(i)
		if inOrder = inOrder && v.Index() == i; !v.IsArgument() || v.Block() != before {
			return false
		}
	}
	if inOrder {
		return false
	}
	places, isTaken := make([]int, passed.Len()), make([]bool, passed.Len())
	for i := range places {
		if places[i] = passed.At(i).Index(); isTaken[places[i]] {
			return false
		}
		isTaken[places[i]] = true
	}
	types := before.ArgTypes()
	r.Before(test)
	r.ReplaceWith(test, "scf.condition", test.Operand(0), before.Args())
	r.Before(op)
	fresh := r.Build("scf.while", op.Operands(), types)
	r.Inline(before, r.NewBlock(fresh.Region(0), ir.Block{}, types...).Args()...)
	b, args, results := r.NewBlock(fresh.Region(1), ir.Block{}, types...), after.Args(), op.Results()
	for i, place := range places {
		args[i], results[i] = b.Arg(place), fresh.Result(place)
	}
	r.Inline(after, args...)
	return r.Replace(op, results...)
}

// sinkLastIf moves what an scf.if on the loop's condition does, just before the test, to the
// start of the body.
func sinkLastIf(r *rewrite.Rewriter, op ir.Operation) bool {
	test, passed, after := partsOf(op)
	branch := test.Prev()
	if branch.Name() != "scf.if" || branch.Operand(0) != test.Operand(0) || !onlyYields(body(branch, 1)) {
		return false
	}
	// What the branch takes from its block is passed on too.
	then, operands := body(branch, 0), test.Operands()
	handed := rewrite.Mapping{}
	for user := range branch.PostOrder() {
		for i := range user.NumOperands() {
			if v := user.Operand(i); v.Block() == test.Block() && blockIn(branch, user) == then {
				if handed.Of(v) == v {
					handed[v], operands = after.AddArg(v.Type(), op.Loc()), append(operands, v)
				}
				r.SetOperand(user, i, handed[v])
			}
		}
	}
	for i := range passed.Len() {
		if v := passed.At(i); v.Op() == branch {
			operands[1+i] = body(branch, 1).Last().Operand(v.Index())
			r.ReplaceUses(after.Arg(i), then.Last().Operand(v.Index()))
		}
	}
	fresh := r.Build("scf.while", op.Operands(), after.ArgTypes(), op.Region(0), op.Region(1))
	test.SetOperands(operands)
	r.Modified(test)
	r.Erase(then.Last())
	r.AtStart(after)
	r.Inline(then)
	return r.Erase(branch) && r.Replace(op, fresh.Results()[:op.NumResults()]...)
}
