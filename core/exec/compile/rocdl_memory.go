package compile

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

func (c *compiler) rocdlMemoryOp(name string) []*value {
	op := c.op
	number := func(name string) reg { return c.optional(name).parts[0] }
	switch name {
	case "make.buffer.rsrc":
		return one(c.makeResource())
	case "load.to.lds", "load.async.to.lds", "global.load.lds", "global.load.async.lds":
		offset := long(op.Attr("offset").Int()) // moves both ends
		c.loadToLDS(c.advanced(c.operand(0), offset), c.advanced(c.operand(1), offset), op.Operand(0), op.Operand(1), op.Attr("size").Int())
		return nil
	case "raw.ptr.buffer.load.lds", "raw.ptr.buffer.load.async.lds":
		from := c.resourceAt(c.operand(0), c.Add(number("voffset"), number("offset")), number("soffset"))
		to := c.advanced(c.operand(1), c.signed(c.optional("offset")))
		c.loadToLDS(from, to, op.Operand(0), op.Operand(1), c.immediate(c.optional("size"), "size"))
		return nil
	}
	access, ok := strings.CutPrefix(name, "raw.ptr.buffer.")
	if !ok {
		return c.unsupported()
	}
	p := c.resourceAt(c.optional("rsrc"), number("offset"), number("soffset"))
	return c.bufferAccess(strings.TrimPrefix(access, "atomic."), p, op.Value("rsrc"))
}

func (c *compiler) isGFX1250() bool { return strings.HasPrefix(c.amdChip(), "gfx125") }

// makeResource takes raw buffers. The cache policy of an access then changes no result.
func (c *compiler) makeResource() *value {
	const swizzlesCache, addsLane, checkShift, checksNothing = 1 << 14, 1 << 23, 28, 2
	base, stride, flags := c.operand(0), c.operand(1).parts[0], c.operand(3).parts[0]
	if !isFatPointer(c.resultType()) || isFatPointer(base.t) {
		c.refuse("needs a plain pointer, and a result in the address space 7 or 8")
	}
	isZero := func(x reg) reg { return c.Do(code.Eq, x, code.Int(0)) }
	isRaw, records := isZero(stride), c.recordsOf(c.operand(2))
	switch mode := c.masked32(c.Do(code.ShrU, flags, code.Int(checkShift)), 3); {
	case c.isGFX1250():
		isRaw = c.Do(code.And, isRaw, isZero(flags))
	case c.isRDNA():
		isRaw = c.Do(code.And, isRaw, c.Do(code.Le, code.Int(checksNothing), mode))
		records = c.Select(c.Do(code.Eq, mode, code.Int(checksNothing)), long(allRecords), records)
	default:
		isRaw = c.Do(code.Or, isRaw, c.Do(code.Eq, c.masked32(stride, -swizzlesCache), code.Int(swizzlesCache)))
	}
	const why = "cannot be simulated unless its stride and flags are those of a raw buffer"
	if isRaw = c.Do(code.And, isRaw, isZero(c.masked32(flags, addsLane))); isRaw.Is(0) {
		c.refuse("%s on %s", why, c.amdChip())
	}
	c.Require(isRaw, check.Assertion, why)
	p := c.pointer(c.resultType(), base.members[0], base.members[1].parts[0])
	return c.withRange(p, c.addressOf(base), records)
}

// withRange returns a fat pointer with another range check.
func (c *compiler) withRange(p *value, start, records reg) *value {
	bytes := *p.members[0]
	bytes.resource.start, bytes.resource.records = start, records
	return aggregate(p.t, &bytes, p.members[1])
}

// resourceAt returns where an instruction's two offsets, which are I32, lead. As LLVM defines it, the range check ignores the uniform one.
func (c *compiler) resourceAt(p *value, offset, uniform reg) *value {
	r, shift := p.members[0].resource, c.ConvertUnsigned(uniform, code.I64)
	return c.withRange(c.advanced(p, c.Add(shift, c.ConvertUnsigned(offset, code.I64))), c.Add(r.start, shift), r.records)
}

// bufferAccess compiles a load, a store or an atomic operation, whose first operands are its data.
func (c *compiler) bufferAccess(access string, p *value, origin ir.Value) []*value {
	t := c.op.Operand(0).Type()
	if access == "load" {
		t = c.resultType()
	}
	bits, element := bitsOf(t), partType(t)
	if bits == 0 || bits != 8*sizeOf(t) || c.op.NumResults() > 0 && c.resultType() != t {
		c.refuse("cannot be simulated for data of type %s", t.Brief())
	}
	if r := p.members[0].resource; bits%32 == 0 && element.Width() < 32 { // the range check is for whole words
		offset := c.Sub(c.addressOf(p), r.start)
		p = c.withRange(p, r.start, c.Add(offset, c.Do(code.And, c.Sub(r.records, offset), long(-4))))
	}
	array := c.elementsAt(p, origin, element)
	place := code.At(array.base)
	switch access {
	case "load":
		return one(c.loadFrom(array, t, place))
	case "store":
		c.storeTo(array, place, c.operand(0))
		return nil
	}
	combiner := map[string]string{"fadd": "arith.addf", "fmax": "arith.maxnumf", "smax": "arith.maxsi", "umin": "arith.minui"}[access]
	if combiner == "" && t.IsVector() || combiner != "" && element.IsFloat() != (access[0] == 'f') {
		c.refuse("cannot be simulated for data of type %s", t.Brief())
	}
	var old *value
	c.atomically(func() {
		if old = c.loadFrom(array, t, place); combiner != "" {
			c.storeTo(array, place, c.combining(combiner)(old, c.operand(0)))
		} else {
			c.If(c.Do(code.Eq, c.unsigned(old), c.unsigned(c.operand(1))), func() { c.storeTo(array, place, c.operand(0)) }, nil)
		}
	})
	return one(old)[:c.op.NumResults()]
}

// loadToLDS copies some bytes for each active lane. The first of those says where the wave's go: each
// lane has one word there, or four, and fills with zeros what it does not load.
// The wave writes as one, so any of its lanes may read the result.
func (c *compiler) loadToLDS(from, to *value, source, target ir.Value, bytes int64) {
	if bytes != 1 && bytes != 2 && bytes != 4 && bytes != 12 && bytes != 16 {
		c.refuse("loads %d bytes, but only 1, 2, 4, 12 and 16 can be", bytes)
	}
	loaded, stored := (bytes+3)/4, int64(1)
	if loaded > 1 {
		stored = 4
	}
	m := c.meet(activeLanes().ordering(), scalar(c.ctx.Int(64), c.addressOf(to)))
	to = c.redirected(to, c.Add(m.from(0, c.firstLane(m)).parts[0], c.Mul(c.ask("myLane"), long(4*stored))))
	word := c.ctx.Int(32)
	in, out := c.elementsAt(from, source, c.ctx.Int(8*int(min(bytes, 4))), long(loaded)), c.elementsAt(to, target, word, long(stored))
	for i := range stored {
		x := c.zero(word)
		if i < loaded {
			x = c.fromBits(word, c.unsigned(c.read(in, long(i))))
		}
		c.write(out, []reg{long(i)}, x)
	}
	c.meet(activeLanes().ordering())
}
