package tune

import "encoding/binary"

// A function is Go's code for one, as a graph.
type function struct {
	start    []byte // declares the locals and loads the stack pointer
	segments []*segment
}

// A segment is the code between two of the places that Go's table can lead to. It is
// entered at its start, and ends in a jump unless it leaves the function.
type segment struct {
	index  int
	steps  []step
	next   []*segment // the targets of its jumps
	lastPC int        // the highest that stands for it

	isRoot    bool // control gets here without having been in an earlier segment
	resumable bool
	isBarrier bool // it runs only while the collector marks
}

// A step is some code, and perhaps a branch after it.
type step struct {
	code   []byte
	branch byte     // opBr, opBrIf or 0
	target *segment // nil to unwind
	depth  int      // of the segment's own blocks around the branch
}

var (
	loadSP     = []instruction{{op: opGlobalGet, arg: globalSP}, {op: opLocalSet, arg: localSP}}
	enterTable = []instruction{{op: opLocalGet, arg: localPC}, {op: opBrTable}, {op: opEnd}}
	jump       = []instruction{{op: opI32Const, arg: anyArg}, {op: opLocalSet, arg: localPC}, {op: opBr, arg: anyArg}}
	jumpIf     = []instruction{{op: opIf, arg: typeNone - 0x80}, jump[0], jump[1], jump[2], {op: opEnd}}
)

// A splitter reads the instructions of a function into segments.
type splitter struct {
	*function
	calls   *calls
	code    []instruction
	table   []int // the segment for each PC
	hasLoop bool

	isDirect        bool
	skipsStackCheck bool
	address         instruction // that the latest call returns to
}

// readFunction returns nil unless the code has the shape that Go's assembler gives a function:
//
//	block? loop? block+ (local.get PC) br_table (end segment)+ ...
func readFunction(locals []byte, code []instruction, c *calls, isDirect bool) *function {
	if !matches(code, loadSP) {
		return nil
	}
	start := writer(locals)
	start.instructions(code[:len(loadSP)])
	s := splitter{function: &function{start: start}, calls: c, code: code[len(loadSP):], isDirect: isDirect}
	s.skipsStackCheck = isDirect && c.isLeaf(code)
	for ; s.code[0].op == opBlock || s.code[0].op == opLoop; s.code = s.code[1:] {
		s.hasLoop = s.hasLoop || s.code[0].op == opLoop
	}
	if !matches(s.code, enterTable) {
		return nil
	}
	table := reader(s.code[1].raw[1:])
	for pc := range table.unsigned() + 1 {
		index := table.unsigned()
		for len(s.segments) <= index {
			s.segments = append(s.segments, &segment{index: len(s.segments)})
		}
		s.table, s.segments[index].lastPC = append(s.table, index), pc
	}
	s.code = s.code[len(enterTable):]
	s.segments[0].isRoot, s.segments[0].resumable = true, true
	for _, seg := range s.segments {
		if !s.read(seg) {
			return nil
		}
	}
	if isDirect && c.stopsTheWorld {
		s.dropBarriers()
	}
	return s.function
}

// read consumes the code of a segment. It reports whether it understood all branches.
func (s *splitter) read(seg *segment) bool {
	var code writer
	depth, ended := 0, false // ended: the rest of the segment cannot run
	endsInCall := false
	branch := func(op byte, target *segment) {
		if !ended {
			seg.steps = append(seg.steps, step{code, op, target, depth})
			if code = nil; target != nil {
				seg.next = append(seg.next, target)
			}
		}
		ended = ended || op == opBr && depth == 0
	}
	write := func(raw ...byte) {
		if !ended {
			code.bytes(raw...)
		}
	}
	call := func(function int) { write(binary.AppendUvarint([]byte{opCall}, uint64(function))...) }
	// Labels count the segment's own blocks, one for each later segment, the loop and the way out.
	loopLabel := func() int64 { return int64(depth + len(s.segments) - 1 - seg.index) }
	unwindLabel := func() int64 {
		if s.hasLoop {
			return loopLabel() + 1
		}
		return loopLabel()
	}

	for {
		in, length := s.code[0], 1
		if in.op == opEnd && depth == 0 {
			s.code = s.code[1:]
			break
		}
		endsInCall = false
		seg.isBarrier = seg.isBarrier || s.calls.isBarrier(in)
		if in.op == opCall && s.calls.recovers(int(in.arg)) {
			seg.isRoot, seg.resumable = true, true
		}
		switch {
		case s.hasLoop && matches(s.code, jumpIf) && s.code[3].arg == loopLabel()+1:
			branch(opBrIf, s.segments[s.table[s.code[1].arg]])
			length = len(jumpIf)
		case s.hasLoop && matches(s.code, jump) && s.code[2].arg == loopLabel():
			branch(opBr, s.segments[s.table[in.arg]])
			length = len(jump)
		case s.skipsStackCheck && matches(s.code, smallStackCheck):
			length = len(smallStackCheck)
		case matches(s.code, callPattern) && s.calls.neverReturns(int(s.code[calleeAt].arg)):
			callee := int(s.code[calleeAt].arg)
			write(s.code[addressAt].raw...)
			call(s.calls.stub(callee, s.isDirect))
			if s.isDirect && s.calls.growsStack(callee) {
				write(opReturn)
				ended = ended || depth == 0
			} else {
				branch(opBr, nil)
			}
			length = len(callPattern)
		case matches(s.code, callPattern) && s.calls.isInline(int(s.code[calleeAt].arg)):
			write(s.calls.inline(int(s.code[calleeAt].arg))...)
			length = len(callPattern)
		case matches(s.code, pushAddress):
			s.address, length = s.code[addressAt], len(pushAddress)
			for _, in := range s.code[:length] {
				write(in.raw...)
			}
		case s.isDirect && matches(s.code[1:], afterCall) && s.code[len(afterCall)].arg == unwindLabel() && !s.calls.isDirectCall(in):
			write(in.raw...)
			write(opIf, typeNone)
			depth++
			write(s.address.raw...)
			call(s.calls.waiter())
			branch(opBrIf, nil)
			depth--
			write(opEnd, opGlobalGet, globalSP, opLocalSet, localSP)
			length = 1 + len(afterCall)
		case in.op == opBrIf && in.arg == unwindLabel():
			branch(opBrIf, nil)
			endsInCall = !s.isDirect
		case (in.op == opBr || in.op == opBrIf) && in.arg >= int64(depth), in.op == opBrTable:
			return false
		case in.op == opNop:
		default:
			write(in.raw...)
			switch in.op {
			case opBlock, opLoop, opIf:
				depth++
			case opEnd:
				depth--
			case opReturn, opUnreachable:
				ended = ended || depth == 0
			}
		}
		s.code = s.code[length:]
	}

	if !ended && seg.index+1 < len(s.segments) {
		following := s.segments[seg.index+1]
		following.resumable = endsInCall
		branch(opBr, following)
	}
	write(opUnreachable)
	if code != nil {
		seg.steps = append(seg.steps, step{code: code})
	}
	return true
}
