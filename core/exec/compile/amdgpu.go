package compile

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// amdgpuOp compiles an operation as the instruction of rocdl that it stands for.
func (c *compiler) amdgpuOp(name string) []*value {
	c.requireDevice()
	op := c.op
	setting := func(name string) int64 { return op.AttrOrDefault(name).Int() }
	if access, ok := strings.CutPrefix(name, "raw_buffer_"); ok {
		return c.rawBufferOp(strings.TrimPrefix(access, "atomic_"))
	}
	switch name {
	case "sched_barrier", "memory_counter_wait":
		return nil
	case "lds_barrier":
		c.waveBarrier()
		return nil
	case "fat_raw_buffer_cast":
		return one(c.fatBufferCast())
	case "gather_to_lds":
		c.gatherToLDS()
		return nil
	case "dpp":
		return one(c.dpp(c.dppControl(), setting("row_mask"), setting("bank_mask"), c.isSet("bound_ctrl")))
	case "swizzle_bitmode":
		and, or, xor := setting("and_mask"), setting("or_mask"), setting("xor_mask")
		if (and|or|xor)&^31 != 0 {
			c.refuse("has a mask of more than five bits")
		}
		return one(c.swizzle(c.operand(0), and|or<<5|xor<<10))
	case "permlane_swap":
		return one(c.swapRows(c.operand(0), setting("row_length"), c.isSet("fetch_inactive"), c.isSet("bound_ctrl")))
	case "ext_packed_fp8":
		return one(c.extendBytes(partType(c.operand(0).t), setting("index"), countOf(c.resultType())))
	case "packed_trunc_2xfp8":
		return one(c.truncatePair(c.resultType().Elem(), c.optional("sourceB"), c.optional("existing"), setting("wordIndex")))
	case "mfma":
		p, blgp := c.amdgpuProduct(), setting("blgp")
		for bit, flag := range [...]string{"negateA", "negateB", "negateC"} {
			if op.HasAttr(flag) {
				blgp |= 1 << bit
			}
		}
		isReduced := op.HasAttr("reducePrecision") && c.operand(0).t == c.vectorOf(2, c.amdType("f32"))
		return one(c.mfma(p, isReduced, setting("cbsz"), setting("abid"), blgp))
	case "wmma":
		if setting("k") != 16 && (setting("k") != 32 || c.operand(0).t.Elem().Width() != 4) {
			c.refuse("cannot be simulated in the shapes of gfx1250")
		}
		return one(c.wmma(c.amdgpuProduct(), setting("subwordOffset") != 0))
	}
	return c.unsupported()
}

func (c *compiler) dppControl() (control int64) {
	kind, argument := c.op.Attr("kind"), c.op.Attr("permArgument")
	control = [...]int64{0, dppRowShl, dppRowShr, dppRowRor, dppWaveShl, dppWaveShr, dppWaveRor, dppWaveRol,
		dppRowMirror, dppRowHalfMirror, dppRowBcast15, dppRowBcast31}[kind.Int()]
	switch control {
	case 0:
		for i, lane := range argument.Elems() {
			control |= lane.Int() << (2 * i)
		}
	case dppRowShl, dppRowShr, dppRowRor:
		if argument.Kind() != ir.IntegerAttr {
			c.refuse("needs a count of lanes")
		}
		control += argument.Int()
	}
	return control
}

func (c *compiler) amdgpuProduct() waveProduct {
	a, b, sum := c.operand(0), c.operand(1), c.operand(2)
	size := c.op.Attr("m").Int()
	// Floats of different widths take the columns of A in different orders.
	if size != c.op.Attr("n").Int() || partType(a.t).Width() != partType(b.t).Width() {
		c.refuse("cannot be simulated unless its result is square and its factors have one width")
	}
	factors := func(v *value, unsigned string) []*value {
		t := partType(v.t)
		isUnsigned := t.IsInteger() && (t.Signedness() == ir.Unsigned || t.Signedness() != ir.Signed && c.op.HasAttr(unsigned))
		if t.IsInteger() {
			t = c.ctx.Int(min(t.Width(), 8))
		}
		return c.factors(v, t, isUnsigned)
	}
	return waveProduct{
		size: size, depth: c.op.Attr("k").Int(), clamps: c.op.HasAttr("clamp"),
		a: factors(a, "unsignedA"), b: factors(b, "unsignedB"), c: c.fields(sum, partType(sum.t)),
	}
}
