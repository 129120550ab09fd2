package tosa

import (
	"errors"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/query"
	"github.com/mlirkit/mlirkit/core/verify"
)

func inference(op string) constraint.Inference {
	switch {
	case op == "tosa.concat":
		return inferConcat
	case op == "tosa.equal":
		return inferEqual
	case op == "tosa.reshape":
		return inferReshape
	case strings.HasPrefix(op, "tosa.reduce_"):
		return inferReduce
	}
	return nil
}

func compatibility(op string) constraint.Compatibility {
	return func(inferred, actual []ir.Type) bool {
		return len(actual) == 1 && (op == "tosa.equal" || inferred[0].Elem() == actual[0].Elem()) &&
			(op == "tosa.reshape" || verify.CompatiblyShaped(inferred[0], actual[0]))
	}
}

func ranked(shape []int64, elem ir.Type) ([]ir.Type, error) {
	if elem.IsNil() {
		return nil, constraint.ErrInference
	}
	return []ir.Type{elem.Context().Tensor(shape, elem, ir.Attribute{})}, nil
}

func unranked(elem ir.Type) ([]ir.Type, error) {
	if elem.IsNil() {
		return nil, constraint.ErrInference
	}
	return []ir.Type{elem.Context().UnrankedTensor(elem)}, nil
}

func inferConcat(s *ir.Signature) ([]ir.Type, error) {
	first, axis := slices.IndexFunc(s.Operands, ir.Type.HasRank), int(s.Attr("axis").Int())
	if first < 0 {
		return unranked(s.Type("input1").Elem())
	}
	shape := slices.Clone(s.Operands[first].Shape())
	if axis < 0 || axis >= len(shape) {
		return nil, constraint.ErrInference
	}
	shape[axis] = 0
	for _, t := range s.Operands {
		if t.Rank() > len(shape) {
			return nil, constraint.ErrInference
		}
		for i, n := range t.Shape() {
			if i != axis && !verify.CompatibleSizes(n, shape[i]) {
				return nil, errors.New(ir.Sprintf("Cannot concat tensors with different sizes on the non-axis dimension %d", i))
			} else if i != axis && n != ir.Dynamic {
				shape[i] = n
			}
		}
		shape[axis] = verify.AddSizes(shape[axis], size(t, axis))
	}
	return ranked(shape, s.Operands[0].Elem())
}

// inferEqual gives up on the shape where a dynamic size meets any but itself or 1.
func inferEqual(s *ir.Signature) ([]ir.Type, error) {
	a, b, i1 := s.Type("input1"), s.Type("input2"), s.Context().Int(1)
	if !a.HasRank() || !b.HasRank() {
		return unranked(i1)
	} else if a.Rank() < b.Rank() {
		a, b = b, a
	}
	shape := slices.Clone(a.Shape())
	tail := shape[a.Rank()-b.Rank():]
	for i, n := range b.Shape() {
		if tail[i] == 1 {
			tail[i] = n
		} else if n != 1 && n != tail[i] {
			return unranked(i1)
		}
	}
	return ranked(shape, i1)
}

func inferReduce(s *ir.Signature) ([]ir.Type, error) {
	input, axis := s.Type("input"), int(s.Attr("axis").Int())
	if axis < 0 || axis >= input.Rank() {
		return unranked(input.Elem())
	}
	shape := slices.Clone(input.Shape())
	shape[axis] = 1
	return ranked(shape, input.Elem())
}

// maxInferredRank bounds the rank that one number in a !tosa.shape may ask for.
const maxInferredRank = 1 << 10

// inferReshape sees only types, so it knows no size. The query "tosa.reshaped" does.
func inferReshape(s *ir.Signature) ([]ir.Type, error) {
	elem, rank := s.Type("input1").Elem(), length(s.Type("shape"))
	if rank > maxInferredRank {
		return unranked(elem)
	}
	return ranked(slices.Repeat([]int64{ir.Dynamic}, rank), elem)
}

func findQuery(name string) query.Func {
	if name == "tosa.reshaped" {
		return askReshaped
	}
	return nil
}

// askReshaped: a tensor type, the values of a tosa.const_shape -> the type of their tosa.reshape,
// or nothing if there is none.
func askReshaped(a *query.Args) query.Answer {
	input, target := a.Node().AsType(), listOf(a.Node().AsAttr())
	if !input.IsTensor() || target.IsNil() {
		return query.Answer{}
	}
	shape := replaced(target.IntValues(), unknown, ir.Dynamic)
	if i := slices.Index(shape, ir.Dynamic); i >= 0 && input.HasStaticShape() {
		if others := verify.CollapsedSize(slices.Concat(shape[:i], shape[i+1:])); others > 0 {
			shape[i] = input.NumElements() / others
		}
	}
	t := input.Context().Tensor(shape, input.Elem(), ir.Attribute{})
	if ir.CheckBuiltin(t.Node) != nil {
		return query.Answer{}
	}
	return query.Nodes(t.Node)
}
