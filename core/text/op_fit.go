package text

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// A typeCheck tells whether the types that a format does not spell are those
// that its parser derives. Verifiers often ask for less: arith.addf may mix
// tensor<?xf32> with tensor<4xf32>, though its format spells one type.
type typeCheck struct {
	groups   []derivedGroup // whose types are derived
	infers   bool           // the results are inferred, and the verifier lets them differ
	sameType bool           // the verifier lets the types differ only if they are shaped

	signature ir.Signature
	derived   []ir.Type
}

// A derivedGroup is a group whose types the format does not spell.
type derivedGroup struct {
	groupRef
	*groupFormat
	lastSource, lastType ir.Type // if the group memoizes
}

// fitsTypes returns the typeCheck of f, or nil if every valid operation passes.
func (f *opFormat) fitsTypes() func(ir.Operation) bool {
	k := &typeCheck{infers: f.Infers && f.schema.LooseInference}
	copies := true
	add := func(groups []groupFormat, spelled []bool, isResult bool) {
		for i := range groups {
			if !spelled[i] && !f.isVerified(&groups[i]) {
				k.groups = append(k.groups, derivedGroup{groupRef: groupRef{i, isResult}, groupFormat: &groups[i]})
				copies = copies && groups[i].isCopy
			}
		}
	}
	if !f.AllOperandTypes {
		add(f.operands, f.OperandTypes, false)
	}
	if !f.AllResultTypes && !f.Infers {
		add(f.results, f.ResultTypes, true)
	}
	if len(k.groups) == 0 && !k.infers {
		return nil
	}
	k.sameType = copies && !k.infers && f.schema.Has("SameOperandsAndResultType")
	return k.fits
}

// isVerified reports whether verification holds g to the type that the parser
// derives, by its constraint or by a rule that equates the two.
func (f *opFormat) isVerified(g *groupFormat) bool {
	if k := g.Constraint; !g.fixed.IsNil() {
		return k != nil && k.Type != "" && f.def.Context().TypeLiteral(k.Type) == g.fixed
	}
	return g.Parsed != nil && slices.ContainsFunc(f.schema.Traits, func(t schema.Trait) bool {
		equates := func(text string) bool {
			return slices.ContainsFunc(t.Rule.Args, func(e *schema.Expr) bool { return e.String() == text })
		}
		return t.Rule != nil && t.Rule.Op == schema.ExprEq && equates("$"+g.Name) && equates(g.Parsed.String())
	})
}

func (k *typeCheck) fits(op ir.Operation) bool {
	if k.sameType && op.NumResults() > 0 && !op.Result(0).Type().IsShaped() {
		return true
	}
	for i := range k.groups {
		if !k.groupFits(op, &k.groups[i]) {
			return false
		}
	}
	if !k.infers {
		return true
	}
	op.Describe(&k.signature)
	k.signature.Results = k.signature.Results[:0]
	k.derived, _ = constraint.AppendInferred(k.derived[:0], &k.signature)
	return groupRef{isResult: true}.has(op, 0, op.NumResults(), k.derived)
}

func (k *typeCheck) groupFits(op ir.Operation, g *derivedGroup) bool {
	start, end := g.span(op)
	if start == end {
		return true
	}
	if g.isList {
		return g.has(op, start, end, k.derive(op, g))
	}
	t := g.fixed
	if t.IsNil() {
		t = k.deriveOne(op, g)
	}
	for i := start; i < end; i++ {
		if g.value(op, i).Type() != t {
			return false
		}
	}
	return true
}

// deriveOne returns the type that the parser gives each value of g, or nil.
func (k *typeCheck) deriveOne(op ir.Operation, g *derivedGroup) ir.Type {
	var source ir.Type
	if g.memoizes {
		if start, end := g.sources[0].span(op); start < end {
			switch source = g.sources[0].value(op, start).Type(); {
			case g.Parsed.Op == schema.ExprPart:
				return source
			case source == g.lastSource:
				return g.lastType
			}
		}
	}
	g.lastSource, g.lastType = source, ir.Type{}
	if types := k.derive(op, g); len(types) > 0 {
		g.lastType = types[0]
	}
	return g.lastType
}

// derive returns the types that the parser gives g, valid until the next call.
func (k *typeCheck) derive(op ir.Operation, g *derivedGroup) []ir.Type {
	op.Describe(&k.signature)
	k.derived = constraint.AppendDerived(k.derived[:0], g.Parsed, &k.signature)
	return k.derived
}

func (ref groupRef) span(op ir.Operation) (start, end int) {
	if ref.isResult {
		return op.ResultRange(ref.index)
	}
	return op.OperandRange(ref.index)
}

// value returns operand or result i of op, counted over all groups.
func (ref groupRef) value(op ir.Operation, i int) ir.Value {
	if ref.isResult {
		return op.Result(i)
	}
	return op.Operand(i)
}

// has reports whether the values from start to end have these types.
func (ref groupRef) has(op ir.Operation, start, end int, types []ir.Type) bool {
	if len(types) != end-start {
		return false
	}
	for i, t := range types {
		if ref.value(op, start+i).Type() != t {
			return false
		}
	}
	return true
}
