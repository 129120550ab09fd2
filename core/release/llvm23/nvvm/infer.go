package nvvm

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	llvm22 "github.com/mlirkit/mlirkit/core/dialect/nvvm"
	"github.com/mlirkit/mlirkit/core/ir"
)

func inference(name string) constraint.Inference {
	switch name {
	case "nvvm.clusterlaunchcontrol.query.cancel":
		return inferCancelQuery
	case "nvvm.ldmatrix":
		return inferLoadMatrix
	case "nvvm.match.sync":
		return inferMatch
	case "nvvm.shfl.sync":
		return inferShuffle
	case "nvvm.vote.sync":
		return inferVote
	case "nvvm.mbarrier.arrive", "nvvm.mbarrier.arrive.expect_tx",
		"nvvm.mbarrier.arrive_drop", "nvvm.mbarrier.arrive_drop.expect_tx":
		return inferArrival
	}
	return nil
}

// compatibility lets an arrival at an mbarrier do without its result.
func compatibility(string) constraint.Compatibility {
	return func(inferred, actual []ir.Type) bool { return len(actual) == 0 || slices.Equal(inferred, actual) }
}

// byCase returns match if an enum attribute has the given case, and otherwise other.
func byCase(s *ir.Signature, attr, spelling string, match, other ir.Type) ([]ir.Type, error) {
	switch s.Attr(attr).EnumCase() {
	case "":
		return nil, constraint.ErrInference
	case spelling:
		return []ir.Type{match}, nil
	}
	return []ir.Type{other}, nil
}

func inferCancelQuery(s *ir.Signature) ([]ir.Type, error) {
	return byCase(s, "query_type", "is_canceled", s.Context().Int(1), s.Context().Int(32))
}

func inferVote(s *ir.Signature) ([]ir.Type, error) {
	return byCase(s, "kind", "ballot", s.Context().Int(32), s.Context().Int(1))
}

func inferMatch(s *ir.Signature) ([]ir.Type, error) {
	c := s.Context()
	return byCase(s, "kind", "all", llvm.Struct(c, c.Int(32), c.Int(1)), c.Int(32))
}

func inferShuffle(s *ir.Signature) ([]ir.Type, error) {
	c, result := s.Context(), s.Type("val")
	if !result.IsNil() && !s.Attr("return_value_and_is_valid").IsNil() {
		result = llvm.Struct(c, result, c.Int(1))
	}
	return []ir.Type{result}, nil
}

// maxMatrices is far above the four that the verifier allows, whose message says more.
const maxMatrices = 256

func inferLoadMatrix(s *ir.Signature) ([]ir.Type, error) {
	c, shape, count := s.Context(), s.Attr("shape"), s.Attr("num").Int()
	if !shape.Is("nvvm.ld_st_matrix_shape") || count < 0 || count > maxMatrices {
		return nil, constraint.ErrInference
	}
	if m, n := llvm22.TileSizes(shape); m == 16 && n == 16 {
		count *= 2
	}
	registers := slices.Repeat([]ir.Type{c.Int(32)}, int(count))
	if count == 1 {
		return registers, nil
	}
	return []ir.Type{llvm.Struct(c, registers...)}, nil
}

// inferArrival gives the state of the mbarrier, unless that is in another block of
// the cluster or the arrival has a predicate.
func inferArrival(s *ir.Signature) ([]ir.Type, error) {
	switch address := s.Type("addr"); {
	case !llvm.IsPointer(address):
		return nil, constraint.ErrInference
	case llvm.AddressSpace(address) == llvm22.ClusterSpace || len(s.Types("predicate")) > 0:
		return nil, nil
	}
	return []ir.Type{s.Context().Int(64)}, nil
}
