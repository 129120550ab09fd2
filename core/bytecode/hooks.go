package bytecode

import "github.com/mlirkit/mlirkit/core/ir"

// Hooks is a dialect's own encoding of attributes and types, and goes in [ir.Dialect.Hooks].
// Whatever has no encoding is stored as text.
type Hooks struct {
	// Attrs and Types have, by code, the definitions that have an encoding. After the name without
	// its dialect come the parameters, each led by a sign for its form:
	//
	//	#  integer     %  optional integer    *  list of integers    ^  boolean    $  string
	//	@  attribute   ?  optional attribute  &  list of attributes
	//	!  type        ~  signed integer      ;  list of signed integers, perhaps empty
	//	.  f64         :  list of f64, perhaps empty
	//
	// A further sign in front limits one to LLVM 23 and later (+) or to earlier ones (-).
	// A definition is written with the first of its codes that holds all of it.
	Attrs, Types []string

	// AloneFault, if not nil, says why an attribute can only be in a list parameter of
	// another. It returns "" for one that can be anywhere.
	AloneFault func(a ir.Attribute) string
}

func hooksOf(c *ir.Context, dialect string) Hooks { return ir.HooksOf[Hooks](c.Dialect(dialect)) }

func (h Hooks) codes(isType bool) []string {
	if isType {
		return h.Types
	}
	return h.Attrs
}
