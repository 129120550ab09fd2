// Package eval says what the scalar operations of arith, math, index and complex compute.
//
// It is the one statement of their meaning: folders call it, and tests hold rewrites and
// generated code against it. Poison and undefined behaviour are explicit. An index has
// 64 bits unless [Op.WithIndexWidth] says otherwise.
package eval

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// A Scalar is an integer, an index, a float or a complex number, whose type says which.
type Scalar struct {
	// Bits has the width of the type. A complex number has its real part in the low half.
	Bits number.Integer

	// Poison says that any value may stand for this one, and that Bits means nothing.
	Poison bool
}

// An Outcome says whether an operation has results.
type Outcome uint8

const (
	Defined   Outcome = iota // it has, though they may be poison
	Undefined                // its behaviour is undefined, as in a division by zero
	Unknown                  // this package cannot tell, as for the sine of an f128
)

// MaxOperands and MaxResults bound those of every [Op].
const MaxOperands, MaxResults = 3, 2

// An Op is a scalar operation with its element types and attributes.
type Op struct {
	meaning
	in        [MaxOperands]ir.Type
	out       ir.Type // of the first result
	index     int     // its width
	predicate uint8
	rounding  number.Rounding
	promises  promises
}

// promises are the flags that make a result poison if they are broken.
type promises uint8

const (
	noSignedWrap promises = 1 << iota
	noUnsignedWrap
	noNaN
	noInf
	isExact
)

// Of returns the meaning of a valid op, element by element. ok is false if it has none here.
func Of(op ir.Operation) (_ Op, ok bool) {
	if op.NumResults() == 0 || op.NumOperands() > MaxOperands || op.Def().Schema == nil {
		return Op{}, false
	}
	var types [MaxOperands]ir.Type
	for i := range op.NumOperands() {
		types[i] = op.Operand(i).Type()
	}
	return Named(op.Name(), op.Attrs(), op.Result(0).Type(), types[:op.NumOperands()]...)
}

// Named is [Of] for an operation that does not exist, but would be valid with that
// dictionary of attributes, which may be nil, and those types.
func Named(name string, attrs ir.Attribute, result ir.Type, operands ...ir.Type) (f Op, ok bool) {
	if f.meaning, ok = meaningOf(name); !ok {
		return f, false
	}
	f.out, f.index = result.ElemOrSelf(), 64
	for i, t := range operands {
		f.in[i] = t.ElemOrSelf()
	}
	for _, e := range attrs.Entries() {
		if def := result.Context().OpDef(name); !def.IsInherent(e.Name()) {
			continue
		}
		switch value := uint8(e.Value.Int()); e.Name() {
		case "predicate", "pred":
			f.predicate = value
		case "roundingmode":
			f.rounding = number.Rounding(value)
		case "overflowFlags":
			f.promises |= promises(value) & (noSignedWrap | noUnsignedWrap)
		case "fastmath":
			f.promises |= promises(value<<1) & (noNaN | noInf)
		case "isExact":
			f.promises |= isExact
		}
	}
	return f, true
}

// Relaxed returns f without the flags that make results poison, such as nsw and nnan.
func (f Op) Relaxed() Op {
	f.promises = 0
	return f
}

// WithIndexWidth returns f for a target whose index has that many bits.
func (f Op) WithIndexWidth(width int) Op {
	f.index = width
	return f
}

// IsApproximate reports whether other ways to compute f may differ in the last bits.
func (f *Op) IsApproximate() bool { return f.code >= elementary }

// MakesPoison reports whether a result may be poison when no operand is.
func (f *Op) MakesPoison() bool {
	return f.promises != 0 || f.code == shiftLeft || f.code == shiftRight || f.code == toInteger
}

// Apply returns the results for operands of f's types.
func (f *Op) Apply(operands ...Scalar) (results [MaxResults]Scalar, outcome Outcome) {
	if f.code == choose {
		if results[0] = operands[1]; operands[0].Poison {
			results[0].Poison = true
		} else if operands[0].Bits.IsZero() {
			results[0] = operands[2]
		}
		return results, Defined
	}
	var x [MaxOperands]number.Integer
	poison := false
	for i, operand := range operands {
		x[i], poison = operand.Bits, poison || operand.Poison
	}
	if f.code == divide || f.code == remainder {
		// Poison may be the very operand that is not allowed.
		if operands[1].Poison || x[1].IsZero() || f.code == divide && f.isSigned() && x[1].Is(-1) &&
			(operands[0].Poison || x[0].Equal(number.MinInteger(x[0].Width(), number.Signed))) {
			return results, Undefined
		}
	}
	var r result
	switch {
	case poison:
		r.poison = true
	case f.code < firstFloat:
		f.onIntegers(&r, x[0], x[1])
	case f.in[0].Kind() == ir.ComplexType || f.out.Kind() == ir.ComplexType:
		f.onComplex(&r, x[0], x[1])
	default:
		f.onFloats(&r, &x)
	}
	if r.unknown {
		return results, Unknown
	}
	return [MaxResults]Scalar{{r.first, r.poison}, {r.second, r.poison}}, Defined
}

type result struct {
	first, second   number.Integer
	poison, unknown bool
}

func truth(b bool) number.Integer {
	if b {
		return number.IntegerOf(1, 1)
	}
	return number.IntegerOf(1, 0)
}
