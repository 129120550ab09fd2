package scf

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A space is the lower bounds, upper bounds and steps of an scf.forall or an scf.parallel.
type space [numControls][]rewrite.Folded

func isForall(op ir.Operation) bool { return op.Name() == "scf.forall" }

func spaceOf(op ir.Operation) (s space) {
	for i := range s {
		values := iface.Operands(op).Slice(op.OperandRange(i)).Values()
		if isForall(op) {
			s[i] = shaped.Mix(op.Context(), op.Inherent(controls[i].static).Ints(), values)
			continue
		}
		for _, v := range values {
			s[i] = append(s[i], rewrite.Folded{Value: v})
		}
	}
	return s
}

func (s *space) trips(dimension int) trips {
	return countTrips(s[0][dimension], s[1][dimension], s[2][dimension], number.Signed)
}

// isIrregular is for what the verifier of an scf.parallel lets pass, as upstream's does: more or
// fewer bounds than steps, or an initial value of another type than its result.
func isIrregular(op ir.Operation) bool {
	if isForall(op) {
		return false
	}
	steps := op.Count("step")
	return op.Count("lowerBound") != steps || op.Count("upperBound") != steps || !iface.Group(op, "initVals").SameTypes(iface.Results(op))
}

// initsOf returns the operands that follow the space.
func initsOf(op ir.Operation) []ir.Value {
	return iface.Operands(op).Slice(op.OperandRange(numControls)).Values()
}

// build inserts a loop of the kind of op, with an empty region. attrs may be nil.
func (s *space) build(r *rewrite.Rewriter, op ir.Operation, inits []ir.Value, attrs ir.Attribute) ir.Operation {
	parts := []any{attrs, ir.TypesOf(inits)}
	for i, list := range s {
		static, dynamic := shaped.Split(list)
		if parts = append(parts, dynamic); isForall(op) {
			parts = append(parts, controls[i].static, r.Context().DenseI64Array(static))
		}
	}
	return r.Build(op.Name(), append(parts, inits)...)
}

// dropTrivialDimensions removes those that run once, and the loop if none is left or one never runs.
func dropTrivialDimensions(r *rewrite.Rewriter, op ir.Operation) bool {
	if isForall(op) && len(op.Inherent("mapping").Elems()) > 0 || isIrregular(op) {
		return false
	}
	all, b := spaceOf(op), body(op, 0)
	var rest space
	var single []int
	for d := range all[0] {
		switch all.trips(d) {
		case never:
			return !rewrite.UsesItself(op) && r.Replace(op, initsOf(op)...)
		case once:
			single = append(single, d)
		default:
			for i := range rest {
				rest[i] = append(rest[i], all[i][d])
			}
		}
	}
	switch {
	case rest[0] != nil && single == nil, rewrite.UsesItself(op):
		return false
	case rest[0] == nil && isForall(op):
		return inlineForall(r, op, all[0])
	}
	m := rewrite.Mapping{}
	for _, d := range single {
		m[b.Arg(d)] = shaped.Value(r, all[0][d])
	}
	if rest[0] == nil {
		return inlineParallel(r, op, m)
	}
	var attrs ir.Attribute
	if isForall(op) {
		attrs = op.Attrs()
	}
	fresh := rest.build(r, op, initsOf(op), attrs)
	r.CloneBlocks(op.Region(0), fresh.Region(0), ir.Block{}, m)
	return r.Replace(op, fresh.Results()...)
}

// cloneBody inserts a copy of b but for its terminator.
func cloneBody(r *rewrite.Rewriter, b ir.Block, m rewrite.Mapping) {
	for op := b.First(); op != b.Last(); op = op.Next() {
		r.Clone(op, m)
	}
}

// inlineParallel runs the body once, for the counters in m, and then each reduction.
func inlineParallel(r *rewrite.Rewriter, op ir.Operation, m rewrite.Mapping) bool {
	reduce, results := body(op, 0).Last(), initsOf(op)
	cloneBody(r, body(op, 0), m)
	for i, init := range results {
		b := body(reduce, i)
		m[b.Arg(0)], m[b.Arg(1)] = init, m.Of(reduce.Operand(i))
		cloneBody(r, b, m)
		results[i] = m.Of(b.Last().Operand(0))
	}
	return r.Replace(op, results...)
}

// updatesOf returns the block that holds the insertions of an scf.forall.
func updatesOf(op ir.Operation) ir.Block { return body(body(op, 0).Last(), 0) }

// inlineForall runs the body once, and then each insertion into what the last has left.
func inlineForall(r *rewrite.Rewriter, op ir.Operation, counters []rewrite.Folded) bool {
	terminator, results := body(op, 0).Last(), initsOf(op)
	var targets []int
	for update := updatesOf(op).First(); !update.IsNil(); update = update.Next() {
		if update.Name() != "tensor.parallel_insert_slice" {
			return false
		}
		targets = append(targets, update.Value("dest").Index()-len(counters))
	}
	r.Inline(body(op, 0), append(shaped.Values(r, counters), results...)...)
	for update := body(terminator, 0).First(); !update.IsNil(); update, targets = update.Next(), targets[1:] {
		slice, result := shaped.SliceOf(update), &results[targets[0]]
		*result = slice.Build(r, "tensor.insert_slice", update.Operand(0), *result, result.Type()).Result(0)
	}
	return r.Replace(op, results...) && r.Erase(terminator)
}

// fixSingleCounters replaces the counters of the dimensions that run once, but have to stay.
func fixSingleCounters(r *rewrite.Rewriter, op ir.Operation) (changed bool) {
	s := spaceOf(op)
	for d, lower := range s[0] {
		if counter := body(op, 0).Arg(d); counter.HasUses() && s.trips(d) == once {
			changed = r.ReplaceUsesIf(counter, shaped.Value(r, lower), nil)
		}
	}
	return changed
}

func settleControls(r *rewrite.Rewriter, op ir.Operation) (changed bool) {
	for i, list := range spaceOf(op) {
		if shaped.Settle(list, shaped.AnySign) {
			static, dynamic := shaped.Split(list)
			op.SetValues(controls[i].dynamic, dynamic)
			op.SetAttr(controls[i].static, r.Context().DenseI64Array(static))
			changed = r.Modified(op)
		}
	}
	return changed
}

// measureOutput asks an output of an scf.forall for a size, and not its result.
func measureOutput(r *rewrite.Rewriter, op ir.Operation) bool {
	loop := op.Operand(0).Op()
	if !isForall(loop) {
		return false
	}
	output := iface.Inits(loop).At(op.Operand(0).Index())
	return output.Op() != loop && r.SetOperand(op, 0, output)
}

// dropIdleOutputs removes those whose result is unused, and those that nothing is inserted into.
func dropIdleOutputs(r *rewrite.Rewriter, op ir.Operation) bool {
	shared, outputs := sharedOuts(op), iface.Inits(op)
	var idle []int
	var kept []ir.Value
	for i := range shared.Len() {
		isBusy := false
		for use := range shared.At(i).Uses() {
			if isBusy = use.Owner.Has("ParallelCombiningOpInterface"); isBusy {
				break
			}
		}
		if isBusy && op.Result(i).HasUses() {
			kept = append(kept, outputs.At(i))
		} else {
			idle = append(idle, i)
		}
	}
	if idle == nil || rewrite.UsesItself(op) {
		return false
	}
	for update := range updatesOf(op).Ops() {
		if !op.Result(update.Value("dest").Index() - shared.Start()).HasUses() {
			r.Erase(update)
		}
	}
	for _, i := range idle {
		r.ReplaceUses(shared.At(i), outputs.At(i))
		r.ReplaceUses(op.Result(i), outputs.At(i))
	}
	rewrite.EraseArgs(body(op, 0), shared.Start(), idle)
	op.SetValues("outputs", kept)
	return r.DropResults(op, idle)
}

// shareUncast has an scf.forall share its outputs with the sizes that casts hide.
func shareUncast(r *rewrite.Rewriter, op ir.Operation) bool {
	outputs, shared, old, isCast := initsOf(op), sharedOuts(op), body(op, 0), false
	for i, v := range outputs {
		outputs[i] = shaped.Uncast(v)
		isCast = isCast || outputs[i].Type() != v.Type()
	}
	if !isCast {
		return false
	}
	var targets []int
	for update := updatesOf(op).First(); !update.IsNil(); update = update.Next() {
		i := update.Value("dest").Index() - shared.Start()
		targets = append(targets, i)
		if verify.SliceInBounds(update, outputs[i].Type().Shape(), update.Attr("static_offsets").Ints(),
			update.Attr("static_sizes").Ints(), update.Attr("static_strides").Ints()) != nil {
			return false
		}
	}
	// The block is filled apart, as nothing in it needs another visit yet.
	b, s := r.Context().NewBlock(), spaceOf(op)
	args := old.Args()
	r.AtEnd(b)
	for i, arg := range args {
		t := arg.Type()
		if i >= shared.Start() {
			t = outputs[i-shared.Start()].Type()
		}
		args[i] = shaped.Cast(r, b.AddArg(t, arg.Loc()), arg.Type())
	}
	r.Inline(old, args...)
	for update := body(b.Last(), 0).First(); !update.IsNil(); update, targets = update.Next(), targets[1:] {
		update.SetValues("dest", []ir.Value{b.Arg(shared.Start() + targets[0])})
	}
	r.Before(op)
	fresh := s.build(r, op, outputs, ir.Attribute{})
	fresh.SetAttr("mapping", op.Inherent("mapping"))
	fresh.Region(0).Append(b)
	return shaped.ReplaceCast(r, op, fresh.Results()...)
}

// joinParallelLoops makes one loop of two without reductions, if the outer holds nothing else
// and the space of the inner does not depend on it.
func joinParallelLoops(r *rewrite.Rewriter, op ir.Operation) bool {
	outer := body(op, 0)
	inner := onlyOp(outer)
	if inner.Name() != op.Name() || op.NumResults()+inner.NumResults() > 0 || isIrregular(op) || isIrregular(inner) {
		return false
	}
	for _, v := range inner.Operands() {
		if v.Block() == outer {
			return false
		}
	}
	s := spaceOf(op)
	for i, list := range spaceOf(inner) {
		s[i] = append(s[i], list...)
	}
	b, m := r.Context().NewBlock(), rewrite.Mapping{}
	for _, counter := range append(outer.Args(), body(inner, 0).Args()...) {
		m[counter] = b.AddArg(counter.Type(), counter.Loc())
	}
	r.AtEnd(b)
	cloneBody(r, body(inner, 0), m)
	r.Build("scf.reduce")
	r.Before(op)
	s.build(r, op, nil, ir.Attribute{}).Region(0).Append(b)
	return r.Erase(op)
}
