// Package ir holds MLIR's data structures.
//
// A [Context] owns everything. Types, attributes and affine expressions are
// immutable, uniqued [Node]s, so == compares them. Operations, regions, blocks
// and values live in pointer-free tables and are named by small handles, which
// == compares too. The zero value of each is nil: it names nothing.
//
// Accessors of nodes are total: asked for a part that a node lacks, they
// return the zero value. Using a nil handle, or one whose entity was erased,
// panics with a [Refusal], as does exceeding a limit. [Catch] turns that into
// an error; every entry point of the library runs under it.
//
// A Context and all that it owns must be used by one goroutine at a time.
package ir
