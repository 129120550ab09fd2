package tune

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
	jump       = []instruction{{op: opI32Const, arg: -1}, {op: opLocalSet, arg: localPC}, {op: opBr, arg: -1}}
	jumpIf     = []instruction{{op: opIf, arg: typeNone - 0x80}, jump[0], jump[1], jump[2], {op: opEnd}}
)

// A splitter reads the instructions of a function into segments.
type splitter struct {
	*function
	calls   *calls
	code    []instruction
	table   []int // the segment for each PC
	hasLoop bool
}

// readFunction returns nil unless body has the shape that Go's assembler gives a function:
//
//	block? loop? block+ (local.get PC) br_table (end segment)+ ...
func readFunction(body reader, c *calls) *function {
	r := body
	for range r.unsigned() {
		r.unsigned()
		r.byte()
	}
	s := splitter{function: &function{start: body[:len(body)-len(r)]}, calls: c}
	for len(r) > 0 {
		s.code = append(s.code, r.instruction())
	}
	if !matches(s.code, loadSP) {
		return nil
	}
	s.start = body[:len(s.start)+len(s.code[0].raw)+len(s.code[1].raw)]
	s.code = s.code[len(loadSP):]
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
		switch {
		case s.hasLoop && matches(s.code, jumpIf) && s.code[3].arg == loopLabel()+1:
			branch(opBrIf, s.segments[s.table[s.code[1].arg]])
			length = len(jumpIf)
		case s.hasLoop && matches(s.code, jump) && s.code[2].arg == loopLabel():
			branch(opBr, s.segments[s.table[in.arg]])
			length = len(jump)
		case matches(s.code, callPattern) && s.calls.neverReturns(int(s.code[calleeAt].arg)):
			w := append(writer{}, s.code[addressAt].raw...)
			w.op(opCall, s.calls.stub(int(s.code[calleeAt].arg)))
			write(append(w, opReturn)...)
			ended, length = ended || depth == 0, len(callPattern)
		case in.op == opBrIf && in.arg == unwindLabel():
			branch(opBrIf, nil)
			endsInCall = true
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
			case opCall:
				if s.calls.recovers(int(in.arg)) {
					seg.isRoot, seg.resumable = true, true
				}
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
