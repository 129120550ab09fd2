package printer

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// statement writes op with its indentation, results and location.
func (p *Printer) statement(op ir.Operation) {
	p.reserve(p.indent)
	p.margin()
	p.resultNames(op)
	p.Op(op)
	p.trailer(op)
}

// trailer writes what the options add after op.
func (p *Printer) trailer(op ir.Operation) {
	if p.options.DebugInfo {
		p.trailingLocation(op.Loc(), locationAlias)
	}
	if p.options.ValueUsers {
		p.resultUsers(op)
	}
}

// resultNames writes "%0, %x:2 = " if op has results.
func (p *Printer) resultNames(op ir.Operation) {
	count := op.NumResults()
	for i := 0; i < count; {
		p.Comma(i)
		name := p.names.values.Get(op.Result(i).ID())
		p.buf = append(append(p.buf, '%'), p.names.bytes(name.extent)...)
		first := i
		for i++; i < count && p.names.values.Get(op.Result(i).ID()).member > 1; {
			i++
		}
		if i-first > 1 {
			p.Byte(':')
			p.Int(int64(i - first))
		}
	}
	if count > 0 {
		p.Text(" = ")
	}
}

// Op writes op from its name on, without results or location. It uses the
// custom syntax if there is one and the options allow it.
func (p *Printer) Op(op ir.Operation) {
	if p.options.DebugInfo {
		p.discoverLocation(op)
	}
	def := op.Def()
	if !p.options.Generic && def.Schema != nil {
		if custom := p.syntax.OpPrinter(op, p.options.DebugInfo); custom != nil {
			p.opName(def.Name)
			custom(p, op)
			return
		}
	}
	p.Quoted(def.Name)
	p.GenericBody(op)
	if p.options.Generic || def.Schema == nil { // otherwise a custom form may suit the next one
		p.Repeatable(op)
	}
}

func (p *Printer) discoverLocation(op ir.Operation) {
	if p.phase == collecting {
		p.discover(op.Loc().Attr(p.ctx).Node, deferrable)
	}
}

// opName writes name, without the default dialect where that is not ambiguous.
func (p *Printer) opName(name string) {
	n := len(p.defaultDialect)
	if n > 0 && len(name) > n && name[n] == '.' && name[:n] == p.defaultDialect &&
		strings.IndexByte(name[n+1:], '.') < 0 && !isReserved(name[n+1:]) {
		name = name[n+1:]
	}
	p.Text(name)
}

// isReserved reports whether the parser cannot take word for the name of an operation:
// it would start a location, or is an integer type.
func isReserved(word string) bool {
	prefix := strings.TrimRight(word, "0123456789")
	return word == "loc" || prefix != word && (prefix == "i" || prefix == "si" || prefix == "ui")
}

// GenericBody writes what follows the quoted name in the generic form:
//
//	(%0)[^bb1] <{inherent}> ({region}) {discardable} : (i32) -> i1
func (p *Printer) GenericBody(op ir.Operation) {
	p.Byte('(')
	p.Operands(op, 0, op.NumOperands())
	p.Byte(')')
	if n := op.NumSuccessors(); n > 0 {
		p.Byte('[')
		for i := range n {
			p.Comma(i)
			p.Successor(op.Successor(i))
		}
		p.Byte(']')
	}

	// Aliases are numbered in another order than that of the text: regions,
	// then types, then attributes. Where that can matter, properties wait.
	def, attrs, regions := op.Def(), op.Attrs().Entries(), op.NumRegions()
	if regions == 0 && len(attrs) > 0 {
		p.discoverSignature(op)
	}
	p.passive = true
	inherent := 0
	props := op.Props()
	if def.Schema == nil && !props.IsNil() {
		p.Text(" <")
		p.Attr(props)
		p.Byte('>')
	} else if def.Schema != nil && len(attrs) > 0 {
		inherent = p.entries(" <{", "}>", attrs, func(name string) bool { return def.IsInherent(name) })
	}
	p.passive = false
	if regions > 0 {
		p.Text(" (")
		for i := range regions {
			p.Comma(i)
			p.Region(op.Region(i), EntryArgs|Terminators|EmptyBlock)
		}
		p.Byte(')')
		p.discoverSignature(op)
	}
	if def.Schema != nil && !props.IsNil() {
		p.AttrDict(op.WithShadowed(slices.DeleteFunc(slices.Clone(attrs), func(e ir.NamedAttr) bool { return def.IsInherent(e.Name()) })))
	} else if inherent < len(attrs) {
		p.entries(" {", "}", attrs, func(name string) bool { return inherent == 0 || !def.IsInherent(name) })
	}
	p.Text(" : ")
	p.OpType(op)
}

// AttrDict writes " {a = 1, b}" with the entries whose names are not elided,
// or nothing if none is left. An operation's entries are op.Attrs().Entries().
func (p *Printer) AttrDict(entries []ir.NamedAttr, elided ...string) {
	if len(entries) > 0 {
		p.entries(" {", "}", entries, func(name string) bool { return !slices.Contains(elided, name) })
	}
}

// AttrDictWithKeyword is like [Printer.AttrDict] but writes " attributes {a}".
func (p *Printer) AttrDictWithKeyword(entries []ir.NamedAttr, elided ...string) {
	p.entries(" attributes {", "}", entries, func(name string) bool { return !slices.Contains(elided, name) })
}

// Properties writes "<{a = 1}>", with no space before it, with those of op's
// inherent attributes that are not elided, or nothing if none is left.
func (p *Printer) Properties(op ir.Operation, elided ...string) {
	def := op.Def()
	p.entries("<{", "}>", op.Attrs().Entries(), func(name string) bool {
		return def.IsInherent(name) && !slices.Contains(elided, name)
	})
}

// entries writes the entries to keep between two delimiters, or nothing if
// there are none. It returns how many it wrote.
func (p *Printer) entries(before, after string, entries []ir.NamedAttr, keep func(name string) bool) int {
	count := 0
	for _, e := range entries {
		if !keep(e.Name()) {
			continue
		}
		if count == 0 {
			p.Text(before)
		}
		p.Comma(count)
		p.NamedAttr(e)
		count++
	}
	if count > 0 {
		p.Text(after)
	}
	return count
}

// NamedAttr writes name = value, or only the name if the value is unit.
func (p *Printer) NamedAttr(e ir.NamedAttr) {
	p.KeywordOrString(e.Name())
	if e.Value.Kind() != ir.UnitAttr {
		p.Text(" = ")
		p.Attr(e.Value)
	}
}
