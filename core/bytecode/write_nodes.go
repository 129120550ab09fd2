package bytecode

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
)

// nodeWriter is the state of writing attributes and types.
type nodeWriter struct {
	attrs, types writtenTable
	indices      ir.Side[uint32] // by node: its index plus one

	// node holds the entries that are being encoded, outermost first.
	node buffer

	distincts map[ir.Node]int  // the indices of those that texts mention
	mentions  ir.Side[mention] // by distinct attribute
	searched  ir.Side[uint32]  // by node: the last whose text it was found in

	// positions remembers recent file positions, which have no node to look up.
	positions [64]struct {
		loc   ir.Location
		index int
	}
}

type writtenTable struct {
	groupedList // of sizes
	data        rope
}

// index returns where n is in the table of types or of attributes.
func (w *writer) index(n ir.Node) int {
	if index := w.indices.Get(n.ID()); index != 0 {
		return int(index - 1)
	}
	table, start := &w.attrs, len(w.node)
	dialect, blob, isCustom := "builtin", "", false
	if n.Kind().IsType() {
		table = &w.types
	}
	switch kind := n.Kind(); {
	case kind == ir.OpaqueType || kind == ir.OpaqueAttr:
		dialect = n.OpaqueDialect()
	case n.Def() != nil:
		dialect, _, _ = strings.Cut(n.Def().Name, ".")
		isCustom = w.dialectNode(n)
	case kind == ir.DenseElementsAttr:
		blob, isCustom = rawElements(n.AsAttr()), true
		w.node.count(attrDenseElements)
		w.typ(n.AsAttr().Type())
		w.node.count(len(blob))
	case kind.IsType():
		isCustom = w.builtinType(n.AsType())
	default:
		isCustom = w.builtinAttr(n.AsAttr())
	}
	if !isCustom {
		w.textual(n)
	}
	index := w.addEntry(table, dialect, start, blob, isCustom)
	*w.indices.At(n.ID()) = uint32(index + 1)
	return index
}

// addEntry moves the innermost entry, which ends with blob, from w.node to a table.
func (w *writer) addEntry(table *writtenTable, dialect string, start int, blob string, isCustom bool) int {
	group := table.dialect
	if table.length == 0 || w.dialects[group] != dialect {
		group = w.dialectIndex(dialect)
	}
	index := table.next(group)
	table.group.flagged(len(w.node)-start+len(blob), isCustom)
	table.data.buffer, w.node = append(table.data.buffer, w.node[start:]...), w.node[:start]
	table.data.add(blob)
	w.ctx.Afford(2 * int64(len(table.data.buffer)))
	return index
}

// textual writes n as text, after the resources and distinct attributes that it names.
func (w *writer) textual(n ir.Node) {
	var distincts []ir.Node
	for work := []ir.Node{n}; len(work) > 0; {
		part := work[len(work)-1]
		if work = work[:len(work)-1]; part.IsNil() || w.searched.Get(part.ID()) == n.ID() {
			continue
		}
		*w.searched.At(part.ID()) = n.ID()
		if r := part.AsAttr().Resource(); r != nil {
			if w.resourceIndex(r); r.Defined {
				w.fence("they would lose the data of a resource")
			}
		} else if part.Kind() == ir.DistinctAttr {
			distincts = append(distincts, part)
			w.mention(part, inOneText)
		} else if part.Kind().IsAffineExpr() {
			continue
		}
		body, _ := part.Body()
		work = append(append(work, part.Refs()...), body...)
	}
	// A node is newer than its parts, so inner ones are numbered before a text needs them.
	slices.SortFunc(distincts, func(a, b ir.Node) int { return int(a.ID()) - int(b.ID()) })
	for _, distinct := range distincts {
		w.distincts[distinct] = w.index(distinct)
	}
	spelled, err := text.AppendEmbedded(nil, n, w.distincts)
	must(err)
	if slices.Contains(spelled, 0) {
		fail("cannot write bytecode: the text of %v has a null character", n)
	}
	w.node = append(append(w.node, spelled...), 0)
}

func (w *writer) locationIndex(loc ir.Location) int {
	file, line, col := loc.AsPosition()
	recent := &w.positions[(file.ID()+line*7+col)%uint32(len(w.positions))]
	if recent.index != 0 && recent.loc == loc {
		return recent.index - 1
	}
	var index int
	if file.IsNil() {
		index = w.index(loc.Attr(w.ctx).Node)
	} else {
		w.position(file.Node, int64(line), int64(col))
		index = w.addEntry(&w.attrs, "builtin", 0, "", true)
	}
	recent.loc, recent.index = loc, index+1
	return index
}

func (w *writer) position(file ir.Node, line, col int64) {
	w.code(locPosition, file)
	w.node.uint(uint64(line))
	w.node.uint(uint64(col))
}

// reference is [writer.index] for a node that another entry is about to refer to.
func (w *writer) reference(n ir.Node) int {
	if n.Kind() == ir.DistinctAttr {
		w.mention(n, byReference)
	}
	return w.index(n)
}

func (w *writer) ref(n ir.Node) { w.node.count(w.reference(n)) }

func (w *writer) typ(t ir.Type) { w.ref(t.Node) }

func (w *writer) attr(a ir.Attribute) { w.ref(a.Node) }

func (w *writer) optionalAttr(a ir.Attribute) {
	if a.IsNil() {
		w.node.count(0)
	} else {
		w.node.flagged(w.reference(a.Node), true)
	}
}

// code writes the code of a builtin type or attribute, and the references that follow it.
func (w *writer) code(code int, refs ...ir.Node) {
	w.node.count(code)
	for _, n := range refs {
		w.ref(n)
	}
}

// refs writes a list of references, which starts with its length as a node does with its code.
func (w *writer) refs(nodes []ir.Node) { w.code(len(nodes), nodes...) }

// codeWith writes code, or the next code and then extra if that is not nil.
func (w *writer) codeWith(code int, extra ir.Attribute) {
	if extra.IsNil() {
		w.code(code)
	} else {
		w.code(code+1, extra.Node)
	}
}

func (w *writer) shapeAndElem(t ir.Type) {
	w.node.count(t.Rank())
	for _, size := range t.Shape() {
		w.node.int(size)
	}
	w.typ(t.Elem())
}

// builtinType writes t, if it has an encoding.
func (w *writer) builtinType(t ir.Type) bool {
	switch t.Kind() {
	case ir.IntegerType:
		w.code(typeInteger)
		w.node.count(t.Width()<<2 | int(t.Signedness()))
	case ir.IndexType:
		w.code(typeIndex)
	case ir.FloatType:
		i := slices.Index(floatFormats[:], t.Format())
		if i < 0 {
			return false
		}
		w.code(typeFirstFloat + i)
	case ir.NoneType:
		w.code(typeNone)
	case ir.FunctionType:
		w.code(typeFunction)
		w.refs(ir.Nodes(t.Inputs()))
		w.refs(ir.Nodes(t.Results()))
	case ir.ComplexType:
		w.code(typeComplex, t.Elem().Node)
	case ir.TupleType:
		w.code(typeTuple)
		w.refs(t.Refs())
	case ir.VectorType:
		if t.IsScalable() {
			w.code(typeScalableVector)
			w.node.count(t.Rank())
			for i := range t.Rank() {
				w.node.bool(t.IsScalableDim(i))
			}
		} else {
			w.code(typeVector)
		}
		w.shapeAndElem(t)
	case ir.RankedTensorType:
		w.codeWith(typeTensor, t.Encoding())
		w.shapeAndElem(t)
	case ir.UnrankedTensorType:
		w.code(typeUnrankedTensor, t.Elem().Node)
	case ir.MemRefType:
		w.codeWith(typeMemRef, t.MemorySpace())
		w.shapeAndElem(t)
		layout := t.Layout()
		if layout.IsNil() {
			layout = w.ctx.IdentityMap(t.Rank()).Attribute
		}
		w.attr(layout)
	case ir.UnrankedMemRefType:
		w.codeWith(typeUnrankedMemRef, t.MemorySpace())
		w.typ(t.Elem())
	default:
		return false
	}
	return true
}

// builtinAttr writes a, if it has an encoding.
func (w *writer) builtinAttr(a ir.Attribute) bool {
	switch refs := a.Refs(); a.Kind() {
	case ir.UnitAttr:
		w.code(attrUnit)
	case ir.IntegerAttr:
		w.code(attrInteger, refs...)
		w.bits(a)
	case ir.FloatAttr:
		w.code(attrFloat, refs...)
		w.bits(a)
	case ir.StringAttr:
		w.code(attrString + len(refs))
		if w.node.count(w.stringIndex(a.Text())); len(refs) > 0 {
			w.ref(refs[0])
		}
	case ir.TypeAttr:
		w.code(attrType, refs...)
	case ir.ArrayAttr:
		w.code(attrArray)
		w.refs(refs)
	case ir.DictionaryAttr:
		w.code(attrDictionary)
		w.code(len(refs)/2, refs...)
	case ir.SymbolRefAttr:
		if len(refs) == 1 {
			w.code(attrFlatSymbolRef, refs...)
			break
		}
		w.code(attrSymbolRef, refs[0])
		w.node.count(len(refs) - 1)
		for _, name := range refs[1:] {
			w.attr(w.ctx.SymbolRef(name.Text()))
		}
	case ir.DenseArrayAttr:
		w.code(attrDenseArray)
		w.denseArray(a)
	case ir.DenseStringsAttr:
		w.code(attrDenseStrings, refs[0])
		w.node.uint(uint64(a.Ints()[0]))
		for _, s := range refs[1:] {
			w.node.count(w.stringIndex(s.Text()))
		}
	case ir.DenseResourceAttr:
		w.code(attrDenseResource, refs...)
		w.node.count(w.resourceIndex(a.Resource()))
	case ir.SparseAttr:
		w.code(attrSparse, refs...)
	case ir.DistinctAttr:
		w.code(attrDistinct, refs...)
	default:
		return w.builtinLocation(a)
	}
	return true
}

func (w *writer) bits(a ir.Attribute) {
	switch words, width := a.Ints(), a.Type().Width(); {
	case width <= 8:
		w.node.byte(byte(words[0]))
	case width <= 64:
		w.node.int(words[0])
	default:
		for len(words) > 1 && words[len(words)-1] == 0 {
			words = words[:len(words)-1]
		}
		w.node.count(len(words))
		for _, word := range words {
			w.node.int(word)
		}
	}
}

func (w *writer) builtinLocation(a ir.Attribute) bool {
	switch refs, ints := a.Refs(), a.Ints(); a.Kind() {
	case ir.UnknownLoc:
		w.code(locUnknown)
	case ir.FileLoc:
		if slices.Equal(ints[:2], ints[2:]) {
			w.position(refs[0], ints[0], ints[1])
			break
		}
		w.code(locRange, refs...)
		if ints[0] == ints[2] {
			ints = []int64{ints[0], ints[1], ints[3]}
		}
		w.node.count(len(ints))
		for _, x := range ints {
			w.node.uint(uint64(x))
		}
	case ir.NameLoc:
		w.code(locName, refs...)
	case ir.CallSiteLoc:
		w.code(locCallSite, refs...)
	case ir.FusedLoc:
		if refs[0].IsNil() {
			w.code(locFused)
			w.refs(refs[1:])
		} else {
			w.code(locFusedWithMetadata)
			w.refs(refs[1:])
			w.ref(refs[0])
		}
	default:
		return false
	}
	return true
}
