// Package parser reads MLIR text, and is the toolkit that the custom syntaxes
// of operations, types and attributes are written with.
//
// [File], [Operation], [Type] and [Attribute] read a whole text. They verify
// nothing beyond what the grammar needs, and after a failure they leave no
// operation, block or value in the context.
//
// A custom syntax is straight-line code, since a method that meets the wrong
// input does not return:
//
//	lhs := p.Operand()
//	p.Expect(",")
//	rhs := p.Operand()
//	p.AttrDict(s)
//	t := p.ColonType()
//	p.AddOperandsOfType(s, t, lhs, rhs)
//	s.Types = append(s.Types, t)
//
// Punctuation and keywords alike are named by their spelling. A method named
// At... only looks at the current token. One named Accept... or Optional...
// consumes nothing if the current token cannot start what it reads.
//
// The slices that methods return are cut from the parser's own stacks. They
// may be changed and appended to, and are valid until the syntax function that
// asked for them returns. Strings are parts of the source; nodes copy them.
package parser
