package affine

import (
	"math"

	algebra "github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// Lower inserts operations of arith, scf, memref and vector that do what op does, and returns the
// values for its results. They take op's blocks, with new terminators; the caller replaces op.
// The one with those comes last. op is any of the dialect's but affine.yield.
// If it cannot be lowered, nothing changes.
func Lower(r *rewrite.Rewriter, op ir.Operation) ([]ir.Value, error) {
	if err := checkDivisors(op); err != nil {
		return nil, err
	}
	var lowered ir.Operation
	switch name := op.Name(); name {
	case "affine.apply", "affine.min", "affine.max":
		return []ir.Value{formulaOf(op).expandExtremum(r, name == "affine.max")}, nil
	case delinearize:
		return arithmetic{r}.expandDelinearize(op), nil
	case linearize:
		return []ir.Value{arithmetic{r}.expandLinearize(op)}, nil
	case "affine.for":
		return lowerFor(r, op)
	case "affine.parallel":
		return lowerParallel(r, op)
	case "affine.if":
		lowered = lowerIf(r, op)
	case "affine.load":
		lowered = r.Build("memref.load", op.Operand(0), formulaOf(op).expandAll(r), op.ResultTypes(), "nontemporal", false)
	case "affine.vector_load":
		lowered = r.Build("vector.load", op.Operand(0), formulaOf(op).expandAll(r), op.ResultTypes(), "nontemporal", false)
	case "affine.store":
		lowered = r.Build("memref.store", op.Operand(0), op.Operand(1), formulaOf(op).expandAll(r), "nontemporal", false)
	case "affine.vector_store":
		lowered = r.Build("vector.store", op.Operand(0), op.Operand(1), formulaOf(op).expandAll(r), "nontemporal", false)
	case "affine.prefetch":
		lowered = r.Build("memref.prefetch", op.Operand(0), formulaOf(op).expandAll(r),
			"isWrite", op.Attr("isWrite"), "localityHint", op.Attr("localityHint"), "isDataCache", op.Attr("isDataCache"))
	case "affine.dma_wait":
		tag, rest := expandAccess(r, op, tagMap, op.Operands())
		lowered = r.Build("memref.dma_wait", tag, rest[0])
	case "affine.dma_start":
		source, rest := expandAccess(r, op, dmaParts[0].mapName, op.Operands())
		target, rest := expandAccess(r, op, dmaParts[1].mapName, rest)
		tag, rest := expandAccess(r, op, tagMap, rest)
		lowered = r.Build("memref.dma_start", source, target, rest[0], tag, rest[1:])
	default:
		return nil, op.Errorf("cannot be lowered")
	}
	return lowered.Results(), nil
}

// checkDivisors looks at the maps and the set that op's schema or syntax gives it.
func checkDivisors(op ir.Operation) error {
	for _, a := range op.Attrs().Entries() {
		exprs := a.Value.AffineMap().Results()
		if exprs == nil {
			exprs = a.Value.IntegerSet().Constraints()
		}
		if op.Def().Attr(a.Name()) == nil && len(op.Def().Schema.Attrs) > 0 {
			continue
		}
		for _, whole := range exprs {
			for e := range algebra.Walk(whole) {
				switch {
				case !isDivision(e) || e.RHS().Kind() != ir.AffineConstant || divisorOf(e).ok:
				case e.Kind() == ir.AffineMod:
					return op.PlainErrorf("modulo by non-positive value is not supported")
				default:
					return op.PlainErrorf("division by non-positive value is not supported")
				}
			}
		}
	}
	return nil
}

// expandAccess returns the memref that operands start with and its indices, and the operands after that access.
func expandAccess(r *rewrite.Rewriter, op ir.Operation, mapName string, operands []ir.Value) (access, rest []ir.Value) {
	f := bind(op.Attr(mapName).AffineMap(), operands[1:])
	return join(operands[:1], f.expandAll(r)), operands[1+f.numInputs():]
}

// terminate replaces the affine.yield that ends a region.
func terminate(r *rewrite.Rewriter, region ir.Region, name string, parts ...any) ir.Operation {
	yield := iface.LastOp(region)
	r.Before(yield)
	terminator := r.Build(name, append(parts, yield.Operands())...)
	r.Erase(yield)
	return terminator
}

func lowerFor(r *rewrite.Rewriter, op ir.Operation) ([]ir.Value, error) {
	lower, hasLower := bounds[0].ofFor(op)
	upper, hasUpper := bounds[1].ofFor(op)
	if !hasLower || !hasUpper {
		return nil, op.Errorf("expected an operand for each input of its bound maps")
	}
	loop := r.Build("scf.for", lower.expandExtremum(r, true), upper.expandExtremum(r, false), r.Index(op.Inherent("step").Int()),
		op.Values("inits"), op.ResultTypes(), op.Region(0))
	terminate(r, loop.Region(0), "scf.yield")
	return loop.Results(), nil
}

func lowerIf(r *rewrite.Rewriter, op ir.Operation) ir.Operation {
	set, f := conditionOf(op)
	a, zero, all := arithmetic{r}, r.Index(0), ir.Value{}
	for i, e := range f.results {
		predicate := "sge"
		if set.IsEquality(i) {
			predicate = "eq"
		}
		if holds := a.compare(predicate, f.expand(r, e), zero); i == 0 {
			all = holds
		} else {
			all = a.op("arith.andi", all, holds)
		}
	}
	if all.IsNil() {
		all = r.Constant(f.c.Bool(true))
	}
	lowered := r.Build("scf.if", all, op.ResultTypes(), op.Region(0), op.Region(1))
	for i := range lowered.NumRegions() {
		if !lowered.Region(i).IsEmpty() {
			terminate(r, lowered.Region(i), "scf.yield")
		}
	}
	return lowered
}

func lowerParallel(r *rewrite.Rewriter, op ir.Operation) ([]ir.Value, error) {
	kinds, types := op.Inherent("reductions").Elems(), op.ResultTypes()
	for i, t := range types {
		if name := reductions[kinds[i].Int()].name; neutral(name, t).IsNil() {
			return nil, op.Errorf("cannot be lowered: arith has no reduction '%s' of %s", name, t)
		}
	}
	var limits [len(bounds)][]ir.Value
	var steps, inits []ir.Value
	rest, body := parallelBounds(op), op.Region(0).Entry()
	sizes := [...][]int64{op.Inherent(bounds[0].parallelGroups).IntValues(), op.Inherent(bounds[1].parallelGroups).IntValues()}
	for dim := range body.NumArgs() {
		for i, f := range rest {
			n := sizes[i][dim]
			limits[i], rest[i].results = append(limits[i], f.withResults(f.results[:n]).expandExtremum(r, i == 0)), f.results[n:]
		}
	}
	for _, step := range op.Inherent("steps").Elems() {
		steps = append(steps, r.Index(step.Int()))
	}
	if steps == nil { // The body runs once, and scf.parallel needs a dimension.
		limits[0], steps = []ir.Value{r.Index(0)}, []ir.Value{r.Index(1)}
		limits[1] = steps
		body.AddArg(r.Context().Index(), op.Loc())
	}
	var regions []any // of the scf.reduce: op's own is empty by then
	for i, t := range types {
		inits, regions = append(inits, r.Constant(neutral(reductions[kinds[i].Int()].name, t))), append(regions, op.Region(0))
	}
	loop := r.Build("scf.parallel", limits[0], limits[1], steps, inits, types, op.Region(0))
	reduce := terminate(r, loop.Region(0), "scf.reduce", regions...)
	for i, t := range types {
		r.Loc = op.Loc()
		b := r.NewBlock(reduce.Region(i), ir.Block{}, t, t)
		r.Build("scf.reduce.return", r.Value("arith."+reductions[kinds[i].Int()].name, b.Arg(0), b.Arg(1), t))
	}
	return loop.Results(), nil
}

// neutral returns the value that a reduction starts from. It is nil unless arith has an operation of that name and type.
func neutral(name string, t ir.Type) ir.Attribute {
	c := t.Context()
	if t.IsInteger() && !t.IsSignless() {
		return ir.Attribute{}
	}
	switch name {
	case "addi", "ori":
		return c.Integer(t, 0)
	case "muli":
		return c.Integer(t, 1)
	case "andi":
		return c.Integer(t, -1)
	case "addf":
		return c.FloatValue(t, 0)
	case "mulf":
		return c.FloatValue(t, 1)
	case "maximumf", "minimumf":
		end := t.Format().Float(math.Inf(1))
		if !end.IsInf() {
			end = t.Format().Largest()
		}
		return c.Number(t, end.WithSign(name == "maximumf").Pattern())
	}
	return ir.Attribute{}
}
