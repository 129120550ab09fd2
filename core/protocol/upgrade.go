package protocol

// The private command that upgrades a module of January 2021.
const (
	// file name, text of a module of LLVM 12 -> op, [warning]
	CmdUpgrade Command = FirstUpgradeCommand + iota
)
