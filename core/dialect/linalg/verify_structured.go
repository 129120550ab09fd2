package linalg

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

// verifyStructured checks that an operation's indexing maps and its body fit
// its operands.
func verifyStructured(op ir.Operation, _ *schema.Trait) error {
	types := op.OperandTypes()
	if len(types) > 0 && slices.ContainsFunc(types, ir.Type.IsTensor) == slices.ContainsFunc(types, ir.Type.IsMemRef) {
		return op.Errorf("expected to have pure tensor or buffer semantics")
	}
	if t := templateOf(op.Name()); outputsOf(op).Len() == 0 &&
		(op.Name() == "linalg.elementwise" || t != nil && t.loops == likeOutput) {
		return op.Errorf("expected an output, whose rank gives the number of loops")
	}
	maps, err := indexingMaps(op)
	if err != nil {
		return err
	}
	if err := verifyRanks(op, maps, types); err != nil {
		return err
	}
	if err := verifyBounds(op, maps, types); err != nil {
		return err
	}
	loops := numLoops(op)
	for i, m := range maps {
		if m.AffineMap().NumDims() != loops {
			return op.Errorf("expected indexing_map #%d to have %d dim(s) to match the number of loops", i, loops)
		}
	}
	return verifyBodyArgs(op, types)
}

func verifyRanks(op ir.Operation, maps []ir.Attribute, types []ir.Type) error {
	if len(maps) != len(types) {
		return op.Errorf("expected the number of indexing_map (%d) to be equal to the number of "+
			"input/output operands (%d)", len(maps), len(types))
	}
	for i, t := range types {
		m := maps[i].AffineMap()
		if m.NumSymbols() != 0 {
			return op.Errorf("unexpected symbols in indexing_map #%d", i)
		}
		if rank := len(shapeOf(t)); rank != len(m.Results()) {
			return op.Errorf("expected operand #%d rank (%d) to match the result rank of indexing_map (%d)",
				i, rank, len(m.Results()))
		}
	}
	return nil
}

// unsized marks a loop that no operand has given a size yet.
const unsized = -1

// appendLoopSizes appends the trip count of each loop, which is the size of the
// first dimension that it indexes by itself, or else unsized.
func appendLoopSizes(sizes []int64, maps []ir.Attribute, types []ir.Type) []int64 {
	for i, t := range types {
		m, shape := maps[i].AffineMap(), shapeOf(t)
		for len(sizes) < m.NumDims() {
			sizes = append(sizes, unsized)
		}
		for dim, e := range m.Results() {
			if e.Kind() == ir.AffineDim && e.Position() < len(sizes) && sizes[e.Position()] == unsized {
				sizes[e.Position()] = shape[dim]
			}
		}
	}
	return sizes
}

// verifyBounds checks that the operands give each loop a size and, if all are
// static, that the first and the last iteration stay within each operand.
func verifyBounds(op ir.Operation, maps []ir.Attribute, types []ir.Type) error {
	last := appendLoopSizes(make([]int64, 0, 12), maps, types)
	if slices.Contains(last, unsized) {
		all := make([]ir.AffineMap, len(maps))
		for i, m := range maps {
			all[i] = m.AffineMap()
		}
		return op.Errorf("invalid indexing maps are non-invertible: (%s)", bareMap(affine.Concat(op.Context(), all)))
	}
	if slices.Contains(last, ir.Dynamic) {
		return nil
	}
	for i := range last {
		last[i]--
	}
	for i, t := range types {
		m := maps[i].AffineMap()
		for dim, size := range shapeOf(t) {
			if size == ir.Dynamic || size == 0 {
				continue
			}
			e := m.Results()[dim]
			low, high, ok := indexRange(e, last)
			switch exact := e.Kind() == ir.AffineDim; {
			case !ok:
				return op.Errorf("expression #%d in %s overflows or divides by zero", dim, bareMap(m))
			case low < 0:
				return op.Errorf("unexpected result less than 0 at expression #%d in %s", dim, bareMap(m))
			case exact && high != size-1:
				return op.Errorf("inferred input/output operand #%d has shape's dimension #%d to be %d, but found %d",
					i, dim, high+1, size)
			case high >= size:
				return op.Errorf("inferred input/output operand #%d has shape's dimension #%d to be "+
					"greater than or equal to %d, but found %d", i, dim, uint64(high)+1, size)
			}
		}
	}
	return nil
}

// indexRange returns the values of e in the first and the last iteration, the
// smaller one first.
func indexRange(e ir.AffineExpr, last []int64) (low, high int64, ok bool) {
	if e.Kind() == ir.AffineDim && e.Position() < len(last) {
		end := last[e.Position()]
		return min(0, end), max(0, end), true
	}
	start, startOK := affine.Eval(e, make([]int64, len(last)), nil)
	end, endOK := affine.Eval(e, last, nil)
	return min(start, end), max(start, end), startOK && endOK
}

// bareMap spells m as diagnostics do: (d0) -> (d0).
func bareMap(m ir.AffineMap) string {
	return strings.TrimSuffix(strings.TrimPrefix(m.String(), "affine_map<"), ">")
}

func verifyBodyArgs(op ir.Operation, types []ir.Type) error {
	if op.NumRegions() != 1 || !op.Region(0).HasOneBlock() {
		return op.Errorf("expects to have 1 region with 1 block")
	}
	args := verify.Args(op.Region(0))
	if args.Len() != len(types) {
		return op.Errorf("expected as many non-induction variable region arguments " +
			"as the number of input/output operands")
	}
	for i, t := range types {
		if got, want := args.Type(i), elementOf(t); got != want {
			return op.Errorf("expected type of bb argument #%d (%v) to match element or self type "+
				"of the corresponding operand (%v)", i, got, want)
		}
	}
	return nil
}

func verifyFill(op ir.Operation, _ *schema.Trait) error {
	if op.NumOperands() != 2 || numInputs(op) != 1 {
		return op.PlainErrorf("expected op with 1 input and 1 output")
	}
	value, element := op.Operand(0).Type(), op.Operand(1).Type().ElemOrSelf()
	if value.IsTensor() || value.IsMemRef() {
		return op.PlainErrorf("expected op with scalar input")
	}
	if value != element {
		return op.Errorf("expected fill value type (%v) to match output element type (%v)", value, element)
	}
	return nil
}
