package affine

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// These tests read and write expressions themselves, so that they depend on the
// IR alone.

var (
	tokenPattern = regexp.MustCompile(`\w+|\S`)
	operators    = map[string]ir.Kind{"*": ir.AffineMul, "mod": ir.AffineMod, "floordiv": ir.AffineFloorDiv, "ceildiv": ir.AffineCeilDiv}
)

type reader struct {
	ctx    *ir.Context
	tokens []string
}

func (r *reader) next() string {
	token := r.tokens[0]
	r.tokens = r.tokens[1:]
	return token
}

func (r *reader) sum() ir.AffineExpr {
	e := r.product()
	for r.tokens[0] == "+" || r.tokens[0] == "-" {
		if r.next() == "+" {
			e = e.Add(r.product())
		} else {
			e = e.Sub(r.product())
		}
	}
	return e
}

func (r *reader) product() ir.AffineExpr {
	e := r.operand()
	for operators[r.tokens[0]] != ir.Nil {
		e = e.Binary(operators[r.next()], r.operand())
	}
	return e
}

func (r *reader) operand() ir.AffineExpr {
	token := r.next()
	n, _ := strconv.ParseInt(strings.TrimLeft(token, "ds"), 10, 64)
	switch token[0] {
	case '-':
		return r.operand().Neg()
	case '(':
		defer r.next()
		return r.sum()
	case 'd':
		return r.ctx.Dim(int(n))
	case 's':
		return r.ctx.Symbol(int(n))
	}
	return r.ctx.Constant(n)
}

func parse(c *ir.Context, text string) ir.AffineExpr {
	r := reader{c, append(tokenPattern.FindAllString(text, -1), "")}
	return r.sum()
}

func mapOf(c *ir.Context, dims, symbols int, results ...string) ir.AffineMap {
	var exprs []ir.AffineExpr
	for _, text := range results {
		exprs = append(exprs, parse(c, text))
	}
	return c.AffineMap(dims, symbols, exprs)
}

// spell returns e as MLIR prints it.
func spell(e ir.AffineExpr) string {
	c, isConstant := e.Const()
	switch {
	case isConstant:
		return fmt.Sprint(c)
	case e.Kind() == ir.AffineDim:
		return fmt.Sprint("d", e.Position())
	case e.Kind() == ir.AffineSymbol:
		return fmt.Sprint("s", e.Position())
	}
	lhs, rhs := e.LHS(), e.RHS()
	c, _ = rhs.Const()
	if e.Kind() == ir.AffineMul && c == -1 {
		return "-" + spellOperand(lhs)
	}
	for name, k := range operators {
		if e.Kind() == k {
			return spellOperand(lhs) + " " + name + " " + spellOperand(rhs)
		}
	}
	switch factor, _ := rhs.RHS().Const(); {
	case c < 0:
		return fmt.Sprintf("%s - %d", spell(lhs), -c)
	case rhs.Kind() != ir.AffineMul || factor >= 0:
		return spell(lhs) + " + " + spell(rhs)
	case factor < -1:
		return fmt.Sprintf("%s - %s * %d", spell(lhs), spellOperand(rhs.LHS()), -factor)
	case rhs.LHS().Kind() == ir.AffineAdd:
		return spell(lhs) + " - " + spellOperand(rhs.LHS())
	}
	return spell(lhs) + " - " + spell(rhs.LHS())
}

func spellOperand(e ir.AffineExpr) string {
	if e.IsBinary() {
		return "(" + spell(e) + ")"
	}
	return spell(e)
}

func spellMap(m ir.AffineMap) string {
	if m.IsNil() {
		return "nil"
	}
	var results []string
	for _, e := range m.Results() {
		results = append(results, spell(e))
	}
	return fmt.Sprintf("%d,%d -> %s", m.NumDims(), m.NumSymbols(), strings.Join(results, ", "))
}
