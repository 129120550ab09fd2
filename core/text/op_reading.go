package text

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/format"
)

// A reading follows a format as it prints an operation, to tell whether the parser would
// get all of that back. It would not if a part is spelled only in a group that is left out,
// or if what comes after an element is taken for it: for one that is optional and left out,
// or for more of one that is shown.
//
// Without an operation, it follows every way through the format. That finds the few
// formats whose operations need to be looked at.
type reading struct {
	opPrinter
	fails   bool
	open    []*format.Element // left out since the last token, or able to continue it
	anchors []*format.Element // of the groups that are being followed

	startsLine bool // the next token does
}

// fitsReading returns a check that an operation reads back from f, or nil if all do. It
// also reports whether the check looks at what follows the operation.
func (f *opFormat) fitsReading() (fits func(ir.Operation) bool, looksAhead bool) {
	every := reading{opPrinter: opPrinter{f: f}}
	every.elements(f.Elements, false)
	looksAhead = slices.ContainsFunc(every.open, f.mayTakeNext)
	if !every.fails && !looksAhead {
		return nil, false
	}
	return func(op ir.Operation) bool {
		fr := f.language.takeFrame()
		r := &fr.reading
		*r = reading{opPrinter: opPrinter{f: f, op: op, attrs: op.Attrs()}, open: r.open[:0], anchors: r.anchors[:0]}
		if r.elements(f.Elements, false); looksAhead {
			r.end()
		}
		f.language.putFrame(fr)
		return !r.fails
	}, looksAhead
}

// may reports whether the operation has something for e to show, and whether it has not.
func (r *reading) may(e *format.Element) (has, lacks bool) {
	if !r.op.IsNil() {
		has = r.holds(e)
		return has, !has
	}
	isAnchor := slices.ContainsFunc(r.anchors, func(a *format.Element) bool {
		return a == e || a.Kind == format.Operand && e.Kind == format.OperandTypes && a.Index == e.Index
	})
	switch e.Kind {
	case format.Operand, format.OperandTypes, format.ResultTypes, format.Successor:
		return true, !isAnchor && r.f.arity(e) != schema.Single
	}
	return true, !isAnchor
}

// show notes that a token is printed.
func (r *reading) show(token string) {
	r.fails = r.fails || slices.ContainsFunc(r.open, func(e *format.Element) bool { return r.f.takes(e, token) })
	r.open, r.startsLine = r.open[:0], false
}

// optional notes that e prints what starts with token, or nothing, or either.
func (r *reading) optional(e *format.Element, token string, has, lacks bool) {
	open := r.open
	if has {
		r.show(token)
	}
	if lacks {
		r.open = append(open, e)
	}
}

// What can continue a list, a value as in %0#1, an attribute that shows no type, and a name
// such as !llvm.ptr or #map. Only a "<" with no space before it does the last.
var (
	moreOfList  = format.Element{Kind: format.Literal, Text: ","}
	moreOfValue = format.Element{Kind: format.Literal, Text: dialectToken}
	moreOfAttr  = format.Element{Kind: format.Literal, Text: ":"}
	moreOfName  = format.Element{Kind: format.Custom}
)

func (r *reading) mayContinue(more *format.Element, may bool) {
	if may {
		r.open = append(r.open, more)
	}
}

func (r *reading) elements(elements []*format.Element, inGroup bool) {
	for _, e := range elements {
		switch e.Kind {
		case format.Literal:
			r.fails = r.fails || e.Text == "<" && !e.Space && slices.Contains(r.open, &moreOfName)
			r.show(e.Text)
		case format.Newline:
			r.startsLine = true
		case format.FunctionalType:
			r.show("(")
		case format.Operand, format.Successor:
			has, lacks := r.may(e)
			r.optional(e, r.f.opening(e), has, lacks)
			r.mayContinue(&moreOfList, has && r.f.arity(e) >= schema.Variadic)
			r.mayContinue(&moreOfValue, has && e.Kind == format.Operand)
		case format.OperandTypes, format.ResultTypes:
			has, lacks := r.may(e)
			r.fails = r.fails || lacks && r.f.arity(e) == schema.Variadic // the parser wants a type
			token := r.typeToken(e)
			r.optional(e, token, has, lacks)
			r.mayContinue(&moreOfList, has && r.f.arity(e) >= schema.Variadic)
			r.mayContinue(&moreOfName, has && token != "<")
		case format.Attr:
			r.attribute(e, inGroup)
		case format.AttrDict, format.PropDict:
			has := r.op.IsNil()
			if !has {
				r.shown(e.Kind == format.PropDict, func([]ir.NamedAttr) { has = true })
			}
			r.optional(e, r.f.opening(e), has, !has || r.op.IsNil())
		case format.Region:
			r.regions(e)
		case format.Custom:
			r.directive(e)
		case format.Group:
			r.group(e)
		case format.Clauses:
			r.clauses(e)
		}
	}
}

func (r *reading) attribute(e *format.Element, inGroup bool) {
	if e.Implied {
		return
	}
	a := &r.f.attrs[e.Index]
	_, lacks := r.may(e)
	lacks = lacks && a.Optional && a.fallback.IsNil()
	r.fails = r.fails || lacks && inGroup // where the parser wants it
	token := r.attrToken(e)
	// A string there may look like the name of the next operation.
	r.fails = r.fails || r.startsLine && a.Optional && (token == stringToken || token == anyToken)
	has := !lacks || r.op.IsNil()
	r.optional(e, token, has, lacks)
	if has && token != "<" && (a.style == styleFull || a.style == styleStripped) {
		r.mayContinue(&moreOfAttr, token == anyToken || takesType(cmp.Or(r.attr(e), a.fallback)))
		r.mayContinue(&moreOfName, token != stringToken && token != symbolToken && token != "[" && token != "{")
	}
}

// takesType reports whether a is printed without the type that the parser lets it have.
func takesType(a ir.Attribute) bool {
	k, t := a.Kind(), a.Type()
	return (k == ir.StringAttr || k == ir.DialectAttr || k == ir.OpaqueAttr) && (t.IsNil() || t.Kind() == ir.NoneType)
}

// regions also checks that "{}" stands for what the parser makes of it.
func (r *reading) regions(e *format.Element) {
	if r.op.IsNil() {
		r.fails = true
		r.optional(e, "{", true, r.f.arity(e) == schema.Variadic)
		return
	}
	start, end := r.span(e)
	getsBlock := r.f.def.Is(ir.SingleBlock) || r.f.terminator != ""
	for i := start; i < end; i++ {
		entry := r.op.Region(i).Entry()
		r.fails = r.fails || entry.IsNil() && getsBlock || !entry.IsNil() && !getsBlock && entry.IsEmpty() && entry.NumArgs() == 0
	}
	r.optional(e, "{", start < end, start == end)
	r.mayContinue(&moreOfList, start < end && r.f.arity(e) == schema.Variadic)
}

// looksEmpty reports whether a region's entry block, which may be nil, could be printed as "{}".
func (r *reading) looksEmpty(entry ir.Block) bool {
	return entry.IsNil() || entry.NumArgs() == 0 && (entry.IsEmpty() || r.f.terminator != "" && entry.First() == entry.Last())
}

// directive takes hand-written syntax to be sound, but a list of indices has to have a
// place for each of its operands.
func (r *reading) directive(e *format.Element) {
	r.open = r.open[:0]
	if !strings.HasSuffix(e.Text, "DynamicIndexList") {
		return
	}
	if r.op.IsNil() {
		r.fails = true
		return
	}
	args := e.Args
	if len(args) > 2 && args[1].Kind == format.Operand {
		args = args[1:] // the first stands for the whole list
	}
	start, end := r.span(args[0])
	for _, index := range r.attr(args[1]).IntValues() {
		if index == ir.Dynamic {
			start++
		}
	}
	r.fails = r.fails || start < end
}

func (r *reading) group(g *format.Element) {
	has, lacks := r.may(g.Anchor)
	first, before := g.Args[g.First()], slices.Clone(r.open)
	follow := func(shown, hidden []*format.Element, anchored bool) {
		outer := r.anchors
		if anchored {
			r.anchors = append(r.anchors, g.Anchor)
		}
		r.hide(hidden, g.Anchor)
		r.elements(shown, true)
		r.anchors = outer
	}
	isShown, isHidden := has, lacks
	if g.Inverted {
		isShown, isHidden = lacks, has
	}
	var after []*format.Element
	if isShown {
		// The parser goes by the first element, which need not be the anchor.
		if first != g.Anchor && first.Kind == format.Operand {
			_, lacks := r.may(first)
			r.fails = r.fails || lacks
		}
		if first.Kind == format.Region && !r.op.IsNil() && r.f.arity(first) != schema.Variadic {
			at, _ := r.span(first)
			r.fails = r.fails || r.looksEmpty(r.op.Region(at).Entry())
		}
		follow(g.Args, g.Else, !g.Inverted)
		after = slices.Clone(r.open)
	}
	if isHidden {
		r.open = append(before, first)
		follow(g.Else, g.Args, g.Inverted)
		r.open = append(r.open, after...)
	}
}

// hide notes that elements are not printed, because of the anchor.
func (r *reading) hide(elements []*format.Element, anchor *format.Element) {
	format.Walk(elements, func(e *format.Element) {
		switch e.Kind {
		case format.Attr, format.Operand, format.ResultTypes, format.Region, format.Successor:
			has, _ := r.may(e)
			r.fails = r.fails || has && e != anchor && !e.Ref
		}
	})
}

func (r *reading) clauses(list *format.Element) {
	for _, clause := range list.Args {
		if has, lacks := r.may(clause); has {
			before := slices.Clone(r.open)
			if r.elements(clause.Args, false); lacks {
				r.open = append(r.open, before...)
			}
		}
	}
	for _, clause := range list.Args {
		r.open = append(r.open, clause.Args[0])
	}
}
