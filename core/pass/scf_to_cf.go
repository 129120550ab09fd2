package pass

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// Upstream's option only chooses how its driver keeps records.
var scfToCFOptions = []option{{name: "allow-pattern-rollback", initial: "true"}}

// A brancher turns one structured operation after another into blocks and branches.
type brancher struct {
	*rewrite.Rewriter
	op           ir.Operation
	start, after ir.Block // op's block, cut before op
}

// convertSCFToCF is convert-scf-to-cf.
func (r *run) convertSCFToCF(root ir.Operation, _ options) error {
	b := brancher{Rewriter: rewrite.New(root.Context())}
	for _, op := range appendStructured(nil, root) {
		r.Rewrote = true
		switch parent := op.Parent(); {
		case op.Name() == "scf.forall" && op.NumResults() > 0:
			return op.PlainErrorf("failed to legalize operation 'scf.forall' that was explicitly marked illegal").
				Note(op.Loc(), "it has shared outputs: bufferize it first")
		case op.Name() == "scf.parallel" && min(op.Count("lowerBound"), op.Count("upperBound")) < op.Count("step"):
			return op.Errorf("expected a lower and an upper bound for each step")
		case parent.Has("SingleBlock"):
			return op.Errorf("cannot become branches, as a region of '%s' has only one block", parent.Name())
		}
		b.Before(op)
		values := b.TryFold(op)
		if values == nil {
			b.op, b.start, b.after = op, op.Block(), b.Split(op)
			b.AtEnd(b.start)
			values = b.convert()
		}
		b.Replace(op, values...)
	}
	return nil
}

// appendStructured lists outer operations first, so that each still has bodies of one block when its
// turn comes, and the last of a block first, so that splitting the block moves no operation twice.
func appendStructured(list []ir.Operation, parent ir.Operation) []ir.Operation {
	for b := range parent.Blocks() {
		for op := b.Last(); !op.IsNil(); op = op.Prev() {
			if op.NumRegions() == 0 {
				continue
			}
			if iface.Names("scf.for scf.if scf.while scf.parallel scf.forall scf.execute_region scf.index_switch", op.Name()) {
				list = append(list, op)
			}
			list = appendStructured(list, op)
		}
	}
	return list
}

// convert returns the values for the results of b.op.
func (b *brancher) convert() []ir.Value {
	op := b.op
	switch op.Name() {
	case "scf.for":
		return b.loops(op.Values("lowerBound"), op.Values("upperBound"), op.Values("step"), op.Values("initArgs"))
	case "scf.parallel":
		return b.loops(op.Values("lowerBound"), op.Values("upperBound"), op.Values("step"), op.Values("initVals"))
	case "scf.forall":
		var lists [3][]ir.Value
		for i, name := range [...]string{"LowerBound", "UpperBound", "Step"} {
			lists[i] = shaped.Values(b.Rewriter, shaped.Mix(op.Context(), op.Inherent("static"+name).Ints(), op.Values("dynamic"+name)))
		}
		return b.loops(lists[0], lists[1], lists[2], nil)
	case "scf.while":
		return b.while()
	case "scf.if":
		if op.NumResults() > 0 {
			rest := b.after
			b.after = b.block(rest)
			b.Build("cf.br", rest)
		}
		b.Build("cf.cond_br", op.Operand(0), b.arm(0), b.arm(1))
	case "scf.execute_region":
		b.Build("cf.br", b.arm(0))
	default:
		b.indexSwitch()
	}
	for _, t := range op.ResultTypes() {
		b.after.AddArg(t, op.Loc())
	}
	return b.after.Args()
}

// block adds one before another, and inserts there.
func (b *brancher) block(before ir.Block) ir.Block {
	return b.NewBlock(before.Region(), before)
}

// hoist moves the blocks of a region of b.op before b.after, and returns the first.
func (b *brancher) hoist(region int) ir.Block {
	entry := b.op.Region(region).Entry()
	b.MoveBlocks(b.op.Region(region), b.after.Region(), b.after)
	return entry
}

// arm hoists a region and has it yield to b.after. It returns where to enter it, and inserts in b.start.
func (b *brancher) arm(region int) (entry ir.Block) {
	for block := range b.op.Region(region).Blocks() {
		if yield := block.Last(); yield.Name() == "scf.yield" {
			if b.AtEnd(block); b.op.Name() == "scf.index_switch" {
				b.Before(yield)
			}
			b.ReplaceWith(yield, "cf.br", yield.Operands(), b.after)
			b.Loc = b.op.Loc()
		}
	}
	if b.AtEnd(b.start); b.op.Region(region).IsEmpty() {
		return b.after
	}
	return b.hoist(region)
}

func (b *brancher) indexSwitch() {
	c, cases := b.Context(), b.op.Inherent("cases").Ints()
	targets := make([]ir.Block, 1+len(cases))
	for i := range cases {
		targets[i+1] = b.arm(i + 1)
	}
	targets[0] = b.arm(0)
	t, values := c.Int(switchWidth(b.op.Operand(0), cases)), ir.Attribute{}
	if len(cases) > 0 {
		values = c.DenseInts(c.Vector([]int64{int64(len(cases))}, t, nil), cases)
	}
	b.Build("cf.switch", b.Value("arith.index_cast", b.op.Operand(0), t), ir.Value{}, make([][]ir.Value, len(cases)), targets, "case_values", values)
}

// switchWidth is upstream's 32 if that evidently holds the index and the cases.
func switchWidth(index ir.Value, cases []int64) int {
	n, fits := iface.ConstantInt(index)
	if cast := index.Op(); cast.Name() == "arith.index_cast" || cast.Name() == "index.casts" {
		fits = cast.Operand(0).Type().Width() <= 32
	}
	for _, each := range append([]int64{n}, cases...) {
		fits = fits && each == int64(int32(each))
	}
	if fits {
		return 32
	}
	return 64
}

// hints returns the attributes of b.op that are for LLVM, which belong on the branch that repeats a loop.
func (b *brancher) hints() ir.Attribute {
	var kept []ir.NamedAttr
	for _, a := range b.op.Attrs().Entries() {
		if def := a.Value.Def(); def != nil && strings.HasPrefix(def.Name, "llvm.") {
			kept = append(kept, a)
		}
	}
	return b.Context().Dictionary(kept)
}

func (b *brancher) while() []ir.Value {
	test, body := b.hoist(0), b.op.Region(1).Entry()
	b.Build("cf.br", b.op.Operands(), test)
	condition, yield, hints := test.Last(), body.Last(), b.hints()
	if body.First() == yield && slices.Equal(yield.Operands(), body.Args()) {
		body = test
	} else {
		b.hoist(1)
		b.Before(yield)
		b.ReplaceWith(yield, "cf.br", yield.Operands(), test, hints)
		hints = ir.Attribute{}
	}
	results := condition.Values("args")
	b.Before(condition)
	b.ReplaceWith(condition, "cf.cond_br", condition.Operand(0), results, body, b.after, hints)
	return results
}

// loops puts the body of b.op in a nest with a loop for each step, and returns what that carries at its end.
func (b *brancher) loops(lower, upper, steps, carried []ir.Value) (results []ir.Value) {
	body, predicate, hints := b.op.Region(0).Entry(), "slt", ir.Attribute{}
	if b.op.Name() == "scf.for" {
		if hints = b.hints(); b.op.HasAttr("unsignedCmp") {
			predicate = "ult"
		}
	}
	heads, exit, inner := make([]ir.Block, len(steps)), b.after, b.start
	repeat := func(i int, carried []ir.Value) {
		b.Build("cf.br", b.advance(heads[i].Arg(0), lower[i], upper[i], steps[i], predicate == "slt"), carried, heads[i], hints)
	}
	var counters []ir.Value
	for i := range steps {
		if i > 0 {
			exit = b.block(exit)
		}
		heads[i] = b.block(exit)
		for j, v := range append(lower[i:i+1:i+1], carried...) {
			if arg := heads[i].AddArg(v.Type(), b.Loc); b.op.Name() == "scf.for" {
				arg.SetLoc(body.Arg(j).Loc())
			}
		}
		b.AtEnd(inner)
		b.Build("cf.br", lower[i], carried, heads[i])
		counters, carried, inner = append(counters, heads[i].Arg(0)), heads[i].Args()[1:], b.block(exit)
		b.AtEnd(heads[i])
		b.Build("cf.cond_br", b.Value("arith.cmpi", "predicate", predicate, counters[i], upper[i]), inner, exit)
		if b.AtEnd(exit); i == 0 {
			results = carried
		} else {
			repeat(i-1, carried)
		}
	}
	b.AtEnd(inner)
	b.Inline(body, append(counters, carried...)[:body.NumArgs()]...)
	if carried = b.endIteration(inner.Last(), carried); len(steps) == 0 {
		b.Build("cf.br", b.after)
	} else {
		repeat(len(steps)-1, carried)
	}
	return results
}

// endIteration erases the terminator of a loop's body, and returns what the next iteration is to get.
func (b *brancher) endIteration(terminator ir.Operation, carried []ir.Value) []ir.Value {
	next := terminator.Operands()
	for i := 0; terminator.Name() == "scf.reduce" && i < len(next); i++ {
		reduction := terminator.Region(i).Entry()
		end := reduction.Last()
		b.Inline(reduction, carried[i], next[i])
		next[i] = end.Operand(0)
		b.Erase(end)
	}
	b.Erase(terminator)
	return next
}

// advance returns the next value of a counter. If its last step may overflow, it stops at the upper bound.
func (b *brancher) advance(counter, lower, upper, step ir.Value, isSigned bool) ir.Value {
	next := b.Value("arith.addi", counter, step)
	if !iface.CounterMayWrap(lower, upper, step, isSigned, true) {
		return next
	}
	return b.Value("arith.select", b.Value("arith.cmpi", "predicate", "ugt", b.Value("arith.subi", upper, counter), step), next, upper)
}
