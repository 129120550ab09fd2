package rewrite

import (
	"github.com/mlirkit/mlirkit/core/internal/grow"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A worklist is a stack that holds each operation once. One that is erased need not be taken off.
type worklist struct {
	ops       []ir.Ref
	positions ir.Side[uint32] // where each was last put
}

func (w *worklist) push(op ir.Operation) {
	position := w.positions.At(op.ID())
	if int(*position) >= len(w.ops) || w.ops[*position] != op.Ref() {
		*position, w.ops = uint32(len(w.ops)), append(grow.Doubling(w.ops, 1), op.Ref())
	}
}

// pop returns the last operation that is still in a block, or nil.
func (w *worklist) pop(c *ir.Context) ir.Operation {
	for len(w.ops) > 0 {
		op := w.ops[len(w.ops)-1].In(c)
		if w.ops = w.ops[:len(w.ops)-1]; op.IsPlaced() {
			return op
		}
	}
	return ir.Operation{}
}

func (w *worklist) reverse() {
	for i, j := 0, len(w.ops)-1; i <= j; i, j = i+1, j-1 {
		w.ops[i], w.ops[j] = w.ops[j], w.ops[i]
		*w.positions.At(w.ops[i].ID()), *w.positions.At(w.ops[j].ID()) = uint32(i), uint32(j)
	}
}
