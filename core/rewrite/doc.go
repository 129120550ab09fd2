// Package rewrite changes IR by folders and patterns.
//
// A [Rewriter] makes edits and tells a [Listener] of them. A [Driver] applies patterns until
// none matches. A dialect gives its own in [Hooks]: peepholes as lines of text, and the
// rest as Go. docs/development.md says how to write both.
//
// The IR must be valid. A misuse, such as erasing what is still used, panics with an
// [ir.Refusal], as exceeding a limit does, and may leave a rewrite half done.
package rewrite
