package text

import (
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

// resolve gives the state its result types and its operands, deriving the
// types that the format does not spell.
func (r *opParser) resolve() {
	f, s, fr := r.f, r.s, r.fr
	if f.AllResultTypes {
		s.Types = append(s.Types, fr.results[0].Types...)
	} else if !f.Infers {
		for i := range f.results {
			types := fr.results[i+1].Types
			if !f.ResultTypes[i] {
				types = r.derive(&f.results[i])
			}
			s.Types = append(s.Types, types...)
		}
	}

	if f.AllOperands || f.AllOperandTypes {
		r.resolveTogether()
	} else {
		for i := range f.operands {
			switch g, slot := &f.operands[i], &fr.operands[i+1]; {
			case f.OperandTypes[i]:
				r.p.AddOperands(s, r.positionOf(slot), slot.Types, slot.Operands)
			case g.isList:
				r.p.AddOperands(s, r.positionOf(slot), r.derive(g), slot.Operands)
			case len(slot.Operands) > 0:
				r.p.AddOperandsOfType(s, r.derive(g)[0], slot.Operands...)
			}
		}
	}

	if f.Infers {
		s.Describe(&fr.signature)
		var err error
		s.Types, err = constraint.AppendInferred(s.Types, &fr.signature)
		if err != nil {
			r.p.Fail(ir.Errorf(s.Loc, "%v", err))
		}
	}
}

func (r *opParser) positionOf(slot *Arg) parser.Pos {
	if len(slot.Operands) > 0 || slot.pos > r.p.NamePos() {
		return slot.pos
	}
	return r.p.NamePos()
}

// resolveTogether resolves the operands of a format that spells all of them,
// or all of their types, as one list.
func (r *opParser) resolveTogether() {
	f, all := r.f, &r.fr.operands[0]
	pos := r.p.NamePos()
	if f.AllOperands {
		pos = all.pos
	}
	for i := range f.operands {
		slot := &r.fr.operands[i+1]
		all.Operands = append(all.Operands, slot.Operands...)
		if f.OperandTypes[i] {
			all.Types = append(all.Types, slot.Types...)
		} else {
			all.Types = append(all.Types, r.derive(&f.operands[i])...)
		}
	}
	r.p.AddOperands(r.s, pos, all.Types, all.Operands)
}

// derive returns the types of a group that the format does not spell: a list if
// g.isList, and otherwise one type. They are valid until the next call.
func (r *opParser) derive(g *groupFormat) []ir.Type {
	f, fr := r.f, r.fr
	if !g.fixed.IsNil() {
		fr.types = append(fr.types[:0], g.fixed)
		return fr.types
	}
	var key ir.Type
	if len(g.sources) == 1 {
		source := fr.typesAt(g.sources[0])
		if g.isCopy && len(source) > 0 {
			return source
		}
		if g.memoizes && len(source) == 1 {
			if key = source[0]; key == g.memoKey {
				return g.memo
			}
		}
	}
	for _, ref := range g.sources {
		v := f.valueAt(ref)
		for _, t := range fr.typesAt(ref) {
			if !constraint.Satisfies(t.Context(), v.Constraint, t.Node) {
				r.p.Failf(r.p.NamePos(), "'%s' must be %s, but got %v", v.Name, v.Constraint.Summary, t)
			}
		}
	}
	g.memoKey = ir.Type{} // its memory is about to be reused
	types := constraint.AppendDerived(g.memo[:0], g.Parsed, r.spelledSignature())
	if len(types) == 0 && !g.isList {
		r.p.Failf(r.p.NamePos(), "cannot derive the type of '%s' from what is given", g.Name)
	}
	g.memoKey, g.memo = key, types
	return types
}

// spelledSignature describes the operation with nil for each type that the
// format does not spell.
func (r *opParser) spelledSignature() *ir.Signature {
	f, fr := r.f, r.fr
	sig := &fr.signature
	sig.Def, sig.Attrs, sig.Regions = f.def, f.def.Attributes(r.s.Attrs), sig.Regions[:0]
	sig.Operands, sig.Results = sig.Operands[:0], sig.Results[:0]
	if f.AllOperandTypes {
		sig.Operands = append(sig.Operands, fr.operands[0].Types...)
	} else {
		for i := range f.operands {
			slot := &fr.operands[i+1]
			count := len(slot.Operands)
			if f.operands[i].Arity == schema.Single {
				count = 1
			}
			sig.Operands = appendPadded(sig.Operands, slot.Types, count)
		}
	}
	if f.AllResultTypes {
		sig.Results = append(sig.Results, fr.results[0].Types...)
	} else {
		for i := range f.results {
			slot := &fr.results[i+1]
			sig.Results = appendPadded(sig.Results, slot.Types, resultCount(&f.results[i], slot))
		}
	}
	return sig
}

func appendPadded(dst, types []ir.Type, count int) []ir.Type {
	dst = append(dst, types...)
	for range count - len(types) {
		dst = append(dst, ir.Type{})
	}
	return dst
}
