package bytecode

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// A property is one of the fields that hold an operation's inherent attributes.
// They have no names in a file, so both sides must derive the same list.
type property struct {
	name   string
	form   form
	spec   *schema.Attr
	groups int // that segment sizes measure
}

type form uint8

const (
	formAttr form = iota
	formOptionalAttr
	formSizesAttr // segment sizes, as an attribute
	formSizes     // segment sizes, as a sparse array
	formInteger
	formOptionalInteger
	formBool
	formUnit
	formString
	formUnknown // a native property that has its own code
)

// layoutOf returns the properties of an operation: attributes by name, then native
// properties as declared, then segment sizes.
func layoutOf(def *ir.OpDef, version uint64) []property {
	if def.Schema == nil || def.Is(ir.Legacy) {
		return nil
	}
	var attrs, natives []property
	for i := range def.Schema.Attrs {
		switch a := &def.Schema.Attrs[i]; {
		case a.Native:
			natives = append(natives, property{name: a.Name, form: nativeForm(a), spec: a})
		case a.Optional || a.Default != "":
			attrs = append(attrs, property{name: a.Name, form: formOptionalAttr, spec: a})
		default:
			attrs = append(attrs, property{name: a.Name, form: formAttr, spec: a})
		}
	}
	addSizes := func(name, oldName string, groups []schema.Value) {
		if version >= versionSparseSegments {
			natives = append(natives, property{name: name, form: formSizes, groups: len(groups)})
		} else { // they were an attribute, sorted under another name
			attrs = append(attrs, property{name: oldName, form: formSizesAttr, groups: len(groups)})
		}
	}
	if def.Is(ir.OperandSegments) {
		addSizes(ir.OperandSegmentSizes, oldOperandSizes, def.Schema.Operands)
	}
	if def.Is(ir.ResultSegments) {
		addSizes(ir.ResultSegmentSizes, oldResultSizes, def.Schema.Results)
	}
	slices.SortFunc(attrs, func(a, b property) int { return strings.Compare(a.name, b.name) })
	for i := range attrs {
		attrs[i].name = presentName(def, attrs[i].name)
	}
	return append(attrs, natives...)
}

const oldOperandSizes, oldResultSizes = "operand_segment_sizes", "result_segment_sizes"

func presentName(def *ir.OpDef, name string) string {
	switch {
	case name == oldOperandSizes && def.Is(ir.OperandSegments) && !def.Is(ir.Legacy):
		return ir.OperandSegmentSizes
	case name == oldResultSizes && def.Is(ir.ResultSegments):
		return ir.ResultSegmentSizes
	}
	return name
}

func nativeForm(a *schema.Attr) form {
	switch k := a.Constraint; {
	case k == nil:
	case a.IsOptionalInteger():
		return formOptionalInteger
	case k.Enum != nil || k.Storage == "IntegerAttr" && k.Type != "":
		return formInteger
	case k.Storage == "BoolAttr":
		return formBool
	case k.Storage == "UnitAttr":
		return formUnit
	case k.Storage == "StringAttr":
		return formString
	}
	return formUnknown
}

func isNative(def *ir.OpDef, e ir.NamedAttr) bool {
	spec := def.Attr(e.Name())
	return spec != nil && spec.Native
}

// isUpstream reports whether LLVM defines the operation too.
func isUpstream(c *ir.Context, def *ir.OpDef) bool {
	return def.Schema != nil && c.Release != 0 && !slices.Contains(c.AddedDialects(), def.Dialect)
}

// integerType returns the type of a property that holds an integer.
func (p *property) integerType(c *ir.Context) ir.Type {
	if enum := p.spec.Constraint.Enum; enum != nil {
		return c.Int(enum.Width)
	}
	return c.TypeLiteral(p.spec.Constraint.Type)
}

// propertyTable reads a list of blobs, each of which holds the properties of some operations.
func (r *reader) propertyTable(in cursor) {
	if r.cursor, r.propertyFile = in, in.file; r.left() == 0 {
		return
	}
	r.properties = list(r, func() span {
		blob := r.part(r.uint())
		return span{blob.at, len(blob.file)}
	})
	if r.left() > 0 {
		fail("Broken properties section: didn't exhaust the offsets table")
	}
}

// opAttributes reads the references to an operation's attributes and properties,
// and returns its one dictionary. The properties of an unregistered one go to r.state.
func (r *reader) opAttributes(name *opName, parts byte) ir.Attribute {
	var given ir.Attribute
	if r.goal == asOutline {
		if parts&hasAttrs != 0 {
			r.uint()
		}
		return r.ctx.Dictionary(nil)
	}
	if parts&hasAttrs != 0 {
		given = r.attr()
		expect(given.Kind() == ir.DictionaryAttr, "DictionaryAttr", given)
	}
	var blob *span
	key := uint64(given.ID())
	if parts&hasProperties != 0 {
		if r.version < versionProperties {
			fail("bytecode version %d cannot have properties", r.version)
		}
		index := r.uint()
		blob, key = item(r.properties, index, "properties"), key|(index+1)<<32
	}
	def := name.def
	// Before version 5, LLVM's operations have no place for a native property.
	lacksNatives := r.version < versionProperties && name.isUpstream
	if (blob != nil && name.wasRegistered || lacksNatives) && !given.IsNil() {
		r.state.Props = def.ShadowedIn(given.Entries())
	}
	dictionary, known := name.dictionaries[key]
	if known && (blob == nil || def.Schema != nil) {
		return dictionary
	}

	var entries []ir.NamedAttr
	if !known {
		r.charge(64 + 32*len(name.layout))
		for _, p := range name.layout {
			if p.groups > 0 {
				entries = append(entries, r.ctx.Named(p.name, r.ctx.DenseI32Array(make([]int64, p.groups))))
			}
		}
		if entries = r.appendEntries(entries, def, given); lacksNatives {
			entries = slices.DeleteFunc(entries, func(e ir.NamedAttr) bool { return isNative(def, e) })
		}
	}
	if blob != nil {
		outer := r.cursor
		r.cursor = cursor{r.propertyFile[:blob.end], blob.start}
		entries = r.appendProperties(entries, name)
		if r.left() > 0 {
			fail("the properties of '%s' do not fit its definition", def.Name)
		}
		r.cursor = outer
	}
	if !known {
		dictionary = def.Attributes(entries)
		name.dictionaries[key] = dictionary
	}
	return dictionary
}

func (r *reader) appendEntries(entries []ir.NamedAttr, def *ir.OpDef, dictionary ir.Attribute) []ir.NamedAttr {
	r.charge(32 * len(dictionary.Entries()))
	for _, e := range dictionary.Entries() {
		if name := presentName(def, r.nameText(e.Key)); name != e.Name() {
			e.Key = r.ctx.Str(name)
		}
		entries = append(entries, e)
	}
	return entries
}

func (r *reader) appendProperties(entries []ir.NamedAttr, name *opName) []ir.NamedAttr {
	def := name.def
	switch {
	case name.wasRegistered && def.Schema == nil:
		fail("the properties of '%s' cannot be read without its definition%s: use text%s",
			printable(def.Name), r.ctx.Elsewhere(def.Name), r.olderVersionAdvice())
	case name.wasRegistered && name.isUnlike:
		fail("LLVM %d stores the properties of '%s' otherwise than LLVM %d", r.release, def.Name, max(r.ctx.Release, baseRelease))
	case name.wasRegistered:
		for i := range name.layout {
			if p, value := &name.layout[i], r.property(def, &name.layout[i]); !value.IsNil() {
				entries = append(entries, r.ctx.Named(p.name, value))
			}
		}
		return entries
	case def.Schema == nil:
		r.state.Props = r.attr()
		return entries
	}
	// The producer did not know the operation, and kept what <{...}> gave it.
	given := r.attr()
	expect(given.Kind() == ir.DictionaryAttr, "DictionaryAttr", given)
	inherent := slices.DeleteFunc(r.appendEntries(nil, def, given), func(e ir.NamedAttr) bool { return !def.IsInherent(e.Name()) })
	return append(entries, inherent...)
}

// olderVersionAdvice suggests a version without properties, unless the file has types or
// attributes that no version would make readable.
func (r *reader) olderVersionAdvice() string {
	isForeign := func(e entry) bool { return e.encoding == asForeign }
	if slices.ContainsFunc(r.attrs.entries, isForeign) || slices.ContainsFunc(r.types.entries, isForeign) {
		return ""
	}
	return ", or bytecode of version 4"
}

func (r *reader) property(def *ir.OpDef, p *property) ir.Attribute {
	c := r.ctx
	switch p.form {
	case formAttr:
		return r.attr()
	case formOptionalAttr:
		return r.optionalAttr()
	case formSizesAttr:
		a := r.attr()
		expect(a.ArrayElem().IsInt(32), "DenseI32ArrayAttr", a)
		if len(a.IntValues()) > p.groups {
			fail("size mismatch for operand/result_segment_size")
		}
		sizes := make([]int64, p.groups)
		copy(sizes, a.IntValues())
		return c.DenseI32Array(sizes)
	case formSizes:
		return c.DenseI32Array(r.sparseArray(p.groups))
	case formInteger:
		return c.Integer(p.integerType(c), int64(r.uint()))
	case formOptionalInteger:
		if !r.bool() {
			return c.Array(nil)
		}
		return c.Array([]ir.Attribute{c.Integer(p.integerType(c), int64(r.uint()))})
	case formBool, formUnit:
		if set := r.bool(); !set || p.form == formBool {
			return c.Bool(set)
		}
		return c.Unit()
	case formString:
		return r.stringAttr()
	}
	fail("property '%s' of '%s' has its own encoding, which is not supported: use text instead", p.name, def.Name)
	return ir.Attribute{}
}

// sparseArray reads so many integers: the first few, or those that are not zero,
// each with its index in the low bits.
func (r *reader) sparseArray(length int) []int64 {
	values := make([]int64, length)
	count, isSparse := r.flagged()
	if count > uint64(length) {
		fail("trying to read an array of %d but only %d storage available.", count, length)
	}
	var indexBits uint64
	if isSparse && count > 0 {
		if indexBits = r.uint(); indexBits > 8 {
			fail("reading sparse array with indexing above 8 bits: %d", indexBits)
		}
	}
	for i := range count {
		x := r.uint()
		if isSparse {
			i = x & (1<<indexBits - 1)
		}
		*item(values, i, "segment") = int64(int32(x >> indexBits))
	}
	return values
}

func (out *buffer) sparseArray(values []int64) {
	count, last := 0, 0
	for i, x := range values {
		if x != 0 {
			count, last = count+1, i
		}
	}
	if last > math.MaxUint8 || count > len(values)/2 {
		out.flagged(len(values), false)
		for _, x := range values {
			out.uint(uint64(x))
		}
		return
	}
	if out.flagged(count, true); count == 0 {
		return
	}
	indexBits := bits.Len(uint(last))
	out.count(indexBits)
	for i, x := range values {
		if x != 0 {
			out.uint(uint64(x)<<indexBits | uint64(i))
		}
	}
}

// fits reports whether the property's form can hold a, which is nil if absent.
func (p *property) fits(a ir.Attribute) bool {
	switch p.form {
	case formAttr:
		return !a.IsNil()
	case formOptionalAttr:
		return true
	case formSizes, formSizesAttr:
		return a.ArrayElem().IsInt(32) && len(a.IntValues()) == p.groups
	case formInteger:
		return a.Kind() == ir.IntegerAttr && a.Type() == p.integerType(a.Context())
	case formOptionalInteger:
		items := a.Elems()
		return a.Kind() == ir.ArrayAttr && (len(items) == 0 ||
			len(items) == 1 && items[0].Kind() == ir.IntegerAttr && items[0].Type() == p.integerType(a.Context()))
	case formBool:
		return a.IsBool()
	case formUnit:
		return a.Kind() == ir.UnitAttr || a.IsBool() && !a.Bool()
	case formString:
		return a.Kind() == ir.StringAttr && len(a.Refs()) == 0
	}
	return false
}

// attrRefs are the indices of an operation's dictionary and properties, each plus
// one, or 0 for none.
type attrRefs struct{ dictionary, properties int }

// opAttributes divides the attributes of op into properties and the rest. Those that
// the properties cannot hold all stay in the dictionary, where readers accept them.
func (w *writer) opAttributes(op ir.Operation, name *writtenName) attrRefs {
	attrs := op.Attrs()
	key := uint64(attrs.ID()) | uint64(op.Props().ID())<<32
	refs, known := name.attrs[key]
	if known {
		return refs
	}
	asProperties := w.version >= versionProperties && name.usesProperties
	for i := range name.layout {
		asProperties = asProperties && name.layout[i].fits(attrs.Get(name.layout[i].name))
	}
	lacksNatives := w.version < versionProperties && name.isUpstream
	rest := slices.DeleteFunc(slices.Clone(attrs.Entries()), func(e ir.NamedAttr) bool {
		if asProperties {
			return op.Def().IsInherent(e.Name())
		}
		if isNative(op.Def(), e) && e.Value != op.Def().Attributes(nil).Get(e.Name()) {
			if lacksNatives {
				fail("bytecode version %d cannot hold the property '%s' of '%s': use version 5 or later", w.version, e.Name(), op.Name())
			} else if !w.forMLIROpt {
				w.fence("they would take the property %s of %s for an attribute", e.Name(), op.Name())
			}
		}
		return lacksNatives && isNative(op.Def(), e)
	})
	if rest = op.WithShadowed(rest); len(op.Shadowed()) > 0 && !asProperties && !lacksNatives {
		fail("bytecode cannot keep the attribute '%s' of '%s' apart from the property of that name: use text instead",
			op.Shadowed()[0].Name(), op.Name())
	}
	var unregistered ir.Attribute
	if op.Def().Schema == nil {
		unregistered = op.Props()
	}
	if len(rest) > 0 {
		refs.dictionary = 1 + w.index(w.ctx.Dictionary(rest).Node)
	}

	if asProperties {
		for i := range name.layout {
			w.property(name.layout[i].form, attrs.Get(name.layout[i].name))
		}
	} else if !unregistered.IsNil() {
		if w.version < versionProperties {
			fail("bytecode version %d cannot hold the properties of the unregistered operation '%s'", w.version, op.Name())
		}
		w.attr(unregistered)
	}
	if len(w.node) > 0 {
		w.properties.count(len(w.node))
		w.properties, w.node = append(w.properties, w.node...), w.node[:0]
		w.numProperties++
		refs.properties = w.numProperties
	}
	name.attrs[key] = refs
	return refs
}

func (w *writer) property(f form, a ir.Attribute) {
	switch f {
	case formAttr, formSizesAttr:
		w.attr(a)
	case formOptionalAttr:
		w.optionalAttr(a)
	case formSizes:
		w.node.sparseArray(a.IntValues())
	case formInteger:
		w.node.uint(a.Uint())
	case formOptionalInteger:
		if w.node.bool(len(a.Elems()) > 0); len(a.Elems()) > 0 {
			w.node.uint(a.Elems()[0].Uint())
		}
	case formString:
		w.node.count(w.stringIndex(a.Text()))
	default:
		w.node.bool(a.Kind() == ir.UnitAttr || a.Bool())
	}
}
