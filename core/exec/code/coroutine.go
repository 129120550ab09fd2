package code

import "encoding/binary"

// NewCoroutine adds a function that can be suspended.
//
// Before params it takes its frame, which is 0 at first. After results it returns its frame if it
// was suspended, and otherwise 0. To resume it, call it with that frame and the same arguments.
// It gets its frame from obtain, which takes a size, and gives that to release.
func (m *Module) NewCoroutine(params, results []Kind, obtain, release *Func) *Func {
	f := m.NewFunc(append([]Kind{I32}, params...), append(results[:len(results):len(results)], I32))
	f.obtain, f.release = obtain, release
	return f
}

// Suspend returns from a coroutine, which goes on from here when it is resumed.
func (f *Func) Suspend() { f.emit(suspension, nil) }

// Halt returns from a coroutine as if it were suspended, but it must not be resumed.
func (f *Func) Halt() { f.emit(effect, append(f.appendZeros(nil), 0x41, 0x7f, 0x0f)) }

// appendZeros pushes the results that a coroutine has before its frame.
func (f *Func) appendZeros(code []byte) []byte {
	for _, k := range f.Results[:len(f.Results)-1] {
		code = Bits(k, 0).appendConstant(code)
	}
	return code
}

// A resumer rewrites the control flow of a function that has suspensions.
//
// WebAssembly cannot jump into a block. So each block, loop or choice around a suspension is taken
// apart into pieces that follow each other, each after the end of a block of its own. A forward
// jump leaves those blocks. A backward jump, like resuming, goes through a table in a loop around
// them all. The first word of the frame has the piece at which to resume.
type resumer struct {
	f          *Func
	constructs map[*instr]*construct // by their first instruction
	open       []*construct
	isEntry    []bool // for each piece, whether the table leads there
	piece      int    // that is being written
	next       int    // the local that picks from the table
}

// A construct is a block, a loop or a choice.
type construct struct {
	opcode            byte
	isApart           bool
	target, otherwise int // pieces
}

const opBlock, opLoop, opIf, opElse, opEnd, opBr, opBrIf, opBrTable, opReturn = 2, 3, 4, 5, 0x0b, 0x0c, 0x0d, 0x0e, 0x0f

func (in *instr) opcode() byte {
	if len(in.code) == 0 {
		return 0
	}
	return in.code[0]
}

// newResumer returns nil for a function that is never suspended.
func newResumer(f *Func) *resumer {
	if f.obtain == nil {
		return nil
	}
	r := &resumer{f: f, constructs: map[*instr]*construct{}, isEntry: []bool{true}}
	r.scan(func(in *instr, _ *construct) {
		for i := len(r.open) - 1; in.role == suspension && i >= 0 && !r.open[i].isApart; i-- {
			r.open[i].isApart = true
		}
	})
	newPiece := func(isEntry bool) int {
		r.isEntry = append(r.isEntry, isEntry)
		return len(r.isEntry) - 1
	}
	r.scan(func(in *instr, k *construct) {
		switch op := in.opcode(); {
		case in.role == suspension:
			newPiece(true)
		case k == nil || !k.isApart:
		case op == opLoop:
			k.target = newPiece(true)
		case op == opElse:
			k.otherwise = newPiece(false)
		case op == opEnd && k.opcode != opLoop:
			k.target = newPiece(false)
		}
	})
	if len(r.isEntry) == 1 {
		return nil
	}
	return r
}

func (r *resumer) scan(visit func(*instr, *construct)) {
	for _, in := range r.f.instrs {
		visit(in, r.follow(in))
	}
}

// follow returns the construct that an instruction opens, divides or closes, or nil.
func (r *resumer) follow(in *instr) (k *construct) {
	switch op := in.opcode(); op {
	case opBlock, opLoop, opIf:
		if k = r.constructs[in]; k == nil {
			k = &construct{opcode: op}
			r.constructs[in] = k
		}
		r.open = append(r.open, k)
	case opElse:
		k = r.open[len(r.open)-1]
	case opEnd:
		k, r.open = r.open[len(r.open)-1], r.open[:len(r.open)-1]
	}
	return k
}

func appendIndexed(code []byte, opcode byte, n int) []byte {
	return binary.AppendUvarint(append(code, opcode), uint64(n))
}

// prologue obtains a frame of some size or finds where to resume, and opens the blocks.
func (r *resumer) prologue(frameSize int) []byte {
	code := appendSigned([]byte{0x20, 0, 0x45, opIf, 0x40, 0x41}, int64(frameSize))
	code = append(appendIndexed(code, 0x10, r.f.obtain.Index), 0x21, 0, opElse, 0x20, 0, 0x28, 0, 0)
	code = append(appendIndexed(code, 0x21, r.next), opEnd, opLoop, 0x40)
	for range r.isEntry {
		code = append(code, opBlock, 0x40)
	}
	code = appendIndexed(appendIndexed(code, 0x20, r.next), opBrTable, len(r.isEntry))
	for piece, isEntry := range r.isEntry {
		if !isEntry {
			piece = 0
		}
		code = binary.AppendUvarint(code, uint64(piece))
	}
	return append(code, 0, opEnd)
}

// depthOf returns the label that leads to a piece. That of the loop follows those of the later pieces.
func (r *resumer) depthOf(piece int) int {
	if piece <= r.piece {
		piece = len(r.isEntry)
	}
	depth := piece - r.piece - 1
	for i := len(r.open) - 1; i >= 0 && !r.open[i].isApart; i-- {
		depth++
	}
	return depth
}

func (r *resumer) startPiece(code []byte) []byte {
	r.piece++
	return append(code, opEnd)
}

// append writes an instruction, whose operands are on the stack.
func (r *resumer) append(code []byte, in *instr) []byte {
	switch k, op := r.follow(in), in.opcode(); {
	case in.role == suspension:
		code = append(appendSigned(append(code, 0x20, 0, 0x41), int64(r.piece+1)), 0x36, 0, 0)
		return r.startPiece(append(r.f.appendZeros(code), 0x20, 0, opReturn))
	case op == opReturn:
		return append(appendIndexed(append(code, 0x20, 0), 0x10, r.f.release.Index), opReturn)
	case op == opBr || op == opBrIf || op == opBrTable:
		return r.appendBranch(code, in.code)
	case k == nil || !k.isApart:
		return append(code, in.code...)
	case op == opIf && k.otherwise > 0:
		return appendIndexed(append(code, 0x45), opBrIf, r.depthOf(k.otherwise))
	case op == opIf:
		return appendIndexed(append(code, 0x45), opBrIf, r.depthOf(k.target))
	case op == opElse:
		return r.startPiece(appendIndexed(code, opBr, r.depthOf(k.target)))
	case op == opLoop || op == opEnd && k.opcode != opLoop:
		return r.startPiece(code)
	}
	return code
}

// appendBranch gives a branch new labels. One with a table must go only forward.
func (r *resumer) appendBranch(code, branch []byte) []byte {
	changed, labels := []byte{branch[0]}, branch[1:]
	if branch[0] == opBrTable {
		_, size := binary.Uvarint(labels)
		changed, labels = append(changed, labels[:size]...), labels[size:]
	}
	for len(labels) > 0 {
		depth, size := binary.Uvarint(labels)
		if k := r.open[len(r.open)-1-int(depth)]; k.isApart {
			if depth = uint64(r.depthOf(k.target)); k.opcode == opLoop {
				code = appendIndexed(appendSigned(append(code, 0x41), int64(k.target)), 0x21, r.next)
			}
		}
		changed, labels = binary.AppendUvarint(changed, depth), labels[size:]
	}
	return append(code, changed...)
}
