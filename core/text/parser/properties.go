package parser

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Properties reads an operation's properties into s, if they are there.
//
//	properties ::= (`<` attribute `>`)?
func (p *Parser) Properties(s *ir.State) {
	if p.accept('<') {
		properties := p.Attribute()
		p.Expect(">")
		p.SetProperties(s, properties)
	}
}

// SetProperties gives s the inherent attributes in a dictionary, in place of
// any that it has. Other entries become discardable attributes.
func (p *Parser) SetProperties(s *ir.State, properties ir.Attribute) {
	def := s.Def
	if def.Schema == nil {
		s.Props = properties
		return
	}
	if len(def.Schema.Attrs) == 0 && !def.Is(ir.OperandSegments|ir.ResultSegments) {
		p.failProperties(s, properties, "this operation does not support properties")
	}
	if properties.Kind() != ir.DictionaryAttr {
		p.failProperties(s, properties, "expected DictionaryAttr to set properties")
	}

	height := len(p.entries)
	p.entries = append(p.entries, s.Attrs...)
	s.Attrs = s.Attrs[:0]
	for _, e := range properties.Entries() {
		name, groups := segmentSizes(def, e.Name())
		switch {
		case name == "":
			s.Attrs = append(s.Attrs, e)
		case name == e.Name() || properties.Get(name).IsNil():
			if fault := segmentFault(e.Value, groups); fault != "" {
				p.failProperties(s, properties, fault)
			}
			s.Attrs = append(s.Attrs, p.ctx.Named(name, e.Value))
		}
	}
	if err := p.syntax.CheckProperties(s); err != nil {
		p.failProperties(s, properties, ir.Sprintf("%v", err))
	}
	given := len(s.Attrs)
	for _, e := range p.entries[height:] {
		if !slices.ContainsFunc(s.Attrs[:given], func(other ir.NamedAttr) bool { return other.Key == e.Key }) {
			s.Attrs = append(s.Attrs, e)
		}
	}
	p.entries = p.entries[:height]
}

func (p *Parser) failProperties(s *ir.State, properties ir.Attribute, fault string) {
	message := brief("invalid properties %v for op %s: %s", properties, s.Def.Name, fault)
	p.Fail(&ir.Diagnostic{Loc: s.Loc, Message: message})
}

// segmentSizes returns the name of def's attribute of segment sizes that key
// spells, in the present way or the old one, and the groups that it measures.
// The name is empty for any other key.
func segmentSizes(def *ir.OpDef, key string) (name string, groups []schema.Value) {
	switch {
	case def.Is(ir.OperandSegments) && (key == ir.OperandSegmentSizes || key == "operand_segment_sizes"):
		return ir.OperandSegmentSizes, def.Schema.Operands
	case def.Is(ir.ResultSegments) && (key == ir.ResultSegmentSizes || key == "result_segment_sizes"):
		return ir.ResultSegmentSizes, def.Schema.Results
	}
	return "", nil
}

// segmentFault says why sizes cannot measure groups, or returns "".
func segmentFault(sizes ir.Attribute, groups []schema.Value) string {
	if !sizes.ArrayElem().IsInt(32) {
		return "expected DenseI32ArrayAttr for key `value`"
	}
	if n := len(sizes.IntValues()); n != len(groups) {
		return ir.Sprintf("size mismatch in attribute conversion: %d vs %d", n, len(groups))
	}
	return ""
}

// completeSegments gives s sizes of zero for groups that it does not measure.
func (p *Parser) completeSegments(s *ir.State) {
	for _, key := range [...]string{ir.OperandSegmentSizes, ir.ResultSegmentSizes} {
		if name, groups := segmentSizes(s.Def, key); name != "" && s.Attr(name).IsNil() {
			s.SetAttr(name, p.ctx.DenseI32Array(make([]int64, len(groups))))
		}
	}
}

// AttrDict adds to s the entries of a dictionary, if there is one. Segment
// sizes get their present name, and are dropped if they cannot fit the operation.
func (p *Parser) AttrDict(s *ir.State) {
	if p.kind != '{' {
		return
	}
	height := p.dictionaryEntries()
	for _, e := range p.entries[height:] {
		switch name, groups := segmentSizes(s.Def, e.Name()); {
		case name == "":
			s.Attrs = append(s.Attrs, e)
		case segmentFault(e.Value, groups) != "":
		case s.Def.Schema.Format != "":
			s.SetAttr(name, e.Value)
		case name == e.Name():
			// Hand-written syntax gives the sizes itself. They prevail over those
			// under the old name, but these make a repetition, which is refused later.
			s.Attrs = append(s.Attrs, e)
		}
	}
	p.entries = p.entries[:height]
}

// AttrDictWithKeyword is AttrDict for a dictionary after the word "attributes".
func (p *Parser) AttrDictWithKeyword(s *ir.State) {
	if p.Accept("attributes") {
		if p.kind != '{' {
			p.FailMissing("expected '{' in attribute dictionary")
		}
		p.AttrDict(s)
	}
}
