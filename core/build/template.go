package build

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rules"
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

	// attrs is the dictionary for Shape.Attrs, the segment sizes and the defaults.
	attrs ir.Attribute
}

const maxRegions = 1 << 20

// Prepare checks s, which it keeps, and infers its results if asked to.
func Prepare(s Shape, loc ir.Location) (*Template, error) {
	c := s.Def.Context()
	if s.Regions < 0 || s.Regions > maxRegions {
		return nil, ir.Errorf(loc, "'%s' op cannot have %d regions", s.Def.Name, s.Regions)
	}
	t := &Template{Shape: s}
	entries := slices.Clone(s.Attrs)
	if len(s.OperandGroups) > 0 {
		entries = append(entries, c.Named(ir.OperandSegmentSizes, c.DenseI32Array(s.OperandGroups)))
	}
	if len(s.ResultGroups) > 0 {
		entries = append(entries, c.Named(ir.ResultSegmentSizes, c.DenseI32Array(s.ResultGroups)))
	}
	t.attrs = s.Def.Attributes(entries)
	if s.Infer {
		if s.Def.Schema == nil || !s.Def.Schema.Infers && !s.Def.Has("InferTypeOpInterface") {
			return nil, ir.Errorf(loc, "type inference was requested for the operation %s, "+
				"but the operation does not support type inference", s.Def.Name)
		}
		results, err := rules.Infer(t.signature(t.attrs))
		if err != nil {
			return nil, located(err, loc)
		}
		t.Results = slices.Clone(results)
	}
	if s.Fill {
		body, err := fill(t.signature(t.attrs), loc)
		if err != nil {
			return nil, err
		}
		c.Discard(ir.Scrap{Regions: []ir.Region{body}})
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
	body := rules.BodyOf(s.Def)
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
	c, attrs := t.Def.Context(), t.attrs
	s.Attrs = s.Attrs[:0]
	for i, value := range values {
		if value != t.Attrs[i].Value {
			if len(s.Attrs) == 0 {
				s.Attrs = append(s.Attrs, attrs.Entries()...)
			}
			s.Attrs = append(s.Attrs, ir.NamedAttr{Key: t.Attrs[i].Key, Value: value})
		}
	}
	if len(s.Attrs) > 0 {
		attrs = c.Dictionary(s.Attrs)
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
