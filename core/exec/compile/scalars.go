package compile

import (
	"math"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/exec/library"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// scalarOp compiles the operations of arith, index, complex, ub and builtin that are not elementwise.
func (c *compiler) scalarOp() []*value {
	switch op := c.op; op.Name() {
	case "arith.constant", "index.constant", "index.bool.constant", "complex.constant":
		return one(c.constant(op.Attr("value"), c.resultType()))
	case "ub.poison":
		if v := c.zero(c.resultType()); isCounted(v.t) {
			return one(c.allocate(v.t, v.sizes))
		}
		return c.zeros(op.ResultTypes())
	case "ub.unreachable":
		c.Require(code.Truth(false), check.Assertion, "was reached")
		return nil
	case "arith.select": // of whole values
		return one(c.selectWhole())
	case "builtin.unrealized_conversion_cast":
		if c.hasGPU && op.NumOperands() == 1 && op.NumResults() == 1 {
			if v := c.lowered(op.Operand(0), c.resultType()); v != nil {
				return one(v)
			}
		}
		return c.relabel()
	case "complex.bitcast":
		if from, to := c.operand(0).t, c.resultType(); !isNumber(from) || !isNumber(to) || sizeOf(from) > 8 {
			return c.relabel()
		}
	}
	return c.apply(c.op, c.getAll(c.op.Operands()))
}

func (c *compiler) selectWhole() *value {
	a, b := c.flatten(c.operand(1)), c.flatten(c.operand(2))
	for i := range a {
		a[i] = c.Select(c.operand(0).parts[0], a[i], b[i])
	}
	return c.retain(c.assemble(c.resultType(), a))
}

// relabel compiles a cast that changes no more than the signedness of integers.
func (c *compiler) relabel() []*value {
	values, types := c.takeAll(c.op.Operands()), c.op.ResultTypes()
	signless := func(t ir.Type) ir.Type {
		if e := t.ElemOrSelf(); e.IsInteger() && t.IsShaped() {
			return t.WithElem(c.ctx.Int(e.Width()))
		} else if e.IsInteger() {
			return c.ctx.Int(e.Width())
		}
		return t
	}
	if len(values) != len(types) {
		return c.unsupported()
	}
	for i, v := range values {
		if signless(v.t) != signless(types[i]) {
			return c.unsupported()
		}
		values[i] = c.assemble(types[i], c.flatten(v))
	}
	return values
}

// apply returns what an operation computes from numbers, which stand for the elements of its operands.
func (c *compiler) apply(op ir.Operation, x []*value) []*value {
	types := op.ResultTypes()
	for i, t := range types {
		types[i] = t.ElemOrSelf()
	}
	name := op.Name()
	switch name {
	case "arith.select":
		parts := make([]reg, len(x[1].parts))
		for i := range parts {
			parts[i] = c.Select(x[0].parts[0], x[1].parts[i], x[2].parts[i])
		}
		return one(scalar(types[0], parts...))
	case "arith.bitcast", "complex.bitcast":
		return one(c.fromBits(types[0], c.toBits(x[0])))
	case "complex.create":
		return one(scalar(types[0], x[0].parts[0], x[1].parts[0]))
	case "complex.re":
		return one(scalar(types[0], x[0].parts[0]))
	case "complex.im":
		return one(scalar(types[0], x[0].parts[1]))
	case "arith.cmpi", "arith.cmpf", "index.cmp":
		key := "predicate"
		if name == "index.cmp" {
			key = "pred"
		}
		c.Given["predicate"] = op.Attr(key).Int()
	case "arith.truncf":
		return one(c.convertFloat(x[0], types[0], op.Attr("roundingmode").Int()))
	case "arith.scaling_extf":
		return one(c.binary("arith.mulf", c.convertFloat(x[0], types[0], 0), c.scaleAs(x[1], types[0])))
	case "arith.scaling_truncf":
		scaled := c.binary("arith.divf", x[0], c.scaleAs(x[1], x[0].t))
		return one(c.convertFloat(scaled, types[0], op.Attr("roundingmode").Int()))
	}
	if !library.Has(name) {
		return c.unsupported()
	}
	return c.formula(name, types, x...)
}

// scaleAs returns the power of two that a scale stands for.
func (c *compiler) scaleAs(scale *value, t ir.Type) *value {
	if !scale.t.IsFloatOf(number.F8E8M0FNU) {
		x := c.Do(code.Abs, c.widen(scale.t, scale.parts[0]), nil)
		powers := c.ctx.Float(number.F8E8M0FNU)
		scale = scalar(powers, c.round(powers, x, int64(number.TowardZero)))
	}
	return c.convertFloat(scale, t, 0)
}

func (c *compiler) convertFloat(x *value, t ir.Type, mode int64) *value {
	return scalar(t, c.round(t, c.widen(x.t, x.parts[0]), mode))
}

// formula applies the library's definition of an operation.
func (c *compiler) formula(name string, types []ir.Type, operands ...*value) (results []*value) {
	if bitwise := bitwiseOp(name); bitwise != 0 {
		return one(scalar(types[0], c.Do(bitwise, operands[0].parts[0], operands[1].parts[0])))
	}
	var arguments []reg
	for _, v := range operands {
		for _, part := range v.parts {
			arguments = append(arguments, c.widen(partType(v.t), part))
		}
	}
	if c.Given["resultWidth"] = int64(partType(types[0]).Width()); len(operands) > 0 {
		t := partType(operands[0].t)
		if c.Given["width"] = int64(t.Width()); t.IsFloat() {
			c.giveFormat(t.Format())
		}
	}
	raw := c.Run(name, arguments...)
	for _, t := range types {
		v := c.zero(t)
		for i := range v.parts {
			v.parts[i], raw = c.fit(partType(t), raw[0]), raw[1:]
		}
		results = append(results, v)
	}
	return results
}

// bitwiseOp returns 0 unless an operation works on integers as they are held.
func bitwiseOp(name string) code.Op {
	switch name {
	case "arith.andi":
		return code.And
	case "arith.ori":
		return code.Or
	case "arith.xori":
		return code.Xor
	}
	return 0
}

// binary applies an operation whose operands and result have one type.
func (c *compiler) binary(name string, a, b *value) *value {
	return c.formula(name, []ir.Type{a.t}, a, b)[0]
}

func isNarrowFloat(t ir.Type) bool { return t.IsFloat() && !kindOf(t).IsFloat() }

// giveFormat sets the names by which formats.def knows a format.
func (c *compiler) giveFormat(f number.Format) {
	fraction, signBit := f.Precision()-1, int64(1)<<(f.Width()-1)
	if f == number.F8E8M0FNU {
		signBit = 0
	}
	bias := int64(f.FromFloat64(1)[0] >> fraction)
	largest, overflow, invalid := int64(f.Largest().Bits[0]), int64(f.FromFloat64(math.Inf(1))[0]), int64(0)
	if f.HasNaN() {
		invalid = int64(f.FromFloat64(math.NaN())[0])
		if invalid != signBit && signBit != 0 {
			invalid &= signBit - 1
		}
		if f.HasInf() {
			invalid = overflow | 1<<(fraction-1)
		}
	} else {
		overflow = largest
	}
	g := c.Given
	g["fraction"], g["bias"], g["signBit"], g["leastExponent"] = int64(fraction), bias, int64(int32(signBit)), 1-bias
	g["largest"], g["overflow"], g["invalid"] = largest, overflow, invalid
}

// widen returns a scalar as formulas take it.
func (c *compiler) widen(t ir.Type, x reg) reg {
	if x.Kind == code.Bool {
		return c.Convert(x, code.I32)
	} else if isNarrowFloat(t) {
		c.giveFormat(t.Format())
		return c.Get("widen", x)
	}
	return x
}

// fit cuts or rounds any number to a scalar of type t.
func (c *compiler) fit(t ir.Type, x reg) reg {
	if t.IsFloat() {
		return c.round(t, x, 0)
	}
	k := kindOf(t)
	if x = c.Convert(x, k); k == code.Bool {
		return x
	}
	unused := code.Int(int64(8*k.Size() - t.Width()))
	return c.Do(code.Shr, c.Do(code.Shl, x, unused), unused)
}

// round takes an F32 or an F64 to a float of type t, in a mode of arith.truncf.
func (c *compiler) round(t ir.Type, x reg, mode int64) reg {
	k := kindOf(t)
	if k.IsFloat() && (mode == 0 || x.Kind <= k) {
		return c.Convert(x, k)
	}
	c.giveFormat(t.Format())
	if x = c.Get("narrow", x.Settled(), code.Int(mode)); k.IsFloat() {
		return c.Reinterpret(x)
	}
	return x
}

// toBits returns an integer whose low bits are those of a number.
func (c *compiler) toBits(v *value) reg {
	if v.t.Kind() == ir.ComplexType {
		half := v.t.Elem()
		high := c.Do(code.Shl, c.unsigned(scalar(half, v.parts[1])), code.Int(int64(half.Width())))
		return c.Do(code.Or, c.unsigned(scalar(half, v.parts[0])), high)
	} else if x := v.parts[0]; x.Kind.IsFloat() {
		return c.Reinterpret(x)
	}
	return v.parts[0]
}

// unsigned returns the bits of a scalar as an I64 with no others.
func (c *compiler) unsigned(v *value) reg {
	x := c.Convert(c.toBits(v), code.I64)
	return c.Do(code.And, x, long(int64(^uint64(0)>>(64-v.t.Width()))))
}

func (c *compiler) signed(v *value) reg { return c.Convert(v.parts[0], code.I64) }

// extended is widen for a scalar that may be of an unsigned type. A signless integer keeps its sign.
func (c *compiler) extended(v *value) reg {
	if v.t.Signedness() == ir.Unsigned {
		return c.unsigned(v)
	}
	return c.widen(v.t, v.parts[0])
}

// numbersOf returns the scalars of some plain data, in order.
func (c *compiler) numbersOf(values ...*value) (numbers []*value) {
	for _, v := range values {
		if v.t.IsVector() {
			for i := range v.t.NumElements() {
				numbers = append(numbers, scalar(v.t.Elem(), c.nth(v, long(i))))
			}
			continue
		}
		numbers = append(numbers, c.numbersOf(v.members...)...)
		for _, part := range v.parts {
			numbers = append(numbers, scalar(partType(v.t), part))
		}
	}
	return numbers
}

// fromBits undoes toBits.
func (c *compiler) fromBits(t ir.Type, x reg) *value {
	switch k := kindOf(partType(t)); {
	case t.Kind() == ir.ComplexType:
		high := c.Do(code.ShrU, x, code.Int(int64(t.Elem().Width())))
		return scalar(t, c.fromBits(t.Elem(), x).parts[0], c.fromBits(t.Elem(), high).parts[0])
	case k.IsFloat():
		return scalar(t, c.Reinterpret(c.Convert(x, k^code.F32)))
	case t.IsFloat():
		return scalar(t, c.Convert(x, k))
	}
	return scalar(t, c.fit(t, x))
}

// combinerNamed returns the operation for a kind of reduction, as vector, memref or affine spell it.
func combinerNamed(kind string, t ir.Type) string {
	switch kind {
	case "add", "mul":
		if t.IsFloat() {
			return "arith." + kind + "f"
		}
		return "arith." + kind + "i"
	case "and", "or", "xor", "maxs", "maxu", "mins", "minu":
		return "arith." + kind + "i"
	}
	return "arith." + kind
}

// atomicKind returns the name of a case of arith's AtomicRMWKind.
func atomicKind(a ir.Attribute) string {
	const kinds = "addf addi andi assign maximumf maxnumf maxs maxu minimumf minnumf mins minu mulf muli ori xori"
	return strings.Fields(kinds)[a.Int()]
}

// neutral returns the result of a reduction of no terms.
func (c *compiler) neutral(combiner string, t ir.Type) *value {
	integer, float := int64(0), 0.0
	switch combiner {
	case "arith.muli", "arith.mulf":
		integer, float = 1, 1
	case "arith.andi", "arith.minui":
		integer = -1
	case "arith.maxsi":
		integer = -1 << (t.Width() - 1)
	case "arith.minsi":
		integer = 1<<(t.Width()-1) - 1
	case "arith.maximumf":
		float = math.Inf(-1)
	case "arith.minimumf":
		float = math.Inf(1)
	case "arith.maxnumf", "arith.minnumf":
		float = math.NaN()
	}
	if t.IsFloat() {
		return c.float(t, float)
	}
	return c.fromBits(t, long(integer))
}

func (c *compiler) float(t ir.Type, x float64) *value {
	return c.fromBits(t, long(int64(t.Format().FromFloat64(x)[0])))
}
