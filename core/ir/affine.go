package ir

// An AffineExpr is an expression over dimensions and symbols, such as
// d0 * 4 + s0. Its left operands may chain without limit, so follow them with
// a loop; only right operands count as nesting.
type AffineExpr struct{ Node }

// Dim returns the dimension at a position: d0.
func (c *Context) Dim(position int) AffineExpr { return c.affineLeaf(AffineDim, int64(position)) }

// Symbol returns the symbol at a position: s0.
func (c *Context) Symbol(position int) AffineExpr { return c.affineLeaf(AffineSymbol, int64(position)) }

// Constant returns a constant expression.
func (c *Context) Constant(value int64) AffineExpr { return c.affineLeaf(AffineConstant, value) }

func (c *Context) affineLeaf(k Kind, value int64) AffineExpr {
	return AffineExpr{c.intern(k, []int64{value}, nil, "")}
}

// binary returns e and rhs joined by the operator k, not simplified.
func (e AffineExpr) binary(k Kind, rhs AffineExpr) AffineExpr {
	return AffineExpr{e.n.ctx.intern(k, nil, []Node{e.Node, rhs.Node}, "")}
}

// IsBinary reports whether e is an operator with two operands.
func (e AffineExpr) IsBinary() bool { return len(e.Refs()) == 2 }

// LHS returns the left operand of an operator.
func (e AffineExpr) LHS() AffineExpr { return AffineExpr{e.ref(0)} }

// RHS returns the right operand of an operator.
func (e AffineExpr) RHS() AffineExpr { return AffineExpr{e.ref(1)} }

// Const returns the value of a constant, and whether e is one.
func (e AffineExpr) Const() (int64, bool) {
	return e.intIf(AffineConstant, 0), e.Kind() == AffineConstant
}

// Position returns that of a dimension or a symbol.
func (e AffineExpr) Position() int { return int(e.intIf(AffineDim, 0) + e.intIf(AffineSymbol, 0)) }

// An AffineMap is the attribute affine_map<(d0, d1)[s0] -> (d0 + s0, d1)>.
type AffineMap struct{ Attribute }

// AffineMap returns the map with the given inputs and results.
func (c *Context) AffineMap(dims, symbols int, results []AffineExpr) AffineMap {
	n := c.intern(AffineMapAttr, []int64{int64(dims), int64(symbols)}, Nodes(results), "")
	return AffineMap{Attribute{n}}
}

// IdentityMap returns (d0, d1, ...) -> (d0, d1, ...).
func (c *Context) IdentityMap(dims int) AffineMap {
	results := make([]AffineExpr, dims)
	for i := range results {
		results[i] = c.Dim(i)
	}
	return c.AffineMap(dims, 0, results)
}

// AffineMap returns a if it is a map, and nil otherwise.
func (a Attribute) AffineMap() AffineMap {
	if a.Kind() != AffineMapAttr {
		return AffineMap{}
	}
	return AffineMap{a}
}

// NumDims returns how many dimensions m takes.
func (m AffineMap) NumDims() int { return int(m.intIf(AffineMapAttr, 0)) }

// NumSymbols returns how many symbols m takes.
func (m AffineMap) NumSymbols() int { return int(m.intIf(AffineMapAttr, 1)) }

// NumInputs returns how many dimensions and symbols m takes.
func (m AffineMap) NumInputs() int { return m.NumDims() + m.NumSymbols() }

// Results returns m's expressions.
func (m AffineMap) Results() []AffineExpr { return view[AffineExpr](m.Refs()) }

// IsIdentity reports whether m's results are its dimensions, in order.
func (m AffineMap) IsIdentity() bool {
	for i, e := range m.Results() {
		if e.Kind() != AffineDim || e.Position() != i {
			return false
		}
	}
	return !m.IsNil() && m.NumDims() == len(m.Results())
}

// An IntegerSet is the attribute affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 == 0)>.
type IntegerSet struct{ Attribute }

// IntegerSet returns the set where each constraint is zero, if its entry in
// equalities is true, or else not negative.
func (c *Context) IntegerSet(dims, symbols int, constraints []AffineExpr, equalities []bool) IntegerSet {
	ints := []int64{int64(dims), int64(symbols)}
	for i := range constraints {
		ints = append(ints, flag(equalities[i]))
	}
	return IntegerSet{Attribute{c.intern(IntegerSetAttr, ints, Nodes(constraints), "")}}
}

// IntegerSet returns a if it is a set, and nil otherwise.
func (a Attribute) IntegerSet() IntegerSet {
	if a.Kind() != IntegerSetAttr {
		return IntegerSet{}
	}
	return IntegerSet{a}
}

// NumDims returns how many dimensions s takes.
func (s IntegerSet) NumDims() int { return int(s.intIf(IntegerSetAttr, 0)) }

// NumSymbols returns how many symbols s takes.
func (s IntegerSet) NumSymbols() int { return int(s.intIf(IntegerSetAttr, 1)) }

// Constraints returns the expressions that s compares with zero.
func (s IntegerSet) Constraints() []AffineExpr { return view[AffineExpr](s.Refs()) }

// IsEquality reports whether constraint i is "== 0" and not ">= 0".
func (s IntegerSet) IsEquality(i int) bool { return s.intIf(IntegerSetAttr, 2+i) != 0 }
