package constraint

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// ErrInference says that operands and attributes determine no result types.
var ErrInference error = inferenceError{}

type inferenceError struct{}

func (inferenceError) Error() string { return "failed to infer returned types" }

// maxDerived bounds the list of types that one expression may expand to.
const maxDerived = 1 << 20

// AppendDerived appends the type, or the list of types, that e computes from s,
// and nothing when the parts that e needs are absent or of the wrong kind.
func AppendDerived(types []ir.Type, e *schema.Expr, s *ir.Signature) []ir.Type {
	types, _ = appendDerived(types, e, s)
	return types
}

func appendDerived(types []ir.Type, e *schema.Expr, s *ir.Signature) (_ []ir.Type, ok bool) {
	if e == nil {
		return types, false
	}
	// Most expressions just name a group, and parsers and builders ask for each op.
	if e.Op == schema.ExprPart {
		if i, isResult, isGroup := s.Def.Group(e.Text); isGroup {
			if group, _ := groupTypes(s, i, isResult); len(group) == 1 && !group[0].IsNil() {
				return append(types, group[0]), true
			}
		}
	}
	ev := evaluator{ctx: s.Context(), sig: s}
	v := ev.eval(e, value{})
	if t := v.asType(); !t.IsNil() {
		return append(types, t), true
	}
	if !v.isList() || v.n > maxDerived {
		return types, false
	}
	before := len(types)
	for i := range v.n {
		t := v.item(i).asType()
		if t.IsNil() {
			return types[:before], false
		}
		types = append(types, t)
	}
	return types, true
}

// Infer returns the result types of the op that s describes, which need not be
// valid. The error is [ErrInference] unless a hook has more to say.
func Infer(s *ir.Signature) ([]ir.Type, error) { return AppendInferred(nil, s) }

// AppendInferred is [Infer], but appends to types.
func AppendInferred(types []ir.Type, s *ir.Signature) ([]ir.Type, error) {
	op := s.Def.Schema
	if op == nil {
		return nil, ErrInference
	}
	if op.Hooks&schema.HookInfer != 0 {
		inferred, err := inferByHook(s)
		if err != nil {
			return nil, err
		}
		return append(types, inferred...), nil
	}
	for i := range op.Results {
		result, ok := &op.Results[i], true
		if result.Derived == nil && result.Arity == schema.Single && result.Constraint.Type != "" {
			types = append(types, s.Context().TypeLiteral(result.Constraint.Type))
		} else if types, ok = appendDerived(types, result.Derived, s); !ok {
			return nil, ErrInference
		}
	}
	return types, nil
}

func inferenceOf(def *ir.OpDef) Inference {
	return find(ir.HooksOf[Hooks](def.Dialect).Infer, def.Name)
}

// inferByHook takes a hook's failure on an unverified signature, such as an
// index past the operands, as a failure to infer.
func inferByHook(s *ir.Signature) (types []ir.Type, err error) {
	infer := inferenceOf(s.Def)
	if infer == nil {
		return nil, ErrInference
	}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case ir.Refusal:
			types, err = nil, r
		default:
			types, err = nil, ErrInference
		}
	}()
	if types, err = infer(s); err == nil && slices.Contains(types, ir.Type{}) {
		return nil, ErrInference
	}
	return types, err
}

// CanInfer reports whether the op infers its result types and has the hook, if
// it needs one.
func CanInfer(def *ir.OpDef) bool {
	op := def.Schema
	if op != nil && op.Hooks&schema.HookInfer != 0 {
		return inferenceOf(def) != nil
	}
	return op != nil && (op.Infers || op.Has("InferTypeOpInterface"))
}

// Compatible reports whether an op may have the actual result types, given
// those inferred for it.
func Compatible(def *ir.OpDef, inferred, actual []ir.Type) bool {
	if def.Schema == nil || !def.Schema.LooseInference {
		return slices.Equal(inferred, actual)
	}
	compatible := find(ir.HooksOf[Hooks](def.Dialect).Compatible, def.Name)
	return compatible == nil || compatible(inferred, actual)
}

// InferenceReadsAttrs is false only if what [Infer] gives for op cannot depend
// on attributes other than the segment sizes.
func InferenceReadsAttrs(op *schema.Op) bool {
	return op.Hooks&schema.HookInfer != 0 ||
		slices.ContainsFunc(op.Results, func(v schema.Value) bool { return readsAttrs(v.Derived, op) })
}

func readsAttrs(e *schema.Expr, op *schema.Op) bool {
	if e == nil {
		return false
	}
	if e.Op == schema.ExprPart {
		return slices.ContainsFunc(op.Attrs, func(a schema.Attr) bool { return a.Name == e.Text })
	}
	return slices.ContainsFunc(e.Args, func(arg *schema.Expr) bool { return readsAttrs(arg, op) })
}
