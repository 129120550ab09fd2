package compile

import (
	"math"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A waveProduct is D = A B + C for square matrices C and D, which the lanes of a wave share.
type waveProduct struct {
	size, depth int64    // the rows of C, and the columns of A
	a, b, c     []*value // a lane's part of each, those of A and B as factors returns them
	clamps      bool
}

// parseProduct takes the name of an instruction from the type of D on, such as f32.16x16x32.fp8.bf8 or f32.4x4x1f32.
func (c *compiler) parseProduct(name string, typeNamed func(string) ir.Type) (p waveProduct, a, b ir.Type) {
	result, rest, _ := strings.Cut(strings.TrimSuffix(name, ".1k"), ".")
	shape := strings.SplitN(rest, "x", 3)
	if len(shape) != 3 || typeNamed(result).IsNil() {
		c.unsupported()
	}
	inputs := strings.TrimLeft(shape[2], "0123456789")
	p.size, _ = strconv.ParseInt(shape[0], 10, 64)
	p.depth, _ = strconv.ParseInt(strings.TrimSuffix(shape[2], inputs), 10, 64)
	names := strings.FieldsFunc(inputs, func(r rune) bool { return r == '.' || r == '_' })
	if c.op.NumOperands() < 3 || c.operand(2).t != c.resultType() {
		c.refuse("needs two factors, and an accumulator of its result's type")
	}
	p.c = c.fields(c.operand(2), typeNamed(result))
	return p, typeNamed(names[0]), typeNamed(names[len(names)-1])
}

// multiply returns the running thread's part of D. For an element of that, locate gives the lanes that
// have its row of A and its column of B; run counts the runs of them that one lane has.
func (c *compiler) multiply(p waveProduct, locate func(element, run reg) (inA, inB reg)) []*value {
	m := c.meet(wholeSubgroup(), c.listed(p.a), c.listed(p.b))
	m.requireFull(c.device.subgroupSize)
	sums, length := c.spill(c.listed(p.c)), int64(len(p.a))
	c.Each(long(int64(len(p.c))), func(i reg) {
		sum := c.read(sums, i)
		if p.clamps {
			sum = scalar(c.ctx.Int(64), c.signed(sum))
		}
		sum = c.dot(sum, long(p.depth), func(k reg) (x, y *value) {
			k = c.Convert(k, code.I32)
			inA, inB := locate(c.Convert(i, code.I32), c.Do(code.DivU, k, code.Int(length)))
			n := c.Do(code.RemU, k, code.Int(length))
			return m.element(0, inA, n), m.element(1, inB, n)
		})
		if p.clamps {
			sum = c.clamped(sum.parts[0], math.MinInt32)
		}
		c.write(sums, []reg{i}, sum)
	})
	results := make([]*value, len(p.c))
	for i := range results {
		results[i] = c.read(sums, long(int64(i)))
	}
	return results
}

func (c *compiler) rocdlMFMA(name string) *value {
	p, a, b := c.parseProduct(name, c.amdType)
	var modifiers [3]int64
	for i, name := range [...]string{"cbsz", "abid", "blgp"} {
		if c.op.NumOperands() == 6 { // as in LLVM 22
			modifiers[i] = c.immediate(c.operand(3+i), name)
		} else if _, _, isVariadic := c.op.Def().Group("args"); isVariadic {
			c.refuse("needs six operands")
		} else {
			modifiers[i] = c.op.Attr(name).Int()
		}
	}
	p.a, p.b = c.factors(c.operand(0), a, false), c.factors(c.operand(1), b, false)
	return c.mfma(p, strings.HasSuffix(name, "xf32"), modifiers[0], modifiers[1], modifiers[2])
}

// mfma compiles an instruction of CDNA, which multiplies one pair of matrices or several blocks.
//
// A lane has a run of one row of A, or of one column of B. Lanes go through the rows first, then the
// blocks, then the runs. The rows of D, of all blocks in turn, are dealt four at a time (one, for f64)
// to the groups of lanes, in each of which a lane has one column.
func (c *compiler) mfma(p waveProduct, isReduced bool, cbsz, abid, blgp int64) *value {
	const lanes = 64
	c.requireWave(lanes)
	size, isDouble, height := p.size, p.c[0].t.Width() == 64, int64(4)
	blocks := int64(len(p.c)) * lanes / (size * size)
	if isDouble {
		height = 1
	}
	if blocks == 0 || blocks*size > lanes || lanes%(blocks*size) != 0 || int64(len(p.c))%height != 0 ||
		len(p.a) != len(p.b) || int64(len(p.a))*lanes != blocks*size*p.depth || p.a[0].t != p.c[0].t || p.b[0].t != p.c[0].t {
		c.refuse("has operands that no instruction of its shape takes")
	}
	if cbsz < 0 || cbsz > 4 || 1<<cbsz > blocks || abid < 0 || abid >= 1<<cbsz || isDouble && cbsz != 0 {
		c.refuse("has a cbsz or an abid that its blocks do not allow")
	}
	if blgp < 0 || blgp > 7 || blgp != 0 && !isDouble && blocks == 1 && len(p.a) > 1 {
		c.refuse("has a blgp that not all chips allow for its shape")
	}
	for which, numbers := range [...][]*value{p.a, p.b, p.c} {
		for i, x := range numbers {
			if isDouble && blgp>>which&1 != 0 {
				numbers[i] = c.formula("arith.negf", []ir.Type{x.t}, x)[0]
			} else if isReduced && which < 2 {
				numbers[i] = c.fromBits(x.t, c.masked32(c.toBits(x), -1<<13))
			}
		}
	}
	if isDouble {
		blgp = 0
	}
	div := func(x reg, n int64) reg { return c.Do(code.DivU, x, code.Int(n)) }
	times := func(x reg, n int64) reg { return c.Mul(x, code.Int(n)) }
	return c.repacked(c.multiply(p, func(element, run reg) (inA, inB reg) {
		lane := c.laneID()
		turn := c.Add(times(div(element, height), lanes/size), div(lane, size))
		row := c.Add(times(turn, height), c.masked32(element, height-1))
		if isDouble && size == 4 { // here the blocks are side by side
			row = c.Add(c.masked32(lane, 12), div(lane, 16))
		}
		first := times(run, blocks*size)
		inA = c.Add(first, c.Add(c.masked32(row, ^((1<<cbsz-1)*size)), code.Int(abid*size)))
		inB = c.Add(first, c.Add(c.masked32(row, -size), c.masked32(lane, size-1)))
		switch {
		case blgp >= 4: // one quarter of the lanes stands for all
			inB = c.Add(c.masked32(inB, 15), code.Int(16*(blgp-4)))
		case blgp == 3:
			inB = c.masked32(c.Add(inB, code.Int(16)), lanes-1)
		case blgp > 0:
			inB = c.Add(c.masked32(inB, 31), code.Int(32*(blgp-1)))
		}
		return inA, inB
	})...)
}

func (c *compiler) rocdlWMMA(name string) *value {
	if !strings.Contains(name, ".16x16x16.") && name != "i32.16x16x32.iu4" {
		c.unsupported()
	}
	p, a, b := c.parseProduct(name, c.ocpType)
	p.a, p.b = c.factors(c.operand(0), a, !c.isSet("signA")), c.factors(c.operand(1), b, !c.isSet("signB"))
	p.clamps = c.isSet("clamp")
	return c.wmma(p, c.isSet("opsel"))
}

// wmma compiles an instruction of RDNA. In each row of 16 lanes, a lane has one column of B and of D.
//
// On gfx11, each row of lanes has all of A and B, and the rows of D are dealt to them one at a time. A
// result of 16 bits takes one half of a register. On gfx12, each has half of the rows of B and of D.
func (c *compiler) wmma(p waveProduct, isUpper bool) *value {
	isWhole, all, step := int64(len(p.a)) == p.depth, p.c, 1
	if isWhole && all[0].t.Width() == 16 {
		step = 2
	}
	count := int64(len(all) / step)
	if isWhole && count != 4 && count != 8 || !isWhole && (count != 8 || 2*int64(len(p.a)) != p.depth) ||
		len(all)%step != 0 || len(p.a) != len(p.b) || isUpper && step == 1 {
		c.refuse("has operands that cannot be simulated: only those for gfx11, and for gfx12 with 32 lanes, can")
	}
	c.requireWave(256 / count)
	if isUpper {
		all = all[1:]
	}
	whole := p.c
	p.c = nil
	for i := range int(count) {
		p.c = append(p.c, all[i*step])
	}
	results := c.multiply(p, func(element, run reg) (inA, inB reg) {
		lane := c.laneID()
		group := c.Do(code.ShrU, lane, code.Int(4))
		if isWhole {
			return c.within(16, c.Add(c.Mul(element, code.Int(16/count)), group)), lane
		}
		first := c.Mul(run, code.Int(16))
		return c.Add(first, c.Add(c.Mul(group, code.Int(8)), element)), c.Add(first, c.masked32(lane, 15))
	})
	for i, x := range results {
		all[i*step] = x
	}
	return c.repacked(whole...)
}
