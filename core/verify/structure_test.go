package verify_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

const undominated = "operand #0 does not dominate this use"

func TestHalfBuilt(t *testing.T) {
	c := toyContext(t)
	i32 := c.Int(32)
	elsewhere := create(c, "x.def", i32)
	create(c, "toy.scope", body(c, elsewhere))
	for _, test := range []struct {
		value    ir.Value
		isolated string
	}{
		{create(c, "x.def", i32).Result(0), "operation's operand is unlinked"},
		{c.NewBlock().AddArg(i32, ir.Location{}), "operation's operand is unlinked"},
		{c.NewPlaceholder(i32), "operation's operand is unlinked"},
		{elsewhere.Result(0), "'x.use' op using value defined outside the region"},
	} {
		expect(t, verify.Operation(create(c, "x.use", test.value)), "")
		expect(t, verify.Operation(create(c, "toy.scope", body(c, create(c, "x.use", test.value)))), undominated)
		expect(t, verify.Operation(create(c, "toy.island", body(c, create(c, "x.use", test.value)))), test.isolated)
	}

	branching := func(name string) error {
		return verify.Operation(create(c, "toy.scope", body(c, create(c, name, c.NewBlock()))))
	}
	expect(t, branching("toy.jump"), "reference to block defined in another region")
	expect(t, branching("x.jump"), "'x.jump' op branching to block of a different region")
	expect(t, verify.Operation(create(c, "toy.yield")), "'toy.yield' op must be the last operation in the parent block")
	expect(t, verify.Operation(ir.Operation{}), ir.ErrStale.Error())

	// An inner op may be verified alone, with the values around it in scope.
	def := create(c, "x.def", i32)
	inner := create(c, "toy.scope", body(c, create(c, "x.use", def.Result(0))))
	create(c, "toy.scope", body(c, def, inner))
	expect(t, verify.Operation(inner), "")
	def.Block().Append(def)
	expect(t, verify.Operation(inner), undominated)
}

// No op fails with an internal error when it is given nothing but regions that
// are empty, or whose blocks are.
func TestBareOps(t *testing.T) {
	c := core.NewContext()
	for _, d := range c.Dialects() {
		for _, name := range d.OpNames() {
			for blocks := range 2 {
				var regions []any
				for range d.Op(name).Regions {
					regions = append(regions, body(c)[:blocks])
				}
				if err := verify.Operation(create(c, name, regions...)); isInternal(err) {
					t.Error(err)
				}
			}
		}
	}
}

func isInternal(err error) bool {
	return err != nil && strings.Contains(err.Error(), "internal error")
}

func TestNestingLimit(t *testing.T) {
	c := toyContext(t)
	op := create(c, "x.leaf")
	for depth := 1; depth <= 10000; depth++ {
		op = create(c, "toy.scope", body(c, op))
		if depth == ir.MaxNesting {
			expect(t, verify.Operation(op), "")
		}
	}
	expect(t, verify.Operation(op), ir.ErrNesting.Error())
}

// flowGraph returns a region's owner whose block i has one argument and jumps
// to successors[i].
func flowGraph(c *ir.Context, successors [][]int) (ir.Operation, []ir.Block) {
	blocks := make([]ir.Block, len(successors))
	for i := range blocks {
		blocks[i] = c.NewBlock()
		blocks[i].AddArg(c.Index(), ir.Location{})
	}
	for i, b := range blocks {
		parts := []any{b.Arg(0)}
		for _, j := range successors[i] {
			parts = append(parts, blocks[j])
		}
		b.Append(create(c, "x.jump", parts...))
	}
	return create(c, "toy.island", blocks), blocks
}

// One block dominates another just if avoiding it puts the other out of reach.
func TestDominanceInRandomGraphs(t *testing.T) {
	c, random := toyContext(t), rand.New(rand.NewPCG(1, 2))
	for range 400 {
		n := 2 + random.IntN(12)
		successors := make([][]int, n)
		for i := range successors {
			for range 1 + random.IntN(2) {
				successors[i] = append(successors[i], 1+random.IntN(n-1))
			}
		}
		root, blocks := flowGraph(c, successors)
		for def := range n {
			reached := make([]bool, n)
			var reach func(int)
			reach = func(i int) {
				if i != def && !reached[i] {
					reached[i] = true
					for _, j := range successors[i] {
						reach(j)
					}
				}
			}
			reach(0)
			for use, b := range blocks {
				b.Last().SetOperand(0, blocks[def].Arg(0))
				if err := verify.Operation(root); (err != nil) != reached[use] {
					t.Fatalf("in %v, a use in %d of a value from %d gives %v", successors, use, def, err)
				}
				b.Last().SetOperand(0, b.Arg(0))
			}
		}
	}
}

// These take hours if any step is quadratic, and overflow a WebAssembly stack
// if one recurses.
func TestLongRegions(t *testing.T) {
	const n = 200_000
	c := toyContext(t)
	successors := make([][]int, n)
	for i := range n - 1 {
		successors[i] = []int{i + 1, 1, n - 1}
	}
	root, blocks := flowGraph(c, successors)
	for i := 2; i < n-1; i++ {
		blocks[i].Last().SetOperand(0, blocks[i/2].Arg(0))
	}
	expect(t, verify.Operation(root), "")
	blocks[n-1].Last().SetOperand(0, blocks[1].Arg(0))
	expect(t, verify.Operation(root), undominated)

	root = chain(c, 5*n)
	expect(t, verify.Operation(root), "")
	b := root.Region(0).Entry()
	b.Insert(b.Last(), b.Last().Prev())
	expect(t, verify.Operation(root), undominated)
}

// chain returns an op with one block of n additions, each of the last.
func chain(c *ir.Context, n int) ir.Operation {
	blocks := body(c)
	first := blocks[0].AddArg(c.Int(32), ir.Location{})
	s := ir.State{Def: c.OpDef("toy.add"), Operands: []ir.Value{first, first}, Types: []ir.Type{first.Type()}}
	for range n {
		op := c.Create(&s)
		blocks[0].Append(op)
		s.Operands[0] = op.Result(0)
	}
	return create(c, "toy.island", blocks)
}

func TestNoAllocationPerOp(t *testing.T) {
	c := toyContext(t)
	allocations := func(n int) float64 {
		root := chain(c, n)
		for op := range root.Region(0).Entry().Ops() {
			op.SetAttr("unlike", c.I64(int64(op.ID())))
		}
		return testing.AllocsPerRun(3, func() { expect(t, verify.Operation(root), "") })
	}
	if few, many := allocations(100), allocations(2000); many > few {
		t.Errorf("%v allocations for 100 ops, but %v for 2000", few, many)
	}
}

func BenchmarkChain(b *testing.B) {
	const n = 10000
	for _, kind := range []string{"alike", "distinct"} {
		c := toyContext(b)
		root := chain(c, n)
		for op := range root.Region(0).Entry().Ops() {
			if kind == "distinct" {
				op.SetAttr("unlike", c.I64(int64(op.ID())))
			}
		}
		b.Run(kind, func(b *testing.B) {
			for b.Loop() {
				if err := verify.Operation(root); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/operation")
		})
	}
}
