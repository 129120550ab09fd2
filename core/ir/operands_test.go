package ir_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
)

func TestSetOperandsKeepsUseLists(t *testing.T) {
	c, r := newContext(), rand.New(rand.NewPCG(1, 2))
	values, target := create(c, nil, 3, 0).Results(), c.NewBlock()
	ops := []ir.Operation{create(c, nil, 0, 0, target, target), create(c, values, 0, 0), create(c, values, 0, 0, target)}
	for range 2000 {
		op, operands := ops[r.IntN(len(ops))], make([]ir.Value, r.IntN(20))
		for i := range operands {
			operands[i] = values[r.IntN(len(values))]
		}
		if op.SetOperands(operands); !slices.Equal(op.Operands(), operands) {
			t.Fatal("the operands are not those given")
		}
		uses := 0
		for _, v := range values {
			for use := range v.Uses() {
				if uses++; use.Owner.Operand(use.Index) != v {
					t.Fatal("a use is of another value")
				}
			}
		}
		for use := range target.Uses() {
			if uses++; use.Owner.Successor(use.Index) != target {
				t.Fatal("a use is of another block")
			}
		}
		if want := 3 + ops[0].NumOperands() + ops[1].NumOperands() + ops[2].NumOperands(); uses != want {
			t.Fatalf("%d uses are listed, want %d", uses, want)
		}
	}
}
