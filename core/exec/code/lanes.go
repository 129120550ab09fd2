package code

import "slices"

// Lanes is how many numbers a wide value has. They take one register of 128 bits, or two.
const Lanes = 4

func (k Kind) registers() int { return k.Size() / 4 }

//go:noinline
func simd(opcode int, immediates ...byte) []byte {
	return append(append([]byte{0xfd}, unsigned(opcode)...), immediates...)
}

// joined returns the wide value whose registers part makes.
func joined(k Kind, part func(half int) *Value) *Value {
	v := part(0)
	if k.registers() == 2 {
		v.high = part(1)
	}
	return v
}

// register returns one of those of x. A scalar stands for each lane.
//
//go:noinline
func (f *Func) register(x *Value, half int) *Value {
	switch {
	case x.form != computed:
		return &Value{Kind: x.Kind, IsWide: true, form: constant, bits: x.bits}
	case !x.IsWide && x.Kind == Bool:
		return f.compute(Bool, true, simd(17), f.Convert(x, I32))
	case !x.IsWide:
		return f.compute(x.Kind, true, simd(17+int(x.Kind)), x)
	case half == 1:
		return x.high
	}
	return x
}

// Widen returns x as a wide value.
func (f *Func) Widen(x *Value) *Value {
	if x = x.Settled(); x.IsWide {
		return x
	}
	splat := f.register(x, 0)
	v := joined(x.Kind, func(int) *Value { return f.compute(x.Kind, true, nil, splat) })
	v.lanes = &[Lanes]*Value{x, x, x, x}
	return v
}

// Lane returns one number of x. A scalar is the same in each lane.
func (f *Func) Lane(x *Value, lane int) *Value {
	if !x.IsWide {
		return x
	} else if x.lanes != nil {
		return x.lanes[lane]
	}
	each := Lanes / x.Kind.registers()
	k := x.Kind.column()
	v := f.Convert(f.compute(k, false, simd(27+2*int(k), byte(lane%each)), f.register(x, lane/each)), x.Kind)
	v.source, v.lane = x, lane
	return v
}

// Spread returns the wide value that has one lane of x in all of its own.
func (f *Func) Spread(x *Value, lane int) *Value {
	each := Lanes / x.Kind.registers()
	source := f.register(x, lane/each)
	splat := f.shuffle(x.Kind, source, source, x.Kind.Size(), lane%each)
	return joined(x.Kind, func(int) *Value { return f.compute(x.Kind, true, nil, splat) })
}

// Pack returns the wide value whose lanes scalar makes.
func (f *Func) Pack(scalar func(lane int) *Value) *Value {
	var lanes [Lanes]*Value
	isWhole, isSplat := true, true
	for i := range lanes {
		x := scalar(i).Settled()
		lanes[i] = x
		first := lanes[0]
		isWhole = isWhole && x.source != nil && x.source == first.source && x.lane == i
		isSplat = isSplat && (x == first || x.source != nil && x.source == first.source && x.lane == first.lane ||
			x.form == constant && first.form == constant && x.bits == first.bits)
	}
	if isWhole {
		return lanes[0].source
	} else if isSplat {
		return f.Widen(lanes[0])
	}
	k := lanes[0].Kind
	each := Lanes / k.registers()
	packed := joined(k, func(half int) *Value {
		v := f.register(lanes[half*each], 0)
		for i := 1; i < each; i++ {
			v = f.compute(k, true, simd(28+2*int(k.column()), byte(i)), v, f.Convert(lanes[half*each+i], k.column()))
		}
		return v
	})
	packed.lanes = &lanes
	return packed
}

// Ramp returns the wide value whose lanes are 0, step, 2 * step and so on.
func (f *Func) Ramp(k Kind, step int64) *Value {
	return joined(k, func(half int) *Value {
		code := simd(12)
		for at := 16 * half; at < 16*(half+1); at++ {
			code = append(code, byte(int64(at/k.Size())*step>>(at%k.Size()*8)))
		}
		return f.compute(k, true, code)
	})
}

// All returns whether a Bool holds in each lane.
func (f *Func) All(x *Value) *Value {
	if !x.IsWide {
		return x
	}
	return f.compute(Bool, false, simd(163), x)
}

// byLane applies a function of scalars to values that may be wide.
func (f *Func) byLane(operands []*Value, apply func([]*Value) []*Value) []*Value {
	if !slices.ContainsFunc(operands, func(v *Value) bool { return v.IsWide }) {
		return apply(operands)
	}
	var lanes [Lanes][]*Value
	for lane := range lanes {
		scalars := make([]*Value, len(operands))
		for i, v := range operands {
			scalars[i] = f.Lane(v, lane)
		}
		lanes[lane] = apply(scalars)
	}
	results := make([]*Value, len(lanes[0]))
	for i := range results {
		results[i] = f.Pack(func(lane int) *Value { return lanes[lane][i] })
	}
	return results
}

// shuffle returns a register of the pieces of two others at some positions, repeated to fill it.
func (f *Func) shuffle(k Kind, a, b *Value, size int, pieces ...int) *Value {
	code := simd(13)
	for at := range 16 {
		code = append(code, byte(pieces[at/size%len(pieces)]*size+at%size))
	}
	return f.compute(k, true, code, a, b)
}

func (f *Func) doWide(op Op, opcode byte, a, b *Value) *Value {
	v := joined(a.Kind, func(half int) *Value {
		operands := []*Value{f.register(a, half)}
		if op >= Shl && op <= ShrU {
			operands = append(operands, f.Convert(b, I32))
		} else if op < Neg {
			operands = append(operands, f.register(b, half))
		}
		return f.compute(a.Kind, true, simd(int(opcode)), operands...)
	})
	if op.compares() && v.high != nil {
		return f.shuffle(Bool, v, v.high, 4, 0, 2, 4, 6)
	} else if op.compares() {
		v.Kind = Bool
	}
	return v
}

// MultiplyAdd returns a * b + c. If [Module.Fuses] and c is wide, a product of floats may go unrounded.
func (f *Func) MultiplyAdd(a, b, c *Value) *Value {
	k := c.Kind
	if !f.Module.Fuses || !k.IsFloat() || !c.IsWide {
		return f.Add(f.Mul(a, b), c)
	}
	return joined(k, func(half int) *Value {
		return f.compute(k, true, simd(0x105+2*int(k-F32)), f.register(a, half), f.register(b, half), f.register(c, half))
	})
}
