package sparsetensor

import (
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func inference(op string) constraint.Inference {
	switch op {
	case "sparse_tensor.coordinates", "sparse_tensor.coordinates_buffer", "sparse_tensor.positions", "sparse_tensor.values":
		return inferBuffer
	case "sparse_tensor.extract_iteration_space":
		return inferSpace
	}
	return nil
}

func ifValid(t ir.Type) ([]ir.Type, error) {
	if verify.Node(t.Node) != nil {
		return nil, constraint.ErrInference
	}
	return []ir.Type{t}, nil
}

// inferBuffer gives a buffer a dimension for each batch level, and one more.
func inferBuffer(s *ir.Signature) ([]ir.Type, error) {
	c, t := s.Context(), s.Type("tensor")
	e, elem := encodingOf(t), t.Elem()
	if e.IsNil() {
		return nil, constraint.ErrInference
	}
	var layout ir.Attribute
	switch s.Def.Name {
	case "sparse_tensor.positions":
		elem = e.indexType(paramPositionWidth)
	case "sparse_tensor.coordinates":
		if s.Attr("level").Uint() >= uint64(e.cooStart()) {
			layout = c.StridedLayout(ir.Dynamic, []int64{ir.Dynamic})
		}
		fallthrough
	case "sparse_tensor.coordinates_buffer":
		elem = e.indexType(paramCoordinateWidth)
	}
	return ifValid(c.MemRef(append(levelShape(t)[:countBatches(e.levels())], ir.Dynamic), elem, layout, ir.Attribute{}))
}

func inferSpace(s *ir.Signature) ([]ir.Type, error) {
	c := s.Context()
	return ifValid(c.DefinedType(spaceName, encodingOf(s.Type("tensor")).Node, c.I64(s.Attr("loLvl").Int()).Node, c.I64(s.Attr("hiLvl").Int()).Node))
}
