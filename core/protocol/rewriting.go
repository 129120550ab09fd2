package protocol

// Private commands that apply a host's patterns. The core cannot call the host, so a driver
// stops whenever one of them is due. An edit here may fail after it has made changes: its
// reply is the changes, as for CmdErase, then [error], and then what the comment gives.
const (
	// op, Rewrite flags, rewrite.Simplification, rewrite.Strictness, long most iterations,
	// long most rewrites, [name, name of an operation or nothing for any, benefit],
	// and for no such patterns perhaps a module of PDL, which must not change -> driver
	CmdStartRewriting Command = FirstRewriteCommand + iota
	// driver, whether the last pattern applied -> op stub, index of the pattern that is due.
	// At the end the stub is of nothing, and the index says whether the driver converged.
	// With PDL, a function is due. The reply goes on with the stubs of the op before which it builds,
	// or else of the block at whose end, its name, whether it is a rewrite, and [PDL kind, [item]].
	// An item is a node, an op stub, or for a value its owner's stub, whether that is a block, and an
	// index. The next request says whether it succeeded, and goes on with [PDL kind, handle, node or list].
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
	RewriteVerifiedPDL // the host has found the module of PDL valid
)

// The kinds of what a PDL pattern and a function give each other. PatternRange is added to a type or a value.
const (
	PatternAttribute = iota
	PatternOperation
	PatternType
	PatternValue
	PatternRange
)
