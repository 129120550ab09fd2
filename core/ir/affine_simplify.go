package ir

import "slices"

// The operators in this file simplify as they build, to the very forms that
// LLVM 22 reaches, since those forms are what gets printed. Two constants whose
// result is undefined or overflows stay as they are; coefficients that a rule
// merges wrap around.

// Binary joins e and rhs by the operator k, which is one of AffineAdd,
// AffineMul, AffineMod, AffineFloorDiv and AffineCeilDiv.
func (e AffineExpr) Binary(k Kind, rhs AffineExpr) AffineExpr {
	switch k {
	case AffineAdd:
		return e.Add(rhs)
	case AffineMul:
		return e.Mul(rhs)
	case AffineMod:
		return e.Mod(rhs)
	case AffineFloorDiv:
		return e.FloorDiv(rhs)
	case AffineCeilDiv:
		return e.CeilDiv(rhs)
	}
	panic(Refusal("not an affine operator"))
}

// Neg returns -e, which is e * -1.
func (e AffineExpr) Neg() AffineExpr { return e.MulConst(-1) }

// Sub returns e - rhs, which is e + rhs * -1.
func (e AffineExpr) Sub(rhs AffineExpr) AffineExpr { return e.Add(rhs.Neg()) }

// AddConst returns e + value.
func (e AffineExpr) AddConst(value int64) AffineExpr { return e.Add(e.n.ctx.Constant(value)) }

// MulConst returns e * value.
func (e AffineExpr) MulConst(value int64) AffineExpr { return e.Mul(e.n.ctx.Constant(value)) }

// Add returns e + rhs.
func (e AffineExpr) Add(rhs AffineExpr) AffineExpr {
	for {
		if sum := e.simplifySum(rhs); !sum.IsNil() {
			return sum
		}
		merged := e.mergeIntoLastTerm(rhs)
		if merged.IsNil() {
			return e.commutative(AffineAdd, rhs)
		}
		e, rhs = e.LHS(), merged
	}
}

// simplifySum returns e + rhs if a rule applies to the two as wholes, else nil.
func (e AffineExpr) simplifySum(rhs AffineExpr) AffineExpr {
	if e.Kind() == AffineConstant && rhs.Kind() == AffineConstant {
		return e.fold(AffineAdd, rhs)
	}
	if e.belongsAfter(rhs) {
		return rhs.Add(e)
	}
	rest, offset, hasOffset := e.splitConstant(AffineAdd)
	if c, ok := rhs.Const(); ok && c == 0 {
		return e
	} else if ok && hasOffset {
		return rest.AddConst(offset + c)
	}
	x, a := e.splitCoefficient()
	if y, b := rhs.splitCoefficient(); x == y {
		return x.MulConst(a + b)
	}
	if hasOffset {
		return rest.Add(rhs).AddConst(offset)
	}
	if modulus := e.modulusIn(rhs); !modulus.IsNil() {
		return e.Mod(modulus)
	}
	return AffineExpr{}
}

// modulusIn returns q if term is -(e floordiv q) * q, so that e + term is
// e mod q. Otherwise it returns nil.
func (e AffineExpr) modulusIn(term AffineExpr) AffineExpr {
	if product, c, _ := term.splitConstant(AffineMul); c == -1 && product.Kind() == AffineMul {
		if quotient := product.LHS(); quotient.Kind() == AffineFloorDiv &&
			quotient.LHS() == e && quotient.RHS() == product.RHS() {
			return quotient.RHS()
		}
	}
	quotient, coefficient := term.splitCoefficient()
	if dividend, q, _ := quotient.splitConstant(AffineFloorDiv); dividend == e && q > 0 && coefficient == -q {
		return quotient.RHS()
	}
	return AffineExpr{}
}

// mergeIntoLastTerm returns the last term of the sum e plus term, if term is a
// multiple of a floordiv and the two simplify. Otherwise it returns nil.
func (e AffineExpr) mergeIntoLastTerm(term AffineExpr) AffineExpr {
	if e.Kind() != AffineAdd || term.Kind() != AffineMul || term.LHS().Kind() != AffineFloorDiv {
		return AffineExpr{}
	}
	last := e.RHS()
	if sum := last.simplifySum(term); !sum.IsNil() {
		return sum
	}
	if merged := last.mergeIntoLastTerm(term); !merged.IsNil() {
		return last.LHS().Add(merged)
	}
	return AffineExpr{}
}

// Mul returns e * rhs. It accepts dimensions on both sides, though MLIR's
// parser does not.
func (e AffineExpr) Mul(rhs AffineExpr) AffineExpr {
	c, byConstant := rhs.Const()
	rest, coefficient, scaled := e.splitConstant(AffineMul)
	switch {
	case byConstant && e.Kind() == AffineConstant:
		return e.foldOrKeep(AffineMul, rhs)
	case e.belongsAfter(rhs):
		return rhs.Mul(e)
	case byConstant && c == 1:
		return e
	case byConstant && c == 0:
		return rhs
	case scaled && byConstant:
		return rest.MulConst(coefficient * c)
	case scaled && rhs.IsSymbolic():
		return rest.Mul(rhs).MulConst(coefficient)
	}
	return e.commutative(AffineMul, rhs)
}

// FloorDiv returns e floordiv rhs.
func (e AffineExpr) FloorDiv(rhs AffineExpr) AffineExpr {
	c, _ := rhs.Const()
	// The division distributes over a sum in which it leaves one side whole.
	var terms []AffineExpr
	for c != 0 && c != 1 && e.Kind() == AffineAdd && (e.LHS().divisibleBy(c) || e.RHS().divisibleBy(c)) {
		terms = append(terms, e.RHS())
		e = e.LHS()
	}
	quotient := e.divide(AffineFloorDiv, rhs)
	for _, term := range slices.Backward(terms) {
		quotient = quotient.Add(term.FloorDiv(rhs))
	}
	return quotient
}

// CeilDiv returns e ceildiv rhs.
func (e AffineExpr) CeilDiv(rhs AffineExpr) AffineExpr { return e.divide(AffineCeilDiv, rhs) }

// divide applies the rules that both kinds of division share.
func (e AffineExpr) divide(k Kind, rhs AffineExpr) AffineExpr {
	c, _ := rhs.Const()
	rest, coefficient, scaled := e.splitConstant(AffineMul)
	switch {
	case c == 1:
		return e
	case c != 0 && e.Kind() == AffineConstant:
		return e.foldOrKeep(k, rhs)
	case c != 0 && scaled && coefficient%c == 0:
		return rest.MulConst(coefficient / c)
	}
	return e.binary(k, rhs)
}

// Mod returns e mod rhs.
func (e AffineExpr) Mod(rhs AffineExpr) AffineExpr {
	c, _ := rhs.Const()
	for c > 0 {
		dividend, modulus, _ := e.splitConstant(AffineMod)
		switch {
		case e.Kind() == AffineConstant:
			return e.fold(AffineMod, rhs)
		case e.divisibleBy(c):
			return e.n.ctx.Constant(0)
		case e.Kind() == AffineAdd && e.LHS().divisibleBy(c):
			e = e.RHS()
		case e.Kind() == AffineAdd && e.RHS().divisibleBy(c):
			e = e.LHS()
		case modulus > 0 && modulus%c == 0:
			e = dividend
		default:
			return e.binary(AffineMod, rhs)
		}
	}
	return e.binary(AffineMod, rhs)
}

func (e AffineExpr) divisibleBy(c int64) bool { return e.KnownDivisor()%c == 0 }

// belongsAfter reports whether e must be the right operand in a sum or a product
// with other: dimensions come first, then symbols, then a constant.
func (e AffineExpr) belongsAfter(other AffineExpr) bool {
	return e.Kind() == AffineConstant || e.IsSymbolic() && !other.IsSymbolic()
}

// commutative joins e and rhs, and sorts two dimensions or two symbols.
func (e AffineExpr) commutative(k Kind, rhs AffineExpr) AffineExpr {
	if e.Kind() == rhs.Kind() && rhs.Position() < e.Position() {
		return rhs.binary(k, e)
	}
	return e.binary(k, rhs)
}

// splitConstant takes e apart if it is the operator k with a constant on the right.
func (e AffineExpr) splitConstant(k Kind) (lhs AffineExpr, constant int64, ok bool) {
	if e.Kind() != k {
		return AffineExpr{}, 0, false
	}
	constant, ok = e.RHS().Const()
	return e.LHS(), constant, ok
}

// splitCoefficient reads e as x * coefficient.
func (e AffineExpr) splitCoefficient() (x AffineExpr, coefficient int64) {
	if x, coefficient, ok := e.splitConstant(AffineMul); ok {
		return x, coefficient
	}
	return e, 1
}

// fold applies k to the constants e and rhs, or returns nil if it cannot.
func (e AffineExpr) fold(k Kind, rhs AffineExpr) AffineExpr {
	if value, ok := FoldAffine(k, e.n.ints[0], rhs.n.ints[0]); ok {
		return e.n.ctx.Constant(value)
	}
	return AffineExpr{}
}

func (e AffineExpr) foldOrKeep(k Kind, rhs AffineExpr) AffineExpr {
	if folded := e.fold(k, rhs); !folded.IsNil() {
		return folded
	}
	return e.binary(k, rhs)
}
