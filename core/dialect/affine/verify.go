package affine

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "affine.delinearize_index":
		return verifyDelinearize
	case "affine.linearize_index":
		return verifyLinearize
	case "affine.max", "affine.min":
		return verifyExtremum
	case "affine.yield":
		return verifyYield
	}
	return nil
}

// memoCheck has the checks that ask for the roles of operands.
func memoCheck(op string) verify.MemoCheck {
	var check func(op ir.Operation, j judge) error
	switch op {
	case "affine.apply":
		check = verifyApply
	case "affine.dma_start":
		check = verifyDMAStart
	case "affine.dma_wait":
		check = verifyDMAWait
	case "affine.for":
		check = verifyFor
	case "affine.if":
		check = verifyIf
	case "affine.load", "affine.vector_load":
		check = verifyLoad
	case "affine.parallel":
		check = verifyParallel
	case "affine.prefetch":
		check = verifyPrefetch
	case "affine.store", "affine.vector_store":
		check = verifyStore
	default:
		return nil
	}
	return func(op ir.Operation, memo *any) error { return check(op, judge{op, memo}) }
}

// checkInputs checks that the first numDims of inputs may be dimensions, and the
// others symbols.
func (j judge) checkInputs(inputs verify.Span, numDims int) error {
	for i := range inputs.Len() {
		switch v := inputs.At(i); {
		case i < numDims && !j.allows(v, dimension):
			return j.user.Errorf("operand cannot be used as a dimension id")
		case i >= numDims && !j.allows(v, symbol):
			return j.user.Errorf("operand cannot be used as a symbol")
		}
	}
	return nil
}

func operandCountError(op ir.Operation, noun string) error {
	return op.Errorf("operand count and %s dimension and symbol count must match", noun)
}

// verifyApply admits operands that have no role at all, since the op also serves
// outside affine code.
func verifyApply(op ir.Operation, j judge) error {
	m := op.Attr("map").AffineMap()
	switch {
	case op.NumOperands() != m.NumInputs():
		return operandCountError(op, "affine map")
	case len(m.Results()) != 1:
		return op.Errorf("mapping must produce one value")
	}
	for i := m.NumDims(); i < m.NumInputs(); i++ {
		if j.roleOf(op.Operand(i)) == dimension {
			return op.PlainErrorf("dimensional operand cannot be used as a symbol")
		}
	}
	return nil
}

func verifyExtremum(op ir.Operation) error {
	switch m := op.Attr("map").AffineMap(); {
	case op.NumOperands() != m.NumInputs():
		return operandCountError(op, "affine map")
	case len(m.Results()) == 0:
		return op.Errorf("affine map expect at least one result")
	}
	return nil
}

func verifyIf(op ir.Operation, j judge) error {
	set := op.Attr("condition").IntegerSet()
	if op.NumOperands() != set.NumDims()+set.NumSymbols() {
		return operandCountError(op, "condition integer set")
	}
	return j.checkInputs(verify.Operands(op), set.NumDims())
}

func verifyYield(op ir.Operation) error {
	parent := op.Parent()
	if name := parent.Name(); name != "affine.for" && name != "affine.if" && name != "affine.parallel" {
		return op.Errorf("only terminates affine.if/for/parallel regions")
	}
	switch values, results := verify.Operands(op), verify.Results(parent); {
	case values.Len() != results.Len():
		return op.Errorf("parent of yield must have same number of results as the yield operands")
	case !values.SameTypes(results):
		return op.Errorf("types mismatch between yield op and its parent")
	}
	return nil
}

func verifyDelinearize(op ir.Operation) error {
	err := checkBasis(op, op.NumResults(), "should return an index for each basis element and up to one extra index")
	if err == nil && slices.ContainsFunc(op.Attr("static_basis").Ints(), func(n int64) bool { return n <= 0 && n != ir.Dynamic }) {
		return op.Errorf("no basis element may be statically non-positive")
	}
	return err
}

func verifyLinearize(op ir.Operation) error {
	return checkBasis(op, op.Count("multi_index"), "should be passed a basis element for each index except possibly the first")
}

// checkBasis checks op's basis against the number of its indices, the first of
// which needs no bound. miscounted is the error for a basis of another length.
func checkBasis(op ir.Operation, indices int, miscounted string) error {
	switch basis := op.Attr("static_basis").Ints(); {
	case indices != len(basis) && indices != len(basis)+1:
		return op.Errorf("%s", miscounted)
	case verify.CountDynamic(basis) != op.Count("dynamic_basis"):
		return op.Errorf("mismatch between dynamic and static basis (kDynamic marker but no corresponding " +
			"dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite")
	}
	return nil
}
