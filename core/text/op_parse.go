package text

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

// An opParser reads one operation by its format.
type opParser struct {
	f  *opFormat
	p  *parser.Parser
	s  *ir.State
	fr *frame
}

func (f *opFormat) parse(p *parser.Parser, s *ir.State) {
	if f.isSelfContained {
		p.Repeatable()
	}
	fr := f.language.takeFrame()
	fr.attrs = slices.Grow(fr.attrs[:0], len(f.attrs))[:len(f.attrs)]
	clear(fr.attrs)
	fr.operands, fr.results = emptied(fr.operands, len(f.operands)+1), emptied(fr.results, len(f.results)+1)
	hasBlocks := len(f.schema.Regions)+len(f.schema.Successors) > 0
	if hasBlocks {
		fr.regions = emptied(fr.regions, len(f.schema.Regions)+1)
		fr.successors = emptied(fr.successors, len(f.schema.Successors)+1)
	}

	r := opParser{f, p, s, fr}
	r.elements(f.Elements, false)
	r.addAttributes()
	if hasBlocks {
		r.addRegionsAndSuccessors()
	}
	r.resolve()
	f.language.putFrame(fr)
}

// elements reads each element in turn. In a group that has been entered, even
// optional attributes are required.
func (r *opParser) elements(elements []*format.Element, inGroup bool) {
	p := r.p
	for _, e := range elements {
		switch e.Kind {
		case format.Literal:
			p.Expect(e.Text)
		case format.Operand:
			r.operands(e)
		case format.OperandTypes, format.ResultTypes:
			r.types(e)
		case format.Attr:
			a := &r.f.attrs[e.Index]
			r.attribute(e, !inGroup && (a.Optional || a.style == styleNative && a.Keyword != ""))
		case format.AttrDict:
			r.attrDict(e)
		case format.PropDict:
			p.Properties(r.s)
		case format.FunctionalType:
			t := ParseTypeOf(p, "FunctionType")
			inputs, results := r.fr.slot(e.Args[0]), r.fr.slot(e.Args[1])
			inputs.Types = append(inputs.Types, t.Inputs()...)
			results.Types = append(results.Types, t.Results()...)
		case format.Region:
			r.regions(e, false)
		case format.Successor:
			r.successors(e)
		case format.Custom:
			r.custom(e)
		case format.Group:
			r.group(e)
		case format.Clauses:
			r.clauses(e)
		}
	}
}

// group = present-first-element rest | else-elements
func (r *opParser) group(g *format.Element) {
	first, start := g.First(), r.p.Pos()
	switch e := g.Args[first]; e.Kind {
	case format.Literal:
		r.p.Accept(e.Text)
	case format.Attr:
		r.attribute(e, true)
	case format.Operand:
		if r.p.AtOperand() || r.f.arity(e) == schema.Nested {
			r.operands(e)
		}
	case format.Region:
		r.regions(e, true)
	case format.Custom:
		r.custom(e)
	}
	if r.p.Pos() != start {
		r.elements(g.Args[first+1:], true)
	} else {
		r.elements(g.Else, true)
	}
}

// clauses = (keyword element*)*, with each keyword at most once
func (r *opParser) clauses(list *format.Element) {
	var seen uint64
	for {
		i := slices.IndexFunc(list.Args, func(clause *format.Element) bool { return r.p.At(clause.Args[0].Text) })
		if i < 0 {
			return
		}
		clause := list.Args[i].Args
		if seen&(1<<i) != 0 {
			r.p.Failf(r.p.NamePos(), "`%s` clause can appear at most once in the expansion of the oilist directive", clause[0].Text)
		}
		seen |= 1 << i
		r.elements(clause, false)
	}
}

// operands = ssa-use | ssa-use? | ssa-use-list? | ("(" ssa-use-list? ")"),*
func (r *opParser) operands(e *format.Element) {
	p, slot := r.p, r.fr.slot(e)
	slot.pos = p.Pos()
	switch r.f.arity(e) {
	case schema.Single:
		slot.Operands = append(slot.Operands, p.Operand())
	case schema.Optional:
		if p.AtOperand() {
			slot.Operands = append(slot.Operands, p.Operand())
		}
	case schema.Variadic:
		slot.Operands = append(slot.Operands, p.Operands(parser.Bare)...)
	case schema.Nested:
		for more := true; more && p.Accept("("); more = p.Accept(",") {
			slot.AddGroup(p.Operands(parser.Bare))
			p.Expect(")")
		}
	}
}

// types = type | type? | type-list | ("(" type-list? ")"),*
func (r *opParser) types(e *format.Element) {
	p, slot := r.p, r.fr.slot(e)
	switch r.f.arity(e) {
	case schema.Single:
		storage := r.f.group(e).storage
		if e.Qualified || storage == "" {
			slot.Types = append(slot.Types, p.Type())
		} else {
			slot.Types = append(slot.Types, ParseStrippedType(p, storage))
		}
	case schema.Optional:
		if p.AtType() {
			slot.Types = append(slot.Types, p.Type())
		}
	case schema.Variadic:
		slot.Types = append(slot.Types, p.Types()...)
	case schema.Nested:
		for more := true; more && p.Accept("("); more = p.Accept(",") {
			if !p.At(")") {
				slot.Types = append(slot.Types, p.Types()...)
			}
			p.Expect(")")
		}
	}
}

func (r *opParser) regions(e *format.Element, optional bool) {
	p, slot, variadic := r.p, r.fr.slot(e), r.f.arity(e) == schema.Variadic
	for more := p.At("{") || !optional && !variadic; more; more = variadic && p.Accept(",") {
		region := p.Region()
		switch {
		case optional && !variadic && region.IsEmpty(): // as if it were left out
		case r.f.terminator != "":
			EnsureTerminator(r.s, region)
		case r.f.def.Is(ir.SingleBlock) && region.IsEmpty():
			region.Append(p.Context().NewBlock())
		}
		slot.Regions = append(slot.Regions, region)
	}
}

func (r *opParser) successors(e *format.Element) {
	p, slot, variadic := r.p, r.fr.slot(e), r.f.arity(e) == schema.Variadic
	for more := p.AtSuccessor() || !variadic; more; more = variadic && p.Accept(",") {
		slot.Blocks = append(slot.Blocks, p.Successor())
	}
}

func (r *opParser) attribute(e *format.Element, optional bool) {
	p, a, value := r.p, &r.f.attrs[e.Index], &r.fr.attrs[e.Index]
	switch {
	case e.Implied:
		*value = p.Context().Unit()
	case optional && !a.isAt(p):
	case a.style == styleEnum:
		*value = a.parseEnum(p)
	case a.style == styleNative:
		*value = a.parseNative(p)
	case a.style == styleMaybe:
		*value = a.parseMaybe(p)
	case a.style == styleSymbol:
		*value = p.SymbolName()
	case e.Qualified:
		*value = ParseAttrOf(p, a.storage, a.typ)
	default:
		*value = ParseStrippedAttr(p, a.storage, a.typ)
	}
}

// isAt reports whether the attribute is present, where it is optional.
func (a *attrFormat) isAt(p *parser.Parser) bool {
	switch {
	case p.AtGenericOp():
		return false
	case a.style == styleEnum:
		return atCase(p, a.Constraint.Enum) || p.AtString()
	case a.style == styleNative && a.Keyword != "":
		return p.At(a.Keyword)
	case a.style == styleNative:
		return atCase(p, a.Constraint.Enum)
	case a.style == styleMaybe:
		return p.At("none") || p.AtInteger() || p.At("-")
	case a.style == styleSymbol:
		return p.AtSymbolName()
	case p.At("loc"): // the operation's own, unless the attribute can be one
		return constraint.Satisfies(p.Context(), a.Constraint, ir.Location{}.Attr(p.Context()).Node)
	}
	return atAttribute(p, a.storage)
}

// attrDict reads the dictionary, and checks the inherent attributes in it.
func (r *opParser) attrDict(e *format.Element) {
	p, pos, before := r.p, r.p.Pos(), len(r.s.Attrs)
	if e.Text == "" {
		p.AttrDict(r.s)
	} else {
		p.AttrDictWithKeyword(r.s)
	}
	if len(r.s.Attrs) > before {
		CheckInherentAttrs(p, pos, r.s.Def, r.s.Attrs[before:])
		if !r.f.nativesInDict {
			r.s.Shadow(before)
		}
	}
}

// custom lends the slots to a directive, and copies back what it leaves there,
// which may be memory of the parser or of a node.
func (r *opParser) custom(directive *format.Element) {
	fr, pos := r.fr, r.p.Pos()
	fr.args = slices.Grow(fr.args[:0], len(directive.Args))[:len(directive.Args)]
	for i, e := range directive.Args {
		switch e.Kind {
		case format.Attr:
			fr.args[i] = Arg{Attr: fr.attrs[e.Index]}
		case format.Constant:
			fr.args[i] = Arg{Text: e.Text}
		default:
			fr.args[i] = *fr.slot(e)
		}
	}
	r.f.directives[directive.Index].Parse(r.p, r.s, fr.args)
	for i, e := range directive.Args {
		arg := &fr.args[i]
		if e.Ref || e.Kind == format.Constant {
			continue
		}
		if e.Kind == format.Attr {
			fr.attrs[e.Index] = arg.Attr
			continue
		}
		switch slot := fr.slot(e); e.Kind {
		case format.Operand:
			slot.pos = pos
			slot.Operands, slot.Sizes = append(slot.Operands[:0], arg.Operands...), append(slot.Sizes[:0], arg.Sizes...)
		case format.Region:
			slot.Regions = append(slot.Regions[:0], arg.Regions...)
		case format.Successor:
			slot.Blocks = append(slot.Blocks[:0], arg.Blocks...)
		default:
			slot.Types = append(slot.Types[:0], arg.Types...)
		}
	}
	clear(fr.args)
}

// addAttributes gives the state the attributes that the format spelled, where
// the dictionary has not given them too, and the lengths of the groups.
func (r *opParser) addAttributes() {
	f, s, fr, c := r.f, r.s, r.fr, r.p.Context()
	for i, value := range fr.attrs {
		if a := &f.attrs[i]; !value.IsNil() && s.Attr(a.Name).IsNil() {
			s.Attrs = append(s.Attrs, ir.NamedAttr{Key: a.key, Value: value})
		}
	}
	for i := range f.operands {
		if g := &f.operands[i]; g.Arity == schema.Nested && !f.AllOperands {
			s.SetAttr(g.SizesAttr, c.DenseI32Array(fr.operands[i+1].Sizes))
		}
	}
	if f.sizesOperands && s.Attr(ir.OperandSegmentSizes).IsNil() {
		fr.sizes = fr.sizes[:0]
		for i := range f.operands {
			fr.sizes = append(fr.sizes, int64(len(fr.operands[i+1].Operands)))
		}
		s.SetAttr(ir.OperandSegmentSizes, c.DenseI32Array(fr.sizes))
	}
	if f.sizesResults && s.Attr(ir.ResultSegmentSizes).IsNil() {
		fr.sizes = fr.sizes[:0]
		for i := range f.results {
			fr.sizes = append(fr.sizes, int64(resultCount(&f.results[i], &fr.results[i+1])))
		}
		s.SetAttr(ir.ResultSegmentSizes, c.DenseI32Array(fr.sizes))
	}
}

func resultCount(g *groupFormat, slot *Arg) int {
	if g.Arity == schema.Single {
		return 1
	}
	return len(slot.Types)
}

func (r *opParser) addRegionsAndSuccessors() {
	s, fr := r.s, r.fr
	s.Regions = append(s.Regions, fr.regions[0].Regions...)
	for i, spec := range r.f.schema.Regions {
		regions := fr.regions[i+1].Regions
		if s.Regions = append(s.Regions, regions...); len(regions)+len(fr.regions[0].Regions) == 0 && !spec.Variadic {
			s.Regions = append(s.Regions, ir.Region{})
		}
	}
	for i := range fr.successors {
		s.Successors = append(s.Successors, fr.successors[i].Blocks...)
	}
}
