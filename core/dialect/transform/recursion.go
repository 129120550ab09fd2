package transform

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A routine is a function of any dialect that has a body.
type routine struct {
	op    ir.Operation
	next  []*routine     // those defined in it, and then those that it calls
	calls []ir.Operation // its own

	// For Tarjan's search. order is 0 before it is met, and low is done once its component is known.
	order, low, followed int
}

const done = 1 << 30

// checkNoRecursion checks that no function in table can reach itself. Nothing there is verified yet.
func checkNoRecursion(table ir.Operation) error {
	var stack, path []*routine
	met := 0
	enter := func(r *routine) {
		met++
		r.order, r.low = met, met
		stack, path = append(stack, r), append(path, r)
	}
	for _, start := range callGraph(table) {
		if start.order == 0 {
			enter(start)
		}
		for len(path) > 0 {
			r := path[len(path)-1]
			if r.followed < len(r.next) {
				if next := r.next[r.followed]; next.order == 0 {
					enter(next)
				} else {
					r.low = min(r.low, next.low)
					r.followed++
				}
				continue
			}
			if path = path[:len(path)-1]; r.low < r.order {
				continue
			}
			if stack[len(stack)-1] != r || slices.Contains(r.next, r) {
				return recursionError(stack[slices.Index(stack, r):])
			}
			stack, r.low = stack[:len(stack)-1], done
		}
	}
	return nil
}

func recursionError(cycle []*routine) error {
	slices.Reverse(cycle)
	d := ir.Errorf(cycle[0].op.Loc(), "recursion not allowed in named sequences")
	for _, r := range cycle[1:] {
		d.Note(r.op.Loc(), "operation on recursion stack")
	}
	return d
}

// callGraph returns the routines in table, in order.
func callGraph(table ir.Operation) []*routine {
	var all, around []*routine
	routines := map[ir.Operation]*routine{}
	table.Walk(func(op ir.Operation) bool {
		isCall, hasBody := op.Has("CallOpInterface"), !iface.Body(op).IsNil()
		if !isCall && !hasBody {
			return true
		}
		for len(around) > 0 && !around[len(around)-1].op.Contains(op) {
			around = around[:len(around)-1]
		}
		outer := &routine{}
		if len(around) > 0 {
			outer = around[len(around)-1]
		}
		if isCall {
			outer.calls = append(outer.calls, op)
			return false
		}
		r := &routine{op: op}
		routines[op] = r
		all, around, outer.next = append(all, r), append(around, r), append(outer.next, r)
		return true
	})
	var symbols ir.SymbolTables
	for _, r := range all {
		for _, call := range r.calls {
			if name := iface.Callee(call); !name.IsNil() {
				if callee := routines[symbols.Resolve(call, name)]; callee != nil {
					r.next = append(r.next, callee)
				}
			}
		}
	}
	return all
}
