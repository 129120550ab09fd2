package constraint

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// eval evaluates any expression.
func (ev *evaluator) eval(e *schema.Expr, self value) value {
	if e.Op < schema.ExprHook {
		return truth(ev.test(e, self))
	}
	if e.Op >= schema.ExprMul {
		return ev.construct(e, self)
	}
	switch e.Op {
	case schema.ExprHook:
		return ev.hook(e, self)
	case schema.ExprSelf:
		return self
	case schema.ExprInt:
		return integer(e.Ints[0])
	case schema.ExprList:
		return ofInts(e.Ints)
	case schema.ExprPart, schema.ExprOperand, schema.ExprResult:
		return ev.part(e)
	case schema.ExprTypeLiteral:
		return ofNode(ev.ctx.TypeLiteral(e.Text).Node)
	case schema.ExprAttrLiteral:
		return ofNode(ev.ctx.AttrLiteral(e.Text).Node)
	}
	x := ev.subject(e, self)
	switch e.Op {
	case schema.ExprValue:
		return x.unwrap()
	case schema.ExprParam:
		return paramOf(x.node, e.Text)
	case schema.ExprItem:
		items, i := x.items(), e.Ints[0]
		if i < 0 {
			i += items.n
		}
		return items.item(i)
	case schema.ExprCount:
		if items := x.items(); items.isList() {
			return integer(items.n)
		} else if x.kind == regionValue {
			return integer(x.n)
		}
	case schema.ExprTypeOf:
		if a := x.node.AsAttr(); !a.IsNil() {
			return ofNode(a.Type().Node)
		}
	}
	if t := x.asType(); !t.IsNil() {
		return ofType(e.Op, t)
	}
	return value{}
}

// subject evaluates an argument that defaults to self.
func (ev *evaluator) subject(e *schema.Expr, self value) value {
	if len(e.Args) == 0 {
		return self
	}
	return ev.eval(e.Args[0], self)
}

func (ev *evaluator) part(e *schema.Expr) value {
	s := ev.sig
	switch {
	case s == nil:
		return value{}
	case e.Op == schema.ExprOperand:
		return ofNodes(ir.Nodes(s.Operands)).item(e.Ints[0])
	case e.Op == schema.ExprResult:
		return ofNodes(ir.Nodes(s.Results)).item(e.Ints[0])
	}
	i, isResult, ok := s.Def.Group(e.Text)
	if !ok {
		return ofNode(s.Attr(e.Text).Node)
	}
	types, arity := groupTypes(s, i, isResult)
	switch {
	case arity == schema.Variadic || arity == schema.Nested:
		return ofNodes(ir.Nodes(types))
	case len(types) == 0:
		return value{}
	}
	return ofNode(types[0].Node)
}

func groupTypes(s *ir.Signature, i int, isResult bool) ([]ir.Type, schema.Arity) {
	if isResult {
		start, end := s.Def.ResultRange(i, len(s.Results), s.Attrs)
		return s.Results[start:end], s.Def.Schema.Results[i].Arity
	}
	start, end := s.Def.OperandRange(i, len(s.Operands), s.Attrs)
	return s.Operands[start:end], s.Def.Schema.Operands[i].Arity
}

func (ev *evaluator) hook(e *schema.Expr, self value) value {
	hooks := ir.HooksOf[Hooks](ev.ctx.DialectOf(e.Text))
	predicate, computation := find(hooks.Predicate, e.Text), find(hooks.Computation, e.Text)
	if predicate == nil && computation == nil {
		ev.lackedHook = true
		return value{}
	}
	args := make([]ir.Node, max(1, len(e.Args)))
	args[0] = ev.subject(e, self).argument(ev.ctx)
	for i := 1; i < len(args); i++ {
		args[i] = ev.eval(e.Args[i], self).argument(ev.ctx)
	}
	switch {
	case args[0].IsNil():
		return value{}
	case predicate != nil:
		return truth(predicate(args))
	}
	return ofNode(computation(args).Node)
}

func paramOf(n ir.Node, name string) value {
	if n.Def() == nil {
		return value{}
	}
	i := slices.IndexFunc(n.Def().Params, func(p schema.Param) bool { return p.Name == name })
	if i < 0 {
		return value{}
	}
	p, stored := &n.Def().Params[i], ofNode(n.Refs()[i])
	isInteger := p.Kind == schema.ParamInt || p.Kind == schema.ParamBool || p.Kind == schema.ParamEnum
	switch {
	case p.List:
		items := stored.items()
		if items.kind == nodeList && (isInteger || p.Kind == schema.ParamType) {
			items.kind = storedList
		}
		return items
	case p.Kind == schema.ParamBool && stored.kind != nothing:
		return integer(int64(stored.node.AsAttr().Uint()))
	case isInteger:
		return stored.unwrap()
	}
	return stored
}

func elementOf(t ir.Type) value {
	if t.IsShaped() || t.Kind() == ir.ComplexType {
		return ofNode(t.Elem().Node)
	}
	return value{}
}

// ofType applies a function of one type.
func ofType(op schema.ExprOp, t ir.Type) value {
	switch {
	case op == schema.ExprTypeOf:
		return ofNode(t.Node)
	case op == schema.ExprElement:
		return elementOf(t)
	case op == schema.ExprScalar:
		return ofNode(t.ElemOrSelf().Node)
	case op == schema.ExprRank && t.HasRank():
		return integer(int64(t.Rank()))
	case op == schema.ExprShape && t.IsShaped(), op == schema.ExprTensorShape && t.Kind() == ir.RankedTensorType:
		return ofInts(t.Shape())
	case op == schema.ExprTensorShape && !t.IsTensor():
		return ofInts(nil)
	case op == schema.ExprCount && t.HasStaticShape():
		return integer(t.NumElements())
	case op == schema.ExprBits:
		return bitsOf(t)
	case op == schema.ExprInputs && t.Kind() == ir.FunctionType:
		return ofNodes(ir.Nodes(t.Inputs()))
	case op == schema.ExprResults && t.Kind() == ir.FunctionType:
		return ofNodes(ir.Nodes(t.Results()))
	case op == schema.ExprBoolLike:
		return ofNode(t.WithElem(t.Context().Int(1)).Node)
	case op == schema.ExprEncoding:
		return ofNode(t.Encoding().Node)
	case op == schema.ExprScalable && t.IsVector():
		return scalableFlags(t)
	case op == schema.ExprElements && t.HasStaticShape():
		return value{kind: repetition, n: t.NumElements(), node: t.Elem().Node}
	case (op == schema.ExprDoubled || op == schema.ExprHalved) && t.IsVector():
		return ofNode(resized(t, op == schema.ExprDoubled).Node)
	}
	return value{}
}

func bitsOf(t ir.Type) value {
	elem, count := t, int64(1)
	if t.HasStaticShape() {
		elem, count = t.Elem(), t.NumElements()
	}
	width := int64(elem.Width())
	if !elem.IsIntOrFloat() || width != 0 && count > math.MaxInt64/width {
		return value{}
	}
	return integer(count * width)
}

// resized doubles or halves the last size of a vector.
func resized(t ir.Type, double bool) ir.Type {
	shape := slices.Clone(t.Shape())
	if len(shape) == 0 {
		shape = []int64{1}
	}
	switch last := &shape[len(shape)-1]; {
	case double && *last > math.MaxInt64/2:
		return ir.Type{}
	case double:
		*last *= 2
	case *last < 2:
		return t
	default:
		*last /= 2
	}
	return t.Context().Vector(shape, t.Elem(), t.ScalableDims())
}
