package rewrite

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// mergeBlocks makes one of the blocks that differ only in the values that they use from elsewhere,
// which become arguments. It reports whether it did.
func (r *Rewriter) mergeBlocks(region ir.Region) (merged bool) {
	var candidates []ir.Block
	var positions ir.Side[uint32]
	for b := region.Entry().Next(); !b.IsNil(); b = b.Next() {
		*positions.At(b.ID()), candidates = uint32(len(candidates)), append(candidates, b)
	}
	all := slices.Clone(candidates)
	for len(candidates) > 1 {
		var next []uint32 // only the siblings of a merged block, and those that branch to it, can have become alike
		for _, siblings := range groupBy(candidates, appendSuccessors) {
			before := len(next)
			for _, alike := range groupBy(siblings, appendShape) {
				if !r.merge(alike) {
					continue
				}
				if merged = true; len(next) == before {
					for _, b := range siblings {
						next = append(next, positions.Get(b.ID()))
					}
				}
				for use := range alike[0].Uses() {
					if from := use.Owner.Block(); !from.IsEntry() {
						next = append(next, positions.Get(from.ID()))
					}
				}
			}
		}
		slices.Sort(next)
		candidates = candidates[:0]
		for _, position := range slices.Compact(next) {
			if all[position].IsLive() {
				candidates = append(candidates, all[position])
			}
		}
	}
	return merged
}

// groupBy returns the groups of several blocks that have one key. A nil key is in none.
func groupBy(blocks []ir.Block, appendKey func([]byte, ir.Block) []byte) (groups [][]ir.Block) {
	numbers, room := map[string]int{}, make([]byte, 0, 256)
	for _, b := range blocks {
		key := appendKey(room, b)
		if key == nil {
			continue
		}
		n, ok := numbers[string(key)]
		if !ok {
			n, groups = len(groups), append(groups, nil)
			numbers[string(key)] = n
		}
		groups[n] = append(groups[n], b)
	}
	return slices.DeleteFunc(groups, func(group []ir.Block) bool { return len(group) == 1 })
}

//go:noinline
func appendIDs(key []byte, ids ...uint32) []byte {
	for _, id := range ids {
		key = append(key, byte(id), byte(id>>8), byte(id>>16), byte(id>>24))
	}
	return key
}

func appendSuccessors(key []byte, b ir.Block) []byte {
	for i := 0; !b.IsEmpty() && i < b.Last().NumSuccessors(); i++ {
		key = appendIDs(key, b.Last().Successor(i).ID())
	}
	return key
}

// appendShape describes all of b but its locations and which outer values it uses. It returns nil
// if b holds regions, or defines a value that is used elsewhere.
func appendShape(key []byte, b ir.Block) []byte {
	numbers, isClosed := map[ir.Value]uint32{}, true
	define := func(values []ir.Value) {
		key = appendIDs(key, uint32(len(values)))
		for _, v := range values {
			numbers[v], key = uint32(len(numbers)), appendIDs(key, v.Type().ID())
			for use := range v.Uses() {
				isClosed = isClosed && use.Owner.Block() == b
			}
		}
	}
	define(b.Args())
	for op := b.First(); !op.IsNil(); op = op.Next() {
		for range op.Blocks() {
			return nil
		}
		key = appendIDs(key, op.Def().ID(), op.Attrs().ID(), op.Props().ID(), uint32(op.NumRegions()), uint32(op.NumOperands()))
		for _, v := range op.Operands() {
			if n, isOwn := numbers[v]; isOwn {
				key = appendIDs(key, 0, n)
			} else if maker := v.Op(); !maker.IsNil() && maker.NumSuccessors() > 0 || iface.PinsOperands(op) {
				key = appendIDs(key, 1, v.ID()) // it cannot become an argument: a branch cannot pass its own result
			} else {
				key = appendIDs(key, 2, v.Type().ID())
			}
		}
		define(op.Results())
	}
	if !isClosed {
		return nil
	}
	return key
}

// merge keeps the first of blocks that have one shape.
func (r *Rewriter) merge(blocks []ir.Block) bool {
	leader := blocks[0]
	type place struct {
		op             ir.Operation
		operand, given int
	}
	var places []place
	var columns [][]ir.Value // for each new argument, what it is in each block
	firstWith := map[ir.Value]int{}
	ops := make([]ir.Operation, len(blocks))
	for i, b := range blocks {
		ops[i] = b.First()
	}
	for !ops[0].IsNil() {
		for operand, v := range ops[0].Operands() {
			column := make([]ir.Value, len(ops))
			for i, op := range ops {
				column[i] = op.Operand(operand)
			}
			if v.Block() == leader || !slices.ContainsFunc(column, func(other ir.Value) bool { return other != v }) {
				continue
			}
			given, seen := firstWith[v]
			if !seen || !slices.Equal(columns[given], column) {
				given, columns = len(columns), append(columns, column)
			}
			if places = append(places, place{ops[0], operand, given}); !seen {
				firstWith[v] = given
			}
		}
		for i, op := range ops {
			ops[i] = op.Next()
		}
	}

	extra := map[ir.Block][]ir.Value{}
	for i, b := range blocks {
		if len(columns) > 0 && !hasOnlyBranches(b) {
			return false
		}
		for _, column := range columns {
			extra[b] = append(extra[b], column[i])
		}
	}
	first := leader.NumArgs()
	for _, column := range columns {
		leader.AddArg(column[0].Type(), column[0].Loc())
	}
	for _, p := range places {
		r.SetOperand(p.op, p.operand, leader.Arg(first+p.given))
	}
	if len(columns) > 0 {
		r.editPassed(blocks, func(b ir.Block, passed []ir.Value) []ir.Value { return append(passed, extra[b]...) })
	}
	for _, b := range blocks[1:] {
		for use := range b.Uses() {
			use.Owner.SetSuccessor(use.Index, leader)
			r.Modified(use.Owner)
		}
	}
	r.EraseBlocks(blocks[1:]...)
	return true
}

func hasOnlyBranches(b ir.Block) bool {
	for use := range b.Uses() {
		if !iface.IsBranch(use.Owner) {
			return false
		}
	}
	return true
}

// editPassed changes, once for each branch to any of blocks, what it passes to each successor.
func (r *Rewriter) editPassed(blocks []ir.Block, edit func(successor ir.Block, passed []ir.Value) []ir.Value) {
	var seen ir.Side[bool]
	var branches []ir.Operation
	for _, b := range blocks {
		for use := range b.Uses() {
			if isSeen := seen.At(use.Owner.ID()); !*isSeen {
				*isSeen, branches = true, append(branches, use.Owner)
			}
		}
	}
	for _, branch := range branches {
		lists := iface.Passed(branch)
		for i := range lists {
			lists[i] = edit(branch.Successor(i), lists[i])
		}
		iface.SetPassed(branch, lists)
		r.Modified(branch)
	}
}

// stopPassing has the branches pass nothing for args, which are those of blocks that have only branches.
func (r *Rewriter) stopPassing(args []ir.Value) {
	var goes ir.Side[bool]
	var blocks []ir.Block
	for _, arg := range args {
		*goes.At(arg.ID()), blocks = true, append(blocks, arg.Block())
	}
	r.editPassed(slices.Compact(blocks), func(b ir.Block, passed []ir.Value) (kept []ir.Value) {
		for i, v := range passed {
			if !goes.Get(b.Arg(i).ID()) {
				kept = append(kept, v)
			}
		}
		return kept
	})
}

func eraseArguments(args []ir.Value) {
	for _, arg := range slices.Backward(args) {
		if err := arg.Block().EraseArg(arg.Index()); err != nil {
			panic(err)
		}
	}
}

// dropAgreedArguments replaces each block argument for which all branches pass the same value.
func (r *Rewriter) dropAgreedArguments(region ir.Region) bool {
	incoming := map[ir.Block][]iface.Span{}
	for b := region.Entry(); !b.IsNil(); b = b.Next() {
		if iface.IsBranch(b.Last()) {
			for i, passed := range iface.AppendPassed(nil, b.Last()) {
				incoming[b.Last().Successor(i)] = append(incoming[b.Last().Successor(i)], passed)
			}
		}
	}
	var agreed []ir.Value
	for b := region.Entry().Next(); !b.IsNil(); b = b.Next() {
		lists := incoming[b]
		if len(lists) == 0 || !hasOnlyBranches(b) {
			continue
		}
		for i, arg := range b.Args() {
			v := lists[0].At(i)
			if v != arg && !slices.ContainsFunc(lists, func(passed iface.Span) bool { return passed.At(i) != v }) {
				r.ReplaceUses(arg, v)
				agreed = append(agreed, arg)
			}
		}
	}
	r.stopPassing(agreed)
	eraseArguments(agreed)
	return len(agreed) > 0
}
