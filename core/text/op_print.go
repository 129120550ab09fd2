package text

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// An opPrinter writes one operation by its format.
type opPrinter struct {
	f     *opFormat
	p     *printer.Printer
	op    ir.Operation
	attrs ir.Attribute
}

func (f *opFormat) print(p *printer.Printer, op ir.Operation) {
	if f.isRepeatable {
		p.Repeatable(op)
	}
	w := opPrinter{f, p, op, op.Attrs()}
	w.elements(f.Elements)
}

func (w *opPrinter) elements(elements []*format.Element) {
	p := w.p
	for _, e := range elements {
		if e.Space {
			p.Byte(' ')
		}
		switch e.Kind {
		case format.Literal:
			p.Text(e.Text)
		case format.Blank:
			p.Byte(' ')
		case format.Newline:
			p.Newline()
		case format.Operand, format.OperandTypes, format.ResultTypes:
			w.values(e)
		case format.Attr:
			w.attribute(e)
		case format.AttrDict:
			w.attrDict(e)
		case format.PropDict:
			w.propDict()
		case format.FunctionalType:
			w.functionalType(e)
		case format.Region, format.Successor:
			w.blocks(e)
		case format.Custom:
			w.custom(e)
		case format.Group:
			if w.holds(e.Anchor) != e.Inverted {
				w.elements(e.Args)
			} else {
				w.elements(e.Else)
			}
		case format.Clauses:
			for _, clause := range e.Args {
				if w.holds(clause) {
					w.elements(clause.Args)
				}
			}
		}
	}
}

// span returns which of the operands, results, regions or successors e names.
func (w *opPrinter) span(e *format.Element) (start, end int) {
	switch op := w.op; e.Kind {
	case format.Region:
		end = op.NumRegions()
	case format.Successor:
		end = op.NumSuccessors()
	case format.ResultTypes:
		if end = op.NumResults(); e.Index != format.All {
			return w.f.def.ResultRange(e.Index, end, w.attrs)
		}
	default:
		if end = op.NumOperands(); e.Index != format.All {
			return w.f.def.OperandRange(e.Index, end, w.attrs)
		}
	}
	if w.f.arity(e) == schema.Single {
		end = min(end, e.Index+1)
	}
	return min(max(e.Index, 0), end), end
}

func (w *opPrinter) attr(e *format.Element) ir.Attribute {
	return w.attrs.Get(w.f.attrs[e.Index].Name)
}

// holds reports whether the operation has anything for e to show.
func (w *opPrinter) holds(e *format.Element) bool {
	switch e.Kind {
	case format.Attr:
		value := w.attr(e)
		return !value.IsNil() && value != w.f.attrs[e.Index].fallback
	case format.Operand, format.OperandTypes, format.ResultTypes, format.Successor, format.Region:
		if w.f.arity(e) == schema.Nested {
			return len(w.sizes(e)) > 0
		}
		start, end := w.span(e)
		if e.Kind == format.Region && w.f.arity(e) == schema.Single {
			return start < end && !w.op.Region(start).IsEmpty()
		}
		return start < end
	}
	for _, arg := range e.Args {
		if w.holds(arg) {
			return true
		}
	}
	return false
}

// sizes returns the lengths of the lists in a nested group, and else nil.
func (w *opPrinter) sizes(e *format.Element) []int64 {
	if g := w.f.group(e); g != nil && g.Arity == schema.Nested {
		return w.attrs.Get(g.SizesAttr).IntValues()
	}
	return nil
}

// values writes operands, or the types of operands or results.
func (w *opPrinter) values(e *format.Element) {
	start, end := w.span(e)
	switch g := w.f.group(e); {
	case g == nil:
		w.valueList(e, start, end)
	case g.Arity == schema.Nested:
		for i, size := range w.sizes(e) {
			next := start + clampSize(size, end-start)
			w.p.Comma(i)
			w.p.Byte('(')
			w.valueList(e, start, next)
			w.p.Byte(')')
			start = next
		}
	case e.Kind != format.Operand && g.Arity == schema.Single && g.strips && !e.Qualified && start < end:
		w.p.Stripped(w.typeAt(e, start).Node)
	default:
		w.valueList(e, start, end)
	}
}

func (w *opPrinter) valueList(e *format.Element, start, end int) {
	switch e.Kind {
	case format.Operand:
		w.p.Operands(w.op, start, end)
	case format.OperandTypes:
		w.p.OperandTypes(w.op, start, end)
	default:
		w.p.ResultTypes(w.op, start, end)
	}
}

func (w *opPrinter) typeAt(e *format.Element, i int) ir.Type {
	if e.Kind == format.ResultTypes {
		return w.op.Result(i).Type()
	}
	return w.op.Operand(i).Type()
}

func (w *opPrinter) appendTypes(types []ir.Type, e *format.Element) []ir.Type {
	for i, end := w.span(e); i < end; i++ {
		types = append(types, w.typeAt(e, i))
	}
	return types
}

func (w *opPrinter) functionalType(e *format.Element) {
	fr := w.f.language.takeFrame()
	fr.types = w.appendTypes(fr.types[:0], e.Args[0])
	inputs := len(fr.types)
	fr.types = w.appendTypes(fr.types, e.Args[1])
	w.p.FunctionalType(fr.types[:inputs], fr.types[inputs:])
	w.f.language.putFrame(fr)
}

// blocks writes regions or successors.
func (w *opPrinter) blocks(e *format.Element) {
	start, end := w.span(e)
	for i := start; i < end; i++ {
		w.p.Comma(i - start)
		if e.Kind == format.Successor {
			w.p.Successor(w.op.Successor(i))
			continue
		}
		region, parts := w.op.Region(i), printer.EntryArgs|printer.Terminators
		if w.f.terminator != "" {
			parts = printer.EntryArgs
		}
		w.p.Region(region, parts)
	}
}

func (w *opPrinter) attribute(e *format.Element) {
	if e.Implied {
		return
	}
	a, value := &w.f.attrs[e.Index], w.attr(e)
	if value.IsNil() {
		if value = a.fallback; value.IsNil() {
			return
		}
	}
	switch {
	case a.style == styleEnum:
		printEnumAttr(w.p, a.Constraint.Enum, value.Uint())
	case a.style == styleNative:
		a.printNative(w.p, value.Uint())
	case a.style == styleMaybe:
		printMaybe(w.p, value)
	case a.style == styleSymbol:
		w.p.SymbolName(value.Str())
	case a.style == styleUntyped:
		w.p.AttrWithoutType(value)
	case a.style == styleStripped && !e.Qualified:
		w.p.Stripped(value.Node)
	default:
		w.p.Attr(value)
	}
}

// isImplied reports whether the format conveys an entry without a dictionary,
// and whether the entry is inherent.
func (f *opFormat) isImplied(e ir.NamedAttr) (implied, inherent bool) {
	for i := range f.attrs {
		if a := &f.attrs[i]; a.key == e.Key {
			return a.hidden || e.Value == a.fallback && !f.showsDefaults, true
		}
	}
	switch e.Name() {
	case ir.OperandSegmentSizes:
		return f.sizesOperands, f.def.Is(ir.OperandSegments)
	case ir.ResultSegmentSizes:
		return f.sizesResults, f.def.Is(ir.ResultSegments)
	}
	return false, false
}

// shown calls show with the entries of attr-dict or of prop-dict, if there are any.
func (w *opPrinter) shown(properties bool, show func([]ir.NamedAttr)) {
	var fr *frame
	for _, e := range w.attrs.Entries() {
		if implied, inherent := w.f.isImplied(e); !implied && properties == (inherent && w.f.PropDict) {
			if fr == nil {
				fr = w.f.language.takeFrame()
				fr.entries = fr.entries[:0]
			}
			fr.entries = append(fr.entries, e)
		}
	}
	var entries []ir.NamedAttr
	if fr != nil {
		entries = fr.entries
	}
	if !properties {
		entries = w.op.WithShadowed(entries)
	}
	if len(entries) > 0 {
		show(entries)
	}
	if fr != nil {
		w.f.language.putFrame(fr)
	}
}

func (w *opPrinter) attrDict(e *format.Element) {
	w.shown(false, func(entries []ir.NamedAttr) {
		if e.Text == "" {
			w.p.AttrDict(entries)
		} else {
			w.p.AttrDictWithKeyword(entries)
		}
	})
}

// propDict writes its space even if nothing follows, as upstream does.
func (w *opPrinter) propDict() {
	w.p.Byte(' ')
	w.shown(true, func(entries []ir.NamedAttr) {
		w.p.Text("<{")
		for i, e := range entries {
			w.p.Comma(i)
			w.p.NamedAttr(e)
		}
		w.p.Text("}>")
	})
}

func (w *opPrinter) custom(directive *format.Element) {
	fr := w.f.language.takeFrame()
	fr.printed = emptied(fr.printed, len(directive.Args))
	for i, e := range directive.Args {
		arg := &fr.printed[i]
		switch arg.Attr, arg.Text = (ir.Attribute{}), ""; e.Kind {
		case format.Attr:
			arg.Attr = w.attr(e)
			continue
		case format.Constant:
			arg.Text = e.Text
			continue
		}
		start, end := w.span(e)
		switch e.Kind {
		case format.Region:
			for j := start; j < end; j++ {
				arg.Regions = append(arg.Regions, w.op.Region(j))
			}
		case format.Successor:
			for j := start; j < end; j++ {
				arg.Blocks = append(arg.Blocks, w.op.Successor(j))
			}
		case format.Operand:
			arg.Values, arg.Sizes = slices.Grow(arg.Values, end-start), append(arg.Sizes, w.sizes(e)...)
			for j := start; j < end; j++ {
				arg.Values = append(arg.Values, w.op.Operand(j))
			}
		default:
			arg.Types, arg.Sizes = w.appendTypes(arg.Types, e), append(arg.Sizes, w.sizes(e)...)
		}
	}
	w.f.directives[directive.Index].Print(w.p, w.op, fr.printed)
	w.f.language.putFrame(fr)
}
