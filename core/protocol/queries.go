package protocol

// The private command for all that core/query answers.
const (
	// name, op or 0, [node], [long], text -> [node], [long]
	CmdQuery Command = FirstQueryCommand + iota
)
