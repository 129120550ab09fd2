package build

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A Shape is an operation without its operands, its successors and its place.
type Shape struct {
	Def        *ir.OpDef
	Operands   []ir.Type
	Results    []ir.Type
	Attrs      []ir.NamedAttr
	Regions    int
	Successors int

	// The lengths of the schema's groups, where the operation records them.
	OperandGroups, ResultGroups []int64

	Infer bool // work out Results
	Fill  bool // give a linalg named operation its body
}

// A Template stamps out operations of one [Shape]. Making it does all the work
// that can fail, so a host may queue the stamping and not wait for an answer.
type Template struct {
	Shape

	// Dictionary holds Shape.Attrs, the segment sizes and the defaults.
	Dictionary ir.Attribute

	// Mold is a quicker way than Stamp. It is nil if there are regions or successors.
	Mold *ir.Mold

	// recent holds dictionaries by the value of the only attribute, as for
	// constants. It grows with the misses, up to mostRecent entries.
	recent []struct{ value, attrs ir.Attribute }
	misses int
}

const (
	maxRegions = 1 << 20
	mostRecent = 1 << 12
)

// Prepare checks s, which it keeps, and infers its results if asked to.
func Prepare(s Shape, loc ir.Location) (*Template, error) {
	c := s.Def.Context()
	if s.Regions < 0 || s.Regions > maxRegions {
		return nil, ir.Errorf(loc, "'%s' op cannot have %d regions", s.Def.Name, s.Regions)
	}
	t := &Template{Shape: s}
	entries := slices.Clone(s.Attrs)
	if len(s.OperandGroups) > 0 {
		entries = append(entries, s.Def.OperandSegmentsAttr(s.OperandGroups))
	}
	if len(s.ResultGroups) > 0 {
		entries = append(entries, c.Named(ir.ResultSegmentSizes, c.DenseI32Array(s.ResultGroups)))
	}
	t.Dictionary = s.Def.Attributes(entries)
	if s.Infer {
		if s.Def.Schema == nil || !s.Def.Schema.Infers && !s.Def.Has("InferTypeOpInterface") {
			return nil, ir.Errorf(loc, "type inference was requested for the operation %s, "+
				"but the operation does not support type inference", s.Def.Name)
		}
		results, err := constraint.Infer(t.signature(t.Dictionary))
		if err != nil {
			return nil, located(err, loc)
		}
		t.Results = slices.Clone(results)
	}
	if s.Fill {
		body, err := fill(t.signature(t.Dictionary), loc)
		if err != nil {
			return nil, err
		}
		c.Discard(ir.Scrap{Regions: []ir.Region{body}})
	}
	if s.Regions == 0 && s.Successors == 0 {
		t.Mold = ir.NewMold(s.Def, t.Results)
	}
	return t, nil
}

func (t *Template) signature(attrs ir.Attribute) *ir.Signature {
	return &ir.Signature{Def: t.Def, Operands: t.Operands, Results: t.Results, Attrs: attrs}
}

// located gives an error that has no location the one of its operation.
func located(err error, loc ir.Location) error {
	d := ir.AsDiagnostic(err, loc)
	if d.Loc == (ir.Location{}) {
		d.Loc = loc
	}
	return d
}

func fill(s *ir.Signature, loc ir.Location) (ir.Region, error) {
	body := constraint.BodyOf(s.Def)
	if body == nil {
		return ir.Region{}, ir.Errorf(loc, "'%s' op has no standard body", s.Def.Name)
	}
	region, err := body(s, loc)
	if err != nil {
		return ir.Region{}, located(err, loc)
	}
	return region, nil
}

// FillBody gives an existing linalg named operation its body, unless it has one.
func FillBody(op ir.Operation) error {
	if op.NumRegions() != 1 {
		return op.Errorf("has no standard body")
	}
	if !op.Region(0).IsEmpty() {
		return nil
	}
	var s ir.Signature
	op.Describe(&s)
	body, err := fill(&s, op.Loc())
	if err == nil {
		op.Region(0).TakeBlocks(body)
		op.Context().Discard(ir.Scrap{Regions: []ir.Region{body}})
	}
	return err
}

// Stamp creates an operation in no block. s gives its location, operands and
// successors, and is otherwise scratch space. values replace those of t.Attrs,
// one for one.
func (t *Template) Stamp(s *ir.State, values []ir.Attribute) (ir.Operation, error) {
	c, attrs := t.Def.Context(), t.Dictionary
	if len(values) > 0 {
		attrs = t.DictionaryWith(s, values)
	}
	s.Def, s.Types, s.Regions = t.Def, append(s.Types[:0], t.Results...), s.Regions[:0]
	for range t.Regions {
		s.Regions = append(s.Regions, ir.Region{})
	}
	if t.Fill && t.Regions > 0 {
		body, err := fill(t.signature(attrs), s.Loc)
		if err != nil {
			return ir.Operation{}, err
		}
		s.Regions[0] = body
	}
	return c.CreateWith(s, attrs), nil
}

// DictionaryWith returns t's attributes with values in place of those of t.Attrs.
func (t *Template) DictionaryWith(s *ir.State, values []ir.Attribute) ir.Attribute {
	if slices.EqualFunc(values, t.Attrs, func(v ir.Attribute, e ir.NamedAttr) bool { return v == e.Value }) {
		return t.Dictionary
	}
	if len(values) > 1 {
		return t.replacing(s, values)
	}
	if t.misses >= len(t.recent) && len(t.recent) < mostRecent {
		t.recent = make([]struct{ value, attrs ir.Attribute }, max(16, 4*len(t.recent)))
	}
	slot := &t.recent[int(values[0].ID())&(len(t.recent)-1)]
	if slot.value != values[0] {
		t.misses++
		slot.attrs = t.replacing(s, values)
		slot.value = values[0]
	}
	return slot.attrs
}

func (t *Template) replacing(s *ir.State, values []ir.Attribute) ir.Attribute {
	s.Attrs = s.Attrs[:0]
	// A lone entry that is replaced is left out, which spares the dictionary a sort.
	if entries := t.Dictionary.Entries(); len(entries) > 1 || len(entries) == 1 && entries[0].Key != t.Attrs[0].Key {
		s.Attrs = append(s.Attrs, entries...)
	}
	for i, value := range values {
		s.Attrs = append(s.Attrs, ir.NamedAttr{Key: t.Attrs[i].Key, Value: value})
	}
	return t.Def.Attributes(s.Attrs)
}
