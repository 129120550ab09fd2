package compile

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// nvvmFormulas pairs the operations on floats with their definitions in the library.
const nvvmFormulas = " addf=ptxSum subf=ptxDifference fma=ptxFused divf=ptxQuotient sqrt=ptxRoot sqrt.approx=ptxRoot" +
	" rcp.approx.ftz.f=ptxReciprocal rsqrt=math.rsqrt ex2=math.exp2 log2=math.log2 sin=math.sin cos=math.cos "

// nvvmArithmetic compiles an operation that depends only on its operands, and returns nil for any other.
func (c *compiler) nvvmArithmetic(name string) []*value {
	switch formula := entryIn(nvvmFormulas, name); {
	case c.isSet("approx") && name == "divf":
		return c.floatOp("ptxQuickQuotient", c.isSet("ftz"))
	case formula != "":
		return c.floatOp(formula, c.isSet("ftz") || name == "rcp.approx.ftz.f")
	case name == "prmt":
		return c.permute()
	case strings.HasPrefix(name, "dot.accumulate."):
		return c.packedDot()
	case strings.HasPrefix(name, "convert."):
		return one(c.conversion())
	}
	return nil
}

// roundingMode returns the operation's, as arith.truncf numbers them.
func (c *compiler) roundingMode() int64 {
	if c.caseOf("rnd") == "rs" {
		c.refuse("cannot be simulated with stochastic rounding")
	}
	return int64(max(slices.Index([]string{"rn", "rm", "rp", "rz", "rna"}, c.caseOf("rnd")), 0))
}

func (c *compiler) floatOp(formula string, flushes bool) []*value {
	t, mode := partType(c.resultType()), c.roundingMode()
	if c.isSet("oob") {
		c.refuse("cannot be simulated with oob")
	} else if formula == "ptxFused" && mode != 0 && t.Width() == 64 {
		c.refuse("cannot be simulated for f64 in a rounding mode other than rn")
	}
	flush := func(x reg) reg {
		if c.giveFormat(t.Format()); flushes {
			return c.Get("flushedToZero", x)
		}
		return x
	}
	return c.mapElements(c.op.ResultTypes(), c.getAll(c.op.Operands()), func(operands []*value) []*value {
		var arguments []reg
		if strings.HasPrefix(formula, "ptx") {
			arguments = append(arguments, code.Int(mode))
		}
		for _, v := range operands {
			arguments = append(arguments, flush(c.widen(t, v.parts[0])))
		}
		x := c.round(t, c.Get(formula, arguments...), mode)
		if saturates := c.caseOf("sat") == "sat"; flushes || saturates || c.isSet("relu") {
			if x = flush(c.widen(t, x)); saturates {
				x = c.Get("clampedToUnit", x)
			}
			x = c.round(t, c.rectified(x), 0)
		}
		return one(c.canonical(scalar(t, x)))
	})
}

// rectified applies the attribute relu to an F32.
func (c *compiler) rectified(x reg) reg {
	if c.isSet("relu") {
		return c.Do(code.Max, x, code.Float(0))
	}
	return x
}

// canonical gives a NaN of up to 32 bits all bits but its sign, as the hardware does.
func (c *compiler) canonical(v *value) *value {
	if !v.t.IsFloat() || v.t.Width() > 32 {
		return v
	}
	x := c.widen(v.t, v.parts[0])
	return scalar(v.t, c.Select(c.Do(code.Eq, x, x), v.parts[0], code.Bits(kindOf(v.t), 1<<(v.t.Width()-1)-1)))
}

// conversion compiles nvvm.convert.*. The first of two scalar operands goes to the upper half of the result.
func (c *compiler) conversion() *value {
	op, t, mode := c.op, c.resultType(), c.roundingMode()
	if strings.Contains(op.Name(), "x4") {
		c.refuse("cannot be simulated with stochastic rounding")
	} else if strings.Contains(op.Name(), "s2f6") {
		c.unsupported()
	} else if c.numberOr("scaleFactor", nil) != nil {
		c.refuse("cannot be simulated with a scale factor")
	}
	sources := c.getAll(op.Operands())
	slices.Reverse(sources)
	if sources = c.numbersOf(sources...); op.Def().IsInherent("srcType") {
		from := op.Attr("srcType").TypeValue()
		if len(sources) == 1 {
			sources = c.cut(sources[0], from)
		}
		for i, v := range sources {
			sources[i] = c.fromBits(from, v.parts[0])
		}
	}
	to := partType(t)
	if op.Name() == "nvvm.convert.float.to.tf32" {
		bits := c.narrowed(sources[0], c.ctx.Float(number.TF32), mode, c.caseOf("sat"))
		return scalar(t, c.Do(code.Shl, bits, code.Int(13)))
	} else if op.Def().IsInherent("dstTy") {
		to = op.Attr("dstTy").TypeValue()
	}
	saturation := c.caseOf("sat")
	if saturation == "" && to.Width() <= 8 && !to.IsFloatOf(number.F8E8M0FNU) {
		saturation = "satfinite"
	}
	low, high := c.narrowed(sources[0], to, mode, saturation), c.narrowed(sources[1], to, mode, saturation)
	if t.IsVector() {
		return scalar(t, c.fromBits(t.Elem(), low).parts[0], c.fromBits(t.Elem(), high).parts[0])
	}
	return c.fromBits(t, c.Do(code.Or, low, c.Do(code.Shl, high, code.Int(int64(t.Width()/2)))))
}

// narrowed returns an I32 with only the bits that cvt makes of a float.
func (c *compiler) narrowed(v *value, t ir.Type, mode int64, saturation string) reg {
	x, allBits := c.rectified(c.widen(v.t, v.parts[0])), int64(1)<<t.Width()-1
	nan := allBits >> 1
	if t.IsFloatOf(number.F8E8M0FNU) {
		x, nan = c.Do(code.Abs, x, nil), allBits
	}
	if saturation == "satfinite" {
		largest := t.Format().Float64(t.Format().Largest().Bits)
		x = c.Do(code.Max, c.Do(code.Min, x, code.Float(largest)), code.Float(-largest))
	} else if saturation == "sat" {
		c.refuse("cannot be simulated with the saturation mode sat")
	}
	return c.Select(c.Do(code.Eq, x, x), c.Do(code.And, c.round(t, x, mode), code.Int(allBits)), code.Bits(code.I32, nan))
}

// cut returns the numbers of type t that an integer of up to 32 bits holds, from its lowest bits on.
func (c *compiler) cut(word *value, t ir.Type) (numbers []*value) {
	for shift := 0; shift < word.t.Width(); shift += t.Width() {
		numbers = append(numbers, c.fromBits(t, c.Do(code.ShrU, word.parts[0], code.Int(int64(shift)))))
	}
	return numbers
}

// permutations has, for each mode of prmt after the default, the controls that the selectors 3 to 0 stand for.
var permutations = [...]int64{
	0x6543_5432_4321_3210, // f4e
	0x0123_7012_6701_5670, // b4e
	0x3333_2222_1111_0000, // rc8
	0x3333_3222_3211_3210, // ecl
	0x3210_2210_1110_0000, // ecr
	0x3232_1010_3232_1010, // rc16
}

func (c *compiler) permute() []*value {
	control := c.optional("selector").parts[0]
	if mode := c.op.Attr("mode").Int(); mode > 0 {
		shift := c.Mul(c.Convert(c.Do(code.And, control, code.Int(3)), code.I64), long(16))
		control = c.Convert(c.Do(code.ShrU, long(permutations[mode-1]), shift), code.I32)
	}
	return c.resultOf(c.Get("permuteBytes", c.operand(0).parts[0], c.numberOr("hi", code.Int(0)), control))
}

func (c *compiler) packedDot() []*value {
	a, b, sum := c.numbersOf(c.operand(0)), c.numbersOf(c.operand(1)), c.signed(c.operand(2))
	if c.isSet("b_hi") && len(a) == 2 {
		b = b[2:]
	}
	extended := func(v *value, attribute string) reg {
		if c.caseOf(attribute) == "unsigned" {
			return c.unsigned(v)
		}
		return c.signed(v)
	}
	for i := range a {
		sum = c.Add(sum, c.Mul(extended(a[i], "a_type"), extended(b[i], "b_type")))
	}
	return one(c.fromBits(c.resultType(), sum))
}
