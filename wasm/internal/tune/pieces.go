package tune

import (
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strconv"
)

// A divided module is still whole, and runs on any host. But its first section lists the spans of
// the file that make up a module for the base, and one for each part; docs/protocol.md has the
// format. The bytes that only those need are in a last section.
//
// A function has the same index in all of them, so that they can share its code. Functions come in
// this order: those of the base that a part calls, the rest of the base, and each part's. A part
// imports the first kind, and has empty functions in place of the others before its own.

const (
	indexSection = "mlirkit.parts"
	spareSection = "mlirkit.spare"
	importedFrom = "base"

	kindFunction, kindTable, kindMemory, kindGlobal = 0, 1, 2, 3
)

// A span is some bytes of the whole module, or of its spare ones.
type span struct {
	start, end int
	isSpare    bool
}

// A layout is a division whose functions have their new indices.
type layout struct {
	*division
	order  []int // the old index for each new one
	index  []int // the reverse
	shared int   // the end of those that parts import
	starts []int // of the base and each part, and then the end

	types     []byte // by old index; Go has few, so each takes a byte
	firstSlot int    // of the table, which has Go's own functions in their old order
	slots     int

	whole, spare writer
	sectionSpan  map[byte]span
	bodyAt       []int // in whole, by new index less the imports
}

// write returns the whole module, and the size of the code of the base and of each part.
func (d *division) write() (wasm []byte, code []int) {
	l := d.arrange()
	l.writeWhole()
	pieces := [][]span{l.baseModule()}
	for part := range d.parts {
		pieces = append(pieces, l.partModule(part+1))
	}
	for part := range pieces {
		code = append(code, l.code(part).size())
	}
	return l.pack(pieces), code
}

func (s span) size() int { return s.end - s.start }

func (d *division) arrange() *layout {
	l := &layout{division: d, index: make([]int, len(d.home)), sectionSpan: map[byte]span{}}
	rank := make([]int, len(d.home))
	for f, home := range d.home {
		l.order, rank[f] = append(l.order, f), home+1
	}
	clear(rank[:d.imports])
	for f, callees := range d.calls {
		for _, callee := range callees {
			if d.home[f] != base && d.home[callee] == base {
				rank[callee] = 0
			}
		}
	}
	slices.SortStableFunc(l.order, func(a, b int) int { return cmp.Compare(rank[a], rank[b]) })
	for i, f := range l.order {
		l.index[f] = i
	}
	for least := range len(d.parts) + 2 {
		at, _ := slices.BinarySearchFunc(l.order, least+1, func(f, least int) int { return cmp.Compare(rank[f], least) })
		l.starts = append(l.starts, at)
	}
	l.shared, l.starts[base] = l.starts[base], d.imports

	imports, functions := reader(d.section(sectionImport).content), reader(d.section(sectionFunction).content)
	for range imports.unsigned() {
		imports.sized()
		imports.sized()
		l.types = append(l.types, imports.take(2)[1])
	}
	l.types = append(l.types, functions.take(functions.unsigned())...)
	l.firstSlot, l.slots = d.table()
	return l
}

func (l *layout) writeWhole() {
	for _, s := range l.sections {
		content := writer(s.content)
		switch s.id {
		case sectionCustom:
			continue
		case sectionFunction:
			content = counted(len(l.bodies), l.typesOf(l.imports, len(l.order)))
		case sectionExport:
			content = counted(l.exports())
		case sectionElement:
			content = counted(1, l.segment(0, l.slots, func(f int) int { return f }))
		case sectionCode:
			content = counted(len(l.bodies), nil)
			for _, f := range l.order[l.imports:] {
				l.bodyAt = append(l.bodyAt, len(content))
				content.sized(l.renumbered(f))
			}
			l.bodyAt = append(l.bodyAt, len(content))
		}
		start := len(l.whole)
		l.whole.section(s.id, content)
		l.sectionSpan[s.id] = span{start: start, end: len(l.whole)}
	}
}

func counted(count int, items []byte) (w writer) {
	w.unsigned(count)
	return append(w, items...)
}

func (w *writer) section(id byte, content []byte) {
	w.bytes(id)
	w.sized(content)
}

func (l *layout) typesOf(from, to int) (types []byte) {
	for _, f := range l.order[from:to] {
		types = append(types, l.types[f])
	}
	return types
}

func (l *layout) renumbered(f int) []byte {
	locals, code := readBody(*l.body(f))
	w := writer(locals)
	for _, in := range code {
		if in.op == opCall {
			w.op(opCall, l.index[in.arg])
		} else {
			w.bytes(in.raw...)
		}
	}
	return w
}

func (l *layout) exports() (count int, w writer) {
	r := reader(l.section(sectionExport).content)
	count = r.unsigned()
	for range count {
		w.sized(r.sized())
		kind, index := r.byte(), r.unsigned()
		if kind == kindFunction {
			index = l.index[index]
		}
		w.op(kind, index)
	}
	return count, w
}

// segment fills some of Go's slots, each with what choose gives for its own function.
func (l *layout) segment(from, to int, choose func(f int) int) writer {
	w := writer{0}
	w.i32(l.firstSlot + from)
	w.bytes(opEnd)
	w.unsigned(to - from)
	for slot := from; slot < to; slot++ {
		w.unsigned(l.index[choose(l.imports+slot)])
	}
	return w
}

// eachShared lists what the base exports to parts: its name, kind and index, and its type as an import has it.
func (l *layout) eachShared(visit func(name string, kind byte, index int, typ []byte)) {
	for i, f := range l.order[:l.shared] {
		visit(strconv.Itoa(i), kindFunction, i, l.types[f:f+1])
	}
	visit("t", kindTable, 0, l.section(sectionTable).content[1:])
	visit("m", kindMemory, 0, l.section(sectionMemory).content[1:])
	globals := reader(l.section(sectionGlobal).content)
	for i := range globals.unsigned() {
		visit("g"+strconv.Itoa(i), kindGlobal, i, globals.take(2))
		globals.instruction()
		globals.byte()
	}
}

func (l *layout) baseModule() []span {
	var standIns []int
	for _, part := range l.parts {
		standIns = append(standIns, l.named(part.StandIn))
	}
	count, exports := l.exports()
	l.eachShared(func(name string, kind byte, index int, _ []byte) {
		exports.sized([]byte(name))
		exports.op(kind, index)
		count++
	})
	var functions, middle writer
	own := l.starts[1] - l.imports
	functions.section(sectionFunction, counted(own, l.typesOf(l.imports, l.starts[1])))
	middle.section(sectionExport, counted(count, exports))
	middle.section(sectionElement, counted(1, l.segment(0, l.slots, func(f int) int {
		if l.home[f] == base {
			return f
		}
		return standIns[l.home[f]-1]
	})))
	code, at := l.code(base), l.sectionSpan
	middle.codeBefore(code, counted(own, nil))
	return []span{
		l.add([]byte(preamble)), at[sectionType], at[sectionImport], l.add(functions),
		at[sectionTable], at[sectionMemory], at[sectionGlobal], l.add(middle), code, at[sectionData],
	}
}

func (l *layout) partModule(part int) []span {
	var imports, segments, head writer
	count := 0
	l.eachShared(func(name string, kind byte, _ int, typ []byte) {
		imports.sized([]byte(importedFrom))
		imports.sized([]byte(name))
		imports.bytes(kind)
		imports.bytes(typ...)
		count++
	})
	head.section(sectionImport, counted(count, imports))

	start, end := l.starts[part], l.starts[part+1]
	empty := start - l.shared
	head.section(sectionFunction, counted(end-l.shared, append(make([]byte, empty), l.typesOf(start, end)...)))

	count = 0
	for from, to := 0, 0; from < l.slots; from = to + 1 {
		for to = from; to < l.slots && l.home[l.imports+to] == part; {
			to++
		}
		if to > from {
			segments.bytes(l.segment(from, to, func(f int) int { return f })...)
			count++
		}
	}
	head.section(sectionElement, counted(count, segments))

	code := l.code(part)
	head.codeBefore(code, counted(end-l.shared, slices.Repeat([]byte{3, 0, opUnreachable, opEnd}, empty)))
	return []span{l.add([]byte(preamble)), l.sectionSpan[sectionType], l.add(head), code}
}

// codeBefore starts a code section that goes on with rest.
func (w *writer) codeBefore(rest span, start []byte) {
	w.op(sectionCode, len(start)+rest.size())
	w.bytes(start...)
}

// code returns the bodies of the base or of a part.
func (l *layout) code(part int) span {
	content := l.sectionSpan[sectionCode].end - l.bodyAt[len(l.bodies)]
	return span{start: content + l.bodyAt[l.starts[part]-l.imports], end: content + l.bodyAt[l.starts[part+1]-l.imports]}
}

func (l *layout) add(spare []byte) span {
	l.spare.bytes(spare...)
	return span{len(l.spare) - len(spare), len(l.spare), true}
}

// pack returns the file: the index of the pieces, the whole module's sections, and the spare bytes.
func (l *layout) pack(pieces [][]span) []byte {
	file := func(index []byte) writer {
		w := writer(preamble)
		w.section(sectionCustom, append(counted(len(indexSection), []byte(indexSection)), index...))
		w.bytes(l.whole...)
		w.section(sectionCustom, append(counted(len(spareSection), []byte(spareSection)), l.spare...))
		return w
	}
	words := 1 + 2*len(pieces) + 2*len(slices.Concat(pieces...))
	draft := file(make([]byte, 4*words))
	wholeAt, spareAt := sectionEnd(draft, len(preamble)), len(draft)-len(l.spare)

	index := []uint32{uint32(len(pieces))}
	for _, piece := range pieces {
		head := len(index)
		index = append(index, 0, uint32(len(piece)))
		for _, s := range piece {
			start := wholeAt + s.start
			if s.isSpare {
				start = spareAt + s.start
			}
			index[head] = crc32.Update(index[head], crc32.IEEETable, draft[start:start+s.size()])
			index = append(index, uint32(start), uint32(s.size()))
		}
	}
	encoded, _ := binary.Append(nil, binary.LittleEndian, index)
	return file(encoded)
}

func sectionEnd(file []byte, start int) int {
	r := reader(file[start+1:])
	r.sized()
	return len(file) - len(r)
}
