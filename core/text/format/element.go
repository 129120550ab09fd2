// Package format compiles the declarative assembly formats of a schema into
// trees of elements, with names resolved and spacing decided. Package text
// interprets the trees.
package format

// Kind is the class of an [Element].
type Kind uint8

const (
	Literal  Kind = iota // `keyword` or `,`, in Text
	Blank                // ` `
	Glue                 // ``
	Newline              // `\n`
	Custom               // custom<Text>(Args)
	Constant             // "Text", an argument of a custom directive
	Group                // (Args)? or (Args):(Else)?

	// Elements of an operation's format. Index is that of the part in the
	// schema, or All.
	Attr
	Operand
	Region
	Successor
	OperandTypes   // type($operand)
	ResultTypes    // type($result)
	FunctionalType // functional-type(Args[0], Args[1])
	AttrDict       // Text is "attributes" for attr-dict-with-keyword
	PropDict
	Clauses // oilist; each of Args is a Group that starts with a keyword

	// Elements of the format of a type or an attribute.
	Param  // Index is that of the parameter
	Params // params, with one Param in Args for each
	Struct // struct(Args)

	result // a result outside type(), which no compiled format holds
)

// All is the Index of operands, results, regions and successors.
const All = -1

// An Element is one piece of a format.
type Element struct {
	Kind      Kind
	Space     bool // a blank is printed before it
	Qualified bool // printed with its dialect and mnemonic
	Ref       bool // an argument that a custom directive only reads
	Implied   bool // a unit attribute that its group's presence spells
	Inverted  bool // a Group whose anchor is in Else
	Index     int
	Text      string

	Args, Else []*Element
	Anchor     *Element // decides whether a Group is printed; nil in a clause

	anchored bool // followed by ^
}

// IsWhitespace reports whether e only affects printing.
func (e *Element) IsWhitespace() bool { return e.Kind == Blank || e.Kind == Glue || e.Kind == Newline }

// IsKeyword reports whether text can be written without quotes.
func IsKeyword(text string) bool {
	for i := range len(text) {
		if c := text[i]; !isLetter(c) && (i == 0 || !isDigit(c) && c != '$' && c != '.') {
			return false
		}
	}
	return text != ""
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

// Walk calls visit for each of elements and all that they hold, outermost first.
func Walk(elements []*Element, visit func(*Element)) {
	for _, e := range elements {
		visit(e)
		Walk(e.Args, visit)
		Walk(e.Else, visit)
	}
}
