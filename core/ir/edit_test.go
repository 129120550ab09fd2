package ir_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
)

func newContext() *ir.Context { return ir.NewContext(nil, nil) }

func create(c *ir.Context, operands []ir.Value, results, regions int, successors ...ir.Block) ir.Operation {
	return c.Create(&ir.State{
		Def:        c.OpDef("test.op"),
		Operands:   operands,
		Types:      slices.Repeat([]ir.Type{c.Index()}, results),
		Regions:    make([]ir.Region, regions),
		Successors: successors,
	})
}

func refusal(f func()) error {
	return ir.Catch(func() error {
		f()
		return nil
	})
}

// A forest is IR under random edits, with every handle that was ever made.
type forest struct {
	*rand.Rand
	c      *ir.Context
	ops    []ir.Operation
	blocks []ir.Block
}

func pick[T any](f *forest, items []T) (item T, ok bool) {
	if len(items) == 0 {
		return item, false
	}
	return items[f.IntN(len(items))], true
}

func (f *forest) values() (all []ir.Value) {
	for _, op := range f.ops {
		all = append(all, op.Results()...)
	}
	for _, b := range f.blocks {
		all = append(all, b.Args()...)
	}
	return all
}

func (f *forest) adopt(root ir.Operation) {
	for op := range root.PreOrder() {
		f.ops = append(f.ops, op)
		f.blocks = slices.AppendSeq(f.blocks, op.Blocks())
	}
}

func (f *forest) edit() {
	op, hasOp := pick(f, f.ops)
	b, hasBlock := pick(f, f.blocks)
	values := f.values()
	v, hasValue := pick(f, values)
	w, _ := pick(f, values)
	switch n := f.IntN(12); {
	case n < 2:
		var operands []ir.Value
		var successors []ir.Block
		if hasValue {
			operands = slices.Repeat([]ir.Value{v, w}, f.IntN(3)*f.IntN(6))
		}
		if hasBlock && f.IntN(8) == 0 {
			successors = []ir.Block{b}
		}
		f.adopt(create(f.c, operands, f.IntN(3), f.IntN(3), successors...))
	case n == 2 && hasOp && op.NumRegions() > 0:
		f.blocks = append(f.blocks, f.c.NewBlock())
		op.Region(f.IntN(op.NumRegions())).Append(f.blocks[len(f.blocks)-1])
	case n == 3 && hasOp && hasBlock:
		_ = refusal(func() { b.Insert(op, b.First()) })
	case n == 4 && hasOp && hasBlock:
		_ = refusal(func() { b.Append(op) })
	case n == 5 && hasBlock:
		b.AddArg(f.c.Index(), ir.Location{})
	case n == 6 && hasBlock && b.NumArgs() > 0:
		_ = b.EraseArg(f.IntN(b.NumArgs()))
	case n == 7 && hasValue:
		v.ReplaceAllUses(w)
	case n == 8 && hasOp && len(f.ops) < 60:
		f.adopt(op.Clone())
	case n == 9 && hasOp && hasBlock && op.NumRegions() > 0:
		_ = refusal(func() { op.Region(0).Insert(b, op.Region(0).Entry()) })
	case hasOp:
		_ = op.Erase()
	}
	f.ops = slices.DeleteFunc(f.ops, func(op ir.Operation) bool { return !op.IsLive() })
	f.blocks = slices.DeleteFunc(f.blocks, func(b ir.Block) bool { return !b.IsLive() })
}

// check compares every link with its inverse.
func (f *forest) check(t *testing.T) {
	uses, reached := 0, 0
	for _, op := range f.ops {
		uses += op.NumOperands() + op.NumSuccessors()
		if op.Parent().IsNil() {
			pre, post := slices.Collect(op.PreOrder()), slices.Collect(op.PostOrder())
			if reached += len(pre); len(pre) != len(post) || pre[0] != post[len(post)-1] {
				t.Fatalf("the walks visit %d and %d operations", len(pre), len(post))
			}
		}
	}
	for _, v := range f.values() {
		for use := range v.Uses() {
			if uses--; use.Owner.Operand(use.Index) != v {
				t.Fatal("a use is not of its value")
			}
		}
	}
	for _, b := range f.blocks {
		for use := range b.Uses() {
			if uses--; use.Owner.Successor(use.Index) != b {
				t.Fatal("a use is not of its block")
			}
		}
		for i, arg := range b.Args() {
			if arg.Index() != i || arg.Block() != b {
				t.Fatal("an argument has lost its place")
			}
		}
		var prev ir.Operation
		for op := range b.Ops() {
			if op.Block() != b || op.Prev() != prev || !prev.IsNil() && (!prev.IsBefore(op) || op.IsBefore(prev)) {
				t.Fatal("an operation has lost its place")
			}
			prev = op
		}
		if b.Last() != prev || !slices.Contains(slices.Collect(b.Region().Blocks()), b) {
			t.Fatal("a block has lost its place")
		}
	}
	if uses != 0 || reached != len(f.ops) {
		t.Fatalf("%d uses are in no list; walks reach %d of %d operations", uses, reached, len(f.ops))
	}
}

func FuzzEdits(f *testing.F) {
	for seed := range uint64(12) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		forest := &forest{Rand: rand.New(rand.NewPCG(seed, 0)), c: newContext()}
		for range 600 {
			forest.edit()
			forest.check(t)
		}
	})
}

func TestStaleHandlesAreNotAliased(t *testing.T) {
	c := newContext()
	old := create(c, nil, 1, 1)
	value, region := old.Result(0), old.Region(0)
	if err := old.Erase(); err != nil {
		t.Fatal(err)
	}
	if reused := create(c, nil, 1, 1); reused.ID() != old.ID() || reused == old {
		t.Fatalf("the storage was not reused, or the handle was: %v, %v", old, reused)
	}
	for name, use := range map[string]func(){
		"operation": func() { old.Name() },
		"value":     func() { value.Type() },
		"region":    func() { region.IsEmpty() },
		"operand":   func() { create(c, []ir.Value{value}, 0, 0) },
	} {
		if err := refusal(use); !errors.Is(err, ir.ErrStale) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestForeignParts(t *testing.T) {
	c, other := newContext(), newContext()
	op, alien := create(c, nil, 1, 0), create(other, nil, 1, 0)
	for name, use := range map[string]func(){
		"operand":   func() { create(c, alien.Results(), 0, 0) },
		"type":      func() { op.Result(0).SetType(other.Index()) },
		"attribute": func() { op.SetAttr("a", other.Unit()) },
		"element":   func() { c.Complex(other.Int(8)) },
		"location":  func() { op.SetLoc(other.FileRange("f", 1, 1, 1, 1)) },
		"insertion": func() { c.NewBlock().Append(alien) },
	} {
		if err := refusal(use); !errors.Is(err, ir.ErrForeign) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestEraseRefusesWhatIsUsed(t *testing.T) {
	c := newContext()
	module := c.NewModule(ir.Location{})
	inner := create(c, nil, 1, 0)
	module.Region(0).Entry().Append(inner)
	user := create(c, inner.Results(), 0, 0)
	if err := module.Erase(); err == nil || !inner.IsLive() {
		t.Fatalf("erased a module whose value is used outside it: %v", err)
	}
	if err := errors.Join(user.Erase(), module.Erase()); err != nil || inner.IsLive() {
		t.Fatal(err)
	}
}

func TestDeepNestingNeedsNoRecursion(t *testing.T) {
	const depth = 100_000
	c := newContext()
	root := create(c, nil, 0, 0)
	for range depth {
		b := c.NewBlock()
		b.Append(root)
		root = create(c, nil, 0, 1)
		root.Region(0).Append(b)
	}
	if n := len(slices.Collect(root.PostOrder())); n != depth+1 {
		t.Errorf("the walk visits %d operations", n)
	}
	if err := root.Erase(); err != nil {
		t.Error(err)
	}
}

func TestMemoryLimitAndReuse(t *testing.T) {
	c := newContext()
	c.SetMemoryLimit(1 << 20)
	fill := func() (built int, err error) {
		module := c.NewModule(ir.Location{})
		err = refusal(func() {
			for ; ; built++ {
				module.Region(0).Entry().Append(create(c, nil, 2, 0))
			}
		})
		return built, errors.Join(err, module.Erase())
	}
	first, err := fill()
	if err == nil || !strings.Contains(err.Error(), "memory limit") || c.MemoryUsed() > 1<<20 {
		t.Fatalf("after %d operations and %d bytes: %v", first, c.MemoryUsed(), err)
	}
	if second, _ := fill(); second != first {
		t.Errorf("room for %d operations, and after erasing them for %d", first, second)
	}
}
