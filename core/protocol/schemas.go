package protocol

// Private commands about users' dialects.
const (
	// text of a schema -> name of the dialect, [what it asks for that nothing supplies]
	// A fault is StatusArgument, with a message that starts with "line N: " if it has one.
	CmdLoadSchema Command = FirstSchemaCommand + iota
	// name -> [enum], [type], [attr], [op]: what a host needs to make bindings. See core/protocol/server/schemas.go.
	CmdDescribeDialect
)
