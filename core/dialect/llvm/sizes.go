package llvm

import (
	"math/bits"

	"github.com/mlirkit/mlirkit/core/dialect/dlti"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A footprint is the size of a type and its alignment, in bytes. The alignment is 0 if they are not known.
type footprint struct{ size, alignment uint64 }

const maxSize = 1 << 60

// stride is the size along with the padding up to the next value in an array.
func (f footprint) stride() uint64 { return alignTo(f.size, f.alignment) }

func alignTo(n, alignment uint64) uint64 {
	alignment = max(alignment, 1)
	return (n + alignment - 1) / alignment * alignment
}

func nextPowerOfTwo(n uint64) uint64 { return 1 << bits.Len64(max(n, 1)-1) }

// A measurer finds footprints in the data layout around an operation.
type measurer struct {
	op      ir.Operation
	entries []dlti.Entry
	known   map[ir.Type]footprint
}

func measure(op ir.Operation, t ir.Type) footprint {
	return (&measurer{op, dlti.Entries(op), map[ir.Type]footprint{}}).of(t, 0)
}

func (m *measurer) of(t ir.Type, depth int) footprint {
	f, ok := m.known[t]
	if !ok && depth < ir.MaxNesting {
		m.known[t] = f // a struct that holds itself has no size
		if f = m.compute(t, depth+1); f.size > maxSize || f.alignment > maxSize {
			f = footprint{}
		}
		m.known[t] = f
	}
	return f
}

func (m *measurer) compute(t ir.Type, depth int) (f footprint) {
	switch {
	case IsStruct(t) && !IsOpaque(t):
		return m.ofStruct(t, depth)
	case IsArray(t) || t.IsVector() && !t.IsScalable():
		elem, count := m.of(t.Elem(), depth), ArrayLength(t)
		if t.IsVector() {
			elem.alignment, count = min(elem.alignment, 1), nextPowerOfTwo(uint64(t.NumElements()))
		}
		high, size := bits.Mul64(elem.stride(), count)
		if high != 0 || elem.alignment == 0 {
			return f
		} else if t.IsVector() {
			return footprint{size, nextPowerOfTwo(size)}
		}
		return footprint{size, elem.alignment}
	case !t.IsIntOrFloat() && !IsPointer(t):
		return f
	}
	f.size = (dlti.ScalarBits(m.op, t) + 7) / 8
	entry, at := dlti.Lookup(m.op, t), int64(0)
	switch f.alignment = nextPowerOfTwo(f.size); {
	case IsPointer(t):
		if f.alignment, at = defaultPointerBits/8, 1; entry.IsNil() {
			entry = dlti.Lookup(m.op, Pointer(t.Context(), 0))
		}
	case t.IsInteger():
		if entry = m.integerEntry(t.Width()); t.Width() >= 64 {
			f.alignment = 4
		}
	}
	if !entry.IsNil() {
		f.alignment = max(entry.At(at)/8, 1)
	}
	return f
}

// integerEntry returns the entry for the narrowest integer that is wide enough, or else the widest.
func (m *measurer) integerEntry(width int) (best dlti.Entry) {
	for _, e := range m.entries {
		if !e.Type().IsInteger() {
			continue
		}
		if own := e.Type().Width(); best.IsNil() {
			best = e
		} else if other := best.Type().Width(); other < width && own > other || own >= width && own < other {
			best = e
		}
	}
	return best
}

func (m *measurer) ofStruct(t ir.Type, depth int) footprint {
	f := footprint{0, 1}
	for _, field := range Fields(t) {
		part := m.of(field, depth)
		if part.alignment == 0 || f.size > maxSize {
			return footprint{}
		}
		if !IsPacked(t) {
			f = footprint{alignTo(f.size, part.alignment), max(f.alignment, part.alignment)}
		}
		f.size += part.stride()
	}
	f.size = f.stride()
	if entry := dlti.Lookup(m.op, Struct(t.Context())); !entry.IsNil() && !IsPacked(t) {
		f.alignment = max(f.alignment, entry.At(0)/8)
	}
	return f
}
