// Package printer writes IR as LLVM 22 does, byte for byte.
//
// The Append functions are the entry points. The methods of [Printer] are the
// toolkit that custom syntaxes are written with; the package itself knows only
// the builtin language and asks a [Syntax] for the rest. Nothing is verified:
// a custom syntax may assume a valid operation, so print any other with
// [Options.Generic], which accepts all IR.
//
// A custom syntax runs once for each operation. Aliases get their names only
// when all are known, so a type or an attribute that needs one leaves a gap in
// the text, and the gaps are filled at the end.
package printer
