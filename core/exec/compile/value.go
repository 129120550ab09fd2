package compile

import (
	"math/bits"
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

const (
	// MostRank is the highest rank of an unranked array, which is held as if it had that many
	// dimensions. Those that it lacks have the size 1.
	MostRank = 8

	mostInRegisters = 64 // elements of a vector
)

// A value is what the code has of a value of the IR. It is never changed.
type value struct {
	t ir.Type

	// parts has a number, the two of a complex one, or the elements of a small vector: in wide
	// registers if they fill those. In a kernel's body each may have lanes.
	parts []reg

	// An array has these. Sizes, strides and the offset count elements, as I64.
	element        ir.Type
	base, offset   reg
	sizes, strides []reg
	rank           reg
	isDense        bool // its elements follow each other from base on

	owner, serial reg          // of a memref's block on the heap, or zeros
	origin        ir.Operation // that allocated a memref, if that is known

	buffer *buffer // what a kernel's faults call a memref, or that which it is a view of

	resource resource // of a memref that is fat

	producer *kernel // computes a tensor that is not in memory

	members []*value // of one whose type is a dialect's; see membersOf
}

// isFat reports whether the accesses to an array go through a buffer resource of AMD's.
func (v *value) isFat() bool { return v.resource.start != nil }

func aggregate(t ir.Type, members ...*value) *value { return &value{t: t, members: members} }

func isAggregate(t ir.Type) bool { return t.Kind() == ir.DialectType }

func scalar(t ir.Type, parts ...reg) *value { return &value{t: t, parts: parts} }

func (c *compiler) index(x reg) *value { return scalar(c.ctx.Index(), x.As(code.I64)) }

func isSmallVector(t ir.Type) bool { return t.IsVector() && t.NumElements() <= mostInRegisters }

// isCounted reports whether values of type t hold a reference to a block of the heap.
func isCounted(t ir.Type) bool { return t.IsTensor() || t.IsVector() && !isSmallVector(t) }

func isArray(t ir.Type) bool { return t.IsMemRef() || isCounted(t) }

// isNumber reports whether t is a scalar or a complex number.
func isNumber(t ir.Type) bool { return t.IsScalar() || t.Kind() == ir.ComplexType }

// validate refuses a type that code cannot hold.
func (c *compiler) validate(t ir.Type) {
	if c.validTypes[t] {
		return
	}
	why := ""
	switch {
	case t.IsScalar():
		if t.Width() > 64 || t.Width() == 0 {
			why = "only numbers of 1 to 64 bits can be compiled to WebAssembly"
		}
	case t.IsVector() && t.IsScalable():
		why = "only vectors of fixed size can be compiled to WebAssembly"
	case t.Kind() == ir.MemRefType && !affine.IsStrided(t):
		why = "its layout has no strides"
	case t.IsVector() && !fitsMemory(t):
		why = "it is too large for the sandbox"
	case t.IsShaped() && isAggregate(t.Elem()):
		why = "arrays of such elements cannot be compiled to WebAssembly"
	case t.IsShaped() && !isAggregate(t) || t.Kind() == ir.ComplexType:
		c.validate(t.Elem())
	case isAggregate(t) && c.hasGPU:
		members, ok := membersOf(t)
		if !ok || slices.ContainsFunc(members, isCounted) {
			c.refuse("needs the type %s, which cannot be simulated", t.Brief())
		}
		for _, member := range members {
			c.validate(member)
		}
	case t.Kind() != ir.FunctionType:
		why = "that cannot be compiled to WebAssembly"
	}
	if why != "" {
		c.refuse("needs the type %s, but %s%s", t.Brief(), why, tryLLVM)
	}
	c.validTypes[t] = true
}

// fitsMemory reports whether a static shape has fewer elements than an address can count.
func fitsMemory(t ir.Type) bool {
	count := 1.0
	for _, size := range t.Shape() {
		count *= float64(size)
	}
	return count < 1<<28
}

// kindOf returns how a scalar or a function is held. An integer is sign-extended, and a narrow
// float is its bits, with any others above them.
func kindOf(t ir.Type) code.Kind {
	switch {
	case t.IsFloatOf(number.F32):
		return code.F32
	case t.IsFloatOf(number.F64):
		return code.F64
	case t.Kind() == ir.FunctionType:
		return code.I32
	case t.Width() == 1:
		return code.Bool
	case t.Width() > 32:
		return code.I64
	}
	return code.I32
}

// partType returns that of a complex number's parts or of a vector's elements, or else t.
func partType(t ir.Type) ir.Type {
	if t.Kind() == ir.ComplexType || t.IsVector() {
		return t.Elem()
	}
	return t
}

// sizeOf returns the bytes that an element of type t takes in an array.
func sizeOf(t ir.Type) int64 {
	switch {
	case t.Kind() == ir.ComplexType:
		return 2 * sizeOf(t.Elem())
	case t.IsVector():
		return t.NumElements() * sizeOf(t.Elem())
	case t.IsMemRef():
		return 8 * int64(len(fieldsOf(blank(t))))
	}
	return 1 << bits.Len(uint(t.Width()-1)/8)
}

// layoutOf returns what its type says of an array.
func layoutOf(t ir.Type) (shape, strides []int64, offset int64, isDense bool) {
	if !t.HasRank() {
		shape = slices.Repeat([]int64{ir.Dynamic}, MostRank)
		return shape, shape, ir.Dynamic, t.IsTensor()
	} else if !t.IsMemRef() || t.HasIdentityLayout() {
		return t.Shape(), nil, 0, true
	}
	strides, offset, _ = affine.StridesAndOffset(t)
	return t.Shape(), strides, offset, false
}

// blank returns an array of type t whose fields are all zero.
func blank(t ir.Type) *value {
	shape, _, _, _ := layoutOf(t)
	null, zeros := code.Bits(code.I32, 0), []reg{long(0)}
	return &value{t: t, element: t.Elem(), base: null, owner: null, serial: null, offset: long(0), rank: long(0),
		sizes: slices.Repeat(zeros, len(shape)), strides: slices.Repeat(zeros, len(shape))}
}

// fieldsOf returns those of an array that its type leaves open.
func fieldsOf(v *value) []*reg {
	shape, strides, offset, isDense := layoutOf(v.t)
	fields := []*reg{&v.base}
	if v.t.IsMemRef() {
		fields = append(fields, &v.owner, &v.serial)
	}
	if r := &v.resource; check.IsFat(v.t) {
		fields = append(fields, &r.start, &r.records, &r.low, &r.high)
	}
	if !v.t.HasRank() {
		fields = append(fields, &v.rank)
	}
	if !isDense && offset == ir.Dynamic {
		fields = append(fields, &v.offset)
	}
	for i, size := range shape {
		if size == ir.Dynamic {
			fields = append(fields, &v.sizes[i])
		}
		if !isDense && strides[i] == ir.Dynamic {
			fields = append(fields, &v.strides[i])
		}
	}
	return fields
}

// retype returns the array as one of type t, with the constants that t gives.
func (c *compiler) retype(v *value, t ir.Type) *value {
	shape, strides, offset, isDense := layoutOf(t)
	if !t.HasRank() && len(v.sizes) > MostRank {
		c.refuse("needs an unranked array of a rank above %d%s", MostRank, tryLLVM)
	}
	w := *v
	w.t, w.element, w.isDense = t, t.Elem(), isDense
	if t.HasRank() {
		w.rank = long(int64(t.Rank()))
	}
	w.sizes, w.strides = settled(v.sizes, shape, 1), nil
	if isDense {
		w.offset, w.strides = long(0), c.denseStrides(w.sizes)
	} else if w.strides = settled(v.strides, strides, 0); offset != ir.Dynamic {
		w.offset = long(offset)
	}
	if !check.IsFat(t) {
		w.resource = resource{}
	} else if !w.isFat() {
		w.resource = c.resourceOver(&w)
	}
	return &w
}

// settled returns static, with known or else rest for its dynamic entries.
func settled(known []reg, static []int64, rest int64) []reg {
	list := longs(static)
	for i, n := range static {
		if n == ir.Dynamic && i < len(known) {
			list[i] = known[i]
		} else if n == ir.Dynamic {
			list[i] = long(rest)
		}
	}
	return list
}

func longs(numbers []int64) []reg {
	list := make([]reg, len(numbers))
	for i, n := range numbers {
		list[i] = long(n)
	}
	return list
}

func (c *compiler) denseStrides(sizes []reg) []reg {
	strides, stride := make([]reg, len(sizes)), long(1)
	for i, size := range slices.Backward(sizes) {
		strides[i], stride = stride, c.Mul(stride, size)
	}
	return strides
}

// isWideVector reports whether the parts of a value of type t are wide.
func isWideVector(t ir.Type) bool { return isSmallVector(t) && t.NumElements()%code.Lanes == 0 }

// zero returns a value of any type. An array is not in memory.
func (c *compiler) zero(t ir.Type) *value {
	if c.validate(t); isArray(t) {
		return c.retype(blank(t), t)
	} else if isAggregate(t) {
		members, _ := membersOf(t)
		return aggregate(t, c.zeros(members)...)
	}
	count := int64(1)
	if t.Kind() == ir.ComplexType {
		count = 2
	} else if isWideVector(t) {
		count = t.NumElements() / code.Lanes
	} else if t.IsVector() {
		count = t.NumElements()
	}
	return scalar(t, slices.Repeat([]reg{code.Bits(kindOf(partType(t)), 0)}, int(count))...)
}

// flatten returns the registers from which assemble makes v again.
func (c *compiler) flatten(v *value) (parts []reg) {
	if isArray(v.t) {
		for _, field := range fieldsOf(v) {
			parts = append(parts, *field)
		}
		return parts
	}
	for _, member := range v.members {
		parts = append(parts, c.flatten(member)...)
	}
	for _, part := range v.parts {
		if isWideVector(v.t) {
			part = c.Widen(part)
		}
		parts = append(parts, part)
	}
	return parts
}

func (c *compiler) assemble(t ir.Type, parts []reg) *value {
	if isAggregate(t) {
		v := c.zero(t)
		for i, member := range v.members {
			count := len(c.flatten(member))
			v.members[i], parts = c.assemble(member.t, parts[:count:count]), parts[count:]
		}
		return v
	} else if !isArray(t) {
		return scalar(t, parts...)
	}
	v := blank(t)
	for i, field := range fieldsOf(v) {
		*field = parts[i]
	}
	return c.retype(v, t)
}

// toScalars returns what a call passes for some values.
func (c *compiler) toScalars(values []*value) (scalars []reg) {
	for _, v := range values {
		for _, part := range c.flatten(v) {
			for lane := 0; lane == 0 || part.IsWide && lane < code.Lanes; lane++ {
				scalars = append(scalars, c.Lane(part, lane))
			}
		}
	}
	return scalars
}

func (c *compiler) fromScalars(types []ir.Type, scalars []reg) (values []*value) {
	next := func(int) (x reg) {
		x, scalars = scalars[0], scalars[1:]
		return x
	}
	for _, t := range types {
		parts := c.flatten(c.zero(t))
		for i, part := range parts {
			if part.IsWide {
				parts[i] = c.Pack(next)
			} else {
				parts[i] = next(0)
			}
		}
		values = append(values, c.assemble(t, parts))
	}
	return values
}

func (c *compiler) scalarKinds(types []ir.Type) []code.Kind {
	return code.Kinds(c.toScalars(c.zeros(types)))
}

func (c *compiler) zeros(types []ir.Type) []*value {
	values := make([]*value, len(types))
	for i, t := range types {
		values[i] = c.zero(t)
	}
	return values
}

// cells are variables for some values.
type cells struct {
	c     *compiler
	types []ir.Type
	vars  [][]code.Var
}

func (c *compiler) newCells(first []*value) cells {
	s := cells{c: c}
	for _, v := range first {
		var vars []code.Var
		for _, part := range c.flatten(v) {
			vars = append(vars, c.Var(part))
		}
		s.types, s.vars = append(s.types, v.t), append(s.vars, vars)
	}
	return s
}

func (s cells) get() (values []*value) {
	for i, t := range s.types {
		parts := make([]reg, len(s.vars[i]))
		for k, v := range s.vars[i] {
			parts[k] = v.Get()
		}
		values = append(values, s.c.assemble(t, parts))
	}
	return values
}

func (s cells) set(values []*value) {
	for i, v := range values {
		for k, part := range s.c.flatten(v) {
			s.vars[i][k].Set(part)
		}
	}
}

// choose returns what one of two pieces of code gives.
func (c *compiler) choose(condition reg, types []ir.Type, then, otherwise func() []*value) []*value {
	if condition.Is(1) {
		return then()
	} else if condition.Is(0) {
		return otherwise()
	}
	results := c.newCells(c.zeros(types))
	c.If(condition, func() { results.set(then()) }, func() { results.set(otherwise()) })
	return results.get()
}
