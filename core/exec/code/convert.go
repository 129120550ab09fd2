package code

// conversions has the opcodes from one kind to another. That for unsigned integers is the next.
// Those below 8 saturate, and follow the prefix 0xfc.
var conversions = [4][4]byte{
	I32: {I64: 0xac, F32: 0xb2, F64: 0xb7},
	I64: {I32: 0xa7, F32: 0xb4, F64: 0xb9},
	F32: {I32: 0, I64: 4, F64: 0xbb},
	F64: {I32: 2, I64: 6, F32: 0xb6},
}

// Convert returns x as another kind, with integers taken as signed. Floats round to nearest,
// or toward zero if they become integers. A true Bool is -1, and an integer gives a Bool its lowest bit.
func (f *Func) Convert(x *Value, to Kind) *Value { return f.convert(x, to, 0) }

// ConvertUnsigned is [Func.Convert] for unsigned integers.
func (f *Func) ConvertUnsigned(x *Value, to Kind) *Value { return f.convert(x, to, 1) }

//go:noinline
func (f *Func) convert(x *Value, to Kind, unsigned byte) *Value {
	from := x.Kind
	n, isConstant := x.Int()
	switch {
	case x.form == literal || from == to:
		return x.As(to)
	case to == Bool:
		return f.Do(Ne, f.Do(And, x, Int(1)), Int(0))
	case from == Bool:
		return f.convert(f.Select(x, Int(2*int64(unsigned)-1), Int(0)), to, unsigned)
	case isConstant && !to.IsFloat():
		if unsigned == 1 {
			n = int64(uint32(n))
		}
		return Bits(to, n)
	case x.IsWide:
		return f.convertWide(x, to, unsigned)
	case x.op == Add && to == I32:
		return f.Add(f.Convert(x.a, I32), f.Convert(x.b, I32))
	case from == I64 && to == I32, from.IsFloat() && to.IsFloat():
		unsigned = 0
	}
	opcode := conversions[from][to] + unsigned
	if opcode < 8 {
		return f.compute(to, false, []byte{0xfc, opcode}, x)
	}
	return f.compute(to, false, []byte{opcode}, x)
}

func (f *Func) convertWide(x *Value, to Kind, unsigned byte) *Value {
	from, u := x.Kind, int(unsigned)
	switch {
	case from == I64 && to == I32:
		return f.shuffle(I32, x, x.high, 4, 0, 2, 4, 6)
	case from == I32 && to == I64:
		return joined(to, func(half int) *Value { return f.compute(to, true, simd(199+half+2*u), x) })
	case from == I32 && to == F32:
		return f.compute(to, true, simd(250+u), x)
	case from == F32 && to == I32 && u == 0:
		return f.compute(to, true, simd(248), x)
	case from == F64 && to == F32:
		return f.shuffle(F32, f.compute(F32, true, simd(94), x), f.compute(F32, true, simd(94), x.high), 8, 0, 2)
	case to == F64 && (from == F32 || from == I32 && u == 0):
		opcode := 254
		if from == F32 {
			opcode = 95
		}
		halves := [...]*Value{x, f.shuffle(from, x, x, 8, 1, 1)}
		return joined(to, func(half int) *Value { return f.compute(to, true, simd(opcode), halves[half]) })
	}
	return f.byLane([]*Value{x}, func(x []*Value) []*Value { return []*Value{f.convert(x[0], to, unsigned)} })[0]
}

// Reinterpret returns the bits of a float as an integer of its size, or the reverse.
func (f *Func) Reinterpret(x *Value) *Value {
	x = x.Settled()
	to := x.Kind ^ F32
	switch {
	case x.form != computed:
		return Bits(to, x.bits)
	case x.IsWide:
		return joined(to, func(half int) *Value { return f.compute(to, true, nil, f.register(x, half)) })
	}
	return f.compute(to, false, []byte{0xbc + byte(to)}, x)
}
