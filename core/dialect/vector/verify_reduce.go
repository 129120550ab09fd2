package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
)

// combines reports whether op's combining kind applies to values of type t.
func combines(op ir.Operation, t ir.Type) bool {
	isFloat, isInteger := t.IsFloat() || t.Is("llvm.ppc_fp128"), t.IsInteger() || t.IsIndex()
	switch kindOf(op) {
	case "add", "mul":
		return isFloat || isInteger
	case "minnumf", "maxnumf", "minimumf", "maximumf":
		return isFloat
	}
	return isInteger
}

func kindOf(op ir.Operation) string { return op.AttrOrDefault("kind").EnumCase() }

// scalarOf returns the element type of a vector, and any other type as it is.
func scalarOf(t ir.Type) ir.Type {
	if t.IsVector() {
		return t.Elem()
	}
	return t
}

// vectorRank is 0 for a type that is not a vector.
func vectorRank(t ir.Type) int {
	if t.IsVector() {
		return t.Rank()
	}
	return 0
}

func verifyReduction(op ir.Operation) error {
	if rank := op.Operand(0).Type().Rank(); rank > 1 {
		return op.Errorf("unsupported reduction rank: %d", rank)
	}
	if t := op.Result(0).Type(); !combines(op, t) {
		return op.Errorf("unsupported reduction type '%v' for kind '%s'", t, kindOf(op))
	}
	return nil
}

func verifyMultiReduction(op ir.Operation) error {
	source, reduced := op.Operand(0).Type(), op.Attr("reduction_dims").Ints()
	var shape []int64
	var scalable []bool
	for i, size := range source.Shape() {
		if !slices.Contains(reduced, int64(i)) {
			shape, scalable = append(shape, size), append(scalable, source.IsScalableDim(i))
		}
	}
	want := source.Elem()
	if len(shape) > 0 {
		want = op.Context().Vector(shape, want, scalable)
	}
	if got := op.Result(0).Type(); got != want {
		return op.Errorf("destination type %v is incompatible with source type %v", got, source)
	}
	return nil
}

func verifyScan(op ir.Operation) error {
	source, initial := op.Operand(0).Type(), op.Operand(1).Type()
	dim, from, to := op.Attr("reduction_dim").Int(), source.Shape(), initial.Shape()
	switch {
	case dim >= int64(len(from)):
		return op.Errorf("reduction dimension %d has to be less than %d", dim, len(from))
	case len(to) != len(from)-1:
		return op.Errorf("initial value rank %d has to be equal to %d", len(to), len(from)-1)
	case dim < 0 || !slices.Equal(from[:dim], to[:dim]) || !slices.Equal(from[dim+1:], to[dim:]):
		return op.Errorf("incompatible input/initial value shapes")
	case !combines(op, source.Elem()):
		return op.Errorf("unsupported reduction type %v for kind '%s'", source.Elem(), kindOf(op))
	}
	return nil
}

func verifyOuterProduct(op ir.Operation) error {
	lhs, rhs, result := op.Operand(0).Type(), op.Operand(1).Type(), op.Result(0).Type()
	rank := 1 // the rank of a vector times a scalar
	if rhs.IsVector() {
		rank = 2
	}
	switch {
	case lhs.Rank() != 1:
		return op.Errorf("expected 1-d vector for operand #1")
	case rhs.IsVector() && rhs.Rank() != 1:
		return op.Errorf("expected 1-d vector for operand #2")
	case result.Rank() != rank:
		return op.Errorf("expected %d-d vector result", rank)
	case lhs.Shape()[0] != result.Shape()[0]:
		return op.Errorf("expected #1 operand dim to match result dim #1")
	case rhs.IsVector() && rhs.Shape()[0] != result.Shape()[1]:
		return op.Errorf("expected #2 operand dim to match result dim #2")
	case rhs.IsVector() && lhs.IsScalable() && !rhs.IsScalable():
		return op.Errorf("expected either both or only #2 operand dim to be scalable")
	case op.NumOperands() > 2 && op.Operand(2).Type() != result:
		return op.Errorf("expected operand #3 of same type as result type")
	case !combines(op, result.Elem()):
		return op.Errorf("unsupported outerproduct type")
	}
	return nil
}

func verifyContract(op ir.Operation) error {
	if elem := op.Operand(0).Type().Elem(); elem.IsInteger() && !elem.IsSignless() {
		return op.Errorf("only supports signless integer types")
	}
	maps, iterators := op.Attr("indexing_maps").Elems(), op.Attr("iterator_types").Elems()
	if len(maps) != 3 {
		return op.Errorf("expected an indexing map for each vector operand")
	}
	for i, m := range maps {
		if err := checkIndexingMap(op, i, m.AffineMap(), len(iterators)); err != nil {
			return err
		}
	}
	space := iterationSpace(op)
	if err := checkSharedLoops(op, space); err != nil {
		return err
	}
	if err := checkAccumulator(op, space, maps[2].AffineMap()); err != nil {
		return err
	}
	if !combines(op, scalarOf(op.Result(0).Type())) {
		return op.Errorf("unsupported contraction type")
	}
	if slices.ContainsFunc(space, loop.isUnused) {
		all := affine.Concat(op.Context(), []ir.AffineMap{maps[0].AffineMap(), maps[1].AffineMap(), maps[2].AffineMap()})
		spelled := all.String()
		return op.Errorf("invalid indexing maps are non-invertible: (%s)", spelled[len("affine_map<"):len(spelled)-1])
	}
	return nil
}

func checkIndexingMap(op ir.Operation, i int, m ir.AffineMap, loops int) error {
	switch rank := vectorRank(op.Operand(i).Type()); {
	case m.IsNil():
		return op.Errorf("expected indexing map %d to be an affine map", i)
	case m.NumSymbols() != 0:
		return op.Errorf("expected indexing map %d to have no symbols", i)
	case m.NumDims() != loops:
		return op.Errorf("expected indexing map %d to have %d number of inputs", i, loops)
	case len(m.Results()) != rank:
		return op.Errorf("expected indexing map %d to have %d number of outputs", i, rank)
	case !affine.IsProjectedPermutation(m, false):
		return op.Errorf("expected indexing map %d to be a projected permutation of its inputs", i)
	}
	return nil
}

// A loop is one dimension of a contraction's iteration space.
type loop struct {
	reduces  bool
	lhs, rhs int64 // the size that each factor gives it, or 0
	scalable bool  // in the last factor that has it
}

func (l loop) isShared() bool     { return l.lhs != 0 && l.rhs != 0 }
func (l loop) isUnused() bool     { return l.lhs == 0 && l.rhs == 0 }
func (l loop) isContracted() bool { return l.reduces && l.isShared() }
func (l loop) size() int64        { return max(l.lhs, l.rhs) }

// iterationSpace returns the loops of a contraction, which need not be valid.
func iterationSpace(op ir.Operation) []loop {
	maps, iterators := op.Attr("indexing_maps").Elems(), op.Attr("iterator_types").Elems()
	space := make([]loop, len(iterators))
	for i, iterator := range iterators {
		space[i].reduces = iterator.EnumCase() == "reduction"
	}
	for factor := range min(2, len(maps), op.NumOperands()) {
		t := op.Operand(factor).Type()
		for i, e := range maps[factor].AffineMap().Results() {
			if e.Kind() != ir.AffineDim || e.Position() >= len(space) || i >= t.Rank() {
				continue
			}
			l := &space[e.Position()]
			l.scalable = t.IsScalableDim(i)
			if factor == 0 {
				l.lhs = t.Shape()[i]
			} else {
				l.rhs = t.Shape()[i]
			}
		}
	}
	return space
}

// checkSharedLoops checks that the factors agree on the loops that both have.
func checkSharedLoops(op ir.Operation, space []loop) error {
	clashes := func(reduces bool) bool {
		return slices.ContainsFunc(space, func(l loop) bool { return l.reduces == reduces && l.isShared() && l.lhs != l.rhs })
	}
	switch {
	case !slices.ContainsFunc(space, loop.isContracted):
		return op.Errorf("expected at least one contracting dimension pair")
	case clashes(true):
		return op.Errorf("invalid contracting dimension map")
	case clashes(false):
		return op.Errorf("invalid batch dimension map")
	}
	return nil
}

// checkAccumulator checks that the accumulator and the result have the sizes of the loops that m picks.
func checkAccumulator(op ir.Operation, space []loop, m ir.AffineMap) error {
	acc, result := op.Operand(2).Type(), op.Result(0).Type()
	isVector := slices.ContainsFunc(space, func(l loop) bool { return !l.isUnused() && !l.isContracted() })
	switch {
	case acc.IsVector() != isVector || result.IsVector() != isVector:
		return op.Errorf("invalid accumulator/result vector shape")
	case !isVector:
		return nil
	case slices.ContainsFunc(space, loop.isUnused):
		return op.Errorf("expected all dimensions to be either a LHS or a RHS dimension")
	}
	shape, scalable := make([]int64, acc.Rank()), make([]bool, acc.Rank())
	for i, e := range m.Results() {
		shape[i], scalable[i] = space[e.Position()].size(), i < result.Rank() && result.IsScalableDim(i)
	}
	if want := op.Context().Vector(shape, result.Elem(), scalable); result != want || acc != want {
		return op.Errorf("invalid accumulator/result vector shape, expected: %v", want)
	}
	return nil
}
