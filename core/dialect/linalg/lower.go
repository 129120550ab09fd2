package linalg

import (
	"github.com/mlirkit/mlirkit/core/dialect/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// GeneralizePatterns returns those that make a linalg.generic of each other structured operation.
func GeneralizePatterns() []rewrite.Pattern {
	return []rewrite.Pattern{{Name: "LinalgGeneralizationPattern", Ops: structured, Apply: generalize}}
}

func generalize(r *rewrite.Rewriter, op ir.Operation) bool {
	return op.Name() != "linalg.generic" && r.Replace(op, structureOf(op).generic(r, iteratorsOf(op), op.Region(0)).Results()...)
}

// LoopPatterns returns those that make scf.for loops of structured operations on buffers, and
// tidy their sizes and indices. They refuse loops that would nest too deep.
func LoopPatterns(c *ir.Context) []rewrite.Pattern {
	patterns := []rewrite.Pattern{{Name: "LinalgRewritePattern", Ops: structured, Apply: lowerToLoops}}
	patterns = borrow(c, patterns, "memref", "memref.dim", "DimOfMemRefReshape")
	patterns = borrow(c, patterns, "tensor", "tensor.dim", "DimOfCastOp DimOfDestStyleOp DimOfReshapeOp")
	return borrow(c, patterns, "affine", "affine.apply", "")
}

// borrow appends the canonicalization patterns that a dialect has for an operation or a trait:
// those of the given names, or else all.
func borrow(c *ir.Context, patterns []rewrite.Pattern, dialect, op, names string) []rewrite.Pattern {
	if hooks := rewrite.HooksOf(c.Dialect(dialect)); hooks != nil {
		for _, p := range hooks.Patterns {
			if iface.Names(p.Ops, op) && (names == "" || iface.Names(names, p.Name)) {
				patterns = append(patterns, rewrite.Pattern{Name: p.Name, Ops: op, Apply: p.Apply})
			}
		}
	}
	return patterns
}

func lowerToLoops(r *rewrite.Rewriter, op ir.Operation) bool {
	if onTensors(op) || op.NumOperands() == 0 {
		return false
	}
	s := structureOf(op)
	depth := s.loops
	for outer := op.Parent(); !outer.IsNil(); outer = outer.Parent() {
		depth++
	}
	if depth > ir.MaxNesting {
		panic(ir.ErrNesting)
	}
	loops := enterLoops(r, s.ranges(r))
	body, values := bodyOf(op), rewrite.Mapping{}
	for i, v := range s.operands {
		if v.Type().IsMemRef() {
			v = r.Value("memref.load", v, indices(r, s.maps[i], loops), v.Type().Elem())
		}
		values[body.Arg(i)] = v
	}
	var places [][]ir.Value
	for _, m := range s.maps[s.inputs:] {
		places = append(places, indices(r, m, loops))
	}
	for inner := body.First(); inner != body.Last(); inner = inner.Next() {
		if inner.Name() == "linalg.index" {
			values[inner.Result(0)] = loops[inner.IntAttr("dim")]
		} else {
			r.Clone(inner, values)
		}
	}
	for i, v := range s.outputs() {
		r.Build("memref.store", values.Of(body.Last().Operand(i)), v, places[i])
	}
	return r.Erase(op)
}

// enterLoops inserts nested loops that count from 0, makes r insert in the innermost, and
// returns their variables.
func enterLoops(r *rewrite.Rewriter, counts []rewrite.Folded) (variables []ir.Value) {
	bounds := make([][]any, len(counts))
	for i, count := range counts {
		bounds[i] = []any{r.Index(0), shaped.Value(r, count), r.Index(1), []ir.Type{}}
	}
	for _, parts := range bounds {
		body := r.NewBlock(r.Build("scf.for", parts...).Region(0), ir.Block{}, r.Context().Index())
		r.Before(r.Build("scf.yield"))
		variables = append(variables, body.Arg(0))
	}
	return variables
}

// indices inserts an affine.apply for each result of m that is more than one of the loops.
func indices(r *rewrite.Rewriter, m ir.AffineMap, loops []ir.Value) []ir.Value {
	values := make([]ir.Value, len(m.Results()))
	for i, e := range m.Results() {
		if e.Kind() == ir.AffineDim {
			values[i] = loops[e.Position()]
		} else {
			normal, operands := affine.Normalize(r.Context().AffineMap(len(loops), 0, []ir.AffineExpr{e}), loops)
			values[i] = r.Value("affine.apply", "map", normal, operands)
		}
	}
	return values
}
