package rewrite

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// SimplifyRegions simplifies scope and the regions in it. It reports whether that
// may have made way for more.
func (r *Rewriter) SimplifyRegions(scope ir.Region, level Simplification) bool {
	l := &liveness{incoming: map[ir.Block][]iface.Span{}}
	l.scan(r, scope)
	changed := l.sweep(r) || l.erasedBlocks
	for _, region := range l.branching {
		if level == Aggressive && region.IsLive() && r.mergeBlocks(region) {
			changed = true
		}
	}
	for _, region := range l.branching {
		if level == Aggressive && region.IsLive() && r.dropAgreedArguments(region) {
			changed = true
		}
	}
	return changed
}

// reachable marks the blocks that control can get to. It returns nil if there is at most one.
func reachable(region ir.Region) *ir.Side[bool] {
	if region.IsEmpty() || region.HasOneBlock() {
		return nil
	}
	reached := new(ir.Side[bool])
	for pending := []ir.Block{region.Entry()}; len(pending) > 0; {
		b := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; reached.Get(b.ID()) {
			continue
		}
		*reached.At(b.ID()) = true
		for i := 0; !b.IsEmpty() && i < b.Last().NumSuccessors(); i++ {
			pending = append(pending, b.Last().Successor(i))
		}
	}
	return reached
}

// EraseUnreachable erases the blocks in scope, at any depth, that control cannot get to.
// It reports whether there were any.
func (r *Rewriter) EraseUnreachable(scope ir.Region) bool {
	erased := r.eraseUnreached(scope)
	for b := scope.Entry(); !b.IsNil(); b = b.Next() {
		for op := b.First(); !op.IsNil(); op = op.Next() {
			for i := range op.NumRegions() {
				erased = r.EraseUnreachable(op.Region(i)) || erased
			}
		}
	}
	return erased
}

func (r *Rewriter) eraseUnreached(region ir.Region) bool {
	var dead []ir.Block
	if reached := reachable(region); reached != nil {
		for b := region.Entry(); !b.IsNil(); b = b.Next() {
			if !reached.Get(b.ID()) {
				dead = append(dead, b)
			}
		}
	}
	if len(dead) > 0 {
		r.EraseBlocks(dead...)
	}
	return len(dead) > 0
}

// liveness finds the operations and block arguments that no effect and no terminator depends on.
type liveness struct {
	ops      ir.Side[mark]
	args     ir.Side[bool]
	incoming map[ir.Block][]iface.Span // what branches pass to each
	pending  []ir.Value                // live ones, whose own sources are still to be marked
	doubtful []ir.Operation            // those that were not live when scanned, inner ones first

	branching    []ir.Region // those with several blocks
	erasedBlocks bool
}

type mark uint8

const (
	scanned mark = 1 << iota
	live
)

// scan visits users before definitions, where it can, and erases unreachable blocks on the way.
// It reports whether anything in region has a lasting effect.
func (l *liveness) scan(r *Rewriter, region ir.Region) (lasting bool) {
	if l.erasedBlocks = r.eraseUnreached(region) || l.erasedBlocks; !region.IsEmpty() && !region.HasOneBlock() {
		l.branching = append(l.branching, region)
	}
	for b := region.Last(); !b.IsNil(); b = b.Prev() {
		for op := b.Last(); !op.IsNil(); op = op.Prev() {
			lasts := iface.OwnEffects(op)&iface.Lasting != 0
			for i := range op.NumRegions() {
				lasts = l.scan(r, op.Region(i)) && iface.HasNestedEffects(op) || lasts
			}
			lasting = lasting || lasts
			m := l.ops.At(op.ID())
			if *m |= scanned; *m&live != 0 || lasts || !iface.MayBeDead(op) {
				*m |= live
				l.markOperands(op)
			} else {
				l.doubtful = append(l.doubtful, op)
			}
		}
	}
	return lasting
}

// markOperands passes over those that only become the arguments of successors.
func (l *liveness) markOperands(op ir.Operation) {
	var isPassed []bool
	if op.NumSuccessors() > 0 && iface.IsBranch(op) {
		isPassed = make([]bool, op.NumOperands())
		for i, passed := range iface.AppendPassed(nil, op) {
			if passed.Len() > 0 {
				l.incoming[op.Successor(i)] = append(l.incoming[op.Successor(i)], passed)
			}
			for j := range passed.Len() {
				isPassed[passed.Start()+j] = true
			}
		}
	} else {
		for i := range op.NumSuccessors() {
			for _, arg := range op.Successor(i).Args() {
				l.mark(arg)
			}
		}
	}
	for i := range op.NumOperands() {
		if isPassed == nil || !isPassed[i] {
			l.mark(op.Operand(i))
		}
	}
}

func (l *liveness) mark(v ir.Value) {
	if op := v.Op(); !op.IsNil() {
		m := l.ops.At(op.ID())
		if *m == scanned {
			l.pending = append(l.pending, v)
		}
		*m |= live
	} else if isLive := l.args.At(v.ID()); !*isLive {
		*isLive, l.pending = true, append(l.pending, v)
	}
}

func (l *liveness) propagate() {
	for len(l.pending) > 0 {
		v := l.pending[len(l.pending)-1]
		if l.pending = l.pending[:len(l.pending)-1]; !v.Op().IsNil() {
			l.markOperands(v.Op())
			continue
		}
		for _, passed := range l.incoming[v.Block()] {
			l.mark(passed.At(v.Index()))
		}
	}
}

// markIfUsedOutside is for users that were not scanned, such as a detached operation of a host.
func (l *liveness) markIfUsedOutside(values []ir.Value) {
	for _, v := range values {
		for use := range v.Uses() {
			if l.ops.Get(use.Owner.ID())&scanned == 0 {
				l.mark(v)
			}
		}
	}
}

func (l *liveness) isDead(op ir.Operation) bool { return l.ops.Get(op.ID()) == scanned }

// sweep erases what is not live, and reports whether there was an operation among that.
func (l *liveness) sweep(r *Rewriter) bool {
	l.propagate()
	var args []ir.Value
	for _, region := range l.branching {
		for b := region.Entry().Next(); !b.IsNil(); b = b.Next() {
			args = append(args, b.Args()...)
		}
	}
	isLive := func(arg ir.Value) bool { return l.args.Get(arg.ID()) }
	args = slices.DeleteFunc(args, isLive)
	l.markIfUsedOutside(args)
	for _, op := range l.doubtful {
		if l.isDead(op) {
			l.markIfUsedOutside(op.Results())
		}
	}
	l.propagate()

	args = slices.DeleteFunc(args, isLive)
	r.stopPassing(args)
	var dead []ir.Operation
	for _, op := range l.doubtful {
		if !l.isDead(op) {
			continue
		}
		outer := op.Parent()
		for !outer.IsNil() && !l.isDead(outer) {
			outer = outer.Parent()
		}
		if outer.IsNil() {
			r.dismantle(op)
			dead = append(dead, op)
		}
	}
	for _, op := range dead {
		refuseIfUsed(op)
	}
	eraseArguments(args)
	r.c.Discard(ir.Scrap{Ops: dead})
	return len(dead) > 0
}
