package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// structured is the trait of operations that have loops, indexing maps and a body.
const structured = "LinalgOp"

// A structure is the operands and maps of a structured operation, or of one that is planned.
type structure struct {
	operands      []ir.Value
	maps          []ir.AffineMap
	inputs, loops int
}

// structureOf returns that of op, in new lists.
func structureOf(op ir.Operation) *structure {
	s := &structure{operands: op.Operands(), inputs: numInputs(op), loops: numLoops(op)}
	maps, _ := mapsOf(op)
	for _, m := range maps {
		s.maps = append(s.maps, m.AffineMap())
	}
	return s
}

func (s *structure) add(v ir.Value, m ir.AffineMap) {
	s.operands, s.maps = append(s.operands, v), append(s.maps, m)
}

func (s *structure) outputs() []ir.Value { return s.operands[s.inputs:] }

func (s *structure) mapAttrs() []ir.Attribute {
	attrs := make([]ir.Attribute, len(s.maps))
	for i, m := range s.maps {
		attrs[i] = m.Attribute
	}
	return attrs
}

// isProjected reports whether each map has only distinct loops as results.
func (s *structure) isProjected() bool {
	for _, m := range s.maps {
		if !affine.IsProjectedPermutation(m, false) {
			return false
		}
	}
	return true
}

// sizes returns the trip count of each loop, if any of the operands' types states it, and
// otherwise ir.Dynamic. It returns nil if they contradict each other.
func (s *structure) sizes(types []ir.Type) []int64 {
	sizes := make([]int64, s.loops)
	for i := range sizes {
		sizes[i] = ir.Dynamic
	}
	for i, m := range s.maps {
		for dim, size := range shapeOf(types[i]) {
			if e := m.Results()[dim]; e.Kind() == ir.AffineDim && size != ir.Dynamic {
				if known := sizes[e.Position()]; known != ir.Dynamic && known != size {
					return nil
				}
				sizes[e.Position()] = size
			}
		}
	}
	return sizes
}

// fits reports whether operands of these types are not all scalars, give each loop a size, and agree
// on it. They may disagree where op would fail when run, but need never run.
func (s *structure) fits(op ir.Operation, types []ir.Type) bool {
	return (len(types) == 0 || slices.ContainsFunc(types, isIndexed)) && s.sizes(types) != nil && verifyBounds(op, s.mapAttrs(), types) == nil
}

// ranges inserts the sizes of all operands, and returns the trip count of each loop.
func (s *structure) ranges(r *rewrite.Rewriter) []rewrite.Folded {
	ranges := make([]rewrite.Folded, s.loops)
	for i, m := range s.maps {
		for dim, e := range m.Results() {
			if size := shaped.Size(r, s.operands[i], dim); e.Kind() == ir.AffineDim && ranges[e.Position()] == (rewrite.Folded{}) {
				ranges[e.Position()] = size
			}
		}
	}
	return ranges
}

// resultTypes returns those of the outputs that are tensors.
func (s *structure) resultTypes() (types []ir.Type) {
	for _, v := range s.outputs() {
		if v.Type().IsTensor() {
			types = append(types, v.Type())
		}
	}
	return types
}

// generic inserts a linalg.generic. Its region is empty unless it is among the other parts.
func (s *structure) generic(r *rewrite.Rewriter, iterators []ir.Attribute, parts ...any) ir.Operation {
	c := r.Context()
	return r.Build("linalg.generic", append(parts, s.operands[:s.inputs], s.outputs(), s.resultTypes(),
		indexingMapsAttr, c.Array(s.mapAttrs()), iteratorTypesAttr, c.Array(iterators))...)
}

// enterBody gives a new linalg.generic its block, and makes r append to that.
func (s *structure) enterBody(r *rewrite.Rewriter, generic ir.Operation) ir.Block {
	body := r.NewBlock(generic.Region(0), ir.Block{})
	for _, v := range s.operands {
		body.AddArg(elementOf(v.Type()), v.Loc())
	}
	return body
}

// like inserts an operation with the kind, the attributes and the body of op. As upstream, the
// body is a copy that a driver visits only in its next iteration, which the result can depend on.
func (s *structure) like(r *rewrite.Rewriter, op ir.Operation) ir.Operation {
	model := op.Clone()
	defer r.Context().Discard(ir.Scrap{Ops: []ir.Operation{model}})
	return r.Build(op.Name(), s.operands[:s.inputs], s.outputs(), s.resultTypes(), op.Attrs(), model.Region(0))
}

// A tally has, for each loop, how many indices of some maps are just that loop.
type tally []int

// count adds n for each such index of the maps, and returns t.
func (t tally) count(n int, maps ...ir.AffineMap) tally {
	for _, m := range maps {
		for _, e := range m.Results() {
			if e.Kind() == ir.AffineDim {
				t[e.Position()] += n
			}
		}
	}
	return t
}

// spare takes a map off the count, unless that would leave a loop with no size.
func (t tally) spare(m ir.AffineMap) bool {
	if slices.Contains(t.count(-1, m), 0) {
		t.count(1, m)
		return false
	}
	return true
}

// spans reports whether each of so many loops is an index of one of the maps.
func spans(loops int, maps ...ir.AffineMap) bool {
	return !slices.Contains(make(tally, loops).count(1, maps...), 0)
}

// reachesAll reports whether loops that do run reach each element of type t through m.
func reachesAll(m ir.AffineMap, t ir.Type) bool {
	uses := make(tally, m.NumDims()).count(1, m)
	for dim, e := range m.Results() {
		if t.Shape()[dim] != 1 && (e.Kind() != ir.AffineDim || uses[e.Position()] > 1) {
			return false
		}
	}
	return true
}

func iterator(c *ir.Context, reduces bool) ir.Attribute {
	if reduces {
		return c.AttrLiteral("#linalg.iterator_type<reduction>")
	}
	return c.AttrLiteral("#linalg.iterator_type<parallel>")
}

// iteratorsOf returns the kind of each loop of a structured operation.
func iteratorsOf(op ir.Operation) (kinds []ir.Attribute) {
	if op.Name() == "linalg.generic" {
		return op.Inherent(iteratorTypesAttr).Elems()
	}
	maps, _ := mapsOf(op)
	for _, l := range nestOf(op, maps) {
		kinds = append(kinds, iterator(op.Context(), l.use&reduction != 0))
	}
	return kinds
}

func reduces(generic ir.Operation) bool {
	return slices.Contains(iteratorsOf(generic), iterator(generic.Context(), true))
}

func bodyOf(op ir.Operation) ir.Block { return op.Region(0).Entry() }

// onTensors reports whether a structured operation has tensors, and so no buffers.
func onTensors(op ir.Operation) bool {
	for i := range op.NumOperands() {
		if op.Operand(i).Type().IsTensor() {
			return true
		}
	}
	return false
}

// isSparse reports whether t has an encoding that a cast cannot change.
func isSparse(t ir.Type) bool {
	return t.Encoding().Is("sparse_tensor.encoding")
}

// onlyUser returns the operation that has the one use of v, or nil.
func onlyUser(v ir.Value) ir.Operation {
	if use, more := v.NewestUse(); !more {
		return use.Owner
	}
	return ir.Operation{}
}

// fillerOf returns the value from outside that a tensor.pad pads with, or nil. pad may be nil.
func fillerOf(pad ir.Operation) ir.Value {
	if !pad.IsNil() {
		if v := bodyOf(pad).Last().Operand(0); v.Block() != bodyOf(pad) {
			return v
		}
	}
	return ir.Value{}
}

// isSame reports whether two values are one, or equal constants.
func isSame(x, y ir.Value) bool {
	value := iface.Constant(x)
	return x == y || !value.IsNil() && value == iface.Constant(y)
}
