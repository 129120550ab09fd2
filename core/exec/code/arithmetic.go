package code

import "math/bits"

// An Op is an operation on numbers of one kind. Integers are signed unless its name ends in U.
type Op uint8

// The operations. Those up to Ne commute, and those from Neg on have one operand.
const (
	Add Op = iota + 1
	Mul
	And
	Or
	Xor
	Min // a NaN if an operand is one
	Max
	MinU
	MaxU
	Eq
	Ne
	Lt
	Le
	LtU
	LeU
	Sub
	Div
	DivU
	Rem
	RemU
	Shl
	Shr
	ShrU
	Lesser  // the first operand unless the second is less, which is faster than Min
	Greater // likewise
	CopySign
	Neg
	Abs
	Sqrt
	Ceil
	Floor
	Trunc
	Nearest
	Clz
	Ctz
	Popcnt
)

// ops has the opcodes for I32, I64, F32 and F64, with 0 where WebAssembly has none.
var ops = [...]struct {
	name         string
	scalar, wide [4]byte
}{
	Add:      {"+", [4]byte{0x6a, 0x7c, 0x92, 0xa0}, [4]byte{174, 206, 228, 240}},
	Mul:      {"*", [4]byte{0x6c, 0x7e, 0x94, 0xa2}, [4]byte{181, 213, 230, 242}},
	And:      {"&", [4]byte{0x71, 0x83}, [4]byte{78, 78}},
	Or:       {"|", [4]byte{0x72, 0x84}, [4]byte{80, 80}},
	Xor:      {"^", [4]byte{0x73, 0x85}, [4]byte{81, 81}},
	Min:      {"min", [4]byte{0, 0, 0x96, 0xa4}, [4]byte{182, 0, 232, 244}},
	Max:      {"max", [4]byte{0, 0, 0x97, 0xa5}, [4]byte{184, 0, 233, 245}},
	MinU:     {"minu", [4]byte{}, [4]byte{183}},
	MaxU:     {"maxu", [4]byte{}, [4]byte{185}},
	Eq:       {"==", [4]byte{0x46, 0x51, 0x5b, 0x61}, [4]byte{55, 214, 65, 71}},
	Ne:       {"!=", [4]byte{0x47, 0x52, 0x5c, 0x62}, [4]byte{56, 215, 66, 72}},
	Lt:       {"<", [4]byte{0x48, 0x53, 0x5d, 0x63}, [4]byte{57, 216, 67, 73}},
	Le:       {"<=", [4]byte{0x4c, 0x57, 0x5f, 0x65}, [4]byte{61, 218, 69, 75}},
	LtU:      {"ltu", [4]byte{0x49, 0x54}, [4]byte{58}},
	LeU:      {"leu", [4]byte{0x4d, 0x58}, [4]byte{62}},
	Sub:      {"-", [4]byte{0x6b, 0x7d, 0x93, 0xa1}, [4]byte{177, 209, 229, 241}},
	Div:      {"/", [4]byte{0x6d, 0x7f, 0x95, 0xa3}, [4]byte{0, 0, 231, 243}},
	DivU:     {"divu", [4]byte{0x6e, 0x80}, [4]byte{}},
	Rem:      {"%", [4]byte{0x6f, 0x81}, [4]byte{}},
	RemU:     {"remu", [4]byte{0x70, 0x82}, [4]byte{}},
	Shl:      {"<<", [4]byte{0x74, 0x86}, [4]byte{171, 203}},
	Shr:      {">>", [4]byte{0x75, 0x87}, [4]byte{172, 204}},
	ShrU:     {">>>", [4]byte{0x76, 0x88}, [4]byte{173, 205}},
	Lesser:   {"lesser", [4]byte{}, [4]byte{182, 0, 234, 246}},
	Greater:  {"greater", [4]byte{}, [4]byte{184, 0, 235, 247}},
	CopySign: {"copysign", [4]byte{0, 0, 0x98, 0xa6}, [4]byte{}},
	Neg:      {"neg", [4]byte{0, 0, 0x8c, 0x9a}, [4]byte{161, 193, 225, 237}},
	Abs:      {"abs", [4]byte{0, 0, 0x8b, 0x99}, [4]byte{160, 0, 224, 236}},
	Sqrt:     {"sqrt", [4]byte{0, 0, 0x91, 0x9f}, [4]byte{0, 0, 227, 239}},
	Ceil:     {"ceil", [4]byte{0, 0, 0x8d, 0x9b}, [4]byte{0, 0, 103, 116}},
	Floor:    {"floor", [4]byte{0, 0, 0x8e, 0x9c}, [4]byte{0, 0, 104, 117}},
	Trunc:    {"trunc", [4]byte{0, 0, 0x8f, 0x9d}, [4]byte{0, 0, 105, 122}},
	Nearest:  {"nearest", [4]byte{0, 0, 0x90, 0x9e}, [4]byte{0, 0, 106, 148}},
	Clz:      {"clz", [4]byte{0x67, 0x79}, [4]byte{}},
	Ctz:      {"ctz", [4]byte{0x68, 0x7a}, [4]byte{}},
	Popcnt:   {"popcnt", [4]byte{0x69, 0x7b}, [4]byte{}},
}

// OpNamed returns the operation with a symbol such as "<<" or a name such as "sqrt", or 0.
func OpNamed(name string) Op {
	for op := Add; op <= Popcnt; op++ {
		if ops[op].name == name {
			return op
		}
	}
	return 0
}

func (op Op) compares() bool { return op >= Eq && op <= LeU }

// Add returns a + b.
func (f *Func) Add(a, b *Value) *Value { return f.Do(Add, a, b) }

// Sub returns a - b.
func (f *Func) Sub(a, b *Value) *Value { return f.Do(Sub, a, b) }

// Mul returns a * b.
func (f *Func) Mul(a, b *Value) *Value { return f.Do(Mul, a, b) }

// Not returns the opposite of a Bool.
func (f *Func) Not(a *Value) *Value {
	if a.form == computed && !a.IsWide {
		return f.compute(Bool, false, []byte{0x45}, a)
	}
	return f.Do(Xor, a, Truth(true))
}

// Do applies an operation. One with a single operand ignores b.
//
//go:noinline
func (f *Func) Do(op Op, a, b *Value) *Value {
	if op >= Neg {
		b = a
	}
	a, b = unify(a, b)
	if op <= Ne && a.form != computed {
		a, b = b, a
	}
	if a.form != computed && b.form != computed {
		if v := fold(op, a, b); v != nil {
			return v
		}
		a, b = a.Settled(), b.Settled()
	}
	if v := f.simplify(op, a, b); v != nil {
		return v
	}
	k, isWide := a.Kind, a.IsWide || b.IsWide
	opcode := ops[op].scalar[k.column()]
	if isWide {
		opcode = ops[op].wide[k.column()]
	}
	if opcode == 0 || op >= Shl && op <= ShrU && b.IsWide {
		return f.compose(op, a, b)
	}
	if isWide {
		return f.doWide(op, opcode, a, b)
	}
	operands := []*Value{a, b}
	if op >= Neg {
		operands = operands[:1]
	} else if op.compares() {
		k = Bool
	}
	v := f.compute(k, false, []byte{opcode}, operands...)
	if !k.IsFloat() && (op == Mul || op == Add && b.form != computed) {
		v.op, v.a, v.b = op, a, b
	}
	return v
}

// compose makes an operation that has no instruction out of others.
func (f *Func) compose(op Op, a, b *Value) *Value {
	switch op {
	case Min, Lesser:
		return f.Select(f.Do(Lt, b, a), b, a)
	case Max, Greater:
		return f.Select(f.Do(Lt, a, b), b, a)
	case MinU:
		return f.Select(f.Do(LtU, b, a), b, a)
	case MaxU:
		return f.Select(f.Do(LtU, a, b), b, a)
	case Neg:
		return f.Sub(Int(0), a)
	case Abs:
		return f.Do(Max, a, f.Do(Neg, a, nil))
	case CopySign:
		sign := f.Do(And, f.Reinterpret(b), Int(-1<<(8*a.Kind.Size()-1)))
		return f.Reinterpret(f.Do(Or, f.Reinterpret(f.Do(Abs, a, nil)), sign))
	}
	if !a.IsWide && !b.IsWide {
		panic(ops[op].name + " does not apply to a kind")
	}
	return f.byLane([]*Value{a, b}, func(x []*Value) []*Value { return []*Value{f.Do(op, x[0], x[1])} })[0]
}

// simplify applies identities of integers, and moves constants to the outside of sums, where
// loads and stores can take them. It returns nil if it finds nothing.
func (f *Func) simplify(op Op, a, b *Value) *Value {
	n, isConstant := b.Int()
	allOnes := n == -1 || n == 1 && a.Kind == Bool
	switch {
	case a.Kind.IsFloat() || op >= Neg:
	case op == Add && b.op == Add:
		return f.Add(f.Add(a, b.a), b.b)
	case op == Add && a.op == Add && isConstant:
		return f.Add(a.a, f.Add(a.b, b))
	case op == Add && a.op == Add:
		return f.Add(f.Add(a.a, b), a.b)
	case !isConstant:
	case op == Sub:
		return f.Add(a, Int(-n))
	case op == Mul && a.op == Add && n != 1:
		return f.Add(f.Mul(a.a, b), f.Mul(a.b, b))
	case n == 0 && (op == Add || op == Or || op == Xor || op >= Shl && op <= ShrU),
		n == 1 && (op == Mul || op == Div || op == DivU), allOnes && op == And:
		return a
	case n == 0 && (op == Mul || op == And), allOnes && op == Or:
		return b
	}
	return nil
}

// fold returns the result for two constants, or nil.
func fold(op Op, a, b *Value) (v *Value) {
	if a.Kind.IsFloat() {
		v = foldFloats(op, a, b)
	} else {
		v = foldIntegers(op, a.Kind, a.bits, b.bits)
	}
	if v != nil && v.Kind != Bool {
		v.form = a.form
	}
	return v
}

// foldFloats serves the constants of formulas. What NaN a machine gives is left to it.
func foldFloats(op Op, a, b *Value) *Value {
	if a.form != literal {
		return nil
	}
	switch x, y := a.float(), b.float(); op {
	case Neg:
		return Float(-x)
	case Mul:
		return Float(x * y)
	case Div:
		return Float(x / y)
	}
	return nil
}

func foldIntegers(op Op, k Kind, x, y int64) *Value {
	width := 8 * k.Size()
	mask, shift := ^uint64(0)>>(64-width), int(y)&(width-1)
	ux, uy := uint64(x)&mask, uint64(y)&mask
	switch op {
	case Eq, Ne:
		return Truth(x == y == (op == Eq))
	case Lt, Le:
		return Truth(x < y || x == y && op == Le)
	case LtU, LeU:
		return Truth(ux < uy || x == y && op == LeU)
	case Add:
		x += y
	case Sub:
		x -= y
	case Mul:
		x *= y
	case And:
		x &= y
	case Or:
		x |= y
	case Xor:
		x ^= y
	case Shl:
		x <<= shift
	case Shr:
		x >>= shift
	case ShrU:
		x = int64(ux >> shift)
	case Popcnt:
		x = int64(bits.OnesCount64(ux))
	case Neg:
		x = -x
	case Div, Rem, DivU, RemU:
		if x < 0 || y <= 0 {
			return nil
		} else if op <= DivU {
			x /= y
		} else {
			x %= y
		}
	default:
		return nil
	}
	return Bits(k, x)
}

// Select returns a where a condition holds, and b elsewhere.
//
//go:noinline
func (f *Func) Select(condition, a, b *Value) *Value {
	if a, b = unify(a, b); condition.Is(1) {
		return a
	} else if condition.Is(0) {
		return b
	}
	a = a.Settled()
	k := a.Kind
	switch b = b.As(k); {
	case condition.IsWide:
		return joined(k, func(half int) *Value {
			mask := condition
			if k.Size() == 8 {
				mask = f.compute(I64, true, simd(199+half), condition)
			}
			return f.compute(k, true, simd(82), f.register(a, half), f.register(b, half), mask)
		})
	case a.IsWide || b.IsWide:
		return f.Select(f.Widen(condition), a, b)
	}
	return f.compute(k, false, []byte{0x1b}, a, b, condition)
}
