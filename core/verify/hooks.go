package verify

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Hooks is a dialect's code for the rules that its schema cannot state. Put the
// value, not a pointer, in [ir.Dialect.Hooks]. Each field maps a full name to a
// hook, or to nil, and may itself be nil. A missing hook passes; [Missing]
// lists such hooks.
//
// A hook may rely on all that was checked before it for its own operation:
// counts, segment sizes, the schema's constraints and earlier traits. Other
// operations, including its parent's regions and the symbols it names, may be
// in any state.
type Hooks struct {
	// Op is for ops with [schema.HookVerify]. It runs after the traits, and
	// before anything nested is verified: regions and blocks may be empty.
	Op func(op string) Check

	// Regions is for ops with [schema.HookVerifyRegions]. It runs last, when
	// nested operations are valid and blocks have their terminators.
	Regions func(op string) Check

	// WithMemo takes the place of Regions for an op that has that hook, and
	// otherwise of Op, where a check would repeat the work of earlier ones.
	WithMemo func(op string) MemoCheck

	// WithSymbols takes the place of Op for a check that looks up symbols.
	WithSymbols func(op string) SymbolCheck

	// SymbolUses is for ops with [schema.HookVerifySymbolUses]. It runs when
	// all else in the symbol table around the op has been verified.
	SymbolUses func(op string) SymbolCheck

	// Trait and RegionTrait check a trait or an interface that this package
	// leaves to a dialect, before and after the nested operations. They are
	// sought in the op's dialect and then in all others that are not lazy.
	Trait, RegionTrait func(trait string) TraitCheck

	// Markers has the traits and interfaces of the dialect's own that have no check,
	// with spaces between.
	Markers string

	// Facts answers the questions that the checks of interfaces ask.
	Facts func(op string) Facts

	// Node is for types and attributes with [schema.HookVerify]. It runs after
	// the constraints of the parameters; see [Errorf].
	Node func(name string) NodeCheck

	// Attribute checks a discardable attribute whose name starts with the
	// dialect's, such as "gpu.container_module". It runs before all other
	// checks of the operation, which may be of any dialect or unregistered.
	Attribute func(name string) AttrCheck

	// ArgAttribute and ResultAttribute do so for the attributes of a
	// function's arguments and results.
	ArgAttribute, ResultAttribute func(name string) ParamAttrCheck

	// UnknownOps admits operations that carry the dialect's prefix but are not
	// in its schema. Upstream's llvm, nvvm, rocdl and shape dialects do so.
	UnknownOps bool
}

type (
	// A Check returns an operation's first fault, as from [ir.Operation.Errorf].
	Check func(op ir.Operation) error

	// A MemoCheck is a Check that may keep what it learns of the IR in memo,
	// which is nil at first and which its dialect's checks share for one run.
	MemoCheck func(op ir.Operation, memo *any) error

	// A SymbolCheck checks the symbols that op refers to.
	SymbolCheck func(op ir.Operation, symbols *ir.SymbolTables) error

	// A TraitCheck checks one of op's traits, whose Args it may read.
	TraitCheck func(op ir.Operation, trait *schema.Trait) error

	// A NodeCheck returns the first fault of a type or an attribute.
	NodeCheck func(n ir.Node) error

	// An AttrCheck checks a discardable attribute of op.
	AttrCheck func(op ir.Operation, attr ir.NamedAttr) error

	// A ParamAttrCheck checks an attribute of the function's argument or
	// result with that index.
	ParamAttrCheck func(function ir.Operation, index int, attr ir.NamedAttr) error
)

// Facts is what the checks of an op's interfaces need to know about it. A field
// with a default may be left out; the others are required by their interface.
type Facts struct {
	// CastCompatible is required by CastOpInterface.
	CastCompatible func(from, to ir.Type) bool

	// SliceRank gives how many offsets, sizes and strides an op with the
	// OffsetSizeAndStrideOpInterface takes. By default each is the rank of the
	// operand "dest", or else of "source".
	SliceRank func(op ir.Operation) (offsets, sizes, strides int)

	// FunctionType is for FunctionOpInterface. By default it reads the builtin
	// function type in the attribute "function_type".
	FunctionType func(op ir.Operation) (inputs, results []ir.Type)

	// CheckType runs first among the checks of FunctionOpInterface. CheckBody
	// runs last, in place of matching the entry block against the inputs.
	CheckType, CheckBody Check

	// IsDeclaration reports whether a symbol is a declaration, and so must not
	// be public. By default none is.
	IsDeclaration func(op ir.Operation) bool

	// Explain may say why op broke one of its schema's rules. That error comes
	// before the usual "failed to verify that". By default there is none.
	Explain TraitCheck
}

// Errorf returns an error without a location, for a [NodeCheck]. The format is
// that of [ir.Sprintf].
func Errorf(format string, args ...any) error { return ir.Errorf(ir.Location{}, format, args...) }

func find[T any](table func(string) T, name string) (hook T) {
	if table != nil {
		hook = table(name)
	}
	return hook
}
