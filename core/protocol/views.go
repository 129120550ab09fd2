package protocol

// The private commands behind the views of a notebook.
const (
	// op, most bytes -> how many operations it has, whether its tree is valid, the names
	// of the outside values that it uses (a line each), the start of its text, whether there is more
	CmdExcerpt Command = FirstViewCommand + iota
	// op, whether to show control flow and not data flow -> DOT
	CmdGraph
)
