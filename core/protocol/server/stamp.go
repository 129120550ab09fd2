package server

import (
	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

func (s *Server) stamp() error {
	i := s.in.Int()
	if i >= len(s.templates) {
		return protocol.Malformed("there is no such template")
	}
	s.outdateAround(s.nextWord())
	t, state := s.templates[i], &s.state
	if t.Mold != nil && s.mold(t) {
		return nil
	}
	block, before := s.anchor()
	state.Loc = s.loc()
	numbers := s.in.Words(1 + len(t.Results))
	state.Operands, state.Successors, s.values = state.Operands[:0], state.Successors[:0], s.values[:0]
	for range t.Operands {
		state.Operands = append(state.Operands, s.value())
	}
	for range t.Successors {
		state.Successors = append(state.Successors, s.block())
	}
	for range t.Attrs {
		s.values = append(s.values, s.attr())
	}
	if t.Regions > 0 && !block.IsNil() {
		s.nest(levelsAround(block) + 1)
	}
	op, err := t.Stamp(state, s.values)
	if err != nil {
		return err
	}
	if !block.IsNil() {
		block.Insert(op, before)
	}
	if h := numbers.Word(); h != 0 {
		s.adopt(h, ir.EntityOperation, op.ID())
	}
	for i := range t.Results {
		s.adopt(numbers.Word(), ir.EntityValue, op.Result(i).ID())
	}
	return nil
}

// mold is stamp for the usual case, in which the anchor is a block. It reports whether
// that is so, and otherwise reads nothing.
func (s *Server) mold(t *build.Template) bool {
	const anchorAt, locAt, opAt, resultsAt = 0, 1, 2, 3
	in, operandsAt := s.in.Bytes, resultsAt+len(t.Results)
	end := operandsAt + len(t.Operands)
	if len(in) < 4*end {
		return false
	}
	anchor := s.lookup(wordAt(in, anchorAt))
	if anchor.kind != ir.EntityBlock {
		return false
	}
	var loc ir.Location
	if wordAt(in, locAt) != 0 {
		s.in.Bytes = in[4*locAt:]
		loc = s.loc()
	}
	if len(s.operands) < len(t.Operands) {
		s.operands = make([]uint32, len(t.Operands))
	}
	operands := s.operands[:len(t.Operands)]
	for i := range operands {
		operands[i] = s.idOf(wordAt(in, operandsAt+i), ir.EntityValue)
	}
	s.in.Bytes = in[4*end:]
	attrs := t.Dictionary
	if len(t.Attrs) > 0 {
		s.values = s.values[:0]
		for range t.Attrs {
			s.values = append(s.values, s.attr())
		}
		attrs = t.DictionaryWith(&s.state, s.values)
	}
	op, firstResult := t.Mold.Append(anchor.id, attrs, loc, operands)
	if h := wordAt(in, opAt); h != 0 {
		s.adopt(h, ir.EntityOperation, op)
	}
	for i := range t.Results {
		s.adopt(wordAt(in, resultsAt+i), ir.EntityValue, firstResult+uint32(i))
	}
	return true
}

func wordAt(message []byte, i int) uint32 {
	b := message[4*i : 4*i+4]
	return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
}
