package protocol

// Private commands that apply a host's patterns. The core cannot call the host, so a driver
// stops whenever one of them is due. An edit here may fail after it has made changes: its
// reply is the changes, as for CmdErase, then [error], and then what the comment gives.
const (
	// op, Rewrite flags, rewrite.Simplification, rewrite.Strictness, long most iterations,
	// long most rewrites, [name, name of an operation or nothing for any, benefit] -> driver
	CmdStartRewriting Command = FirstRewriteCommand + iota
	// driver, whether the last pattern applied -> op stub, index of the pattern that is due.
	// At the end the stub is of nothing, and the index says whether the driver converged.
	CmdNextPattern
	// driver, op, [value] ->
	CmdReplaceOp
	// driver, op ->
	CmdEraseOp
	// driver. It may be deferred.
	CmdEndRewriting
)

// Flags of CmdStartRewriting. Without RewriteGreedy, the driver is a single walk.
const (
	RewriteGreedy = 1 << iota
	RewriteTopDown
	RewriteFold
	RewriteMergeConstants
)
