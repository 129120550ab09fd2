package protocol

// Private commands for a host that has an object for each handle. Each but the surveys takes
// at most three words, and answers in constant time with at most four.
//
// A stub is the least from which an object can be made. An op stub is: op, number of its name,
// how many regions it has. A block stub is: block, whether it ends in a terminator, 0. A stub
// of nothing is three zeros.
const (
	// value -> stub of the operation or the block that defines it, index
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
	// op, string attr -> attr of that name, or 0
	CmdAttribute
	// block, and two operations as for CmdOperations -> op at which a loop goes on or 0, the one after that or 0
	CmdStep
	CmdStepBack
	// As for CmdOperations, then whether to go backwards -> survey of those operations
	CmdSurvey
	// op -> survey of it alone
	CmdSurveyOne
)

// A survey describes operations with their results and operands, in tables that a host
// can turn into objects in one loop each. Its header is the op that follows or 0, and then
// where each table but the first starts, in words.
//
//  1. Results: value, type, op.
//  2. Other values that are operands: value, type, whether it is a block argument, its place
//     or 0 if that is the operations', the op or block that defines it.
//  3. Operands: an index into the values of those two tables.
//  4. Operations: op stub, and where its results and its operands end. They start where
//     those of the operation before end.
const SurveyHeader = 4
