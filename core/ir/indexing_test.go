package ir_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
)

func TestIndexingFollowsEdits(t *testing.T) {
	c, random := core.NewContext(), rand.New(rand.NewPCG(1, 2))
	b := c.NewModule(ir.Location{}).Region(0).Entry()
	for range 5000 {
		ops := append(slices.Collect(b.Ops()), ir.Operation{})
		pick := func() ir.Operation { return ops[random.IntN(len(ops))] }
		if i := random.IntN(len(ops)); b.NumOps() != len(ops)-1 || b.Op(i) != ops[i] {
			t.Fatalf("wrong count %d or operation %d, of %d", b.NumOps(), i, len(ops)-1)
		}
		switch op := pick(); {
		case op.IsNil() || random.IntN(20) >= len(ops):
			b.Insert(c.NewModule(ir.Location{}), pick())
		case random.IntN(2) == 0:
			b.Insert(op, pick())
		default:
			c.Discard(ir.Scrap{Ops: []ir.Operation{op}})
		}
	}
}
