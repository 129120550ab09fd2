package ir

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/schema"
)

// Names of the attributes that hold the lengths of an operation's groups.
const (
	OperandSegmentSizes = "operandSegmentSizes"
	ResultSegmentSizes  = "resultSegmentSizes"

	// LegacySegmentSizes is OperandSegmentSizes for a [Legacy] operation. It holds
	// dense elements, not a dense array.
	LegacySegmentSizes = "operand_segment_sizes"
)

// Traits is the set of those traits that hot paths ask about. For any other,
// use [OpDef.Has].
type Traits uint16

const (
	Terminator Traits = 1 << iota
	NoTerminator
	SingleBlock
	IsolatedFromAbove
	GraphRegions
	SymbolTable
	Symbol
	OperandSegments
	ResultSegments

	// Legacy marks an operation of January 2021. It has no properties and no custom
	// syntax, and its lists of static indices are arrays of integer attributes.
	Legacy
)

func traitNamed(name string) Traits {
	switch name {
	case "Terminator":
		return Terminator
	case "NoTerminator":
		return NoTerminator
	case "SingleBlock":
		return SingleBlock
	case "IsolatedFromAbove":
		return IsolatedFromAbove
	case "HasOnlyGraphRegion":
		return GraphRegions
	case "SymbolTable":
		return SymbolTable
	case "Symbol":
		return Symbol
	case "AttrSizedOperandSegments":
		return OperandSegments
	case "AttrSizedResultSegments":
		return ResultSegments
	case "Legacy":
		return Legacy
	}
	return 0
}

// An OpDef is what a context knows of an operation's name.
type OpDef struct {
	Name    string
	Dialect *Dialect   // nil if the context lacks the dialect
	Schema  *schema.Op // nil if the operation is unregistered

	// These are where packages text, verify, iface and rewrite keep what they
	// derive from the schema and the dialect's hooks.
	Syntax, Verifier, Interfaces, Rewrites any

	// Each group is one value, so group i is value i.
	singleOperands, singleResults bool

	hasNatives bool // some property is native

	ctx      *Context
	id       uint32
	traits   Traits
	defaults Attribute // a dictionary; nil until first needed

	hasAlternatives bool // some native property has one; set along with defaults
}

// ID returns d's number among the definitions of its context.
func (d *OpDef) ID() uint32 { return d.id }

// OpDef returns the definition for a full operation name. An unknown name gets
// one too, without a Schema.
func (c *Context) OpDef(name string) *OpDef {
	if def := c.defNamed[name]; def != nil {
		return def
	}
	dialect := c.DialectOf(name)
	if dialect != nil {
		// A lazy dialect's code may have yet to be compiled. That must show before it has an
		// operation, and not in the middle of an edit.
		dialect.AllHooks()
	}
	c.spend(int64(160 + len(name)))
	def := &OpDef{Name: strings.Clone(name), Dialect: dialect, ctx: c, id: uint32(len(c.defs))}
	if def.Dialect != nil {
		def.Schema = def.Dialect.Op(def.Name)
	}
	if def.Schema != nil {
		for i := range def.Schema.Traits {
			def.traits |= traitNamed(def.Schema.Traits[i].Name)
		}
		def.singleOperands = !def.Is(OperandSegments) && allSingle(def.Schema.Operands)
		def.singleResults = !def.Is(ResultSegments) && allSingle(def.Schema.Results)
		def.hasNatives = slices.ContainsFunc(def.Schema.Attrs, func(a schema.Attr) bool { return a.Native })
	}
	c.defs = append(c.defs, def)
	c.defNamed[def.Name] = def
	return def
}

func allSingle(groups []schema.Value) bool {
	return !slices.ContainsFunc(groups, func(g schema.Value) bool { return g.Arity != schema.Single })
}

// Context returns the context that d belongs to.
func (d *OpDef) Context() *Context { return d.ctx }

// Is reports whether the operation has any of the traits.
func (d *OpDef) Is(traits Traits) bool { return d.traits&traits != 0 }

// Has reports whether the operation has the named trait or interface.
func (d *OpDef) Has(trait string) bool { return d.Schema != nil && d.Schema.Has(trait) }

// ImplicitTerminator returns the name of the terminator that the operation's custom
// form may leave out, or "".
func (d *OpDef) ImplicitTerminator() string {
	if d.Schema != nil {
		if t := d.Schema.Trait("SingleBlockImplicitTerminator"); t != nil && len(t.Args) > 0 {
			return t.Args[0]
		}
	}
	return ""
}

// Attr returns the schema of the named inherent attribute, or nil.
func (d *OpDef) Attr(name string) *schema.Attr {
	if d.Schema != nil {
		for i := range d.Schema.Attrs {
			if d.Schema.Attrs[i].Name == name {
				return &d.Schema.Attrs[i]
			}
		}
	}
	return nil
}

// IsInherent reports whether an attribute of that name is one of the
// operation's properties, as opposed to a discardable one.
func (d *OpDef) IsInherent(name string) bool {
	if d.Is(Legacy) {
		return false
	}
	return d.Attr(name) != nil ||
		d.Is(OperandSegments) && name == OperandSegmentSizes ||
		d.Is(ResultSegments) && name == ResultSegmentSizes
}

// OperandSegmentsAttr returns the attribute that gives the operation's operand
// groups these lengths.
func (d *OpDef) OperandSegmentsAttr(sizes []int64) NamedAttr {
	c := d.ctx
	if d.Is(Legacy) {
		return c.Named(LegacySegmentSizes, c.DenseInts(c.Vector([]int64{int64(len(sizes))}, c.Int(32), nil), sizes))
	}
	return c.Named(OperandSegmentSizes, c.DenseI32Array(sizes))
}

// LegacySegments returns the lengths of the operand groups that a value of
// [LegacySegmentSizes] gives, or nil unless it has an integer for each.
func (d *OpDef) LegacySegments(sizes Attribute) []int64 {
	t := sizes.Type()
	if sizes.Kind() != DenseElementsAttr || !t.Elem().IsInteger() || t.Elem().Width() > 64 ||
		t.Rank() != 1 || t.NumElements() != int64(len(d.Schema.Operands)) {
		return nil
	}
	return sizes.IntValues()
}

// Attributes returns the dictionary that a new operation has when it is given
// entries: those, and the defaults of what they leave out.
func (d *OpDef) Attributes(entries []NamedAttr) Attribute {
	if d.defaults.IsNil() {
		var defaults []NamedAttr
		if d.Schema != nil {
			for _, a := range d.Schema.Attrs {
				if a.Default != "" && !a.Optional {
					defaults = append(defaults, d.ctx.Named(a.Name, d.ctx.AttrLiteral(a.Default)))
				}
				d.hasAlternatives = d.hasAlternatives || a.Alternative != ""
			}
		}
		d.defaults = d.ctx.Dictionary(defaults)
	}
	if len(entries) == 0 {
		return d.defaults
	}
	if len(d.defaults.Refs()) == 0 && !d.hasAlternatives {
		return d.ctx.Dictionary(entries)
	}
	var room [8]NamedAttr
	all := append(append(room[:0], d.defaults.Entries()...), entries...)
	if d.hasAlternatives {
		d.storeAlternatives(all)
	}
	return d.ctx.Dictionary(all)
}

// storeAlternatives turns each native property that is given as its alternative
// attribute into the integer that it is stored as.
func (d *OpDef) storeAlternatives(entries []NamedAttr) {
	for i, e := range entries {
		if e.Value.Kind() != DialectAttr {
			continue
		}
		if a := d.Attr(e.Name()); a != nil && e.Value.Is(a.Alternative) && a.Constraint != nil && a.Constraint.Enum != nil {
			entries[i].Value = d.ctx.Integer(d.ctx.Int(a.Constraint.Enum.Width), e.Value.Int())
		}
	}
}

// OperandRange returns where the schema's operand group i lies among count
// operands, given the operation's attributes. Where those contradict the
// schema, the range is cut to fit.
func (d *OpDef) OperandRange(i, count int, attrs Attribute) (start, end int) {
	if d.singleOperands && i < count {
		return i, i + 1
	}
	switch {
	case !d.Is(OperandSegments):
		return sharedRange(d.Schema.Operands, i, count)
	case d.Is(Legacy):
		return rangeAmong(d.LegacySegments(attrs.Get(LegacySegmentSizes)), i, count)
	}
	return sizedRange(attrs.Get(OperandSegmentSizes), i, count)
}

// ResultRange is [OpDef.OperandRange] for results.
func (d *OpDef) ResultRange(i, count int, attrs Attribute) (start, end int) {
	if d.singleResults && i < count {
		return i, i + 1
	}
	if d.Is(ResultSegments) {
		return sizedRange(attrs.Get(ResultSegmentSizes), i, count)
	}
	return sharedRange(d.Schema.Results, i, count)
}

func sizedRange(sizes Attribute, i, count int) (start, end int) {
	if sizes.Kind() != DenseArrayAttr {
		return 0, 0
	}
	return rangeAmong(sizes.n.ints, i, count)
}

func rangeAmong(sizes []int64, i, count int) (start, end int) {
	if i >= len(sizes) {
		return 0, 0
	}
	for _, size := range sizes[:i+1] {
		start, end = end, end+int(min(max(size, 0), int64(count-end)))
	}
	return start, end
}

// sharedRange divides the values that single groups leave over evenly among
// the other groups.
func sharedRange(groups []schema.Value, i, count int) (start, end int) {
	var variadic, before int
	for j := range groups {
		if groups[j].Arity != schema.Single {
			variadic++
			before += int(flag(j < i))
		}
	}
	share := 0
	if variadic > 0 {
		share = max(0, count-len(groups)+variadic) / variadic
	}
	start = i - before + before*share
	if groups[i].Arity == schema.Single {
		share = 1
	}
	return min(start, count), min(start+share, count)
}

// Group returns the index of the operand or result group with the given name.
// ok is false if there is none.
func (d *OpDef) Group(name string) (i int, isResult, ok bool) {
	if d.Schema == nil {
		return 0, false, false
	}
	for i := range d.Schema.Operands {
		if d.Schema.Operands[i].Name == name {
			return i, false, true
		}
	}
	for i := range d.Schema.Results {
		if d.Schema.Results[i].Name == name {
			return i, true, true
		}
	}
	return 0, false, false
}

// A Signature is what type inference and the schema's rules see of an
// operation, which need not exist yet.
type Signature struct {
	Def      *OpDef
	Operands []Type
	Results  []Type    // empty while they are being inferred
	Attrs    Attribute // a dictionary
	Regions  []Region
}

// Context returns the context of the operation.
func (s *Signature) Context() *Context { return s.Def.ctx }

// Attr returns the named attribute, or nil.
func (s *Signature) Attr(name string) Attribute { return s.Attrs.Get(name) }

// Types returns the types of the named operand or result group.
func (s *Signature) Types(name string) []Type {
	i, isResult, ok := s.Def.Group(name)
	switch {
	case !ok:
		return nil
	case isResult:
		start, end := s.Def.ResultRange(i, len(s.Results), s.Attrs)
		return s.Results[start:end]
	}
	start, end := s.Def.OperandRange(i, len(s.Operands), s.Attrs)
	return s.Operands[start:end]
}

// Type returns the first type of the named group, or nil.
func (s *Signature) Type(name string) Type {
	if types := s.Types(name); len(types) > 0 {
		return types[0]
	}
	return Type{}
}
