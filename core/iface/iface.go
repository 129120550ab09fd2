// Package iface answers what generic code asks of an operation: its effects, whether it may
// be speculated, its constant value, and how control and values pass through it.
//
// The answers come from the traits in its schema and, where those do not suffice, from a
// [Model] in its dialect. Nothing here knows an operation by name. Unless a function says
// otherwise, the operation need not be valid.
package iface

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Hooks is a dialect's models. Put the value in [ir.Dialect.Hooks].
type Hooks []Model

// A Model is what the schema cannot say about some operations. Each field is optional.
type Model struct {
	// Ops has their full names, with spaces between.
	Ops string

	// Trait, if not empty, adds the dialect's operations that have it. An operation gets the last model that covers it.
	Trait string

	// Effects adds to the effects that the schema declares.
	Effects func(op ir.Operation) Effects

	// Speculatable is for a ConditionallySpeculatable operation. It need not look
	// at nested operations.
	Speculatable func(op ir.Operation) bool

	// MayTrap is for an operation that its schema calls speculatable, though its behaviour is
	// undefined for some operands. It reports whether op could have such.
	MayTrap func(op ir.Operation) bool

	// MaySpoil is for a speculatable operation with one result, which is undefined for some operands, as a
	// slice that is out of bounds is. Only what needs that result then fails. It reports whether op could have such.
	MaySpoil func(op ir.Operation) bool

	// Constant is for a ConstantLike operation. By default the value is its only attribute.
	Constant func(op ir.Operation) ir.Attribute

	// PinsOperands says that the verifier looks at the operations that define the operands,
	// so that an equal value of another kind of operation may not take the place of one.
	PinsOperands bool

	// Needs reports whether op would not verify if inner, which is in one of its regions, were erased or merged
	// with an equal. It is asked about its children, and about deeper operations that have regions.
	Needs func(op, inner ir.Operation) bool

	// OuterSymbol is for an operation that seeks a symbol beyond the nearest table. It returns that symbol, or nil.
	OuterSymbol func(op ir.Operation, symbols *ir.SymbolTables) ir.Operation

	// Positive says that the result is an integer of at least 1.
	Positive bool

	// Edges is required by RegionBranchOpInterface. It appends the operation's edges,
	// those from Parent first and then region by region.
	Edges func(op ir.Operation, edges []Edge) []Edge

	// Forwarded gives the operands that a terminator passes along an [Edge].
	// By default they are its last operand group.
	Forwarded func(terminator ir.Operation) Span

	// Choose backs [Chosen].
	Choose func(op ir.Operation, first ir.Attribute) int

	// Visibility is for a symbol whose visibility is not that of its attribute.
	Visibility func(op ir.Operation) string

	// Loop is for LoopLikeOpInterface. By default a loop carries no values.
	Loop func(op ir.Operation) Loop
}

// Names reports whether a list with spaces between its names has the given one.
func Names(list, name string) bool {
	for start, end := 0, 0; start < len(list); start = end + 1 {
		for end = start; end < len(list) && list[end] != ' '; {
			end++
		}
		if list[start:end] == name {
			return true
		}
	}
	return false
}

// facts is what is known of one kind of operation in one context.
type facts struct {
	Model
	effects     Effects // all of its own, if fixed
	fixed       bool
	recursive   bool // it has those of nested operations too
	isConstant  bool
	isRemovable bool // it is neither a terminator nor a symbol

	valueKey ir.Attribute // the name of a constant's only attribute
}

func factsOf(def *ir.OpDef) *facts {
	if f, ok := def.Interfaces.(*facts); ok {
		return f
	}
	return learn(def)
}

func learn(def *ir.OpDef) *facts {
	f := &facts{recursive: def.Has("RecursiveMemoryEffects"), isConstant: def.Has("ConstantLike")}
	hooks := ir.HooksOf[Hooks](def.Dialect)
	for i := range hooks {
		if def.Schema != nil && (Names(hooks[i].Ops, def.Name) || hooks[i].Trait != "" && def.Has(hooks[i].Trait)) {
			f.Model = hooks[i]
		}
	}
	if f.isConstant && len(def.Schema.Attrs) == 1 {
		f.valueKey = def.Context().Str(def.Schema.Attrs[0].Name)
	}
	f.isRemovable = !def.Is(ir.Terminator | ir.Symbol)
	switch f.fixed = true; {
	case def.Schema != nil && def.Schema.Hooks&schema.HookEffects != 0 && f.Effects == nil && len(def.Schema.Effects) == 0:
		f.effects = UnknownEffects
	case def.Has("MemoryEffectOpInterface"):
		f.effects, f.fixed = declaredEffects(def, ir.Operation{})
		f.fixed = f.fixed && f.Effects == nil && !def.Has("DestinationStyleOpInterface")
	case !f.recursive:
		f.effects = UnknownEffects
	}
	def.Interfaces = f
	return f
}

// OuterSymbol returns what op's [Model.OuterSymbol] does, or nil.
func OuterSymbol(op ir.Operation, symbols *ir.SymbolTables) ir.Operation {
	if find := factsOf(op.Def()).OuterSymbol; find != nil {
		return find(op, symbols)
	}
	return ir.Operation{}
}

// Visibility returns "private", "nested", or for a public symbol "public" or "".
func Visibility(symbol ir.Operation) string {
	if own := factsOf(symbol.Def()).Visibility; own != nil {
		return own(symbol)
	}
	return symbol.Attr(ir.SymbolVisibility).Text()
}

// HasEdges reports whether operations of a kind have [Model.Edges].
func HasEdges(def *ir.OpDef) bool { return factsOf(def).Edges != nil }

// PinsOperands returns op's [Model.PinsOperands].
func PinsOperands(op ir.Operation) bool { return factsOf(op.Def()).PinsOperands }

// IsPinned reports whether v has a user that [PinsOperands].
func IsPinned(v ir.Value) bool {
	for use := range v.Uses() {
		if PinsOperands(use.Owner) {
			return true
		}
	}
	return false
}
