package protocol

// CmdParseModule and CmdParseOperation read bytecode as well as text.
const (
	// op, long version -> bytecode
	// It fails with StatusInvalid if the version does not exist or cannot hold op.
	CmdWriteBytecode Command = FirstBytecodeCommand + iota
)

// BytecodeVersion is the newest version of MLIR's bytecode.
const BytecodeVersion = 6
