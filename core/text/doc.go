// Package text reads and writes MLIR with the syntax of a context's dialects.
//
// [Parse] and [Print] are the entry points. An operation, a type or an
// attribute is spelled by the declarative format in its schema, which behaves
// as the code that mlir-tblgen generates from it, or by the [Hooks] of its
// dialect. Hooks are written with packages parser and printer, and with the
// pieces here that dialects share: [ParseFunction] and [Signature],
// [ParseIndexList], [EnsureTerminator], [ParseEnum], [ParseStrippedAttr] and
// their relatives.
package text
