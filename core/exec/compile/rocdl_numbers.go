package compile

import (
	"math"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// countOf returns how many elements a vector or a scalar has.
func countOf(t ir.Type) int64 {
	if t.IsVector() {
		return t.NumElements()
	}
	return 1
}

// bitsOf returns the width of a scalar or a small vector, and 0 for any other type.
func bitsOf(t ir.Type) int64 {
	if !t.IsScalar() && (!isSmallVector(t) || !t.Elem().IsScalar()) {
		return 0
	}
	return countOf(t) * int64(partType(t).Width())
}

func (c *compiler) vectorOf(count int64, element ir.Type) ir.Type {
	return c.ctx.Vector([]int64{count}, element, nil)
}

// fields cuts the bits of a scalar or a small vector into numbers of type t, from the lowest on.
func (c *compiler) fields(v *value, t ir.Type) (numbers []*value) {
	width := bitsOf(v.t)
	if width == 0 || width%int64(t.Width()) != 0 || width > mostInRegisters*int64(t.Width()) {
		c.refuse("has an operand of type %s where it needs some of %s", v.t.Brief(), t.Brief())
	}
	if !v.t.IsVector() {
		v = scalar(c.vectorOf(1, v.t), v.parts...)
	}
	for i := range width / int64(t.Width()) {
		numbers = append(numbers, scalar(t, c.recut(v, t, long(i))))
	}
	return numbers
}

// listed returns the vector of some numbers.
func (c *compiler) listed(numbers []*value) *value {
	return c.inRegisters(c.vectorOf(int64(len(numbers)), numbers[0].t), func(i int) reg { return numbers[i].parts[0] })
}

// repacked undoes fields, for the operation's result.
func (c *compiler) repacked(numbers ...*value) *value {
	t, all := c.resultType(), c.listed(numbers)
	if bitsOf(t) != bitsOf(all.t) {
		c.refuse("needs a result of %d bits", bitsOf(all.t))
	}
	parts := c.fields(all, partType(t))
	if !t.IsVector() {
		return parts[0]
	}
	return c.inRegisters(t, func(i int) reg { return parts[i].parts[0] })
}

// amdType returns the one that an instruction's name calls so, or nil.
func (c *compiler) amdType(name string) ir.Type {
	formats := map[string]number.Format{
		"f64": number.F64, "f32": number.F32, "xf32": number.F32, "f16": number.F16, "bf16": number.BF16,
		"fp8": number.F8E4M3FN, "bf8": number.F8E5M2,
	}
	if strings.HasPrefix(c.amdChip(), "gfx94") {
		formats["fp8"], formats["bf8"] = number.F8E4M3FNUZ, number.F8E5M2FNUZ
	}
	if format, ok := formats[name]; ok {
		return c.ctx.Float(format)
	} else if width := map[string]int{"i32": 32, "i8": 8, "iu8": 8, "iu4": 4}[name]; width != 0 {
		return c.ctx.Int(width)
	}
	return ir.Type{}
}

// ocpType is amdType for an instruction that only chips with the standard formats of 8 bits have.
func (c *compiler) ocpType(name string) ir.Type {
	switch name {
	case "fp8":
		return c.ctx.Float(number.F8E4M3FN)
	case "bf8":
		return c.ctx.Float(number.F8E5M2)
	}
	return c.amdType(name)
}

// factors returns the fields of an operand as a matrix unit multiplies them: as i32, f32 or f64.
func (c *compiler) factors(v *value, t ir.Type, isUnsigned bool) []*value {
	numbers := c.fields(v, t)
	for i, x := range numbers {
		switch {
		case isNarrowFloat(t):
			numbers[i] = c.convertFloat(x, c.amdType("f32"), 0)
		case t.IsFloat():
		case isUnsigned:
			numbers[i] = c.fromBits(c.ctx.Int(32), c.unsigned(x))
		default:
			numbers[i] = c.fromBits(c.ctx.Int(32), c.signed(x))
		}
	}
	return numbers
}

// clamped returns the i32 that is nearest to an I64, of those from least on.
func (c *compiler) clamped(x reg, least int64) *value {
	return c.fromBits(c.ctx.Int(32), c.Do(code.Min, c.Do(code.Max, x, long(least)), long(least+math.MaxUint32)))
}

// rocdlArithmetic returns nil for an operation that is no function of a lane's own numbers.
func (c *compiler) rocdlArithmetic(name string) *value {
	op, words := c.op, strings.Split(name, ".")
	switch name {
	case "sqrt", "rsq", "exp2", "log", "tanh", "rcp":
		x := c.operand(0)
		if x.t != c.resultType() {
			c.refuse("needs a result of its operand's type")
		} else if name == "rcp" {
			return c.binary("arith.divf", c.float(x.t, 1), x)
		}
		function := strings.NewReplacer("rsq", "rsqrt", "log", "log2").Replace(name)
		return c.formula("math."+function, []ir.Type{x.t}, x)[0]
	case "fmed3":
		return c.mapElements(op.ResultTypes(), c.getAll(op.Operands()), func(x []*value) []*value { return one(c.median(x[0], x[1], x[2])) })[0]
	case "cvt.pkrtz":
		half := func(i int) *value { return c.convertFloat(c.operand(i), c.amdType("f16"), int64(number.TowardZero)) }
		return c.repacked(half(0), half(1))
	case "cvt.f32.fp8", "cvt.f32.bf8":
		return c.extendBytes(c.amdType(words[2]), op.Attr("byteSel").Int(), 1)
	case "cvt.pk.f32.fp8", "cvt.pk.f32.bf8":
		return c.extendBytes(c.amdType(words[3]), op.Attr("wordSel").Int()&1, 2)
	case "cvt.pk.fp8.f32", "cvt.pk.bf8.f32":
		return c.truncatePair(c.amdType(words[2]), c.operand(1), c.operand(2), op.Attr("wordSel").Int()&1)
	}
	if strings.Contains(words[0], "dot") {
		return c.dotInstruction(words)
	}
	return nil
}

// median is v_med3, which gives the least operand if one is a NaN.
func (c *compiler) median(x, y, z *value) *value {
	least, most := c.combining("arith.minnumf"), c.combining("arith.maxnumf")
	isOrdered := code.Truth(true)
	for _, v := range []*value{x, y, z} {
		wide := c.widen(v.t, v.parts[0])
		isOrdered = c.Do(code.And, isOrdered, c.Do(code.Eq, wide, wide))
	}
	return scalar(x.t, c.Select(isOrdered, most(least(x, y), least(most(x, y), z)).parts[0], least(least(x, y), z).parts[0]))
}

// extendBytes returns as f32 one group of the floats of type t that the first operand has. Those that it lacks of four are zeros.
func (c *compiler) extendBytes(t ir.Type, group, size int64) *value {
	if group < 0 || (group+1)*size > 4 {
		c.refuse("selects a part that a word lacks")
	}
	zero := c.zero(c.amdType("f32"))
	return c.repacked(append(c.factors(c.operand(0), t, false), zero, zero, zero)[group*size:][:size]...)
}

// truncatePair returns four floats of type t, of which a half are the first operand and second. nil stands for zeros.
func (c *compiler) truncatePair(t ir.Type, second, old *value, half int64) *value {
	if old == nil {
		old = c.zero(c.ctx.Int(32))
	}
	bytes := c.fields(old, t)
	if bytes[2*half], bytes[2*half+1] = c.convertFloat(c.operand(0), t, 0), c.zero(t); second != nil {
		bytes[2*half+1] = c.convertFloat(second, t, 0)
	}
	return c.repacked(bytes...)
}

// dotInstruction compiles one such as sdot4 or dot4.f32.fp8.bf8, given the words of its name.
func (c *compiler) dotInstruction(words []string) *value {
	kind, count, _ := strings.Cut(words[0], "dot")
	sum, a, b := c.operand(2), c.operand(0).t.ElemOrSelf(), c.operand(1).t.ElemOrSelf()
	if kind == "" {
		a, b = c.ocpType(words[2]), c.ocpType(words[3])
	} else if kind != "f" {
		a = c.ctx.Int(32 / int(count[0]-'0'))
		b = a
	}
	x := c.factors(c.operand(0), a, kind == "u" || kind == "su" && !c.isSet("signA"))
	y := c.factors(c.operand(1), b, kind == "u" || kind == "su" && !c.isSet("signB"))
	if sum.t.IsFloat() {
		total := c.widen(sum.t, sum.parts[0])
		for i := range x {
			total = c.Add(total, c.Mul(x[i].parts[0], y[i].parts[0]))
		}
		if c.isSet("clamp") {
			c.refuse("cannot be simulated with clamp")
		}
		return scalar(sum.t, c.fit(sum.t, total))
	}
	total, least := c.signed(sum), int64(math.MinInt32)
	if kind == "u" {
		total, least = c.unsigned(sum), 0
	}
	for i := range x {
		total = c.Add(total, c.Mul(c.signed(x[i]), c.signed(y[i])))
	}
	if c.isSet("clamp") {
		return c.clamped(total, least)
	}
	return c.fromBits(sum.t, total)
}
