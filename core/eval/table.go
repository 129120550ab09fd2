package eval

import "github.com/mlirkit/mlirkit/core/number"

// A meaning is a kind of computation, and which one of that kind.
type meaning struct {
	code    code
	variant uint8
}

type code uint8

const (
	choose code = iota
	add
	subtract
	multiply
	addWithCarry
	multiplyInFull
	divide
	remainder
	and
	or
	xor
	shiftLeft
	shiftRight
	greater
	lesser
	compare
	resize
	reinterpret
	magnitude
	leadingZeros
	trailingZeros
	ones
	power
	sizeOfIndex

	// Those from here on are on floats or complex numbers.
	firstFloat
	addFloat
	subtractFloat
	multiplyFloat
	divideFloat
	remainderFloat
	negate
	absolute
	copySign
	squareRoot
	fusedMultiplyAdd
	greaterFloat
	lesserFloat
	clamp
	compareFloat
	classify
	roundToInteger
	convert
	scaleUp
	scaleDown
	fromInteger
	toInteger
	create
	part
	conjugate

	// Those from here on are approximate.
	elementary // whose variant is a number.Function
	integerPower
	sineAndCosine
	complexProduct
	complexQuotient
	complexRoot
	modulus
	direction
)

// Variants.
const (
	signed = 1 << iota
	ceiling
	floor
	ignoresNaN

	isFinite, isInf, isNaN, isNormal = 0, 1, 2, 3
	equal, unequal                   = 1, 2 // in place of a predicate
)

func (m meaning) isSigned() bool { return m.variant&signed != 0 }

func meaningOf(name string) (meaning, bool) {
	for low, high := 0, len(table); low < high; {
		switch middle := (low + high) / 2; {
		case table[middle].name == name:
			return table[middle].meaning, true
		case table[middle].name < name:
			low = middle + 1
		default:
			high = middle
		}
	}
	return meaning{}, false
}

// table is sorted by name.
var table = [...]struct {
	name string
	meaning
}{
	{"arith.addf", meaning{addFloat, 0}},
	{"arith.addi", meaning{add, 0}},
	{"arith.addui_extended", meaning{addWithCarry, 0}},
	{"arith.andi", meaning{and, 0}},
	{"arith.bitcast", meaning{reinterpret, 0}},
	{"arith.ceildivsi", meaning{divide, signed | ceiling}},
	{"arith.ceildivui", meaning{divide, ceiling}},
	{"arith.cmpf", meaning{compareFloat, 0}},
	{"arith.cmpi", meaning{compare, 0}},
	{"arith.divf", meaning{divideFloat, 0}},
	{"arith.divsi", meaning{divide, signed}},
	{"arith.divui", meaning{divide, 0}},
	{"arith.extf", meaning{convert, 0}},
	{"arith.extsi", meaning{resize, signed}},
	{"arith.extui", meaning{resize, 0}},
	{"arith.floordivsi", meaning{divide, signed | floor}},
	{"arith.fptosi", meaning{toInteger, signed}},
	{"arith.fptoui", meaning{toInteger, 0}},
	{"arith.index_cast", meaning{resize, signed}},
	{"arith.index_castui", meaning{resize, 0}},
	{"arith.maximumf", meaning{greaterFloat, 0}},
	{"arith.maxnumf", meaning{greaterFloat, ignoresNaN}},
	{"arith.maxsi", meaning{greater, signed}},
	{"arith.maxui", meaning{greater, 0}},
	{"arith.minimumf", meaning{lesserFloat, 0}},
	{"arith.minnumf", meaning{lesserFloat, ignoresNaN}},
	{"arith.minsi", meaning{lesser, signed}},
	{"arith.minui", meaning{lesser, 0}},
	{"arith.mulf", meaning{multiplyFloat, 0}},
	{"arith.muli", meaning{multiply, 0}},
	{"arith.mulsi_extended", meaning{multiplyInFull, signed}},
	{"arith.mului_extended", meaning{multiplyInFull, 0}},
	{"arith.negf", meaning{negate, 0}},
	{"arith.ori", meaning{or, 0}},
	{"arith.remf", meaning{remainderFloat, 0}},
	{"arith.remsi", meaning{remainder, signed}},
	{"arith.remui", meaning{remainder, 0}},
	{"arith.scaling_extf", meaning{scaleUp, 0}},
	{"arith.scaling_truncf", meaning{scaleDown, 0}},
	{"arith.select", meaning{choose, 0}},
	{"arith.shli", meaning{shiftLeft, 0}},
	{"arith.shrsi", meaning{shiftRight, signed}},
	{"arith.shrui", meaning{shiftRight, 0}},
	{"arith.sitofp", meaning{fromInteger, signed}},
	{"arith.subf", meaning{subtractFloat, 0}},
	{"arith.subi", meaning{subtract, 0}},
	{"arith.truncf", meaning{convert, 0}},
	{"arith.trunci", meaning{resize, 0}},
	{"arith.uitofp", meaning{fromInteger, 0}},
	{"arith.xori", meaning{xor, 0}},
	{"complex.abs", meaning{modulus, 0}},
	{"complex.add", meaning{addFloat, 0}},
	{"complex.angle", meaning{modulus, 1}},
	{"complex.atan2", meaning{elementary, uint8(number.Atan2)}},
	{"complex.bitcast", meaning{reinterpret, 0}},
	{"complex.conj", meaning{conjugate, 0}},
	{"complex.cos", meaning{elementary, uint8(number.Cos)}},
	{"complex.create", meaning{create, 0}},
	{"complex.div", meaning{complexQuotient, 0}},
	{"complex.eq", meaning{compareFloat, equal}},
	{"complex.exp", meaning{elementary, uint8(number.Exp)}},
	{"complex.expm1", meaning{elementary, uint8(number.Expm1)}},
	{"complex.im", meaning{part, 1}},
	{"complex.log", meaning{elementary, uint8(number.Log)}},
	{"complex.log1p", meaning{elementary, uint8(number.Log1p)}},
	{"complex.mul", meaning{complexProduct, 0}},
	{"complex.neg", meaning{negate, 0}},
	{"complex.neq", meaning{compareFloat, unequal}},
	{"complex.pow", meaning{elementary, uint8(number.Pow)}},
	{"complex.powi", meaning{integerPower, 0}},
	{"complex.re", meaning{part, 0}},
	{"complex.rsqrt", meaning{elementary, uint8(number.Rsqrt)}},
	{"complex.sign", meaning{direction, 0}},
	{"complex.sin", meaning{elementary, uint8(number.Sin)}},
	{"complex.sqrt", meaning{complexRoot, 0}},
	{"complex.sub", meaning{subtractFloat, 0}},
	{"complex.tan", meaning{elementary, uint8(number.Tan)}},
	{"complex.tanh", meaning{elementary, uint8(number.Tanh)}},
	{"index.add", meaning{add, 0}},
	{"index.and", meaning{and, 0}},
	{"index.casts", meaning{resize, signed}},
	{"index.castu", meaning{resize, 0}},
	{"index.ceildivs", meaning{divide, signed | ceiling}},
	{"index.ceildivu", meaning{divide, ceiling}},
	{"index.cmp", meaning{compare, 0}},
	{"index.divs", meaning{divide, signed}},
	{"index.divu", meaning{divide, 0}},
	{"index.floordivs", meaning{divide, signed | floor}},
	{"index.maxs", meaning{greater, signed}},
	{"index.maxu", meaning{greater, 0}},
	{"index.mins", meaning{lesser, signed}},
	{"index.minu", meaning{lesser, 0}},
	{"index.mul", meaning{multiply, 0}},
	{"index.or", meaning{or, 0}},
	{"index.rems", meaning{remainder, signed}},
	{"index.remu", meaning{remainder, 0}},
	{"index.shl", meaning{shiftLeft, 0}},
	{"index.shrs", meaning{shiftRight, signed}},
	{"index.shru", meaning{shiftRight, 0}},
	{"index.sizeof", meaning{sizeOfIndex, 0}},
	{"index.sub", meaning{subtract, 0}},
	{"index.xor", meaning{xor, 0}},
	{"math.absf", meaning{absolute, 0}},
	{"math.absi", meaning{magnitude, 0}},
	{"math.acos", meaning{elementary, uint8(number.Acos)}},
	{"math.acosh", meaning{elementary, uint8(number.Acosh)}},
	{"math.asin", meaning{elementary, uint8(number.Asin)}},
	{"math.asinh", meaning{elementary, uint8(number.Asinh)}},
	{"math.atan", meaning{elementary, uint8(number.Atan)}},
	{"math.atan2", meaning{elementary, uint8(number.Atan2)}},
	{"math.atanh", meaning{elementary, uint8(number.Atanh)}},
	{"math.cbrt", meaning{elementary, uint8(number.Cbrt)}},
	{"math.ceil", meaning{roundToInteger, uint8(number.Upward)}},
	{"math.clampf", meaning{clamp, 0}},
	{"math.copysign", meaning{copySign, 0}},
	{"math.cos", meaning{elementary, uint8(number.Cos)}},
	{"math.cosh", meaning{elementary, uint8(number.Cosh)}},
	{"math.ctlz", meaning{leadingZeros, 0}},
	{"math.ctpop", meaning{ones, 0}},
	{"math.cttz", meaning{trailingZeros, 0}},
	{"math.erf", meaning{elementary, uint8(number.Erf)}},
	{"math.erfc", meaning{elementary, uint8(number.Erfc)}},
	{"math.exp", meaning{elementary, uint8(number.Exp)}},
	{"math.exp2", meaning{elementary, uint8(number.Exp2)}},
	{"math.expm1", meaning{elementary, uint8(number.Expm1)}},
	{"math.floor", meaning{roundToInteger, uint8(number.Downward)}},
	{"math.fma", meaning{fusedMultiplyAdd, 0}},
	{"math.fpowi", meaning{integerPower, 0}},
	{"math.ipowi", meaning{power, 0}},
	{"math.isfinite", meaning{classify, isFinite}},
	{"math.isinf", meaning{classify, isInf}},
	{"math.isnan", meaning{classify, isNaN}},
	{"math.isnormal", meaning{classify, isNormal}},
	{"math.log", meaning{elementary, uint8(number.Log)}},
	{"math.log10", meaning{elementary, uint8(number.Log10)}},
	{"math.log1p", meaning{elementary, uint8(number.Log1p)}},
	{"math.log2", meaning{elementary, uint8(number.Log2)}},
	{"math.powf", meaning{elementary, uint8(number.Pow)}},
	{"math.round", meaning{roundToInteger, uint8(number.NearestAway)}},
	{"math.roundeven", meaning{roundToInteger, uint8(number.NearestEven)}},
	{"math.rsqrt", meaning{elementary, uint8(number.Rsqrt)}},
	{"math.sin", meaning{elementary, uint8(number.Sin)}},
	{"math.sincos", meaning{sineAndCosine, 0}},
	{"math.sinh", meaning{elementary, uint8(number.Sinh)}},
	{"math.sqrt", meaning{squareRoot, 0}},
	{"math.tan", meaning{elementary, uint8(number.Tan)}},
	{"math.tanh", meaning{elementary, uint8(number.Tanh)}},
	{"math.trunc", meaning{roundToInteger, uint8(number.TowardZero)}},
}
