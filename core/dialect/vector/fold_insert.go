package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// fillsPosition reports whether what an insert stores has the shape of its place. The verifier
// compares only the ranks.
func fillsPosition(op ir.Operation) bool {
	t := sourceType(op)
	return !t.IsVector() || sameTail(t, resultType(op), t.Rank())
}

func foldInsertOverInsert(_ *rewrite.Folding, op ir.Operation) bool {
	inner, ok := producer(op.Operand(1), "vector.insert")
	if !ok || inner.Operand(1) == op.Operand(1) || inner.Inherent("static_position") != op.Inherent("static_position") ||
		!slices.Equal(inner.Values("dynamic_position"), op.Values("dynamic_position")) {
		return false
	}
	op.SetOperand(1, inner.Operand(1))
	return true
}

func insertToBroadcast(r *rewrite.Rewriter, op ir.Operation) bool {
	return sameVolume(sourceType(op), resultType(op)) && fillsPosition(op) && r.ReplaceWith(op, "vector.broadcast", op.Operand(0))
}

// sharedScalar returns the scalar of which op's first two operands are both broadcasts, if there is one.
func sharedScalar(op ir.Operation) (ir.Value, bool) {
	v, ok := input(op, "vector.broadcast")
	other, isBroadcast := producer(op.Operand(1), "vector.broadcast")
	return v, ok && isBroadcast && other.Operand(0) == v && !v.Type().IsVector()
}

func mixOfOneSplat(r *rewrite.Rewriter, op ir.Operation) bool {
	v, ok := sharedScalar(op)
	return ok && r.ReplaceWith(op, "vector.broadcast", v)
}

// insertsToElements replaces the last of a chain of inserts that leaves nothing of the first vector.
func insertsToElements(r *rewrite.Rewriter, op ir.Operation) bool {
	t := resultType(op)
	chain, count := closedChain(op), t.NumElements()
	if t.IsScalable() || count > int64(len(chain))+maxUnpacked {
		return false
	}
	var total int64
	for _, insert := range chain {
		total += min(sourceType(insert).NumElements(), count)
	}
	if total < count {
		return false
	}
	isSet, left, budget, needed := make([]bool, count), count, int64(maxUnpacked), 0
	for ; left > 0; needed++ {
		if needed == len(chain) {
			return false
		}
		start, end := extentOf(chain[needed])
		if budget -= end - start - 1; budget < 0 {
			return false
		}
		for i := start; i < end; i++ {
			if !isSet[i] {
				isSet[i], left = true, left-1
			}
		}
	}
	elements := make([]ir.Value, count)
	for _, insert := range slices.Backward(chain[:needed]) {
		start, _ := extentOf(insert)
		if elements[start] = insert.Operand(0); sourceType(insert).IsVector() {
			copy(elements[start:], r.Build("vector.to_elements", insert.Operand(0)).Results())
		}
	}
	return r.ReplaceWith(op, "vector.from_elements", elements)
}

// closedChain returns op and the inserts before it, if all are static, nothing else uses those,
// and no insert continues op.
func closedChain(op ir.Operation) (chain []ir.Operation) {
	for use := range op.Result(0).Uses() {
		if use.Index == 1 && use.Owner.Name() == "vector.insert" {
			return nil
		}
	}
	for ok := true; ok; op, ok = producer(op.Operand(1), "vector.insert") {
		if _, isStatic := positionOf(op); !isStatic || !fillsPosition(op) || chain != nil && !op.Result(0).HasOneUse() {
			return nil
		}
		chain = append(chain, op)
	}
	return chain
}

// extentOf returns the elements that a static insert sets, in row-major order.
func extentOf(insert ir.Operation) (start, end int64) {
	start = linear(resultType(insert), ints(insert, "static_position"))
	return start, start + sourceType(insert).NumElements()
}
