package ir_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
)

// checkIndexing asks for one position or, now and then, for enough to make a table.
func checkIndexing[T comparable](t *testing.T, random *rand.Rand, items []T, count int, at func(int) T) {
	t.Helper()
	for range 1 + 40*(random.IntN(8)/7) {
		if i := random.IntN(len(items)); count != len(items)-1 || at(i) != items[i] {
			t.Fatalf("wrong count %d or item %d, of %d", count, i, len(items)-1)
		}
	}
}

func TestIndexingOperationsFollowsEdits(t *testing.T) {
	c, random := core.NewContext(), rand.New(rand.NewPCG(1, 2))
	b := c.NewModule(ir.Location{}).Region(0).Entry()
	for range 5000 {
		ops := append(slices.Collect(b.Ops()), ir.Operation{})
		pick := func() ir.Operation { return ops[random.IntN(len(ops))] }
		checkIndexing(t, random, ops, b.NumOps(), b.Op)
		switch op := pick(); {
		case op.IsNil() || random.IntN(40) >= len(ops):
			b.Insert(c.NewModule(ir.Location{}), pick())
		case random.IntN(2) == 0:
			b.Insert(op, pick())
		default:
			c.Discard(ir.Scrap{Ops: []ir.Operation{op}})
		}
	}
}

func TestIndexingBlocksFollowsEdits(t *testing.T) {
	c, random := core.NewContext(), rand.New(rand.NewPCG(3, 4))
	r := c.NewModule(ir.Location{}).Region(0)
	for range 5000 {
		blocks := append(slices.Collect(r.Blocks()), ir.Block{})
		pick := func() ir.Block { return blocks[random.IntN(len(blocks))] }
		checkIndexing(t, random, blocks, r.NumBlocks(), r.Block)
		switch b := pick(); {
		case b.IsNil() || random.IntN(40) >= len(blocks):
			r.Insert(c.NewBlock(), pick())
		case random.IntN(2) == 0:
			r.Insert(b, pick())
		default:
			c.Discard(ir.Scrap{Blocks: []ir.Block{b}})
		}
	}
}

func TestOrderSurvivesCrowding(t *testing.T) {
	c, random := core.NewContext(), rand.New(rand.NewPCG(5, 6))
	b := c.NewModule(ir.Location{}).Region(0).Entry()
	var before ir.Operation
	for step := range 20_000 {
		op := c.NewModule(ir.Location{})
		b.Insert(op, before)
		switch random.IntN(1000) { // long runs at one place use up its gaps
		case 0:
			before = b.Op(random.IntN(b.NumOps()))
		case 1:
			before = b.First()
		default:
			if step/500%2 == 0 {
				before = op
			}
		}
		if prev, next := op.Prev(), op.Next(); !prev.IsNil() && !prev.IsBefore(op) || !next.IsNil() && !op.IsBefore(next) {
			t.Fatalf("operation %d is out of order", step)
		}
	}
	for op := b.First(); op != b.Last(); op = op.Next() {
		if !op.IsBefore(op.Next()) || op.Next().IsBefore(op) {
			t.Fatal("the block is out of order")
		}
	}
}

func TestArgumentsKeepTheirPlaces(t *testing.T) {
	c, random := core.NewContext(), rand.New(rand.NewPCG(7, 8))
	b, file := c.NewBlock(), c.Str("a")
	var want []ir.Value
	lines := map[ir.Value]uint32{}
	for step := range uint32(4000) {
		if len(want) > 0 && random.IntN(100) < 30+40*int(step/400%2) {
			i := random.IntN(len(want))
			if err := b.EraseArg(i); err != nil {
				t.Fatal(err)
			}
			want = slices.Delete(want, i, i+1)
		} else {
			want = append(want, b.AddArg(c.Index(), ir.FilePosition(file, step, 0)))
			lines[want[len(want)-1]] = step
		}
		if !slices.Equal(b.Args(), want) {
			t.Fatalf("wrong arguments at step %d", step)
		}
		for i, v := range want {
			if _, line, _ := v.Loc().AsPosition(); v.Index() != i || line != lines[v] {
				t.Fatalf("argument %d has index %d and line %d", i, v.Index(), line)
			}
		}
	}
}
