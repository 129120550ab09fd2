// Package nest writes the loops of structured operations: in order, vectorized, or in the
// tiles of a matrix product.
//
// It knows arrays only as an address and a step in bytes for each loop, so it treats
// transposes, broadcasts, windows and strided views alike.
package nest

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/exec/library"
)

// An Access is how the loops move through an array.
type Access struct {
	Base  *code.Value   // the address for the first iteration
	Steps []*code.Value // of each loop, as I64; the constant 0 for one that the array ignores
	Size  int           // of an element
}

// A Nest is loops around a body.
type Nest struct {
	*library.Func
	Sizes     []*code.Value // of the loops, as I64
	Accesses  []Access      // the outputs come last
	Outputs   int
	UsesIndex bool // the body calls [Point.Index]

	// Body reads and writes the elements of one iteration, or of one for each lane.
	Body func(*Point)

	// Reduction, if not nil, lets the one output gather its terms in any order.
	Reduction *Reduction
}

// A Point is an iteration, or [code.Lanes] of them.
type Point struct {
	Places []code.Place // of each access

	nest    *Nest
	indices []*code.Value
	lanes   *loop // the one that the lanes go along, or nil
}

// Index returns the counter of a loop.
func (p *Point) Index(dim int) *code.Value {
	if p.lanes != nil && p.lanes.dim == dim {
		return p.nest.Add(p.indices[dim], p.nest.Ramp(code.I64, 1))
	}
	return p.indices[dim]
}

type loop struct {
	dim   int
	size  *code.Value
	steps []*code.Value // of each access
}

// loops leaves out those that run once, and joins neighbours that act as one.
func (n *Nest) loops() (loops []*loop) {
	var lastSize *code.Value
	for dim, size := range n.Sizes {
		if size.Is(1) {
			continue
		}
		l := &loop{dim: dim, size: size}
		joins := lastSize != nil && !n.UsesIndex
		for i, a := range n.Accesses {
			l.steps = append(l.steps, a.Steps[dim])
			joins = joins && loops[len(loops)-1].steps[i].IsProduct(a.Steps[dim], size)
		}
		if lastSize = size; joins {
			l.size = n.Mul(loops[len(loops)-1].size, size)
			loops = loops[:len(loops)-1]
		}
		loops = append(loops, l)
	}
	return loops
}

// unlessEmpty spares the outer loops of an empty nest, which may be very long.
func (n *Nest) unlessEmpty(body func(start *Point)) {
	start, isFull := &Point{nest: n}, code.Truth(true)
	for _, size := range n.Sizes {
		start.indices = append(start.indices, code.Bits(code.I64, 0))
		isFull = n.Do(code.And, isFull, n.Do(code.Lt, code.Int(0), size))
	}
	for _, a := range n.Accesses {
		start.Places = append(start.Places, code.At(a.Base))
	}
	n.If(isFull, func() { body(start) }, nil)
}

// along returns the point i steps of a loop further on.
func (p *Point) along(l *loop, i *code.Value, isWide bool) *Point {
	n, next := p.nest, *p
	next.Places, next.indices = slices.Clone(p.Places), slices.Clone(p.indices)
	if next.indices[l.dim] = i; isWide {
		next.lanes = l
	}
	for k, step := range l.steps {
		place := &next.Places[k]
		place.Address = n.Add(place.Address, n.Convert(n.Mul(i, step), code.I32))
		if isWide && !step.Is(0) {
			place.Step = step
		}
	}
	return &next
}

// descend writes loops around body. The one that is wide, if any, has a vectorized part and a scalar rest.
func (p *Point) descend(loops []*loop, wide *loop, body func(*Point)) {
	if len(loops) == 0 {
		body(p)
		return
	}
	n, l := p.nest, loops[0]
	part := func(from, to *code.Value, step int64) {
		inner := func(i *code.Value) { p.along(l, i, step > 1).descend(loops[1:], wide, body) }
		if len(loops) == 1 {
			n.Sweep(from, to, step, inner)
		} else {
			n.Count(code.Lt, from, to, code.Int(step), inner)
		}
	}
	rest := code.Int(0)
	if l == wide {
		rest = n.Do(code.And, l.size, code.Int(-code.Lanes))
		part(code.Int(0), rest, code.Lanes)
	}
	part(rest, l.size, 1)
}

// InOrder runs the iterations one after another, with the last loop innermost.
func (n *Nest) InOrder() {
	n.unlessEmpty(func(start *Point) { start.descend(n.loops(), nil, n.Body) })
}

// Clashes returns whether the order of iterations could show because two accesses, of which
// the first is an output, share memory.
func (n *Nest) Clashes(output, other int) *code.Value {
	a, b := n.Accesses[output], n.Accesses[other]
	// An update in place reads each element just before it writes that.
	isInPlace := n.Do(code.And, n.Do(code.Eq, a.Base, b.Base), code.Truth(a.Size == b.Size))
	for _, l := range n.loops() {
		isInPlace = n.Do(code.And, isInPlace, n.Do(code.Eq, l.steps[output], l.steps[other]))
		isInPlace = n.Do(code.And, isInPlace, n.Do(code.Ne, l.steps[output], code.Int(0)))
	}
	startA, endA := n.extent(a)
	startB, endB := n.extent(b)
	overlaps := n.Do(code.And, n.Do(code.Lt, startA, endB), n.Do(code.Lt, startB, endA))
	return n.Do(code.And, overlaps, n.Not(isInPlace))
}

func (n *Nest) extent(a Access) (start, end *code.Value) {
	start = n.ConvertUnsigned(a.Base, code.I64)
	end = n.Add(start, code.Int(int64(a.Size)))
	for dim, step := range a.Steps {
		span := n.Mul(n.Sub(n.Sizes[dim], code.Int(1)), step)
		start, end = n.Add(start, n.Do(code.Min, span, code.Int(0))), n.Add(end, n.Do(code.Max, span, code.Int(0)))
	}
	return start, end
}
