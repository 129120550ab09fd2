package affine

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyFor(op ir.Operation, j judge) error {
	args := verify.Args(op.Region(0))
	if !args.Type(0).IsIndex() {
		return op.Errorf("expected body to have a single index argument for the induction variable")
	}
	var maps [len(bounds)]ir.AffineMap
	for i := range maps {
		maps[i] = op.Attr(bounds[i].forMap).AffineMap()
		if maps[i].NumInputs() == 0 {
			continue
		}
		inputs := verify.Operands(op).Slice(op.OperandRange(i))
		if err := j.checkInputs(inputs, maps[i].NumDims()); err != nil {
			return err
		}
	}
	for i, m := range maps {
		if len(m.Results()) == 0 {
			return bounds[i].emptyError(op)
		}
	}
	switch results := op.NumResults(); {
	case results == 0:
	case results != op.NumOperands()-maps[0].NumInputs()-maps[1].NumInputs():
		return op.Errorf("mismatch between the number of loop-carried values and results")
	case results != args.Len()-1:
		return op.Errorf("mismatch between the number of basic block args and results")
	}
	for i, m := range maps {
		if start, end := op.OperandRange(i); start == end && isLoneSymbol(m) {
			return bounds[i].missingOperandsError(op)
		}
	}
	return nil
}

func (b *bound) emptyError(op ir.Operation) error {
	return op.Errorf("expected %s bound map to have at least one result", b.name)
}

func (b *bound) missingOperandsError(op ir.Operation) error {
	return op.Errorf("expected an operand for each input of the %s bound map", b.name)
}

// A reduction is a way to combine the values that affine.parallel yields.
type reduction struct {
	name    string
	accepts func(ir.Type) bool // nil for one that LLVM 22 accepts on no type
}

// reductions is indexed by the values of arith's AtomicRMWKind.
var reductions = [...]reduction{
	{"addf", ir.Type.IsFloat},
	{"addi", ir.Type.IsInteger},
	{"andi", ir.Type.IsInteger},
	{"assign", func(ir.Type) bool { return true }},
	{"maximumf", ir.Type.IsFloat},
	{"maxnumf", nil},
	{"maxs", isSigned},
	{"maxu", isUnsigned},
	{"minimumf", ir.Type.IsFloat},
	{"minnumf", nil},
	{"mins", isSigned},
	{"minu", isUnsigned},
	{"mulf", ir.Type.IsFloat},
	{"muli", ir.Type.IsInteger},
	{"ori", ir.Type.IsInteger},
	{"xori", nil},
}

func isSigned(t ir.Type) bool   { return t.IsInteger() && t.Signedness() == ir.Signed }
func isUnsigned(t ir.Type) bool { return t.IsInteger() && t.Signedness() == ir.Unsigned }

func verifyParallel(op ir.Operation, j judge) error {
	lower, upper := &bounds[0], &bounds[1]
	counters, steps := int64(verify.Args(op.Region(0)).Len()), int64(len(op.Attr("steps").Elems()))
	numLower, numUpper := op.Attr(lower.parallelGroups).Type().NumElements(), op.Attr(upper.parallelGroups).Type().NumElements()
	if counters != steps || numLower != steps || numUpper != steps {
		return op.Errorf("the number of region arguments (%d) and the number of map groups for lower (%d) and "+
			"upper bound (%d), and the number of steps (%d) must all match", counters, numLower, numUpper, steps)
	}
	for i := range bounds {
		if err := bounds[i].checkGroups(op); err != nil {
			return err
		}
	}
	if err := checkReductions(op); err != nil {
		return err
	}

	lowerMap, upperMap := op.Attr(lower.parallelMap).AffineMap(), op.Attr(upper.parallelMap).AffineMap()
	operands, split := verify.Operands(op), lowerMap.NumInputs()
	if err := j.checkInputs(operands.Slice(0, split), lowerMap.NumDims()); err != nil {
		return err
	}
	switch err := j.checkInputs(operands.From(split), upperMap.NumDims()); {
	case err != nil:
		return err
	case operands.Len() < split:
		return lower.missingOperandsError(op)
	case operands.Len() < split+upperMap.NumInputs():
		return upper.missingOperandsError(op)
	}
	return nil
}

// checkGroups checks that the groups of a parallel loop's bound share out the
// results of its map.
func (b *bound) checkGroups(op ir.Operation) error {
	var total int64
	for _, size := range op.Attr(b.parallelGroups).IntValues() {
		if size == 0 {
			return b.emptyError(op)
		}
		total += int64(uint32(size))
	}
	if total != int64(len(op.Attr(b.parallelMap).AffineMap().Results())) {
		return op.Errorf("expected %s bounds map to have %d results", b.name, total)
	}
	return nil
}

func checkReductions(op ir.Operation) error {
	kinds := op.Attr("reductions").Elems()
	if len(kinds) != op.NumResults() {
		return op.Errorf("a reduction must be specified for each output")
	}
	for i, kind := range kinds {
		if accepts := reductions[kind.Int()].accepts; accepts == nil || !accepts(op.Result(i).Type()) {
			return op.Errorf("result type cannot match reduction attribute")
		}
	}
	return nil
}
