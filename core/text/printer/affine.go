package printer

import (
	"math"

	"github.com/mlirkit/mlirkit/core/ir"
)

// AffineMap writes (d0, d1)[s0] -> (d0 + s0, d1), never as an alias.
func (p *Printer) AffineMap(m ir.AffineMap) {
	if m.IsNil() {
		p.Text("<<NULL AFFINE MAP>>")
		return
	}
	p.affineInputs(m.NumDims(), m.NumSymbols())
	p.Text(" -> (")
	p.affineList(m.Results(), nil)
	p.Byte(')')
}

// IntegerSet writes (d0)[s0] : (d0 - s0 >= 0, d0 == 0), never as an alias.
func (p *Printer) IntegerSet(s ir.IntegerSet) {
	p.affineInputs(s.NumDims(), s.NumSymbols())
	p.Text(" : (")
	for i, constraint := range s.Constraints() {
		p.Comma(i)
		p.AffineExpr(constraint)
		if s.IsEquality(i) {
			p.Text(" == 0")
		} else {
			p.Text(" >= 0")
		}
	}
	p.Byte(')')
}

// AffineExpr writes d0 * 4 + s0.
func (p *Printer) AffineExpr(e ir.AffineExpr) { p.affine(e, false, nil) }

// AffineMapOfValues writes the results of m over operands, which are its
// dimensions and then its symbols: %i + 1, symbol(%n). It writes no brackets.
func (p *Printer) AffineMapOfValues(m ir.AffineMap, operands []ir.Value) {
	dims := min(m.NumDims(), len(operands))
	p.affineList(m.Results(), &affineOperands{operands[:dims], operands[dims:]})
}

// AffineExprOfValues writes e over values: %i + symbol(%n).
func (p *Printer) AffineExprOfValues(e ir.AffineExpr, dims, symbols []ir.Value) {
	p.affine(e, false, &affineOperands{dims, symbols})
}

// affineOperands are the values to write in place of d0 and s0.
type affineOperands struct{ dims, symbols []ir.Value }

func (p *Printer) affineInputs(dims, symbols int) {
	p.Byte('(')
	p.numbered('d', dims)
	p.Byte(')')
	if symbols > 0 {
		p.Byte('[')
		p.numbered('s', symbols)
		p.Byte(']')
	}
}

func (p *Printer) numbered(prefix byte, count int) {
	for i := range count {
		p.reserve(0)
		p.Comma(i)
		p.Byte(prefix)
		p.Int(int64(i))
	}
}

func (p *Printer) affineList(exprs []ir.AffineExpr, operands *affineOperands) {
	for i, e := range exprs {
		p.Comma(i)
		p.affine(e, false, operands)
	}
}

// affine writes e, in parentheses if it is an operator and tight is set. Every
// operator but + binds its operands tightly.
func (p *Printer) affine(e ir.AffineExpr, tight bool, operands *affineOperands) {
	base := len(p.spine)
	for enclosed := tight; e.IsBinary(); e = e.LHS() {
		p.reserve(0)
		if enclosed {
			p.Byte('(')
		}
		if negativeFactor(e) == -1 {
			p.Byte('-')
		}
		p.spine = append(p.spine, e)
		enclosed = e.Kind() != ir.AffineAdd
	}
	p.affineLeaf(e, operands)
	for i := len(p.spine) - 1; i >= base; i-- {
		p.affineTail(p.spine[i], operands)
		if i == base && tight || i > base && p.spine[i-1].Kind() != ir.AffineAdd {
			p.Byte(')')
		}
	}
	p.spine = p.spine[:base]
}

// negative returns the value of a negative constant that can be negated, and
// otherwise 0.
func negative(e ir.AffineExpr) int64 {
	if value, _ := e.Const(); value != math.MinInt64 {
		return min(value, 0)
	}
	return 0
}

// negativeFactor is [negative] for the right operand of a product.
func negativeFactor(e ir.AffineExpr) int64 {
	if e.Kind() != ir.AffineMul {
		return 0
	}
	return negative(e.RHS())
}

// affineTail writes the operator of e and its right operand.
func (p *Printer) affineTail(e ir.AffineExpr, operands *affineOperands) {
	switch e.Kind() {
	case ir.AffineAdd:
		p.affineTerm(e.RHS(), operands)
		return
	case ir.AffineMul:
		if negativeFactor(e) == -1 {
			return
		}
		p.Text(" * ")
	case ir.AffineMod:
		p.Text(" mod ")
	case ir.AffineFloorDiv:
		p.Text(" floordiv ")
	case ir.AffineCeilDiv:
		p.Text(" ceildiv ")
	}
	p.affine(e.RHS(), true, operands)
}

// affineTerm writes a later term of a sum, as a subtraction if it is negative.
func (p *Printer) affineTerm(term ir.AffineExpr, operands *affineOperands) {
	switch constant, factor := negative(term), negativeFactor(term); {
	case factor == -1:
		p.Text(" - ")
		p.affine(term.LHS(), term.LHS().Kind() == ir.AffineAdd, operands)
	case factor < 0:
		p.Text(" - ")
		p.affine(term.LHS(), true, operands)
		p.Text(" * ")
		p.Int(-factor)
	case constant < 0:
		p.Text(" - ")
		p.Int(-constant)
	default:
		p.Text(" + ")
		p.affine(term, false, operands)
	}
}

func (p *Printer) affineLeaf(e ir.AffineExpr, operands *affineOperands) {
	p.reserve(0)
	switch kind, position := e.Kind(), e.Position(); {
	case kind == ir.Nil:
		p.Text("<<NULL AFFINE EXPR>>")
	case kind == ir.AffineConstant && e.Ints()[0] == math.MinInt64:
		// mlir-opt prints the number itself, and cannot read it.
		p.Text("(-9223372036854775807 - 1)")
	case kind == ir.AffineConstant:
		p.Int(e.Ints()[0])
	case operands == nil && kind == ir.AffineDim:
		p.Byte('d')
		p.Int(int64(position))
	case operands == nil:
		p.Byte('s')
		p.Int(int64(position))
	case kind == ir.AffineDim:
		p.Value(valueAt(operands.dims, position))
	default:
		p.Text("symbol(")
		p.Value(valueAt(operands.symbols, position))
		p.Byte(')')
	}
}

func valueAt(values []ir.Value, i int) ir.Value {
	if i < len(values) {
		return values[i]
	}
	return ir.Value{}
}
