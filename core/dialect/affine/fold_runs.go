package affine

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// joinRuns makes one digit of each run of an affine.linearize_index's that one affine.delinearize_index
// gives in that order and with those sizes. That then gives the joint digit, and another one its parts.
func joinRuns(r *rewrite.Rewriter, op ir.Operation) bool {
	var digits []ir.Value
	var basis []rewrite.Folded
	var outdated []ir.Operation
	var replacements [][]ir.Value
	sizes := basisOf(op)
	bases := map[ir.Operation][]rewrite.Folded{} // of the sources; nil for one that has had its run
	for i := 0; i < len(sizes); {
		digit, size, length := op.Operand(i), sizes[i], 1
		source := digit.Op()
		if _, ok := bases[source]; !ok && source.Name() == delinearize && !usesResultOf(source, op) && !usesResultOf(source, source) {
			bases[source] = basisOf(source)
		}
		if own := bases[source]; own != nil {
			length = runAt(op, sizes, i, own)
			if start, run := digit.Index(), sizes[i:i+length]; length > 1 {
				r.Before(source)
				r.Loc = op.Loc()
				size, digit, bases[source] = product(r, run), source.Operand(0), nil
				if r.Loc = source.Loc(); length < len(own) {
					outer := takeApart(r, digit, append(append(own[:start:start], size), own[start+length:]...))
					digit = outer[start]
					outdated = append(outdated, source)
					replacements = append(replacements, join(join(outer[:start], takeApart(r, digit, run)), outer[start+1:]))
				}
			}
		}
		digits, basis, i = append(digits, digit), append(basis, size), i+length
	}
	if len(digits) == len(sizes) {
		return false
	}
	r.Before(op)
	r.Replace(op, putTogether(r, digits, basis, op))
	for i, source := range outdated {
		r.Replace(source, replacements[i]...)
	}
	return true
}

// runAt returns how many of op's digits from the i-th on can be joined. own is the basis of the operation that gives that one.
func runAt(op ir.Operation, sizes []rewrite.Folded, i int, own []rewrite.Folded) int {
	source, start, first := op.Operand(i).Op(), op.Operand(i).Index(), sizes[i]
	if first != own[start] && (start > 0 || i > 0 && (own[0] != noSize || !isDisjoint(op))) {
		return 1
	}
	length, isShared := 0, false
	static, dims := limit{1, true}, 0
	for ; i+length < len(sizes) && start+length < len(own); length++ {
		digit, size := op.Operand(i+length), sizes[i+length]
		if digit != source.Result(start+length) || length > 0 && size != own[start+length] {
			break
		}
		// The product of the sizes has to be positive, and affine.
		if n, ok := shaped.Int(size); ok {
			static = static.apply(ir.AffineMul, limit{n, n > 0})
		} else if size != noSize && nearbyRole(size.Value) == dimension {
			dims++
		}
		if !static.ok || dims > 1 {
			break
		}
		isShared = isShared || !digit.HasOneUse()
	}
	// The source is to take op's size for its first digit, which promises nothing to other users.
	if first != own[start] && first != noSize && (isShared && length < len(own) || !first.Value.IsNil() && !shaped.Precedes(first.Value, source)) {
		return 1
	}
	return max(length, 1)
}

func product(r *rewrite.Rewriter, sizes []rewrite.Folded) rewrite.Folded {
	if sizes[0] == noSize {
		return noSize
	}
	f := formula{c: r.Context()}
	e := f.c.Constant(1)
	for _, size := range sizes {
		if n, ok := shaped.Int(size); ok {
			e = e.MulConst(n)
		} else {
			e = e.Mul(f.add(size.Value, false))
		}
	}
	if n, ok := e.Const(); ok {
		return shaped.Static(f.c, n)
	}
	return rewrite.Folded{Value: f.withResults([]ir.AffineExpr{e}).apply(r)}
}
