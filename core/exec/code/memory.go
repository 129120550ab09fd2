package code

import "math/bits"

// A Place is where one number lies in memory, or one for each lane. Addresses are of kind I32.
type Place struct {
	Address *Value
	Step    *Value   // from one lane to the next, or nil for one number
	Offsets []*Value // of each lane from Address, in place of Step
}

// At returns the place of one number.
func At(address *Value) Place { return Place{Address: address} }

// Row returns the place of lanes that follow each other.
func Row(address *Value, size int) Place { return Place{Address: address, Step: Int(int64(size))} }

// Shifted returns the place so many bytes further on.
func (f *Func) Shifted(p Place, bytes int) Place {
	p.Address = f.Add(p.Address, Int(int64(bytes)))
	return p
}

// IsWide reports whether p has a number for each lane.
func (p Place) IsWide() bool { return p.Step != nil || p.Offsets != nil }

// LaneOf returns the place of one lane. That of one number is the same for each.
func (f *Func) LaneOf(p Place, lane int) Place {
	if !p.IsWide() {
		return p
	} else if p.Offsets != nil {
		return At(f.Add(p.Address, p.Offsets[lane]))
	}
	return At(f.Add(p.Address, f.Mul(f.Convert(p.Step, I32), Int(int64(lane)))))
}

// access completes the code of a load or a store, and returns the address that it takes.
func access(code []byte, address *Value) ([]byte, *Value) {
	offset := 0
	if address.op == Add && address.b.bits >= 0 && address.b.bits < DataStart {
		address, offset = address.a, int(address.b.bits)
	}
	return append(append(code, 0), unsigned(offset)...), address.As(I32)
}

func (f *Func) load(k Kind, isWide bool, code []byte, address *Value) *Value {
	code, address = access(code, address)
	return f.compute(k, isWide, code, address)
}

func (f *Func) store(code []byte, address, x *Value) {
	code, address = access(code, address)
	f.emit(effect, code, address, x)
}

// Load reads numbers of size bytes. An I32 may take fewer than four, and is then sign-extended.
//
//go:noinline
func (f *Func) Load(p Place, k Kind, size int) *Value {
	switch {
	case !p.IsWide() && size < 4:
		return f.load(k, false, []byte{0x2a + 2*byte(size)}, p.Address)
	case !p.IsWide():
		return f.load(k, false, []byte{0x28 + byte(k.column())}, p.Address)
	case p.Offsets == nil && p.Step.Is(0) && size >= 4:
		splat := f.load(k, true, simd(8+size/4), p.Address)
		return joined(k, func(int) *Value { return f.compute(k, true, nil, splat) })
	case p.Offsets != nil || !p.Step.Is(int64(size)):
		return f.Pack(func(lane int) *Value { return f.Load(f.LaneOf(p, lane), k, size) })
	case size == 1:
		return f.compute(k, true, simd(167), f.compute(k, true, simd(135), f.load(k, true, simd(92), p.Address)))
	case size == 2:
		return f.load(k, true, simd(3), p.Address)
	}
	return joined(k, func(half int) *Value { return f.load(k, true, simd(0), f.Shifted(p, 16*half).Address) })
}

// Store writes the low size bytes of each number.
//
//go:noinline
func (f *Func) Store(p Place, x *Value, size int) {
	switch x = x.Settled(); {
	case !p.IsWide() && size < 4:
		f.store([]byte{0x39 + byte(size)}, p.Address, x)
	case !p.IsWide():
		f.store([]byte{0x36 + byte(x.Kind.column())}, p.Address, x)
	case p.Offsets != nil || !p.Step.Is(int64(size)):
		for lane := range Lanes {
			f.Store(f.LaneOf(p, lane), f.Lane(x, lane), size)
		}
	case size < 4:
		whole, apart := f.register(x, 0), 4/size
		k := Kind(size - 1)
		packed := f.shuffle(k, whole, whole, size, 0, apart, 2*apart, 3*apart)
		f.Store(At(p.Address), f.Lane(packed, 0), Lanes*size)
	default:
		for half := range x.Kind.registers() {
			f.store(simd(11), f.Shifted(p, 16*half).Address, f.register(x, half))
		}
	}
}

// mostInline is how many bytes are moved without a call into the engine.
const mostInline = 128

// Move copies bytes between areas that may overlap.
func (f *Func) Move(to, from, bytes *Value) {
	n, ok := bytes.Int()
	if !ok || uint64(n) > mostInline {
		f.emit(effect, []byte{0xfc, 10, 0, 0}, to, from, f.Convert(bytes, I32))
		return
	}
	var stores []func()
	for at := 0; at < int(n); {
		size := min(16, 1<<(bits.Len(uint(int(n)-at))-1))
		source, target := f.Shifted(At(from), at), f.Shifted(At(to), at)
		if at += size; size == 16 {
			source, target, size = Row(source.Address, 4), Row(target.Address, 4), 4
		}
		x := f.Load(source, Kind(size/8), size)
		stores = append(stores, func() { f.Store(target, x, size) })
	}
	for _, store := range stores {
		store()
	}
}

// Fill sets bytes to one value.
func (f *Func) Fill(to, x, bytes *Value) {
	f.emit(effect, []byte{0xfc, 11, 0}, to.As(I32), x.As(I32), f.Convert(bytes, I32))
}

// Grow adds pages of 64 KiB to the memory. It returns how many there were, or -1 if it cannot.
func (f *Func) Grow(pages *Value) *Value {
	return f.call([]byte{0x40, 0}, []*Value{pages.As(I32)}, []Kind{I32})[0]
}

// Pages returns the size of the memory.
func (f *Func) Pages() *Value { return f.compute(I32, false, []byte{0x3f, 0}) }
