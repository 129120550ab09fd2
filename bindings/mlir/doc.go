// Package mlir builds, parses, walks, edits, verifies and prints MLIR, without cgo.
// The packages under bindings/dialects have a typed builder for each operation.
//
// The work is done by an [Engine]: package native runs the core in the process,
// and package sandbox runs it as WebAssembly. This package links neither.
//
// # Errors
//
// Building needs no error check after each line. A [Context] keeps the first error
// of a call that has no error result, with the caller's file and line. From then
// on every call does nothing and gives nil handles and empty lists, and
// [Context.Err], [Op.Verify] and [Op.Text] return that error.
//
// A call that has an error result, such as [Context.Parse] or [Op.Verify], reports
// invalid input as an [*Error] and leaves the context usable.
//
// # Kinds
//
// Each method that reads a [Type] or an [Attr] is for some kinds of them, so ask
// for the [Kind] first. With another kind, a method that returns one handle gives
// a nil one, and a question that starts with Is or Has gives false. For all the
// others that is an error, since a zero or an empty list would look like an answer.
// So it is for [Type.Encoding], [Type.LayoutAttr] and [Type.MemorySpace], whose nil is one.
// A nil type or attribute, such as one that an operation lacks, gives zeros.
//
// # Handles
//
// [Op], [Region], [Block], [Value], [Type] and [Attr] are small values that name
// something in one context, and compare with ==. IsNil reports whether one names
// nothing, as a zero one does. Using a handle that is nil, erased or of another
// context is an error like any other, and never a panic. A zero handle has no
// context to keep the error, so that of another argument does, if there is one.
package mlir
