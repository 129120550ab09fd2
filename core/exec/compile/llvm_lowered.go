package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// Where code is half lowered, values pass between their own types and those that LLVM has for them.

// lowered returns a value of the IR as one of type t, if one of the types is the other's lowering, and else nil.
func (c *compiler) lowered(v ir.Value, t ir.Type) *value {
	switch x := c.get(v); {
	case x.t == t:
		return c.retain(x)
	case x.t.Kind() == ir.MemRefType && llvm.IsPointer(t):
		return c.redirected(c.alignedPointer(t, v), c.ConvertUnsigned(c.address(x, nil), code.I64))
	case x.t.Kind() == ir.MemRefType && isDescriptor(t, x.t.Rank()):
		fields := c.descriptorFields(v, llvm.Field(t, 1), llvm.Field(t, 2))
		w := aggregate(t, fields[:3:3]...)
		if rank := x.t.Rank(); rank > 0 {
			w.members = append(w.members, aggregate(llvm.Field(t, 3), fields[3:][:rank]...), aggregate(llvm.Field(t, 4), fields[3+rank:]...))
		}
		return w
	case t.Kind() == ir.MemRefType && llvm.IsPointer(x.t) && t.HasStaticShape() && t.HasIdentityLayout():
		return c.memRefAt(x, v, c.zero(t))
	case t.Kind() == ir.MemRefType && isDescriptor(x.t, t.Rank()):
		var numbers []reg
		for _, n := range c.numbersOf(x.members[2:]...) {
			numbers = append(numbers, c.signed(n))
		}
		return c.memRefAt(x.members[1], v, c.retype(view(blank(t), numbers[0], numbers[1:][:t.Rank()], numbers[1+t.Rank():]), t))
	case isArray(x.t) || isArray(t) || !isPlainData(x.t) || !isPlainData(t):
		return nil
	}
	from, to := c.numbersOf(c.get(v)), c.numbersOf(c.zero(t))
	if !slices.EqualFunc(from, to, func(a, b *value) bool { return isLoweredNumber(a.t, b.t) || isLoweredNumber(b.t, a.t) }) {
		return nil
	}
	next := func(t ir.Type) (x reg) {
		x, from = c.fromBits(t, c.toBits(from[0])).parts[0], from[1:]
		return x
	}
	var build func(v *value) *value
	build = func(v *value) *value {
		if v.t.IsVector() {
			return c.inRegisters(v.t, func(int) reg { return next(v.t.Elem()) })
		}
		for i := range v.parts {
			v.parts[i] = next(partType(v.t))
		}
		for i, member := range v.members {
			v.members[i] = build(member)
		}
		return v
	}
	return build(c.zero(t))
}

// isLoweredNumber reports whether a scalar of one type is lowered to one of the other.
func isLoweredNumber(from, to ir.Type) bool {
	return from == to || to.IsSignless() && (from.IsIndex() && to.Width() >= 32 || from.Width() == to.Width() && (!from.IsFloat() || from.Width() <= 8))
}

// isPlainData reports whether a type that code can hold has only numbers in it.
func isPlainData(t ir.Type) bool {
	if llvm.IsStruct(t) {
		return !slices.ContainsFunc(llvm.Fields(t), func(field ir.Type) bool { return !isPlainData(field) })
	} else if llvm.IsArray(t) {
		return isPlainData(t.Elem())
	}
	return isNumber(partType(t))
}

// isDescriptor reports whether t is that of a memref of some rank.
func isDescriptor(t ir.Type, rank int) bool {
	if !llvm.IsStruct(t) || llvm.NumFields(t) < 3 || !llvm.IsPointer(llvm.Field(t, 0)) || !llvm.Field(t, 2).IsSignless() {
		return false
	}
	pointer, index := llvm.Field(t, 0), llvm.Field(t, 2)
	fields := []ir.Type{pointer, pointer, index}
	if rank > 0 {
		fields = append(fields, llvm.Array(index, int64(rank)), llvm.Array(index, int64(rank)))
	}
	return slices.Equal(llvm.Fields(t), fields)
}

// descriptorFields returns the two pointers, the offset, the sizes and the strides of a ranked memref of the IR.
func (c *compiler) descriptorFields(memref ir.Value, pointer, index ir.Type) []*value {
	v, p := c.get(memref), c.alignedPointer(pointer, memref)
	fields := []*value{p, p}
	for _, n := range slices.Concat([]reg{v.offset}, v.sizes, v.strides) {
		fields = append(fields, c.fromBits(index, n))
	}
	return fields
}

// memRefAt returns a memref like shape whose aligned pointer is p. All of it must be in p's buffer, since its accesses are checked against its sizes.
func (c *compiler) memRefAt(p *value, origin ir.Value, shape *value) *value {
	v := *shape
	v.base, v.owner, v.serial = c.Convert(c.addressOf(p), code.I32), p.members[0].owner, p.members[0].serial
	if v.isFat() { // whose accesses are checked against the resource instead
		v.resource = c.pointer(llvm.Pointer(c.ctx, 7), p.members[0], nil).members[0].resource
		return &v
	} else if c.Unchecked {
		return &v
	}
	// Floats do not overflow, and are exact as far as any buffer reaches.
	float := func(n reg) reg { return c.Convert(n, code.F64) }
	ok := c.Do(code.LeU, c.Add(v.offset, long(1<<32)), long(1<<33))
	for _, size := range v.sizes {
		ok = c.Do(code.And, ok, c.Do(code.Le, long(0), size))
	}
	low, count := c.extent(&v, code.F64)
	size, before := float(long(sizeOf(v.element))), float(p.members[1].parts[0])
	first := c.Add(before, c.Mul(c.Add(float(v.offset), low), size))
	isWithin := c.Do(code.And, c.Do(code.Le, code.Float(0), first), c.Do(code.Le, c.Add(first, c.Mul(count, size)), float(p.members[0].sizes[0])))
	c.requireWithin(c.Do(code.And, ok, c.Do(code.Or, c.Do(code.Eq, count, code.Float(0)), isWithin)), check.OutOfBounds,
		"gives a memref that reaches outside of its pointer's buffer", &buffer{name: nameOfPointer(origin)}, nil)
	return &v
}

// loweredArguments returns what a llvm.func takes for the operands of its launch: for each memref either all fields of its descriptor, or one pointer.
func (c *compiler) loweredArguments(kernel ir.Operation, operands []ir.Value) (arguments []*value) {
	inputs := signatureOf(kernel).Inputs()
	for _, t := range inputs {
		c.validate(t)
	}
	for _, v := range operands {
		switch left := inputs[min(len(arguments), len(inputs)):]; {
		case len(left) == 0:
			arguments = append(arguments, nil)
		case v.Type().Kind() == ir.MemRefType && len(inputs) > len(operands) && len(left) > 2 && llvm.IsPointer(left[0]) && left[2].IsSignless():
			arguments = append(arguments, c.descriptorFields(v, left[0], left[2])...)
		default:
			arguments = append(arguments, c.lowered(v, left[0]))
		}
	}
	if len(arguments) != len(inputs) || slices.Contains(arguments, nil) {
		c.refuse("passes other types than the kernel takes")
	}
	return arguments
}
