package constraint

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// construct evaluates a function that makes a number, a list or a type of several values.
func (ev *evaluator) construct(e *schema.Expr, self value) value {
	var room [4]value
	args := room[:0]
	for _, arg := range e.Args {
		if args = append(args, ev.eval(arg, self)); args[len(args)-1].kind == nothing {
			return value{}
		}
	}
	switch e.Op {
	case schema.ExprMul, schema.ExprDiv:
		return arithmetic(e.Op, args[0], args[1])
	case schema.ExprDrop:
		return without(args[0], e.Ints[0])
	case schema.ExprMake:
		return ev.define(e.Text, args)
	case schema.ExprIntType:
		if width := args[0]; width.kind == integerValue && 0 <= width.n && width.n <= ir.MaxIntegerWidth {
			return ofNode(ev.ctx.Int(int(width.n)).Node)
		}
	case schema.ExprWithElement:
		if t, elem := args[0].asType(), args[1].asType(); !t.IsNil() && !elem.IsNil() {
			return ifValid(t.WithElem(elem))
		}
	case schema.ExprVector:
		var shape []int64
		for _, size := range args[1:] {
			if shape = append(shape, size.n); size.kind != integerValue {
				return value{}
			}
		}
		if elem := args[0].asType(); !elem.IsNil() {
			return ifValid(ev.ctx.Vector(shape, elem, nil))
		}
	}
	return value{}
}

func ifValid(t ir.Type) value {
	if t.Def() == nil && ir.CheckBuiltin(t.Node) != nil {
		return value{}
	}
	return ofNode(t.Node)
}

func arithmetic(op schema.ExprOp, x, y value) value {
	switch {
	case x.kind != integerValue || y.kind != integerValue || x.n < 0 || y.n <= 0:
	case op == schema.ExprDiv:
		return integer(x.n / y.n)
	case x.n <= math.MaxInt64/y.n:
		return integer(x.n * y.n)
	}
	return value{}
}

// without removes an item of a list of integers, or a dimension of a vector.
func without(x value, at int64) value {
	t, list := x.asType(), x.items()
	if t.IsVector() {
		list = ofInts(t.Shape())
	}
	if at < 0 {
		at += list.n
	}
	if list.kind != intList || at < 0 || at >= list.n {
		return value{}
	}
	rest := slices.Concat(list.ints()[:at], list.ints()[at+1:])
	if !t.IsVector() {
		return ofInts(rest)
	}
	var scalable []bool
	for i := range t.Rank() {
		if i != int(at) {
			scalable = append(scalable, t.IsScalableDim(i))
		}
	}
	return ofNode(t.Context().Vector(rest, t.Elem(), scalable).Node)
}

// define makes a dialect's type whose parameters are all single types.
func (ev *evaluator) define(name string, args []value) value {
	def := ev.ctx.TypeDef(name)
	if def == nil || len(args) != len(def.Params) {
		return value{}
	}
	params := make([]ir.Node, len(args))
	for i, arg := range args {
		p := &def.Params[i]
		if params[i] = arg.asType().Node; params[i].IsNil() || p.Kind != schema.ParamType || p.List || !HasStorage(params[i], p.Storage) {
			return value{}
		}
	}
	return ofNode(ev.ctx.Define(def, params...))
}

func scalableFlags(t ir.Type) value {
	flags := make([]int64, t.Rank())
	for i := range flags {
		if t.IsScalableDim(i) {
			flags[i] = 1
		}
	}
	return ofInts(flags)
}
