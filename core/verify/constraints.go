package verify

import (
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// An arity is how many parts of one kind a schema allows.
type arity struct {
	least int
	open  bool // there may be more
}

func (a arity) admits(n int) bool { return n == a.least || a.open && n > a.least }

func (a arity) plus(variable bool) arity {
	if variable {
		return arity{a.least, true}
	}
	return arity{a.least + 1, a.open}
}

func valueArity(groups []schema.Value) (a arity) {
	for i := range groups {
		a = a.plus(groups[i].Arity != schema.Single)
	}
	return a
}

func checkCounts(v *verifier, op ir.Operation, _ *plan) error {
	spec := v.sig.Def.Schema
	var regions, successors arity
	for _, r := range spec.Regions {
		regions = regions.plus(r.Variadic)
	}
	for _, s := range spec.Successors {
		successors = successors.plus(s.Variadic)
	}
	if !regions.admits(len(v.sig.Regions)) {
		return countError(op, regions, "region")
	}
	if results := valueArity(spec.Results); !results.admits(len(v.sig.Results)) {
		return countError(op, results, "result")
	}
	if !successors.admits(op.NumSuccessors()) {
		return successorCountError(op, successors)
	}
	if operands := valueArity(spec.Operands); !operands.admits(len(v.sig.Operands)) {
		return operandCountError(op, operands)
	}
	return nil
}

func countError(op ir.Operation, want arity, noun string) error {
	switch {
	case want.open:
		return op.Errorf("expected %d or more %ss", want.least, noun)
	case want.least == 0:
		return op.Errorf("requires zero %ss", noun)
	case want.least == 1:
		return op.Errorf("requires one %s", noun)
	}
	return op.Errorf("expected %d %ss", want.least, noun)
}

func successorCountError(op ir.Operation, want arity) error {
	switch found := op.NumSuccessors(); {
	case want.open:
		return op.Errorf("requires at least %d successors but found %d", want.least, found)
	case want.least == 1:
		return op.Errorf("requires 1 successor but found %d", found)
	default:
		return op.Errorf("requires %d successors but found %d", want.least, found)
	}
}

func operandCountError(op ir.Operation, want arity) error {
	switch {
	case want.open:
		return op.Errorf("expected %d or more operands, but found %d", want.least, op.NumOperands())
	case want.least == 0:
		return op.Errorf("requires zero operands")
	case want.least == 1:
		return op.Errorf("requires a single operand")
	}
	return op.Errorf("expected %d operands, but found %d", want.least, op.NumOperands())
}

func checkOperandSegments(v *verifier, op ir.Operation, _ *plan) error {
	if def := v.sig.Def; def.Is(ir.Legacy) {
		sizes := def.LegacySegments(op.Attr(ir.LegacySegmentSizes))
		if sizes == nil {
			return op.Errorf("requires attribute '%s' to be a 1-D vector of %d integers",
				ir.LegacySegmentSizes, len(def.Schema.Operands))
		}
		return checkSizeSum(op, ir.LegacySegmentSizes, sizes, "operand", len(v.sig.Operands))
	}
	return checkSegments(op, ir.OperandSegmentSizes, "operand", len(v.sig.Def.Schema.Operands), len(v.sig.Operands))
}

func checkResultSegments(v *verifier, op ir.Operation, _ *plan) error {
	return checkSegments(op, ir.ResultSegmentSizes, "result", len(v.sig.Def.Schema.Results), len(v.sig.Results))
}

// checkSegments takes absent sizes to be zeros, as upstream's properties do.
func checkSegments(op ir.Operation, attr, noun string, groups, count int) error {
	switch sizes := op.Attr(attr); {
	case sizes.IsNil():
	case !sizes.ArrayElem().IsInt(32):
		return op.Errorf("requires dense i32 array attribute '%s'", attr)
	case len(sizes.Ints()) != groups:
		return op.Errorf("'%s' attribute for specifying %s segments must have %d elements, but got %d",
			attr, noun, groups, len(sizes.Ints()))
	}
	return checkSizeSum(op, attr, op.Attr(attr).Ints(), noun, count)
}

func checkSizeSum(op ir.Operation, attr string, sizes []int64, noun string, count int) error {
	total := int64(0)
	for _, size := range sizes {
		if size < 0 {
			return op.Errorf("'%s' attribute cannot have negative elements", attr)
		}
		total += size
	}
	if total != int64(count) {
		return op.Errorf("%s count (%d) does not match with the total size (%d) specified in attribute '%s'",
			noun, count, total, attr)
	}
	return nil
}

// recent holds the IDs of nodes that met one constraint.
type recent [4]uint32

func (r *recent) satisfies(k *schema.Constraint, n ir.Node) bool {
	slot := &r[n.ID()%uint32(len(r))]
	if *slot != n.ID() {
		if !constraint.Satisfies(n.Context(), k, n) {
			return false
		}
		*slot = n.ID()
	}
	return true
}

// checkConstraints checks what the schema says of each part, and its rules.
func checkConstraints(v *verifier, op ir.Operation, p *plan) error {
	s := &v.sig
	spec := s.Def.Schema
	if err := checkAttrs(op, s, p); err != nil {
		return err
	}
	for i := range spec.Operands {
		start, end := s.Def.OperandRange(i, len(s.Operands), s.Attrs)
		if err := checkGroup(op, "operand", &spec.Operands[i], &p.operands[i], s.Operands[start:end], start); err != nil {
			return err
		}
	}
	for i := range spec.Results {
		start, end := s.Def.ResultRange(i, len(s.Results), s.Attrs)
		if err := checkGroup(op, "result", &spec.Results[i], &p.results[i], s.Results[start:end], start); err != nil {
			return err
		}
	}
	for i := range spec.Traits {
		if trait := &spec.Traits[i]; trait.Rule != nil && !constraint.Holds(trait.Rule, s) {
			return ruleError(op, trait, p.facts.Explain)
		}
	}
	for i, r := range s.Regions {
		region := &spec.Regions[min(i, len(spec.Regions)-1)]
		if constraint.RegionSatisfies(region.Constraint, r) {
			continue
		}
		if region.Name == "" {
			return op.Errorf("region #%d failed to verify constraint: %s", i, region.Constraint.Summary)
		}
		return op.Errorf("region #%d ('%s') failed to verify constraint: %s", i, region.Name, region.Constraint.Summary)
	}
	return nil
}

func ruleError(op ir.Operation, trait *schema.Trait, explain TraitCheck) error {
	broken := op.Errorf("failed to verify that %s", trait.Summary)
	if explain != nil {
		if err := explain(op, trait); err != nil {
			cause := ir.AsDiagnostic(err, op.Loc())
			cause.Next = broken
			return cause
		}
	}
	return broken
}

// checkAttrs reports the missing attribute whose name sorts first, or else the
// first that breaks its constraint.
func checkAttrs(op ir.Operation, s *ir.Signature, p *plan) error {
	var missing, broken *schema.Attr
	for i := range s.Def.Schema.Attrs {
		spec := &s.Def.Schema.Attrs[i]
		switch a := s.Attr(spec.Name); {
		case !a.IsNil():
			if broken == nil && !p.attrs[i].satisfies(spec.Constraint, a.Node) {
				broken = spec
			}
		case spec.Optional || spec.Default != "" || spec.Native:
		case missing == nil || spec.Name < missing.Name:
			missing = spec
		}
	}
	switch {
	case missing != nil:
		return op.Errorf("requires attribute '%s'", missing.Name)
	case broken == nil:
		return nil
	case broken.Native:
		return op.Errorf("property '%s' failed to satisfy constraint: %s", broken.Name, broken.Constraint.Summary)
	}
	return op.Errorf("attribute '%s' failed to satisfy constraint: %s", broken.Name, broken.Constraint.Summary)
}

// checkGroup checks the types of one group, which starts at value number start.
func checkGroup(op ir.Operation, noun string, group *schema.Value, seen *recent, types []ir.Type, start int) error {
	switch {
	case group.Arity == schema.Single && len(types) != 1:
		// Upstream lets segment sizes say so, and then reads a neighbour's value.
		return op.Errorf("%s group starting at #%d requires 1 element, but found %d", noun, start, len(types))
	case group.Arity == schema.Optional && len(types) > 1:
		return op.Errorf("%s group starting at #%d requires 0 or 1 element, but found %d", noun, start, len(types))
	case group.Arity == schema.Nested:
		if err := checkSizeSum(op, group.SizesAttr, op.Attr(group.SizesAttr).Ints(), group.Name, len(types)); err != nil {
			return err
		}
	}
	for i, t := range types {
		if seen.satisfies(group.Constraint, t.Node) {
			continue
		}
		summary := group.Constraint.Summary
		if group.Arity == schema.Variadic || group.Arity == schema.Nested {
			summary = "variadic of " + summary
		}
		return op.Errorf("%s #%d must be %s, but got %v", noun, start+i, summary, t)
	}
	return nil
}
