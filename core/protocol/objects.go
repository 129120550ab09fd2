package protocol

// Private commands for a host that has an object for each handle. Each but the last five takes
// at most three words, and answers in constant time with at most five.
//
// A stub is the least from which an object can be made. An op stub is: op, number of its name,
// how many regions it has. A block stub is: block, whether it ends in a terminator, 0. A stub
// of nothing is three zeros.
const (
	// value -> stub of the operation or the block that defines it, index, dictionary of the operation or 0
	CmdDefiner Command = FirstObjectCommand + iota
	// op or block -> stub of the operation around it, index of the region
	CmdOperationAround
	// op -> block stub
	CmdBlockAround
	// op or block -> stub of the next one in its block or region
	CmdNext
	// op, region index, index (from the end if negative) -> block stub, how many there are
	CmdBlockAt
	// op, index (from the end if negative) -> block, whether it ends in a terminator,
	// its place or 0 if that is the op's, how many successors there are
	CmdSuccessorAt
	// value -> op stub and index of its one use, if it has any. The index is NoLimit
	// if it has more, or if that is in another tree.
	CmdOnlyUse
	// op, string attr -> attr of that name or 0, the dictionary of all its attributes
	CmdAttribute
	// block, and two operations as for CmdOperations -> op at which a loop goes on or 0, the one after that or 0
	CmdStep
	CmdStepBack
	// block -> whether it ends in a terminator
	CmdIsEnded
	// CmdLocation, CmdDefiner or CmdOnlyUse, handle, count -> for so many handles from that one on, PeekSize
	// bytes of what the command answers. The first word is NoLimit for one that names no operation, or no value.
	CmdReadAhead
	// op. It has no answer, and is for an operation without regions whose results the host knows to be unused.
	CmdEraseUnused
	// value, replacement. It has no answer, and is for a host that knows which of its objects have the value.
	CmdReplaceAllUses
	// As for CmdOperations, then whether to go backwards -> survey of those operations
	CmdSurvey
	// op -> survey of it alone
	CmdSurveyOne
)

// A survey describes operations with their operands and results, so that a host can turn them
// into objects in one loop. Its header is the op that follows or 0, how many names of operations
// there are, and where its second and third tables start, in words.
//
//  1. Operands that no earlier row has as its result: value, type, whether it is a block argument,
//     its place or 0 if that is the operations', the op or block that defines it.
//  2. A row for each operation: op stub; its dictionary of attributes; its only result and
//     the type of that, or 0 and how many results it has; the one later row's op that uses that
//     result, or 0 for none and NoLimit for several; how many operands it has, and the numbers
//     of up to two, or else where theirs start and end in the last table.
//  3. Numbers of operands.
//
// Values are numbered from 0: those of the first table, and then the results in the rows.
const SurveyHeader = 4
