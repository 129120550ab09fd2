package protocol

// The private command that prepares IR for running.
const (
	// op, name of a step of core/exec -> the changes, as for CmdErase
	// A step that fails may have done some of its work.
	CmdPrepareRun Command = FirstExecCommand + iota
)
