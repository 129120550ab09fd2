// Package schema describes dialects as data: their operations, types,
// attributes, enums and constraints. It knows nothing of the IR.
//
// Everything here is immutable once decoded and may be shared between
// contexts and goroutines. docs/schema.md defines the text form.
package schema

import "sync"

// An Op describes one operation.
type Op struct {
	Name  string // with the dialect: "gpu.all_reduce"
	Class string // in generated bindings: "AllReduceOp"
	Doc   string // for the bindings

	// Extension names the part of the dialect that defines the op, if it has parts.
	// A Class is unique only within one.
	Extension string

	Operands   []Value
	Results    []Value
	Attrs      []Attr // inherent attributes and native properties
	Regions    []Region
	Successors []Successor

	// Args lists operands and attributes in the order of their declaration,
	// which is the order of a builder's parameters.
	Args []Arg

	// Traits holds traits and interfaces in verification order: structural
	// ones, then those with a Rule, then the rest. The constraints of the op's
	// parts are checked between the first two.
	Traits  []Trait
	Effects []Effect

	// Infers says that builders need no result types: each result has a
	// Derived expression, or the op has HookInfer.
	Infers bool

	// LooseInference says that the dialect's code, not equality, decides
	// whether result types agree with the inferred ones.
	LooseInference bool

	// NamesResults says that the first value of each named result group is
	// printed with the group's name.
	NamesResults bool

	Format         string // declarative assembly format, if any
	DefaultDialect string // whose prefix ops in the regions leave out
	Hooks          Hook

	compiledOnce sync.Once
	compiled     any
}

// Compiled returns what compile makes of o's Format. Only the first call runs it.
func (o *Op) Compiled(compile func() any) any {
	o.compiledOnce.Do(func() { o.compiled = compile() })
	return o.compiled
}

// An Arg points into Op.Attrs or Op.Operands.
type Arg struct {
	IsAttr bool
	Index  int
}

// Arity says how many values a group of operands or results holds.
type Arity uint8

const (
	Single Arity = iota
	Optional
	Variadic
	Nested // a list of lists, whose lengths are in the attribute Value.SizesAttr
)

// A Value is a named group of operands or results.
type Value struct {
	Name       string // may be empty
	Arity      Arity
	Constraint *Constraint
	SizesAttr  string

	// Derived computes a result's type for a builder, from operands and
	// attributes alone. Every result has one if the op lacks HookInfer and
	// has Infers or the trait InferTypeOpInterface.
	Derived *Expr

	// Parsed is how the declarative parser gets the type of a group whose
	// type Format does not spell. It names only attributes and groups whose
	// types Format spells, or is a type literal. One type stands for every
	// value of the group; a list gives one type each. It is nil where Format
	// spells the type, and for results that inference supplies.
	Parsed *Expr
}

// An Attr is an inherent attribute. Native properties are stored in their
// attribute form.
type Attr struct {
	Name       string
	Constraint *Constraint
	Optional   bool   // may be absent from a valid op
	Default    string // MLIR text; if not Optional, a new op is given it
	Native     bool   // upstream stores it as a native property

	// A native property whose constraint has the Storage ArrayAttr and a Type is an
	// optional integer of that type, held in an array of no or one item.
	//
	// A native enum property is stored as an IntegerAttr. Formats spell it as
	// Keyword<value> if Keyword is set, and the generic form also accepts the
	// enum attribute whose full name is Alternative.
	Keyword     string
	Alternative string
}

// A Region is a named region, or the trailing list of them.
type Region struct {
	Name       string
	Variadic   bool
	Constraint *Constraint // nil accepts any
}

// A Successor is a named successor block, or the trailing list of them.
type Successor struct {
	Name     string
	Variadic bool
}

// A Trait is a trait or an interface. One that is a condition on the op's
// parts has a Rule, and a Summary for the diagnostic.
type Trait struct {
	Name    string   // "IsolatedFromAbove", "HasParent", "AllTypesMatch"
	Args    []string // full op names, names of the op's parts, or numbers
	Rule    *Expr
	Summary string
}

// An Effect is a declared memory effect.
type Effect struct {
	Kind string // "read", "write", "alloc" or "free"
	On   string // an operand, result or attribute, or OnlyResult; empty for the op as a whole
}

// OnlyResult is what an [Effect] calls the only result of an op, which need have no name.
const OnlyResult = "_"

// Hook is a set of parts that the schema cannot state and Go code supplies.
type Hook uint16

const (
	HookSyntax Hook = 1 << iota
	HookVerify
	HookVerifyRegions
	HookVerifySymbolUses
	HookInfer
	HookResultNames
	HookBlockArgNames
	HookBody // a new op's region is filled in
	HookFold
	HookCanonicalize
	HookEffects // without this code or declared effects, the op may have any
)

// A Constraint restricts a type, an attribute or a region.
type Constraint struct {
	Name    string // unique in its dialect's schema
	Summary string // its wording in diagnostics
	Pred    *Expr  // nil accepts everything

	// Storage is the class of what is accepted, which decides how formats
	// spell it: a builtin class ("IntegerAttr", "DenseI64ArrayAttr",
	// "MemRefType"), the full name of a dialect's definition
	// ("gpu.dim"), or empty for any.
	Storage string

	// Type is MLIR text: for a type constraint the only type accepted, for
	// an attribute constraint the type of its value. Empty if not fixed.
	Type string

	Enum    *Enum  // for an enum attribute, whether integer or dialect-defined
	Builder string // key of the Python attribute builder: "I32Attr"
}

// An Expr is a predicate or a computation, written like a function call:
// and(is(VectorType), elem(signless(32))).
type Expr struct {
	Op   ExprOp
	Args []*Expr
	Ints []int64
	Text string
}

// An Enum is a set of named integers or bit flags.
type Enum struct {
	Name      string // "Dimension"
	Namespace string // with Name, how diagnostics spell it: "::mlir::gpu"
	Dialect   string // that defines it; a schema repeats those it borrows
	Summary   string // its wording in diagnostics
	Builder   string // key of the Python builder of its IntegerAttr form, if any
	Width     int
	Cases     []Case

	Flags       bool   // cases are bits that combine
	Separator   string // between flags, as printed
	PrintGroups bool   // print a group of flags by the group's name
	Quoted      bool   // several flags are quoted, except in a Param.Bare
}

// A Case is one value of an Enum.
type Case struct {
	Symbol string // in generated bindings: "ADD"
	Text   string // in MLIR text: "add"
	Value  uint64 // zero-extended from the enum's Width
	Group  bool   // names a combination of flags
}

// A Def describes a type or an attribute that a dialect defines.
type Def struct {
	Name   string // with the dialect: "gpu.dim"
	Class  string // "DimensionAttr"
	Doc    string // for the bindings
	IsType bool

	Title   string // how diagnostics name it: "GPU_DimensionAttr"
	Builder string // for an enum attribute, the key of its Python builder
	Alias   string // the stem of the alias that it is printed under, if any

	Params []Param
	Traits []Trait
	Format string // declarative assembly format, if any
	Hooks  Hook   // HookSyntax, HookVerify
}

// ParamKind says what a parameter holds, and so how the IR stores it.
type ParamKind uint8

const (
	ParamAttr      ParamKind = iota // an attribute
	ParamType                       // a type
	ParamInt                        // an i64 IntegerAttr
	ParamBool                       // an i1 IntegerAttr
	ParamString                     // a StringAttr
	ParamEnum                       // an i64 IntegerAttr
	ParamBigInt                     // an IntegerAttr of any width
	ParamAffineMap                  // an AffineMapAttr, spelled without affine_map<>
)

// A Param is a parameter of a Def. A List is stored as an ArrayAttr of its
// elements, with types wrapped in TypeAttr. An absent parameter is nil.
type Param struct {
	Name     string
	Kind     ParamKind
	List     bool
	Optional bool
	Default  string // MLIR text of the stored value, where absent is not nil
	Storage  string // as Constraint.Storage, for ParamAttr and ParamType
	Enum     *Enum
	Bits     int // width of a ParamInt
	Unsigned bool
	Pred     *Constraint // what Storage cannot say, such as an interface
	Custom   string      // names the hand-written syntax of this parameter, if any
	Summary  string      // what diagnostics say it is to be

	// Bare says that a ParamEnum is always spelled as keywords. Otherwise a
	// case that is no keyword is quoted, and a string is accepted for any.
	Bare bool
}
