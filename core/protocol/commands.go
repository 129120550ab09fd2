// Package protocol defines the binary protocol between a host and the core.
//
// docs/protocol.md specifies the framing and the commands below [firstPrivate],
// which are a promise to other hosts. The rest serve this project's own hosts
// and may change with any release; their comments are their specification.
package protocol

// Version changes only if a documented part of the protocol does.
const Version = 1

// Command is the first word of a command. The comments give the words that
// follow and, after the arrow, the reply.
//
// op, block and value are handles; type, attr and node are node numbers; loc
// is the number of a location attribute, or 0 for the unknown location. [x] is
// a count and then so many x, and a long is two words, the low one first.
type Command uint32

const (
	CmdNothing        Command = iota // ->
	CmdReset                         // flags ->
	CmdBuilders                      // prefix -> [name, [name, role, flags]]
	CmdParseType                     // text -> type
	CmdParseAttribute                // text -> attr
	CmdNewModule                     // loc -> op, block
	CmdParseModule                   // file name, text -> op, [warning]
	CmdBuild                         // name, anchor, loc, [name, argument] -> op, [value, type]
	CmdAddBlock                      // op, region index, [type] -> block, [value]
	CmdSetAttribute                  // op, name, attr or 0 ->
	CmdVerify                        // op -> [warning]
	CmdPrint                         // op, flags -> text
	CmdRelease                       // op ->
)

const firstPrivate = 64

// Private commands that have no reply, and that a host may therefore defer. It
// numbers what they create; 0 leaves something without a handle.
const (
	// template, anchor, loc, op, value..., operand..., successor..., attr...
	// The template gives the counts.
	CmdStamp Command = firstPrivate + iota
	// op, region index, block, [type, loc, value]
	CmdAppendBlock
	// op. Counts one more holder of a root, for CmdRelease to count down.
	CmdHold
	// value, type
	CmdSetType
	// op or value, loc
	CmdSetLocation
	// flags
	CmdConfigure
	// op, index, value or block
	CmdSetOperand
	CmdSetSuccessor
	// alias, type, long: an integer attribute, or a float one from the bits of a float64
	CmdNumber
	// alias, text: a string attribute
	CmdString
	// block, block of the same region, whether to go after it instead of before
	CmdPlaceBlock
	// alias, string attr, line, column: a location in a file
	CmdPosition
	// block, type, loc, value
	CmdAddArgument
	// alias, type: that as an attribute
	CmdTypeAttr
	// alias, [attr]: an array attribute
	CmdArray
	// alias, ir.RankedTensorType or ir.MemRefType, element type, [long]: such a type with those sizes and no attributes
	CmdShaped
	// op, op, whether to go after it instead of before: a move within a tree, of an operation without regions
	CmdPlaceOperation
	// op, string attr, attr or 0: CmdSetAttribute for a name that the core has
	CmdSetNamed
)

// Private commands about types, attributes and builders.
//
// A description is: node, ir.Kind, name of the definition, [long], [node], text.
// A float has a third long, the bits of the nearest float64. Dense elements are
// described without their text.
const (
	// ir.Kind, name of the definition, [long], [node], text -> node, whether its description has just those parts,
	// how many deferred nodes surely stay within the nesting limit if no other request comes between
	CmdMake Command = firstPrivate + 20 + iota
	// node -> description
	CmdDescribe
	// node -> text: raw elements, or the data of a resource
	CmdNodeData
	// node -> text, as MLIR
	CmdPrintNode
	// attr, long -> attr
	CmdElement
	// name, Prepare flags, loc, regions, successors, [operand type], [result type],
	// [operand group length], [result group length], [name, attr]
	// -> template, whether it is a terminator, [result type]
	CmdPrepare
	// [argument], [path of a response file], for each whether it exists and if so its text
	// -> [path of a response file that is needed too], and if there is none: [expanded argument],
	// input path, output path, what to print instead of running, [path of a schema]
	CmdReadFlags
	// [expanded argument], [text of a schema], input -> exit code, output, diagnostics
	CmdDrive
	// node -> long size of what CmdNodeData gives, alignment of a resource that has data or else 0,
	// long address at which the core keeps it
	CmdNodePlace
)

// Private commands that read the IR.
//
// A place is the handle of the root operation around something. An op record is:
// op, number of its name, how many regions, successors, operands and results it
// has, then for each operand: value, type, whether it is a block argument, its
// place or 0 if that is the op's; then for each result: value, type. A block
// record is: block, whether it ends in a terminator, [value, type]. See [CmdDefiner] for stubs.
const (
	// op -> op record
	CmdOperation Command = firstPrivate + 32 + iota
	// block, op to start at or 0, op to start after if that one has left the block,
	// most -> op that follows or 0, [op record]
	CmdOperations
	// block -> count
	CmdCountOperations
	// block, index (from the end if negative) -> op stub
	CmdOperationAt
	// number of a name -> text
	CmdName
	// op -> [string attr, attr]
	CmdAttributes
	// op -> for each region, [block record]
	CmdRegions
	// op -> [place, block record]
	CmdSuccessors
	// op -> 0, or the block record, its op, its region's index
	CmdParent
	// block -> op, region index, block record
	CmdBlockOwner
	// value -> index, then an op record or a block record
	CmdValueOwner
	// value or block, most, whether a moment follows, that moment
	// -> [place or 0 if it is the value's, op stub, index, moment]: the newest uses that are older
	CmdUses
	// op or value -> loc
	CmdLocation
	// op, op -> whether the first comes first in their block
	CmdIsBefore
	// op, block or value; Print flags, largest elements, largest resource -> text
	CmdPrintWith
	// file name, text -> op, [warning]
	CmdParseOperation
	// op -> op
	CmdClone
	// -> long bytes of IR, live handles
	CmdUsage
	// namespace -> whether the context has that dialect
	CmdHasDialect
	// name of an operation -> Trait flags
	CmdTraits
	// name, loc, [operand type], dictionary or 0, [op, region index] -> each result type
	CmdInfer
	// op or value, Print flags -> op from which they are numbered, [value], text with a line for each
	CmdValueNames
	// op, Print flags, op from which values are numbered -> text
	CmdPrintFrom
	// anchor -> how many operations with regions may be stamped, the first at the anchor
	// and the rest anywhere in its tree, unless an edit comes between. Refuses in place of 0.
	CmdRoom
	// op, symbol reference -> op or 0: what it denotes in the symbol table nearest to op
	CmdLookup
)

// Private commands that change the IR in ways that a host must follow. Each
// replies with the changes: [Change, handle, detail].
const (
	// op
	CmdErase Command = firstPrivate + 64 + iota
	// op, anchor or 0 to detach, whether to go after the anchor
	CmdMove
	// block, op, region index, block to go before or 0, whether to go after it instead
	CmdMoveBlock
	// block, index
	CmdEraseArgument
	// value, value, [op whose uses stay]
	CmdReplaceUses
	// op
	CmdFillBody
	// op, old name, new name: renames references to a symbol
	CmdRenameSymbol
	// op, anchor or 0 -> after the changes, the op stub of a copy
	CmdCloneTo
)

// A Change is one thing that an edit did to what a handle names.
type Change uint32

// Each comment gives the detail.
const (
	ChangeErased      Change = iota // none
	ChangeRoot                      // the root that it is now in
	ChangeParent                    // whether the operation, which has left its parent, is now in no block
	ChangeBlocks                    // none: the operation's regions may have other blocks
	ChangeEnd                       // whether the block now ends in a terminator
	ChangeType                      // the value's type
	ChangeOperand                   // the index of an operand that is now the value of the last ChangeReplacement
	ChangeReplacement               // none
	ChangeParts                     // none: it may have other operands, attributes, arguments, blocks or another parent
)

// The first numbers of the groups of private commands that have a file of their own.
const (
	FirstBytecodeCommand Command = firstPrivate + 96 + 16*iota
	FirstPassCommand
	FirstSchemaCommand
	FirstUpgradeCommand
	FirstViewCommand
	FirstQueryCommand
	FirstObjectCommand
	FirstExecCommand
	FirstRewriteCommand
)

// Status is the outcome of a request. A failure comes with diagnostics.
type Status uint32

const (
	StatusOK       Status = iota
	StatusInvalid         // the IR or its text is not valid
	StatusArgument        // a command or one of its arguments makes no sense
	StatusStale           // a handle names nothing
	StatusRefused         // a limit, or an edit that would damage the IR
	StatusInternal        // a fault in mlirkit
	StatusDeferred        // a deferred command failed; later ones were dropped

	// StatusPartMissing comes only from a module that was started without its parts. The reply is the
	// number of one. The host adds that, and sends the request again.
	StatusPartMissing
)

// Tag starts an argument of CmdBuild.
type Tag uint32

const (
	TagNone Tag = iota
	TagValue
	TagBlock
	TagNode
	TagInt
	TagFloat
	TagBool
	TagString
	TagList
)

// Flags of CmdReset and CmdConfigure.
const AllowUnregistered = 1

// ReleaseShift is where the flags of CmdReset have a byte for the major version of
// LLVM whose dialects the context gets. Zero stands for 22.
const ReleaseShift = 8

// Flags of a parameter in the reply to CmdBuilders.
const (
	ParamList = 1 << iota
	ParamOptional
)

// Flags of CmdPrepare.
const (
	PrepareInfer = 1 << iota
	PrepareFill
)

// Flags in the reply to CmdTraits.
const (
	TraitRegistered = 1 << iota
	TraitSymbol
	TraitSymbolTable
	TraitInfersTypes
	TraitInfersShapes
)

// Flags of CmdPrint. Those after PrintLocalScope are private.
const (
	PrintGeneric = 1 << iota
	PrintDebugInfo
	PrintLocalScope
	PrintPrettyDebugInfo
	PrintAssumeVerified
	PrintSkipRegions
	PrintNameLocAsPrefix
	PrintAsOperand
)

// NoLimit stands for an absent limit in CmdPrintWith and CmdUses.
const NoLimit = 1<<32 - 1

// FirstGuestHandle is the lowest handle that the core hands out. Those below it
// are for the host to choose, each once.
const FirstGuestHandle = 1 << 31

// FirstAlias is the lowest of the numbers that a host may give to a node whose own
// number it has not waited for. Commands take an alias; replies never have one.
const FirstAlias = 1 << 31

// FixedArea is the size up to which all requests are written to one address.
const FixedArea = 1 << 18

// PeekSize is how many bytes at the start of the fixed area hold a command for the private export
// mlirkit_peek, and then the start of its answer. If the command fails, the first word is NoLimit.
const PeekSize = 20

// LastWords is how many bytes follow the fixed area in the module. They begin with
// what Go's runtime wrote as it died, and are zero otherwise.
const LastWords = 512
