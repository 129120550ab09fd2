package vector

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// isLoadable reports whether vector.load and vector.store can move a t in a memref of type base.
func isLoadable(base, t ir.Type) bool {
	return base.Rank() >= t.Rank() && (!t.IsScalable() && t.NumElements() == 1 || affine.IsLastDimUnitStride(base))
}

// movedType returns that of the vector that op loads or stores.
func movedType(op ir.Operation) ir.Type {
	if op.NumResults() > 0 && resultType(op).IsVector() {
		return resultType(op)
	}
	return op.TypeOf("valueToStore")
}

// foldContiguousCast keeps a cast that alone shows the last stride to be 1.
func foldContiguousCast(f *rewrite.Folding, op ir.Operation) bool {
	cast, ok := producer(op.Value("base"), "memref.cast")
	return ok && sourceType(cast).HasRank() && isLoadable(sourceType(cast), movedType(op)) && shaped.FoldMemRefCasts(f, op)
}

// accessNothing is for a masked access with no bit set.
func accessNothing(r *rewrite.Rewriter, op ir.Operation) bool {
	switch {
	case !isAll(op.Value("mask"), false):
		return false
	case op.NumResults() == 0:
		return r.Erase(op)
	case resultType(op).IsVector():
		return r.Replace(op, op.Value("pass_thru"))
	}
	return sourceType(op) == resultType(op) && r.Replace(op, op.Operand(0))
}

func accessWithKnownMask(r *rewrite.Rewriter, op ir.Operation) bool {
	switch base := op.Operand(0); {
	case !isAll(op.Value("mask"), true) || !isLoadable(base.Type(), movedType(op)):
		return accessNothing(r, op)
	case op.NumResults() == 0:
		return r.ReplaceWith(op, "vector.store", op.Value("valueToStore"), base, op.Values("indices"))
	default:
		return r.ReplaceWith(op, "vector.load", base, op.Values("indices"))
	}
}

// countsUp reports whether v is a vector of 0, 1, 2 and so on, of a fixed length.
func countsUp(v ir.Value) bool {
	t, a := v.Type(), iface.Constant(v)
	if t.Rank() != 1 || t.IsScalable() {
		return false
	}
	if !isDense(a) {
		return v.Op().Name() == "vector.step"
	}
	for i := range t.NumElements() {
		if n, ok := a.NumberAt(i).Int64(t.Elem().Signedness() != ir.Unsigned); !ok || n != i {
			return false
		}
	}
	return true
}

// accessInOrder is for a gather or a scatter of neighbours in a memref.
func accessInOrder(r *rewrite.Rewriter, op ir.Operation) bool {
	name := "vector.maskedload"
	if op.Name() == "vector.scatter" {
		if name = "vector.maskedstore"; op.NumResults() > 0 {
			return false
		}
	}
	return sourceType(op).IsMemRef() && !isMasked(op) && countsUp(op.Value("indices")) &&
		r.ReplaceWith(op, name, op.Operand(0), op.Values("offsets"), op.Value("mask"), op.Operand(op.NumOperands()-1))
}
