package irdl

import (
	"github.com/mlirkit/mlirkit/core/ir"
)

// A variable is a constraint on an attribute. Within one operation, type or attribute, all that
// it matches must be the same. A type is matched as its attribute.
type variable struct {
	op       string // the name of the operation that defines it
	parts    []*variable
	depth    int
	expected ir.Attribute // of an irdl.is
	class    class        // of an irdl.base or an irdl.parametric
	classes  []class      // of an irdl.any_of: those of the irdl.parametric among its alternatives
}

// A matcher binds variables. Its faults have no location.
type matcher struct {
	bound map[*variable]ir.Attribute

	// refused keeps alternatives that share their parts from taking exponential time.
	refused map[attempt]bool
}

type attempt struct {
	*variable
	ir.Attribute
}

// A mismatch words a fault, once that is known to be needed.
type mismatch func() string

func mismatchf(format string, args ...any) mismatch {
	return func() string { return ir.Sprintf(format, args...) }
}

func newMatcher() matcher { return matcher{map[*variable]ir.Attribute{}, map[attempt]bool{}} }

func (m matcher) match(v *variable, a ir.Attribute) mismatch {
	if earlier, isBound := m.bound[v]; isBound {
		return compare(earlier, a)
	}
	fault := m.test(v, a)
	if fault == nil {
		m.bound[v] = a
	}
	return fault
}

func compare(want, got ir.Attribute) mismatch {
	// Another context, as that in which a schema is tried, has nodes of its own.
	if want == got || want.Context() != got.Context() && want.Brief() == got.Brief() {
		return nil
	}
	return mismatchf("expected '%v' but got '%v'", want, got)
}

func (m matcher) test(v *variable, a ir.Attribute) mismatch {
	switch v.op {
	case "irdl.is":
		return compare(v.expected, a)
	case "irdl.base", "irdl.parametric":
		return m.testClass(v, a)
	case "irdl.all_of":
		for _, part := range v.parts {
			if fault := m.match(part, a); fault != nil {
				return fault
			}
		}
	case "irdl.any_of":
		for i := 0; i < len(v.parts) && !m.refused[attempt{v, a}]; i++ {
			if m.match(v.parts[i], a) == nil {
				return nil
			}
		}
		m.refused[attempt{v, a}] = true
		return mismatchf("'%v' does not satisfy the constraint", a)
	}
	return nil
}

func (m matcher) testClass(v *variable, a ir.Attribute) mismatch {
	const wrongClass = "expected base %s '%s' but got '%v'"
	n, want := a.Node, v.class
	if want.isType {
		if n = a.TypeValue().Node; n.IsNil() {
			return mismatchf("expected type, got attribute '%v", a)
		}
	}
	switch got := classOf(n); {
	case got != want && v.op == "irdl.base":
		return mismatchf(wrongClass, want.noun(), want.name, got.name)
	case got != want:
		return mismatchf(wrongClass, want.noun(), want.name, a)
	case v.op == "irdl.base":
		return nil
	}
	params := paramsOf(n)
	if len(params) != len(v.parts) {
		return mismatchf("attribute '%s' expects %d parameters but got %d", want.name, len(params), len(v.parts))
	}
	return m.matchEach(v.parts, params)
}

func (m matcher) matchEach(variables []*variable, values []ir.Attribute) mismatch {
	for i, v := range variables {
		if fault := m.match(v, values[i]); fault != nil {
			return fault
		}
	}
	return nil
}

func (m matcher) matchType(v *variable, t ir.Type) mismatch {
	return m.match(v, t.Context().TypeAttr(t))
}
