package verify

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// The interfaces of operations that slice, or write to, a shaped operand.

type indexList struct {
	noun     string
	static   []int64
	operands int
}

func checkSlice(v *verifier, op ir.Operation, p *plan) error {
	s := &v.sig
	staticOffsets, staticSizes, staticStrides := StaticSlice(op)
	offsets := indexList{"offset", staticOffsets, len(s.Types("offsets"))}
	sizes := indexList{"size", staticSizes, len(s.Types("sizes"))}
	strides := indexList{"stride", staticStrides, len(s.Types("strides"))}
	for _, list := range [...]indexList{sizes, strides, offsets} {
		if dynamic := CountDynamic(list.static); dynamic != list.operands {
			return op.PlainErrorf("expected the number of '%ss' to match the number of dynamic entries in 'static_%ss' (%d vs %d)",
				list.noun, list.noun, list.operands, dynamic)
		}
	}

	ranks := sliceRanks(op, s, p)
	const rankMismatch = "expected mixed %ss rank to match mixed %ss rank (%d vs %d) so the rank of the result type is well-formed."
	if n := len(offsets.static); n != len(sizes.static) && (n != 1 || ranks[0] != 1) {
		return op.PlainErrorf(rankMismatch, offsets.noun, sizes.noun, n, len(sizes.static))
	}
	if len(sizes.static) != len(strides.static) {
		return op.PlainErrorf(rankMismatch, sizes.noun, strides.noun, len(sizes.static), len(strides.static))
	}
	for i, list := range [...]indexList{offsets, sizes, strides} {
		if err := MixedList(op, list.noun, ranks[i], list.static, list.operands); err != nil {
			return err
		}
	}
	for _, list := range [...]indexList{offsets, sizes} {
		for _, entry := range list.static {
			if entry < 0 && entry != ir.Dynamic {
				return op.PlainErrorf("expected %ss to be non-negative, but got %d", list.noun, entry)
			}
		}
	}
	return nil
}

func sliceRanks(op ir.Operation, s *ir.Signature, p *plan) (ranks [3]int) {
	if p.facts.SliceRank != nil {
		ranks[0], ranks[1], ranks[2] = p.facts.SliceRank(op)
		return ranks
	}
	whole := s.Type("dest")
	if whole.IsNil() {
		whole = s.Type("source")
	}
	return [3]int{whole.Rank(), whole.Rank(), whole.Rank()}
}

func checkDestinations(v *verifier, op ir.Operation, _ *plan) error {
	s := &v.sig
	var start, end, tensors, results int
	if group := iface.InitsGroup(s.Def.Schema); group >= 0 {
		start, end = op.OperandRange(group)
	}
	for i := start; i < end; i++ {
		if t := s.Operands[i]; t.IsTensor() {
			tensors++
		} else if !t.IsMemRef() {
			return op.Errorf("expected that operand #%d is a tensor or a memref", i)
		}
	}
	for _, t := range s.Results {
		if t.IsTensor() {
			results++
		}
	}
	if results != tensors {
		return op.Errorf("expected the number of tensor results (%d) to be equal to the number of output tensors (%d)",
			results, tensors)
	}
	for i := start; i < end; i++ {
		// A tensor after a memref has no result of its own number.
		if t := s.Operands[i]; t.IsTensor() {
			if result := s.Results[min(i-start, len(s.Results)-1)]; result != t {
				return op.Errorf("expected type of operand #%d (%v) to match type of corresponding result (%v)", i, t, result)
			}
		}
	}
	return nil
}
