package ir_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
)

func TestAtomically(t *testing.T) {
	c, freed := newContext(), 0
	c.OnFree = func(ir.Entity, uint32) { freed++ }
	block, maker := c.NewBlock(), create(c, nil, 1, 0)
	user := create(c, maker.Results(), 0, 0)
	block.Append(maker)
	block.Append(user)
	edit := func(end func() error) error {
		return ir.Catch(func() error {
			return c.Atomically(nil, func() error {
				_, _ = user.Erase(), maker.Erase()
				for range 1000 { // which reuses their IDs, and grows the tables
					block.Append(create(c, nil, 2, 1))
				}
				return end()
			})
		})
	}
	for _, end := range []func() error{func() error { return errors.New("no") }, func() error { panic(ir.Refusal("no")) }} {
		if err := edit(end); err == nil || freed != 0 || block.NumOps() != 2 || block.Last() != user || user.Operand(0).Op() != maker || !maker.Result(0).HasOneUse() {
			t.Fatalf("got %v, and %d entities are freed", err, freed)
		}
	}
	if err := edit(func() error { return nil }); err != nil || freed != 3 || user.IsLive() || block.NumOps() != 1000 {
		t.Errorf("got %v, and %d entities are freed", err, freed)
	}
}

// The trees' entries are mixed in the tables, and among them are free ones for the edit to take.
func TestAtomicallyInOneTree(t *testing.T) {
	c := core.NewContext()
	var trees []ir.Operation
	for range 3 {
		trees = append(trees, c.Create(&ir.State{Def: c.OpDef("builtin.module"), Regions: make([]ir.Region, 1)}))
	}
	for _, i := range []int{0, 1, 2, 1, 0, 2, 0} {
		b := c.NewBlock()
		trees[i].Region(0).Append(b)
		var values []ir.Value
		for range 300 {
			values = append(values, b.AddArg(c.Index(), ir.Location{}))
		}
		for n := range 600 {
			op := create(c, values[len(values)-1-n%5:], 1+n%3, n%2, b)
			b.Append(op)
			values = append(values, op.Results()...)
		}
	}
	c.Discard(ir.Scrap{Ops: trees[2:]})
	describe := func() (all []any) {
		for _, tree := range trees[:2] {
			for op := range tree.PreOrder() {
				all = append(all, op, op.Block(), op.Prev(), op.Operands(), op.NumSuccessors(), op.NumRegions())
				values := op.Results()
				for b := range op.Blocks() {
					values = append(values, b.Args()...)
				}
				for _, v := range values {
					all = append(all, v, v.Type(), v.Index(), slices.Collect(v.Uses()))
				}
			}
		}
		return all
	}
	entry := trees[0].Region(0).Entry()
	for _, user := range []func() ir.Operation{
		func() ir.Operation { return create(c, entry.Last().Results(), 0, 0) },
		func() ir.Operation { return create(c, entry.Args()[:1], 0, 0) },
		func() ir.Operation { return create(c, nil, 0, 0, entry) },
	} {
		if op := user(); trees[0].Footprint() != nil || op.Erase() != nil {
			t.Error("a tree that is used from outside has a footprint")
		}
	}
	before, footprint := fmt.Sprint(describe()), trees[0].Footprint()
	if footprint == nil {
		t.Fatal("a tree that stands alone has no footprint")
	}
	err := c.Atomically(footprint, func() error {
		c.Discard(ir.Scrap{Blocks: slices.Collect(trees[0].Blocks())})
		b := c.NewBlock()
		trees[0].Region(0).Append(b)
		for range 5000 {
			b.Append(create(c, []ir.Value{b.AddArg(c.Int(1), ir.Location{})}, 2, 1))
		}
		return errors.New("no")
	})
	for range 5000 { // what is free again must not be in use
		create(c, create(c, nil, 2, 1).Results(), 1, 0)
	}
	if err == nil || fmt.Sprint(describe()) != before {
		t.Errorf("got %v, or the IR has changed", err)
	}
}
