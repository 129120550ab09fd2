package rewrite

import (
	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Build inserts a new operation of a full name. Parts of different kinds may come in any order.
//
//	ir.Value, []ir.Value, iface.Span  the next operand group; a nil value is an empty one
//	[][]ir.Value                      the next group, which is a nested one
//	ir.Type, []ir.Type                result types; without any, they are inferred
//	string, and the part after it     an attribute that the schema declares, and its value
//	ir.Attribute                      a dictionary of attributes, of which later ones count
//	ir.Block, []ir.Block              successors
//	ir.Region                         the next region, which takes the blocks of this one
//
// The value of an attribute is an ir.Attribute, where nil leaves it out, or whatever its
// constraint makes one of: an int, int64, bool, []int64, ir.Type, ir.AffineMap or string,
// such as the case of an enum. Groups left out are empty, and so are regions, except that
// a named linalg operation gets its body. Segment sizes are filled in; nothing is verified.
//
//	r.Build("cf.cond_br", condition, then, arguments, otherwise)
//	r.Value("arith.cmpi", "predicate", "slt", x, y)
func (r *Rewriter) Build(name string, parts ...any) ir.Operation {
	return r.build(name, ir.Operation{}, parts)
}

// Value is [Rewriter.Build] that returns the first result.
func (r *Rewriter) Value(name string, parts ...any) ir.Value {
	return r.build(name, ir.Operation{}, parts).Result(0)
}

// Fold is [Rewriter.Value], but if the new operation folds it returns what to, and keeps no operation.
func (r *Rewriter) Fold(name string, parts ...any) ir.Value {
	op := r.build(name, ir.Operation{}, parts)
	if values := r.TryFold(op); values != nil {
		r.Erase(op)
		return values[0]
	}
	return op.Result(0)
}

// TryFold folds op in place for as long as it can. If that gives values for its results, it returns
// them, and inserts the constants among them. It neither replaces op nor tells of changes in place.
func (r *Rewriter) TryFold(op ir.Operation) []ir.Value {
	for range inPlaceFolds {
		values, s := r.fold(op, planOf(op.Def()))
		if len(values) > 0 {
			return append([]ir.Value(nil), values...)
		} else if s == nil {
			break
		}
	}
	return nil
}

// inPlaceFolds bounds how often [Rewriter.TryFold] tries again. A driver sees to the rest.
const inPlaceFolds = 1000

// ReplaceWith builds an operation at the insertion point, which by default has op's result
// types, and replaces op by it.
func (r *Rewriter) ReplaceWith(op ir.Operation, name string, parts ...any) bool {
	return r.Replace(op, r.build(name, op, parts).Results()...)
}

// Constant inserts an arith.constant.
func (r *Rewriter) Constant(value ir.Attribute) ir.Value {
	return r.constant("arith.constant", value, value.Type())
}

// Index inserts an arith.constant of type index.
func (r *Rewriter) Index(value int64) ir.Value { return r.Constant(r.c.Integer(r.c.Index(), value)) }

// constant inserts an operation whose only attribute, if it has one, is the value.
func (r *Rewriter) constant(name string, value ir.Attribute, t ir.Type) ir.Value {
	s := r.begin(r.c.OpDef(name))
	if s.Types = append(s.Types, t); len(s.Def.Schema.Attrs) > 0 {
		s.SetAttr(s.Def.Schema.Attrs[0].Name, value)
	}
	return r.finish(false).Result(0)
}

func (r *Rewriter) begin(def *ir.OpDef) *ir.State {
	if def.Schema == nil {
		panic(ir.Refusal("there is no operation named '" + def.Name + "'"))
	}
	r.state.Reset(def, r.Loc)
	return &r.state
}

func (r *Rewriter) build(name string, replaced ir.Operation, parts []any) ir.Operation {
	s := r.begin(r.c.OpDef(name))
	spec, isTyped := s.Def.Schema, false
	var regions []ir.Region
	sizes := make([]int64, 0, 8)
	for i := 0; i < len(parts); i++ {
		before := len(s.Operands)
		switch part := parts[i].(type) {
		case ir.Value:
			if !part.IsNil() {
				s.Operands = append(s.Operands, part)
			}
		case []ir.Value:
			s.Operands = append(s.Operands, part...)
		case iface.Span:
			s.Operands = append(s.Operands, part.Values()...)
		case [][]ir.Value:
			lengths := make([]int64, len(part))
			for j, list := range part {
				s.Operands, lengths[j] = append(s.Operands, list...), int64(len(list))
			}
			s.SetAttr(spec.Operands[len(sizes)].SizesAttr, r.c.DenseI32Array(lengths))
		default:
			switch part := part.(type) {
			case ir.Type:
				s.Types, isTyped = append(s.Types, part), true
			case []ir.Type:
				s.Types, isTyped = append(s.Types, part...), true
			case string:
				i++
				s.SetAttr(part, attributeFor(s.Def, part, parts[i]))
			case ir.Attribute:
				for _, e := range part.Entries() {
					if e.Name() != ir.OperandSegmentSizes {
						s.SetAttr(e.Name(), e.Value)
					}
				}
			case ir.Block:
				s.Successors = append(s.Successors, part)
			case []ir.Block:
				s.Successors = append(s.Successors, part...)
			case ir.Region:
				regions = append(regions, part)
			default:
				panic(ir.Refusal(ir.Sprintf("part %d of a new '%s' is of no known kind", i, name)))
			}
			continue
		}
		sizes = append(sizes, int64(len(s.Operands)-before))
	}
	if s.Def.Is(ir.OperandSegments) {
		sizes = append(sizes, make([]int64, len(spec.Operands)-len(sizes))...)
		s.Attrs = append(s.Attrs, s.Def.OperandSegmentsAttr(sizes))
	}
	for i := range max(len(regions), len(spec.Regions)) {
		if i < len(regions) {
			s.Regions = append(s.Regions, r.c.NewRegion())
			s.Regions[i].TakeBlocks(regions[i])
		} else if !spec.Regions[i].Variadic {
			s.Regions = append(s.Regions, ir.Region{})
		}
	}
	if !isTyped && !replaced.IsNil() {
		s.Types, isTyped = append(s.Types, replaced.ResultTypes()...), true
	}
	return r.finish(!isTyped)
}

// finish creates and inserts the operation that r.state describes.
func (r *Rewriter) finish(infer bool) ir.Operation {
	s, spec := &r.state, r.state.Def.Schema
	var err error
	if infer && len(spec.Results) > 0 && (spec.Results[0].Arity == schema.Single || constraint.CanInfer(s.Def)) {
		s.Describe(&r.signature)
		if s.Types, err = constraint.AppendInferred(s.Types, &r.signature); err != nil {
			panic(ir.Refusal("cannot build '" + spec.Name + "' without result types: " + err.Error()))
		}
	}
	op := r.c.Create(s)
	if r.place(op); spec.Hooks&schema.HookBody == 0 || !op.Region(0).IsEmpty() {
		r.Notify(Created, op)
		return op
	}
	if err = build.FillBody(op); err != nil {
		panic(ir.Refusal("cannot build '" + spec.Name + "': " + err.Error()))
	}
	r.announce(op)
	return op
}

func attributeFor(def *ir.OpDef, name string, value any) ir.Attribute {
	spec := def.Attr(name)
	if spec == nil {
		panic(ir.Refusal("'" + def.Name + "' has no attribute named '" + name + "'"))
	}
	switch given := value.(type) {
	case ir.Attribute:
		return given
	case ir.AffineMap:
		return given.AsAttr()
	case int:
		value = int64(given)
	case []int64:
		list := make([]any, len(given))
		for i, n := range given {
			list[i] = n
		}
		value = list
	}
	a, ok := build.Coerce(def.Context(), spec.Constraint, value)
	if !ok {
		panic(ir.Refusal("the attribute '" + name + "' of '" + def.Name + "' must be: " + spec.Constraint.Summary))
	}
	return a
}
