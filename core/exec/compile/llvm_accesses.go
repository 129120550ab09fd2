package compile

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// llvmAccess compiles an operation on pointers, and reports whether it is one.
func (c *compiler) llvmAccess(name string) (results []*value, ok bool) {
	op := c.op
	access := func(body func()) {
		if op.Attr("ordering").Int() == 0 {
			body()
		} else {
			c.atomically(body)
		}
	}
	var v *value
	switch name {
	case "alloca":
		v = c.llvmAlloca()
	case "getelementptr":
		if c.resultType().IsVector() {
			c.requireScattered()
			return nil, true
		}
		v = c.advanced(c.operand(0), c.dataLayout().elementOffset(op, func(i ir.Value) reg {
			c.requireTypes(i.Type().IsScalar())
			return c.signed(c.get(i))
		}))
		v = c.pointer(c.resultType(), v.members[0], v.members[1].parts[0])
	case "ptrtoint":
		c.requireTypes(c.resultType().IsScalar())
		v = c.fromBits(c.resultType(), c.exposed(c.operand(0)))
	case "inttoptr":
		c.requireTypes(c.operand(0).t.IsScalar())
		v = c.pointerFrom(c.resultType(), op.Operand(0))
	case "intr.ptrmask":
		c.requireTypes(c.operand(1).t.IsScalar())
		v = c.redirected(c.operand(0), c.Do(code.And, c.addressOf(c.operand(0)), c.signed(c.operand(1))))
	case "load":
		access(func() { v = c.dataLayout().load(op.Operand(0), 0, c.resultType()) })
	case "store":
		access(func() { c.dataLayout().store(op.Operand(1), 0, c.operand(0)) })
	case "atomicrmw":
		c.atomically(func() { v = c.readModifyWrite(strings.Fields(atomicFormulas)[op.Attr("bin_op").Int()]) })
	case "cmpxchg":
		c.atomically(func() { v = c.compareExchange() })
	case "intr.memcpy", "intr.memcpy.inline", "intr.memmove", "intr.memset", "intr.memset.inline":
		c.moveBytes(name)
	case "intr.masked.load", "intr.masked.expandload", "intr.masked.gather":
		v = c.maskedAccess(name, op.Operand(0), c.operand(1), nil)
	case "intr.masked.store", "intr.masked.compressstore", "intr.masked.scatter":
		c.maskedAccess(name, op.Operand(1), c.operand(2), c.operand(0))
	default:
		return nil, false
	}
	if v == nil {
		return nil, true
	}
	return one(v), true
}

func (c *compiler) llvmAlloca() *value {
	f := c.dataLayout().of(c.op.Attr("elem_type").TypeValue(), 0)
	if alignment := c.op.Attr("alignment").Int(); alignment&(alignment-1) != 0 || alignment < 0 {
		c.refuse("has an alignment that is not a power of two")
	}
	bytes := c.Mul(c.Do(code.MinU, c.unsigned(c.operand(0)), long(1<<32-1)), long(f.size))
	return c.pointer(c.resultType(), c.allocateMemRef(bytesType(c.ctx), []reg{bytes}, "push"), long(0))
}

// pointee is the compiler's, for the types that LLVM lays out as the simulator does.
func (l dataLayout) pointee(pointer ir.Value, offset int64, t ir.Type) *value {
	if l.sizeOf(t); t.IsScalar() && int64(t.Width()+7)/8 != sizeOf(t) {
		l.c.refuse("has %s in memory, which cannot be simulated", t.Brief())
	}
	return l.c.pointee(pointer, long(offset), t)
}

// load reads a value of any type, some bytes after a pointer.
func (l dataLayout) load(pointer ir.Value, offset int64, t ir.Type) *value {
	switch c := l.c; {
	case llvm.IsPointer(t):
		return c.pointerAt(t, c.unsigned(l.load(pointer, offset, c.ctx.Int(8*int(l.sizeOf(t))))))
	case isAggregate(t):
		v := c.zero(t)
		for i, member := range v.members {
			v.members[i] = l.load(pointer, offset+l.offsetOf(t, i), member.t)
		}
		return v
	case t.IsVector():
		return c.readVector(l.pointee(pointer, offset, t), t)
	default:
		return c.read(l.pointee(pointer, offset, t))
	}
}

func (l dataLayout) store(pointer ir.Value, offset int64, v *value) {
	switch c := l.c; {
	case llvm.IsPointer(v.t):
		l.store(pointer, offset, c.fromBits(c.ctx.Int(8*int(l.sizeOf(v.t))), c.exposed(v)))
	case isAggregate(v.t):
		for i, member := range v.members {
			l.store(pointer, offset+l.offsetOf(v.t, i), member)
		}
	case v.t.IsVector():
		c.writeVector(l.pointee(pointer, offset, v.t), v)
	default:
		c.write(l.pointee(pointer, offset, v.t), nil, v)
	}
}

// atomicFormulas has one for each kind of llvm.atomicrmw, in the order of their numbers.
const atomicFormulas = "xchg arith.addi arith.subi arith.andi llvm.nand arith.ori arith.xori arith.maxsi arith.minsi arith.maxui arith.minui" +
	" arith.addf arith.subf arith.maxnumf arith.minnumf llvm.uinc_wrap llvm.udec_wrap llvm.usub_cond llvm.usub.sat arith.maximumf arith.minimumf"

func (c *compiler) readModifyWrite(formula string) *value {
	l, pointer, x := c.dataLayout(), c.op.Operand(0), c.operand(1)
	if formula == "xchg" && !c.op.HasUses() { // the old value need not be there
		l.store(pointer, 0, x)
		return c.retain(x)
	}
	old := l.load(pointer, 0, x.t)
	if formula == "xchg" {
		l.store(pointer, 0, x)
		return old
	}
	next := c.combining(formula)(old, x)
	l.store(pointer, 0, next)
	c.release(next)
	return old
}

// compareExchange never fails without cause, as a weak one may.
func (c *compiler) compareExchange() *value {
	l, pointer := c.dataLayout(), c.op.Operand(0)
	bits := func(v *value) reg {
		if llvm.IsPointer(v.t) {
			return c.addressOf(v)
		}
		return c.unsigned(v)
	}
	old := l.load(pointer, 0, c.operand(1).t)
	isEqual := c.Do(code.Eq, bits(old), bits(c.operand(1)))
	c.If(isEqual, func() { l.store(pointer, 0, c.operand(2)) }, nil)
	return aggregate(c.resultType(), old, scalar(c.ctx.Int(1), isEqual))
}

// moveBytes compiles memcpy, memmove and memset.
func (c *compiler) moveBytes(name string) {
	count := long(c.op.Attr("len").Int())
	if c.op.NumOperands() > 2 {
		count = c.unsigned(c.operand(2))
	}
	bytes := func(i int) *value { return c.elementsAt(c.operand(i), c.op.Operand(i), c.ctx.Int(8), count) }
	c.If(c.Do(code.Ne, count, long(0)), func() {
		if strings.HasPrefix(name, "intr.memset") {
			c.fill(bytes(0), c.operand(1))
			return
		}
		from, to := bytes(1), bytes(0)
		if !c.isOnDevice() || c.Unchecked {
			c.copy(to, from)
			return
		}
		goesUp := c.Do(code.LtU, to.base, from.base)
		c.Each(count, func(i reg) {
			i = c.Select(goesUp, i, c.Sub(c.Sub(count, long(1)), i))
			c.write(to, []reg{i}, c.read(from, i))
		})
	}, nil)
}

// requireScattered is for a llvm.getelementptr that gives a vector of pointers. No code holds that: its users compute each.
func (c *compiler) requireScattered() {
	ok := llvm.IsPointer(c.operand(0).t) && isSmallVector(c.resultType()) && !c.resultType().IsScalable()
	for _, t := range c.op.OperandTypes()[1:] {
		ok = ok && (t.IsScalar() || t.NumElements() == c.resultType().NumElements())
	}
	for use := range c.op.Result(0).Uses() {
		name := use.Owner.Name()
		ok = ok && (name == "llvm.intr.masked.gather" && use.Index == 0 || name == "llvm.intr.masked.scatter" && use.Index == 1)
	}
	if !ok {
		c.refuse("gives a vector of pointers, which can be simulated only for a gather or a scatter from one pointer")
	}
}

// maskedAccess touches only the elements that a mask turns on. stored is nil for a load.
func (c *compiler) maskedAccess(name string, pointer ir.Value, mask, stored *value) *value {
	l, next := c.dataLayout(), c.Var(long(0))
	var t ir.Type
	if stored != nil {
		t = stored.t
	} else {
		t = c.resultType()
	}
	isScattered := pointer.Type().IsVector()
	l.sizeOf(t)
	c.requireTypes(t.IsVector() && mask.t == t.WithElem(c.ctx.Int(1)) && (!isScattered || pointer.Type().NumElements() == t.NumElements()))
	mask, stored = c.vectorOperand(mask), c.vectorOperand(stored)
	element := func(i reg) *value {
		if isScattered {
			steps := pointer.Op()
			offset := l.elementOffset(steps, func(v ir.Value) reg { return c.Convert(c.nth(c.get(v), i), code.I64) })
			return c.pointee(steps.Operand(0), offset, t.Elem())
		} else if name == "intr.masked.expandload" || name == "intr.masked.compressstore" {
			i = next.Get()
			next.Set(c.Add(i, long(1)))
		}
		return c.pointee(pointer, c.Mul(i, long(sizeOf(t.Elem()))), t.Elem())
	}
	if stored != nil {
		c.over(t.Shape(), func(at []reg) {
			c.If(c.at(mask, at...), func() { c.write(element(at[0]), nil, scalar(t.Elem(), c.at(stored, at...))) }, nil)
		})
		return nil
	}
	rest := c.zero(t.Elem())
	if c.op.NumOperands() > 2 {
		rest = c.vectorOperand(c.operand(2))
		c.requireTypes(rest.t == t)
	}
	return c.build(t, func(at []reg) reg {
		return c.pick(c.at(mask, at...), kindOf(t.Elem()), func() reg { return c.read(element(at[0])).parts[0] }, func() reg { return c.nth(rest, at[0]) })
	})
}
