// Package server answers the wire protocol with a context of the core. The
// WebAssembly guest and the in-process engine are both thin shells around it.
package server

import (
	"cmp"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// A Server holds one context. It must be used by one goroutine at a time.
type Server struct {
	// MissingPart is the number of a part of the module that the request at hand has tried to
	// enter, or 0. Such a request begins no edit, and its reply asks the host for the part.
	MissingPart uint32

	limit int64
	in    protocol.Reader
	out   protocol.Writer

	optional

	// lent says that the request's memory is the server's to keep.
	lent bool

	// checked lets the next contexts have a user's dialect without checking it again.
	checked []checkedSchema

	// resources is how many the context had before the last request.
	resources int

	session
}

// A session is all that CmdReset replaces.
type session struct {
	ctx      *ir.Context
	position uint32 // deferred words applied so far, modulo 2^32
	handles
	roots
	nesting
	validity

	aliases   ir.Side[uint32] // the numbers of nodes, from protocol.FirstAlias on
	templates []*build.Template
	names     []*ir.OpDef
	nameOf    ir.Side[uint32] // by the ID of a definition, from 1

	// externals holds the external_resources of parsed operations, by handle.
	externals map[uint32][]printer.ExternalResource

	state    ir.State       // scratch space of CmdStamp
	operands []uint32       // likewise
	values   []ir.Attribute // likewise, and of CmdArray
	parts    build.Parts    // scratch space of CmdMake and CmdShaped

	symbols symbolIndexes
	survey  survey
	drivers []*hostDriver // nil for those that have ended

	// recording says that the reply is the list of an edit's changes.
	recording bool
}

// New returns a server whose contexts refuse to grow past memoryLimit bytes.
// Zero means no limit.
func New(memoryLimit int64) *Server {
	s := NewBasic(memoryLimit)
	s.EnableRewriting()
	s.EnableRunning()
	s.forDriver = (*Server).drive
	return s
}

// NewBasic is [New] for a server that only builds, reads, edits, verifies and prints. A program
// links the rest only if it calls [Server.EnableRewriting] or [Server.EnableRunning].
func NewBasic(memoryLimit int64) *Server {
	s := &Server{limit: memoryLimit}
	s.reset(release.Default)
	return s
}

func (s *Server) reset(r release.Release) {
	s.session = session{ctx: s.newContext(r)}
	s.externals = map[uint32][]printer.ExternalResource{}
	s.nextHandle = protocol.FirstGuestHandle
	s.ctx.OnFree = s.forget
	s.ctx.OnRevise = s.outdate
}

func (s *Server) newContext(r release.Release) *ir.Context {
	c := core.NewContextOf(r)
	c.SetMemoryLimit(s.limit)
	return c
}

const replyHeader = 12

// Run answers a request. The reply is valid until the next call. A request
// longer than [protocol.FixedArea] becomes the server's, which may keep parts of it.
func (s *Server) Run(request []byte) (reply []byte) {
	if s.repeats(request) {
		return s.out.Bytes
	}
	s.startReply()
	s.in.Bytes, s.lent = request, len(request) > protocol.FixedArea
	s.resources = s.ctx.NumResources()

	status, err := s.guard(s.runRequest)
	if err != nil {
		s.out.Bytes = s.out.Bytes[:replyHeader]
		if deferred, ok := err.(deferredFailure); ok {
			err = deferred.error
		}
		s.writeFailure(err)
	}
	if s.MissingPart != 0 && status != protocol.StatusDeferred {
		status = protocol.StatusPartMissing
		s.askForPart()
	}
	s.in.Bytes, s.MissingPart = nil, 0
	s.out.Patch(4, uint32(status))
	s.out.Patch(8, uint32(len(s.out.Bytes)-replyHeader))
	return s.out.Bytes
}

func (s *Server) startReply() {
	if room := cap(s.out.Bytes); room == 0 || room > 4*protocol.FixedArea {
		s.out.Bytes = make([]byte, 0, 256)
	}
	s.out.Bytes = s.out.Bytes[:replyHeader]
	s.out.Patch(0, 0)
}

// Peek replaces a command that only reads with the start of its answer; see [protocol.PeekSize].
func (s *Server) Peek(area *[protocol.PeekSize]byte) {
	s.startReply()
	s.in.Bytes = area[:]
	if _, err := s.guard(s.runCommand); err != nil || s.MissingPart != 0 {
		s.out.Bytes, s.MissingPart = s.out.Bytes[:replyHeader], 0
		s.out.Word(protocol.NoLimit)
	}
	*area = [protocol.PeekSize]byte(s.out.Bytes[replyHeader : replyHeader+protocol.PeekSize])
}

// askForPart replaces the reply, and leaves the context ready for the same request again.
func (s *Server) askForPart() {
	s.ctx.ForgetResources(s.resources)
	s.outdate()
	s.out.Bytes = s.out.Bytes[:replyHeader]
	s.out.Patch(0, 0) // the repeat is no repeat of this serial number
	s.out.Word(s.MissingPart)
}

func (s *Server) runRequest() error {
	s.out.Patch(0, s.in.Word())
	position := s.in.Word()
	if deferred := s.in.Words(s.in.Int()); len(deferred.Bytes) > 0 {
		if err := s.skipApplied(&deferred, position); err != nil {
			return err
		}
		command := s.in
		s.in = deferred
		switch overdrawn, failure := s.runOnCredit(); {
		case failure != nil:
			return deferredFailure{failure}
		case overdrawn != nil:
			return overdrawn
		}
		s.in = command
	}
	return s.runCommand()
}

// repeats reports whether request has the serial number of the last reply.
func (s *Server) repeats(request []byte) bool {
	if len(request) < 4 || len(s.out.Bytes) < replyHeader {
		return false
	}
	serial := wordAt(request, 0)
	return serial != 0 && serial == wordAt(s.out.Bytes, 0)
}

// skipApplied drops the deferred words that an earlier request held too, so a
// host that lost a reply may send its queue again, with more at the end.
func (s *Server) skipApplied(deferred *protocol.Reader, position uint32) error {
	words := uint32(len(deferred.Bytes) / 4)
	seen := s.position - position
	if seen > words {
		return protocol.Malformed("the deferred commands do not continue the earlier ones")
	}
	deferred.Words(int(seen))
	s.position = position + words
	return nil
}

func (s *Server) runDeferred() error {
	for len(s.in.Bytes) > 0 {
		if err := s.apply(protocol.Command(s.in.Word())); err != nil {
			return err
		}
	}
	s.collect()
	return nil
}

func (s *Server) runCommand() error {
	if len(s.in.Bytes) == 0 {
		return nil
	}
	err := s.answer(protocol.Command(s.in.Word()))
	s.collect()
	return err
}

// apply runs a command that has no reply.
func (s *Server) apply(command protocol.Command) error {
	switch command {
	case protocol.CmdNothing:
		return nil
	case protocol.CmdHold:
		s.hold(s.in.Word())
		return nil
	case protocol.CmdRelease:
		s.release(s.in.Word())
		return nil
	case protocol.CmdEndRewriting:
		s.drivers[s.driverNumber()] = nil
		return nil
	case protocol.CmdNumber, protocol.CmdString, protocol.CmdPosition, protocol.CmdTypeAttr, protocol.CmdArray, protocol.CmdShaped:
		return s.makeAliased(command)
	case protocol.CmdStamp:
		return s.stamp()
	case protocol.CmdConfigure:
		s.outdate()
		s.ctx.AllowUnregistered = s.in.Word()&protocol.AllowUnregistered != 0
		return nil
	}
	s.outdateAround(s.nextWord()) // each of these starts with a handle in the tree that it changes
	switch command {
	case protocol.CmdAppendBlock:
		s.appendBlock()
	case protocol.CmdAddArgument:
		s.addArgument(s.block())
	case protocol.CmdPlaceBlock:
		s.placeBlock()
	case protocol.CmdEraseUnused:
		return s.op().Erase()
	case protocol.CmdReplaceAllUses:
		s.value().ReplaceAllUses(s.value())
	case protocol.CmdPlaceOperation:
		s.placeOperation()
	case protocol.CmdSetAttribute:
		s.setAttribute(s.op(), s.in.Borrow())
	case protocol.CmdSetNamed:
		s.setAttribute(s.op(), s.str())
	case protocol.CmdSetType:
		s.value().SetType(s.typ())
	case protocol.CmdSetLocation:
		s.setLocation()
	case protocol.CmdSetOperand:
		s.op().SetOperand(s.in.Int(), s.value())
	case protocol.CmdSetSuccessor:
		s.op().SetSuccessor(s.in.Int(), s.block())
	default:
		return protocol.Malformed(ir.Sprintf("command %d is unknown or cannot be deferred", uint32(command)))
	}
	return nil
}

// answer runs any command.
func (s *Server) answer(command protocol.Command) error {
	switch command {
	case protocol.CmdReset:
		flags := s.in.Word()
		r := cmp.Or(release.Release(flags>>protocol.ReleaseShift&0xff), release.Default)
		if !r.IsSupported() {
			return protocol.Malformed(ir.Sprintf("LLVM %d is not supported; 12, 22 and 23 are", int(r)))
		}
		s.reset(r)
		s.ctx.AllowUnregistered = flags&protocol.AllowUnregistered != 0
	case protocol.CmdBuilders:
		s.listBuilders()
	case protocol.CmdParseType, protocol.CmdParseAttribute:
		return s.parseNode(command)
	case protocol.CmdNewModule:
		module := s.ctx.NewModule(s.loc())
		s.out.Word(s.opHandle(module), s.blockHandle(module.Region(0).Entry()))
	case protocol.CmdParseModule, protocol.CmdParseOperation:
		return s.warning(func() error { return s.parse(command) })
	case protocol.CmdBuild:
		return s.buildByName()
	case protocol.CmdAddBlock:
		s.addBlock()
	case protocol.CmdVerify:
		return s.warning(func() error { return s.verify(s.op()) })
	case protocol.CmdPrint, protocol.CmdPrintWith:
		return s.print(command)
	case protocol.CmdMake:
		return s.makeNode()
	case protocol.CmdDescribe:
		s.describe(s.node())
	case protocol.CmdNodeData:
		s.nodeData()
	case protocol.CmdNodePlace:
		s.nodePlace()
	case protocol.CmdPrintNode:
		s.printNode()
	case protocol.CmdElement:
		s.element()
	case protocol.CmdPrepare:
		return s.prepare()
	case protocol.CmdReadFlags, protocol.CmdDrive:
		return s.ifEnabled(s.forDriver, command)
	default:
		switch {
		case command >= protocol.FirstRewriteCommand:
			return s.ifEnabled(s.forPatterns, command)
		case command >= protocol.FirstExecCommand:
			return s.ifEnabled(s.forRunning, command)
		case command >= protocol.FirstObjectCommand:
			return s.objects(command)
		case command >= protocol.FirstQueryCommand:
			return s.query(command)
		case command >= protocol.FirstViewCommand:
			return s.view(command)
		case command >= protocol.FirstUpgradeCommand:
			return s.upgrade(command)
		case command >= protocol.FirstSchemaCommand:
			return s.schemas(command)
		case command >= protocol.FirstPassCommand:
			return s.ifEnabled(s.forPasses, command)
		case command >= protocol.FirstBytecodeCommand:
			return s.bytecode(command)
		case command >= protocol.CmdErase:
			return s.edit(command)
		case command >= protocol.CmdOperation:
			return s.read(command)
		}
		return s.apply(command)
	}
	return nil
}
