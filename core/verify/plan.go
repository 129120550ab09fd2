package verify

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// A plan is the checks of one kind of operation in one context, in order.
type plan struct {
	steps         []step
	beforeRegions int    // how many of steps precede the nested operations
	again         []step // those that are not pure
	passed        signatures
	revision      int // of the context, for which passed and the recent nodes hold

	symbolUses SymbolCheck
	facts      Facts

	// The last nodes that met each constraint.
	attrs, operands, results []recent
}

type checkFunc func(v *verifier, op ir.Operation, p *plan) error

// A step is one check. A pure one depends on nothing but the operation's
// survey key, and is the only kind that may read the verifier's signature.
type step struct {
	run  checkFunc
	pure bool
}

// A phase says when a trait is checked.
type phase uint8

const (
	structural phase = iota // before the constraints
	early                   // after them
	late                    // after the nested operations
)

func planOf(def *ir.OpDef) *plan {
	if p, ok := def.Verifier.(*plan); ok && p.revision == def.Context().Revision() {
		return p
	}
	return compile(def)
}

// compile makes def's plan and keeps it there.
func compile(def *ir.OpDef) *plan {
	op := def.Schema
	if op == nil {
		steps := []step{{run: checkUnregistered}}
		p := &plan{steps: steps, again: steps, revision: def.Context().Revision()}
		def.Verifier = p
		return p
	}
	hooks := ir.HooksOf[Hooks](def.Dialect)
	p := &plan{
		revision:   def.Context().Revision(),
		symbolUses: find(hooks.SymbolUses, def.Name),
		facts:      find(hooks.Facts, def.Name),
		attrs:      make([]recent, len(op.Attrs)),
		operands:   make([]recent, len(op.Operands)),
		results:    make([]recent, len(op.Results)),
	}
	var phases [late + 1][]step
	for i := range op.Traits {
		trait := &op.Traits[i]
		switch s, when := traitStep(trait.Name); {
		case trait.Rule != nil:
		case s.run != nil:
			phases[when] = append(phases[when], s)
		default:
			before, after := dialectTrait(def.Context(), def.Dialect, trait.Name)
			phases[early] = appendTraitCheck(phases[early], before, trait)
			phases[late] = appendTraitCheck(phases[late], after, trait)
		}
	}

	if check := find(hooks.WithSymbols, def.Name); check != nil {
		phases[early] = append(phases[early], step{run: func(v *verifier, op ir.Operation, _ *plan) error {
			return check(op, &v.symbols)
		}})
	}
	if check := find(hooks.WithMemo, def.Name); check != nil {
		when := early
		if op.Hooks&schema.HookVerifyRegions != 0 {
			when = late
		}
		phases[when] = append(phases[when], step{run: func(v *verifier, op ir.Operation, _ *plan) error {
			return check(op, v.memoOf(def.Dialect))
		}})
	}

	p.steps = []step{{checkCounts, true}}
	if len(op.Successors) > 0 {
		p.steps = append(p.steps, step{run: checkSuccessorRegions})
	}
	p.steps = append(append(p.steps, phases[structural]...), step{checkConstraints, true})
	p.steps = appendCheck(append(p.steps, phases[early]...), find(hooks.Op, def.Name))
	p.beforeRegions = len(p.steps)
	p.steps = appendCheck(append(p.steps, phases[late]...), find(hooks.Regions, def.Name))
	p.again = slices.DeleteFunc(slices.Clone(p.steps), func(s step) bool { return s.pure })
	def.Verifier = p
	return p
}

func appendCheck(steps []step, check Check) []step {
	if check == nil {
		return steps
	}
	return append(steps, step{run: func(_ *verifier, op ir.Operation, _ *plan) error { return check(op) }})
}

func appendTraitCheck(steps []step, check TraitCheck, trait *schema.Trait) []step {
	if check == nil {
		return steps
	}
	return append(steps, step{run: func(_ *verifier, op ir.Operation, _ *plan) error { return check(op, trait) }})
}

// dialectTrait finds the checks that a dialect has for a trait of an op of own.
func dialectTrait(c *ir.Context, own *ir.Dialect, trait string) (before, after TraitCheck) {
	ask := func(d *ir.Dialect) bool {
		hooks := ir.HooksOf[Hooks](d)
		before, after = find(hooks.Trait, trait), find(hooks.RegionTrait, trait)
		return before != nil || after != nil
	}
	if !ask(own) && !hasNoCheck(trait) {
		for _, d := range c.Dialects() {
			if !d.IsLazy() && ask(d) {
				break
			}
		}
	}
	return before, after
}

// signatures remembers the survey keys of recent operations that passed.
type signatures [1 << signatureBits][]uint32

const (
	signatureBits = 6
	longestKey    = 64
)

// A key may be in either of two slots.
func (t *signatures) contains(s *ir.Survey) bool {
	slot := s.Hash >> (32 - signatureBits)
	return slices.Equal(t[slot], s.Key) || slices.Equal(t[slot^1], s.Key)
}

func (t *signatures) add(s *ir.Survey) {
	slot := s.Hash >> (32 - signatureBits)
	if t[slot] != nil && t[slot^1] == nil {
		slot ^= 1
	}
	if len(s.Key) <= longestKey {
		t[slot] = append(t[slot][:0], s.Key...)
	}
}
