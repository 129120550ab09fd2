package ir_test

import (
	"errors"
	"testing"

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
			return c.Atomically(func() error {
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
