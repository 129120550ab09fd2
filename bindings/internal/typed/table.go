// Package typed runs the tables of the generated packages under bindings/dialects.
// A generated function names its arguments and passes them on; all loops and checks
// are here.
package typed

import (
	"fmt"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/mlir"
)

// A Ref is what the generated views of operations, types and attributes convert to.
type Ref = host.Ref

// A Dialect is one generated package.
type Dialect struct {
	// Releases are those whose contexts have the dialect as the package describes
	// it. The first is the package's own.
	Releases []int

	// Others has the packages that other releases have for the dialect.
	Others []Home
}

// A Home is the import path of a release's package for a dialect.
type Home struct {
	Release int
	Path    string
}

// A Table describes an operation, or a dialect's type or attribute.
type Table struct {
	In    *Dialect
	Name  string
	Flags Flags

	// Terminator is added to a body that ends in none.
	Terminator string

	// Parts has an operation's results, operands, attributes, successors and
	// regions, in that order, or a definition's parameters.
	Parts []Part
}

// Flags are facts about a [Table].
type Flags uint8

const (
	IsType          Flags = 1 << iota
	IsAttr                //
	Infers                // the core works out the result types that are not given
	ReadsAttrs            // inference looks at the attributes
	Fills                 // the core gives the operation its body
	OperandSegments       // an attribute records the lengths of the operand groups
	ResultSegments        // likewise
)

// A Part is a group of operands, an attribute and so on.
type Part struct {
	Name     string
	Role     Role
	List     bool
	Optional bool // the zero of the Go type stands for absence

	// For an attribute or a parameter: how the Go value, or each item of a List, is
	// stored.
	Form    Form
	Type    string // of a number, or of dense integers
	Enum    *Enum
	Def     string // the attribute that wraps an enum's value, if any
	Default string // the text of what an absent attribute stands for

	// Sizes names the attribute that holds the lengths of a list of lists, or the number of Buffers.
	Sizes string

	// From gives the types of results that the caller does not give, or those of
	// a region's arguments.
	From []Source
}

// A Role says what a [Part] is.
type Role uint8

const (
	Attribute Role = iota // or a parameter
	Result
	Operand
	Successor
	Region
	Buffers // the types of more arguments of the first region, whose From lists them last
)

// A Form is how a Go value is stored.
type Form uint8

const (
	Any        Form = iota // mlir.Attr, as it is
	Unit                   // bool, as the presence of unit
	Bool                   // bool
	Int                    // int64, as an integer of Part.Type
	MaybeInt               // int64, as the only item of an array; 0 stands for an empty one
	Float                  // float64, as a float of Part.Type
	String                 // string
	Symbol                 // string, as a flat symbol reference
	SymbolPath             // []string, as a nested symbol reference
	TypeAttr               // mlir.Type, in an attribute
	BareType               // mlir.Type, as it is
	DenseArray             // []int64, as an array of Part.Type
	DenseInts              // []int64, as a tensor of Part.Type
	Case                   // string, or uint64 for flags, as an integer of Part.Type in Part.Def
)

// An Enum lists the cases of an enum. For flags it has none.
type Enum struct {
	Name   string
	Texts  []string
	Values []uint64
	Mask   uint64 // of all flags
}

// A Source is a list of types that is worked out from a builder's argument.
type Source struct {
	How  How
	Part int
	Sets int // for Chosen, the part that has a set of bits for each region
}

// How says which types a [Source] gives.
type How uint8

const (
	Types     How = iota // those of the argument
	Tensors              // those of them that are tensors
	Elements             // the element types of ranked tensors and memrefs; others as they are
	Nth                  // for region n of a list, the nth of them
	Inputs               // the inputs of a function type
	Indices              // index, for each item of the argument
	Ranks                // index, for each dimension of the argument
	OneIndex             // index
	Params               // the first parameter of each, as of !async.value<f32>
	Locals               // a wasmssa reference to each input of a function type
	Bits                 // index, for each bit that is set in the argument
	Iterators            // the iterator of each !sparse_tensor.iter_space
	Chosen               // for region n of a list, the Iterators that are in the nth set
)

// usable reports whether c is, and has the dialect as t's package describes it.
// If it has not, it fails.
func (t *Table) usable(c *host.Context) bool {
	if c.OK() && !slices.Contains(t.In.Releases, c.Release()) {
		own := t.In.Releases[0]
		advice := fmt.Sprintf("make the context with mlir.WithLLVM(%d)", own)
		for _, home := range t.In.Others {
			if home.Release == c.Release() {
				advice += ", or import " + home.Path
			}
		}
		c.Failf("this package's '%s' is of LLVM %d, but the context is of LLVM %d: %s", t.Name, own, c.Release(), advice)
	}
	return c.OK()
}

// reject fails c because of the argument for a part.
func (t *Table) reject(c *host.Context, p *Part, fault string) {
	c.Failf("'%s' of %s %s", p.Name, t.Name, fault)
}

// Texts converts the cases of an enum to strings. It keeps nil apart from empty.
func Texts[T ~string](cases []T) []string {
	return mapped(cases, func(c T) string { return string(c) })
}

// Cases is the inverse of [Texts].
func Cases[T ~string](texts []string) []T { return mapped(texts, func(s string) T { return T(s) }) }

func mapped[A, B any](items []A, f func(A) B) []B {
	if items == nil {
		return nil
	}
	out := make([]B, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

// IfGiven returns a list of t, which is nil if t is.
func IfGiven(t mlir.Type) []mlir.Type {
	if t.IsNil() {
		return nil
	}
	return []mlir.Type{t}
}
