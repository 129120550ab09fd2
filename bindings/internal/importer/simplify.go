package importer

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/schema"
)

// tidy returns the shortest form of an expression, which is "and" if it is
// always true. attrs names the op's attributes.
func (im *importer) tidy(text string, attrs map[string]bool) string {
	e, err := schema.ParseExpr(text)
	if err != nil {
		return im.fail("translation %q: %v", text, err)
	}
	return simplify(e, attrs).String()
}

func simplify(e *schema.Expr, attrs map[string]bool) *schema.Expr {
	for i, arg := range e.Args {
		e.Args[i] = simplify(arg, attrs)
	}
	switch e.Op {
	case schema.ExprAnd, schema.ExprOr:
		return simplifyJunction(e)
	case schema.ExprWith:
		switch subject := e.Args[0]; {
		case subject.Op == schema.ExprSelf, isTrue(e.Args[1]):
			return e.Args[1]
		case subject.Op == schema.ExprElement && subject.Args == nil:
			return simplify(&schema.Expr{Op: schema.ExprElem, Args: e.Args[1:]}, attrs)
		}
	case schema.ExprElem, schema.ExprEach:
		// Upstream guards both with a test of the subject's class.
		if isTrue(e.Args[0]) {
			return e.Args[0]
		}
	case schema.ExprPresent:
		// Only what is there is checked against a constraint.
		if len(e.Args) == 1 && e.Args[0].Op == schema.ExprSelf {
			return &schema.Expr{Op: schema.ExprAnd}
		}
	case schema.ExprNot:
		if isTrue(e.Args[0]) {
			return &schema.Expr{Op: schema.ExprOr}
		}
	case schema.ExprTypeOf:
		if len(e.Args) == 1 {
			x := e.Args[0]
			if x.Op == schema.ExprPart && !attrs[x.Text] || x.Op == schema.ExprOperand || x.Op == schema.ExprResult {
				return x
			}
		}
	}
	if len(e.Args) == 1 && e.Args[0].Op == schema.ExprSelf {
		short := &schema.Expr{Op: e.Op, Ints: e.Ints, Text: e.Text}
		if _, err := schema.ParseExpr(short.String()); err == nil {
			return short
		}
	}
	return e
}

func isTrue(e *schema.Expr) bool { return e.Op == schema.ExprAnd && len(e.Args) == 0 }

func same(a, b *schema.Expr) bool { return a.String() == b.String() }

// simplifyJunction flattens and or or, and merges neighbouring comparisons.
func simplifyJunction(e *schema.Expr) *schema.Expr {
	var flat, terms []*schema.Expr
	for _, arg := range e.Args {
		if arg.Op == e.Op {
			flat = append(flat, arg.Args...)
		} else {
			flat = append(flat, arg)
		}
	}
	for _, term := range flat {
		if isTrue(term) {
			return term
		}
		repeated := slices.ContainsFunc(terms, func(t *schema.Expr) bool { return same(t, term) })
		if !repeated && (len(terms) == 0 || !merge(e.Op, terms[len(terms)-1], term)) {
			terms = append(terms, term)
		}
	}
	if len(terms) == 1 {
		return terms[0]
	}
	return &schema.Expr{Op: e.Op, Args: terms}
}

// merge makes a mean what a and b mean when joined by op, if it can.
func merge(op schema.ExprOp, a, b *schema.Expr) bool {
	if b.Op != schema.ExprEq || len(b.Args) != 2 {
		return false
	}
	if op == schema.ExprAnd {
		if a.Op != schema.ExprEq || !same(a.Args[len(a.Args)-1], b.Args[0]) {
			return false
		}
		if !same(a.Args[0], b.Args[1]) {
			a.Args = append(a.Args, b.Args[1])
		}
		return true
	}
	if b.Args[1].Op != schema.ExprInt || len(a.Args) == 0 || !same(a.Args[0], b.Args[0]) {
		return false
	}
	if a.Op == schema.ExprEq && len(a.Args) == 2 && a.Args[1].Op == schema.ExprInt {
		*a = schema.Expr{Op: schema.ExprIn, Args: a.Args[:1], Ints: a.Args[1].Ints}
	}
	if a.Op != schema.ExprIn {
		return false
	}
	a.Ints = append(a.Ints, b.Args[1].Ints...)
	return true
}
