// Package verify checks IR as MLIR's verifier does, and reports the fault that
// it would report first, in its words.
//
// An operation is checked in this order: its dialect attributes; its counts,
// structural traits, constraints and other traits; its own hook; the operations
// nested in it, those isolated from above last; the traits that read those; its
// hook for regions. Dominance is checked after all that, once for each
// operation that is isolated from above.
//
// Dialects supply what their schemas cannot state through [Hooks].
package verify
