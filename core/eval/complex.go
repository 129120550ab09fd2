package eval

import (
	"math"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

func (f *Op) onComplex(r *result, x, y number.Integer) {
	elem := f.in[0]
	if elem.Kind() == ir.ComplexType {
		elem = elem.Elem()
	}
	if r.unknown = !elem.IsFloat(); r.unknown {
		return
	}
	if f.code == create {
		r.first = number.Join(x, y)
		return
	}
	format := elem.Format()
	var a, b [2]number.Float
	for i, z := range [...]*[2]number.Float{&a, &b} {
		if f.in[i].Kind() == ir.ComplexType {
			re, im := [...]number.Integer{x, y}[i].Halves()
			z[0], z[1] = format.FromBits(re), format.FromBits(im)
			r.poison = r.poison || f.breaksPromise(z[0]) || f.breaksPromise(z[1])
		}
	}
	switch f.code {
	case compareFloat:
		same := a[0].Compare(b[0]) == number.Equal && a[1].Compare(b[1]) == number.Equal
		r.first = truth(same == (f.variant == equal))
		return
	case part:
		a[0] = a[f.variant]
	case addFloat:
		a[0], a[1] = a[0].Add(b[0]), a[1].Add(b[1])
	case subtractFloat:
		a[0], a[1] = a[0].Sub(b[0]), a[1].Sub(b[1])
	case negate:
		a[0], a[1] = a[0].Neg(), a[1].Neg()
	case conjugate:
		a[1] = a[1].Neg()
	default:
		p, q := complex(a[0].Float64(), a[1].Float64()), complex(b[0].Float64(), b[1].Float64())
		if f.code == integerPower {
			q = complex(number.F64.FromInteger(y, number.Signed).Float64(), 0)
		}
		z := f.approximate(p, q)
		// What becomes of infinities and NaNs is up to each lowering.
		all := real(p) + imag(p) + real(q) + imag(q) + real(z) + imag(z)
		r.unknown = format.Width() > 64 || all-all != 0
		a[0], a[1] = format.Float(real(z)), format.Float(imag(z))
	}
	r.poison = r.poison || f.breaksPromise(a[0]) || f.breaksPromise(a[1])
	if r.first = a[0].Pattern(); f.out.Kind() == ir.ComplexType {
		r.first = number.Join(r.first, a[1].Pattern())
	}
}

func (f *Op) approximate(p, q complex128) complex128 {
	switch f.code {
	case complexProduct:
		return p * q
	case complexQuotient:
		return p / q
	case complexRoot:
		return root(p)
	case modulus:
		return complex([...]float64{math.Hypot(real(p), imag(p)), imag(log(p))}[f.variant], 0)
	case direction:
		if p == 0 {
			return p
		}
		return p / complex(math.Hypot(real(p), imag(p)), 0)
	case integerPower:
		return exp(q * log(p))
	}
	switch number.Function(f.variant) {
	case number.Exp:
		return exp(p)
	case number.Expm1:
		return 2 * exp(p/2) * sin(p/2i) * 1i
	case number.Log:
		return log(p)
	case number.Log1p:
		if real(p) < -0.5 { // the sum is exact near -1, where the product below cancels
			return log(complex(1+real(p), imag(p)))
		}
		return complex(number.Log1p.Of64(real(p)*(2+real(p))+imag(p)*imag(p), 0)/2, imag(log(complex(1+real(p), imag(p)))))
	case number.Pow:
		return exp(q * log(p))
	case number.Rsqrt:
		return 1 / root(p)
	case number.Sin:
		return sin(p)
	case number.Cos:
		return cos(p)
	case number.Tan:
		return sin(p) / cos(p)
	case number.Tanh:
		return sin(p*1i) / cos(p*1i) / 1i
	}
	return log((q+p*1i)/root(p*p+q*q)) / 1i
}

//go:noinline
func at(fn number.Function, x float64) float64 { return fn.Of64(x, 0) }

//go:noinline
func exp(z complex128) complex128 {
	size := at(number.Exp, real(z))
	return complex(size*at(number.Cos, imag(z)), size*at(number.Sin, imag(z)))
}

//go:noinline
func log(z complex128) complex128 {
	return complex(at(number.Log, math.Hypot(real(z), imag(z))), number.Atan2.Of64(imag(z), real(z)))
}

//go:noinline
func root(z complex128) complex128 {
	large := math.Sqrt((math.Hypot(real(z), imag(z)) + math.Abs(real(z))) / 2)
	switch small := math.Abs(imag(z)) / (2 * large); {
	case large == 0:
		return complex(0, imag(z))
	case real(z) < 0:
		return complex(small, math.Copysign(large, imag(z)))
	default:
		return complex(large, math.Copysign(small, imag(z)))
	}
}

//go:noinline
func sin(z complex128) complex128 {
	return complex(at(number.Sin, real(z))*at(number.Cosh, imag(z)), at(number.Cos, real(z))*at(number.Sinh, imag(z)))
}

//go:noinline
func cos(z complex128) complex128 {
	return complex(at(number.Cos, real(z))*at(number.Cosh, imag(z)), -at(number.Sin, real(z))*at(number.Sinh, imag(z)))
}
