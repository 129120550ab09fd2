package omp

import (
	"math"
	"slices"
	"strconv"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// This file names canonical loops and their counters after their place: %iv_s1_d2 is in
// the second nest of its region, two loops deep, and _r1 is an operation's second region.

func resultNames(op string) text.ResultNamer {
	if op == "omp.new_cli" {
		return nameHandle
	}
	return nil
}

func blockArgNames(op string) text.BlockArgNamer {
	if op == "omp.canonical_loop" {
		return nameCounter
	}
	return nil
}

func nameCounter(names *printer.Namer, region ir.Region) {
	names.Set(verify.Args(region).At(0), "iv"+placeName(names, region.Parent()))
}

func nameHandle(names *printer.Namer, op ir.Operation) {
	name := "cli"
	switch use := generatorOf(op.Result(0)); use.Owner.Name() {
	case "omp.canonical_loop":
		name = "canonloop" + placeName(names, use.Owner)
	case "omp.tile":
		if half := use.Owner.Count("generatees") / 2; use.Index < half {
			name = "grid" + strconv.Itoa(use.Index+1)
		} else {
			name = "intratile" + strconv.Itoa(use.Index-half+1)
		}
	}
	names.Set(op.Result(0), name)
}

// A census numbers the operations that have regions, within each region that it is asked about.
type census struct {
	positions map[ir.Operation]uint64
	totals    map[ir.Region]uint64
}

// locate returns op's number, and whether it is the only one. All bits are set for one that cannot be reached.
func (c *census) locate(op ir.Operation) (position uint64, alone bool) {
	region := op.Block().Region()
	total, known := c.totals[region]
	if !known {
		for _, b := range slices.Backward(postOrder(region.Entry())) {
			for other := range b.Ops() {
				if other.NumRegions() > 0 {
					c.positions[other] = total
					total++
				}
			}
		}
		c.totals[region] = total
	}
	if position, known = c.positions[op]; !known {
		position = math.MaxUint64
	}
	return position, total <= 1
}

// postOrder returns the blocks that start leads to, and itself last.
func postOrder(start ir.Block) (order []ir.Block) {
	type visit struct {
		block ir.Block
		next  int
	}
	seen := map[ir.Block]bool{start: true}
	for stack := []visit{{block: start}}; len(stack) > 0; {
		top := &stack[len(stack)-1]
		last := top.block.Last()
		if last.IsNil() || top.next == last.NumSuccessors() {
			order, stack = append(order, top.block), stack[:len(stack)-1]
			continue
		}
		successor := last.Successor(top.next)
		if top.next++; !seen[successor] {
			seen[successor], stack = true, append(stack, visit{block: successor})
		}
	}
	return order
}

// A level is one operation on the way from an isolated one to a loop.
type level struct {
	region        int // among several of its parent, or -1
	position      uint64
	depth         int // how many loops around it form a nest with it
	alone, isLoop bool
	hidden        bool
}

// levelsOf returns the way to loop, from the outside.
func levelsOf(c *census, loop ir.Operation) (levels []level) {
	for op := loop; !op.Block().IsNil() && !op.Block().Region().IsNil(); {
		l := level{region: -1, isLoop: op.Name() == "omp.canonical_loop"}
		l.position, l.alone = c.locate(op)
		parent := op.Parent()
		isTop := parent.IsNil() || parent.Is(ir.IsolatedFromAbove)
		if !isTop && parent.NumRegions() > 1 {
			l.region = op.Block().Region().Index()
		}
		if levels, op = append(levels, l), parent; isTop {
			break
		}
	}
	slices.Reverse(levels)
	for i := 1; i < len(levels); i++ {
		if l, outer := &levels[i], levels[i-1]; l.alone && l.region < 0 {
			if l.depth = outer.depth; outer.isLoop {
				l.depth++
			}
		}
	}
	return levels
}

func placeName(names *printer.Namer, loop ir.Operation) string {
	slot := names.Slot("omp")
	if *slot == nil {
		*slot = &census{map[ir.Operation]uint64{}, map[ir.Region]uint64{}}
	}
	levels := levelsOf((*slot).(*census), loop)

	// The depth of the innermost level of a nest stands for those around it.
	for i := len(levels) - 1; i > 0; i-- {
		levels[i-1].hidden = levels[i].depth > 0
	}
	var name []byte
	for i, l := range levels {
		if l.region >= 0 {
			name = strconv.AppendInt(append(name, "_r"...), int64(l.region), 10)
		}
		switch {
		case l.alone && (l.hidden || !l.isLoop || i == 0 || l.region >= 0):
		case l.depth > 0:
			name = strconv.AppendInt(append(name, "_d"...), int64(l.depth), 10)
		default:
			name = strconv.AppendUint(append(name, "_s"...), l.position, 10)
		}
	}
	return string(name)
}
